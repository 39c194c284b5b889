"""The game's own rules, the player's actions, and what becomes of a carrier."""

import pytest

from sandbox.config.errors import InputError
from sandbox.config.scenario.map_files import load_map
from sandbox.config.tunables.sections import SECTIONS
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.as_scenario import as_scenario
from sandbox.match.inputs import Act
from sandbox.match.match import Match
from sandbox.match.snapshot import Snapshot
from sandbox.modes.marks import Label, Line
from tests.modes.light.staging import LIT, bot, defender, foe, mate, play, powered, roles, supply, victims
from tests.support import stage


def phases(run, owner="TR"):
    return [event.phase for event in run.events("light", owner=owner)]


def test_a_light_appears_after_the_warm_up_and_again_after_each_score():
    run = play([bot("a", 15)], 21, tunables={"light.warm_up_s": 2, "light.respawn_s": 3})
    spawn, _, score, again = run.events("light", owner="TR")
    assert phases(run) == ["spawn", "pickup", "score", "spawn"]
    assert spawn.t == pytest.approx(2, abs=0.05) and again.t - score.t == pytest.approx(3, abs=0.05)
    assert run.match.summary()["teams"]["TR"]["score"] == 1


def test_a_bearer_must_stay_on_the_goal_to_score():
    script = ["{t: 1, actor: a, place: [110, 40]}", "{t: 2, actor: a, place: [100, 40]}"]
    assert play([mate("a", 100, 40, "carrying: TR")], 5, script).first("light", phase="score").t > 3.9


@pytest.mark.parametrize("fate", ["kill: a", "actor: a, leave: true", "actor: a, change_side: true"])
def test_the_light_drops_when_its_carrier_dies_leaves_or_changes_team(fate):
    actors = [mate("a", 50, 40, "carrying: TR"), bot("b", 40, 40, "role: escort"), bot("c", 30, 40, "role: escort")]
    run = play(actors, 4, [f"{{t: 0.5, {fate}}}"])
    drop = run.first("light", phase="drop")
    assert (drop.t, drop.x, drop.y) == pytest.approx((0.5, 50, 40), abs=0.05)
    assert roles(run, "b") == ["escort", "fetch", "bearer"]
    assert run.states("c") == ["escort/flank", "escort/watch", "escort/flank"]


def test_a_dropped_light_goes_back_to_its_shrine():
    run = play([mate("a", 50, 40, "carrying: TR")], 3, ["{t: 0.5, kill: a}"], tunables={"light.return_s": 2})
    back = run.first("light", phase="spawn")
    assert (back.t, back.x) == pytest.approx((2.5, 20), abs=0.05)


def test_a_carrier_fights_its_way_through_a_blocked_passage():
    walls = ["{from: [70, 0], to: [70, 39.4], thickness: 4}", "{from: [70, 40.6], to: [70, 100], thickness: 4}"]
    run = play([bot("a", 60, 40, "carrying: TR"), bot("plug", 70, 40, "control: dummy", "NC")], 12, walls=walls)
    assert run.first("death", actor="plug", killer="a") and run.first("light", phase="score", actor="a")


@pytest.mark.parametrize(
    ("kind", "team", "hurt"), [("fire", "NC", True), ("whirlwind", "NC", True), ("fire", "TR", False)]
)
def test_a_defence_hurts_only_enemies_and_dies_down(kind, team, hurt):
    actors = [mate("a", 60), bot("b", 61, 40, "control: dummy", team)]
    run = play(actors, 4, [f"{{t: 0, actor: a, drop: {kind}}}"], tunables={"magic.defence_s": 2})
    assert (run["b"].body.health < 100) == hurt
    assert all(hit.t < 2.1 and hit.weapon == kind for hit in run.events("hit"))


def test_spells_cost_mana_and_a_pickup_refills_it():
    script = [f"{{t: {t}, actor: a, drop: fire}}" for t in (0, 1, 4)] + ["{t: 2, actor: a, move_to: [65, 40]}"]
    run = play([mate("a", 60, 40, "mana: 40")], 5, script, [supply("mana", "well", 65)])
    assert [round(event.t) for event in run.events("cast")] == [0, 4]


def test_the_players_key_drops_a_fire_and_then_a_whirlwind():
    run = play([bot("you", 60, 40, "control: player")], 0.1)
    for _ in range(2):
        run.step(Act("drop"))
        run.run(1)
    assert [event.spell for event in run.events("cast")] == ["fire", "whirlwind"]


def test_the_player_can_carry_and_score():
    script = ["{t: 0, actor: you, move_to: [20, 40]}", "{t: 2, actor: you, place: [100, 40]}"]
    run = play([bot("you", 15, 40, "control: player")], 5, script, tunables=LIT)
    assert run.first("light", phase="score", actor="you")


@pytest.mark.parametrize(("calling", "steals"), [("rogue", True), ("knight", False)])
def test_only_a_rogue_can_steal(calling, steals):
    run = play([bot("you", 60, 40, f"control: player, calling: {calling}"), foe("b", 61, 40, "carrying: NC")], 2.5)
    run.step(Act("take"))
    assert bool(run.first("light", phase="steal", actor="you")) == steals


def test_the_player_can_beg_power_up_and_warn():
    run = play(
        [bot("you", 100, 45, "control: player, health: 30"), defender("a", 100, 49, "mana: 30, health: 70")], 0.3
    )
    run.step(Act("power_up", 100, 49), Act("beg"), Act("warn"))
    run.run(2)
    assert powered(run, "you") == ["a"] and powered(run, "a") == ["you"]
    assert (run["you"].body.health, run["a"].body.health) == (80, 100)
    assert "The fortress is not safe!" in run.match.mode.status()


