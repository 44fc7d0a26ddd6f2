// The table, its sorting and filtering, and the theme.

/** @param {string} id */
const byId = (id) => document.getElementById(id);
/** @type {{summary: string, environment_changes: string, results: Result[]}} */
const report = JSON.parse(byId("data").textContent);

const PAGE_ROWS = 500;
const OUTCOMES = ["error", "failure", "skipped", "passed"];
const VERDICTS = ["wrong", "error", "slower", "faster", "no-baseline", "disturbed", "removed", "pass", "unsupported", "no-device"];

/** Failures, then what changed, then the rest. @param {Result} result */
const urgency = (result) =>
  (OUTCOMES.indexOf(result.outcome) < 2 ? 0 : 100) + 2 * VERDICTS.indexOf(result.verdict) - (result.shifts?.length ? 1 : 0);

/** @param {Result} result */
const verdictCell = (result) => html("span", { class: result.outcome }, result.verdict.replace("-", " ") +
  (result.quarantine ? ", quarantined" : "") + (result.unchecked ? ", unchecked" : ""));

/** @param {Result} result */
const historyCell = (result) => (result.history ? html("div", {}, historyChart(result, false), html("span", { class: "shift" },
  result.shifts.map((shift) => `${shift.kind} ${changeText(shift.change_percent)}`).join(", "))) : "");

/** A column of the leading metric. @param {string} title @param {(metric: Metric) => number} value
 * @param {(value: number) => string} text */
function numberColumn(title, value, text) {
  const key = (result) => (leading(result) ? value(leading(result)) : undefined);
  return { title, kind: "number", key, cell: (result) => (Number.isFinite(key(result)) ? text(key(result)) : "") };
}

const columns = [
  { title: "Verdict", key: urgency, cell: verdictCell },
  { title: "Case", kind: "name", key: (result) => result.case, cell: (result) => result.case },
  { title: "Suite", kind: "soft", key: placeText, cell: placeText },
  numberColumn("Baseline", (metric) => metric.baseline_ns, timeText),
  numberColumn("Measured", (metric) => metric.measured_ns, timeText),
  numberColumn("Change", (metric) => metric.change_percent, changeText),
  numberColumn("Limit", (metric) => metric.limit_percent, (percent) => `${Number(percent.toPrecision(3))}%`),
  numberColumn("Bandwidth", (metric) => metric.bytes / metric.measured_ns, rateText),
  { title: "Runs", key: (result) => leading(result)?.change_percent / leading(result)?.limit_percent,
    cell: (result) => (leading(result)?.baseline_ns ? runsChart(leading(result)) : "") },
];
if (report.results.some((result) => result.history)) {
  columns.push({ title: "History", key: (result) => result.shifts?.length, cell: historyCell });
}

const view = { column: columns[0], direction: 1, rows: PAGE_ROWS };
const collator = new Intl.Collator("en", { numeric: true });

/** Results that lack the value come last in either direction. @param {Result} a @param {Result} b */
function compare(a, b) {
  const [x, y] = [view.column.key(a), view.column.key(b)];
  if (typeof x === "string") return view.direction * collator.compare(x, y);
  if (Number.isFinite(x) && Number.isFinite(y)) return view.direction * (x - y);
  return Number.isFinite(y) - Number.isFinite(x);
}

/** A row that opens on its details. @param {Result} result */
function rowOf(result) {
  const row = html("tr", { class: "case", tabindex: 0 },
    ...columns.map((column) => html("td", { class: column.kind ?? "" }, column.cell(result))));
  const toggle = () => {
    if (row.nextSibling?.className === "details") return row.nextSibling.remove();
    const charts = result.metrics.filter((metric) => metric.baseline_ns && metric !== leading(result))
      .map((metric) => html("div", {}, metric.name, runsChart(metric)));
    return row.after(html("tr", { class: "details" }, html("td", { colspan: columns.length },
      html("pre", {}, result.details), ...charts, result.history ? historyChart(result, true) : "")));
  };
  row.addEventListener("click", toggle);
  row.addEventListener("keydown", (event) => event.key === "Enter" && toggle());
  return row;
}

function draw() {
  const words = byId("search").value.toLowerCase().split(/\s+/), verdict = byId("verdict").value;
  const shown = report.results.filter((result) => (!verdict || result.verdict === verdict) &&
    words.every((word) => `${result.case} ${placeText(result)}`.toLowerCase().includes(word)));
  const places = new Map(shown.map((result) => [placeText(result), []]));
  for (const result of shown) places.get(placeText(result)).push(result);
  byId("bandwidth").replaceChildren(...[...places.values()].sort((a, b) => b.length - a.length).flatMap(bandwidthChart));

  byId("rows").replaceChildren(...shown.sort(compare).slice(0, view.rows).map(rowOf));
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
  byId("summary").className = report.summary.startsWith("FAILED") ? "failure" : "";
  byId("environment").hidden = !report.environment_changes;
  byId("environment").textContent = report.environment_changes && `The environment changed since the baseline: ${report.environment_changes}`;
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
  if (byId("rows").querySelector(".failure, .error")) byId("rows").firstChild.click();
}

start();
