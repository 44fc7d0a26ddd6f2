"""ci/packages.sh, with a package index that is a folder."""
import unittest
import zipfile
from importlib.util import find_spec

from support import SOURCE, Sandbox

WHEEL = {
    "probe.py": "print('found')\n",
    "probe-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: probe\nVersion: 1\n",
    "probe-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "probe-1.dist-info/RECORD": "",
}


@unittest.skipUnless(find_spec("ensurepip"), "this Python cannot make environments")
class PythonTools(Sandbox):
    def test_python3_has_a_tool_as_soon_as_it_is_installed(self):
        with zipfile.ZipFile(self.dir / "probe-1-py3-none-any.whl", "w") as wheel:
            for name, text in WHEEL.items():
                wheel.writestr(name, text)
        output = self.call("bash", "-ec", '. "$0"; need_python probe; "$(command -v python3)" -m probe', SOURCE / "ci/packages.sh",
                           env={"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.dir.as_uri()})
        self.assertEqual(output.splitlines()[-1], "found")
