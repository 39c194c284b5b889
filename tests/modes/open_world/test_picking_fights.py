import pytest

from sandbox.config.errors import InputError
from sandbox.match.inputs import Act
from tests.support import fight, stage

NEVER, ALWAYS = 20, 10


def meeting(level, bot="order: hold", others="", objects="", script="", control="dummy"):
    """A bot of level 10 faces an enemy 20 m away."""
    return f"""
    mode: open_world
    map: {{size: [100, 60], objects: [{objects}]}}
    actors: [
      {{name: bot, team: NC, at: [30, 30], level: 10, {bot}}},
      {{name: mark, team: TR, control: {control}, at: [50, 30], facing: 180, invulnerable: true, level: {level}}},
      {others}]
    script: [{script}]
    """


def boss(more="", control="dummy"):
    return f"{{name: boss, team: NC, control: {control}, at: [26, 30], {more}}}"


def crowd(level, count=60):
    bots = (f"{{name: b{n}, team: NC, at: [40, {n * 0.9 + 3}], level: 10, order: hold}}" for n in range(count - 1))
    return meeting(level, others=", ".join(bots))


SEE_ALL = {"vision.fov_deg": 360, "recognition.medium_s": 0, "recognition.close_s": 0}


def decisions(run, actor="bot"):
    return [event.fight for event in run.events("engage", actor=actor)]


def shoots(run, actor="bot"):
    return bool(run.events("shot", actor=actor))


@pytest.mark.parametrize(
    ("gap", "odds"),
    [(0, 1), (1, 1), (-1, 1), (2, 0.75), (-2, 0.75), (3, 0.5), (-3, 0.5), (4, 0.25), (-4, 0.25),
     (5, 0), (70, 0), (-5, 0.25), (-9, 0.25)],
)  # fmt: skip
def test_each_bot_starts_a_fight_by_the_table(gap, odds):
    made = [e.fight for seed in range(4) for e in fight(crowd(10 + gap), 0.3, seed, SEE_ALL).events("engage")]
    assert len(made) == 240
    assert sum(made) / 240 == pytest.approx(odds, abs=0.08 if 0 < odds < 1 else 0)


def test_the_table_is_a_tunable_that_acts_at_once():
    run = fight(meeting(NEVER, script="{t: 2, set: {engage.odds: 1}}"), 4)
    assert decisions(run) == [False, True] and run.first("shot").t > 2


def test_the_decision_is_made_on_the_full_spot():
    run = fight(meeting(ALWAYS), 3)
    assert [e.t for e in run.events("engage", target="mark")] == [run.first("spot", level="full").t]
    assert shoots(run)


def test_each_target_gets_its_own_decision():
    run = fight(meeting(NEVER, others="{name: peer, team: TR, control: dummy, at: [60, 38], level: 10}"), 6)
    assert {e.target: e.fight for e in run.events("engage")} == {"mark": False, "peer": True}
    assert {e.target for e in run.events("hit")} == {"peer"}


def test_a_decision_holds_for_two_minutes_through_new_sightings():
    script = ", ".join(
        f"{{t: {t}, actor: mark, place: {[50, 30] if t % 40 == 0 else [5, 5]}}}" for t in (20, 40, 60, 80)
    )
    run = fight(meeting(NEVER, script=script), 123)
    assert len(run.events("spot", level="full")) == 3
    first, second = run.events("engage")
    assert second.t - first.t == pytest.approx(120, abs=0.2)


@pytest.mark.parametrize("class_name", ["basic", "vet", "av"])
def test_a_declined_enemy_is_neither_shot_nor_investigated(class_name):
    script = "{t: 2, actor: mark, place: [15, 30]}, {t: 4, actor: mark, fire_at: [15, 0], shots: 5}"
    run = fight(meeting(NEVER, f"class: {class_name}", script=script), 9, tunables={"duty.linger_s": 3})
    assert run.events("spot", actor="bot", level="partial") and decisions(run) == [False]
    assert all(state.startswith("duty") for state in run.states("bot"))


def test_it_stops_investigating_when_it_sees_who_it_is():
    run = fight(meeting(NEVER, "facing: 180", script="{t: 0, actor: mark, fire_at: [50, 0]}"), 4)
    assert "investigate/look" in run.states("bot") and "investigate/approach" not in run.states("bot")
    assert decisions(run) == [False]


def test_a_comrades_fight_and_calls_do_not_draw_it_in():
    comrade = "{name: pal, team: NC, at: [34, 40], facing: -30, level: 20, health: 35, order: hold}"
    script = "{t: 1, actor: pal, say: VWT}, {t: 2, actor: pal, say: VVV}"
    run = fight(meeting(NEVER, "", comrade, script=script), 10, tunables={"duty.linger_s": 5})
    assert shoots(run, "pal") and run.first("voice", actor="bot", code="VVY") and not shoots(run)


def test_a_grudge_does_not_send_it_after_one_it_has_declined():
    def hunts(level):
        text = meeting(level, "class: vet, respawn: true", script="{t: 1.2, actor: mark, kill: bot}")
        run = fight(text, 6, tunables={"attitude.hunt_chance": 1, "respawn.wait_s": 1, "respawn.bot_delay_s": 0})
        return any(state.startswith("hunt") for state in run.states("bot"))

    assert hunts(ALWAYS) and not hunts(NEVER)


