"""`course python` ends as a Rust program would, and says how. These tests need no packages."""

import os
import subprocess
from typing import Any

from host import COURSE, HostTest, Run

COPY = "import tkinter as tk\nclass GraphWin(tk.Canvas):\n    def checkKeys(self): pass\n"


def at(line: int, file: str = "main.py") -> dict[str, Any]:
    return {"file": file, "line": line}


class Endings(HostTest):
    def assert_ends(self, run: Run, kind: str, place: Any, message: str) -> None:
        self.assertEqual((run.code, list(run.ending)), (101, [kind]), run.errors)
        self.assertEqual(run.ending[kind]["place"], place)
        self.assertIn(message, run.ending[kind].get("message", ""))

    def test_exits_give_their_codes(self) -> None:
        for line, code in [("", 0), ("exit()", 0), ("sys.exit(3)", 3), ("quit('no')", 1)]:
            run = self.play(f"import sys\nprint('é', end='')\n{line}")
            self.assertEqual((run.code, run.ending, run.printed), (code, "Finished", "é"))
        run = self.play(
            "import os, turtle\nprint(1)\nturtle.ontimer(lambda: os._exit(4))\nturtle.done()"
        )
        self.assertEqual((run.code, run.printed, len(run.pictures)), (4, "1\n", 1))

    def test_an_error_is_at_the_innermost_line_of_the_programs_own(self) -> None:
        files = {"lib/dice.py": "import random\ndef roll():\n    random.choice([])"}
        run = self.play("from lib.dice import roll\nroll()", files)
        self.assert_ends(run, "Error", at(3, "lib/dice.py"), "IndexError")
        self.assertNotIn("stand-in", run.errors)

    def test_nothing_happens_after_a_call_that_failed(self) -> None:
        good = "import turtle\nturtle.fd(50)\nprint('before')\n"
        run = self.play(
            good + "turtle.color('bleu')\nprint('after')\nturtle.fd(50)\nwhile True: pass"
        )
        self.assert_ends(run, "Error", at(4), "bad color string: bleu")
        self.assertEqual((run.printed, run.pictures), ("before\n", self.play(good).pictures))

    def test_an_error_can_be_caught_further_up(self) -> None:
        source = """
            import turtle
            def paint(color):
                turtle.color(color)
                print("painted")
            try:
                paint("bleu")
            except turtle.TurtleGraphicsError:
                paint("blue")
        """
        self.assertEqual(self.play(source).printed, "painted\n")

    def test_an_error_in_a_callback_ends_the_program(self) -> None:
        source = "from turtle import *\nonscreenclick(lambda x, y: 1 / 0)\ndone()\nprint('after')"
        run = self.play(source, script="click 5 5")
        self.assert_ends(run, "Error", at(2), "ZeroDivisionError")
        self.assertEqual(run.printed, "")

    def test_endless_recursion_is_an_error(self) -> None:
        run = self.play("import turtle\ndef go(): turtle.heading(); go()\ngo()")
        self.assert_ends(run, "Error", at(2), "RecursionError")

    def test_what_cannot_be_compared_is_refused_at_its_line(self) -> None:
        for source, place, message in [
            ("pass\nprint 'old'", at(2), "SyntaxError"),
            ("import turtle\nturtle.Turtle()._position", at(2), "inside Python's"),
            ("import broken", at(2, "broken.py"), "SyntaxError"),
            ("pass\nimport no_such_module", at(2), "no_such_module"),
            ("from tkinter import *\ntry: Tk()\nexcept: pass", at(2), "tkinter.Tk"),
            ("from tkinter import messagebox as box\nbox.showinfo()", at(2), "needs Tk"),
            ("import tkinter\nclass App(tkinter.Frame): pass", at(2), "needs Tk"),
            ("import turtle\nturtle.getcanvas().winfo_width()", at(2), "needs Tk"),
            ("from graphics import *\nGraphWin().create_arc()", at(2), "create_arc"),
            ("from graphics import *\nGraphWin().checkKeys()", at(2), "own graphics.py"),
            (
                "from threading import *\nTimer(0, lambda: print()).start()\nEvent().wait()",
                at(2),
                "thread",
            ),
        ]:
            run = self.play(source, {"broken.py": "x = 1\nx = = 2", "graphics.py": COPY})
            self.assert_ends(run, "NotComparable", place, message)

    def test_a_python_that_is_not_there_is_reported(self) -> None:
        self.assert_ends(self.play("", PYTHON="no such python"), "NotComparable", None, "PYTHON")

    def test_a_bare_except_does_not_keep_a_program_going(self) -> None:
        loop = "from graphics import *\nwin = GraphWin()\nwhile True:\n  try: {}\n  except: pass"
        run = self.play(loop.format("print(win.getMouse())"), script="click 1 2")
        self.assertEqual((run.code, run.ending, run.printed), (101, "Closed", "Point(1.0, 2.0)\n"))
        self.assert_ends(self.play(loop.format("input()")), "OutOfInput", at(4), "")

    def test_a_program_may_catch_the_closing_of_its_window(self) -> None:
        source = """
            import turtle
            try:
                while True: turtle.update()
            except turtle.Terminator:
                print("bye")
        """
        run = self.play(source, script="wait 50\nclose")
        self.assertEqual((run.code, run.printed), (0, "bye\n"))

    def test_a_callback_that_closes_the_window_ends_only_itself(self) -> None:
        source = """
            import turtle
            turtle.tracer(0)
            t = turtle.Turtle()
            turtle.ontimer(lambda: (turtle.bye(), t.fd(1), print("unseen"), t.heading()))
            turtle.done()
            print("after")
        """
        run = self.play(source)
        self.assertEqual((run.code, run.printed), (0, "after\n"))

    def test_python_ends_when_the_host_is_killed(self) -> None:
        program = self.folder() / "spin.py"
        program.write_text("print('spinning')\nwhile True: pass")
        pipes: Any = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([COURSE, "python", program], **pipes) as host:
            assert host.stdout
            self.assertEqual(host.stdout.readline(), b"spinning\n")
            host.kill()
            host.communicate(timeout=60)  # Python holds stderr open for as long as it lives.


