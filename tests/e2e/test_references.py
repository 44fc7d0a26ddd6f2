"""Kept references."""
import resource
import shutil

from serving import CASES, Serving, runs_in


class References(Serving):
    def computed(self, *steps, **options):
        (self.dir / "events").write_text("")
        runs = runs_in(self.observe(*steps, **options))
        self.assertEqual({run.status for run in runs}, {"ok"}, runs)
        return len(self.events("computed"))

    def test_once_for_each_case_and_command(self):
        steps = [f"{look}:refers/value={value}/1Mi" for look in ("shared", "fresh", "fresh") for value in (1, 2)]
        self.assertEqual([self.computed(*steps), self.computed(*steps)], [2, 2])
        self.assert_nothing_left()

    def test_the_sides_of_a_comparison_have_their_own(self):
        self.assertEqual(self.computed(*["turns:refers/value=1/1000"] * 2, other=self.wrapper("new", "export BUILD=7")), 2)

    def test_a_rebuilt_suite_computes_again(self):
        suite = shutil.copy(CASES, self.dir)
        self.assertEqual(self.computed("fresh:refers/value=1/1000", "sh:touch -d yesterday served_cases", "fresh:refers/value=1/1000", suite=suite), 2)

    def test_a_direct_run_keeps_them_in_memory_and_touches_no_file(self):
        (self.dir / "mine").write_text("a file that is longer than the mark")
        self.call(CASES, "refers/value=1/1Mi", "refers/value=2/1Mi", env={"BENCHGATE_REFERENCES": "mine"})
        self.assertEqual(len(self.events("computed")), 2)
        self.assertEqual((self.dir / "mine").read_text(), "a file that is longer than the mark")

    def test_past_the_limit_the_first_and_the_latest_stay(self):
        def limited(*values, size=30000):
            return self.computed(*(f"fresh:refers/value={value}/{size}" for value in values),
                                 preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100000, 100000)))
        self.assertEqual([limited(1, 2, 3, 4, 4, 1), limited(1, 2, 3, 4, 2), limited(1, size="1Mi")], [4, 5, 3])

    def test_a_record_whose_writer_died_is_not_read(self):
        store, mark = self.dir / "store", b"benchgate references\n"
        store.write_bytes(mark)
        self.call(CASES, "refers/value=1/1000", env={"BENCHGATE_REFERENCES": store})
        whole = store.read_bytes()
        store.write_bytes(mark + bytes(16) + whole[len(mark) + 16:-500])
        self.call(CASES, "refers/value=1/1000", env={"BENCHGATE_REFERENCES": store})
        self.assertEqual((len(self.events("computed")), store.read_bytes()), (2, whole))

    def test_not_in_a_timed_pass(self):
        self.assertIn("bg_reference_load() was called in a timed pass", self.call(CASES, "refers/value=99/1000", status=1))
