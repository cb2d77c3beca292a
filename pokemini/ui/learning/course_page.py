"""Each game's lessons and puzzles, and the way from each to the next."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from pokemini.core.text import Line, Span, Words, joined, line, plain
from pokemini.runtime.learning.course import Course, Place
from pokemini.runtime.learning.exercise import LESSONS, PUZZLES, Exercise
from pokemini.runtime.registry import DEFAULT_GAME, plugins
from pokemini.ui.plugin import TeachingPlugin
from pokemini.ui.toolkit.dialogs import Pick
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import ARROWS, BACK, ENTER, LEFT_RIGHT, TAB, Key, on
from pokemini.ui.toolkit.layout import beside, fit, framed, quiet, spread, strong, toned
from pokemini.ui.toolkit.list_view import ListView
from pokemini.ui.toolkit.page import Call, FullPage
from pokemini.ui.toolkit.panel import Panel

_EASIEST = "easy"


class CoursePage(FullPage):
    def __init__(self, game: str = DEFAULT_GAME) -> None:
        super().__init__()
        self._plugins = {plugin.name: plugin for plugin in plugins(TeachingPlugin)}
        self._use_game(game)

    def _use_game(self, game: str) -> None:
        self._plugin = self._plugins[game]
        self._course = course = Course(self._plugin.exercise_type())
        self._lists = {
            kind: ListView(listed.__len__, self._play_selected, moved=partial(self._use_kind, kind))
            for kind, listed in course.lists.items()
        }
        self._kind, self.active_list.selected, _ = course.first_to_do()

    def _use_kind(self, kind: str) -> None:
        self._kind = kind

    @property
    def active_list(self) -> ListView:
        return self._lists[self._kind]

    def open(self) -> None:
        """A newcomer goes straight to the first lesson."""
        self.host.show(self)
        if not self._course.is_begun:
            self.active_list.choose()
        self.host.show_once(self._course.problems)

    def on_screen_resume(self) -> None:
        self._course.read_progress()
        self.repaint()

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        def tab(name: str) -> Line:
            tone = "fill-cursor" if name == self._plugin.name else "quiet"
            return toned(Span(f" {name.title()} ", tone), action=Call(self._use_game, (name,)))

        return line(page_title("LEARN"), "  ", joined(" ", map(tab, self._plugins))), ""

    def hints(self) -> Sequence[Key]:
        return [ENTER.says("play"), ARROWS.says("choose"), TAB.says("next game"), BACK]

    @property
    def _selected(self) -> Exercise:
        return self._course[Place(self._kind, self.active_list.selected)]

    def _box(self, kind: str, width: int, height: int, with_figures: bool = False) -> list[Line]:
        listed, is_done = self._course.lists[kind], self._course.is_done

        def words(index: int) -> Line:
            name = line(fit(quiet(index + 1), 3), listed[index][0].task.title)
            return spread(name, Span("done" if is_done(listed[index]) else "", "good"), width - 6)

        rows = self._lists[kind].rows(words, width - 4, height - 2, marked=kind == self._kind)
        if with_figures:
            spare = height - 2 - len(rows)
            figures = self._plugin.exercise_page().figures(self._selected, width - 4, spare)
            rows += [*[[]] * ((spare - len(figures)) // 2), *figures]
        count = quiet(f"{sum(map(is_done, listed))} of {len(listed)}")
        return framed(rows, (width, height), strong(kind.title()), count)

    def _primer(self, width: int, height: int) -> list[Line]:
        """As many of its points as fit whole."""
        rows = self._plugin.screens().how_to_play(width - 4)
        while len(rows) > height:
            rows = rows[: max(index for index, row in enumerate(rows) if not plain(row).startswith(" "))]
        return [line("  ", row) for row in rows]

    def _paint(self, width: int, height: int) -> list[Line]:
        lists, look = self._course.lists, self.host.look
        tall = min(max(map(len, lists.values())) + 2, height * 2 // 5)
        below = self._plugin.exercise_page().preview(self._selected, width, height - 1 - tall, look)
        with_figures = look.pictures and not below
        if not lists[PUZZLES]:
            below = self._primer(width, max(1, height - 1 - tall))
        tall, half = height - 1 - len(below), width // 2 if lists[PUZZLES] else width
        boxes = [(self._box(LESSONS, half, tall, with_figures), half)]
        boxes += [(self._box(PUZZLES, width - half, tall), width - half)] if lists[PUZZLES] else []
        about = "Lessons teach the rules, in about five minutes." if lists[PUZZLES] else ""
        if self._kind == PUZZLES:
            about = "Find the turn with the best chance to win. A bad roll does not make it wrong."
        return [*beside(boxes), *below, line(" ", quiet(about))]

    @on(LEFT_RIGHT, "go between lessons and puzzles")
    def other_column(self, by: int) -> None:
        self._kind = PUZZLES if self._kind == LESSONS and self._course.lists[PUZZLES] else LESSONS

    @on(TAB, "the lessons of another game")
    def other_game(self, by: int) -> None:
        names = list(self._plugins)
        self._use_game(names[(names.index(self._plugin.name) + by) % len(names)])

    def _play_selected(self) -> None:
        self._play(Place(self._kind, self.active_list.selected))

    def _play(self, place: Place) -> None:
        exercise, following = self._course[place], self._course.after(place)
        self.active_list.selected = place.number
        if following:
            next_step = Pick("Go on" if following.part else f"Next {place.noun}", partial(self._play, following))
        elif exercise.is_lesson and place.kind == LESSONS:
            words, options = exercise.first_game
            next_step = Pick(words, partial(self._first_game, options))
        else:
            next_step = Pick("Back to the list", lambda: None)
        self.host.show(self._plugin.exercise_page()(exercise, self._course.label(place), next_step))

    def _first_game(self, options: dict[str, str]) -> None:
        game = self._plugin.name
        with self.host.showing_errors():
            if game == DEFAULT_GAME:
                self.host.quick_battle(options)
            else:
                self.host.start_against(_EASIEST, options, "", game)
