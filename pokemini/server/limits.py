"""What one server allows. A refusal names the limit that was met."""

import time

from attrs import frozen


@frozen
class Limits:
    connections: int = 1000
    per_address: int | None = None  # 16 unless told, and then none for loopback, where a tunnel brings many people
    sessions_a_connection: int = 4
    new_accounts_an_hour: int = 16  # from one address, loopback aside
    login_seconds: float = 30
    idle_seconds: float = 30 * 60
    away_seconds: float = 120  # until the others may claim the game
    opening_seconds: float = 30  # to look at a game's opening, before the clock starts anyway
    asked_clock_seconds: int = 120  # a turn, on a clock that a player starts during a game
    keys_a_second: float = 40
    keys_at_once: int = 3000  # a team pasted into a terminal that does not mark pastes
    paste_characters: int = 64 * 1024
    unread_bytes: int = 1 << 20
    bot_tables: int = 100
    unfinished_games: int = 10  # for one player, with their kept challenges
    challenge_days: int = 7  # until a kept challenge expires
    invitations_an_hour: int = 30  # challenges by name
    no_show_seconds: float = 300  # away from a tournament's game that waits for them, until a player forfeits it
    result_seconds: float = 15  # to read a tournament game's result, before being taken to the next
    tournaments: int = 30  # unfinished
    own_tournaments: int = 3
    entered_tournaments: int = 5
    renames_an_hour: int = 5
    blocks: int = 200
    widest: int = 300
    tallest: int = 100

    def size(self, columns: int, rows: int) -> tuple[int, int]:
        return min(columns or 80, self.widest), min(rows or 24, self.tallest)


class Allowance:
    """A token bucket: `most` at once, refilled at `rate` a second."""

    def __init__(self, rate: float, most: float) -> None:
        self._rate, self._most = rate, most
        self._left, self._at = most, time.monotonic()

    def take(self, amount: float = 1) -> bool:
        now = time.monotonic()
        self._left, self._at = min(self._most, self._left + (now - self._at) * self._rate), now
        if self._left < amount:
            return False
        self._left -= amount
        return True
