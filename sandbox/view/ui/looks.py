"""How a game's teams and classes are drawn."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sandbox.config.game_file.game import Game
from sandbox.view.ui.style import TEXT, Colour, mix, packed


class TeamLook(NamedTuple):
    """A team's colour and shape."""

    colour: Colour
    emblem: str

    @property
    def text(self) -> Colour:
        """The colour made light enough to read on a dark card."""
        return mix(self.colour, TEXT, 0.3 if self.lightness > 90 else 0.55)

    @property
    def lightness(self) -> float:
        red, green, blue = self.colour
        return 0.3 * red + 0.59 * green + 0.11 * blue


NO_TEAM = TeamLook((176, 184, 190), "circle")


class GameLooks:
    """The looks of one game, by name and by the indices that frames hold."""

    def __init__(self, game: Game) -> None:
        self._teams = {name: TeamLook(team.rgb, team.emblem) for name, team in game.teams.items()}
        self.teams = [*self._teams.values(), NO_TEAM]
        """By index. The last serves NOBODY."""
        self.colours = np.array([packed(team.colour) for team in self.teams], np.uint32)
        self.soldiers = [(self._teams[team], game.classes[name].look) for team, name in game.profiles]
        """By profile: the team's look and the class's."""
        self.arms = [*(weapon.look for weapon in game.weapons.values()), "tool"]
        """By weapon. The last serves NOBODY, which is the tool."""

    def team(self, name: str | None) -> TeamLook:
        return self._teams.get(name or "", NO_TEAM)


looks_of = lru_cache(8)(GameLooks)
