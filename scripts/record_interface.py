#!/usr/bin/env python3
"""Record what a release offers to scripts, for tests/it/interface.rs to hold later builds to it.

    python3 scripts/record_interface.py 1.2 target/release/tty2048 src

The last argument is that release's source. Its data must be in tests/data/release-1.2.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

DATA = Path(__file__).resolve().parent.parent / "tests/data"
BOARD = "'. . 4 8/16 8 16 2/32 64 32 8/512 256 128 32'"
THEMES = "default classic light colorblind bluered blackwhite whiteblack".split()
COLORS = "auto truecolor 256 16 none".split()
LOOKS = [
    *(f"--theme {name}" for name in THEMES),
    *(f"--color {name}" for name in COLORS),
    "--no-animation --sound --no-mouse --ascii",
    *(f"--animation-speed {name}" for name in ("slow", "normal", "fast")),
    *(f"--graphics {name}" for name in ("auto", "off")),
]
# What these print never changes, but for fields that are added. After a `<` comes standard input.
FIXED = [
    "show --json",
    "show --json --data-dir . --ascii",
    'show - --json < {"version":1,"size":4,"target":2048,"spawn":[2,4],"seed":1,"moves":"LDRU"}',
    "export --json",
    "games --json",
    "stats --json",
    "stats --size 3 --spawn 2,4 --json",
    "sim --player random --games 3 --seed 5 --threads 2 --save out --json",
    "sim --player greedy --games 3 --size 3 --target none --spawn 1,2 --json",
    f"sim --player greedy --games 2 --board {BOARD} --until 1024 --json",
    "--plain --seed 1 < left down right up undo redo hjkl 8426 quit",
    "--plain --seed 2 --size 5 --target 512 --spawn 1,2 < wasd u y",
    f"--plain --seed 3 --board {BOARD} < left",
    "--plain --daily=2026-12-01 < wasd",
    "--plain --load lost.json < undo",
    "--plain --load lost.json --guest",
    "--plain < new size 5 target 0 spawn 1 seed 7 start left",
    "--plain --seed 1 < left games back stats back review back edit back score board row 2 column 3 down",
]
# Of these only the names and types stay: they depend on chance, the day, or a computer player.
VARYING = [
    "--plain --new",
    "--plain --daily",
    "--plain --tutor < hint help",
    "share --json",
    "progress --json",
    "progress --size 4 --spawn 2,4 --json",
    "hint --json",
    f"hint --board {BOARD} --spawn 2,4 --depth 1 --json",
    "review lost.json --json",
    *(f"review lost.json --judge {name} --json" for name in ("auto", "coach", "expert")),
    "sim --player expert --depth 1 --games 2 --size 3 --json",
    "sim --player coach --games 2 --until 32 --json",
    "sim --bot 'echo left' --timeout 30 --games 1 --board '2 2 8/16 32 64/128 8 16' --json",
    *(f"completions {name}" for name in ("bash", "zsh", "fish", "elvish", "powershell")),
    "man",
    "--version",
    "--help",
    "--auto",
    *(f"--auto={name}" for name in ("random", "greedy", "expert", "coach")),
    *(f"{command}{look}" for command in ("", "replay ") for look in LOOKS),
]
SETTINGS = [
    *(f"theme = '{name}'" for name in THEMES),
    *(f"color = '{name}'" for name in COLORS),
    "color = 256",
    *(f"{name} = {value}" for name in "ascii animation sound mouse keep_hint tutor".split() for value in ("true", "false")),
    *(f"judge = '{name}'" for name in ("auto", "coach", "expert")),
    *(f"animation_speed = '{name}'" for name in ("slow", "normal", "fast")),
    *(f"graphics = '{name}'" for name in ("auto", "off")),
    *(f"greedy.{name} = 1.5" for name in "empty roughness corner points".split()),
    *(f"keys.undo = ['{key}']" for key in "Left Up Right Down Space Tab Backspace Delete Home End PageUp PageDown Ctrl-Y ж".split()),
]
CLOCK_FIELDS = ("seconds", "daily_streak")


class Release:
    def __init__(self, version: str, binary: str) -> None:
        self.data, self.binary = DATA / f"release-{version}", os.path.abspath(binary)

    def run(self, *commands: tuple[list[str], str], settings: str = "") -> list[subprocess.CompletedProcess[str]]:
        """In turn, in a copy of its directory."""
        with tempfile.TemporaryDirectory() as home:
            shutil.copytree(self.data, home, dirs_exist_ok=True)
            shutil.copy(DATA / "interface/lost.json", home)
            Path(home, "config.toml").write_text(settings, encoding="utf-8")
            environment = {"TTY2048_DIR": home, "LANG": "C.UTF-8", "PATH": os.defpath}
            return [
                subprocess.run([self.binary, *args], input=text, cwd=home, env=environment, capture_output=True, text=True)
                for args, text in commands
            ]

    def takes(self, setting: str) -> bool:
        return "config.toml" not in self.run((["--plain"], ""), settings=setting)[0].stdout

    def record(self, line: str) -> dict[str, Any] | None:
        """`None` for what this release does not have."""
        command, _, text = line.partition(" < ")
        args = shlex.split(command)
        ran, shown = self.run((args, text + "\n"), (["show", "--json"], ""))
        if ran.returncode == 1 and "needs a terminal" in ran.stderr:
            return {"args": args, "full_screen": True}
        if ran.returncode != 0 or "--plain" in args and "Unknown word" in ran.stdout:
            return None
        entry: dict[str, Any] = {"args": args, "input": text + "\n"}
        if "--json" in args or "--plain" in args:
            printed = json.loads(shown.stdout if "--plain" in args else ran.stdout)
            entry["types"] = sorted(set(types(printed, "")))
            if line in FIXED:
                is_object = isinstance(printed, dict)
                entry["values"] = {k: v for k, v in printed.items() if k not in CLOCK_FIELDS} if is_object else printed
        return entry

    def flags(self) -> Iterator[tuple[str, str]]:
        """Each with its subcommand, as the help lists them. Those that all subcommands take count once."""
        helped = self.run((["--help"], ""))[0].stdout
        for name in ["", *re.findall(r"^  (?!help|tty2048)([a-z]+)  ", helped, re.M)]:
            listed = re.findall(r"^ {2,6}(?:-\w, )?(--[a-z-]+)", self.run(([*name.split(), "--help"], ""))[0].stdout, re.M)
            yield from ((name, flag) for flag in listed if flag not in ("--help", "--ascii", "--data-dir"))


def types(value: Any, path: str) -> Iterator[str]:
    """`/moves/*/loss float`, where `*` is any place in a list or any key that is a number."""
    yield f"{path} {'null' if value is None else type(value).__name__}"
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        yield from types(part, f"{path}/{'*' if str(key).isdigit() else key}")


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    version, binary, source = sys.argv[1:]
    release = Release(version, binary)
    runs = [run for run in map(release.record, FIXED + VARYING) if run]
    tried = {("" if run["args"][0][0] == "-" else run["args"][0], arg.split("=")[0]) for run in runs for arg in run["args"]}
    if missed := set(release.flags()) - tried:
        sys.exit(f"add a command line for each of {sorted(missed)}")
    words = {word for file in Path(source).rglob("*.rs") for word in re.findall(r'"([a-z]+)"', file.read_text(encoding="utf-8"))}
    settings = list(filter(release.takes, SETTINGS + [f"keys.{word} = []" for word in sorted(words)]))
    lines = ",\n".join(json.dumps(run) for run in runs)
    text = f'{{"settings": {json.dumps(settings, ensure_ascii=False)},\n"runs": [\n{lines}\n]}}\n'
    (DATA / f"interface/{version}.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
