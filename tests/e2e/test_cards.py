"""Knowing the card, sharing it and the doctor, against stand-ins for NVML and the CUDA driver."""
import fcntl
import json
import shlex
import shutil
import signal
import time
import xml.etree.ElementTree as ET

from support import BUILD, JUDGE, Sandbox

ROW = {"name": "k/manual_time", "real_time": 100, "cpu_time": 5, "time_unit": "us"}
# Another tool's program that does not name its card.
FOREIGN = f"""#!/bin/sh
for word; do case $word in
    --benchmark_list_tests=true) echo k/manual_time; exit;;
    --benchmark_out=*) out=${{word#*=}};;
esac; done
echo '{json.dumps({"context": {}, "benchmarks": [ROW]})}' > "$out"
"""
SECOND, INSTANCE = "GPU-10000000-0000-0000-0000-000000000000", "MIG-80000000-0000-0000-0000-000000000000"


class Machine(Sandbox):
    def machine(self, count, **state):
        self.env = {k: v for k, v in self.env.items() if not k.startswith("FAKE_")}
        self.with_cards(count, starts=self.dir / "starts", **state)
        self.env["LD_LIBRARY_PATH"] += f":{BUILD / 'test-lib/driver'}"
        self.env["CUDA_MPS_PIPE_DIRECTORY"] = str(self.dir / "mps")
        self.env.pop("CUDA_DEVICE_ORDER", None)
        (self.dir / "starts").write_text("")

    def driver_starts(self):
        return (self.dir / "starts").read_text().count("started")


class WhichCard(Machine):
    def recorded_on(self, **env):
        shutil.rmtree(self.baselines, ignore_errors=True)
        self.update(self.executable("bench", FOREIGN), "--kind", "google-benchmark", "--device", "gpu", "--runs", "2", env=env)
        (recording,) = self.recordings()
        return ET.parse(self.baseline()).getroot().get("device"), recording.get("card")

    def test_a_display_card_first_on_the_bus_is_not_the_one_that_suites_use(self):
        self.machine(2, display=1)
        fast = self.recorded_on()
        self.assertEqual((fast[0], self.driver_starts()), ("Fake GPU", 1))
        self.assertEqual(self.recorded_on(CUDA_VISIBLE_DEVICES="0"), fast)
        self.assertEqual(self.recorded_on(CUDA_VISIBLE_DEVICES=SECOND), fast)
        self.assertEqual(self.recorded_on(CUDA_VISIBLE_DEVICES="1")[0], "Fake display card")
        self.assertEqual(self.recorded_on(CUDA_DEVICE_ORDER="PCI_BUS_ID")[0], "Fake display card")
        self.assertRegex(self.judge("doctor"), f"GPU 1: Fake GPU, card {fast[1]}.*\n.*suites use this card")

    def test_a_jetson_is_known_by_cudas_uuid_and_by_its_number_of_sms(self):
        self.machine(1)
        usual = self.recorded_on()
        self.machine(1, jetson=1, sms=8)
        self.assertEqual((self.recorded_on(), self.driver_starts()), (usual, 1))
        self.check("bench", "--kind", "google-benchmark", "--device", "gpu")
        self.assertRegex(next(self.results.glob("*.xml")).read_text(), 'sm-count" value="8"')

    def test_a_mig_instance_is_one_card_however_it_is_chosen_and_its_whole_card_is_watched(self):
        self.machine(1, mig=1)
        found = {self.recorded_on(CUDA_VISIBLE_DEVICES=entry) for entry in (None, "0", "GPU-00000000", INSTANCE, INSTANCE[:12])}
        self.assertEqual([model for model, _ in found], ["Fake GPU MIG 1g.10gb"])
        self.machine(1, mig=1, reasons="0x20")
        self.assertRegex(self.judge("doctor", status=1), "(?s)MIG 1g.10gb.*split by MIG.*heat")

    def test_a_gpu_without_nvml_is_the_same_gpu(self):
        self.machine(2)
        known = self.recorded_on()
        self.machine(2, no_nvml=1)
        self.assertEqual(self.recorded_on(), known)
        self.assertRegex(self.judge("doctor"), "(?s)GPU 0: Fake GPU.*NVML.*does not show.*is fit")
        self.judge("run", self.executable("broken", "#!/bin/sh\nexit 3\n"), "--kind", "nvbench", status=2)
        self.assertIn("no GPU is visible", self.judge("doctor", env={"CUDA_VISIBLE_DEVICES": "2"}, status=77))

    def test_ids_of_a_projects_own_resource_file(self):
        self.machine(4)
        suite = self.suite({"a": {"before": "open('seen', 'w').write(os.environ['CUDA_VISIBLE_DEVICES'])"}})
        for visible, allotted, seen in [(None, "2", "2"), ("3,1", "1", "1"), ("3,1", "0", "3"), ("2,3", "3", "3"), (None, "gpu2", "2"),
                                        ("3,1", "gpu_0", "3"), (None, "gpu_10000000_0000", "GPU-10000000-0000"),
                                        ("3,1", "2", None), (None, "big", None), ("3", "gpu_10000000", None)]:
            env = {"CUDA_VISIBLE_DEVICES": visible, "CTEST_RESOURCE_GROUP_0_GPUS": f"id:{allotted},slots:100"}
            output = self.judge("run", suite, env=env, status=0 if seen else 2)
            if seen:
                self.assertEqual((self.dir / "seen").read_text(), seen)
            else:
                self.assertIn(f"CTest allotted the GPU 'id:{allotted}", output)


