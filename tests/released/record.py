"""Usage: record.py HILO FOLDER

Pins a release: has the program HILO write FOLDER/data, then keeps its answer to each line of
commands.txt in FOLDER/answers.jsonl. tests/program/released_test.cpp replays them.
It needs faketime (`scripts/install-packages pin`), and so a HILO that is linked dynamically.
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# The lines whose wording is promised. Of a warning, only its first word is.
FIXED_LINE = re.compile(
    r"^(?:Invalid|(?:Welcome!|Welcome back, .*!|Please enter your nickname:|Thanks for playing!"
    r"|(?:Current|Next) Number: \d+|Will the next number be:|\([HLQ]\) \w+|Correct!|Incorrect!"
    r"|Current Streak: \d+|Current Streak reset to 0\.|New best streak!|You win!"
    r"|The number is \w+ than -?\d+\.|You lose\. The number was -?\d+\.|[1-6]\. [A-Z].*"
    r"|Turn \d+ of 20|(?:Final |Best )?Score: \d+|Pot: \d+|Par: \d+|Day Streak: \d+"
    r"|hilo [-\d]+: \d+ points?, par \d+|[+x$]{20}|\d+ of 20 best moves|\(replay\)"
    r"|(?:Total )?(?:Wins|Losses): \d+|Best Streak: \d+|Win Percentage: [\d.]+%)$)",
    re.MULTILINE,
)

# Of today's daily run, only these lines are the same on whichever day it is replayed.
ON_ANY_DAY = ("Invalid", "Turn ", "Thanks ", "Best Score", "Day Streak")

HISTORY_OF_PLAY = [
    "play --save --numbers 47,61,50,7,90,12,30 < Ada h h l h l h",
    "guess --save --numbers 5,4,7 < 5 10 3 5 4 7",
    "guess --save --level tricky --numbers 60 < 50 75 60",
    "guess --save --min -5 --max 5 --attempts 2 --numbers -3 < 0 -3",
    "profiles create 'Zoë 李'",
    "play --save --profile 'Zoë 李' --seed 42 < h l h l l",
    "guess --save --profile 'Zoë 李' --numbers 2 < 5 2",
    "profiles create Bob",
]

# Long ago, so that no answer depends on the day on which it is replayed.
DAYS_OF_BANK_IT = [
    ("2024-02-28", "bank < h l h l b h b l h h l l l h h l l l h h"),
    ("2024-02-29", "bank < l l h b h l h l h b l l h h b l h l h l"),
    ("2024-02-29", "bank --profile 'Zoë 李' < h h h h h h h h h b l l l l l l l l l b"),
    ("2024-02-29", "bank --save --seed 42 < h l h l l l h h l h l b h l l h h l h h"),
    ("2024-03-01", "bank < h b l b h b l b h b l b h b l b h b l b"),
    ("2024-03-02", "bank < l h l b h h"),  # left unfinished
]


def split(command: str) -> tuple[list[str], str]:
    """The arguments, and the input: one line for each word after "<"."""
    arguments, _, answers = command.partition("<")
    return shlex.split(arguments), "".join(f"{answer}\n" for answer in shlex.split(answers))


def run(hilo: Path, data: Path, command: str, day: str = "") -> subprocess.CompletedProcess[str]:
    arguments, answers = split(command)
    clock = ["faketime", f"{day} 12:00"] if day else []
    return subprocess.run(
        [*clock, str(hilo), *arguments], input=answers, env={"HILO_DATA_DIR": str(data)},
        cwd=data.parent, capture_output=True, encoding="utf-8", check=False,
    )


def write_data(hilo: Path, data: Path) -> None:
    for command in HISTORY_OF_PLAY:
        run(hilo, data, command).check_returncode()
    for day, command in DAYS_OF_BANK_IT:
        run(hilo, data, command, day).check_returncode()
    bob = data / "profiles/bob.json"
    bob.write_text(json.dumps({**json.loads(bob.read_text()), "theme": {"colour": "dark"}}))
    run(hilo, data, "play --save --profile Bob --numbers 1,2,1 < h h").check_returncode()


def answer(hilo: Path, data: Path, command: str) -> dict[str, object]:
    end = run(hilo, data, command)
    arguments, answers = split(command)
    step: dict[str, object] = {"arguments": arguments, "input": answers, "status": end.returncode}
    if end.stdout.startswith(("v,time,", '{"v":')):
        step["export"] = end.stdout
    elif end.stdout.startswith(("{", "[")):
        step["json"] = json.loads(end.stdout.replace(str(data), "DATA"))
    else:
        lines = FIXED_LINE.findall(end.stdout)
        is_daily = arguments == ["bank"]
        step["lines"] = [line for line in lines if not is_daily or line.startswith(ON_ANY_DAY)]
    return step


def main() -> None:
    hilo, folder = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
    folder.mkdir()
    write_data(hilo, folder / "data")
    lines = Path(__file__).with_name("commands.txt").read_text(encoding="utf-8").splitlines()
    with open(folder / "answers.jsonl", "w", encoding="utf-8") as answers:
        for line in lines:
            if not line or line.startswith("#"):
                continue
            with tempfile.TemporaryDirectory() as scratch:
                data = shutil.copytree(folder / "data", Path(scratch).resolve() / "data")
                steps = [answer(hilo, data, command) for command in line.split(" ; ")]
                profiles = {
                    file.relative_to(data).as_posix(): json.loads(file.read_bytes())
                    for file in sorted(data.rglob("*.json"))
                }
            case = {"steps": steps, "profiles": profiles}
            print(json.dumps(case, ensure_ascii=False), file=answers)


if __name__ == "__main__":
    main()
