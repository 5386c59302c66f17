//! The page that shows both programs side by side. `course compare`, `cargo test` and a student's
//! graded page all use it.

use base64::prelude::{BASE64_STANDARD, Engine};
use graphics::canvas::record::SourceLine;
use graphics::canvas::{Scene, encode_png};

use super::difference::Difference;
use super::wording::{detail, seconds, when};
use crate::blaming::ending::kind;
use crate::judging::picture::Pixel;
use crate::judging::snapshot::Snapshot;
use crate::judging::timeline::Moment;
use crate::pair::{LANGUAGES, Language, Pair};
use crate::running::run::Run;

/// How many of the earlier sights, the last inputs and the last printed lines are shown.
const EARLIER_SIGHTS: usize = 6;
const INPUTS: usize = 40;
const PRINTED_LINES: usize = 15;
const COLUMNS: usize = 300;

/// The frame round the pixels that differ keeps this far from them.
const MARGIN: f64 = 6.0;

/// What the page shows besides the words of the report.
pub struct Illustration {
    pub names: Pair<&'static str>,
    pub scenes: Pair<Option<Scene>>,
    /// Sights at which the two were still alike, from the oldest, each with its time.
    earlier: Vec<(String, Scene)>,
    /// The top left and the bottom right of the pixels that differ.
    corners: Option<(Pixel, Pixel)>,
    inputs: Vec<String>,
    printed: Pair<String>,
    /// The files that have a blamed line, as HTML.
    sources: Pair<String>,
}

impl Illustration {
    pub fn new(
        names: Pair<&'static str>,
        runs: Pair<&Run>,
        moments: &Pair<Moment>,
        (window, wrong): (usize, &[Pixel]),
        blamed: &Pair<Vec<SourceLine>>,
    ) -> Illustration {
        let (record, sight) = (moments.python.snapshot.record, moments.python.snapshot.sight());
        let agreed =
            record.sights.partition_point(|sight| sight.number <= moments.python.agreed.number);
        let (mut snapshot, mut earlier) = (Snapshot::at(record, 0), Vec::new());
        for index in agreed.saturating_sub(EARLIER_SIGHTS)..agreed {
            snapshot.advance_to(index);
            earlier.extend(
                snapshot.scene(window).map(|scene| (when(record, snapshot.sight()), scene)),
            );
        }
        let corners =
            wrong.iter().map(|&pixel| (pixel, pixel)).reduce(|(low, high), ((x, y), _)| {
                ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
            });
        let inputs = record.inputs[..sight.inputs].iter().map(|taken| {
            let time = Some(taken.milliseconds)
                .filter(|&time| time > 0)
                .map(|time| format!(", after {}", seconds(time)));
            format!("{} {}{}", kind(taken.input), detail(taken.input), time.unwrap_or_default())
        });
        let printed = moments.map(|Moment { snapshot, .. }| {
            let lines =
                Vec::from_iter(snapshot.record.printed[..snapshot.sight().printed.end].lines());
            let last = lines[lines.len().saturating_sub(PRINTED_LINES)..].iter();
            last.map(|line| String::from_iter(line.chars().take(COLUMNS)) + "\n").collect()
        });
        Illustration {
            names,
            scenes: moments.map(|moment| moment.snapshot.scene(window)),
            earlier,
            corners,
            inputs: inputs.collect(),
            printed,
            sources: Pair::from_fn(|side| listing(runs[side], &blamed[side])),
        }
    }

    /// The window at the difference, and hidden under it, at the earlier sights.
    fn figure(&self, side: Language, earlier: &str) -> String {
        let Some(scene) = &self.scenes[side] else { return "<div></div>".to_string() };
        let (width, height) = (scene.view.width, scene.view.height);
        let frame = self.corners.map(|((left, top), (right, bottom))| {
            // In shares of the picture, which a narrow browser shrinks.
            let gaps =
                [(top, height), (width - right, width), (height - bottom, height), (left, width)];
            let shares = gaps.map(|(gap, size)| {
                format!("{:.2}%", (gap as f64 - MARGIN).max(0.0) * 100.0 / size as f64)
            });
            format!("<span class='frame' style='inset: {}'></span>", shares.join(" "))
        });
        let image = image(scene, &format!("The window in {}", self.names[side]));
        let frame = frame.unwrap_or_default();
        format!("<div class='pictures'>{earlier}<figure>{image}{frame}</figure></div>")
    }
}

