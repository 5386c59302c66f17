"""The first thing that Python runs. It loads the stand-ins from the host, so they need no files."""

import sys

# The host reads one line before all else. An empty one says that this Python will do.
if sys.version_info < (3, 10):  # noqa: UP036
    print("Python " + sys.version.split()[0] + " at " + sys.executable + " is too old")
    sys.exit()
print(flush=True)

# The empty entry is the current folder, where a student may well keep a `random.py`.
sys.path = [folder for folder in sys.path if folder]
sys.dont_write_bytecode = True


def boot() -> None:
    import json
    import types

    path, sources = json.loads(sys.stdin.buffer.readline())
    sys.modules["standins"] = types.ModuleType("standins")
    for name, source in sources:
        module = sys.modules["standins." + name] = types.ModuleType("standins." + name)
        exec(compile(source, "<stand-in " + name + ">", "exec"), vars(module))
    sys.modules["standins.program"].run(path)


boot()
