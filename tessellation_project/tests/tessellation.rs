//! The whole program, with its input piped in and no window.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use graphics::testing::Picture;

const TITLE: &str = "---> Tessellations Creator <---\n\n Enter window width: ";
const HEIGHT: &str = " Enter window height: ";

struct Finished {
    code: Option<i32>,
    output: String,
    pictures: Vec<Picture>,
}

fn run_seeded(input: &[u8], seed: u64) -> Finished {
    let folder =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::thread::current().name().unwrap());
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("input"), input).unwrap();
    fs::write(folder.join("script"), "").unwrap();
    let mut lab = Command::new(env!("CARGO_BIN_EXE_tessellation_project"));
    lab.current_dir(&folder).envs([("GRAPHICS_SCRIPT", "script"), ("GRAPHICS_SAVE", "out.png")]);
    let output = lab
        .env("GRAPHICS_SEED", seed.to_string())
        .stdin(File::open(folder.join("input")).unwrap())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let names = (1..).map(|number| {
        folder.join(if number == 1 { "out.png".into() } else { format!("out-{number}.png") })
    });
    let pictures = names.take_while(|name| name.exists()).map(Picture::open).collect();
    Finished {
        code: output.status.code(),
        output: String::from_utf8(output.stdout).unwrap(),
        pictures,
    }
}

/// `|` stands for Enter.
fn run(input: &str) -> Finished {
    run_seeded(input.replace('|', "\n").as_bytes(), 1)
}

fn menu() -> String {
    let rule = "-".repeat(29);
    let mut menu = format!("\n{rule}\n--------- Draw Menu ---------\n{rule}\n");
    let shapes = ["square", "ring", "hexagon", "octagon"];
    let kinds = [("One", ""), ("Row of", "s"), ("Tile", "s")];
    for (number, (kind, shape)) in
        (1..).zip(kinds.iter().flat_map(|kind| shapes.map(|shape| (kind, shape))))
    {
        menu += &format!("{number}. {} {shape}{}\n", kind.0, kind.1);
    }
    menu + "13. Extra Credit\nType Quit to exit \n\n Enter selection: "
}

fn painted(picture: &Picture, x: usize, y: usize) -> bool {
    picture.pixel(x, y) != [0xd9; 3]
}

fn is_covered(picture: &Picture) -> bool {
    (0..picture.width()).all(|x| (0..picture.height()).all(|y| painted(picture, x, y)))
}

#[test]
fn samples_1_to_4() {
    let menu = menu();
    let samples = [
        ("600|600|QuiT|", 0, format!("{TITLE}{HEIGHT}{menu}")),
        ("500|100|-1|q|", 0, format!("{TITLE}{HEIGHT}{menu}Invalid choice, try again.\n{menu}")),
        ("0|", 1, format!("{TITLE}ERROR: width must be > 0\n")),
        ("600|0|", 1, format!("{TITLE}{HEIGHT}ERROR: height must be > 0\n")),
        ("\u{feff}600\r|600\r|0\r|", 0, format!("{TITLE}{HEIGHT}{menu}")),
        ("wide|", 1, format!("{TITLE}ERROR: width must be > 0\n")),
        ("8193|", 1, format!("{TITLE}ERROR: width must be <= 8192\n")),
    ];
    for (input, code, output) in samples {
        let run = run(input);
        assert_eq!((run.code, run.output), (Some(code), output), "{input}");
    }
}

#[test]
fn samples_5_to_8_ask_their_questions() {
    let corner = " Enter x-value of upper-left square:  Enter y-value of upper-left square: ";
    let center = " Enter x-value of center:  Enter y-value of center: ";
    let too_wide = "Error: ring width should not be larger than ring radius.\n";
    let samples = [
        ("1|10|10|90", format!("{corner} Enter side length: "), 1),
        ("5|50|50|30", format!("{corner} Enter side length: "), 1),
        ("9|100", " Enter side length: ".to_string(), 1),
        ("2|50|50|50|60", format!("{center} Enter radius:  Enter ring width: {too_wide}"), 0),
        ("6|150|50|30", format!("{center} Enter radius: "), 1),
        ("10|25", " Enter radius: ".to_string(), 1),
        ("3|0|0|100", format!("{center} Enter long diagonal: "), 1),
        ("8|0|50|50", format!("{center} Enter long diagonal: "), 1),
        ("12|50", " Enter long diagonal: ".to_string(), 1),
        ("13", String::new(), 1),
    ];
    for (input, questions, windows) in samples {
        let run = run(&format!("300|100|{input}|q|"));
        assert_eq!(
            (run.output, run.pictures.len()),
            (format!("{TITLE}{HEIGHT}{0}{questions}{0}", menu()), windows)
        );
    }
}

