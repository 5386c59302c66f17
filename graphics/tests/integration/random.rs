//! The expected values and messages are CPython 3.14's.

use graphics::random::*;
use graphics::{Circle, Point};

use crate::failure;

fn first_after(a: impl Seed) -> f64 {
    seed(a);
    random()
}

#[test]
fn whole_seeds_of_any_size_and_sign() {
    assert_eq!(first_after(0), 0.8444218515250481);
    assert_eq!(first_after(-1), 0.13436424411240122);
    assert_eq!(first_after(u32::MAX), 0.6353574441341173);
    assert_eq!(first_after(1_u64 << 32), 0.11299430095636409);
    assert_eq!(first_after((1_i128 << 64) + 5), 0.5105783769365112);
    assert_eq!(first_after(i128::MIN), 0.8627195615318112);
    assert_eq!(first_after(u128::MAX), 0.23507302092285776);
}

#[test]
fn float_seeds() {
    assert_eq!(first_after(0.0), 0.8444218515250481);
    assert_eq!(first_after(42.0), 0.6394267984578837);
    assert_eq!(first_after(-1.0), 0.13119521545503066);
    assert_eq!(first_after(-2.5), 0.4779490710306722);
    assert_eq!(first_after(0.1), 0.8062579873336703);
    assert_eq!(first_after(1e300), 0.2614143642581235);
    assert_eq!(first_after(5e-324), 0.4787190331584651);
    assert_eq!(first_after(f64::INFINITY), 0.19236379321481523);
}

#[test]
fn randint_of_any_width() {
    seed(1);
    assert_eq!([(); 8].map(|_| randint(1, 6)), [2, 5, 1, 3, 1, 4, 4, 4]);
    assert_eq!(randint(5, 5), 5);
    assert_eq!(randint(i64::MIN, i64::MAX), -5350389410352740842);
    assert_eq!(randint(0, u64::MAX), 7190703300742001586);
    assert_eq!(randint(0, 1_u64 << 32), 3294916953);
    assert_eq!(randint(i8::MIN, i8::MAX), 100);
}

#[test]
fn randrange_in_every_form() {
    seed(2);
    assert_eq!(randrange(8), 0);
    assert_eq!(randrange_with(-5, 5, None), -4);
    assert_eq!(randrange_with(0, 101, 5), 10);
    assert_eq!(randrange_with(10, -10, -3), 4);
    assert_eq!(randrange_with(7_usize, None, 1), 6);
}

#[test]
fn gauss_keeps_its_second_number_until_a_new_seed() {
    // Systems differ in the last digit of a sine or a logarithm.
    let close = |ours: f64, python: f64| assert!((ours - python).abs() < 1e-12, "{ours}");
    seed(3);
    assert_eq!(uniform(10, -2.5), 7.025442161351358);
    close(gauss(0, 1), -0.9243337520999115);
    assert_eq!(random(), 0.6039200385961945);
    close(gauss(5, 2), 4.472607506434438);
    close(gauss(0, 1), -0.25915453769343405);
    seed(3);
    close(gauss(0, 1), 0.09470803828730423);
}

#[test]
fn samples_on_both_sides_of_each_change_of_method() {
    for (size, k, python) in [
        (21, 5, 9985),
        (22, 5, 10634),
        (85, 6, 63595),
        (86, 6, 62732),
        (277, 22, 3179165),
        (278, 22, 3180227),
        (3, 3, 316),
        (0, 0, 0),
    ] {
        seed(4);
        let population = Vec::from_iter(0..size);
        let taken = (0..100).flat_map(|_| sample(&population, k).into_iter().enumerate());
        assert_eq!(taken.map(|(place, number)| place * number).sum::<usize>(), python);
    }
}

#[test]
fn a_sample_of_shapes_holds_the_same_shapes() {
    let shapes = [Circle::new(Point::new(0, 0), 1)];
    assert!(sample(&shapes, 1) == shapes);
}

#[test]
fn shuffle_and_choice() {
    seed(5);
    let mut letters = Vec::from_iter('a'..='h');
    shuffle(&mut letters);
    shuffle::<char>(&mut []);
    assert_eq!(String::from_iter(&letters), "gdbahcfe");
    assert_eq!((choice(&letters), choice(&[1]), random()), (&'g', &1, 0.11320596465314436));
}

#[test]
fn errors() {
    let too_many = "Sample larger than population or is negative";
    let mistakes: [(fn(), &str); 10] = [
        (|| _ = randint(1, 0), "empty range in randint(1, 0)"),
        (|| _ = randrange(0), "empty range for randrange()"),
        (|| _ = randrange_with(5, 5, 1), "empty range in randrange(5, 5)"),
        (|| _ = randrange_with(5, 1, 2), "empty range in randrange(5, 1, 2)"),
        (|| _ = randrange_with(1, 5, -1), "empty range in randrange(1, 5, -1)"),
        (|| _ = randrange_with(1, 5, 0), "zero step for randrange()"),
        (|| _ = randrange_with(5, None, 2), "Missing a non-None stop argument"),
        (|| _ = choice(&[0; 0]), "Cannot choose from an empty sequence"),
        (|| _ = sample(&[1], 2), too_many),
        (|| _ = sample(&[1], -1), too_many),
    ];
    for (mistake, message) in mistakes {
        assert_eq!(failure("", mistake), format!("GraphicsError: {message}"));
    }
}
