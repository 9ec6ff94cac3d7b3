"""Playing a bot at a friend's room. This runs on the bot's machine, and needs no room of its own."""
