//! The picture of the turtle itself.

use std::borrow::Cow;

use graphics::canvas::record::{Note, note};
use graphics::canvas::{Item, ItemId, Scene, Style};

use super::{ScreenState, TurtleState};
use crate::Vec2D;
use crate::color::paint;
use crate::error::Result;
use crate::shape::Look;

impl TurtleState {
    /// A turtle that turns into an image gets a new place on the canvas, which later drawing covers.
    pub fn set_shape(&mut self, name: &str, screen: &ScreenState) -> Result<()> {
        let is_image =
            |name| screen.shape(name).map(|shape| matches!(*shape.0.borrow(), Look::Image(_)));
        if is_image(name)? && !is_image(&self.shape)? {
            screen.canvas.scene().raise(self.cursor);
        }
        note(self.cursor, Note::Shaped);
        self.shape = name.to_string();
        Ok(())
    }

    /// Brings the turtle's picture up to date. Polygons come to the top each time; images do not.
    pub fn draw_cursor(&self, screen: &ScreenState) {
        self.place_cursor(screen, Scene::raise);
    }

    /// The same, and a polygon comes back to the top at every update. Says whether the turtle shows.
    pub fn float_cursor(&self, screen: &ScreenState) -> bool {
        self.place_cursor(screen, Scene::float)
    }

    fn place_cursor(&self, screen: &ScreenState, lift: fn(&mut Scene, ItemId)) -> bool {
        let item = if self.pen.shown { Some(self.likeness(screen)) } else { None };
        let mut scene = screen.canvas.scene();
        match item {
            Some(Item::Image(..)) => {}
            Some(_) => lift(&mut scene, self.cursor),
            None if scene.get(self.cursor).is_none() => return false,
            None => {}
        }
        scene.set(self.cursor, item);
        self.pen.shown && scene.contains(self.cursor)
    }

    /// The turtle as it looks now, for its cursor or for a stamp.
    pub fn likeness(&self, screen: &ScreenState) -> Item {
        let pen = &self.pen;
        match &*screen.shapes[&self.shape].0.borrow() {
            Look::Image(bitmap) => {
                Item::Image(screen.to_canvas(self.navigator.position), bitmap.clone())
            }
            Look::Polygon(points) => {
                let width = match pen.resizemode {
                    "auto" => pen.pensize.max(0.0),
                    "user" => pen.outline,
                    _ => 1.0,
                };
                self.polygon(&self.resized(points), [&pen.fillcolor, &pen.pencolor], width, screen)
            }
            Look::Compound(components) => {
                let parts = components.iter().map(|part| {
                    let colors = [&part.fill, &part.outline]
                        .map(|tint| tint.in_mode(screen.settings.colormode));
                    self.polygon(
                        &transformed(&part.points, self.transform),
                        colors,
                        pen.outline,
                        screen,
                    )
                });
                Item::Group(parts.collect())
            }
        }
    }

    /// The vertices of a polygon shape, as the resize mode makes them.
    pub fn shape_polygon(&self, screen: &ScreenState) -> Option<Vec<Vec2D>> {
        match &*screen.shapes[&self.shape].0.borrow() {
            Look::Polygon(points) => Some(self.resized(points).into_owned()),
            _ => None,
        }
    }

    fn resized<'a>(&self, points: &'a [Vec2D]) -> Cow<'a, [Vec2D]> {
        let grown = (self.pen.pensize / 5.0).max(1.0);
        match self.pen.resizemode {
            "auto" => transformed(points, [grown, 0.0, 0.0, grown]).into(),
            "user" => transformed(points, self.transform).into(),
            _ => Cow::Borrowed(points),
        }
    }

    /// Turns a polygon to the heading as it appears on screen. World coordinates do not stretch it.
    fn polygon(
        &self,
        points: &[Vec2D],
        [fill, outline]: [&str; 2],
        width: f64,
        screen: &ScreenState,
    ) -> Item {
        let (Vec2D(x, y), (across, up)) = (self.navigator.direction, screen.scale);
        let ahead = Vec2D(x, y * up / across);
        let ahead = ahead * (1.0 / ahead.abs());
        let Vec2D(x, y) = self.navigator.position;
        let corners = points.iter().map(|&Vec2D(right, forward)| {
            screen.to_canvas(Vec2D(
                x + (ahead.1 * right + ahead.0 * forward) / across,
                y + (ahead.1 * forward - ahead.0 * right) / up,
            ))
        });
        Item::Polygon(
            corners.collect(),
            Style { fill: paint(fill), outline: paint(outline), width },
        )
    }
}

fn transformed(points: &[Vec2D], [a, b, c, d]: [f64; 4]) -> Vec<Vec2D> {
    points.iter().map(|&Vec2D(x, y)| Vec2D(a * x + b * y, c * x + d * y)).collect()
}
