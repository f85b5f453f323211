#!/usr/bin/env python3
"""Measures the real window under Xvfb, beside two rivals: window.py [PATH_TO_RECREO]

Needs Linux and the packages xvfb, xdotool, x11-utils, sgt-puzzles and colorcode.
"""

import contextlib
import json
import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any

RECREO = os.path.abspath(sys.argv[1] if len(sys.argv) > 1 else "target/release/recreo")
RIVALS = ["/usr/games/sgt-guess", "/usr/games/colorcode"]
LAUNCHES = 21
# The period of a running battle's frames: FRAME in src/controller/pace.rs.
FRAME_SECONDS = 0.025
IDLE_SECONDS = 5
PAUSE_SECONDS = 3
BATTLE_SECONDS = 4
# A program that keeps a core busier than this is skipping frames.
MOST_BUSY_SHARE = 0.9


@contextlib.contextmanager
def running(*command: str) -> Iterator[tuple[int, IO[str]]]:
    """Runs a program for the length of a block, and gives its process id and its output."""
    process = subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    )
    assert process.stdout
    try:
        yield process.pid, process.stdout
    finally:
        process.terminate()
        process.wait()


def xdotool(words: str) -> None:
    subprocess.run(["xdotool", *words.split()], check=True, stdout=subprocess.DEVNULL)


def terminal(words: str, moves: list[str]) -> list[Any]:
    """Plays moves in the terminal, and returns the state after each."""
    command = [RECREO, *words.split(), "--json"]
    played = subprocess.run(
        command, input="\n".join(moves), text=True, capture_output=True, check=True
    )
    return [json.loads(line) for line in played.stdout.splitlines()]


@contextlib.contextmanager
def window(words: str) -> Iterator[int]:
    """Opens Recreo's window for the length of a block, and gives its process id."""
    with running(RECREO, *words.split()) as (pid, _):
        xdotool(
            "search --sync --onlyvisible --name ^Recreo$ windowmove 0 0"
            " windowfocus --sync mousemove 300 300 sleep 1"
        )
        yield pid


def cpu_ms(pid: int, act: Callable[[], None]) -> float:
    """The CPU time of all threads, saving included, while `act` runs."""

    def nanoseconds() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    before = nanoseconds()
    act()
    return (nanoseconds() - before) / 1e6


def report_each(pid: int, label: str, actions: list[str]) -> None:
    """Prints what one of xdotool's actions costs."""
    costs = [cpu_ms(pid, lambda: xdotool(f"{action} sleep 0.25")) for action in actions]
    print(f"{label}: median {statistics.median(costs):.1f} ms of CPU, most {max(costs):.1f}")


def launch_ms(program: str) -> float:
    """From starting the process until the X server reports a window mapped."""
    with running("stdbuf", "-oL", "xev", "-root", "-event", "substructure") as (_, events):
        time.sleep(0.2)
        start = time.perf_counter()
        with running(program):
            next(line for line in events if line.startswith("MapNotify"))
            return (time.perf_counter() - start) * 1000


def launches() -> None:
    programs = [RECREO, *RIVALS]
    rounds = [[launch_ms(program) for program in programs] for _ in range(LAUNCHES + 1)]
    # The first round only warms the caches.
    medians = [statistics.median(times) for times in zip(*rounds[1:])]
    each = ", ".join(f"{Path(name).name} {ms:.0f} ms" for name, ms in zip(programs, medians))
    print(f"launch: {each}; {medians[0] / min(medians[1:]):.2f} of the faster rival")


def home() -> None:
    with window("") as pid:
        status = Path(f"/proc/{pid}/status").read_text()
        resident_mib = int(status.split("VmRSS:")[1].split()[0]) / 1024
        idle = cpu_ms(pid, lambda: time.sleep(IDLE_SECONDS))
    print(
        f"home: {resident_mib:.1f} MiB resident, {idle:.1f} ms of CPU in {IDLE_SECONDS} s;"
        f" binary {os.path.getsize(RECREO) / 1e6:.1f} MB"
    )


def boards() -> None:
    with window("play codebreaker --secret fedc") as pid:
        keys = ["a", "b", "c", "d", "Return"] * 8
        report_each(pid, "Normal board, a key", [f"key {key}" for key in keys])
    letters = string.ascii_lowercase
    guesses = ["".join(random.Random(row).sample(letters, 26)) for row in range(95)]
    terminal(f"play codebreaker --length 26 --letters 26 --attempts 99 --secret {letters}", guesses)
    with window("play codebreaker --resume") as pid:
        keys = [*guesses[0], "Return"] * 2
        report_each(pid, "26 by 99, a key", [f"key {key}" for key in keys])
        report_each(pid, "26 by 99, a scroll step", ["click 4"] * 15 + ["click 5"] * 15)


def battle() -> None:
    start = "play towers --difficulty easy --seed 1"
    moves = ["auto", "run"] * 40
    states = terminal(start, moves)
    reached = next(
        index for index, state in enumerate(states)
        if state["level"] == 4 and state["spawned"] >= 150
    )
    terminal(start, moves[:reached] + ["auto"])
    with window("play towers --resume") as pid:
        paused = cpu_ms(pid, lambda: time.sleep(PAUSE_SECONDS))
        xdotool("key space")
        busy = cpu_ms(pid, lambda: time.sleep(BATTLE_SECONDS))
    if busy < BATTLE_SECONDS * 1000 * MOST_BUSY_SHARE:
        frame = f"{busy / (BATTLE_SECONDS / FRAME_SECONDS):.1f} ms of CPU a frame"
    else:
        frame = "too slow to count its frames"
    print(
        f"towers, level 4, {len(states[reached]['orcs'])} orcs: {frame};"
        f" paused, {paused:.1f} ms in {PAUSE_SECONDS} s"
    )


def main() -> None:
    server = "Xvfb -displayfd 1 -screen 0 1280x800x24 -noreset".split()
    with tempfile.TemporaryDirectory() as folder, running(*server) as (_, display):
        for name in ["WAYLAND_DISPLAY", "RECREO_DATA_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"]:
            os.environ.pop(name, None)
        os.environ.update(DISPLAY=f":{display.readline().strip()}", HOME=folder, NO_AT_BRIDGE="1")
        terminal("play codebreaker --player Ana", ["/resign"])
        for measure in [launches, home, boards, battle]:
            measure()


if __name__ == "__main__":
    main()
