"""Measures hilo against its targets. The two sides of each pair take turns, so that a busy
moment slows both, and the figure is the median of the turns' ratios."""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path

HISTORY = "player.history/higher-lower.jsonl"
ROUNDS_A_RUN = 200
ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Job:
    command: list[str]
    folder: Path
    answers: str = ""

    def seconds(self) -> float:
        os.chdir(self.folder)
        stdin, ours = os.pipe()
        discard = os.open(os.devnull, os.O_WRONLY)
        os.write(ours, self.answers.encode())
        os.close(ours)
        streams = [(os.POSIX_SPAWN_DUP2, stdin, 0), (os.POSIX_SPAWN_DUP2, discard, 1),
                   (os.POSIX_SPAWN_DUP2, discard, 2)]
        environment = {"HILO_DATA_DIR": str(self.folder)}
        start = time.perf_counter()
        pid = os.posix_spawn(self.command[0], self.command, environment, file_actions=streams)
        _, status = os.waitpid(pid, 0)
        elapsed = time.perf_counter() - start
        os.close(stdin)
        os.close(discard)
        if status != 0:
            raise RuntimeError(f"{self.command} failed")
        return elapsed

    def peak_mib(self) -> float:
        # Through GNU time: a child of this process would count Python's memory as its own.
        report = self.folder / "peak"
        timed = ["/usr/bin/time", "-f", "%M", "-o", str(report), *self.command]
        Job(timed, self.folder, self.answers).seconds()
        return int(report.read_text()) / 1024


