//! The dialog of `textinput` and `numinput`, drawn inside the turtle's window.

use std::mem;

use graphics::canvas::{
    self, Anchor, Change, Event, Field, Font, Interest, Item, Label, Question, Rgb, View, Xy, bevel,
};

use crate::screen::stage;

const FONT: Font = Font::sans(11);
const MARGIN: f64 = 14.0;
const BUTTON: Xy = (90.0, 28.0);
const TITLE_BAR: Rgb = Rgb(0x33557a);
const COMPLAINT: Rgb = Rgb(0xb00020);

/// The user's text, or `None` for Cancel.
type Reply = Option<String>;

/// Asks until `read` accepts the answer or the user cancels. `read` says what is wrong with an answer.
#[track_caller]
pub fn ask<T>(
    title: &str,
    prompt: &str,
    default: &str,
    read: impl Fn(&str) -> Result<T, String>,
) -> Option<T> {
    let mut field = Field::new(24, FONT, Rgb::WHITE);
    field.set_text(default);
    let mut dialog =
        Dialog { title, prompt, complaint: String::new(), field, grip: None, has_keys: false };
    let _hold = canvas::hold_callbacks();
    canvas::deliver();
    // Earlier input is for the program's handlers, unless the user types on from the last dialog.
    let earlier = stage::with_open(|stage| match stage.answered {
        Some(time) if canvas::now() < time + canvas::burst() => Default::default(),
        _ => mem::take(&mut stage.bindings.queue),
    });
    let answer = loop {
        match dialog.await_reply().map(|reply| read(&reply)).transpose() {
            Ok(answer) => break answer,
            Err(complaint) => dialog.complaint = complaint,
        }
    };
    stage::with(|stage| {
        stage.answered = Some(canvas::now());
        earlier.into_iter().rev().for_each(|event| stage.bindings.queue.push_front(event));
    });
    answer
}

struct Dialog<'a> {
    title: &'a str,
    prompt: &'a str,
    complaint: String,
    field: Field,
    /// While the title bar is held: the pointer's position less the dialog's shift.
    grip: Option<Xy>,
    /// A key has gone down in it. Repeats before that are of a key that was held as it opened.
    has_keys: bool,
}

/// The picture of the dialog, and where its controls are.
struct Layout {
    item: Item,
    size: Xy,
    /// How far it is from where it first opens.
    shift: Xy,
    /// Two opposite corners.
    title_bar: [Xy; 2],
    field: Xy,
    ok: Xy,
    cancel: Xy,
}

