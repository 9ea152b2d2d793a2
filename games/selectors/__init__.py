"""Queries that only read: they take no lock and change nothing.

They show a game as it is stored, even if a deadline has passed since. To settle the game first,
load it with `games.services.store.current`.
"""
