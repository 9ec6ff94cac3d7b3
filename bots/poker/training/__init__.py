"""Training `shark` by self-play. It needs the `train` extra, and nothing that plays imports it."""
