//! Encapsulated PostScript, one point to the pixel. It serves for `.ps` and `.eps` alike.

use std::io::{self, Write};

use super::Outcome;
use super::vector::{Mark, Path, marks};
use crate::canvas::draw::bitmap::SharedBitmap;
use crate::canvas::draw::color::Rgb;
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::Cap;
use crate::canvas::draw::scene::{Scene, View};
use crate::canvas::draw::text::font::{Family, Font};
use crate::canvas::draw::text::label::TextRun;

/// `size name font` selects a Latin-1 font that is upright although y runs downwards.
/// `x y width bytes strip` paints one row of pixels.
const PROLOG: &str = "\
/font { findfont dup length dict begin { 1 index /FID ne { def } { pop pop } ifelse } forall
  /Encoding ISOLatin1Encoding 256 array copy dup 39 /quotesingle put dup 45 /hyphen put
  dup 96 /grave put def currentdict end /Latin1 exch definefont
  exch dup neg matrix scale makefont setfont } bind def
/oval { matrix currentmatrix 5 1 roll translate scale 0 0 1 0 360 arc closepath setmatrix } bind def
/strip { gsave 4 2 roll translate 1 exch 8 exch matrix exch false 3 colorimage grestore } bind def";

pub fn encode(scene: &Scene) -> Outcome<Vec<u8>> {
    let View { width, height, .. } = scene.view;
    let mut out = Vec::new();
    writeln!(out, "%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 {width} {height}")?;
    writeln!(out, "%%LanguageLevel: 2\n%%EndComments\ngsave 8 dict begin\n{PROLOG}")?;
    writeln!(out, "0 {height} translate 1 -1 scale 0 0 {width} {height} rectclip")?;
    let mut selected = None;
    for mark in marks(scene) {
        match mark {
            Mark::Fill(path, color) => {
                trace(&mut out, &path)?;
                writeln!(out, "{} eofill", ink(color))?;
            }
            Mark::Stroke(path, color, width) => {
                trace(&mut out, &path)?;
                let join = u8::from(!matches!(path, Path::Rectangle(_)));
                let cap = u8::from(!matches!(path, Path::Line(_, Cap::Flat)));
                write!(out, "{} {width} setlinewidth ", ink(color))?;
                writeln!(out, "{join} setlinejoin {cap} setlinecap stroke")?;
            }
            Mark::Text(run, font, color) => {
                // The prolog's `font` copies a whole dictionary.
                if selected.replace(font) != Some(font) {
                    writeln!(out, "{:.2} /{} font", font.pixels(), font_name(&font))?;
                }
                writeln!(out, "{}", ink(color))?;
                show(&mut out, &run, &font)?;
            }
            Mark::Image(area, bitmap) => image(&mut out, area, &bitmap)?,
        }
    }
    writeln!(out, "end grestore showpage\n%%EOF")?;
    Ok(out)
}

fn ink(color: Rgb) -> String {
    let [r, g, b] = color.channels().map(|part| f64::from(part) / 255.0);
    format!("{r:.4} {g:.4} {b:.4} setrgbcolor")
}

fn trace(out: &mut Vec<u8>, path: &Path) -> io::Result<()> {
    let points: &[Xy] = match *path {
        Path::Oval(area) => {
            let (rx, ry) = (area.width() / 2.0, area.height() / 2.0);
            return writeln!(out, "{rx} {ry} {} {} oval", area.left + rx, area.top + ry);
        }
        Path::Rectangle(Area { left, top, right, bottom }) => {
            &[(left, top), (right, top), (right, bottom), (left, bottom)]
        }
        Path::Polygon(ref points) | Path::Line(ref points, _) => points,
    };
    for (index, (x, y)) in points.iter().enumerate() {
        writeln!(out, "{x} {y} {}", if index == 0 { "moveto" } else { "lineto" })?;
    }
    if matches!(path, Path::Line(..)) { Ok(()) } else { writeln!(out, "closepath") }
}

fn font_name(font: &Font) -> String {
    let (family, plain, slanted) = match font.family {
        Family::Sans => ("Helvetica", "", "Oblique"),
        Family::Serif => ("Times", "-Roman", "Italic"),
        Family::Mono => ("Courier", "", "Oblique"),
    };
    match (font.bold, font.italic) {
        (false, false) => format!("{family}{plain}"),
        (true, false) => format!("{family}-Bold"),
        (false, true) => format!("{family}-{slanted}"),
        (true, true) => format!("{family}-Bold{slanted}"),
    }
}

/// Writes Latin-1 as strings. The standard fonts have no other letters, so those become outlines.
fn show(out: &mut Vec<u8>, run: &TextRun, font: &Font) -> io::Result<()> {
    let (mut x, y) = run.start;
    let characters: Vec<char> = run.text.chars().collect();
    let stretches = characters.chunk_by(|&a, &b| a <= 'ÿ' && b <= 'ÿ');
    for piece in stretches.flat_map(|stretch| stretch.chunks(50)) {
        let advances = Vec::from_iter(piece.iter().map(|&character| font.advance(character)));
        if piece[0] <= 'ÿ' {
            write!(out, "{x} {y} moveto (")?;
            piece.iter().try_for_each(|&character| escape(out, character))?;
            write!(out, ")\n[")?;
            advances.iter().try_for_each(|&advance| write!(out, " {}", advance as u32))?;
            writeln!(out, " ] xshow newpath")?;
        } else {
            let mut pen = None;
            for curve in font.outline(piece[0]) {
                let [from, a, b, to] = curve.map(|(dx, dy)| format!("{:.2} {:.2}", x + dx, y + dy));
                if pen.replace(curve[3]) != Some(curve[0]) {
                    writeln!(out, "{from} moveto")?;
                }
                writeln!(out, "{a} {b} {to} curveto")?;
            }
            writeln!(out, "fill")?;
        }
        x += advances.iter().sum::<f64>();
    }
    Ok(())
}

/// Keeps a character from ending the string it stands in.
fn escape(out: &mut Vec<u8>, character: char) -> io::Result<()> {
    match character {
        '(' | ')' | '\\' => write!(out, "\\{character}"),
        ' '..='~' => out.write_all(&[character as u8]),
        _ => write!(out, "\\{:03o}", u32::from(character)),
    }
}

/// PostScript has no transparency, so only the pixels that are more solid than clear are written.
fn image(out: &mut Vec<u8>, area: Area, bitmap: &SharedBitmap) -> io::Result<()> {
    let solid = |pixel: u32| pixel >> 24 >= 128;
    for y in 0..bitmap.height {
        let mut x = area.left;
        for strip in bitmap.row(y).chunk_by(|&a, &b| solid(a) == solid(b)) {
            if solid(strip[0]) {
                write!(out, "{x} {} {} <", area.top + y as f64, strip.len())?;
                for line in strip.chunks(32) {
                    writeln!(out)?;
                    line.iter().try_for_each(|pixel| write!(out, "{:06x}", pixel & 0xff_ffff))?;
                }
                writeln!(out, "> strip")?;
            }
            x += strip.len() as f64;
        }
    }
    Ok(())
}
