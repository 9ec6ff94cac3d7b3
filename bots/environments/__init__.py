"""No-limit hold'em for training a policy: as numbers, one hand at a time or thousands at once."""
