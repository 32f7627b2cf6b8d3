"""Gets a program ready once, and runs it as `python3 FILE` would."""

import atexit
import builtins
import gc
import io
import os
import sys
from _frozen_importlib_external import SourceFileLoader

import protocol

# Modules that do nothing when they are imported, but take time over it.
HARMLESS = set(
    """abc argparse asyncio collections copy csv dataclasses datetime decimal
    enum fractions functools getpass itertools json math numpy numpy.random
    operator pathlib pickle platform pprint random re secrets shutil statistics
    string subprocess textwrap threading typing""".split()
)

compiled = {}  # By path and text: the code, and the compiler's warnings.


def compile_ahead(path, folder, names):
    """Compiles a file and the modules that it names, and collects the names."""
    errors, sys.stderr = sys.stderr, io.StringIO()
    try:
        with open(path, "rb") as file:
            text = file.read()
        codes = [compile(text, path, "exec")]
        compiled[path, text] = codes[0], sys.stderr.getvalue()
    except Exception:
        return  # The run will say what is wrong, if it comes to this file.
    finally:
        sys.stderr = errors
    for code in codes:
        codes += [each for each in code.co_consts if type(each) is type(code)]
        for name in set(code.co_names) - names:
            names.add(name)
            compile_ahead(os.path.join(folder, *name.split(".")) + ".py", folder, names)


def source_to_code(loader, text, path, *args, **options):
    if (path, text) not in compiled:
        return compile(text, path, "exec", dont_inherit=True)
    code, warnings = compiled[path, text]
    sys.stderr.write(warnings)
    return code


def find_packages_in(folders):
    """Puts those of a virtual environment, or of `pip --user`, before Python's own."""
    own = [each for each in sys.path if each.endswith("-packages")]
    standard = [each for each in sys.path if each not in own]
    given = filter(None, folders.split(os.pathsep))
    sys.path[:] = dict.fromkeys([*standard, *given, *own])


def prepare(path, plain_modules):
    """Does what every run would. A plain Python starts with `plain_modules`."""
    folder, names = os.path.dirname(path), set()
    shims = sys.path.pop(0)
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(shims):
            del sys.modules[name]

    compile_ahead(path, folder, names)
    SourceFileLoader.source_to_code = source_to_code
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Each would claim memory.
    own = {name.split(".py")[0] for name in os.listdir(folder)}
    if "numpy" in names - own:
        names.add("numpy.random")
    for name in sorted(names & HARMLESS - own):
        try:
            __import__(name)
        except Exception:
            pass  # The run will say so.

    # The program's own random.py hides the library's, even from the library.
    loaded = set(sys.modules) - plain_modules
    if loaded & own:
        for name in loaded:
            if not name.startswith("numpy"):  # It cannot be loaded twice.
                del sys.modules[name]
    sys.path.insert(0, folder)
    gc.freeze()  # A collection in a run would copy every page.


def run(path, execute=exec):
    """Gives the status. Python's own way out takes longer than most programs."""
    status = status_of(path, execute)
    if "threading" in sys.modules:
        getattr(sys.modules["threading"], "_shutdown", int)()
    atexit._run_exitfuncs()
    protocol.flush()
    sys.modules.pop("__main__", None)
    # The collector may close a file before it has emptied the buffer above it.
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            protocol.flush([each])
    gc.collect()  # Calls each `__del__`, and closes files.
    protocol.flush([sys.stdout, sys.__stdout__, sys.stderr])
    return status


def status_of(path, execute):
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__builtins__ = path, builtins
    try:
        with open(path, "rb") as file:
            code = source_to_code(None, file.read(), path)
        execute(code, vars(main))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return (leaving.code or 0) & 255
        trace = leaving.__traceback__
        while trace:
            protocol.leaving, trace = trace.tb_frame, trace.tb_next
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_globals is globals():
            trace = trace.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return 0
