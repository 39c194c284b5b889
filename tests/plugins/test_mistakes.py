"""Each kind of mistake gets its file, its line and its cause."""

from pathlib import Path

import pytest

from sandbox.api import BehaviourError
from sandbox.plugins import watchdog
from tests.plugins.folders import FIELD, THINK_LINE, WALKER, fight_with, folder_with, thinking

MODE = "from sandbox.api import *\nclass Odd(Mode):\n    name = 'odd'\n    def %s:\n        %s\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("def think(self, bot):", "def think(self, bot)", 9, "SyntaxError"),
        ("import *", "import Nothing", 1, "ImportError"),
        ('name = "walk"', "", 6, "needs a name"),
        ('name = "walk"', 'name = "walk"; transitions = {"Rest": ""}', 6, "no such class"),
        ('key="walking"', 'key="vision"', 3, "already has the key vision"),
        ("number(1,", "number(2,", 3, "outside its range"),
        ("to=Walk", 'to=Walk, replaces="retret"', 12, "did you mean retreat?"),
        ("to=Walk", "to=Walk()", 12, "wants the class of a state"),
        ("set_off", "retreat", 12, "replaces="),
    ],
)
def test_at_loading(tmp_path, old, new, line, cause):
    with pytest.raises(BehaviourError) as raised:
        fight_with(tmp_path, walker=WALKER.replace(old, new))
    assert f"walker.py:{line}: " in str(raised.value) and cause in str(raised.value)


@pytest.mark.parametrize(
    ("code", "line", "cause"),
    [
        (thinking("1 / 0"), THINK_LINE, "ZeroDivisionError"),
        (thinking("raise SystemExit"), THINK_LINE, "SystemExit"),
        (thinking("bot.move_to(None)"), THINK_LINE, "a place is two numbers"),
        (thinking("bot.look_at((float('nan'), 1))"), THINK_LINE, "a place is two numbers"),
        (thinking("while not bot.move_to((5, 5)): pass"), THINK_LINE, "hangs"),
        (thinking("import time; time.sleep(600)"), THINK_LINE, "hangs"),
        (thinking("return True"), 6, "returned True"),
        (thinking("return Transition(Walk(), 'again')"), 6, "missing from its `transitions`"),
        (thinking("self.plan = lambda: 1"), 6, "Walk.plan is state that cannot be copied"),
        (thinking("return finish('')\n    def leave(self, bot): bot.nothing"), THINK_LINE + 1, "AttributeError"),
        (WALKER.replace("Walk(), ", "Walk, "), 12, "write Walk()"),
        (WALKER.replace('"wants to"', "bot.helth"), 14, "helth"),
    ],
    ids=lambda value: str(value)[-30:] if len(str(value)) < 60 else "",
)
def test_in_a_fight_which_then_goes_on_without_the_behaviour(tmp_path, monkeypatch, code, line, cause):
    fight = fight_with(tmp_path, walker=code)
    if cause == "hangs":
        monkeypatch.setattr(watchdog, "HANG_S", 0.5)
    with pytest.raises(BehaviourError) as raised:
        fight.run(1)
    assert all(part in str(raised.value) for part in (f"walker.py:{line}: ", cause, "set_off was switched off"))
    fight.run(1)
    assert fight.actors["a"].state.startswith("duty")


@pytest.mark.parametrize(
    ("method", "body", "cause"),
    [
        ("tick(self, news)", "self.nothing", "AttributeError"),
        ("start(self)", "pass", "super().start()"),
        ("start(self)", "self.place_named('hill')", "no area or object named 'hill'"),
        ("policy(self, actor, spec)", "return 3", "must return a BotPolicy"),
    ],
)
def test_in_a_mode(tmp_path, method, body, cause):
    fight = fight_with(tmp_path, FIELD + "mode: odd", odd=MODE % (method, body))
    with pytest.raises(BehaviourError, match=r"odd.py:[45]: ") as raised:
        fight.run(1)
    fight.run(1)
    assert cause in str(raised.value) and fight.actors["a"].state.startswith("duty")


def test_with_no_window_it_exits_2_with_no_traceback(botfeel, tmp_path):
    folder_with(tmp_path, walker=thinking("1 / 0"))
    result = botfeel("run", "duel", "--behaviours", "mine")
    assert result.code == 2 and result.err.startswith(f"{Path('mine/walker.py')}:10: ZeroDivisionError")
    assert len(result.err.splitlines()) == 1
    assert "nowhere" in botfeel("run", "duel", "--behaviours", "nowhere").err


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("import random\n" + thinking("bot.move_to((random.random(), 5))"), ":11: is not deterministic"),
        ("from time import time\n" + thinking("time()"), ":11: is not deterministic"),
        (thinking("SEEN.append(1)") + "SEEN = []", ":10: `SEEN` keeps state outside the fight"),
        (thinking("bot.body.health = 100"), ":10: `bot.body.health` is only to be read"),
        (thinking("bot._world.actors"), ":10: `bot._world` is internal"),
        (thinking("bot.look_along(next(TURNS))") + "TURNS = iter(range(10**6))", "set_off is not deterministic"),
        (thinking("bot.blackboard(Notes).plan = iter(x for x in '')") + "class Notes: pass", "cannot be copied"),
        (WALKER.replace("to=Walk", "to=Walk, classes=('vett',)"), "did you mean vet?"),
        (thinking("bot.crouch"), ":10: `bot.crouch` does nothing; did you mean `bot.crouch()`?"),
        (WALKER.replace("def think", "def on_update"), "`on_update` is never called; did you mean `think`?"),
    ],
    ids=range(10),
)
def test_check_finds_what_it_can(botfeel, tmp_path, monkeypatch, code, cause):
    (tmp_path / "field.yaml").write_text(FIELD)
    monkeypatch.setattr("sandbox.lab.behaviour_check._USUAL_TRIAL", "field.yaml")
    folder_with(tmp_path, walker=code)
    result = botfeel("check", "mine")
    assert result.code == 2 and "walker.py:" in result.err and cause in result.err


def test_a_file_that_never_finishes_loading_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(watchdog, "HANG_S", 0.1)
    with pytest.raises(BehaviourError, match=r"walker.py:2: hangs"):
        fight_with(tmp_path, walker="pass\nwhile True: pass")
