"""Serializer fields that are lenient about how a word is typed, and strict about JSON types."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, Final
from uuid import UUID

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.settings import api_settings

from .limits import MAX_INTEGER, MAX_LIST_ITEMS
from .problems import FieldError, Problem, invalid
from .text import excerpt, normalize_text

MAX_ERRORS: Final = 20


class StrictSerializer(serializers.Serializer[Any]):
    """A JSON object. An unknown field is refused, and the error names it."""

    @classmethod
    def parse(cls, data: Any) -> dict[str, Any]:
        """Return the validated data, or raise a Problem that lists the invalid fields."""
        serializer = _cached_serializer(cls, get_language())
        try:
            values: dict[str, Any] = serializer.run_validation([] if data is None else data)
        except ValidationError as error:
            raise as_problem(error) from error
        return values

    def extend_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        """Return this serializer's OpenAPI schema, given the one that was generated for it."""
        return {**schema, "additionalProperties": False}

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValidationError(_("Must be a JSON object."), "wrong_type")
        if unknown := [*islice((name for name in data if name not in self.fields), MAX_ERRORS)]:
            error = ErrorDetail(_("There is no such field."), "unknown_field")
            raise ValidationError({excerpt(name): [error] for name in unknown})
        return super().to_internal_value(data)


@cache
def _cached_serializer(cls: type[StrictSerializer], language: str) -> StrictSerializer:
    """Return a shared instance, as building the fields costs more than validating with them.

    Validation does not change a field. There is one instance for each language, because DRF keeps a
    validator's message in the language in which it was first read.
    """
    return cls()


def field_error(field: str, code: str, detail: str) -> ValidationError:
    """Return an error that `validate` can raise to report a cross-field fault on one field."""
    return ValidationError({field: [ErrorDetail(detail, code)]})


def as_problem(error: ValidationError) -> Problem:
    return invalid(*islice(_flatten(error.detail), MAX_ERRORS))


def _flatten(detail: Any, path: tuple[str, ...] = ()) -> Iterator[FieldError]:
    if isinstance(detail, Mapping):
        for name, inner in detail.items():
            is_top = name == api_settings.NON_FIELD_ERRORS_KEY and inner[0].code != "unknown_field"
            yield from _flatten(inner, path if is_top else (*path, str(name)))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _flatten(inner, path)
    else:
        yield FieldError(".".join(path), detail.code, str(detail))


def require_string(data: object) -> str:
    if not isinstance(data, str):
        raise ValidationError(_("Must be a string."), "wrong_type")
    return data


class StrictCharField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        return super().to_internal_value(require_string(data))


class IdField(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        return super().to_internal_value(normalize_text(require_string(data)))


class StrictIntegerField(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int and not (type(data) is float and data.is_integer()):
            raise ValidationError(_("Must be a whole number."), "wrong_type")
        return int(data)


class SequenceField(serializers.IntegerField):
    """An event's `seq` or a notification's id, given as text in a query or a header."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=0, max_value=MAX_INTEGER, **kwargs)


class StrictBooleanField(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            raise ValidationError(_("Must be true or false."), "wrong_type")
        return data


class CaseInsensitiveChoiceField(serializers.ChoiceField):
    """A choice that may be typed in any letter case, and in full-width characters."""

    def __init__(self, words: Iterable[str], **kwargs: Any) -> None:
        self.words = {word.casefold(): word for word in words}
        super().__init__(list(self.words.values()), **kwargs)

    def to_internal_value(self, data: Any) -> str:
        typed = require_string(data)
        if word := self.words.get(normalize_text(typed).casefold()):
            return word
        raise invalid_choice(excerpt(typed), self.words.values())


class ListField(serializers.ListField):
    """A list that is cheap to refuse. DRF's validates every item before it checks the length."""

    default_error_messages = {"not_a_list": gettext_lazy("Must be a list.")}
    max_length: int

    def __init__(self, *, max_length: int = MAX_LIST_ITEMS, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)

    def run_child_validation(self, data: list[Any]) -> list[Any]:
        if len(data) > self.max_length:
            detail = _("Must have at most %d items.") % self.max_length
            raise ValidationError(detail, "too_many")
        values, errors, error_count = [], {}, 0
        for index, item in enumerate(data):
            try:
                values.append(self.child.run_validation(item))
            except ValidationError as error:
                errors[str(index)] = error.detail
                error_count += len(error.detail)
                if error_count >= MAX_ERRORS:  # a reply lists no more than these
                    break
        if errors:
            raise ValidationError(errors)
        return values


def invalid_choice(given: object, choices: Iterable[object]) -> ValidationError:
    listed = ", ".join("null" if choice is None else str(choice) for choice in choices)
    detail = _("“%(given)s” is not one of: %(choices)s.") % {"given": given, "choices": listed}
    return ValidationError(detail, "invalid_choice")
