"""The tic-tac-toe lab in Python, to be read beside ../src. Each part names its Rust file."""

import sys
import turtle
from turtle import Turtle

# ---- main.rs

# Each test has the same line number as in main.rs, so that both programs print the same.

GRID_SIZE = 300


def print_test(did_pass: bool) -> None:
    """Reports one test, with the number of the line that called this function."""
    linenum = sys._getframe(1).f_lineno
    if did_pass:
        print(f"Test at line {linenum} ok.")
    else:
        print(f"Test at line {linenum} FAILED.")


def test_suite() -> None:
    """Prints a line for each test."""
    # The handout's tests.
    print_test(cell_center_x(1, 1, 2, 300, 2, 300, 0, 0) == -100)
    print_test(cell_center_y(1, 1, 2, 300, 2, 300, 0, 0) == -100)
    print_test(cell_center_x(1, 2, 2, 300, 2, 300, 0, 0) == 0)
    print_test(cell_center_y(1, 2, 2, 300, 2, 300, 0, 0) == -100)
    print_test(cell_center_x(1, 3, 2, 300, 2, 300, 0, 0) == 100)
    print_test(cell_center_y(1, 3, 2, 300, 2, 300, 0, 0) == -100)
    print_test(cell_center_x(2, 1, 2, 300, 2, 300, 0, 0) == -100)
    print_test(cell_center_y(2, 1, 2, 300, 2, 300, 0, 0) == 0)

    # The far corner, and a grid centred on (50, -20).
    print_test(cell_center_x(3, 3, 2, 300, 2, 300, 0, 0) == 100)
    print_test(cell_center_y(3, 3, 2, 300, 2, 300, 0, 0) == 100)
    print_test(cell_center_x(1, 1, 2, 300, 2, 300, 50, -20) == -50)
    print_test(cell_center_y(1, 1, 2, 300, 2, 300, 50, -20) == -120)

    # Four columns of 100 and two rows of 60.
    print_test(cell_center_x(2, 4, 3, 120, 1, 400, 0, 0) == 150)
    print_test(cell_center_y(2, 4, 3, 120, 1, 400, 0, 0) == 30)
    print_test(column(3, 120, 1, 400, 0, 0, 120, 10) == 4)
    print_test(row(3, 120, 1, 400, 0, 0, 120, 10) == 2)

    # Corners, lines and borders.
    print_test(column(2, 300, 2, 300, 0, 0, -150, -150) == 1)
    print_test(row(2, 300, 2, 300, 0, 0, -150, -150) == 1)
    print_test(column(2, 300, 2, 300, 0, 0, 150, 150) == 3)
    print_test(row(2, 300, 2, 300, 0, 0, 150, 150) == 3)
    print_test(column(2, 300, 2, 300, 0, 0, 50, -50) == 2)
    print_test(row(2, 300, 2, 300, 0, 0, 50, -50) == 1)
    print_test(not is_outside_grid(0, 0, 300, 300, 150, -150))
    print_test(is_outside_grid(0, 0, 300, 300, 151, 0))
    print_test(is_outside_grid(0, 0, 300, 300, 0, -151))


def ask_for_point(window: turtle.TurtleScreen) -> tuple[int, int] | None:
    """Asks for a point. Gives None if the user cancels."""
    x = window.numinput("x coord", "Enter x coordinate of X or O: ")
    if x is None:
        return None
    y = window.numinput("y coord", "Enter y coordinate of X or O: ")
    if y is None:
        return None
    return int(x), int(y)


def center_of_cell(x: float, y: float) -> tuple[float, float]:
    """The centre of the cell that holds (x, y)."""
    r = row(2, GRID_SIZE, 2, GRID_SIZE, 0, 0, x, y)
    c = column(2, GRID_SIZE, 2, GRID_SIZE, 0, 0, x, y)
    center_x = cell_center_x(r, c, 2, GRID_SIZE, 2, GRID_SIZE, 0, 0)
    center_y = cell_center_y(r, c, 2, GRID_SIZE, 2, GRID_SIZE, 0, 0)
    return center_x, center_y


def mark_x(pen: Turtle, x: float, y: float) -> None:
    """Draws an X in the cell that holds (x, y), if there is one."""
    if is_outside_grid(0, 0, GRID_SIZE, GRID_SIZE, x, y):
        print("That point is outside the grid, so no X is drawn.")
    else:
        center_x, center_y = center_of_cell(x, y)
        draw_x(pen, center_x, center_y, 90)


def mark_o(pen: Turtle, x: float, y: float) -> None:
    """Draws an O in the cell that holds (x, y), if there is one."""
    if is_outside_grid(0, 0, GRID_SIZE, GRID_SIZE, x, y):
        print("That point is outside the grid, so no O is drawn.")
    else:
        center_x, center_y = center_of_cell(x, y)
        draw_circle(pen, center_x, center_y, 35)