@pytest.mark.parametrize("bot", ["order: hold", "order: hold, master: boss", "order: hold, facing: 180"])
def test_it_always_defends_itself(bot):
    run = fight(meeting(NEVER, bot, boss(), script="{t: 2, actor: mark, fire_at: bot, shots: 2}"), 6)
    assert run.first("engage", fight=True).why == "defends itself" and run.first("shot", actor="bot").t > 2


def test_a_near_miss_is_an_attack():
    run = fight(meeting(NEVER, script="{t: 2, actor: mark, fire_at: [30, 30.85]}"), 4)
    assert not run.events("hit", target="bot") and shoots(run)


@pytest.mark.parametrize("rule", ["battleground", "arena", "capital"])
@pytest.mark.parametrize(("x", "fights"), [(40, True), (85, False)])
def test_it_always_fights_in_a_zone(rule, x, fights):
    zone = f"{{kind: zone, rule: {rule}, at: [{x}, 30], radius: 15}}"
    run = fight(meeting(NEVER, "order: hold, master: boss", boss(), zone), 3)
    assert decisions(run) == [fights] and shoots(run) == fights


def test_it_fights_a_duel_until_that_is_called_off():
    text = meeting(NEVER, script="{t: 2, actor: mark, challenge: bot}")
    run = fight(text, 8, tunables={"open_world.duel_s": 3})
    assert decisions(run) == [False, True, False]
    assert shoots(run) and all(2 < shot.t < 5.1 for shot in run.events("shot"))


def test_a_duel_between_bots_does_not_run_on_as_self_defence():
    text = meeting(
        NEVER, "order: hold, invulnerable: true", script="{t: 1, actor: bot, challenge: mark}", control="bot"
    )
    run = fight(text, 7, tunables={"open_world.duel_s": 3, "engage.odds": 0, "chaos.level": 0})
    assert shoots(run) and shoots(run, "mark") and max(shot.t for shot in run.events("shot")) < 4.1


def test_the_player_challenges_by_key():
    run = fight(meeting(NEVER, "order: hold, facing: 180", control="player"), 1)
    run.step(Act("challenge", 31, 31))
    assert shoots(run.run(3)) and "Duel with bot" in run.match.mode.status()


@pytest.mark.parametrize(
    ("flagged", "level", "fights"), [("false", ALWAYS, False), ("true", ALWAYS, True), ("true", NEVER, False)]
)
def test_a_bot_with_a_master_starts_no_fight_unless_the_master_is_flagged(flagged, level, fights):
    run = fight(meeting(level, "master: boss", boss(f"flagged: {flagged}")), 3)
    assert decisions(run) == [fights] and shoots(run) == fights


def test_the_script_sets_and_clears_the_flag():
    script = "{t: 2, actor: boss, flagged: true}, {t: 4, actor: boss, flagged: false}"
    run = fight(meeting(ALWAYS, "order: hold, master: boss", boss(), script=script), 7)
    assert decisions(run) == [False, True, False] and all(2 < shot.t < 4.1 for shot in run.events("shot"))


def test_the_player_leads_a_party_and_sets_the_flag():
    run = stage(
        meeting(ALWAYS, "", boss(control="player"), script="{t: 1, actor: boss, move_to: [45, 50]}"), 1, SEE_ALL
    )
    run.step(Act("party", 30, 30))
    run.run(8)
    assert run.bot("bot").distance((45, 50)) < 6 and not shoots(run)
    run.step(Act("flag"))
    assert shoots(run.run(3))
    run.step(Act("party", *run["bot"].at))
    assert run.first("party", target="bot", joined=False) and run.bot("bot").order is None


def test_levels_and_decisions_are_shown():
    run = fight(meeting(NEVER, control="player"), 2)
    run.step(Act("level_down"))
    assert {mark.text for mark in run.match.mode.marks("")} == {"Lv 19", "Lv 10, lets you be"}
    assert run.match.mode.marks("decisions")[1].text == "0% at +10 levels"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (meeting(1, "master: bos", boss()), "did you mean"),
        (meeting(1, "master: bot"), "its own master"),
        (meeting(1, objects="{kind: zone, rule: town, at: [5, 5]}"), "town"),
        (meeting(1, script="{t: 1, flagged: true}"), "needs an `actor`"),
        (meeting(1, others=boss(), script="{t: 1, actor: boss, challenge: bot}"), "same team"),
        (meeting(1, script="{t: 1, actor: mark, invite: bot}"), "same team"),
    ],
)
def test_a_bad_scenario_is_explained(text, cause):
    with pytest.raises(InputError, match=cause):
        stage(text)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("level", "warns"), [(NEVER, False), (ALWAYS, True)])
def test_a_bot_warns_only_of_an_enemy_that_it_would_fight(level, warns, seed):
    run = fight(meeting(level), 4, seed)
    assert decisions(run) == [warns]
    assert bool(run.events("voice", code="VWT")) == warns
