"""What must read at a glance, for every kind of colour vision and at every size."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from sandbox.config.shipped import ASSETS
from tests.support import GAME
from tests.view.driver import yard
from tests.view.render.colour_blindness import EYES, lab


def apart(one, other, eyes):
    return np.linalg.norm(lab(one, eyes) - lab(other, eyes))


@pytest.mark.parametrize("eyes", EYES)
def test_empires_differ_from_each_other(eyes):
    for one, other in combinations(GAME.names["teams"], 2):
        assert apart(GAME.teams[one].rgb, GAME.teams[other].rgb, eyes) > 40, (one, other)


@pytest.mark.parametrize("eyes", EYES)
def test_empires_stand_out_from_every_ground(eyes):
    for name in ("grass", "dirt", "road", "paving", "floor"):
        ground = pygame.transform.average_color(pygame.image.load(ASSETS / "textures" / f"{name}.png"))[:3]
        for team in GAME.names["teams"]:
            assert apart(GAME.teams[team].rgb, ground, eyes) > 30, (team, name)


def test_a_soldier_shows_through_a_bubble(play):
    actors = (f"{{name: {name}, team: NC, control: dummy, at: [60, {y}]}}" for name, y in (("a", 50), ("b", 47.4)))
    game = play(yard(*actors, more="script: [{t: 1, actor: a, say: VWV}]"))
    game.run(0.9)
    bare = game.around(60, 47.4, 0.5)
    game.run(0.2)
    covered = game.around(60, 47.4, 0.5)
    assert covered.mean() > bare.mean() + 10
    assert (covered[..., 2] - covered[..., 0]).mean() > 0.5 * (bare[..., 2] - bare[..., 0]).mean()
