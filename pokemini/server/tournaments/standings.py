"""Points, tie-breaks and the winner."""

from collections.abc import Mapping
from typing import NamedTuple

from pokemini.server.tournaments.model import Entrant, Kind, Pairing, Result, State, Tournament


class TieBreak(NamedTuple):
    key: str
    name: str
    short: str
    about: str


BUCHHOLZ = TieBreak("buchholz", "Buchholz", "Buch", "your opponents' points, added up")
SONNEBORN_BERGER = TieBreak(
    "sonneborn_berger", "Sonneborn-Berger", "S-B", "the points of those you beat, and half of those you drew with"
)
HEAD_TO_HEAD = TieBreak("head_to_head", "head to head", "H2H", "your points against those who are level with you")
TIE_BREAKS = {
    Kind.KNOCKOUT: (),
    Kind.ROUND_ROBIN: (HEAD_TO_HEAD, SONNEBORN_BERGER),
    Kind.SWISS: (BUCHHOLZ, SONNEBORN_BERGER),
}


class Standing(NamedTuple):
    rank: int
    entrant: Entrant
    points: float
    tie_breaks: Mapping[TieBreak, float]
    pairings: Mapping[int, Pairing]  # by round


def score(tournament: Tournament, pairing: Pairing, player: int) -> float:
    if tournament.kind is Kind.KNOCKOUT:
        return float(tournament.goes_through(pairing) == player)
    if pairing.result is Result.BYE:  # in a round robin everybody has one
        return float(tournament.kind is Kind.SWISS)
    return 0.5 if pairing.result is Result.DRAW else float(pairing.winner == player)


def standings(tournament: Tournament) -> list[Standing]:
    played: dict[int, list[tuple[Pairing, float]]] = {player: [] for player in tournament.entrants}
    for pairing in tournament.pairings:
        for player in pairing.players:
            played[player].append((pairing, score(tournament, pairing, player)))
    points = {player: sum(got for _, got in games) for player, games in played.items()}

    def tie_breaks(player: int) -> dict[TieBreak, float]:
        # A Swiss bye counts as a win over somebody with your own points, so that it costs no place.
        games = [(p, got) for p, got in played[player] if p.result not in (Result.PLAYING, Result.VOID)]
        met = [(points[pairing.other(player) or player], got) for pairing, got in games]
        values = {
            BUCHHOLZ: sum(theirs for theirs, _ in met),
            SONNEBORN_BERGER: sum(theirs * got for theirs, got in met),
            HEAD_TO_HEAD: sum(got for theirs, got in met if theirs == points[player]),
        }
        return {each: values[each] for each in TIE_BREAKS[tournament.kind]}

    rows = [
        Standing(0, entrant, points[player], tie_breaks(player), {p.round: p for p, _ in played[player]})
        for player, entrant in tournament.entrants.items()
    ]
    rows.sort(key=lambda row: (not row.entrant.banned, row.points, *row.tie_breaks.values()), reverse=True)
    if tournament.kind is Kind.KNOCKOUT and tournament.round:  # those who went out together share a place
        levels = [(row.entrant.banned, row.points) for row in rows]
        return [row._replace(rank=levels.index(level) + 1) for row, level in zip(rows, levels, strict=True)]
    return [row._replace(rank=rank) for rank, row in enumerate(rows, 1)]


def winner(tournament: Tournament) -> Entrant | None:
    """Nobody, if nobody scored or the final has no result."""
    if tournament.state is not State.FINISHED:
        return None
    first = standings(tournament)[0]
    has_won = first.points == tournament.rounds if tournament.kind is Kind.KNOCKOUT else first.points > 0
    return first.entrant if has_won and not first.entrant.banned else None
