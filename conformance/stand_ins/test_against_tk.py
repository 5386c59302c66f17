"""Programs give the same values and pictures through the stand-ins as on Tk."""

import json
import pkgutil
import subprocess
import sys
import turtledemo
from pathlib import Path

from host import ROOT, HostTest

ORACLE = ROOT / "conformance/oracle"
HERE = Path(__file__).parent
SHARED = ROOT.parent / "shared/cases"


class AgainstTk(HostTest):
    def judge(self, programs: dict[Path, str]) -> None:
        """Runs the recorder on the stand-ins, for each recorded case and its program."""
        cases, results = self.folder(), self.folder()
        for case, program in programs.items():
            calls = (case / "calls.jsonl").read_text(encoding="utf-8").splitlines()
            # The recorder ends a turtle's case with an update of its own.
            count = len(calls) - (json.loads(calls[-1]).get("on") == "screen")
            name = case.name + ("_shared" if case.parent == SHARED else "")
            source = f"""
                import pathlib, sys
                sys.path.append({str(ORACLE)!r})
                import recorder
                recorder.record({program!r}, pathlib.Path({str(results / name)!r}), {count})
            """
            run = self.play(source)
            self.assertEqual(run.ending, "Finished", f"{name}\n{run.errors}")
            (results / name / "picture.png").write_bytes(run.pictures[-1])
            (cases / name).symlink_to(case)
        subprocess.run([sys.executable, ORACLE / "compare.py", cases, results], check=True)

    def test_the_programs_of_the_recorded_cases(self) -> None:
        files = [*ROOT.glob("conformance/cases/*/program.py"), *SHARED.glob("*/program.py")]
        modules = [*SHARED.glob("turtledemo_*"), *SHARED.glob("freegames_*")]
        self.assertTrue(modules)
        # That one shows the time at which it was recorded, so the next test records it again.
        modules.remove(SHARED / "turtledemo_clock")
        self.judge(
            {file.parent: str(file) for file in files}
            | {case: case.name.replace("_", ".", 1) for case in modules}
        )

    def test_the_other_demos_recorded_afresh(self) -> None:
        demos = {module.name for module in pkgutil.iter_modules(turtledemo.__path__)}
        demos -= {case.name.removeprefix("turtledemo_") for case in SHARED.glob("*")} - {"clock"}
        folder = self.folder()
        programs = {folder / demo: f"turtledemo.{demo}" for demo in demos - {"__main__"}}
        del programs[folder / "two_canvases"]  # It needs Tk.
        for case, program in programs.items():
            record = [sys.executable, ORACLE / "record.py", program, case, "1500"]
            subprocess.run(record, check=True, stdout=subprocess.DEVNULL)
        self.judge(programs)

    def test_types_texts_errors_names_and_parameters(self) -> None:
        for lines in ("graphics.txt", "turtle.txt"):
            command = [str(HERE / "evaluate.py"), str(HERE / lines)]
            on_tk = subprocess.check_output([sys.executable, *command], encoding="utf-8")
            source = f"import runpy, sys; sys.argv = {command!r}; runpy.run_path(sys.argv[0])"
            self.assertEqual(self.play(source).printed.splitlines(), on_tk.splitlines())
