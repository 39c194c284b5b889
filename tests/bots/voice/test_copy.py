from sandbox.match.snapshot import Snapshot
from tests.support import fight


def test_a_copy_made_while_a_helper_is_on_its_way_goes_on_alike():
    match = fight("behaviours/need-a-hacker", 10).match
    copy = Snapshot(match).restore()
    said = [[(e.event, e.actor) for _ in range(480) for e in one.step()] for one in (match, copy)]
    assert said[0] == said[1] and ("hack", "second") in said[0]
