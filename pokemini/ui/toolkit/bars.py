"""The bars that graphs are drawn with."""

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def bar_cell(value: float, low: float, high: float) -> str:
    """The part between two heights of a bar that rises to `value`."""
    return _EIGHTHS[max(0, min(8, round(8 * (value - low) / (high - low))))]
