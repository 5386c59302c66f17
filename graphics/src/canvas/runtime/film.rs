//! Records what a window shows, on the program's clock. A thread paints and compresses the frames,
//! so that the program keeps its pace.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::process;
use crate::canvas::draw::bitmap::Bitmap;
use crate::canvas::draw::frame::Frame;
use crate::canvas::draw::frame::painter::{Changes, Painter};
use crate::canvas::draw::scene::{Scene, View};
use crate::canvas::files::Outcome;
use crate::canvas::files::animation::{Animation, Compressor, GifFrame};

/// Time is counted in ticks of this many hundredths of a second, and a tick has at most one frame.
const TICK: u16 = 4;
const TICKS_A_SECOND: u16 = 100 / TICK;
const MAX_MINUTES: u16 = 5;
const MAX_TICKS: u16 = MAX_MINUTES * 60 * TICKS_A_SECOND;
/// How long the last picture is held.
const HOLD: u16 = 3 * TICKS_A_SECOND;

/// A turtle's window opens before the program can choose its size. A first picture is left out if
/// the window has another size within this many ticks.
const SETTING_UP: u16 = 5;

/// How many frames the thread may be behind. The end of the program has to wait for them.
const MAX_BACKLOG: usize = 8;

pub struct Film {
    path: PathBuf,
    animation: Animation,
    began: Duration,
    /// What the window has shown since the tick `filmed`.
    frame: Frame,
    filmed: u16,
    /// To the thread: what has changed, and for how many ticks that shows.
    shots: Sender<(Option<Changes>, u16)>,
    /// From the thread: a frame for each shot.
    compressed: Receiver<GifFrame>,
    backlog: usize,
    /// From the thread, as it ends.
    compressor: Receiver<Compressor>,
}

/// Whether a file of this name is a film.
pub fn is_film(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gif"))
}

impl Film {
    pub fn begin(path: &Path, view: View, now: Duration) -> Outcome<Film> {
        let ((shots, inbox), (outbox, compressed)) = (mpsc::channel(), mpsc::channel());
        // A film may be finished by a thread that is ending, and on Windows no other thread can
        // start or end meanwhile. So this one is known to have started, and is never joined.
        let ((start, started), (end, compressor)) = (mpsc::channel(), mpsc::channel());
        thread::Builder::new().name("film".into()).spawn(move || {
            start.send(()).ok();
            end.send(develop(inbox, outbox)).ok();
        })?;
        started.recv()?;
        Ok(Film {
            path: path.to_path_buf(),
            animation: Animation::create(path)?,
            began: now,
            frame: Frame::new(view),
            filmed: 0,
            shots,
            compressed,
            backlog: 0,
            compressor,
        })
    }

    /// Notes that the window shows the changes of `scene` from now on.
    pub fn follow(&mut self, scene: &Scene, now: impl Fn() -> Duration) -> Outcome<()> {
        if self.filmed == MAX_TICKS || !self.differs_from(scene) {
            return Ok(());
        }
        let (time, old, new) = (now(), self.frame.view(), scene.view);
        let tick = self.tick_at(time);
        let is_resized = (old.width, old.height) != (new.width, new.height);
        if tick > self.filmed && !(is_resized && self.filmed == 0 && tick < SETTING_UP) {
            while let Ok(frame) = self.compressed.try_recv() {
                self.backlog -= 1;
                self.animation.add(&frame)?;
            }
            // Waiting costs a script nothing, since its clock stands still. On the real clock the
            // program would fall behind, so the frame is left out instead.
            if self.backlog == MAX_BACKLOG && now() == time {
                self.animation.add(&self.compressed.recv()?)?;
                self.backlog -= 1;
            }
            if self.backlog < MAX_BACKLOG {
                self.shoot_until(tick)?;
            }
        }
        if self.filmed == MAX_TICKS {
            let name = self.path.display();
            eprintln!(
                "{name}: a film lasts at most {MAX_MINUTES} minutes, so it skips to the last picture."
            );
        }
        self.frame.follow(scene);
        Ok(())
    }

    /// Ends on `last`, and gives the file its name. Only the program's own thread knows the time.
    pub fn finish(mut self, last: &Scene, now: Option<Duration>) -> Outcome<()> {
        let mut compressor = Compressor::default();
        if !process::has_killed_other_threads() {
            let end = now.map_or(MAX_TICKS.min(self.filmed + 1), |now| self.tick_at(now));
            if end > self.filmed && self.differs_from(last) {
                self.shoot_until(end)?;
            }
            drop(self.shots);
            self.compressed.iter().try_for_each(|frame| self.animation.add(&frame))?;
            compressor = self.compressor.recv().map_err(|_| "its thread has panicked")?;
        }
        let picture = last.picture();
        self.animation.add(&compressor.compress(&picture, picture.area(), HOLD * TICK))?;
        self.animation.finish()
    }

    fn differs_from(&self, scene: &Scene) -> bool {
        scene.has_changes() || scene.view != self.frame.view()
    }

    fn tick_at(&self, time: Duration) -> u16 {
        let ticks = time.saturating_sub(self.began).as_millis() / u128::from(TICK * 10);
        ticks.min(MAX_TICKS.into()) as u16
    }

    fn shoot_until(&mut self, tick: u16) -> Outcome<()> {
        self.shots.send((self.frame.take_changes(), tick - self.filmed))?;
        (self.filmed, self.backlog) = (tick, self.backlog + 1);
        Ok(())
    }
}

