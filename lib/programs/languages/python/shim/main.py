"""Runs a Python program many times: `main.py FILE ARGUMENTS`."""

import os
import sys


def main():
    plain_modules = set(sys.modules)
    import clock
    import patches
    import program
    import protocol
    import server
    import terminal

    def run(line):
        is_scripted = protocol.start(line)
        patches.install(patches.SCRIPTED if is_scripted else patches.OWN)
        return program.run(path)

    del sys.argv[0]
    path = os.path.abspath(sys.argv[0])
    clock.install()
    terminal.install()
    program.prepare(path, plain_modules)
    server.serve(run)


main()
