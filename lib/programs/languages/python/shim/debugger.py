"""Runs the program under pdb, which attach.py talks to from a second terminal."""

import _thread
import os
import pdb
import queue
import signal
import socket
import sys
import traceback

import protocol
from protocol import is_own

INTERRUPT = "\x03\n"


class Terminal:
    """The far end of a connection, as the files that pdb reads and writes."""

    encoding = "utf-8"

    def __init__(self, connection, lines):
        self.connection, self.typed = connection, queue.SimpleQueue()
        self.readline = self.typed.get
        self.is_running = False
        _thread.start_new_thread(self.listen, (lines,))

    def listen(self, lines):
        try:
            for line in lines:
                if line != INTERRUPT:
                    self.typed.put(line)
                elif self.is_running:
                    _thread.interrupt_main()
        except OSError:
            pass
        self.typed.put("quit\n")
        if self.is_running:
            leave()

    def write(self, text):
        for folder in protocol.WORK, os.path.normcase(protocol.WORK):
            text = text.replace(folder, "")
        try:
            self.connection.sendall(text.encode(errors="replace"))
        except OSError:
            leave()

    def flush(self):
        pass


def leave(*_):
    """A bare `except:` would catch pdb's own way out."""
    protocol.flush()
    os._exit(0)


class Debugger(pdb.Pdb):
    """Shows, and stops in, only the program's own files."""

    do_quit = do_q = do_exit = leave

    def stop_here(self, frame):
        return is_own(frame) and super().stop_here(frame)

    def get_stack(self, frame, trace):
        stack = [each for each in super().get_stack(frame, trace)[0] if is_own(each[0])]
        frames = [each[0] for each in stack]
        return stack, frames.index(frame) if frame in frames else len(stack) - 1

    def lookupmodule(self, name):
        path = os.path.join(protocol.WORK, name)
        return path if os.path.isfile(path) else super().lookupmodule(name)

    def preloop(self):
        protocol.flush()
        self.stdout.is_running = False
        super().preloop()

    def postloop(self):
        self.stdout.is_running = True
        super().postloop()

    def interrupt(self, number, frame):
        while frame.f_back and not is_own(frame):
            frame = frame.f_back
        self.set_trace(frame)

    def execute(self, code, names):
        try:
            self.run(code, names)
        except Exception as error:
            self.message("The program crashed. You can still look at its variables.")
            self.message(traceback.format_exception_only(type(error), error)[-1].strip())
            self.reset()
            self.interaction(None, error.__traceback__)
            raise


def call(port):
    """Calls the harness, which joins attach.py to us. Gives what stands in for `exec`."""
    connection = socket.create_connection(("127.0.0.1", port))
    terminal = Terminal(connection, connection.makefile(encoding="utf-8", errors="replace"))
    debugger = Debugger(stdin=terminal, stdout=terminal, nosigint=True, readrc=False)
    signal.signal(signal.SIGINT, debugger.interrupt)
    sys.breakpointhook = lambda: debugger.set_trace(sys._getframe(1))
    return debugger.execute