class Surroundings(HostTest):
    def test_the_terminal_the_clock_and_the_seed_are_the_libraries(self) -> None:
        source = """
            import datetime, random, sys, time
            from time import sleep
            print(input("Name? "), sys.stdin.read().split())
            start = datetime.datetime.now()
            sleep(3600)
            print(time.time(), time.perf_counter(), datetime.datetime.now() - start)
            random.seed()
            print(random.random() == random.Random(7).random())
        """
        run = self.play(source, typed="Zoë\r\n1 2\n3", GRAPHICS_SEED="7")
        self.assertEqual(run.printed, "Name? Zoë ['1', '2', '3']\n3600.0 3600.0 1:00:00\nTrue\n")
        self.assertTrue(run.outcome["read_input"])

    def test_no_sound_is_played(self) -> None:
        source = """
            import os, subprocess, winsound
            os.system("echo > made")
            subprocess.call(["afplay", "no such.wav"])
            winsound.PlaySound("a.wav", winsound.SND_ASYNC)
            print(os.path.exists("made"))
        """
        self.assertEqual(self.play(source).printed, "False\n")

    def test_the_outcome_lists_what_was_used_and_what_never_ran(self) -> None:
        source = """
            '''A docstring stays one.'''
            from __future__ import annotations
            import os, pathlib, button
            from zelle import *
            open("score.txt", "w").close(), open("score.txt").close()
            os.chdir("art")
            Image(Point(0, 0), "dot.ppm"), pathlib.Path("../level.txt").read_text()
            if not __doc__:
                print("never")
        """
        files = {
            "button.py": "import graphics\ndef unused():\n    pass",
            "art/dot.ppm": "P3 1 1 255 0 0 0",
            "level.txt": "",
            **dict.fromkeys(["graphics.py", "zelle.py"], COPY),
        }
        outcome = self.play(source, files).outcome
        self.assertEqual((outcome["ending"], outcome["modules"]), ("Finished", ["button.py"]))
        self.assertEqual(outcome["files"], [os.path.join("art", "dot.ppm"), "level.txt"])
        self.assertEqual(outcome["never_ran"], [at(9), at(3, "button.py")])

    def test_a_graphics_module_that_is_no_copy_is_the_programs_own(self) -> None:
        self.assertEqual(self.play("import graphics", {"graphics.py": "print(1)"}).printed, "1\n")

    def test_running_ahead_of_the_host_changes_no_picture(self) -> None:
        drawing = """
            from turtle import *
            def draw():
                for step in range(300):
                    t = Turtle() if step % 50 == 0 else t.clone() if step % 70 == 0 else t
                    t.color(step / 300, 0, 1), t.fd(step), t.rt(91), t.setx(t.ycor()), t.stamp()
        """
        guarded = self.play(drawing + "    try: draw()\n            finally: pass")
        self.assertEqual(guarded.ending, "Finished")
        self.assertEqual(self.play(drawing + "    draw()").pictures, guarded.pictures)


