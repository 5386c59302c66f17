"""The pairs of numbers that turtles give as positions."""

import math
from typing import Any


class Vec2D(tuple[Any, Any]):
    def __new__(cls, x: Any, y: Any) -> "Vec2D":
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def __add__(self, other: Any) -> Any:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Any:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return math.hypot(*self)

    def __mul__(self, other: Any) -> Any:
        x, y = self
        return (
            x * other[0] + y * other[1] if isinstance(other, Vec2D) else Vec2D(x * other, y * other)
        )

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, int | float) else NotImplemented

    def rotate(self, angle: float) -> "Vec2D":
        (x, y), turn = self, math.radians(angle)
        return Vec2D(
            x * math.cos(turn) - y * math.sin(turn), y * math.cos(turn) + x * math.sin(turn)
        )
