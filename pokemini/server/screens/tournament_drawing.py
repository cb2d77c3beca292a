"""A knockout's bracket, and the rows of a table of standings."""

from collections.abc import Callable, Sequence

from pokemini.core.text import Line, Span, Words, line
from pokemini.server.tournaments import words
from pokemini.server.tournaments.model import Pairing, Result, Tournament
from pokemini.server.tournaments.standings import TIE_BREAKS, Standing, score
from pokemini.server.users import LONGEST_NAME
from pokemini.ui.toolkit.layout import cell_width, centre, fit, quiet, right, strong, toned

_WIDEST_COLUMN = 26
_NUMBER_WIDTH = 6


def named(tournament: Tournament, player: int, reader: int | None, is_beaten: bool = False) -> Span:
    return Span(tournament.name_of(player), "key" if player == reader else "quiet" if is_beaten else "")


class Bracket:
    """Column 0 has the players, and column n those who came through round n. A game stands where its winner will."""

    def __init__(self, tournament: Tournament, reader: int | None, width: int, height: int) -> None:
        self._tournament, self._reader = tournament, reader
        self._pairings = {(pairing.round, pairing.place): pairing for pairing in tournament.pairings}
        self._width = min(_WIDEST_COLUMN, width // (tournament.rounds + 1))
        self._margin = " " * ((width - self._width * (tournament.rounds + 1)) // 2)
        players = 1 << tournament.rounds
        self._step = 2 if 4 * players - 3 <= height else 1  # half of the rows from one player to the next
        self.height = 2 * self._step * (players - 1) + 1

    def row_of(self, column: int, place: int) -> int:
        return self._step * (((2 * place + 1) << column) - 1)

    def heading(self) -> Line:
        names = [*(words.round_name(self._tournament, n + 1) for n in range(self._tournament.rounds)), "Winner"]
        short = (name if len(name) < self._width - 1 else name.partition("-")[0] + "s" for name in names)
        return line(self._margin, *(fit(quiet(f" {name}"), self._width) for name in short))

    def _player_at(self, column: int, place: int) -> int | None:
        pairing = self._pairings.get((column or 1, place if column else place // 2))
        if pairing is None or column:
            return self._tournament.goes_through(pairing) if pairing else None
        by_seed = sorted(pairing.players, key=lambda player: self._tournament.entrants[player].seed)
        return (*by_seed, None)[place % 2]

    def _label(self, column: int, place: int) -> Words:
        tournament, own = self._tournament, self._pairings.get((column, place))
        if (player := self._player_at(column, place)) is None:
            return Span("playing", "good") if own and own.is_live else "" if column else quiet("bye")
        if column == tournament.rounds:
            return Span(f" {tournament.name_of(player)} ", "fill-warn")
        name = named(tournament, player, self._reader, self._player_at(column + 1, place // 2) not in (None, player))
        seed = quiet(f"{tournament.entrants[player].seed:>2} ")
        return line(seed, name) if not column and self._width > 15 else name

    def _cell(self, column: int, y: int, chosen: tuple[int, int], click: Callable[[int, int], object]) -> Line:
        apart, is_last = self._step << (column + 1), column == self._tournament.rounds
        place, below = divmod(y - self.row_of(column, 0), apart)
        is_chosen = chosen == (column + 1, place // 2)
        ink = "key" if is_chosen else "frame"
        if below:
            is_between = place >= 0 and place % 2 == 0 and not is_last
            return right(Span("" if not is_between else "├" if 2 * below == apart else "│", ink), self._width)
        label, room = self._label(column, place), self._width - 2
        if cell_width(label) > room:
            label = fit(label, room)
        spare = room - cell_width(label)
        lead = (
            Span("►", "key") if chosen == (column, place) else Span("─" if column and spare == room else " ", "frame")
        )
        rule = "─" * spare if spare == room else (" " + "─" * spare)[:spare]
        tail = Span(" " * (spare + 1) if is_last else rule + "╮╯"[place % 2], ink)
        is_lit = is_chosen or chosen == (column, place)
        target = (column, place) if column else (1, place // 2)
        return toned(line(lead, toned(label, "on-row" if is_lit else ""), tail), action=click(*target))

    def rows(self, shown: range, chosen: tuple[int, int], click: Callable[[int, int], object]) -> list[Line]:
        """`chosen` is a round and a place, and `click` makes the mouse's action for one."""
        columns = range(self._tournament.rounds + 1)
        return [line(self._margin, *(self._cell(column, y, chosen, click) for column in columns)) for y in shown]


def game_row(tournament: Tournament, pairing: Pairing, reader: int | None, width: int) -> Line:
    side = (width - 5) // 2
    one, *other = (named(tournament, each, reader, pairing.winner not in (None, each)) for each in pairing.players)
    if pairing.result is Result.PLAYING:
        middle = Span("v", "good")
    elif pairing.result in (Result.BYE, Result.VOID):
        middle = quiet("bye" if pairing.result is Result.BYE else "0-0")
    else:
        middle = strong("-".join(_mark(tournament, pairing, player).text for player in pairing.players))
    return line(right(one, side), centre(middle, 5), fit(other, side))


def _mark(tournament: Tournament, pairing: Pairing | None, player: int) -> Span:
    if pairing is None or pairing.result is Result.PLAYING:
        return Span("*", "warn") if pairing else Span("∙", "frame")
    if pairing.result is Result.DRAW:
        return Span("=")
    if pairing.result is Result.BYE:
        return quiet("b")
    if score(tournament, pairing, player):
        return Span("1", "good")
    return Span("f" if pairing.result is Result.FORFEIT else "0", "bad")


class Table:
    """The results of as many rounds as there is room for, up to the latest."""

    def __init__(self, tournament: Tournament, reader: int | None, width: int) -> None:
        self._tournament, self._reader = tournament, reader
        self._names = min(LONGEST_NAME, max(7, *(cell_width(each.name) for each in tournament.entrants.values())))
        spare = width - 3 - self._names - _NUMBER_WIDTH * (1 + len(TIE_BREAKS[tournament.kind]))
        self._apart = 3 if spare > 3 * tournament.rounds or tournament.round > 9 else 2
        most = 10 ** (self._apart - 1) - 1  # whose numbers fit over their columns
        fitting = min(tournament.rounds, most, max(0, (spare - 1) // self._apart))
        first = max(0, tournament.round - fitting)
        self._rounds = range(first + 1, first + fitting + 1)
        self._names += spare - self._apart * fitting

    def _row(self, rank: Words, name: Words, marks: Sequence[Words], numbers: Sequence[Words]) -> Line:
        cells = [*(right(mark, self._apart) for mark in marks), *(right(each, _NUMBER_WIDTH) for each in numbers)]
        return line(right(rank, 2), " ", fit(name, self._names), *cells)

    def heading(self) -> Line:
        rounds = [str(number) for number in self._rounds]
        numbers = ["Pts", *(each.short for each in TIE_BREAKS[self._tournament.kind])]
        return toned(self._row("", "Player", rounds, numbers), "quiet")

    def row(self, standing: Standing) -> Line:
        tournament, player = self._tournament, standing.entrant.account
        name = line(named(tournament, player, self._reader, not standing.entrant.plays_on))
        if (remark := words.remark(standing)) and cell_width(name) + len(remark) + 3 <= self._names:
            name.append(quiet(f" ({remark})"))
        marks = [_mark(tournament, standing.pairings.get(number), player) for number in self._rounds]
        numbers = [strong(f"{standing.points:g}"), *(quiet(f"{each:.4g}") for each in standing.tie_breaks.values())]
        return self._row(quiet(standing.rank), name, marks, numbers)
