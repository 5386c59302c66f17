use graphics::*;

use crate::{RED, failure};

#[test]
fn each_global_and_each_thread_has_its_own_value() {
    static PAIR: [Global<i32>; 2] = [const { Global::new(|| 1) }; 2];
    PAIR[0].set(5);
    testing::run_all("", || assert_eq!(PAIR[0].get(), 1));
    assert_eq!((PAIR[0].get(), PAIR[1].get()), (5, 1));
}

#[test]
fn a_first_value_is_made_once_and_may_use_other_globals() {
    static MADE: Global<i32> = Global::new(|| 0);
    static WIN: Global<GraphWin> = Global::new(|| {
        MADE.set(MADE.get() + 1);
        GraphWin::default()
    });
    static BALL: Global<Circle> = Global::new(|| Circle::new(Point::new(9, 9), 5).draw(&WIN.get()));
    let picture = testing::run("", || {
        BALL.get().set_fill("red");
        BALL.with(|ball| ball.move_by(WIN.get().get_width() / 2, 0));
        assert_eq!(MADE.get(), 1);
    });
    assert_eq!(picture.pixel(109, 9), RED);
}

#[test]
fn a_global_used_inside_itself_says_where_it_is_in_use() {
    static LIST: Global<Vec<usize>> = Global::new(Vec::new);
    static CIRCULAR: Global<i32> = Global::new(|| CIRCULAR.get() + 1);
    let mistakes: [(fn(), u32); 4] = [
        (|| LIST.with(|list| list.push(LIST.get().len())), line!()),
        (|| LIST.with(|_| LIST.set(Vec::new())), line!()),
        (|| LIST.with(|_| LIST.with(Vec::clear)), line!()),
        (|| _ = CIRCULAR.get(), line!()),
    ];
    for (mistake, line) in mistakes {
        let message = failure("", mistake);
        assert!(message.contains(&format!("still in use at {}:{line}:", file!())), "{message}");
    }
}

#[test]
fn a_value_may_draw_and_use_its_global_as_it_is_dropped() {
    struct Sprite(Circle);

    impl Drop for Sprite {
        fn drop(&mut self) {
            self.0.set_fill("red");
            assert!(SPRITE.with(|sprite| sprite.is_some()));
        }
    }

    static SPRITE: Global<Option<Sprite>> = Global::new(|| None);
    let picture = testing::run("", || {
        SPRITE.set(None);
        let win = GraphWin::default();
        // The second is still there when the thread ends.
        for x in [20, 60] {
            SPRITE.set(Some(Sprite(Circle::new(Point::new(x, 20), 9).draw(&win))));
        }
    });
    assert!(picture.pixel(20, 20) == RED && picture.pixel(60, 20) != RED);
}

#[test]
fn a_click_waits_until_with_is_over() {
    static LOG: Global<Vec<&str>> = Global::new(Vec::new);
    testing::run("click 5 5", || {
        let win = GraphWin::default();
        win.set_mouse_handler(|_| LOG.with(|log| log.push("click")));
        LOG.with(|log| {
            win.check_mouse();
            update();
            log.push("with");
        });
        update();
        assert_eq!(LOG.get(), ["with", "click"]);
    });
}
