"""All that it takes to write a behaviour, in one import."""

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.interrupt import interrupt, switch_off
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.intents import Footwork
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED, GOING, MoveResult
from sandbox.bots.parts.senses import DeadlyPlace, FallenEnemy, LiveGrenade
from sandbox.bots.priority import Priority
from sandbox.bots.scheduling.cues import Cue
from sandbox.config.game.aim import Aim
from sandbox.config.game.movement import Movement
from sandbox.config.game.senses import Hearing, Memory, Vision
from sandbox.config.game.soldiers import Grenade
from sandbox.config.game.tactics import Fighting
from sandbox.config.spec import Point
from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Curve, Pair, choice, count, curve, number, pair, read_curve, switch
from sandbox.core.events.base import Event
from sandbox.nav.cover import Cover
from sandbox.senses.contacts import AIRCRAFT, HEAVY, TROOP, VEHICLE, Contact
from sandbox.world.bodies import PRIMARY, SECONDARY, THIRD, Use
from sandbox.world.line_of_fire import Obstacle
from sandbox.world.points import away_from, bearing, distance_to_segment, lerp_point, point_at_angle, relative_bearing
from sandbox.world.things import Actor

__all__ = [
    "AIRCRAFT", "ARRIVED", "BLOCKED", "GOING", "HEAVY", "PRIMARY", "SECONDARY", "THIRD", "TROOP", "VEHICLE", "Actor",
    "Aim", "Bot", "Contact", "Cover", "Cue", "Curve", "DeadlyPlace", "Event", "FallenEnemy", "Fighting", "Footwork",
    "Grenade", "Hearing", "LiveGrenade", "Memory", "MoveResult", "Movement", "Obstacle", "Pair", "Parent", "Point",
    "Priority", "Section", "State", "Transition", "Use", "Vision", "away_from", "bearing", "choice", "count", "curve",
    "distance_to_segment", "finish", "give_up", "interrupt", "lerp_point", "number", "pair", "point_at_angle",
    "read_curve", "relative_bearing", "switch", "switch_off",
]  # fmt: skip
