"""Waiting for a game and playing it, in lines of text."""

from contextlib import closing
from typing import Any

from pokemini.box.matches import Match
from pokemini.box.plain import PlainGame, advice_line, first_word, refusal_line
from pokemini.core.errors import BadInput, Refused
from pokemini.league import daily
from pokemini.server.chat import Said
from pokemini.server.gatherings import Gathering, minutes
from pokemini.server.rooms import ROOM_COMMANDS, Place
from pokemini.server.talk import Talk
from pokemini.server.visit import Visit


async def wait_and_play(visit: Visit, talk: Talk, gathering: Gathering, team: Any) -> Place | None:
    """With no team, the seed draws a ready one."""
    gathering.listeners.append(talk.stir)
    try:
        visit.ready(team)
        if not gathering.room and not gathering.called_off:
            talk.say(f"Waiting for {gathering.about}. Its code is {gathering.code}. Type cancel to stop, or bot.")
        while not (gathering.room or gathering.called_off or talk.over):
            if (text := await talk.take()) is None:
                await talk.wait()
            elif (word := first_word(text)[0]) in ("cancel", "quit", "exit"):
                break
            elif word == "bot" and gathering.host is visit.person:
                visit.club.fill_with_bots(gathering)
            elif word:
                talk.say("The game has not begun. Type cancel to stop waiting, or bot to play one instead.")
        if gathering.called_off:
            raise BadInput(gathering.called_off)
        place = visit.enter(gathering.room.listed.id, fresh=True) if gathering.room else None
    finally:
        gathering.listeners.remove(talk.stir)
        visit.withdraw(gathering)
    if place:
        await PlainTable(visit, talk, place).run()
    return place


async def play_alone(visit: Visit, talk: Talk, match: Match) -> None:
    """A daily battle, which is kept in the player's own folder and has no room."""
    game = PlainGame(match, talk.say)
    with closing(match):
        game.open()
        while not (game.done or talk.over):
            if (text := await talk.take()) is None:
                await talk.wait()
            elif not await _hinted(visit, talk, match, game, text):
                game.hear(text)
    if match.table.progress.over:
        talk.say(daily.result_line(match.table.finished_record()))


async def _hinted(visit: Visit, talk: Talk, match: Match, game: PlainGame, text: str) -> bool:
    """A hint is a search, which must not run in the server's own process."""
    if first_word(text)[0] != "hint":
        return False
    try:
        match.check_hints()
        if match.table.waiting not in match.people:
            raise Refused("It is not for you to act")
        talk.say(advice_line(await visit.club.thinker.advise(match.table.game.name, game.view)))
    except Refused as refusal:
        talk.say(refusal_line(refusal))
    return True


class PlainTable:
    def __init__(self, visit: Visit, talk: Talk, place: Place) -> None:
        self._visit, self._talk, self._place = visit, talk, place
        self._game = PlainGame(place, talk.say, ROOM_COMMANDS)
        self._away: dict[str, bool] = {}  # and whether the game may be claimed

    async def run(self) -> None:
        place, talk, table = self._place, self._talk, self._place.table
        place.listener = self._heard
        stop_watching = table.watch(talk.stir)
        try:
            listed = place.room.listed
            talk.say(f"Game {listed.id}: {listed.about}. You are {place.seat or 'watching'}.")
            self._game.open()
            await talk.wait(0.001)  # for the others to sit down
            await self._play()
        finally:
            stop_watching()
            place.close()
        if place.seat and table.waiting:
            talk.say(f"Game {listed.id} is kept. To go on: {self._visit.ssh} resume {listed.id}", error=True)
        elif place.seat and (gain := place.room.listed.seats[place.seat].gain) is not None:
            talk.say(f"Your rating changes by {gain:+}.")

    async def _play(self) -> None:
        game, talk, table = self._game, self._talk, self._place.table
        while not talk.cut_off:
            game.catch_up()
            if game.done:
                return
            self._tell_of_absence()
            # A script's next line is meant for after the bots have played.
            bots_turn = bool(self._place.seat and table.waiting and table.player(table.waiting).bot)
            if talk.over and self._place.seat and not bots_turn:
                return
            if bots_turn or (text := await talk.take()) is None:
                await talk.wait(min(filter(None, self._place.room.away().values()), default=None))
            else:
                game.catch_up()
                await self._obey(text)

    async def _obey(self, text: str) -> None:
        place, (word, rest) = self._place, first_word(text)
        try:
            if await _hinted(self._visit, self._talk, place, self._game, text):
                return
            if (answer := place.obey(word, rest)) is None:
                self._game.hear(text)
            elif answer:
                self._talk.say(answer)
        except Refused as refusal:
            self._talk.say(refusal_line(refusal))

    def _heard(self, said: Said | None) -> None:
        if said:
            self._talk.say(f"{said.speaker.name} says: {said.text}")
        self._talk.stir()

    def _tell_of_absence(self) -> None:
        room = self._place.room
        away = room.away()
        for seat, seconds in away.items():
            if self._away.get(seat) != (not seconds):
                then = f"has {minutes(seconds)} to come back" if seconds else "a player may type claim, or bot"
                self._talk.say(f"{room.listed.seats[seat].name} is away, and {then}.")
        for seat in self._away.keys() - away.keys():
            if room.table.waiting and any(place.seat == seat for place in room.places):
                self._talk.say(f"{room.listed.seats[seat].name} is here.")
        self._away = {seat: not seconds for seat, seconds in away.items()}
