"""The `state` of a saved moment: MessagePack, in a Zstandard frame with a checksum, as lines of Base64."""

import base64
import hashlib
import json
from typing import Any

import msgspec
import zstandard
from msgspec import Struct

from sandbox.config.game.soldiers import Loadout
from sandbox.config.scenario.scenario_spec import Scenario
from sandbox.config.tuning.tuning import Tuning
from sandbox.match.saved_state.graph import Graph, MisfitError
from sandbox.world.things import Actor

FORMAT = 1
MAX_PACKED_BYTES = 4 * 2**20
MAX_UNPACKED_BYTES = 64 * 2**20
PROOF_TICKS = 60
_LINE_LETTERS = 8000
_MAY_CHANGE = {"name", "about", "seed", "seeds", "seconds", "stand_in", "set", "script", "expect"}


class _Version(Struct):
    format: int


class SavedState(_Version):
    """A fight's objects, with what is needed to tell what has changed since."""

    origin: dict[str, Any]
    """The scenario that the fight began from, with only the `objects` of its map."""
    stage: str
    actors: dict[str, str]
    """Digests of the file's text, as `stage_digest` and `actor_digests` give them."""
    stand_in: str | None
    behaviours: str
    tuning: str
    tuning_version: int
    rows: list[tuple[str, str, str]]
    loadouts: dict[str, str]
    proof: str
    """The digest after `PROOF_TICKS`."""
    graph: Graph


def pack(saved: SavedState) -> list[str]:
    content = msgspec.msgpack.encode(saved)
    packed = zstandard.ZstdCompressor(level=5, write_checksum=True).compress(content)
    if len(packed) > MAX_PACKED_BYTES or len(content) > MAX_UNPACKED_BYTES:
        raise MisfitError(f"it is larger than the limit of {MAX_PACKED_BYTES // 2**20} MB")
    text = base64.b64encode(packed).decode()
    return [text[start : start + _LINE_LETTERS] for start in range(0, len(text), _LINE_LETTERS)]


def unpack(lines: list[str]) -> SavedState:
    try:
        packed = base64.b64decode("".join(lines))
        if not 0 < zstandard.frame_content_size(packed) <= MAX_UNPACKED_BYTES:
            raise MisfitError(f"it unpacks to more than the limit of {MAX_UNPACKED_BYTES // 2**20} MB")
        content = zstandard.decompress(packed)
        if msgspec.msgpack.decode(content, type=_Version).format != FORMAT:
            raise MisfitError("it was saved by a newer release")
        return msgspec.msgpack.decode(content, type=SavedState)
    except (ValueError, RecursionError, zstandard.ZstdError, msgspec.DecodeError):
        raise MisfitError("it is damaged") from None


def stage_digest(scenario: Scenario) -> str:
    """Of the map, the mode and the game's names: all that a saved state takes for granted, but for the actors."""
    fields = _dump(scenario, exclude={*_MAY_CHANGE, "actors", "moment", "game"})
    fields["map"].pop("art", None)
    return _digest([fields, {kind: [*names] for kind, names in scenario.game.names.items()}])


def actor_digests(scenario: Scenario) -> dict[str, str]:
    notes = {note.name: _dump(note) for note in (scenario.moment.soldiers if scenario.moment else ())}
    return {actor.name: _digest([_dump(actor, exclude={"set"}), notes.get(actor.name)]) for actor in scenario.actors}


def tuning_digest(tuning: Tuning) -> str:
    return _digest({**tuning.defaults, **tuning.changes})


def loadout_digest(actor: Actor) -> str:
    return _digest({name: getattr(actor.tuning[Loadout], name) for name in Loadout.fields})


def _dump(spec: Any, **options: Any) -> dict[str, Any]:
    return spec.model_dump(mode="json", by_alias=True, exclude_defaults=True, **options)


def _digest(value: object) -> str:
    # 3 and 3.0 are one number.
    plain = json.loads(json.dumps(value, default=repr), parse_int=float)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()[:12]
