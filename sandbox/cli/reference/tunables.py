"""The reference of every tunable."""

from sandbox.cli.reference import page, table
from sandbox.config.tunables.defaults_text import allowed, sections_in_order, summary_of
from sandbox.config.tunables.sections import TUNABLES, Section
from sandbox.config.tunables.tunable import Tunable
from sandbox.config.tunables.value_text import format_value

_INTRODUCTION = """\
# Tunables reference

Every tunable, with its default and range. `python -m sandbox.cli.reference` writes this page from the declarations.

Keys are nested in `tunables.yaml` and dotted elsewhere, as in `--set vision.fov_deg=75`. A pair is a range to draw
from, and a single number stands for both ends. In a group marked *for each bot*, a class or a team can have its own
value, as in `class.vet.vision.fov_deg` or `team.NC.vision.fov_deg`. A class's value wins over a team's, and a team's
over the plain key. [Tuning](tuning.md) covers the panel and the file."""


@page("docs/tunables.md")
def tunables_page() -> str:
    sections = sections_in_order()
    parts = [_INTRODUCTION, " · ".join(f"[{section.key}](#{section.key})" for section in sections)]
    for section in sections:
        parts += [f"## {section.key}", summary_of(section) + " *For each bot.*" * section.per_bot]
        parts += _catalogue(section) if section.entries else [_group(section)]
    return "\n\n".join(parts) + "\n"


def _group(section: type[Section]) -> str:
    tunables = [TUNABLES[f"{section.key}.{name}"] for name in section.fields]
    rows = ([f"`{tunable.key}`", _defaults(tunable), allowed(tunable), tunable.help] for tunable in tunables)
    return table(["Key", "Default", "Range", "What it does"], rows)


def _defaults(tunable: Tunable) -> str:
    others = "".join(f"; {name} {format_value(tunable.check(value))}" for name, value in tunable.by.items())
    return format_value(tunable.default) + others


def _catalogue(section: type[Section]) -> list[str]:
    def default(entry: str, name: str) -> str:
        tunable = TUNABLES.get(f"{section.key}.{entry}.{name}")
        return format_value(tunable.default) if tunable else ""

    fields = ([f"`{section.key}.NAME.{name}`", allowed(field), field.help] for name, field in section.fields.items())
    entries = ([f"`{entry}`", *(default(entry, name) for name in section.fields)] for entry in section.entries)
    return [table(["Key", "Range", "What it does"], fields), table(["NAME", *section.fields], entries)]
