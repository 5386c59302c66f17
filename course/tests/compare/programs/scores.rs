use graphics::*;

pub fn main() {
    let line = input("Scores: ");
    let scores: Vec<i32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
    let win = GraphWin::new("Scores", 200, 120);
    for (i, score) in scores.iter().enumerate() {
        let (foot, top) = (Point::new(20 + 40 * i, 110), Point::new(50 + 40 * i, 110 - 10 * score));
        Rectangle::new(foot, top).draw(&win);
    }
    let sum: i32 = scores.iter().sum();
    println!("Total: {:?}", sum as f64);
    println!("Mean: {}", sum as f64 / scores.len() as f64);
    println!("Hour: {}", (scores[0] - scores[1]).rem_euclid(12));
    println!("All: {line}");
    println!("Last: {}", scores[scores.len() - 1]);
    let bonus: i32 = input("Bonus: ").parse().unwrap();
    println!("With it: {}", sum + bonus);
}
