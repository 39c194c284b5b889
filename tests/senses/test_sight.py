import math
from itertools import pairwise
from statistics import mean

import numpy as np
import pytest

from sandbox.match.inputs import Tune
from tests.support import fight, stage


def guard_and_mark(distance, bearing=0, walls="[]", objects="[]", mark="", script="[]"):
    x, y = 100 + distance * math.cos(math.radians(bearing)), 100 + distance * math.sin(math.radians(bearing))
    return f"""
    map: {{size: [300, 200], walls: {walls}, objects: {objects}}}
    actors:
      - {{name: guard, team: NC, at: [100, 100], facing: 0, order: hold}}
      - {{name: mark, team: TR, control: dummy, at: [{x}, {y}], invulnerable: true, {mark}}}
    script: {script}
    """


def recognised_at(text, seconds=2.5, seed=1, tunables=None):
    spot = fight(text, seconds, seed, tunables).first("spot", level="full")
    return spot and spot.t


@pytest.mark.parametrize(("bearing", "seen"), [(0, True), (28, True), (-28, True), (32, False), (180, False)])
def test_the_cone_is_sixty_degrees_wide(bearing, seen):
    assert bool(recognised_at(guard_and_mark(20, bearing))) == seen


def test_nothing_is_seen_beyond_the_range():
    assert recognised_at(guard_and_mark(145))
    assert not recognised_at(guard_and_mark(155))


def test_widening_the_cone_mid_fight_catches_the_flanker():
    run = fight(guard_and_mark(10, 40), 2)
    run.step(Tune("vision.fov_deg", 90))
    assert 2 < run.run(1).first("spot", level="full").t < 2.3
    assert run.first("tune").source == "panel"


def test_a_class_or_a_team_can_have_its_own_cone():
    flanked = guard_and_mark(10, 40)
    assert recognised_at(flanked, tunables={"team.NC.vision.fov_deg": 90})
    assert not recognised_at(flanked, tunables={"class.vet.vision.fov_deg": 90, "team.TR.vision.fov_deg": 90})
    assert not recognised_at(flanked, tunables={"class.basic.vision.fov_deg": 60, "team.NC.vision.fov_deg": 90})


@pytest.mark.parametrize(("distance", "least", "most"), [(8, 0, 0.15), (30, 0.3, 0.8), (90, 1, 2)])
def test_recognition_falls_in_its_band_and_differs_each_time(distance, least, most):
    times = [recognised_at(guard_and_mark(distance), most + 0.1, seed) for seed in range(12)]
    assert all(least <= time <= most + 0.04 for time in times)
    assert len(set(times)) > 3


def test_recognition_is_slower_with_distance_inside_a_band():
    near, far = (mean(recognised_at(guard_and_mark(d), 1, seed) for seed in range(6)) for d in (18, 47))
    assert far > near + 0.15


def test_a_recognition_under_way_follows_a_change_of_its_tunable():
    run = fight(guard_and_mark(90), 0.5, tunables={"recognition.far_s": 8})
    run.step(Tune("recognition.far_s", 0.2))
    assert run.run(0.3).first("spot", level="full")


def test_no_first_shot_comes_sooner_than_a_human_reaction():
    assert min(fight(guard_and_mark(4), 0.6, seed).first("shot").t for seed in range(10)) >= 0.2


HIDING_PLACES = {
    "wall": ("[{from: [110, 90], to: [110, 110]}]", "[]"),
    "joint": ("[{from: [110, 90], to: [110, 100]}, {from: [110, 100], to: [110, 110]}]", "[]"),
    "corner": ("[{from: [105, 90], to: [110, 100]}, {from: [110, 100], to: [105, 110], thickness: 0.05}]", "[]"),
    "door": ("[]", "[{kind: door, from: [110, 98], to: [110, 102], owner: VS}]"),
}


@pytest.mark.parametrize("place", HIDING_PLACES)
def test_an_enemy_behind_a_wall_is_never_seen_hit_or_splashed(place):
    attack = "[{t: 0, actor: mark, fire_at: [100, 100], shots: 12}, {t: 2, actor: mark, throw_at: [109, 100]}]"
    run = fight(
        guard_and_mark(14, 0, *HIDING_PLACES[place], script=attack).replace("[100, 100], f", "[107, 100], f"), 5
    )
    assert run.first("blast") and len(run.events("shot", actor="mark")) == 13
    assert not run.events("spot", level="full") and not run.events("hit")


