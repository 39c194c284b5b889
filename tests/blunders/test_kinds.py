"""Each kind of blunder, beside the nearest things that are none."""

import cmath
import math

import pytest

from sandbox.core.events.common import Stuck
from tests.blunders.staging import Puppets


def wall(x, more=""):
    return f"{{from: [{x}, 10], to: [{x}, 30]{more}}}"


@pytest.mark.parametrize(("x", "harmless_s", "stupid_s"), [(22, 0.4, 0.8), (26, 0.8, 1.4), (57, 3, 5)])
def test_the_nearer_a_wall_the_sooner_firing_into_it_is_a_blunder(x, harmless_s, stupid_s):
    assert Puppets(wall(x)).fire(harmless_s).found() == []
    assert Puppets(wall(x)).fire(stupid_s).found() == [("a", "shot_obstacle")]


def test_a_long_burst_into_a_wall_is_one_blunder_with_its_length_and_cause():
    blunder = Puppets(wall(22)).fire(3).wait(2).fire(3).only()
    assert (blunder.t, blunder.seconds) == (0.3, 7.8)
    assert blunder.why.startswith("fires 30 shots into a wall 1.")


def test_fire_past_a_wall_or_with_hits_is_no_blunder():
    assert Puppets("{from: [22, 21], to: [22, 30]}").fire(6).found() == []
    play = Puppets(wall(22))
    assert play.wait(6, lambda t: (play.shoot("a", "foe"), play.hit("a", "foe"))).found() == []


@pytest.mark.parametrize(("x", "croucher"), [(21.5, "a"), (58.5, "foe")])
def test_low_cover_stops_shots_only_beside_one_who_crouches(x, croucher):
    play = Puppets(wall(x, ", low: true"))
    assert play.fire(6).found() == []
    play.body(croucher)["crouched"] = True
    assert "low cover" in play.fire(6).only().why


def test_a_door_is_an_obstacle_only_while_it_is_shut():
    play = Puppets(objects="{kind: door, from: [22, 18], to: [22, 22]}")
    play.frame.fixtures["open"] = True
    assert play.fire(2).found() == []
    play.frame.fixtures["open"] = False
    assert "a shut door" in play.fire(2).only().why


@pytest.mark.parametrize(("y", "owner", "stupid"), [(20, "TR", True), (24, "TR", False), (20, "NC", True)])
def test_a_vehicle_is_an_obstacle_if_the_line_crosses_its_hull(y, owner, stupid):
    play = Puppets(objects=f"{{kind: vehicle, model: sunderer, at: [26, {y}], owner: {owner}}}")
    assert play.fire(2).found() == [("a", "shot_obstacle")] * stupid


def test_a_vehicle_that_is_the_mark_is_no_obstacle():
    play = Puppets(objects="{kind: vehicle, name: bus, model: sunderer, at: [26, 20], owner: NC}")
    assert play.fire(6, target="bus").found() == []


def test_shots_at_an_aircraft_pass_over_walls():
    play = Puppets(wall(26), "{kind: vehicle, name: fly, model: mosquito, at: [50, 20], owner: NC}")
    play.body("fly")["z"] = 20
    assert play.fire(6, target="fly").found() == []


@pytest.mark.parametrize(
    ("place", "seconds", "stupid"),
    [(23 + 20j, 1, True), (23 + 20j, 0.4, False), (23 + 21j, 2, False), (17 + 20j, 2, False), (40 + 20j, 2, False)],
)
def test_firing_through_a_comrade(place, seconds, stupid):
    play = Puppets()
    play.put("b", place)
    assert play.wait(0.4).fire(seconds).found() == [("a", "shot_comrade")] * stupid


@pytest.mark.parametrize(
    ("hits", "weapon", "stupid"),
    [(2, "cycler", True), (1, "cycler", False), (2, "grenade", False), (2, "roadkill", False)],
)
def test_hitting_a_comrade(hits, weapon, stupid):
    play = Puppets()
    assert play.wait(hits * 0.2, lambda t: play.hit("a", "b", weapon)).found() == [("a", "shot_comrade")] * stupid


def test_a_bot_that_is_hit_and_does_nothing_is_frozen_until_it_moves():
    play = Puppets()
    for _ in range(3):
        play.hit("foe", "a")
        play.wait(4)
    play.put("a", 23 + 20j)
    blunder = play.wait(5).only()
    assert (blunder.actor, blunder.kind, blunder.seconds) == ("a", "frozen", 11.9) and "3 times" in blunder.why


