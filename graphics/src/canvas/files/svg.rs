//! SVG files.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::vector::{Mark, Path, marks};
use super::{Outcome, png};
use crate::canvas::draw::geometry::{Area, Xy};
use crate::canvas::draw::item::Cap;
use crate::canvas::draw::scene::{Scene, View};
use crate::canvas::draw::text::font::{Family, Font};
use crate::canvas::draw::text::label::TextRun;

const NAMESPACES: &str =
    r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
const STYLE: &str = r#"fill-rule="evenodd" shape-rendering="crispEdges" font-kerning="none""#;

pub fn encode(scene: &Scene) -> Outcome<Vec<u8>> {
    let View { width, height, .. } = scene.view;
    let mut out = Vec::new();
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    writeln!(out, "<svg {NAMESPACES} {size} {STYLE}>")?;
    for mark in marks(scene) {
        match mark {
            Mark::Fill(path, color) => writeln!(out, r#"<{} fill="{color}"/>"#, element(&path))?,
            Mark::Stroke(path, color, width) => {
                let join = if matches!(path, Path::Rectangle(_)) { "miter" } else { "round" };
                let cap = if matches!(path, Path::Line(_, Cap::Flat)) { "butt" } else { "round" };
                write!(out, r#"<{} fill="none" stroke="{color}" "#, element(&path))?;
                write!(out, r#"stroke-width="{width}" stroke-linejoin="{join}" "#)?;
                writeln!(out, r#"stroke-linecap="{cap}"/>"#)?;
            }
            Mark::Text(TextRun { text, start: (x, y), width }, font, color) => {
                let (font, text) = (attributes(&font), escape(&text));
                write!(out, r#"<text x="{x}" y="{y}" textLength="{width}" fill="{color}" "#)?;
                writeln!(out, r#"{font} xml:space="preserve">{text}</text>"#)?;
            }
            Mark::Image(area, _) if area.is_empty() => {}
            Mark::Image(area, bitmap) => {
                let data = BASE64_STANDARD.encode(png::encode(&bitmap.to_bitmap())?);
                write!(out, r#"<image {} image-rendering="optimizeSpeed" "#, bounding_box(&area))?;
                writeln!(out, r#"xlink:href="data:image/png;base64,{data}"/>"#)?;
            }
        }
    }
    writeln!(out, "</svg>")?;
    Ok(out)
}

fn element(path: &Path) -> String {
    let list = |all: &[Xy]| Vec::from_iter(all.iter().map(|(x, y)| format!("{x},{y}"))).join(" ");
    match path {
        Path::Rectangle(area) => format!("rect {}", bounding_box(area)),
        Path::Oval(area) => {
            let (rx, ry) = (area.width() / 2.0, area.height() / 2.0);
            format!(r#"ellipse cx="{}" cy="{}" rx="{rx}" ry="{ry}""#, area.left + rx, area.top + ry)
        }
        Path::Polygon(points) => format!(r#"polygon points="{}""#, list(points)),
        Path::Line(points, _) => format!(r#"polyline points="{}""#, list(points)),
    }
}

fn bounding_box(area: &Area) -> String {
    let (width, height) = (area.width(), area.height());
    format!(r#"x="{}" y="{}" width="{width}" height="{height}""#, area.left, area.top)
}

fn attributes(font: &Font) -> String {
    let family = match font.family {
        Family::Sans => "Arial, Helvetica, sans-serif",
        Family::Serif => "'Times New Roman', Times, serif",
        Family::Mono => "'Courier New', Courier, monospace",
    };
    let weight = if font.bold { "bold" } else { "normal" };
    let style = if font.italic { "italic" } else { "normal" };
    let size = font.pixels();
    format!(
        r#"font-family="{family}" font-size="{size:.2}" font-weight="{weight}" font-style="{style}""#
    )
}

/// Keeps text from being read as markup. XML cannot hold U+FFFE or U+FFFF at all.
fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
