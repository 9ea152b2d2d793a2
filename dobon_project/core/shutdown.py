"""The event that is set when a worker is asked to stop. Long tasks check it between steps."""

import threading
from typing import Final

stopping: Final = threading.Event()
