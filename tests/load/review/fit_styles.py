"""Fits the styles in games/bots/montecarlo/styles.py to the bots' own choices, and prints them.

    .venv/bin/python -m tests.load.review.fit_styles

It uses only seeds below 10,000. Run it when a bot or a feature changes, and then measure the risks.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

import numpy as np

from games.bots.montecarlo.observations import Choice
from games.bots.montecarlo.styles import Style, holding_features, play_features
from games.bots.montecarlo.tables import tables_for
from games.rules.moves import DRAW, PASS
from tests.load.review.turns import turns_with_a_play

ROUNDS = {"dobon": 900, "den": 400}
RIDGE = 0.05  # keeps the weights finite where a bot never does something
# A fitted style is less certain than its bot: the ridge softens `normal`, and `hard` keeps to one
# aim over several turns. Unsharpened, they understate the highest risks by about five points.
SHARPNESS = {"easy": 1, "normal": 2.5, "hard": 1.25}
POOLED_CHOICES = 3000  # from each level, in Dobon


def option_rows(position, move):
    """A row of features for each option, less those of the option that was chosen."""
    tables = tables_for(position.rules)
    cards = list(dict.fromkeys(legal.card for legal in position.legal if legal.card))
    occasion = "drawn" if PASS in position.legal else None
    if DRAW in position.legal:
        occasion = "debt" if position.round.penalty else "turn"
    in_danger = bool(set(position.reach) - {position.seat})
    choice = Choice(None, 0, occasion, tables.bitset(position.round.discards), in_danger)
    hands = np.full(len(cards), tables.bitset(position.hand))
    indexes, signatures = np.array([tables.index[card] for card in cards]), tables.signatures(hands)

    def rows(features, count):
        return np.column_stack([features.get(name, np.zeros(count)) for name in Style._fields])

    options = rows(play_features(tables, choice, indexes, hands, signatures), len(cards))
    if occasion:
        holding = holding_features(tables, choice, hands[:1], signatures[:1])
        options = np.vstack([options, rows(holding, 1)])
    return options - options[[*cards, None].index(move.card)]


def choices_in_round(ruleset, level, seed):
    every = (option_rows(*turn) for _, *turn in turns_with_a_play(ruleset, level, seed))
    return [rows for rows in every if len(rows) > 1]


def fit(choices):
    """The weights of greatest likelihood, by Newton's method."""
    rows = np.vstack(choices)
    choice = np.repeat(np.arange(len(choices)), [len(each) for each in choices])
    weights = np.zeros(len(Style._fields))
    for _ in range(40):
        odds = np.exp(rows @ weights)
        weighted = rows * (odds / np.bincount(choice, odds)[choice])[:, None]
        means = np.column_stack([np.bincount(choice, column) for column in weighted.T])
        curvature = weighted.T @ rows - means.T @ means + RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, means.sum(axis=0) + RIDGE * weights)
    return weights


def show(name, weights):
    print(f"{name!r}: Style{tuple((weights.round(2) + 0).tolist())},", flush=True)


def main():
    pooled = []
    with ProcessPoolExecutor() as pool:
        for level in ("easy", "normal", "hard"):
            rounds = [
                pool.map(partial(choices_in_round, ruleset, level), range(count), chunksize=10)
                for ruleset, count in ROUNDS.items()
            ]
            choices = list(chain.from_iterable(chain(*rounds)))
            show(level, SHARPNESS[level] * fit(choices).round(2))
            pooled += choices[:POOLED_CHOICES]
    show(None, fit(pooled))


if __name__ == "__main__":
    main()
