"""What the lobby tells, in lines that its screen and its plain mode share."""

from pokemini.core.errors import BadInput
from pokemini.core.text import counted, listed
from pokemini.runtime.registry import GAMES
from pokemini.server.challenges import Challenge, minutes
from pokemini.server.club import Club
from pokemini.server.rooms import Room
from pokemini.server.slow_games import time_until
from pokemini.server.store.accounts import LINK_MINUTES
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.users import BOT_MARK, Person
from pokemini.server.visit import Visit


def ladder(club: Club) -> list[str]:
    rows: list[str] = []
    for name in (name for game in GAMES.values() for name in (game.name, *game.variants)):
        if standings := club.ladder.top(name):
            rows += ["", f"{name.title():<22}Rating   Won  Lost Drawn"]
            rows += [
                f"{rank:>4} {s.name:<17}{s.rating:>6}{s.wins:>6}{s.losses:>6}{s.draws:>6}{BOT_MARK * s.is_bot}"
                for rank, s in enumerate(standings, 1)
            ]
    return rows[1:] or ["Nobody is on the ladder yet. A game between two keys is rated."]


def rated_result(game: IndexedGame) -> str:
    """The winner first."""
    seats = sorted(game.seats, key=lambda seat: seat != game.winner)
    first, *rest = (f"{game.seats[seat].name} ({game.seats[seat].gain or 0:+})" for seat in seats)
    return f"{game.ladder.title()}: {first} {'beat' if game.winner else 'drew with'} {listed(rest)}"


def started_clock(room: Room) -> str:
    return f"{room.clock_started_by} started a clock: {minutes(room.clock)} a turn. Run out, and you lose."


def time_left(room: Room) -> str:
    seats, awaited = room.entry.seats, room.table.waiting
    if room.banks:
        return f"Time left: {', '.join(f'{seats[s].name} {minutes(left)}' for s, left in room.banks.left.items())}."
    if deadline := room.deadline:
        return f"{seats[deadline.seat].name} has {time_until(deadline.due)} left to move."
    if room.clock and awaited in seats:
        return f"{seats[awaited].name} has {minutes(room.seconds_left or room.clock)} left to move."
    return "No clock is running."


def low_on_time(seconds: float) -> str:
    return f"You are low on time: {minutes(seconds)}. Run out, and you lose."


NO_OTHER_TURN = "It is your turn in no other slow game"


def kept(challenge: Challenge) -> str:
    who = f"{challenge.invited.name} accepts" if challenge.invited else "it is accepted"
    if len(challenge.seats) > 2:
        who = f"{counted(len(challenge.empty), 'more player')} {'have' if challenge.empty[1:] else 'has'} joined"
    return f"It is kept for {time_until(challenge.expires)}. It begins when {who}, even if you are away."


def invited(challenge: Challenge) -> str:
    """The same whether or not they have blocked the challenger."""
    if (to := challenge.invited) is None:
        return ""
    if to.visits:
        return f"{to.name} is here, and can accept or decline."
    return f"{to.name} is away" + ("." if challenge.is_kept else ", and this challenge lasts only while you wait.")


def account(visit: Visit) -> list[str]:
    person = visit.person
    if person.account is None:
        return [
            f"You are {person.name}, because your ssh offered no key. ssh-keygen makes one.",
            f"This brings you back to your games: {visit.ssh}",
        ]
    keys = visit.club.accounts.keys(person.account)
    return [
        f"You are {person.name}.",
        *(f"Key {key}{' (this one)' if key == visit.fingerprint else ''}" for key in keys),
    ]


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


def block(club: Club, person: Person, other: Person, blocked: bool = True) -> str:
    club.members.block(person, other, blocked)
    if blocked:
        return f"{other.name} is blocked: you do not hear them, and you two meet only in tournaments."
    return f"{other.name} is not blocked."


def blocked(club: Club, person: Person) -> str:
    return f"You have blocked {listed(club.members.blocked_by(person) or ['nobody'])}."
