"""Judging moves by imagining deals that fit what a seat has seen, and playing each one out.

`chart` is the rules as bit masks, `clues` what a seat has given away, `guesses` the deals that
fit, `playout` the rest of one such round, and `weighing` the comparison of moves.
"""
