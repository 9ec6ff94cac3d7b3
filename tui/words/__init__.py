"""Data put into words, and words read as data, for the screens and the command line alike."""
