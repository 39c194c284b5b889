"""How the view turns, and what it looks at."""

import math

import numpy as np

from tests.support import fight, stage

SEEDS = range(1, 7)
FIELD = "{map: {size: [100, 100]}, actors: [{name: bot, team: TR, class: %s, at: [50, 50], order: %s}]}"
ROOM = """
    map:
      size: [60, 60]
      walls:
        - {from: [20, 20], to: [20, 40]}
        - {from: [20, 20], to: [34, 20]}
        - {from: [36, 20], to: [40, 20]}
        - {from: [40, 20], to: [40, 33]}
        - {from: [40, 35], to: [40, 40]}
        - {from: [20, 40], to: [40, 40]}
    actors: [{name: bot, team: TR, class: vet, at: [30, 30], order: {goto: [30, 30]}}]
    """
BEND = """
    map:
      size: [60, 60]
      walls: [{from: [0, 14], to: [30, 14]}, {from: [30, 14], to: [30, 60]}]
    actors: [{name: bot, team: TR, class: vet, at: [5, 12], order: {goto: [32, 50]}}]
    """


def views(run, seconds):
    """The bot's facing in degrees at every tick, unwrapped."""
    facings = []
    run.run(seconds, lambda run: facings.append(run["bot"].body.facing))
    return np.degrees(np.unwrap(facings))


def turn(degrees, seed, tunables=None):
    run = stage(FIELD % ("vet", "hold"), seed, tunables).run(0.1)
    run.bot("bot").look_along(math.radians(degrees))
    return views(run, 1.5)


def peaks(degrees, seeds, tunables=None):
    return np.array([np.diff(turn(degrees, seed, tunables)).max() * 60 for seed in seeds])


def test_a_larger_flick_is_faster_and_no_two_are_alike():
    small, medium, large = (peaks(degrees, range(20)) for degrees in (25, 70, 160))
    assert 1.7 * np.median(small) < np.median(medium) < np.median(large) / 1.4
    assert large.std() > 0.12 * large.mean()


def test_the_top_speed_still_holds_and_turns_do_not_all_reach_it():
    capped = peaks(160, range(20), {"turn.most_deg_s": 300})
    assert capped.max() <= 300.01 and np.median(capped) < 285


def test_a_flick_falls_short_and_a_correction_follows():
    def is_corrected(view):
        speed = np.diff(view) * 60
        lull = speed.argmax() + np.argmax(speed[speed.argmax() :] < 25)
        return 60 < view[lull] < 117 and speed[lull:].max() > 25 and abs(view[-1] - 120) < 0.5

    assert sum(is_corrected(turn(120, seed)) for seed in range(20)) >= 7
    assert not any(is_corrected(turn(120, seed, {"turn.undershoot": 0})) for seed in SEEDS)


def test_between_turns_the_view_rests_or_makes_small_adjustments():
    rates = np.abs(np.concatenate([np.diff(views(stage(ROOM, seed), 30)) for seed in SEEDS])) * 60
    assert 0.3 < np.mean(rates < 0.4) < 0.75 and np.mean((rates > 0.4) & (rates < 20)) > 0.2


def test_under_hold_neither_view_nor_feet_move():
    for seed in SEEDS:
        assert len({(row.x, row.y, row.facing) for row in fight(FIELD % ("vet", "hold"), 10, seed).trace("bot")}) == 1


def test_in_a_room_it_holds_the_doorways_and_not_the_walls():
    rows = [row for seed in SEEDS for row in fight(ROOM, 40, seed).trace("bot", 5)]
    watched = [
        np.mean([abs(math.remainder(math.degrees(math.atan2(y - r.y, x - r.x)) - r.facing, 360)) < 14 for r in rows])
        for x, y in ((35, 20), (40, 34))
    ]
    assert sum(watched) > 0.6 and min(watched) > 0.1


def test_it_holds_an_angle_for_a_long_time():
    def large_turns(tunables):
        seconds = np.array([views(stage(ROOM, seed, tunables), 40)[::30] for seed in SEEDS])
        return np.sum(np.abs(np.diff(seconds)) > 30)

    assert 2 * large_turns({}) < large_turns({"glance.hold_chance": 0})


def test_it_rounds_a_corner_sideways_and_faces_what_lies_beyond():
    def facing_at_the_corner(tunables):
        runs = [fight(BEND, 6, seed, {"glance.moving_deg": 0} | tunables) for seed in SEEDS]
        return np.median([math.remainder(next(r.facing for r in run.trace("bot") if r.x > 29), 360) for run in runs])

    assert facing_at_the_corner({}) > 40 and facing_at_the_corner({"glance.ahead_m": 0}) < 20
