"""What the lobby tells, in lines that its screen and its plain mode share."""

from collections.abc import Iterable

from pokemini.core.errors import BadInput
from pokemini.server.accounts import LINK_MINUTES
from pokemini.server.club import Club
from pokemini.server.visit import Visit


def ladder(club: Club, games: Iterable[str]) -> list[str]:
    rows: list[str] = []
    for game in games:
        if standings := club.ladder.top(game):
            rows += [*[""] * bool(rows), f"{game.title():<22}Rating   Won  Lost Drawn"]
            rows += [
                f"{rank:>4} {s.name:<17}{s.rating:>6}{s.wins:>6}{s.losses:>6}{s.draws:>6}"
                for rank, s in enumerate(standings, 1)
            ]
    return rows or ["Nobody is on the ladder yet. A game between two keys is rated."]


def account(visit: Visit) -> list[str]:
    person = visit.person
    if person.account is None:
        return [
            f"You are {person.name}, because your ssh offered no key. ssh-keygen makes one.",
            f"This brings you back to your games: {visit.ssh}",
        ]
    keys = visit.club.accounts.keys(person.account)
    return [f"You are {person.name}.", *(f"Key {key}{' (this one)' * (key == visit.fingerprint)}" for key in keys)]


def link_code(visit: Visit) -> list[str]:
    if visit.person.account is None:
        raise BadInput("a guest has no account to add a key to")
    code = visit.club.accounts.link_code(visit.person.account)
    return [
        f"Within {LINK_MINUTES} minutes, run this with the other key. Show it to nobody.",
        f"{visit.ssh} link {code}",
    ]


def link(visit: Visit, code: str) -> str:
    return f"This key now belongs to {visit.club.accounts.link(visit.fingerprint or '', code)}. Connect again to play."
