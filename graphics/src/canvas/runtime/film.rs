//! Records what a window shows, on the program's clock.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::frame::Frame;
use crate::canvas::draw::geometry::Area;
use crate::canvas::draw::scene::{Scene, View};
use crate::canvas::files::Outcome;
use crate::canvas::files::animation::Animation;

/// Time is counted in ticks of this many hundredths of a second, and a tick has at most one frame.
const TICK: u16 = 4;
const TICKS_A_SECOND: u16 = 100 / TICK;
const MAX_MINUTES: u16 = 5;
const MAX_TICKS: u16 = MAX_MINUTES * 60 * TICKS_A_SECOND;
/// How long the last picture is held.
const HOLD: u16 = 3 * TICKS_A_SECOND;

/// How many frames in a row are spent on colours that earlier ones had no room for.
const MAX_TOUCH_UPS: u16 = 50;

pub struct Film {
    path: PathBuf,
    animation: Animation,
    /// What the window has shown since tick `written`, which is not in the file yet.
    frame: Frame,
    view: View,
    pixels: Bitmap,
    began: Duration,
    written: u16,
    /// Where the file has stand-ins for colours, and for how many frames it has.
    inexact: (Area, u16),
}

/// Whether a file of this name is a film.
pub fn is_film(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"))
}

impl Film {
    pub fn begin(path: &Path, view: View, now: Duration) -> Outcome<Film> {
        let animation = Animation::create(path, view.width, view.height)?;
        let (pixels, written, inexact) = Default::default();
        let (path, frame) = (path.to_path_buf(), Frame::new(view));
        Ok(Film { path, animation, frame, view, pixels, began: now, written, inexact })
    }

    /// Notes that the window shows `scene` from `now` on.
    pub fn follow(&mut self, scene: &mut Scene, now: Duration) -> Outcome<()> {
        if self.written == MAX_TICKS || (!scene.has_changes() && scene.view == self.view) {
            return Ok(());
        }
        let ticks = (now - self.began).as_millis() / u128::from(TICK * 10);
        self.write_until(ticks.min(MAX_TICKS.into()) as u16)?;
        if self.written == MAX_TICKS {
            let name = self.path.display();
            eprintln!(
                "{name}: a film lasts at most {MAX_MINUTES} minutes, so it skips to the last picture."
            );
            return Ok(());
        }
        self.view = scene.view;
        scene.peek_changes(|scene| _ = self.frame.follow(scene));
        if self.fit(self.view)? {
            self.began = now;
        }
        Ok(())
    }

    /// Ends on `last`, and gives the file its name.
    pub fn finish(mut self, last: &Scene) -> Outcome<()> {
        self.fit(last.view)?;
        self.pixels = last.picture();
        self.inexact = (self.pixels.area(), 0);
        self.write(Area::default(), HOLD)?;
        self.animation.finish()
    }

    /// A GIF has one size, so the film starts again if the window has another. Says whether it has.
    fn fit(&mut self, View { width, height, .. }: View) -> Outcome<bool> {
        if self.animation.size() == (width, height) {
            return Ok(false);
        }
        if self.written > TICKS_A_SECOND {
            eprintln!(
                "{}: the window has a new size, so the film starts again.",
                self.path.display()
            );
        }
        self.animation = Animation::create(&self.path, width, height)?;
        (self.written, self.inexact) = Default::default();
        Ok(true)
    }

    fn write_until(&mut self, tick: u16) -> Outcome<()> {
        if tick > self.written {
            let repaint = self.frame.take_repaint();
            let changed =
                repaint.map_or_else(Area::default, |repaint| repaint.apply(&mut self.pixels));
            self.write(
                if self.written == 0 { self.pixels.area() } else { changed },
                tick - self.written,
            )?;
            self.written = tick;
        }
        Ok(())
    }