impl Dialog<'_> {
    /// A window that is too small for the dialog grows for as long as that is open.
    #[track_caller]
    fn await_reply(&mut self) -> Reply {
        let canvas = stage::with_open(|stage| stage.screen.canvas.clone());
        let before = canvas.scene().view;
        let id = canvas.scene().add_widget();
        canvas.scene().dialog = Some((id, before));
        let (needed, monitor) = (self.layout(before, (0.0, 0.0)).size, canvas::monitor());
        let width = before.width.max(monitor.0.min(needed.0 as usize));
        let height = before.height.max(monitor.1.min(needed.1 as usize));
        let is_too_small = (width, height) != (before.width, before.height);
        if is_too_small {
            stage::with(|stage| stage.screen.resize((width, height)));
        }
        self.field.select_all();
        canvas.change(Change::Question(Question {
            prompt: format!("[{}] {} ", self.title, self.prompt.trim_end()),
            default: self.field.text(),
            complaint: self.complaint.clone(),
        }));
        let reply = loop {
            let view = canvas.scene().view;
            let layout = self.layout(view, stage::with(|stage| stage.dialog_shift));
            match stage::with_open(|stage| stage.bindings.queue.pop_front()) {
                Some(event) => {
                    if let Some(reply) = self.handle(event, &layout) {
                        break reply;
                    }
                }
                None => {
                    canvas.scene().set(id, Some(layout.item));
                    canvas.wait_for_input(Interest { mouse: true, keys: true, answers: true });
                    if !canvas.is_open() {
                        if stage::with(|stage| stage.may_draw()) {
                            break None;
                        }
                        canvas.interrupt("a dialog was waiting for an answer");
                    }
                }
            }
        };
        canvas.scene().dialog = None;
        canvas.scene().remove(id);
        if is_too_small {
            stage::with(|stage| stage.screen.resize((before.width, before.height)));
        }
        canvas::show_edits();
        reply
    }

    /// Returns the reply if the event ends the dialog.
    fn handle(&mut self, event: Event, layout: &Layout) -> Option<Reply> {
        self.has_keys |= matches!(event, Event::KeyDown(_));
        match event {
            Event::KeyRepeat(_) if !self.has_keys => {}
            Event::Answer(reply) => return Some(reply),
            Event::KeyDown(key)
                if ["Return", "KP_Enter", "Linefeed", "Escape"].contains(&key.name.as_str()) =>
            {
                let reply = (key.name != "Escape").then(|| self.field.text());
                stage::with(|stage| stage.bindings.swallowed = Some(key.name));
                return Some(reply);
            }
            Event::KeyDown(key) | Event::KeyRepeat(key) => self.field.press(&key),
            Event::KeyUp(key) => drop(stage::with(|stage| {
                stage.bindings.swallowed.take_if(|name| *name == key.name)
            })),
            event => return self.point(event, layout),
        }
        None
    }

    /// Follows the mouse, and returns the reply if it is on a button.
    fn point(&mut self, mut event: Event, layout: &Layout) -> Option<Reply> {
        let position = event.position_mut()?;
        *position = stage::with(|stage| stage.screen.under(*position));
        let (x, y) = *position;
        let on = |center: Xy| {
            (x - center.0).abs() <= BUTTON.0 / 2.0 && (y - center.1).abs() <= BUTTON.1 / 2.0
        };
        let [(left, top), (right, bottom)] = layout.title_bar;
        match (&event, self.grip) {
            (Event::Press(_, 1), _) if on(layout.ok) => return Some(Some(self.field.text())),
            (Event::Press(_, 1), _) if on(layout.cancel) => return Some(None),
            (Event::Press(_, 1), _) if (left..right).contains(&x) && (top..bottom).contains(&y) => {
                self.grip = Some((x - layout.shift.0, y - layout.shift.1))
            }
            (Event::Drag(_), Some(grip)) => {
                stage::with(|stage| stage.dialog_shift = (x - grip.0, y - grip.1))
            }
            (Event::Release(_, 1), Some(_)) => self.grip = None,
            _ => self.field.point(layout.field, &event),
        }
        None
    }

    /// From the top: the title, the prompt, the field, any complaint, and the buttons.
    fn layout(&self, view: View, shift: Xy) -> Layout {
        let (view_width, view_height) = (view.width as f64, view.height as f64);
        let room = (view_width - 4.0 * MARGIN).clamp(200.0, 480.0);
        let texts = [self.title, self.prompt, &self.complaint].map(|text| wrap(text, room));
        let [title, prompt, complaint] = [0, 1, 2]
            .map(|index| label(&texts[index], (0.0, 0.0), Anchor::TopLeft, Rgb::BLACK).size());
        let width = title.0.max(prompt.0).max(complaint.0).max(200.0) + 2.0 * MARGIN;
        let rows = [
            title.1 + 10.0,
            prompt.1 + 1.5 * MARGIN,
            FONT.line_height() + 10.0,
            complaint.1 + 6.0,
            BUTTON.1 + MARGIN,
        ];
        let height: f64 = rows.iter().sum();

        // High up, it hides little of a drawing. If it is too tall for the monitor, it is the top that is lost.
        let home = ((view_width / 2.0).floor(), MARGIN.min(view_height - height));
        // Some of the title bar always stays within reach.
        let reach = home.0 + (width / 2.0).floor() - 2.0 * MARGIN;
        let lowest = (view_height - rows[0] - home.1).max(0.0);
        let shift = (shift.0.clamp(-reach, reach), shift.1.clamp(-home.1.max(0.0), lowest));
        let (center, top) = (view.origin.0 + home.0 + shift.0, view.origin.1 + home.1 + shift.1);
        let left = center - (width / 2.0).floor();
        let row = |number: usize| top + rows[..number].iter().sum::<f64>();
        let field = (center, row(2) + (rows[2] / 2.0).floor());
        let [ok, cancel] = [-1.0, 1.0]
            .map(|side| (center + side * (BUTTON.0 + MARGIN) / 2.0, row(4) + BUTTON.1 / 2.0));

        let title_bar = [(left, top), (left + width, row(1))];

        let text =
            |text: &str, at, anchor, color| Item::Text(Box::new(label(text, at, anchor, color)));
        let mut parts = vec![
            Item::block((left - 1.0, top - 1.0), (width + 2.0, height + 2.0), TITLE_BAR),
            Item::block((left, row(1)), (width, height - rows[0]), Rgb::WIDGET),
            text(&texts[0], (left + MARGIN, top + 5.0), Anchor::TopLeft, Rgb::WHITE),
            text(&texts[1], (left + MARGIN, row(1) + MARGIN), Anchor::TopLeft, Rgb::BLACK),
            self.field.item(field),
            text(&texts[2], (left + MARGIN, row(3)), Anchor::TopLeft, COMPLAINT),
        ];
        for (name, (x, y)) in [("OK", ok), ("Cancel", cancel)] {
            parts.push(bevel(
                (x - BUTTON.0 / 2.0, y - BUTTON.1 / 2.0),
                BUTTON,
                Rgb(0xececec),
                false,
            ));
            parts.push(text(name, (x, y), Anchor::Center, Rgb::BLACK));
        }
        Layout {
            item: Item::Group(parts),
            size: (width, height),
            shift,
            title_bar,
            field,
            ok,
            cancel,
        }
    }
}

fn label(text: &str, at: Xy, anchor: Anchor, color: Rgb) -> Label {
    Label::new(text, at, anchor, FONT, color)
}

/// Breaks lines between words so that they fit in `room` pixels.
fn wrap(text: &str, room: f64) -> String {
    let (mut wrapped, mut used) = (String::new(), 0.0);
    for word in text.split_inclusive([' ', '\n']) {
        let width: f64 = word.chars().map(|character| FONT.advance(character)).sum();
        if used > 0.0 && used + width > room {
            wrapped.push('\n');
            used = 0.0;
        }
        wrapped.push_str(word);
        used = if word.ends_with('\n') { 0.0 } else { used + width };
    }
    wrapped
}
