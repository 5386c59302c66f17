"""usage: evaluate.py FILE

Prints what each line of FILE gives or raises. On Tk and on the stand-ins that must be the same.
Blocks of statements are kept apart from the other lines by empty ones, and have an indented line.
"""

import re
import sys
from pathlib import Path
from typing import Any

names: dict[str, Any] = {"__name__": "__main__"}
for block in Path(sys.argv[1]).read_text(encoding="utf-8").split("\n\n"):
    for code in [block] if "\n " in block else block.splitlines():
        try:
            print(code.splitlines()[0], end=" => ")
            try:
                print(re.sub(" at 0x[0-9a-fA-F]+", "", repr(eval(code, names))))
            except SyntaxError:
                print(exec(code, names))
        except Exception as error:
            # Only the two modules' own messages are matched, not Python's or Tk's.
            kind = type(error).__name__
            print(kind, error if kind.endswith("GraphicsError") else "")
