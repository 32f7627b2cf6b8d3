"""Every way to read gets one line at a time, as from a terminal."""

import builtins
import io
import os
import sys

import protocol

plain_open, plain_read = io.open, os.read
line = b""
ended = False


def typed(limit):
    global line, ended
    if not line and not ended:
        line = protocol.read()
        ended = not line
    given, line = line[:limit], line[limit:]
    return given


class Keyboard(io.RawIOBase):
    name = "<stdin>"

    def readable(self):
        return True

    def fileno(self):
        return 0

    def readinto(self, buffer):
        given = typed(len(buffer))
        buffer[: len(given)] = given
        return len(given)

    # A method, because a function would bind to a class that kept it.
    def open(self, file, mode="r", *args, **options):
        if file not in (0, "/dev/stdin", "/dev/tty") or "r" not in mode:
            return plain_open(file, mode, *args, **options)
        reader = io.BufferedReader(Keyboard())
        return reader if "b" in mode else io.TextIOWrapper(reader, "utf-8")


def install():
    builtins.open = io.open = Keyboard().open
    sys.stdin = sys.__stdin__ = open(0)
    sys.stdout.reconfigure(line_buffering=True, newline="\n")
    sys.stderr.reconfigure(newline="\n")
    os.read = lambda fd, size: typed(size) if fd == 0 else plain_read(fd, size)
    os.get_terminal_size = lambda fd=1: os.terminal_size((80, 24))


def patch_tkinter(tkinter):
    """macOS and Windows would open a window even with no DISPLAY."""

    def refuse(*args, **options):
        raise tkinter.TclError("there is no display")

    tkinter._tkinter.create = refuse


def patch_getpass(getpass):
    getpass.getpass = lambda prompt="Password: ", stream=None, **_: input(prompt)