#[test]
fn words_select_in_any_case_order_and_spacing() {
    for (words, number, answers) in
        [("OCTAGON", 4, "9|9|20"), (" ring \t Row ", 6, "9|9|20"), ("tile hexagon", 11, "20")]
    {
        let by_words = run(&format!("60|40|{words}|{answers}|")).pictures;
        assert_eq!(
            (by_words.len(), by_words),
            (1, run(&format!("60|40|{number}|{answers}|")).pictures)
        );
    }
    let wrong = [
        "square ring",
        "octagon octagon",
        "pizza rat",
        "row",
        "row tile",
        "tile row square",
        "14",
        "+1",
        "",
        "1 2",
    ];
    assert_eq!(
        run(&format!("60|40|{}|", wrong.join("|"))).output.matches("Invalid choice").count(),
        wrong.len()
    );
}

#[test]
fn single_shapes_have_the_size_and_stance_asked_for() {
    let pictures = run("100|100|1|10|20|30|2|50|50|40|10|3|50|50|80|4|50|50|80|").pictures;
    // For each, two pixels just inside it and then two just outside.
    let probes = [
        [(10, 20), (40, 50), (9, 20), (41, 50)],
        [(89, 50), (81, 50), (91, 50), (79, 50)],
        [(50, 11), (84, 50), (56, 11), (86, 50)],
        [(36, 14), (86, 50), (50, 12), (88, 50)],
    ];
    for (index, probes) in probes.into_iter().enumerate() {
        assert_eq!(
            probes.map(|(x, y)| painted(&pictures[index], x, y)),
            [true, true, false, false],
            "selection {}",
            index + 1
        );
    }
}

#[test]
fn rows_span_the_window_from_any_place() {
    for x in ["100", "-5000", "999999999999999999"] {
        let pictures = run(&format!("200|60|5|{x}|20|17|7|{x}|30|17|8|{x}|30|17|")).pictures;
        assert_eq!(pictures.len(), 3);
        for picture in &pictures {
            assert!((0..200).all(|x| painted(picture, x, 30) && !painted(picture, x, 5)), "{x}");
        }
    }
}

#[test]
fn squares_hexagons_and_the_extra_credit_leave_no_pixel_uncovered() {
    for seed in 0..4 {
        let sizes = ["1", "2", "7", "33", "500", "999999999999999999"];
        let input: String = sizes.iter().map(|size| format!("9\n{size}\n11\n{size}\n")).collect();
        let pictures = run_seeded(format!("70\n50\n13\n{input}").as_bytes(), seed).pictures;
        assert_eq!(pictures.iter().map(is_covered).collect::<Vec<_>>(), [true; 13], "seed {seed}");
    }
}

#[test]
fn the_seed_decides_the_picture() {
    let [first, again, other] = [7, 7, 8].map(|seed| run_seeded(b"80\n60\n10\n9\n", seed).pictures);
    assert!(first == again && first != other);
}

#[test]
fn a_bad_number_gets_a_message_and_the_menu_again() {
    for (input, problem) in [
        ("9|0", "side length must be > 0."),
        ("9|-3", "side length must be > 0."),
        ("10|abc", "radius must be a whole number."),
        ("10|inf", "radius must be a whole number."),
        ("1|nan", "x-value of upper-left square must be a whole number."),
        ("2|5|5|9|0", "ring width must be > 0."),
        ("11|2.5", "long diagonal must be a whole number."),
        ("12|99999999999999999999", "long diagonal is too far from 0."),
        ("9|1", "side length is too small for a window this large."),
    ] {
        let run = run(&format!("8192|8192|{input}|q|"));
        assert!(run.output.ends_with(&format!("Error: {problem}\n{}", menu())), "{input}");
        assert_eq!((run.code, run.pictures.len()), (Some(0), 0));
    }
}

#[test]
fn any_bytes_end_with_code_0() {
    let pieces: [&[u8]; 12] =
        [b"1", b"2", b"7", b"-", b"\n", b"\n", b"\n", b" ", b"\r", b"\xff", b"\0", b"tile ring"];
    let mut state = 1_u64;
    for seed in 0..30 {
        let mut input = b"20\n20\n".to_vec();
        for _ in 0..200 {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            input.extend(pieces[(state >> 33) as usize % pieces.len()]);
        }
        assert_eq!(run_seeded(&input, seed).code, Some(0));
    }
}
