"""Poker: hold'em and Omaha, under any limit."""
