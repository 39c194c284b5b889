"""Writes a tunables file that holds every default, with its help, unit and range."""

import textwrap
from collections.abc import Iterator

from sandbox.config.game.soldiers import ARMS
from sandbox.config.game_file.files import default_game
from sandbox.config.limits import FORMAT
from sandbox.config.tunables.registry import Registry
from sandbox.config.tunables.sections import SECTIONS, Section
from sandbox.config.tunables.tunable import PICKS, Tunable
from sandbox.config.tunables.value_text import format_value

_FIRST = ("vision", "recognition", "strafe", "aim")
_WIDTH = 118
_HEADER = f"""\
# Botfeel's tunables. Save this file while a fight runs, and the fight changes.
# A key that is left out has its default. A pair, [least, most], is drawn from evenly unless its help says otherwise.
format: {FORMAT}"""
_OVERRIDES = """
# Any value in a group marked "for each bot" can differ for a team, a class, or a class in one team. A class wins over
# a team. `{times: 1.3}` is relative to the value for its team or for all bots, and a plain value is absolute."""


def sections_in_order() -> list[type[Section]]:
    """Return the sections with those that designers change most first, and the long catalogues last."""

    def rank(section: type[Section]) -> tuple[int, bool, bool, str]:
        first = _FIRST.index(section.key) if section.key in _FIRST else len(_FIRST)
        return first, bool(section.entries), not section.per_bot, section.key

    return sorted(SECTIONS.values(), key=rank)


def summary_of(section: type[Section]) -> str:
    return " ".join((section.__doc__ or "").split())


def allowed(tunable: Tunable) -> str:
    """Describe in words the values that a tunable can have."""
    if tunable.kind == "switch":
        return "true or false"
    if tunable.kind == "choice":
        if tunable.choices_from == "weapons":
            return f"{', '.join(ARMS)}, or a weapon's name"
        return ", ".join(tunable.choices)
    span = f"{tunable.low:g} to {tunable.high:g} {tunable.unit}".replace(" °", "°").replace(" ×", "×").rstrip()
    if tunable.kind == "curve":
        least, most, unit = tunable.over
        return f"points [x, y], x {f'{least:g} to {most:g} {unit}'.rstrip()}, y {span}"
    if tunable.pick in ("close_to_far", "distance_and_luck"):
        return f"{span}, {PICKS[tunable.pick]}"
    return f"{span}, whole" if tunable.whole else span


def tunables_text() -> str:
    """Return the text of a tunables file that holds every default."""
    sections, tunables = sections_in_order(), default_game().tunables
    lines = [_HEADER]
    for section in sections:
        lines += [] if section.entries else _section(section, section.key, tunables)
    lines += [_OVERRIDES, *_overrides("class", tunables), *_overrides("team", tunables)]
    for section in sections:
        groups = list(section.groups(tunables.names).values())
        if section.entries:
            lines += _catalogue(section, tunables) if "." in groups[0] else _section(section, groups[0], tunables)
    return "\n".join(lines) + "\n"


def _comment(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")


def _section(section: type[Section], group: str, tunables: Registry) -> Iterator[str]:
    yield from ["", *_comment(summary_of(section) + " For each bot." * section.per_bot), f"{group}:"]
    for key, tunable in tunables.items():
        if key.startswith(f"{group}."):
            yield from _comment(f"{tunable.help} ({allowed(tunable)})", "  ")
            yield f"  {key.removeprefix(f'{group}.')}: {format_value(tunable.default)}"


def _overrides(kind: str, tunables: Registry) -> Iterator[str]:
    lines = []
    for scope in tunables.prefixes:
        keys = sorted(key for key in tunables.defaults if key.startswith(f"{scope}.") and scope.startswith(kind))
        lines += [f"  {scope.partition('.')[2]}:"] if keys else []
        group = None
        for key in keys:
            section, name = key.removeprefix(f"{scope}.").split(".", 1)
            lines += [f"    {section}:"] if section != group else []
            lines.append(f"      {name}: {format_value(tunables.defaults[key])}")
            group = section
    yield from [f"{kind}:", *lines] if lines else []


def _catalogue(section: type[Section], tunables: Registry) -> Iterator[str]:
    """Yield the lines of a catalogue: the help for its fields once, and then each entry on a few lines."""
    yield from ["", *_comment(summary_of(section))]
    for name, field in section.fields.items():
        yield from _comment(f"  {name}: {field.help} ({allowed(field)})")
    yield f"{section.key}:"
    for entry in section.groups(tunables.names):
        keys = {name: f"{section.key}.{entry}.{name}" for name in section.fields}
        # Spaces that must not break a line are NULs until the text is wrapped.
        pairs = [f"{name}: {format_value(tunables[key].default)}" for name, key in keys.items() if key in tunables]
        text = f"{entry}: {{{', '.join(pair.replace(' ', chr(0)) for pair in pairs)}}}"
        wrapped = textwrap.wrap(
            text, _WIDTH, initial_indent="  ", subsequent_indent="    ", break_long_words=False, break_on_hyphens=False
        )
        yield from (line.replace("\0", " ") for line in wrapped)
