"""Arena in PettingZoo's agent-environment cycle. One step is one command."""

from collections.abc import Mapping
from typing import Any

import attrs
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from pokemini import api
from pokemini.core.dice import derive, rng_from
from pokemini.core.errors import BadInput, Refused
from pokemini.core.text import quoted
from pokemini.games.arena.content.board import SMALL_HEIGHT, SMALL_WIDTH
from pokemini.games.arena.game import GAME, arenas_for
from pokemini.games.arena.rules.views import View
from pokemini.grid.cells import Cell
from pokemini.runtime.matches import check_ends
from pokemini.training import actions, observations
from pokemini.training.observations import LARGEST, Encoder, Floats


class ArenaEnv(AECEnv):  # type: ignore[misc]
    metadata = {"name": "pokemini_arena_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}
    plane_names = observations.PLANES
    number_names = observations.NUMBERS

    def __init__(
        self, teams: Mapping[str, api.FilePath] | None, options: Mapping[str, object], render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise BadInput(f'there is no render mode {quoted(render_mode)}; use "ansi" or "human"')
        self.render_mode = render_mode
        self._choices = api.checked_choices(GAME, 2, teams, options)
        check_ends(GAME, self._choices.options, "training")
        offered = arenas_for(self._choices.options)
        self._arenas = [arena for arena in offered if arena.fits_the_screen] or offered
        width = max(SMALL_WIDTH, *(arena.board.grid.width for arena in self._arenas))
        height = max(SMALL_HEIGHT, *(arena.board.grid.height for arena in self._arenas))
        self._encoder = Encoder(width, height)
        moves = (f"move {Cell(x, y)}" for y in range(height) for x in range(width))
        self.action_names = (*moves, *actions.OTHERS)
        self.possible_agents = [str(seat) for seat in GAME.seats(2)]
        self.agents: list[str] = []
        self.action_spaces = {seat: spaces.Discrete(len(self.action_names)) for seat in self.possible_agents}
        self.observation_spaces = {seat: self._observation_space() for seat in self.possible_agents}
        self._game: api.Game[View] | None = None
        self._legal: dict[int, object] = {}
        self._next_seed = api.checked_seed(None)

    def _observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=spaces.Box(-LARGEST, LARGEST, (self._encoder.size,), np.float32),
            action_mask=spaces.Box(0, 1, (len(self.action_names),), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    @property
    def game(self) -> api.Game[View]:
        """A copy of the game as it stands, to save, or to ask a bot about."""
        return self._playing.copy()

    @property
    def _playing(self) -> api.Game[View]:
        if self._game is None:
            raise Refused("Call reset() to begin a game")
        return self._game

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """With no seed, the next game of the series that the last seed began."""
        seed = self._next_seed if seed is None else api.checked_seed(seed)
        self._next_seed = derive("next game", seed) >> 16
        arena = rng_from("arena", seed).choice(self._arenas)
        # As in a simulation, teams are random: dealing even ones would take longer than the game.
        choices = attrs.evolve(self._choices, options={**self._choices.options, "arena": arena.name}, round=0)
        self._game = api.begin(GAME, choices, seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {seat: {} for seat in self.agents}
        self._carry_on()

    def _carry_on(self) -> None:
        game = self._playing
        self._legal = self.actions(game.view(game.waiting))
        if game.waiting:
            self.agent_selection = game.waiting
        else:
            self.rewards = {seat: 1.0 if seat == game.winner else -1.0 for seat in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def step(self, action: int | np.integer[Any] | None) -> None:
        """Raises Refused, and changes nothing, if the mask does not allow the action."""
        game = self._playing
        if not self.agents:
            raise Refused("The game is over; call reset() to begin another")
        if game.over:
            self._was_dead_step(action)
            return
        number = action.__index__() if action is not None and hasattr(action, "__index__") else None
        if number is None or number not in self._legal:
            raise Refused(f"Action {quoted(action)} is not allowed now; take one whose action_mask is 1")
        game.play(self._legal[number])
        self._carry_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        mask = np.zeros(len(self.action_names), np.int8)
        if agent == self._playing.waiting:
            mask[list(self._legal)] = 1
        return {"observation": self.encode(self._playing.view(agent)), "action_mask": mask}

    def encode(self, view: View) -> Floats:
        """Any view's observation, so that a trained policy can be a bot."""
        return self._encoder.encode(self._fitting(view))

    def actions(self, view: View) -> dict[int, object]:
        """Its legal commands, by their actions."""
        return dict(actions.numbered(self._fitting(view), self._encoder.width, self._encoder.height))

    def split(self, observation: Floats) -> tuple[Floats, Floats]:
        """Its planes, by row, column and plane, and its list of numbers. It may be a batch."""
        return self._encoder.split(observation)

    def _fitting(self, view: View) -> View:
        grid, encoder = view.state.arena.board.grid, self._encoder
        if grid.width > encoder.width or grid.height > encoder.height:
            raise BadInput(
                f"{view.arena} is larger than this environment's {encoder.width} by {encoder.height} cells; "
                f'make one with arena="{view.arena}"'
            )
        return view

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self._playing)
        return str(self._playing) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds no file or window."""
