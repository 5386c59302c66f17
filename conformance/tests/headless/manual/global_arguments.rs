// No module: `globals.rs` gives this program to rustc. It passes a global's value to every function
// that has a parameter. The turtle's module functions and aliases repeat its methods' signatures.

use graphics::*;
use turtle::*;

/// What `get` gives of a global of that type.
macro_rules! get {
    ($type:ty) => {{
        static GLOBAL: Global<$type> = Global::new(|| todo!());
        GLOBAL.get()
    }};
}

/// Calls each of the methods with the same arguments.
macro_rules! each {
    ($object:expr, [$($method:ident)*] $arguments:tt) => {$( $object.$method $arguments; )*};
}

/// Runs the lines once for each type, in which `$name` stands for a global's value of that type.
macro_rules! for_each_type {
    ($name:ident in [$($type:ty),*] $lines:block) => {$({
        let $name = || get!($type);
        $lines
    })*};
}

fn numbers(win: GraphWin, image: Image, label: Text, t: Turtle, screen: Screen) {
    for_each_type!(n in [i32, usize, f64] {
        Point::new(n(), n()).move_by(n(), n());
        Circle::new(get!(Point), n());
        Entry::new(&get!(Point), n());
        Image::blank(get!(Point), n(), n());
        GraphWin::new(n(), n(), n());
        GraphWin::try_new(n(), n(), n());
        GraphWin::new_with(None, n(), n(), get!(bool));
        win.set_coords(n(), n(), n(), n());
        each!(win, [to_screen to_world](n(), n()));
        each!(label, [set_size set_width set_text](n()));
        image.get_pixel(n(), n());
        color_rgb(n(), n(), n());
        update_with(n());
        sleep(n());
        colorsys::hsv_to_rgb(n(), n(), n());
        colorsys::hls_to_rgb(n(), n(), n());
        colorsys::rgb_to_hsv(n(), n(), n());
        colorsys::rgb_to_hls(n(), n(), n());
        random::seed(n());
        random::uniform(n(), n());
        random::gauss(n(), n());

        each!(t, [forward back left right setx sety setheading circle degrees_with dot pensize](n()));
        each!(t, [speed shapesize shearfactor tilt tiltangle clearstamps_with setundobuffer](n()));
        each!(t, [goto teleport distance towards](n(), n()));
        each!(t, [circle_with shapesize_with](n(), n(), n()));
        t.teleport_with(n(), n(), get!(Option<bool>));
        t.shapetransform(n(), n(), n(), n());
        each!(screen, [tracer delay colormode](n()));
        each!(screen, [setup screensize tracer_with](n(), n()));
        each!(screen, [setup_with setworldcoordinates](n(), n(), n(), n()));
        screen.numinput_with(n(), n(), n(), n(), get!(Option<f64>));
        screen.ontimer(get!(fn()), n());
        Vec2D::new(n(), n()).rotate(n()) * n() + get!(Vec2D);
    });
    random::randint(get!(i32), get!(i32));
    random::randrange(get!(usize));
    random::randrange_with(get!(i32), get!(i32), get!(Option<i32>));
    screen.tracer(get!(bool));
    win.set_autoflush(get!(bool));
}

fn texts(win: GraphWin, image: Image, label: Text, line: Line, t: Turtle, screen: Screen) {
    for_each_type!(s in [&str, String] {
        GraphWin::new_with(s(), None, None, None);
        each!(win, [set_background try_set_background is_key_down save try_save](s()));
        each!(win, [plot plot_with plot_pixel plot_pixel_with](0, 0, s()));
        Text::new(get!(Point), s());
        each!(label, [set_fill try_set_fill set_outline try_set_outline](s()));
        each!(label, [set_text set_face set_style set_text_color try_set_text_color](&s()));
        line.set_arrow(s());
        Image::new(get!(Point), s());
        Image::try_new(get!(Point), s());
        image.set_pixel(0, 0, s());
        each!(image, [save try_save](s()));
        input(s());
        try_input(s());

        Turtle::new_with(s(), get!(i32), get!(bool));
        each!(t, [shape resizemode speed write](s()));
        t.write_with(s(), get!(bool), s(), s());
        each!(screen, [title mode bgpic try_bgpic register_shape try_register_shape save try_save](s()));
        each!(screen, [save_with try_save_with](s(), get!(bool)));
        each!(screen, [textinput numinput register_shape_with](s(), s()));
        each!(screen, [onkey onkeypress](get!(fn()), s()));
        Shape::new(s());
        Shape::new_with(s(), s());

        testing::send(&s());
        testing::run(&s(), get!(fn()));
        testing::run_all(&s(), get!(fn()));
        let picture = testing::Picture::open(s());
        picture.save(s());
        picture.pixel(get!(i32), get!(i32));
        let other = get!(testing::Picture);
        picture.difference(&other);
        picture.assert_matches(s(), get!(f64));
        let program = testing::Program::new(s()).script(&s()).input(&s()).keep_in(s());
        program.time_limit(*get!(std::time::Duration));
    });
}

fn colors_and_fonts(t: Turtle, screen: Screen) {
    for_each_type!(color in [&str, String, (f64, f64, f64), [i32; 3], Color] {
        each!(t, [color try_color pencolor try_pencolor fillcolor try_fillcolor](color()));
        t.color_with(color(), &color());
        t.dot_with(5, color());
        each!(screen, [bgcolor try_bgcolor](color()));
        screen.screensize_with(None, None, color());
        get!(Shape).addcomponent_with([(0, 0)], color(), color());
    });
    for_each_type!(font in [(&str, i32), (&str, i32, &str), (String, i32, String)] {
        t.write_with("", None, None, font());
    });
    t.pen(get!(PenState));
}

fn positions_and_shapes(t: Turtle, screen: Screen) {
    for_each_type!(place in [(i32, f64), [f64; 2], Vec2D, Turtle] {
        each!(t, [goto_pos distance_pos towards_pos](place()));
    });
    for_each_type!(corners in [Vec<(i32, i32)>, [(f64, f64); 3], Vec<[i32; 2]>, Vec<Vec2D>] {
        screen.register_shape_with("", corners());
        get!(Shape).addcomponent(corners(), "red");
        get!(Shape).addcomponent(&corners(), "red");
    });
    screen.register_shape_with("", get!(Shape));
    screen.register_shape_with("", get!(Option<Vec<Vec2D>>));
    t.clearstamp(get!(Stamp));

    Line::new(get!(Point), &get!(Point)).draw(&get!(GraphWin));
    Rectangle::new(get!(Point), get!(Point));
    Oval::new(get!(Point), get!(Point));
    Polygon::new(get!(Vec<Point>));
    Polygon::new(&get!([Point; 3]));
}

fn handlers(win: GraphWin, t: Turtle, screen: Screen) {
    win.set_mouse_handler(get!(fn(Point)));
    each!(t, [fill poly](get!(fn())));
    each!(t, [onclick onrelease ondrag](get!(fn(f64, f64))));
    each!(t, [onclick_with onrelease_with ondrag_with](get!(fn(f64, f64)), get!(i32), get!(bool)));
    screen.no_animation(get!(fn()));
    screen.onclick(get!(fn(f64, f64)));
    screen.onclick_with(get!(Option<fn(f64, f64)>), None, None);
}

fn lists() {
    for_each_type!(list in [Vec<i32>, [&str; 2], [String; 2], Vec<Circle>, [[i32; 2]; 2], &[i32]] {
        random::choice(&list());
        random::sample(&list(), get!(usize));
    });
}

fn main() {}