/// Makes a frame of each shot, until there are no more.
fn develop(shots: Receiver<(Option<Changes>, u16)>, frames: Sender<GifFrame>) -> Compressor {
    let (mut painter, mut picture) = (Painter::default(), Bitmap::default());
    let mut compressor = Compressor::default();
    for (changes, ticks) in shots {
        let changed = changes.map(|changes| painter.paint(changes, &mut picture));
        frames.send(compressor.compress(&picture, changed.unwrap_or_default(), ticks * TICK)).ok();
    }
    compressor
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    use super::*;
    use crate::canvas::draw::bitmap::{OPAQUE, SharedBitmap};
    use crate::canvas::draw::color::Rgb;
    use crate::canvas::draw::item::Item;

    /// A frame as a viewer shows it, its delay, and how many pixels it stores.
    type Shown = (Bitmap, u16, usize);

    /// Films a scene that `edit` changes at each of `times`, in milliseconds. The last edit
    /// is never flushed. Returns the frames, and the scene's picture after each edit.
    fn film(name: &str, times: &[u64], edit: fn(&mut Scene, usize)) -> (Vec<Shown>, Vec<Bitmap>) {
        let path = env::temp_dir().join(format!("classic-graphics-{}-{name}.gif", process::id()));
        let view = View { width: 60, height: 40, origin: (0.0, 0.0), background: Rgb::WHITE };
        let (mut scene, mut pictures) = (Scene::new(view), Vec::new());
        let mut film = Film::begin(&path, view, Duration::ZERO).unwrap();
        for (index, &time) in times.iter().enumerate() {
            edit(&mut scene, index);
            if index + 1 < times.len() {
                film.follow(&scene, || Duration::from_millis(time)).unwrap();
                scene.forget_changes();
            }
            pictures.push(scene.picture());
        }
        film.finish(&scene, times.last().copied().map(Duration::from_millis)).unwrap();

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
    fn a_clock_that_stands_still_loses_no_frame() {
        let times = Vec::from_iter((0..100).map(|tick| tick * 40));
        let (frames, pictures) = film("whole", &times, |scene, index| {
            scene.view.background = Rgb(index as u32);
        });
        assert!(frames.into_iter().map(|frame| frame.0).eq(pictures));
    }

    #[test]
    fn an_image_shows_the_pixels_that_it_had_at_the_time() {
        let (frames, pictures) = film("image", &[0, 1000, 2000], |scene, index| {
            let mut bitmap = match scene.visible_items().next() {
                Some(Item::Image(_, bitmap)) => bitmap.clone(),
                _ => SharedBitmap::new(Bitmap::filled(40, 40, Rgb::BLACK)),
            };
            bitmap.set(7, index * 15, Rgb(0xff0000));
            scene.clear();
            scene.add(Some(Item::Image((20.0, 20.0), bitmap)));
        });
        let reds = |shown: &Bitmap| shown.pixels.iter().filter(|&&it| it == 0xffff0000).count();
        assert_eq!(Vec::from_iter(frames.iter().map(|frame| reds(&frame.0))), [1, 2, 3]);
        assert!(frames.into_iter().map(|frame| frame.0).eq(pictures));
    }

    #[test]
    fn among_too_many_colours_the_plain_ones_are_exact_and_the_others_near() {
        let (frames, pictures) = film("colours", &[0], |scene, _| {
            for index in 0..2400 {
                let corner = (f64::from(index % 60), f64::from(index / 60));
                scene.add(Some(Item::block(corner, (1.0, 1.0), Rgb(index * 6007))));
            }
            scene.add(Some(Item::block((5.0, 5.0), (3.0, 3.0), Rgb(0x123456))));
            scene.add(Some(Item::block((30.0, 5.0), (1.0, 9.0), Rgb(0xfedcba))));
        });
        let [(shown, 300, _)] = &frames[..] else { panic!("{} frames", frames.len()) };
        assert_eq!((shown.color(6, 6), shown.color(30, 9)), (Rgb(0x123456), Rgb(0xfedcba)));
        let bytes =
            |bitmap: &Bitmap| Vec::from_iter(bitmap.pixels.iter().flat_map(|it| it.to_be_bytes()));
        // Five shades are 64 apart.
        assert!(
            bytes(shown).into_iter().zip(bytes(&pictures[0])).all(|(a, b)| a.abs_diff(b) <= 32)
        );
    }

    #[test]
    fn a_size_that_is_chosen_at_once_is_the_films() {
        let (frames, pictures) = film("setup", &[0, 100, 320], |scene, index| {
            scene.view.width = if index == 0 { 60 } else { 30 };
            add_block(scene, index);
        });
        assert!(frames[0] == (pictures[1].clone(), 32, 30 * 40) && frames[1].0 == pictures[2]);
    }

    #[test]
    fn resizing_keeps_what_was_recorded() {
        let (frames, pictures) = film("size", &[0, 400, 800], |scene, index| {
            (scene.view.width, scene.view.height) = [(60, 40), (90, 30), (50, 35)][index];
            add_block(scene, index);
        });
        let mut expected = Bitmap::new(90, 40);
        assert_eq!(Vec::from_iter(frames.iter().map(|frame| frame.1)), [40, 40, 300]);
        for (frame, picture) in frames.iter().zip(&pictures) {
            expected.paste(picture);
            assert!(frame.0 == expected);
            expected = Bitmap::filled(90, 40, Rgb::WIDGET);
        }
    }
}
