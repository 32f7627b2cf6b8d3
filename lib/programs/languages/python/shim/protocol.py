"""One run's side of the protocol that protocol.ts describes."""

import os
import sys

TOKEN = os.environ["LOADED_DICE_TOKEN"]
WORK = os.path.join(os.getcwd(), "")

instructions = None  # A binary file.
events = 1  # A descriptor that the program does not know of, so cannot close.
listed = []  # The fractions that draws take from, the next one last.
state = 1
reports = 0  # How many more draws to report.
clock = 0
leaving = None  # The frame that called `exit`, once it has.


def connect():
    """Gives the instructions' descriptor, which a program's children cannot read."""
    source = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return source


def event(words):
    return f"\0{TOKEN} {words}\n".encode(errors="replace")


def flush(streams=None):
    """Sends on what the program has printed, even to a stream of its own."""
    for stream in streams or (sys.stdout, sys.__stdout__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # It was closed, detached or replaced.


def mark(words):
    flush()
    os.write(events, event(words))


def follow(line):
    """Takes an instruction's outcomes, and gives its verb and its text."""
    verb, outcomes, text = line.split(b" ", 2)
    if outcomes:
        pairs = [outcome.split(b"/") for outcome in outcomes.split(b",")]
        listed[:] = [(int(index) + 0.5) / int(count) for index, count in pairs[::-1]]
    return verb, text


def start(line):
    """Opens a run, and says whether its chance is scripted, and whether it is traced."""
    global state, reports, clock
    verb, text = follow(line)
    state, reports, clock = map(int, text.split()[:3])
    mark("start")
    return verb == b"run", b"trace" in text


def read():
    """Gives the next line that is typed, or nothing at the end of input."""
    mark("read")
    verb, text = follow(instructions.readline() or b"stop  \n")
    if verb == b"stop":
        os._exit(0)
    return text if verb == b"type" else b""


def is_own(frame):
    return frame.f_code.co_filename.startswith(WORK)


def calls(frame, most=16):
    """Gives CALLS: the program's own lines, from this frame outwards."""
    sites = []
    while frame and len(sites) < most:
        if is_own(frame):
            path = frame.f_code.co_filename[len(WORK) :].replace(os.sep, "/")
            # An instruction that the compiler added may have no line.
            sites.append(f"{path}:{frame.f_lineno or line_before(frame)}")
        frame = frame.f_back
    return "\t".join(sites)


def line_before(frame):
    lines = [n for at, _, n in frame.f_code.co_lines() if n and at <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def draw(first="fraction", second=""):
    """Gives the next fraction. The arguments are the words of ASKED."""
    global state, reports
    if reports:
        reports -= 1
        asked = f"{first} {second}".rstrip()
        mark(f"draw {asked} {calls(sys._getframe(1), 1)}")
    if listed:
        return listed.pop()
    state = state * 48271 % 2147483647
    return (state + 0.5) / 2147483648.0
