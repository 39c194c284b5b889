"""Says what is wrong with text that is not YAML, in the terms of whoever typed it."""

import codecs

import yaml

from sandbox.config.limits import MAX_NESTING

NO_BREAK_SPACE = "holds a no-break space, as text copied from a page does: type an ordinary space in its place"
TOO_DEEP = f"is nested deeper than the limit of {MAX_NESTING} levels"
_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def encoding_of(content: bytes) -> str:
    """Return the encoding as YAML defines it. A byte-order mark decodes to a character, so it survives a save."""
    return _UTF_16.get(content[:2], "utf-8")


def explain_syntax(error: yaml.YAMLError, content: bytes) -> tuple[str, int]:
    """Return a plain cause for a parser error, and its line."""
    if isinstance(error, yaml.reader.ReaderError):
        line = content[: error.position].decode(encoding_of(content), "replace").count("\n") + 1
        if "control" in error.reason or "special" in error.reason:
            return "holds a control character: save it as plain UTF-8 text", line
        return "is not UTF-8 text: save it as UTF-8", line
    assert isinstance(error, yaml.MarkedYAMLError) and error.problem_mark is not None
    lines = content.decode(encoding_of(content), "replace").splitlines() or [""]
    at = min(error.problem_mark.line, len(lines) - 1)
    opened = min(error.context_mark.line, at) if error.context_mark else at
    problem, context = error.problem or "", error.context or ""
    text = lines[at]
    if "nesting" in problem:
        return TOO_DEEP, at + 1
    if "\t" in text[: len(text) - len(text.lstrip(" \t-"))] or "tab" in problem or "'\\t'" in problem:
        return f"a tab indents {text.strip()[:40]!r}: indent with spaces", at + 1
    if text.startswith(("<<<<<<<", "=======", ">>>>>>>")) or lines[opened].startswith(("<<<<<<<", "=======")):
        return "holds the markers of an unresolved merge conflict", opened + 1
    for line in (opened, at, max(at - 1, 0)):
        if "\xa0" in lines[line].partition("#")[0]:
            return NO_BREAK_SPACE, line + 1
        if lines[line].startswith("```"):
            return "``` belongs to the page that this was copied from: remove it", line + 1
        if lines[line].lstrip().startswith("//"):
            return "a comment begins with #, and not with //", line + 1
    if "flow" in context and "node" not in context:
        bracket = "[" if "sequence" in context else "{"
        return f"the {bracket} here is not closed, or a comma is missing by line {at + 1}", opened + 1
    if "quoted" in context and "found unexpected" in problem:
        return "the quote here is not closed", opened + 1
    if "simple key" in context:
        return f"{lines[opened].strip()[:40]!r} wants a colon and a space after its key", opened + 1
    if "mapping values" in problem:
        cause = "a colon is out of place: check the indentation, and the colon and space of the key before it"
        return f"{cause}; put text that holds a colon in quotes", at + 1
    if "block mapping" in context or "block collection" in context:
        return f"{text.strip()[:40]!r} does not fit the lines above: check its indentation and brackets", at + 1
    return f"is not valid YAML: {problem}", at + 1
