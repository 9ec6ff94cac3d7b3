"""The players' end of the bus. It is given the dealer's endpoint, and knows of no folder."""
