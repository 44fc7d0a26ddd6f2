"""A team's life with the CI templates, on scripted suites and a stand-in for the host. runners.py says what runs them."""
import shutil
import unittest
from importlib.util import find_spec

if not find_spec("yaml"):
    raise unittest.SkipTest("needs PyYAML")

from project import HEAD
from runners import IS_REAL, GitHubRunner, GitLabRunner, template
from support import SOURCE

KNOWN_CARD = {"controls": 1}
NEW_CARD = {"card": "bbbb", "controls": 1.2}
HOST = {"method": "wall"}
NEW_HOST = {"method": "wall", "card": "cccc"}
KERNEL = (SOURCE / "tests/fixtures/square.ptx").read_text()


class Life:
    def commit(self, branch, cases=None, **common):
        """Commits a suite of these speeds, with whatever else lies in the origin's folder."""
        exists = self.git("branch", "--list", branch, cwd=self.origin)
        self.git("checkout", "-q", *(() if exists else ("-b",)), branch, cwd=self.origin)
        if cases:
            self.suite(cases, name="origin/suite.in", **common)
        self.git("add", ".", ":!*.log", cwd=self.origin)
        self.git("commit", "--allow-empty", "-qm", "Change", cwd=self.origin)
        self.git("checkout", "-q", "--detach", cwd=self.origin)

    def begin(self, cases, **common):
        """A project with no CMake, and with baselines of these cases."""
        self.settings = {"PERF_BUILD": "cp suite.in 'the suite'", "PERF_SUITES": "# a comment\n'the suite' --name suite\n"}
        self.judge("update", self.suite(cases, **common), "--baselines", self.origin / "baselines", "--runs", "3")
        self.commit("main", cases, **common)

    def expect(self, event, passes, **settings):
        self.assertEqual(self.gate(event, **settings), passes, self.log)
        return (self.run_["folder"] / settings.get("job", "gpu") / "summary.md").read_text()

    def reviewed(self):
        self.assertTrue(self.review(), self.log)
        return [(request["branch"], request["state"]) for request in self.host.requests]

    def merge(self, branch):
        self.git("branch", "-f", "main", branch, cwd=self.origin)
        for request in self.host.requests:
            if request["branch"] == branch:
                request["state"] = "merged"

    def test_one_request_keeps_the_baselines_up(self):
        self.settings = {"PERF_SUITES": "./suite.in"}
        self.commit("main", {"a": 100000}, **KNOWN_CARD)
        self.expect("target", True)
        self.assertEqual((self.reviewed(), self.host.auto_merges), ([("perf-upkeep", "open")], 1))
        older = self.run_
        self.commit("main", {"a": 100000, "b": 100000}, **KNOWN_CARD)
        self.expect("target", True)
        self.assertEqual(self.reviewed(), [("perf-upkeep", "open")])
        self.run_ = older
        self.reviewed()
        self.merge("perf-upkeep")

        self.commit("main", {"a": 70000, "b": 100000}, **KNOWN_CARD)
        self.expect("target", True)
        self.assertEqual(self.reviewed()[1:], [("perf-upkeep", "open")])
        self.commit("main", {"a": 100000, "b": 120000}, **KNOWN_CARD)
        self.expect("target", False)
        self.assertEqual(self.reviewed()[1:], [("perf-upkeep", "closed")])
        self.assertTrue(self.accept(), self.log)
        self.merge("perf-accept")
        self.expect("target", True)

    def test_one_comment_tells_of_a_slowdown_and_one_step_accepts_it(self):
        self.begin({"a": 100000, "b": 100000}, **KNOWN_CARD)
        self.host.open_request("change")
        stranger = {"login": "someone", "id": 8}
        self.host.comments = [{"id": n, "user": stranger, "author": stranger, "body": "<!-- benchgate -->"} for n in range(100)]
        self.commit("change", {"a": 140000, "b": 100000}, **KNOWN_CARD)
        self.expect("request", False)
        self.reviewed()
        self.assertRegex(self.host.comments[100]["body"], r"(?s)\+40\.0%.*perf-accept")

        self.assertTrue(self.accept(), self.log)
        self.assertRegex(self.git("show", "--format=", "--name-only", "change", cwd=self.origin), r"^(baselines/.*\n)+$")
        self.expect("request", True)
        self.reviewed()
        (comment,) = self.host.comments[100:]
        self.assertRegex(comment["body"], r"(?si)accepted.*\+40\.0%")
        self.assertNotIn("perf-accept", comment["body"])
        self.assertFalse(self.accept())

    def test_a_patch_may_change_only_baselines(self):
        self.begin({"a": 100000}, **KNOWN_CARD)
        self.commit("change", {"a": 140000}, **KNOWN_CARD)
        self.expect("request", False)
        before = self.host.commit_of("change")
        (self.run_["folder"] / "gpu/accept.patch").write_text("diff --git a/suite.in b/baselines/x\nrename from suite.in\nrename to baselines/x\n")
        self.assertFalse(self.accept())
        self.assertIn("outside baselines", self.log)
        self.assertEqual(self.host.commit_of("change"), before)

    def test_what_is_unsure_is_settled_on_the_main_branch_too(self):
        self.begin({"a": 1000, "b": 1000}, **HOST)
        for time, passes in ((1500, False), (1500, True)):
            self.commit("main", {"a": time, "b": 1000}, **NEW_HOST)
            self.expect("target", passes)
        self.commit("change", {"a": 2200, "b": 1000}, **NEW_HOST)
        self.expect("queue", False)
        self.expect("queue", False, PERF_BUILD="cp suite.in 'the suite' && [ ! -d ../.perf-target ]")

    def test_a_suite_that_cannot_run_fails_beside_one_that_passes(self):
        self.begin({"a": 100000}, **KNOWN_CARD)
        self.expect("target", False, PERF_SUITES="./missing\n./suite.in --name suite")

    def test_under_cmake_a_slower_card_is_overruled_but_not_on_the_main_branch(self):
        self.begin({"a": 100000}, **KNOWN_CARD)
        self.settings = {}
        self.git("init", "-q", "-b", "main", "parts")
        self.executable("parts/suite.cmake", "configure_file(suite.in suite COPYONLY)\nscripted(suite)\n")
        self.git("add", ".", cwd=self.dir / "parts")
        self.git("commit", "-qm", "Start", cwd=self.dir / "parts")
        self.git("submodule", "add", self.dir / "parts", cwd=self.origin)
        (self.origin / "CMakeLists.txt").write_text(HEAD + "include(parts/suite.cmake)\n")
        self.commit("main", {"a": 120000}, **NEW_CARD)
        self.commit("change")
        self.expect(self.second_event, True)
        self.commit("main")
        self.expect("target", False)
        self.expect("target", True, PERF_MODE="compare")
        self.commit("change", {"a": 150000}, **NEW_CARD)
        self.expect("request", False)

    @unittest.skipUnless(all(map(shutil.which, ("ptxas", "nvdisasm", "cuobjdump"))), "needs NVIDIA's tools")
    def test_an_ordinary_runner_gates_the_machine_code(self):
        self.settings = {"PERF_GPU": "false", "PERF_BUILD": "ptxas -arch=sm_90 square.ptx -o square.cubin",
                         "PERF_SUITES": "./needs-a-gpu\nsquare.cubin --kind binary"}
        (self.origin / "square.ptx").write_text(KERNEL.replace("TYPE", "f32"))
        self.commit("main")
        self.expect("target", True, job="code")
        self.reviewed()
        self.merge("perf-upkeep")
        self.git("checkout", "-qb", "change", "main", cwd=self.origin)
        (self.origin / "square.ptx").write_text(KERNEL.replace("TYPE", "f64"))
        self.commit("change")
        self.assertIn("double-precision", self.expect("request", False, job="code"))
        self.assertTrue(self.accept(), self.log)
        self.expect("request", True, job="code")

    def test_with_no_gpu_and_no_binary_nothing_passes(self):
        self.begin({"a": 100000})
        self.assertFalse(self.gate("target", job="code", PERF_GPU="false"))
        self.assertIn("gates no binary", self.log)


