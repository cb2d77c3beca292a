"""Tuning the garbage collector, for processes that are ours to tune."""

import gc


def collect_rarely() -> None:
    """Rules make many short-lived objects and no cycles; at Python's usual rate, looking for some costs a tenth."""
    gc.freeze()
    gc.set_threshold(50_000, 50, 100)


def collect_briefly() -> None:
    """For a server: a pass stops every thread, and the middle one is as long as what was kept since the last."""
    collect_rarely()
    gc.set_threshold(20_000, 2, 5000)
