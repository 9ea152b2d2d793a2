"""The admin's pages for games and for players' reports. Importing a module registers its page."""

from . import games, reports

__all__ = ["games", "reports"]
