from typing import Any

from django.core.management import BaseCommand

from dobon_project.ops.cleanup import clean_up


class Command(BaseCommand):
    help = "Removes expired guests, tokens and the like now. The service does so every ten minutes."

    def handle(self, **options: Any) -> None:
        for kind, count in clean_up().items():
            self.stdout.write(f"{kind}: {count} removed")
