use graphics::*;

fn add_field(win: &GraphWin, y: f64, label: &str, default: &str) -> Entry {
    Text::new(Point::new(70, y), label).draw(win);
    let entry = Entry::new(Point::new(200, y), 12);
    entry.set_text(default);
    entry.draw(win);
    entry
}

fn add_button(win: &GraphWin, x: f64, label: &str) -> Rectangle {
    let frame = Rectangle::new(Point::new(x - 40.0, 135), Point::new(x + 40.0, 165));
    frame.set_fill("light grey");
    frame.draw(win);
    Text::new(frame.get_center(), label).draw(win);
    frame
}

fn inside(click: &Point, frame: &Rectangle) -> bool {
    let across = frame.get_p1().get_x() <= click.get_x() && click.get_x() <= frame.get_p2().get_x();
    let down = frame.get_p1().get_y() <= click.get_y() && click.get_y() <= frame.get_p2().get_y();
    across && down
}

fn split_bill(amount_text: &str, people_text: &str) -> String {
    let Ok(amount) = amount_text.trim().parse::<f64>() else {
        return format!("'{amount_text}' is not an amount");
    };
    let Ok(people) = people_text.parse::<u32>() else {
        return format!("'{people_text}' is not a number of people");
    };
    if people == 0 {
        return "Somebody has to pay".to_string();
    }
    format!("Each pays {:.2}", amount / people as f64)
}

pub fn main() {
    let win = GraphWin::new("Split the bill", 300, 220);
    let amount = add_field(&win, 40.0, "Amount", "");
    let people = add_field(&win, 90.0, "People", "2");
    let split = add_button(&win, 90.0, "Split");
    let leave = add_button(&win, 210.0, "Quit");
    let result = Text::new(Point::new(150, 195), "");
    result.set_style("bold");
    result.draw(&win);
    println!("ready");
    loop {
        let click = win.get_mouse();
        if inside(&click, &leave) {
            break;
        }
        if inside(&click, &split) {
            result.set_text(split_bill(&amount.get_text(), people.get_text().trim()));
        } else {
            result.set_text("Click a button");
        }
        println!("{}", result.get_text());
    }
    win.close();
}
