"""A tournament in words, which the screen and plain mode share; and as JSON."""

from typing import Any

from pokemini.core.text import counted, listed, sentence
from pokemini.server.tournaments.model import Heading, Kind, Pairing, Result, State, Tournament
from pokemini.server.tournaments.standings import TIE_BREAKS, Standing, standings, winner

KINDS = {
    Kind.KNOCKOUT: "Lose once and you are out. A draw is played again.",
    Kind.ROUND_ROBIN: "Everybody plays everybody once.",
    Kind.SWISS: "A few rounds, each against somebody on your score.",
}


def progress(heading: Heading) -> str:
    if heading.state is State.PLAYING:
        return f"round {max(1, heading.round)} of {heading.rounds}"
    return f"{heading.size} joined" if heading.state is State.OPEN else heading.state


def round_name(heading: Heading, number: int) -> str:
    last = ("Final", "Semi-finals", "Quarter-finals") if heading.kind is Kind.KNOCKOUT else ()
    return dict(enumerate(last)).get(heading.rounds - number, f"Round {number}")


def verdict(tournament: Tournament) -> str:
    if first := winner(tournament):
        return f"{first.name} has won {tournament.name}."
    return f"{tournament.name} {'was cancelled' if tournament.state is State.CANCELLED else 'ended with no winner'}."


def tie_breaks(kind: Kind) -> str:
    return f"Ties: {', '.join(each.name for each in TIE_BREAKS[kind])}, then seed"


def outcome(tournament: Tournament, pairing: Pairing) -> str:
    names = list(map(tournament.name_of, pairing.players))
    if pairing.result is Result.BYE:
        return f"{names[0]} has a bye"
    if pairing.winner:
        first, loser = tournament.name_of(pairing.winner), names[pairing.players[0] == pairing.winner]
        return f"{first} beat {loser}{' by forfeit' if pairing.result is Result.FORFEIT else ''}"
    if pairing.result is Result.PLAYING:
        return " v ".join(names)
    endings = {Result.DRAW: "drew", Result.FORFEIT: "both forfeited", Result.VOID: "have no result"}
    return f"{listed(names)} {endings[pairing.result]}"


def remark(standing: Standing) -> str:
    return "banned" if standing.entrant.banned else "left" if standing.entrant.withdrawn else ""


def own_news(tournament: Tournament, account: int | None) -> str:
    """Where things stand for one reader."""
    entrant = tournament.entrants.get(account or 0)
    if tournament.state is State.OPEN:
        who = "You start" if account == tournament.owner else f"{tournament.owner_name} starts"
        return f"{'You are in. ' if entrant else ''}{who} it when everybody has joined."
    if tournament.state is not State.PLAYING:
        return verdict(tournament)
    live = sum(pairing.result is Result.PLAYING for pairing in tournament.in_round(tournament.round))
    left = f"This round has {counted(live, 'game')} to finish."
    if entrant is None:
        return left
    if tournament.is_out(entrant.account):
        return f"You are out. {left}"
    if entrant.withdrawn:
        return "You have left, or missed a game. Join again to play on."
    pairing = tournament.current(account)
    if pairing and pairing.is_live and (other := pairing.other(entrant.account)):
        return f"Your game with {tournament.name_of(other)} is ready."
    return f"You have a bye. {left}" if pairing and pairing.result is Result.BYE else left


def summary(heading: Heading) -> str:
    return f"{heading.name}: {heading.kind.label}, {progress(heading)}; {heading.terms.about}; by {heading.owner_name}"


def report(tournament: Tournament, account: int | None) -> list[str]:
    rows = [summary(tournament)]
    if not tournament.round:
        rows.append(f"Players: {listed(entrant.name for entrant in tournament.entrants.values())}.")
    for number in range(1, tournament.round + 1):
        rows.append(f"{round_name(tournament, number)}:")
        for pairing in (each for each in tournament.history if each.round == number):
            watch = f"join {pairing.code}" if tournament.terms.private else f"watch {pairing.game}"
            how = "" if not pairing.game else f": {watch}" if pairing.is_live else f", game {pairing.game}"
            rows.append(f"  {outcome(tournament, pairing)}{how}")
    if tournament.round:
        rows.append(
            f"Standings. {sentence(tie_breaks(tournament.kind))}" if TIE_BREAKS[tournament.kind] else "Standings:"
        )
        for row in standings(tournament):
            facts = [f"{row.points:g} point{'s' * (row.points != 1)}"]
            facts += [*(f"{each.name} {value:g}" for each, value in row.tie_breaks.items()), remark(row)]
            rows.append(f"{row.rank:>4} {row.entrant.name:<17}{', '.join(filter(None, facts))}")
    return [*rows, own_news(tournament, account)]


def as_json(tournament: Tournament) -> dict[str, Any]:
    """docs/tournaments.md promises these fields."""
    first = winner(tournament)
    return {
        "name": tournament.name,
        "kind": tournament.kind,
        "state": tournament.state,
        "rounds": [
            [
                {
                    "players": list(map(tournament.name_of, pairing.players)),
                    "game": pairing.game,
                    "result": pairing.result,
                    "winner": pairing.winner and tournament.name_of(pairing.winner),
                }
                for pairing in tournament.history
                if pairing.round == number
            ]
            for number in range(1, tournament.round + 1)
        ],
        "standings": [
            {
                "rank": row.rank,
                "name": row.entrant.name,
                "points": row.points,
                "tiebreaks": {each.key: value for each, value in row.tie_breaks.items()},
                "withdrawn": not row.entrant.plays_on,
            }
            for row in standings(tournament)
        ],
        "winner": first and first.name,
    }
