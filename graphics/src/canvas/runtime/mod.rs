//! A thread's open canvases, its event loop, and saving at the end.

pub mod callbacks;
pub mod canvas;
pub mod closing;
pub mod event_loop;
mod film;
mod last_picture;
pub mod limits;
mod pace;
pub mod record;
mod save_target;
pub mod state;

#[allow(unsafe_code)]
#[cfg_attr(windows, path = "process/windows.rs")]
#[cfg_attr(unix, path = "process/unix.rs")]
mod process;
