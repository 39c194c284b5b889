"""What `botfeel why` prints: the inspector's card as text, or as data."""

from collections.abc import Iterator
from typing import Any

from sandbox.bots.inspection import BotReport, TunableLink
from sandbox.why.answer import WhyNot
from sandbox.why.levers import Reason

_STEPS, _COLUMN = 4, 16


def as_lines(report: BotReport, answer: WhyNot) -> Iterator[str]:
    path = "/".join(state.name for state in report.states) or ("no state" if report.alive else "dead")
    yield f"{report.name} ({report.team} {report.class_name}) at {report.now:.2f} s: {path}"
    yield ""
    for doing, reasons in answer.holds():
        yield from _reasons(doing, reasons)
    for title, others in answer.groups():
        yield from ("", title)
        for other in others:
            yield from _reasons(other.title, other.reasons)
    yield ""
    yield from (f"  {fact.label:{_COLUMN}} {fact.text}" for fact in report.facts)
    yield from ("", "Contacts" if report.contacts else "It knows of no enemy.")
    for known in report.contacts:
        yield f"  {known.name:{_COLUMN}} {'target, ' * known.is_target}{known.standing}; {known.how}"
    yield from ("", "How it came to this")
    for step in report.steps[:_STEPS]:
        link = f" ({step.link.key} = {step.link.value})" if step.link else ""
        yield f"  {f'{step.t:.2f} s':{_COLUMN}} {step.title}{f': {step.why}' if step.why else ''}{link}"


def _reasons(label: str, reasons: list[Reason]) -> Iterator[str]:
    lines = [line for reason in reasons for line in (reason.sentence, *(f"  {lever}" for lever in reason.levers))]
    for place, line in enumerate([""] * (not lines or len(label) > _COLUMN) + lines):
        yield f"  {'' if place else label:{_COLUMN}} {line}".rstrip()


def as_data(report: BotReport, answer: WhyNot) -> dict[str, Any]:
    def key_of(link: TunableLink | None) -> str | None:
        return link.key if link else None

    def listed(reasons: list[Reason]) -> list[dict[str, Any]]:
        return [
            {
                "why": reason.sentence,
                "tunables": [
                    {"key": lever.link.key, "value": lever.value, "tried": lever.was_tried, "try": lever.enough}
                    for lever in reason.levers
                ],
            }
            for reason in reasons
        ]

    return {
        "actor": report.name,
        "t": round(report.now, 4),
        "alive": report.alive,
        "state": "/".join(state.name for state in report.states),
        "not_firing": listed(answer.firing),
        "not_moving": listed(answer.moving),
        "not_in": [
            {
                "interrupt": other.interrupt,
                "states": other.states,
                "outranked": other.outranked,
                "reasons": listed(other.reasons),
            }
            for other in answer.others
        ],
        "facts": {fact.label.lower().replace(" ", "_"): fact.text for fact in report.facts},
        "contacts": [
            {"name": known.name, "standing": known.standing, "how": known.how, "target": known.is_target}
            for known in report.contacts
        ],
        "history": [
            {"t": round(step.t, 4), "what": step.title, "why": step.why, "tunable": key_of(step.link)}
            for step in report.steps
        ],
    }
