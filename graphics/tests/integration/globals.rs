use std::collections::HashMap;

use graphics::*;

use crate::{RED, failure};

#[test]
fn each_global_and_each_test_has_its_own_value() {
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

#[test]
fn tuples_and_options_of_numbers_and_shapes_come_by_value() {
    static PLACE: Global<(i32, f64)> = Global::new(|| (1, 2.5));
    static CHOSEN: Global<Option<usize>> = Global::new(|| Some(3));
    static MARK: Global<Option<(Point, char)>> = Global::new(|| Some((Point::new(0, 0), 'X')));
    let (column, height) = PLACE.get();
    assert_eq!((column, height, CHOSEN.get()), (1, 2.5, Some(3)));
    if let Some((point, 'X')) = MARK.get() {
        point.move_by(4, 0);
    }
    assert_eq!(MARK.get().unwrap().0.get_x(), 4.0);
}

#[test]
fn a_list_of_shapes_holds_the_same_shapes() {
    static DOTS: Global<Vec<[Point; 1]>> = Global::new(|| vec![[Point::new(0, 0)]]);
    for row in DOTS.get() {
        for dot in row {
            dot.move_by(1, 0);
        }
    }
    DOTS.get()[0][0].move_by(2, 0);
    assert_eq!(DOTS.with(|dots| dots[0][0].get_x()), 3.0);
}

#[test]
fn an_enum_compares_as_it_is_and_is_matched_with_a_star() {
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Turn {
        Cross,
        Nought,
    }

    static TURN: Global<Turn> = Global::new(|| Turn::Cross);
    static TURNS: Global<Vec<Turn>> = Global::new(|| vec![Turn::Nought]);
    TURN.set(match *TURN.get() {
        Turn::Cross => Turn::Nought,
        Turn::Nought => Turn::Cross,
    });
    assert!(TURN.get() == Turn::Nought && TURNS.get() == [Turn::Nought]);
    for turn in TURNS.get() {
        assert_eq!(turn, TURN.get());
    }
}

#[test]
fn a_text_reads_like_a_string() {
    static WORD: Global<String> = Global::new(|| "re".to_string());
    static OTHER: Global<String> = Global::new(String::new);
    WORD.set(WORD.get() + "d");
    OTHER.set(WORD.get().clone());
    let typed = "red".to_string();
    assert!(WORD.get() == "red" && "red" == WORD.get() && WORD.get() == OTHER.get());
    assert!(WORD.get() == typed && typed == WORD.get());
    assert_eq!(format!("{:>4} {:?}", WORD.get(), WORD.get()), r#" red "red""#);
    let picture = testing::run("", || {
        WORD.set("red".to_string());
        GraphWin::new_with(WORD.get(), None, None, None).set_background(WORD.get());
    });
    assert_eq!(picture.pixel(0, 0), RED);
}

#[test]
fn lists_maps_and_structs_can_be_read() {
    #[derive(Clone)]
    struct Ball {
        speed: i32,
    }

    static ROLLS: Global<Vec<i32>> = Global::new(|| vec![1, 2]);
    static BOARD: Global<[[i32; 2]; 2]> = Global::new(|| [[1, 2], [3, 4]]);
    static GRID: Global<Vec<Vec<i32>>> = Global::new(|| vec![vec![5], vec![6]]);
    static BALLS: Global<Vec<Ball>> = Global::new(|| vec![Ball { speed: 7 }]);
    static BALL: Global<Ball> = Global::new(|| Ball { speed: 8 });
    static WORDS: Global<Vec<String>> = Global::new(|| vec!["a".to_string()]);
    static BEST: Global<Vec<(String, i32)>> = Global::new(|| vec![("b".to_string(), 9)]);
    static AGES: Global<HashMap<&str, i32>> = Global::new(|| [("c", 10)].into());

    assert!(ROLLS.get() == [1, 2] && vec![1, 2] == ROLLS.get() && ROLLS.get() == ROLLS.get());
    assert!(BOARD.get()[1][0] == 3 && BOARD.get() == BOARD.get() && AGES.get()["c"] == 10);
    assert!([1, 2].contains(random::choice(&ROLLS.get())));
    assert!(random::sample(&BOARD.get(), 2).contains(random::choice(&BOARD.get())));
    assert_eq!(format!("{:?}", GRID.get()), "[[5], [6]]");

    let (mut words, mut numbers) = (String::new(), Vec::<i32>::new());
    for row in BOARD.get() {
        numbers.extend(row);
    }
    for row in &GRID.get() {
        numbers.extend(row);
    }
    for ball in BALLS.get() {
        numbers.extend([ball.speed, BALL.get().speed]);
    }
    for word in WORDS.get() {
        words += &word;
    }
    for (word, number) in &BEST.get() {
        words += word;
        numbers.push(*number);
    }
    for (word, number) in AGES.get() {
        words += word;
        numbers.push(number);
    }
    assert_eq!((words.as_str(), numbers), ("abc", Vec::from_iter(1..=10)));
}
