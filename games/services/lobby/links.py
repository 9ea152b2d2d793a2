"""A private table's link, whose code admits whoever has it."""

from uuid import UUID

from accounts.models import Account
from dobon_project.core.api.problems import Problem
from games.invite_codes import code_of_game, is_same_code
from games.models import Game
from games.problems import NO_SUCH_GAME, NOT_ADMITTED
from games.services.store.change import is_visible
from games.services.store.draft import Draft
from games.services.store.idempotency import IdempotentRequest, change_game_once

from .invitations import accept_invitation


def invite_code_of(game: Game) -> str | None:
    """None for a game that needs no code, or that only a club's members may see."""
    return code_of_game(game.id) if game.visibility == "private" and not game.club_id else None


def admit_by_code(
    *,
    game_id: UUID,
    account: Account,
    invite_code: str,
    idempotency: IdempotentRequest | None = None,
) -> Game:
    """Let the account see the game, and so join it. One that can see it already needs no code."""

    def admit(draft: Draft) -> None:
        if is_visible(draft.game, account):
            return
        code = invite_code_of(draft.game)
        if not (code and is_same_code(invite_code, code)):
            raise Problem(NO_SUCH_GAME)
        if draft.game.invitations.filter(account=account, closed="removed").exists():
            raise Problem(NOT_ADMITTED)
        accept_invitation(draft, account)

    return change_game_once(game_id, admit, account, idempotency, admits=True)
