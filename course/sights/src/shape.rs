//! A shape as the record has it: its kind, style, points and words, with tabs between them.
//!
//! | Kind | Style | Points |
//! |---|---|---|
//! | `Window` | background | the canvas position of its corner, and its size |
//! | `Rectangle`, `Oval`, `Polygon` | fill, outline, width; a colour may be empty | corners |
//! | `Line` | colour, width, cap | what it joins |
//! | `Text` | colour, anchor, family, size, and whether bold, italic, underlined, struck through | anchor |
//! | `Image` | width, height | centre |

use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use graphics::canvas::{Anchor, Bitmap, Cap, Font, Item, Label, Rgb, SharedBitmap, Style, Xy};

#[derive(Clone)]
pub struct Shape<'a> {
    pub kind: &'a str,
    pub style: &'a str,
    pub points: Vec<Xy>,
    pub words: &'a str,
    image: Option<Rc<Image<'a>>>,
}

/// One of the ways in which two shapes of a kind can differ.
#[derive(Clone, Copy, PartialEq)]
pub enum Aspect {
    Content,
    Points,
    Style,
}

/// Equal for shapes that look alike for certain.
pub type Key<'a> = (&'a str, &'a str, &'a str, Vec<(i64, i64)>, Option<u64>);

#[derive(Default)]
pub struct Image<'a> {
    /// The text of each row, and its hash.
    rows: Vec<(&'a str, u64)>,
    bitmap: OnceCell<SharedBitmap>,
}

impl<'a> Shape<'a> {
    pub fn read_all(text: &'a str, image: &Option<Rc<Image<'a>>>) -> Vec<Shape<'a>> {
        let fields = Vec::from_iter(text.split('\t'));
        let read = |&[kind, style, points, words]: &[&'a str; 4]| {
            let points = numbers(points).as_chunks().0.iter().map(|&[x, y]| (x, y)).collect();
            Shape { kind, style, points, words, image: image.clone() }
        };
        fields.as_chunks().0.iter().map(read).collect()
    }

    /// The words of its style.
    pub fn styles(&self) -> Vec<&'a str> {
        self.style.split(' ').collect()
    }

    pub fn text(&self) -> String {
        self.words.replace('␊', "\n").replace('␉', "\t")
    }

    pub fn item(&self) -> Option<Item> {
        let color = |word| Rgb::parse_or_empty(word).ok()?;
        let points = || self.points.clone();
        Some(match (self.kind, &self.styles()[..], &self.points[..]) {
            ("Window", &[fill], &[corner, size]) => Item::block(corner, size, color(fill)?),
            ("Line", &[ink, width, cap], _) => {
                let cap = if cap == "Round" { Cap::Round } else { Cap::Flat };
                Item::Line(points(), color(ink)?, width.parse().ok()?, cap)
            }
            ("Text", &[ink, anchor, family, size, ref marks @ ..], &[at]) => {
                let anchors = [Anchor::Center, Anchor::TopLeft, Anchor::BottomLeft, Anchor::Bottom];
                let anchor = anchors.into_iter().find(|known| format!("{known:?}") == anchor);
                let font = Font::new(family, size.parse().ok()?, &font_style(marks)).ok()?;
                let anchor = anchor.unwrap_or(Anchor::BottomRight);
                Item::Text(Box::new(Label::new(&self.text(), at, anchor, font, color(ink)?)))
            }
            ("Image", &[width, height], &[center]) => {
                let size = (width.parse().ok()?, height.parse().ok()?);
                Item::Image(center, self.image.as_ref()?.bitmap(size))
            }
            (kind, &[fill, outline, width], corners) => {
                let style = Style {
                    fill: color(fill),
                    outline: color(outline),
                    width: width.parse().ok()?,
                };
                match (kind, corners) {
                    ("Rectangle", &[a, b]) => Item::Rectangle([a, b], style),
                    ("Oval", &[a, b]) => Item::Oval([a, b], style),
                    _ => Item::Polygon(points(), style),
                }
            }
            _ => return None,
        })
    }

    /// Each stretch of a line, since a turtle's line is the work of many calls. Other shapes stay whole.
    pub fn pieces(self) -> Vec<Shape<'a>> {
        if self.kind != "Line" {
            return vec![self];
        }
        let piece = |ends: &[Xy]| Shape { points: ends.to_vec(), image: None, ..self };
        self.points.windows(2).map(piece).collect()
    }

    pub fn key(&self) -> Key<'a> {
        (self.kind, self.style, self.words, self.pixels(), self.digest())
    }

    pub fn differs_in(&self, aspect: Aspect, other: &Shape) -> bool {
        match aspect {
            Aspect::Content => self.words != other.words || self.digest() != other.digest(),
            Aspect::Points => self.pixels() != other.pixels(),
            Aspect::Style => self.style != other.style,
        }
    }

    /// The aspects in which it differs from `other`, the most telling first.
    pub fn differences(&self, other: &Shape) -> Vec<Aspect> {
        let all = [Aspect::Content, Aspect::Points, Aspect::Style];
        all.into_iter().filter(|&aspect| self.differs_in(aspect, other)).collect()
    }

    /// From its first point to its last.
    pub fn extent(&self) -> Xy {
        let (first, last) = (self.points.first(), self.points.last());
        first.zip(last).map(|(a, b)| (b.0 - a.0, b.1 - a.1)).unwrap_or_default()
    }

    /// Its points, rounded, and in one order where the order does not show.
    fn pixels(&self) -> Vec<(i64, i64)> {
        let round = |&(x, y): &Xy| ((x + 0.501).floor() as i64, (y + 0.501).floor() as i64);
        let pixels = Vec::from_iter(self.points.iter().map(round));
        match (self.kind, &pixels[..]) {
            ("Line", &[a, b]) => vec![a.min(b), a.max(b)],
            ("Rectangle" | "Oval", &[a, b]) => {
                vec![(a.0.min(b.0), a.1.min(b.1)), (a.0.max(b.0), a.1.max(b.1))]
            }
            _ => pixels,
        }
    }

    fn digest(&self) -> Option<u64> {
        Some(hash(Vec::from_iter(self.image.as_ref()?.rows.iter().map(|row| row.1))))
    }
}