class GitHub(Life, GitHubRunner):
    second_event = "queue"

    def test_only_the_workflow_that_runs_no_code_can_write(self):
        gate, review = template("github-actions.yml"), template("github-review.yml")
        self.assertEqual(gate["permissions"], {"contents": "read"})
        self.assertNotRegex(str(gate["jobs"]), "permissions|secrets|github.token")
        self.assertEqual(set(gate["on"]), {"pull_request", "merge_group", "push", "workflow_dispatch"})
        (step,) = review["jobs"]["review"]["steps"]
        self.assertNotRegex(step["run"], r"\$\{\{|\beval\b|submodule")

    def test_both_templates_have_the_same_gate(self):
        scripts = (template("github-actions.yml")["jobs"]["gpu"]["steps"][1]["run"], template("gitlab-ci.yml")[".perf"]["script"][0])
        self.assertEqual(*(script[script.index("# The gate."):script.rindex("\nfi\n")] for script in scripts))

    if IS_REAL:
        def test_a_fork_runs_on_the_gpu_once_a_maintainer_starts_it_again(self):
            self.begin({"a": 100000}, **KNOWN_CARD)
            self.commit("change")
            self.assertFalse(self.gate("request", **{"from": "stranger/origin"}))
            self.assertEqual(list(self.run_["folder"].iterdir()), [])
            self.expect("request", True, **{"from": "stranger/origin", "attempt": 2})


class GitLab(Life, GitLabRunner):
    second_event = "branch"
    if not IS_REAL:  # these try only the script that both templates share
        test_a_suite_that_cannot_run_fails_beside_one_that_passes = test_an_ordinary_runner_gates_the_machine_code = None

    def test_it_starts_no_pipeline_of_its_own_and_takes_no_artifacts(self):
        jobs = template("gitlab-ci.yml")
        self.assertEqual([key for job in (jobs, *jobs.values()) for key in job if key in ("workflow", "rules", "only")], [])
        self.assertEqual(jobs[".perf"]["dependencies"], [])

    def test_a_forks_code_never_runs_beside_the_token(self):
        self.begin({"a": 100000}, **KNOWN_CARD)
        self.commit("change")
        self.assertFalse(self.gate("request", PERF_TOKEN="secret", CI_MERGE_REQUEST_SOURCE_PROJECT_ID=2))
        self.assertFalse((self.clone / "the suite").exists())
        self.expect("request", True, CI_MERGE_REQUEST_SOURCE_PROJECT_ID=2)
