"""Size limits on requests."""

from typing import Final

MAX_BODY_BYTES: Final = 64 * 1024
MAX_LIST_ITEMS: Final = 100  # far over any list of options, as those may repeat an item
MAX_NAME_LENGTH: Final = 60  # of a game, a club, a season or an app
MAX_PAGE_SIZE: Final = 200
MAX_INTEGER: Final = 2**31 - 1
