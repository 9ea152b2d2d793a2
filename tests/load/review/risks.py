"""Are the stated risks honest? Compares them with how often a card could really be called.

    .venv/bin/python -m tests.load.review.risks [--plays 20000] [--as-accounts] [RULESET:LEVEL ...]

Four bots of one level play seeded rounds until they have made that many plays. Wherever a seat
could play, each of its playable cards is rated from what that seat could see, and is then tried on
the real hands.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, islice, pairwise
from random import Random

import numpy as np

from games.bots.montecarlo.evaluate import call_risks
from games.rules.moves import CLAIM
from games.rules.round.apply import apply_move
from games.rules.round.legality import is_legal
from tests.load.review.turns import turns_with_a_play

FIRST_SEED = 1_000_000  # the styles were fitted on seeds below 10,000
BANDS = (0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 1.001)
TABLES = ("dobon:normal", "dobon:hard", "den:normal", "den:hard")


def could_be_called(round, seat, play):
    after, _ = apply_move(round, seat, play)
    return after.phase == "claim" and any(is_legal(after, s, CLAIM) for s in after.waiting_on)


def rated_cards(ruleset, level, known_as, seed):
    """A row for each playable card of one round: the seed, its risk, its fate, if it was played."""
    rng, rows = Random(seed), []
    for round, position, made in turns_with_a_play(ruleset, level, seed):
        risks = call_risks(position, [known_as] * 4, rng)
        for card, play in {move.card: move for move in position.legal if move.card}.items():
            called = could_be_called(round, position.seat, play)
            rows.append((seed, risks[card], called, card == made.card))
    return rows


def measure(pool, rate, plays):
    seeds, rows = count(FIRST_SEED), []
    while sum(played for *_, played in rows) < plays:
        rows += (row for rated in pool.map(rate, islice(seeds, 20)) for row in rated)
    return np.array(rows)


def print_bands(rows):
    for low, high in pairwise(BANDS):
        seeds, stated, real, _ = rows[(low <= rows[:, 1]) & (rows[:, 1] < high)].T
        if not len(seeds):
            continue
        # A round's cards share their hidden hands, so only whole rounds are independent.
        errors = real - stated - (real - stated).mean()
        by_round = np.bincount(np.unique(seeds, return_inverse=True)[1], errors)
        margin = 1.96 * np.sqrt((by_round**2).sum()) / len(seeds)
        print(
            f"  {low:4.0%} to {high:4.0%}: {len(seeds):6} cards, "
            f"stated {100 * stated.mean():4.1f}, "
            f"real {100 * real.mean():4.1f} ± {100 * margin:.1f}",
            flush=True,
        )


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", default=TABLES, metavar="RULESET:LEVEL")
    parser.add_argument("--plays", type=int, default=20_000)
    parser.add_argument("--as-accounts", action="store_true", help="hide the bots' level")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for table in options.tables:
            ruleset, level = table.split(":")
            rate = partial(rated_cards, ruleset, level, None if options.as_accounts else level)
            rows = measure(pool, rate, options.plays)
            print(f"{table}: {rows[:, 3].sum():.0f} plays, {len(rows)} playable cards")
            print_bands(rows)


if __name__ == "__main__":
    main()
