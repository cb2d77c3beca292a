"""The open challenges: offering one, sitting down at it, and calling it off. Those to slow games are kept."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from attrs import evolve

from pokemini.core.dice import rng_from
from pokemini.core.errors import BadInput
from pokemini.core.log import Player
from pokemini.core.text import normalise, quoted
from pokemini.runtime import matches
from pokemini.runtime.players import DEFAULT_BOT, HUMAN, bot_player
from pokemini.runtime.registry import DEFAULT_GAME, GAMES
from pokemini.server.challenges import ONLY_FOR_PEOPLE, Challenge, Terms
from pokemini.server.limits import Allowance, Limits
from pokemini.server.members import Members
from pokemini.server.rooms import Place, Room
from pokemini.server.slow_games import DAY
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.store.kept_challenges import Kept, KeptSeat
from pokemini.server.store.tables import Store
from pokemini.server.users import Person, new_code

QUICK_MATCH = Terms(DEFAULT_GAME, options=GAMES[DEFAULT_GAME].quick_options, bank=600, increment=10)
USUAL_DAYS = 3
SWAPPED = ", teams swapped"
_SLOW_NEEDS_A_KEY = "a slow game needs an account, and a guest has none; connect with a key"
_log = logging.getLogger(__name__)


class Tables(NamedTuple):
    """What the board needs of the club's games."""

    begin: Callable[[Challenge], Room]
    check_room_for_bots: Callable[[], None]
    changed: Callable[[Challenge], None]


