"""The review of a finished game, for one seat. It needs no database. See docs/review.md.

- `decision_points`: finds the seat's real choices in the log, each with only what the seat saw.
- `judge`: scores every option of one choice. Only this module loads NumPy.
- `reasons`: names what was wrong with a mistake.
- `summary`: the game's totals, and the decisions that mattered most.
- `whole_game`: all of these in one call.
- `types`: the results, as the API shows them. `text` puts them in words.
"""
