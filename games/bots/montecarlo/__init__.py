"""Judging moves by imagining deals that fit what a seat has seen, and playing each one out.

`tables` is the rules as tables, `clues` what a seat has given away, `suspects` the hands that fit,
`guesses` whole deals of them, `playout` the rest of the round, and `weighing` the verdict.
Thousands of deals go through each step at once, as NumPy arrays whose last axis is the deal.
"""
