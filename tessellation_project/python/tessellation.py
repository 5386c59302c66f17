"""The tessellation project in Python, to be read beside ../src. Each part names its Rust file.

Selection 13, the extra credit, is a star tiling in the manner of the Alhambra.
"""

import contextlib
import os
import random
import sys
from dataclasses import dataclass
from math import atan2, cos, pi, sin, sqrt, tan

from graphics import Circle, GraphicsError, GraphWin, Line, Point, Polygon, Rectangle

# ---- chance.rs

PALETTE = ["#1d4e89", "#2a9d8f", "#7fc8c0", "#e9c46a", "#f4a261", "#d1603d", "#8c2f39"]


def seed() -> None:
    text = os.environ.get("TESSELLATION_SEED", "")
    if text.removeprefix("-").isdigit():
        random.seed(int(text))
    elif text:
        print("ERROR: TESSELLATION_SEED must be a whole number")
        sys.exit(1)


def random_between(low: float, high: float) -> float:
    return random.randint(int(low), int(high))


def random_color() -> str:
    return PALETTE[int(random_between(0, len(PALETTE) - 1))]


# ---- questions.rs

MAX_WINDOW_SIDE = 8192
MAX_TILES = 400_000


def ask(what: str) -> str:
    try:
        return input(f" Enter {what}: ")
    except EOFError:
        print()
        sys.exit(0)


def ask_window_side(name: str) -> float:
    try:
        side = ask_number(f"window {name}")
    except ValueError:
        side = 0
    if side <= 0:
        print(f"ERROR: {name} must be > 0")
        sys.exit(1)
    if side > MAX_WINDOW_SIDE:
        print(f"ERROR: {name} must be <= {MAX_WINDOW_SIDE}")
        sys.exit(1)
    return side


def ask_number(what: str) -> float:
    with contextlib.suppress(ValueError):
        if abs(number := int(ask(what))) < 2**63:
            return float(number)
    raise ValueError(f"{what} must be a whole number of at most 18 digits.")


def ask_size(what: str) -> float:
    size = ask_number(what)
    if size <= 0:
        raise ValueError(f"{what} must be > 0.")
    return size


def ask_parameters(selection: int, window_area: float) -> list[float]:
    match selection:
        case 1 | 5 | 9:
            place, size_name = "upper-left square", "side length"
        case 2 | 6 | 10:
            place, size_name = "center", "radius"
        case 13:
            return []
        case _:
            place, size_name = "center", "long diagonal"
    numbers = []
    if selection <= 8:
        numbers.append(ask_number(f"x-value of {place}"))
        numbers.append(ask_number(f"y-value of {place}"))
    size = ask_size(size_name)
    numbers.append(size)
    if selection == 2:
        ring_width = ask_size("ring width")
        if ring_width > size:
            raise ValueError("ring width should not be larger than ring radius.")
        numbers.append(ring_width)
    if selection >= 9 and window_area / (size * size) > MAX_TILES:
        raise ValueError(f"{size_name} is too small for a window this large.")
    return numbers


# ---- menu.rs

MENU = """
-----------------------------
--------- Draw Menu ---------
-----------------------------
1. One square
2. One ring
3. One hexagon
4. One octagon
5. Row of squares
6. Row of rings
7. Row of hexagons
8. Row of octagons
9. Tile squares
10. Tile rings
11. Tile hexagons
12. Tile octagons
13. Extra Credit
Type Quit to exit\x20
"""


def get_selection() -> int:
    while True:
        print(MENU)
        if (selection := selection_for(ask("selection"))) is not None:
            return selection
        print("Invalid choice, try again.")


def selection_for(text: str) -> int | None:
    match text.lower().split():
        case ["q" | "quit"]:
            return 0
        case [word] if word.isascii() and word.isdigit():
            return int(word) if int(word) <= 13 else None
        case [shape]:
            return shape_number(shape)
        # The menu lists the four shapes three times over.
        case ["row", shape] | [shape, "row"] if number := shape_number(shape):
            return number + 4
        case ["tile", shape] | [shape, "tile"] if number := shape_number(shape):
            return number + 8
        case _:
            return None


def shape_number(word: str) -> int | None:
    return {"square": 1, "ring": 2, "hexagon": 3, "octagon": 4}.get(word)


# ---- shapes.rs

GROUT = "#14213d"


def places(through: float, step: float, length: int) -> list[float]:
    place = through % step - step
    found = []
    while place < length + step:
        found.append(place)
        place += step
    return found


def random_start(size: float) -> float:
    return random_between(1 - size, 0)


