//! The calls of graphics.py's `GraphWin`.

use graphics::GraphWin;
use serde_json::{Value, json};

use crate::Program;
use crate::call::Call;

pub fn open(call: &Call) -> GraphWin {
    GraphWin::new_with(call.text(0), call.num(1), call.num(2), call.flag(3))
}

impl Program {
    pub(crate) fn on_window(&self, win: &GraphWin, call: &Call) -> Value {
        let keep = |point| self.keep_point(&call.creates, point);
        match call.name.as_str() {
            "plot" => win.plot(call.num(0), call.num(1), call.text(2)).into(),
            "plotPixel" => win.plot_pixel(call.num(0), call.num(1), call.text(2)).into(),
            "setBackground" => win.set_background(call.text(0)).into(),
            "setCoords" => {
                win.set_coords(call.num(0), call.num(1), call.num(2), call.num(3)).into()
            }
            "toScreen" => json!(win.to_screen(call.num(0), call.num(1))),
            "toWorld" => json!(win.to_world(call.num(0), call.num(1))),
            "getWidth" => win.get_width().into(),
            "getHeight" => win.get_height().into(),
            "isOpen" => win.is_open().into(),
            "isClosed" => win.is_closed().into(),
            "redraw" => win.redraw().into(),
            "flush" => win.flush().into(),
            "autoflush" => win.set_autoflush(call.flag(0)).into(),
            "postscript" => win.save(call.text(0)).into(),
            "repr" => win.to_string().into(),
            "close" => win.close().into(),
            "getMouse" => keep(win.get_mouse()),
            "checkMouse" => win.check_mouse().map(keep).into(),
            "getKey" => win.get_key().into(),
            "checkKey" => win.check_key().unwrap_or_default().into(),
            "setMouseHandler" => match self.handler(call) {
                Some(run) => win.set_mouse_handler(move |at| run(&[at.get_x(), at.get_y()])).into(),
                None => win.clear_mouse_handler().into(),
            },
            _ => call.unknown(),
        }
    }
}
