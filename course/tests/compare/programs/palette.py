"""A module of house.py's own."""

WALL = "red"
ROOF = "brown"
