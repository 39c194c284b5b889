"""Rows of the body table are used again."""

from sandbox.config.limits import MAX_BODIES
from tests.support import stage


def test_a_full_table_reuses_a_removed_row_after_a_delay():
    world = stage("map: {size: [20, 20]}").world
    gone = world.add_actor("gone", "TR", "basic", "dummy")
    world.bodies.resize(MAX_BODIES)
    world.remove(gone)
    assert not world.admits_body()
    world.time += 60
    assert world.admits_body()
    assert world.add_actor("next", "TR", "basic", "dummy").handle == gone.handle
