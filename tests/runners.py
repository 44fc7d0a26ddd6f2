"""Runs the CI templates' jobs against fixtures/code_host.py.

By default their scripts run in a plain shell, which is quick. With BG_REAL_RUNNERS=1, `act` and `gle` of gitlab-emulator run them.
"""
import json
import os
import shutil
import tempfile

import yaml
from fixtures.code_host import PROJECT, TOKEN, CodeHost
from project import Project
from support import CMAKE, JUDGE, SOURCE

IS_REAL = os.environ.get("BG_REAL_RUNNERS") == "1"
UPLOAD = """inputs: {name: {}, path: {}, if-no-files-found: {}, overwrite: {}}
runs: {using: composite, steps: [{shell: bash, run: '[ ! -d "${{ inputs.path }}" ] || cp -r "${{ inputs.path }}" "$UPLOADS"'}]}
"""


def template(name):
    return yaml.safe_load((SOURCE / "ci" / name).read_text())


class Runner(Project):
    """The events are "request", "queue" and "branch" for the branch `change`, and "target" for `main`."""

    def setUp(self):
        super().setUp()
        self.env.update(PATH=f"{CMAKE.parent}:{JUDGE.parent}:{self.env['PATH']}", HOME=self.dir, TMPDIR=self.dir, no_proxy="127.0.0.1")
        self.git("config", "--global", "protocol.file.allow", "always")
        self.origin, self.clone, self.settings, self.log = self.dir / "origin", self.dir / "clone", {}, ""
        self.git("init", "-q", "-b", "main", self.origin)
        self.host = CodeHost(self.origin)
        self.addCleanup(self.host.server_close)
        self.addCleanup(self.host.shutdown)

    def passes(self, *argv, **options):
        process = self.start(*argv, **options)
        self.log = self.finish(process, None)
        return process.returncode == 0

    def plain_folder(self):
        """One with no space in its path, which act cannot bear."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        return folder.name

    def shell(self, script, env):
        return self.passes("bash", "-eo", "pipefail", "-c", script, cwd=self.clone, env=env)

    def gate(self, event, job="gpu", **settings):
        """Runs the gate in a fresh clone, hands its report to the host, and says whether it passed."""
        branch = "main" if event == "target" else "change"
        shutil.rmtree(self.clone, ignore_errors=True)
        self.git("clone", "-q", "--branch", branch, self.origin, self.clone)
        if event in self.merged_events:
            self.git("checkout", "-q", "--detach", "origin/main", cwd=self.clone)
            self.git("merge", "-q", "--no-ff", "--no-edit", "change", cwd=self.clone)
        if (self.clone / ".gitmodules").exists():
            self.git("submodule", "update", "--init", cwd=self.clone)
        number = len(self.host.runs)
        self.run_ = {"id": number, "name": "perf", "head_sha": self.host.commit_of(branch), "head_branch": branch, "kind": event,
                     "folder": self.dir / f"run {number}", "html_url": f"{self.host.url}/runs/{number}",
                     "head_repository": {"id": 1, "full_name": PROJECT, "owner": {"login": "team"}}}
        self.host.runs.append(self.run_)
        self.run_["folder"].mkdir()
        passed = self.run_gate(event, job, {**self.settings, **settings})
        self.run_["conclusion"] = "success" if passed else "failure"
        if (self.clone / "perf-report" / job).exists():
            shutil.copytree(self.clone / "perf-report" / job, self.run_["folder"] / job)
        return passed


class GitHubRunner(Runner):
    merged_events = ("request", "queue")

    def run_workflow(self, workflow, name, event, env, *argv):
        (self.dir / "event.json").write_text(json.dumps({"repository": {"default_branch": "main"}, **event}, default=str))
        env = {"GITHUB_REPOSITORY": PROJECT, "GITHUB_REPOSITORY_OWNER": "team", "GITHUB_SERVER_URL": self.host.url,
               "GITHUB_API_URL": f"{self.host.url}/api", "GITHUB_GRAPHQL_URL": f"{self.host.url}/api/graphql", **env}
        if not IS_REAL:
            return self.shell(workflow, {"GITHUB_EVENT_NAME": name, "GITHUB_EVENT_PATH": self.dir / "event.json", **env})
        self.executable("upload/action.yml", UPLOAD)
        (self.dir / "workflow.yml").write_text(json.dumps(workflow))
        platforms = [f"--platform={label}=-self-hosted" for label in ("ubuntu-latest", "self-hosted")]
        return self.passes("act", name, "--workflows", self.dir / "workflow.yml", "--eventpath", self.dir / "event.json", *platforms,
                           "--action-offline-mode", "--no-cache-server", "--container-daemon-socket=-", f"--secret=GITHUB_TOKEN={TOKEN}",
                           f"--local-repository=actions/upload-artifact@v7={self.dir}/upload", *(f"--env={k}={v}" for k, v in env.items()),
                           *argv, cwd=self.clone, env={"ACT_DISABLE_VERSION_CHECK": 1, "XDG_CACHE_HOME": self.plain_folder()})

    def run_gate(self, event, job, settings):
        workflow, main = template("github-actions.yml"), self.host.commit_of("main")
        self.run_["event"] = name = {"request": "pull_request", "queue": "merge_group", "target": "push"}[event]
        before = main if event == "queue" else "0" * 40
        if IS_REAL:
            source = settings.pop("from", PROJECT)
            variables = [f"--var={key}={settings.pop(key)}" for key in ("PERF_GPU", "PERF_MODE") if key in settings]
            attempt = {"GITHUB_RUN_ATTEMPT": settings.pop("attempt", 1)}
            workflow["env"].update(settings)
            payload = {"pull_request": {"head": {"repo": {"full_name": source}}}} if event == "request" else {"before": before}
            return self.run_workflow(workflow, name, payload, {"UPLOADS": self.run_["folder"], **attempt}, *variables)
        env = {**workflow["env"], "PERF_BASELINES": "baselines", "PERF_GPU": "", "PERF_MODE": "baseline", **settings}
        (step,) = (step for step in workflow["jobs"][job]["steps"] if step.get("name") == "Gate")
        return self.run_workflow(step["run"], name, {}, {**env, "GITHUB_JOB": job, "BEFORE": before})

    def run_review(self, name, event):
        workflow = template("github-review.yml")
        if IS_REAL:
            return self.run_workflow(workflow, name, event, {})
        (step,) = workflow["jobs"]["review"]["steps"]
        return self.run_workflow(step["run"], name, event, {"PERF_BASELINES": "baselines", "OWN_TOKEN": TOKEN, "PUSH_TOKEN": TOKEN})

    def review(self):
        return self.run_review("workflow_run", {"workflow_run": self.run_})

    def accept(self):
        if self.run_["kind"] == "target":
            return self.run_review("workflow_dispatch", {})
        self.host.labels.add("perf-accept")
        head = {"sha": self.host.commit_of("change"), "ref": "change", "repo": {"full_name": PROJECT}}
        passed = self.run_review("pull_request_target", {"action": "labeled", "label": {"name": "perf-accept"},
                                                         "pull_request": {"number": 1, "head": head, "base": {"ref": "main"}}})
        self.assertEqual(self.host.labels, set())
        return passed


class GitLabRunner(Runner):
    merged_events = ("queue",)

    def run_job(self, name, settings):
        jobs, run = template("gitlab-ci.yml"), self.run_
        env = {"CI_DEFAULT_BRANCH": "main", "CI_COMMIT_SHA": run["head_sha"], "CI_COMMIT_REF_NAME": run["head_branch"], "CI_PROJECT_ID": 1,
               "CI_API_V4_URL": f"{self.host.url}/api", "CI_PROJECT_URL": f"{self.host.url}/{PROJECT}", "CI_SERVER_HOST": "example.com",
               "CI_PIPELINE_ID": run["id"], "CI_PIPELINE_URL": run["html_url"], "CI_COMMIT_BRANCH": run["head_branch"], **settings}
        if run["kind"] in ("request", "queue"):
            env.update(CI_COMMIT_BRANCH="", CI_MERGE_REQUEST_SOURCE_BRANCH_NAME="change",
                       CI_MERGE_REQUEST_EVENT_TYPE="merge_train" if run["kind"] == "queue" else "detached",
                       CI_MERGE_REQUEST_DIFF_BASE_SHA=self.git("merge-base", "main", "change", cwd=self.origin).strip())
        if IS_REAL:
            shutil.copy(SOURCE / "ci/gitlab-ci.yml", self.clone / ".gitlab-ci.yml")
            return self.passes("gle", "--ignore-docker", *(f"--var={k}={v}" for k, v in env.items()), name, cwd=self.clone)
        job, parent = jobs[name], jobs[jobs[name]["extends"]]
        script = "\n".join(parent["before_script"] + {**parent, **job}["script"])
        return self.shell(script, {**jobs["variables"], **parent["variables"], **job.get("variables", {}), **env})

    def run_gate(self, _, job, settings):
        return self.run_job({"gpu": "perf", "code": "perf-code"}[job], settings)

    def review(self):
        return self.run_job("perf-review", {"PERF_TOKEN": TOKEN})

    def accept(self):
        return self.run_job("perf-accept", {"PERF_TOKEN": TOKEN})
