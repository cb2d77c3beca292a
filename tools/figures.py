"""How the benchmarks print their figures."""

import statistics
import time
from collections.abc import Sequence

from tools.terminal import Terminal


def report(what: str, figure: str, target: str) -> None:
    print(f"{what:<46}{figure:<34} target: {target}", flush=True)


def spread(times: Sequence[float | None]) -> str:
    taken = [1000 * seconds for seconds in times if seconds is not None]
    return f"median {statistics.median(taken):.1f} ms, p95 {statistics.quantiles(taken, n=20)[-1]:.1f} ms"


def latency(terminal: Terminal, key: str) -> float | None:
    """From the key to the last byte of its repaint, or None if it changed nothing."""
    began, last = time.perf_counter(), None
    terminal.send(key)
    while terminal.read(0.06):
        last = time.perf_counter() - began
    return last
