"""What the tests of baselines and their upkeep share."""
import shutil

from support import Sandbox

KINDS = {"aaaa": 1, "bbbb": 1.03, "cccc": 0.975}


def edited(version, ns=100000, name="k", **how):
    """A case with one kernel, whose code has this version."""
    return {"ns": ns, "kernels": {name: {"code": f"{version:016x}", "ns": ns}}, **how}


class Upkeep(Sandbox):
    def on(self, card, cases, **common):
        return self.suite(cases, card=card, controls=KINDS.get(card, 1), **common)

    def stored(self):
        return {str(path.relative_to(self.baselines)): path.read_bytes() for path in self.baselines.rglob("*.xml")}

    def cards_of(self, case):
        return sorted(recording.get("card") for recording in self.recordings(case))

    def gather(self, suite, *argv, env=None, **options):
        """A main branch's check, into an empty folder."""
        shutil.rmtree(self.results, ignore_errors=True)
        return self.check(suite, *argv, env={"BENCHGATE_GATHER": 1, "BENCHGATE_ALLOW_NEW": 1, **(env or {})}, **options)

    def take(self, *argv, **options):
        return self.judge("update", "--from", self.results, "--baselines", self.baselines, *argv, **options)

    def commit(self, message="Change"):
        if not (self.dir / ".git").exists():
            self.git("init", "-q", "-b", "main")
        self.git("add", "-A", "baselines")
        self.git("commit", "-q", "--allow-empty", "-m", message)
        return self.git("rev-parse", "--short=12", "HEAD").strip()
