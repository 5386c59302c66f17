//! Fills, dots, text and stamps, and recording a path.

use std::fmt::Display;

use graphics::canvas::{Anchor, Item, Label, Rgb, did_you_mean, line_width, whole};

use super::resolve;
use crate::color::paint;
use crate::error::{OrFail, refuse};
use crate::state::Undoable;
use crate::{FontSpec, OptionalColor, OptionalNumber, OptionalText, Stamp, Turtle, Vec2D};

const ALIGNMENTS: [(&str, Anchor); 3] =
    [("left", Anchor::BottomLeft), ("center", Anchor::Bottom), ("right", Anchor::BottomRight)];

impl Turtle {
    /// Starts a shape that [`end_fill`](Turtle::end_fill) fills. Python: `t.begin_fill()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.begin_fill();
    /// t.circle(40);
    /// t.end_fill();
    /// ```
    #[track_caller]
    pub fn begin_fill(&self) {
        self.act(|turtle, screen| {
            let id = turtle.trail.begin_fill(turtle.navigator.position, &turtle.pen, screen);
            turtle.history.push(Undoable::BeginFill(id));
        });
        self.refresh();
    }

    /// Fills the shape drawn since `begin_fill`. Where it overlaps itself once, it stays empty.
    /// Python: `t.end_fill()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.fillcolor("red");
    /// t.begin_fill();
    /// t.circle(40);
    /// t.end_fill();
    /// assert_eq!(testing::picture().pixel(360, 300), [255, 0, 0]);
    /// ```
    #[track_caller]
    pub fn end_fill(&self) {
        if !self.filling() {
            return;
        }
        self.act(|turtle, screen| {
            if let Some(id) = turtle.trail.end_fill(&turtle.pen, screen) {
                turtle.history.push(Undoable::EndFill(id));
            }
        });
        self.refresh();
    }

