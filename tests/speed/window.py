#!/usr/bin/env python3
"""Measures the real window under Xvfb, beside two rivals: window.py [PATH_TO_RECREO]

Needs Linux and the packages xvfb, xdotool, x11-utils, pulseaudio, dbus-daemon, at-spi2-core,
sgt-puzzles and colorcode.
"""

import contextlib
import itertools
import json
import math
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
MOTION_GAMES = 3
# The period of a running battle's frames: FRAME in src/controller/pace.rs.
FRAME_SECONDS = 0.025
# The period of a motion's frames, and how long motions last: see src/controller/cue.rs.
MOTION_FRAME_SECONDS = 0.020
BRIEF_SECONDS = 0.140
USUAL_SECONDS = 0.240
WIN_SECONDS = 1.5
IDLE_SECONDS = 5
PAUSE_SECONDS = 3
BATTLE_SECONDS = 4
# PAUSE in src/model/towers/campaign.rs, and more turns than any wave has.
CAMPAIGN_TURN_SECONDS = 0.4
LONGEST_WAVE = 100
# How often a thread's CPU time is read, and the rest that parts two of its frames.
POLL_SECONDS = 0.001
SHORTEST_REST_SECONDS = 0.007
# A program that keeps a core busier than this is skipping frames.
MOST_BUSY_SHARE = 0.9
# A session bus that starts no services by itself.
BUS_CONFIG = """<busconfig><listen>{address}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""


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


def frame_ms(pid: int, key: str, seconds: float) -> float:
    """What a frame costs of the motion that a key starts. The key's own work is included."""
    busy = cpu_ms(pid, lambda: xdotool(f"key {key} sleep {seconds + 0.25}"))
    if busy > seconds * 1000 * MOST_BUSY_SHARE:
        return math.inf
    return busy / (seconds / MOTION_FRAME_SECONDS + 1)


def report_frames(label: str, costs: list[float]) -> None:
    median = statistics.median(costs)
    print(f"{label}: median {median:.1f} ms of CPU a frame, most {max(costs):.1f}")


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