def main() -> None:
    test_suite()

    window = turtle.Screen()
    pen = Turtle()
    pen.hideturtle()
    pen.pensize(4)
    pen.speed(12)
    draw_grid(pen, 2, GRID_SIZE, 2, GRID_SIZE, 0, 0)

    point = ask_for_point(window)
    if point is not None:
        mark_x(pen, point[0], point[1])
    point = ask_for_point(window)
    if point is not None:
        mark_o(pen, point[0], point[1])
    window.mainloop()


# ---- lib.rs


def cell_center_x(
    row: int, col: int, nv: int, lv: float, nh: int, lh: float, cx: float, cy: float
) -> float:
    """The x coordinate of the centre of a cell."""
    cell_width = lh / (nv + 1)
    left = cx - lh / 2
    return left + (col - 0.5) * cell_width


def cell_center_y(
    row: int, col: int, nv: int, lv: float, nh: int, lh: float, cx: float, cy: float
) -> float:
    """The y coordinate of the centre of a cell."""
    cell_height = lv / (nh + 1)
    bottom = cy - lv / 2
    return bottom + (row - 0.5) * cell_height


def draw_x(p: Turtle, x: float, y: float, size: float) -> None:
    """Draws an X around (x, y), whose two strokes are size long."""
    p.penup()
    p.goto(x, y)
    p.setheading(45)
    p.pendown()
    for _ in [1, 2, 3, 4]:
        p.forward(size / 2)
        p.penup()
        p.goto(x, y)
        p.pendown()
        p.left(90)


def draw_circle(t: Turtle, x: float, y: float, r: float) -> None:
    """Draws a circle of radius r around (x, y)."""
    # A turtle circles round a point on its left, so it starts below the centre, heading east.
    t.setheading(0)
    t.penup()
    t.goto(x, y - r)
    t.pendown()
    t.circle(r)


def draw_line(t: Turtle, cx: float, cy: float, l: float) -> None:
    """Draws a line of length l through (cx, cy), along the turtle's heading."""
    t.penup()
    t.goto(cx, cy)
    t.forward(-l / 2)
    t.pendown()
    t.forward(l)


def draw_vertical_lines(t: Turtle, cx: float, cy: float, l: float, n: int, dx: float) -> None:
    """Draws n vertical lines of length l, dx apart, around (cx, cy)."""
    t.penup()
    t.goto(cx, cy)
    t.setheading(90)
    x = cx - dx * (n - 1) / 2
    t.goto(x, cy)
    for _ in range(n):
        draw_line(t, x, cy, l)
        x += dx


def draw_horizontal_lines(t: Turtle, cx: float, cy: float, l: float, n: int, dy: float) -> None:
    """Draws n horizontal lines of length l, dy apart, around (cx, cy)."""
    t.penup()
    t.goto(cx, cy)
    t.setheading(0)
    y = cy - dy * (n - 1) / 2
    t.goto(cx, y)
    for _ in range(n):
        draw_line(t, cx, y, l)
        y += dy


def draw_grid(t: Turtle, n_v: int, l_v: float, n_h: int, l_h: float, cx: float, cy: float) -> None:
    """Draws a grid, without a border."""
    x_spacing = l_h / (n_v + 1)
    draw_vertical_lines(t, cx, cy, l_v, n_v, x_spacing)
    y_spacing = l_v / (n_h + 1)
    draw_horizontal_lines(t, cx, cy, l_h, n_h, y_spacing)


def is_outside_grid(cx: float, cy: float, sx: float, sy: float, x: float, y: float) -> bool:
    """Whether (x, y) lies outside a grid sx wide and sy high. The border counts as inside."""
    if x < cx - sx / 2 or x > cx + sx / 2:
        return True
    return y < cy - sy / 2 or y > cy + sy / 2


def column(nv: int, lv: float, nh: int, lh: float, cx: float, cy: float, x: float, y: float) -> int:
    """The column that holds (x, y). A point on a line belongs to the column on its left."""
    dx = lh / (nv + 1)
    x_grid_line = cx - lh / 2
    cell = 0
    if x <= x_grid_line:
        return 1
    while x > x_grid_line:
        cell += 1
        x_grid_line += dx
    return cell


def row(nv: int, lv: float, nh: int, lh: float, cx: float, cy: float, x: float, y: float) -> int:
    """The row that holds (x, y). A point on a line belongs to the row below it."""
    dy = lv / (nh + 1)
    y_grid_line = cy - lv / 2
    cell = 0
    if y == y_grid_line:
        return 1
    while y > y_grid_line:
        cell += 1
        y_grid_line += dy
    return cell


if __name__ == "__main__":
    main()
