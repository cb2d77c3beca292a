"""Waiting for a game and playing it, in lines of text."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from pokemini.core.errors import BadInput, Refused
from pokemini.runtime.learning.course import Course
from pokemini.runtime.learning.plain_course import PlainCourse
from pokemini.runtime.listener import Listener
from pokemini.runtime.matches import Match
from pokemini.runtime.plain_mode import PlainGame, advice_line, refusal_line
from pokemini.runtime.questions import first_word
from pokemini.server import lobby_text, slow_games
from pokemini.server.background_work import run_in_background
from pokemini.server.challenges import Challenge, minutes
from pokemini.server.chat import ChatLine
from pokemini.server.club import DAILY
from pokemini.server.rooms import ROOM_COMMANDS, Place
from pokemini.server.ssh.line_io import LineIO
from pokemini.server.visit import Visit
from pokemini.ui.plugin import TeachingPlugin


async def wait_and_play(visit: Visit, io: LineIO, challenge: Challenge) -> Place | None:
    may_seat_bots = challenge.may_seat_bots(visit.person)
    challenge.listeners.append(io.wake)
    try:
        if not challenge.room and not challenge.called_off:
            other_way = ", or leave" if challenge.is_kept else ", or bot" if may_seat_bots else ""
            io.say(f"Waiting for {challenge.about}. Its code is {challenge.code}. Type cancel to stop{other_way}.")
            for text in filter(None, (lobby_text.invited(challenge), challenge.is_kept and lobby_text.kept(challenge))):
                io.say(text)
        while challenge in visit.club.board.by_person(visit.person) and not io.over:
            if (typed := await io.take()) is None:
                await io.wait()
            elif (word := first_word(typed)[0]) in ("cancel", "withdraw"):
                visit.club.board.withdraw(challenge, visit.person)
                return None
            elif word in ("leave", "quit", "exit"):
                break
            elif word == "bot" and challenge.may_seat_bots(visit.person):
                visit.club.board.fill_with_bots(challenge)
            elif word:
                instead = ", or bot to play one instead" if challenge.may_seat_bots(visit.person) else ""
                io.say(f"The game has not begun. Type cancel to stop waiting{instead}.")
        if challenge.called_off:
            raise BadInput(challenge.called_off)
        place = visit.enter(challenge.room.entry.id, fresh=True) if challenge.room else None
    finally:
        challenge.listeners.remove(io.wake)
        visit.leave(challenge)
    if place and (number := await PlainTable(visit, io, place).run()):
        return await play_at(visit, io, number)
    return place


async def play_at(visit: Visit, io: LineIO, number: int) -> Place:
    """And at each game that `next` leads to. Returns the last."""
    while True:
        place = visit.enter(number, ahead=await run_in_background(partial(visit.club.read_ahead, number)))
        if (following := await PlainTable(visit, io, place).run()) is None:
            return place
        number = following


async def play_alone(visit: Visit, io: LineIO, match: Match) -> None:
    """A daily or gym battle, which is kept in the player's own folder and has no room."""
    game = PlainGame(match, io.say)
    with closing(match):
        game.open()
        while not (game.done or io.over):
            if (text := await io.take()) is None:
                await io.wait()
            elif not await _answered_aside(visit, io, match, game, text):
                game.hear(text)


async def _talk_aside(io: LineIO, listener: Listener, said: list[str]) -> None:
    """Each step may read and write the player's files, so it runs on a thread, and speaks into `said`."""

    async def do(job: Callable[[], None]) -> None:
        try:
            await run_in_background(job)
        finally:
            for text in said:
                io.say(text)
            said.clear()

    await do(listener.open)
    while not (listener.done or io.over):
        if (text := await io.take()) is None:
            await io.wait()
        else:
            await do(partial(listener.hear, text))


async def play_a_run(visit: Visit, io: LineIO) -> None:
    said: list[str] = []
    run = DAILY.plain_run(said.append, visit.person.name)
    while True:
        await _talk_aside(io, run, said)
        if match := run.battle:
            await play_alone(visit, io, match)
        if not (match and match.table.progress.over):
            return


async def take_lessons(io: LineIO, plugin: TeachingPlugin) -> None:
    said: list[str] = []
    course = await run_in_background(lambda: Course(plugin.exercise_type()))
    await _talk_aside(io, PlainCourse(course, said.append, "play"), said)


async def _answered_aside(visit: Visit, io: LineIO, match: Match, game: PlainGame, text: str) -> bool:
    """A hint is a search, which must not run in the server's own process. `choices` runs on a thread."""
    job = game.slow_answer(text)
    if not job and first_word(text)[0] != "hint":
        return False
    try:
        if job:
            for line in await run_in_background(job):
                io.say(line)
            return True
        match.check_hints()
        if match.table.waiting not in match.people:
            raise Refused("It is not your move")
        io.say(advice_line(await visit.club.worker.advise(match.table.game.name, game.view)))
    except Refused as refusal:
        io.say(refusal_line(refusal))
    return True


