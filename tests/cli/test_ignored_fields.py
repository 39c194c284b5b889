from pathlib import Path

import pytest

from sandbox.api import Fight, parse_scenario
from sandbox.config.scenario.scenario_files import demo_scenarios, load_scenario, shipped_scenarios
from sandbox.match.ignored_fields import ignored_fields

SCENE = """
seconds: 0.1
map: {size: [40, 40], objects: [%s]}
actors: [{name: a, team: TR, at: [5, 5], %s}]
"""
ZONE = "{kind: zone, rule: arena, at: [9, 9]}"


@pytest.mark.parametrize("command", ["run", "check"])
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (SCENE % ("", "npc: sentry, radio: true"), "ignores npc, radio: add `mode: garrison`"),
        (SCENE % (ZONE, "level: 3"), "ignores level, zone: add `mode: open_world`"),
        (SCENE % ("", "control: dummy, order: {goto: [9, 9]}"), "a dummy ignores an `order` ('a')"),
        (SCENE % ("", "control: dummy") + "script: [{t: 0, actor: a, order: {goto: [9, 9]}}]", "a dummy ignores"),
    ],
)
def test_what_a_fight_would_ignore_gets_a_warning(botfeel, command, text, words):
    Path("s.yaml").write_text(text)
    result = botfeel(command, "s.yaml")
    assert result.code == 0 and result.err.count(words) == 1


def test_no_warning_in_the_right_mode(botfeel):
    Path("s.yaml").write_text(SCENE % (ZONE, "level: 3, control: dummy, order: hold") + "mode: open_world")
    assert botfeel("run", "s.yaml").err == ""


def test_no_shipped_scenario_has_an_ignored_field():
    found = {name: list(ignored_fields(load_scenario(name))) for name in shipped_scenarios() | demo_scenarios()}
    assert {name: parts for name, parts in found.items() if parts} == {}


@pytest.mark.parametrize(
    ("path", "words"),
    [("combat/stafe", "did you mean combat/strafe?"), ("combat", "give a whole path, such as combat/")],
)
def test_expecting_a_state_that_no_bot_can_be_in_gets_a_warning(botfeel, path, words):
    Path("s.yaml").write_text(SCENE % ("", "class: vet") + f"expect: [{{event: state, to: {path}, count: 0}}]")
    result = botfeel("run", "s.yaml")
    assert result.code == 0 and words in result.err


@pytest.mark.parametrize("name", ["base-assault", "garrison", "waves", "open-world", "fortress"])
def test_every_state_that_a_bot_is_seen_in_may_be_expected(name):
    seen = {event[end] for event in Fight(name).run(6) if event["event"] == "state" for end in ("from", "to")}
    expect = [{"event": "state", "to": path} for path in seen]
    scenario = parse_scenario(SCENE % ("", "class: vet") + f"expect: {expect}")
    assert len(seen) > 1 and list(ignored_fields(scenario)) == []


def test_the_state_that_a_saved_moment_opens_from_may_be_expected(botfeel):
    Path("s.yaml").write_text(SCENE % ("", "class: vet"))
    assert botfeel("moment", "s.yaml", "--at", "0.1", "-o", "m.yaml").code == 0
    Path("m.yaml").write_text(Path("m.yaml").read_text() + "expect: [{event: state, from: saved}]\n")
    result = botfeel("run", "m.yaml", "--seconds", "0.1")
    assert (result.code, result.err) == (0, "")
