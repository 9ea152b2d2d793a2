"""The Unicode data that Python lacks: scripts, and the confusable characters of UTS 39.

The library is imported on first use. It takes 16 MB, and most processes never check a name.
"""

from functools import cache


def script_of(char: str) -> str:
    """Return the character's script, such as "LATIN". A shared one is "COMMON" or "INHERITED"."""
    from confusable_homoglyphs.categories import alias

    return str(alias(char))


@cache
def prototypes() -> dict[int, str]:
    """Return the `str.translate` table that maps characters which look alike to the same text."""
    from confusable_homoglyphs.confusables import confusables_data

    def bare(text: str) -> str:
        return text.strip("\N{LEFT-TO-RIGHT MARK}")  # these surround right-to-left characters

    # The data lists each of Unicode's pairs both ways round. A prototype lists all the characters
    # that look like it, and each of those lists only the prototype.
    alike = {bare(key): [bare(one["c"]) for one in ones] for key, ones in confusables_data.items()}
    table = {
        ord(text): max(text, others[0], key=lambda one: (len(one), len(alike[one]), one))
        for text, others in alike.items()
        if len(text) == len(others) == 1
    }
    return {code: prototype.translate(table) for code, prototype in table.items()}
