"""Moments whose state was saved by other code, or by none. Each test alters a state to look so."""

import base64
from pathlib import Path
from random import Random

import pytest
import zstandard

from sandbox.api import Fight
from sandbox.config.errors import InputError
from sandbox.match.saved_state import packing
from sandbox.match.saved_state.graph import Declared, Node
from tests.moments.staging import SKIRMISH, begin, digest_after, moment_of
from tests.support import fight


@pytest.fixture(scope="module")
def moment():
    return moment_of(fight(SKIRMISH, 1.3).match)


@pytest.fixture(scope="module")
def digest(moment):
    return digest_after(begin(moment), 1)


def with_lines(moment, lines):
    return begin(moment, moment=moment.moment.model_copy(update={"state": lines}))


def altered(moment, *changes):
    saved = packing.unpack(moment.moment.state)
    for change in changes:
        change(saved.graph)
    return with_lines(moment, packing.pack(saved))


def declared(graph, name):
    return next((of, one) for of, one in enumerate(graph.declared) if one.name == name)


def class_was(name, old_name, module=None):
    def change(graph):
        _, one = declared(graph, name)
        one.name, one.module = old_name, module or one.module

    return change


def fields_were(name, **old_names):
    """An old name of None means that the class had no such field."""

    def change(graph):
        of, one = declared(graph, name)
        one.fields = [*filter(None, (old_names.get(field, field) for field in one.fields))]
        for node in (node for node in graph.nodes if node.of == of and node.keys):
            fields = {old_names.get(key, key): value for key, value in zip(node.keys, node.values, strict=True)}
            fields.pop(None, None)
            node.keys, node.values = [*fields], [*fields.values()]

    return change


def had_field(name, field):
    def change(graph):
        of, one = declared(graph, name)
        one.fields.append(field)
        for node in (node for node in graph.nodes if node.of == of and node.kind == "object"):
            node.keys, node.values = [*node.keys, field], [*node.values, 1]

    return change


EXACT = {
    "renamed classes": [class_was("BotManager", "Minds"), class_was("Combat", "Fighting"), class_was("Body", "Shape")],
    "a renamed class that grew": [fields_were("StateMachine", _futile=None), class_was("StateMachine", "Brain")],
    "a moved class": [class_was("Order", "Order", "sandbox.bots.gone")],
    "a removed attribute": [had_field("Bot", "mood")],
    "an added attribute": [fields_were("StateMachine", _futile=None)],
    "an added reference": [fields_were("StateMachine", _world=None), fields_were("Bot", _aim=None)],
    "an added column": [fields_were("Body", mass=None)],
    "a plainly renamed attribute": [fields_were("BotManager", senses="_senses", motor="muscles")],
}


@pytest.mark.parametrize("changes", EXACT.values(), ids=EXACT)
def test_it_opens_exactly_after(moment, digest, changes):
    opened = altered(moment, *changes)
    assert (opened.match.notes, digest_after(opened, 1)) == ([], digest)


def test_a_guessed_name_is_used_only_if_the_fight_then_repeats(moment, digest):
    right = altered(moment, fields_were("Body", facing="heading"))
    assert "Body.heading as facing" in right.match.notes[0]
    assert digest_after(right, 1) == digest

    def swap(graph):
        table = next(node for node in graph.nodes if graph.name_of(node) == "Body")
        table.keys[:2] = "down", "across"
        table.values[:2] = table.values[1::-1]

    wrong = altered(moment, fields_were("Body", x="across", y="down"), swap)
    assert "Body has x now, and no across. It runs from its outline" in wrong.match.notes[0]
    assert wrong["ada"].at == moment.actors[0].at


def test_bots_in_a_state_that_is_gone_choose_afresh_and_keep_the_rest(moment):
    def change(graph):
        _, one = declared(graph, "Combat")
        one.name, one.label = "Brawl", "brawl"

    opened, exact = altered(moment, change), begin(moment)
    assert "has changed, and is chosen afresh" in opened.match.notes[0]
    assert opened.perception("ada").rng == exact.perception("ada").rng
    assert opened.run(1).events("shot", actor="ada")


def test_a_bot_system_that_is_new_is_started(moment):
    opened = altered(moment, class_was("LockCalls", "Whistles"), *(had_field("Whistles", name) for name in "abcdefgh"))
    assert "Whistles is left out" in opened.match.notes[0]
    assert "LockCalls" in [kind.__name__ for kind in opened.match.bot_manager._services.systems]


def test_a_state_that_fails_under_changed_code_gives_way_to_the_outline(moment):
    def change(graph):
        machine = next(node for node in graph.nodes if graph.name_of(node) == "StateMachine")
        machine.values[machine.keys.index("_thought_at")] = "soon"

    opened = altered(moment, change, had_field("Bot", "mood"))
    assert "this release fails on it with TypeError" in opened.match.notes[0]
    assert opened.run(1).events("shot")
    with pytest.raises(InputError, match=r"after its saved moment, with TypeError.*machine\.py"):
        altered(moment, change).run(1)


@pytest.mark.parametrize(
    ("module", "name"),
    [("os", "system"), ("subprocess", "Popen"), ("sandbox.match.logs", "EventLog"), ("sandbox.bots.user_code", "io")],
)
def test_it_can_name_nothing_outside_the_simulation(moment, module, name):
    def change(graph):
        graph.declared.append(Declared(module, name))
        root = graph.nodes[0]
        root.keys.append("extra")
        root.values.append(graph.add(Node("declared", of=len(graph.declared) - 1)))

    opened = altered(moment, change)
    assert f"there is no {name} any more" in opened.match.notes[0]
    assert not hasattr(opened.match, "extra")


@pytest.mark.parametrize("seed", range(6))
def test_damage_is_noticed_and_the_outline_runs(moment, seed):
    text, rng = "".join(moment.moment.state), Random(seed)
    at = rng.randrange(20, len(text) - 20)
    damaged = text[:at] if seed % 2 else text[:at] + ("A" if text[at] != "A" else "B") + text[at + 1 :]
    opened = with_lines(moment, [damaged])
    assert "it is damaged" in opened.match.notes[0]
    assert opened.run(1).events("shot")


def test_a_state_that_unpacks_to_too_much_is_not_unpacked(moment):
    bomb = base64.b64encode(zstandard.compress(bytes(packing.MAX_UNPACKED_BYTES + 1))).decode()
    assert "more than the limit of 64 MB" in with_lines(moment, [bomb]).match.notes[0]


def test_a_moment_of_the_first_format_still_knows_what_it_knew():
    """Whether from its state or, once the code has changed too much, from its outline."""
    old = Fight(Path(__file__).with_name("format-1.yaml"))
    ada, rex = old._match.bot_manager.bot_named("ada"), old._match.world.named["rex"]
    assert ada.senses.find(rex.handle).recognised
    assert ada.body.loaded[0] == old._match.scenario.moment.soldiers[0].loaded[0] < 30
    old.run()
    assert old.failures() == []
