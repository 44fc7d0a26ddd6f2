"""200 merges in a team whose CI does the upkeep, on a fleet with three kinds of card."""
import random
import xml.etree.ElementTree as ET

from upkeep import KINDS, Upkeep, edited

MERGES, BUDGET, NOISE = 200, 1.05, 0.002


class Case:
    def __init__(self, kernel, ns):
        self.kernel, self.version = kernel, 0
        self.ns = self.accepted_ns = ns

    def edit(self, factor):
        self.version += 1
        self.ns *= factor


class Team(Upkeep):
    def run_ci(self):
        """Checks the code on any card. Returns the names of the cases that failed."""
        card = self.random.choice(sorted(KINDS))
        cases = {}
        for name, case in self.cases.items():
            ns = case.ns * KINDS[card] * (1 + self.random.uniform(-NOISE, NOISE))
            cases[name] = edited(1000 * case.version + self.compiler, round(ns), case.kernel)
        suite = self.on(card, cases, facts={"cuda-compiler": self.compiler})
        self.output = self.gather(suite, "--strict", status=None)
        results = [ET.parse(path).getroot() for path in self.results.glob("*.xml")]
        verdicts = {result.get("case"): result.get("verdict") for result in results}
        self.assertLessEqual(set(verdicts.values()), {"pass", "faster", "slower"}, self.output)
        self.assertEqual(verdicts.keys(), cases.keys(), self.output)
        return {name for name, verdict in verdicts.items() if verdict == "slower"}

    def change(self, event, name, merge):
        case = self.cases[name]
        if event == "compiler":
            self.compiler += 1
        elif event == "rename":
            self.cases[f"{case.kernel}/{merge}"] = self.cases.pop(name)
        else:
            case.edit({"slowdown": self.random.uniform(1.12, 1.4), "gain": self.random.uniform(0.7, 0.85),
                       "creep": self.random.uniform(1.005, 1.012), "edit": 1}[event])
            case.accepted_ns = min(case.accepted_ns, case.ns)

    def test_people_decide_only_on_real_slowdowns(self):
        self.random, self.compiler = random.Random(23), 12
        self.cases = {kernel: Case(kernel, ns) for kernel, ns in (("gemm", 400000), ("softmax", 900000))}
        events = ["slowdown"] * 10 + ["compiler"] * 2 + ["gain"] * 10 + ["rename"] * 8 + ["creep"] * 70
        events += ["edit"] * (MERGES - len(events))
        self.random.shuffle(events)
        for card, factor in KINDS.items():
            self.gather(self.on(card, {name: edited(12, case.ns * factor, name) for name, case in self.cases.items()},
                                facts={"cuda-compiler": 12}), status=None)
            self.take("--routine")
        self.edit_baseline('<case name="gemm"', '<!-- ours --><case name="gemm" count-tolerance="9"')
        crept = 0
        for merge, event in enumerate(events):
            name = self.random.choice(sorted(self.cases))
            self.change(event, name, merge)
            failed = self.run_ci()
            self.assertTrue(event != "slowdown" or name in failed, f"merge {merge} passed")
            for name, case in self.cases.items():
                drift = case.ns / case.accepted_ns
                if name in failed:
                    self.assertGreater(drift, BUDGET - 4 * NOISE, f"merge {merge} ({event}) is a false alarm: {self.output}")
                    case.accepted_ns = case.ns
                    crept += event != "slowdown"
                else:
                    self.assertLess(drift, BUDGET + 4 * NOISE, f"merge {merge} ({event}) crept past the budget")
            if failed:
                self.take(*[word for name in failed for word in ("--case", name)])
            self.take("--routine", "--prune")
        self.assertGreater(crept, 0)
        self.assertRegex(self.baseline().read_text(), r'ours --><case name="gemm/\d+" count-tolerance="9"')
        self.assertEqual(self.baseline().read_text().count("<case"), 2)
