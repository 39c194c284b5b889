"""The shipped scenario threatens an idle player at once, and the companions stay at its side."""

import math

import pytest

from tests.support import stage


@pytest.mark.parametrize("seed", range(1, 6))
def test_an_idle_player_is_hit_within_15_s(seed):
    assert stage("waves", seed).run(15).first("hit", target="you")


@pytest.mark.parametrize("seed", range(1, 4))
def test_the_medic_fights_from_beside_its_leader(seed):
    run = stage(
        """
        mode: waves
        map: {size: [120, 60]}
        actors:
          - {name: you, team: TR, control: dummy, at: [20, 30], invulnerable: true}
          - {name: medic, team: TR, class: support, at: [23, 30], invulnerable: true}
          - {name: foe, team: NC, at: [65, 30], facing: 180, order: hold, invulnerable: true}
        """,
        seed,
    ).run(15)
    assert run.first("shot", actor="medic")
    assert max(math.dist((row.x, row.y), (20, 30)) for row in run.trace("medic")) < 17
