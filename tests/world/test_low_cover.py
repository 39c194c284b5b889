"""Sight and bullets agree about low cover, however thick it is."""

import pytest

from tests.support import fight

SCENE = """
map: {size: [100, 60], walls: [{from: [45, 20], to: [45, 40], low: true, thickness: %s}]}
set: {chaos.level: 0, recognition.medium_s: 0}
actors:
  - {name: rifleman, team: TR, at: [20, %s], facing: 0, order: hold}
  - {name: mark, team: NC, control: dummy, at: [%s, 30], crouched: true, invulnerable: true}
"""


@pytest.mark.parametrize("shooter_y", [30, 38])
@pytest.mark.parametrize("thickness", [0.5, 1, 2, 4])
@pytest.mark.parametrize("behind_m", [0.6, 1.8, 2.3, 2.7, 4])
def test_whoever_is_seen_can_be_hit(thickness, behind_m, shooter_y):
    run = fight(SCENE % (thickness, shooter_y, 45 + thickness / 2 + behind_m), 3)
    assert bool(run.events("spot", level="full")) == bool(run.events("hit")) == (behind_m > 2.5)
