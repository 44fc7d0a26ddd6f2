// The drawings. Text only ever enters the page as text nodes and attribute values.

/** @typedef {{name: string, unit?: string, better?: string, gated: boolean, bytes?: number, measured: number, runs: number[],
 *   verdict?: string, baseline?: number, baseline_runs?: number[], change_percent?: number, limit_percent?: number}} Metric */
/** @typedef {{commit?: string, time: string, verdict: string, measured: number}} Point */
/** @typedef {{kind: string, first: number, last: number, change_percent: number}} Shift */
/** @typedef {{name?: string, copy?: string, label: string, change?: string, baseline?: {time_ns: number},
 *   measured?: {time_ns: number}}} Kernel */
/** @typedef {{verdict: string, metrics: Metric[], leading_metric?: string, cells?: string[]}} Judgement */
/** @typedef {Judgement & {suite: string, variant?: string, case: string, device?: string, outcome: string, type: string, timed_by?: string, section: string, rank: number,
 *   details?: string, quarantine?: string, unchecked: boolean, work?: string, kernels?: Kernel[], more_kernels?: number,
 *   second_opinion?: Judgement & {overrules: boolean}, facts: Object<string, string>, history?: Point[], shifts?: Shift[]}} Result */

/** @param {Element} node @param {Object} attributes @param {(Node|string)[]} children @returns {Element} */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @type {(tag: string, attributes?: Object, ...children: (Node|string)[]) => Element} */
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
/** @type {typeof html} */
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {number} value @param {string[]} units @param {number} [step] @returns {string} */
function scaled(value, units, step = 1000) {
  let at = 0;
  for (; value >= step && at + 1 < units.length; at++) value /= step;
  return `${Number(value.toPrecision(4))} ${units[at]}`;
}

/** @param {number} ns */
const timeText = (ns) => scaled(ns, ["ns", "µs", "ms", "s"]);
/** @param {Metric} metric @param {number} value @returns {string} */
function valueText(metric, value) {
  if (metric.unit === "ns") return timeText(value);
  return metric.unit === "bytes" ? scaled(value, ["B", "kB", "MB", "GB", "TB"]) : `${value} ${metric.unit ?? ""}`.trim();
}
/** @param {number} gbPerS */
const rateText = (gbPerS) => scaled(gbPerS * 1000, ["MB/s", "GB/s", "TB/s"]);
/** @param {number} percent */
const changeText = (percent) => `${percent < 0 ? "−" : "+"}${Math.abs(percent).toFixed(1)}%`;
/** @param {Judgement} result */
const leading = (result) => result.metrics.find((metric) => metric.name === result.leading_metric);
/** The timing that says how many bytes it moved. @param {Result} result */
const moving = (result) => [leading(result), ...result.metrics].find((metric) => metric?.gated && metric.bytes && metric.unit === "ns");
/** @param {Result} result */
const placeText = (result) =>
  result.suite + (result.variant ? `@${result.variant}` : "") + (result.device && result.type !== "kernel" ? ` on ${result.device}` : "");

/** Maps [low, high] onto [from, to]. @returns {(value: number) => number} */
function scale(/** @type {number} */ low, /** @type {number} */ high, /** @type {number} */ from, /** @type {number} */ to) {
  return (value) => (high > low ? from + ((value - low) / (high - low)) * (to - from) : (from + to) / 2);
}

/** True if the metric is gated, and its runs have a ratio to its baseline. @param {Metric} [metric] */
const hasRunsChart = (metric) => metric?.gated && metric.baseline > 0;

/** The baseline's runs above, the new ones below, over the band of the limit. Worse is to the right.
 * @param {Metric} metric */
