"""Seeded random numbers for kernels. A generator's state is the `rng` field of a record, so no two actors share one."""

import hashlib
import math
from typing import Protocol

import numpy as np

from sandbox.core.jit import kernel


class HasRng(Protocol):
    """A record that holds the state of a random number generator."""

    rng: int


def stream_seed(seed: int, *purpose: object) -> int:
    """Derive a separate seed for each purpose from the fight's seed. It is the same in every process."""
    return int.from_bytes(hashlib.sha256(repr((seed, *purpose)).encode()).digest()[:7])


@kernel
def rand(owner: HasRng) -> float:
    """A uniform random number from 0 up to 1. The generator is SplitMix64."""
    state = np.uint64(owner.rng) + np.uint64(0x9E3779B97F4A7C15)
    owner.rng = np.int64(state)  # type: ignore[assignment]
    state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((state ^ (state >> np.uint64(31))) >> np.uint64(11)) / 2.0**53


@kernel
def rand_range(owner: HasRng, ends: tuple[float, float]) -> float:
    return ends[0] + (ends[1] - ends[0]) * rand(owner)


@kernel
def rand_signed(owner: HasRng) -> float:
    """A uniform random number from -1 up to 1."""
    return 2 * rand(owner) - 1


@kernel
def rand_normal(owner: HasRng) -> float:
    """A random number from the standard normal distribution."""
    return math.sqrt(-2 * math.log(1 - rand(owner))) * math.cos(math.tau * rand(owner))


@kernel
def rand_skewed(owner: HasRng, ends: tuple[float, float], lean: float) -> float:
    """A number between two ends that is mostly low and now and then high, as the times of people's habits are.

    Its mean is a quarter of the way up. A `lean` above 0 raises that, and one below 0 lowers it.
    """
    share = (1 - (1 - rand(owner)) ** (1 / 3.3)) ** (0.92 * math.exp(-lean))
    return ends[0] + (ends[1] - ends[0]) * share
