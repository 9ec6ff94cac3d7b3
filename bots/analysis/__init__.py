"""What a hand is worth. Bots, screens and `holecard odds` all ask here."""
