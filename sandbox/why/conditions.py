"""Says in words why a traced expression came out true or false, and which tunables had a part in that."""

import ast
import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sandbox.bots.bot import Bot
from sandbox.bots.locomotion.path_follower import ARRIVED, BLOCKED, GOING, MoveResult
from sandbox.config.tuning.tuning import Tuning
from sandbox.why.branches import blockers, enclosing_test, gives_nothing, gives_something
from sandbox.why.phrases import ANSWERS, CODES, MOMENTS
from sandbox.why.tracing import Run, Seen
from sandbox.why.values import arguments_of, is_number, key_of, keys_in, members_of, name_of, owner_of
from sandbox.why.wording import NEVER, Wording, code_of, figure, spaced

_MAX_WAYS = 2
_JOURNEYS = {GOING: "it has not reached {0}", ARRIVED: "it has reached {0}", BLOCKED: "it cannot get to {0}"}
_NEGATIONS = {"is": "is not", "can": "cannot", "has": "has no", "was": "was not", "may": "may not"}


class Condition(NamedTuple):
    """One fact that settled a test."""

    text: str
    keys: tuple[str, ...] = ()
    sides: tuple[str, str] | None = None
    """For a comparison: what was measured, and the limit."""


class Explainer:
    """Explains one bot's traces. Use it before the trial is undone, since it reads what they point to."""

    def __init__(self, bot: Bot, tuning: Tuning, now: float) -> None:
        self._bot, self._tuning, self._now, self._words = bot, tuning, now, Wording(bot, tuning)
        self._worded: dict[str, Callable[[Seen], Condition]] = {
            "Bot.cooling_down": self._cooldown,
            "Bot.is_past": self._deadline,
            "Bot.waited": self._deadline,
            "Bot.chance": self._draw,
            "Bot.chance_per_second": self._draw,
            "Bot.within": self._reach,
            "Bot.move_to": self._journey,
        }

    def result_of(self, run: Run) -> list[Condition]:
        """Why a function returned what it did. For nothing, that is why each of its ways to something was closed."""
        returned = run.returned
        if returned and _is_true(returned):
            # Of the ways to another answer, only those that a designer can open are worth telling.
            ways = [way for way in blockers(run, gives_nothing) if any(found.keys for found in self.explain(way))]
        else:
            ways = blockers(run, gives_something)
        if returned and not isinstance(returned.node, ast.Constant):
            ways.append(returned)
        elif returned and (test := enclosing_test(run, returned)):
            ways = [*(way for way in ways if way is not test), test]
        elif not ways:
            ways = blockers(run, lambda node: isinstance(node, ast.Return))
        ways = [way for way in ways if not isinstance(way.node, ast.Constant)]
        return list(dict.fromkeys(condition for way in ways[-_MAX_WAYS:] for condition in self.explain(way)))

    def explain(self, given: Seen) -> list[Condition]:
        """Why an expression is true or something, or else why it is false or nothing."""
        seen = given.source
        node, parts = seen.node, seen.parts
        if phrased := self._phrased(seen):
            return [phrased]
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not) and parts:
            return self.explain(parts[0])
        if isinstance(node, ast.BoolOp) and parts:
            return self._operands(seen)
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            return self.explain(parts[0])
        if isinstance(node, ast.IfExp) and len(parts) == 2:
            return self.explain(parts[0] if isinstance(parts[1].node, ast.Constant) else parts[1])
        if isinstance(node, ast.Compare) and len(parts) >= 2:
            pairs = list(zip(node.ops, pairwise(parts), strict=False))
            deciding = pairs if _is_true(seen) else pairs[-1:]
            return [found for op, sides in deciding for found in self._compared(seen, op, *sides)]
        if seen.run and members_of(seen) and (inside := self.result_of(seen.run)):
            return inside
        return self._searched(seen) or [self._plain(given if isinstance(node, ast.Constant) else seen, given)]

    def _operands(self, seen: Seen) -> list[Condition]:
        assert isinstance(seen.node, ast.BoolOp)
        if _is_true(seen) == isinstance(seen.node.op, ast.Or):
            return self.explain(seen.parts[-1])
        # In `post and far_from(post)`, the first operand only makes the second possible.
        telling = [part for part in seen.parts if not _is_presence(part)] or seen.parts
        return [condition for part in telling for condition in self.explain(part)]

    def _searched(self, seen: Seen) -> list[Condition]:
        """For a comprehension, or a call that goes through one: the test that the last item met, or why none came."""
        if isinstance(seen.node, ast.Call) and name_of(seen) in ("bool", "len", "list", "sorted", "min", "max", "next"):
            first = next(iter(arguments_of(seen)), None)
            if first and not isinstance(first.source.node, ast.GeneratorExp):
                return [] if is_number(first.value) and name_of(seen) != "bool" else self.explain(first)
        elif not (isinstance(seen.node, ast.ListComp | ast.SetComp) or name_of(seen) in ("any", "all")):
            return []
        inside = [*(inner for part in arguments_of(seen) for inner in part.source.parts), *seen.parts]
        tests = [part for part in inside if isinstance(part.site.parent, ast.comprehension)]
        if name_of(seen) in ("any", "all"):
            tests += [part for part in seen.parts if isinstance(part.site.parent, ast.GeneratorExp)]
        telling = [test for test in tests if _is_true(test) == _is_true(seen)]
        return self.explain(telling[-1]) if telling else []

    def _phrased(self, seen: Seen) -> Condition | None:
        for member in members_of(seen):
            if member in self._worded:
                return self._worded[member](seen)
            if phrase := ANSWERS.get(member, (None, None))[not _is_true(seen)]:
                inside = self.result_of(seen.run) if seen.run else []
                sides = next((found.sides for found in reversed(inside) if found.sides), None)
                if sides is None and "{limit}" in phrase:
                    return None
                phrase, _, named = phrase.partition(" (`")
                keys = [*re.findall(r"[\w.]+", named), *(key for found in inside for key in found.keys)]
                measure, limit = sides or ("", "")
                return Condition(self._words.fill(phrase, seen, measure=measure, limit=limit), _unique(keys), sides)
        return None

    def _compared(self, whole: Seen, op: ast.cmpop, left: Seen, right: Seen) -> list[Condition]:
        if right.value is None and isinstance(right.node, ast.Constant):
            return self.explain(left)
        if isinstance(left.value, MoveResult):
            return [self._journey(left.source)]
        for side in (left.source, right.source):
            if code := next((CODES[member] for member in members_of(side) if member in CODES), None):
                return [Condition(self._words.fill(code(side.value), side))]
        keys = [keys_in(side, self._tuning) for side in (left, right)]
        if isinstance(left.node, ast.Constant) or (keys[0] and not keys[1] and not _is_fixed(right)):
            left, right = right, left
        found = _unique([*keys[1], *keys[0]])
        if isinstance(op, ast.Lt | ast.LtE | ast.Gt | ast.GtE) and is_number(left.value) and is_number(right.value):
            # No slider makes up for something that has never happened.
            return [self._measured(left, right)._replace(keys=found if abs(left.value) < NEVER else ())]
        name, value = self._words.quantity(left)[0], self._words.value(left.value)
        if value is None or (_is_fixed(right) and is_number(right.value) and isinstance(right.node, ast.Name)):
            return [Condition(f"{code_of(whole)} is {str(_is_true(whole)).lower()}", found)]
        matches = _is_true(whole) == isinstance(op, ast.Eq | ast.Is | ast.In)
        other = "" if matches else f", not {self._words.thing(right)}"
        return [Condition(f"{name} is {value}{other}", found)]

    def _measured(self, subject: Seen, limit: Seen) -> Condition:
        words, value, bound = self._words, subject.value, limit.value
        (name, unit), event = words.quantity(subject), words.event_before_now(subject.source)
        if any(member in MOMENTS for member in members_of(subject.source)):
            event, unit, value, bound = words.moment(subject), "s", self._now - value, self._now - bound
        unit = unit or words.unit(limit)
        digits = next((n for n in range(3, 7) if figure(value, "", n) != figure(bound, "", n)), 3)
        measure, edge = figure(value, unit, digits), figure(bound, unit, digits)
        if event and value > NEVER:
            return Condition(f"there has been no time when {event}")
        relation = "" if value == bound else f", which is {'under' if value < bound else 'over'} {edge}"
        return Condition(f"{f'the time since {event}' if event else name} is {measure}{relation}", (), (measure, edge))

    def _plain(self, seen: Seen, given: Seen) -> Condition:
        """Worded from its name alone."""
        words, is_true, keys = self._words, _is_true(seen), _unique(keys_in(seen, self._tuning))
        if key := key_of(seen, self._tuning):
            state = ("off", "on")[is_true] if isinstance(seen.value, bool) else words.value(seen.value)
            return Condition(f"`{key}` is {state}", keys)
        name, owner = spaced(name_of(seen)), owner_of(seen)
        verb, _, rest = name.partition(" ")
        if verb in _NEGATIONS and rest:
            subject = (owner and words.value(owner.value)) or next(map(words.thing, arguments_of(seen)), "it")
            return Condition(f"{subject} {verb if is_true else _NEGATIONS[verb]} {rest}", keys)
        if isinstance(seen.value, bool | np.bool_):
            is_named = name and not isinstance(seen.node, ast.Call)
            return Condition(f"{f'“{name}”' if is_named else code_of(seen)} is {str(is_true).lower()}", keys)
        if is_number(seen.value):
            name, unit = words.quantity(given)
            return Condition(f"{name} is {figure(seen.value, unit)}", keys)
        if isinstance(seen.node, ast.Call) or not name:
            name = spaced(name_of(given)) if isinstance(given.node, ast.Name) else ""
        if not name:
            return Condition(f"{code_of(seen)} gives {'something' if is_true else 'nothing'}", keys)
        return Condition(f"it has {'its' if is_true else 'no'} {name}", keys)

    def _cooldown(self, seen: Seen) -> Condition:
        what = arguments_of(seen)[0]
        thing = self._words.thing(
            next(iter(what.source.parts), what) if isinstance(what.source.node, ast.Tuple) else what
        )
        left = self._bot.cooldowns.get(what.value, 0) - self._now
        if not seen.value:
            return Condition(f"it is not taking a break from {thing}")
        return Condition(f"it is taking a break from {thing}, for another {figure(left, 's', 2)}")

    def _deadline(self, seen: Seen) -> Condition:
        time = arguments_of(seen)[0]
        left = time.value - self._now + (self._bot.activity.entered_at if name_of(seen) == "waited" else 0)
        keys = _unique(keys_in(time, self._tuning))
        if not seen.value:
            return Condition(f"it waits another {figure(left, 's', 2)}" if left < math.inf else "it waits", keys)
        name = spaced(name_of(time)).removesuffix(" until").removesuffix(" at")
        return Condition(f"its time{f' to {name}' if name else ''} is up", keys)

    def _draw(self, seen: Seen) -> Condition:
        odds = arguments_of(seen)[0]
        chance = f"{odds.value:.0%}" if name_of(seen) == "chance" else f"{figure(odds.value)} a second"
        text = f"it is left to a chance of {chance}, which {'comes off' if seen.value else 'fails this time'}"
        return Condition(text, _unique(keys_in(odds, self._tuning)))

    def _reach(self, seen: Seen) -> Condition:
        reach, things = arguments_of(seen)[:2]
        keys = _unique(keys_in(reach, self._tuning))
        if not isinstance(things.value, Sequence):
            return Condition(f"{'something' if seen.value else 'nothing'} that it looks for is within its reach", keys)
        if not things.value:
            return self.explain(things)[-1]
        nearest = min(things.value, key=lambda thing: self._bot.distance(thing.at))
        away = f"{self._words.value(nearest) or 'the nearest'} is {figure(self._bot.distance(nearest.at), 'm')} away"
        side = "within" if seen.value else "beyond"
        return Condition(f"{away}, {side} its reach of {figure(reach.value, 'm')}", keys)

    def _journey(self, seen: Seen) -> Condition:
        return Condition(self._words.fill(_JOURNEYS[seen.value], seen))


def _is_true(seen: Seen) -> bool:
    try:
        return bool(seen.value)
    # An array has no one truth.
    except ValueError:
        return True


def _is_fixed(seen: Seen) -> bool:
    return isinstance(seen.node, ast.Constant) or name_of(seen).isupper()


def _is_presence(seen: Seen) -> bool:
    """Whether it only found that something is there, or that a caller had asked for the test."""
    if isinstance(seen.node, ast.UnaryOp) and isinstance(seen.node.op, ast.Not):
        return _is_presence(seen.parts[0])
    if isinstance(seen.node, ast.Compare) and isinstance(seen.node.ops[0], ast.Is | ast.IsNot):
        return seen.parts[0].value is not None and seen.parts[-1].value is None
    return isinstance(seen.source.node, ast.Constant) or (_is_true(seen) and not isinstance(seen.value, bool))


def _unique(keys: list[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(keys))
