"""A game of one's own, in every mode and through every tool."""

from collections import Counter

import pytest

from sandbox.core.jit import KERNELS
from sandbox.match.snapshot import Snapshot
from sandbox.replay.recorder import Recorder
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from tests.config.game_file.games import HARBOUR, with_game
from tests.support import fight, stage

YOU = "{name: you, team: police, control: player, stand_in: regular, respawn: true}"
SKIRMISH = with_game("map: {size: [70, 50]}\nteams: {police: 12, gang: 12}")


def test_a_team_recruits_only_its_mix_and_fights_with_its_own_weapons():
    run = fight(SKIRMISH, 12)
    first = Counter((spawn.team, spawn.class_) for spawn in run.events("spawn")[:24])
    assert first == {("police", "officer"): 9, ("police", "marksman"): 3, ("gang", "officer"): 12}
    assert {spawn.class_ for spawn in run.events("spawn", team="gang")} == {"officer"}
    assert run.events("hit", weapon="pump") and list(run.match.summary()["teams"]) == ["police", "gang"]


def test_a_shipped_team_can_have_a_mix_of_its_own_and_keeps_its_ace():
    only_vets = {f"team.NC.mix.{name}": 0 for name in ("basic", "driver", "support", "hacker", "av", "max")}
    run = fight("map: {size: [70, 50]}\nteams: {TR: 10, NC: 10}", 0.1, tunables=only_vets)
    assert Counter(spawn.class_ for spawn in run.events("spawn", team="NC")) == {"vet": 9, "ace": 1}
    assert run.events("spawn", team="TR", class_="basic")


@pytest.mark.parametrize(
    "rest",
    [
        "map: range\nmode: duel\nstand_in: regular",
        f"map: tower\nmode: conquest\nteams: {{police: 6, gang: 6}}\nactors: [{YOU}]",
        f"map: waves\nmode: waves\nactors: [{YOU}]",
        "map: fortress\nmode: light\nteams: {police: 5, gang: 5}",
        "map: {size: [60, 60]}\nmode: open_world\nteams: {police: 5, gang: 5}\nset: {engage.odds: 1}",
        "map: {size: [60, 60]}\nmode: garrison\nactors: [{name: g, team: gang, at: [20, 30], npc: sniper}, "
        "{name: you, team: police, control: player, at: [30, 30]}]",
    ],
    ids=lambda rest: rest.split("mode: ")[1].split()[0],
)
def test_it_works_in_every_mode(rest):
    run = stage(with_game(rest))
    while not run.first("hit") and run.match.time < 90:
        run.run(1)
    assert run.first("hit")
    assert {(spawn.team, spawn.class_) for spawn in run.events("spawn")} <= set(run.world.game.profiles)


def test_a_duel_is_against_the_class_that_the_scenario_lists():
    run = fight(with_game("map: range\nmode: duel\nactors: [{name: b, team: gang, class: officer}]"), 0.1)
    assert run["b"].class_name == "officer" and run["you"].team == "police"


@pytest.mark.parametrize("allied", [True, False])
def test_allies_neither_spot_nor_hurt_each_other_and_share_doors_but_fight_a_third(allied):
    game = f"teams: {{a: {{allies: [{'b' * allied}]}}, b: {{}}, c: {{}}}}"
    run = fight(
        with_game(
            """map: {size: [80, 60], objects: [{kind: door, name: gate, from: [9, 28], to: [9, 32], owner: b}]}
actors:
  - {name: one, team: a, at: [10, 30], order: hold}
  - {name: two, team: b, at: [20, 30], facing: 180, order: hold}
  - {name: gun, team: a, control: dummy, at: [20, 34]}
  - {name: foe, team: c, control: dummy, at: [30, 33], joined: false}
script: [{t: 0, actor: gun, fire_at: two, shots: 2}, {t: 2, actor: foe, join: true}]""",
            game,
        ),
        2,
    )
    assert bool(run.events("spot")) == bool(run.events("hit")) == (not allied)
    assert bool(run.events("door", open=True)) == allied
    assert not allied or run.run(3).events("hit", actor="one", target="foe")


def test_a_vehicle_and_an_armour_of_ones_own():
    game = f"""{HARBOUR}
armour: {{riot: {{like: reinforced, set: {{points: 333}}}}}}
vehicles:
  van: {{like: harasser, length_m: 5, passengers: 2, seats: [{{role: driver, weapon: pump}}], set: {{health: 700}}}}
set: {{loadout.armour: riot}}"""
    text = """map: {size: [60, 60], objects: [{kind: vehicle, name: v, model: van, at: [20, 20], owner: police}]}
actors: [{name: a, team: police, control: dummy, at: [20, 22]}]
script: [{t: 0, actor: a, use: v}, {t: 1, actor: a, fire_at: [50, 20]}]"""
    run = fight(with_game(text, game), 3)
    assert (run["v"].body.health, len(run["v"].crew), run["a"].body.armour) == (700, 3, 333)
    assert run.first("shot").weapon == "pump"


def test_two_games_run_side_by_side_on_the_same_compiled_kernels():
    texts = "map: {size: [70, 50]}\nteams: {TR: 12, NC: 12}", SKIRMISH
    alone = [fight(text, 5).match.digest for text in texts]
    together = [stage(text) for text in texts]
    for _ in range(300):
        for run in together:
            run.step()
    assert [run.match.digest for run in together] == alone
    before = {kernel: len(kernel.dispatcher.signatures) for kernel in KERNELS}
    fight("breach", 5)
    assert all(len(kernel.dispatcher.signatures) == count for kernel, count in before.items() if count)


def test_a_replay_and_a_snapshot_carry_their_game(tmp_path):
    (tmp_path / "game.yaml").write_text(HARBOUR)
    run = stage(f"game: {tmp_path / 'game.yaml'}\nmap: {{size: [70, 50]}}\nteams: {{police: 6, gang: 6}}")
    recorder = Recorder.begin(run.match, tmp_path / "a.replay")
    for _ in range(300):
        recorder.note((), run.match.step())
    recorder.finish()
    (tmp_path / "game.yaml").unlink()
    recording = open_replay(tmp_path / "a.replay")
    assert recording.game.label("weapons", "pump") == "Pump gun" and Rerun(recording).verify()
    assert {event.team for event in recording.events_in(-1, 300)} >= {"police", "gang"}
    assert Snapshot(run.match).restore().world.game is run.world.game
    recording.close()
