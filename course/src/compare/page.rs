//! The page that shows both programs side by side, at the moment when they differ.

use std::path::Path;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use sights::Difference;

use super::PICTURES;

/// How many of the last printed lines are shown, and how much of each.
const LINES: usize = 15;
const COLUMNS: usize = 300;

/// The frame round the pixels that differ keeps this far from them.
const MARGIN: f64 = 6.0;

pub fn page(program: &Path, difference: &Difference) -> Markup {
    let name = program.file_name().unwrap_or_default().display();
    html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width";
            title { (name) " and its translation" }
            style { (PreEscaped(include_str!("page.css"))) }
            h1 { (name) " and its translation" }
            p { (difference.when) }
            @for remark in &difference.remarks { p { (remark) } }
            @if difference.area.is_some() {
                input #framed type="checkbox" checked;
                label for="framed" { " Frame the pixels that differ" }
            }
            main { @for side in 0..2 { (column(difference, side)) } }
        }
    }
}

fn column(difference: &Difference, side: usize) -> Markup {
    let (language, size) = (["Python", "Rust"][side], difference.sizes()[side]);
    let mut printed = Vec::from_iter(difference.printed[side].lines().rev().take(LINES));
    printed.reverse();
    html! {
        h2 { (language) }
        pre { (difference.sides[side]) }
        div {
            @if let Some(size) = size {
                figure {
                    img src=(PICTURES[side]) alt={ "The window in " (language) };
                    @if let Some(area) = difference.area { span style=(frame(area, size)) {} }
                }
            }
            @if !printed.is_empty() {
                pre.terminal { @for line in printed { (String::from_iter(line.chars().take(COLUMNS))) "\n" } }
            }
        }
    }
}

/// In shares of the picture, which a narrow browser shrinks.
fn frame([left, top, right, bottom]: [usize; 4], (width, height): (usize, usize)) -> String {
    let gaps = [(top, height), (width - right, width), (height - bottom, height), (left, width)];
    let share = |(gap, size): (usize, usize)| {
        format!("{:.2}%", (gap as f64 - MARGIN).max(0.0) * 100.0 / size as f64)
    };
    format!("inset: {}", gaps.map(share).join(" "))
}
