"""Suites in C, in C++ and with a test framework's assertions, from fixtures/writing."""
import re

from support import BUILD, SOURCE, Sandbox


class Written(Sandbox):
    def program(self, name):
        path = BUILD / "test-bin" / name
        if name.startswith("with_") and not path.exists():
            self.skipTest("needs libgtest-dev and catch2")
        return path

    def table(self, name):
        """Runs every case in one process, and maps it to the rest of its row."""
        names = self.call(self.program(name), "--list").splitlines()
        rows = re.split(f"(?m)^({'|'.join(map(re.escape, names))}) +", self.call(self.program(name), status=1))
        self.assertEqual(rows[1::2], names)
        return dict(zip(names, (row.strip() for row in rows[2::2])))

    def place(self, file, text):
        lines = (SOURCE / "tests/fixtures/writing" / file).read_text().splitlines()
        (number,) = (i for i, line in enumerate(lines, 1) if text in line)
        return f"{file}:{number}: "

    def assert_wrong_at(self, row, message, file, call):
        self.assertRegex(row, rf"^wrong: {re.escape(message)}, at .*/{re.escape(self.place(file, call) + call)}$")

    def test_a_wrong_result_names_its_check(self):
        rows = self.table("written_in_c")
        self.assert_wrong_at(rows["literals"], "element 1 is 2, expected 3; 1 of 2 elements differ", "calls.c",
                             "bg_expect_close(c, BG_I32, (int[]){1, 2}, (int[]){1, 3}, 2, bg_exact())")
        self.assert_wrong_at(rows["first-sticks"], "odd", "calls.c", 'bg_expect(c, calls % 2 == 0, "odd")')
        self.assert_wrong_at(rows["templates"], "unlike", "calls.cpp", 'bg_expect(same<1, 2>(c), std::is_same<int, char>::value, "unlike")')
        self.assertEqual(rows["pointer"], "wrong: 7 is wrong")
        self.assertEqual(rows["address"], "wrong: element 0 is 6, expected 7; 1 of 1 elements differ")

    def test_shapes_are_listed_and_multiply_with_other_parameters(self):
        rows = [row for row in self.table("written_in_c").items() if row[0].startswith("shaped")]
        self.assertEqual(rows, [(f"shaped/type={kind}/M={m}/pad={pad}/{size}", f"unsupported: {kind} {m} {pad} {size}")
                                for kind in ("e4m3", "cf32") for m, pad in ((8, 0), (4096, 3), (8, 1)) for size in (1, 2)])

    def test_a_bad_shape_is_refused(self):
        for mistake, message in (("SHORT_ROW", "1 values in a shape of 'M, pad'"), ("OTHER_NAMES", "the parameter 'M' twice"),
                                 ("ONE_NAME_TWICE", "the parameter 'K' twice")):
            self.assertIn(f"'shaped' has {message}", self.call(self.program("written_in_c"), "--list", env={mistake: 1}, status=2))

    def test_the_cxx_header(self):
        rows = self.table("written_in_cxx")
        for name in ("scale/type=f32/100", "scale/type=i16/100", "complex", "wider", "c-forms", "measure"):
            self.assertRegex(rows[f"right/{name}"], "^wall ")
        self.assertEqual(rows["tell/type=i16/out=f64/M=3/N=4/k=5/mode=a"], "unsupported: kept 2 8 4 a user")
        self.assertEqual(rows["tell/type=f32/out=u8/M=1/N=2/k=5/mode=a"], "unsupported: kept 4 1 2 a user")
        self.assertIn("was not given the type i32", rows["tell/type=f32/out=i32/M=1/N=2/k=5/mode=a"])
        self.assert_wrong_at(rows["slice"], "element 1 is 9, expected 10; 1 of 2 elements differ", "typed.cpp",
                             "bg_expect_close(c, x.slice(8, 5), std::vector<long>{8, 10}, bg_exact())")
        self.assertIn("wrong: there are 3 elements, expected 4, at ", rows["sizes-differ"])
        self.assertRegex(rows["other-tag"], r"^error: the check reads 2 of i32 from a buffer with 2 of f32, at .*typed.cpp:\d+: bg_expect_close\(")
        self.assertIn("reads 3 of f32 from a buffer with 2 of f32", rows["past-the-end"])
        self.assertIn("gives f64 for a type of 1 bytes", rows["misnamed"])
        self.assertIn("out of host memory", rows["too-large"])
        self.assertEqual(rows["unsupported"], "unsupported: no such unit")

    def test_a_googletest_assertion_counts_by_itself(self):
        rows = self.table("with_gtest")
        self.assertRegex(rows.pop("checks/got=4"), "^wall ")
        for name, row in rows.items():
            self.assertRegex(row, "^wrong: a GoogleTest assertion failed", name)

    def test_the_googletest_bridge_gives_its_place_and_text(self):
        rows = self.table("with_gtest_bridge")
        self.assertRegex(rows["checks/got=4"], "^wall ")
        self.assertRegex(rows["checks/got=5"], rf"(?s)^wrong: \S*{self.place('gtest_cases.cpp', 'EXPECT_EQ')}Expected equality.*Which is: 5.*of the sum")
        self.assertRegex(rows["returns"], rf"^wrong: \S*{self.place('gtest_cases.cpp', 'ASSERT_FALSE')}")
        self.assertRegex(rows["on-a-thread"], "^wrong: a GoogleTest assertion failed")

    def test_catch2_assertions_count(self):
        rows = self.table("with_catch2")
        self.assertRegex(rows["checks/got=4"], "^wall ")
        self.assertRegex(rows["checks/got=5"], rf"^wrong: \S*{self.place('catch2_cases.cpp', 'CHECK(')}CHECK\( got == 4 \) failed with 5 == 4\ngot := 5$")
        self.assertRegex(rows["throws"], "^wrong: .*REQUIRE_FALSE")
        self.assertRegex(rows["gives-up"], "^wrong: .*failed\nno plan$")
        self.assertRegex(rows["only-warns"], "^error: the case checks nothing")

    def test_the_host_cases_of_the_manual_work(self):
        self.update(self.program("written_in_c"), "roots/1Ki", "--runs", 1)
        self.assertIn('counts="steps ', self.baseline().read_text())
        self.assertIn(" wall ", self.call(self.program("with_gtest_bridge"), "sum"))

    def test_the_gate_fails_on_an_assertion(self):
        for name in ("with_gtest", "with_catch2"):
            self.assertIn("wrong", self.check(self.program(name), "checks/got=3", status=1))
            self.check(self.program(name), "checks/got=4", status=77)
