//! Pictures, and how they are compared.

use std::fmt;
use std::path::Path;

use crate::Number;
use crate::arguments::whole;
use crate::canvas::files::listing::{self, Shape};
use crate::canvas::{Bitmap, OPAQUE, Rgb, Scene, files};
use crate::error::{GraphicsError, OrFail};

/// The pixels and shapes of a window or a file. `==` asks for every pixel to be the same.
///
/// ```
/// # use graphics::*;
/// let empty = || drop(GraphWin::default());
/// assert_eq!(testing::run("", empty), testing::run("", empty));
/// ```
#[derive(Clone)]
pub struct Picture {
    bitmap: Bitmap,
    /// The window and then its shapes, or nothing for a file of pixels.
    listing: Vec<Shape>,
}

impl Picture {
    pub(super) fn of(scene: &Scene) -> Picture {
        Picture { bitmap: scene.picture(), listing: listing::list(scene) }
    }

    /// Reads a PNG, GIF, PPM or `.shapes` file, such as one that `GRAPHICS_SAVE` wrote.
    ///
    /// ```
    /// # use graphics::*;
    /// # let filename = std::env::temp_dir().join("classic-graphics-open.png");
    /// let picture = testing::run("", || GraphWin::default().save(&filename));
    /// assert_eq!(testing::Picture::open(&filename), picture);
    /// ```
    #[track_caller]
    pub fn open(filename: impl AsRef<Path>) -> Picture {
        let (bitmap, listing) = files::read_picture(filename.as_ref()).or_fail();
        Picture { bitmap, listing }
    }

    /// Writes a PNG, GIF or PPM file, for instance to serve as a reference.
    ///
    /// ```
    /// # use graphics::*;
    /// # let filename = std::env::temp_dir().join("classic-graphics-picture.png");
    /// testing::run("", || drop(GraphWin::default())).save(&filename);
    /// assert!(filename.exists());
    /// ```
    #[track_caller]
    pub fn save(&self, filename: impl AsRef<Path>) {
        files::write_image(&self.bitmap, filename.as_ref()).or_fail();
    }

    /// The width in pixels.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(testing::run("", || drop(GraphWin::new("", 30, 20))).width(), 30);
    /// ```
    pub fn width(&self) -> usize {
        self.bitmap.width
    }

    /// The height in pixels.
    ///
    /// ```
    /// # use graphics::*;
    /// assert_eq!(testing::run("", || drop(GraphWin::new("", 30, 20))).height(), 20);
    /// ```
    pub fn height(&self) -> usize {
        self.bitmap.height
    }

    /// The red, green and blue of the pixel `x` from the left and `y` from the top.
    ///
    /// ```
    /// # use graphics::*;
    /// let picture = testing::run("", || GraphWin::default().plot(3, 4, "red"));
    /// assert_eq!(picture.pixel(3, 4), [255, 0, 0]);
    /// ```
    #[track_caller]
    pub fn pixel(&self, x: impl Number, y: impl Number) -> [u8; 3] {
        let (x, y) = (whole(x, "x").or_fail(), whole(y, "y").or_fail());
        let inside =
            (0..self.width() as i64).contains(&x) && (0..self.height() as i64).contains(&y);
        assert!(inside, "the pixel ({x}, {y}) is outside the {self:?}");
        self.bitmap.color(x as usize, y as usize).channels()
    }

    /// What the window shows, from the lowest shape to the highest. What was undrawn, has no colour
    /// or lies well outside the window is left out. A PNG, GIF or PPM file has no shapes.
    ///
    /// ```
    /// # use graphics::*;
    /// let picture = testing::run("", || {
    ///     let ring = Circle::new(Point::new(50, 50), 20);
    ///     ring.set_width(6);
    ///     ring.draw(&GraphWin::default());
    /// });
    /// let [ring] = picture.shapes() else { panic!("one shape") };
    /// assert_eq!(ring.points, [(30.0, 30.0), (70.0, 70.0)]);
    /// assert_eq!((ring.fill, ring.outline, ring.width), (None, Some([0, 0, 0]), 6.0));
    /// ```
    pub fn shapes(&self) -> &[Shape] {
        self.listing.get(1..).unwrap_or_default()
    }

    /// The colour under all the shapes. A PNG, GIF or PPM file has none.
    ///
    /// ```
    /// # use graphics::*;
    /// let picture = testing::run("", || GraphWin::default().set_background("yellow"));
    /// assert_eq!(picture.background(), Some([255, 255, 0]));
    /// ```
    pub fn background(&self) -> Option<[u8; 3]> {
        self.listing.first()?.fill
    }

