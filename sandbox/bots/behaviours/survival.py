"""The behaviours that keep any soldier alive. A mode that replaces the shared behaviours keeps these."""

from sandbox.bots.behaviours.cover.caution import mind_the_dead
from sandbox.bots.behaviours.cover.flee_grenade import flee_grenade
from sandbox.bots.behaviours.cover.take_cover import take_cover

SURVIVAL = (flee_grenade, take_cover, mind_the_dead)
