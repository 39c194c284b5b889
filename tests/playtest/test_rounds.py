import json
import os
import shlex
import shutil
from pathlib import Path

import pygame
import pytest

from sandbox.config.tuning.tuning import Tuning
from sandbox.playtest.folder import read_sittings
from tests.playtest.testers import Page, table
from tests.view.driver import yard

DUEL = "duel --presets easy,hard --seconds 1 -o out"
QUESTIONS = """
intro: Stay alive.
prefer: Which was more fun?
questions:
  - {ask: "Fair?", scale: [Unfair, Fair]}
  - {ask: "Seen?", choices: [Yes, No]}
  - What stood out?
  - {ask: "More?", when: end}
"""
FAILS_LATE = """
from sandbox.api import Priority, State, interrupt


class Never(State):
    name = "never"

    def think(self, bot):
        return None


@interrupt(Priority.COMBAT + 1, to=Never)
def late(bot):
    return 1 / 0 if bot.now > 0.2 else None
"""


def sittings():
    return [stored.sitting for stored in read_sittings([Path("out")])[0]]


def test_rounds_and_answers_are_on_disk_as_they_come(playtest, botfeel):
    Path("q.yaml").write_text(QUESTIONS)

    def visit(tester):
        tester.tap("RETURN")
        tester.type("Ana")
        tester.tap("RETURN")
        assert tester.page.lines[0] == "Stay alive."
        tester.tap("RETURN")
        for place, keys in enumerate(("41", "20")):
            match = tester.play_round()
            played = sittings()[0].rounds[place]
            assert (played.seconds, match.tick) == (1, 60)
            assert (match.tuning.get("aim.reaction_s") > Tuning().get("aim.reaction_s")) == (played.preset == "easy")
            tester.tap(*keys)
            assert sittings()[0].rounds[place].answers[0].score == int(keys[0])
            tester.type(f"note {place}")
            tester.tap("RETURN")
        assert tester.page.title == "Which was more fun?"
        tester.tap("2")
        tester.type("half typed")
        tester.close()

    result = playtest(f"{DUEL} --rounds 1 --questions q.yaml", visit)
    assert result.code == 0 and "easy" not in result.out + result.err
    [sitting] = sittings()
    first, second = sitting.rounds
    assert sitting.choices[0].preferred == second.preset != first.preset and first.seed == second.seed
    botfeel("playtest", "--report", "out")
    answers = [(row["preset"], row["answer"]) for row in table("out/answers.csv")]
    wanted = [(first.preset, each) for each in ("4", "Yes", "note 0")] + [(second.preset, "2")]
    assert answers == [*wanted, (second.preset, "note 1"), ("", "half typed")]
    for row in table("out/rounds.csv"):
        assert Path("out/testers/Ana").absolute() in Path(row["replay"]).parents
        assert botfeel("replay", row["replay"], "--verify").code == 0


def test_a_rounds_metrics_are_those_of_the_same_fight_with_no_window(playtest, botfeel):
    def visit(tester):
        tester.tap("RETURN")
        tester.play_round(), tester.play_round()
        tester.close()

    playtest(f"{DUEL} --tester Ana --seconds 3 --seed 5", visit)
    botfeel("playtest", "--report", "out")
    for row in table("out/rounds.csv"):
        run = botfeel("run", "duel", "--tunables", row["preset"], "--seed", "5", "--seconds", "3", "--json")
        metrics = json.loads(run.out)["metrics"]
        assert float(row["hit_rate"]) == metrics["hit_rate"]
        assert float(row["time_to_first_shot_s"]) == metrics["time_to_first_shot_s"]


