use std::cell::RefCell;

use turtle::*;

thread_local!(static LOG: RefCell<String> = const { RefCell::new(String::new()) });

fn log(entry: impl std::fmt::Display) {
    LOG.with_borrow_mut(|log| *log += &format!("{entry} "));
}

#[track_caller]
fn assert_log(script: &str, program: impl FnOnce() + Send, expected: &str) {
    let mut found = String::new();
    testing::run(script, || {
        program();
        found = LOG.take();
    });
    assert_eq!(found.trim(), expected);
}

#[test]
fn keys_need_listen_and_can_be_unbound() {
    let program = || {
        onkey(|| log("deaf"), "a");
        update();
        listen();
        onkey(None, "a");
        onkeypress(|| log("down"), "b");
        onkeyrelease(|| log("up"), "b");
        onkeypress(|| log("any"), None);
        done();
    };
    assert_log("key a\nkey b", program, "any down up");
}

#[test]
fn the_top_turtle_gets_a_click_before_the_screen() {
    let program = || {
        for name in ["under", "over"] {
            Turtle::new_with("square", None, None).onclick(move |_, _| log(name));
        }
        Turtle::new_with("square", None, false).onclick(|_, _| log("hidden"));
        onscreenclick(|_, _| log("replaced"));
        onscreenclick(|x, y| log(format!("{x},{y}")));
        onscreenclick_with(|_, _| log("added"), 1, true);
        done();
    };
    assert_log("click 365 330\nclick 400 337", program, "over 5,7 added 40,0 added");
}

#[test]
fn clicks_come_in_world_coordinates() {
    let program = || {
        setup(220, 120);
        setworldcoordinates(0, 0, 20, 5);
        onscreenclick(|x, y| log(format!("{x},{y}")));
        done();
    };
    assert_log("click 10 110\nclick 210 10", program, "0,0 20,5");
}

#[test]
fn a_script_waits_for_the_drawing_and_for_each_handler() {
    let program = || {
        onscreenclick(|_, _| {
            log("begin");
            circle(50);
            update();
            log("end");
        });
        circle(100);
        log("drawn");
        done();
    };
    assert_log("click 1 1\nclick 1 1", program, "drawn begin end begin end");
}

#[test]
fn timers_and_script_events_share_one_clock() {
    let program = || {
        onscreenclick(|_, _| log("click"));
        for time in [300, 100, 0, 100_000] {
            ontimer(move || log(time), time);
        }
        done();
    };
    assert_log("wait 200\nclick 1 1\nwait 200", program, "0 100 click 300");
}

#[test]
fn a_game_loop_gets_its_keys_however_it_is_written() {
    fn play(turn: fn()) {
        onkey(hideturtle, "q");
        listen();
        while isvisible() {
            turn();
        }
        log("quit");
    }
    fn frame() {
        update();
        sleep(0.02);
    }
    assert_log("key q", || play(frame), "quit");
    assert_log("wait 500\nkey q", || play(|| forward(1)), "quit");
    assert_log("key q", || play(|| left(1)), "quit");
    let inside_a_callback = || {
        ontimer(|| play(frame), 0);
        done();
    };
    assert_log("wait 10\nkey q", inside_a_callback, "quit");
}

#[test]
fn endless_timers_end_but_a_timed_drawing_is_finished() {
    fn tick() {
        left(1);
        ontimer(tick, 0);
    }
    fn dots(count: i32) {
        dot(3);
        if count < 2000 { ontimer(move || dots(count + 1), 100) } else { log("finished") }
    }
    let program = || {
        tracer(0);
        tick();
        dots(0);
        done();
    };
    assert_log("", program, "finished");
}

#[test]
fn closing_the_window_ends_a_callback_and_mainloop_returns() {
    let program = || {
        let t = Turtle::new();
        let quit = move || {
            bye();
            t.forward(10);
            log("unreachable");
        };
        ontimer(quit, 0);
        done();
        log(t.pos());
    };
    assert_log("", program, "(0.00,0.00)");
}

#[test]
fn a_panic_in_a_callback_is_not_swallowed() {
    let message = crate::failure(|| {
        ontimer(|| color("bleu"), 0);
        done();
    });
    assert_eq!(message, "TurtleGraphicsError: bad color string: bleu (did you mean `blue`?)");
}

#[test]
fn a_callback_is_undisturbed_for_a_tenth_of_a_second_and_no_timer_is_a_third() {
    fn frames(name: &'static str, next: fn()) {
        ontimer(next, 0);
        for _ in 0..4 {
            sleep(0.04);
            log(name);
            update();
        }
    }
    let program = || {
        ontimer(|| frames("a", || frames("b", || frames("c", || log("d")))), 0);
        done();
    };
    assert_log("", program, "a a a b b b b c c c c d a");
}

