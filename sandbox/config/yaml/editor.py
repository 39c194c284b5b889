"""Changes values in YAML text, and leaves every other character alone."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import yaml

from sandbox.config.yaml.reader import LOADER

_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
_LINE_END = re.compile(r"\r\n|\n|\r|\Z")


@dataclass
class _ValueSpan:
    """Where a value stands in the text, and the key that leads to it."""

    start: int
    end: int
    event: Any
    key: Any = None
    children: dict[str, "_ValueSpan"] = field(default_factory=dict)


def with_values(text: str, changes: Mapping[str, str | None]) -> str:
    """Return `text` with each dotted key set to its value, or removed where the value is None."""
    body = text.removeprefix("\ufeff")
    mark = text[: len(text) - len(body)]
    editor = _Editor(body)
    root = editor.root or _ValueSpan(0, 0, None)
    found = {key: _deepest(root, key) for key in changes}
    # From the last to the first, so that one parse serves them all.
    for key in sorted(changes, key=lambda key: -found[key][0].start):
        span, rest = found[key]
        if not rest and (value := changes[key]) is not None:
            editor.text = editor.replaced(span, value)
    body = editor.text
    for key, value in changes.items():
        if value is None or found[key][1]:
            body = _Editor(body).edited(key, value)
    return mark + body


class _Editor:
    """Parses the text once. Each edit returns the new text, and makes the positions in `root` stale."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.newline = _line_end(text, 0).group() or "\n"
        self.events: Any = yaml.parse(text, LOADER)
        first = next((event for event in self.events if isinstance(event, yaml.MappingStartEvent)), None)
        self.root = self.span(first) if first else None

    def span(self, event: Any) -> _ValueSpan:
        span = _ValueSpan(event.start_mark.index, event.end_mark.index, event)
        if isinstance(event, yaml.CollectionStartEvent):
            inner: Any
            while type(inner := next(self.events)) not in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
                if isinstance(event, yaml.MappingStartEvent):
                    child = span.children[getattr(inner, "value", "")] = self.span(next(self.events))
                    child.key = inner
                else:
                    child = self.span(inner)
                span.end = child.end
            if event.flow_style:
                span.end = inner.end_mark.index
        return span

    def edited(self, key: str, value: str | None) -> str:
        if self.root is None:
            lead = self.newline if self.text and self.text[-1] not in "\r\n" else ""
            return self.text + lead + self.nested(key, value or "", 0, 2) + self.newline
        span, rest = _deepest(self.root, key)
        if not rest:
            return self.removed(span) if value is None else self.replaced(span, value)
        return self.text if value is None else self.added(span, rest, value)

    def splice(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new + self.text[end:]

    def comments(self, start: int, end: int, indent: int) -> str:
        """Return the comments between two positions, each on a line of its own."""
        return "".join(self.newline + " " * indent + found for found in _COMMENT.findall(self.text, start, end))

    def replaced(self, span: _ValueSpan, value: str) -> str:
        if span.event.anchor and not isinstance(span.event, yaml.AliasEvent):
            value = f"&{span.event.anchor} {value}"
        if span.start < _line_end(self.text, span.key.end_mark.index).start() >= span.end:
            return self.splice(span.start, span.end, value)
        # A value over several lines becomes one, with its comments kept beneath.
        after, line_end = span.key.end_mark.index, _line_end(self.text, span.end).start()
        kept = self.comments(after, span.end, span.key.start_mark.column)
        return self.splice(after, line_end, f": {value}{self.text[span.end : line_end]}{kept}")

    def removed(self, span: _ValueSpan) -> str:
        start, end = span.key.start_mark.index, span.end
        if comma := re.compile(r"\s*,[ \t]*").match(self.text, end):
            end = comma.end()
        line_start, line_end = start - span.key.start_mark.column, _line_end(self.text, end)
        kept = self.comments(start, end, span.key.start_mark.column).lstrip()
        rest = self.text[end : line_end.start()]
        if kept:
            return self.splice(start, end, kept + (self.newline + " " * span.key.start_mark.column) * bool(rest))
        if not (self.text[line_start:start] + rest).strip():
            return self.splice(line_start, line_end.end(), "")
        if rest.lstrip().startswith("}") and self.text[line_start:start].rstrip().endswith(","):
            start = self.text.rindex(",", line_start, start)
        return self.splice(start, end + len(rest) - len(rest.lstrip()), "")

    def added(self, group: _ValueSpan, key: str, value: str) -> str:
        last = next(reversed(group.children.values()), None)
        if isinstance(group.event, yaml.AliasEvent):
            return self.splice(group.start, group.end, f"{{<<: *{group.event.anchor}, {key}: {value}}}")
        if getattr(group.event, "flow_style", False):
            at = last.end if last else group.end - 1
            return self.splice(at, at, f"{', ' if last else ''}{key}: {value}")
        step = self.indent_step()
        at = _line_end(self.text, group.end).start()
        if last:
            return self.splice(at, at, self.newline + self.nested(key, value, last.key.start_mark.column, step))
        if group.end > group.start or self.text[group.end : at].lstrip().startswith((",", "}")):
            return self.splice(group.start, group.end, f"{' ' * (group.end == group.start)}{{{key}: {value}}}")
        return self.splice(at, at, self.newline + self.nested(key, value, group.key.start_mark.column + step, step))

    def indent_step(self) -> int:
        assert self.root is not None
        for group in self.root.children.values():
            if group.children and not group.event.flow_style:
                return next(iter(group.children.values())).key.start_mark.column - group.key.start_mark.column
        return 2

    def nested(self, key: str, value: str, indent: int, step: int) -> str:
        lines = [f"{' ' * (indent + step * depth)}{name}:" for depth, name in enumerate(key.split("."))]
        return f"{self.newline.join(lines)} {value}"


def _line_end(text: str, at: int) -> re.Match[str]:
    found = _LINE_END.search(text, at)
    assert found is not None
    return found


def _deepest(span: _ValueSpan, key: str) -> tuple[_ValueSpan, str]:
    """The span that goes farthest along `key`, and what is left of the key."""
    if key in span.children:
        return span.children[key], ""
    inside = [
        _deepest(child, key[len(name) + 1 :]) for name, child in span.children.items() if key.startswith(f"{name}.")
    ]
    return min(inside, key=lambda found: len(found[1]), default=(span, key))
