"""Ten headless minutes of `three-way` on each of three seeds. Exits 1 unless each shows the whole war.

python benchmarks/war_stories.py [SEED...]
"""

import sys
from collections import Counter

from sandbox.config.names import TICKS_PER_SECOND, VOICE_CODES
from sandbox.config.scenario.scenario_files import load_scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.match import Match
from sandbox.world.things import Vehicle

SECONDS = 600
STORIES = (
    "basic kills", "driver pulls", "driver drives", "driver repairs", "support heals", "support repairs",
    "support guns", "hacker hacks Door", "hacker hacks Terminal", "hacker hacks Console", "av hits armour",
    "max kills", "max changes suit", "vet kills", "vet retreats", "vet hunts", "ace commands", "panic",
    "crewed vehicle destroyed", "capture", *VOICE_CODES,
)  # fmt: skip


def story(event, named):
    kind, role = event.event, getattr(named.get(event.actor), "class_name", None)
    if kind == "voice":
        return event.code
    if kind == "death":
        return f"{getattr(named.get(event.killer), 'class_name', None)} kills"
    if kind == "board":
        return f"{role} {'drives' if event.seat == 'driver' else 'guns' if event.seat == 'gunner' else 'rides'}"
    if kind == "mend":
        return f"{role} {'repairs' if isinstance(named.get(event.target), Vehicle) else 'heals'}"
    if kind == "hack" and event.phase == "done":
        return f"{role} hacks {type(named[event.object]).__name__}"
    if kind == "hit" and (target := named.get(event.target)) and (target.body.vehicle or target.body.heavy):
        return f"{role} hits armour"
    if kind == "spawn" and role == "max" and event.suit != "anti_infantry":
        return "max changes suit"
    if kind == "wreck" and event.crew:
        return "crewed vehicle destroyed"
    if kind == "state":
        return {"retreat/back_away": f"{role} retreats", "panic/run": "panic"}.get(event.to) or (
            f"{role} hunts" if event.to.startswith("hunt/") else None
        )
    return {"pull": f"{role} pulls", "chat": f"{role} commands", "capture": "capture"}.get(kind)


def tell(seed):
    scenario = load_scenario("three-way").model_copy(update={"seed": seed})
    match, seen, captures = Match(scenario, Tuning(scenario.set, scenario.game)), Counter(), []
    for _ in range(SECONDS * TICKS_PER_SECOND):
        for event in match.step():
            seen[story(event, match.world.named)] += 1
            if event.event == "capture":
                captures.append(f"{event.team} {event.object} at {event.t:.0f} s")
    summary = match.summary()
    stuck = summary["stuck"] / (summary["actor_ticks"] / TICKS_PER_SECOND / 60) * 100
    missing = [name for name in STORIES if not seen[name]]
    print(f"seed {seed}:", ", ".join(f"{name} {seen[name]}" for name in STORIES))
    print(
        f"  captures: {'; '.join(captures)}\n  stuck {stuck:.2f} per 100 bot-minutes; missing: {missing or 'nothing'}"
    )
    return not missing and stuck < 1


if __name__ == "__main__":
    results = [tell(int(seed)) for seed in sys.argv[1:] or (1, 2, 3)]
    sys.exit(not all(results))
