//! The list of what a window shows, and its `.shapes` file.
//!
//! The file has a line for each shape, with tabs between kind, points, fill, outline, width and
//! text. The window itself comes first, as a rectangle in the background's colour.

use std::fmt::Write;

use super::Outcome;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::{Item, Style};
use crate::canvas::draw::scene::Scene;
use crate::canvas::draw::text::label::Label;

/// What sort of [`Shape`] it is, and so what its points mean.
///
/// ```
/// # use graphics::*;
/// let picture = testing::run("", || {
///     Circle::new(Point::new(50, 50), 9).draw(&GraphWin::default());
/// });
/// assert_eq!(picture.shapes()[0].kind, testing::Kind::Oval);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Its upper left and lower right corners. A `Point` is a rectangle of one pixel.
    Rectangle,
    /// An oval or a circle, by the corners of the rectangle around it.
    Oval,
    /// Its vertices. Arrowheads, and a turtle's fills, stamps and own shape, are polygons too.
    Polygon,
    /// The points that it joins. A turtle's circle is one or more lines, and so is its dot.
    Line,
    /// The point where it was placed.
    Text,
    /// Its upper left and lower right corners.
    Image,
}

const KINDS: [Kind; 6] =
    [Kind::Rectangle, Kind::Oval, Kind::Polygon, Kind::Line, Kind::Text, Kind::Image];

/// What a file calls each of `KINDS`.
const NAMES: [&str; 6] = ["Rectangle", "Oval", "Polygon", "Line", "Text", "Image"];

/// One shape that a window shows.
///
/// ```
/// # use graphics::*;
/// let picture = testing::run("", || {
///     Text::new(Point::new(50, 20), "Hi").draw(&GraphWin::default());
/// });
/// let text: &testing::Shape = &picture.shapes()[0];
/// assert_eq!((text.text.as_str(), text.points[0]), ("Hi", (50.0, 20.0)));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shape {
    /// What it is.
    pub kind: Kind,
    /// Where it is, in pixels from the window's top left corner.
    pub points: Vec<(f64, f64)>,
    /// The red, green and blue of its inside.
    pub fill: Option<[u8; 3]>,
    /// The colour of its border, or of a line or a text.
    pub outline: Option<[u8; 3]>,
    /// The width of its border, or of a line.
    pub width: f64,
    /// What a text says. Other shapes have `""`.
    pub text: String,
}

impl Shape {
    /// The upper left and lower right corners of the smallest rectangle that holds its points.
    ///
    /// ```
    /// # use graphics::*;
    /// let picture = testing::run("", || {
    ///     Line::new(Point::new(80, 10), Point::new(20, 30)).draw(&GraphWin::default());
    /// });
    /// assert_eq!(picture.shapes()[0].corners(), [(20.0, 10.0), (80.0, 30.0)]);
    /// ```
    pub fn corners(&self) -> [(f64, f64); 2] {
        corners(&self.points)
    }

    /// The middle between its [`corners`](Shape::corners).
    ///
    /// ```
    /// # use graphics::*;
    /// let picture = testing::run("", || {
    ///     Circle::new(Point::new(50, 60), 9).draw(&GraphWin::default());
    /// });
    /// assert_eq!(picture.shapes()[0].center(), (50.0, 60.0));
    /// ```
    pub fn center(&self) -> (f64, f64) {
        let [low, high] = self.corners();
        ((low.0 + high.0) / 2.0, (low.1 + high.1) / 2.0)
    }
}

fn corners(points: &[Xy]) -> [Xy; 2] {
    let start = [points.first().copied().unwrap_or_default(); 2];
    points.iter().fold(start, |[low, high], &(x, y)| {
        [(low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y))]
    })
}

/// The window, and then what shows in it, from the lowest to the highest.
pub fn list(scene: &Scene) -> Vec<Shape> {
    let (view, mut shapes) = (scene.view.area(), Vec::new());
    let window =
        Item::block(scene.view.origin, (view.width(), view.height()), scene.view.background);
    add(&window, view, &mut shapes);
    scene.visible_items().for_each(|item| add(item, view, &mut shapes));
    shapes
}

fn add(item: &Item, view: Area, shapes: &mut Vec<Shape>) {
    let inked = |color: Rgb, width| Style { fill: None, outline: Some(color), width };
    let (kind, points, style) = match item {
        Item::Rectangle(ends, style) => (Kind::Rectangle, corners(ends).into(), style.for_box()),
        Item::Oval(ends, style) => (Kind::Oval, corners(ends).into(), style.for_box()),
        Item::Polygon(points, style) => (Kind::Polygon, points.to_vec(), *style),
        Item::Line(points, color, width, _) => (Kind::Line, points.to_vec(), inked(*color, *width)),
        Item::Text(label) => (Kind::Text, vec![label.at], inked(label.color, 1.0)),
        Item::Image(..) => {
            let Area { left, top, right, bottom } = item.bounds();
            (Kind::Image, vec![(left, top), (right, bottom)], Style::filled(None))
        }
        Item::Group(parts) => return parts.iter().for_each(|part| add(part, view, shapes)),
    };
    if kind == Kind::Image || style.fill.is_some() || style.outline.is_some() {
        shapes.push(Shape {
            kind,
            points: points.iter().map(|(x, y)| (x - view.left, y - view.top)).collect(),
            fill: style.fill.map(Rgb::channels),
            outline: style.outline.map(Rgb::channels),
            width: style.width,
            text: if let Item::Text(label) = item { words(label) } else { String::new() },
        });
    }
}

