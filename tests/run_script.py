"""Runs one file of unittest cases for CTest: 77 if all were skipped, and a failure if there are none."""
import sys
import unittest
from pathlib import Path

script = Path(sys.argv[1])
sys.path.insert(0, str(Path(__file__).parent))
tests = unittest.defaultTestLoader.discover(str(script.parent), script.name)
result = unittest.TextTestRunner(verbosity=2).run(tests)
if not result.wasSuccessful() or not tests.countTestCases():
    sys.exit(1)
sys.exit(77 if len(result.skipped) >= result.testsRun else 0)
