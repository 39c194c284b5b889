"""Checks the reasons against the fight: it moves each slider that they name, plays on, and watches the bot.

`python -m tests.why.truth` prints the figures that docs/inspecting.md gives.
"""

from collections import Counter
from functools import cache
from random import Random

from sandbox.bots.inspection import contacts_in_view
from sandbox.config.names import TICKS_PER_SECOND
from sandbox.match.script import tune
from sandbox.match.snapshot import SNAPSHOT_EVERY_TICKS, Snapshot
from sandbox.why.answer import why_not
from sandbox.why.levers import extremes
from tests.support import stage

SOON_S, LATER_S = 1.5, 6


def watch(snapshot, name, seconds, key=None, value=None):
    """What the bot does at each tick."""
    match = snapshot.restore()
    if key:
        tune(match.world, key, value, "test")
    manager, rows = match.bot_manager, []
    bot = manager.bot_named(name)
    machine, shots = manager.machines[bot.actor.handle], bot.body.shots
    for _ in range(round(seconds * TICKS_PER_SECOND)):
        match.step()
        doing = {f"follows {machine.following}"} if machine.states else set()
        doing |= {"fires"} if bot.body.shots > shots or bot.is_firing else set()
        doing |= {"moves"} if bot.move_goal else set()
        doing |= {"sees"} if contacts_in_view(manager, bot) else set()
        rows.append((doing, machine.states and (bot.state_path, bot.activity.entered_at), bot.at, bot.body.shots))
    return rows


def is_sooner(changed, usual, wanted):
    def first(rows):
        if wanted == "goes on":
            return next((tick for tick, row in enumerate(rows) if row[1] != usual[0][1]), len(rows))
        return next((tick for tick, row in enumerate(rows) if wanted in row[0]), len(rows))

    return first(changed) < first(usual)


def claims(answer):
    """Each named tunable, with what it is said to hold back."""
    asked = [("fires", answer.firing), ("moves", answer.moving)]
    asked += [(f"follows {other.interrupt}", other.reasons[:1]) for other in answer.others if not other.outranked]
    for wanted, reasons in asked:
        for reason in reasons:
            is_wait = reason.text.startswith(("it waits", "it stays in that state"))
            for lever in reason.levers:
                is_sight = lever.link.key.split(".")[-2] == "vision"
                yield "sees" if is_sight else "goes on" if is_wait else wanted, lever


def measure(scenario, moments, seed, most_bots, kinds=("try", "not enough", "untried"), each=2, note=lambda *_: None):
    """Counts (kind of claim, whether it came true). Each key is checked `each` times for a kind at a moment."""
    fight, counts, rng = stage(scenario, seed), Counter(), Random(seed)
    for _ in range(moments):
        fight.run(SNAPSHOT_EVERY_TICKS / TICKS_PER_SECOND)
        snapshot, tunables, checked = Snapshot(fight.match), fight.world.tuning.tunables, Counter()
        bots = [bot for bot in fight.match.bot_manager.bots.values() if bot.body.alive]
        for bot in rng.sample(bots, min(most_bots, len(bots))):
            play = cache(lambda *how, name=bot.name, snapshot=snapshot: watch(snapshot, name, *how))
            events = [event for event in fight.log if event.actor == bot.name]
            for wanted, lever in dict.fromkeys(claims(why_not(fight.match, bot, events))):
                key, ends = lever.link.key, extremes(tunables.find(lever.link.key))
                kind = "untried" if not lever.was_tried else "not enough" if lever.enough is None else "try"
                checked[kind, key] += 1
                if kind not in kinds or checked[kind, key] > each:
                    continue
                if kind == "try":
                    holds = is_sooner(play(SOON_S, key, lever.enough), play(SOON_S), wanted)
                    counts["try: acts otherwise", play(SOON_S, key, lever.enough) != play(SOON_S)] += 1
                    other = rng.choice([k for k in tunables if tunables[k].per_bot and tunables[k].kind == "number"])
                    by_luck = play(SOON_S, other, rng.choice(extremes(tunables[other])))
                    counts["try, with a random tunable", is_sooner(by_luck, play(SOON_S), wanted)] += 1
                elif kind == "not enough":
                    holds = not any(is_sooner(play(SOON_S, key, end), play(SOON_S), wanted) for end in ends)
                else:
                    holds = any(play(LATER_S, key, end) != play(LATER_S) for end in ends)
                counts[kind, holds] += 1
                note(kind, holds, scenario, fight.match.time, bot.name, bot.state_path, wanted, lever)
    return counts


def share(counts, kind):
    return counts[kind, True] / max(counts[kind, True] + counts[kind, False], 1)


if __name__ == "__main__":
    total = Counter()
    for name, moments in {"base-assault": 6, "tower": 8, "breach": 4, "garrison": 2, "waves": 5, "depot": 5}.items():
        total += measure(name, moments, seed=1, most_bots=10, each=1, note=print)
    for kind in sorted({kind for kind, _ in total}):
        print(f"{kind}: {total[kind, True]} of {total[kind, True] + total[kind, False]}, {share(total, kind):.0%}")
