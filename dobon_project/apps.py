from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "dobon_project"

    def ready(self) -> None:
        from . import checks  # noqa: F401 - importing it registers them
        from .core.api.rate_limiting.limit_settings import check_limit_settings
        from .ops.quotas import default_quotas

        # This is not a system check, because an ASGI server runs none of those.
        check_limit_settings(default_quotas())
