"""Serializer fields for text that players pass on: usernames and codes."""

from typing import Any

from django.utils.translation import gettext_lazy

from dobon_project.core.api.fields import StrictCharField


class PlayerField(StrictCharField):
    default_error_messages = {"blank": gettext_lazy("Enter a username.")}

    def __init__(self, **kwargs: Any) -> None:
        help_text = "A username, an account's id, or a guest's name as the web app shows it."
        super().__init__(help_text=help_text, **kwargs)


class InviteCodeField(StrictCharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(help_text="In any case, with or without spaces and hyphens.", **kwargs)
