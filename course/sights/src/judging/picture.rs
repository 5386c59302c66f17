//! Paints part of a window, and finds the pixels by which two pictures differ.

use graphics::canvas::{Area, Bitmap, Item, Rgb, Scene, View, Xy};

/// No window has this background, so a pixel of another colour has been painted.
pub const BLANK: Rgb = Rgb(0xfd01fe);

/// A column and a row.
pub type Pixel = (usize, usize);

/// The whole of a window, counted from its corner.
pub fn whole(view: View) -> Area {
    Area::new((0.0, 0.0), (view.width as f64, view.height as f64))
}

/// Holds every pixel that `item` paints, and those beside them.
pub fn reach_of(item: &Item) -> Area {
    item.bounds().grown(2.0, 2.0)
}

/// The smallest area that holds them all.
pub fn union(areas: impl Iterator<Item = Area>) -> Area {
    areas.fold(Area::default(), |all, area| all.union(&area))
}

pub fn is_in(area: Area, (x, y): Pixel) -> bool {
    area.contains((x as f64, y as f64))
}

/// The pixels of `area`, in a window whose top left corner shows `origin` of the canvas.
pub fn paint<'a>(items: impl IntoIterator<Item = &'a Item>, origin: Xy, area: Area) -> Bitmap {
    let mut scene = Scene::new(View {
        width: area.width() as usize,
        height: area.height() as usize,
        origin: (origin.0 + area.left, origin.1 + area.top),
        background: BLANK,
    });
    for item in items {
        scene.add(Some(item.clone()));
    }
    scene.picture()
}

/// The pixels at which two pictures of one size differ.
pub fn unequal_pixels<'a>(a: &'a Bitmap, b: &'a Bitmap) -> impl Iterator<Item = Pixel> + 'a {
    // Comparing many pixels at once is quick even in a debug build.
    const AT_ONCE: usize = 32;
    let in_row = move |y| {
        let (a, b) = (a.row(y), b.row(y));
        let stretches = (0..a.len()).step_by(AT_ONCE).map(|x| x..a.len().min(x + AT_ONCE));
        let unequal = stretches.filter(|xs| a[xs.clone()] != b[xs.clone()]).flatten();
        unequal.filter(|&x| a[x] != b[x]).map(move |x| (x, y))
    };
    (0..a.height).filter(|&y| a.row(y) != b.row(y)).flat_map(in_row)
}

/// Those of them whose colour the other picture does not have within one pixel.
pub fn wrong_pixels<'a>(a: &'a Bitmap, b: &'a Bitmap) -> impl Iterator<Item = Pixel> + 'a {
    let has_near = |picture: &Bitmap, pixel, color| {
        around(picture, pixel).any(|(x, y)| picture.color(x, y) == color)
    };
    unequal_pixels(a, b).filter(move |&(x, y)| {
        !has_near(b, (x, y), a.color(x, y)) || !has_near(a, (x, y), b.color(x, y))
    })
}

/// A pixel of `picture`, and its neighbours.
pub fn around(picture: &Bitmap, (x, y): Pixel) -> impl Iterator<Item = Pixel> + use<> {
    let near = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let columns = near(x, picture.width);
    near(y, picture.height).flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dot_at(x: usize, y: usize) -> Bitmap {
        let mut picture = Bitmap::filled(70, 5, Rgb::WHITE);
        picture.pixels[y * 70 + x] = 0;
        picture
    }

    #[test]
    fn a_pixel_may_be_one_off_and_no_more() {
        assert_eq!(wrong_pixels(&dot_at(31, 0), &dot_at(32, 1)).count(), 0);
        assert!(wrong_pixels(&dot_at(67, 4), &dot_at(69, 4)).eq([(67, 4), (69, 4)]));
    }
}