ANSWERS = {
    "runs": lambda play: play.put("a", 22 + 20j),
    "fires": lambda play: play.shoot("a", "foe"),
    "ducks": lambda play: play.body("a").__setitem__("crouched", True),
    "works": lambda play: play.body("a").__setitem__("job", 4),
    "dies": lambda play: play.kill("a"),
}


@pytest.mark.parametrize("answer", ANSWERS)
def test_a_bot_that_answers_in_time_is_not_frozen(answer):
    play = Puppets()
    play.hit("foe", "a")
    ANSWERS[answer](play.wait(2))
    assert play.wait(6).found() == []


def test_near_misses_freeze_only_a_bot_in_the_open():
    assert Puppets().fire(1.2, "foe", "a").wait(4).found() == [("a", "frozen")]
    assert Puppets().fire(0.4, "foe", "a").wait(4).found() == []
    assert Puppets(wall(22)).fire(1.2, "foe", "a").wait(4).found() == []


@pytest.mark.parametrize(
    ("states", "stupid"),
    [
        (["duty/hold", "investigate/look"], False),
        (["routine/watch", "search/look"], False),
        (["player"], False),
        (["duty/guard"], True),
        (["duty/hold", "duty/guard"], True),
        (["player", "duty/guard"], True),
    ],
)
def test_a_bot_that_must_hold_or_that_the_player_has_taken_is_not_frozen(states, stupid):
    play = Puppets()
    for state in states:
        play.change("a", "", state)
    play.hit("foe", "a")
    assert play.wait(5).found() == [("a", "frozen")] * stupid


def test_only_bots_blunder():
    play = Puppets(wall(22))
    play.put("you", 20 + 22j)
    play.wait(0.4).hit("foe", "you")
    assert play.wait(5).fire(3, "you").found() == []


def grenade(place, seconds, each_frame=lambda play, t: None, state="duty/guard"):
    """`a` faces east."""
    play = Puppets()
    play.change("a", "", state)
    play.grenades = [place]
    play.wait(seconds, lambda t: each_frame(play, t)).hit("foe", "a", "grenade")
    play.grenades = []
    return play.found()


def test_sitting_on_a_grenade():
    assert grenade(23 + 20j, 1.6) == grenade(19 + 20j, 1.6) == [("a", "sat_on_grenade")]
    assert grenade(23 + 20j, 0.6) == [], "there was no time"
    assert grenade(17 + 20j, 1.6) == [], "it lay behind the bot"
    assert grenade(26 + 20j, 1.6) == [], "it lay far off"
    assert grenade(21 + 20j, 1.6, lambda play, t: play.put("a", 20 - 1.8 * t + 20j)) == [], "the bot was getting away"
    assert grenade(23 + 20j, 1.6, state="duty/hold") == []


def cycle(states, every_s, changes, between=lambda play, count: None):
    play = Puppets()
    for count in range(changes):
        between(play, count)
        play.change("a", states[(count - 1) % len(states)], states[count % len(states)])
        play.wait(every_s)
    return play.found()


def test_flickering_between_states_is_thrashing():
    assert cycle(["evade/run", "evade/hide"], 0, 12) == [("a", "thrashing")]
    assert cycle(["combat/charge", "combat/suppress"], 0.6, 20) == [("a", "thrashing")]
    assert cycle(["evade/run", "evade/hide"], 0, 5) == []
    assert cycle(["combat/charge", "combat/suppress"], 0.6, 9, lambda play, count: play.put("a", 20 + 2 * count)) == []
    assert cycle(["combat/peek", "combat/duck"], 1, 20) == []
    assert cycle([f"combat/{step}" for step in "abcdef"], 0, 6) == []


def test_dithering_is_thrashing_only_if_the_bot_paces_and_does_not_fire():
    def paces(play, count):
        play.put("a", 20 + count % 2 * 4 + 20j)

    states = ["duty/roam", "investigate/look"]
    assert cycle(states, 1, 12, paces) == [("a", "thrashing")]
    assert cycle(states, 1, 12, lambda play, count: play.put("a", 20 + count * 4 + 20j)) == []
    assert cycle(states, 1, 12, lambda play, count: (paces(play, count), play.shoot("a", "foe"))) == []


