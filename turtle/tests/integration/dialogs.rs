use turtle::*;

#[test]
fn numinput_asks_until_it_gets_a_finite_number_within_the_limits() {
    testing::run(
        "answer\nanswer nan\nanswer inf\nanswer 1e999\nanswer 0.5\nanswer 10\nanswer  9 ",
        || {
            assert_eq!(numinput_with("Level", "Which?", None, 1, 9), Some(9.0));
        },
    );
}

#[test]
fn typing_replaces_the_default_and_arrows_keep_it() {
    testing::run(
        "type 7\nkey Return\nkey End\ntype 5\nkey Linefeed\ntype 1\nkey Escape\ncancel",
        || {
            let answers = [(); 4].map(|()| numinput_with("Level", "Which?", 12, None, None));
            assert_eq!(answers, [Some(7.0), Some(125.0), None, None]);
        },
    );
}

#[test]
fn textinput_returns_the_text_as_it_is() {
    testing::run("answer <b> # é\nanswer", || {
        assert_eq!(
            [textinput("", ""), textinput("", "")],
            [Some("<b> # é".to_string()), Some(String::new())]
        );
    });
}

#[test]
fn the_key_that_ends_a_dialog_does_not_reach_the_program() {
    testing::run("key Return", || {
        onkey(hideturtle, "Return");
        listen();
        textinput("Name", "Who?");
        update();
        assert!(isvisible());
    });
}

#[test]
fn a_dialog_is_never_part_of_the_last_picture() {
    let plain = testing::run("", || forward(50));
    for script in ["cancel", "type abc"] {
        let run = testing::run_all(script, || {
            forward(50);
            textinput("Name", "Who?");
        });
        assert_eq!(run.pictures[0], plain);
        assert_eq!(run.stopped.is_some(), script != "cancel");
    }
}

#[test]
fn a_dialog_is_dragged_by_its_title_bar_and_the_next_opens_there() {
    // OK is at (308, 148) at first. No drag can put a dialog out of reach.
    let script = "drag 360 25 400 325\ntype a\nclick 308 148\ntype b\nclick 348 448\n\
                  type c\nclick 348 448\n\
                  drag 400 325 360 -900\ntype d\nclick 308 134";
    testing::run(script, || {
        assert_eq!([(); 3].map(|()| textinput("Name", "Who?").unwrap()), ["ab", "c", "d"]);
    });
}

#[test]
fn a_key_pressed_before_a_dialog_goes_to_its_handler() {
    testing::run("key a\ntype b\nkey Return", || {
        static NAME: Global<Option<String>> = Global::new(|| None);
        onkeypress(|| NAME.set(textinput("Name", "Who?")), "a");
        onkeyrelease(hideturtle, "a");
        listen();
        done();
        assert_eq!(NAME.with(|name| name.take()).as_deref(), Some("b"));
    });
}

#[test]
fn a_small_window_grows_for_a_long_prompt_and_shrinks_again() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("long-prompt.png");
    let last = testing::run(&format!("save {}\ncancel", path.display()), || {
        setup(400, 300);
        textinput("Menu", "A line\n".repeat(20));
    });
    // Tk's lines of this size are 17 pixels apart.
    assert!(testing::Picture::open(path).height() > 20 * 17);
    assert_eq!((last.width(), last.height()), (400, 300));
}