def test_low_cover_hides_only_a_crouched_soldier_just_behind_it():
    cover = "[{from: [119, 97], to: [119, 103], low: true}]"
    assert recognised_at(guard_and_mark(20, 0, cover))
    assert not recognised_at(guard_and_mark(20, 0, cover, mark="crouched: true"))
    assert recognised_at(guard_and_mark(30, 0, cover, mark="crouched: true"))


def test_moving_a_silent_hidden_player_changes_no_bots_trace():
    def traces(hiding_place):
        run = fight(
            f"""
            map:
              size: [100, 60]
              walls: [{{from: [80, 0], to: [80, 60]}}]
              objects: [{{kind: spawn, at: [10, 10], owner: NC}}, {{kind: spawn, at: [60, 50], owner: VS}}]
            teams: {{NC: 6, VS: 6}}
            actors: [{{name: mark, team: TR, control: dummy, at: {hiding_place}}}]
            """,
            20,
        )
        assert run.events("death")
        return [row for row in run.rows if row.actor != "mark"]

    assert traces([83, 8]) == traces([95, 52])


def test_a_flickering_target_is_recognised_late_but_neither_never_nor_at_once():
    peeks = [f"{{t: {n * 0.3:.1f}, actor: mark, place: [190, {150 if n % 2 else 100}]}}" for n in range(30)]
    screen = "[{from: [150, 110], to: [150, 190]}]"
    slow = {"recognition.far_s": 1.5}
    assert 2.6 < recognised_at(guard_and_mark(90, 0, screen, script=f"[{', '.join(peeks)}]"), 8, 1, slow) < 7


def test_a_bot_turns_at_a_human_rate_and_never_snaps():
    run = stage(guard_and_mark(10, 180, script="[{t: 0, actor: mark, fire_at: [90, 150], shots: 2}]"))
    facings = []
    run.run(2, lambda run: facings.append(run["guard"].body.facing))
    steps = [abs(math.degrees(math.remainder(b - a, math.tau))) for a, b in pairwise(facings)]
    assert max(steps) <= 20 and sum(step > 1 for step in steps) >= 10
    assert run.first("spot", level="full").t > 0.4


def test_a_bot_looks_about_as_it_goes():
    walk = "{map: {size: [200, 60]}, actors: [{name: b, team: NC, at: [5, 30], order: {goto: [195, 30]}}]}"

    def sweep(tunables):
        runs = [fight(walk, 20, seed, tunables | {"steer.wander_deg": 0}) for seed in range(3)]
        facings = [(row.facing + 180) % 360 for run in runs for row in run.trace("b")]
        return max(facings) - min(facings)

    assert sweep({}) > 25 + sweep({"glance.moving_deg": 0})


def test_a_bot_does_not_learn_of_a_death_that_it_did_not_see():
    screen = "[{from: [110, 104], to: [110, 130]}]"
    script = "[{t: 1, actor: mark, place: [120, 120]}, {t: 2, actor: guard, kill: mark}]"
    run = fight(guard_and_mark(20, 0, screen, script=script), 3)
    assert any(c.known and c.target == run["mark"].handle for c in run.bot("guard").senses.contacts)
    assert not any(c.known for c in run.run(16).bot("guard").senses.contacts)


def test_a_scan_reads_nothing_past_a_sight_grid_of_one_cell():
    run = stage("""
    map: {size: [30, 20]}
    actors:
      - {name: guard, team: NC, at: [15, 10], facing: 0, order: hold}
      - {name: mark, team: TR, control: dummy, at: [5, 10]}
    """)
    # Whatever follows the grid in memory would be taken for one more team. Here it puts the mark in front of the guard.
    grid = run.world.sight_grid
    grid.rows[2] = 20, 10, 0, run["mark"].handle
    run.world.sight_grid = grid._replace(starts=np.append(grid.starts, np.int32(3))[:-1])
    assert not run.run(0.5, lambda _: run.perception("guard").noticing and pytest.fail("seen")).events("spot")
