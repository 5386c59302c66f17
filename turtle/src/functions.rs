//! Generates the aliases of methods, and the module's functions, from one line for each method.
//!
//! A line reads `method | alias(parameters) -> result, (arguments for the example);`. An example
//! that needs a file is marked `no_run`. rustc quotes the line, comment and all, when a call has
//! the wrong number of arguments.

use std::fmt::Display;
use std::path::Path;

use crate::error::Result;
use crate::{
    Color, ColorSpec, Count, FontSpec, Number, OptionalClickHandler, OptionalColor,
    OptionalKeyHandler, OptionalNumber, OptionalText, PenState, Screen, ShapeSpec, Speed, Stamp,
    ToPosition, Turtle, Vec2D,
};

/// Makes a function of every method and alias listed. It calls the method on `$default`.
macro_rules! functions {
    ($owner:ident, $default:expr;
     $($(#[$mark:meta])? $method:ident $(| $alias:ident)* $(<$generic:ident>)? ($($parameters:tt)*) $(-> $result:ty)?, $example:tt $($flag:ident)?;)*) => {$(
        functions!(@each $owner, $default, $method [$($alias)*] [$(#[$mark])? $(<$generic>)? ($($parameters)*) $(-> $result)?, $example $($flag)?]);
    )*};
    (@each $owner:ident, $default:expr, $method:ident [$($alias:ident)*] $rest:tt) => {
        function!($owner, $default, $method as $method $rest);
        $(alias!($owner, $default, $method as $alias $rest);)*
    };
}

macro_rules! function {
    ($owner:ident, $default:expr, $method:ident as $name:ident
     [$(#[$mark:meta])? $(<$generic:ident>)? ($($parameter:ident: $type:ty),*) $(-> $result:ty)?, $example:tt $($flag:ident)?]) => {
        #[doc = concat!("[`", stringify!($owner), "::", stringify!($method), "`] as a function.")]
        /// Python spells it as that method, with `turtle.` for the object.
        ///
        #[doc = concat!("```", $(stringify!($flag))?)]
        /// # use turtle::*; testing::headless(); testing::send("cancel");
        #[doc = concat!("turtle::", stringify!($name), stringify!($example), ";")]
        #[doc = "```"]
        #[track_caller]
        $(#[$mark])?
        pub fn $name$(<$generic>)?($($parameter: $type),*) $(-> $result)? {
            $default.$method($($parameter),*)
        }
    };
}

/// Makes a second name for a method, and a function of that name.
macro_rules! alias {
    ($owner:ident, $default:expr, $method:ident as $name:ident
     [$(#[$mark:meta])? $(<$generic:ident>)? ($($parameter:ident: $type:ty),*) $(-> $result:ty)?, $example:tt $($flag:ident)?]) => {
        function!($owner, $default, $method as $name [$(#[$mark])? $(<$generic>)? ($($parameter: $type),*) $(-> $result)?, $example $($flag)?]);

        impl $owner {
            #[doc = concat!("Another name for [`", stringify!($method), "`](Self::", stringify!($method), "), as in Python.")]
            ///
            #[doc = concat!("```", $(stringify!($flag))?)]
            /// # use turtle::*; testing::headless();
            #[doc = concat!(stringify!($owner), "::new().", stringify!($name), stringify!($example), ";")]
            #[doc = "```"]
            #[track_caller]
            pub fn $name$(<$generic>)?(&self, $($parameter: $type),*) $(-> $result)? {
                self.$method($($parameter),*)
            }
        }
    };
}

functions! { Turtle, Turtle::default_turtle();
    hideturtle | ht(), ();
    showturtle | st(), ();
    isvisible() -> bool, ();
    shape(name: impl AsRef<str>), ("turtle"); // or get_shape
    get_shape() -> String, ();
    resizemode(rmode: impl AsRef<str>), ("auto"); // or get_resizemode
    get_resizemode() -> &'static str, ();
    shapesize | turtlesize(stretch: impl Number), (2); // or shapesize_with, get_shapesize
    shapesize_with | turtlesize_with(stretch_wid: impl OptionalNumber, stretch_len: impl OptionalNumber, outline: impl OptionalNumber), (2, 3, 1);
    get_shapesize | get_turtlesize() -> (f64, f64, f64), ();
    shearfactor(shear: impl Number), (0.5); // or get_shearfactor
    get_shearfactor() -> f64, ();
    tilt(angle: impl Number), (50);
    tiltangle(angle: impl Number), (50); // or get_tiltangle
    get_tiltangle() -> f64, ();
    shapetransform(t11: impl OptionalNumber, t12: impl OptionalNumber, t21: impl OptionalNumber, t22: impl OptionalNumber), (2, 0, 0, 3); // or get_shapetransform
    get_shapetransform() -> (f64, f64, f64, f64), ();
    get_shapepoly() -> Option<Vec<Vec2D>>, ();
    begin_fill(), ();
    end_fill(), ();
    fill(draw: impl FnOnce()), (|| circle(20));
    filling() -> bool, ();
    dot(size: impl OptionalNumber), (50); // or dot_with
    dot_with(size: impl OptionalNumber, color: impl OptionalColor), (50, "red");
    write(arg: impl Display), ("Hi"); // or write_with
    write_with(arg: impl Display, move_turtle: impl Into<Option<bool>>, align: impl OptionalText, font: impl FontSpec), ("Hi", None, "center", ("Arial", 16, "bold"));
    stamp() -> Stamp, ();
    clearstamp(stampid: Stamp), (stamp());
    clearstamps(), (); // or clearstamps_with
    clearstamps_with(n: impl OptionalNumber), (2);
    begin_poly(), ();
    end_poly(), ();
    poly(draw: impl FnOnce()), (|| circle(20));
    get_poly() -> Option<Vec<Vec2D>>, ();
    clone() -> Turtle, ();
    getturtle | getpen() -> Turtle, ();
    getscreen() -> Screen, ();
    clear(), ();
    reset(), ();
    undo(), ();
    undobufferentries() -> usize, ();
    setundobuffer(size: impl OptionalNumber), (50);
    forward | fd(distance: impl Number), (50);
    back | bk | backward(distance: impl Number), (50);
    left | lt(angle: impl Number), (50);
    right | rt(angle: impl Number), (50);
    goto | setpos | setposition(x: impl Number, y: impl Number), (30, 40); // or goto_pos
    goto_pos | setpos_pos | setposition_pos<D>(pos: impl ToPosition<D>), ((30, 40));
    setx(x: impl Number), (30);
    sety(y: impl Number), (40);
    setheading | seth(to_angle: impl Number), (50);
    home(), ();
    teleport(x: impl OptionalNumber, y: impl OptionalNumber), (30, 40); // or teleport_with
    teleport_with(x: impl OptionalNumber, y: impl OptionalNumber, fill_gap: impl Into<Option<bool>>), (30, 40, true);
    circle(radius: impl Number), (50); // or circle_with
    circle_with(radius: impl Number, extent: impl OptionalNumber, steps: impl OptionalNumber), (50, 180, 6);
    pos | position() -> Vec2D, ();
    #[must_use] xcor() -> f64, ();
    #[must_use] ycor() -> f64, ();
    #[must_use] heading() -> f64, ();
    #[must_use] distance(x: impl Number, y: impl Number) -> f64, (30, 40); // or distance_pos
    #[must_use] distance_pos<D>(other: impl ToPosition<D>) -> f64, ((30, 40));
    #[must_use] towards(x: impl Number, y: impl Number) -> f64, (30, 40); // or towards_pos
    #[must_use] towards_pos<D>(other: impl ToPosition<D>) -> f64, ((30, 40));
    degrees(), (); // or degrees_with
    degrees_with(fullcircle: impl OptionalNumber), (400);
    radians(), ();
    onclick(fun: impl Fn(f64, f64) + 'static), (goto); // or onclick_with
    onclick_with(fun: impl OptionalClickHandler, btn: impl OptionalNumber, add: impl Into<Option<bool>>), (goto, 3, None);
    onrelease(fun: impl Fn(f64, f64) + 'static), (goto); // or onrelease_with
    onrelease_with(fun: impl OptionalClickHandler, btn: impl OptionalNumber, add: impl Into<Option<bool>>), (goto, 3, None);
    ondrag(fun: impl Fn(f64, f64) + 'static), (goto); // or ondrag_with
    ondrag_with(fun: impl OptionalClickHandler, btn: impl OptionalNumber, add: impl Into<Option<bool>>), (goto, 3, None);
    penup | pu | up(), ();
    pendown | pd | down(), ();
    isdown() -> bool, ();
    pensize | width(width: impl Number), (4); // or get_pensize
    get_pensize | get_width() -> f64, ();
    speed(speed: impl Speed), (10); // or get_speed
    get_speed() -> i32, ();
    color(color: impl ColorSpec), ("red"); // or color_with, get_color
    try_color(color: impl ColorSpec) -> Result<()>, ("red");
    color_with(pencolor: impl ColorSpec, fillcolor: impl ColorSpec), ("red", "blue");
    get_color() -> (Color, Color), ();
    pencolor(color: impl ColorSpec), ("red"); // or get_pencolor
    try_pencolor(color: impl ColorSpec) -> Result<()>, ("red");
    get_pencolor() -> Color, ();
    fillcolor(color: impl ColorSpec), ("red"); // or get_fillcolor
    try_fillcolor(color: impl ColorSpec) -> Result<()>, ("red");
    get_fillcolor() -> Color, ();
    pen(pen: impl AsRef<PenState>), (get_pen()); // or get_pen
    get_pen() -> PenState, ();
}

functions! { Screen, Screen::new();
    listen(), ();
    onkey | onkeyrelease(fun: impl OptionalKeyHandler, key: impl AsRef<str>), (|| forward(10), "Up");
    onkeypress(fun: impl OptionalKeyHandler, key: impl OptionalText), (|| forward(10), "Up");
    ontimer(fun: impl FnOnce() + 'static, t: impl OptionalNumber), (|| forward(10), 50);
    textinput(title: impl Display, prompt: impl Display) -> Option<String>, ("Game", "Level:");
    numinput(title: impl Display, prompt: impl Display) -> Option<f64>, ("Game", "Level:"); // or numinput_with
    numinput_with(title: impl Display, prompt: impl Display, default: impl OptionalNumber, minval: impl OptionalNumber, maxval: impl OptionalNumber) -> Option<f64>, ("Game", "Level:", 50, 1, 99);
    tracer(n: impl Count), (2); // or tracer_with, get_tracer
    tracer_with(n: impl Count, delay: impl OptionalNumber), (2, 50);
    get_tracer() -> i32, ();
    delay(delay: impl Number), (50); // or get_delay
    get_delay() -> i32, ();
    update(), ();
    no_animation(draw: impl FnOnce()), (|| circle(20));
    turtles() -> Vec<Turtle>, ();
    bgcolor(color: impl ColorSpec), ("red"); // or get_bgcolor
    try_bgcolor(color: impl ColorSpec) -> Result<()>, ("red");
    get_bgcolor() -> Color, ();
    bgpic(picname: impl AsRef<str>), ("nopic"); // or get_bgpic
    try_bgpic(picname: impl AsRef<str>) -> Result<()>, ("nopic");
    get_bgpic() -> String, ();
    colormode(cmode: impl Number), (255); // or get_colormode
    get_colormode() -> f64, ();
    mode(mode: impl AsRef<str>), ("logo"); // or get_mode
    get_mode() -> &'static str, ();
    setworldcoordinates(llx: impl Number, lly: impl Number, urx: impl Number, ury: impl Number), (0, 0, 50, 50);
    register_shape | addshape(name: impl AsRef<str>), ("cat.gif") no_run; // or register_shape_with
    try_register_shape(name: impl AsRef<str>) -> Result<()>, ("cat.gif");
    register_shape_with | addshape_with(name: impl AsRef<str>, shape: impl ShapeSpec), ("flag", [(0, 0), (9, 0), (0, 9)]);
    getshapes() -> Vec<String>, ();
    setup_with(width: impl OptionalNumber, height: impl OptionalNumber, startx: impl OptionalNumber, starty: impl OptionalNumber), (400, 300, None, None);
    window_width() -> i32, ();
    window_height() -> i32, ();
    screensize(canvwidth: impl Number, canvheight: impl Number), (50, 50); // or screensize_with, get_screensize
    screensize_with(canvwidth: impl OptionalNumber, canvheight: impl OptionalNumber, bg: impl OptionalColor), (50, 50, "red");
    get_screensize() -> (i32, i32), ();
    title(titlestring: impl Display), ("Game");
    save(filename: impl AsRef<Path>), ("picture.png") no_run; // or save_with
    save_with(filename: impl AsRef<Path>, overwrite: impl Into<Option<bool>>), ("picture.png", true) no_run;
    try_save(filename: impl AsRef<Path>) -> Result<()>, ("no/folder/a.png");
    try_save_with(filename: impl AsRef<Path>, overwrite: impl Into<Option<bool>>) -> Result<()>, ("no/folder/a.png", true);
}

functions! { Screen, Screen::opening_at(width, height);
    setup(width: impl Number, height: impl Number), (400, 300); // or setup_with
}

// These must not open a new window just to close it, or to find it open.
functions! { Screen, Screen::current();
    mainloop | done(), ();
    exitonclick(), ();
    bye(), ();
    is_open() -> bool, ();
}

// The functions `clear`, `reset` and `onclick` are the turtle's.
alias!(Screen, Screen::new(), onclick as onscreenclick [(fun: impl Fn(f64, f64) + 'static), (goto)]);
alias!(Screen, Screen::new(), onclick_with as onscreenclick_with [(fun: impl OptionalClickHandler, btn: impl OptionalNumber, add: impl Into<Option<bool>>), (goto, 3, None)]);
alias!(Screen, Screen::new(), clear as clearscreen [(), ()]);
alias!(Screen, Screen::new(), reset as resetscreen [(), ()]);
