use std::fs;
use std::path::Path;
use std::process::Command;

use conformance::color::WHITE;
use conformance::{probe, program};
use graphics::testing::{self, Picture};
use graphics::{GraphWin, Point, Text};

use crate::{run, run_scripted, scratch};

const GHOSTSCRIPT: [&str; 5] = ["-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", "-dEPSCrop"];

fn tool(name: &str, arguments: &[&str], folder: &Path) -> String {
    let ended = run(Command::new(name).args(arguments), folder, "");
    assert_eq!((ended.code, ended.errors.as_str()), (Some(0), ""), "{name}: {}", ended.output);
    ended.output
}

/// Our pixels, then rsvg-convert's for our SVG, then Ghostscript's for our PostScript.
fn three_ways(folder: &Path, command: impl Fn() -> Command) -> [Picture; 3] {
    for name in ["out.png", "out.svg", "out.ps"] {
        assert_eq!(run_scripted(&mut command(), folder, "", name).code, Some(0));
    }
    render(folder)
}

/// The pixels of `out.png`, `out.svg` and `out.ps`.
fn render(folder: &Path) -> [Picture; 3] {
    tool("rsvg-convert", &["out.svg", "-o", "svg.png"], folder);
    tool(
        "gs",
        &[&GHOSTSCRIPT[..], &["-sDEVICE=png16m", "-r72", "-sOutputFile=ps.png", "out.ps"]].concat(),
        folder,
    );
    ["out.png", "svg.png", "ps.png"].map(|name| Picture::open(folder.join(name)))
}

#[test]
#[ignore = "needs rsvg-convert, Ghostscript and the examples"]
fn other_renderers_draw_the_same_shapes() {
    let programs: [(_, fn() -> _); 3] = [
        ("gallery", || probe("gallery")),
        ("flower", || program("examples/flower")),
        ("grid", || program("grid_lab")),
    ];
    for (name, command) in programs {
        let [ours, svg, ps] = three_ways(&scratch(name), command);
        let differences = [ours.difference(&svg), ours.difference(&ps)];
        assert!(differences.iter().all(|&difference| difference < 0.01), "{name}: {differences:?}");
    }
}

/// The left, right, top and bottom of the ink in one of three lines of a 400 x 200 window.
fn extent(picture: &Picture, line: usize) -> [usize; 4] {
    let places = (0..400).flat_map(|x| (10 + 60 * line..70 + 60 * line).map(move |y| (x, y)));
    let ink = places.filter(|&(x, y)| picture.pixel(x, y) != WHITE);
    ink.fold([400, 0, 200, 0], |[left, right, top, bottom], (x, y)| {
        [left.min(x), right.max(x), top.min(y), bottom.max(y)]
    })
}

#[test]
#[ignore = "needs rsvg-convert and Ghostscript"]
fn other_renderers_put_text_in_the_same_place_and_read_it_as_text() {
    let folder = scratch("lettering");
    let [ours, svg, ps] = three_ways(&folder, || probe("lettering"));
    for line in 0..3 {
        for other in [&svg, &ps] {
            let (a, b) = (extent(&ours, line), extent(other, line));
            assert!(
                a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= 8),
                "line {line}: {a:?} and {b:?}"
            );
        }
    }
    let text = tool(
        "gs",
        &[&GHOSTSCRIPT[..], &["-sDEVICE=txtwrite", "-sOutputFile=-", "out.ps"]].concat(),
        &folder,
    );
    assert!(text.contains(r"<b>&)\ (café)"), "{text}");
}

#[test]
#[ignore = "needs rsvg-convert, Ghostscript and a font with Chinese, Japanese and Korean"]
fn every_format_shows_the_letters_of_a_system_font() {
    let folder = scratch("system-font");
    // Each of these letters is one level stroke, which the box of a missing letter is not.
    let lines = ["一一一", "ーーー", "ㅡㅡㅡ"];
    testing::headless();
    let win = GraphWin::new("strokes", 400, 200);
    win.set_background("white");
    for (row, line) in lines.into_iter().enumerate() {
        Text::new(Point::new(200, 40 + 60 * row), line).draw(&win).set_size(30);
    }
    for name in ["out.png", "out.svg", "out.ps"] {
        win.save(folder.join(name));
    }
    let svg = fs::read_to_string(folder.join("out.svg")).unwrap();
    for picture in render(&folder) {
        for (row, line) in lines.into_iter().enumerate() {
            // Three letters, each as wide as the font's 40 pixels, centred on 200.
            let ink @ [left, right, top, bottom] = extent(&picture, row);
            assert!(left.abs_diff(140) <= 8 && right.abs_diff(260) <= 8, "{line}: {ink:?}");
            assert!((1..10).contains(&(bottom - top)), "{line}: {ink:?}");
            assert!(svg.contains(line));
        }
    }
}
