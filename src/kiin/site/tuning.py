"""Setting Python's interpreter up for many short jobs that people are waiting for."""

import gc
import sys

# A move takes the GIL a dozen times, and each time waits this long for a busy thread. The default is 5 ms.
_SWITCH_SECONDS = 0.0005
# Every thread stops for a collection. The young ones are kept short, and a full one, which walks all the
# sockets and games, is kept rare.
_COLLECTION_THRESHOLDS = (500, 1, 200)


def tune_interpreter() -> None:
    """Once the server has started. Nearly all that it has loaded stays, so no collection need walk it."""
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.set_threshold(*_COLLECTION_THRESHOLDS)
    gc.freeze()
