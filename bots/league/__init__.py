"""A league: a folder of entries, which are not trusted, played against each other and ranked."""
