"""The moves made for a player: by standing order, or by the clock at a deadline."""

from games.rules.moves import CLAIM, COUNTER, DECLINE, DRAW, PASS, Move
from games.rules.round.draw import would_burst
from games.rules.round.legality import is_legal, legal_moves
from games.rules.round.scoring import call_worth
from games.rules.round.state import Round

from .seats import Orders


def standing_order_answer(round: Round, seat: int, orders: Orders) -> Move | None:
    """The move that the order `claims: auto` makes at once, or None if the player must be asked.

    The order answers windows, and the prompt after a draw when the rules allow no play there.
    """
    nothing_to_play = round.phase == "drawn" and not round.may_play_drawn
    if orders.claims == "auto" and (round.in_window or nothing_to_play):
        return move_at_deadline(round, seat, orders)
    return None


def move_at_deadline(round: Round, seat: int, orders: Orders) -> Move:
    """The move that is made for a seat whose time has run out.

    On its turn the seat draws, unless it must play or the draw would burst it: then it makes its
    first legal move. It calls only under `claims: auto`, and always counters if it can.
    """
    match round.phase:
        case "claim":
            return CLAIM if _should_call(round, seat, orders) else DECLINE
        case "drawn":
            return CLAIM if _should_call(round, seat, orders) else PASS
        case "counter":
            return COUNTER if is_legal(round, seat, COUNTER) else DECLINE
        case "turn":
            moves = legal_moves(round, seat)
            return DRAW if DRAW in moves and not would_burst(round, seat) else moves[0]


def _should_call(round: Round, seat: int, orders: Orders) -> bool:
    wanted = orders.claims == "auto" and call_worth(round, seat) >= orders.min_points
    return wanted and is_legal(round, seat, CLAIM)
