use turtle::*;

/// Makes `count` calls, each of which is one step to undo.
fn wander(t: Turtle, count: i32) {
    for step in 0..count {
        match step % 50 {
            0 => t.circle(9),
            7 => t.pencolor(if step % 100 < 50 { "red" } else { "blue" }),
            turn if turn % 10 == 3 => t.left(77),
            _ => t.forward(3 + step / 100),
        }
    }
}

fn picture(undo_size: i32, draw: impl FnOnce(Turtle) + Send) -> testing::Picture {
    testing::run("", || {
        tracer(0);
        draw(Turtle::new_with(None, undo_size, false));
        update();
    })
}

#[test]
fn undoing_all_of_a_full_buffer_leaves_the_drawing_before_it() {
    let sizes = [1, 41, 42, 43, 333, 1000].map(|size| (size, 1200));
    for (size, count) in sizes.into_iter().chain((200..250).map(|count| (80, count))) {
        let undone = picture(size, |t| {
            wander(t, count);
            assert_eq!(t.undobufferentries(), size as usize);
            (0..count).for_each(|_| t.undo());
        });
        assert!(undone == picture(size, |t| wander(t, count - size)), "{size} of {count}");
    }
}

#[test]
fn a_full_buffer_keeps_its_order_between_undos() {
    picture(3, |t| {
        (1..=4).for_each(|x| t.setx(x));
        t.undo();
        (5..=7).for_each(|x| t.setx(x));
        let places = [(); 4].map(|()| {
            t.undo();
            t.xcor()
        });
        assert_eq!(places, [6.0, 5.0, 3.0, 3.0]);
    });
}

#[test]
fn clear_erases_what_can_no_longer_be_undone() {
    let cleared = picture(10, |t| {
        wander(t, 500);
        t.clear();
    });
    assert!(cleared == picture(10, |_| ()));
}
