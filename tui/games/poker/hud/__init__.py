"""What the viewer knows of each rival, drawn by their seat."""
