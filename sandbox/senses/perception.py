"""One tick of every bot's senses."""

import numpy as np
from numpy.typing import NDArray

from sandbox.arrays.kernel import kernel
from sandbox.arrays.maths import length
from sandbox.arrays.records import Rows
from sandbox.config.declared.senses import Hearing, Memory, Recognition, Vision
from sandbox.config.declared.soldiers import Rules
from sandbox.config.declared.tactics import Fighting
from sandbox.config.names import NOBODY, TICK_S, TICKS_PER_SECOND
from sandbox.senses.contacts import (
    CONTACTS_EACH,
    DAMAGE,
    Contact,
    Eye,
    Notice,
    begin_contact,
    forget,
    post_notice,
    take_clue,
)
from sandbox.senses.hearing import listen, misplace
from sandbox.senses.recognition import fade, recognise, study, watch
from sandbox.senses.sight import Cone, can_see, come_into_view, cone_of, is_quarry, scan
from sandbox.world.bodies import Body
from sandbox.world.crowd import Figures
from sandbox.world.noises import LINGER_TICKS, Noise
from sandbox.world.walls import Walls

SWEEP_TICKS = LINGER_TICKS
"""A bot sweeps its whole cone, listens and thinks this often; what it has found, it follows every tick."""
_GRIEVANCE_S = 3.0


@kernel
def urgency(eye: Eye, contact: Contact, now: float, fighting: Fighting) -> float:
    attacker = fighting.attacker_weight if now - contact.hit_me_at < _GRIEVANCE_S else 1.0
    grudge = 1 + eye.spite if contact.full and contact.target == eye.nemesis else 1.0
    return eye.interest[contact.kind] * attacker * grudge / (contact.distance + 5)


@kernel
def _look_again(
    now: float, body: Body, eye: Eye, mine: Rows[Contact], place: int, cone: Cone, target: Body,
    walls: Walls, rules: Rules,
) -> None:  # fmt: skip
    contact = mine[place]
    if not is_quarry(body, target):
        # It is known to be gone only if the bot was watching.
        if contact.visible:
            eye.startled |= place == eye.focus
            forget(eye, mine, place)
    elif can_see(cone, body, target, contact.full, walls, rules):
        if contact.life != target.life:
            begin_contact(eye, mine, place, contact.target, target.life, now)
        come_into_view(eye, contact, length(target.x - body.x, target.y - body.y), now)
        if contact.full:
            watch(contact, target, now)
    else:
        contact.visible = False


@kernel
def _take_stock(now: float, body: Body, eye: Eye, mine: Rows[Contact], fighting: Fighting, memory: Memory) -> None:
    eye.best, eye.clue, eye.in_view, eye.noticing = NOBODY, NOBODY, 0, 0
    most_urgent = most_telling = 0.0
    for place in range(CONTACTS_EACH):
        contact = mine[place]
        if contact.target == NOBODY:
            continue
        if contact.visible:
            eye.in_view += contact.full
            eye.noticing |= int(not contact.full) << place
        elif now - contact.sensed_at > memory.forget_s or not (contact.known or contact.progress > 0):
            forget(eye, mine, place)
        elif contact.known:
            contact.distance = length(contact.x - body.x, contact.y - body.y)
        if not contact.known or (contact.passed_by and now - contact.hit_me_at > _GRIEVANCE_S):
            continue
        weight = urgency(eye, contact, now, fighting)
        if contact.full:
            if contact.visible and weight > most_urgent:
                eye.best, most_urgent = place, weight
        elif not contact.examined and weight / (1 + now - contact.sensed_at) > most_telling:
            eye.clue, most_telling = place, weight / (1 + now - contact.sensed_at)


@kernel
def perceive(
    tick: int, bodies: Rows[Body], eyes: Rows[Eye], contacts: Rows[Contact], notices: Rows[Notice],
    figures: Figures, walls: Walls, noises: Rows[Noise], rules: Rows[Rules],
    visions: Rows[Vision], recognitions: Rows[Recognition], hearings: Rows[Hearing], memories: Rows[Memory],
    fightings: Rows[Fighting], screens: NDArray[np.float64],
) -> int:  # fmt: skip
    """Update every contact. Returns how many `notices` were written."""
    now, count = tick / TICKS_PER_SECOND, 0
    for index in range(len(eyes)):
        body, eye = bodies[index], eyes[index]
        if not eye.active or not body.alive:
            continue
        mine = contacts[index * CONTACTS_EACH : (index + 1) * CONTACTS_EACH]
        sweeping, hurt = (tick + index) % SWEEP_TICKS == 0 or tick == 1, body.hurt_at > eye.felt_at
        if not (sweeping or hurt or eye.noticing or eye.focus != NOBODY):
            continue
        vision, recognition = visions[body.profile], recognitions[body.profile]
        hearing, memory = hearings[body.profile], memories[body.profile]
        cone, before = cone_of(body, eye, vision), count
        # With a target to watch, it looks for and over other enemies half as often.
        absorbed = eye.focus != NOBODY and (tick + index) % (2 * SWEEP_TICKS) != 0
        first, last = (0, CONTACTS_EACH) if sweeping and not absorbed else (max(eye.focus, 0), eye.focus + 1)
        for place in range(first, last):
            if mine[place].target != NOBODY:
                _look_again(now, body, eye, mine, place, cone, bodies[mine[place].target], walls, rules[0])
        if sweeping and not absorbed:
            scan(now, body, eye, mine, cone, bodies, figures, walls, rules[0], screens)
        first, last = (0, CONTACTS_EACH) if sweeping or eye.noticing else (first, last)
        for place in range(first, last):
            if not (sweeping or place == eye.focus or eye.noticing >> place & 1):
                continue
            contact = mine[place]
            if contact.visible and not contact.full:
                if study(eye, contact, now, vision.range_m, recognition):
                    # It may have hidden since the last sweep.
                    _look_again(now, body, eye, mine, place, cone, bodies[contact.target], walls, rules[0])
                    if contact.visible and contact.progress > 0:
                        recognise(contact, bodies[contact.target], now)
                        count = post_notice(notices, count, index, contact, now)
                        eye.startled |= eye.focus == NOBODY or not mine[eye.focus].full or place == eye.focus
            elif sweeping and contact.target != NOBODY and not contact.visible:  # noqa: SIM102
                if fade(contact, now, SWEEP_TICKS * TICK_S, recognition):
                    count = post_notice(notices, count, index, contact, now)
                    eye.startled |= place == eye.focus
        source, cause, x, y = NOBODY, DAMAGE, body.hurt_from_x, body.hurt_from_y
        if hurt:
            eye.felt_at, eye.startled = body.hurt_at, True
            # A blast comes from everywhere, so it points at nobody.
            if body.hurt_by != NOBODY and not body.hurt_by_blast and bodies[body.hurt_by].team != body.team:
                source = body.hurt_by
        if sweeping:
            heard, how = listen(now, body, eye, cone, noises, walls, hearing, vision)
            if heard != NOBODY and source == NOBODY:
                source, cause, x, y = noises[heard].source, how, noises[heard].x, noises[heard].y
        if source != NOBODY:
            x, y = misplace(eye, body, x, y, hearing)
            place, news = take_clue(eye, mine, body, source, bodies[source].life, x, y, cause, now, memory.refresh_s)
            if cause == DAMAGE:
                eye.attacker, mine[place].hit_me_at = place, now
            if news:
                count = post_notice(notices, count, index, mine[place], now)
                eye.startled |= eye.placid
        if sweeping or eye.startled or count > before:
            _take_stock(now, body, eye, mine, fightings[body.profile], memory)
    return count
