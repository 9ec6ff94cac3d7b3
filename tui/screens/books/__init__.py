"""The ledger screens: a night, its payments, the host's changes to it, and the season."""