#[test]
fn clicks_that_come_faster_than_their_squares_are_drawn_spoil_only_the_first() {
    fn square(x: f64, y: f64) {
        teleport(x, y);
        for _ in 0..4 {
            forward(80);
            left(90);
        }
        log(if distance(x, y) < 1e-6 { "whole" } else { "spoiled" });
    }
    let program = || {
        onscreenclick(square);
        done();
    };
    let clicks = String::from_iter((1..=6).map(|n| format!("click {n}00 300\nwait 400\n")));
    assert_log(&(clicks + "wait 9000"), program, "whole whole whole whole whole spoiled");
}

/// A side is 9 steps and its turn is 12, of 10 ms each, so 8 seconds have room for 38.
#[test]
fn a_timer_that_sets_itself_before_it_moves_finishes_its_moves_and_keeps_its_course() {
    static SIDES: Global<i32> = Global::new(|| 0);
    fn tick() {
        ontimer(tick, 100);
        forward(100);
        left(90);
        SIDES.set(SIDES.get() + 1);
        // Python goes round one square, which begins where the first side was interrupted.
        assert!(distance(0, 0) < 250.0, "it has strayed to {}", pos());
    }
    testing::run("wait 8000\nclose", || {
        ontimer(tick, 0);
        done();
        assert!((30..=38).contains(&SIDES.get()), "{} sides", SIDES.get());
    });
}

#[test]
fn a_key_starts_a_third_callback_at_an_update_but_not_at_a_move() {
    fn second() {
        circle(100);
        log("moved");
        update();
        log("updated");
    }
    let program = || {
        onkey(|| circle(100), "a");
        onkey(second, "b");
        onkey(|| log("third"), "c");
        listen();
        done();
    };
    let script = "key a\nwait 200\nkey b\nwait 200\nkey c\nwait 5000";
    assert_log(script, program, "moved third updated");
}

#[test]
fn a_second_mainloop_counts_callbacks_afresh() {
    fn menu() {
        ontimer(|| log("timer"), 200);
        done();
    }
    let program = || {
        onkey(menu, "m");
        listen();
        ontimer(|| circle(100), 0);
        done();
    };
    assert_log("wait 200\nkey m\nwait 1000\nclose", program, "timer");
}

static GOING: Global<bool> = Global::new(|| false);

/// At the default speed a move of 5 is one step, of 10 ms.
#[test]
fn a_turtle_moves_for_as_long_as_a_key_is_held() {
    fn go() {
        GOING.set(true);
        while GOING.get() {
            forward(5);
        }
        log((xcor() / 25.0).round() * 25.0);
    }
    let program = || {
        onkeypress(go, "Right");
        onkeyrelease(|| GOING.set(false), "Right");
        listen();
        done();
    };
    assert_log("press Right\nwait 300\nrelease Right\nwait 100", program, "150");
}

#[test]
fn a_pause_key_works_inside_a_game_loop_that_is_a_callback() {
    fn pause() {
        GOING.set(!GOING.get());
        log(format!("{:.1}", time()));
        while GOING.get() {
            update();
            sleep(0.02);
        }
    }
    let program = || {
        tracer(0);
        onkey(pause, "p");
        listen();
        let play = || loop {
            update();
            sleep(0.01);
        };
        ontimer(play, 0);
        done();
    };
    assert_log("wait 500\nkey p\nwait 500\nkey p\nwait 500\nclose", program, "0.5 1.0");
}

#[test]
fn a_second_mainloop_runs_callbacks_too() {
    let program = || {
        onkey(|| log("a"), "a");
        listen();
        ontimer(done, 0);
        done();
        log("over");
    };
    assert_log("key a\nkey a\nclose", program, "a a over");
}

#[test]
fn a_borrow_across_a_long_move_is_told_of_that_move() {
    thread_local!(static SCORE: RefCell<i32> = const { RefCell::new(0) });
    let line = line!() + 4;
    let message = crate::failure(|| {
        let first = || {
            ontimer(|| SCORE.with_borrow_mut(|score| *score += 1), 0);
            SCORE.with_borrow(|_| circle(100));
        };
        ontimer(first, 0);
        update();
    });
    assert!(message.contains(&format!("{}:{line}:", file!())), "{message}");
    assert!(message.contains("Global"), "{message}");
}

#[test]
fn the_main_loop_is_refused_inside_with() {
    let message = crate::failure(|| GOING.with(|_| done()));
    assert!(message.contains("move this line out"), "{message}");
}

#[test]
fn each_crates_callbacks_run_while_the_other_waits() {
    let program = || {
        ontimer(|| log("timer"), 200);
        let panel = graphics::GraphWin::default();
        log(panel.get_mouse().get_x());
        panel.set_mouse_handler(|click| log(click.get_x()));
        done();
    };
    assert_log("wait 1000\nclick 1 1\nclick 2 2", program, "timer 1 2");
}

#[test]
fn a_callback_that_only_sleeps_is_ended_by_the_close() {
    let program = || {
        let endless = || loop {
            sleep(0.1);
        };
        ontimer(endless, 0);
        done();
        log("over");
    };
    assert_log("wait 500\nclose", program, "over");
}
