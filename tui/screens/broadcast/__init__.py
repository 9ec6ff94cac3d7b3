"""The screens of someone who has come to watch with every card face up."""