    /// Fills what `draw` draws. Python: `with t.fill():`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.fill(|| t.circle(40));
    /// assert_eq!(testing::picture().pixel(360, 300), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn fill(&self, draw: impl FnOnce()) {
        self.begin_fill();
        draw();
        self.end_fill();
    }

    /// Whether a fill has begun. Python: `t.filling()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.begin_fill();
    /// assert!(t.filling());
    /// ```
    #[track_caller]
    pub fn filling(&self) -> bool {
        self.read(|turtle| turtle.trail.fill.is_some())
    }

    /// Draws a dot `size` pixels across, in the pen's colour. Python: `t.dot(size)`; for `t.dot()`
    /// write `t.dot(None)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.dot(20);
    /// assert_eq!(testing::picture().pixel(365, 337), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn dot(&self, size: impl OptionalNumber /* or None, or use dot_with */) {
        self.dot_with(size, None);
    }

    /// Draws a dot. By default it is twice the pen's width, and at least 4 pixels more.
    /// Python: `t.dot(size, color)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.dot_with(20, "blue");
    /// assert_eq!(testing::picture().pixel(365, 337), [0, 0, 255]);
    /// ```
    #[track_caller]
    pub fn dot_with(&self, size: impl OptionalNumber, color: impl OptionalColor) {
        let (before, color) = (self.get_pen(), color.given().map(resolve).transpose().or_fail());
        let size = size.given().filter(|&size| size != 0.0 || color.is_some());
        let size = line_width(size.unwrap_or(before.pensize + before.pensize.max(4.0))).or_fail();

        // A dot is a line of no length, so it stacks as lines do.
        self.act(|turtle, _| turtle.history.begin_group());
        if before.resizemode == "auto" {
            self.hideturtle();
        }
        self.pendown();
        self.pensize(size);
        self.pencolor(color.as_ref().unwrap_or(&before.pencolor));
        self.forward(0);
        self.change_pen(true, |pen| *pen = before);
        self.act(|turtle, _| turtle.history.end_group());
    }

    /// Writes anything that can be printed, above and to the right of the turtle. Python: `t.write(arg)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.write(format!("Score: {}", 12));
    /// ```
    #[track_caller]
    pub fn write(&self, arg: impl Display /* or use write_with */) {
        self.write_with(arg, None, None, None);
    }

    /// Writes text aligned `"left"`, `"center"` or `"right"`. With `move_turtle`, the turtle goes to
    /// its end. Python: `t.write(arg, move, align, font)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.write_with("Hi", true, "left", ("Courier", 12, "bold"));
    /// assert_eq!(t.xcor(), 19.0);
    /// ```
    #[track_caller]
    pub fn write_with(
        &self,
        arg: impl Display,
        move_turtle: impl Into<Option<bool>>,
        align: impl OptionalText,
        font: impl FontSpec,
    ) {
        let align = align.text().unwrap_or("left").to_lowercase();
        let Some((_, anchor)) = ALIGNMENTS.into_iter().find(|known| known.0 == align) else {
            let hint = did_you_mean(&align, ALIGNMENTS.map(|known| known.0));
            refuse(format!("there is no alignment '{align}'{hint}"))
        };
        let (text, font) = (arg.to_string(), font.font().or_fail());
        let end = self.act(|turtle, screen| {
            let ((x, y), color) =
                (screen.to_canvas(turtle.navigator.position), paint(&turtle.pen.pencolor));
            let label = Label::new(&text, (x - 1.0, y), anchor, font, color.unwrap_or(Rgb::BLACK));
            let end = screen.to_world((label.right(), y)).0;
            let id = turtle.trail.add_mark(color.map(|_| Item::Text(Box::new(label))), screen);
            turtle.history.begin_group();
            turtle.history.push(Undoable::Write(id));
            end
        });
        self.refresh();
        if move_turtle.into() == Some(true) {
            self.setx(end);
        }
        self.act(|turtle, _| turtle.history.end_group());
    }

    /// Leaves a copy of the turtle's shape on the screen. Python: `t.stamp()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.shape("square");
    /// t.stamp();
    /// t.hideturtle();
    /// assert_eq!(testing::picture().pixel(365, 340), [0, 0, 0]);
    /// ```
    #[track_caller]
    pub fn stamp(&self) -> Stamp {
        self.act_at_once(|turtle, screen| {
            let stamp = turtle.trail.stamp(turtle.likeness(screen), screen);
            turtle.history.push(Undoable::Stamp(stamp));
            stamp
        })
    }

    /// Removes one of its stamps. Python: `t.clearstamp(stampid)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// let stamp = t.stamp();
    /// t.forward(50);
    /// t.clearstamp(stamp);
    /// ```
    #[track_caller]
    pub fn clearstamp(&self, stampid: Stamp) {
        self.act(|turtle, screen| turtle.remove_stamps(&[stampid], screen));
        self.refresh();
    }

    /// Removes all of its stamps. Python: `t.clearstamps()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.stamp();
    /// t.clearstamps();
    /// assert_eq!(t.undobufferentries(), 0);
    /// ```
    #[track_caller]
    pub fn clearstamps(&self /* For only some, use `clearstamps_with`. */) {
        self.clearstamps_with(None);
    }

    /// Removes its first `n` stamps, or if `n` is negative its last. Python: `t.clearstamps(n)`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.stamp();
    /// t.stamp();
    /// t.clearstamps_with(-1);
    /// assert_eq!(t.undobufferentries(), 1);
    /// ```
    #[track_caller]
    pub fn clearstamps_with(&self, n: impl OptionalNumber) {
        let n = n.given().map_or(Ok(i64::MAX), |n| whole(n, "the number of stamps")).or_fail();
        self.act(|turtle, screen| {
            let (stamps, count) = (turtle.trail.stamps(), n.unsigned_abs() as usize);
            let mut chosen: Vec<Stamp> = if n < 0 {
                stamps.rev().take(count).collect()
            } else {
                stamps.take(count).collect()
            };
            chosen.sort();
            turtle.remove_stamps(&chosen, screen);
        });
        self.refresh();
    }

    /// Starts recording the places it visits. Python: `t.begin_poly()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.begin_poly();
    /// assert_eq!(t.get_poly(), Some(vec![t.pos()]));
    /// ```
    #[track_caller]
    pub fn begin_poly(&self) {
        self.act(|turtle, _| turtle.poly = Some((vec![turtle.navigator.position], true)));
    }

    /// Stops recording. Python: `t.end_poly()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.begin_poly();
    /// t.end_poly();
    /// t.forward(10);
    /// assert_eq!(t.get_poly().unwrap().len(), 1);
    /// ```
    #[track_caller]
    pub fn end_poly(&self) {
        self.act(|turtle, _| turtle.poly.iter_mut().for_each(|(_, recording)| *recording = false));
    }

    /// Records the places that `draw` visits. Python: `with t.poly():`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// t.poly(|| t.circle_with(20, None, 5));
    /// register_shape_with("pentagon", t.get_poly());
    /// ```
    #[track_caller]
    pub fn poly(&self, draw: impl FnOnce()) {
        self.begin_poly();
        draw();
        self.end_poly();
    }

    /// The places recorded last, if any were. Python: `t.get_poly()`.
    ///
    /// ```
    /// # use turtle::*; testing::headless(); let t = Turtle::new();
    /// assert_eq!(t.get_poly(), None);
    /// ```
    #[track_caller]
    pub fn get_poly(&self) -> Option<Vec<Vec2D>> {
        self.read(|turtle| turtle.poly.as_ref().map(|(points, _)| points.clone()))
    }
}
