#!/usr/bin/env python3
"""Measures the real window under Xvfb, beside two rivals: window.py [PATH_TO_RECREO]

Needs Linux and the packages xvfb, xdotool, x11-utils, sgt-puzzles and colorcode.
"""

import contextlib
import json
import os
import random
import re
import statistics
import string
import subprocess as sp
import sys
import tempfile
import time
from pathlib import Path

RECREO = os.path.abspath(sys.argv[1] if len(sys.argv) > 1 else "target/release/recreo")
LAUNCHES = 21
FRAME_SECONDS = 0.025  # The period of a running battle's frames: FRAME in src/controller/pace.rs.


@contextlib.contextmanager
def running(*command, **options):
    process = sp.Popen(command, stderr=sp.DEVNULL, text=True, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def xdotool(words):
    sp.run(["xdotool", *words.split()], check=True, stdout=sp.DEVNULL)


def terminal(words, moves):
    played = sp.run([RECREO, *words.split(), "--json"], input=moves, text=True, capture_output=True, check=True)
    return [json.loads(line) for line in played.stdout.splitlines()]


@contextlib.contextmanager
def window(words):
    with running(RECREO, *words.split()) as app:
        xdotool("search --sync --onlyvisible --name ^Recreo$ windowmove 0 0 windowfocus --sync mousemove 300 300 sleep 1")
        yield app


def cpu_ms(app, act):
    """The CPU time of all threads, saving included, while `act` runs."""
    now = lambda: sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{app.pid}/task").glob("*/schedstat"))
    before = now()
    act()
    return (now() - before) / 1e6


def each(app, label, actions):
    costs = [cpu_ms(app, lambda: xdotool(f"{action} sleep 0.25")) for action in actions]
    print(f"{label}: median {statistics.median(costs):.1f} ms of CPU, most {max(costs):.1f}")


def launch_ms(command):
    """From starting the process until the X server reports a window mapped."""
    with running("stdbuf", "-oL", "xev", "-root", "-event", "substructure", stdout=sp.PIPE) as events:
        time.sleep(0.2)
        start = time.perf_counter()
        with running(command):
            next(line for line in events.stdout if line.startswith("MapNotify"))
            return (time.perf_counter() - start) * 1000


def launches():
    programs = [RECREO, "/usr/games/sgt-guess", "/usr/games/colorcode"]
    rounds = [[launch_ms(program) for program in programs] for _ in range(LAUNCHES + 1)][1:]
    medians = [statistics.median(times) for times in zip(*rounds)]
    print("launch:", ", ".join(f"{Path(name).name} {ms:.0f} ms" for name, ms in zip(programs, medians)), end="; ")
    print(f"{medians[0] / min(medians[1:]):.2f} of the faster rival")


def home():
    with window("") as app:
        resident = int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{app.pid}/status").read_text())[1]) / 1024
        idle = cpu_ms(app, lambda: time.sleep(5))
    print(f"home: {resident:.1f} MiB resident, {idle:.1f} ms of CPU in 5 s; binary {os.path.getsize(RECREO) / 1e6:.1f} MB")


def boards():
    with window("play codebreaker --secret fedc") as app:
        each(app, "Normal board, a key", [f"key {key}" for key in "a b c d Return".split() * 8])
    letters = string.ascii_lowercase
    guesses = ["".join(random.Random(row).sample(letters, 26)) for row in range(95)]
    terminal(f"play codebreaker --length 26 --letters 26 --attempts 99 --secret {letters}", "\n".join(guesses))
    with window("play codebreaker --resume") as app:
        each(app, "26 by 99, a key", [f"key {key}" for key in [*guesses[0], "Return"] * 2])
        each(app, "26 by 99, a scroll step", ["click 4"] * 15 + ["click 5"] * 15)


def battle():
    start, moves = "play towers --difficulty easy --seed 1", ["auto", "run"] * 40
    states = terminal(start, "\n".join(moves))
    reached = next(index for index, state in enumerate(states) if state["level"] == 4 and state["spawned"] >= 150)
    terminal(start, "\n".join(moves[:reached] + ["auto"]))
    with window("play towers --resume") as app:
        paused = cpu_ms(app, lambda: time.sleep(3))
        xdotool("key space")
        busy = cpu_ms(app, lambda: time.sleep(4))
    # A program that kept a core busy would be skipping frames, and the division would flatter it.
    frame = f"{busy / (4 / FRAME_SECONDS):.1f} ms of CPU a frame" if busy < 3600 else "too slow to count its frames"
    print(f"towers, level 4, {len(states[reached]['orcs'])} orcs: {frame}; paused, {paused:.1f} ms in 3 s")


with tempfile.TemporaryDirectory() as folder:
    with running(*"Xvfb -displayfd 1 -screen 0 1280x800x24 -noreset".split(), stdout=sp.PIPE) as server:
        for name in ["WAYLAND_DISPLAY", "RECREO_DATA_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"]:
            os.environ.pop(name, None)
        os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", HOME=folder, NO_AT_BRIDGE="1")
        terminal("play codebreaker --player Ana", "/resign")
        for measure in [launches, home, boards, battle]:
            measure()