    /// The share of the drawing, from 0 to 1, that the other picture does not have within a pixel.
    ///
    /// Only pixels that differ or lie beside a change of colour count as drawing, so an empty
    /// background cannot hide a missing mark. Pictures of different sizes differ by 1.
    ///
    /// ```
    /// # use graphics::*;
    /// let dot_at = |x| testing::run("", move || GraphWin::default().plot(x, 50, "red"));
    /// assert_eq!(dot_at(50).difference(&dot_at(51)), 0.0);
    /// assert!(dot_at(50).difference(&dot_at(60)) > 0.1);
    /// ```
    pub fn difference(&self, other: &Picture) -> f64 {
        compare(&self.bitmap, &other.bitmap).0
    }

    /// Panics if the [`difference`](Picture::difference) from the file `reference` is more than
    /// `tolerance`. For `ref.png` it then writes `ref.diff.png`, with what differs in red.
    ///
    /// ```
    /// # use graphics::*;
    /// # let reference = std::env::temp_dir().join("classic-graphics-reference.png");
    /// let dot_at = |x| testing::run("", move || GraphWin::default().plot(x, 50, "red"));
    /// dot_at(50).save(&reference);
    /// dot_at(51).assert_matches(&reference, 0.01);
    /// ```
    #[track_caller]
    pub fn assert_matches(&self, reference: impl AsRef<Path>, tolerance: impl Number) {
        let (path, tolerance) = (reference.as_ref(), tolerance.to_f64());
        if !(0.0..1.0).contains(&tolerance) {
            Err(GraphicsError::new(format!(
                "the tolerance is a share from 0 up to 1, not {tolerance}"
            )))
            .or_fail()
        }
        let reference = Picture::open(path);
        let (difference, map) = compare(&self.bitmap, &reference.bitmap);
        if difference > tolerance {
            let map_path = path.with_extension("diff.png");
            let outcome = files::write_image(&map, &map_path);
            let advice = outcome
                .map_or_else(|error| error.to_string(), |()| format!("see {}", map_path.display()));
            let (name, found, allowed) = (path.display(), difference * 100.0, tolerance * 100.0);
            panic!(
                "the {self:?} differs from {name}, a {reference:?}, by {found:.1}% ({allowed:.1}% is allowed); {advice}"
            );
        }
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Picture) -> bool {
        self.bitmap == other.bitmap
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "picture of {} x {}", self.width(), self.height())
    }
}

/// The difference, and a map of it: red where a colour has no match nearby, grey for other drawing.
fn compare(a: &Bitmap, b: &Bitmap) -> (f64, Bitmap) {
    let mut map = Bitmap::new(a.width.max(b.width), a.height.max(b.height));
    let (mut drawn, mut wrong) = (0, 0);
    for y in 0..map.height {
        for x in 0..map.width {
            let shade = match (around(a, x, y), around(b, x, y)) {
                (Some(a), Some(b)) if a == b && a == [a[4]; 9] => Rgb::WHITE,
                (Some(a), Some(b)) if a.contains(&b[4]) && b.contains(&a[4]) => Rgb(0xc8c8c8),
                _ => Rgb(0xff0000),
            };
            drawn += u32::from(shade != Rgb::WHITE);
            wrong += u32::from(shade == Rgb(0xff0000));
            map.pixels[y * map.width + x] = OPAQUE | shade.0;
        }
    }
    let same_size = (a.width, a.height) == (b.width, b.height);
    (if same_size { f64::from(wrong) / f64::from(drawn.max(1)) } else { 1.0 }, map)
}

/// A pixel, in the middle, and its eight neighbours.
fn around(bitmap: &Bitmap, x: usize, y: usize) -> Option<[u32; 9]> {
    if x >= bitmap.width || y >= bitmap.height {
        return None;
    }
    let (left, right) = (x.saturating_sub(1), (x + 1).min(bitmap.width - 1));
    let (up, row, down) = (
        bitmap.row(y.saturating_sub(1)),
        bitmap.row(y),
        bitmap.row((y + 1).min(bitmap.height - 1)),
    );
    Some([
        up[left],
        up[x],
        up[right],
        row[left],
        row[x],
        row[right],
        down[left],
        down[x],
        down[right],
    ])
}
