"""compare must be given two builds, and not one build's code twice."""
import os
import shutil

from support import BUILD, Sandbox

SUITE = """#include <stdio.h>
int own(void), third(void);
int main(int argc, char **argv) { return fputs("<cases format='1'/>", fopen(argv[argc - 1], "w")) < own() + third(); }
"""
OWN = "loads the new build's library"


class TwoBuilds(Sandbox):
    def library(self, folder, name):
        (self.dir / folder).mkdir(parents=True, exist_ok=True)
        (self.dir / f"{name}.c").write_text(f"int {name}(void) {{ return 0; }}")
        self.call("cc", "-shared", "-fPIC", f"{name}.c", "-o", f"{folder}/lib{name}.so")

    def build(self, folder, *flags, rpath=None, marked=True):
        """FOLDER/bin/suite, which loads FOLDER/lib/libown.so and a third party's library."""
        if not (self.dir / "third").exists():
            self.library("third", "third")
        self.library(f"{folder}/lib", "own")
        (self.dir / folder / "bin").mkdir()
        (self.dir / "suite.c").write_text(SUITE)
        self.call("cc", "suite.c", "-o", f"{folder}/bin/suite", f"-L{folder}/lib", "-Lthird", "-lown", "-lthird", *flags,
                  f"-Wl,-rpath,{rpath or self.dir / folder / 'lib'}:{self.dir / 'third'}")
        if marked:
            (self.dir / folder / "CMakeCache.txt").touch()

    def ask(self, old, new, run_folder="-", **options):
        return self.call(BUILD / "test-bin/observer", 100, run_folder, old, new, "differ:", **options)

    def test_two_real_builds_may_share_other_libraries(self):
        for marked in (True, False):
            for side in ("old", "new"):
                self.build(f"{side}{marked}", marked=marked)
            self.assertIn("two builds", self.ask(f"old{marked}/bin/suite", f"new{marked}/bin/suite"))

    def test_a_copy_still_names_the_original(self):
        for name, flag, marked in [("runpath", "--enable-new-dtags", True), ("rpath", "--disable-new-dtags", True), ("make", "-O1", False)]:
            self.build(name, f"-Wl,{flag}", marked=marked)
            shutil.copytree(self.dir / name, self.dir / f"{name} copy")
            self.assertIn(f"{OWN} {self.dir.resolve()}/{name}/lib/libown.so", self.ask(f"{name} copy/bin/suite", f"{name}/bin/suite"))

    def test_a_relocatable_copy_is_fine_until_something_leads_it_back(self):
        self.build("new", "-Wl,--enable-new-dtags", rpath="$ORIGIN/../lib")
        shutil.copytree(self.dir / "new", self.dir / "old")
        sides = "old/bin/suite", "new/bin/suite"
        self.assertIn("two builds", self.ask(*sides))
        self.assertIn(OWN, self.ask(*sides, env={"LD_LIBRARY_PATH": "new/lib"}))
        self.assertIn("loads the old build's library", self.ask(*sides, env={"LD_LIBRARY_PATH": "old/lib"}))
        for link in (os.symlink, os.link):
            (self.dir / "old/lib/libown.so").unlink()
            link(self.dir / "new/lib/libown.so", self.dir / "old/lib/libown.so")
            self.assertIn(OWN, self.ask(*sides))

    def test_programs_of_one_folder_share_a_library_until_it_is_rebuilt(self):
        for name, marked in [("cmake", True), ("make", False)]:
            self.build(name, marked=marked)
            shutil.copy(self.dir / name / "bin/suite", self.dir / name / "bin/kept")
            self.assertIn("two builds", self.ask(f"{name}/bin/kept", f"{name}/bin/suite"))
            os.utime(self.dir / name / "bin/kept", (0, 0))
            self.assertIn(OWN, self.ask(f"{name}/bin/kept", f"{name}/bin/suite"))

    def test_a_path_that_is_compiled_in_leads_a_copy_back(self):
        for name, file in [("plugin", "lib/libown.so"), ("module", "kernels.cubin"), ("data", "inputs.bin")]:
            path = self.dir.resolve() / name / file
            (self.dir / "path.c").write_text(f'const char path[] = "{path}";')
            self.build(name, "path.c", rpath="$ORIGIN/../lib")
            path.touch()
            shutil.copytree(self.dir / name, self.dir / "old" / name)
            self.assertIn("two builds" if name == "data" else f"{OWN} {path}", self.ask(f"old/{name}/bin/suite", f"{name}/bin/suite"))

    def test_an_old_build_may_lie_inside_the_new_one(self):
        self.build("new")
        (self.dir / "path.c").write_text(f'const char path[] = "{self.dir.resolve()}/new/old/lib/libown.so";')
        self.build("new/old", "path.c")
        self.assertIn("two builds", self.ask("new/old/bin/suite", "new/bin/suite"))

    def test_one_file_is_refused_unless_it_is_named_twice_alike(self):
        self.build("new")
        os.symlink("new", self.dir / "link")
        self.assertIn("two builds", self.ask("new/bin/suite", "new/bin/suite"))
        self.assertIn("one and the same", self.ask("link/bin/suite", "new/bin/suite"))
        self.assertIn("the new build's own program", self.ask("link/bin/suite", "new/bin/suite", "run"))
