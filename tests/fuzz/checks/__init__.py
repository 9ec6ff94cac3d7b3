"""What must hold of each parser's result. A check takes one input, and may raise only `Refused`."""
