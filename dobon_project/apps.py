from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "dobon_project"

    def ready(self) -> None:
        from . import checks  # noqa: F401
