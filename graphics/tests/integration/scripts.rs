use graphics::*;

use crate::{BACKGROUND, BLACK, RED, failure, scratch};

#[test]
fn scripts_are_read_as_people_type_them() {
    testing::run(
        "\u{feff}# a comment\r\n\r\n  CLICK\t3  4 # why\r\nKey #\rtype a b\nclick 5.9 6 left",
        || {
            let win = GraphWin::default();
            assert_eq!(win.get_mouse().to_string(), "Point(3.0, 4.0)");
            assert_eq!([(); 4].map(|()| win.get_key()), ["numbersign", "a", "space", "b"]);
            assert_eq!(win.get_mouse().to_string(), "Point(5.0, 6.0)");
        },
    );
}

#[test]
fn a_bad_line_is_refused_before_anything_runs() {
    let lines = [
        ("clik 1 2", "`clik` (did you mean `click`?)"),
        ("click 1 two", "`two` is not a number"),
        ("click 1", "missing after `click 1`"),
        ("click 10 20,3", "`10 20,3` is ambiguous"),
        ("click 1 2 4", "`4` is not button"),
        ("drag 1 2 3 4 5", "`5` is one word too many"),
        ("key Enter", "\"Enter\" (did you mean `Return`?)"),
        ("wait -1", "`-1` is not from 0"),
        ("wait nan", "`nan` is not a number"),
        ("save a.jpg", "a.jpg"),
        ("close now", "`now`"),
    ];
    for (line, expected) in lines {
        let message = failure(&format!("key a\n\n{line}"), || unreachable!());
        assert!(message.contains("script:3: ") && message.contains(expected), "{message}");
    }
    assert!(failure(&"key a\n".repeat(200_000), || unreachable!()).contains("1 MiB"));
}

#[test]
fn events_of_the_wrong_kind_are_skipped() {
    testing::run("type abc\nanswer 4\nclick 1 1 3\nclick 7 7\nclick 9 9\nkey z", || {
        let win = GraphWin::default();
        assert_eq!(win.get_mouse().get_x(), 7.0);
        assert_eq!(std::iter::repeat_with(|| win.check_key()).flatten().next().unwrap(), "z");
    });
}

#[test]
fn a_loop_that_polls_for_both_gets_both() {
    testing::run("key a\nclick 1 1\nclick 2 2\nkey b", || {
        let (win, mut seen) = (GraphWin::default(), Vec::new());
        while seen.len() < 4 {
            seen.extend(win.check_mouse().map(|click| click.get_x().to_string()));
            seen.extend(win.check_key());
        }
        assert_eq!(seen, ["a", "1", "2", "b"]);
    });
}

#[test]
fn a_minute_at_30_frames_a_second_is_1800_frames() {
    testing::run("wait 60000\nkey q", || {
        let (win, mut frames) = (GraphWin::default(), 0);
        while win.check_key().is_none() {
            update_with(30);
            frames += 1;
        }
        assert!((1800..=1801).contains(&frames), "{frames}");
    });
}

#[test]
fn save_takes_a_picture_in_the_middle_of_a_sleep() {
    let path = scratch("timed_save").join("early one.png");
    let last = testing::run(&format!("wait 500\nsave {}", path.display()), || {
        let win = GraphWin::default();
        sleep(1);
        win.set_background("red");
    });
    assert_eq!([testing::Picture::open(path).pixel(0, 0), last.pixel(0, 0)], [BACKGROUND, RED]);
}

#[test]
fn endless_loops_end() {
    let turns: [fn(&GraphWin, &Circle); 5] = [
        |win, _| drop(win.check_mouse()),
        |_, _| sleep(0.1),
        |_, _| update(),
        |_, ball| {
            ball.move_by(1, 0);
            update_with(60);
        },
        |win, _| {
            win.plot(0, 0, "red");
            sleep(1);
        },
    ];
    for turn in turns {
        let run = testing::run_all("click 1 1", || {
            let win = GraphWin::default();
            let ball = Circle::new(Point::new(0, 0), 5).draw(&win);
            loop {
                turn(&win, &ball);
            }
        });
        assert!(run.stopped.is_some());
    }
}

#[test]
fn a_colour_that_stays_the_same_counts_towards_the_three_million_edits() {
    testing::run("", || {
        let win = GraphWin::new_with(None, None, None, false);
        let ball = Circle::new(Point::new(0, 0), 5).draw(&win);
        for _ in 0..32 {
            (0..100_000).for_each(|_| ball.set_fill("red"));
            update();
        }
        assert!(win.is_closed());
    });
}

