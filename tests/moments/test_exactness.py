"""A saved moment goes on as the fight did, until something is changed."""

import pytest

from sandbox.api import Fight
from sandbox.config.names import NOBODY
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.match.frame import take_frame
from sandbox.moments.capture import without
from sandbox.replay.recording import open_replay
from sandbox.replay.rerun import Rerun
from tests.moments.staging import SKIRMISH, WATCH, begin, digest_after, moment_of
from tests.plugins.folders import WALKER, fight_with, folder_with, thinking
from tests.replay.test_snapshots import CRUSH
from tests.support import fight


def told(events, since=0):
    return [event.as_dict() | {"t": round(event.t - since, 3)} for event in events]


@pytest.mark.parametrize("name", ["base-assault", "duel", "garrison", "waves", "open-world", "fortress", "breach"])
def test_every_mode_goes_on_event_for_event_on_a_clock_from_zero(name):
    first = begin(load_scenario(name), stand_in="regular").run(6.7)
    second, since = begin(moment_of(first.match)), first.match.time
    assert (second.match.time, second.match.notes) == (0, [])
    assert take_frame(second.match).player == take_frame(first.match).player
    first.log.clear()
    assert digest_after(first, 2) == digest_after(second, 2)
    opening, later = second.log[: -len(first.log)], second.log[-len(first.log) :]
    assert told(later) == told(first.log, since)
    assert {(event.event, event.t) for event in opening} == {("spawn", 0), ("state", 0)}


def test_bodies_that_are_pressed_together_go_on_exactly():
    first = fight(CRUSH, 3.7)
    second = begin(moment_of(first.match))
    assert digest_after(first, 2) == digest_after(second, 2)


def test_a_moment_of_a_moment_keeps_the_script_on_time():
    first = fight(SKIRMISH + "script: [{t: 2.5, kill: rex}]", 61 / 60)
    second = begin(moment_of(begin(moment_of(first.match)).run(0.5).match))
    assert digest_after(first, 2.5) == digest_after(second, 2)
    assert second.first("death").t == pytest.approx(first.first("death").t - 91 / 60)


def test_a_moment_can_be_copied_and_recorded(tmp_path):
    second = Fight(moment_of(fight(SKIRMISH, 1.3).match))
    second.run(5)
    twin = second.copy()
    assert twin.run(1) == second.run(1)
    second.save_replay(tmp_path / "a.replay")
    assert Rerun(open_replay(tmp_path / "a.replay")).verify()


def test_the_outline_alone_keeps_commanders_orders_ammunition_and_memories():
    first = fight("base-assault", 9)
    moment = moment_of(first.match)
    second = begin(moment, moment=moment.moment.model_copy(update={"state": []}))

    def knowledge(fight):
        bots = [bot for bot in fight.match.bot_manager.bots.values() if first[bot.name].body.alive]
        contacts, world = fight.match.bot_manager.senses.contacts_of, fight.world
        known = [(b, c) for b in bots for c in contacts(b.actor) if c.target != NOBODY and c.known]
        return (
            {bot.name: (bot.order.kind, bot.order.giver) for bot in bots if bot.order and bot.order.giver},
            {bot.name: (bot.body.loaded[:3], bot.body.spare[:3], bot.body.grenades) for bot in bots},
            {(b.name, world.names[c.target], c.full) for b, c in known if first[world.names[c.target]].body.alive},
            {bot.name: bot.actor.vehicle.name for bot in bots if bot.actor.vehicle},
        )

    assert all(knowledge(first))
    assert knowledge(second) == knowledge(first)
    assert second.run(0.5).events("shot")


@pytest.mark.parametrize("key", ["vision.fov_deg", "actor.guard.vision.fov_deg"])
def test_a_changed_tunable_takes_effect(key):
    moment = moment_of(fight(WATCH, 0.5).match)
    assert not begin(moment).run(2).events("spot")
    assert begin(moment, {key: 120}).run(2).events("spot", actor="guard")


def test_a_changed_loadout_is_handed_out():
    moment = moment_of(fight(WATCH, 0.5).match)
    assert begin(moment, {"actor.guard.loadout.health": 250})["guard"].body.health == 250


def test_another_seed_keeps_the_moment_and_changes_the_luck():
    moment = moment_of(fight(SKIRMISH, 1.3).match)
    fights = [begin(moment, seed=seed) for seed in (1, 2, 2, 3)]
    assert len({(each["ada"].at, each.bot("ada").state_path) for each in fights}) == 1
    one, two, again, three = (digest_after(each, 1) for each in fights)
    assert two == again
    assert len({one, two, three}) == 3


def test_a_deleted_actor_is_left_out_and_an_edited_one_is_not_ignored():
    first = fight(SKIRMISH, 1.3)
    moment = moment_of(first.match)
    cut = begin(without(moment, ["ben"]))
    assert (cut["ben"].body.alive, cut.bot("ada").state_path, cut.match.notes) == (
        False,
        first.bot("ada").state_path,
        [],
    )
    moved = begin(moment, actors=[moment.actors[0].model_copy(update={"at": (5, 5)}), *moment.actors[1:]])
    assert moved["ada"].at == (5, 5)
    assert "ada was added or edited" in moved.match.notes[0]


def test_a_users_state_is_saved_and_an_edit_takes_effect(tmp_path):
    counting = thinking(
        "self.seen = {*getattr(self, 'seen', ()), len(getattr(self, 'seen', ()))}; bot.move_to((95, 20))"
    )
    first = fight_with(tmp_path, walker=counting)
    first.run(1)
    moment = moment_of(first._match)
    same = Fight(moment, behaviours=tmp_path / "mine")
    (ours,), (theirs,) = (next(iter(f._match.bot_manager.machines.values())).states for f in (first, same))
    assert ours.seen == theirs.seen != {0}
    first.run(1)
    same.run(1)
    assert first.summary()["digest"] == same.summary()["digest"]

    edited = Fight(moment, behaviours=folder_with(tmp_path, walker=WALKER.replace("95", "5")))
    edited.run(2)
    assert edited.actors["a"].x < 50
    assert "The behaviour of a has changed" in edited._match.notes[0]
