"""Telemetry whose features are known, because it is written from formulas."""

import numpy as np

from sandbox.lab.movement.telemetry import AUTO, SAMPLE, SHOT, WOUND, Participant, Telemetry, table_of

RUN = 6.0


def played(x=lambda t: 0 * t, y=lambda t: 0 * t, yaw=lambda t: 0 * t, seconds=8, rate=8, shots=(), wounds=()):
    t = np.arange(round(seconds * rate) + 1) / rate
    return Telemetry.of(
        [Participant("match", "one")],
        table_of(SAMPLE, t=t, x=x(t), y=y(t), yaw=yaw(t) % 360, run=RUN),
        table_of(SHOT, t=shots, kind=AUTO),
        table_of(WOUND, t=wounds, by=-1),
    )


def zigzag(t, leg_s=0.5):
    """Metres to the side of one who strafes at full speed, and reverses after each leg."""
    return RUN * np.abs((t + leg_s) % (2 * leg_s) - leg_s)
