"""What a picture or a film says of the fight that it shows, so that the fight can be had again."""

import json
from dataclasses import asdict

from sandbox.config.tunables.tunable import Value
from sandbox.core.events.common import Tuned
from sandbox.view.state.playback import Playback
from sandbox.view.state.review import Review


def provenance(session: Playback) -> dict[str, str]:
    return {
        "Software": "Botfeel",
        "Scenario": session.title,
        "Seed": str(session.seed),
        "Seconds": f"{session.frame.time:.3f}",
        "Tunables": json.dumps(_changed(session), sort_keys=True, default=asdict),
    }


def _changed(session: Playback) -> dict[str, Value]:
    """Those that are off their defaults at the moment shown."""
    if session.match:
        tuning = session.match.tuning
        changes = tuning.changes
    elif not isinstance(session, Review):
        # The editor's set-up at rest, which no tunable has touched.
        return {}
    else:
        recording = session.recording
        tuning = recording.opening.tuning(recording.game)
        ticks = sorted({pin.tick for pin in recording.pins if pin.kind == "tune" and pin.tick <= session.tick})
        events = (event for tick in ticks for event in recording.events_in(tick - 1, tick))
        changes = tuning.changes | {tune.key: _frozen(tune.value) for tune in events if isinstance(tune, Tuned)}
    return {key: value for key, value in changes.items() if value != tuning.default(key)}


def _frozen(value: Value | list[Value]) -> Value:
    """A replay stores pairs and curves as lists."""
    return tuple(map(_frozen, value)) if isinstance(value, list) else value  # type: ignore[arg-type]
