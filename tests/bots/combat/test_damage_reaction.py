from tests.support import fight

CROSSFIRE = """
map: {size: [100, 100]}
actors:
  - {name: guard, team: NC, at: [50, 50], order: hold, invulnerable: true}
  - {name: front, team: TR, control: dummy, at: [%s, 50], invulnerable: true}
  - {name: flank, team: TR, control: dummy, at: %s, invulnerable: true}
script: [{t: 2, actor: flank, %s}]
"""


def turned(text, seed, tunables=None):
    return bool(fight(text, 5, seed, {"chaos.grenades_per_min": 0, **(tunables or {})}).first("hit", target="flank"))


def test_shot_from_a_new_side_a_bot_weighs_which_enemy_is_the_worse_threat():
    near_attacker = sum(turned(CROSSFIRE % (90, [50, 58], "fire_at: guard"), seed) for seed in range(16))
    far_attacker = sum(turned(CROSSFIRE % (54, [50, 85], "fire_at: guard"), seed) for seed in range(16))
    assert near_attacker >= 10 and far_attacker <= near_attacker / 2


def test_the_turn_is_a_state_with_its_reason():
    run = fight(CROSSFIRE % (80, [50, 60], "fire_at: guard"), 4, tunables={"shot_at.turn_chance": 1})
    change = run.first("state", to="combat/turn")
    assert (change.why, change.tunable) == ("hit from a new side", "shot_at.turn_chance")


def test_a_bot_switches_to_an_attacker_that_it_can_already_see():
    both_ahead = CROSSFIRE % (70, [74, 56], "fire_at: guard")
    assert turned(both_ahead, 1, {"shot_at.turn_chance": 1, "combat.switch_margin": 10})
    assert not turned(both_ahead, 1, {"shot_at.turn_chance": 0, "combat.switch_margin": 10})


def test_an_explosion_leaves_a_bot_on_its_target():
    run = fight(CROSSFIRE % (75, [50, 70], "throw_at: [50, 53]"), 8, tunables={"shot_at.turn_chance": 1})
    blast = run.first("hit", target="guard", weapon="grenade")
    assert all(min(row.facing, 360 - row.facing) < 15 for row in run.trace("guard", blast.t))
    assert run.events("hit", target="front")[-1].t > blast.t + 1
