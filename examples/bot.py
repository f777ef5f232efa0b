"""A bot for `tty2048 sim --bot 'python3 examples/bot.py'`. It keeps to the bottom left corner."""

import json
import sys


def choose(board: list[list[int]], legal: list[str]) -> str:
    # Right is harmless only while the bottom row is full, and so cannot slide.
    order = "DLRU" if all(board[-1]) else "LDRU"
    return next(move for move in order if move in legal)


for line in sys.stdin:
    turn = json.loads(line)
    print(choose(turn["board"], turn["legal"]), flush=True)
