"""Rounds set up by hand for tests, with cards written as text such as "QS 4C"."""

from msgspec.structs import replace

from games.rules.cards import pack
from games.rules.moves import Move
from games.rules.options import DOBON
from games.rules.round.apply import apply_move
from games.rules.round.legality import legal_moves, refusal
from games.rules.round.state import Round

SEED = "5eed" * 16


def cards(text):
    return tuple(text.split())


def deal(top, hands, *, rules=DOBON, reach=(), stock=None, under="", turn=0, **house_rules):
    """A round in which it is seat `turn`'s turn, with the cards `under` beneath the table card.

    The stock is every card not named elsewhere, unless `stock` lists it. If that list ends in "…",
    the unnamed cards follow the listed ones.
    """
    rules = replace(rules, **house_rules)
    hands = tuple(map(cards, hands))
    discards = (*cards(under), top)
    named = {*discards, *(card for hand in hands for card in hand)}
    rest = tuple(card for card in pack(rules.jokers) if card not in named)
    if stock is not None:
        first = cards(stock.removesuffix("…"))
        rest = first + tuple(c for c in rest if c not in first and stock.endswith("…"))
    return Table(
        Round(
            rules=rules,
            number=1,
            seed=SEED,
            hands=hands,
            stock=rest,
            discards=discards,
            reach=tuple(sorted(reach)),
            turn=turn,
            waiting_on=(turn,),
        )
    )


class Table:
    """A mutable wrapper for a round, with chainable moves. Other attributes are the round's."""

    def __init__(self, round, events=()):
        self.round = round
        self.events = list(events)

    def __getattr__(self, name):
        return getattr(self.round, name)

    @property
    def prompt(self):
        return self.round.phase, *self.round.waiting_on

    def hand(self, seat):
        return " ".join(self.round.hands[seat])

    def legal(self, seat):
        """The seat's legal moves as text, such as "KS 8S>H draw", where 8S>H names hearts."""
        words = ((move.card or move.type, move.suit) for move in legal_moves(self.round, seat))
        return " ".join(f"{word}>{suit}" if suit else word for word, suit in words)

    def refusal(self, seat, *move):
        return refusal(self.round, seat, Move(*move))

    def move(self, seat, *move):
        self.round, events = apply_move(self.round, seat, Move(*move))
        self.events += events
        return self

    def play(self, seat, card, suit=None):
        return self.move(seat, "play", card, suit)

    def draw(self, seat):
        return self.move(seat, "draw")

    def pass_(self, seat):
        return self.move(seat, "pass")

    def declare(self, seat):
        return self.move(seat, "reach")

    def claim(self, seat):
        return self.move(seat, "claim")

    def counter(self, seat):
        return self.move(seat, "counter")

    def decline(self, *seats):
        for seat in seats:
            self.move(seat, "decline")
        return self
