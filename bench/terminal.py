"""Times `sapper play` in a pseudo-terminal: python3 bench/terminal.py [PROGRAM]"""

import os
import pty
import select
import statistics
import sys
import tempfile
import time
from pathlib import Path

STARTS = 50
KEYS = 1000
EXPERT = ["play", "--seed", "7", "--first", "15,8", "--start", "opening"]


def start(program: str, data: str) -> tuple[int, int, float]:
    """Returns the process, its terminal, and the seconds until the last line of its first picture."""
    variables = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "LINES": "24", "COLUMNS": "80"}
    began = time.perf_counter()
    process, terminal = pty.fork()
    if process == 0:
        os.execve(program, [program, *EXPERT], {**variables, "XDG_DATA_HOME": data})
    seen = b""
    while b"m menu" not in seen:
        seen += os.read(terminal, 1 << 16)
    return process, terminal, time.perf_counter() - began


def press(terminal: int, key: bytes) -> tuple[float, int]:
    """Returns the seconds until the last byte of the answer, and its bytes."""
    began = time.perf_counter()
    os.write(terminal, key)
    size = len(os.read(terminal, 1 << 16))
    ended = time.perf_counter()
    while select.select([terminal], [], [], 0.005)[0]:
        size += len(os.read(terminal, 1 << 16))
        ended = time.perf_counter()
    return ended - began, size


def finish(process: int, terminal: int) -> None:
    os.write(terminal, b"q")
    os.waitpid(process, 0)
    os.close(terminal)


def cpu_seconds(process: int) -> float:
    return int(Path(f"/proc/{process}/schedstat").read_text().split()[0]) / 1e9


def show(name: str, seconds: list[float], cpu: float) -> None:
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"{name}: median {1000 * median:.2f} ms, 95 % within {1000 * slow:.2f} ms, CPU {1000 * cpu:.2f} ms")


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/native/sapper"
    with tempfile.TemporaryDirectory() as data:
        starts, cpus = [], []
        for _ in range(STARTS):
            process, terminal, seconds = start(program, data)
            starts.append(seconds)
            cpus.append(cpu_seconds(process))
            finish(process, terminal)
        show("start", starts, statistics.median(cpus))

        process, terminal, _ = start(program, data)
        press(terminal, b"\r")
        before = cpu_seconds(process)
        answers = [press(terminal, key) for key in [b"l", b"j", b"h", b"k"] * (KEYS // 4)]
        show("key", [seconds for seconds, _ in answers], (cpu_seconds(process) - before) / KEYS)
        print(f"bytes a key: median {statistics.median(size for _, size in answers):.0f}")
        finish(process, terminal)


if __name__ == "__main__":
    main()
