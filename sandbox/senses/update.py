"""One tick of every bot's senses."""

import math

import numpy as np

from sandbox.config.game.senses import Hearing, Memory, Reaction, Recognition, Vision
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.tactics import Fighting
from sandbox.config.names import NOBODY, TICK_S, TICKS_PER_SECOND
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Array2D, Rows
from sandbox.senses.contacts import (
    CONTACTS_EACH,
    DAMAGE,
    Contact,
    Perception,
    SpotNotice,
    begin_contact,
    forget,
    post_notice,
    take_clue,
)
from sandbox.senses.hearing import listen, misplace
from sandbox.senses.reaction import notice
from sandbox.senses.recognition import fade, recognise, recognition_rate, watch
from sandbox.senses.sight import can_see, come_into_view, is_enemy, scan
from sandbox.world.bodies import Body, is_hostile
from sandbox.world.noises import LINGER_TICKS, Noise
from sandbox.world.spatial_grid import SightGrid
from sandbox.world.vision_cone import Cone, cone_of
from sandbox.world.walls import Walls

SWEEP_TICKS = LINGER_TICKS
"""A bot sweeps its whole cone and listens this often. It follows its target at every tick."""
# The line to a target is traced this often. In between, one in view is taken to stay so, unless it has leapt.
_TRACE_TICKS, _LEAP_M = 3, 1.0
_WHOLE = 1 - 1e-9
# A wound that follows another sooner than this is more of the same, unless it comes from someone else.
_NEW_WOUND_S = 1.0


@kernel
def urgency(perception: Perception, contact: Contact, now: float, fighting: Fighting) -> float:
    """How pressing an enemy is. Every choice between two contacts compares this."""
    attacker = fighting.attacker_weight if now - contact.hit_me_at < fighting.under_attack_s else 1.0
    grudge = 1 + perception.spite if contact.full and contact.target == perception.nemesis else 1.0
    return perception.interest[contact.kind] * attacker * grudge / (contact.distance + 5)


@kernel
def _check_contact(
    now: float, body: Body, perception: Perception, memory: Rows[Contact], slot: int, cone: Cone, target: Body,
    walls: Walls, rules: Rules,
) -> None:  # fmt: skip
    contact = memory[slot]
    if not is_enemy(body, target):
        # It is known to be gone only if the bot was watching.
        if contact.visible:
            perception.startled |= slot == perception.focus
            forget(perception, memory, slot)
    elif can_see(cone, body, target, contact.full, walls, rules):
        if contact.life != target.life:
            begin_contact(perception, memory, slot, contact.target, target.life, now)
        come_into_view(perception, contact, length(target.x - body.x, target.y - body.y), now)
        if contact.full:
            watch(contact, target, now)
    else:
        contact.visible = False


@kernel
def _track_target(
    beat: int, now: float, body: Body, perception: Perception, memory: Rows[Contact], bodies: Rows[Body],
    walls: Walls, rules: Rules, visions: Rows[Vision],
) -> bool:  # fmt: skip
    """Between sweeps, keep up with the target. False if that is not all that there is to do."""
    contact = memory[perception.focus]
    target = bodies[contact.target]
    if beat % _TRACE_TICKS != 0:
        if not contact.visible:
            return True
        moved = abs(target.x - contact.x) + abs(target.y - contact.y)
        if contact.full and is_enemy(body, target) and moved < _LEAP_M:
            contact.seen_at, contact.distance = now, length(target.x - body.x, target.y - body.y)
            watch(contact, target, now)
            return True
    if not contact.full:
        return False
    cone = cone_of(body, visions[body.profile])
    _check_contact(now, body, perception, memory, perception.focus, cone, target, walls, rules)
    return perception.focus != NOBODY


@kernel
def _rank_contacts(
    now: float, body: Body, perception: Perception, memory: Rows[Contact],
    fighting: Fighting, retention: Memory, vision: Vision, recognition: Recognition,
) -> None:  # fmt: skip
    perception.progress_updated_at, perception.next_recognition_at = now, math.inf
    perception.best, perception.clue, perception.in_view, perception.noticing = NOBODY, NOBODY, 0, 0
    most_urgent = most_telling = 0.0
    for slot in range(CONTACTS_EACH):
        contact = memory[slot]
        if contact.target == NOBODY:
            continue
        if contact.visible:
            perception.in_view += contact.full
            if not contact.full:
                seconds = (_WHOLE - contact.progress) / recognition_rate(
                    perception, contact, vision.range_m, recognition
                )
                perception.noticing, perception.next_recognition_at = (
                    perception.noticing + 1,
                    min(perception.next_recognition_at, now + seconds),
                )
        elif now - contact.sensed_at > retention.forget_s or not (contact.known or contact.progress > 0):
            forget(perception, memory, slot)
        elif contact.known:
            contact.distance = length(contact.x - body.x, contact.y - body.y)
        if contact.full and contact.distance < fighting.press_on_m:
            contact.passed_by = False
        if not contact.known or (contact.passed_by and now - contact.hit_me_at > fighting.under_attack_s):
            continue
        weight = urgency(perception, contact, now, fighting)
        if contact.full:
            if contact.visible and weight > most_urgent:
                perception.best, most_urgent = slot, weight
        elif not contact.examined and weight / (1 + now - contact.sensed_at) > most_telling:
            perception.clue, most_telling = slot, weight / (1 + now - contact.sensed_at)


