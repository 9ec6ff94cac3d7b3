"""PHH, the TOML-based Poker Hand History format (github.com/uoftcprg/phh-std)."""
