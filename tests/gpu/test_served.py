"""A shared process, turns and kept references on a real card."""
from support import BUILD, OnGpu

SUITE = BUILD / "test-bin/served_on_device"


class Served(OnGpu):
    def processes(self, what):
        return [line.split()[1] for line in (self.dir / "events").read_text().splitlines() if line.split()[0] == what]

    def test_a_poisoned_context_costs_no_other_case_its_verdict(self):
        self.update(SUITE, "refers", "--runs", "3")
        self.assertEqual((len(set(self.processes("refers"))), len(self.processes("computed"))), (3, 1))
        (self.dir / "events").unlink()
        self.check(SUITE, "poisons", "refers", "--shared-process", "--tolerance", "100", status=1)
        verdicts = self.verdicts()
        self.assertEqual((verdicts["poisons"]["verdict"], verdicts["refers"]["verdict"]), ("error", "pass"))
        self.assertIn("IllegalAddress", verdicts["poisons"]["message"])
        self.assertEqual(len(set(self.processes("refers"))), 1)

    def test_a_case_that_fits_only_once_is_compared_without_turns(self):
        self.assertRegex(self.judge("compare", SUITE, SUITE, "large", "--tolerance", "100"), "^pass")

    def test_a_direct_run_starts_again_from_a_live_context(self):
        self.assertRegex(self.call(SUITE, "refers", "one-queue"), r"^refers +graph .*\none-queue +graph .*\n$")