function runsChart(metric) {
  const width = 180, worse = metric.better === "higher" ? -1 : 1;
  const change = (value) => worse * Math.log(Math.max(value / metric.baseline, 1e-3));
  const allowed = change(metric.baseline * (1 + worse * metric.limit_percent / 100));
  const reach = Math.max(2 * allowed, 1e-9, ...[...metric.baseline_runs, ...metric.runs].map((value) => Math.abs(change(value))));
  const x = scale(-reach, reach, 4, width - 4);
  const dots = (values, y, kind) => values.map((value) =>
    svg("circle", { cx: x(change(value)), cy: y, r: 3, class: kind(value) }, svg("title", {}, valueText(metric, value))));
  return svg("svg", { width, height: 22, role: "img", "aria-label": "baseline runs, new runs and limit" },
    svg("rect", { class: "band", x: x(-allowed), width: x(allowed) - x(-allowed), height: 22 }),
    svg("line", { class: "limit", x1: x(allowed), x2: x(allowed), y2: 22 }),
    ...dots(metric.baseline_runs, 6, () => "old"),
    ...dots(metric.runs, 16, (value) => (change(value) > allowed ? "past" : "new")));
}

/** A case's kernels and copies, each with its old time above its new one. @param {Result} result */
function kernelsChart(result) {
  const width = 260, sides = result.kernels.some((kernel) => kernel.baseline || kernel.change) ? ["baseline", "measured"] : ["measured"];
  const longest = Math.max(1, ...result.kernels.flatMap((kernel) => sides.map((side) => kernel[side]?.time_ns ?? 0)));
  const bars = (kernel) => svg("svg", { width, height: 9 * sides.length, role: "img", "aria-label": "old and new time" },
    ...sides.flatMap((side, i) => (kernel[side] ? [svg("rect", { y: 9 * i, height: 8, rx: 1,
      width: Math.max(1, width * kernel[side].time_ns / longest), class: side === "baseline" ? "old" : kernel.change ? "changed" : "new" })] : [])));
  const row = (kernel) => html("tr", {},
    html("td", { class: "label", title: kernel.name ?? kernel.copy }, kernel.label),
    ...sides.map((side) => html("td", { class: "number" }, kernel[side] ? timeText(kernel[side].time_ns) : "")),
    html("td", {}, bars(kernel)), html("td", { class: "change" }, kernel.change ?? ""));
  return html("table", { class: "kernels" },
    html("tr", {}, html("th", {}, "Kernels and copies of one pass"),
      ...sides.map((side) => html("th", { class: "number" }, side === "baseline" ? "Old" : "New")), html("th", { colspan: 2 })),
    ...result.kernels.map(row),
    result.more_kernels ? html("tr", {}, html("td", { class: "soft", colspan: 5 }, `${result.more_kernels} more are in the JSON report`)) : "");
}

/** A case's time over the commits, with its steps and creep; large ones get labels.
 * @param {Result} result @param {boolean} large */
function historyChart(result, large) {
  const [width, height, left, pad] = large ? [720, 150, 70, 22] : [120, 22, 2, 2];
  const points = result.history, times = points.map((point) => point.measured);
  const low = Math.min(...times), high = Math.max(...times, low * 1.02);
  const x = scale(0, points.length - 1, left, width - pad), y = scale(low, high, height - pad, pad);
  const label = (point) => point.commit ?? point.time.slice(0, 16);
  const chart = svg("svg", { width, height, class: "history", role: "img", "aria-label": "history" },
    svg("polyline", { class: "trace", points: times.map((ns, i) => `${x(i)},${y(ns)}`).join(" ") }));
  for (const { kind, first, last, change_percent: percent } of result.shifts) {
    chart.append(svg("line", { class: kind, x1: x(first), y1: y(times[first]), x2: x(last), y2: y(times[last]) }));
    if (large) {
      chart.append(svg("text", { x: x(last), y: y(Math.max(times[first], times[last])) - 8, "text-anchor": "end" },
        `${kind} ${changeText(percent)} ${kind === "step" ? "at" : "up to"} ${label(points[last])}`));
    }
  }
  if (!large) return chart;
  return fill(chart, {}, [
    ...points.map((point, i) => svg("circle", { cx: x(i), cy: y(times[i]), r: 3, class: point.verdict === "slower" ? "past" : "new" },
      svg("title", {}, `${label(point)}: ${valueText(leading(result), times[i])}`))),
    ...[low, high].map((ns) => svg("text", { x: left - 8, y: y(ns) + 4, "text-anchor": "end" }, valueText(leading(result), ns))),
    svg("text", { x: left, y: height }, label(points[0])),
    svg("text", { x: width - pad, y: height, "text-anchor": "end" }, label(points.at(-1)))]);
}

