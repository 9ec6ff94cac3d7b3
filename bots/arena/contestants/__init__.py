"""A bot during one sitting of a match: how it is made, asked, timed and counted."""
