"""Files of hands in any format: finding them, reading them, and listing what they hold."""
