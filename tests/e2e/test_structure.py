"""No file of the harness calls one that calls it back, as the linker sees them."""
import graphlib
import subprocess
import unittest

from support import BUILD, SOURCE


def symbols(path, *flags):
    listing = subprocess.run(["nm", "--format=posix", "--extern-only", *flags, path], capture_output=True, text=True, check=True)
    return {line.split()[0] for line in listing.stdout.splitlines()}


class Structure(unittest.TestCase):
    def test_the_harness_has_no_call_cycles(self):
        objects = [path for folder, target in (("src", "benchgate_harness"), ("cuda", "benchgate_cuda"))
                   for path in (BUILD / folder).glob(f"CMakeFiles/{target}.dir/harness/*.o") if (SOURCE / folder / "harness" / path.stem).exists()]
        home = {symbol: path for path in objects for symbol in symbols(path, "--defined-only")}
        uses = {path: {home[symbol] for symbol in symbols(path, "--undefined-only") if symbol in home} for path in objects}
        self.assertIn(home["bg_fail"], uses[home["bg_alloc"]])
        graphlib.TopologicalSorter(uses).prepare()  # raises with the files of a cycle
