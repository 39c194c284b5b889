"""The options of the commands that read recordings."""

from typing import Annotated

import typer


def _text(flag: str, metavar: str, help: str) -> typer.models.OptionInfo:
    return typer.Option(flag, metavar=metavar, help=help)


LengthUnit = Annotated[str | None, _text("--length-unit", "UNIT", "Of telemetry: m, cm, mm, in, ft, or metres a unit.")]
TimeUnit = Annotated[str | None, _text("--time-unit", "UNIT", "Of telemetry: s, ms, us, ns, or as 1/64 for ticks.")]
AngleUnit = Annotated[str | None, _text("--angle-unit", "UNIT", "Of telemetry: deg, rad, or degrees a unit.")]
Axes = Annotated[str | None, _text("--axes", "xy|xz", "The two columns of telemetry that lie on the ground.")]
Yaw = Annotated[str | None, _text("--yaw", "A,B", "Where a yaw of 0° and of 90° point. The default is +x,+y.")]
RunSpeed = Annotated[float | None, _text("--run-speed", "V", "Top running speed, in the telemetry's lengths a second.")]
Matches = Annotated[list[str] | None, _text("--match", "NAME", "Use only this match; * is a wildcard. Repeatable.")]
Actors = Annotated[list[str] | None, _text("--actor", "NAME", "Use only this player; * is a wildcard. Repeatable.")]
