//! Proves that the made-up plays reach the whole of a program, and show a slip in it.
//!
//! These tests need Python, so they are `#[ignore]`d and `.ci/run search` runs them.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

const WINDOW: &str = "from graphics import *\nwin = GraphWin('Test', 400, 300)\n";
const SCREEN: &str = "import random, time\nfrom turtle import *\n";

/// A Python program in a folder of its own.
struct Original {
    source: String,
    folder: TempDir,
}

impl Original {
    /// The lines of `body` are indented as they are in the tests below.
    fn new(head: &str, body: &str) -> Original {
        let source = format!("{head}{}", body.replace("\n        ", "\n"));
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("right.py"), &source).unwrap();
        Original { source, folder }
    }

    /// Compares it with another program, which must give this exit code. Returns the report.
    #[track_caller]
    fn compare(&self, other: &str, exit_code: i32) -> String {
        let folder = self.folder.path();
        fs::write(folder.join("other.py"), other).unwrap();
        let mut course = Command::new(env!("CARGO_BIN_EXE_course"));
        course.args(["compare", "right.py", "other.py", "--out", "out"]);
        let ended = course.current_dir(folder).env("COURSE_CACHE", folder.join(".cache")).output();
        let ended = ended.unwrap();
        let report = String::from_utf8_lossy(&[ended.stdout, ended.stderr].concat()).into_owned();
        assert_eq!(ended.status.code(), Some(exit_code), "{other}\n{report}");
        report
    }

    #[track_caller]
    fn assert_every_line_runs(&self) -> String {
        let report = self.compare(&self.source, 0);
        assert!(report.contains("Every line of the Python ran."), "{report}");
        report
    }

    #[track_caller]
    fn assert_catches(&self, right: &str, wrong: &str) {
        assert!(self.source.contains(right), "there is no {right}");
        self.compare(&self.source.replacen(right, wrong, 1), 1);
    }

    /// The files of the made-up plays, after a comparison.
    fn plays(&self) -> Vec<String> {
        let files = fs::read_dir(self.folder.path().join("out")).unwrap();
        let mut paths = Vec::from_iter(files.map(|file| file.unwrap().path()));
        paths.retain(|path| path.extension().is_some_and(|it| it == "script" || it == "input"));
        paths.sort();
        let texts = paths.iter().map(|path| fs::read_to_string(path).unwrap());
        texts.filter(|text| !text.is_empty()).collect()
    }
}

#[test]
#[ignore = "needs Python"]
fn a_drawing_that_ends_with_a_click_has_one_play() {
    let body = "Point(5, 5).draw(win)\nwin.getMouse()\nwin.close()";
    let drawing = Original::new(WINDOW, body);
    drawing.assert_every_line_runs();
    assert_eq!(drawing.plays().len(), 1);
}

