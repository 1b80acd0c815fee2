"""One esper world for each battle. esper keeps its worlds in module globals, which threads would trample."""

import threading
import weakref
from itertools import count

import esper

_lock = threading.RLock()
_serial = count(1)


class Isolation:
    """Inside `with`, esper's functions work on this world alone. The world is deleted when this object goes."""

    def __init__(self) -> None:
        self._name = f"estoc-{next(_serial)}"
        self._outer: list[str] = []
        weakref.finalize(self, _delete, self._name).atexit = False

    def __enter__(self) -> None:
        _lock.acquire()
        self._outer.append(esper.current_world)
        esper.switch_world(self._name)

    def __exit__(self, *_: object) -> None:
        # Leaving the world also keeps it deletable, which the active one is not.
        esper.switch_world(self._outer.pop())
        _lock.release()


def _delete(name: str) -> None:
    with _lock:
        if name in esper.list_worlds():
            esper.delete_world(name)
