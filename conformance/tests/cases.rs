//! Replays the cases recorded from Python and judges them as oracle/compare.py does.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use graphics::testing::Picture;
use serde_json::{Value, json};

const TEXT_REACH: i64 = 4;

fn cases() -> Vec<PathBuf> {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("cases")).unwrap();
    folders.map(|folder| folder.unwrap().path()).collect()
}

fn rows(path: PathBuf) -> Vec<Value> {
    fs::read_to_string(path)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn same(python: &Value, ours: &Value) -> bool {
    match (python, ours) {
        (Value::Object(python), Value::Object(ours)) => {
            python.iter().all(|(key, value)| match (key.as_str(), ours.get(key)) {
                ("error", Some(Value::String(message))) => {
                    message.contains(value.as_str().unwrap())
                }
                (_, found) => found.is_some_and(|found| same(value, found)),
            })
        }
        (Value::Array(python), Value::Array(ours)) => {
            python.len() == ours.len() && python.iter().zip(ours).all(|(a, b)| same(a, b))
        }
        (Value::Number(python), Value::Number(ours)) => {
            (python.as_f64().unwrap() - ours.as_f64().unwrap()).abs() <= 1e-7
        }
        _ => python == ours,
    }
}

struct Plane {
    size: (i64, i64),
    pixels: Vec<[u8; 3]>,
}

impl Plane {
    fn open(path: PathBuf) -> Plane {
        let picture = Picture::open(path);
        let size = (picture.width() as i64, picture.height() as i64);
        Plane { size, pixels: around((0, 0), 0, size).map(|(x, y)| picture.pixel(x, y)).collect() }
    }

    fn at(&self, (x, y): (i64, i64)) -> [u8; 3] {
        self.pixels
            [(y.clamp(0, self.size.1 - 1) * self.size.0 + x.clamp(0, self.size.0 - 1)) as usize]
    }

    fn has_nearby(&self, place: (i64, i64), color: [u8; 3]) -> bool {
        self.at(place) == color || around(place, 1, (1, 1)).any(|place| self.at(place) == color)
    }

    fn is_edge(&self, place: (i64, i64)) -> bool {
        around(place, 1, (1, 1)).any(|beside| self.at(beside) != self.at(place))
    }
}

/// The places of a rectangle, row by row, and those within `reach` of it.
fn around(
    (left, top): (i64, i64),
    reach: i64,
    (width, height): (i64, i64),
) -> impl Iterator<Item = (i64, i64)> {
    (top - reach..top + height + reach)
        .flat_map(move |y| (left - reach..left + width + reach).map(move |x| (x, y)))
}

fn share<'a>(
    places: impl IntoIterator<Item = &'a (i64, i64)>,
    hit: impl Fn((i64, i64)) -> bool,
) -> f64 {
    let (hits, all) = places
        .into_iter()
        .fold((0, 0), |(hits, all), &place| (hits + u32::from(hit(place)), all + 1));
    if all == 0 { 1.0 } else { f64::from(hits) / f64::from(all) }
}

/// The scores `near`, `exact` and `text`.
fn scores(case: &Path, replay: &Path) -> [f64; 3] {
    let (tk, ours) =
        (Plane::open(case.join("picture.png")), Plane::open(replay.join("picture.png")));
    assert_eq!(tk.size, ours.size);
    let (mut lettered, mut text) = (BTreeSet::new(), 1.0);
    if let Ok(boxes) = fs::read_to_string(case.join("text_boxes.json")) {
        for [x1, y1, x2, y2] in serde_json::from_str::<Vec<[i64; 4]>>(&boxes).unwrap() {
            lettered.extend(around((x1, y1), TEXT_REACH, (x2 - x1, y2 - y1)));
        }
        let bare = Plane::open(case.join("bare.png"));
        let ink = |plane: &Plane| {
            lettered
                .iter()
                .copied()
                .filter(|&place| !bare.has_nearby(place, plane.at(place)))
                .collect()
        };
        let (a, b): (BTreeSet<_>, BTreeSet<_>) = (ink(&tk), ink(&ours));
        let matched = |these, those: &BTreeSet<_>| {
            share(these, |place| {
                around(place, TEXT_REACH, (1, 1)).any(|near| those.contains(&near))
            })
        };
        text = matched(&a, &b).min(matched(&b, &a));
    }
    let drawn =
        |&place: &_| tk.at(place) != ours.at(place) || tk.is_edge(place) || ours.is_edge(place);
    let judged: Vec<_> = around((0, 0), 0, tk.size)
        .filter(drawn)
        .filter(|place| !lettered.contains(place))
        .collect();
    let near = share(&judged, |place| {
        tk.has_nearby(place, ours.at(place)) && ours.has_nearby(place, tk.at(place))
    });
    [near, share(&judged, |place| tk.at(place) == ours.at(place)), text]
}

