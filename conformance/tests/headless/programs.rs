use std::fs;
use std::path::Path;

use conformance::color::*;
use conformance::program;
use graphics::testing::Picture;

use crate::{run, scratch};

/// Each lab and example, with a pixel that its script in `scripts/` leaves in a known colour.
const PROGRAMS: [(&str, (i32, i32), [u8; 3]); 10] = [
    ("grid_lab", (250, 250), BLACK),
    ("tictactoe_lab", (260, 237), BLACK),
    ("tessellation_project", (150, 100), [0xe9, 0xb4, 0x4c]),
    ("examples/cells", (50, 50), BLACK),
    ("examples/line", (25, 225), BLACK),
    ("examples/life", (350, 130), BLACK),
    ("examples/flower", (360, 337), [255, 215, 0]),
    ("examples/tree", (360, 600), [139, 69, 19]),
    ("examples/paint", (200, 300), [65, 105, 225]),
    // The third berry, which shows once two are caught.
    ("examples/catch", (100, 210), [220, 20, 60]),
];

#[test]
#[ignore = "needs the labs and examples to be built"]
fn every_lab_and_example_runs_to_its_end_the_same_way_twice() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, (x, y), color) in PROGRAMS {
        let script =
            root.join("scripts").join(name.trim_start_matches("examples/")).with_extension("txt");
        let [first, second] = ["first", "second"].map(|attempt| {
            let (folder, mut command) = (scratch(&format!("{name}-{attempt}")), program(name));
            let ended = run(
                command.env("GRAPHICS_SCRIPT", &script).env("GRAPHICS_SAVE", "out.png"),
                &folder,
                "300\n200\n13\n",
            );
            assert_eq!((ended.code, ended.errors.as_str()), (Some(0), ""), "{name}");
            Picture::open(folder.join("out.png"))
        });
        assert_eq!((first.pixel(x, y), &first), (color, &second), "{name}");
    }
    for package in ["graphics", "turtle", "grid_lab", "tessellation_project"] {
        for example in
            fs::read_dir(root.join("..").join(package).join("examples")).into_iter().flatten()
        {
            let name =
                format!("examples/{}", example.unwrap().path().file_stem().unwrap().display());
            assert!(PROGRAMS.iter().any(|program| program.0 == name), "{name} has no script");
        }
    }
}

#[test]
#[ignore = "needs the labs and examples to be built"]
fn the_worked_example_passes_the_lab_and_fails_the_wrong_submission() {
    let manual = include_str!("../../../docs/course.md");
    for (submission, code) in [("tictactoe_lab", 0), ("examples/swapped", 1)] {
        let ended = run(
            program("examples/grade").arg(program(submission).get_program()),
            &scratch(submission),
            "",
        );
        assert_eq!(ended.code, Some(code), "{}{}", ended.output, ended.errors);
        assert!(
            !ended.output.is_empty() && manual.contains(&ended.output),
            "docs/course.md lacks:\n{}",
            ended.output
        );
    }
}

#[test]
fn graphics_seed_acts_as_a_seed_at_the_start() {
    let roll = |seed: &str| {
        let (folder, mut dice) = (scratch("dice"), program("plays"));
        fs::write(folder.join("moves.txt"), "click 1 1\n".repeat(4)).unwrap();
        dice.arg("dice").env("GRAPHICS_SCRIPT", "moves.txt").env("GRAPHICS_SEED", seed);
        run(&mut dice, &folder, "9\n")
    };
    for seed in ["7", "-7", " +007 "] {
        // What Python rolls after `random.seed(7)`.
        assert!(roll(seed).output.contains("roll 1 [3, 2, 4, 6, 1, 1, 5, 1, 3]"), "{seed}");
    }
    assert_ne!(roll("").output, roll("").output);
    let refused = roll("seven");
    assert_eq!((refused.code, refused.errors.lines().count()), (Some(101), 1));
    assert!(refused.errors.contains("GRAPHICS_SEED must be a whole number"), "{}", refused.errors);
}
