//! Reduces a scene to the few marks that SVG and PostScript both have.

use crate::canvas::draw::bitmap::SharedBitmap;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy, anchor, snap};
use crate::canvas::draw::item::{Cap, Item, Style, box_area, image_area, pen_width};
use crate::canvas::draw::scene::Scene;
use crate::canvas::draw::text::font::Font;
use crate::canvas::draw::text::label::Run;

/// Viewers lose their way much further out than this, so paths are cut off here.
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
    Text(Run, Font, Rgb),
    Image(Area, SharedBitmap),
}

/// The marks of a scene in painting order, the background first.
pub fn marks(scene: &Scene) -> Vec<Mark> {
    let mut tracer = Tracer { view: scene.view.area(), marks: Vec::new() };
    tracer.block(tracer.view, scene.view.background);
    scene.visible_items().for_each(|item| tracer.trace(item));
    tracer.marks
}

struct Tracer {
    view: Area,
    marks: Vec<Mark>,
}

impl Tracer {
    fn trace(&mut self, item: &Item) {
        match item {
            Item::Rectangle(corners, style) => self
                .shape(&Style { outline: style.box_outline(), ..*style }, |tracer, shift| {
                    Path::Rectangle(tracer.area(box_area(*corners), shift))
                }),
            Item::Oval(corners, style) => self
                .shape(&Style { outline: style.box_outline(), ..*style }, |tracer, _| {
                    Path::Oval(tracer.area(box_area(*corners), 0.5))
                }),
            Item::Polygon(points, style) => self.shape(style, |tracer, shift| {
                let closed: Vec<Xy> = points.iter().chain(points.first()).copied().collect();
                Path::Polygon(tracer.points(&closed, shift))
            }),
            Item::Line(points, color, width, cap) => {
                let style = Style { fill: None, outline: Some(*color), width: *width };
                self.shape(&style, |tracer, shift| Path::Line(tracer.points(points, shift), *cap));
            }
            Item::Text(label) => {
                for run in label.runs(self.view) {
                    label.bars(&run).for_each(|bar| self.block(bar, label.color));
                    let start = (run.start.0 - self.view.left, run.start.1 - self.view.top);
                    self.marks.push(Mark::Text(Run { start, ..run }, label.font, label.color));
                }
            }
            Item::Image(center, bitmap) => {
                let pixels = bitmap.lock();
                let area = self.area(image_area(*center, pixels.width, pixels.height), 0.0);
                self.marks.push(Mark::Image(area, bitmap.clone()));
            }
            Item::Group(parts) => parts.iter().for_each(|part| self.trace(part)),
        }
    }

    fn block(&mut self, area: Area, color: Rgb) {
        self.marks.push(Mark::Fill(Path::Rectangle(self.area(area, 0.0)), color));
    }

    /// Fills and strokes a path. A stroke of odd width is shifted half a pixel, to cover whole ones.
    fn shape(&mut self, style: &Style, path: impl Fn(&Tracer, f64) -> Path) {
        if let Some(color) = style.fill {
            self.marks.push(Mark::Fill(path(self, 0.0), color));
        }
        if let Some(color) = style.outline {
            let width = pen_width(style.width).min(FAR);
            self.marks.push(Mark::Stroke(path(self, width % 2.0 / 2.0), color, width));
        }
    }

    fn area(&self, area: Area, shift: f64) -> Area {
        let (left, top) =
            limit((area.left - self.view.left + shift, area.top - self.view.top + shift));
        let (right, bottom) =
            limit((area.right - self.view.left + shift, area.bottom - self.view.top + shift));
        Area { left, top, right, bottom }
    }

    fn points(&self, points: &[Xy], shift: f64) -> Vec<Xy> {
        let placed = points
            .iter()
            .map(|&point| snap(point))
            .map(|(x, y)| (x - self.view.left + shift, y - self.view.top + shift));
        let placed: Vec<Xy> = placed.filter(|(x, y)| x.is_finite() && y.is_finite()).collect();
        let mut path = Vec::new();
        for (index, &point) in placed.iter().enumerate() {
            if index > 0 {
                path.extend(crossings(placed[index - 1], point).into_iter().map(limit));
            }
            path.push(limit(point));
        }
        path
    }
}

fn limit((x, y): Xy) -> Xy {
    (x.clamp(-FAR, FAR), y.clamp(-FAR, FAR))
}

/// Where the way from `a` to `b` crosses the limits, in order. With these among its points, a
/// path that is pressed inside the limits keeps its course through the picture.
fn crossings(a: Xy, b: Xy) -> Vec<Xy> {
    let (through, (dx, dy)) = (anchor(a, b), (b.0 / 2.0 - a.0 / 2.0, b.1 / 2.0 - a.1 / 2.0));
    let mut found = Vec::new();
    for edge in [-FAR, FAR] {
        if (a.0 < edge) != (b.0 < edge) {
            found.push((edge, through.1 + (edge - through.0) * (dy / dx)));
        }
        if (a.1 < edge) != (b.1 < edge) {
            found.push((through.0 + (edge - through.1) * (dx / dy), edge));
        }
    }
    let along = |point: &Xy| point.0 * dx.signum() + point.1 * dy.signum();
    found.retain(|point| !along(point).is_nan());
    found.sort_by(|p, q| along(p).total_cmp(&along(q)));
    found
}
