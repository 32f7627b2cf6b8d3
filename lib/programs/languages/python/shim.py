"""Runs a Python program under the protocol that protocol.ts describes."""

import _io
import os
import sys
import time

TOKEN = os.environ["LOADED_DICE_TOKEN"]
instructions = sys.stdin.buffer
outcomes = []
used = 0


def mark(event):
    sys.__stdout__.write(f"\0{TOKEN} {event}\n")
    sys.__stdout__.flush()


def instruction():
    global outcomes, used
    line = instructions.readline() or b"stop  \n"
    verb, listed, text = line.split(b" ", 2)
    if listed:
        outcomes, used = listed.split(b","), 0
    if verb == b"stop":
        os._exit(0)
    return verb, text


def draw(asked):
    global used
    mark(f"draw {asked}")
    index, count = map(int, outcomes[used % len(outcomes)].split(b"/"))
    used += 1
    return (index + 0.5) / count


def script_chance():
    import random

    def below(_, count):
        return int(draw(f"0 {count - 1}") * count)

    for kind in random.Random, random.SystemRandom:
        kind._randbelow = below
        kind.random = lambda _: draw("fraction")
        kind.getrandbits = lambda _, bits: below(_, 2**bits)
    random.random = random._inst.random
    random.getrandbits = random._inst.getrandbits


class Keyboard(_io._RawIOBase):
    """Gives one line a read, as a terminal does."""

    line = b""
    ended = False

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        if not self.line and not self.ended:
            mark("read")
            verb, text = instruction()
            self.ended = verb == b"end"
            self.line = b"" if self.ended else text
        size = min(len(buffer), len(self.line))
        buffer[:size], self.line = self.line[:size], self.line[size:]
        return size


def main(path):
    if instruction()[0] == b"run":
        script_chance()
    time.sleep = lambda seconds: None
    sys.stdin = _io.TextIOWrapper(_io.BufferedReader(Keyboard()), "utf-8")
    sys.stdout.reconfigure(line_buffering=True)
    sys.argv = [path]
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    program = sys.modules["__main__"] = type(sys)("__main__")
    program.__file__ = path
    mark("start")
    try:
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), vars(program))
    except Exception as error:
        error.__traceback__ = error.__traceback__.tb_next  # Drops this frame.
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


shim = sys.modules["__main__"]  # Outlives the program taking that name.
real_stdin = sys.stdin
main(sys.argv[1])
