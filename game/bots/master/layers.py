"""A network's arrays, and their file."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float32]
Floats = NDArray[np.float64]


class Layers:
    SHAPES: ClassVar[tuple[tuple[str, tuple[int, ...]], ...]]

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self.arrays = {name: np.asarray(arrays[name], np.float32) for name, _ in self.SHAPES}
        for name, shape in self.SHAPES:
            if self.arrays[name].shape != shape or not np.isfinite(self.arrays[name]).all():
                raise ValueError(f"{name} does not fit the network")

    @classmethod
    def read(cls, path: Path) -> Self:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as arrays:
            return cls(arrays)

    def write(self, path: Path) -> None:
        """In half precision, with the last two bits rounded away so that the file compresses better."""
        exact = {name: array.astype(np.float16).view(np.uint16) for name, array in self.arrays.items()}
        halves = {name: (bits + 2 >> 2 << 2).view(np.float16) for name, bits in exact.items()}
        np.savez_compressed(path, allow_pickle=False, **halves)
