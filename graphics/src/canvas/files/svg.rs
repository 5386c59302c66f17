//! SVG files.

use std::io::Write;

use super::vector::{Mark, Path, marks};
use super::{Outcome, png};
use crate::canvas::draw::geometry::Xy;
use crate::canvas::draw::item::Cap;
use crate::canvas::draw::scene::{Scene, View};
use crate::canvas::draw::text::font::{Family, Font};

pub fn encode(scene: &Scene) -> Outcome<Vec<u8>> {
    let View { width, height, .. } = scene.view;
    let mut out = Vec::new();
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#
    )?;
    write!(out, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#)?;
    writeln!(out, r#"fill-rule="evenodd" shape-rendering="crispEdges" font-kerning="none">"#)?;
    for mark in marks(scene) {
        match mark {
            Mark::Fill(path, color) => writeln!(out, r#"<{} fill="{color}"/>"#, element(&path))?,
            Mark::Stroke(path, color, width) => {
                let join = if matches!(path, Path::Rectangle(_)) { "miter" } else { "round" };
                let cap = if matches!(path, Path::Line(_, Cap::Flat)) { "butt" } else { "round" };
                write!(
                    out,
                    r#"<{} fill="none" stroke="{color}" stroke-width="{width}" "#,
                    element(&path)
                )?;
                writeln!(out, r#"stroke-linejoin="{join}" stroke-linecap="{cap}"/>"#)?;
            }
            Mark::Text(run, font, color) => {
                let (x, y) = run.start;
                write!(
                    out,
                    r#"<text x="{x}" y="{y}" textLength="{}" fill="{color}" {} "#,
                    run.width,
                    attributes(&font)
                )?;
                writeln!(out, r#"xml:space="preserve">{}</text>"#, escape(&run.text))?;
            }
            Mark::Image(area, _) if area.is_empty() => {}
            Mark::Image(area, bitmap) => {
                let data = base64(&png::encode(&bitmap.lock())?);
                write!(
                    out,
                    r#"<image x="{}" y="{}" width="{}" height="{}" "#,
                    area.left,
                    area.top,
                    area.width(),
                    area.height()
                )?;
                writeln!(
                    out,
                    r#"image-rendering="optimizeSpeed" xlink:href="data:image/png;base64,{data}"/>"#
                )?;
            }
        }
    }
    writeln!(out, "</svg>")?;
    Ok(out)
}

fn element(path: &Path) -> String {
    let list = |points: &[Xy]| {
        points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
    };
    match path {
        Path::Rectangle(area) => {
            format!(
                r#"rect x="{}" y="{}" width="{}" height="{}""#,
                area.left,
                area.top,
                area.width(),
                area.height()
            )
        }
        Path::Oval(area) => {
            let (rx, ry) = (area.width() / 2.0, area.height() / 2.0);
            format!(r#"ellipse cx="{}" cy="{}" rx="{rx}" ry="{ry}""#, area.left + rx, area.top + ry)
        }
        Path::Polygon(points) => format!(r#"polygon points="{}""#, list(points)),
        Path::Line(points, _) => format!(r#"polyline points="{}""#, list(points)),
    }
}

fn attributes(font: &Font) -> String {
    let family = match font.family {
        Family::Sans => "Arial, Helvetica, sans-serif",
        Family::Serif => "'Times New Roman', Times, serif",
        Family::Mono => "'Courier New', Courier, monospace",
    };
    let weight = if font.bold { "bold" } else { "normal" };
    let style = if font.italic { "italic" } else { "normal" };
    format!(
        r#"font-family="{family}" font-size="{:.2}" font-weight="{weight}" font-style="{style}""#,
        font.pixels()
    )
}

/// Keeps text from being read as markup. XML cannot hold U+FFFE or U+FFFF at all.
fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '\u{fffe}' | '\u{ffff}' => escaped.push('\u{fffd}'),
            _ => escaped.push(character),
        }
    }
    escaped
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for chunk in bytes.chunks(3) {
        let bits =
            (0..3).fold(0, |bits, index| bits << 8 | usize::from(*chunk.get(index).unwrap_or(&0)));
        for index in 0..4 {
            text.push(if index <= chunk.len() {
                DIGITS[bits >> (18 - 6 * index) & 63].into()
            } else {
                '='
            });
        }
    }
    text
}