def test_the_player_can_change_side_and_carry_for_it():
    run = play(
        [bot("you", 10, 40, "control: player, respawn: true")],
        0.2,
        ["{t: 1, actor: you, place: [180, 40]}"],
        tunables=LIT,
    )
    run.step(Act("change_side"))
    assert run["you"].at[0] > 185
    assert run.run(1).first("light", phase="pickup", owner="NC", team="NC")


def test_a_bot_with_no_shots_left_uses_its_blade():
    run = play([defender("a", 100, 40, "mana: 0, ammunition: 0"), foe("b", 106)], 4)
    assert {hit.weapon for hit in run.events("hit")} == {"blade"} and victims(run, "a") == ["b"]


def test_the_overlay_shows_roles_and_the_detour_being_weighed():
    run = play([bot("a", 50, 40, "carrying: TR, mana: 0")], 0.3, objects=[supply("mana", "behind", 38)])
    marks = run.match.mode.marks("roles")
    assert [mark.text for mark in marks if isinstance(mark, Label)] == ["bearer · knight", "+12 m of 8"]
    assert {(mark.end, mark.colour) for mark in marks if isinstance(mark, Line)} == {
        ((38, 40), "danger"),
        ((100, 40), "danger"),
    }


def test_a_hidden_enemy_bearer_changes_nothing_that_a_bot_does():
    def trace(y):
        actors = [
            defender("a", 100),
            bot("r", 90, 40, "calling: rogue, role: escort"),
            foe("b", 130, y, "carrying: NC"),
        ]
        run = play(actors, 4, walls=["{from: [120, 0], to: [120, 99]}"])
        return run.trace("a") + run.trace("r")

    assert trace(20) == trace(70)


def test_a_copy_of_the_shipped_match_plays_on_alike():
    match = stage("fortress").run(10).match
    copy = Snapshot(match).restore()
    told = [[(e.event, e.actor) for _ in range(120) for e in one.step()] for one in (match, copy)]
    assert told[0] == told[1] and told[0]


def test_a_moment_saved_as_a_scenario_keeps_callings_mana_and_bearers():
    actors = [mate("a", 60, 40, "calling: rogue, mana: 50"), foe("b", 61, 40, "carrying: NC")]
    run = play(actors, 2.5, ["{t: 2.1, actor: a, take: true, drop: fire}"])
    saved = as_scenario(run.match)
    game = Match(saved, Tuning(saved.set)).mode.game
    assert (game.soldiers["a"].calling, game.soldiers["a"].mana, game.lights["NC"].bearer.name) == (
        "rogue",
        15,
        "a",
    )


def test_the_shipped_map_is_the_same_from_either_side():
    spec = load_map("fortress")
    swap, width = {"TR": "NC", "NC": "TR", None: None}, spec.size[0]
    things = {(thing.kind, thing.at, thing.owner) for thing in spec.objects}
    assert things == {(kind, (width - x, y), swap[owner]) for kind, (x, y), owner in things}
    walls = {(frozenset((wall.from_, wall.to)), wall.low) for wall in spec.walls}
    assert walls == {(frozenset((width - x, y) for x, y in ends), low) for ends, low in walls}


@pytest.mark.parametrize(
    ("actors", "objects", "cause"),
    [
        ([], ["{kind: light_shrine, at: [9, 9]}"], "needs an `owner`"),
        ([], ["{kind: light_shrine, at: [9, 9], owner: TR}"], "already has a light shrine"),
        ([], ["{kind: goal_shrine, at: [9, 9]}"], "already has a goal"),
        ([bot("a", 9, 9, "carrying: VS")], [], "no light shrine for VS"),
        ([bot("a", 9, 9, "carrying: TR"), bot("b", 5, 5, "carrying: TR")], [], "cannot both carry"),
    ],
)
def test_a_muddled_scenario_is_refused(actors, objects, cause):
    with pytest.raises(InputError, match=cause):
        play(actors, 0, objects=objects)


def test_a_map_without_shrines_is_refused():
    with pytest.raises(InputError, match="goal_shrine"):
        stage("{mode: light, map: {size: [50, 50]}}")


@pytest.mark.parametrize(("calling", "weapon"), [("knight", "crossbow"), ("mage", "staff"), ("rogue", "knives")])
@pytest.mark.parametrize("own", [True, False])
def test_a_calling_fights_with_its_own_weapon_or_else_its_classs(calling, weapon, own):
    actors = [bot("a", 60, 70, f"calling: {calling}, order: hold"), foe("b", 72, 70)]
    run = play(actors, 4, tunables={"light.calling_weapons": own})
    assert {hit.weapon for hit in run.events("hit")} == {weapon if own else "cycler"}


def test_in_the_shipped_game_nobody_has_a_gun_and_both_sides_have_the_same_tuning():
    run = stage("fortress").run(40)
    assert {shot.weapon for shot in run.events("shot")} - {"blade"} == {"crossbow", "staff", "knives"}
    tuning = run.match.tuning
    for class_name in ("basic", "vet"):
        ours, theirs = (tuning.profile(team, class_name) for team in ("TR", "NC"))
        assert all(vars(ours[one]) == vars(theirs[one]) for one in SECTIONS.values() if one.per_bot)
