"""A seeded night of bad luck, played against the real room and store on virtual time."""