@entry_kernel
def perceive(
    tick: int, bodies: Rows[Body], perceptions: Rows[Perception], contacts: Rows[Contact], notices: Rows[SpotNotice],
    sight_grid: SightGrid, walls: Walls, noises: Rows[Noise], rules: Rows[Rules],
    visions: Rows[Vision], recognitions: Rows[Recognition], hearings: Rows[Hearing], memories: Rows[Memory],
    fightings: Rows[Fighting], reactions: Rows[Reaction], occluders: Array2D[np.float64],
) -> int:  # fmt: skip
    """Update every contact. Returns how many `notices` were written."""
    now, count = tick / TICKS_PER_SECOND, 0
    for index in range(len(perceptions)):
        body, perception = bodies[index], perceptions[index]
        if not perception.active or not body.alive:
            continue
        memory = contacts[index * CONTACTS_EACH : (index + 1) * CONTACTS_EACH]
        sweeping, hurt = (tick + index) % SWEEP_TICKS == 0 or tick == 1, body.hurt_at > perception.last_wound_at
        reaction, had_target = reactions[body.profile], perception.focus != NOBODY
        if not (sweeping or hurt or now >= perception.next_recognition_at) and (
            not had_target
            or _track_target(tick + index, now, body, perception, memory, bodies, walls, rules[0], visions)
        ):
            continue
        vision, recognition = visions[body.profile], recognitions[body.profile]
        hearing, retention = hearings[body.profile], memories[body.profile]
        cone = cone_of(body, vision)
        # With a target to watch, it looks for and over other enemies half as often.
        scanning = sweeping and (perception.focus == NOBODY or (tick + index) % (2 * SWEEP_TICKS) == 0)
        for slot in range(CONTACTS_EACH):
            contact = memory[slot]
            if contact.target == NOBODY:
                continue
            if contact.visible and not contact.full:
                gained = (now - perception.progress_updated_at) * recognition_rate(
                    perception, contact, vision.range_m, recognition
                )
                contact.progress = min(contact.progress + gained, 1.0)
            complete = not contact.full and contact.progress >= _WHOLE
            # One who is about to be recognised may have hidden since the last sweep.
            if scanning or slot == perception.focus or (complete and contact.visible):
                _check_contact(now, body, perception, memory, slot, cone, bodies[contact.target], walls, rules[0])
            if contact.visible:
                if complete and contact.progress > 0:
                    recognise(contact, bodies[contact.target], now)
                    notice(perception, contact.appeared_at, now, reaction)
                    count = post_notice(notices, count, index, body, contact, now)
                    perception.startled |= (
                        perception.focus == NOBODY or not memory[perception.focus].full or slot == perception.focus
                    )
            elif sweeping and contact.target != NOBODY and fade(contact, now, SWEEP_TICKS * TICK_S, recognition):
                count = post_notice(notices, count, index, body, contact, now)
                perception.startled |= slot == perception.focus
        if had_target and perception.focus == NOBODY:
            notice(perception, now, now, reaction)
        if scanning:
            scan(now, body, perception, memory, cone, bodies, sight_grid, walls, rules[0], occluders)
        source, cause, x, y = NOBODY, DAMAGE, body.hurt_from_x, body.hurt_from_y
        if hurt:
            if body.hurt_at - perception.last_wound_at > _NEW_WOUND_S:
                notice(perception, now, now, reaction)
            perception.last_wound_at, perception.startled = body.hurt_at, True
            # A blast comes from everywhere, so it points at nobody.
            if body.hurt_by != NOBODY and not body.hurt_by_blast and is_hostile(body, bodies[body.hurt_by].team):
                source = body.hurt_by
        if sweeping:
            heard, how = listen(now, body, perception, cone, noises, walls, hearing, vision)
            if heard != NOBODY and source == NOBODY:
                source, cause, x, y = noises[heard].source, how, noises[heard].x, noises[heard].y
        if source != NOBODY:
            x, y = misplace(perception, body, x, y, hearing)
            slot, news = take_clue(
                perception, memory, body, source, bodies[source].life, x, y, cause, now, retention.refresh_s
            )
            if news or (cause == DAMAGE and now - memory[slot].hit_me_at > _NEW_WOUND_S and slot != perception.focus):
                notice(perception, now, now, reaction)
            if cause == DAMAGE:
                perception.attacker, memory[slot].hit_me_at = slot, now
            if news:
                count = post_notice(notices, count, index, body, memory[slot], now)
        _rank_contacts(now, body, perception, memory, fightings[body.profile], retention, vision, recognition)
    return count
