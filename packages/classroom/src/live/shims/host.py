"""Runs a Python program with its draws and its input handed to the referee. See ../host.ts."""
import io
import os
import random
import runpy
import sys
import time

FRAMES = 6
WIDEST = 2**31 - 1
REPLIES, EVENTS = sys.stdin.buffer, sys.stdout.buffer
PROGRAM = os.path.abspath(sys.argv[1])


def site() -> str:
    frame, places = sys._getframe(), []
    while frame and len(places) < FRAMES:
        name = frame.f_code.co_filename
        if name != __file__ and name != random.__file__:
            places.append(f"{os.path.basename(name)}:{frame.f_code.co_firstlineno}:{frame.f_lasti}")
        frame = frame.f_back
    return " ".join(places)


def request(event: str) -> bytes:
    sys.stdout.flush()
    EVENTS.write(f"\0lab\t{event}\t{site()}\n".encode())
    EVENTS.flush()
    reply = REPLIES.readline()
    if not reply.strip():
        os._exit(0)
    return reply[1:]


class Dice(random.Random):
    """All of `random`'s functions that could roll a die are built on these two."""

    def _randbelow(self, bound: int) -> int:
        return int(request(f"draw\t{min(bound, WIDEST)}"))

    def random(self) -> float:
        return self._randbelow(WIDEST) / WIDEST


class Keyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:
        line = request("ask")
        buffer[: len(line)] = line
        return len(line)


dice = Dice()
for name in random.__all__:
    if hasattr(dice, name):
        setattr(random, name, getattr(dice, name))
random.Random = random.SystemRandom = Dice
time.sleep = lambda seconds: None
os.system = lambda command: 0
sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8")
sys.argv, sys.path[0] = [PROGRAM], os.path.dirname(PROGRAM)
# A terminal shows both streams. Only a crash stays apart.
sys.stderr = sys.stdout
try:
    runpy.run_path(PROGRAM, run_name="__main__")
except Exception:
    sys.stderr = sys.__stderr__
    raise
