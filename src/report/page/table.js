// The table, its sorting and filtering, and the theme.

/** @param {string} id */
const byId = (id) => document.getElementById(id);
/** @type {{status: string, summary: string, notes: {text: string, command?: string}[],
 *   findings: {section: string, text: string}[], results: Result[]}} */
const report = JSON.parse(byId("data").textContent);

const PAGE_ROWS = 500;
const VERDICTS = ["wrong", "error", "slower", "unsure", "faster", "no-baseline", "disturbed", "removed", "partial", "pass", "unsupported", "no-device"];

/** How far the leading figure went the wrong way, squeezed between -1 and 1. @param {Result} result */
const worsening = (result) =>
  Math.atan((leading(result)?.change_percent ?? 0) * (leading(result)?.better === "higher" ? -1 : 1)) / 2;

/** By section and verdict; then the worst change first, but among the unchanged those that shifted. @param {Result} result */
const urgency = (result) => 100 * result.rank + 2 * VERDICTS.indexOf(result.verdict) -
  (result.section !== "Unchanged" ? worsening(result) : result.shifts?.length ? 1 : 0);

/** @param {Result} result */
function verdictCell(result) {
  const second = result.second_opinion, kind = result.outcome === "passed" && result.verdict !== "pass" && result.verdict !== "faster" ? "skipped" : result.outcome;
  return html("div", {}, html("span", { class: kind }, result.verdict.replace("-", " ") +
    (result.quarantine ? ", quarantined" : "") + (second?.overrules || (result.timed_by && result.verdict === "slower") ? ", overruled" : "") + (result.unchecked && result.type === "benchmark" ? ", unchecked" : "")),
  second ? html("div", { class: "soft" }, `second opinion: ${second.verdict.replace("-", " ")} ${second.cells?.[2] ?? ""}`) : "");
}

/** True for a count or a watched figure that changed. @param {Metric} metric */
const hasMoved = (metric) => metric.verdict && metric.measured !== metric.baseline && (metric.method === "count" || !metric.gated);

/** @param {Result} result */
const nameCell = (result) => html("div", {}, result.case,
  result.leading_metric && result.leading_metric !== "time" ? html("span", { class: "tag" }, result.leading_metric) : "",
  result.work === "changed" && result.section !== "The work changed" ? html("span", { class: "tag change" }, "work changed") : "",
  ...result.metrics.filter((metric) => metric !== leading(result) && hasMoved(metric)).slice(0, 3).map((metric) =>
    html("span", { class: "tag" }, `${metric.name} ${valueText(metric, metric.baseline)} → ${valueText(metric, metric.measured)}`)));

/** @param {Result} result */
const historyCell = (result) => (result.history ? html("div", {}, historyChart(result, false), html("span", { class: "shift" },
  result.shifts.map((shift) => `${shift.kind} ${changeText(shift.change_percent)}`).join(", "))) : "");

/** A column of the leading metric, whose texts come with the data. @param {[string, keyof Metric]} column @param {number} position */
const figureColumn = ([title, field], position) => ({
  title, kind: "number", key: (result) => leading(result)?.[field],
  cell: (result) => (result.cells?.[position] ?? "").replace(/ us$/, " µs").replace(/^-/, "−"),
});

/** A case's name with sizes such as 64Ki spelt out, so that it sorts before 1Mi. @param {Result} result */
const nameKey = (result) => result.case.replace(/(\d+)([KMGT])i\b/g, (_, count, prefix) => count * 1024 ** " KMGT".indexOf(prefix));

/** @param {Result} result */
const bandwidth = (result) => moving(result)?.bytes / moving(result)?.measured;

const columns = [
  { title: "Verdict", key: urgency, cell: verdictCell },
  { title: "Case", kind: "name", key: nameKey, cell: nameCell },
  { title: "Suite", kind: "soft", key: placeText, cell: placeText },
  ...[["Baseline", "baseline"], ["Measured", "measured"], ["Change", "change_percent"], ["Limit", "limit_percent"]].map(figureColumn),
  ...(report.results.some(moving) ? [{ title: "Bandwidth", kind: "number", key: bandwidth, cell: (result) => (moving(result) ? rateText(bandwidth(result)) : "") }] : []),
  { title: "Runs", key: (result) => leading(result)?.change_percent / leading(result)?.limit_percent,
    cell: (result) => (hasRunsChart(leading(result)) ? runsChart(leading(result)) : "") },
];
if (report.results.some((result) => result.history)) {
  columns.push({ title: "History", key: (result) => result.shifts?.length, cell: historyCell });
}

const view = { column: columns[0], direction: 1, rows: PAGE_ROWS };
const collator = new Intl.Collator("en", { numeric: true });
// Later sorts keep this order among equals.
report.results.sort((a, b) => collator.compare(placeText(a), placeText(b)) || collator.compare(nameKey(a), nameKey(b)));

