"""Parties, flags and duels."""

from sandbox.bots.authoring import Priority
from sandbox.bots.manager import BotManager
from sandbox.bots.orders import Order
from sandbox.modes.open_world.characters import Characters
from sandbox.modes.open_world.spec import Challenge, Flag, OpenWorldRules, Party
from sandbox.world.things import Actor

_TRUCE_S = 1.0


class Parties:
    """Carries out invitations, dismissals, flags and challenges, and ends duels."""

    def __init__(self, bot_manager: BotManager, characters: Characters) -> None:
        self._bot_manager, self._world, self._characters = bot_manager, bot_manager.world, characters
        self._duels: list[tuple[Actor, Actor]] = []

    def followers(self, master: Actor) -> list[Actor]:
        return [actor for actor in self._world.actors if self._characters.of(actor).master is master]

    def attach(self, follower: Actor, master: Actor, drop_order: bool) -> None:
        character, bot = self._characters.of(follower), self._bot_manager.bots.get(follower.handle)
        if bot and character.master is None:
            character.own_order = bot.order
        character.master = master
        if bot and master.team == follower.team and (bot.order is None or (drop_order and not bot.holds_position)):
            bot.give_order(Order("follow", leader=master.name))

    def invite(self, master: Actor, follower: Actor) -> None:
        if self._characters.of(follower).master is not master:
            self.attach(follower, master, drop_order=True)
            self._world.emit(Party(follower.name, True), master)
            if not self._characters.of(master).flagged:
                self._reconsider(follower)

    def dismiss(self, master: Actor, follower: Actor) -> None:
        character = self._characters.of(follower)
        if character.master is master:
            character.master = None
            if bot := self._bot_manager.bots.get(follower.handle):
                bot.give_order(character.own_order)
            self._world.emit(Party(follower.name, False), master)

    def flag(self, actor: Actor, flagged: bool) -> None:
        self._characters.of(actor).flagged = flagged
        self._world.emit(Flag(flagged), actor)
        for follower in [] if flagged else self.followers(actor):
            self._reconsider(follower)

    def challenge(self, actor: Actor, rival: Actor) -> None:
        """Nobody turns a duel down, and each is told where the other stands."""
        if not (actor.body.alive and rival.body.alive) or rival.team in actor.allies:
            return
        for duel in [duel for duel in self._duels if actor in duel or rival in duel]:
            self._end(duel)
        self._duels.append((actor, rival))
        self._world.emit(Challenge(rival.name, "start"), actor)
        for one, other in ((actor, rival), (rival, actor)):
            character = self._characters.of(one)
            character.rival, character.duel_began_at = other, self._world.time
            if one.handle in self._bot_manager.bots:
                contact = self._bot_manager.senses.tell(one, other, (other.vehicle or other).handle, other.at)
                if contact:
                    contact.examined = contact.passed_by = False

    def tick(self) -> None:
        over_at = self._world.time - self._world.tuning[OpenWorldRules].duel_s
        for duel in list(self._duels):
            if not all(actor.body.alive for actor in duel) or self._characters.of(duel[0]).duel_began_at <= over_at:
                self._end(duel)

    def _end(self, duel: tuple[Actor, Actor]) -> None:
        self._duels.remove(duel)
        self._world.emit(Challenge(duel[1].name, "end"), duel[0])
        for one, other in (duel, duel[::-1]):
            character = self._characters.of(one)
            character.rival, character.truce = None, (other, self._world.time + _TRUCE_S)
            # The blows of a duel are no attack to be answered afterward.
            character.attacked_at.pop(other, None)
            self._reconsider(one)

    def _reconsider(self, actor: Actor) -> None:
        """It breaks off, and takes up again only a fight that the rules still allow."""
        bot = self._bot_manager.bots.get(actor.handle)
        if bot and bot.body.alive and bot.activity.priority >= Priority.INVESTIGATE:
            bot.reconsider("thinks again")
