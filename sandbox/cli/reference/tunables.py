"""The reference of every tunable."""

from sandbox.cli.reference import page, table
from sandbox.config.game_file.files import default_game
from sandbox.config.tunables.sections import Section
from sandbox.config.tunables.tunable import Times, Tunable
from sandbox.config.tunables.value_text import format_value
from sandbox.config.tuning.defaults_text import allowed, sections_in_order, summary_of
from sandbox.config.tuning.tuning import Tuning

_INTRODUCTION = """\
# Tunables reference

Every tunable, with its default and range. `python -m sandbox.cli.reference` writes this page from the declarations.

Keys are nested in `tunables.yaml` and dotted elsewhere, as in `--set vision.fov_deg=75`. A pair is a range to draw
from evenly, unless its row says that it is [mostly short or set by distance](api.md#export). A single number stands for
both ends. In a group marked *for each bot*, a class or a team can have its own
value, as in `class.CLASS.vision.fov_deg` or `team.TEAM.vision.fov_deg`. The defaults here are those of the default
game, and `×1.3` is relative to the value for the team or for all bots.
[Tuning](tuning.md) covers the panel and the file."""


@page("docs/tunables.md")
def tunables_page() -> str:
    sections = sections_in_order()
    parts = [_INTRODUCTION, " · ".join(f"[{section.key}](#{section.key})" for section in sections)]
    for section in sections:
        parts += [f"## {section.key}", summary_of(section) + " *For each bot.*" * section.per_bot]
        parts += _catalogue(section) if section.entries else [_group(section)]
    return "\n\n".join(parts) + "\n"


def _group(section: type[Section]) -> str:
    tunables = [tunable for tunable in default_game().tunables.values() if tunable.section == section.key]
    rows = ([f"`{tunable.key}`", _defaults(tunable), allowed(tunable), tunable.help] for tunable in tunables)
    return table(["Key", "Default", "Range", "What it does"], rows)


def _defaults(tunable: Tunable) -> str:
    others = ""
    for prefix, value in Tuning().overrides(tunable.key).items():
        others += f"; {prefix.partition('.')[2]} "
        others += f"×{format_value(value.times)}" if isinstance(value, Times) else format_value(value)
    return format_value(tunable.default) + others


def _catalogue(section: type[Section]) -> list[str]:
    tunables = default_game().tunables
    groups = section.groups(tunables.names)

    def default(entry: str, name: str) -> str:
        tunable = tunables.get(f"{groups[entry]}.{name}")
        return format_value(tunable.default) if tunable else ""

    fields = ([f"`{section.key}.NAME.{name}`", allowed(field), field.help] for name, field in section.fields.items())
    entries = ([f"`{entry}`", *(default(entry, name) for name in section.fields)] for entry in groups)
    notes = [
        f"The keys of `{g}` have no prefix: `{g}.{next(iter(section.fields))}`."
        for g in groups.values()
        if "." not in g
    ]
    return [table(["Key", "Range", "What it does"], fields), table(["NAME", *section.fields], entries), *notes]
