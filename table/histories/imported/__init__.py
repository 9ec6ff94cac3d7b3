"""Hands from files that a person has made part of their own history."""
