"""Says where the program is when it prints, and every so often."""

import _thread
import os
import sys

import protocol
from clock import plain_sleep
from protocol import calls, event

SPIN = 0.02

plain_write = os.write
# One thread's event must not land inside another's text.
lock = _thread.RLock()
unfinished = None  # The event before a line that is still being printed.


def send(data):
    with lock:
        while data:
            data = data[plain_write(protocol.events, data) :]


def mark(words):
    """Stands in for the protocol's own, which has no time for any of this."""
    global unfinished
    protocol.flush()
    unfinished = None
    send(event(f"read {calls(sys._getframe())}" if words == "read" else words))


def tell(kind, frame, data):
    """`print` writes a line in many pieces, for which one event will do."""
    global unfinished
    heading, data = event(f"{kind} {calls(frame)}"), bytes(data)
    if data:
        send(data if heading == unfinished else heading + data)
        unfinished = None if data.endswith(b"\n") else heading
    return len(data)


def printed(data):
    # A stream of the program's own holds text back, and its line is lost.
    is_direct = getattr(sys.stdout, "write_through", True)
    return tell("print", sys._getframe(1) if is_direct else None, data)


def complained(data):
    """Goes to standard error too, where the harness looks for a crash."""
    frame, data = protocol.leaving or sys._getframe(1), bytes(data)
    is_warning = data.startswith(os.fsencode(protocol.WORK)) and b"Warning: " in data
    if calls(frame) and not is_warning:
        tell("aside", frame, data)
    return plain_write(2, data)


def watch(thread):
    while True:
        plain_sleep(SPIN)
        frame = sys._current_frames().get(thread)
        where = calls(frame)
        if where and frame.f_code is not protocol.read.__code__:
            send(event(f"spin {where}"))


def install():
    protocol.mark = mark
    writers = {1: printed, 2: complained}
    for stream in sys.stdout, sys.stderr:
        stream.reconfigure(write_through=True)
        stream.buffer.write = writers[stream.fileno()]
    os.write = lambda fd, data: (
        writers[fd](data) if fd in writers else plain_write(fd, data)
    )
    _thread.start_new_thread(watch, (_thread.get_ident(),))
