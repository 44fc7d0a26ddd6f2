"""--kind binary, on what the build makes of fixtures/machine_code/kernels.cu."""
import re
import shutil
import sys
import unittest
from pathlib import Path

from machine_code import BUILT, CAUSES, can_read, site
from support import JUDGE, Sandbox

RENAMED = ["moved", "grown<float, 2>", "overloaded(float*)"]


def nvdisasm():
    found = [shutil.which("nvdisasm"), *(path for folder in sys.path for path in Path(folder).glob("nvidia/cu*/bin/nvdisasm"))]
    if not any(found):
        raise unittest.SkipTest("needs nvdisasm in PATH or a wheel")
    return next(filter(None, found))


@unittest.skipUnless(can_read(), "needs nvcc, cuobjdump and nvdisasm")
class Binaries(Sandbox):
    def gate(self, command, file, *argv, **options):
        return getattr(self, command)(file, "--kind", "binary", "--name", "kernels", *argv, **options)

    def slower(self):
        return {name for name, result in self.verdicts().items() if result["verdict"] == "slower"}

    def no_disassembler(self):
        """The variable for tools among which nvdisasm always fails."""
        self.executable("tools/nvdisasm", "#!/bin/sh\necho 'cannot disassemble' >&2; exit 1\n")
        return {"BENCHGATE_CUDA_TOOLS": self.dir / "tools"}

    def test_each_rule_fails_with_its_cause_and_line_on_each_architecture(self):
        self.gate("update", BUILT / "before.o")
        output = self.gate("check", BUILT / "after.o", "--strict", status=1)
        self.assertEqual(self.slower(), {f"sm_{sm}/{name}" for sm in (80, 90) for name in [*CAUSES, *RENAMED]})
        for name, words in CAUSES.items():
            self.assertRegex(output, rf"{re.escape(site(name))} +.*{words}")
        self.assertRegex(output, "Helped: sm_80/helped, sm_90/helped")
        self.assertNotIn("-lineinfo", output)

        output = self.gate("check", BUILT / "after.cubin", "sm_90/doubles", status=1)
        self.assertRegex(output, CAUSES["doubles"])
        self.assertIn("-lineinfo", output)

    def test_compare_needs_no_baseline(self):
        self.judge("compare", BUILT / "before.o", BUILT / "after.o", "--kind", "binary", "-R", "^sm_90", "--results", self.results, status=1)
        self.assertEqual(self.slower(), {f"sm_90/{name}" for name in [*CAUSES, *RENAMED]})

    def test_only_new_code_is_disassembled_and_a_failure_to_is_no_pass(self):
        self.gate("update", BUILT / "whole.cubin")
        env = self.no_disassembler()
        self.assertIn("7 pass", self.gate("check", BUILT / "whole.cubin", "--strict", env=env))
        self.judge("compare", BUILT / "whole.cubin", BUILT / "whole.cubin", "--kind", "binary", env=env)
        self.assertIn("cannot disassemble", self.gate("check", BUILT / "whole-value.cubin", env=env, status=1))

    def test_the_whole_cubin_gives_the_same_traits_if_nvdisasm_refuses_an_excerpt(self):
        found = []
        for refuses in ("false", 'grep -qF \'doubles$1\' "$4"'):
            self.executable("path/nvdisasm", f"""#!/bin/sh
                echo "$@" >> calls
                if {refuses}; then exit 1; fi
                exec '{nvdisasm()}' "$@"
                """)
            self.gate("update", BUILT / "after-lines.cubin", "-R", ".", env={"BENCHGATE_CUDA_TOOLS": self.dir / "path"})
            found.append(sorted(sorted(trait.attrib.items()) for each in self.recordings() for trait in each.iter("trait")))
            shutil.rmtree(self.baselines)
        self.assertEqual(found[0], found[1])
        self.assertEqual(len((self.dir / "calls").read_text().splitlines()), 3)

    def test_a_lost_architecture_fails(self):
        self.gate("update", BUILT / "whole.cubin")
        self.assertIn("sm_80", self.gate("check", BUILT / "linked.cubin", status=1))

    def test_what_cannot_be_read_is_refused_with_the_cause(self):
        (self.dir / "cut.cubin").write_bytes((BUILT / "whole.cubin").read_bytes()[:3000])
        shutil.copy(BUILT / "before.o", self.dir / "libcublas.so.13")
        for file, cause in ((BUILT / "ptx.fatbin", "only PTX"), (JUDGE, "no CUDA machine code"), ("cut.cubin", "cut off"),
                            ("libcublas.so.13", "licence"), ("absent", "No such file")):
            with self.subTest(file):
                self.assertRegex(self.gate("check", file, status=2), f"{re.escape(str(file))}: .*{cause}")
        for file, tool in (("before.o", "cuobjdump"), ("whole.cubin", "nvdisasm")):
            output = self.gate("check", BUILT / file, env={"BENCHGATE_CUDA_TOOLS": self.dir}, status=2)
            self.assertIn(f"pip install nvidia-cuda-{tool}", output)
