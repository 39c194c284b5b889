from collections import Counter

import pytest

from sandbox.config.errors import InputError
from sandbox.match.inputs import Act
from sandbox.modes.waves.assault import Briefing
from sandbox.world.damage import destroy
from tests.support import fight, stage

WALL = "{from: [70, 10], to: [70, 50]}"
RICH = {"director.least": 0, "director.most": 50, "director.income": 100, "director.interval_s": 0.5}


def human(name="one", at=(40, 30), more=""):
    return f"{{name: {name}, team: TR, control: dummy, at: {list(at)}, invulnerable: true, {more}}}"


def area(name="east", at=(80, 30), more="types: [basic]"):
    return f"{{kind: spawn_area, name: {name}, at: {list(at)}, owner: NC, {more}}}"


def yard(actors=None, areas=None, script="", walls=WALL):
    """By default a player stands 40 m from an area, with a wall between them."""
    return f"""
    mode: waves
    map: {{size: [160, 60], walls: [{walls}], objects: [{areas or area()}]}}
    actors: [{actors or human()}]
    script: [{script}]
    """


def sent(run):
    return [event for event in run.events("spawn") if event.area]


def mow_down(run):
    for bot in run.match.mode.director.enemies:
        destroy(run.world, bot.actor, None)


def test_an_area_sends_its_own_types_from_its_own_points():
    run = fight(yard(areas=area(more="points: [[78, 20], [78, 40]], types: [av, support]")), 8, tunables=RICH)
    assert {(e.area, e.team) for e in sent(run)} == {("east", "NC")}
    assert {e.class_ for e in sent(run)} == {"av", "support"}
    assert {(round(e.x / 6), round(e.y / 10)) for e in sent(run)} == {(13, 2), (13, 4)}


@pytest.mark.parametrize(("x", "used"), [(15, False), (25, True), (62, True), (67, False)])
def test_an_area_needs_a_player_in_its_outer_region_and_none_in_its_inner(x, used):
    assert bool(sent(fight(yard(human(at=(x, 30)), area(more="inner: 15, outer: 60")), 1))) == used


@pytest.mark.parametrize("second", ["control: dummy", "order: hold"])
@pytest.mark.parametrize("at", [(65, 30), (150, 30)], ids=["too near", "in view"])
def test_any_player_or_companion_blocks_an_area(second, at):
    other = f"{{name: two, team: TR, {second}, at: {list(at)}}}"
    assert not sent(fight(yard(f"{human()}, {other}", area(more="inner: 20")), 1))


@pytest.mark.parametrize("facing", [0, 180])
def test_nothing_spawns_in_view_whichever_way_the_player_faces(facing):
    run = fight(yard(human(more=f"facing: {facing}"), area(more="points: [[60, 30], [80, 30]]")), 5, tunables=RICH)
    assert len(sent(run)) > 5 and all(event.x > 70 for event in sent(run))


def test_low_cover_hides_no_spawn():
    assert not sent(fight(yard(walls="{from: [79, 10], to: [79, 50], low: true}"), 1))


def test_a_crowd_at_one_point_neither_overlaps_nor_spills_into_view():
    text = yard(areas=area(at=(71, 30)), walls="{from: [70, 28.5], to: [70, 31.5]}")
    run = fight(text, 0.1, tunables={"director.least": 40, "director.most": 40, "director.batch": 40})
    places = [(e.x, e.y) for e in sent(run)]
    assert 3 <= len(places) < 40 and all(x > 70.6 and abs(y - 30) < 1.5 for x, y in places)
    assert min((ax - bx) ** 2 + (ay - by) ** 2 for n, (ax, ay) in enumerate(places) for bx, by in places[:n]) >= 0.8**2


def test_the_script_switches_an_area():
    script = "{t: 2, enable_area: east}, {t: 4, disable_area: east}"
    times = [e.t for e in sent(fight(yard(areas=area(more="enabled: false"), script=script), 6, tunables=RICH))]
    assert 2 <= min(times) < 2.2 and max(times) <= 4


def test_the_key_switches_the_area_nearest_the_cursor():
    run = stage(yard(areas=f"{area()}, {area('far', (90, 30))}"), tunables=RICH)
    run.step(Act("switch_area", 82, 30))
    assert {e.area for e in sent(run.run(3))} == {"far"}
    assert run.first("area", object="east", enabled=False)


