"""The second opinion, and the CI templates' own shell steps on a repository with a submodule."""
import importlib.util
import re
import shutil
import unittest

from project import HEAD, PASS, STRICT, Project
from support import CMAKE, SOURCE

HAS_YAML = importlib.util.find_spec("yaml")
NEW_CARD = {"card": "bbbb", "controls": 1.2}


class SecondOpinion(Project):
    def setUp(self):
        super().setUp()
        self.configure()
        self.recorded_cases({"a": 100000, "b": 100000}, controls=1)
        self.old = self.suite({"a": 120000, "b": 100000}, name="old/suite", **NEW_CARD)

    def opinion(self, passes, old="old"):
        process = self.start(CMAKE, "--build", "build", "--target", "perf-second-opinion", env={**STRICT, "BENCHGATE_COMPARE": self.dir / old})
        output = self.finish(process, None)
        self.assertEqual(process.returncode == 0, passes, output)
        return output

    def test_only_the_slower_case_is_compared(self):
        self.cases({"a": 120000, "b": 100000}, **NEW_CARD)
        self.ctest(env=STRICT, status=8)
        self.assertIn("names this build itself", self.opinion(False, old="build"))
        self.assertIn("benchgate: passed", self.opinion(True))
        self.assertEqual((self.reported(), set(self.runs_of(self.old))), ({"a": PASS, "b": PASS}, {"a"}))

    def test_other_failures_stand(self):
        self.cases({"a": 120000, "b": {"status": "wrong"}}, **NEW_CARD)
        self.ctest(env=STRICT, status=8)
        self.opinion(False)
        self.assertEqual(self.reported(), {"a": PASS, "b": "failure"})
        self.configure(body="scripted(suite)\nadd_test(own false)\nset_tests_properties(own PROPERTIES LABELS perf)")
        self.cases({"a": 120000, "b": 100000}, **NEW_CARD)
        self.ctest(env=STRICT, status=8)
        self.assertIn("ctest has other failures", self.opinion(False))

    def test_another_tests_failure_stands_however_ctest_ran(self):
        self.configure(body="scripted(suite)\nadd_test(own false)\nset_tests_properties(own PROPERTIES LABELS perf)")
        loses_status = self.executable("launch", '#!/bin/sh\n"$@" | cat\n')
        for ns, argv, env in ((120000, ("-T", "Test"), {}), (120000, (), {"BENCHGATE_LAUNCHER": f"'{loses_status}'"}), (100000, (), {})):
            self.cases({"a": ns, "b": 100000}, **NEW_CARD)
            self.ctest(*argv, env={**STRICT, **env}, status=8)
            self.assertIn("other failures, such as own", self.opinion(False))
        self.ctest("-E", "own", env=STRICT)
        self.opinion(True)

    def test_a_variant_is_overruled_too(self):
        self.env["BENCHGATE_VARIANT"] = "wide"
        self.recorded_cases({"a": 100000, "b": 100000}, controls=1)
        self.cases({"a": 120000, "b": 100000}, **NEW_CARD)
        self.ctest(env=STRICT, status=8)
        self.opinion(True)

    def test_a_run_that_stopped_at_the_doubted_case_does_not_pass(self):
        self.cases({"a": 120000, "b": 200000}, **NEW_CARD)
        self.ctest("--stop-on-failure", env=STRICT, status=8)
        self.assertIn("stopped before the closing step", self.opinion(False))

    def test_a_run_that_was_never_closed_does_not_pass(self):
        (self.dir / "build/CTestCustom.cmake").unlink()
        self.ctest("-R", "suite/a", "-FC", ".", env=STRICT)
        self.assertIn("did not finish", self.opinion(False))

    def test_a_new_kind_of_card_is_added_from_a_jobs_results_alone(self):
        self.cases({"a": 101000, "b": 101000}, **NEW_CARD)
        self.assertRegex(self.ctest(env=STRICT), "update --from .* --add")
        shutil.move(self.dir / "build/benchgate/results", self.dir / "download")
        suite = (self.dir / "build/suite").rename(self.dir / "away")
        self.judge("update", "--from", "download", "--baselines", "baselines", "--add")
        suite.rename(self.dir / "build/suite")
        self.assertNotIn("--add", self.ctest(env=STRICT))