#[test]
#[ignore = "needs Python"]
fn a_secret_number_is_guessed_on_the_terminal_and_every_search_keeps_the_same_plays() {
    let body = "
        secret = random.randint(100, 900)
        while (guess := int(input('Guess: '))) != secret:
            print('higher' if guess < secret else 'lower')
        if input('Again? ').lower() == 'never':
            print('a pity')";
    let plays = || {
        let game = Original::new("import random\n", body);
        game.assert_every_line_runs();
        game.plays()
    };
    assert_eq!(plays(), plays());
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_reads_the_terminal_for_ever_is_compared() {
    let echo = Original::new("", "while True:\n    print(input().upper())");
    echo.assert_every_line_runs();
    echo.assert_catches("upper", "title");
}

#[test]
#[ignore = "needs Python"]
fn words_are_typed_into_a_box_and_its_default_is_left_alone() {
    let form = Original::new(
        WINDOW,
        "
        box = Entry(Point(200, 50), 20).draw(win)
        box.setText('?')
        win.getMouse()
        print(box.getText().title().replace('?', 'nobody'))",
    );
    form.assert_catches("title", "upper");
    form.assert_catches("nobody", "no one");
}

#[test]
#[ignore = "needs Python"]
fn dialogs_get_answers_that_they_accept_and_are_cancelled() {
    let body = "
        size = numinput('Size', 'How large?', minval=100, maxval=120)
        name = textinput('Pen', 'Which colour?')
        if size and name in ['green', 'navy']:
            dot(size, name)
        elif name is None:
            print('cancelled')";
    Original::new(SCREEN, body).assert_every_line_runs();
}

#[test]
#[ignore = "needs Python"]
fn a_dialog_is_not_cancelled_if_the_program_does_not_expect_that() {
    let body = "
        write(textinput('Game', 'Your name?'))
        while numinput('Game', 'Guess!') is not None:
            forward(random.randint(10, 20))
        print('Goodbye')";
    let game = Original::new(SCREEN, body);
    game.assert_every_line_runs();
    game.compare(&game.source.replace("name?')", "name?') or ''"), 0);
}

#[test]
#[ignore = "needs Python"]
fn a_click_that_makes_the_python_hang_is_in_no_play() {
    let body = "
        while True:
            x = win.getMouse().getX()
            while x > 300:
                pass
            print(x)";
    let game = Original::new(WINDOW, body);
    assert!(!game.compare(&game.source, 0).contains("left out"));
}

#[test]
#[ignore = "needs Python"]
fn handlers_with_no_main_loop_are_pointed_out() {
    let handler = "def turn():\n    left(9)\nonkey(turn, 'a')\n";
    for (end, is_told) in [
        ("listen()", true),
        ("done()", false),
        ("while time.time() < 0: pass", true),
        ("start = time.time()\nwhile time.time() < start + 1: update()", false),
    ] {
        let game = Original::new(SCREEN, &format!("{handler}{end}"));
        assert_eq!(game.compare(&game.source, 0).contains("add `done()`"), is_told, "{end}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_branch_is_not_only_reached_by_a_narrow_margin() {
    let body = "
        a, b = win.getMouse().getX(), win.getMouse().getX()
        if a < b:
            print((b - a) // 10)
        else:
            print((a - b) // 10)";
    let game = Original::new(WINDOW, body);
    game.assert_catches("(a - b) // 10", "(a - b) // 20");
    game.assert_catches("(b - a) // 10", "(b - a) // 20");
}

#[test]
#[ignore = "needs Python"]
fn a_first_answer_that_is_refused_is_not_the_last() {
    // Whatever is typed first, one of the two refuses it at once.
    for parity in [0, 1] {
        let body = format!("n = 1 // (int(input()) % 2 - {parity})\nforward(n)");
        Original::new(SCREEN, &body).assert_every_line_runs();
    }
}

#[test]
#[ignore = "needs Python"]
fn a_button_that_quits_or_crashes_ends_only_that_play() {
    let body = "
        Text(Point(20, 10), 'Leave').draw(win)
        Text(Point(380, 290), 'Add').draw(win)
        count = 0
        while (click := win.getMouse()).x + click.y > 35:
            if click.x > 375 and click.y > 285:
                count += 1
        print(12 / count)";
    let report = Original::new(WINDOW, body).assert_every_line_runs();
    assert!(!report.contains("ZeroDivisionError"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn the_error_of_a_line_that_always_crashes_is_shown() {
    let game = Original::new(WINDOW, "if win.getKey() == 's':\n    print(scoer)");
    assert!(game.compare(&game.source, 0).contains("NameError"));
}

#[test]
#[ignore = "needs Python"]
fn every_handler_runs_though_one_key_quits() {
    let game = Original::new(
        SCREEN,
        "
        onkey(bye, 'a')
        onkey(lambda: print('up'), 'Up')
        ondrag(lambda x, y: print('dragged'))
        onscreenclick(lambda x, y: print('right'), 3)
        listen()
        done()",
    );
    for word in ["print('up')", "print('dragged')", "print('right')"] {
        game.assert_catches(word, "print('wrong')");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_game_is_steered_to_its_food() {
    let body = "
        head, way = [0, 0], [1, 0]
        def turn(x, y):
            way[:] = x, y
        for key, x, y in ('Up', 0, 1), ('Down', 0, -1), ('Left', -1, 0), ('Right', 1, 0):
            onkey(lambda x=x, y=y: turn(x, y), key)
        listen(), tracer(0), penup()
        while True:
            head = [head[0] + way[0], head[1] + way[1]]
            goto(10 * head[0], 10 * head[1])
            if head == [-13, 17]:
                print('eaten')
            update(), time.sleep(0.1)";
    Original::new(SCREEN, body).assert_every_line_runs();
}

#[test]
#[ignore = "needs Python"]
fn random_numbers_get_several_seeds() {
    let dice = Original::new(SCREEN, "print(random.randint(1, 1000))");
    dice.assert_every_line_runs();
    let mut seeds =
        Vec::from_iter(dice.plays().iter().map(|it| it.lines().next().map(String::from)));
    seeds.dedup();
    assert!(seeds.len() >= 3, "{seeds:?}");
}

#[test]
#[ignore = "needs Python"]
fn a_long_program_is_played_to_its_end() {
    let listening = "onkey(lambda: None, 'Up'), listen()\n";
    for lines in [
        "for n in range(250):\n    circle(50)\n".to_string(),
        format!("{listening}for n in range(60):\n    circle(50)\n"),
        "n = 0\nwhile n < 3000:\n    n += 1\n    time.sleep(0.1)\n".to_string(),
        "left = [0] * 3000\nwhile left:\n    left.pop()\n    time.sleep(0.1)\n".to_string(),
    ] {
        Original::new(SCREEN, &format!("fd(1)\n{lines}print('done')")).assert_every_line_runs();
    }
}

#[test]
#[ignore = "needs Python"]
fn an_endless_animation_is_closed_by_the_script() {
    let clock = Original::new(SCREEN, "while True:\n    left(6)\n    time.sleep(1)");
    clock.assert_every_line_runs();
    assert!(clock.plays().iter().all(|script| script.ends_with("close\n")));
}
