"""Changes who controls the fixtures: hacks wear off, and a console that stays hacked is captured."""

from sandbox.config.game.fixtures import Capturing, Hacking
from sandbox.config.limits import MAX_BODIES
from sandbox.core.events.common import Capture
from sandbox.world.fixtures import admitted_teams, teams_of
from sandbox.world.state import WorldState
from sandbox.world.things import Actor, Console, Door, Fixture


def set_hacked(world: WorldState, fixture: Fixture, hacker: Actor | None) -> None:
    """Mark a fixture as hacked. With no hacker, or one from the owner's team, mark it as secure."""
    secure = hacker is None or fixture.owner in hacker.allies
    fixture.hacked_by, fixture.hacked_at = None if secure or not hacker else hacker.team, world.time
    world.fixture_teams[fixture.handle - MAX_BODIES] = teams_of(fixture, world.game)
    world.hacks.pop(fixture.handle, None)
    if hacker and not secure:
        world.hacks[fixture.handle] = hacker
    if isinstance(fixture, Door):
        world.door_states[fixture.wall.door].admits = admitted_teams(fixture)
        world.lock_changes += 1


def run_hacks(world: WorldState) -> None:
    """End the hacks that have worn off, and capture the consoles that have been held long enough."""
    for handle, hacker in list(world.hacks.items()):
        fixture = world.fixtures[handle - MAX_BODIES]
        age = world.time - fixture.hacked_at
        if not isinstance(fixture, Console):
            if age >= world.tuning[Hacking].lasts_s:
                set_hacked(world, fixture, None)
        elif fixture.hacked_by and (fixture.tower or age >= world.tuning[Capturing].hold_s):
            transfer_site(world, fixture, fixture.hacked_by)
            world.emit(Capture(fixture.name), hacker, fixture.at)


def transfer_site(world: WorldState, console: Console, team: str) -> None:
    """Give a console, and all the fixtures of its site, to a team."""
    for fixture in world.fixtures:
        if fixture is console or (fixture.site is console and not isinstance(fixture, Console)):
            fixture.owner = team
            set_hacked(world, fixture, None)