class ChallengeBoard:
    def __init__(self, store: Store, members: Members, limits: Limits, tables: Tables) -> None:
        self.open: list[Challenge] = []  # the oldest first
        self._store, self._members, self._limits, self._tables = store, members, limits, tables
        # By account, since each rings somebody's bell. A new guest costs nothing, so all share one.
        self._invitations: dict[int | None, Allowance] = defaultdict(
            lambda: Allowance(limits.invitations_an_hour / 3600, limits.invitations_an_hour)
        )

    # Finding.

    def for_person(self, person: Person) -> list[Challenge]:
        """Those that they may accept."""
        shown = (each for each in self.open if (each.reserved or not each.terms.private) and each.is_on_offer)
        return [challenge for challenge in shown if challenge.seat_for(person)]

    def to_person(self, person: Person) -> list[Challenge]:
        return [challenge for challenge in self.for_person(person) if challenge.invited]

    def by_person(self, person: Person) -> list[Challenge]:
        return [challenge for challenge in self.open if challenge.seat_of(person)]

    def _with_code(self, code: str) -> Challenge | None:
        return next((challenge for challenge in self.open if challenge.code == normalise(code)), None)

    def find(self, code: str) -> Challenge | IndexedGame:
        if found := self._with_code(code) or self._store.games.with_code(normalise(code)):
            return found
        raise BadInput(f"no game has the code {quoted(code)}; it may have been called off")

    def new_code(self) -> str:
        code = new_code(5)
        return self.new_code() if self._store.games.with_code(code) or self._with_code(code) else code

    # Offering.

    def offer(self, owner: Person, terms: Terms, to: Person | None = None) -> Challenge:
        GAMES[terms.game].check_options(terms.options)
        if not terms.suits_bots and (owner.is_bot or (to and to.is_bot)):
            raise BadInput(ONLY_FOR_PEOPLE)
        seats = terms.seats()
        if terms.days:
            _check_slow(terms, owner, to)
        challenge = Challenge(terms, self.new_code(), seats, terms.about)
        if terms.days:
            challenge.expires = time.time() + self._limits.challenge_days * DAY
        self._check_free(owner)
        if to:
            self._check_invitation(challenge, owner, to)
            challenge.invited, challenge.reserved = to, dict(zip(challenge.empty, (owner.key, to.key), strict=True))
        self.join(challenge, owner)
        return challenge

    def _check_invitation(self, challenge: Challenge, owner: Person, to: Person) -> None:
        """It passes if the other has blocked the challenger, who must not learn that."""
        if to.key == owner.key:
            raise BadInput("that is you; challenge somebody else")
        if len(challenge.empty) != 2:
            raise BadInput("a challenge to one person needs a game with exactly one seat for them")
        if to.key in owner.blocked:
            raise BadInput(f"you have blocked {to.name}; unblock them first")
        if not self._may_play(to):
            raise BadInput(f"{to.name} is banned from this server")
        if any(each.invited is to for each in self.by_person(owner)):
            raise BadInput(f"you have challenged {to.name} already; wait for the answer, or withdraw that challenge")
        if not self._invitations[owner.account].take():
            raise BadInput(f"the limit is {self._limits.invitations_an_hour} challenges by name an hour; try later")

    def _may_play(self, person: Person) -> bool:
        """An account can be banned, or be given up for another, while its challenge waits."""
        return person.account is None or any(not m.is_banned for m in self._store.accounts.members(person.account))

    def quick_match(self, person: Person) -> Challenge:
        """A person's oldest open challenge to play the main game now, or else a new one."""
        for challenge in self.for_person(person):
            terms = challenge.terms
            is_special = challenge.reserved or terms.draft or terms.days or challenge.owner.is_bot
            if terms.game == QUICK_MATCH.game and not is_special:
                self.join(challenge, person)
                return challenge
        return self.offer(person, QUICK_MATCH)

    def rematch(self, place: Place, swapped: bool) -> Challenge:
        room, game = place.room, place.room.entry
        challenge = next((each for each in self.open if each.follows == game.id), None)
        if challenge is None:
            record, was = room.table.finished_record(), game.conditions
            players, terms = record.header.players, Terms(game.game, clock=game.clock, private=game.private)
            challenge = Challenge(
                evolve(terms, rated=was.rated, bank=was.bank, increment=was.increment, days=was.days),
                self.new_code(),
                {seat: None if occupant.person else players[seat] for seat, occupant in game.seats.items()},
                game.about.removesuffix(SWAPPED) + (SWAPPED if swapped else ""),
                reserved={seat: occupant.person for seat, occupant in game.seats.items() if occupant.person},
                setup=matches.rematch_setup(record, swapped),
                follows=game.id,
            )
        self.join(challenge, place.person)
        self.ready(challenge, place.person, None)
        return challenge

    # Sitting down.

    def _check_free(self, person: Person) -> None:
        own = self.by_person(person)
        if any(person.key in challenge.present for challenge in own):
            raise BadInput("you are already waiting for a game, in another window")
        # A kept challenge becomes a game without its challenger being asked again, so it counts as one.
        if len(self._store.games.unfinished(person)) + len(own) >= (most := self._limits.unfinished_games):
            advice = "finish one, or withdraw one of your challenges" if own else "finish or concede one first"
            raise BadInput(f"the limit is {most} unfinished games for a player; {advice}")

    def join(self, challenge: Challenge, person: Person) -> None:
        if challenge.is_kept and challenge in self.by_person(person):
            raise BadInput("you have a seat there already; the game begins when the others have theirs")
        self._check_free(person)
        if any(isinstance(who, Player) for who in challenge.seats.values()):
            self._tables.check_room_for_bots()
        if challenge.terms.days and person.account is None:
            raise BadInput(_SLOW_NEEDS_A_KEY)
        if challenge.called_off or challenge.room or not (seat := challenge.seat_for(person)):
            raise BadInput("that game has no seat for you now")
        challenge.seats[seat] = person
        challenge.present.add(person.key)
        if challenge not in self.open:
            self.open.append(challenge)
        self._changed(challenge)

    def fill_with_bots(self, challenge: Challenge) -> None:
        self._tables.check_room_for_bots()
        challenge.seats |= {seat: bot_player(DEFAULT_BOT) for seat in challenge.empty}
        if challenge.terms.bank and len(challenge.people) == 1:  # it was to keep another person from waiting
            challenge.terms = evolve(challenge.terms, bank=0, increment=0)
            challenge.about = challenge.about if challenge.follows else challenge.terms.about
        self._changed(challenge)

    def ready(self, challenge: Challenge, person: Person, team: object) -> None:
        if challenge in self.open and (seat := challenge.seat_of(person)):
            challenge.teams[seat] = team
            self._changed(challenge)

    # Leaving.

    def leave(self, challenge: Challenge, person: Person) -> None:
        """They stop waiting. In a kept challenge a seat that is ready stays theirs."""
        challenge.present.discard(person.key)
        if not (challenge.is_kept and challenge.seat_of(person) in challenge.teams):
            self.withdraw(challenge, person)

    def withdraw(self, challenge: Challenge, person: Person) -> None:
        if challenge not in self.open or not (seat := challenge.seat_of(person)):
            return
        if (challenge.invited or challenge.is_kept) and person is challenge.owner:
            news = f"{person.name} has withdrawn the challenge."
            if (to := challenge.invited) and challenge.was_told and challenge in self.to_person(to):
                to.tell(news)
            self._call_off(challenge, news, by=person)
            return
        challenge.seats[seat] = None
        challenge.teams.pop(seat, None)
        challenge.present.discard(person.key)
        if challenge.people:
            self._changed(challenge)
        else:
            self._call_off(challenge, "Everybody has left.")

    def decline(self, challenge: Challenge, person: Person) -> None:
        if challenge not in self.to_person(person):
            raise BadInput("that challenge is no longer open")
        self._call_off(challenge, f"{person.name} has declined your challenge.")

    def drop_stale(self) -> None:
        for challenge in [each for each in self.open if each.is_kept]:
            if challenge.expires <= time.time():
                self._call_off(challenge, f"Nobody took up your challenge to {challenge.terms.title} in time.")
            elif not all(map(self._may_play, filter(None, (*challenge.people.values(), challenge.invited)))):
                self._call_off(challenge, "A challenge is off, because one of its players has left the club.")

    def _call_off(self, challenge: Challenge, why: str, by: Person | None = None) -> None:
        self.open.remove(challenge)
        challenge.called_off = why
        self._tell_those_not_waiting(challenge, why, by)
        self._announce(challenge)

    # Changes.

    def _tell_those_not_waiting(self, challenge: Challenge, news: str, but: Person | None = None) -> None:
        for person in challenge.people.values():
            if person.key not in challenge.present and person is not but:
                self._members.leave_word(person, news)

    def _changed(self, challenge: Challenge) -> None:
        if challenge.terms.draft and challenge.empty:
            challenge.draft, challenge.teams = None, {}
        elif challenge.terms.draft and challenge.draft is None:
            rng = rng_from(matches.new_seed())
            challenge.draft = GAMES[challenge.terms.game].draft(
                challenge.terms.options, list(challenge.seats), challenge.people, rng
            )
        if not challenge.empty and challenge.teams.keys() == challenge.people.keys():
            self._begin(challenge)
        elif (to := challenge.invited) and not challenge.was_told and challenge in self.to_person(to):
            challenge.was_told = True
            to.tell(
                f"{challenge.owner.name} challenges you to {challenge.terms.title}: accept or decline in the lobby."
            )
        self._announce(challenge)

    def _begin(self, challenge: Challenge) -> None:
        self.open.remove(challenge)
        try:
            if not all(map(self._may_play, challenge.people.values())):
                raise BadInput("one of its players has left the club")
            challenge.room = self._tables.begin(challenge)
        except BadInput as error:
            _log.error("a game could not begin: %s", error)
            challenge.called_off = f"The game could not begin: {error}"
        else:
            news = "Your game has begun" if len(challenge.people) > 2 else "Your challenge is accepted"
            self._tell_those_not_waiting(challenge, f"{news}: {challenge.room.entry.players}.")

    def _announce(self, challenge: Challenge) -> None:
        if challenge.is_kept:
            self._keep(challenge)
        self._tables.changed(challenge)
        challenge.announce()

    # Keeping.

    def _keep(self, challenge: Challenge) -> None:
        terms, invited = challenge.terms, challenge.invited.account if challenge.invited else None
        seats = [
            KeptSeat(seat, person.account, terms.team_as_text(challenge.teams[seat]))
            for seat, person in challenge.people.items()
            if person.account and seat in challenge.teams
        ]
        try:
            if challenge in self.open and seats:
                self._store.challenges.keep(Kept(challenge.code, terms.as_text(), invited, challenge.expires, seats))
            else:
                self._store.challenges.drop(challenge.code)
        except BadInput as error:  # it stays open for as long as the server runs
            _log.error("challenge %s: %s", challenge.code, error)

    def restore(self) -> None:
        """At a start."""
        accounts = {account for account, _ in self._store.accounts.names()}
        for kept in self._store.challenges.all():
            try:
                if self._store.games.with_code(kept.code):
                    raise BadInput("its game had begun")
                if not accounts.issuperset(filter(None, (kept.invited, *(seat.account for seat in kept.seats)))):
                    raise BadInput("one of its players has left the club")
                self.open.append(self._restored(kept))
            except BadInput as error:
                _log.warning("challenge %s is dropped: %s", kept.code, error)
                self._store.challenges.drop(kept.code)
        self.drop_stale()

    def _restored(self, kept: Kept) -> Challenge:
        terms = Terms.from_text(kept.terms)
        challenge = Challenge(terms, kept.code, terms.seats(), terms.about, expires=kept.expires, was_told=True)
        for seat, account, team in kept.seats:
            challenge.seats[seat] = self._members.of_account(account)
            challenge.teams[seat] = terms.team_from_text(team)
        if kept.invited:
            challenge.invited = self._members.of_account(kept.invited)
            challenge.reserved = dict.fromkeys(challenge.empty, challenge.invited.key)
        return challenge


def _check_slow(terms: Terms, owner: Person, to: Person | None) -> None:
    if owner.account is None:
        raise BadInput(_SLOW_NEEDS_A_KEY)
    if to and to.account is None:
        raise BadInput(f"a slow game needs an account, and {to.name} has none")
    if any(normalise(label) != HUMAN for label in terms.opponents):
        raise BadInput("a slow game is between people; a bot waits for as long as you like")
    if terms.draft:
        raise BadInput("a draft needs everybody there at once, so it cannot be a slow game")
