"""Writes the kit's folder."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from sandbox.config.disk import explained, write_atomically
from sandbox.config.game_file.game import Game
from sandbox.config.outputs import EXPORT, KIT_FILE, check_outputs, sealed
from sandbox.config.tuning.export import values_file
from sandbox.config.tuning.tuning import Tuning
from sandbox.kit.cases import cases_file
from sandbox.kit.duel import duel_text
from sandbox.kit.model import TOPICS
from sandbox.kit.schema import values_schema
from sandbox.kit.specification import TEMPLATES, plot, specification
from sandbox.kit.states import states_document

SPECIFICATION, VALUES = "specification.md", "values.json"
CSHARP = Path(__file__).with_name("csharp")
_MARKDOWN_COMMENT, _CSHARP_COMMENT = b"<!-- %s -->\n", b"// %s\n"


def write_kit(folder: Path, values: Mapping[str, object], game: Game) -> None:
    """Raises `InputError`, with nothing written, if a file is in the way that is not an unedited one of a kit."""
    tuning = Tuning(values, game)
    makers: dict[str, Callable[[], bytes]] = {
        VALUES: lambda: values_file(values, game),
        "values.schema.json": lambda: _json(values_schema(game)),
        "states.json": lambda: _json(states_document(game)),
        "cases.json": lambda: cases_file(tuning),
        "duel.yaml": lambda: sealed(duel_text(game)),
        SPECIFICATION: lambda: sealed(specification(tuning), _MARKDOWN_COMMENT),
        "engines.md": partial(_copy, TEMPLATES / "engines.md", _MARKDOWN_COMMENT),
    }
    makers |= {f"plots/{topic}.svg": partial(plot, tuning, topic) for topic in TOPICS}
    for source in sorted(CSHARP.glob("*/*.cs")):
        makers[f"csharp/{source.parent.name}/{source.name}"] = partial(_copy, source, _CSHARP_COMMENT)
    check_outputs(*((folder / name, EXPORT if name == VALUES else KIT_FILE) for name in makers))
    for parent in sorted({(folder / name).parent for name in makers}):
        with explained(parent, "made"):
            parent.mkdir(parents=True, exist_ok=True)
    # All are made first, so that an interruption is unlikely to leave the cases of one tuning beside another's values.
    for name, content in {name: make() for name, make in makers.items()}.items():
        write_atomically(folder / name, content)


def _json(document: Mapping[str, object]) -> bytes:
    """Its title stays on the first line, where `KIT_FILE` looks for it."""
    return (json.dumps(document, indent=1).replace("\n ", "", 1) + "\n").encode()


def _copy(source: Path, comment: bytes) -> bytes:
    return sealed(source.read_text("utf-8"), comment)
