import math
from itertools import combinations, pairwise

from sandbox.match.inputs import Tune
from tests.support import fight

CALM = {"chaos.level": 0}


def facing_off(class_name, distance, team="TR"):
    enemy = "NC" if team == "TR" else "TR"
    return f"""
    map: {{size: [200, 120]}}
    actors:
      - {{name: bot, team: {team}, class: {class_name}, at: [20, 60]}}
      - {{name: mark, team: {enemy}, control: dummy, at: [{20 + distance}, 60], invulnerable: true}}
    """


def reversals(run, start, end=math.inf):
    mark = run["mark"].at
    bearings = [math.atan2(mark[1] - row.y, mark[0] - row.x) for row in run.trace("bot", start, end)]
    turns = [turn for a, b in pairwise(bearings) if abs(turn := math.remainder(b - a, math.tau)) > 1e-3]
    return sum(a * b < 0 for a, b in pairwise(turns))


def test_a_basic_bot_runs_at_the_target_with_one_held_drift():
    run = fight(facing_off("basic", 45), 7, tunables=CALM | {"steer.wander_deg": 0})
    rows = run.trace("bot", 1.5)
    assert math.dist(run["bot"].at, run["mark"].at) < 22
    assert abs(rows[-1].y - 60) > 3 and reversals(run, 1.5) == 0
    assert not any(row.crouched for row in rows)
    assert run.states("bot")[-1] == "combat/charge"


def test_a_vet_strafes_left_and_right_and_bobs():
    run = fight(facing_off("vet", 14), 11, tunables=CALM)
    crouches = [row.crouched for row in run.trace("bot", 1)]
    assert 12 <= reversals(run, 1) <= 26
    assert sum(a < b for a, b in pairwise(crouches)) >= 5 and sum(crouches) < 0.5 * len(crouches)
    assert run.states("bot")[-1] == "combat/strafe"


def test_the_strafe_period_can_be_dialled_mid_fight():
    run = fight(facing_off("ace", 14), 7, tunables=CALM | {"strafe.period_s": 3})
    run.step(Tune("strafe.period_s", 0.4))
    assert reversals(run, 1, 7) <= 2
    assert 12 <= reversals(run.run(6), 7) <= 16


def test_a_bot_under_hold_never_leaves_its_spot():
    run = fight(facing_off("vet", 20).replace("at: [20, 60]", "at: [20, 60], order: hold"), 5)
    assert run.events("shot") and {(row.x, row.y) for row in run.trace("bot")} == {(20, 60)}


def test_nc_closes_in_and_vs_keeps_its_distance():
    def range_kept(team):
        run = fight(facing_off("basic", 40, team), 14, tunables=CALM)
        return math.dist(run["bot"].at, run["mark"].at)

    assert range_kept("NC") + 2 < range_kept("TR") < range_kept("VS") - 2


def test_nobody_jumps_or_stacks_in_a_melee():
    run = fight(
        """
        map: {size: [80, 40], objects: [{kind: spawn, at: [8, 20], owner: TR}, {kind: spawn, at: [72, 20], owner: NC}]}
        teams: {TR: 12, NC: 12}
        """,
        20,
    )
    for actor in run.world.actors:
        steps = [(a, b) for a, b in pairwise(run.trace(actor.name)) if b.t - a.t < 0.15]
        assert max(math.dist((a.x, a.y), (b.x, b.y)) for a, b in steps) < 0.95
    for t in range(1, 20):
        places = [(row.x, row.y) for row in run.rows if row.t == t]
        assert min(math.dist(a, b) for a, b in combinations(places, 2)) > 0.6


def test_with_linger_a_vet_goes_on_strafing_after_its_enemy_falls_unless_it_must_hold():
    def speed_after_the_kill(linger_s, order="{goto: [20, 60]}"):
        scene = facing_off("vet", 14).replace("at: [20, 60]", f"at: [20, 60], order: {order}")
        tunables = CALM | {
            "strafe.linger_s": linger_s,
            "keys.shuffle_m": 0,
            "strafe.stop_chance": 0,
        }
        rows = fight(scene + "script: [{t: 3, kill: mark}]", 6, tunables=tunables).trace("bot", 4)
        return sum(math.dist((a.x, a.y), (b.x, b.y)) for a, b in pairwise(rows)) / 2

    assert speed_after_the_kill(6) > 3
    assert speed_after_the_kill(0) < 1
    assert speed_after_the_kill(6, "hold") == 0
