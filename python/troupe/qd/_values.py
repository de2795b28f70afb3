"""Checks of what users give. Each message has the expected value and the actual one."""

import operator
import secrets
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Reals = NDArray[np.float64]
Seed = int | np.random.SeedSequence | None
Bounds = Sequence[tuple[float | None, float | None] | None] | NDArray[Any]

MOST_NUMBERS = 10**9  # in one batch of solutions


def whole(name: str, value: int, least: int, most: int) -> int:
    if not least <= operator.index(value) <= most:
        raise ValueError(f"{name}: expected a whole number from {least} to {most}, got {value}")
    return int(value)


def seed_of(seed: Seed) -> int:
    if isinstance(seed, np.random.SeedSequence):
        return int(seed.generate_state(1, np.uint64)[0])
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)


def reals(name: str, values: ArrayLike, *shape: int | None) -> Reals:
    """None stands for any length."""
    array = np.asarray(values)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name}: expected real numbers, got {array.dtype}")
    if array.ndim != len(shape) or any(length not in (None, own) for length, own in zip(shape, array.shape)):
        raise ValueError(f"{name}: expected the shape {str(shape).replace('None', 'n')}, got {array.shape}")
    return np.asarray(array, np.float64, order="C")


def finite(name: str, values: ArrayLike, *shape: int | None) -> Reals:
    array = reals(name, values, *shape)
    if not np.isfinite(array).all():
        place = tuple(np.argwhere(~np.isfinite(array))[0].tolist())
        raise ValueError(f"{name}{list(place) or ''} is {array[place]}, which is not finite")
    return array


def limits_of(
    genes: int, bounds: Bounds | None, lower: ArrayLike | None, upper: ArrayLike | None
) -> tuple[list[float], list[float]]:
    """The lower and the upper bound of each gene, which are infinite where there is none."""
    if bounds is not None:
        if lower is not None or upper is not None:
            raise ValueError("give either bounds, or lower_bounds and upper_bounds")
        pairs: list[Any] = [(None, None) if pair is None else pair for pair in bounds]
        if len(pairs) != genes or any(np.shape(pair) != (2,) for pair in pairs):
            raise ValueError(f"bounds: expected a pair, or None, for each of the {genes} genes")
        lower = [-np.inf if low is None else low for low, _ in pairs]
        upper = [np.inf if high is None else high for _, high in pairs]
    lows = np.full(genes, -np.inf) if lower is None else reals("lower_bounds", lower, genes)
    highs = np.full(genes, np.inf) if upper is None else reals("upper_bounds", upper, genes)
    return lows.tolist(), highs.tolist()
