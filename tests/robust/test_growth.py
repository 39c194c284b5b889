"""Work grows in step with a level's size, and memory does not grow with the number of fights. Nothing here is timed."""

import cProfile
import gc
import json
import math
import mmap
import pstats
import re
import sys
import weakref
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from numba.core.compiler_lock import global_compiler_lock

from sandbox.config.limits import MAX_BULLETS
from sandbox.core.garbage import FIGHTS_A_SWEEP
from sandbox.core.gc_pause import gc_paused
from sandbox.core.tables import Table
from sandbox.match.match import Match
from sandbox.world.bullets import Bullet
from sandbox.world.point_index import PointIndex
from tests.cli.conftest import botfeel  # noqa: F401
from tests.support import stage
from tests.view.conftest import play  # noqa: F401
from tests.view.driver import yard
from tests.view.mishaps import run_window


def calls_in(work):
    profile = cProfile.Profile()
    profile.runcall(work)
    return pstats.Stats(profile).total_calls


def sites(count):
    rng, side = Random(1), 25 * count**0.5
    places = [[rng.uniform(1, side - 1), rng.uniform(1, side - 1)] for _ in range(count)]
    kinds = "console", "terminal", "spawn"
    objects = [{"kind": kind, "at": at, "owner": ("TR", "NC")[n % 2]} for n, at in enumerate(places) for kind in kinds]
    return json.dumps(
        {"mode": "conquest", "map": {"size": [side, side], "objects": objects}, "teams": {"TR": 2, "NC": 2}}
    )


def test_ten_times_the_consoles_take_about_ten_times_the_work_to_load_and_plan_for():
    stage(sites(4)).run(4)
    few, many = (calls_in(lambda count=count: stage(sites(count)).run(4)) for count in (100, 1000))
    assert many < 10 * few


def guarded_road(posts):
    """At each post a guard hears footsteps, sees who makes them, and calls a squad mate."""
    actors, script = [], []
    for n in range(posts):
        x, y = 20 + n % 12 * 160, 20 + n // 12 * 160
        guard = {"team": "NC", "squad": f"s{n}", "invulnerable": True}
        actors += [guard | {"name": f"g{n}", "at": [x, y], "facing": 180}, guard | {"name": f"m{n}", "at": [x - 9, y]}]
        actors.append({"name": f"i{n}", "team": "TR", "control": "dummy", "at": [x + 4, y], "invulnerable": True})
        script += [{"t": 0, "actor": f"i{n}", "move_to": [x + 4, y + 9], "fire_at": [x + 50, y], "shots": 20}]
    values = {"weapon.cycler.heard_m": 40}
    return stage(
        json.dumps(
            {"mode": "garrison", "map": {"size": [2000, 2000]}, "actors": actors, "script": script, "set": values}
        )
    )


def test_ten_times_the_guards_take_about_ten_times_the_work_to_hear_and_call():
    guarded_road(2).run(2)
    fights = guarded_road(12), guarded_road(120)
    few, many = (calls_in(lambda fight=fight: fight.run(2)) for fight in fights)
    assert len({event.actor for event in fights[1].events("alert")}) == 240 and len(fights[1].events("message")) >= 120
    assert many < 10 * few


def test_the_keenest_guard_hears_from_as_far_as_its_values_say():
    fight = stage("""
        mode: garrison
        map: {size: [400, 50]}
        set: {weapon.cycler.heard_m: 20, alert.calm.keenness: 2, guard.sniper_keenness: 2}
        actors:
          - {name: you, team: TR, control: dummy, at: [10, 25]}
          - {name: near, team: NC, npc: sniper, at: [245, 25], set: {hearing.sharpness: 3}}
          - {name: far, team: NC, npc: sniper, at: [255, 25], set: {hearing.sharpness: 3}}
        script: [{t: 0.2, actor: you, fire_at: [10, 0]}]
    """).run(0.5)
    assert [event.actor for event in fight.events("alert")] == ["near"]


@pytest.mark.parametrize("count", [0, 1, 400])
def test_the_index_answers_as_measuring_every_distance_does(count):
    rng = Random(count)
    # Whole numbers give many ties, and places that coincide.
    places = [(rng.randrange(30), rng.randrange(30)) for _ in range(count)]
    index = PointIndex((at, n) for n, at in enumerate(places))
    for _ in range(200):
        at, reach = (rng.randrange(-20, 50), rng.randrange(-20, 50)), rng.randrange(20)
        distances = [math.dist(at, place) for place in places]
        assert index.within(at, reach) == [n for n, distance in enumerate(distances) if distance <= reach]
        assert index.nearest(at) == min(range(count), key=distances.__getitem__, default=None)


@pytest.fixture
def most_alive(monkeypatch):
    """Gives the most fights that were in memory at once, where Python's own collector never comes."""
    alive, counts, start = weakref.WeakSet(), [], Match.__init__

    def counted(match, *given):
        start(match, *given)
        alive.add(match.world)
        counts.append(len(alive))

    monkeypatch.setattr(Match, "__init__", counted)
    gc.freeze()
    with gc_paused():
        yield lambda: (max(counts), len(counts))
    gc.unfreeze()


def test_restarts_leave_no_fights_behind(play, most_alive):  # noqa: F811
    game = play(yard("{name: foe, team: NC, at: [70, 50]}"))

    def restart():
        game.tap("F5")
        game.run(0.1)
        if most_alive()[1] > 15:
            game.app.state.quit()

    run_window(game.app, restart)
    assert most_alive()[0] <= FIGHTS_A_SWEEP + 2


@pytest.mark.skipif(sys.platform != "linux", reason="it reads Linux's count of pages in memory")
def test_empty_tables_take_no_memory_however_many_went_before():
    def pages():
        return int(Path("/proc/self/statm").read_text().split()[1])

    kept, before = [], pages()
    for _ in range(30):
        Table(Bullet, MAX_BULLETS).all_rows["x"] = 1
        kept.append(Table(Bullet, MAX_BULLETS))
    assert (pages() - before) * mmap.PAGESIZE < 20 * 2**20


@pytest.mark.parametrize(("seeds", "files"), [(8, 1), (1, 8)])
def test_a_run_of_many_fights_leaves_none_behind(seeds, files, botfeel, most_alive, tmp_path):  # noqa: F811
    (tmp_path / "many.yaml").write_text(
        yard("{name: foe, team: NC, at: [70, 50]}", more=f"seeds: {seeds}\nseconds: 0.1")
    )
    assert botfeel("run", *["many.yaml"] * files).code == 0
    assert most_alive() in ((1, 8), (2, 8))


@pytest.mark.parametrize("command", ["run", "play"])
def test_compiling_in_mid_tick_is_not_counted_as_tick_time(command, botfeel, monkeypatch):  # noqa: F811
    clock, step = SimpleNamespace(now=0.0), Match.step

    def slow_step(match, *given):
        clock.now += 0.002
        with global_compiler_lock:
            clock.now += 60
        return step(match, *given)

    monkeypatch.setattr("sandbox.cli.tick_timer.time", SimpleNamespace(perf_counter=lambda: clock.now))
    monkeypatch.setattr("numba.core.event.timer", lambda: clock.now)
    monkeypatch.setattr("sandbox.view.app.window.has_display", lambda **_: False)
    monkeypatch.setattr(Match, "step", slow_step)
    assert re.search(r"\s2\.00 ms a tick", botfeel(command, "duel", "--seconds", "0.2").out)
