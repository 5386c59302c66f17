//! What a record says, and how each of its facts is written and read.
//!
//! A fact is one line that starts with [`MARKER`]. Its words have tabs between them: the name of
//! the variant, and then its fields in order. All other text in a record is the program's own.

use std::fmt::{self, Display, Write};
use std::marker::PhantomData;

use crate::canvas::backend::event::Interest;
use crate::canvas::backend::interface::WindowId;
use crate::canvas::draw::bitmap::{Bitmap, SharedBitmap};
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::Xy;
use crate::canvas::draw::item::{Cap, Item, Style};
use crate::canvas::draw::scene::View;
use crate::canvas::draw::text::font::{Family, Font};
use crate::canvas::draw::text::label::{Anchor, Label};

/// The character that starts a fact.
pub const MARKER: char = '\x1e';

/// Counts a program's calls to the libraries, from 1.
pub type CallNumber = u64;

/// One thing that the libraries tell of a program.
pub enum Fact {
    /// From this call on, the calls are made by this line.
    Line(CallNumber, SourceLine),
    /// The next lines of Python were called from these, the nearest first.
    Callers(Vec<SourceLine>),
    /// Rust's own account of who made this call, which `GRAPHICS_TRACE` has asked for.
    Backtrace(CallNumber, String),
    /// The window has this size and background.
    View(WindowId, View),
    /// The window is the turtle's.
    TurtleWindow(WindowId),
    /// A call has given the item with this serial number this z and this look, or has taken it away.
    Edit(CallNumber, WindowId, u64, u64, Option<Encoded<Item>>),
    /// A row of pixels that no image has had before. The rows are numbered from 0.
    Row(Encoded<Vec<u32>>),
    /// The image with this serial number has these rows.
    Pixels(WindowId, u64, Vec<usize>),
    /// A call has decided something about the turtle's item with this serial number.
    Note(CallNumber, u64, Note),
    /// The edits so far are on the screen.
    Show,
    /// A person has time to look, so many milliseconds into the run.
    Sight(Doing, u64),
    /// The program has been given this.
    Input(Input),
    /// It has called this function of `random`, with these numbers. A list is given as its length.
    Random(String, String),
    /// A window has this title.
    Title(String),
    /// The window has closed.
    Close(WindowId),
    /// A call has failed, because the user had closed its window.
    Refusal,
    /// It has asked for a line of the terminal, and there was none left.
    EndOfInput,
    /// The Python has stopped with this error.
    Crash(SourceLine, String),
}

/// A line of a program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SourceLine {
    /// The name of its file.
    pub file: String,
    /// Its number, from 1.
    pub line: u32,
}

/// What a call does to a turtle or its drawing, which may reach the screen much later.
#[derive(Clone, Copy, PartialEq)]
pub enum Note {
    /// The turtle is at this position, in the program's coordinates.
    Moved(Xy),
    /// It has this heading, in degrees from the right.
    Turned(f64),
    /// It is new, or has been shown or hidden.
    Toggled,
    /// It has another colour.
    Colored,
    /// It has another shape or size.
    Shaped,
    /// The line has got its point with this index.
    Point(usize),
    /// The fill has got its corner with this index.
    Corner(usize),
    /// The item is a stamp.
    Stamped,
}

/// What a program is doing while a person looks.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Doing {
    /// Waiting for input of these kinds, or with none of them, for its handlers.
    Waiting(Interest),
    /// The same, while a timer runs.
    Timing(Interest),
    /// Checking for input.
    Polling,
    /// Sleeping, for so many milliseconds.
    Sleeping(u64),
    /// Updating.
    Updating,
    /// Reading the terminal.
    Reading,
    /// Drawing, as it has done for this many frames since its last sight of another kind.
    Drawing(u64),
    /// Nothing, for it has not begun or has ended.
    #[default]
    Nothing,
}

/// Something that a program is given.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Input {
    /// A click at this pixel.
    Click(i64, i64),
    /// A drag to this pixel.
    Drag(i64, i64),
    /// The key with this name.
    Key(String),
    /// An answer to a dialog, or Cancel.
    Answer(Option<String>),
    /// A line on the terminal.
    Line(String),
    /// The close button.
    Close,
}

/// A value that is still as it was written. Most of a record is only compared, and never decoded.
pub struct Encoded<T>(pub String, PhantomData<T>);

impl<T: Encode> Encoded<T> {
    /// Writes `value`.
    pub fn new(value: &T) -> Encoded<T> {
        let mut text = String::new();
        value.write(&mut text);
        Encoded(text, PhantomData)
    }

    /// Reads the value, unless its text is damaged.
    pub fn decode(&self) -> Option<T> {
        T::read(&mut self.0.as_str())
    }
}

/// Whatever can be a part of a fact.
pub trait Encode: Sized {
    /// Adds its words to `line`.
    fn write(&self, line: &mut String);

    /// Takes its words off the front of `line`.
    fn read(line: &mut &str) -> Option<Self>;
}

fn write_word(line: &mut String, word: impl Display) {
    _ = write!(line, "{word}\t");
}

fn read_word<'a>(line: &mut &'a str) -> Option<&'a str> {
    let word;
    (word, *line) = line.split_once('\t')?;
    Some(word)
}

/// Implements [`Encode`] from the two expressions that write and read a value.
macro_rules! field {
    ($type:ty $(where $($of:ident),+)?, |$value:pat_param, $line:ident| $write:expr, $read:expr) => {
        impl<$($($of: Encode),+)?> Encode for $type {
            fn write(&self, $line: &mut String) {
                let $value = self;
                $write;
            }

            fn read($line: &mut &str) -> Option<Self> {
                $read
            }
        }
    };
}

