"""Runs programs with `course python`, each in a folder of its own."""

import json
import os
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
COURSE = os.environ.get("COURSE", ROOT / "target/debug/course")


@dataclass
class Run:
    code: int
    printed: str
    errors: str
    outcome: dict[str, Any]
    pictures: list[bytes]
    """Of each window, in the order opened."""

    @property
    def ending(self) -> Any:
        return self.outcome["ending"]


class HostTest(unittest.TestCase):
    maxDiff = None

    def folder(self) -> Path:
        folder = tempfile.TemporaryDirectory(prefix="déjà vu ")
        self.addCleanup(folder.cleanup)
        return Path(folder.name)

    def play(self, source: str, files: dict[str, str] | None = None, **options: Any) -> Run:
        """Runs `source` as main.py, with other files beside it."""
        folder = self.folder()
        for name, text in {"main.py": source, **(files or {})}.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return self.host(folder / "main.py", cwd=folder, **options)

    def host(
        self, program: Path, script: str = "", typed: str = "", cwd: Any = None, **env: str
    ) -> Run:
        out = self.folder()
        (out / "script").write_text(script, encoding="utf-8")
        settings = {"GRAPHICS_SCRIPT": f"{out}/script", "GRAPHICS_SAVE": f"{out}/window.png"}
        ended = subprocess.run(
            [COURSE, "python", program, "--outcome", out / "outcome"],
            cwd=cwd or out,
            env=os.environ | settings | {"GRAPHICS_SEED": "1"} | env,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        pictures = sorted(out.glob("window*.png"), key=lambda path: (len(path.name), path))
        return Run(
            ended.returncode,
            ended.stdout,
            ended.stderr,
            json.loads((out / "outcome").read_text(encoding="utf-8")),
            [picture.read_bytes() for picture in pictures],
        )
