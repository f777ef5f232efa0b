#!/usr/bin/env python3
"""Record assets/demo.gif from the real game: python3 scripts/record_demo.py

Needs Unix, `pip install pyte pillow` and the DejaVu Sans Mono font.
"""

import json
import os
import pty
import select
import subprocess
import tempfile
import termios
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "target/release/tty2048"
COLUMNS, ROWS, WIDTH, HEIGHT = 80, 24, 10, 20
FRAME_SECONDS = 0.02
FONTS = {bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 16) for bold in (False, True)}
# Each block character as the eighths of the cell that it spans, from the top.
BLOCKS = {"▀": (0, 4)} | {block: (7 - at, 8) for at, block in enumerate("▁▂▃▄▅▆▇█")}
# Keys, and the seconds to watch after them.
PLAYING = [("", 0.8), *[(key, 0.3) for key in "asdsasdsasasdsas"], ("u", 0.5), (" ", 1.6)]
# On a game that was just lost: its lesson, its review, the better line, and a try at the first mistake.
LEARNING = [("", 3.0), ("v", 4.0), ("b", 1.6), (" ", 1.0), (" ", 1.4), ("\x1b", 0.3), ("f", 2.4), (" ", 3.0)]


def paint(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT + HEIGHT // 2), "#161616")
    draw = ImageDraw.Draw(image)
    for row in range(ROWS):
        for column, cell in screen.buffer[row].items():
            ink, fill = "#" + cell.fg.replace("default", "dddddd"), "#" + cell.bg.replace("default", "161616")
            if cell.reverse:
                ink, fill = fill, ink
            x, y = column * WIDTH, row * HEIGHT
            draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), fill)
            if cell.data in BLOCKS:
                top, bottom = (y + eighths * HEIGHT // 8 for eighths in BLOCKS[cell.data])
                draw.rectangle((x, top, x + WIDTH - 1, bottom - 1), ink)
            elif cell.data != " ":
                draw.text((x, y), cell.data, ink, FONTS[cell.bold])
    return image


def record(home: str, flags: list[str], script: list[tuple[str, float]]) -> list[bytes]:
    """What the game writes in each frame's time."""
    master, slave = pty.openpty()
    termios.tcsetwinsize(slave, (ROWS, COLUMNS))
    command = [GAME, *flags, "--color", "truecolor", "--data-dir", home]
    environment = {"TERM": "xterm", "LANG": "C.UTF-8"}
    game = subprocess.Popen(command, stdin=slave, stdout=slave, env=environment, start_new_session=True)
    outputs: list[bytes] = []
    for keys, seconds in script:
        os.write(master, keys.encode())
        for _ in range(round(seconds / FRAME_SECONDS)):
            time.sleep(FRAME_SECONDS)
            outputs.append(b"")
            while select.select([master], [], [], 0.001)[0]:
                outputs[-1] += os.read(master, 1 << 16)
    game.terminate()
    game.wait()
    return outputs


def store_lost_game(home: str) -> None:
    """The greedy player's game stands in for a person's."""
    games = Path(home, "games")
    sim = [GAME, "sim", "--player", "greedy", "--games", "1", "--seed", "6", "--save", games, "--data-dir", home]
    subprocess.run(sim, check=True, capture_output=True)
    game = json.loads((games / "6.json").read_text())
    del game["autoplay"]
    (games / "6.json").write_text(json.dumps(game))


def main() -> None:
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as home:
        store_lost_game(home)
        learning = record(home, [], LEARNING)
        outputs = record(home, ["--seed", "4"], PLAYING) + learning
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    frames: list[Image.Image] = []
    durations: list[int] = []
    for output in outputs:
        if output:
            stream.feed(output)
            frames.append(paint(screen))
            durations.append(0)
        if durations:
            durations[-1] += round(FRAME_SECONDS * 1000)
    # One palette for all frames lets each store only what changed.
    samples = frames[:: len(frames) // 12] + frames[-1:]
    sheet = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for at, frame in enumerate(samples):
        sheet.paste(frame, (0, at * frame.height))
    palette = sheet.quantize(127, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(ROOT / "assets/demo.gif", save_all=True, append_images=rest, duration=durations, loop=0)


if __name__ == "__main__":
    main()
