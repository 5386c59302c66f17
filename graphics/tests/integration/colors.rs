use graphics::*;

fn parse(color: &str) -> [i32; 3] {
    let image = Image::blank(Point::new(0, 0), 1, 1);
    image.set_pixel(0, 0, color);
    image.get_pixel(0, 0)
}

fn complaint(color: &str) -> String {
    Point::new(0, 0).try_set_fill(color).unwrap_err().to_string()
}

#[test]
fn colours_have_the_values_that_tk_reports() {
    let colors = [
        ("green", [0, 128, 0]),
        ("gray", [128, 128, 128]),
        ("Light Goldenrod Yellow", [250, 250, 210]),
        ("DEEPSKYBLUE3", [0, 154, 205]),
        ("#f80", [255, 136, 0]),
        ("#FF8001", [255, 128, 1]),
        ("#123456789", [0x12, 0x45, 0x78]),
        ("#123456789abc", [0x12, 0x56, 0x9a]),
    ];
    for (name, value) in colors {
        assert_eq!(parse(name), value, "{name}");
    }
}

#[test]
fn what_tk_refuses_is_refused() {
    for wrong in [
        "#",
        "#12",
        "#1234",
        "#ggg",
        "#+12",
        "ff0000",
        " red",
        "red ",
        &color_rgb(256, 0, 0),
        &color_rgb(-1, 0, 0),
    ] {
        assert!(complaint(wrong).contains(wrong));
    }
}

#[test]
fn a_wrong_name_suggests_the_nearest() {
    for (wrong, right) in
        [("bleu", "blue"), ("Organe", "orange"), ("light gren", "lightgreen"), ("red ", "red")]
    {
        assert!(
            complaint(wrong).ends_with(&format!("(did you mean `{right}`?)")),
            "{}",
            complaint(wrong)
        );
    }
    assert!(!complaint("xqzzjvw").contains("did you mean"));
}
