use turtle::*;

static LOG: Global<Vec<&str>> = Global::new(Vec::new);

fn listen_and_set_a_timer() {
    onkey(|| LOG.with(|log| log.push("key")), "a");
    ontimer(|| LOG.with(|log| log.push("timer")), 50);
    listen();
}

fn wander() {
    speed(1);
    forward(200);
    update();
    sleep(0.1);
}

#[test]
fn keys_and_timers_wait_until_with_is_over() {
    testing::run("wait 10\nkey a", || {
        listen_and_set_a_timer();
        LOG.with(|log| {
            wander();
            log.push("with");
        });
        done();
        LOG.with(|log| log[1..].sort());
        assert_eq!(LOG.get(), ["with", "key", "timer"]);
    });
}

#[test]
fn a_loop_that_moves_only_inside_with_hears_keys_and_timers() {
    testing::run("wait 10\nkey a", || {
        listen_and_set_a_timer();
        for _ in 0..100 {
            LOG.with(|_| forward(1));
        }
        assert_eq!(LOG.get(), ["key", "timer"]);
    });
}

#[test]
fn they_wait_for_a_first_value_too() {
    static PLACE: Global<Vec2D> = Global::new(|| {
        wander();
        pos()
    });
    testing::run("wait 10\nkey a", || {
        onkey(|| PLACE.set(PLACE.get() * 2), "a");
        listen();
        assert_eq!(PLACE.get(), (200, 0));
        done();
        assert_eq!(PLACE.get(), (400, 0));
    });
}

#[test]
fn a_global_turtle_is_one_turtle() {
    static PEN: Global<Turtle> = Global::new(Turtle::new);
    testing::run("", || {
        PEN.get().color(colorsys::hsv_to_rgb(0.5, 1, 1));
        assert_eq!((PEN.get().get_pencolor(), turtles().len()), (Color::Rgb(0.0, 1.0, 1.0), 1));
    });
}

#[test]
fn a_turtle_takes_the_texts_and_lists_of_globals() {
    static COLOR: Global<String> = Global::new(|| "red".to_string());
    static SPEED: Global<String> = Global::new(|| "slow".to_string());
    static PLACE: Global<[i32; 2]> = Global::new(|| [3, 4]);
    static FLAG: Global<Vec<(i32, i32)>> = Global::new(|| vec![(0, 0), (9, 0), (0, 9)]);
    testing::run("", || {
        color_with(COLOR.get(), COLOR.get());
        speed(SPEED.get());
        goto_pos(PLACE.get());
        register_shape_with(COLOR.get(), FLAG.get());
        shape(COLOR.get());
        assert!(get_pencolor() == "red" && get_shape() == COLOR.get());
        assert_eq!((get_speed(), pos()), (3, Vec2D(3.0, 4.0)));
    });
}
