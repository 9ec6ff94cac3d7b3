"""Poker: no-limit Texas hold'em."""
