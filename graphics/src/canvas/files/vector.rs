//! Reduces a scene to the few marks that SVG and PostScript both have.

use crate::canvas::draw::bitmap::SharedBitmap;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::{Cap, Item, Style};
use crate::canvas::draw::scene::Scene;
use crate::canvas::draw::text::font::Font;
use crate::canvas::draw::text::label::TextRun;
use crate::canvas::draw::viewport::Viewport;

/// Viewers lose their way much further out than this.
const FAR: f64 = 100_000.0;

pub enum Path {
    Rectangle(Area),
    Oval(Area),
    Polygon(Vec<Xy>),
    Line(Vec<Xy>, Cap),
}

/// Positions are pixels from the picture's top left corner.
pub enum Mark {
    Fill(Path, Rgb),
    Stroke(Path, Rgb, f64),
    Text(TextRun, Font, Rgb),
    Image(Area, SharedBitmap),
}

/// The marks of a scene in painting order, the background first.
pub fn marks(scene: &Scene) -> Vec<Mark> {
    let viewport = Viewport { origin: scene.view.origin, far: FAR };
    let mut tracer = Tracer { view: scene.view.area(), viewport, marks: Vec::new() };
    tracer.block(tracer.view, scene.view.background);
    scene.visible_items().for_each(|item| tracer.trace(item));
    tracer.marks
}

struct Tracer {
    view: Area,
    viewport: Viewport,
    marks: Vec<Mark>,
}

impl Tracer {
    fn trace(&mut self, item: &Item) {
        let viewport = self.viewport;
        let boxed = |corners, shift: f64| viewport.between(corners).relative_to((-shift, -shift));
        let shifted = |path: Vec<Xy>, by| path.into_iter().map(|(x, y)| (x + by, y + by)).collect();
        match item {
            Item::Rectangle(corners, style) => {
                self.shape(&style.for_box(), |shift| Path::Rectangle(boxed(corners, shift)));
            }
            Item::Oval(corners, style) => {
                self.shape(&style.for_box(), |_| Path::Oval(boxed(corners, 0.5)))
            }
            Item::Polygon(points, style) => {
                self.shape(style, |shift| Path::Polygon(shifted(viewport.ring(points), shift)));
            }
            Item::Line(points, color, width, cap) => {
                let style = Style { fill: None, outline: Some(*color), width: *width };
                self.shape(&style, |shift| Path::Line(shifted(viewport.path(points), shift), *cap));
            }
            Item::Text(label) => {
                for run in label.runs(self.view) {
                    label.bars(&run).for_each(|bar| self.block(bar, label.color));
                    let start = (run.start.0 - self.view.left, run.start.1 - self.view.top);
                    self.marks.push(Mark::Text(TextRun { start, ..run }, label.font, label.color));
                }
            }
            Item::Image(_, bitmap) => {
                let area = viewport.area(item.bounds());
                self.marks.push(Mark::Image(area, bitmap.clone()));
            }
            Item::Group(parts) => parts.iter().for_each(|part| self.trace(part)),
        }
    }

    fn block(&mut self, area: Area, color: Rgb) {
        self.marks.push(Mark::Fill(Path::Rectangle(self.viewport.area(area)), color));
    }

    /// Fills and strokes a path. A stroke of odd width is shifted half a pixel, to cover whole ones.
    fn shape(&mut self, style: &Style, path: impl Fn(f64) -> Path) {
        if let Some(color) = style.fill {
            self.marks.push(Mark::Fill(path(0.0), color));
        }
        if let Some(color) = style.outline {
            let width = self.viewport.pen(style.width);
            self.marks.push(Mark::Stroke(path(width % 2.0 / 2.0), color, width));
        }
    }
}
