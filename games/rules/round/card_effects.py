"""Which card can be played on which, and what each card does if nobody calls it."""

from games.rules.cards import Card, Suit, is_joker, rank_of, suit_of
from games.rules.options import Rules


def follows(rules: Rules, top: Card, named: Suit | None, card: Card) -> bool:
    """Whether `card` can be played on `top` when no debt is owed. `named` is an 8's named suit."""
    rank, top_rank = rank_of(card), rank_of(top)
    if rank == top_rank or not rank or not top_rank:  # a Joker has no rank
        return True
    if (rank == 8 and rules.eight != "suit") or (top_rank == 8 and rules.eight == "open"):
        return True
    return suit_of(card) == (named or suit_of(top))


def adds_to_debt(rules: Rules, top: Card, card: Card) -> bool:
    """Whether a seat that owes cards for `top` may play `card` to pass the debt on."""
    if not rules.stacking:
        return False
    if is_joker(card):
        return rules.joker_penalty > 0
    return rank_of(card) == rank_of(top) == 2


def names_a_suit(rules: Rules, card: Card) -> bool:
    return rules.eight != "open" and rank_of(card) == 8


def debt_of(rules: Rules, card: Card) -> int:
    """How many cards this card adds to what the next seat must draw."""
    if is_joker(card):
        return rules.joker_penalty
    return 2 if rank_of(card) == 2 else 0


def reverses(rules: Rules, card: Card) -> bool:
    return rank_of(card) == rules.reverse_rank


def skips(rules: Rules, card: Card) -> bool:
    return rank_of(card) == rules.skip_rank
