"""The web door: friends play with nothing but a link."""
