"""One tick of every bot's senses."""

import math

import numpy as np
from numpy.typing import NDArray

from sandbox.config.game.senses import Hearing, Memory, Recognition, Vision
from sandbox.config.game.soldiers import Rules
from sandbox.config.game.tactics import Fighting
from sandbox.config.names import NOBODY, TICK_S, TICKS_PER_SECOND
from sandbox.core.jit import entry_kernel, kernel
from sandbox.core.math import length
from sandbox.core.tables import Rows
from sandbox.senses.contacts import (
    CONTACTS_EACH,
    DAMAGE,
    Contact,
    Notice,
    Perception,
    begin_contact,
    forget,
    post_notice,
    take_clue,
)
from sandbox.senses.hearing import listen, misplace
from sandbox.senses.recognition import fade, recognise, study_rate, watch
from sandbox.senses.sight import Cone, can_see, come_into_view, cone_of, is_quarry, scan
from sandbox.world.bodies import Body
from sandbox.world.noises import LINGER_TICKS, Noise
from sandbox.world.spatial_grid import SightGrid
from sandbox.world.walls import Walls

SWEEP_TICKS = LINGER_TICKS
"""A bot sweeps its whole cone, listens and thinks this often; its target, it follows every tick."""
# The line to a target is traced this often. In between, one in view is taken to stay so, unless it has leapt.
_BLINK_TICKS, _LEAP_M = 3, 1.0
_WHOLE = 1 - 1e-9


@kernel
def urgency(perception: Perception, contact: Contact, now: float, fighting: Fighting) -> float:
    attacker = fighting.attacker_weight if now - contact.hit_me_at < fighting.under_attack_s else 1.0
    grudge = 1 + perception.spite if contact.full and contact.target == perception.nemesis else 1.0
    return perception.interest[contact.kind] * attacker * grudge / (contact.distance + 5)


@kernel
def _look_again(
    now: float, body: Body, perception: Perception, mine: Rows[Contact], place: int, cone: Cone, target: Body,
    walls: Walls, rules: Rules,
) -> None:  # fmt: skip
    contact = mine[place]
    if not is_quarry(body, target):
        # It is known to be gone only if the bot was watching.
        if contact.visible:
            perception.startled |= place == perception.focus
            forget(perception, mine, place)
    elif can_see(cone, body, target, contact.full, walls, rules):
        if contact.life != target.life:
            begin_contact(perception, mine, place, contact.target, target.life, now)
        come_into_view(perception, contact, length(target.x - body.x, target.y - body.y), now)
        if contact.full:
            watch(contact, target, now)
    else:
        contact.visible = False


@kernel
def _follows(
    beat: int, now: float, body: Body, perception: Perception, mine: Rows[Contact], bodies: Rows[Body],
    walls: Walls, rules: Rules, visions: Rows[Vision],
) -> bool:  # fmt: skip
    """Between sweeps, keep up with the target. False if that is not all that the eye has to do."""
    contact = mine[perception.focus]
    target = bodies[contact.target]
    if beat % _BLINK_TICKS != 0:
        if not contact.visible:
            return True
        moved = abs(target.x - contact.x) + abs(target.y - contact.y)
        if contact.full and is_quarry(body, target) and moved < _LEAP_M:
            contact.seen_at, contact.distance = now, length(target.x - body.x, target.y - body.y)
            watch(contact, target, now)
            return True
    if not contact.full:
        return False
    _look_again(
        now,
        body,
        perception,
        mine,
        perception.focus + 0,
        cone_of(body, perception, visions[body.profile]),
        target,
        walls,
        rules,
    )
    return perception.focus != NOBODY


@kernel
def _take_stock(
    now: float, body: Body, perception: Perception, mine: Rows[Contact],
    fighting: Fighting, memory: Memory, vision: Vision, recognition: Recognition,
) -> None:  # fmt: skip
    perception.studied_at, perception.ripe_at = now, math.inf
    perception.best, perception.clue, perception.in_view, perception.noticing = NOBODY, NOBODY, 0, 0
    most_urgent = most_telling = 0.0
    for place in range(CONTACTS_EACH):
        contact = mine[place]
        if contact.target == NOBODY:
            continue
        if contact.visible:
            perception.in_view += contact.full
            if not contact.full:
                seconds = (_WHOLE - contact.progress) / study_rate(perception, contact, vision.range_m, recognition)
                perception.noticing, perception.ripe_at = (
                    perception.noticing + 1,
                    min(perception.ripe_at, now + seconds),
                )
        elif now - contact.sensed_at > memory.forget_s or not (contact.known or contact.progress > 0):
            forget(perception, mine, place)
        elif contact.known:
            contact.distance = length(contact.x - body.x, contact.y - body.y)
        if contact.full and contact.distance < fighting.press_on_m:
            contact.passed_by = False
        if not contact.known or (contact.passed_by and now - contact.hit_me_at > fighting.under_attack_s):
            continue
        weight = urgency(perception, contact, now, fighting)
        if contact.full:
            if contact.visible and weight > most_urgent:
                perception.best, most_urgent = place, weight
        elif not contact.examined and weight / (1 + now - contact.sensed_at) > most_telling:
            perception.clue, most_telling = place, weight / (1 + now - contact.sensed_at)