class FirstPrompt(Job):
    """Timed only until it asks, since leaving Bank It reads every run for the best score."""

    def seconds(self) -> float:
        start = time.perf_counter()
        with subprocess.Popen(self.command, env={"HILO_DATA_DIR": str(self.folder)},
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            if game.stdout is None or not game.stdout.read(1):  # it writes nothing before it asks
                raise RuntimeError(f"{self.command} failed")
            elapsed = time.perf_counter() - start
            game.kill()
        return elapsed


class Picker(Job):
    """In a terminal of 80x24, and timed until it asks who is playing."""

    key = b""

    def seconds(self) -> float:
        ours, terminal = os.openpty()
        termios.tcsetwinsize(terminal, (24, 80))
        environment = {"HILO_DATA_DIR": str(self.folder), "TERM": "xterm"}
        start = time.perf_counter()
        with subprocess.Popen(self.command, env=environment, stdin=terminal,
                              stdout=terminal) as game:
            os.close(terminal)
            shown = read_page(ours)
            if self.key:
                start = time.perf_counter()
                os.write(ours, self.key)
                shown = read_page(ours)
            elapsed = time.perf_counter() - start
            game.kill()
        os.close(ours)
        if b"Who is playing?" not in shown:
            raise RuntimeError(f"{self.command} did not ask")
        return elapsed


class PickerArrow(Picker):
    """Timed from a press of Up until the list has scrolled to its end."""

    key = b"\x1b[A"


def read_page(terminal: int) -> bytes:
    shown = b""
    while b"\n> " not in shown:
        shown += os.read(terminal, 65536)
    return shown


def make_player(folder: Path, rounds: int) -> Path:
    (folder / HISTORY).parent.mkdir(parents=True)
    dice = random.Random(1)
    current, wins, losses, streak, best = 50, 0, 0, 0, 0
    with open(folder / HISTORY, "w") as history:
        for _ in range(rounds):
            previous, current = current, (current + dice.randint(1, 100)) % 101
            won = (previous < 50) == (current > previous)
            wins, losses, streak = wins + won, losses + (not won), streak + 1 if won else 0
            best = max(best, streak)
            record = {
                "v": 1, "time": "2026-12-25T10:15:00Z", "previous": previous, "next": current,
                "guess": "higher" if previous < 50 else "lower", "result": "win" if won else "loss",
                "wins": wins, "losses": losses, "streak": streak, "bestStreak": best,
            }
            print(json.dumps(record, separators=(",", ":")), file=history)
    profile = {"nickname": "Bench", "wins": wins, "losses": losses, "bestStreak": best}
    (folder / "player.json").write_text(json.dumps(profile, indent=2))
    os.sync()
    return folder


def make_bank_player(folder: Path, runs: int) -> Path:
    """Has played a daily run on each of the days up to yesterday."""
    make_player(folder, 100)
    dice = random.Random(1)
    with open(folder / "player.history/bank.jsonl", "w") as history:
        for count in range(1, runs + 1):
            day = int(f"{date.today() - timedelta(days=runs + 1 - count):%Y%m%d}")
            record = {
                "v": 1, "time": "2026-12-25T10:15:00Z", "numbers": dice.sample(range(101), 21),
                "moves": "".join(dice.choices("HLB", k=20)), "score": 10, "par": 20, "daily": day,
                "lastDaily": day, "dayStreak": count, "result": "loss", "wins": 0, "losses": count,
                "streak": 0, "bestStreak": 0,
            }
            print(json.dumps(record, separators=(",", ":")), file=history)
    os.sync()
    return folder


def make_class(folder: Path, profiles: int) -> Path:
    """Each profile has a year of daily runs."""
    model = make_bank_player(folder, 365)
    for number in range(1, profiles):
        shutil.copytree(model / "player.history", folder / f"profiles/{number}.history")
        profile = (model / "player.json").read_text().replace("Bench", f"Pupil {number}")
        (folder / f"profiles/{number}.json").write_text(profile)
    os.sync()
    return folder


def report(work: str, figures: str, value: float, target: float, unit: str) -> bool:
    verdict = "met" if value <= target else "MISSED"
    result = f"{value:5.2f}{unit}  target {target}{unit}"
    print(f"{work:<32}{figures:<26}{result}  {verdict}", flush=True)
    return value <= target


def compare(work: str, ours: Job, theirs: Job, runs: int, target: float, per: int = 1) -> bool:
    pairs = [(ours.seconds(), theirs.seconds()) for _ in range(runs + 1)][1:]  # one to warm up
    a, b = (statistics.median(side) * 1000 / per for side in zip(*pairs))
    # Not a / b: when the machine changes speed, the two medians can come from different moments.
    ratio = statistics.median(first / second for first, second in pairs)
    return report(work, f"{a:.2f} / {b:.2f} ms", ratio, target, "x")


def time_first_build(build: Path) -> None:
    start = time.perf_counter()
    for arguments in (["--preset", "release", "-B", str(build)], ["--build", str(build), "-j2"]):
        subprocess.run(["cmake", *arguments], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    print(f"{'first build, two jobs':<32}{time.perf_counter() - start:.0f} s", flush=True)


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    hilo, jq = str(build / "hilo"), str(shutil.which("jq"))
    # Beside the build, since a temporary folder may be in memory, where a sync is free.
    with tempfile.TemporaryDirectory(dir=build) as scratch:
        tiny = make_player(Path(scratch, "tiny"), 100)
        small = make_player(Path(scratch, "small"), 100_000)
        large = make_player(Path(scratch, "large"), 1_000_000)
        bank = FirstPrompt([hilo, "bank"], make_bank_player(Path(scratch, "bank"), 1000))
        long_bank = replace(bank, folder=make_bank_player(Path(scratch, "long"), 100_000))
        ten_years = Job(bank.command, make_bank_player(Path(scratch, "years"), 3650), "q\n")
        century = replace(ten_years, folder=make_bank_player(Path(scratch, "century"), 36_500))
        today = Job([hilo, "today"], make_class(Path(scratch, "class"), 30))
        school_today = replace(today, folder=make_class(Path(scratch, "school"), 300))
        picker = Picker([hilo, "bank"], school_today.folder)
        arrow = PickerArrow(picker.command, picker.folder)
        leaderboard = Job([hilo, "profiles"], school_today.folder)
        start = Job([hilo, "play"], large, "q\n")
        rounds = Job([hilo, "play"], large, "h\n" * ROUNDS_A_RUN)
        stats_small, stats_large = Job([hilo, "stats"], small), Job([hilo, "stats"], large)
        jq_sum = Job([jq, "-n", "reduce inputs as $r (0; . + $r.next)", HISTORY], small)
        one_line = Job([str(build / "one_line")], large)
        bare_saves = Job([str(build / "bare_save"), str(ROUNDS_A_RUN)], large)

        time_first_build(Path(scratch, "build"))
        met = [
            compare("start / one-line program", start, one_line, 300, 2.5),
            compare("bank, 100,000 / 1,000 runs", long_bank, bank, 300, 1.5),
            compare("bank to quit, 36,500 / 3,650", century, ten_years, 11, 15),
            compare("today, 300 / 30 profiles", school_today, today, 11, 15),
            compare("picker, 300 / leaderboard", picker, leaderboard, 100, 3),
            compare("arrow, 300 / leaderboard", arrow, leaderboard, 100, 1.5),
            compare("play, 100,000 runs / none", replace(start, folder=long_bank.folder), start,
                    300, 1.5),
            compare("stats, 100,000 / jq", stats_small, jq_sum, 11, 1.6),
            compare("stats, 1,000,000 / 100,000", stats_large, stats_small, 5, 15),
            compare("history, 1,000,000 / 100", Job([hilo, "history"], large),
                    Job([hilo, "history"], tiny), 300, 1.5),
            compare("saved round / bare calls", rounds, bare_saves, 11, 2, per=ROUNDS_A_RUN),
        ]
        jobs = [rounds, stats_large, Job([hilo, "profiles"], large)]
        jobs += [Job([hilo], large, "5\n6\n2\n1\n2\n3\nm\nb\nh\n")]
        for export in ("table", "csv", "jsonl"):
            jobs += [Job([hilo, "history", "--all", "--format", export], large)]
        jobs += [Job([hilo, "history", "--last", "900000"], large)]
        jobs += [Job(bank.command, long_bank.folder, "h\n" * 20 + "n\nt\n5\n")]
        peak = max(job.peak_mib() for job in jobs)
        met.append(report("peak memory", f"most of {len(jobs)} commands", peak, 10, " MiB"))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
