from typing import Final

MAX_BODY_BYTES: Final = 64 * 1024
MAX_PAGE_SIZE: Final = 200
