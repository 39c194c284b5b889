"""One measure of urgency picks a first target, and decides when to change it."""

import pytest

from sandbox.match.inputs import Tune
from tests.support import fight

SCENE = """
map: {size: [100, 40]}
actors:
  - {name: bot, team: TR, at: [10, 20], facing: 0, order: hold, invulnerable: true}
  - {name: first, team: NC, control: dummy, at: [40, 18], invulnerable: true}
  - {name: second, team: NC, control: dummy, at: [40, 24], invulnerable: true, joined: false}
script: [{t: 2, actor: second, join: true}, {t: 3, actor: second, fire_at: bot, shots: 40}]
"""


@pytest.mark.parametrize(("weight", "switches"), [(3, True), (1, False)])
def test_an_attacker_outweighs_a_target_that_does_not_shoot_back(weight, switches):
    rules = {"shot_at.turn_chance": 0, "chaos.level": 0, "combat.attacker_weight": weight}
    reasons = [change.why for change in fight(SCENE, 7, tunables=rules).events("state", actor="bot")]
    assert ("second is more pressing" in reasons) == switches


def test_a_change_to_what_its_weapons_suit_reaches_a_living_bot():
    run = fight("{map: {size: [40, 40]}, actors: [{name: a, team: TR, at: [20, 20]}]}", 1)
    assert not run.bot("a").weapons.can_hurt_vehicles
    run.step(Tune("weapon.cycler.role", "vehicle", "panel"))
    assert run.run(0.1).bot("a").weapons.can_hurt_vehicles
