"""Who meets whom in the next round. It depends on nothing but the tournament, so it can be asked again."""

from collections import Counter
from itertools import combinations, groupby

import networkx

from pokemini.server.tournaments.model import Kind, Tournament
from pokemini.server.tournaments.standings import standings

_BYE = 0  # no account has this number
# Each cost outweighs any sum of those below it.
_REPEAT, _POINTS_APART = 10**12, 10**5


def rounds_for(kind: Kind, players: int, asked: int = 0) -> int:
    everybody, halvings = players - 1 + players % 2, (players - 1).bit_length()
    if kind is Kind.SWISS:
        return min(asked or max(halvings, 3), everybody)
    return halvings if kind is Kind.KNOCKOUT else everybody


def next_round(tournament: Tournament) -> list[tuple[int, ...]]:
    """Each pair in the order of its seats, and a player with a bye alone. Nothing, if the tournament is over."""
    remaining = sum(entrant.plays_on for entrant in tournament.entrants.values())
    if tournament.round == tournament.rounds or (tournament.kind is Kind.SWISS and remaining < 2):
        return []
    pairs = {Kind.KNOCKOUT: _knockout, Kind.ROUND_ROBIN: _round_robin, Kind.SWISS: _swiss}[tournament.kind](tournament)
    return [tuple(player for player in pair if player != _BYE) for pair in pairs]


def _knockout(tournament: Tournament) -> list[tuple[int, int]]:
    """The best seeds get the byes, and meet last."""
    if tournament.round:
        players = [tournament.goes_through(pairing) or _BYE for pairing in tournament.in_round(tournament.round)]
    else:
        seeds, by_seed = [0], dict(enumerate(tournament.entrants))
        for _ in range(tournament.rounds):
            seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
        players = [by_seed.get(seed, _BYE) for seed in seeds]
    return list(zip(players[::2], players[1::2], strict=True))


def _round_robin(tournament: Tournament) -> list[tuple[int, int]]:
    """The circle method: one stays put while the rest turn."""
    *circle, fixed = [*tournament.entrants, *[_BYE] * (tournament.size % 2)]
    circle = circle[tournament.round :] + circle[: tournament.round]
    pairs = [(circle[i], circle[-i]) if i % 2 else (circle[-i], circle[i]) for i in range(1, len(circle) // 2 + 1)]
    return [*pairs, (fixed, circle[0]) if tournament.round % 2 else (circle[0], fixed)]


def _swiss(tournament: Tournament) -> list[tuple[int, int]]:
    """No second meeting or second bye; then the nearest in points; then a group's top half against its bottom half."""
    rows = [row for row in standings(tournament) if row.entrant.plays_on]
    rows.sort(key=lambda row: (-row.points, row.entrant.seed))
    halves = {row.entrant.account: round(2 * row.points) for row in rows}
    rank = {player: index for index, player in enumerate(halves)}
    group_size = {level: len(list(group)) for level, group in groupby(halves.values())}
    met = Counter(frozenset((*pairing.players, _BYE)[:2]) for pairing in tournament.pairings)

    def cost(upper: int, lower: int) -> int:
        repeats = _REPEAT * met[frozenset((upper, lower))]
        if lower == _BYE:  # it goes to the lowest who has had none, before any other wish
            return repeats + _REPEAT // 1000 * (len(rank) - rank[upper])
        apart = halves[upper] - halves[lower]
        wanted = 1 if apart else group_size[halves[upper]] // 2
        return repeats + _POINTS_APART * apart**2 + (rank[lower] - rank[upper] - wanted) ** 2

    graph = networkx.Graph()
    players = [*rank, *[_BYE] * (len(rank) % 2)]
    graph.add_weighted_edges_from((upper, lower, cost(upper, lower)) for upper, lower in combinations(players, 2))
    matched = [sorted(pair, key=players.index) for pair in networkx.min_weight_matching(graph)]
    matched.sort(key=lambda pair: (pair[1] == _BYE, rank[pair[0]]))
    firsts = Counter(pairing.players[0] for pairing in tournament.pairings if pairing.players[1:])
    return [(upper, lower) if firsts[upper] <= firsts[lower] else (lower, upper) for upper, lower in matched]
