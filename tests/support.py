"""What the end-to-end tests share: a scratch folder, the judge, and scripted suites."""
import json
import os
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ET
from pathlib import Path

from fixtures import scripted

SOURCE = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ["BG_BUILD"])
JUDGE = BUILD / "bin/benchgate"
SAMPLES = SOURCE.parent / "shared/samples"
CMAKE = Path(os.environ.get("BG_CMAKE", "cmake"))
CTEST = CMAKE.with_name("ctest")
INHERITED = ("CI", "BENCHGATE_", "CTEST_", "GITHUB_", "GIT_", "SLURM_")


class Sandbox(unittest.TestCase):
    hides_gpus = True

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="benchgate test ")
        self.addCleanup(scratch.cleanup)
        self.dir = Path(scratch.name)
        self.baselines = self.dir / "baselines"
        self.results = self.dir / "results"
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(INHERITED)}
        self.env.update(BENCHGATE_PATIENCE="0", BENCHGATE_HOST_LOAD="free")
        if self.hides_gpus:
            self.env.update(BENCHGATE_LOCK_DIR=str(self.dir), CUDA_VISIBLE_DEVICES="")

    def start(self, *argv, env=None, **options):
        merged = {k: str(v) for k, v in {**self.env, **(env or {})}.items() if v is not None}
        options.setdefault("cwd", self.dir)
        return subprocess.Popen([str(word) for word in argv], env=merged, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, encoding="utf-8", **options)

    def finish(self, process, status=0):
        output = process.communicate(timeout=900)[0]
        self.assertNotRegex(output, "Sanitizer|runtime error")
        if status is not None:
            self.assertEqual(process.returncode, status, output[-6000:])
        return output

    def call(self, *argv, status=0, **options):
        return self.finish(self.start(*argv, **options), status)

    def judge(self, *argv, **options):
        return self.call(JUDGE, *argv, **options)

    def update(self, suite, *argv, **options):
        return self.judge("update", suite, "--baselines", self.baselines, *argv, **options)

    def check(self, suite, *argv, **options):
        return self.judge("check", suite, "--baselines", self.baselines, "--results", self.results, *argv, **options)

    def git(self, *argv, **options):
        return self.call("git", "-c", "user.name=test", "-c", "user.email=test@example.com", *argv, **options)

    def executable(self, name, text):
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        path.chmod(0o755)
        return path

    def suite(self, cases, name="suite", **common):
        """A suite that does what `cases` says; fixtures/scripted.py has the keys."""
        settings = {case: {**common, **(how if isinstance(how, dict) else {"ns": how})} for case, how in cases.items()}
        path = self.executable(name, scripted.script(settings))
        Path(f"{path}.log").write_text("")
        return path

    def runs_of(self, suite):
        return Path(f"{suite}.log").read_text().splitlines()

    def baseline(self):
        (path,) = self.baselines.glob("*/*.xml")
        return path

    def cards(self):
        return sorted(self.baselines.glob("*/*.cards/*.xml"))

    def recordings(self, case=None):
        """The <recording> elements of all cards, with their bases filled in and their card's name."""
        found = []
        for root in (ET.parse(path).getroot() for path in self.cards()):
            bases = {base.get("id"): base[0] for base in root.iter("base")}
            for element in root.findall(".//*[@base]"):
                base = bases[element.attrib.pop("base")]
                element.attrib.update(base.attrib)
                element.extend(base)
            for each in (r for c in root.iter("case") if case in (None, c.get("name")) for r in c.iter("recording")):
                each.set("card", root.get("card", ""))
                found.append(each)
        return sorted(found, key=lambda each: each.get("date", ""))

    def edit_baseline(self, old, new):
        text = self.baseline().read_text()
        self.assertIn(old, text)
        self.baseline().write_text(text.replace(old, new, 1))

    def report(self, kind, *folders):
        path = self.dir / f"report.{kind}"
        self.judge("report", *(folders or [self.results]), f"--{kind}", path)
        return path.read_text()

    def verdicts(self, *folders):
        return {result["case"]: result for result in json.loads(self.report("json", *folders))["results"]}

    def junit(self, text=None):
        """Maps each case to its outcome element, or to its system-out if it passed."""
        return {case.get("name"): case[0] for case in ET.fromstring(text or self.report("junit")).iter("testcase")}

    def with_cards(self, count=1, **state):
        """Gives the judge a driver that shows these cards; fixtures/fake_nvml.c has the keys."""
        self.env.pop("CUDA_VISIBLE_DEVICES", None)
        self.env.update(LD_LIBRARY_PATH=str(BUILD / "test-lib"), FAKE_CARDS=str(count))
        self.env.update({f"FAKE_{key.upper()}": str(value) for key, value in state.items()})


class OnGpu(Sandbox):
    hides_gpus = False

    @classmethod
    def setUpClass(cls):
        if subprocess.run([BUILD / "test-bin/mistakes", "right/GRAPH"], capture_output=True, check=False).returncode == 77:
            raise unittest.SkipTest("no CUDA device")
