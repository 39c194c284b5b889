"""Keys, gaits, shuffles, strafing and habits."""

import math
from itertools import pairwise

import numpy as np
import pytest

from sandbox.world.rays import line_of_sight
from tests.bots.locomotion.yards import soldier, yard
from tests.nav.ground import wall
from tests.support import fight, stage

SEEDS = range(1, 7)
CALM = {"chaos.level": 0, "class.vet.cover.chance": 0, "loadout.ammunition": 10}
POST = "{map: {size: [60, 60]}, actors: [{name: bot, team: TR, class: vet, at: [30, 30], order: {goto: [30, 30]}}]}"


def speeds(run, name="bot", start=0):
    return np.array([math.dist((a.x, a.y), (b.x, b.y)) / (b.t - a.t) for a, b in pairwise(run.trace(name, start))])


def duel(seed, tunables=None, walls=(), at=(30, 30)):
    bot = soldier("bot", list(at), **{"class": "vet"})
    mark = soldier("mark", [44, 30], team="NC", control="dummy", invulnerable=True)
    return yard([bot, mark], list(walls), tunables=CALM | (tunables or {}), seed=seed)


def presses(run, seconds):
    """The times between the bot's reversals."""
    sides = []

    def note(run):
        body = run["bot"].body
        if abs(side := body.vy * math.cos(body.facing) - body.vx * math.sin(body.facing)) > 1:
            sides.append((run.world.time, side > 0))

    run.run(seconds, note)
    return np.diff([t for (_, was), (t, now) in pairwise(sides) if was != now])


def test_it_runs_in_the_eight_directions_of_the_keys():
    def on_keys(tunables):
        offs = []
        for seed in SEEDS:
            run = yard([soldier("bot", [5, 30], {"goto": [95, 30]})], tunables=tunables, seed=seed).run(11)
            for a, b in pairwise(run.trace("bot", 1)):
                offs.append(math.remainder(math.degrees(math.atan2(b.y - a.y, b.x - a.x)) - b.facing, 45))
        return np.mean(np.abs(offs) < 5)

    assert on_keys({"keys.tap_share": 0}) > 0.15 + on_keys({"keys.tap_share": 1})


def test_among_corners_it_walks_and_stops_but_not_in_the_open_or_when_sent():
    pillars = [wall([x, y], [x, y + 3], thickness=2) for x in range(10, 95, 8) for y in (22, 35)]

    def paces(order, walls):
        bot = soldier("bot", [5, 30], {order: [95, 30]}, **{"class": "vet"})
        tunables = {"duty.approach_deg": 0, "duty.spread_m": 1}
        return np.concatenate([speeds(yard([bot], walls, tunables=tunables, seed=s).run(10), start=1) for s in SEEDS])

    wary = paces("attack", pillars)
    assert np.mean(wary < 0.5) > 0.01 and np.mean((wary > 3) & (wary < 4.2)) > 0.08
    assert min(paces("attack", []).min(), paces("goto", pillars).min()) > 4.2


def test_at_a_post_it_shuffles_and_does_not_drift():
    runs = [fight(POST, 60, seed) for seed in SEEDS]
    assert 0.1 < np.mean([speeds(run) > 0.75 for run in runs]) < 0.5
    assert max(math.dist((row.x, row.y), (30, 30)) for run in runs for row in run.trace("bot")) < 1.5


def test_one_who_crouches_on_purpose_does_not_shuffle():
    for seed in SEEDS:
        run = stage(POST, seed, {"duty.post_s": 60}).run(0.1)
        run.bot("bot").crouch()
        assert speeds(run.run(15), start=0.5).max() == 0


def test_its_strafing_has_an_uneven_rhythm():
    times = np.concatenate([presses(duel(seed), 20) for seed in SEEDS])
    assert times.std() > 0.5 * times.mean() and np.median(times) < times.mean()


@pytest.mark.parametrize(("chance", "least", "most"), [(0, 0.7, 1), (1, 0, 0.2)])
def test_it_can_be_made_to_stop_for_every_burst(chance, least, most):
    moving = []

    def note(run):
        body = run["bot"].body
        if body.shots > len(moving) - before:
            moving.append(math.hypot(body.vx, body.vy) > 0.25 * 7.5)

    for seed in SEEDS:
        before = len(moving)
        duel(seed, {"class.vet.aim.plant_chance": chance}).run(10, note)
    assert least <= np.mean(moving) <= most and len(moving) > 100


def test_its_own_sidesteps_do_not_hide_its_enemy():
    slot = [wall([34, 10], [34, 28.5]), wall([34, 31.5], [34, 50])]
    seen = []
    for seed in SEEDS:
        run = duel(seed, walls=slot)
        run.run(10, lambda run: seen.append(line_of_sight(run.world.walls, *run["bot"].at, 44.0, 30.0)))
        assert speeds(run).mean() > 1.5
    assert np.mean(seen) > 0.97


def test_each_bot_has_a_rhythm_of_its_own_that_outlasts_its_life():
    def rhythms(habit):
        lives = []
        for seed in range(1, 11):
            run = duel(seed, {"keys.habit": habit})
            first = presses(run, 25).mean()
            run.match.mode.roster.spawn(run["bot"], (30, 30), 0)
            lives.append((first, presses(run, 25).mean()))
        return np.array(lives)

    marked = rhythms(1)
    assert np.corrcoef(marked.T)[0, 1] > 0.7 and marked.mean(axis=1).std() > 2 * rhythms(0).mean(axis=1).std()


def test_a_group_that_leaves_by_one_door_fans_out():
    def width(tunables):
        file = [soldier(f"a{n}", [19 - 3 * n, 30], {"goto": [98, 30]}) for n in range(6)]
        walls = [wall([22, 0], [22, 29]), wall([22, 31], [22, 60])]
        runs = [yard(file, walls, tunables=tunables, seed=seed).run(8) for seed in SEEDS]
        return np.mean([np.std([row.y for row in run.rows if abs(row.x - 50) < 0.5]) for run in runs])

    assert width({}) > 1.2 and width({}) > 1.5 * width({"steer.lane_m": 0})


def test_a_vet_shuffles_as_it_fires_from_cover():
    corner, steps = [wall([33, 33], [33, 40])], []
    for seed in SEEDS:
        rows = duel(seed, {"class.vet.cover.chance": 1}, corner).run(12).trace("bot")
        steps += [(a, b) for a, b in pairwise(rows) if a.state == b.state == "combat/peek"]
    assert len(steps) > 100 and np.mean([math.dist((a.x, a.y), (b.x, b.y)) > 0.1 for a, b in steps]) > 0.4
