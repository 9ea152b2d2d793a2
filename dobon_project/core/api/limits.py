"""Size limits on requests."""

from typing import Final

MAX_BODY_BYTES: Final = 64 * 1024
MAX_PAGE_SIZE: Final = 200
MAX_INTEGER: Final = 2**31 - 1