class Doctor(Machine):
    def test_compute_modes_and_mps(self):
        for state, status, said, unsaid in [
                ({"mode": 3}, 0, "exclusive mode, so compare", "MPS"),
                ({"mode": 3, "no_nvml": 1}, 0, "exclusive mode, so compare", "persistence"),
                ({"mode": 3, "tenants": 1}, 1, "another process holds it", "harmless"),
                ({"mode": 2}, 1, "prohibited", "exclusive"),
                ({"mode": 3, "tenants": 1, "mps": 1}, 0, "through MPS", "exclusive|idle process"),
                ({"mode": 3, "tenants": 1, "mps_clients": 2}, 0, "2 idle process", "exclusive"),
                ({"tenants": 1, "mps_clients": 1, "load": 70}, 1, "another process is using", "harmless"),
                ({"cuda_error": 803}, 1, "cuInit gives 803", "no GPU")]:
            with self.subTest(state):
                self.machine(1, **state)
                output = self.judge("doctor", status=status)
                self.assertIn(said, output)
                self.assertNotRegex(output, unsaid)

    def test_an_older_drivers_mps_is_known_by_its_pipe(self):
        self.machine(1, mode=3, tenants=1)
        self.executable("mps/control", "")
        self.assertIn("only a part of the card", self.judge("doctor", env={"CUDA_MPS_ACTIVE_THREAD_PERCENTAGE": 50}))

    def test_it_says_when_the_card_is_of_a_new_kind_and_its_command_adds_it(self):
        def controls(card, add_ns):
            times = {"add": add_ns, "read": 100000, "scatter": 100000, "latency": 100000}
            lines = "".join(f'<control name="memory-{name}">{ns}</control>' for name, ns in times.items())
            self.executable("libexec/benchgate-controls", f"#!/bin/sh\necho '<device uuid=\"GPU-{card}{SECOND[5:]}\">{lines}</device>'\n")
            self.env.update(CUDA_VISIBLE_DEVICES=str(card), BENCHGATE_LIBEXEC=str(self.dir / "libexec"))

        def doctor(status=0):
            return self.judge("doctor", "--baselines", self.baselines, status=status)

        self.machine(3)
        suite = [self.executable("bench", FOREIGN), "--kind", "google-benchmark", "--device", "gpu", "--runs", "3"]
        self.assertIn("not a folder", doctor(status=2))
        self.baselines.mkdir()
        self.assertIn("no recording of work on a Fake GPU", doctor())
        controls(0, 100000)
        self.update(*suite)
        self.assertIn("one that was recorded", doctor())
        controls(1, 101000)
        self.assertIn("of a recorded kind", doctor())
        controls(1, 103000)
        self.assertIn("new kind for 1 of 1", doctor())
        (command,) = (shlex.split(line) for line in doctor().splitlines() if "update SUITE" in line)
        self.call(*command[:2], *suite, *command[3:])
        controls(2, 103500)
        self.assertIn("of a recorded kind", doctor())
        (self.dir / "libexec/benchgate-controls").unlink()
        self.assertIn("kind is unknown", doctor())
        self.baseline().write_text("<")
        self.assertIn("bench.xml", doctor(status=2))