def test_nothing_on_the_screen_tells_the_presets_apart(playtest):
    """The presets differ in what the duel's status lines and the bot's cone would show."""
    Path("a.yaml").write_text("{vision.fov_deg: 20, duel.invulnerable: true}")
    Path("b.yaml").write_text("vision.fov_deg: 170")
    pictures = []

    def visit(tester):
        for _ in range(2):
            tester.tap("RETURN")
            tester.session.step()
            tester.tap("TAB", "F1", "F8", "F12", "5", "O", "I", "BACKSPACE", "GRAVE", "BACKSLASH")
            pictures.append(tester.picture())
            tester.finish_round()
        tester.close()

    playtest("duel --presets a.yaml,b.yaml --seconds 1 -o out --tester Ana", lambda t: (t.tap("RETURN"), visit(t)))
    # Only the words "first round" and "second round" may differ.
    differing = (pictures[0] != pictures[1]).any(axis=2)
    assert differing[:300, :70].any()
    differing[:300, :70] = False
    assert not differing.any()
    assert sorted(path.name for path in Path().iterdir()) == ["a.yaml", "b.yaml", "out"]


def test_a_tester_cannot_use_the_designers_keys_of_a_mode(playtest):
    def visit(tester):
        tester.tap("RETURN")
        assert "mode.invulnerable" not in tester.app.keys.actions
        tester.tap("RETURN", "Y")
        tester.finish_round()
        assert not tester.session.match.tuning.get("duel.invulnerable")
        tester.close()

    assert playtest(f"{DUEL} --tester Ana", visit).code == 0


def test_a_flagged_moment_has_a_command_that_opens_it(playtest, botfeel, monkeypatch):
    def visit(tester):
        tester.tap("RETURN", "RETURN")
        tester.run(0.25)
        tester.tap("B", "ESCAPE")
        tester.run(0.25)
        tester.tap("B")
        assert [flag.t for flag in sittings()[0].rounds[0].flags] == [0.5]
        tester.send(pygame.TEXTINPUT, text="a key that was held for running")
        tester.run(0.25)
        tester.type("it saw me")
        tester.tap("RETURN")
        assert tester.session.match.tick == 30
        tester.finish_round()
        tester.close()

    playtest(f"{DUEL} --tester O'Neil", visit)
    botfeel("playtest", "--report", "out")
    [moment], opened = table("out/moments.csv"), []
    assert moment["note"] == "it saw me" and moment["command"] in Page("out/report.html").text
    monkeypatch.setattr("sandbox.view.app.window.play", lambda start, size: opened.append(start()))
    assert botfeel(*(word.strip('"') for word in shlex.split(moment["command"], posix=os.name != "nt")[1:])).code == 0
    assert (opened[0].tick, opened[0].paused) == (30, True)
    assert [(pin.tick, pin.text) for pin in opened[0].recording.pins if pin.kind == "bookmark"] == [(30, "it saw me")]


def test_keys_pressed_as_a_round_ends_answer_nothing(playtest):
    def visit(tester):
        tester.tap("RETURN")
        tester.play_round()
        tester.tap("RETURN")
        tester.run(1.1)
        tester.tap("1")
        assert tester.page.title == "Which round felt better?"
        tester.close()

    playtest(f"{DUEL} --tester Ana", visit)


def test_a_tester_who_stopped_goes_on_with_the_other_order_and_the_next_begins_afresh(playtest):
    def visit(tester):
        for name, greeting in (("Ana", "Welcome, Ana"), ("ana", "Welcome back, ana"), ("Bo", "Welcome, Bo")):
            tester.type(name)
            tester.tap("RETURN")
            assert tester.page.title == greeting
            tester.tap("RETURN")
            tester.play_round(), tester.play_round()
            tester.tap("1")
            if name != "ana":
                tester.tap("ESCAPE", "0")
            assert tester.page.title == "Thank you"
            tester.tap("ESCAPE" if name == "Bo" else "RETURN")

    assert playtest(f"{DUEL} --rounds 2", visit).code == 0
    first, second, other = sittings()
    assert first.choices[0].order == second.choices[0].order[::-1]
    assert [(played.number, played.seed) for played in first.rounds + second.rounds] == [(1, 1), (2, 1), (3, 2), (4, 2)]
    assert (first.finished, second.finished, other.rounds[0].number) == (False, True, 1)


def test_a_round_ends_soon_after_a_death_with_no_respawn(playtest):
    Path("s.yaml").write_text(
        yard("{name: foe, team: NC, at: [9, 9]}", more="script: [{t: 0.5, actor: foe, kill: you}]").replace(
            "true", "false"
        )
    )
    playtest("s.yaml --presets easy,hard -o out --tester Ana", lambda t: (t.tap("RETURN"), t.play_round(), t.close()))
    assert sittings()[0].rounds[0].seconds == pytest.approx(2.5, abs=0.05)