class PlainTable:
    def __init__(self, visit: Visit, io: LineIO, place: Place) -> None:
        self._visit, self._io, self._place = visit, io, place
        self._game = PlainGame(place, io.say, ROOM_COMMANDS)
        self._away: dict[str, bool] = {}  # and whether the game may be claimed
        self._clock_told = False
        self._time_told: str | None = None  # whose move it was then
        self._is_low = False
        self._next: int | None = None

    async def run(self) -> int | None:
        """Returns the game to go on to, if the player asked for the next."""
        place, io, table = self._place, self._io, self._place.table
        place.listener = self._heard
        stop_watching = table.watch(io.wake)
        try:
            entry, limits = place.room.entry, self._visit.club.limits
            io.say(f"Game {entry.id}: {entry.about}. You are {place.seat or 'watching'}.")
            if place.may_start_clock:
                io.say(f"There is no clock. Type clock to allow {minutes(limits.asked_clock_seconds)} a turn.")
            if place.may_abort and entry.is_between_people:
                io.say("Until the first move, abort calls the game off.")
            self._game.open()
            place.room.opening_seen(place)
            await io.wait(0.001)  # for the others to sit down
            await self._play()
        finally:
            stop_watching()
            place.close()
        if place.room.called_off:
            io.say(place.room.called_off)
        elif place.seat and table.waiting and not self._next:
            io.say(f"Game {entry.id} is kept. To go on: {self._visit.ssh} resume {entry.id}", error=True)
        elif place.seat and (gain := place.room.entry.seats[place.seat].gain) is not None:
            io.say(f"Your rating changes by {gain:+}.")
        elif place.seat and not table.waiting and place.room.entry.lacked_a_move:
            io.say("The game is unrated, because one side made no move.")
        return self._next

    async def _play(self) -> None:
        game, io, table = self._game, self._io, self._place.table
        while not io.cut_off:
            game.catch_up()
            if game.done or self._next or self._place.room.called_off:
                return
            away = self._place.room.away()  # read once, or a countdown could end between the telling and the wait
            self._tell_of_absence(away)
            self._tell_of_clock()
            self._tell_of_time()
            until_low = self._warn_if_low()
            # A script's next line is meant for after the bots have played.
            bots_turn = bool(self._place.seat and table.waiting and table.player(table.waiting).bot)
            if io.over and self._place.seat and not bots_turn:
                return
            if bots_turn or (text := await io.take()) is None:
                await io.wait(min(filter(None, (*away.values(), until_low)), default=None))
            else:
                game.catch_up()
                await self._obey(text)

    async def _obey(self, text: str) -> None:
        place, (word, rest) = self._place, first_word(text)
        try:
            if await _answered_aside(self._visit, self._io, place, self._game, text):
                return
            if word == "time":
                self._io.say(lobby_text.time_left(place.room))
            elif word == "next":
                self._next = self._next_turn()
                if self._next is None:
                    raise Refused(lobby_text.NO_OTHER_TURN)
            elif (answer := place.obey(word, rest)) is None:
                self._game.hear(text)
            elif answer:
                self._io.say(answer)
        except Refused as refusal:
            self._io.say(refusal_line(refusal))

    def _next_turn(self) -> int | None:
        return slow_games.next_turn(self._visit.club, self._visit.person, self._place.room.entry.id)

    def _heard(self, said: ChatLine | None) -> None:
        if said:
            self._io.say(said)
        self._io.wake()

    def _tell_of_clock(self) -> None:
        if self._place.room.clock_started_by and not self._clock_told:
            self._clock_told = True
            self._io.say(lobby_text.started_clock(self._place.room))

    def _tell_of_time(self) -> None:
        room, seat, awaited = self._place.room, self._place.seat, self._place.table.waiting
        if awaited != self._time_told and (room.banks or room.deadline):
            self._time_told, self._is_low = awaited, False
            self._io.say(lobby_text.time_left(room))
            if room.deadline and seat and awaited != seat:
                onward = "Type next for your next game." if self._next_turn() else "Type quit to leave; the game waits."
                self._io.say(onward)

    def _warn_if_low(self) -> float | None:
        """Once a turn. Returns the seconds until it must be called again."""
        banks, seat = self._place.room.banks, self._place.seat
        if self._is_low or not banks or not seat or banks.running != seat:
            return None
        if (left := banks.left[seat]) > banks.low:
            return left - banks.low
        self._is_low = True
        self._io.say(lobby_text.low_on_time(left))
        return None

    def _tell_of_absence(self, away: dict[str, float]) -> None:
        room = self._place.room
        for seat, seconds in away.items():
            if self._away.get(seat) != (not seconds):
                ways = "claim" if room.entry.conditions.binding else "claim, or bot"
                then = f"has {minutes(seconds)} to come back" if seconds else f"a player may type {ways}"
                self._io.say(f"{room.entry.seats[seat].name} is away, and {then}.")
        for seat in self._away.keys() - away.keys():
            if room.table.waiting and room.is_at(seat):
                self._io.say(f"{room.entry.seats[seat].name} is here.")
        self._away = {seat: not seconds for seat, seconds in away.items()}