@entry_kernel
def perceive(
    tick: int, bodies: Rows[Body], perceptions: Rows[Perception], contacts: Rows[Contact], notices: Rows[Notice],
    sight_grid: SightGrid, walls: Walls, noises: Rows[Noise], rules: Rows[Rules],
    visions: Rows[Vision], recognitions: Rows[Recognition], hearings: Rows[Hearing], memories: Rows[Memory],
    fightings: Rows[Fighting], screens: NDArray[np.float64],
) -> int:  # fmt: skip
    """Update every contact. Returns how many `notices` were written."""
    now, count = tick / TICKS_PER_SECOND, 0
    for index in range(len(perceptions)):
        body, perception = bodies[index], perceptions[index]
        if not perception.active or not body.alive:
            continue
        mine = contacts[index * CONTACTS_EACH : (index + 1) * CONTACTS_EACH]
        sweeping, hurt = (tick + index) % SWEEP_TICKS == 0 or tick == 1, body.hurt_at > perception.felt_at
        if not (sweeping or hurt or now >= perception.ripe_at) and (
            perception.focus == NOBODY
            or _follows(tick + index, now, body, perception, mine, bodies, walls, rules[0], visions)
        ):
            continue
        vision, recognition = visions[body.profile], recognitions[body.profile]
        hearing, memory = hearings[body.profile], memories[body.profile]
        cone = cone_of(body, perception, vision)
        # With a target to watch, it looks for and over other enemies half as often.
        looks_round = sweeping and (perception.focus == NOBODY or (tick + index) % (2 * SWEEP_TICKS) == 0)
        for place in range(CONTACTS_EACH):
            contact = mine[place]
            if contact.target == NOBODY:
                continue
            if contact.visible and not contact.full:
                gained = (now - perception.studied_at) * study_rate(perception, contact, vision.range_m, recognition)
                contact.progress = min(contact.progress + gained, 1.0)
            ripe = not contact.full and contact.progress >= _WHOLE
            # One who is about to be recognised may have hidden since the last sweep.
            if looks_round or place == perception.focus or (ripe and contact.visible):
                _look_again(now, body, perception, mine, place, cone, bodies[contact.target], walls, rules[0])
            if contact.visible:
                if ripe and contact.progress > 0:
                    recognise(contact, bodies[contact.target], now)
                    count = post_notice(notices, count, index, body, contact, now)
                    perception.startled |= (
                        perception.focus == NOBODY or not mine[perception.focus].full or place == perception.focus
                    )
            elif sweeping and contact.target != NOBODY and fade(contact, now, SWEEP_TICKS * TICK_S, recognition):
                count = post_notice(notices, count, index, body, contact, now)
                perception.startled |= place == perception.focus
        if looks_round:
            scan(now, body, perception, mine, cone, bodies, sight_grid, walls, rules[0], screens)
        source, cause, x, y = NOBODY, DAMAGE, body.hurt_from_x, body.hurt_from_y
        if hurt:
            perception.felt_at, perception.startled = body.hurt_at, True
            # A blast comes from everywhere, so it points at nobody.
            if body.hurt_by != NOBODY and not body.hurt_by_blast and bodies[body.hurt_by].team != body.team:
                source = body.hurt_by
        if sweeping:
            heard, how = listen(now, body, perception, cone, noises, walls, hearing, vision)
            if heard != NOBODY and source == NOBODY:
                source, cause, x, y = noises[heard].source, how, noises[heard].x, noises[heard].y
        if source != NOBODY:
            x, y = misplace(perception, body, x, y, hearing)
            place, news = take_clue(
                perception, mine, body, source, bodies[source].life, x, y, cause, now, memory.refresh_s
            )
            if cause == DAMAGE:
                perception.attacker, mine[place].hit_me_at = place, now
            if news:
                count = post_notice(notices, count, index, body, mine[place], now)
                perception.startled |= perception.placid and not perception.busy
        _take_stock(now, body, perception, mine, fightings[body.profile], memory, vision, recognition)
    return count
