"""The reference of every event."""

from sandbox.cli.reference import page, table
from sandbox.core.events.base import EVENT_KINDS, Event, field_names

_INTRODUCTION = """\
# Events reference

Every event that `--events` writes and that a [scenario](scenarios.md#expectations) can expect. Besides its own fields,
each has `t` and `event`; `actor` and `team` where someone acts; and `x` and `y` where it has a place.
`python -m sandbox.cli.reference` writes this page from the code."""


@page("docs/events.md")
def events_page() -> str:
    rows = []
    for name in sorted(EVENT_KINDS):
        kind: type = EVENT_KINDS[name]
        base: type = Event
        own = [f"`{field}`" for field in field_names(kind) if field not in field_names(base)]
        rows.append([f"`{name}`", ", ".join(own), " ".join((kind.__doc__ or "").split())])
    return f"{_INTRODUCTION}\n\n{table(['Event', 'Fields', 'What happened'], rows)}\n"
