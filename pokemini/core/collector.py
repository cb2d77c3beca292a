"""Tuning the garbage collector, for processes that are ours to tune."""

import gc


def collect_rarely() -> None:
    """Rules make many short-lived objects and no cycles; at Python's usual rate, looking for some costs a tenth."""
    gc.freeze()
    gc.set_threshold(50_000, 50, 100)
