"""Builds views of a game. This is the only module that decides what a view contains.

A view is built by listing what to include, never by copying the state and removing secrets, so a
new field of the state stays hidden until it is named here. Events differ: those in `PublicEvent`
are shown whole, so one that has a secret needs a case in `event_seen_by`.

A `viewer` is a seat number, or None for a watcher. Who may open a private game at all is decided by
`games.services.store.change.check_visible`.
"""

from collections.abc import Iterable
from datetime import datetime
from functools import lru_cache

from msgspec import UNSET
from msgspec.structs import asdict, replace

from games.rules.events import CardsDrawn, Event, RoundDealt, RoundEnded, WindowAnswered
from games.rules.match.clock import deadline_of
from games.rules.match.seats import Seat
from games.rules.match.state import Match
from games.rules.moves import DRAW, Move
from games.rules.results import Result
from games.rules.round.calls import answer_of
from games.rules.round.draw import would_burst
from games.rules.round.hands import waits
from games.rules.round.legality import card_refusal, legal_moves
from games.rules.round.scoring import call_worth, counter_worth, payments_of
from games.rules.round.shuffle import commitment
from games.rules.round.state import Round
from games.rules.timestamps import timestamp

from . import types


def game_seen_by(
    match: Match, viewer: int | None, metadata: types.GameMetadata, now: datetime
) -> types.GameView:
    return add_private_view(watcher_view(match, metadata, now), match, viewer)


def add_private_view(
    public_view: types.GameView, match: Match, viewer: int | None
) -> types.GameView:
    """Add `you`, the viewer's own hand, moves and orders, to a watcher's view of the game."""
    return public_view if viewer is None else replace(public_view, you=_private_view(match, viewer))


def watcher_view(match: Match, metadata: types.GameMetadata, now: datetime) -> types.GameView:
    """What a watcher may see of the game. Every player sees this too."""
    setup = match.setup
    return types.GameView(
        id=metadata.id,
        name=metadata.name,
        club=metadata.club,
        host=metadata.host,
        status=match.status,
        seq=match.seq,
        now=timestamp(now),
        ruleset=setup.ruleset,
        rules=setup.rules,
        practice=setup.practice,
        ranked=metadata.ranked,
        players=setup.players,
        rounds=setup.rounds,
        pace=setup.pace,
        visibility=metadata.visibility,
        turn_seconds=setup.turn_seconds,
        reaction_seconds=setup.reaction_seconds,
        break_seconds=setup.break_seconds,
        break_ends=setup.break_ends,
        seats=tuple(_seat_view(seat, match.round, metadata) for seat in match.seats),
        held_seats=metadata.held_seats if match.status == "waiting" else 0,
        ends_early=match.ending_seat is not None,
        round=_round_view(match.round) if match.round else None,
        prompt=_prompt_view(match) if match.status == "playing" else None,
        you=None,
        last_result=result_view(match.last_result) if match.last_result else None,
        outcome=match.outcome,
    )


def event_seen_by(event: Event, viewer: int | None) -> types.SeenEvent:
    """The event without the other seats' dealt hands, drawn cards and answers to a window."""
    seq, at = event.seq, event.at
    match event:
        case RoundDealt(round, seed_hash, top, starter, hands):
            hand = UNSET if viewer is None else hands[viewer]
            return types.RoundDealtView(round, seed_hash, top, starter, hand, seq=seq, at=at)
        case CardsDrawn(seat, count, reshuffled, cards):
            own_cards = cards if seat == viewer else UNSET
            return CardsDrawn(seat, count, reshuffled, own_cards, seq=seq, at=at)
        case WindowAnswered(seat, answer):
            return WindowAnswered(seat, answer if seat == viewer else UNSET, seq=seq, at=at)
        case RoundEnded(result):
            return types.RoundEndedView(result_view(result), seq=seq, at=at)
        case _:
            return event


@lru_cache(maxsize=2048)  # every view of a round repeats the result of the round before
def result_view(result: Result) -> types.ResultView:
    return types.ResultView(**asdict(result), payments=payments_of(result))


def position_of(round: Round, seat: int, events: Iterable[Event] = ()) -> types.Position:
    """What a bot in this seat may see of the round.

    Pass the round's `events` with nothing hidden: they are filtered here. Of the built-in
    strategies, only `hard`'s search reads them.
    """
    return types.Position(
        rules=round.rules,
        seat=seat,
        hand=round.hands[seat],
        legal=legal_moves(round, seat),
        phase=round.phase,
        round=_round_view(round),
        cards=tuple(map(len, round.hands)),
        reach=round.reach,
        events=tuple(event_seen_by(event, seat) for event in events),
    )


def _seat_view(seat: Seat, round: Round | None, metadata: types.GameMetadata) -> types.SeatView:
    return types.SeatView(
        seat=seat.number,
        player=metadata.players[seat.account] if seat.account else None,
        bot_level=seat.bot_level,
        status=seat.status,
        score=seat.score,
        cards=len(round.hands[seat.number]) if round else 0,
        reach=round is not None and seat.number in round.reach,
    )


def _round_view(round: Round) -> types.RoundView:
    return types.RoundView(
        number=round.number,
        commitment=commitment(round.seed),
        top=round.top,
        suit=round.suit,
        played_by=round.played_by,
        discards=round.discards,
        stock=len(round.stock),
        direction=round.direction,
        penalty=round.penalty,
    )


def _prompt_view(match: Match) -> types.Prompt:
    kind = match.prompt_kind
    # Until the claim window has closed, who has called is sealed.
    callers = match.round.callers if match.round and kind == "counter" else ()
    return types.Prompt(match.prompt_id, kind, match.waiting_on, deadline_of(match), callers)


def _private_view(match: Match, seat: int) -> types.You:
    round, moves = match.live_round, match.legal_moves(seat)
    hand, own = match.hand_of(seat), match.seat(seat)
    return types.You(
        seat=seat,
        hand=hand,
        waits=waits(match.setup.rules, hand),
        legal=tuple([legal_move_view(match, seat, move) for move in moves]),
        orders=own.orders,
        answer=answer_of(round, seat) if round else None,
        unplayable=_unplayable_cards(round, seat, moves) if round and moves else (),
        draw_bursts=round is not None and DRAW in moves and would_burst(round, seat),
        missed_turns=own.missed_turns,
        order_moves=own.order_moves,
        dropped_plan=own.dropped_plan,
        can_end=match.ending_seat is None and not match.why_cannot_end(seat),
    )


def _unplayable_cards(
    round: Round, seat: int, legal: Iterable[Move]
) -> tuple[types.UnplayableCard, ...]:
    if round.in_window or seat not in round.waiting_on:
        return ()
    playable = {move.card for move in legal}
    return tuple(
        types.UnplayableCard(card, code)
        for card in round.hands[seat]
        if card not in playable and (code := card_refusal(round, seat, card))
    )


def legal_move_view(match: Match, seat: int, move: Move) -> types.LegalMove:
    """A legal move as it appears in `you.legal`."""
    round, prompt = match.round, match.prompt_id
    match move.type:
        case "play":
            assert move.card is not None
            return types.LegalPlay(move.card, prompt, move.suit or UNSET)
        case "draw":
            return types.LegalDraw(prompt)
        case "pass":
            return types.LegalPass(prompt)
        case "reach":
            return types.LegalReach()
        case "claim":
            assert round is not None
            return types.LegalClaim(prompt, call_worth(round, seat))
        case "counter":
            assert round is not None
            return types.LegalCounter(prompt, counter_worth(round))
        case "decline":
            return types.LegalDecline(prompt)
        case "ready":
            return types.LegalReady(prompt)
