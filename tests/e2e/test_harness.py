"""Real suites, run directly and through the judge. No verdict here rests on a time."""
import shutil
import xml.etree.ElementTree as ET

from support import BUILD, Sandbox

CASES = BUILD / "test-bin/host_cases"
PRODUCT = "product/M=-1/type=f16/layout=column/3Mi"


class Harness(Sandbox):
    def test_cases_come_from_several_files_over_their_parameters(self):
        self.assertEqual(sorted(self.judge("list", CASES).split()), [
            *(f"product/M={m}/type=f16/layout={layout}/3Mi" for m in (-1, 64) for layout in ("column", "row")),
            "throws/deferred", "throws/other/what=int", "throws/standard"])
        self.call(CASES, "--run", PRODUCT, "--out", "run.xml")
        facts = {fact.get("name"): fact.get("value") for fact in ET.parse(self.dir / "run.xml").iter("fact")}
        self.assertEqual(facts["got"], "user -1 f16 column 3145728")
        self.assertLessEqual({"cpu", "compiler", "build-type"}, set(facts))

    def test_an_exception_is_an_error_with_its_text(self):
        output = self.judge("run", CASES, "-R", "throws", status=1)
        self.assertIn("exception: too long \ufffd\ufffd", output)
        self.assertIn("not a std::exception", output)
        self.assertIn("exception: cannot close", output)

    def test_run_directly_a_suite_prints_a_table(self):
        self.assertRegex(self.call(CASES, PRODUCT), f"^{PRODUCT} +wall .*FLOP/s")
        self.assertIn("no case is called 'nope'", self.call(CASES, "nope", status=2))
        self.call(CASES, "--run", PRODUCT, status=2)

    def test_numbers_ignore_the_locale(self):
        if not shutil.which("localedef") or "[error]" in self.call("localedef", "-i", "de_DE", "-f", "UTF-8", self.dir / "de_DE.UTF-8", status=None):
            self.skipTest("needs the locales package")
        self.env.update(LOCPATH=str(self.dir), LC_ALL="de_DE.UTF-8")
        self.assertEqual(self.call("/usr/bin/printf", "%.1f", "1"), "1,0")
        self.update(CASES, PRODUCT, "--runs", "1")
        self.assertIn('flops="2.5"', self.cards()[0].read_text())

    def test_the_host_suite_is_keyed_by_the_cpu(self):
        self.assertIn("4 recorded", self.update(BUILD / "bin/host", "--runs", "1"))
        self.assertEqual(self.judge("where", BUILD / "bin/host", "--baselines", self.baselines), f"{self.baseline()}\n")
        root = ET.parse(self.baseline()).getroot()
        self.assertEqual(self.recordings()[0].find(".//fact[@name='cpu']").get("value"), root.get("device"))

    def test_gpu_suites_list_and_skip_with_no_device(self):
        if not (BUILD / "bin/elementwise").exists():
            self.skipTest("built without CUDA")
        names = self.judge("list", BUILD / "bin/elementwise").split()
        self.assertEqual([sum("cold" in name for name in names), len(names)], [6, 74])
        self.assertIn("11 no device", self.judge("run", BUILD / "bin/allocation", status=77))
        self.judge("run", BUILD / "bin/triad_modes", "--strict", status=1)

    def test_the_sweep_refuses_flags_that_would_never_end(self):
        if not (BUILD / "bin/triad").exists():
            self.skipTest("built without CUDA")
        for argv in (["--n-factor", "1"], ["-n", "0"], ["--n-min", "0"], ["-i", "0"], ["--n-max", "nan"], ["--n-min", "9", "--n-max", "8"], ["-n", "1x"]):
            self.assertIn(argv[0].replace("-i", "--num-iters"), self.call(BUILD / "bin/triad", *argv, status=2).splitlines()[0])
        self.assertIn("--managed-access-prefetch", self.call(BUILD / "bin/triad", "-h"))
        self.assertIn("n,bmark,copy_0,kernel_0,total_0\n", self.call(BUILD / "bin/triad", "-i", "1", "-n", "1e3", status=77))