class Template:
    """`job(event)` runs the gate on a fresh, shallow clone, and says whether it passed."""

    def setUp(self):
        super().setUp()
        self.env.update(PATH=f"{CMAKE.parent}:{self.env['PATH']}", GIT_CONFIG_COUNT="1", GIT_CONFIG_KEY_0="protocol.file.allow", GIT_CONFIG_VALUE_0="always")
        self.origin, self.clone = self.dir / "origin", self.dir / "clone"
        for name in ("kernels", "origin"):
            self.git("init", "-q", "-b", "main", name)
        self.update(self.suite({"a": 100000}, name="kernels/suite", controls=1), "--runs", "2")
        shutil.copytree(self.baselines, self.origin / "baselines")
        (self.origin / "CMakeLists.txt").write_text(HEAD + "file(COPY kernels/suite DESTINATION .)\nscripted(suite)\n")
        self.git("add", ".", cwd=self.dir / "kernels")
        self.git("commit", "-qm", "Start", cwd=self.dir / "kernels")
        self.git("submodule", "add", f"file://{self.dir}/kernels", cwd=self.origin)
        self.git("add", ".", cwd=self.origin)
        self.git("commit", "-qm", "Start", cwd=self.origin)

    def commit(self, ns, **common):
        """Commits a suite of this speed in the submodule, and that in the repository."""
        self.suite({"a": ns}, name="kernels/suite", **common)
        self.git("commit", "--allow-empty", "-qam", "Change", cwd=self.dir / "kernels")
        self.git("submodule", "update", "--remote", cwd=self.origin)
        self.git("commit", "-qam", "Change", cwd=self.origin)

    def propose(self, target, change, **common):
        self.commit(target, **common)
        self.git("checkout", "-qb", "change", cwd=self.origin)
        self.commit(change, **common)

    def checkout(self, ref, path, depth):
        commit = self.git("rev-parse", ref, cwd=self.origin).strip()
        self.git("init", "-q", path)
        self.git("remote", "add", "origin", f"file://{self.origin}", cwd=path)
        self.git("fetch", "-q", f"--depth={depth}", "origin", commit, cwd=path)
        self.git("checkout", "-q", commit, cwd=path)
        self.git("submodule", "update", "--init", cwd=path)
        return commit

    def shell(self, script, env):
        process = self.start("bash", "-eo", "pipefail", "-c", script, cwd=self.clone, env=env)
        self.log = getattr(self, "log", "") + self.finish(process, None)
        return process.returncode == 0

    def expect(self, event, passes, builds_target, **variables):
        shutil.rmtree(self.clone, ignore_errors=True)
        self.assertEqual((self.job(event, variables), (self.clone / ".perf-target/build").exists()), (passes, builds_target), self.log)
        (outcome,) = self.junit((self.clone / "build/benchgate/junit.xml").read_text()).values()
        self.assertEqual(outcome.tag, PASS if passes else "failure")

    def test_a_slower_card_is_overruled_but_not_on_the_target_branch(self):
        self.propose(120000, 120000, **NEW_CARD)
        for event in self.changes:
            self.expect(event, passes=True, builds_target=True)
        self.expect("target", passes=False, builds_target=False)

    def test_slower_code_fails_on_any_card(self):
        self.propose(120000, 150000, **NEW_CARD)
        self.expect("request", passes=False, builds_target=True)

    def test_the_recorded_card_needs_no_second_opinion(self):
        self.propose(120000, 120000, controls=1)
        self.expect("request", passes=False, builds_target=False)
        self.expect("request", passes=True, builds_target=True, PERF_MODE="compare")
        self.expect("target", passes=False, builds_target=True, PERF_MODE="compare")


def template(name):
    import yaml
    return yaml.safe_load((SOURCE / "ci" / name).read_text())


@unittest.skipUnless(HAS_YAML, "needs PyYAML")
class GitLab(Template, Project):
    changes = ("request", "branch")

    def job(self, event, variables):
        jobs = template("gitlab-ci.yml")
        branch = "main" if event == "target" else "change"
        env = {**jobs["variables"], **jobs[".perf"]["variables"], "CI_DEFAULT_BRANCH": "main", "CI_COMMIT_SHA": self.checkout(branch, self.clone, 2)}
        if event == "request":
            env["CI_MERGE_REQUEST_DIFF_BASE_SHA"] = self.git("rev-parse", "main", cwd=self.origin).strip()
        else:
            env["CI_COMMIT_BRANCH"] = branch
        return self.shell("\n".join(jobs[".perf"]["before_script"] + jobs["perf"]["script"]), {**env, **variables})

    def test_it_starts_no_pipeline_of_its_own(self):
        jobs = template("gitlab-ci.yml")
        self.assertEqual([key for job in (jobs, *jobs.values()) for key in job if key in ("workflow", "rules", "only")], [])


@unittest.skipUnless(HAS_YAML, "needs PyYAML")
class GitHub(Template, Project):
    changes = ("request",)

    def condition(self, text, env, target, passes):
        """Evaluates the few kinds of expression that the template has."""
        text = text.removeprefix("${{").removesuffix("}}").replace("steps.target.outputs.commit", repr(target))
        text = re.sub(r"env\.(\w+)", lambda name: repr(env.get(name[1], "")), text)
        text = re.sub(r"hashFiles\('(.*?)'\)", lambda name: repr("hash" if (self.clone / name[1]).exists() else ""), text)
        return (passes or "cancelled" in text) and eval(text.replace("!cancelled()", "True").replace("&&", "and").replace("||", "or"))

    def job(self, event, variables):
        workflow = template("github-actions.yml")
        if event == "request":
            self.git("checkout", "-q", "--detach", "main", cwd=self.origin)
            self.git("merge", "-q", "--no-ff", "--no-edit", "change", cwd=self.origin)
        files = {f"GITHUB_{name}": self.dir / name for name in ("ENV", "OUTPUT", "STEP_SUMMARY")}
        env = {**workflow["env"], **files, "PERF_MODE": "baseline", "GITHUB_EVENT_NAME": "pull_request" if event == "request" else "push", **variables}
        for file in files.values():
            file.write_text("")
        passes = True
        for step in workflow["jobs"]["perf"]["steps"]:
            env.update(line.split("=", 1) for line in files["GITHUB_ENV"].read_text().splitlines())
            target = files["GITHUB_OUTPUT"].read_text().strip().removeprefix("commit=")
            if not self.condition(step.get("if", "True"), env, target, passes):
                continue
            if "run" in step:
                passes &= self.shell(step["run"], env)
            elif step["uses"].startswith("actions/checkout"):
                self.assertEqual(step["with"]["submodules"], "recursive")
                self.checkout(target or ("HEAD" if event == "request" else "main"), self.clone / step["with"].get("path", ""), 2)
        self.assertEqual(files["GITHUB_STEP_SUMMARY"].read_text(), (self.clone / "build/benchgate/summary.md").read_text())
        return passes
