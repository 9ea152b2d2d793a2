"""The state of a whole game: its seats, its latest round and its game clock."""

from bisect import insort
from datetime import datetime, timedelta
from operator import attrgetter
from typing import Literal, TypeAlias
from uuid import UUID

from msgspec import Struct
from msgspec.structs import replace

from games.rules.cards import Cards
from games.rules.events import Event, PromptKind
from games.rules.moves import READY, Move, Refusal
from games.rules.results import Outcome, Result
from games.rules.round import legality
from games.rules.round.state import Round

from .seats import Levels, Seat
from .setup import Setup

Status: TypeAlias = Literal["waiting", "playing", "finished", "abandoned"]


# The field names are stored in snapshots: see `SNAPSHOT_VERSION` before changing one.
class Match(Struct, frozen=True, kw_only=True):
    setup: Setup
    status: Status = "waiting"
    seq: int = 0  # the sequence number of the latest event
    seats: tuple[Seat, ...] = ()  # only the seats that are taken, in order
    round: Round | None = None
    last_result: Result | None = None
    outcome: Outcome | None = None

    prompt_id: int = 0
    # When the prompt's clock last started. Before the game starts, when a seat was last taken.
    opened_at: datetime | None = None
    deadline: datetime | None = None  # None while the clock is stopped
    paused_at: datetime | None = None  # set while every player who has not resigned is away
    # While the clock is held for a player on vacation, the time that they have left for the turn.
    banked: timedelta | None = None
    # True if the game was abandoned in mid-round. Bots finish the round, and then the game ends.
    closing: bool = False
    ready: tuple[int, ...] = ()  # in a break, the seats that have said that they are ready
    ending_seat: int | None = None  # the last player left, once they have chosen to end the game

    @property
    def live_round(self) -> Round | None:
        """The round being played, or None before the first deal and once a round has ended."""
        return self.round if self.round and not self.round.result else None

    @property
    def prompt_kind(self) -> PromptKind:
        return self.live_round.phase if self.live_round else "break"

    @property
    def waiting_on(self) -> tuple[int, ...]:
        """The seats that the open prompt waits on. A break waits only for active players."""
        if round := self.live_round:
            return round.waiting_on
        if self.status != "playing" or self.setup.break_ends != "ready":
            return ()
        active = (seat.number for seat in self.players if seat.status == "active")
        return tuple(number for number in active if number not in self.ready)

    @property
    def drew_by_order(self) -> bool:
        """Whether the open prompt follows a draw that an order made, unseen by the player."""
        return self.prompt_kind == "drawn" and bool(self.seat(self.waiting_on[0]).order_moves)

    @property
    def players(self) -> tuple[Seat, ...]:
        """The seats held by accounts, as opposed to the server's bots."""
        return tuple([seat for seat in self.seats if seat.account])

    @property
    def rounds_played(self) -> int:
        return self.last_result.round if self.last_result else 0

    @property
    def levels(self) -> Levels:
        return tuple(seat.bot_level for seat in self.seats)

    @property
    def last_player(self) -> Seat | None:
        """The only player who has not resigned, if there were others."""
        players = self.players
        left = [seat for seat in players if seat.status != "resigned"]
        return left[0] if len(left) == 1 < len(players) else None

    @property
    def free_seats(self) -> tuple[int, ...]:
        taken = {seat.number for seat in self.seats}
        return tuple(number for number in range(self.setup.players) if number not in taken)

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise KeyError(number)

    def hand_of(self, seat: int) -> Cards:
        """The seat's hand in the latest round, which is empty before the first deal."""
        return self.round.hands[seat] if self.round else ()

    def seat_of(self, account: UUID | None) -> Seat | None:
        for seat in self.seats:
            if seat.account and seat.account == account:
                return seat
        return None

    def seat_number_of(self, account: UUID | None) -> int | None:
        seat = self.seat_of(account)
        return seat.number if seat else None

    def with_seat(self, seat: Seat) -> "Match":
        seats = [other for other in self.seats if other.number != seat.number]
        insort(seats, seat, key=attrgetter("number"))
        return replace(self, seats=tuple(seats))

    def without_seat(self, number: int) -> "Match":
        return replace(self, seats=tuple(seat for seat in self.seats if seat.number != number))

    def refusal(self, seat: int, move: Move, prompt: int | None = None) -> Refusal | None:
        """Why the seat's player may not make this move, or None if they may."""
        if reason := self.why_cannot_move(seat):
            return reason
        if prompt not in (None, self.prompt_id):
            return "stale_prompt"
        if round := self.live_round:
            return legality.refusal(round, seat, move)
        return self.refusal_in_break(seat, move)

    def refusal_in_break(self, seat: int, move: Move) -> Refusal | None:
        if move.type != "reach" and seat not in self.waiting_on:
            return "not_your_turn"
        return None if move == READY else "wrong_phase"

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if self.why_cannot_move(seat):
            return ()
        if round := self.live_round:
            return legality.legal_moves(round, seat)
        return (READY,) if seat in self.waiting_on else ()

    def why_cannot_end(self, seat: int) -> Refusal | None:
        """Why the seat's player may not end the game early, or None if they may."""
        return self.why_cannot_move(seat) or (None if self.last_player else "others_playing")

    def why_cannot_move(self, seat: int) -> Refusal | None:
        """Why the seat's player can make no move at all, or None if they may be able to."""
        if self.status != "playing" or self.closing:
            return "game_not_playing"
        return "resigned" if self.seat(seat).status == "resigned" else None


# A new match, and the events that led to it.
Change: TypeAlias = tuple[Match, tuple[Event, ...]]
