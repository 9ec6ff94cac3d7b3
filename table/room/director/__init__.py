"""Running the room's tournaments, as a tournament director would: entries, seats, places and deals."""