/// Such as `bold italic`, for the four words `true` or `false` that end a text's style.
pub fn font_style(marks: &[&str]) -> String {
    let names = ["bold", "italic", "underline", "overstrike"].into_iter().zip(marks);
    Vec::from_iter(names.filter(|(_, mark)| **mark == "true").map(|(name, _)| name)).join(" ")
}

/// The numbers in a list such as `[(1.0, 2.5)]`.
pub fn numbers(text: &str) -> Vec<f64> {
    let trim = |word| str::trim_matches(word, ['[', '(', ',', ')', ']']);
    text.split(' ').filter_map(|word| trim(word).parse().ok()).collect()
}

pub fn is_near(a: Xy, b: Xy) -> bool {
    (a.0 - b.0).abs() < 0.5 && (a.1 - b.1).abs() < 0.5
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<'a> Image<'a> {
    /// An image of this height, whose rows start as those of `last`.
    pub fn after(last: Option<&Rc<Image<'a>>>, height: usize) -> Image<'a> {
        let mut rows = last.map(|last| last.rows.clone()).unwrap_or_default();
        rows.resize(height, ("", 0));
        Image { rows, bitmap: OnceCell::new() }
    }

    pub fn set_row(&mut self, y: usize, text: &'a str) {
        if let Some(row) = self.rows.get_mut(y) {
            *row = (text, hash(text));
        }
    }

    fn bitmap(&self, (width, height): (usize, usize)) -> SharedBitmap {
        let read = || {
            let rows = self.rows.iter().map(|row| row.0.trim_matches(['[', ']']));
            let digits = rows.flat_map(|row| row.split(','));
            let mut pixels = Vec::from_iter(
                digits.map(|hex| u32::from_str_radix(hex.trim_ascii(), 16).unwrap_or(0)),
            );
            pixels.resize(width * height, 0);
            SharedBitmap::new(Bitmap { width, height, pixels })
        };
        self.bitmap.get_or_init(read).clone()
    }
}

impl PartialEq for Image<'_> {
    fn eq(&self, other: &Image) -> bool {
        self.rows.iter().map(|row| row.1).eq(other.rows.iter().map(|row| row.1))
    }
}
