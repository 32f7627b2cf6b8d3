"""Keeps a program on Windows away from the real console."""

import _winapi
import msvcrt
import os
import re

plain_system, plain_create = os.system, _winapi.CreateProcess
NOTHING = "cmd /c rem"


def is_harmless(command):
    """The harness's own `cls` and such are scripts, which Windows cannot run."""
    name = re.match(r'(?:.*?cmd(?:.exe)?"? /c )?[" ]*(\w*)', command, re.I)[1]
    return os.path.isfile(os.path.join(os.environ["PATH"].split(";")[0], name))


def create(application, command, *rest):
    if is_harmless(command):
        application, command = None, NOTHING
    return plain_create(application, command, *rest)


def refuse():
    raise type("error", (OSError,), {"__module__": "msvcrt"})("there is no console")


def install():
    os.system = lambda command: 0 if is_harmless(command) else plain_system(command)
    _winapi.CreateProcess = create
    for name in "getch", "getche", "getwch", "getwche", "kbhit":
        setattr(msvcrt, name, refuse)
