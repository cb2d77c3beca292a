"""Lessons and puzzles in lines of text."""

from collections.abc import Callable

from pokemini.core.errors import BadInput
from pokemini.core.text import counted, listed
from pokemini.runtime.learning.attempt import Attempt
from pokemini.runtime.learning.course import Course, Place
from pokemini.runtime.learning.exercise import PUZZLE_TEXT, Exercise, Verdict
from pokemini.runtime.plain_mode import PlainGame
from pokemini.runtime.questions import first_word

_HELP = (
    ("task", "say the task again"),
    ("again", "start this one again"),
    ("next", "go to the next one"),
    ("list", "list the lessons and puzzles"),
    ("lesson N, puzzle N", "go to that one"),
)


class PlainCourse:
    """Feed it lines; it answers through `say`. A player's `own` exercise comes first."""

    def __init__(
        self,
        course: Course,
        say: Callable[[str], None],
        how_to_play: str = "pokemini play --plain",
        own: Exercise | None = None,
    ) -> None:
        self._course, self._say, self._how_to_play = course, say, how_to_play
        self._place = None if own else course.first_to_do()
        self._exercise = own or course[course.first_to_do()]
        self.done = False

    def open(self) -> None:
        course = self._course
        counts = listed(counted(len(each), Place(kind).noun) for kind, each in course.lists.items() if each)
        self._say(f"{course.game.title} has {counts}. Type list for them, or help for the commands.")
        self._begin()

    def _begin(self, tries: int = 0) -> None:
        self._attempt, self._tries = Attempt(self._exercise), tries
        self._attempt.resumed = False  # so that the prompt is said
        self._game = PlainGame(self._attempt, self._say, _HELP)
        self._tell_task()
        self._game.hear("status")
        self._game.catch_up()

    def _tell_task(self) -> None:
        task = self._exercise.task
        label = f"{self._course.label(self._place).capitalize()}: " if self._place else ""
        self._say(f"{label}{task.title}.")
        self._say(task.plain or task.text or PUZZLE_TEXT)

    def _go_to(self, place: Place) -> None:
        self._place, self._exercise = place, self._course[place]
        self._begin()

    def _go_on(self) -> None:
        if place := self._course.after(self._place) if self._place else self._course.first_to_do():
            self._go_to(place)
            return
        name = self._course.game.name
        self._say(f"That was the last. Type list, or quit and then: {self._how_to_play} --game {name}")

    def _choose(self, kind: str, number: str) -> None:
        count = len(self._course.lists[kind])
        if number in map(str, range(1, count + 1)):
            self._go_to(Place(kind, int(number) - 1))
        else:
            self._say(f"The {kind} are numbered 1 to {count}." if count else f"This game has no {kind}.")

    def _list(self) -> None:
        course = self._course
        course.read_progress()
        for kind, each in course.lists.items():
            for number, series in enumerate(each, 1):
                self._say(f"{Place(kind).noun} {number}: {series[0].task.title}{', done' * course.is_done(series)}")

    def _hint(self) -> None:
        """A lesson's hint may name keys, so it goes straight to the answer."""
        attempt, task = self._attempt, self._exercise.task
        if task.hint and not (self._tries or task.plain):
            self._say(task.hint)
        else:
            self._say(f"{self._exercise.rest_of_answer(attempt.table.trial_state(), attempt.played).reason}.")
        self._tries += 1

    def hear(self, text: str) -> None:
        word, rest = first_word(text)
        if f"{word}s" in self._course.lists:
            self._choose(f"{word}s", rest)
        elif word in ("list", *self._course.lists):
            self._list()
        elif word == "next":
            self._go_on()
        elif word == "again":
            self._begin(self._tries + 1)
        elif word == "task":
            self._tell_task()
        elif word == "hint":
            self._hint()
        elif word in ("quit", "exit"):
            self.done = True
        elif word and self._attempt.verdict:
            self._say("This try is over. Type next, again, list or quit.")
        elif word:
            self._game.hear(text)
            self._judge()

    def _judge(self) -> None:
        attempt, exercise = self._attempt, self._exercise
        if attempt.awaits_judgement:
            attempt.verdict = exercise.judge_choices(attempt.played)
        if verdict := attempt.verdict:
            self._say(" ".join(filter(None, self._verdict_words(verdict))))
            try:
                attempt.keep_progress()
            except BadInput as error:
                self._say(str(error))

    def _verdict_words(self, verdict: Verdict) -> tuple[str, ...]:
        if verdict.right:
            return "Well done.", verdict.why, self._exercise.task.after, "Type next."
        return "Not yet.", verdict.why, "Type again, and then hint if you need one."
