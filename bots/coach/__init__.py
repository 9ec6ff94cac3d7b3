"""Teaching people: grading what they did, and drilling what they should do. Nothing here draws a screen."""
