//! Seeded property tests of the parts that no public call reaches without a window.

use std::path::Path;

use super::backend::script::reader::Script;
use super::draw::frame::Frame;
use super::draw::frame::painter::Painter;
use super::draw::geometry::Area;
use super::*;

/// A xorshift generator.
struct Dice(u64);

impl Dice {
    fn new(seed: u64) -> Dice {
        Dice(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Mostly near the view, and now and then absurd.
    fn coordinate(&mut self) -> f64 {
        match self.below(40) {
            0 => {
                self.pick(&[1e9, -1e9, 1e300, -1e300, f64::MAX, f64::MIN, f64::INFINITY, f64::NAN])
            }
            _ => self.below(1400) as f64 / 10.0 - 30.0,
        }
    }

    fn points(&mut self, count: usize) -> Vec<Xy> {
        (0..count).map(|_| (self.coordinate(), self.coordinate())).collect()
    }

    fn item(&mut self) -> Option<Item> {
        let (color, count) = (Rgb(self.below(1 << 24) as u32), self.below(6));
        let width = self.pick(&[0.0, 1.0, 1.0, 2.0, 2.5, 3.0, 4.0, 9.0, 30.0, 1e6, 1e300]);
        let style = Style {
            fill: self.pick(&[None, Some(color)]),
            outline: self.pick(&[None, Some(Rgb::BLACK)]),
            width,
        };
        let (a, b) = (self.points(1)[0], self.points(1)[0]);
        let corners = [a, self.pick(&[b, (a.0 + 9.0, a.1 + 7.0)])];
        Some(match self.below(9) {
            0 => Item::Rectangle(corners, style),
            1 => Item::Oval(corners, style),
            2 => Item::Polygon(self.points(count), style),
            3 => Item::Line(self.points(count), color, width, self.pick(&[Cap::Flat, Cap::Round])),
            4 => Item::arrow(corners, [true, true], color, width),
            5 => {
                let style = self.pick(&["", "bold italic underline"]);
                let font = Font::new(
                    self.pick(&["arial", "times", "courier"]),
                    self.pick(&[5, 12, 30]),
                    style,
                )
                .unwrap();
                let anchor = self.pick(&[Anchor::Center, Anchor::BottomLeft, Anchor::BottomRight]);
                Item::Text(Box::new(Label::new(
                    self.pick(&["", "Åjf\tW\n‱e\u{301}"]),
                    corners[0],
                    anchor,
                    font,
                    color,
                )))
            }
            6 => {
                let pixels = (0..count * 9).map(|_| self.below(1 << 32) as u32).collect();
                Item::Image(
                    corners[0],
                    SharedBitmap::new(Bitmap { width: 9, height: count, pixels }),
                )
            }
            7 => Field::new(count as i64, Font::sans(8), color).item(corners[0]),
            _ => return None,
        })
    }

    /// The same shape, which may or may not paint the same pixels.
    fn restyled(&mut self, mut item: Item) -> Item {
        let color = Rgb(self.below(1 << 24) as u32);
        match &mut item {
            Item::Rectangle(_, style) | Item::Oval(_, style) | Item::Polygon(_, style) => {
                style.fill = self.pick(&[None, Some(color)]);
                style.outline = self.pick(&[None, style.outline]);
                style.width = self.pick(&[style.width, 0.9 * style.width]);
            }
            Item::Line(_, ink, _, cap) => {
                (*ink, *cap) = (color, self.pick(&[Cap::Flat, Cap::Round]))
            }
            _ => {}
        }
        item
    }

    /// `sample` with a few bytes changed, added or cut.
    fn mangled(&mut self, sample: &[u8]) -> Vec<u8> {
        let mut bytes = sample.to_vec();
        for _ in 0..=self.below(4) {
            let (place, any) = (self.below(bytes.len() + 1), self.below(256) as u8);
            match self.below(8) {
                0 => bytes.truncate(place),
                1..=3 => bytes.insert(place, self.pick(&[any, b'9', b'#', b' ', b'\n', b'-'])),
                _ => bytes.iter_mut().skip(place).take(1).for_each(|byte| *byte = any),
            }
        }
        bytes
    }
}

/// It paints nothing, but seems so costly that all who rest before it join the backdrop.
fn ballast() -> Item {
    Item::Polygon([(9.0, 0.0), (9.0, 70.0)].repeat(60), Style::filled(None))
}

#[test]
fn painting_the_changes_equals_painting_everything() {
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let mut scene =
            Scene::new(View { width: 90, height: 70, origin: (0.0, 0.0), background: Rgb::WHITE });
        let (mut frame, mut painter) = (Frame::new(scene.view), Painter::default());
        let mut shown = Bitmap::default();
        let mut ids = vec![scene.add(None)];
        for step in 0..150 {
            let id = dice.pick(&ids[ids.len().saturating_sub(25)..]);
            match dice.below(100) {
                0..8 => ids.push(scene.add(Some(ballast()))),
                8..28 => ids.push(scene.add(dice.item())),
                28..35 => {
                    ids.push(scene.add(scene.get(id).cloned().map(|item| dice.restyled(item))))
                }
                35..60 => scene.set(id, dice.item()),
                60..70 => scene.raise(id),
                70..94 => scene.remove(id),
                94 => ids.push(scene.add_widget()),
                95 => scene.scale((0.9, -1.1)),
                96 => scene.view.origin = (dice.below(40) as f64 - 20.0, -7.0),
                97 => scene.view.width = 60 + dice.below(40),
                98 => scene.view.background = Rgb(step),
                _ => scene.clear(),
            }
            if dice.below(2) == 0 {
                frame.follow(&scene);
                scene.forget_changes();
                if dice.below(2) == 0 {
                    let before = shown.clone();
                    let fits = (shown.width, shown.height) == (scene.view.width, scene.view.height);
                    let kept = fits.then_some(shown.pixels.as_ptr());
                    let area =
                        frame.take_changes().map(|changes| painter.paint(changes, &mut shown));
                    assert!(kept.is_none_or(|pixels| pixels == shown.pixels.as_ptr()));
                    assert!(shown == scene.picture(), "seed {seed}, step {step}");
                    assert!(differs_only_in(area, &before, &shown), "seed {seed}, step {step}");
                }
            }
        }
    }
}

fn differs_only_in(area: Option<Area>, before: &Bitmap, after: &Bitmap) -> bool {
    let Some(area) = area else { return before == after };
    if before.area() != after.area() {
        return area == after.area();
    }
    let mut patched = before.clone();
    patched.copy_from(after, &area);
    patched == *after
}

#[test]
fn the_memory_of_a_drawing_counts_stamped_pixels_only_a_few_times_and_returns_to_nothing() {
    let mut scene =
        Scene::new(View { width: 90, height: 70, origin: (0.0, 0.0), background: Rgb::WHITE });
    let (photo, photo_bytes) = (SharedBitmap::new(Bitmap::new(500, 500)), 500 * 500 * 4);
    let mut dice = Dice::new(4);
    for _ in 0..1000 {
        let id = scene.add(dice.item());
        scene.set(id, Some(Item::Image((0.0, 0.0), photo.clone())));
    }
    assert!((photo_bytes..50 * photo_bytes).contains(&scene.bytes()), "{}", scene.bytes());
    scene.clear();
    assert_eq!(scene.bytes(), 0);
}

#[test]
fn the_script_reader_survives_any_bytes_and_names_the_line() {
    let sample = b"click 1 2 3\r\ndrag 1 2 3 4 # go\nkey #\ntype h\xc3\xa9\nanswer 5\ncancel\nwait 1e2\nsave a.png\nclose";
    assert!(Script::parse("s", sample).is_ok());
    let mut dice = Dice::new(1);
    for _ in 0..5000 {
        if let Err(error) = Script::parse("s", &dice.mangled(sample)) {
            let line = error.to_string().split(':').nth(1).unwrap().parse::<usize>();
            assert!(line.is_ok_and(|line| (1..=14).contains(&line)), "{error}");
        }
    }
}

#[test]
fn the_colour_parser_survives_any_text() {
    let mut dice = Dice::new(2);
    for _ in 0..400 {
        let sample = dice.pick(&["#a1b", "#00ff80", "#123456789abc", "light sky blue"]);
        let text = String::from_utf8_lossy(&dice.mangled(sample.as_bytes())).into_owned();
        match Rgb::parse(&text) {
            Ok(color) => assert!(color.0 <= 0xff_ffff && text.is_ascii(), "{text}"),
            Err(error) => assert!(error.to_string().contains(&text)),
        }
    }
}

#[test]
fn the_image_readers_survive_any_bytes_and_name_the_file() {
    let folder = std::env::temp_dir().join(format!("classic-graphics-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    let read = |path: &Path| std::fs::read(path).unwrap();
    let bitmap =
        Bitmap { width: 3, height: 2, pixels: (0..6).map(|index| OPAQUE | (index * 40)).collect() };
    let mut samples =
        vec![b"P2 # plain\n2 2\n15\n0 5\n10 15".to_vec(), b"P5 1 2 65535 abcd".to_vec()];
    for name in ["a.ppm", "a.gif", "a.png"] {
        files::write_image(&bitmap, &folder.join(name)).unwrap();
        assert_eq!(read_image(&folder.join(name)).as_ref(), Ok(&bitmap));
        samples.push(read(&folder.join(name)));
    }
    let (mut dice, path) = (Dice::new(3), folder.join("mangled"));
    for sample in samples.iter().cycle().take(3000) {
        std::fs::write(&path, dice.mangled(sample)).unwrap();
        match read_image(&path) {
            Ok(image) => assert_eq!(image.pixels.len(), image.width * image.height),
            Err(error) => assert!(error.to_string().contains("mangled"), "{error}"),
        }
    }
    std::fs::remove_dir_all(folder).unwrap();
}
