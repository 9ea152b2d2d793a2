"""Changing clubs: `clubs` for a club itself, `members` for who is in it, and `seasons`.

Locks go from an account's `lock_seating` to the club's row, and only then to any game.
"""
