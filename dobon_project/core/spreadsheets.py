"""CSV files whose text stays text in a spreadsheet."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import Final

from django.http import HttpResponse
from django.utils.http import content_disposition_header

_MONTH: Final = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?"
    "|oct(ober)?|nov(ember)?|dec(ember)?"
)
# Text that starts with a letter, and that a spreadsheet still converts: a truth value, a date such
# as `may-5`, or a Japanese date such as `R5-1-2` or `令和5年1月2日`.
_CONVERTED: Final = re.compile(
    rf"true|false|({_MONTH})[-\d]+|([mtshr]|明治|大正|昭和|平成|令和)[\d元]+[-年].*", re.IGNORECASE
)


def csv_file(file_name: str, rows: Iterable[Sequence[str | int]]) -> HttpResponse:
    """A download of the rows. Without the byte-order mark, Excel would not read it as UTF-8."""
    response = HttpResponse("\ufeff", "text/csv; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, file_name) or ""
    csv.writer(response).writerows([_cell(value) for value in row] for row in rows)
    return response


def _cell(value: str | int) -> str | int:
    """An apostrophe keeps text from being taken for a formula, a number or a date."""
    if isinstance(value, str) and (not value[:1].isalpha() or _CONVERTED.fullmatch(value)):
        return f"'{value}"
    return value
