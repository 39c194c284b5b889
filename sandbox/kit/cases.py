"""The file of reference cases."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

from sandbox.config.game.weapons import Weapon
from sandbox.config.tuning.tuning import Tuning
from sandbox.kit.drills import DRILLS, aim
from sandbox.kit.formulas import formula_cases
from sandbox.kit.model import soldiers_that_differ

FORMAT = 1


def reference_cases(tuning: Tuning) -> Iterator[dict[str, Any]]:
    soldiers = soldiers_that_differ(tuning)
    for soldier in soldiers:
        yield from formula_cases(tuning, soldier)
        for drill in DRILLS:
            yield drill(tuning, soldier, Random(f"{soldier} {drill.__name__}")).case(drill.__name__)
    # The trigger is worked differently for a slow gun, and for one that is reloaded after each shot.
    weapons = dict(zip(tuning.game.weapons, tuning.each(Weapon), strict=True))
    slowest = max(weapons, key=lambda name: weapons[name].refire_s * (weapons[name].magazine > 1))
    smallest = min(weapons, key=lambda name: (weapons[name].magazine, weapons[name].reload_s))
    for weapon in dict.fromkeys([slowest, smallest]):
        yield aim(tuning, soldiers[0]._replace(weapon=weapon), Random(weapon)).case("aim")


def cases_file(tuning: Tuning) -> bytes:
    """As JSON, with a line for each call and each tick."""
    cases = json.dumps(list(reference_cases(tuning)), separators=(",", ":"), allow_nan=False)
    lines = cases.replace('{"name":', '\n{"name":').replace('{"in":', '\n {"in":')
    return f'{{"title": "Botfeel engine kit: reference cases", "format": {FORMAT}, "cases": {lines}}}\n'.encode()
