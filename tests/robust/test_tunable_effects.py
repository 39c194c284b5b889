"""A sample of what benchmarks/tunable_effects.py checks in full."""

from random import Random

from benchmarks.effects.search import Search
from benchmarks.effects.trials import Control
from benchmarks.effects.witnesses import Witness, failing, load_scene, read_witnesses
from sandbox.match.inputs import Tune
from tests.support import GAME, stage

ADVICE = "run `python benchmarks/tunable_effects.py --find KEY`; docs/tuning.md says what to do if it finds none"
RIFLE_SHOT = "weapon.cycler: at a soldier"


def test_every_declared_key_has_a_witness():
    assert sorted(GAME.tunables.keys() ^ read_witnesses().keys()) == [], ADVICE


def test_a_sample_of_the_witnesses_still_hold():
    quick = [witness for witness in read_witnesses().values() if witness.tick <= 300]
    sample = [witness for witness in quick if Random(witness.key).random() < 0.1]
    assert len(sample) > 50 and failing(sample) == [], ADVICE


def test_a_key_that_the_scene_does_not_use_is_not_witnessed():
    assert failing([Witness("weapon.gauss.damage", RIFLE_SHOT, 0, 1)]) == ["weapon.gauss.damage"]


def test_a_reason_that_only_quotes_the_value_is_no_effect():
    control = Control(load_scene("a hurt basic bot"))
    control = Control(control.scenario.model_copy(update={"set": {"retreat.health": 50}}))
    assert control.parts_at({"retreat.health": 0}) and not control.parts_at({"retreat.health": 51})


def test_the_search_picks_out_the_keys_that_matter():
    keys = ["weapon.gauss.damage", "weapon.cycler.refire_s", "grenade.fuse_s", "armour.standard.direct", "mix.vet"]
    found = {key for key, _, _ in Search(load_scene(RIFLE_SHOT)).find(keys)}
    assert found == {"weapon.cycler.refire_s", "armour.standard.direct"}


def test_a_weapon_given_a_new_role_is_used_for_it_at_once():
    run = stage("""
        map: {size: [100, 40], objects: [{kind: vehicle, name: car, model: ams, at: [60, 20], owner: NC}]}
        actors: [{name: a, team: TR, at: [20, 20]}]
        """).run(0.5)
    assert not run.bot("a").weapons.can_hurt_vehicles
    run.step(Tune("weapon.cycler.role", "vehicle"))
    assert run.bot("a").weapons.can_hurt_vehicles
