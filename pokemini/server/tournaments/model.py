"""A tournament as it stands at one moment. Players are known by their accounts' numbers."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property

from attrs import frozen

from pokemini.server.challenges import Terms

MOST_DRAWS = 3  # between two players in a knockout; then the better seed goes through


class Kind(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round-robin"
    SWISS = "swiss"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


class State(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Result(StrEnum):
    PLAYING = "playing"
    WON = "won"
    DRAW = "draw"
    FORFEIT = "forfeit"  # by one player, or by both
    BYE = "bye"
    VOID = "void"


@frozen
class Entrant:
    account: int
    name: str
    seed: int  # from 1
    withdrawn: bool = False
    banned: bool = False

    @property
    def plays_on(self) -> bool:
        return not (self.withdrawn or self.banned)


@frozen
class Pairing:
    round: int  # from 1
    place: int  # in its round, from 0. A game that is played again has the same place
    players: tuple[int, ...]  # in the order of their seats; one alone has a bye
    result: Result = Result.PLAYING
    winner: int | None = None
    code: str = ""  # which its game has, or will have
    game: int | None = None
    is_live: bool = False  # its game has begun and not ended
    came: frozenset[int] = frozenset()  # those who have been at the table
    settled: bool = False  # its result has been taken in

    def other(self, player: int) -> int | None:
        return next((each for each in self.players if each != player), None)


@frozen
class Heading:
    """Enough for a list."""

    id: int
    name: str
    kind: Kind
    terms: Terms
    state: State
    owner: int
    owner_name: str
    rounds: int  # until it starts, as many as were asked for, or 0
    round: int  # the latest that is paired
    size: int


@frozen(slots=False)
class Tournament(Heading):
    entrants: Mapping[int, Entrant]  # by seed
    history: Sequence[Pairing]  # as they were made

    @cached_property
    def pairings(self) -> list[Pairing]:
        """Those that count: the last at each place."""
        return list({(pairing.round, pairing.place): pairing for pairing in self.history}.values())

    def in_round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    def current(self, player: int | None) -> Pairing | None:
        return next((pairing for pairing in self.in_round(self.round) if player in pairing.players), None)

    def name_of(self, player: int) -> str:
        return self.entrants[player].name

    def draws(self, pairing: Pairing) -> int:
        here = (pairing.round, pairing.place, Result.DRAW)
        return sum((each.round, each.place, each.result) == here for each in self.history)

    def needs_another_game(self, pairing: Pairing) -> bool:
        if self.state is not State.PLAYING or pairing.round != self.round:
            return False
        if self.kind is Kind.KNOCKOUT and pairing.result is Result.DRAW:
            return self.draws(pairing) < MOST_DRAWS
        return pairing.result is Result.VOID

    def goes_through(self, pairing: Pairing) -> int | None:
        """In a knockout, once it is known."""
        if later := [player for each in self.in_round(pairing.round + 1) for player in each.players]:
            return next(player for player in pairing.players if player in later)
        if pairing.result in (Result.PLAYING, Result.VOID) or self.needs_another_game(pairing):
            return None
        if pairing.winner or (pairing.result is Result.FORFEIT and pairing.round == self.rounds):
            return pairing.winner
        return min(pairing.players, key=lambda player: self.entrants[player].seed)

    def is_out(self, player: int) -> bool:
        """Of a knockout."""
        if self.kind is not Kind.KNOCKOUT or not self.round:
            return False
        pairing = self.current(player)
        return pairing is None or self.goes_through(pairing) not in (None, player)
