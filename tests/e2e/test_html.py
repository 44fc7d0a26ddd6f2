"""The HTML report, in a real browser."""
import html
import json
import re
import shutil
import subprocess
import unittest

from support import Sandbox

BROWSER = shutil.which("chromium") or shutil.which("google-chrome")
NASTY = '</script><img src=x onerror="document.title=1"><!--'

# Works the page as a reader would, and leaves what it saw in the DOM.
DRIVER = """<script>
const all = (selector) => [...document.querySelectorAll(selector)];
const names = () => all("tr.case td.name").map((cell) => cell.firstChild.firstChild.textContent);
const set = (id, value) => { byId(id).value = value; byId(id).dispatchEvent(new Event("input")); };
const seen = { first: names(), title: document.title, images: all("img").length, details: all("pre")[0].textContent,
  peak: all(".bandwidth .peak").length, series: all(".bandwidth .series").length,
  dots: ["old", "past"].map((kind) => all("tr.case")[0].querySelectorAll(`circle.${kind}`).length),
  shifts: all("tr.case").map((row) => row.querySelector(".shift").textContent), broken: /NaN|undefined/.test(byId("rows").innerHTML + byId("bandwidth").innerHTML) };
seen.sections = all("tr.section").map((row) => row.textContent);
seen.kernels = all(".kernels tr").slice(1).map((row) => [row.firstChild.textContent, ...[...row.querySelectorAll("rect")].map((bar) => Math.round(bar.getAttribute("width")))]);
all("th").find((cell) => cell.textContent === "Measured").click();
seen.sorted = names();
set("search", "add 2");
seen.filtered = names();
set("search", "");
set("verdict", "slower");
seen.slower = names();
seen.colours = [0, 1].map(() => { byId("theme").click(); return getComputedStyle(document.body).backgroundColor; });
document.body.replaceChildren(html("output", {}, JSON.stringify(seen)));
</script>"""


@unittest.skipUnless(BROWSER, "needs Chromium")
class Html(Sandbox):
    def test_the_page_draws_sorts_and_filters(self):
        def cases(commit):
            return {"add/1": {"ns": 50000 * (1.015 if commit >= 4 else 1), "bytes": 10**6},
                    "add/2": {"ns": 90000 * (1 + 0.0025 * commit), "bytes": 10**8}, "flat/1": 95000, "flat/2": 96000,
                    NASTY: {"ns": 84000, "kernels": {NASTY: {"ns": 52000, "code": "beef"}, "new": 26000}} if commit == 7 else {"ns": 70000, "kernels": {NASTY: 13000}}}
        facts = {"peak-bandwidth": "3352 GB/s"}
        self.update(self.suite(cases(0), facts=facts))
        for commit in range(8):
            self.results = self.dir / "history" / str(commit)
            self.check(self.suite(cases(commit), facts=facts), env={"BENCHGATE_COMMIT": f"c{commit}"}, status=int(commit == 7))
        page = self.report("html", "history")
        self.assertNotRegex(page, r"<link|<\w+ src=|@import|url\(")
        (self.dir / "page.html").write_text(page.replace("</body>", DRIVER + "</body>"))
        dom = subprocess.run([BROWSER, "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--no-first-run",
                              "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={self.dir / 'profile'}", "--dump-dom",
                              (self.dir / "page.html").as_uri()], capture_output=True, text=True, timeout=300, check=True).stdout
        seen = json.loads(html.unescape(re.search("<output>(.*)</output>", dom)[1]))
        self.assertEqual(seen["first"], [NASTY, "add/1", "add/2", "flat/1", "flat/2"])
        self.assertEqual((seen["sections"], seen["kernels"]), (["Failures (1)", "Unchanged (4)"], [[NASTY, 65, 260], ["new", 130]]))
        self.assertEqual((seen["title"], seen["images"], seen["broken"]), ("Performance gate FAILED: 1 slower, 4 pass", 0, False))
        self.assertIn("+20.0%", seen["details"])
        self.assertEqual((seen["dots"], seen["peak"], seen["series"]), ([8, 3], 1, 1))
        self.assertRegex("|".join(seen["shifts"]), r"^step \+20.0%\|step \+1.5%\|creep \+1\.[78]%\|\|$")
        self.assertEqual((seen["sorted"], seen["filtered"], seen["slower"]), (["add/1", NASTY, "add/2", "flat/1", "flat/2"], ["add/2"], [NASTY]))
        self.assertNotEqual(*seen["colours"])
