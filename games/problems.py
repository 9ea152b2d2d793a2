"""The error responses of the games API: each one's status, code and message."""

from typing import Any, Final

from django.utils.translation import gettext_lazy as _

from dobon_project.core.api.problems import ProblemType

from .rules.moves import IllegalPlan, Refusal
from .rules.projection.types import GameView

NOT_SEATED = ProblemType(403, "not_seated", _("You have no seat in this game."))
NO_SUCH_GAME = ProblemType(404, "not_found", _("There is no such game."))
GAME_NOT_OVER = ProblemType(409, "game_not_over", _("The game is not over yet."))
REVIEW_FAILED = ProblemType(
    500, "review_failed", _("The review could not be made. Ask for it again to retry.")
)
NOT_CREATOR = ProblemType(403, "not_creator", _("Only the table’s host may do that."))
NOT_AT_TABLE = ProblemType(404, "not_found", _("No such player or bot sits at this table."))
# These two have several causes each, so that neither tells an account that it is blocked.
NOT_ADMITTED = ProblemType(403, "not_admitted", _("You cannot join this table."))
CANNOT_INVITE = ProblemType(403, "cannot_invite", _("That player cannot be invited."))
NOT_A_MEMBER = ProblemType(403, "not_a_member", _("That player is not a member of the club."))
BLOCKED_PLAYER = ProblemType(
    409, "blocked_player", _("You have blocked a player at this table. Unblock them first.")
)
INVITATION_DECLINED = ProblemType(
    409, "invitation_declined", _("That player has declined an invitation to this game.")
)
NOT_INVITED = ProblemType(404, "not_found", _("That player has no open invitation to this game."))
HINT_NOT_ALLOWED = ProblemType(
    403, "hint_not_allowed", _("Hints are only for games against the server’s bots alone.")
)
NO_SUCH_INVITATION = ProblemType(404, "not_found", _("You have no open invitation to that game."))
ALREADY_SEATED = ProblemType(
    409, "already_seated", _("That player has a seat in this game already.")
)
ALREADY_QUEUED = ProblemType(409, "already_queued", _("You are waiting for such a game already."))
ON_VACATION = ProblemType(409, "on_vacation", _("You are on vacation."))
NOT_ON_VACATION = ProblemType(409, "not_on_vacation", _("You are not on vacation."))
VACATION_OVERDRAWN = ProblemType(409, "vacation_overdrawn", _("You have too little vacation left."))
TOO_MANY_GAMES = ProblemType(
    409, "too_many_games", _("You have too many open games. Finish or leave one first.")
)
TOO_MANY_BLOCKS = ProblemType(
    409, "too_many_blocks", _("You have blocked too many accounts. Unblock one first.")
)
NO_SUCH_CLUB = ProblemType(404, "not_found", _("There is no such club."))
WRONG_CLUB_CODE = ProblemType(
    404, "not_found", _("There is no such club, or its code is wrong or has been replaced.")
)
NO_SUCH_MEMBER = ProblemType(404, "not_found", _("That player is not a member of the club."))
NO_SUCH_SEASON = ProblemType(404, "not_found", _("The club has no such season."))
NOT_ORGANISER = ProblemType(403, "not_organiser", _("Only the club’s organisers may do that."))
LAST_ORGANISER = ProblemType(
    409, "last_organiser", _("A club needs an organiser. Make another member one first.")
)
CLUB_FULL = ProblemType(409, "club_full", _("The club has as many members as it can have."))
TOO_MANY_CLUBS = ProblemType(
    409, "too_many_clubs", _("You are in too many clubs. Leave one first.")
)

# What `check_can_join` can raise, for the routes that give the caller a new seat.
CANNOT_JOIN: Final = [TOO_MANY_GAMES, ON_VACATION]
# What `check_admitted` can raise.
KEPT_OUT: Final = [NOT_ADMITTED, BLOCKED_PLAYER]

_MOVE_MESSAGES: Final[dict[Refusal, Any]] = {
    "game_not_playing": _("The game has not begun, or is over."),
    "resigned": _("You have resigned from this game."),
    "stale_prompt": _("That prompt is over."),
    "not_your_turn": _("The game is not waiting on you."),
    "wrong_phase": _("That move cannot be made at this point."),
    "card_not_held": _("You do not hold that card."),
    "last_card": _("You may not play your last card."),
    "must_answer_penalty": _("You owe cards, and that card does not pass the debt on."),
    "card_does_not_match": _("That card does not go on the table card."),
    "suit_required": _("That 8 must name a suit."),
    "must_play": _("You have a card to play, so you may not draw."),
    "cannot_reach": _("Reach needs a hand with an ordinary wait, and is declared only once."),
    "hand_does_not_make": _("Your hand does not make the table card’s value."),
    "barred_rank": _("Your hand holds a rank that bars a call."),
    "no_reach": _("You had not declared reach in time for this card."),
}
_TABLE_MESSAGES: Final[dict[Refusal, Any]] = {
    "game_full": _("Every seat is taken, or held for an invited player."),
    "game_started": _("The game has started."),
    "others_playing": _("You can end the game only once the other players have resigned."),
}
_PLAN_MESSAGES: Final[dict[Refusal, Any]] = {
    "stale_prompt": _("The game has moved on since the plan was made."),
    "wrong_phase": _("A turn can be planned only in play."),
    "card_not_held": _("The plan has %(card)s, which you will not hold on your next turn."),
    "suit_required": _("The plan’s %(card)s must name a suit."),
    "suit_not_allowed": _("The plan’s %(card)s names no suit."),
}


def describe_plan_refusal(illegal: IllegalPlan) -> str:
    return str(_PLAN_MESSAGES[illegal.refusal]) % {"card": illegal.card}


def conflict(refusal: Refusal) -> ProblemType:
    """The 409 problem type for a refusal by the rules. Its body has the caller's current view."""
    detail = _MOVE_MESSAGES.get(refusal) or _TABLE_MESSAGES[refusal]
    return ProblemType(409, refusal, detail, (("game", GameView),))


# Groups of refusals, for routes to declare in the schema.
MOVE_CONFLICTS: Final = [conflict(code) for code in _MOVE_MESSAGES]
PLAN_CONFLICTS: Final = [conflict(code) for code in _PLAN_MESSAGES if code != "suit_not_allowed"]
NOTHING_TO_DECIDE: Final = [
    conflict("game_not_playing"),
    conflict("resigned"),
    conflict("not_your_turn"),
]
NO_FREE_SEAT: Final = [conflict("game_not_playing"), conflict("game_full")]
NOT_WAITING: Final = [conflict("game_not_playing"), conflict("game_started")]
