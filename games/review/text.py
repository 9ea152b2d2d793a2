"""A review in words, for `dobon replay --review`."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from games.rules.moves import Move

from .types import Decision, GameReview, MistakeReason, ReviewedOption


def describe_review(review: GameReview, names: Sequence[str]) -> Iterator[str]:
    yield _("Review of seat %(seat)d, %(name)s") % {"seat": review.seat, "name": names[review.seat]}
    for round, decisions in groupby(review.decisions, lambda decision: decision.round):
        yield ""
        yield _("Round %d") % round
        for decision in decisions:
            yield f"  {_heading(decision)}"
            if decision.reason:
                yield f"      {_explain(decision, decision.reason, names)}"
                yield from (f"      {_option_line(option)}" for option in decision.options)
    yield ""
    yield from _totals(review)


def _totals(review: GameReview) -> Iterator[str]:
    summary = review.summary
    yield _("Decisions: %(decisions)d. Mistakes: %(mistakes)d. Points given up: %(loss).1f.") % {
        "decisions": summary.decisions,
        "mistakes": summary.mistakes,
        "loss": summary.loss,
    }
    if summary.absent_loss:
        yield _("Given up by the clock or a stand-in: %.1f.") % summary.absent_loss
    yield _("Score: %(points)+d. Luck, from the cards and others’ mistakes: %(luck)+.1f.") % {
        "points": summary.points,
        "luck": summary.luck,
    }
    if review.key_decisions:
        yield _("The decisions that mattered most:")
        by_seq = {decision.seq: decision for decision in review.decisions}
        yield from (f"  {_heading(by_seq[seq])}" for seq in review.key_decisions)


def _heading(decision: Decision) -> str:
    decider = {
        "order": _("by an order"),
        "clock": _("by the clock"),
        "stand_in": _("by a stand-in"),
    }.get(decision.by)
    verdict = _("about as good as the best") if decision.loss else _("the best")
    return _("#%(seq)d, on %(top)s with %(hand)s: %(move)s, %(verdict)s") % {
        "seq": decision.seq,
        "top": decision.top,
        "hand": " ".join(decision.hand),
        "move": _move(decision.move) + (f" ({decider})" if decider else ""),
        "verdict": _("a mistake that gave up %.1f") % decision.loss
        if decision.mistake
        else verdict,
    }


def _option_line(option: ReviewedOption) -> str:
    risk = _(", risk %s") % f"{option.risk:.0%}" if option.risk else ""
    return f"{option.expected_points:+7.1f}  {_move(option.move)}{risk}"


def _move(move: Move) -> str:
    if move.suit:
        return _("%(card)s naming %(suit)s") % {"card": move.card, "suit": move.suit}
    return move.card or {
        "draw": _("drawing"),
        "pass": _("passing"),
        "claim": _("calling"),
        "counter": _("countering"),
        "reach": _("declaring reach"),
    }.get(move.type, _("keeping quiet"))


def _explain(decision: Decision, reason: MistakeReason, names: Sequence[str]) -> str:
    chosen, best = decision.chosen, decision.options[0]
    facts = {
        "top": decision.top,
        "move": _move(chosen.move),
        "best": _move(best.move),
        "risk": f"{chosen.risk:.0%}",
        "best_risk": f"{best.risk:.0%}",
        "name": names[chosen.threat.seat] if chosen.threat else "",
        "waits": ", ".join(map(str, best.waits)),
        "own": _prospect(chosen, reason),
        "other": _prospect(best, reason),
    }
    sentences = {
        "call_let_go": _("The hand made %(top)s, and %(best)s was better than letting it go."),
        "reach_not_declared": _("The hand waited on %(waits)s, but could not call without reach."),
        "risky_call": _("The chance that %(name)s could counter the call was %(risk)s."),
        "burst": _("Drawing burst the hand, and %(best)s was possible."),
        "risky_card": _(
            "The chance of a call on %(move)s was %(risk)s, most likely from %(name)s. "
            "With %(best)s it was %(best_risk)s."
        ),
        "counter_missed": _(
            "The chance of a call on %(best)s was %(best_risk)s, and the hand could then counter."
        ),
        "weaker_wait": _("After %(best)s, the hand would have waited on %(waits)s."),
        "wins_less_often": _("The round is won less often: %(own)s, against %(other)s."),
        "wins_smaller": _("A win is smaller on average: %(own)s, against %(other)s."),
        "pays_more_often": _("The seat ends up paying more often: %(own)s, against %(other)s."),
        "pays_larger": _("A payment is larger on average: %(own)s, against %(other)s."),
    }
    return sentences[reason] % facts


def _prospect(option: ReviewedOption, reason: MistakeReason) -> str:
    """The figure that one of the last four reasons compares."""
    prospect = option.wins if reason.startswith("wins") else option.pays
    figure = f"{prospect.chance:.0%}" if reason.endswith("often") else f"{prospect.points:.1f}"
    return _("%(figure)s after %(move)s") % {"figure": figure, "move": _move(option.move)}