class Turns(Machine):
    def lock_taken(self, **env):
        self.judge("run", self.suite({"a": 5}), env=env)
        (lock,) = self.dir.glob("benchgate-gpu-*.lock")
        lock.unlink()
        return lock.stem.removeprefix("benchgate-gpu-")

    def test_a_card_has_one_lock_however_it_is_named(self):
        self.machine(2, display=1)
        for env in ({}, {"CUDA_VISIBLE_DEVICES": "0"}, {"CUDA_VISIBLE_DEVICES": SECOND},
                    {"CUDA_VISIBLE_DEVICES": "1", "CUDA_DEVICE_ORDER": "PCI_BUS_ID"}):
            self.assertEqual(self.lock_taken(**env), "1", env)
        self.machine(1, mig=1)
        self.assertEqual({self.lock_taken(), self.lock_taken(CUDA_VISIBLE_DEVICES=INSTANCE)}, {INSTANCE.lower()})

    def test_a_slurm_job_locks_the_machines_card(self):
        for variable in ("SLURM_STEP_GPUS", "SLURM_JOB_GPUS"):
            for cards, allotted, visible, lock in [(4, "0,1,2,3", "2", "2"), (1, "3", "0", "3"), (1, "3", None, "3"), (4, "3", "3", "3"),
                                                   (2, "1,2", "1", "2"), (4, "1,2", "1", "1"), (2, "2,3", SECOND, "3"), (0, "1,2", "1,2", "1")]:
                self.machine(cards)
                self.assertEqual(self.lock_taken(CUDA_VISIBLE_DEVICES=visible, **{variable: allotted}), lock, (cards, allotted, visible))
        self.machine(1)
        self.assertEqual(self.lock_taken(CUDA_VISIBLE_DEVICES="0", SLURM_JOB_GPUS="2,3", SLURM_STEP_GPUS="3"), "3")

    def test_a_wait_names_the_holder_and_ends_with_its_turn(self):
        hold = "import time; open('started', 'w')\nwhile not os.path.exists('go'): time.sleep(0.01)"
        holder = self.start(JUDGE, "run", self.suite({"a": {"before": hold}}, name="first"))
        self.addCleanup(holder.kill)
        while not (self.dir / "started").exists() and holder.poll() is None:
            time.sleep(0.01)
        holder.send_signal(signal.SIGSTOP)
        waiter = self.start(JUDGE, "run", self.suite({"a": 5}))
        self.assertRegex(waiter.stdout.readline(), f"waiting for the card.*gpu-none.lock.*process {holder.pid} .*benchgate.*stopped")
        (self.dir / "go").touch()
        holder.send_signal(signal.SIGCONT)
        self.finish(holder)
        self.assertIn("pass", self.finish(waiter))

    def test_any_holder_is_waited_for(self):
        with open(self.dir / "benchgate-gpu-none.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            suite = self.suite({"a": 5})
            waiter = self.start(JUDGE, "run", suite)
            self.assertNotIn("stopped", waiter.stdout.readline())
            self.assertEqual(self.runs_of(suite), [])
        self.finish(waiter)
