"""From being in view to a full spot, and back to a partial one."""

from sandbox.config.game.senses import Recognition
from sandbox.config.names import NOBODY
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import clamp, lerp
from sandbox.senses.contacts import AIRCRAFT, HEAVY, LOST, SIGHT, TROOP, VEHICLE, Contact, Perception
from sandbox.world.bodies import Body


@entry_kernel
def recognition_time(distance: float, luck: float, sight_m: float, rules: Recognition) -> float:
    close_m, far_m = rules.close_m, max(rules.far_m, rules.close_m)
    if distance < close_m:
        band, depth = rules.close_s, distance / close_m
    elif distance < far_m:
        band, depth = rules.medium_s, (distance - close_m) / (far_m - close_m)
    else:
        band, depth = rules.far_s, (distance - far_m) / max(sight_m - far_m, 1.0)
    return lerp(band, clamp(depth, 0.0, 1.0) * (1 - rules.luck) + luck * rules.luck)


@kernel
def watch(contact: Contact, target: Body, now: float) -> None:
    contact.x, contact.y, contact.z, contact.vx, contact.vy = target.x, target.y, target.z, target.vx, target.vy
    contact.sensed_at = now


@kernel
def recognition_rate(perception: Perception, contact: Contact, sight_m: float, rules: Recognition) -> float:
    """The progress that a second of looking makes."""
    return perception.keenness / max(recognition_time(contact.distance, contact.luck, sight_m, rules), 1e-6)


@kernel
def recognise(contact: Contact, target: Body, now: float) -> None:
    contact.progress, contact.full, contact.known, contact.cause = 1.0, True, True, SIGHT
    contact.kind = (AIRCRAFT if target.flies else VEHICLE) if target.vehicle else (HEAVY if target.heavy else TROOP)
    contact.team, contact.teller, contact.examined = target.team, NOBODY, False
    watch(contact, target, now)


@kernel
def fade(contact: Contact, now: float, seconds: float, rules: Recognition) -> bool:
    """Time out of view. Progress ebbs, so a flickering enemy is still recognised. True when a full spot is lost."""
    contact.progress = max(contact.progress - seconds / rules.fade_s, 0.0)
    if not contact.full or now - contact.seen_at < rules.lost_s:
        return False
    contact.full, contact.cause = False, LOST
    return True
