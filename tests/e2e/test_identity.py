"""A command's case knows what it ran, and the two sides of a comparison run in their own trees."""
import sys

from commands import Commands, Injected
from project import Project
from support import BUILD

COST = ("--kind", "command", "--device", "host", "--lower-is-better", "cost=cost ([0-9]+)")


def args(*words):
    return [f"--arg={word}" for word in words]


class Identity(Commands):
    def identity(self, program, *argv, **options):
        self.judge("check", program, *COST, *argv, "--baselines", self.baselines, "--results", self.results, status=77, **options)
        (result,) = self.results.glob("*.xml")
        text = result.read_text()
        result.unlink()
        self.assertRegex(text, 'identity="[0-9a-f]+"')
        return text.split(' suite="')[1].split('"')[0], text.split('identity="')[1].split('"')[0]

    def setUp(self):
        super().setUp()
        for name in ("a/app", "b/app", "a/other", "a/sub/app"):
            self.executable(name, "#!/bin/sh\necho cost 5\n")

    def test_arguments_and_a_scripts_name_are_part_of_it(self):
        found = {self.identity("a/app"), self.identity("a/app", *args("10")), self.identity("a/app", *args("1", "0")),
                 self.identity("a/other", "--name", "app")}
        self.assertEqual(len(found), 4)

    def test_two_scripts_of_one_name_in_a_checkout_differ(self):
        self.git("init", "-q", "a")
        self.git("init", "-q", "b")
        self.assertEqual(self.identity("a/app"), self.identity("b/app"))
        self.assertNotEqual(self.identity("a/app"), self.identity("a/sub/app"))

    def test_the_checkouts_place_and_volatile_arguments_are_not(self):
        found = {self.identity("./app", *args(data, "--token"), "--volatile-arg", tree, cwd=self.dir / tree)
                 for tree in "ab" for data in (f"--data={self.dir / tree}/data", "--data=data")}
        self.assertEqual(len(found), 1)

    def test_commands_of_one_interpreter_are_named_after_their_scripts(self):
        self.git("init", "-q", "a")
        names = [self.identity("sh", *args(*words), cwd=self.dir / folder)[0]
                 for folder, words in (("a", ["app"]), ("a", ["-e", "sub/app", "5"]), ("a/sub", ["./app"]), ("a", ["-c", "echo cost 1"]), ("a", ["-c", "echo cost 2"]))]
        self.assertEqual(names[:3], ["app", "sub.app", "sub.app"])
        self.assertNotEqual(*names[3:])

    def test_a_folder_is_refused_with_the_kinds_that_take_one(self):
        self.assertRegex(self.judge("list", "a", status=2), "--kind pytest.*--kind ctest")


class TwoTrees(Commands):
    def setUp(self):
        super().setUp()
        for tree, cost in (("old", 10), ("new", 30)):
            self.executable(f"{tree}/lib/work", f"#!/bin/sh\necho cost {cost}\n")

    def compare(self, text, *argv, cwd, old="old", **options):
        for tree in (old, "new"):
            self.executable(f"{tree}/bin/run", f"#!/bin/sh\n{text}\n")
        output = self.judge("compare", self.dir / old / "bin/run", self.dir / "new/bin/run", *COST, *argv, cwd=self.dir / cwd, status=1, **options)
        self.assertRegex(output, "cost.* 10 -> 30")

    def test_each_side_starts_in_its_own_tree(self):
        (self.dir / "new/input").write_text("")
        self.compare('cat "$1" && lib/work', "--arg=input", cwd="new")
        self.compare("./work", cwd="old/lib")

    def test_the_old_tree_may_lie_in_the_new_one(self):
        (self.dir / "old").rename(self.dir / "new/base")
        self.compare("lib/work", cwd="new", old="new/base")

    def test_arguments_and_search_paths_lead_into_each_sides_own(self):
        self.compare('"${1#*=}"', "--arg=--with=new/lib/work", cwd=".")
        self.compare("work", cwd=".", env={"PATH": f"{self.dir}/new/lib:{self.env['PATH']}"})

    def test_a_side_that_reads_the_others_code_is_an_error(self):
        for tree, cost in (("old", 10), ("new", 30)):
            self.executable(f"{tree}/lib/cost.py", f"print('cost {cost}')")
        for text in (f"'{self.dir}/new/lib/work'", f"cd '{self.dir}/new/lib'; {sys.executable} -Sc 'import cost'"):
            for tree in ("old", "new"):
                self.executable(f"{tree}/run", f"#!/bin/sh\n{text}\n")
            self.assertRegex(self.judge("compare", "old/run", "new/run", *COST, "--strict", status=1), "old/run reads .*new/lib/(work|cost.py) in place")


class TwoCheckouts(Project):
    def test_under_ctest_the_old_side_does_not_import_the_new_code(self):
        body = f'benchgate_add_command(train BASELINES b DEVICE host LOWER_IS_BETTER "cost=([0-9]+)" COMMAND "{sys.executable}" -SB "${{CMAKE_SOURCE_DIR}}/app")'
        for source, cost in ((".", 30), ("old", 10)):
            self.executable(f"{source}/lib/cost.py", f"print({cost})")
            self.executable(f"{source}/app", "import os, sys\nsys.path.append(os.environ.get('INSTALLED', ''))\nimport cost")
            self.configure(body=body, source=source)
        old = {"BENCHGATE_COMPARE": self.dir / "old/build", "CI": "true"}
        self.assertRegex(self.ctest(env={**old, "PYTHONPATH": self.dir / "lib"}, status=8), "10 -> 30")
        self.assertRegex(self.ctest(env={**old, "INSTALLED": self.dir / "lib"}, status=8), "reads .*lib/cost.py in place")


class WhichCard(Injected):
    def test_a_command_that_picks_another_card_is_recorded_under_that_one(self):
        self.with_cards(2, display=1)
        self.env.update(CUDA_VISIBLE_DEVICES="GPU-00000000", LD_LIBRARY_PATH=f"{BUILD / 'test-lib'}:{BUILD / 'test-lib/driver'}")
        self.once(self.script('os.environ["CUDA_VISIBLE_DEVICES"] = "GPU-1"\nctypes.CDLL("libcuda.so.1").cuInit(0)\nstart()\nkernel("k", 0, 1)'))
        self.assertEqual(self.baseline().parent.name, "fake-gpu")