/// For numbers, which are one word each.
macro_rules! words {
    ($($type:ty),+) => {
        $(field!($type, |word, line| write_word(line, word), read_word(line)?.parse().ok());)+
    };
}

/// For structs, which are their fields in order.
macro_rules! structs {
    ($($type:ident { $($name:tt),+ })+) => {
        $(field!($type, |value, line| { $(value.$name.write(line);)+ },
            Some($type { $($name: Encode::read(line)?),+ }));)+
    };
}

/// For enums, which are the name of the variant and then its fields.
macro_rules! enums {
    ($($type:ident { $($variant:ident $(($($name:ident),+))?),+ })+) => {
        $(field!($type, |value, line| match value {
            $($type::$variant $(($($name),+))? => {
                write_word(line, stringify!($variant));
                $($($name.write(line);)+)?
            })+
        }, match read_word(line)? {
            $(stringify!($variant) => {
                $($(let $name = Encode::read(line)?;)+)?
                Some($type::$variant $(($($name),+))?)
            })+
            _ => None,
        });)+
    };
}

words!(bool, i32, i64, u32, u64, usize);

structs! {
    SourceLine { file, line }
    Interest { mouse, keys, answers }
    View { width, height, origin, background }
    Rgb { 0 }
    Style { fill, outline, width }
    Font { family, size, bold, italic, underline, overstrike }
}

enums! {
    Fact {
        Line(call, source), Callers(lines), Backtrace(call, text), View(window, view),
        TurtleWindow(window), Edit(call, window, serial, z, item), Row(pixels),
        Pixels(window, serial, rows), Note(call, serial, note), Show, Sight(doing, time),
        Input(input), Random(name, arguments), Title(title), Close(window), Refusal,
        EndOfInput, Crash(source, message)
    }
    Note { Moved(to), Turned(to), Toggled, Colored, Shaped, Point(index), Corner(index), Stamped }
    Doing {
        Waiting(wanted), Timing(wanted), Polling, Sleeping(time), Updating, Reading,
        Drawing(frames), Nothing
    }
    Input { Click(x, y), Drag(x, y), Key(name), Answer(text), Line(text), Close }
    Item {
        Rectangle(corners, style), Oval(corners, style), Polygon(corners, style),
        Line(points, color, width, cap), Text(label), Image(center, pixels), Group(parts)
    }
    Cap { Flat, Round }
    Anchor { Center, TopLeft, BottomLeft, Bottom, BottomRight }
    Family { Sans, Serif, Mono }
}

// Six decimals are kept, so that two ways of working out one position are written alike.
field!(
    f64,
    |&x, line| write_word(line, if x.abs() < 1e9 { (x * 1e6).round() / 1e6 + 0.0 } else { x }),
    read_word(line)?.parse().ok()
);
field!(
    String,
    |text, line| write_word(line, text.replace('%', "%p").replace('\t', "%t").replace('\n', "%n")),
    Some(read_word(line)?.replace("%n", "\n").replace("%t", "\t").replace("%p", "%"))
);
field!((A, B) where A, B, |(a, b), line| (a.write(line), b.write(line)),
    Some((A::read(line)?, B::read(line)?)));
field!([T; 2] where T, |both, line| both.iter().for_each(|one| one.write(line)),
    Some([T::read(line)?, T::read(line)?]));
field!(Vec<T> where T, |all, line| (all.len().write(line), all.iter().for_each(|one| one.write(line))),
    (0..usize::read(line)?).map(|_| T::read(line)).collect());
field!(Option<T> where T, |any, line| (any.is_some().write(line), any.iter().for_each(|one| one.write(line))),
    if bool::read(line)? { T::read(line).map(Some) } else { Some(None) });
// This takes the rest of its line, so it is the last field of a fact.
field!(Encoded<T> where T, |encoded, line| line.push_str(&encoded.0),
    Some(Encoded(std::mem::take(line).to_string(), PhantomData)));
// An image's pixels come in a fact of their own.
field!(SharedBitmap, |_, _line| {}, Some(SharedBitmap::new(Bitmap::default())));
field!(
    Box<Label>,
    |it, line| ((it.text.to_string(), it.at), (it.anchor, (it.font, it.color))).write(line),
    {
        let (text, at): (String, Xy) = Encode::read(line)?;
        let (anchor, (font, color)) = Encode::read(line)?;
        Some(Box::new(Label::new(&text, at, anchor, font, color)))
    }
);

impl Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_item_is_read_as_it_was_written() {
        let style = Style { fill: None, outline: Some(Rgb(0x123456)), width: 2.5 };
        let font = Font::new("courier", -14, "bold underline").unwrap();
        let label = Label::new("a\tb\n100%n %p \x1e é", (1.0, -2.0), Anchor::Bottom, font, Rgb(7));
        let item = Item::Group(vec![
            Item::Rectangle([(0.0, 0.125), (1e300, -4.0)], style),
            Item::Oval([(1.0, 2.0), (3.0, 4.0)], Style::filled(Some(Rgb::WHITE))),
            Item::Polygon(Vec::new(), style),
            Item::Line(vec![(0.5, 1.5), (2.0, 3.0)], Rgb::BLACK, 3.0, Cap::Round),
            Item::Text(Box::new(label)),
        ]);
        let encoded = Encoded::new(&item);
        assert!(!encoded.0.contains('\n'));
        assert_eq!(encoded.decode(), Some(item));
    }

    #[test]
    fn half_a_fact_is_no_fact() {
        let whole = Encoded::new(&Fact::Sight(Doing::Drawing(50), 1200)).0;
        assert!(matches!(Fact::read(&mut &*whole), Some(Fact::Sight(Doing::Drawing(50), 1200))));
        assert!((0..whole.len()).all(|end| Fact::read(&mut &whole[..end]).is_none()));
    }
}