/** Cases whose names differ only in their last part, by the bytes that they move, where those vary.
 * A long series is thinned to 200 points.
 * @param {Result[]} results @returns {[string, {bytes: number, rate: number, name: string}[]][]} */
function sizeSeries(results) {
  const series = new Map();
  for (const result of results) {
    const metric = moving(result), family = result.case.replace(/[/=][^/=]*\d[^/=]*(\/(manual|real)_time)?$/, "");
    if (!metric) continue;
    if (!series.has(family)) series.set(family, []);
    series.get(family).push({ bytes: metric.bytes, rate: metric.bytes / metric.measured, name: result.case });
  }
  return [...series].filter(([, points]) => new Set(points.map((point) => point.bytes)).size > 1)
    .map(([family, points]) => [family, points.sort((a, b) => a.bytes - b.bytes).filter((_, i) => i % Math.ceil(points.length / 200) === 0)]);
}

/** Bandwidth against size for one suite on one device, or nothing. @param {Result[]} results @returns {Element[]} */
function bandwidthChart(results) {
  const most = 24, found = sizeSeries(results), series = found.slice(0, most);
  if (!series.length) return [];
  const [width, height, left, bottom] = [700, 290, 70, 40];
  const points = series.flatMap(([, each]) => each), sizes = points.map((point) => Math.log2(point.bytes));
  const peak = parseFloat(results.find((result) => result.facts["peak-bandwidth"])?.facts["peak-bandwidth"]) || 0;
  const top = Math.max(peak, ...points.map((point) => point.rate));
  const [first, last] = [Math.floor(Math.min(...sizes)), Math.ceil(Math.max(...sizes))];
  const x = scale(first, last, left, width - 20), y = scale(0, top, height - bottom, 12);
  const chart = svg("svg", { width, height, class: "bandwidth", role: "img", "aria-label": "bandwidth against size" },
    svg("text", { x: (left + width) / 2, y: height - 4, "text-anchor": "middle" }, "bytes moved in one call"));
  const power = 10 ** Math.floor(Math.log10(top / 2)), step = power * (top / power > 8 ? 2 : 1);
  for (let rate = 0; rate <= top; rate += step) {
    chart.append(svg("line", { class: "grid", x1: left, x2: width - 20, y1: y(rate), y2: y(rate) }),
      svg("text", { x: left - 8, y: y(rate) + 4, "text-anchor": "end" }, rate ? rateText(rate) : "0"));
  }
  for (let size = first; size <= last; size += Math.ceil((last - first + 1) / 8)) {
    chart.append(svg("text", { x: x(size), y: height - bottom + 16, "text-anchor": "middle" },
      scaled(2 ** size, ["B", "KiB", "MiB", "GiB"], 1024)));
  }
  if (peak) {
    chart.append(svg("line", { class: "peak", x1: left, x2: width - 20, y1: y(peak), y2: y(peak) }),
      svg("text", { x: left + 4, y: y(peak) - 5 }, `memory peak, ${rateText(peak)}`));
  }
  const legend = html("ul");
  series.forEach(([family, each], i) => {
    const colour = `hsl(${(i * 137.5 + 210) % 360} 60% ${i % 2 ? 58 : 46}%)`;
    const at = (point) => [x(Math.log2(point.bytes)), y(point.rate)];
    const line = svg("g", { class: "series", fill: colour },
      svg("polyline", { fill: "none", stroke: colour, "stroke-width": 1.5, points: each.map(at).join(" ") }),
      ...each.map((point) => svg("circle", { cx: at(point)[0], cy: at(point)[1], r: 3 },
        svg("title", {}, `${point.name}: ${rateText(point.rate)}`))));
    const item = html("li", { style: `--colour: ${colour}` }, family);
    for (const event of ["mouseenter", "mouseleave"]) item.addEventListener(event, () => line.classList.toggle("chosen"));
    chart.append(line);
    legend.append(item);
  });
  const note = found.length > most ? ` (${most} of ${found.length} series: filter to see others)` : "";
  return [html("h2", {}, `Bandwidth against size: ${placeText(results[0])}${note}`), html("div", { class: "chart" }, chart, legend)];
}
