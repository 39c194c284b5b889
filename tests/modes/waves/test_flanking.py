import math
import re

import pytest

from tests.support import fight, stage

ON = {"flank.enabled": True}
NAMES = ["a", "b", "c", "d"]


def field(mode="skirmish", order="", walls="", script="", names=NAMES):
    """Four bots stand together, 45 m east of a player."""
    bots = ", ".join(
        f"{{name: {n}, team: NC, at: [105, {57 + 2 * i}], facing: 180, {order}}}" for i, n in enumerate(names)
    )
    return f"""
    mode: {mode}
    map: {{size: [120, 120], walls: [{walls}]}}
    actors: [{{name: mark, team: TR, control: dummy, at: [60, 60], invulnerable: true}}, {bots}]
    script: [{script}]
    """


def out(event):
    return math.dist((event.x, event.y), (60, 60))


def starts(run):
    return [e for e in run.events("state") if e.to.startswith("flank") and not e.from_.startswith("flank")]


def attacks(run):
    return run.events("state", tunable="flank.inner_m")


def bearings(run):
    return sorted(round(math.degrees(math.atan2(e.y - 60, e.x - 60)) / 30) * 30 % 360 for e in attacks(run))


@pytest.mark.parametrize(("outer", "inner"), [(32, 11), (25, 16)])
def test_flanking_runs_from_the_outer_radius_to_the_inner(outer, inner):
    run = fight(field(), 25, tunables=ON | {"attention.routine_s": 0.2, "flank.outer_m": outer, "flank.inner_m": inner})
    # A bot runs on for up to one think before it notices that it has crossed the radius.
    assert [out(e) for e in starts(run)] == pytest.approx([outer - 0.8] * 4, abs=0.8)
    assert [out(e) for e in attacks(run)] == pytest.approx([inner - 0.4] * 4, abs=0.5)
    for start in starts(run):
        attack = next(e for e in attacks(run) if e.actor == start.actor)
        shots = [e.t for e in run.events("shot", actor=start.actor) if e.t > start.t + 0.1]
        assert attack.to.startswith("combat") and attack.t < min(shots)


@pytest.mark.parametrize(("angles", "taken"), [(1, [0, 0, 0, 0]), (4, [0, 90, 180, 270]), (12, [0, 30, 60, 330])])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_flankers_spread_over_the_number_of_angles(angles, taken, seed):
    run = fight(field(), 25, seed, ON | {"flank.angles": angles, "flank.crowding_deg": 300})
    chosen = {e.actor: int(named[1]) for e in run.events("state") if (named := re.search(r"angle at (\d+)°", e.why))}
    assert sorted(chosen.values()) in (taken, sorted(-bearing % 360 for bearing in taken))
    # A flanker corrects its course only once it is 25° off its line.
    for e in attacks(run):
        assert abs(math.remainder(math.degrees(math.atan2(e.y - 60, e.x - 60)) - chosen.pop(e.actor), 360)) < 30
    assert not chosen


def test_a_flanker_takes_a_better_angle_that_falls_free():
    def way_in(repick_s):
        run = stage(field(names=NAMES[:2]), tunables=ON | {"flank.angles": 4, "flank.repick_s": repick_s})
        while len(starts(run)) < 2:
            run.step()
        run.world.withdraw(run[starts(run)[0].actor])
        return bearings(run.run(12))

    assert way_in(0.5) == [0]
    assert way_in(10) in ([90], [270])


def test_an_angle_with_no_view_of_the_enemy_is_not_taken():
    run = fight(field(walls="{from: [57, 64], to: [63, 64]}"), 25, tunables=ON | {"flank.angles": 4})
    assert len(attacks(run)) == 4 and 90 not in bearings(run)


@pytest.mark.parametrize(
    ("mode", "tunables", "flanks"),
    [
        ("skirmish", {}, False),
        ("conquest", ON, True),
        ("waves", {}, True),
        ("waves", {"director.flanking": False}, False),
    ],
)
def test_it_is_on_in_waves_and_any_mode_can_turn_it_on(mode, tunables, flanks):
    assert bool(starts(fight(field(mode), 9, tunables=tunables))) == flanks


def test_a_bot_that_holds_never_flanks():
    run = fight(field(order="order: hold"), 4, tunables=ON | {"flank.outer_m": 60})
    assert run.events("shot") and not starts(run)


def test_nobody_flanks_an_enemy_that_it_does_not_know_of():
    text = field(walls="{from: [70, 0], to: [70, 120]}")
    assert not starts(fight(text, 5, tunables=ON | {"flank.outer_m": 100}))


def test_a_directors_enemy_flanks_on_what_it_was_told():
    run = fight(
        """
        mode: waves
        map:
          size: [120, 120]
          walls: [{from: [80, 50], to: [80, 70]}]
          objects: [{kind: spawn_area, at: [100, 60], types: [basic]}]
        actors: [{name: mark, team: TR, control: dummy, at: [60, 60], invulnerable: true}]
        """,
        15,
        tunables={"director.least": 3, "director.most": 3},
    )
    assert starts(run)[0].t < run.first("spot", level="full").t
    assert len(set(bearings(run))) == 3
