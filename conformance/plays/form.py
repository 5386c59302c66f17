"""A form of two Entry boxes that splits a bill, and checks what was typed."""

from graphics import Entry, GraphWin, Point, Rectangle, Text


def add_field(win: GraphWin, y: float, label: str, default: str) -> Entry:
    Text(Point(70, y), label).draw(win)
    entry = Entry(Point(200, y), 12)
    entry.setText(default)
    entry.draw(win)
    return entry


def add_button(win: GraphWin, x: float, label: str) -> Rectangle:
    box = Rectangle(Point(x - 40, 135), Point(x + 40, 165))
    box.setFill("light grey")
    box.draw(win)
    Text(box.getCenter(), label).draw(win)
    return box


def inside(click: Point, box: Rectangle) -> bool:
    across = box.getP1().getX() <= click.getX() <= box.getP2().getX()
    down = box.getP1().getY() <= click.getY() <= box.getP2().getY()
    return across and down


def split_bill(amount_text: str, people_text: str) -> str:
    try:
        amount = float(amount_text)
    except ValueError:
        return f"'{amount_text}' is not an amount"
    if not people_text.isdigit():
        return f"'{people_text}' is not a number of people"
    people = int(people_text)
    if people == 0:
        return "Somebody has to pay"
    return f"Each pays {amount / people:.2f}"


def main() -> None:
    win = GraphWin("Split the bill", 300, 220)
    amount = add_field(win, 40, "Amount", "")
    people = add_field(win, 90, "People", "2")
    split = add_button(win, 90, "Split")
    leave = add_button(win, 210, "Quit")
    result = Text(Point(150, 195), "")
    result.setStyle("bold")
    result.draw(win)
    print("ready")
    while True:
        click = win.getMouse()
        if inside(click, leave):
            break
        if inside(click, split):
            result.setText(split_bill(amount.getText(), people.getText().strip()))
        else:
            result.setText("Click a button")
        print(result.getText())
    win.close()


main()
