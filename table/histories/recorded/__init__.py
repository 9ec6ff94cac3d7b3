"""A hand from a file, in a form that is the same for every format, and playing it through the rules."""
