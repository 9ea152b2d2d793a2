"""Does a review tell the levels apart, what does it cost, and are its mistakes more than noise?

    .venv/bin/python -m tests.load.review.levels [--games 1000] [RULESET ...]

One seat of each level plays the same seeded four-round games against three `normal` bots, and is
reviewed. `hard` is slow and far ahead, so it plays only a fifth of them. The mistakes in the
first few games are then judged again with other samples.
"""

import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from statistics import fmean, median, stdev

from games.review.decision_points import decision_points, logged_rounds
from games.review.judge import judge
from games.review.whole_game import review_game
from tests.load.report import machine
from tests.support.bot_games import bot_game

FIRST_SEED = 2_000_000
GAMES_JUDGED_AGAIN = 30


def reviewed_game(ruleset, level, seed):
    """The review, its CPU seconds, and whether each mistake also loses with other samples."""
    seat = seed % 4
    match, log = bot_game(ruleset, [level if s == seat else "normal" for s in range(4)], seed)
    start = time.process_time()
    review = review_game(match, log, seat)
    seconds = time.process_time() - start
    mistakes = {decision.seq for decision in review.decisions if decision.mistake}
    again = [
        judge(point, seed=1).loss > 0
        for logged in logged_rounds(match.setup, log)
        for point in decision_points(logged, seat, match.levels)
        if point.seq in mistakes and seed < FIRST_SEED + GAMES_JUDGED_AGAIN
    ]
    return review, seconds, again


def interval(values):
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / len(values) ** 0.5:.2f}"


def loss_per_decision(reviews):
    """The mean of `loss`. A game's decisions are related, so the interval counts games."""
    totals = [(sum(d.loss for d in each.decisions), len(each.decisions)) for each in reviews]
    size = fmean(count for _, count in totals)
    mean = fmean(loss for loss, _ in totals) / size
    return interval([mean + (loss - mean * count) / size for loss, count in totals])


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rulesets", nargs="*", default=["dobon", "den"], metavar="RULESET")
    parser.add_argument("--games", type=int, default=1000)
    options = parser.parse_args()
    print(machine())
    with ProcessPoolExecutor() as pool:
        for ruleset in options.rulesets:
            for level, share in (("easy", 1), ("normal", 1), ("hard", 5)):
                seeds = range(FIRST_SEED, FIRST_SEED + options.games // share)
                games = pool.map(partial(reviewed_game, ruleset, level), seeds)
                reviews, seconds, again = zip(*games, strict=True)
                summaries, confirmed = [each.summary for each in reviews], [*chain(*again)]
                print(
                    f"{ruleset}, {level}, {len(seeds)} games: "
                    f"loss {loss_per_decision(reviews)} a decision\n"
                    f"  a game: {fmean(each.decisions for each in summaries):.1f} decisions, "
                    f"{fmean(each.mistakes for each in summaries):.1f} mistakes, "
                    f"{interval([each.loss for each in summaries])} given up, "
                    f"a score of {interval([each.points for each in summaries])}\n"
                    f"  CPU: median {median(seconds):.2f} s, worst {max(seconds):.2f} s\n"
                    f"  mistakes that lose again: {sum(confirmed)} of {len(confirmed)}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
