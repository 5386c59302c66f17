//! Keeps a thread's windows alive, from a thread of its own or from the program's calls.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::os_window::OsWindow;
use crate::canvas::backend::interface::WindowId;
use crate::canvas::draw::bitmap::lock;

/// Windows are brought up to date this often.
const FRAME: Duration = Duration::from_millis(16);

/// An inline pump shows each flush at once until it has spent this long on that, and then shows
/// one a frame.
const SHOWING_TIME: Duration = Duration::from_secs(1);

/// The time that it spent stops counting once this many times as long has passed.
const RECOVERY: u32 = 4;

/// Xlib's input methods share state without a lock, and each thread has a pump of its own.
pub static OPENING_OR_CLOSING: Mutex<()> = Mutex::new(());

/// The open windows of one thread.
#[derive(Default)]
pub struct Windows(Vec<OsWindow>);

type Job = Box<dyn FnOnce(&mut Windows) + Send>;

pub enum Pump {
    /// Windows stay alive whatever the program does.
    Thread(Sender<Job>),
    /// macOS allows windows on the main thread only.
    Inline {
        windows: Windows,
        refreshed: Instant,
        /// When it will have all of its `SHOWING_TIME` again.
        recovered: Instant,
    },
}

impl Windows {
    pub fn open(&mut self, open: impl FnOnce() -> Result<OsWindow, String>) -> Result<(), String> {
        let _alone = lock(&OPENING_OR_CLOSING);
        open().map(|window| self.0.push(window))
    }

    pub fn find(&mut self, id: WindowId) -> Option<&mut OsWindow> {
        self.0.iter_mut().find(|window| window.id() == id)
    }

    /// Shows the window's last frame, and closes it.
    pub fn close(&mut self, id: WindowId) {
        self.close_where(|window| !window.refresh() || window.id() == id);
    }

    fn refresh(&mut self) {
        // A window that the user closed stays on screen until it is dropped.
        with_cleanup(|| self.close_where(|window| !window.refresh()));
    }

    fn close_where(&mut self, is_over: impl FnMut(&mut OsWindow) -> bool) {
        for window in self.0.extract_if(.., is_over) {
            let _alone = lock(&OPENING_OR_CLOSING);
            drop(window);
        }
    }

    fn serve(jobs: Receiver<Job>) {
        let mut windows = Windows::default();
        let mut due = Instant::now();
        loop {
            match jobs.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Ok(job) => {
                    let had = windows.0.len();
                    job(&mut windows);
                    // A program sets a new window's size and colour at once. Show no picture before.
                    if windows.0.len() > had {
                        due = Instant::now() + FRAME / 4;
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {}
            }
            if Instant::now() >= due {
                // Painting is part of the frame, or a busy window would show fewer of them.
                due = Instant::now() + FRAME;
                windows.refresh();
            }
        }
    }
}

impl Pump {
    pub fn on_a_thread() -> io::Result<Pump> {
        let (sender, jobs) = mpsc::channel();
        thread::Builder::new().name("windows".into()).spawn(|| Windows::serve(jobs))?;
        Ok(Pump::Thread(sender))
    }

    pub fn inline() -> Pump {
        let now = Instant::now();
        Pump::Inline { windows: Windows::default(), refreshed: now, recovered: now }
    }

    /// Runs `job` where the windows live, and waits for it.
    pub fn run<T: Send + 'static>(
        &mut self,
        job: impl FnOnce(&mut Windows) -> T + Send + 'static,
    ) -> Option<T> {
        match self {
            Pump::Inline { windows, .. } => Some(with_cleanup(|| job(windows))),
            Pump::Thread(jobs) => {
                let (reply, answer) = mpsc::channel();
                jobs.send(Box::new(move |windows| drop(reply.send(job(windows))))).ok()?;
                answer.recv().ok()
            }
        }
    }

    /// Shows a flush at once if it can afford to, for an inline pump may get no later chance.
    pub fn after_flush(&mut self) {
        let Pump::Inline { windows, refreshed, recovered } = self else { return };
        let start = Instant::now();
        if *recovered < start + RECOVERY * SHOWING_TIME {
            windows.refresh();
            *refreshed = Instant::now();
            *recovered = start.max(*recovered) + RECOVERY * (*refreshed - start);
        }
    }

    /// Refreshes the windows if that is due. Returns how long they can now be left alone.
    pub fn keep_alive(&mut self) -> Duration {
        let Pump::Inline { windows, refreshed, .. } = self else { return Duration::MAX };
        let left = FRAME.saturating_sub(refreshed.elapsed());
        if left.is_zero() {
            windows.refresh();
            *refreshed = Instant::now();
        }
        left
    }
}

/// AppKit frees its temporary objects only when an autorelease pool ends, and minifb opens windows
/// and shows pictures outside its own.
fn with_cleanup<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_os = "macos")]
    let work = || objc2::rc::autoreleasepool(|_| work());
    work()
}

/// Xlib is taken apart when the process exits, and a thread that is still closing a window then
/// crashes. Windows needs no such wait, and may have killed the thread already.
#[cfg(all(unix, not(target_os = "macos")))]
impl Drop for Pump {
    fn drop(&mut self) {
        self.run(|windows| windows.close_where(|_| true));
    }
}