def draw_square(win: GraphWin, x: float, y: float, side: float) -> None:
    square = Rectangle(Point(x, y), Point(x + side, y + side))
    square.setFill(random_color())
    square.setOutline(GROUT)
    square.draw(win)


def draw_square_line(win: GraphWin, x: float, y: float, side: float) -> None:
    for left in places(x, side, win.getWidth()):
        draw_square(win, left, y, side)


def tile_squares(win: GraphWin, side: float) -> None:
    x = random_start(side)
    for y in places(random_start(side), side, win.getHeight()):
        draw_square_line(win, x, y, side)


def draw_ring(win: GraphWin, x: float, y: float, radius: float, ring_width: float) -> None:
    # Half of a border lies outside its circle.
    ring = Circle(Point(x, y), radius - ring_width / 2)
    ring.setWidth(ring_width)
    ring.setOutline(random_color())
    ring.draw(win)


def draw_ring_line(win: GraphWin, x: float, y: float, radius: float) -> None:
    for center in places(x, 2 * radius, win.getWidth()):
        draw_ring(win, center, y, radius, random_between(1, radius))


def tile_rings(win: GraphWin, radius: float) -> None:
    x = random_start(2 * radius)
    for y in places(random_start(2 * radius), 2 * radius, win.getHeight()):
        draw_ring_line(win, x, y, radius)


def draw_regular_polygon(
    win: GraphWin, x: float, y: float, radius: float, sides: int, theta: float
) -> None:
    points = []
    for i in range(sides):
        angle = 2 * pi * i / sides + theta
        points.append(Point(x + radius * cos(angle), y + radius * sin(angle)))
    polygon = Polygon(points)
    polygon.setFill(random_color())
    polygon.setOutline(GROUT)
    polygon.draw(win)


def draw_hexagon(win: GraphWin, x: float, y: float, diagonal: float) -> None:
    draw_regular_polygon(win, x, y, diagonal / 2, 6, pi / 6)


def draw_hexagon_line(win: GraphWin, x: float, y: float, diagonal: float) -> None:
    width = diagonal * cos(pi / 6)
    for center in places(x, width, win.getWidth()):
        draw_hexagon(win, center, y, diagonal)


def tile_hexagons(win: GraphWin, diagonal: float) -> None:
    width = diagonal * cos(pi / 6)
    x = random_start(diagonal)
    # Each row's points fit into the notches of the row before, half a hexagon along.
    for y in places(random_start(diagonal), 0.75 * diagonal, win.getHeight()):
        draw_hexagon_line(win, x, y, diagonal)
        x += width / 2


def draw_octagon(win: GraphWin, x: float, y: float, diagonal: float) -> None:
    draw_regular_polygon(win, x, y, diagonal / 2, 8, pi / 8)


def draw_octagon_line(win: GraphWin, x: float, y: float, diagonal: float) -> None:
    width = diagonal * cos(pi / 8)
    for center in places(x, width, win.getWidth()):
        draw_octagon(win, center, y, diagonal)


def tile_octagons(win: GraphWin, diagonal: float) -> None:
    height = diagonal * cos(pi / 8)
    x = random_start(diagonal)
    for y in places(random_start(diagonal), height, win.getHeight()):
        draw_octagon_line(win, x, y, diagonal)


# ---- alhambra.rs

INK = "#14213d"
IVORY = "#fbf3df"
COBALT = "#1d4e89"
TURQUOISE = "#2a9d8f"
GOLD = "#e9b44c"
MADDER = "#a8322d"
STRAP_ANGLE = pi / 3


@dataclass
class Tile:
    x: float
    y: float
    sides: int
    edge: float
    facing: float


def polar(x: float, y: float, distance: float, angle: float) -> tuple[float, float]:
    return x + distance * cos(angle), y + distance * sin(angle)


def lay_tiles(win: GraphWin, edge: float) -> list[Tile]:
    root3 = sqrt(3)
    spacing = edge * (3 + root3)
    middle_x, middle_y = win.getWidth() / 2, win.getHeight() / 2
    tiles = []
    # Every other row is shifted by half a step.
    for shift in [0, 0.5]:
        for y in places(middle_y + shift * spacing * root3, spacing * root3, win.getHeight()):
            for x in places(middle_x + shift * spacing, spacing, win.getWidth()):
                tiles.append(Tile(x, y, 12, edge, 0))
                for facing in [0, pi / 3, 2 * pi / 3]:
                    tiles.append(Tile(*polar(x, y, spacing / 2, facing), 4, edge, facing))
                for facing in [pi / 6, pi / 2]:
                    tiles.append(Tile(*polar(x, y, spacing / root3, facing), 6, edge, facing))
    return tiles


