"""The errors that a user is meant to read."""


class BadInput(Exception):
    """A file, flag or setting cannot be used. The message names the place and the cause."""


class Refused(Exception):
    """A command is not allowed. The message says why, and `rule` cites the rulebook."""

    def __init__(self, reason: str, rule: str | None = None) -> None:
        super().__init__(reason)
        self.rule = rule


class Impossible(Exception):
    """A state is out of bounds, so the events that led to it cannot have happened."""
