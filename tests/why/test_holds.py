"""Why a bot is not firing, and not moving."""

import pytest

from sandbox.match.script import tune
from sandbox.why.answer import why_not
from tests.support import fight, stage
from tests.why.truth import measure, share

# As in a base: the guard has come out as far as its post allows, and its enemy is still too far off to fire at.
HELD_GUARD = """
map: {size: [260, 60]}
set: {combat.fire_range: 3, cover.defender_chance: 0, combat.stand_s: 20}
actors:
  - {name: guard, team: NC, class: basic, at: [30, 30], facing: 0, order: {defend: [30, 30]}}
  - {name: mark, team: TR, control: dummy, at: [125, 30], invulnerable: true}
"""


def facing(mark, guard="order: hold", walls="", sets=""):
    return f"""
    map: {{size: [260, 60], walls: [{walls}]}}
    set: {{{sets}}}
    actors:
      - {{name: guard, team: NC, class: basic, at: [30, 30], facing: 0, {guard}}}
      - {{name: mark, team: TR, control: dummy, at: {mark}, invulnerable: true}}
    """


def ask(staged, name="guard"):
    return why_not(staged.match, staged.bot(name), [event for event in staged.log if event.actor == name])


def keys(reasons):
    return [lever.link.key for reason in reasons for lever in reason.levers]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_guard_is_held_by_its_firing_range_and_its_leash_and_each_slider_frees_it(seed):
    def held():
        return fight(HELD_GUARD, 8, seed)

    answer, usual = ask(held()), held().run(2)
    (firing,), (moving,) = answer.firing, answer.moving
    assert (
        usual.bot("guard").state_path == "combat/charge" and not usual.events("shot") and not usual.bot("guard").route
    )
    assert "it opens fire only within" in firing.text and "outside its leash of 14 m" in moving.text
    assert (keys([firing])[0], keys([moving])) == ("combat.fire_range", ["duty.leash_m"])
    assert (firing.levers[0].value, moving.levers[0].value) == (3, 14)

    def tuned(lever, value):
        staged = held()
        tune(staged.world, lever.link.key, value, "test")
        return staged

    fire_range, leash = firing.levers[0], moving.levers[0]
    assert tuned(fire_range, fire_range.enough).run(2).events("shot", actor="guard")
    assert not tuned(fire_range, 0.75 * fire_range.enough).run(2).events("shot")
    freed, goals = tuned(leash, leash.enough), []
    freed.run(1, lambda staged: goals.append(staged.bot("guard").move_goal))
    assert freed["mark"].at in goals


def test_a_class_with_a_relative_value_gets_a_key_that_takes_the_suggested_value_as_it_is():
    staged = fight(facing([45, 30], "order: null", sets="cover.chance: 0").replace("basic", "vet"), 2)
    lever = next(lever for lever in ask(staged).moving[0].levers if lever.link.key.endswith("keep_range"))
    tune(staged.world, lever.link.key, lever.enough, "test")
    assert (lever.link.key, lever.value) == ("class.vet.combat.keep_range", 0.8)
    assert staged.bot("guard").value("combat.keep_range") == lever.enough < 0.8


@pytest.mark.parametrize(
    ("scenario", "seconds", "words", "named"),
    [
        (facing([30, 50]), 1, "mark is 90° to its side", ["vision.fov_deg"]),
        (facing([230, 30]), 1, "mark is 200 m away, and it sees only 150 m", ["vision.range_m"]),
        (facing([60, 30], walls="{from: [40, 20], to: [40, 40]}"), 1, "walls hide", []),
        (facing([110, 30]), 0.5, "still making out mark", ["recognition.far_s"]),
        (facing([40, 30], sets="reaction.least_s: 2"), 1, "still reacting", ["reaction.least_s", "reaction.extra_s"]),
        (facing([40, 30], sets="aim.reaction_s: 2"), 1, "taking aim", ["aim.reaction_s"]),
        (facing([40, 30], sets="aim.burst_shots: 1, aim.pause_s: 5"), 2, "between two bursts", ["aim.pause_s"]),
        (facing([40, 30], sets="weapon.gauss.magazine: 1"), 1.5, "reloading", ["weapon.gauss.reload_s"]),
        (facing([40, 30], "order: hold, ammunition: 0"), 1, "out of ammunition", []),
    ],
    ids=lambda given: given if isinstance(given, str) and len(given) < 30 else "",
)
def test_it_names_what_keeps_it_from_firing(scenario, seconds, words, named):
    first = ask(fight(scenario, seconds)).firing[0]
    assert words in first.text and keys([first]) == named


def test_a_bot_with_no_reason_not_to_fire_is_firing():
    staged, said = fight(facing([45, 30]), 1), []
    for _ in range(20):
        reasons, shots = ask(staged).firing, staged["guard"].body.shots
        pulling = staged["guard"].command.fire
        staged.run(0.15)
        said.append(bool(reasons))
        assert staged["guard"].body.shots > shots if not reasons else not pulling or "reloading" in reasons[0].text
    assert any(said) and not all(said)


def test_it_names_what_keeps_it_from_moving():
    assert "under the order hold" in ask(fight(facing([30, 50]), 1)).moving[0].text
    assert ask(fight(facing([5, 5], "order: {goto: [200, 30]}"), 1)).moving == []
    on_guard = ask(fight(facing([5, 5], "order: {defend: [30, 30]}"), 1)).moving
    assert on_guard[0].text.startswith("it is in guard: keeps watch") and keys(on_guard) == ["duty.post_s"]
    assert keys(ask(fight(facing([5, 5], "order: null"), 0.3)).moving) == ["duty.linger_s"]
    at_its_range = ask(fight(facing([36, 30], "order: null"), 1.5)).moving
    assert "which is within" in at_its_range[0].text and keys(at_its_range)[0] == "combat.keep_range"


def test_a_wait_ends_when_it_says():
    staged = fight(facing([5, 5], "order: null", sets="duty.linger_s: [3, 6]"), 1)
    left = float(ask(staged).moving[1].text.split()[3])
    assert staged.run(left - 0.2).bot("guard").state_path == "duty/wait"
    assert staged.run(0.4).bot("guard").state_path == "duty/roam"


@pytest.mark.parametrize("scenario", ["tower", "behaviours/transport"])
def test_asking_changes_no_fight(scenario):
    asked, left_alone = stage(scenario), fight(scenario, 12)
    for _ in range(3):
        for bot in list(asked.run(3.05).match.bot_manager.bots.values())[:5]:
            ask(asked, bot.name)
    asked.run(12 - asked.match.time)
    assert (asked.match.digest, asked.log) == (left_alone.match.digest, left_alone.log)


def test_the_values_that_it_suggests_do_what_it_says():
    counts = measure("tower", moments=5, seed=2, most_bots=5, kinds=("try",))
    assert counts["try", True] >= 5 and share(counts, "try") >= 0.7 > 2 * share(counts, "try, with a random tunable")
