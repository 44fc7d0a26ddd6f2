"""Runs a file or folder of pytest tests as a benchgate suite. The judge starts this."""
import gc
import sys
from importlib.util import find_spec
from pathlib import Path

if __name__ == "__main__":  # multiprocessing's workers import this file too
    gc.disable()  # until the tests are collected: imports make many objects, and little garbage
    here = Path(__file__).resolve().parent
    # A build or an installation has the package in that folder. From a wheel it is on the path already.
    sys.path[:] = [str(here / "python"), *(entry for entry in sys.path if entry != str(here))]
    if not find_spec("pytest"):
        sys.exit(f"{sys.executable} has no pytest: install it there, or name another Python in BENCHGATE_PYTHON")

    from benchgate.suite import main

    sys.exit(main(here / "libbenchgate-harness.so", sys.argv[1:]))
