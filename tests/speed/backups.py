#!/usr/bin/env python3
"""Measures `export` and `import` on long histories: tests/speed/backups.py [BINARY [GAMES...]].

The games are copies of the format 1 fixture's, a third of each kind, so any release can run it.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURE = ROOT / "tests/fixtures/format-1"
SIZES = [20_000, 200_000]
FOREIGN_MEGABYTES = 60
# Multiplying by this odd number scatters ids as chance would, and never gives one twice.
SCATTER = 0x9E3779B97F4A7C15
FIRST_START = 1_700_000_000_000


def as_game(text: str, old_id: str, number: int) -> tuple[int, str]:
    """A new id, and a text about one game made to be about another."""
    new_id = (number + 1) * SCATTER % 2**64
    text = re.sub(r"(started: ?)\d+", rf"\g<1>{FIRST_START + 1000 * number}", text)
    return new_id, text.replace(old_id, str(new_id))


def make_history(folder: Path, old_backup: Path, games: int) -> None:
    """Writes a data folder in format 1, and a backup in that format of the same games."""
    header, player, *results = (FIXTURE / "data/history.log").read_text().splitlines()[:5]
    backup = (FIXTURE / "backup.ron").read_text().splitlines()
    samples = []
    for result in results:
        old_id = re.findall(r"\d+", result)[0]
        recording = (FIXTURE / f"data/games/done/{int(old_id):016x}.ron").read_text()
        record = next(line for line in backup if f"(id: {old_id}," in line)
        samples.append((old_id, result, recording, record))

    (folder / "games/done").mkdir(parents=True)
    with open(folder / "history.log", "w") as log, open(old_backup, "w") as old:
        print(header, player, sep="\n", file=log)
        print("(format: 1, backup: (players: [], results: [], games: [", file=old)
        for number in range(games):
            old_id, result, recording, record = samples[number % len(samples)]
            new_id, text = as_game(recording, old_id, number)
            (folder / f"games/done/{new_id:016x}.ron").write_text(text)
            print(as_game(result, old_id, number)[1], file=log)
            print(as_game(record, old_id, number)[1], file=old)
        print("], lists: [], configurations: []))", file=old)


def start(binary: str, folder: Path, *arguments: str | Path) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [binary, "--data-dir", folder, *arguments],
        stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
    )


def measure(label: str, binary: str, folder: Path, *arguments: str | Path, status: int = 0) -> None:
    """Prints what a command costs."""
    began = time.monotonic()
    _, ending, usage = os.wait4(start(binary, folder, *arguments).pid, 0)
    if os.waitstatus_to_exitcode(ending) != status:
        sys.exit(f"{label} failed")
    print(
        f"  {label:34} CPU {usage.ru_utime + usage.ru_stime:6.2f} s"
        f"   wall {time.monotonic() - began:6.2f} s   memory {usage.ru_maxrss / 1024:5.0f} MiB"
    )


def slowest_game_during(binary: str, folder: Path, *arguments: str | Path) -> float:
    """The longest that another copy takes to start and win a game while a command runs."""
    command = start(binary, folder, *arguments)
    slowest = 0.0
    while command.poll() is None:
        began = time.monotonic()
        start(binary, folder, "play", "codebreaker", "--json", "--secret", "aecb").communicate(
            b"aecb\n"
        )
        slowest = max(slowest, time.monotonic() - began)
    return slowest


def run(binary: str, games: int, work: Path) -> None:
    data, backup, old_backup = work / "data", work / "backup.ron", work / "old.ron"
    make_history(data, old_backup, games)
    print(f"{games:,} games")
    measure("first start, from format 1", binary, data, "stats")
    measure("stats", binary, data, "stats")
    measure("export", binary, data, "export", backup)
    print(f"  the backup has {backup.stat().st_size / 2**20:.0f} MB")
    measure("import into an empty folder", binary, work / "empty", "import", backup)
    measure("import again", binary, work / "empty", "import", backup)
    measure("import of a format 1 backup", binary, work / "from-old", "import", old_backup)
    for folder, command in [(data, "export"), (work / "busy", "import")]:
        slowest = slowest_game_during(binary, folder, command, backup)
        print(f"  slowest game during {command}: {slowest:.2f} s")


def main() -> None:
    binary = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "target/release/recreo")
    with tempfile.TemporaryDirectory() as work:
        foreign = Path(work, "foreign.ron")
        with open(foreign, "wb") as file:
            for _ in range(FOREIGN_MEGABYTES):
                file.write(b"word;\xe9\r\n" * 2**17)
        label = f"refusing {FOREIGN_MEGABYTES} MB that is no backup"
        measure(label, binary, Path(work), "import", foreign, status=1)
    for games in [int(size) for size in sys.argv[2:]] or SIZES:
        with tempfile.TemporaryDirectory() as work:
            run(binary, games, Path(work))


if __name__ == "__main__":
    main()
