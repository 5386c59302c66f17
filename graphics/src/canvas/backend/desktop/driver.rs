//! Drives the real windows with one pump, from a thread of its own or from the program's calls.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, thread};

use super::native;
use super::os_window::{Change, Opening, OsWindow, Outbox};
use crate::canvas::backend::event::Event;
use crate::canvas::draw::bitmap::lock;

/// Windows are brought up to date this often.
pub const FRAME: Duration = Duration::from_millis(16);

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
    started: Instant,
}

impl Pump {
    fn turn(&mut self) {
        // A window that the user closed stays on screen until it is dropped.
        self.close_where(|window| !window.refresh());
    }

    fn open(&mut self, opening: Opening, outbox: Outbox) -> Result<(), String> {
        let _alone = lock(&OPENING_OR_CLOSING);
        OsWindow::open(opening, outbox).map(|window| self.windows.push(window))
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

impl Desktop {
    pub fn new() -> Desktop {
        let (outbox, events) = mpsc::channel();
        Desktop { driver: None, outbox, events, started: Instant::now() }
    }

    pub fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// Finds out whether there is a display, and if not, why.
    pub fn connect(&mut self) -> Result<(), String> {
        if self.driver.is_some() {
            return Ok(());
        }
        native::prepare()?;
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
                    .map_err(|error| error.to_string())?;
                Driver::Thread(sender)
            },
        );
        Ok(())
    }

    pub fn open(&mut self, id: usize, opening: Opening) -> Result<(), String> {
        let outbox = Outbox { id, sender: self.outbox.clone() };
        let opened = self.run(|pump| pump.open(opening, outbox));
        opened.unwrap_or_else(|| Err("the window thread has stopped".into()))
    }

    pub fn change(&mut self, id: usize, change: Change) {
        self.run(move |pump| {
            pump.windows
                .iter_mut()
                .find(|window| window.id() == id)
                .map(|window| window.change(change))
        });
    }

    /// Shows the window's last frame, and closes it.
    pub fn close(&mut self, id: usize) {
        self.run(move |pump| {
            pump.turn();
            pump.close_where(|window| window.id() == id);
        });
    }

    /// Shows a flush at once if it can afford to, for an inline pump may get no later chance.
    pub fn flushed(&mut self) {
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
    pub fn next_event(&mut self, mut timeout: Duration) -> Option<(usize, Event)> {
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
