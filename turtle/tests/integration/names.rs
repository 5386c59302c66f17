//! Programs import with `*`, so the crates' names must live beside each other's and a program's own.

mod both_crates {
    use graphics::*;
    use turtle::*;

    #[test]
    fn share_one_generator() {
        static CORNER: Global<Point> = Global::new(|| Point::new(turtle::random::randint(1, 6), 0));
        random::seed(42);
        assert_eq!(Vec2D::new(CORNER.get().get_x(), colorsys::hsv_to_rgb(0, 1, 1).0), (6, 1));
    }
}

mod own_names {
    use turtle::*;

    struct Global(i32);

    mod random {
        pub fn randint() -> i32 {
            4
        }
    }

    #[test]
    fn come_first() {
        assert_eq!(Vec2D::new(Global(3).0, random::randint()).abs(), 5.0);
    }
}

mod a_function_named_random {
    use like_rand::*;
    use turtle::*;

    mod like_rand {
        pub fn random<T: Default>() -> T {
            T::default()
        }
    }

    #[test]
    fn is_not_the_module() {
        assert_eq!(Vec2D::new(random::<f64>(), random::randint(2, 2)), (0, 2));
    }
}
