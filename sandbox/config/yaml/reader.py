"""The one reader of YAML, for tunables, maps and scenarios.

It builds the tree from PyYAML's events, since its composer recurses without limit and its constructor
reads `060` as 48 and lets a repeated key win silently.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from sandbox.config.behaviours import require_behaviours
from sandbox.config.disk import read_bytes
from sandbox.config.errors import InputError
from sandbox.config.limits import FORMAT, MAX_NESTING, MAX_VALUE_LETTERS, MAX_VALUES
from sandbox.config.messages import shown
from sandbox.config.yaml.syntax_errors import NO_BREAK_SPACE, TOO_DEEP, explain_syntax
from sandbox.config.yaml.tree import YamlList, YamlMapping
from sandbox.core.gc_pause import gc_paused

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_MANY = f"holds more than the limit of {MAX_VALUES:,} values"
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_LETTERS_A_VALUE = 100
_PLAIN_TAGS = {"!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "seq", "map"))}


def read_yaml(path: Path) -> YamlMapping:
    return parse_document(read_bytes(path), path)


def parse_document(content: bytes | str, file: Path | str | None = None) -> YamlMapping:
    """Return a file's top-level mapping, after checking and removing its `format` and `behaviours` keys.

    An empty file gives an empty mapping.
    """
    tree = parse_yaml(content, file)
    if tree is None:
        tree = YamlMapping()
        tree.line, tree.lines = 1, {}
    if not isinstance(tree, YamlMapping):
        raise InputError(f"wants lines of `key: value`, not {shown(tree)}", file, getattr(tree, "line", 1))
    version = tree.pop("format", str(FORMAT))
    if not isinstance(version, str) or not re.fullmatch(r"0*[1-9][0-9]{0,8}(\.0*)?", version):
        raise InputError(f"format wants a version such as {FORMAT}, not {shown(version)}", file, tree.lines["format"])
    if float(version) > FORMAT:
        cause = f"is in format {version}, and this Botfeel reads up to format {FORMAT}: upgrade Botfeel"
        raise InputError(cause, file, tree.lines["format"])
    require_behaviours(tree.pop("behaviours", None), file, tree.lines.get("behaviours"))
    return tree


def parse_yaml(content: bytes | str, file: Path | str | None = None) -> Any:
    """Return any YAML value as `YamlMapping`, `YamlList`, text or None. Raises `InputError`."""
    content = content.encode(errors="replace") if isinstance(content, str) else content
    # One of these marks comes with each value, and counting them takes a hundredth of the time of parsing.
    if sum(map(content.count, b",:[{\n")) > MAX_VALUES:
        raise InputError(_TOO_MANY, file)
    # The collector would take half the time of a large map, and the tree has no cycles for it to find.
    try:
        with gc_paused():
            return _YamlTreeBuilder(LOADER(content), file).document()
    except yaml.YAMLError as error:
        cause, line = explain_syntax(error, content)
        raise InputError(cause, file, line) from None


@dataclass(slots=True)
class _Anchored:
    """An anchored value, with the size and depth that each alias of it adds to the document."""

    value: Any
    values: int
    height: int


class _YamlTreeBuilder:
    """Builds the tree from parser events, and enforces the limits on size and nesting as it goes."""

    def __init__(self, loader: Any, file: Path | str | None) -> None:
        self.next, self.file = loader.get_event, file
        self.anchors: dict[str, _Anchored] = {}
        self.values = self.deepest = 0

    def refuse(self, cause: str, event: Any) -> InputError:
        return InputError(cause, self.file, event.start_mark.line + 1)

    def document(self) -> Any:
        tree = None
        while not isinstance(event := self.next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (found := self.value(event, 0)) is not None:
                if tree is not None:
                    raise self.refuse("a second document starts here: remove the `---` above it", event)
                tree = found
        return tree

    def value(self, event: Any, depth: int) -> Any:
        if event.anchor is None:
            return self.new_value(event, depth)
        if type(event) is yaml.AliasEvent:
            return self.alias_value(event, depth)
        values, deepest, self.deepest = self.values, self.deepest, depth
        value = self.new_value(event, depth)
        self.anchors[event.anchor] = _Anchored(value, self.values - values, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return value

    def alias_value(self, alias: Any, depth: int) -> Any:
        if (anchored := self.anchors.get(alias.anchor)) is None:
            raise self.refuse(f"the alias {shown(alias.anchor)} repeats nothing: no such anchor ends before it", alias)
        self.values += anchored.values
        if self.values > MAX_VALUES:
            raise self.refuse(f"its aliases repeat more than the limit of {MAX_VALUES:,} values", alias)
        self.descend(depth + anchored.height, alias)
        return anchored.value

    def descend(self, depth: int, event: Any) -> None:
        if depth > MAX_NESTING:
            raise self.refuse(TOO_DEEP, event)
        self.deepest = max(self.deepest, depth)

    def new_value(self, event: Any, depth: int) -> Any:
        self.values += 1
        if self.values > MAX_VALUES:
            raise self.refuse(_TOO_MANY, event)
        if event.tag is not None and event.tag not in _PLAIN_TAGS:
            raise self.refuse(f"the tag {shown(event.tag)} is not read; put text that starts with ! in quotes", event)
        if type(event) is yaml.ScalarEvent:
            if len(text := event.value) > _LETTERS_A_VALUE:
                self.count_long_text(event)
            return None if text in _NULLS and not event.style else text
        if depth >= self.deepest:
            self.descend(depth + 1, event)
        return (self.block if type(event) is yaml.MappingStartEvent else self.items)(event, depth + 1)

    def count_long_text(self, scalar: Any) -> None:
        """Count long text as many values, so that aliases cannot repeat it without limit."""
        if len(scalar.value) > MAX_VALUE_LETTERS:
            raise self.refuse(f"a value is longer than the limit of {MAX_VALUE_LETTERS:,} letters", scalar)
        self.values += len(scalar.value) // _LETTERS_A_VALUE

    def items(self, start: Any, depth: int) -> YamlList:
        items, before = YamlList(), start
        items.line, items.lines, items.comma_number = start.start_mark.line + 1, [], ""
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            items.append(self.value(event, depth))
            items.lines.append(event.start_mark.line + 1)
            if not items.comma_number and event.start_mark.index == before.end_mark.index + 1:
                items.comma_number = _split_number(before, event)
            before = event
        return items

    def block(self, start: Any, depth: int) -> YamlMapping:
        block, before, merged = YamlMapping(), start, []
        block.line, block.lines = start.start_mark.line + 1, {}
        while type(event := self.next()) is not yaml.MappingEndEvent:
            key = self.value(event, depth)
            if not isinstance(key, str):
                raise self.refuse(f"a key must be a word, not {shown(key)}", event)
            if "\xa0" in key:
                raise self.refuse(NO_BREAK_SPACE, event)
            if key in block:
                raise self.refuse(f"{shown(key)} is given twice; it is also on line {block.lines[key]}", event)
            if event.start_mark.index == before.end_mark.index + 1 and (split := _split_number(before, event)):
                cause = f"{next(reversed(block), 'it')} has a decimal comma in {split}: write {split.replace(',', '.')}"
                if start.flow_style:
                    raise self.refuse(cause, event)
            value = self.value(before := self.next(), depth)
            if key == "<<":
                merged += value if isinstance(value, YamlList) else [value]
            else:
                block[key], block.lines[key] = value, event.start_mark.line + 1
        for source in merged:
            if not isinstance(source, YamlMapping):
                raise self.refuse(f"<< merges a mapping, not {shown(source)}", start)
            for key in source:
                if key not in block:
                    block[key], block.lines[key] = source[key], source.lines[key]
        return block


def _split_number(left: Any, right: Any) -> str:
    """`3,5`, if these two neighbours are the halves of one number with a decimal comma."""
    whole, part = getattr(left, "value", ""), getattr(right, "value", "")
    return f"{whole},{part}" if whole.lstrip("-+").isdigit() and part[:1].isdigit() and "." not in part[:2] else ""