#[test]
fn every_case_gives_pythons_values_and_tks_picture() {
    for case in cases() {
        let name = case.file_name().unwrap().to_str().unwrap();
        let replay = conformance::scratch(env!("CARGO_TARGET_TMPDIR"), name);
        assert!(
            conformance::program("replay").arg(&case).arg(&replay).status().unwrap().success(),
            "{name}"
        );

        let (python, ours) = (rows(case.join("results.jsonl")), rows(replay.join("results.jsonl")));
        assert_eq!(python.len(), ours.len(), "{name}");
        for (line, (python, ours)) in (1..).zip(python.iter().zip(&ours)) {
            assert!(same(python, ours), "{name}, line {line}: {ours}, but Python gave {python}");
        }
        let scores @ [near, exact, text] = scores(&case, &replay);
        let least_exact = if name == "g_rectangles" { 1.0 } else { 0.95 };
        assert!(near >= 0.995 && exact >= least_exact && text >= 0.9, "{name}: {scores:?}");
    }
}

#[test]
fn characters_that_no_font_has_are_reported_once() {
    let folder = conformance::scratch(env!("CARGO_TARGET_TMPDIR"), "missing");
    let errors = |text: &str| {
        let write = json!({"on": 1, "call": "write", "args": [text, false, "left", ["Arial", 8]]});
        let turtle = json!({"call": "Turtle", "as": 1, "args": ["classic", 1000, false]});
        fs::write(folder.join("calls.jsonl"), format!("{turtle}\n{write}\n{write}\n")).unwrap();
        let ended = conformance::program("replay").arg(&folder).arg(&folder).output().unwrap();
        assert!(ended.status.success());
        String::from_utf8(ended.stderr).unwrap()
    };
    assert_eq!(errors("Déjà\tΩ\r\nЖ ♞ ❤\u{fe0f}"), "");
    // Unicode has given these two no meaning.
    let report = errors("a\u{d0001}b\u{d0002}");
    assert!(report.lines().count() == 1 && report.contains("U+D0001"), "{report}");
}

/// Python's public methods, without aliases and those that the recorder leaves out.
const METHODS: &str = "setBackground setCoords isClosed isOpen plot plotPixel flush getMouse checkMouse \
    getKey checkKey getHeight getWidth toScreen toWorld redraw close draw undraw move clone setFill \
    setOutline setWidth getX getY getP1 getP2 getCenter getRadius setArrow getPoints setText getText \
    getAnchor setFace setSize setStyle setTextColor getPixel setPixel save \
    back begin_fill begin_poly circle clear clearstamp clearstamps color degrees distance dot end_fill \
    end_poly fillcolor filling forward get_poly getscreen get_shapepoly getturtle goto heading hideturtle \
    home isdown isvisible left pen pencolor pendown pensize penup pos radians right reset resizemode \
    setheading setundobuffer setx sety shape shapesize shapetransform shearfactor showturtle speed stamp \
    teleport tilt tiltangle towards undo undobufferentries write xcor ycor addcomponent \
    bgcolor bgpic colormode delay getshapes mode register_shape screensize setup setworldcoordinates \
    title tracer turtles update window_height window_width";

#[test]
fn the_cases_call_every_method() {
    let calls: Vec<Value> =
        cases().into_iter().flat_map(|case| rows(case.join("calls.jsonl"))).collect();
    let missing: Vec<&str> = METHODS
        .split(' ')
        .filter(|&method| !calls.iter().any(|call| call["call"] == method))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}
