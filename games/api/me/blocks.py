"""`/me/blocks`: the accounts that the caller has blocked."""

from msgspec import Struct
from rest_framework.request import Request

from accounts.api.authentication import caller
from accounts.models import Account
from accounts.problems import NO_SUCH_PLAYER
from dobon_project.core.api.endpoint import Endpoint, operation
from dobon_project.core.api.pagination import Page, PageQuery, paginate
from dobon_project.core.api.problems import Problem
from dobon_project.core.timestamps import Timestamp, timestamp
from games.api.serializers.text_fields import PlayerField
from games.models import Block
from games.problems import TOO_MANY_BLOCKS
from games.rules.projection.types import Player
from games.selectors.games import player_of
from games.selectors.lobby.players import find_player
from games.services.lobby.blocks import block, unblock


class BlockQuery(PageQuery):
    player = PlayerField(required=False)


class BlockView(Struct):
    player: Player
    at: Timestamp


class BlockPage(Page[BlockView]):
    pass


class BlockListApi(Endpoint):
    tag = "accounts"

    @operation("list_blocks", BlockPage, "read", query=BlockQuery)
    def get(self, request: Request) -> BlockPage:
        """The accounts that the caller has blocked, newest first, or only this `player`."""
        account = caller(request)
        blocks = account.blocks.select_related("blocked")
        if "player" in self.query:
            blocks = blocks.filter(blocked=find_player(self.query["player"], account, "player"))
        page, next_page = paginate(request, self.query, blocks, ["-id"])
        return BlockPage(list(map(block_view, page)), next_page)


class BlockApi(Endpoint):
    tag = "accounts"

    @operation("block_player", BlockView, "play", problems=[TOO_MANY_BLOCKS])
    def put(self, request: Request, username: str) -> BlockView:
        """Keeps the account from inviting the caller, sitting with them or being matched with them.

        It is not told. The two are parted at any table that has not started.
        """
        account = caller(request)
        return block_view(block(account=account, other=_player_or_404(username, account)))

    @operation("unblock_player", None, "play", status=204)
    def delete(self, request: Request, username: str) -> None:
        """Lifts the block, if there is one."""
        account = caller(request)
        unblock(account=account, other=_player_or_404(username, account))


def block_view(row: Block) -> BlockView:
    return BlockView(player_of(row.blocked), timestamp(row.at))


def _player_or_404(name: str, asker: Account) -> Account:
    if player := find_player(name, asker):
        return player
    raise Problem(NO_SUCH_PLAYER)
