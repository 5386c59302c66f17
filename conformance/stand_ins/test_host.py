"""`course python` ends as a Rust program would, and says how. These tests need no packages."""

import os
import subprocess
import sys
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

    def test_a_python_that_is_too_old_is_passed_over_or_named(self) -> None:
        path = self.folder()
        (path / "python3").write_text(
            f"#!{sys.executable}\nimport sys\n"
            "sys.version_info, sys.version = (3, 9, 6), '3.9.6 (default)'\nexec(sys.argv[2])"
        )
        (path / "python3").chmod(0o755)
        run = self.play("print(1)", PYTHON="", PATH=str(path))
        self.assert_ends(run, "NotComparable", None, f"3.9.6 at {sys.executable} is too old")
        (path / "python3.12").symlink_to(sys.executable)
        self.assertEqual(self.play("print(1)", PYTHON="", PATH=str(path)).printed, "1\n")

    def test_a_turtle_cfg_is_refused_by_name(self) -> None:
        run = self.play("pass\nimport turtle", {"turtle.cfg": "colormode = 255"})
        self.assert_ends(run, "NotComparable", at(2), "turtle.cfg")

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
        self.assertEqual(outcome["ending"], "Finished")
        used = "button.py graphics.py zelle.py art art/dot.ppm level.txt"
        self.assertLessEqual({os.path.normpath(it) for it in used.split()}, {*outcome["files"]})
        self.assertNotIn("score.txt", outcome["files"])
        self.assertEqual(outcome["never_ran"], [at(9), at(3, "button.py")])

    def test_a_graphics_module_that_is_no_copy_is_the_programs_own(self) -> None:
        self.assertEqual(self.play("import graphics", {"graphics.py": "print(1)"}).printed, "1\n")

    def test_points_keep_integers_only_with_an_old_graphics_module(self) -> None:
        source = """
            from graphics import *
            ring = Circle(Point(5, 6), 2)
            ring.move(1, 0.5)
            print(ring.getP1().x, ring.getP1().y, ring.getCenter().x, GraphWin().getMouse().x)
        """
        for line, printed in [("x", "4 4.5 6.0 7\n"), ("float(x)", "4.0 4.5 6.0 7.0\n")]:
            copy = f"{COPY}class Point:\n    def __init__(self, x, y): self.x = {line}"
            run = self.play(source, {"graphics.py": copy}, script="click 7 8")
            self.assertEqual(run.printed, printed)

    def test_a_file_is_read_as_utf_8_whatever_the_system_prefers(self) -> None:
        ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        run = self.play("print(len(open('name.txt').read()))", {"name.txt": "Zoë"}, **ascii_only)
        self.assertEqual(run.printed, "3\n")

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
