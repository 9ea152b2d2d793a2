"""The lobby's list of public games, and its filters."""

from typing import Final

from django.db.models import Exists, F, Func, IntegerField, OuterRef, Q, QuerySet
from django.db.models.functions import Cast

from accounts.models import Account
from games import models
from games.models import Block, Game, Invitation

NEWEST_FIRST: Final = ("-created_at", "id")


def public_games() -> QuerySet[Game]:
    """The public games, without the tables whose free seats are all held."""
    taken = Func(F("snapshot__seats"), function="jsonb_array_length", output_field=IntegerField())
    games = Game.objects.filter(visibility="public").alias(
        players=Cast("setup__players", IntegerField()), spoken_for=taken + F("held_for__len")
    )
    return games.filter(Q(held_for=[]) | ~Q(status="waiting") | Q(spoken_for__lt=F("players")))


def joinable_by(account: Account | None, games: QuerySet[Game]) -> QuerySet[Game]:
    """Those of the `public_games` that would give the account a seat."""
    games = games.filter(status="waiting")
    if account is None:
        return games
    unwelcome = (
        Q(account=account)
        | Q(account__in=account.blocks.values("blocked"))
        | Q(account__in=Block.objects.filter(blocked=account).values("account"))
    )
    return games.filter(
        ~Exists(models.Seat.objects.filter(unwelcome, game=OuterRef("id"))),
        ~Exists(Invitation.objects.filter(game=OuterRef("id"), account=account, closed="removed")),
    )


def newest_of_each_creator(games: QuerySet[Game]) -> QuerySet[Game]:
    """Matchmaking's games have no creator, and are all kept."""
    is_newer = Q(created_at__gt=OuterRef("created_at")) | Q(
        created_at=OuterRef("created_at"), id__lt=OuterRef("id")
    )
    return games.filter(~Exists(games.filter(is_newer, creator=OuterRef("creator"))))
