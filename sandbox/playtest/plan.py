"""The blind rounds that a tester is given: their presets, their seeds and their balanced order."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import permutations
from random import Random

from sandbox.config.limits import MAX_SEED
from sandbox.config.messages import as_text
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.scenario.setup import FightSetup
from sandbox.config.tunables.scopes import split_scope
from sandbox.config.tunables.value_text import format_value
from sandbox.config.tuning.tuning import Tuning
from sandbox.playtest.questions import Questionnaire
from sandbox.playtest.records import Conditions, Sitting

Order = Sequence[str]
# These do not change what a tester fights, and the art's path differs between machines.
_NOT_TESTED = {
    **dict.fromkeys(("about", "seed", "seeds", "seconds", "stand_in", "expect", "set"), True),
    "map": {"art": True},
}


@dataclass(frozen=True)
class Plan:
    """Rounds come in groups. A group has one round of each preset on one seed, and ends with a choice between them."""

    setups: Mapping[str, FightSetup]
    """By the preset's name. They share one scenario."""
    groups: int
    round_s: float
    first_seed: int
    questionnaire: Questionnaire = field(default_factory=Questionnaire)

    @property
    def scenario(self) -> Scenario:
        return next(iter(self.setups.values())).scenario

    @cached_property
    def conditions(self) -> Conditions:
        scenario = self.scenario
        tested = scenario.model_dump(mode="json", exclude=_NOT_TESTED, exclude_defaults=True)  # type: ignore[arg-type]
        digest = hashlib.sha256(json.dumps([tested, scenario.game.behaviours.digest], sort_keys=True).encode())
        presets = {name: _changed_values(setup.tuning()) for name, setup in self.setups.items()}
        prefer = self.questionnaire.prefer
        return Conditions(as_text(scenario.name), digest.hexdigest()[:12], self.round_s, prefer, presets)

    def setup(self, preset: str, group: int) -> FightSetup:
        setup, update = self.setups[preset], {"seed": (self.first_seed + group) % (MAX_SEED + 1), "stand_in": "none"}
        return replace(setup, scenario=setup.scenario.model_copy(update=update))

    def orders_left(self, tester: str, earlier: Sequence[Sitting], rng: Random) -> list[Order]:
        """Return the order of each group that a tester has still to play. One who broke off goes on from there."""
        earlier = [sitting for sitting in earlier if sitting.conditions == self.conditions]
        own: list[Order] = []
        for sitting in earlier:
            if sitting.is_by(tester):
                own = [] if sitting.finished else own + [choice.order for choice in sitting.choices]
        everyone = [choice.order for sitting in earlier for choice in sitting.choices]
        return balanced_orders(list(self.setups), self.groups - len(own), own, everyone, rng)


def balanced_orders(
    presets: Sequence[str], count: int, own: Sequence[Order], everyone: Sequence[Order], rng: Random
) -> list[Order]:
    """Return orders that put each preset in each place equally often, given those that have been played.

    The tester's `own` are evened out first, and what is left over evens out `everyone`'s.
    """
    tallies = [Counter(slot for order in orders for slot in enumerate(order)) for orders in (own, everyone)]
    candidates = list(permutations(presets))
    orders: list[Order] = []
    for _ in range(count):
        rng.shuffle(candidates)
        orders.append(min(candidates, key=lambda order: [sum(map(t.__getitem__, enumerate(order))) for t in tallies]))
        for tally in tallies:
            tally.update(enumerate(orders[-1]))
    # Otherwise they would alternate, and one guess would give the rest away.
    rng.shuffle(orders)
    return orders


def _changed_values(tuning: Tuning) -> dict[str, str]:
    """A file that spells out the defaults, or multiplies them by one, gives the same as no file."""
    values = {key: given if split_scope(key)[0] else tuning.get(key) for key, given in sorted(tuning.changes.items())}
    return {key: format_value(value) for key, value in values.items() if value != tuning.default(key)}
