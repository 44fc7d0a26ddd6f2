"""The launcher setting, against a real Slurm on loopback."""
import os
import shutil
import subprocess
import tempfile
import unittest

from project import Project
from support import SOURCE

SEARCH = os.environ["PATH"] + ":/usr/sbin"


@unittest.skipUnless(all(shutil.which(tool, path=SEARCH) for tool in ("slurmctld", "slurmd", "srun", "munged")), "needs Slurm")
@unittest.skipUnless(os.geteuid() == 0, "slurmd needs root")
class Slurm(Project):
    def setUp(self):
        super().setUp()
        state = tempfile.TemporaryDirectory(prefix="benchgate-slurm-")
        self.addCleanup(state.cleanup)
        cluster = self.start(SOURCE / "tests/release/slurm.sh", state.name, stdin=subprocess.PIPE, env={"PATH": SEARCH})
        self.addCleanup(self.finish, cluster)
        self.assertEqual(cluster.stdout.readline(), "ready\n")
        self.env["SLURM_CONF"] = f"{state.name}/slurm.conf"

    def test_all_of_a_cases_processes_share_one_allocation(self):
        self.configure("-DBENCHGATE_LAUNCHER=srun;--ntasks=1;--quiet")
        self.cases({"same": 1000, "slow": 1000})
        self.record()
        note = "open('jobs', 'a').write(f\"{case} {os.environ['SLURM_JOB_ID']}\\n\")"
        self.cases({"same": 1000, "slow": 1100, "skip": {"status": "unsupported"}}, before=note)
        self.assertRegex(self.ctest("-j", "3", status=8), r"suite/skip \.+\*\*\*Skipped")
        self.assertEqual(self.reported(), {"same": "system-out", "slow": "failure", "skip": "skipped"})
        jobs = (self.dir / "build/jobs").read_text().splitlines()
        self.assertGreater(len(jobs), 3)
        self.assertEqual((len(set(jobs)), len({line.split()[1] for line in jobs})), (3, 3))
