"""A director's fallen enemies are discharged, and their handles go to new ones."""

from tests.support import fight


def test_a_grudge_ends_when_the_killer_is_gone_for_good():
    run = fight(
        """
        map: {size: [300, 40]}
        actors:
          - {name: victim, team: TR, at: [10, 20], order: hold, respawn: true}
          - {name: killer, team: NC, at: [290, 20], order: hold}
          - {name: other, team: NC, at: [290, 30], order: hold}
        script: [{t: 0.5, actor: killer, kill: victim}]
        """,
        1,
        tunables={"attitude.enabled": True},
    )
    roster, perception = run.match.mode.roster, run.perception("victim")
    roster.discharge(run["other"])
    assert (perception.nemesis, perception.spite > 0) == (run["killer"].handle, True)
    roster.discharge(run["killer"])
    run.step()
    assert perception.spite == 0
    assert [event.mood for event in run.events("attitude", actor="victim")] == ["grudge", "calm"]
