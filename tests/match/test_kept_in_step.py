"""What is worked out ahead for speed follows what it was worked out from."""

import pytest

from sandbox.match.frame import take_frame
from sandbox.match.inputs import Tune
from sandbox.world.ownership import set_hacked, transfer_site
from sandbox.world.things import Door
from tests.support import GAME, stage


@pytest.mark.parametrize("wait_s", [2, 9])
def test_a_change_of_the_respawn_wait_reaches_those_already_dead(wait_s):
    scene = """
    map: {size: [40, 40]}
    actors: [{name: a, team: TR, control: dummy, at: [9, 9], respawn: true}]
    script: [{t: 0.5, kill: a}]
    """
    run = stage(scene, tunables={"respawn.wait_s": 5}).run(1)
    run.step(Tune("respawn.wait_s", wait_s))
    assert run.run(10).events("spawn")[-1].t == pytest.approx(0.5 + wait_s, abs=0.15)


def test_a_frame_shows_fixtures_and_names_as_they_stand():
    run = stage("base-assault").run(12)
    world = run.world
    hacker, gone = world.actors[:2]
    transfer_site(world, world.consoles[0], "VS")
    set_hacked(world, world.terminals[-1], hacker)
    run.match.mode.roster.discharge(gone)
    world.doors[-1].wall.open = True
    frame = take_frame(run.match)
    shown = [
        (GAME.team_name(owner), GAME.team_name(hacker), is_open)
        for _, owner, hacker, is_open in frame.fixtures.tolist()
    ]
    assert shown == [(f.owner, f.hacked_by, isinstance(f, Door) and f.wall.open) for f in world.fixtures]
    present = {handle: name for handle, name in enumerate(frame.names) if frame.bodies["present"][handle]}
    assert present == {mover.handle: mover.name for mover in (*world.actors, *world.vehicles)}
    assert frame.names[gone.handle] == ""
