//! One change to what a window holds.

use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use graphics::canvas::record::{CallNumber, Encoded};
use graphics::canvas::{Area, Bitmap, Item, Label, SharedBitmap, View, Xy};

use super::picture::{reach_of, union};
use super::text::with_plain_floats;

/// The number of a window, and the serial number of an item in it. Serial 0 is the window itself.
pub type ItemName = (usize, u64);

/// What an item looks like from some moment on.
pub struct Edit<'a> {
    pub name: ItemName,
    /// Higher items cover lower ones.
    pub z: u64,
    pub call: CallNumber,
    /// The index of the item's previous edit.
    pub before: Option<usize>,
    /// How many of the record's notes came before it.
    pub notes: usize,
    pub content: Content<'a>,
    pub image: Option<Rc<Image<'a>>>,
    pub decoded: Decoded,
}

pub enum Content<'a> {
    Window(View),
    Item(&'a Encoded<Item>),
    /// The item has been taken away.
    Gone,
}

/// What is worked out only when it is needed. Most edits are never taken apart.
#[derive(Default)]
pub struct Decoded {
    digest: OnceCell<u64>,
    parts: OnceCell<Vec<Item>>,
    painting: OnceCell<(Vec<Item>, Area)>,
}

pub struct Image<'a> {
    rows: Vec<Rc<Row<'a>>>,
    /// Equal for images with equal pixels.
    pub digest: u64,
}

pub struct Row<'a> {
    encoded: &'a Encoded<Vec<u32>>,
    digest: u64,
    pixels: OnceCell<Vec<u32>>,
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Edit<'_> {
    pub fn is_gone(&self) -> bool {
        matches!(self.content, Content::Gone)
    }

    /// A number that is equal for two edits whose items are the same in every detail.
    pub fn digest(&self) -> u64 {
        *self.decoded.digest.get_or_init(|| match self.content {
            Content::Window(view) => hash(Encoded::new(&view).0),
            Content::Item(item) => hash((&item.0, self.image.as_ref().map(|image| image.digest))),
            Content::Gone => 0,
        })
    }

    /// The item, or the items of a group. An image has no pixels here.
    pub fn parts(&self) -> &[Item] {
        self.decoded.parts.get_or_init(|| match self.content {
            Content::Window(View { width, height, origin, background }) => {
                vec![Item::block(origin, (width as f64, height as f64), background)]
            }
            Content::Item(item) => item.decode().map(ungrouped).unwrap_or_default(),
            Content::Gone => Vec::new(),
        })
    }

    /// The items to paint, and the part of the canvas that they reach.
    pub fn painting(&self) -> &(Vec<Item>, Area) {
        self.decoded.painting.get_or_init(|| {
            let items = Vec::from_iter(self.parts().iter().map(|part| self.paintable(part)));
            let area = union(items.iter().map(reach_of));
            (items, area)
        })
    }

    /// One of its parts as it is compared: an image with its pixels, a text with plain floats, and
    /// a line with only its corners.
    pub fn paintable(&self, part: &Item) -> Item {
        match (part, &self.image) {
            (Item::Image(center, _), Some(image)) => Item::Image(*center, image.bitmap()),
            (Item::Text(label), _) => {
                let Label { at, anchor, font, color, .. } = **label;
                let text = with_plain_floats(&label.text);
                Item::Text(Box::new(Label::new(&text, at, anchor, font, color)))
            }
            (Item::Line(points, color, width, cap), _) => {
                Item::Line(corners(points), *color, *width, *cap)
            }
            _ => part.clone(),
        }
    }
}

/// Two half moves then paint the same pixels as one whole move.
fn corners(points: &[Xy]) -> Vec<Xy> {
    let mut corners: Vec<Xy> = Vec::new();
    for &c in points {
        if let [.., a, b] = corners[..] {
            let length = |from: Xy, to: Xy| (to.0 - from.0).hypot(to.1 - from.1);
            if length(a, b) + length(b, c) - length(a, c) < 1e-7 {
                corners.pop();
            }
        }
        corners.push(c);
    }
    corners
}

fn ungrouped(item: Item) -> Vec<Item> {
    match item {
        Item::Group(parts) => parts.into_iter().flat_map(ungrouped).collect(),
        item => vec![item],
    }
}

impl<'a> Image<'a> {
    pub fn new(rows: Vec<Rc<Row<'a>>>) -> Image<'a> {
        Image { digest: hash(Vec::from_iter(rows.iter().map(|row| row.digest))), rows }
    }

    /// Its width and height.
    pub fn size(&self) -> (usize, usize) {
        (self.rows.first().map_or(0, |row| row.pixels().len()), self.rows.len())
    }

    fn bitmap(&self) -> SharedBitmap {
        let (width, height) = self.size();
        let mut pixels = Vec::from_iter(self.rows.iter().map(|row| row.pixels())).concat();
        pixels.resize(width * height, 0);
        SharedBitmap::new(Bitmap { width, height, pixels })
    }
}

impl<'a> Row<'a> {
    pub fn new(encoded: &'a Encoded<Vec<u32>>) -> Row<'a> {
        Row { encoded, digest: hash(&encoded.0), pixels: OnceCell::new() }
    }

    fn pixels(&self) -> &[u32] {
        self.pixels.get_or_init(|| self.encoded.decode().unwrap_or_default())
    }
}
