"""The pages that are generated from the code: `python -m sandbox.cli.reference` writes them.

A file here adds a page by decorating a function with `@page("docs/name.md")`.
"""

from collections.abc import Callable, Iterable

Writer = Callable[[], str]
PAGES: dict[str, Writer] = {}
"""By path from the top of the project."""


def page(path: str) -> Callable[[Writer], Writer]:
    """Register the decorated function as the writer of the page at `path`."""
    return lambda writer: PAGES.setdefault(path, writer)


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """Return a Markdown table."""
    cells = [[cell.replace("|", "\\|") for cell in row] for row in (header, *rows)]
    cells.insert(1, ["---"] * len(cells[0]))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)
