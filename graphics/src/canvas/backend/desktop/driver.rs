//! Drives the real windows with one pump, from a thread of its own or from the program's calls.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::native;
use super::os_window::{OsWindow, Outbox};
use crate::canvas::backend::event::Event;
use crate::canvas::backend::interface::{Activity, Backend, Change, Opening, Progress, WindowId};
use crate::canvas::draw::bitmap::lock;
use crate::canvas::draw::{frame::Frame, scene::Scene};
use crate::error::{self, GraphicsError};

/// Windows are brought up to date this often.
const FRAME: Duration = Duration::from_millis(16);

/// How long an inline pump may show every flush before it falls back to one a frame.
const BURST: Duration = Duration::from_millis(200);

/// Xlib's input methods share state without a lock, and each thread has a pump of its own.
static OPENING_OR_CLOSING: Mutex<()> = Mutex::new(());

/// The open windows of one thread.
#[derive(Default)]
struct Pump {
    windows: Vec<OsWindow>,
}

type Job = Box<dyn FnOnce(&mut Pump) + Send>;

enum Driver {
    /// Windows stay alive whatever the program does.
    Thread(Sender<Job>),
    /// macOS allows windows on the main thread only. Pumping may take a quarter of the time:
    /// `paid_until` is when the time it has taken so far is made up for.
    Inline { pump: Pump, pumped: Instant, paid_until: Instant },
}

/// The program's side of its real windows.
pub struct Desktop {
    driver: Option<Driver>,
    outbox: Sender<(usize, Event)>,
    events: Receiver<(usize, Event)>,
    /// An event that ended a wait.
    arrived: Option<(WindowId, Event)>,
    frames: Vec<(WindowId, Arc<Mutex<Frame>>)>,
    started: Instant,
}

impl Pump {
    fn turn(&mut self) {
        // A window that the user closed stays on screen until it is dropped.
        self.close_where(|window| !window.refresh());
    }

    fn open(
        &mut self,
        opening: Opening,
        frame: Arc<Mutex<Frame>>,
        outbox: Outbox,
    ) -> Result<(), String> {
        let _alone = lock(&OPENING_OR_CLOSING);
        OsWindow::open(opening, frame, outbox).map(|window| self.windows.push(window))
    }

    fn close_where(&mut self, is_over: impl FnMut(&mut OsWindow) -> bool) {
        for window in self.windows.extract_if(.., is_over) {
            let _alone = lock(&OPENING_OR_CLOSING);
            drop(window);
        }
    }

    fn serve(jobs: Receiver<Job>) {
        let mut pump = Pump::default();
        let mut due = Instant::now();
        loop {
            match jobs.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Ok(job) => job(&mut pump),
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {}
            }
            if Instant::now() >= due {
                pump.turn();
                due = Instant::now() + FRAME;
            }
        }
    }
}

impl Backend for Desktop {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn wait(&mut self, activity: Activity, _: Progress) -> error::Result<()> {
        let until = match activity {
            Activity::Stepping(until) | Activity::Pacing(until) | Activity::Sleeping(until) => {
                until
            }
            Activity::Waiting(.., due) => due.unwrap_or(Duration::MAX),
            Activity::Polling(..) | Activity::Animating(..) => return Ok(()),
        };
        if self.arrived.is_none() {
            self.arrived = self.receive(until.saturating_sub(self.now()));
        }
        Ok(())
    }

    fn next_event(&mut self) -> Option<(WindowId, Event)> {
        self.arrived.take().or_else(|| self.receive(Duration::ZERO))
    }

    fn burst(&self) -> Duration {
        Duration::from_millis(250)
    }

    fn connect(&mut self) -> error::Result<()> {
        if self.driver.is_some() {
            return Ok(());
        }
        native::prepare().map_err(GraphicsError::new)?;
        self.driver = Some(
            if cfg!(target_os = "macos")
                || env::var("GRAPHICS_PUMP").is_ok_and(|way| way == "inline")
            {
                Driver::Inline {
                    pump: Pump::default(),
                    pumped: Instant::now(),
                    paid_until: Instant::now(),
                }
            } else {
                let (sender, jobs) = mpsc::channel();
                thread::Builder::new()
                    .name("windows".into())
                    .spawn(|| Pump::serve(jobs))
                    .map_err(GraphicsError::new)?;
                Driver::Thread(sender)
            },
        );
        Ok(())
    }

    fn open(&mut self, id: WindowId, opening: Opening) -> error::Result<()> {
        let outbox = Outbox { id, sender: self.outbox.clone() };
        let frame = Arc::new(Mutex::new(Frame::new(opening.view)));
        let shown = Arc::clone(&frame);
        let opened = self.run(|pump| pump.open(opening, shown, outbox));
        opened
            .unwrap_or_else(|| Err("the window thread has stopped".into()))
            .map_err(GraphicsError::new)?;
        self.frames.push((id, frame));
        Ok(())
    }

    fn change(&mut self, id: usize, change: Change) {
        self.run(move |pump| {
            pump.windows
                .iter_mut()
                .find(|window| window.id() == id)
                .map(|window| window.change(change))
        });
    }

    /// Shows the window's last frame, and closes it.
    fn close(&mut self, id: usize) {
        self.frames.retain(|frame| frame.0 != id);
        self.run(move |pump| {
            pump.turn();
            pump.close_where(|window| window.id() == id);
        });
    }

    fn show(&mut self, id: WindowId, scene: &mut Scene) {
        for (window, frame) in &self.frames {
            if *window == id {
                lock(frame).follow(scene);
            }
        }
        self.flushed();
    }
}

impl Desktop {
    pub fn new() -> error::Result<Desktop> {
        let (outbox, events) = mpsc::channel();
        let (driver, arrived, frames) = Default::default();
        Ok(Desktop { driver, outbox, events, arrived, frames, started: Instant::now() })
    }

    /// Shows a flush at once if it can afford to, for an inline pump may get no later chance.
    fn flushed(&mut self) {
        if let Some(Driver::Inline { pump, pumped, paid_until }) = &mut self.driver {
            let start = Instant::now();
            if *paid_until < start + 4 * BURST {
                pump.turn();
                *pumped = Instant::now();
                *paid_until = start.max(*paid_until) + 4 * (*pumped - start);
            }
        }
    }

    /// The next event and its window's number. May give up before `timeout` is over.
    fn receive(&mut self, mut timeout: Duration) -> Option<(usize, Event)> {
        if let Some(Driver::Inline { pump, pumped, .. }) = &mut self.driver {
            if pumped.elapsed() >= FRAME {
                pump.turn();
                *pumped = Instant::now();
            }
            timeout = timeout.min(FRAME);
        }
        if timeout.is_zero() {
            self.events.try_recv().ok()
        } else {
            self.events.recv_timeout(timeout).ok()
        }
    }

    /// Runs `job` where the windows live, and waits for it.
    fn run<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Pump) -> T + Send + 'static,
    ) -> Option<T> {
        match self.driver.as_mut()? {
            Driver::Inline { pump, .. } => Some(job(pump)),
            Driver::Thread(jobs) => {
                let (reply, answer) = mpsc::channel();
                jobs.send(Box::new(move |pump| drop(reply.send(job(pump))))).ok()?;
                answer.recv().ok()
            }
        }
    }
}

/// Xlib is taken apart when the process exits, and a thread that is still closing a window then
/// crashes. Windows needs no such wait, and may have killed the thread already.
#[cfg(unix)]
impl Drop for Desktop {
    fn drop(&mut self) {
        self.run(|pump| pump.close_where(|_| true));
    }
}
