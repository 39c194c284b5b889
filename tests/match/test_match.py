from sandbox import api
from sandbox.match.inputs import Act, Tune
from tests.support import fight, stage


def test_the_same_seed_gives_the_same_fight_even_when_two_run_by_turns():
    one, other, different = stage("tower", 4), stage("tower", 4), stage("tower", 5)
    for _ in range(600):
        for run in (one, different, other):
            run.step()
    assert one.match.digest == other.match.digest != different.match.digest
    assert one.log == other.log


def test_the_digest_covers_the_whole_run_and_not_just_its_end():
    trip = "{map: {size: [40, 40]}, actors: [{name: a, team: TR, control: dummy, at: [5, 5]}], script: [%s]}"
    via = "{t: 0.1, actor: a, place: [%d, 9]}, {t: 0.2, actor: a, place: [5, 5]}"
    assert fight(trip % (via % 8), 1).match.digest != fight(trip % (via % 9), 1).match.digest


def test_every_transition_has_a_reason_and_events_are_in_time_order():
    run = fight("base-assault", 20)
    assert all(change.why for change in run.events("state"))
    assert [event.t for event in run.log] == sorted(event.t for event in run.log)


def test_the_summary_counts_what_the_events_say():
    run = fight("tower", 40)
    summary = run.match.summary()
    assert summary["ticks"] == 2400 and 2400 < summary["actor_ticks"] < 6 * 2400
    for team, counts in summary["teams"].items():
        assert counts["shots"] == len(run.events("shot", team=team)) > counts["hits"] > 0
        assert counts["deaths"] == len(run.events("death", team=team))


def test_the_duel_sets_the_chosen_class_at_the_chosen_range_and_reports_the_last_round():
    run = stage("duel", tunables={"duel.invulnerable": True})
    run.run(4).step(Tune("duel.opponent", "ace"), Tune("duel.range_m", 60))
    duel = run.match.mode
    assert duel.bot.class_name == "ace" and duel.bot.body.x - duel.human.body.x == 60
    spot, shots = run.first("spot", level="full"), run.events("shot")
    # The pellets of one shot can land in two ticks, and count once.
    hits = {max(shot.t for shot in shots if shot.t <= hit.t) for hit in run.events("hit")}
    assert duel.status()[-1].startswith(
        f"Last round: recognised in {spot.took:.2f} s, bot hit {len(hits)} of {len(shots)}"
    )
    assert not run.events("death")


def test_one_key_resets_the_duel_and_another_switches_invulnerability():
    run = fight("duel", 1.5)
    run.step(Act("reset"), Act("invulnerable"))
    duel = run.match.mode
    assert duel.bot.at == (100, 35) and duel.human.body.health == 100
    assert run.run(8).events("hit", target="you")[-1].t > 5 and duel.human.body.alive


def test_a_failed_expectation_of_a_state_names_the_nearest_that_were_entered():
    scene = "{map: {size: [20, 20]}, seconds: 1, actors: [{name: a, team: TR, at: [9, 9], order: hold}], expect: [%s]}"
    run = api.Fight(api.parse_scenario(scene % "{event: state, actor: a, to: duty}"))
    run.run()
    assert run.failures()[0].endswith("got 0; the nearest states entered were duty/hold")
