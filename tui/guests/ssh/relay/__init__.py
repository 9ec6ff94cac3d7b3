"""The gateway's end of a bot that runs on another machine. The other end is in `tui/guests/ssh/remote/`."""
