"""The hold'em table on screen."""