def test_a_behaviour_that_fails_ends_the_playtest_and_its_round_does_not_count(playtest):
    Path("mine").mkdir()
    Path("mine/late.py").write_text(FAILS_LATE)
    result = playtest(f"{DUEL} --seconds 9 --tester Ana --behaviours mine", lambda t: (t.tap("RETURN"), t.play_round()))
    assert result.code == 2 and "late.py" in result.err and "ZeroDivisionError" in result.err
    assert [played.seconds for played in sittings()[0].rounds] == [None]


def test_answers_that_the_folder_refuses_are_kept_elsewhere(playtest):
    def visit(tester):
        tester.tap("RETURN")
        tester.play_round(), tester.play_round()
        shutil.rmtree("out")
        Path("out").touch()
        tester.tap("1")

    result = playtest(f"{DUEL} --tester Ana --rounds 1", visit)
    assert result.code == 2 and "The answers are kept in" in result.err
    assert len(read_sittings([Path("rescued-playtest")])[0][0].sitting.choices) == 1


def test_the_same_files_in_another_folder_are_the_same_conditions(playtest, monkeypatch, tmp_path):
    for machine, values in (("one", ""), ("two", "vision.fov_deg: 60"), ("three", "vision.fov_deg: 61")):
        (tmp_path / machine / "presets").mkdir(parents=True)
        monkeypatch.chdir(tmp_path / machine)
        Path("tunables.yaml").write_text(values)
        Path("presets/mine.yaml").write_text("aim.accuracy: 0.5")
        named = Path("presets/mine.yaml") if values else "mine"
        playtest(f"duel --presets {named},normal -o out --tester Ana", lambda tester: tester.close())
    one, two, three = (stored.sitting.conditions for stored in read_sittings([tmp_path])[0])
    assert one == two != three and list(one.presets) == ["mine", "normal"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("duel -o out", "wants SCENARIO --presets A,B"),
        ("duel --presets easy,hard", "wants -o DIR"),
        ("duel --presets easy -o out", "2 to 6 presets"),
        ("duel --presets easy,easy -o out", "each preset once"),
        ("duel --presets easy,hrad -o out", "did you mean hard?"),
        (f"{DUEL} --rounds 0", "--rounds wants 1 to 100"),
        (f"{DUEL} --seconds nan", "--seconds wants 1 to"),
        (f"{DUEL} --tester {'x' * 41}", "1 to 40 letters"),
        ("--report out --presets easy,hard", "--presets does not go with --report"),
        ("empty.yaml --presets easy,hard -o out", "has no player"),
    ],
)
def test_a_mistake_is_refused_before_a_tester_sees_anything(playtest, arguments, message):
    Path("empty.yaml").write_text("{map: {size: [20, 20]}, seed: 1}")
    result = playtest(arguments, None)
    assert result.code == 2 and message in result.err


def test_presets_that_the_command_line_overrides_are_warned_of(playtest):
    Path("a.yaml").write_text("vision.fov_deg: 20")
    result = playtest("duel --presets a.yaml,normal --set vision.fov_deg=90 -o out", lambda tester: tester.close())
    assert "vision.fov_deg: a preset's value is not used" in result.err and "give the same values" in result.err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("questions:\n- ask: A\n  scale: [1, 2, 3]", "q.yaml:3: questions[1].scale: wants the words for its two ends"),
        ("questions:\n- ask: A\n  choices: [x, x]", "q.yaml:3: questions[1].choices: wants two or more different"),
        ("questions:\n- A\n- A", "q.yaml:3: questions[2]: 'A' is asked twice"),
        ("questions:\n- ask: A\n  scael: [a, b]", "did you mean scale?"),
        ("# to do", "q.yaml: is empty"),
    ],
)
def test_a_mistake_in_the_questions_has_its_line(playtest, text, message):
    Path("q.yaml").write_text(text)
    assert message in playtest(f"{DUEL} --questions q.yaml", None).err
