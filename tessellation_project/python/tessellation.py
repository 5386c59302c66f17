"""Wallpaper Tessellation Creator: draws squares, rings, hexagons and octagons, alone, in a row
or across the whole window. Selection 13, the extra credit, is a star tiling in the manner of
the Alhambra.

Read it beside ../src. Each part names its Rust file.
"""

import random
import sys
from math import atan2, cos, pi, sin, sqrt, tan

from graphics import Circle, GraphicsError, GraphWin, Line, Point, Polygon, Rectangle

# ---- questions.rs

MAX_WINDOW_SIDE = 8192

# A larger number would not fit in the integers that Rust chooses random places from.
MAX_NUMBER = 1e18

# A tiling of more tiles than this would take too long and too much memory.
MAX_TILES = 400000


class WrongAnswer(Exception):
    """What is wrong with an answer."""


def ask(what: str) -> str:
    """Asks one question. The end of the input ends the program."""
    try:
        return input(f" Enter {what}: ")
    except EOFError:
        print()
        sys.exit(0)


def whole_number(text: str) -> float | None:
    """The whole number in some text, if any."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if number.is_integer() else None


def ask_window_side(name: str) -> float:
    """Asks for the window's "width" or "height". A wrong one ends the program with code 1."""
    side = whole_number(ask(f"window {name}"))
    if side is None or side <= 0:
        print(f"ERROR: {name} must be > 0")
        sys.exit(1)
    if side > MAX_WINDOW_SIDE:
        print(f"ERROR: {name} must be <= {MAX_WINDOW_SIDE}")
        sys.exit(1)
    return side


def ask_number(what: str) -> float:
    """Asks for a whole number."""
    number = whole_number(ask(what))
    if number is None:
        raise WrongAnswer(f"{what} must be a whole number.")
    if abs(number) > MAX_NUMBER:
        raise WrongAnswer(f"{what} is too far from 0.")
    return number


def ask_size(what: str) -> float:
    """Asks for a whole number above 0."""
    size = ask_number(what)
    if size <= 0:
        raise WrongAnswer(f"{what} must be > 0.")
    return size


def ask_square() -> tuple[float, float, float]:
    """Asks for the upper left corner and the side of a square."""
    x = ask_number("x-value of upper-left square")
    y = ask_number("y-value of upper-left square")
    side = ask_size("side length")
    return x, y, side


def ask_centered(size_name: str) -> tuple[float, float, float]:
    """Asks for the centre and the size of a ring, a hexagon or an octagon."""
    x = ask_number("x-value of center")
    y = ask_number("y-value of center")
    size = ask_size(size_name)
    return x, y, size


def ask_ring_width(radius: float) -> float:
    """Asks for the width of a ring, which must fit in its radius."""
    ring_width = ask_size("ring width")
    if ring_width > radius:
        raise WrongAnswer("ring width should not be larger than ring radius.")
    return ring_width


def ask_tile(size_name: str, width: float, height: float) -> float:
    """Asks for the size of the tiles for a window of this width and height."""
    size = ask_size(size_name)
    if width * height / (size * size) > MAX_TILES:
        raise WrongAnswer(f"{size_name} is too small for a window this large.")
    return size


# ---- menu.rs

SHAPES = ["square", "ring", "hexagon", "octagon"]

# \x20 is a space that no editor trims: the samples have one there.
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
    """Shows the menu until the user makes a valid choice. Returns its number, or 0 to quit."""
    while True:
        print(MENU)
        selection = selection_for(ask("selection"))
        if selection is not None:
            return selection
        print("Invalid choice, try again.")


def selection_for(text: str) -> int | None:
    """The selection that a number or some words stand for, if any."""
    words = text.lower().split()
    if words == ["q"] or words == ["quit"]:
        return 0
    if len(words) == 1 and words[0].isdecimal():
        number = int(words[0])
        if number <= 13:
            return number
    # The menu lists the four shapes three times over.
    for i, shape in enumerate(SHAPES):
        if words == [shape]:
            return i + 1
        if words == ["row", shape] or words == [shape, "row"]:
            return i + 5
        if words == ["tile", shape] or words == [shape, "tile"]:
            return i + 9
    return None


# ---- shapes.rs

# The colours of glazed tiles.
PALETTE = ["#1d4e89", "#2a9d8f", "#7fc8c0", "#e9c46a", "#f4a261", "#d1603d", "#8c2f39"]

# The colour between tiles.
GROUT = "#14213d"


def places(through: float, step: float, length: int) -> list[float]:
    """The places `step` apart, `through` among them, from before 0 to beyond `length`."""
    place = through % step - step
    found = []
    while place < length + step:
        found.append(place)
        place += step
    return found


def random_start(size: float) -> float:
    """Where a tiling starts: anywhere from 0 back to where one pixel of the first tile still
    shows.
    """
    return random.randint(1 - int(size), 0)


