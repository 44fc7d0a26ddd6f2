"""Two builds that take turns."""
import os

from serving import CASES, QUEUES, Serving, runs_in


class Turns(Serving):
    def test_samples_alternate_on_one_core_and_nothing_else_falls_between_them(self):
        output = self.observe("turns:a", suite=self.wrapper("first", "export SAMPLES=5"), other=self.wrapper("second", "export SAMPLES=3"), env={"LAYOUTS": 2})
        runs = runs_in(output)
        self.assertEqual([run.status for run in runs], ["ok", "ok"])
        letters = {"set-up": "u", "check": "c", "sample": "s", "tear-down": "d"}
        order = "".join(letters[event.what].upper() if event.pid == runs[1].pid else letters[event.what] for event in self.events())
        self.assertEqual(order, "ucUC" "sSsSsSss" "dDucUC" "sSsSsSss" "dD")
        samples = self.events("sample")
        self.assertGreater(sum(event.cores == "1" for event in samples), len(samples) / 2)
        self.assertEqual(len({event.core for event in samples[:8] if event.cores == "1"}), 1)
        self.assertEqual({event.cores for event in self.events("set-up", "check")}, {str(len(os.sched_getaffinity(0)))})
        self.assert_nothing_left()

    def test_parallel_work_keeps_its_cores(self):
        self.assertEqual(len(runs_in(self.observe("turns:parallel", other=CASES))), 2)
        self.assertEqual({event.cores for event in self.events()}, {str(len(os.sched_getaffinity(0)))})

    def test_device_cases_take_turns_too(self):
        self.assertEqual([run.status for run in runs_in(self.observe("turns:many", suite=QUEUES, other=QUEUES))], ["ok", "ok"])

    def test_only_a_process_that_is_alone_tells_of_an_error_or_a_lack_of_memory(self):
        for name in ("large", "crashes", "spoils-exit"):
            self.assertEqual(self.observe(f"turns:{name}", other=CASES), "no turns\n")
        self.assertEqual(runs_in(self.observe("fresh:large"))[0].status, "ok")
        self.assertEqual([run.status for run in runs_in(self.observe("turns:wrong", other=CASES))], ["wrong"] * 2)
        self.assertIn("timed out", runs_in(self.observe("turns:hangs", other=CASES, timeout=2))[0].message)
        self.assert_nothing_left()