/// What can be read of a text. It holds no tab, and no control character but `\n`.
fn words(label: &Label) -> String {
    let runs = label.runs(label.bounds());
    let lines = runs.chunk_by(|a, b| a.start.1 == b.start.1);
    let lines = lines.map(|line| Vec::from_iter(line.iter().map(|run| &*run.text)).join(" "));
    Vec::from_iter(lines).join("\n")
}

pub fn encode(scene: &Scene) -> Outcome<Vec<u8>> {
    let color =
        |color: Option<_>| color.map(|c| Rgb::from_channels(c).to_string()).unwrap_or_default();
    let mut out = String::new();
    for Shape { kind, points, fill, outline, width, text } in list(scene) {
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" ");
        let text = text.replace('\\', r"\\").replace('\n', r"\n");
        let (kind, fill, outline) = (NAMES[kind as usize], color(fill), color(outline));
        writeln!(out, "{kind}\t{points}\t{fill}\t{outline}\t{width}\t{text}")?;
    }
    Ok(out.into_bytes())
}

pub fn decode(file: &str) -> Outcome<Vec<Shape>> {
    if file.is_empty() {
        return Err("it is empty".into());
    }
    let shape =
        |(line, number)| read_line(line).ok_or(format!("line {number} is not a shape").into());
    file.lines().zip(1..).map(shape).collect()
}

fn read_line(line: &str) -> Option<Shape> {
    let [kind, points, fill, outline, width, text] = Vec::from_iter(line.split('\t'))[..] else {
        return None;
    };
    let color = |text| Some(Rgb::parse_or_empty(text).ok()?.map(Rgb::channels));
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    };
    Some(Shape {
        kind: KINDS[NAMES.iter().position(|&name| name == kind)?],
        points: points.split_whitespace().map(point).collect::<Option<_>>()?,
        fill: color(fill)?,
        outline: color(outline)?,
        width: width.parse().ok()?,
        text: Vec::from_iter(text.split(r"\\").map(|part| part.replace(r"\n", "\n"))).join(r"\"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::draw::scene::View;
    use crate::canvas::draw::text::font::Font;
    use crate::canvas::draw::text::label::Anchor;

    fn scene(items: Vec<Item>) -> Scene {
        let view =
            View { width: 200, height: 100, origin: (-100.0, -50.0), background: Rgb::WHITE };
        let mut scene = Scene::new(view);
        for item in items {
            scene.add(Some(item));
        }
        scene
    }

    #[test]
    fn what_shows_is_listed_in_window_pixels() {
        let red = Style::filled(Some(Rgb(0xff0000)));
        let scene = scene(vec![
            Item::Oval([(10.0, 0.5), (-10.0, -20.0)], red),
            Item::Oval([(0.0, 0.0), (9.0, 9.0)], Style::filled(None)),
            Item::Oval([(500.0, 0.0), (509.0, 9.0)], red),
        ]);
        let file = "Rectangle\t0,0 200,100\t#ffffff\t\t1\t\nOval\t90,30 110,50.5\t#ff0000\t\t1\t\n";
        assert_eq!(String::from_utf8(encode(&scene).unwrap()).unwrap(), file);
    }

    #[test]
    fn any_text_comes_back_from_the_file() {
        let text = "a\\n \\\\\n\"é\"\\";
        let label = Label::new(text, (0.0, 0.0), Anchor::Center, Font::sans(12), Rgb::BLACK);
        let arrow = Item::arrow([(0.0, 0.0), (33.0, 7.0)], [false, true], Rgb::BLACK, 2.0);
        let scene = scene(vec![Item::Text(Box::new(label)), arrow]);
        let shapes = decode(str::from_utf8(&encode(&scene).unwrap()).unwrap()).unwrap();
        assert_eq!((shapes.len(), &*shapes[1].text), (4, text));
        assert_eq!(shapes, list(&scene));
    }

    #[test]
    fn a_damaged_line_is_named() {
        let error = decode("Oval\t0,0 9,9\t\t#000000\t1\t\nOval\t0,0 9").unwrap_err();
        assert_eq!(error.to_string(), "line 2 is not a shape");
    }
}