    /// Writes frames that last `ticks` in all: the changes, and then touch-ups while there is time.
    fn write(&mut self, mut changed: Area, mut ticks: u16) -> Outcome<()> {
        while ticks > 0 {
            let (inexact, touch_ups) = self.inexact;
            let area = if touch_ups < MAX_TOUCH_UPS { changed.union(&inexact) } else { changed };
            let is_exact = self.animation.add(&self.pixels, area, ticks * TICK, TICK)?;
            ticks = if is_exact { 0 } else { ticks - 1 };
            self.inexact = if is_exact { Default::default() } else { (area, touch_ups + 1) };
            changed = Area::default();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    use super::*;
    use crate::canvas::draw::bitmap::OPAQUE;
    use crate::canvas::draw::color::Rgb;
    use crate::canvas::draw::item::Item;

    /// A frame as a viewer shows it, its delay, and how many pixels it stores.
    type Shown = (Bitmap, u16, usize);

    /// Films a scene that `edit` changes at each of `times`, in milliseconds. Returns the frames,
    /// and the scene's picture after each edit.
    fn film(name: &str, times: &[u64], edit: fn(&mut Scene, usize)) -> (Vec<Shown>, Vec<Bitmap>) {
        let path = env::temp_dir().join(format!("classic-graphics-{}-{name}.gif", process::id()));
        let view = View { width: 60, height: 40, origin: (0.0, 0.0), background: Rgb::WHITE };
        let (mut scene, mut pictures) = (Scene::new(view), Vec::new());
        let mut film = Film::begin(&path, view, Duration::ZERO).unwrap();
        for (index, &time) in times.iter().enumerate() {
            edit(&mut scene, index);
            film.follow(&mut scene, Duration::from_millis(time)).unwrap();
            scene.forget_changes();
            pictures.push(scene.picture());
        }
        film.finish(&scene).unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let decoder = options.read_info(fs::File::open(&path).unwrap()).unwrap();
        let mut shown = Bitmap::new(decoder.width().into(), decoder.height().into());
        let show = |frame: Result<gif::Frame, _>| {
            let frame = frame.unwrap();
            for (index, &[r, g, b, alpha]) in frame.buffer.as_chunks().0.iter().enumerate() {
                let (x, y) = (index % frame.width as usize, index / frame.width as usize);
                if alpha != 0 {
                    let place = (frame.top as usize + y) * shown.width + frame.left as usize + x;
                    shown.pixels[place] = OPAQUE | u32::from_be_bytes([0, r, g, b]);
                }
            }
            (shown.clone(), frame.delay, frame.buffer.len() / 4)
        };
        let frames = decoder.into_iter().map(show).collect();
        fs::remove_file(path).unwrap();
        (frames, pictures)
    }

    fn add_block(scene: &mut Scene, index: usize) {
        let color = Rgb(0x123456 * index as u32);
        scene.add(Some(Item::block((index as f64 * 10.0, 5.0), (4.0, 3.0), color)));
    }

    #[test]
    fn frames_follow_the_clock_and_hold_only_what_changed() {
        let (frames, pictures) = film("clock", &[0, 200, 210, 1000], add_block);
        let expected = [(0, 20, 60 * 40), (2, 80, 14 * 3), (3, 300, 4 * 3)];
        assert!(
            frames == expected.map(|(edit, delay, size)| (pictures[edit].clone(), delay, size))
        );
    }

    #[test]
    fn a_long_run_skips_to_its_last_picture() {
        let (frames, pictures) = film("long", &[0, 1000, 400_000, 500_000], add_block);
        assert_eq!(frames.iter().map(|frame| frame.1).collect::<Vec<_>>(), [100, 29_900, 300]);
        assert!(frames[2].0 == pictures[3]);
    }

    #[test]
    fn more_colours_than_a_frame_holds_come_out_exact() {
        let (frames, pictures) = film("colours", &[0], |scene, _| {
            for index in 0..2400 {
                let corner = (f64::from(index % 60), f64::from(index / 60));
                scene.add(Some(Item::block(corner, (1.0, 1.0), Rgb(index * 6007))));
            }
        });
        assert!(frames.last().unwrap().0 == pictures[0]);
        assert_eq!(frames.iter().map(|frame| frame.1).sum::<u16>(), 300);
    }

    #[test]
    fn the_film_has_the_windows_last_size() {
        let (frames, pictures) = film("size", &[0, 100, 300], |scene, index| {
            scene.view.width = if index == 0 { 60 } else { 90 };
            add_block(scene, index);
        });
        assert!(frames[0] == (pictures[1].clone(), 20, 90 * 40) && frames[1].0 == pictures[2]);
    }
}
