"""Single decisions: built from words for a test, written down after a fault, or found in a saved hand."""