#[test]
fn a_loop_that_watches_its_window_ends_by_itself() {
    testing::run("", || {
        let win = GraphWin::default();
        while win.is_open() {}
        assert_eq!(win.try_get_key().unwrap_err().to_string(), "getKey in closed window");
    });
}

#[test]
fn a_long_drawing_is_not_cut_short() {
    let pauses: [fn(&GraphWin); 3] = [|_| sleep(0.05), |_| update(), |win| drop(win.check_mouse())];
    for pause in pauses {
        let picture = testing::run("", || {
            let win = GraphWin::default();
            for index in 0..40_000 {
                win.plot(index % 200, index / 200, "black");
                pause(&win);
            }
        });
        assert_eq!(picture.pixel(199, 199), BLACK);
    }
}

#[test]
fn a_mouse_handler_finishes_one_click_before_the_next() {
    testing::run("click 1 0\nclick 2 0\nclick 3 0", || {
        let (win, log) = (GraphWin::default(), Text::new(Point::new(0, 0), ""));
        let written = log.share();
        win.set_mouse_handler(move |click| {
            update();
            written.set_text(format!("{}{}", written.get_text(), click.get_x()));
        });
        (0..3).for_each(|_| update());
        assert_eq!(log.get_text(), "123");
    });
}

#[test]
fn commas_and_odd_bytes_in_comments_do_no_harm() {
    testing::run(
        "click 10,20\nclick 11, 21 # caf\u{fffd}\nclick 12 , 22,1\ndrag 13,23 5,6",
        || {
            let win = GraphWin::default();
            for step in 0..4 {
                let click = win.get_mouse();
                assert_eq!(
                    (click.get_x(), click.get_y()),
                    (10.0 + step as f64, 20.0 + step as f64)
                );
            }
        },
    );
    assert!(failure("type caf\u{fffd}", || ()).contains("is not UTF-8"));
}

#[test]
fn a_name_typed_into_an_entry_leaves_only_its_last_key() {
    testing::run("type Monique\nclick 1 1", || {
        let win = GraphWin::default();
        let name = Entry::new(Point::new(100, 100), 12).draw(&win);
        win.get_mouse();
        name.undraw();
        assert_eq!([win.check_key(), win.check_key()], [Some("e".to_string()), None]);
    });
}

#[test]
fn a_poll_gets_every_event_although_an_entry_and_a_handler_take_them_too() {
    testing::run("click 1 1\nclick 2 2\nclick 3 3\ntype abc", || {
        let (win, mut seen) = (GraphWin::default(), String::new());
        Entry::new(Point::new(100, 100), 12).draw(&win);
        win.set_mouse_handler(|_| ());
        for _ in 0..10 {
            seen.extend(win.check_mouse().map(|click| click.get_x().to_string()));
            seen.extend(win.check_key());
            update_with(30);
            win.update();
        }
        assert_eq!(seen.replace(char::is_alphabetic, ""), "123");
        assert_eq!(seen.replace(char::is_numeric, ""), "abc");
    });
}

/// Python hears of the close only at its next `update`, which here is inside `draw` or `checkMouse`.
#[test]
fn a_close_during_a_sleep_lets_the_loop_get_back_to_its_condition() {
    let calls: [fn(&GraphWin); 2] =
        [|win| drop(win.check_mouse()), |win| drop(Point::new(1, 1).draw(win))];
    for call in calls {
        testing::run("wait 250\nclose", || {
            let win = GraphWin::default();
            while win.is_open() {
                sleep(0.1);
                call(&win);
            }
            assert!(win.try_check_mouse().is_err());
        });
    }
}

#[test]
fn two_players_hold_a_key_each() {
    let script = "press w\nwait 500\npress Up\nwait 500\nrelease w\nwait 1000\nrelease Up";
    testing::run(script, || {
        let (win, mut frames) = (GraphWin::default(), [0, 0, 0]);
        for _ in 0..30 {
            for (count, key) in frames.iter_mut().zip(["w", "Up", "Down"]) {
                *count += i32::from(win.is_key_down(key));
            }
            sleep(0.1);
        }
        assert_eq!(frames, [10, 15, 0]);
    });
}

#[test]
fn a_timed_click_reaches_the_handler_of_an_animation() {
    let picture = testing::run("wait 500\nclick 1 1", || {
        let win = GraphWin::default();
        let (ball, same) = (Point::new(50, 50).draw(&win), win.share());
        win.set_mouse_handler(move |_| same.set_background("red"));
        for _ in 0..10 {
            ball.move_by(1, 0);
            sleep(0.1);
        }
    });
    assert_eq!(picture.pixel(0, 0), RED);
}
