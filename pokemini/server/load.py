"""How busy the process is. Animation costs most, so it gives way first."""

import math
import time

_WINDOW_SECONDS = 0.5
_SHORTEST_FRAMES = ((0.2, 0.06), (0.3, 0.25), (0.4, 0.6))  # below this share of a core, seconds a frame


class Load:
    def __init__(self) -> None:
        self._at, self._used = time.monotonic(), time.process_time()
        self._share = 0.0

    def shortest_frame(self) -> float:
        now, used = time.monotonic(), time.process_time()
        if (span := now - self._at) > _WINDOW_SECONDS:
            weight = min(1.0, span / 2)
            self._share += weight * ((used - self._used) / span - self._share)
            self._at, self._used = now, used
        return next((seconds for share, seconds in _SHORTEST_FRAMES if self._share < share), math.inf)
