//! A thread's open canvases, its event loop, and saving at the end.

pub mod canvas;
pub mod event_loop;
pub mod hold;
pub mod pace;
pub mod save_target;
pub mod state;
