//! The screen as the turtles draw on it: its canvas, coordinates and settings.

use std::collections::BTreeMap;

use graphics::canvas::{self, Canvas, Change, ItemId, Rgb, Xy};

use super::Mode;
use crate::error::Result;
use crate::{Shape, Vec2D};

pub struct ScreenState {
    pub canvas: Canvas,
    pub mode: Mode,
    /// Pixels per unit, across and up.
    pub scale: Xy,
    /// The canvas position of the world's top left corner. Without it the origin is centred.
    pub world_corner: Option<Xy>,
    /// What `screensize` reports. World coordinates fill this much of the window.
    pub screensize: (i32, i32),
    pub shapes: BTreeMap<String, Shape>,
    pub settings: Settings,
}

/// What `clearscreen` resets.
pub struct Settings {
    pub colormode: f64,
    /// Milliseconds after each step of an animation.
    pub delay: i32,
    /// Every this many changes are shown; 0 shows none.
    pub tracer: i32,
    /// Changes since the last one that was shown.
    pub skipped: i32,
    pub bgcolor: String,
    pub bgpic: String,
    /// The lowest place on the canvas.
    pub bgpic_place: ItemId,
}

impl Settings {
    /// Empties the canvas, too.
    pub fn reset(canvas: &Canvas) -> Settings {
        let mut scene = canvas.scene();
        scene.clear();
        scene.view.background = Rgb::WHITE;
        Settings {
            colormode: 1.0,
            delay: 10,
            tracer: 1,
            skipped: 0,
            bgcolor: "white".into(),
            bgpic: "nopic".into(),
            bgpic_place: scene.add(None),
        }
    }
}

impl ScreenState {
    pub fn new(canvas: Canvas) -> ScreenState {
        let (shapes, settings) = (Shape::built_in(), Settings::reset(&canvas));
        let screen = ScreenState {
            canvas,
            mode: Mode::Standard,
            scale: (1.0, 1.0),
            world_corner: None,
            screensize: (400, 300),
            shapes,
            settings,
        };
        screen.center();
        screen
    }

    pub fn to_canvas(&self, Vec2D(x, y): Vec2D) -> Xy {
        (x * self.scale.0, -y * self.scale.1)
    }

    pub fn all_to_canvas(&self, points: &[Vec2D]) -> Vec<Xy> {
        points.iter().map(|&point| self.to_canvas(point)).collect()
    }

    /// The canvas position under a pixel of the window.
    pub fn under(&self, (x, y): Xy) -> Xy {
        let origin = self.canvas.scene().view.origin;
        (x + origin.0, y + origin.1)
    }

    pub fn to_world(&self, (x, y): Xy) -> Vec2D {
        Vec2D(x / self.scale.0, -y / self.scale.1 + 0.0)
    }

    pub fn window_size(&self) -> (i32, i32) {
        let view = self.canvas.scene().view;
        (view.width as i32, view.height as i32)
    }

    /// Gives the window a new size, in the middle of the monitor.
    pub fn resize(&self, size: (usize, usize)) {
        self.set_window_size(size);
        self.canvas.change(Change::Size(size.0, size.1));
    }

    /// Notes the size that the window has.
    pub fn set_window_size(&self, size: (usize, usize)) {
        let mut scene = self.canvas.scene();
        (scene.view.width, scene.view.height) = size;
        drop(scene);
        self.center();
    }

    /// Puts the origin, or the world, in the middle of the window.
    pub fn center(&self) {
        let (width, height) = self.window_size();
        let (corner, size) =
            self.world_corner.map_or(((0.0, 0.0), (0, 0)), |corner| (corner, self.screensize));
        let edge =
            |corner: f64, spare: i32| corner.round_ties_even() - f64::from(spare.div_euclid(2));
        self.canvas.scene().view.origin =
            (edge(corner.0, width - size.0), edge(corner.1, height - size.1));
    }

    pub fn set_bgcolor(&mut self, color: String) -> Result<()> {
        self.canvas.scene().view.background = Rgb::parse(&color)?;
        self.settings.bgcolor = color;
        Ok(())
    }

    pub fn shape(&self, name: &str) -> Result<&Shape> {
        self.shapes.get(name).ok_or_else(|| {
            let hint = canvas::did_you_mean(name, self.shapes.keys().map(String::as_str));
            crate::TurtleGraphicsError::new(format!("There is no shape named {name}{hint}"))
        })
    }
}
