//! A back end that shows a program in real windows, while it plays a script to it.
//!
//! The program never hears the real windows. What the person does becomes the next lines of the
//! script, and the script's clock is held back to the real one. So the saved script repeats the
//! game exactly. Its last `wait` has no length until the person does something.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use graphics::GraphicsError;
use graphics::canvas::{
    Activity, Backend, Change, Desktop, Event, Interest, Opening, Player, Result, Scene, Script,
    Situation, WindowId, Xy,
};

/// Input that the program is not ready for within this time is dropped, as a window would drop it.
const PATIENCE: Duration = Duration::from_secs(1);
/// A program that has fallen behind the real clock may catch up this much.
const CATCH_UP: Duration = Duration::from_millis(20);
/// A click may slide by so many pixels before it is a drag.
const SLIDE: f64 = 4.0;

pub struct Live {
    desktop: Desktop,
    player: Player,
    /// How far the script's clock is behind the real one.
    lag: Duration,
    unwritten: VecDeque<Deed>,
    /// Where the button that is down was pressed.
    pressed: Xy,
    script: String,
    file: PathBuf,
    no_display: Option<GraphicsError>,
}

/// Something that the person has done, as a line of a script.
struct Deed {
    line: String,
    event: Event,
    /// On the real clock.
    time: Duration,
}

impl Live {
    /// It writes the script to `file` when it is dropped.
    pub fn new(file: PathBuf) -> Result<Live> {
        let mut player = Player::default();
        player.append_open_wait();
        let (lag, unwritten, pressed, script, no_display) = Default::default();
        Ok(Live {
            desktop: Desktop::new()?,
            player,
            lag,
            unwritten,
            pressed,
            script,
            file,
            no_display,
        })
    }

    fn listen(&mut self) {
        while let Some((_, event)) = self.desktop.next_event() {
            let line = match &event {
                Event::Press(at, _) => {
                    self.pressed = *at;
                    continue;
                }
                Event::Release((x, y), button) => match self.pressed {
                    (x0, y0) if *button == 1 && (x - x0).hypot(y - y0) > SLIDE => {
                        format!("drag {x0} {y0} {x} {y}")
                    }
                    (x, y) if *button == 1 => format!("click {x} {y}"),
                    (x, y) => format!("click {x} {y} {button}"),
                },
                Event::KeyDown(key) | Event::KeyRepeat(key) => format!("press {}", key.name),
                Event::KeyUp(key) => format!("release {}", key.name),
                Event::Close => "close".to_string(),
                _ => continue,
            };
            self.unwritten.push_back(Deed { line, event, time: self.desktop.now() });
        }
    }

    /// Ends the open wait, which `began` then, at `time`, if there is input for which the program is `ready`.
    fn write(&mut self, ready: Interest, began: Duration, time: Duration) -> bool {
        let (now, later): (VecDeque<_>, _) =
            self.unwritten.drain(..).partition(|deed| ready.includes(&deed.event));
        self.unwritten = later;
        // A key that a script has no name for is left out.
        let lines = now.iter().filter_map(|deed| {
            Some((&deed.line, Script::parse("the recording", deed.line.as_bytes()).ok()?))
        });
        let (lines, pieces): (Vec<_>, Vec<_>) = lines.unzip();
        if lines.is_empty() {
            return false;
        }
        // The program has acted as if the wait went on until now, so it must end after that.
        let milliseconds = (time.max(self.player.now()) - began).as_millis() + 1;
        self.player.end_open_wait(Duration::from_secs_f64(milliseconds as f64 / 1000.0));
        self.script += &format!("wait {milliseconds}\n");
        for (line, piece) in lines.into_iter().zip(pieces) {
            self.script += &format!("{line}\n");
            self.player.append(piece);
        }
        self.player.append_open_wait();
        true
    }
}

impl Backend for Live {
    fn now(&self) -> Duration {
        self.player.now()
    }

    fn wait(&mut self, activity: Activity, situation: &Situation) -> Result<()> {
        let (wanted, until) = match activity {
            Activity::Stepping(until) | Activity::Sleeping(until) => (Interest::default(), until),
            Activity::Waiting(_, wanted, due) => (wanted, due.unwrap_or(Duration::MAX)),
            Activity::Polling(_, wanted) => (wanted, self.now()),
            _ => (Interest::default(), self.now()),
        };
        let ready = situation.interests.iter().fold(wanted, |all, window| all.and(window.1));
        let is_waiting = matches!(activity, Activity::Waiting(..));
        self.lag = self.lag.max(self.desktop.now().saturating_sub(self.now() + CATCH_UP));
        loop {
            self.listen();
            let real = self.desktop.now();
            let is_stale = |deed: &Deed| real > deed.time + PATIENCE;
            if self.unwritten.iter().any(|deed| deed.event == Event::Close && is_stale(deed)) {
                return Err(GraphicsError::new("The window was closed."));
            }
            self.unwritten.retain(|deed| !is_stale(deed));
            let time = real.saturating_sub(self.lag);
            let has_input = match self.player.open_wait_began(is_waiting) {
                Some(began) => self.write(ready, began, time.min(until)),
                None => true,
            };
            if time >= until || is_waiting && has_input {
                return self.player.wait(activity, situation);
            }
            self.desktop.wait(Activity::Sleeping(until.saturating_add(self.lag)), situation)?;
        }
    }

    fn next_event(&mut self) -> Option<(WindowId, Event)> {
        self.listen();
        self.player.next_event()
    }

    fn burst(&self) -> Duration {
        self.player.burst()
    }

    /// With no display the libraries would go on without a window, and nobody could play.
    fn connect(&mut self) -> Result<()> {
        self.no_display = self.desktop.connect().err();
        Ok(())
    }

    fn open(&mut self, id: WindowId, Opening { title, view, resizable }: Opening) -> Result<()> {
        self.no_display.take().map_or(Ok(()), Err)?;
        // A script cannot resize a window.
        self.desktop.open(id, Opening { title: title.clone(), view, resizable: false })?;
        self.player.open(id, Opening { title, view, resizable })
    }

    fn change(&mut self, id: WindowId, change: Change) {
        self.desktop.change(id, change.clone());
        self.player.change(id, change);
    }

    fn show(&mut self, id: WindowId, scene: &Scene) {
        self.desktop.show(id, scene);
    }

    fn present(&mut self) {
        self.desktop.present();
    }

    fn close(&mut self, id: WindowId) {
        self.desktop.close(id);
        self.player.close(id);
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        // A program that ends by itself must have the time to do so again.
        if !self.script.ends_with("\nclose\n") {
            let began = self.player.open_wait_began(false).unwrap_or(self.player.now());
            let length = self.player.now() - began + PATIENCE;
            self.script += &format!("wait {}\nclose\n", length.as_millis());
        }
        fs::write(&self.file, &self.script).ok();
    }
}
