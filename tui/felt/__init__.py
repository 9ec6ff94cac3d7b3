"""Drawing: a grid of cells, and the cards, chips and felt that go on it."""
