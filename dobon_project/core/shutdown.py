"""Set when a worker is asked to stop. A long task looks at it between one piece and the next."""

import threading
from typing import Final

stopping: Final = threading.Event()
