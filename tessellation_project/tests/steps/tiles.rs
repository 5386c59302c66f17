//! Finds the squares, rings, hexagons or octagons in a picture, and measures them.

use std::f64::consts::PI;

use graphics::testing::{Kind, Picture, Shape};
use steps::{Check, Step};

pub type Xy = (f64, f64);

/// No picture that the steps ask for has a tenth as many.
const MAX_TILES: usize = 2000;

/// In the menu's order.
#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Square,
    Ring,
    Hexagon,
    Octagon,
}

impl Figure {
    pub const ALL: [Figure; 4] = [Figure::Square, Figure::Ring, Figure::Hexagon, Figure::Octagon];

    pub fn name(self) -> &'static str {
        ["square", "ring", "hexagon", "octagon"][self as usize]
    }

    /// What the menu calls its size.
    pub fn size_name(self) -> &'static str {
        ["side length", "radius", "long diagonal", "long diagonal"][self as usize]
    }

    fn sides(self) -> usize {
        [4, 0, 6, 8][self as usize]
    }

    /// How many pixels it may be off. The handout allows two for rounding, which a square needs
    /// none of: it may only count its last pixel in or out.
    pub fn slack(self) -> f64 {
        if self == Figure::Square { 1.01 } else { 2.3 }
    }

    /// The distance between the centres of two that share an edge, or touch if they are rings.
    pub fn pitch(self, size: f64) -> f64 {
        match self {
            Figure::Square => size,
            Figure::Ring => 2.0 * size,
            _ => size * (PI / self.sides() as f64).cos(),
        }
    }
}

/// All that is drawn of one figure around one centre.
pub struct Tile {
    pub figure: Figure,
    pub center: Xy,
    /// The vertices of a polygon.
    pub vertices: Vec<Xy>,
    /// To its outer edge, border included, if it is a ring.
    width_and_height: Xy,
    /// What a ring's width may be taken to be: its border, or the band around a circle inside it.
    pub bands: Vec<f64>,
}

pub fn distance(a: Xy, b: Xy) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

impl Tile {
    /// Anything else in the picture, such as a text, a backdrop or a smaller figure inside a larger
    /// one, is decoration.
    pub fn all(step: &Step, picture: &Picture, figure: Figure) -> Check<Vec<Tile>> {
        let (right, bottom) = (picture.width() as f64 - 1.0, picture.height() as f64 - 1.0);
        let is_backdrop = |shape: &Shape| {
            let [low, high] = shape.corners();
            let covers = low.0 <= 0.0 && low.1 <= 0.0 && high.0 >= right && high.1 >= bottom;
            covers && shape.kind == Kind::Rectangle
        };
        let shapes = picture.shapes().iter().filter(|shape| !is_backdrop(shape));
        let mut found = Vec::from_iter(shapes.filter_map(|shape| Tile::of(shape, figure)));
        found.sort_by(|a, b| b.width_and_height.0.total_cmp(&a.width_and_height.0));
        let mut tiles: Vec<Tile> = Vec::new();
        for tile in found {
            match tiles.iter_mut().find(|outer| distance(outer.center, tile.center) <= 1.5) {
                Some(outer) => {
                    outer.bands.push((outer.width_and_height.0 - tile.width_and_height.0) / 2.0);
                }
                None => tiles.push(tile),
            }
            let hint = "Check how far each one is from the last.";
            step.expect(tiles.len() <= MAX_TILES, "a few dozen shapes", "thousands", hint)?;
        }
        Ok(tiles)
    }

    fn of(shape: &Shape, figure: Figure) -> Option<Tile> {
        let [low, high] = shape.corners();
        let (mut vertices, mut center, mut border) = (Vec::new(), shape.center(), 0.0);
        match (figure, shape.kind) {
            (Figure::Ring, Kind::Oval) => border = shape.outline.map_or(0.0, |_| shape.width),
            (Figure::Square, Kind::Rectangle) => {}
            (_, Kind::Polygon) if figure != Figure::Ring => {
                vertices = shape.points.clone();
                // The first vertex may be given again at the end.
                if vertices.len() > 1 && distance(vertices[0], *vertices.last()?) < 1.5 {
                    vertices.pop();
                }
                if vertices.len() != figure.sides() {
                    return None;
                }
                let count = vertices.len() as f64;
                center =
                    vertices.iter().fold((0.0, 0.0), |c, v| (c.0 + v.0 / count, c.1 + v.1 / count));
            }
            _ => return None,
        }
        let width_and_height = (high.0 - low.0 + border, high.1 - low.1 + border);
        Some(Tile { figure, center, vertices, width_and_height, bands: vec![border] })
    }

    /// Each vertex with the next.
    pub fn edges(&self) -> impl Iterator<Item = (Xy, Xy)> {
        let next = self.vertices.iter().cycle().skip(1);
        self.vertices.iter().copied().zip(next.copied())
    }

    /// Its side, radius or long diagonal, as measured in each direction.
    fn sizes(&self) -> Vec<f64> {
        let (width, height) = self.width_and_height;
        match self.figure {
            Figure::Square => vec![width, height],
            Figure::Ring => vec![width / 2.0, height / 2.0],
            _ => self.vertices.iter().map(|&vertex| 2.0 * distance(vertex, self.center)).collect(),
        }
    }

    /// Fails unless it is regular and of this size. It may be turned any way, unless it is a square.
    pub fn expect_size(&self, step: &Step, size: f64) -> Check {
        let (figure, name) = (self.figure, self.figure.name());
        let hint = match figure {
            Figure::Square => "The opposite corner is `Point::new(x + side, y + side)`.",
            Figure::Ring => "Half of a border lies outside its circle, so draw a smaller circle.",
            _ => "The vertices lie on a circle, whose radius is half the long diagonal.",
        };
        let sizes = self.sizes();
        let mean = sizes.iter().sum::<f64>() / sizes.len() as f64;
        // Both ends of a diagonal may be off.
        let slack = if figure.sides() > 4 { 2.0 * figure.slack() } else { figure.slack() };
        let has_edges_for = |size: f64| {
            let edge = match figure {
                Figure::Square => size,
                _ => size * (PI / figure.sides() as f64).sin(),
            };
            self.edges().all(|(a, b)| (distance(a, b) - edge).abs() <= slack)
        };
        let (regular, uneven) = (format!("a regular {name}"), "edges of other lengths");
        if figure.sides() > 4 && !has_edges_for(size) {
            let hint = "The vertices are evenly spaced on a circle. `cos` and `sin` take radians, \
                        not degrees: a full turn is `2.0 * PI`.";
            step.expect(has_edges_for(mean), &regular, uneven, hint)?;
        }
        let of_size = |size: f64| format!("a {name} whose {} is {size:.0}", figure.size_name());
        for found in sizes {
            step.expect((found - size).abs() <= slack, of_size(size), of_size(found), hint)?;
        }
        step.expect(has_edges_for(size), regular, uneven, hint)
    }

    /// How wide and high it would be with no rounding. A polygon reaches to its edges or its vertices.
    pub fn extent(&self, size: f64) -> Xy {
        let pitch = self.figure.pitch(size);
        let exact =
            |found: f64| if size > pitch && found > (pitch + size) / 2.0 { size } else { pitch };
        (exact(self.width_and_height.0), exact(self.width_and_height.1))
    }
}
