"""The wheel's `benchgate` command: the judge, which then runs tests with this Python."""
import os
import signal
import sys


def main() -> None:
    judge = os.path.join(os.path.dirname(__file__), "bin", "benchgate")
    os.environ["BENCHGATE_PYTHON"] = os.environ.get("BENCHGATE_PYTHON") or sys.executable
    for number in (signal.SIGPIPE, signal.SIGXFSZ):  # Python ignores them, which exec would pass on
        signal.signal(number, signal.SIG_DFL)
    os.execv(judge, sys.argv)
