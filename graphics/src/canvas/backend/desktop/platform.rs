//! What each platform adds to minifb. Sizes and places here are in the monitor's own pixels.

/// A width and a height.
pub type Size = (usize, usize);

/// Where the top left corner of a window's frame is, from that of the monitor.
pub type Corner = (isize, isize);

/// The monitor that Tk measures: the whole X screen, or else the primary monitor. As in Tk, a
/// taskbar or a dock counts as part of it.
#[derive(Clone, Copy)]
pub struct Monitor {
    pub size: Size,
    /// 96 where the system itself enlarges windows on a dense screen.
    pub dpi: f64,
}

/// A platform's hold on one window, whose input it passes on. Must be dropped after the window.
pub trait Native {
    /// The size of the window, without its frame.
    fn size(&self) -> Size;

    /// Moves and resizes the window. The system may choose another size.
    fn place(&self, corner: Corner, size: Size);

    /// Called every frame, from minifb's first update on, to pass on what came as no event. Says
    /// whether the picture may have been lost, and must be shown again.
    fn catch_up(&mut self) -> bool {
        false
    }

    /// Whether the window is known to be wholly hidden, as by another.
    fn is_covered(&self) -> bool {
        false
    }
}

/// Where Python's turtle puts a window, except that the title bar stays on the monitor.
pub fn centered(size: Size, monitor: Size) -> Corner {
    let half_spare = |side, room: usize| room.saturating_sub(side) as isize / 2;
    (half_spare(size.0, monitor.0), half_spare(size.1, monitor.1))
}
