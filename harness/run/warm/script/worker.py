"""worker.py SOLUTION [ARGUMENT]: runs a Python solution in fresh globals for each input.

It speaks the protocol of ../protocol.h. Descriptors 0 and 1 are real files that hold the input
and take the output, so every way of reading and printing works as it does in a fresh process.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import struct
import sys
import time
from types import ModuleType
from typing import Any, NoReturn, cast

INPUT_FILE, OUTPUT_FILE, ERROR_SINK, REQUEST_FILE, REPLY_FILE, WAKE_PIPE, IDLE_PIPE = range(7)
FINISHED, CRASHED, OUTPUT_LIMIT, UNSURE = range(4)
NOTE = "TILTJUDGE_NOTE"
SUCCESS = int(os.environ.get("TILTJUDGE_SUCCESS", "0"))
WORD = struct.Struct("=I")
REQUEST_HEADER = struct.Struct("=6I")
REPLY_HEADER = struct.Struct("=3I")

REAL_IMPORT = builtins.__import__
REAL_OPEN = io.open
BLANK_MODULE = dict(vars(ModuleType("__main__")))


def status_of(exit_code: object) -> int:
    status = exit_code & 0xFF if isinstance(exit_code, int) else int(exit_code is not None)
    return FINISHED if status == SUCCESS else CRASHED


def flush(stream: Any) -> None:
    try:
        stream.flush()
    except (ValueError, AttributeError):
        pass  # Closed, detached or replaced by something else, as the solution is free to do.


def join_threads() -> bool:
    """Waits as the interpreter does at exit. False if a daemon thread goes on running."""
    threading = sys.modules.get("threading")
    while threading and threading.active_count() > 1:
        others = [each for each in threading.enumerate() if each is not threading.main_thread()]
        awaited = [each for each in others if not each.daemon]
        if others and not awaited:
            return False
        for thread in awaited:
            thread.join()
    return True


class MainModule:
    """Stands for `__main__`. With a real module each time, PyPy would compile everything anew."""

    def __init__(self, names: dict[str, Any]) -> None:
        self.__dict__ = names


class Modules:
    """Undoes what a solution assigns in the modules it imports, which stay loaded for speed."""

    def __init__(self) -> None:
        self.saved: dict[ModuleType, dict[str, Any]] = {}

    def save(self, module: ModuleType) -> None:
        if module not in self.saved and module.__name__ != "__main__":
            self.saved[module] = dict(vars(module))

    def import_and_save(self, name: str, globals: Any = None, *rest: Any, **named: Any) -> Any:
        module = REAL_IMPORT(name, globals, *rest, **named)
        if not globals or globals.get("__name__") == "__main__":
            self.save(module)
            self.save(sys.modules.get(name, module))
        return module

    def restore(self) -> None:
        for module, saved in self.saved.items():
            names = vars(module)
            names.update(saved)
            if len(names) == len(saved):
                continue
            for name in names.keys() - saved.keys():
                if getattr(names[name], "__name__", None) == f"{module.__name__}.{name}":
                    saved[name] = names[name]  # A submodule, which is bound only when first loaded.
                else:
                    del names[name]


class Surroundings:
    """What a solution can change in its process without assigning to any module."""

    def __init__(self) -> None:
        self.variables = dict(os.environ)
        self.raw_variables = getattr(os.environ, "_data")  # Far quicker to compare.
        self.raw_copy = dict(self.raw_variables)
        self.folder = os.getcwd()
        self.search_path = list(sys.path)

    def pass_note(self, note: str) -> None:
        if note != self.variables.get(NOTE, ""):
            os.environ[NOTE] = self.variables[NOTE] = note
            self.raw_copy = dict(self.raw_variables)

    def restore(self) -> None:
        if self.raw_variables != self.raw_copy:
            os.environ.clear()
            os.environ.update(self.variables)
        if os.getcwd() != self.folder:
            os.chdir(self.folder)
        sys.path[:] = self.search_path


class Solution:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as source:
            self.code = compile(source.read(), path, "exec", dont_inherit=True)
        self.path = path
        self.takes_argument = len(sys.argv) > 2
        self.encoding, self.errors = sys.stdin.encoding, sys.stdin.errors
        self.recursion_limit = sys.getrecursionlimit()
        # Held so that they are never finalised, and so that the worker's own globals live on.
        self.originals = sys.modules["__main__"], sys.stdin, sys.stdout, sys.stderr
        self.files: list[Any] = []
        self.sudden_end: tuple[int, int] | None = None  # Status and output size at `os._exit`.
        self.modules = Modules()
        self.library_modules = 0
        self.intercept()
        self.surroundings = Surroundings()

    def intercept(self) -> None:
        if sys.path[0] == os.path.dirname(__file__):
            sys.path[0] = os.path.dirname(self.path)
        vars(builtins).update(open=self.open, __import__=self.modules.import_and_save)
        vars(io).update(open=self.open)
        vars(os).update(_exit=self.exit_at_once)
        self.modules.save(builtins)
        self.modules.save(sys)

    def open(self, file: Any, *rest: Any, **named: Any) -> Any:
        """Keeps `open(0)` from closing the descriptor, and notes the file for closing."""
        if file in (INPUT_FILE, OUTPUT_FILE, ERROR_SINK):
            rest = rest[:5]
            named["closefd"] = False
        self.files.append(REAL_OPEN(file, *rest, **named))
        return self.files[-1]

    def exit_at_once(self, status: int) -> NoReturn:
        if self.sudden_end is None:
            self.sudden_end = status_of(status), os.fstat(OUTPUT_FILE).st_size
        raise SystemExit

    def text_stream(self, binary: Any) -> io.TextIOWrapper:
        return io.TextIOWrapper(binary, self.encoding, self.errors, "\n")

    def prepare(self, text: bytes) -> dict[str, Any]:
        os.pwrite(INPUT_FILE, text, 0)
        os.ftruncate(INPUT_FILE, len(text))
        os.lseek(INPUT_FILE, 0, os.SEEK_SET)
        stdin = self.text_stream(io.BufferedReader(io.FileIO(INPUT_FILE, "r", False)))
        stdout = self.text_stream(io.BufferedWriter(io.FileIO(OUTPUT_FILE, "w", False)))
        stderr = self.text_stream(io.BufferedWriter(io.FileIO(ERROR_SINK, "w", False)))
        argv = [self.path, text.decode()] if self.takes_argument else [self.path]
        vars(sys).update(stdin=stdin, stdout=stdout, stderr=stderr, argv=argv)
        vars(sys).update(__stdin__=stdin, __stdout__=stdout, __stderr__=stderr)
        self.files = [stdout]
        self.sudden_end = None
        names = {**BLANK_MODULE, "__file__": self.path, "__builtins__": builtins}
        sys.modules["__main__"] = cast(ModuleType, MainModule(names))
        return names

    def shut_down(self, names: dict[str, Any]) -> None:
        """What the interpreter does at exit, and then what makes it as new."""
        if sys.getrecursionlimit() != self.recursion_limit:
            sys.setrecursionlimit(self.recursion_limit)
        atexit._run_exitfuncs()
        flush(sys.stdout)
        names.clear()
        for file in self.files:
            flush(file)
        for file in self.files:
            try:
                file.close()
            except ValueError:
                pass  # Detached.
        self.modules.restore()
        self.forget_own_modules()
        self.surroundings.restore()
        gc.enable()

    def forget_own_modules(self) -> None:
        """Those of the solution's other files hold its state, and so are loaded anew."""
        if len(sys.modules) == self.library_modules:
            return
        for name, module in list(sys.modules.items()):
            place = str(vars(module).get("__file__")) if isinstance(module, ModuleType) else ""
            if place.startswith(os.path.dirname(self.path) + "/"):
                self.modules.saved.pop(sys.modules.pop(name), None)
        self.library_modules = len(sys.modules)

    def run(self, text: bytes, output_limit: int) -> tuple[int, bytes]:
        names = self.prepare(text)
        try:
            exec(self.code, names)
            status = status_of(None)
        except SystemExit as request:
            status = status_of(request.code)
        except BaseException:
            status = CRASHED
        if not join_threads():
            return UNSURE, b""
        self.shut_down(names)
        status, size = self.sudden_end or (status, os.lseek(OUTPUT_FILE, 0, os.SEEK_END))
        output = os.pread(OUTPUT_FILE, size, 0) if size <= output_limit else None
        os.ftruncate(OUTPUT_FILE, 0)
        os.lseek(OUTPUT_FILE, 0, os.SEEK_SET)
        return (OUTPUT_LIMIT, b"") if output is None else (status, output)


def run_batch(solution: Solution, request: bytes) -> None:
    header = REQUEST_HEADER.unpack_from(request)
    first, count, microseconds, reply_room, output_limit, note_size = header
    deadline = time.monotonic() + microseconds / 1e6
    end = REQUEST_HEADER.size + note_size
    solution.surroundings.pass_note(request[REQUEST_HEADER.size : end - 1].decode())
    used = 0
    for serial in range(first, first + count):
        start = end + WORD.size
        end = start + WORD.unpack_from(request, end)[0]
        status, output = solution.run(request[start:end], output_limit)
        reply = REPLY_HEADER.pack(serial & 0xFFFFFFFF, status, len(output)) + output
        used += os.pwrite(REPLY_FILE, reply, used)
        if status != FINISHED or used > reply_room or time.monotonic() > deadline:
            return


def serve(solution: Solution) -> NoReturn:
    while True:
        os.write(IDLE_PIPE, WORD.pack(os.getpid()))
        (size,) = WORD.unpack(os.read(WAKE_PIPE, WORD.size))
        run_batch(solution, os.pread(REQUEST_FILE, size, 0))


if __name__ == "__main__":
    serve(Solution(os.path.abspath(sys.argv[1])))
