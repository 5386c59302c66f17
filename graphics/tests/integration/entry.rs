use graphics::*;

/// The texts of two boxes after `script`, the second box drawn last.
fn typed(script: &str) -> (String, String) {
    let mut texts = Default::default();
    testing::run(&format!("{script}\nclick 1 1"), || {
        let win = GraphWin::default();
        let first = Entry::new(Point::new(100, 50), 5).draw(&win);
        let second = Entry::new(Point::new(100, 100), 5).draw(&win);
        first.set_text("123");
        assert_eq!(win.get_mouse().get_x(), 1.0, "a click in a box is not the window's");
        texts = (first.get_text(), second.get_text());
    });
    texts
}

#[test]
fn keys_edit_at_the_caret() {
    let edits = [
        ("type abc\nkey Left\ntype X", "abXc"),
        ("type abc\nkey Home\nkey Delete\nkey Right\nkey BackSpace", "c"),
        (
            "type ab\nkey Home\nkey Left\nkey BackSpace\nkey End\nkey Right\nkey Delete\ntype !",
            "ab!",
        ),
        ("type é λ #1\nkey Return\nkey Up", "é λ #1"),
    ];
    for (script, text) in edits {
        assert_eq!(typed(script), ("123".into(), text.into()), "{script}");
    }
}

#[test]
fn tab_selects_the_next_box_and_a_click_places_the_caret() {
    assert_eq!(typed("type a\nkey Tab\ntype b"), ("b".into(), "a".into()));
    // The text starts at x = 78, and a digit is 9 pixels wide.
    assert_eq!(typed("click 88 50\ntype x").0, "1x23");
}

#[test]
fn long_text_scrolls_to_keep_the_caret_in_view() {
    // Five digits fit, so the leftmost one shown is the 6.
    assert_eq!(typed("type 1234567890\nclick 78 100\ntype x").1, "12345x67890");
    assert_eq!(typed("type 1234567890\nkey Home\nclick 87 100\ntype x").1, "1x234567890");
}

#[test]
fn a_box_stays_above_later_shapes() {
    let picture = testing::run("", || {
        let win = GraphWin::default();
        Entry::new(Point::new(100, 100), 5).draw(&win).set_fill("red");
        Circle::new(Point::new(100, 100), 80).draw(&win).set_fill("black");
    });
    assert_eq!([picture.pixel(100, 100), picture.pixel(100, 60)], [crate::RED, crate::BLACK]);
}

#[test]
fn typing_replaces_what_was_dragged_over() {
    // The text starts at x = 78, and a digit is 9 pixels wide.
    assert_eq!(typed("drag 87 50 105 50\ntype x").0, "1x");
    assert_eq!(typed("drag 96 50 0 150\nkey BackSpace").0, "3");
    assert_eq!(typed("drag 87 50 96 50\nkey End\ntype x").0, "123x");
    assert_eq!(typed("click 87 50\nclick 87 50\ntype x").0, "1x23");
}
