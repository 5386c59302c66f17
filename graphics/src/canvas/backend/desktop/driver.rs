//! The program's side of its real windows.

use std::collections::BTreeMap;
use std::env;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::native;
use super::os_window::{OsWindow, Setting};
use super::outbox::Outbox;
use super::pump::Pump;
use super::scale::Scale;
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::{
    Activity, Backend, Change, Opening, STANDARD_MONITOR, Situation, WindowId,
};
use crate::canvas::draw::bitmap::lock;
use crate::canvas::draw::{frame::Frame, scene::Scene};
use crate::error::{GraphicsError, Result};

/// The back end with real windows and the real time.
pub struct Desktop {
    started: Instant,
    /// The user's choice, which comes before the monitor's.
    scale: Option<Scale>,
    /// `None` before `connect`.
    setting: Option<Setting>,
    /// Has no windows before `connect`.
    pump: Pump,
    frames: BTreeMap<WindowId, Arc<Mutex<Frame>>>,
    sender: Sender<(WindowId, Event)>,
    events: Receiver<(WindowId, Event)>,
    /// An event that ended a wait.
    arrived: Option<(WindowId, Event)>,
}

impl Desktop {
    pub fn new() -> Result<Desktop> {
        #[cfg(windows)]
        native::ask_for_fine_timers();
        let (sender, events) = mpsc::channel();
        Ok(Desktop {
            started: Instant::now(),
            scale: Scale::from_environment()?,
            setting: None,
            pump: Pump::inline(),
            frames: BTreeMap::new(),
            sender,
            events,
            arrived: None,
        })
    }
}

impl Backend for Desktop {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait(&mut self, activity: Activity, _: &Situation) -> Result<()> {
        let until = match activity {
            Activity::Stepping(until) | Activity::Pacing(until) | Activity::Sleeping(until) => {
                until
            }
            Activity::Waiting(.., due) => due.unwrap_or(Duration::MAX),
            Activity::Polling(..) | Activity::Animating(_) | Activity::Reading(_) => return Ok(()),
        };
        if self.arrived.is_none() {
            let timeout = self.pump.keep_alive().min(until.saturating_sub(self.now()));
            self.arrived = self.events.recv_timeout(timeout).ok();
        }
        Ok(())
    }

    fn next_event(&mut self) -> Option<(WindowId, Event)> {
        self.pump.keep_alive();
        self.arrived.take().or_else(|| self.events.try_recv().ok())
    }

    fn burst(&self) -> Duration {
        Duration::from_millis(250)
    }

    fn connect(&mut self) -> Result<()> {
        if self.setting.is_some() {
            return Ok(());
        }
        let monitor = native::connect().map_err(GraphicsError::new)?;
        let way = env::var("GRAPHICS_PUMP").unwrap_or_default();
        let imitates_macos = way == "macos";
        if !(cfg!(target_os = "macos") || imitates_macos || way == "inline") {
            self.pump = Pump::on_a_thread().map_err(GraphicsError::new)?;
        }
        let scale = self.scale.unwrap_or(Scale::for_dpi(monitor.dpi));
        self.setting = Some(Setting { monitor: monitor.size, scale, imitates_macos });
        Ok(())
    }

    fn monitor(&mut self) -> (usize, usize) {
        self.setting.map_or(STANDARD_MONITOR, |setting| setting.scale.reduce_size(setting.monitor))
    }

    fn open(&mut self, id: WindowId, opening: Opening) -> Result<()> {
        let setting = self.setting.expect("the runtime connects before it opens a window");
        let frame = Arc::new(Mutex::new(Frame::new(opening.view)));
        let (shown, outbox) = (Arc::clone(&frame), Outbox { id, sender: self.sender.clone() });
        self.pump
            .run(move |windows| windows.open(|| OsWindow::open(opening, shown, outbox, setting)))
            .unwrap_or_else(|| Err("the window thread has stopped".into()))
            .map_err(GraphicsError::new)?;
        self.frames.insert(id, frame);
        Ok(())
    }

    fn change(&mut self, id: WindowId, change: Change) {
        self.pump.run(move |windows| windows.find(id).map(|window| window.change(change)));
    }

    fn show(&mut self, id: WindowId, scene: &Scene) {
        if let Some(frame) = self.frames.get(&id) {
            lock(frame).follow(scene);
        }
    }

    fn present(&mut self) {
        self.pump.after_flush();
    }

    fn close(&mut self, id: WindowId) {
        self.frames.remove(&id);
        self.pump.run(move |windows| windows.close(id));
    }
}
