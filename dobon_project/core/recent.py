"""A small cache in this process's memory."""

from collections import OrderedDict
from threading import Lock
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class RecentValues(Generic[Key, Value]):
    """The `size` values that were stored last. Threads may share it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._values = OrderedDict[Key, Value]()
        self._lock = Lock()

    def get(self, key: Key) -> Value | None:
        return self._values.get(key)

    def put(self, key: Key, value: Value) -> None:
        with self._lock:
            self._values[key] = value
            self._values.move_to_end(key)
            if len(self._values) > self._size:
                self._values.popitem(last=False)

    def discard(self, key: Key) -> None:
        with self._lock:
            self._values.pop(key, None)