def resident_mib(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1024


def report_home(label: str) -> None:
    with window("") as pid:
        resident = resident_mib(pid)
        idle = cpu_ms(pid, lambda: time.sleep(IDLE_SECONDS))
    print(
        f"{label}: {resident:.1f} MiB resident, {idle:.1f} ms of CPU in {IDLE_SECONDS} s;"
        f" binary {os.path.getsize(RECREO) / 1e6:.1f} MB"
    )


def home() -> None:
    report_home("home")


def home_on_a_desktop() -> None:
    """With the buses that a desktop has, on which Recreo listens for a reader and the theme."""
    config = Path.home() / "bus.conf"
    config.write_text(BUS_CONFIG.format(address=os.environ["DBUS_SESSION_BUS_ADDRESS"]))
    with running("dbus-daemon", "--print-address", f"--config-file={config}") as (_, address):
        address.readline()
        with running("/usr/libexec/at-spi-bus-launcher"):
            time.sleep(1)
            median = statistics.median(launch_ms(RECREO) for _ in range(LAUNCHES))
            report_home(f"home with a session bus, launched in {median:.0f} ms")


def motions() -> None:
    landings: list[float] = []
    refusals: list[float] = []
    answers: list[float] = []
    drags: list[float] = []
    flips: list[float] = []
    code_wins: list[float] = []
    word_wins: list[float] = []
    for _ in range(MOTION_GAMES):
        with window("play codebreaker --secret fedc") as pid:
            for guess in itertools.islice(itertools.permutations("abcd"), 6):
                landings += [frame_ms(pid, letter, BRIEF_SECONDS) for letter in guess]
                refusals.append(frame_ms(pid, "a", USUAL_SECONDS))
                answers.append(frame_ms(pid, "Return", USUAL_SECONDS))
            xdotool("mousemove 72 636 mousedown 1 sleep 0.25")
            moves = [f"mousemove {80 + 8 * step} {620 - 12 * step}" for step in range(20)]
            drags += [cpu_ms(pid, lambda: xdotool(f"{move} sleep 0.05")) for move in moves]
            xdotool("mouseup 1 key Delete f e d c sleep 0.5")
            code_wins.append(frame_ms(pid, "Return", WIN_SECONDS))
            still = cpu_ms(pid, lambda: time.sleep(PAUSE_SECONDS))
            resident = resident_mib(pid)
        with window("play hangman --secret murcielago") as pid:
            flips += [frame_ms(pid, letter, USUAL_SECONDS) for letter in "murxcizelag"]
            word_wins.append(frame_ms(pid, "o", WIN_SECONDS))
    report_frames("a peg lands", landings)
    report_frames("a row shakes", refusals)
    report_frames("feedback pops in", answers)
    report_frames("a peg is dragged", drags)
    report_frames("a letter flips or misses", flips)
    report_frames("a win of Code Breaker", code_wins)
    report_frames("a win of Hangman", word_wins)
    print(f"after a win: {resident:.1f} MiB resident, {still:.1f} ms of CPU in {PAUSE_SECONDS} s")


def largest_board() -> None:
    letters = string.ascii_lowercase
    guesses = ["".join(random.Random(row).sample(letters, 26)) for row in range(95)]
    terminal(f"play codebreaker --length 26 --letters 26 --attempts 99 --secret {letters}", guesses)
    with window("play codebreaker --resume") as pid:
        landings = [frame_ms(pid, letter, BRIEF_SECONDS) for letter in letters]
        report_frames("26 by 99, a peg lands", landings)
        report_each(pid, "26 by 99, a scroll step", ["click 4"] * 15 + ["click 5"] * 15)


def single_frames_ms(pid: int) -> list[float]:
    """The CPU time of each burst of the window's own thread, which rests between frames."""
    schedule = Path(f"/proc/{pid}/task/{pid}/schedstat")
    bursts: list[float] = []
    started = last_busy = time.perf_counter()
    before = int(schedule.read_text().split()[0])
    while (now := time.perf_counter()) < started + BATTLE_SECONDS:
        total = int(schedule.read_text().split()[0])
        if total > before:
            if not bursts or now - last_busy > SHORTEST_REST_SECONDS:
                bursts.append(0)
            bursts[-1] += (total - before) / 1e6
            before, last_busy = total, now
        time.sleep(POLL_SECONDS)
    return bursts


def report_battle(label: str, game: str, orcs: int) -> None:
    """Resumes a battle with the pointer on the board, and prints its cost paused and running."""
    frames: list[float] = []
    with window(f"play {game} --resume") as pid:
        paused = cpu_ms(pid, lambda: time.sleep(PAUSE_SECONDS))
        xdotool("key space")
        busy = cpu_ms(pid, lambda: frames.extend(single_frames_ms(pid)))
    if busy < BATTLE_SECONDS * 1000 * MOST_BUSY_SHARE:
        frame = f"{busy / (BATTLE_SECONDS / FRAME_SECONDS):.1f} ms of CPU a frame"
    else:
        frame = "too slow to count its frames"
    print(f"{label}, {orcs} enemies: {frame}; paused, {paused:.1f} ms in {PAUSE_SECONDS} s")
    nearly_all = statistics.quantiles(frames, n=20)[-1]
    print(
        f"  {len(frames)} single frames: median {statistics.median(frames):.1f} ms,"
        f" 19 in 20 under {nearly_all:.1f}, most {max(frames):.1f}"
    )


def classic_battle() -> None:
    start = "play towers --difficulty easy --seed 1"
    moves = ["auto", "run"] * 40
    states = terminal(start, moves)
    reached = next(
        index for index, state in enumerate(states)
        if state["level"] == 4 and state["spawned"] >= 150
    )
    terminal(start, moves[:reached] + ["auto"])
    report_battle("towers, level 4", "towers", len(states[reached]["orcs"]))


def campaign_battle() -> None:
    """The turns round the most crowded moment of the last map, as plain play fights it."""
    start = "play campaign --map 12"
    moves = (["auto"] + ["step"] * LONGEST_WAVE) * 7
    crowds = [len(state["orcs"]) for state in terminal(start, moves)]
    busiest = crowds.index(max(crowds))
    terminal(start, moves[:busiest - int(BATTLE_SECONDS / CAMPAIGN_TURN_SECONDS / 2)])
    report_battle("campaign, map 12", "campaign", max(crowds))


def sound_server(socket: str) -> list[str]:
    """The command for a sound server with no device, so that sounds are part of the cost."""
    return [
        *"pulseaudio -n --daemonize=no --exit-idle-time=-1 --disable-shm --use-pid-file=no".split(),
        "--load=module-null-sink rate=44100 norewinds=1",
        f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}",
    ]


def main() -> None:
    server = "Xvfb -displayfd 1 -screen 0 1280x800x24 -noreset".split()
    with tempfile.TemporaryDirectory() as folder, running(*server) as (_, display):
        for name in ["WAYLAND_DISPLAY", "RECREO_DATA_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"]:
            os.environ.pop(name, None)
        os.environ.update(DISPLAY=f":{display.readline().strip()}", HOME=folder, NO_AT_BRIDGE="1")
        os.environ.update(XDG_RUNTIME_DIR=folder, PULSE_SERVER=f"unix:{folder}/sound")
        os.environ.update(DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder}/bus")
        os.environ.update(GSETTINGS_BACKEND="memory")
        terminal("play codebreaker --player Ana", ["/resign"])
        with running(*sound_server(f"{folder}/sound")):
            battles = [classic_battle, campaign_battle]
            for measure in [launches, home, home_on_a_desktop, motions, largest_board, *battles]:
                measure()


if __name__ == "__main__":
    main()
