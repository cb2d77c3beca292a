"""How the benchmarks print their figures."""

import statistics
from collections.abc import Sequence


def report(what: str, figure: str, target: str) -> None:
    print(f"{what:<46}{figure:<34}target: {target}", flush=True)


def spread(times: Sequence[float | None]) -> str:
    taken = [1000 * seconds for seconds in times if seconds is not None]
    return f"median {statistics.median(taken):.1f} ms, p95 {statistics.quantiles(taken, n=20)[-1]:.1f} ms"
