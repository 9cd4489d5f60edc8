"""The arrays that a match gives and takes. The native module writes and reads their fields in this order."""

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray


def _fields(names: str, kind: DTypeLike) -> list[tuple[str, DTypeLike]]:
    return [(name, kind) for name in names.split()]


_POINT = np.dtype((float, 3))

COMBATANT = np.dtype(
    _fields("handle", np.uint64)
    + _fields("name team character state target", object)
    + _fields("position velocity", _POINT)
    + _fields("yaw health max_health radius half_height move_speed turn_rate", float)
    + _fields("damage_dealt damage_taken overkill", float)
    + _fields("kills deaths", np.int64)
    + _fields("alive grounded", bool)
)
DECISION = np.dtype(
    [("who", np.uint64), ("move", float, 2), ("yaw", float), ("aim", _POINT), ("displacement", float, 2)]
)
PRESS = np.dtype(
    [
        ("who", np.uint64),
        ("action_index", np.int64),
        ("action", object),
        ("target", np.uint64),
        ("aim", _POINT),
    ]
)
ACTION = np.dtype(_fields("name", object) + _fields("ammo", float) + _fields("running ready", bool))
KIT = np.dtype(
    _fields("kind name", object) + _fields("amount capacity remaining", float) + _fields("source", np.uint64)
)
OBJECT = np.dtype(
    _fields("kind name", object)
    + _fields("active", bool)
    + _fields("id owner", np.uint64)
    + _fields("position direction velocity size", _POINT)
    + _fields("remaining length radius arc health", float)
)


def _unsigned(name: str, value: ArrayLike) -> NDArray[np.uint64]:
    array = np.asarray(value)
    if array.size > 0 and (array.dtype.kind not in "iub" or array.min() < 0):
        raise ValueError(f"{name} must be whole numbers from 0 to 2**64 - 1")
    return array.astype(np.uint64)


class Rows:
    """Spreads a call's arguments into a row for each handle."""

    def __init__(self, who: ArrayLike) -> None:
        self._who = _unsigned("who", who).reshape(-1, 1)

    def masks(self, **columns: ArrayLike) -> NDArray[np.uint64]:
        """The handles, and then these."""
        spread = [self._spread(name, _unsigned(name, value), 1) for name, value in columns.items()]
        return np.hstack([self._who, *spread], dtype=np.uint64)

    def numbers(self, **columns: tuple[ArrayLike, int]) -> NDArray[np.float64]:
        """Each comes with its width."""
        spread = [
            self._spread(name, np.asarray(value, float), width) for name, (value, width) in columns.items()
        ]
        return np.hstack(spread, dtype=np.float64)

    def table(self, name: str, value: ArrayLike) -> NDArray[np.float64]:
        """As wide as it is given."""
        array = np.atleast_1d(np.asarray(value, float))
        return self.numbers(**{name: (array, array.shape[-1])})

    def _spread(self, name: str, array: NDArray[np.generic], width: int) -> NDArray[np.generic]:
        shape = (len(self._who), width)
        if width == 1 and array.ndim < 2:
            array = array.reshape(-1, 1)
        if array.shape not in (shape, (width,), (1, width)):
            raise ValueError(f"{name} needs {width} number(s) for all, or for each of the {shape[0]} handles")
        return np.broadcast_to(array, shape)
