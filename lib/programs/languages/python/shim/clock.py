"""Sleeps return at once, and put the clocks on as if they had not."""

import sys
import time

plain_sleep = time.sleep
skipped = 0.0


def sleep(seconds):
    global skipped
    threading = sys.modules.get("threading")
    # A daemon is a timer in the background, which must not go off early.
    in_background = threading and threading.current_thread().daemon
    is_polling = sys._getframe(1).f_globals.get("__name__") == "subprocess"
    if in_background or is_polling or not hasattr(seconds, "real") or seconds < 0:
        plain_sleep(seconds)
    else:
        skipped += seconds


def install():
    time.sleep = sleep
    for name in "time", "monotonic", "perf_counter":
        setattr(time, name, Clock(getattr(time, name)).read)


class Clock:
    def __init__(self, plain):
        self.plain = plain

    def read(self):
        return self.plain() + skipped


def patch_asyncio(asyncio):
    """The loop sleeps by waiting for events, so tasks still wake in order."""
    import selectors
    import threading

    class Selector(selectors.DefaultSelector):
        def select(self, timeout=None):
            if not timeout:
                return super().select(timeout)
            ready = super().select(0.02 if threading.active_count() > 1 else 0)
            if not ready:
                sleep(timeout)
            return ready

    loop = asyncio.SelectorEventLoop
    plain = loop.__init__
    loop.__init__ = lambda self, selector=None: plain(self, selector or Selector())
    if hasattr(asyncio, "ProactorEventLoop"):  # The usual one on Windows.
        asyncio.ProactorEventLoop.__new__ = lambda *_: loop()
