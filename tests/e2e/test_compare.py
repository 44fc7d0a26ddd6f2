"""One build against another."""
from support import Sandbox


class Compare(Sandbox):
    def compare(self, old, new, *argv, **options):
        return self.judge("compare", self.suite(old, name="old/suite"), self.suite(new, name="new/suite"), "--results", self.results, *argv, **options)

    def test_verdicts_and_cases_on_one_side(self):
        output = self.compare({"same": 1000, "slow": {"ns": 1000, "facts": {"registers": 32}}, "fast": 1000, "gone": 1},
                              {"same": 1010, "slow": {"ns": 1050, "facts": {"registers": 72}}, "fast": 900, "new": 1}, "--strict", "--allow-new", status=1)
        self.assertEqual({name: (result["verdict"], result["outcome"]) for name, result in self.verdicts().items()},
                         {"same": ("pass", "passed"), "slow": ("slower", "failure"), "fast": ("faster", "passed"),
                          "gone": ("removed", "skipped"), "new": ("no-baseline", "skipped")})
        for part in ("only in the old build", "only in the new build", "registers 32 -> 72"):
            self.assertIn(part, output)

    def test_an_old_case_is_renamed_only_once_and_never_to_other_arguments(self):
        work = {"kernels": {"k": 100000}, "run": 'identity="11"'}
        for new, verdicts in (({"b": work, "c": work}, {"b": "pass", "c": "no-baseline"}),
                              ({"b": {**work, "run": 'identity="22"'}}, {"a": "removed", "b": "no-baseline"})):
            self.compare({"a": work}, new, status=None)
            self.assertEqual({name: result["verdict"] for name, result in self.verdicts().items()}, verdicts)

    def test_the_order_is_balanced_and_random(self):
        note = "open('order', 'a').write(sys.argv[0].split('/')[-2][0])"
        self.compare({str(i): {"ns": 1000, "before": note} for i in range(16)}, {str(i): {"ns": 1000, "before": note} for i in range(16)})
        order = (self.dir / "order").read_text()
        self.assertEqual({order[i:i + 4] for i in range(0, len(order), 4)}, {"onno", "noon"})

    def test_host_cases_get_a_real_limit(self):
        flips = [1000] * 5 + [1800] * 5
        self.compare({"w": {"ns": flips, "method": "wall"}}, {"w": {"ns": flips, "method": "wall"}})
        self.compare({"w": {"ns": flips, "method": "wall"}}, {"w": {"ns": [1.5 * ns for ns in flips], "method": "wall"}}, status=1)

    def test_no_host_explains_every_other_process_being_this_slow(self):
        output = self.compare({"w": {"ns": 1000, "method": "wall"}}, {"w": {"ns": [1000, 2250], "method": "wall"}}, status=1)
        self.assertIn("+50.0% (limit 25%)", output)

    def test_a_noisy_new_build_cannot_widen_its_own_limit(self):
        self.assertIn("limit 2%", self.compare({"a": 1000}, {"a": [1030, 1400, 1040, 1200]}, status=1))

    def test_faults_on_either_side(self):
        self.compare({"a": 1}, {"a": {"status": "wrong"}}, status=1)
        self.assertIn("the old build: wrong", self.compare({"a": {"status": "wrong"}}, {"a": 1}, status=77))
        self.compare({"a": {"status": "wrong"}}, {"a": 1}, "--strict", status=1)
        self.compare({"a": 1}, {"a": {"status": "unsupported"}}, "--strict", status=1)
        self.compare({"a": {"status": "unsupported"}}, {"a": {"status": "unsupported"}}, "--strict", status=77)
        self.compare({"a": 1}, {"a": {"bytes": 5}}, status=77)
        self.compare({"a": 1}, {"a": 2}, "--tolerance", "150")

    def test_strict_mode_does_not_pass_on_nothing_in_common(self):
        self.compare({"a": 1}, {"b": 1}, status=77)
        self.compare({"a": 1}, {"b": 1}, "--strict", status=1)
        self.compare({"a": 1}, {"b": 1}, "b", "--strict", status=1)