def draw_square(win: GraphWin, x: float, y: float, side: float) -> None:
    """Draws a square with its upper left corner at (x, y)."""
    square = Rectangle(Point(x, y), Point(x + side, y + side))
    square.setFill(random.choice(PALETTE))
    square.setOutline(GROUT)
    square.draw(win)


def draw_square_line(win: GraphWin, x: float, y: float, side: float) -> None:
    """Draws a row of squares across the window. One has its upper left corner at (x, y)."""
    for left in places(x, side, win.getWidth()):
        draw_square(win, left, y, side)


def tile_squares(win: GraphWin, side: float) -> None:
    """Fills the window with rows of squares."""
    x = random_start(side)
    for y in places(random_start(side), side, win.getHeight()):
        draw_square_line(win, x, y, side)


def draw_ring(win: GraphWin, x: float, y: float, radius: float, ring_width: float) -> None:
    """Draws a ring around (x, y), with radius reaching to its outer edge."""
    # Half of a border lies outside its circle.
    ring = Circle(Point(x, y), radius - ring_width / 2)
    ring.setWidth(ring_width)
    ring.setOutline(random.choice(PALETTE))
    ring.draw(win)


def draw_ring_line(win: GraphWin, x: float, y: float, radius: float) -> None:
    """Draws a row of touching rings of random widths across the window. One is around (x, y)."""
    for center in places(x, 2 * radius, win.getWidth()):
        ring_width = random.randint(1, int(radius))
        draw_ring(win, center, y, radius, ring_width)


def tile_rings(win: GraphWin, radius: float) -> None:
    """Fills the window with rows of rings."""
    x = random_start(2 * radius)
    for y in places(random_start(2 * radius), 2 * radius, win.getHeight()):
        draw_ring_line(win, x, y, radius)


def draw_regular_polygon(
    win: GraphWin, x: float, y: float, radius: float, sides: int, theta: float
) -> None:
    """Draws a regular polygon around (x, y), with its first vertex at the angle theta."""
    points = []
    for i in range(sides):
        angle = 2 * pi * i / sides + theta
        points.append(Point(x + radius * cos(angle), y + radius * sin(angle)))
    polygon = Polygon(points)
    polygon.setFill(random.choice(PALETTE))
    polygon.setOutline(GROUT)
    polygon.draw(win)


def draw_hexagon(win: GraphWin, x: float, y: float, diagonal: float) -> None:
    """Draws a hexagon around (x, y), standing on a vertex."""
    draw_regular_polygon(win, x, y, diagonal / 2, 6, pi / 6)


def draw_hexagon_line(win: GraphWin, x: float, y: float, diagonal: float) -> None:
    """Draws a row of hexagons across the window. One is around (x, y)."""
    width = diagonal * cos(pi / 6)
    for center in places(x, width, win.getWidth()):
        draw_hexagon(win, center, y, diagonal)


def tile_hexagons(win: GraphWin, diagonal: float) -> None:
    """Fills the window with rows of hexagons."""
    width = diagonal * cos(pi / 6)
    x = random_start(diagonal)
    # Each row's points fit into the notches of the row before, half a hexagon along.
    for y in places(random_start(diagonal), 0.75 * diagonal, win.getHeight()):
        draw_hexagon_line(win, x, y, diagonal)
        x += width / 2


def draw_octagon(win: GraphWin, x: float, y: float, diagonal: float) -> None:
    """Draws an octagon around (x, y), standing on an edge."""
    draw_regular_polygon(win, x, y, diagonal / 2, 8, pi / 8)


def draw_octagon_line(win: GraphWin, x: float, y: float, diagonal: float) -> None:
    """Draws a row of octagons across the window. One is around (x, y)."""
    width = diagonal * cos(pi / 8)
    for center in places(x, width, win.getWidth()):
        draw_octagon(win, center, y, diagonal)


def tile_octagons(win: GraphWin, diagonal: float) -> None:
    """Fills the window with rows of octagons. Small squares stay open between them."""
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

# The angle between a strap and the edge that it crosses.
STRAP_ANGLE = pi / 3


class Tile:
    """A regular polygon around (x, y), with the middle of one edge in the direction facing."""

    def __init__(self, x: float, y: float, sides: int, edge: float, facing: float) -> None:
        self.x = x
        self.y = y
        self.sides = sides
        self.edge = edge
        self.facing = facing


def polar(x: float, y: float, distance: float, angle: float) -> tuple[float, float]:
    """The point at distance from (x, y) in the direction angle."""
    return x + distance * cos(angle), y + distance * sin(angle)


def lay_tiles(win: GraphWin, edge: float) -> list[Tile]:
    """The tiles that cover the window, with a twelve-sided one in its middle."""
    root3 = sqrt(3)
    spacing = edge * (3 + root3)
    middle_x = win.getWidth() / 2
    middle_y = win.getHeight() / 2
    tiles = []
    # Every other row is shifted by half a step.
    for shift in [0, 0.5]:
        for y in places(middle_y + shift * spacing * root3, spacing * root3, win.getHeight()):
            for x in places(middle_x + shift * spacing, spacing, win.getWidth()):
                tiles.append(Tile(x, y, 12, edge, 0))
                for facing in [0, pi / 3, 2 * pi / 3]:
                    tile_x, tile_y = polar(x, y, spacing / 2, facing)
                    tiles.append(Tile(tile_x, tile_y, 4, edge, facing))
                for facing in [pi / 6, pi / 2]:
                    tile_x, tile_y = polar(x, y, spacing / root3, facing)
                    tiles.append(Tile(tile_x, tile_y, 6, edge, facing))
    return tiles


