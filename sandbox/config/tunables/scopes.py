"""The prefixes that make a key apply to one team, one class or one actor."""

from typing import NamedTuple


class Scope(NamedTuple):
    """Some of the bots. A field that is empty leaves that choice open, so `Scope()` is all bots."""

    team: str = ""
    class_name: str = ""
    actor: str = ""

    @classmethod
    def of(cls, prefix: str) -> "Scope":
        """Return the scope that a prefix from `split_scope` names."""
        kind, _, name = prefix.partition(".")
        if kind == "team":
            team, _, class_name = name.partition(".class.")
            return cls(team, class_name)
        return cls(actor=name) if kind == "actor" else cls(class_name=name)

    def prefixes(self) -> list[str]:
        """Return the prefixes whose values apply to these bots, from the weakest to the strongest."""
        team, class_name, actor = self
        found = [f"team.{team}"] * bool(team) + [f"class.{class_name}"] * bool(class_name)
        return found + [".".join(found)] * (len(found) == 2) + [f"actor.{actor}"] * bool(actor)

    def covers(self, other: "Scope") -> bool:
        return all(mine in ("", theirs) for mine, theirs in zip(self, other, strict=True))


def split_scope(key: str) -> tuple[str, str]:
    """`team.red.vision.fov_deg` gives (`team.red`, `vision.fov_deg`); an unscoped key has the prefix ''."""
    parts = key.split(".")
    if parts[0] == "team" and len(parts) > 4 and parts[2] == "class":
        length = 4
    elif parts[0] in ("team", "class") and len(parts) > 2:
        length = 2
    elif parts[0] == "actor" and len(parts) > 3:
        # An actor's name may hold dots, but a key that can differ between bots has just two parts.
        length = len(parts) - 2
    else:
        return "", key
    return ".".join(parts[:length]), ".".join(parts[length:])
