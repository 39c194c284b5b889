"""All that it takes to write a behaviour, in one import."""

from sandbox.bots.bot import Bot
from sandbox.bots.hsm.interrupt import interrupt
from sandbox.bots.hsm.state import Parent, State, Transition, finish, give_up
from sandbox.bots.intents import Footwork
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED, GOING, MoveResult
from sandbox.bots.parts.senses import DeadlyPlace, LiveGrenade
from sandbox.bots.priority import Priority
from sandbox.bots.scheduling.cues import Cue
from sandbox.nav.cover import Cover
from sandbox.senses.contacts import AIRCRAFT, HEAVY, TROOP, VEHICLE, Contact
from sandbox.world.line_of_fire import Obstacle

__all__ = [
    "AIRCRAFT", "ARRIVED", "BLOCKED", "GOING", "HEAVY", "TROOP", "VEHICLE", "Bot", "Contact", "Cover", "Cue",
    "DeadlyPlace", "Footwork", "LiveGrenade",
    "MoveResult", "Obstacle", "Parent", "Priority", "State", "Transition", "finish", "give_up", "interrupt",
]  # fmt: skip
