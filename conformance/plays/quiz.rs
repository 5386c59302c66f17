use turtle::*;

static PEN: Global<Turtle> = Global::new(Turtle::new);

fn mark(row: usize, text: &str, color: &str) {
    PEN.get().goto(-220, -30.0 * row as f64);
    PEN.get().dot_with(16, color);
    PEN.get().forward(20);
    PEN.get().write_with(text, None, None, ("Arial", 12, "normal"));
}

pub fn main() {
    let mut questions = [
        ("How many sides has a hexagon?", "six"),
        ("Which colour do blue and yellow make?", "green"),
        ("Which planet is nearest the sun?", "mercury"),
        ("What is frozen water called?", "ice"),
    ];

    let screen = Screen::new();
    screen.setup(500, 400);
    PEN.get().hideturtle();
    PEN.get().speed(0);
    PEN.get().penup();

    let mut name = screen.textinput("Welcome", "Your name:").unwrap_or_default();
    if name.is_empty() {
        name = "stranger".to_string();
    }
    println!("hello {}", name.split_whitespace().next().unwrap().to_uppercase());
    let wanted = screen.numinput_with("Length", "How many questions?", 2, 1, 4);
    let rounds = wanted.unwrap_or(1.0) as usize;
    println!("{rounds} questions");

    random::shuffle(&mut questions);
    let mut score = 0;
    for i in 0..rounds {
        let (question, answer) = questions[i];
        println!("{question}");
        match screen.textinput(format!("Question {}", i + 1), question) {
            None => {
                mark(i, "Skipped", "grey");
                println!("skipped");
            }
            Some(reply) if reply.trim().to_lowercase() == answer => {
                score += 1;
                mark(i, "Right", "green");
                println!("right");
            }
            Some(reply) => {
                mark(i, &format!("It is {answer}"), "red");
                println!("wrong: {reply}");
            }
        }
    }
    println!("{name} got {score} of {rounds}, or {}%", 100 * score / rounds);
    screen.mainloop();
}