def star_points(tile: Tile, scale: float, turn: int) -> list[Point]:
    step = pi / tile.sides
    tip = scale * tile.edge / (2 * tan(step))
    notch = tip * cos(STRAP_ANGLE) / cos(STRAP_ANGLE - step)
    points = []
    for i in range(2 * tile.sides):
        distance = tip if i % 2 == 0 else notch
        x, y = polar(tile.x, tile.y, distance, tile.facing + (i + turn) * step)
        points.append(Point(x, y))
    return points


def draw_star(win: GraphWin, points: list[Point], fill: str, outline: str, width: float) -> None:
    star = Polygon(points)
    star.setFill(fill)
    star.setOutline(outline)
    star.setWidth(width)
    star.draw(win)


def glaze(win: GraphWin, tile: Tile) -> None:
    color = {12: GOLD, 6: MADDER}.get(tile.sides, INK)
    draw_star(win, star_points(tile, 1, 0), color, "", 1)
    if tile.sides == 12:
        draw_star(win, star_points(tile, 0.64, 1), TURQUOISE, INK, 1)
        draw_star(win, star_points(tile, 0.45, 0), IVORY, INK, 1)
        draw_star(win, star_points(tile, 0.31, 1), MADDER, INK, 1)
        heart = Circle(Point(tile.x, tile.y), tile.edge / 6)
        heart.setFill(GOLD)
        heart.setOutline(INK)
        heart.draw(win)


def weave(win: GraphWin, tile: Tile, length: float, color: str, width: float) -> None:
    points = star_points(tile, 1, 0)
    for i in range(0, len(points), 2):
        x, y = points[i].getX(), points[i].getY()
        direction = atan2(points[i + 1].getY() - y, points[i + 1].getX() - x)
        x1, y1 = polar(x, y, -length, direction)
        x2, y2 = polar(x, y, length, direction)
        strap = Line(Point(x1, y1), Point(x2, y2))
        strap.setFill(color)
        strap.setWidth(width)
        strap.draw(win)


def tile_alhambra(win: GraphWin) -> None:
    edge = max(min(win.getWidth(), win.getHeight()) / 12, 30)
    strap = round(edge / 9)
    border = strap + 2 * round(edge / 45)
    tiles = lay_tiles(win, edge)

    win.setBackground(COBALT)
    for tile in tiles:
        glaze(win, tile)
    # A strap is a light line on top of a wider dark one.
    for color, width in [(INK, border), (IVORY, strap)]:
        for tile in tiles:
            draw_star(win, star_points(tile, 1, 0), "", color, width)
    for length, color, width in [(border * 0.9, INK, border), (border * 1.2, IVORY, strap)]:
        for tile in tiles:
            weave(win, tile, length, color, width)


# ---- main.rs


def show(selection: int, numbers: list[float], width: float, height: float) -> None:
    win = GraphWin("Tessellations", width, height, autoflush=False)
    match selection, numbers:
        case 1, [x, y, side]:
            draw_square(win, x, y, side)
        case 2, [x, y, radius, ring_width]:
            draw_ring(win, x, y, radius, ring_width)
        case 3, [x, y, diagonal]:
            draw_hexagon(win, x, y, diagonal)
        case 4, [x, y, diagonal]:
            draw_octagon(win, x, y, diagonal)
        case 5, [x, y, side]:
            draw_square_line(win, x, y, side)
        case 6, [x, y, radius]:
            draw_ring_line(win, x, y, radius)
        case 7, [x, y, diagonal]:
            draw_hexagon_line(win, x, y, diagonal)
        case 8, [x, y, diagonal]:
            draw_octagon_line(win, x, y, diagonal)
        case 9, [side]:
            tile_squares(win, side)
        case 10, [radius]:
            tile_rings(win, radius)
        case 11, [diagonal]:
            tile_hexagons(win, diagonal)
        case 12, [diagonal]:
            tile_octagons(win, diagonal)
        case _:
            tile_alhambra(win)
    with contextlib.suppress(GraphicsError):
        win.getMouse()
    win.close()


def main() -> None:
    seed()
    print("---> Tessellations Creator <---")
    print()
    width = ask_window_side("width")
    height = ask_window_side("height")
    while True:
        selection = get_selection()
        if selection == 0:
            break
        try:
            numbers = ask_parameters(selection, width * height)
        except ValueError as problem:
            print(f"Error: {problem}")
        else:
            show(selection, numbers, width, height)


if __name__ == "__main__":
    main()
