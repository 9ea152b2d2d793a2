"""`dobon verify`: checks the stored games and scores against the games' logs."""

from argparse import ArgumentParser
from typing import Any
from uuid import UUID

from django.core.management import BaseCommand, CommandError
from django.db import connection

from accounts.services.scores.ledger import verify_totals
from games.models import Game
from games.services.maintenance.verify import verify_game


class Command(BaseCommand):
    help = "Replays the games' logs, and compares them with the snapshots and the scores."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("games", nargs="*", type=UUID, metavar="GAME", help="default: all")
        parser.add_argument(
            "--rebuild", action="store_true", help="replace a wrong snapshot with the replayed one"
        )

    def handle(self, *, games: list[UUID], rebuild: bool, **options: Any) -> None:
        checked = faults = 0
        for game_id in self._game_ids(games):
            findings = verify_game(game_id, rebuild=rebuild)
            for fault in (*findings.faults, *(f"{fixed}; rebuilt" for fixed in findings.rebuilt)):
                self.stdout.write(f"game {game_id}: {fault}")
            checked += 1
            faults += len(findings.faults)
        for fault in () if games else verify_totals():
            self.stdout.write(fault)
            faults += 1
        if faults:
            raise CommandError(f"{faults} fault(s) found; {checked} game(s) checked.")
        self.stdout.write(f"No faults; {checked} game(s) checked.")

    def _game_ids(self, requested: list[UUID]) -> list[UUID]:
        if Game._meta.db_table not in connection.introspection.table_names():
            raise CommandError("This database holds no Dobon service. Is DOBON_DATA_DIR right?")
        games = Game.objects.filter(id__in=requested) if requested else Game.objects.all()
        found = list(games.order_by("created_at").values_list("id", flat=True))
        for missing in set(requested) - set(found):
            raise CommandError(f"There is no game {missing}.")
        return found
