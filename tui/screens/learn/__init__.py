"""The lessons in hold'em, and the screen on which they are played."""