@pytest.mark.parametrize(("cost", "bought"), [(10, 4), (20, 2)])
def test_income_pays_for_each_type_at_its_cost(cost, bought):
    run = fight(yard(), 8.5, tunables=RICH | {"director.income": 5, "enemy.basic.cost": cost})
    assert len(sent(run)) == bought
    assert run.match.mode.director.points == pytest.approx(2.5)


def test_the_fewest_are_kept_alive_without_points_and_the_most_never_passed():
    assert len(sent(fight(yard(), 4, tunables=RICH | {"director.income": 0, "director.least": 5}))) == 5
    assert len(sent(fight(yard(), 4, tunables=RICH | {"director.most": 4, "director.least": 9}))) == 4


def test_the_curves_run_over_time():
    curves = {"director.most": [[2, 0], [2.1, 50]], "director.interval_s": [[5, 2], [5.1, 0.5]], "director.batch": 1}
    times = [e.t for e in sent(fight(yard(), 6.5, tunables=RICH | curves))]
    assert times == pytest.approx([2.1, 4.1, 5.1, 5.6, 6.1])


def test_no_burst_follows_a_time_with_no_area():
    text = yard(areas=area(more="enabled: false, types: [basic]"), script="{t: 20, enable_area: east}")
    run = fight(text, 20.3, tunables=RICH | {"director.income": 10, "director.batch": 100, "director.bank": 50})
    assert len(sent(run)) == 5


def test_costly_types_appear_though_a_cheap_one_is_always_affordable():
    tunables = {"director.income": 30, "director.interval_s": 0.2, "director.bank": 20, "enemy.basic.cost": 1}
    run = stage(yard(areas=area(more="types: [basic, max]")), tunables=tunables).run(25, mow_down)
    bought = Counter(e.class_ for e in sent(run))
    assert bought["max"] >= 8 and bought["basic"] > bought["max"]


def test_enemies_are_spread_between_the_players_and_move_on_when_one_dies():
    actors = f"{human()}, {human('two', (10, 20))}, {{name: pal, team: TR, at: [20, 40], order: hold}}"
    run = fight(
        yard(actors, script="{t: 2, kill: pal}"), 1.9, tunables=RICH | {"director.most": 6, "director.least": 6}
    )

    def loads():
        return Counter(bot.blackboard(Briefing).player.name for bot in run.match.mode.director.enemies)

    assert loads() == {"one": 2, "two": 2, "pal": 2}
    run.run(0.5)
    assert loads() == {"one": 3, "two": 3}


def test_an_enemy_is_told_where_its_silent_hidden_player_is():
    text = yard(script="{t: 1, actor: one, place: [10, 5]}", walls=WALL + ", {from: [20, 0], to: [20, 20]}")
    run = fight(text, 30, tunables={"director.most": 1})
    assert run.first("spot", target="one", cause="report").t == sent(run)[0].t
    assert run.first("hit", target="one")


def test_companions_follow_the_player():
    run = fight(yard(f"{human()}, {{name: pal, team: TR, at: [10, 30]}}"), 9, tunables={"director.most": 0})
    assert run.bot("pal").distance((40, 30)) < 6


def test_a_player_comes_back_at_the_spawn_farthest_from_the_enemies():
    spawns = ", ".join(f"{{kind: spawn, at: [{x}, 30], radius: 1, owner: TR}}" for x in (60, 5, 50))
    text = yard(human(more="respawn: true"), f"{area()}, {spawns}", "{t: 1, kill: one}, {t: 3, kill: one}")
    returns = fight(text, 5, tunables={"respawn.wait_s": 1}).events("spawn", actor="one")[1:]
    assert [event.x for event in returns] == pytest.approx([5, 5], abs=1.5)


def test_the_dead_are_forgotten_and_the_plot_is_bounded():
    run = stage(yard(), tunables=RICH | {"director.interval_s": 1, "director.batch": 1}).run(90, mow_down)
    assert len(sent(run)) >= 89 and len(run.world.actors) <= 12 and len(run.world.bodies) < 75
    series = run.match.mode.series()
    assert series.keys() == {"points", "enemies"} and all(line and line.maxlen for line in series.values())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (yard(areas=area(more="inner: 70")), "must be less than outer"),
        (yard(areas=area(more="points: [[500, 3]]")), "outside the map"),
        (yard(areas=area(more="types: [tank]")), "tank"),
        (yard(script="{t: 1, disable_area: eest}"), "did you mean"),
        (yard(", ".join([human(), *(f"{{name: b{n}, team: TR, at: [5, {n + 5}]}}" for n in range(4))])), "limit of 3"),
    ],
)
def test_a_bad_scenario_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        stage(text)