impl Difference {
    /// The report as a part of a page. It has its own style, pictures and script in it.
    pub fn html(&self) -> String {
        let shown = &self.illustration;
        let mut html =
            format!("<section class='sights'><style>{}</style>", include_str!("page.css"));
        for paragraph in [&self.when].into_iter().chain(&self.remarks) {
            html += &format!("<p class='remark'>{}</p>", escape(paragraph));
        }
        if !shown.inputs.is_empty() {
            let first = shown.inputs.len().saturating_sub(INPUTS);
            let items =
                shown.inputs[first..].iter().map(|input| format!("<li>{}</li>", escape(input)));
            let (count, items) = (shown.inputs.len(), String::from_iter(items));
            html += &format!(
                "<details open><summary>The input so far ({count})</summary><ol start='{}'>{items}</ol></details>",
                first + 1
            );
        }
        html += "<p class='controls'>";
        if let last @ 1.. = shown.earlier.len() {
            html += &format!(
                "<label>Step back <input type='range' max='{last}' value='{last}' autocomplete='off'></label> <output></output>"
            );
        }
        if shown.corners.is_some() {
            html += "<label><input type='checkbox' checked> Frame the pixels that differ</label>";
        }
        html += "</p><div class='columns'>";
        // The earlier sights are alike, so the script copies them to the other side.
        let earlier = shown
            .earlier
            .iter()
            .map(|(when, scene)| format!("<figure hidden>{}</figure>", image(scene, when)));
        let earlier = Pair { python: String::from_iter(earlier), rust: String::new() };
        for side in LANGUAGES {
            let (name, account) = (shown.names[side], escape(&self.sides[side]));
            let (figure, printed) =
                (shown.figure(side, &earlier[side]), escape(&shown.printed[side]));
            html += &format!("<h3>{name}</h3><pre>{account}</pre>{figure}");
            html +=
                &format!("<pre class='terminal'>{printed}</pre><div>{}</div>", shown.sources[side]);
        }
        html + &format!("</div><script>{}</script></section>", include_str!("page.js"))
    }
}

/// A whole page, round what [`Difference::html`] gives.
pub fn page(title: &str, fragment: &str) -> String {
    let title = escape(title);
    format!(
        "<!DOCTYPE html><html lang='en'><meta charset='utf-8'>\
         <meta name='viewport' content='width=device-width'><title>{title}</title>\
         <body style='font-family: system-ui, sans-serif; margin: 1.5rem'><h1>{title}</h1>{fragment}"
    )
}

/// The files that have one of the `blamed` lines, with those lines marked.
fn listing(run: &Run, blamed: &[SourceLine]) -> String {
    let mut html = String::new();
    for (file, text) in &run.sources.0 {
        let rank = |line| blamed.iter().position(|it| it.file == *file && it.line == line);
        if blamed.is_empty() || blamed.iter().any(|line| line.file == *file) {
            html += &format!("<h4>{}</h4><ol class='source'>", escape(file));
            for (line, code) in (1..).zip(text.lines()) {
                let class = rank(line).map_or("", |rank| {
                    if rank == 0 { " class='blamed'" } else { " class='involved'" }
                });
                html += &format!("<li{class}>{}</li>", escape(code));
            }
            html += "</ol>";
        }
    }
    html
}

fn image(scene: &Scene, description: &str) -> String {
    let png = BASE64_STANDARD.encode(encode_png(&scene.picture()).unwrap_or_default());
    format!("<img alt='{}' src='data:image/png;base64,{png}'>", escape(description))
}

fn escape(text: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    text.replace('\'', "&#39;").replace('"', "&quot;")
}
