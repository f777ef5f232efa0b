#!/usr/bin/env python3
"""Record docs/pictures from the real game in a real terminal: python3 scripts/record_pictures.py

Needs Linux with kitty, Xvfb, xdotool and ffmpeg, and an otherwise idle machine.
"""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "target/release/tty2048"
PICTURES = ROOT / "docs/pictures"
# The greedy player's games stand in for a person's. The last is a beginner's, and is lost on screen.
SEEDS = range(60, 71)
MOVES_SHOWN = 22
# They pass the first board of the first lesson.
LESSON_MOVES = ["Down", "Down", "Left", "Down", "Left", "Down"]
ARROWS = {"L": "Left", "U": "Up", "R": "Right", "D": "Down"}
KITTY = {
    "remember_window_size": "no",
    "initial_window_width": "80c",
    "initial_window_height": "24c",
    "window_padding_width": "8",
    "font_size": "12",
    "background": "#1c1b1a",
}
# One palette for all frames lets each store only what changed.
GIF = "mpdecimate,split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle"

# A key, the seconds to watch after it, and the picture to take then.
Step = tuple[str, float, str]


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def store_games(home: str) -> list[str]:
    """Returns the keys that are still to be pressed in the last."""
    games = Path(home, "games")
    run(GAME, "sim", "--player", "greedy", "--games", str(len(SEEDS)), "--seed", str(SEEDS[0]), "--save", games, "--data-dir", home)
    beginner = Path(home, "beginner")
    subprocess.run([GAME, "--plain", "--seed", str(SEEDS[-1]), "--data-dir", beginner], input="awds" * 500, text=True, check=True, stdout=subprocess.DEVNULL)
    (games / f"{SEEDS[-1]}.json").write_text(run(GAME, "export", "--data-dir", beginner))
    # The longer games come later, as they do for a player who is learning.
    earlier = sorted(SEEDS[:-1], key=lambda seed: (games / f"{seed}.json").stat().st_size)
    for day, seed in enumerate([*earlier, SEEDS[-1]], 1):
        file = games / f"{seed}.json"
        game = {name: value for name, value in json.loads(file.read_text()).items() if name not in ("autoplay", "peak", "splits")}
        moves = game["moves"]
        game |= {"seconds": len(moves), "played": f"2026-01-{day:02}T12:00:00Z"}
        file.write_text(json.dumps(game | {"moves": moves[:-MOVES_SHOWN] if seed == SEEDS[-1] else moves}))
    return [ARROWS[move] for move in moves[-MOVES_SHOWN:]]


def play(steps: list[Step]) -> None:
    for key, seconds, picture in steps:
        run("xdotool", "key", key)
        time.sleep(seconds)
        if picture:
            run(*grab(), "-frames:v", "1", PICTURES / f"{picture}.png")


def grab() -> list[str]:
    window = run("xdotool", "search", "--sync", "--onlyvisible", "--class", "kitty").split()[0]
    return f"ffmpeg -y -v error -f x11grab -draw_mouse 0 -framerate 25 -window_id {window} -i {os.environ['DISPLAY']}".split()


def record(home: str) -> None:
    *moves, fatal = store_games(home)
    options = [f"--override={name}={value}" for name, value in KITTY.items()]
    with subprocess.Popen(["kitty", "--config=NONE", *options, GAME, "--data-dir", home], stderr=subprocess.DEVNULL):
        film = Path(home, "film.mkv")
        command = [*grab(), "-c:v", "ffv1", str(film)]
        run("xdotool", "mousemove", "5", "5", "sleep", "3")
        with subprocess.Popen(command, stdin=subprocess.PIPE) as camera:
            time.sleep(1)
            play([(move, 0.25, "") for move in moves] + [(fatal, 4.5, ""), ("f", 5, ""), ("space", 3, ""), ("Return", 2.5, "")])
            play([("Up", 3, "lesson")] + [(move, 0.6, "") for move in LESSON_MOVES] + [("Escape", 1, "")])
            camera.communicate(b"q")
        play([("Escape", 0.5, ""), ("g", 0.5, ""), ("Tab", 3, "progress"), ("Escape", 0.5, "")])
        play([("Down", 0.5, ""), ("v", 3, "review"), ("Return", 1, ""), ("space", 1.5, "hint"), ("q", 0, "")])
    run("ffmpeg", "-y", "-v", "error", "-i", film, "-filter_complex", GIF, "-fps_mode", "vfr", "-final_delay", "300", PICTURES / "demo.gif")


def main() -> None:
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"], stdout=subprocess.PIPE, text=True) as server:
        number = next(iter(server.stdout or [])).strip()
        os.environ.update(DISPLAY=f":{number}", LIBGL_ALWAYS_SOFTWARE="1", LC_ALL="C.UTF-8")
        try:
            with tempfile.TemporaryDirectory() as home:
                record(home)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
