"""An enemy's timer goes on while a key's handler moves a bullet for a second."""

import turtle

ticks = 0
bullet = turtle.Turtle()
enemy = turtle.Turtle()


def tick() -> None:
    global ticks
    ticks += 1
    enemy.forward(2)
    turtle.ontimer(tick, 100)


def fire() -> None:
    before = ticks
    bullet.sety(300)
    print("the enemy moved on" if ticks - before >= 5 else "the enemy froze")
    turtle.bye()


bullet.speed(1)
enemy.speed(0)
turtle.onkey(fire, "space")
turtle.listen()
tick()
print("ready")
turtle.done()