def walks(path, seconds):
    play = Puppets()
    return play.wait(seconds, lambda t: play.put("a", 50 + 70j + path(t))).found()


@pytest.mark.parametrize(("radius", "speed"), [(4, 2.2), (4, -2.2), (10, 7), (1.5, 3)])
def test_running_in_a_circle_is_orbiting(radius, speed):
    lap_s = math.tau * radius / abs(speed)
    assert walks(lambda t: cmath.rect(radius, t * speed / radius), 2 * lap_s) == [("a", "orbiting")]
    assert walks(lambda t: cmath.rect(radius, t * speed / radius), 0.6 * lap_s) == []


def test_a_way_round_a_building_is_no_orbit():
    def rounded_square(t):
        angle = t * 1.2
        return cmath.rect(5 / (math.cos(angle) ** 10 + math.sin(angle) ** 10) ** 0.1, angle)

    assert walks(rounded_square, 12) == []


def huddle(names, apart_m, seconds, after_s=9, walls=""):
    play = Puppets(walls).wait(after_s)
    for name, corner in zip(names, (0, 1, 1j, 1 + 1j), strict=False):
        play.put(name, 30 + 20j + corner * apart_m)
    return [kind for _, kind in play.wait(seconds).found()]


def test_those_in_a_saved_moment_have_not_just_spawned():
    play = Puppets()
    for count, name in enumerate("abcd"):
        play.change(name, "saved", "duty/guard")
        play.put(name, 30 + 30j + count / 2)
    assert [blunder.kind for blunder in play.wait(5).finder.blunders] == ["heaping"]


def test_a_heap_is_one_blunder():
    assert huddle("abcd", 1, 6) == ["heaping"]
    assert huddle("abc", 1, 6) == huddle(["a", "b", "c", "rival"], 1, 6) == huddle(["a", "b", "c", "you"], 1, 6) == []
    assert huddle("abcd", 2.5, 6) == [], "they keep their distance"
    assert huddle("abcd", 1, 1) == [], "they only pass each other"
    assert huddle("abcd", 1, 6, after_s=0) == [], "they have just spawned"
    assert huddle("abcd", 1.5, 6, walls=wall(30.75)) == [], "a wall is between them"


def queue(killers, every_s=4, apart_m=0.5, walk_m=6):
    play = Puppets()
    for count, (name, killer) in enumerate(zip("abcd", killers, strict=False)):
        end = 40 + 70j + count * apart_m
        play.wait(every_s, lambda t, name=name, end=end: play.put(name, end - walk_m * (1 - t / every_s)))
        play.kill(name, killer)
    return play.found()


def test_dying_in_a_queue():
    assert queue(["foe"] * 4) == [("c", "death_queue"), ("d", "death_queue")]
    assert queue(["one", "another", "a third", "a fourth"]) == [("d", "death_queue")]
    assert queue(["foe"] * 4, apart_m=5) == [], "they fell in different places"
    assert queue(["foe"] * 4, every_s=12, walk_m=20) == [], "they fell long apart"
    assert queue(["foe"] * 4, every_s=0.2) == [], "they fell together"
    assert queue(["foe"] * 4, walk_m=0) == [], "they fell where they stood"


@pytest.mark.parametrize(("speed", "stupid"), [(0, True), (2, False)])
def test_stuck_events_count_once_and_only_if_the_frames_bear_them_out(speed, stupid):
    play = Puppets()
    for _ in range(3):
        play.wait(5, lambda t: play.put("a", 20 + speed * play.t + 20j)).emit(Stuck(), "a")
    assert play.found() == [("a", "stuck")] * stupid


def test_jittering_on_one_spot_is_being_stuck_unless_it_is_a_strafe_in_a_fight():
    def jitter(play, t):
        play.put("a", 20 + round(t * 5) % 2 * 0.6 + 20j)

    idle, fighting = Puppets(), Puppets()
    assert idle.wait(8, lambda t: jitter(idle, t)).found() == [("a", "stuck")]
    assert fighting.wait(8, lambda t: (jitter(fighting, t), fighting.shoot("a", "foe"))).found() == []


def test_a_moment_that_is_of_two_kinds_is_reported_once():
    play = Puppets()
    play.hit("foe", "a")
    play.wait(2).grenades = [22 + 20j]
    play.wait(1.6).hit("foe", "a", "grenade")
    assert play.wait(3).found() == [("a", "frozen")]