def star_points(tile: Tile, scale: float, turn: int) -> list[Point]:
    """The corners of a tile's star: a tip, a notch, the next tip, and so on. At scale 1 the
    tips touch the tile's edges. turn turns the star by that many corners.
    """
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
    """Draws a star with a fill, an outline or both. An empty string stands for neither."""
    star = Polygon(points)
    star.setFill(fill)
    star.setOutline(outline)
    star.setWidth(width)
    star.draw(win)


def glaze(win: GraphWin, tile: Tile) -> None:
    """Colours a tile's star. The largest hold a rosette of smaller ones."""
    if tile.sides == 4:
        draw_star(win, star_points(tile, 1, 0), INK, "", 1)
    elif tile.sides == 6:
        draw_star(win, star_points(tile, 1, 0), MADDER, "", 1)
    else:
        draw_star(win, star_points(tile, 1, 0), GOLD, "", 1)
        draw_star(win, star_points(tile, 0.64, 1), TURQUOISE, INK, 1)
        draw_star(win, star_points(tile, 0.45, 0), IVORY, INK, 1)
        draw_star(win, star_points(tile, 0.31, 1), MADDER, INK, 1)
        heart = Circle(Point(tile.x, tile.y), tile.edge / 6)
        heart.setFill(GOLD)
        heart.setOutline(INK)
        heart.draw(win)


def weave(win: GraphWin, tile: Tile, length: float, color: str, width: float) -> None:
    """At each tip of a tile's star, draws one of the two straps again, so that it passes over
    the other.
    """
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
    """Fills the window with the pattern, at a size that shows several repeats."""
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


def open_window(width: float, height: float) -> GraphWin:
    """Opens a window that shows its picture only when that is complete."""
    return GraphWin("Tessellations", width, height, autoflush=False)


def close_on_click(win: GraphWin) -> None:
    """Waits for a click or the close button, and closes the window."""
    try:
        win.getMouse()
    except GraphicsError:
        # The user closed the window instead.
        return
    win.close()


def show(selection: int, width: float, height: float) -> None:
    """Asks for the numbers of one selection, and shows its picture. May raise WrongAnswer."""
    if selection == 1:
        x, y, side = ask_square()
        win = open_window(width, height)
        draw_square(win, x, y, side)
    elif selection == 2:
        x, y, radius = ask_centered("radius")
        ring_width = ask_ring_width(radius)
        win = open_window(width, height)
        draw_ring(win, x, y, radius, ring_width)
    elif selection == 3:
        x, y, diagonal = ask_centered("long diagonal")
        win = open_window(width, height)
        draw_hexagon(win, x, y, diagonal)
    elif selection == 4:
        x, y, diagonal = ask_centered("long diagonal")
        win = open_window(width, height)
        draw_octagon(win, x, y, diagonal)
    elif selection == 5:
        x, y, side = ask_square()
        win = open_window(width, height)
        draw_square_line(win, x, y, side)
    elif selection == 6:
        x, y, radius = ask_centered("radius")
        win = open_window(width, height)
        draw_ring_line(win, x, y, radius)
    elif selection == 7:
        x, y, diagonal = ask_centered("long diagonal")
        win = open_window(width, height)
        draw_hexagon_line(win, x, y, diagonal)
    elif selection == 8:
        x, y, diagonal = ask_centered("long diagonal")
        win = open_window(width, height)
        draw_octagon_line(win, x, y, diagonal)
    elif selection == 9:
        side = ask_tile("side length", width, height)
        win = open_window(width, height)
        tile_squares(win, side)
    elif selection == 10:
        radius = ask_tile("radius", width, height)
        win = open_window(width, height)
        tile_rings(win, radius)
    elif selection == 11:
        diagonal = ask_tile("long diagonal", width, height)
        win = open_window(width, height)
        tile_hexagons(win, diagonal)
    elif selection == 12:
        diagonal = ask_tile("long diagonal", width, height)
        win = open_window(width, height)
        tile_octagons(win, diagonal)
    else:
        # The only selection left is 13.
        win = open_window(width, height)
        tile_alhambra(win)
    close_on_click(win)


def main() -> None:
    print("---> Tessellations Creator <---")
    print()
    width = ask_window_side("width")
    height = ask_window_side("height")
    while True:
        selection = get_selection()
        if selection == 0:
            break
        try:
            show(selection, width, height)
        except WrongAnswer as problem:
            print(f"Error: {problem}")


if __name__ == "__main__":
    main()