class MadeUpScripts(HostTest):
    def assert_reaches_every_line(self, source: str) -> Run:
        run = self.play(source, script=None)
        self.assertEqual((run.ending, run.outcome["never_ran"]), ("Finished", []), run.script)
        self.assertEqual(self.play(source, script=run.script).printed, run.printed)
        return run

    def test_every_handler_of_a_turtle_game_runs(self) -> None:
        self.assert_reaches_every_line("""
            from turtle import *
            def handler(name):
                return lambda *where: heard.add(name) or print(name, where)
            heard, t = set(), Turtle("square")
            t.goto(200, -150)
            for key in ["Up", "space", "plus", "F5", "q"]:
                onkeypress(handler(key), key)
            onkeyrelease(handler("released"), "Up"), listen()
            t.onclick(handler("turtle")), t.ondrag(handler("drag"))
            onscreenclick(handler("right"), 3)
            while len(heard) < 9:
                update()
        """)

    def test_dialogs_get_answers_that_the_program_knows(self) -> None:
        run = self.assert_reaches_every_line("""
            from turtle import *
            assert 100 <= numinput("Size", "How large?", minval=100, maxval=120) <= 120
            sides = textinput("Sides", "How many?")
            int(sides)
            def ask(prompt):
                return textinput("Question", prompt)
            print(), print()
            bgcolor(ask("Which colour?"))
            if ask("Again? (yes)") == "yes":
                exitonclick()
        """)
        self.assertEqual(run.errors, "")

    def test_a_graphics_program_gets_its_keys_and_q_last(self) -> None:
        self.assert_reaches_every_line("""
            from graphics import *
            win, moves = GraphWin(), {"w": 1}
            while (key := win.checkKey()) != "q":
                if key in moves:
                    print("moved")
                elif key.lower() == "left":
                    print("left")
                elif key and key in "xz":
                    print(key)
                update(30)
        """)

    def test_entries_are_filled_and_small_buttons_are_hit(self) -> None:
        run = self.assert_reaches_every_line("""
            from graphics import *
            win = GraphWin("Sum", 800, 600)
            win.setCoords(0, 0, 80, 60)
            boxes = [Entry(Point(x, 50), 5).draw(win) for x in (20, 60)]
            boxes[0].setText("a number")
            Text(Point(5, 5), "Add").draw(win), Text(Point(75, 5), "Quit").draw(win)
            while abs((click := win.getMouse()).x - 75) + abs(click.y - 5) > 1:
                if abs(click.x - 5) + abs(click.y - 5) < 1:
                    print(sum(int(box.getText()) for box in boxes))
        """)
        self.assertGreater(run.script.count("click"), 30)

    def test_an_endless_animation_is_closed(self) -> None:
        for body in ["turtle.update()", "time.sleep(0.1)"]:
            run = self.play(f"import time, turtle\nturtle.fd(1)\nwhile True: {body}", script=None)
            self.assertEqual(run.ending, "Closed")
