//! Where Python contradicts its own documentation, this crate follows the documentation.

use turtle::*;

use crate::{BLACK, WHITE, at};

#[test]
fn changing_the_unit_in_world_mode_keeps_the_heading() {
    testing::run("", || {
        setworldcoordinates(0, 0, 1, 1);
        radians();
        assert_eq!(heading(), 0.0);
    });
}

#[test]
fn short_colours_read_back_as_they_are_drawn() {
    testing::run("", || {
        pencolor("#f00");
        assert_eq!(get_pencolor(), Color::Rgb(1.0, 0.0, 0.0));
    });
}

#[test]
fn shapetransform_keeps_the_elements_left_out() {
    testing::run("", || {
        shapetransform(None, 0.5, None, None);
        assert_eq!(get_shapetransform(), (1.0, 0.5, 0.0, 1.0));
    });
}

#[test]
fn stamps_work_without_an_undo_buffer() {
    let picture = testing::run("", || {
        let t = Turtle::new_with("square", None, false);
        t.setundobuffer(None);
        t.clearstamp(t.stamp());
        t.teleport(50, 0);
        t.stamp();
    });
    assert_eq!([at(&picture, 0, 0), at(&picture, 50, 0)], [WHITE, BLACK]);
}

#[test]
fn a_clone_clears_its_own_drawing_and_no_other() {
    let picture = testing::run("", || {
        forward(100);
        let twin = clone();
        twin.forward(100);
        twin.clear();
    });
    assert_eq!([at(&picture, 50, 0), at(&picture, 150, 0)], [BLACK, WHITE]);
}

#[test]
fn write_moves_by_pixels_in_world_coordinates_too() {
    testing::run("", || {
        setworldcoordinates(0, 0, 7, 7);
        // A unit is 100 pixels, and Python moves 19 pixels for this text.
        write_with("Hi", true, None, ("Courier", 12));
        assert_eq!(xcor(), 0.19);
    });
}