/** Results that lack the value come last in either direction. @param {Result} a @param {Result} b */
function compare(a, b) {
  const [x, y] = [view.column.key(a), view.column.key(b)];
  if (typeof x === "string") return view.direction * collator.compare(x, y);
  if (Number.isFinite(x) && Number.isFinite(y)) return view.direction * (x - y);
  return Number.isFinite(y) - Number.isFinite(x);
}

/** @param {Result} result @returns {Element} */
function detailsOf(result) {
  const others = result.metrics.filter((metric) => hasRunsChart(metric) && metric !== leading(result));
  return html("tr", { class: "details" }, html("td", { colspan: columns.length },
    html("pre", {}, result.details ?? "The details of this case are in the JSON report."),
    result.kernels?.length && result.type !== "kernel" ? kernelsChart(result) : "",
    html("div", { class: "others" }, ...others.map((metric) => html("div", {}, metric.name, runsChart(metric)))),
    result.history ? historyChart(result, true) : ""));
}

/** A row that opens on its details. @param {Result} result */
function rowOf(result) {
  const row = html("tr", { class: "case", tabindex: 0, "aria-expanded": false },
    ...columns.map((column) => html("td", { class: column.kind ?? "" }, column.cell(result))));
  const toggle = () => {
    const opens = row.nextSibling?.className !== "details";
    row.setAttribute("aria-expanded", opens);
    return opens ? row.after(detailsOf(result)) : row.nextSibling.remove();
  };
  row.addEventListener("click", toggle);
  row.addEventListener("keydown", (event) => event.key === "Enter" && toggle());
  return row;
}

/** The first rows of the sorted results. In the order of verdicts, each section has a heading.
 * @param {Result[]} results @returns {Element[]} */
function rowsOf(results) {
  const heading = (section) => html("tr", { class: "section" }, html("td", { colspan: columns.length },
    `${section} (${results.filter((result) => result.section === section).length})`));
  return results.slice(0, view.rows).flatMap((result, i) =>
    (view.column === columns[0] && result.section !== results[i - 1]?.section ? [heading(result.section), rowOf(result)] : [rowOf(result)]));
}

function draw() {
  const words = byId("search").value.toLowerCase().split(/\s+/), verdict = byId("verdict").value;
  const shown = report.results.filter((result) => (!verdict || result.verdict === verdict) &&
    words.every((word) => `${result.case} ${placeText(result)}`.toLowerCase().includes(word)));
  const places = new Map(shown.map((result) => [placeText(result), []]));
  for (const result of shown) places.get(placeText(result)).push(result);
  byId("bandwidth").replaceChildren(...[...places.values()].sort((a, b) => b.length - a.length).flatMap(bandwidthChart));

  byId("rows").replaceChildren(...rowsOf(shown.sort(compare)));
  byId("count").textContent = `${shown.length} of ${report.results.length} cases`;
  byId("more").hidden = shown.length <= view.rows;
  columns.forEach((column, i) => byId("head").children[i].setAttribute("aria-sort",
    column !== view.column ? "none" : view.direction > 0 ? "ascending" : "descending"));
}

function start() {
  const root = document.documentElement;
  root.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  byId("theme").addEventListener("click", () => { root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark"; });
  document.title = byId("summary").textContent = `Performance gate ${report.summary}`;
  byId("summary").className = report.status === "failed" ? "failure" : report.status;
  byId("findings").append(...report.findings.flatMap(({ section, text }, i) => [
    section === report.findings[i - 1]?.section ? "" : html("h2", {}, section),
    html("pre", { class: section === "Failures" ? "finding blocks" : "finding" }, text)]));
  byId("notes").append(...report.notes.map((note) =>
    html("div", { class: "note" }, note.text, note.command ? html("pre", {}, note.command) : "")));
  for (const verdict of VERDICTS.filter((each) => report.results.some((result) => result.verdict === each))) {
    byId("verdict").append(html("option", { value: verdict }, verdict.replace("-", " ")));
  }
  for (const column of columns) {
    const heading = html("th", { class: column.kind === "number" ? "number" : "" }, html("button", { type: "button" }, column.title));
    heading.addEventListener("click", () => {
      view.direction = view.column === column ? -view.direction : 1;
      view.column = column;
      draw();
    });
    byId("head").append(heading);
  }
  for (const id of ["search", "verdict"]) byId(id).addEventListener("input", draw);
  byId("more").addEventListener("click", () => { view.rows += PAGE_ROWS; draw(); });
  draw();
  if (report.results.every((result) => result.type === "benchmark") && report.findings.length) byId("rows").querySelector(".case").click();
}

start();
