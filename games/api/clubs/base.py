"""The base class of the clubs' views."""

from games.api.base import GameEndpoint


class ClubEndpoint(GameEndpoint):
    tag = "clubs"
