from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "dobon_project"

    def ready(self) -> None:
        from .checks import default_quotas
        from .core.api.limit_settings import check_limit_settings

        # This is not a system check, because an ASGI server runs none of those.
        check_limit_settings(default_quotas())
