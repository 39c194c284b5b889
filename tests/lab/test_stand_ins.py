import math
import pickle
from itertools import pairwise
from statistics import mean, stdev

import pytest

from sandbox.config.errors import InputError
from sandbox.world.rays import line_of_sight
from tests.support import fight, stage


def range_with(mark="[70, 40]", level="regular", walls="", order="hold"):
    return f"""
        map: {{size: [150, 80], walls: [{walls}]}}
        stand_in: {level}
        actors:
          - {{name: you, team: TR, control: player, at: [40, 40], order: {order}}}
          - {{name: mark, team: NC, control: dummy, at: {mark}, invulnerable: true}}
        """


def test_skill_shows_in_reaction_and_aim_and_nobody_is_inhuman():
    first_shots, hit_rates = [], []
    for level in ("expert", "regular", "novice"):
        runs = [fight(range_with(level=level), 2.5, seed) for seed in range(5)]
        assert min(run.first("shot").t for run in runs) >= 0.2
        first_shots.append(mean(run.first("shot").t for run in runs))
        hit_rates.append(mean(len(run.events("hit")) / len(run.events("shot")) for run in runs))
    assert first_shots == sorted(first_shots)
    assert 1 > hit_rates[0] > hit_rates[1] > hit_rates[2] > 0


def test_it_knows_nothing_of_an_enemy_behind_a_wall_or_off_the_screen():
    box = "{from: [55, 0], to: [55, 80]}"
    one, other = (fight(range_with(at, walls=box, order="null"), 3) for at in ("[60, 40]", "[62, 20]"))
    assert one.trace("you") == other.trace("you") and not one.events("shot")
    assert not fight(range_with("[40, 75]"), 2).events("shot")
    assert fight(range_with("[40, 60]"), 2).events("shot")


def test_it_walks_round_a_wall_to_its_goal_and_fights_there():
    run = fight(range_with(walls="{from: [55, 30], to: [55, 50]}", order="{attack: [65, 40]}"), 6)
    assert run.first("hit", actor="you").t > 1.5


def test_it_hacks_its_way_to_a_console():
    run = fight(
        """
        map:
          size: [40, 20]
          walls: [{from: [20, 0], to: [20, 8]}, {from: [20, 12], to: [20, 20]}]
          objects:
            - {kind: door, name: gate, from: [20, 8], to: [20, 12], owner: NC}
            - {kind: console, name: keep, at: [30, 5], owner: NC}
        actors: [{name: you, team: TR, class: hacker, control: player, stand_in: expert, at: [10, 4]}]
        """,
        8,
    )
    assert [event.object for event in run.events("hack", phase="start")] == ["gate", "keep"]


def test_it_fights_on_after_a_respawn_and_a_copy_goes_the_same_way():
    text = range_with().replace("order: hold", "respawn: true") + "script: [{t: 1, kill: you}]"
    run = fight(text, 5, tunables={"respawn.wait_s": 3})
    copy = pickle.loads(pickle.dumps(run.match))
    run.run(2)
    for _ in range(120):
        copy.step()
    assert run.events("shot")[-1].t > 5 and copy.digest == run.match.digest


def test_without_one_a_player_stands_still():
    run = fight(range_with(level="none", order="null"), 2)
    assert not run.events("shot") and run["you"].at == (40, 40)


def test_a_dummy_with_one_is_a_further_player():
    text = range_with(level="none").replace("invulnerable: true", "facing: 180, stand_in: expert")
    assert {event.actor for event in fight(text, 1).events("shot")} == {"mark"}


def test_a_bot_cannot_have_one():
    with pytest.raises(InputError, match="control: player"):
        stage("{map: {size: [9, 9]}, actors: [{name: a, team: TR, stand_in: expert}]}")


SEEDS = range(1, 9)
FREE = range_with(order="null")


def test_no_tunable_of_the_bots_motor_model_moves_it():
    moved = {
        "turn.flick_s": 1.5, "turn.most_deg_s": 30, "turn.fight_stiffness": 10, "glance.every_s": 0.1,
        "strafe.period_s": 5, "strafe.pace": 0, "keys.walk_share": 1, "keys.press_s": 3, "reaction.least_s": 2,
        "steer.wander_deg": 0, "aim.plant_chance": 1, "drive.pace": 0.1,
    }  # fmt: skip
    for text in (range_with("[140, 20]", order="{attack: [130, 20]}"), DRIVE % ("harasser", "")):
        assert fight(text, 10, tunables=moved).trace("you") == fight(text, 10).trace("you")


def test_it_strafes_unevenly_and_bobs_into_a_crouch():
    presses, crouched = [], []
    for seed in SEEDS:
        rows = fight(FREE, 12, seed).trace("you", 1)
        steps = [(b.t, b.y > a.y) for a, b in pairwise(rows) if abs(b.y - a.y) > 0.1]
        presses += [b - a for a, b in pairwise(t for (_, was), (t, now) in pairwise(steps) if was != now)]
        crouched += [row.crouched for row in rows]
    assert stdev(presses) > 0.4 * mean(presses) and 0.03 < mean(crouched) < 0.4


def test_it_reloads_behind_cover_and_comes_out_again():
    def hides(seed):
        run = stage(range_with(level="expert", order="null", walls="{from: [43, 42], to: [43, 48]}"), seed)
        run["you"].body.loaded[0], hidden = 6, []
        run.run(3.2, lambda run: hidden.append(not line_of_sight(run.world.walls, *run["you"].at, 70.0, 40.0)))
        crouched = run["you"].body.crouched
        return sum(hidden) > 45 and crouched and run.run(6).events("shot")[-1].t > 3.2

    assert sum(map(hides, SEEDS)) >= 6


def test_it_throws_a_grenade_after_an_enemy_who_hides_but_not_after_one_who_falls():
    def throws(step):
        text = range_with("[60, 40]", "expert", "{from: [58, 42], to: [58, 60]}") + f"script: [{{t: 1, {step}}}]"
        return sum(bool(fight(text, 4, seed).events("shot", weapon="grenade")) for seed in SEEDS)

    assert throws("actor: mark, place: [60, 46]") >= 3 and throws("kill: mark") == 0


DRIVE = """
    map:
      size: [300, 80]
      walls: [{from: [120, 20], to: [120, 60]}]
      objects: [{kind: vehicle, name: car, model: %s, at: [22, 44], owner: TR}]
    stand_in: regular
    actors:
      - {name: you, team: TR, control: player, at: [10, 40], order: {goto: [280, 40]}}
      %s
    """


@pytest.mark.parametrize("model", ["harasser", "lightning"])
def test_with_far_to_go_it_drives_there_and_gets_out(model):
    for seed in range(1, 4):
        run = fight(DRIVE % (model, ""), 30, seed)
        assert run.first("board", actor="you").t < 4 and run.first("exit", actor="you").x > 255
        assert math.dist(run["you"].at, (280, 40)) < 4


def test_it_fights_with_the_gun_of_its_tank():
    mark = "- {name: mark, team: NC, control: dummy, at: [100, 50]}"
    assert fight(DRIVE % ("lightning", mark), 12).first("hit", actor="you", weapon="light_cannon")


def test_it_leaves_a_vehicle_alone_for_a_short_walk():
    assert not fight((DRIVE % ("harasser", "")).replace("[280, 40]", "[60, 40]"), 8).events("board")
