"""Keys that are pressed before a dialog opens are not typed into it."""

import turtle

turtle.listen()
turtle.update()
input("ready\n")
print(turtle.textinput("Game over", "Your name:"))
