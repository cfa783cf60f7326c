// A line chart. Its legend is also the read-out: it gives each line's value at the point in focus.

import { el, fill, style } from "./dom.js";
import { list, number, t } from "./words.js";

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {(number | null)[]} values one for each x; null leaves a gap
 * @property {number} [look] picks the colour, so that a line keeps it as others come and go
 *
 * @typedef {object} ChartData
 * @property {number[]} x ascending
 * @property {Series[]} series
 * @property {string} xLabel
 * @property {string} yLabel
 * @property {(x: number) => string} [describeX] heads the read-out
 * @property {(y: number) => string} [formatY]
 * @property {(y: number) => string} [formatTick] a shorter form for the axis
 * @property {string[]} [xNames] a name for each x, shown in place of numbers
 * @property {[number, number]} [yRange] the least that the axis spans
 * @property {boolean} [xTicks] false where the x's numbers mean nothing to the reader
 * @property {(index: number) => void} [onFocus] hears of the point in focus, which then stays as the mouse leaves
 * @property {boolean} [whole] whether ticks fall only on integers
 */

// The light theme has its own.
const COLOURS = "#f5c761 #5cc2ff #ff8a80 #6fe0a8 #c9a2ff #ffffff #ff9a3c #35d6d6 #ff8fd6 #b8dc4c"
  .split(" ")
  .map((onDark, at) => `var(--pen-${at}, ${onDark})`);
const DASHES = ["none", "7 4", "2 4"];
const MARGIN = { top: 26, right: 18, bottom: 40 };
const DIGIT_WIDTH = 7;

/** The colour of a line, for things that go with it. @param {number} look */
export function colour(look) {
  return COLOURS[look % COLOURS.length];
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {Series} series @param {number} index */
function pen({ look }, index) {
  const place = look ?? index;
  return {
    stroke: colour(place),
    "stroke-dasharray": DASHES[Math.floor(place / COLOURS.length) % DASHES.length],
  };
}

/** Round values that enclose a range. @param {number} least @param {number} most @param {number} count about how many steps @param {boolean} [whole] */
function ticks(least, most, count, whole) {
  const rough = Math.max((most - least || 1) / count, whole ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((each) => each * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length }, (_, index) => Number(((first + index) * step).toPrecision(14)));
}

export class LineChart {
  #plot = el("div", { class: "chart-plot", tabindex: 0, role: "slider" });
  #heading = el("p", { class: "chart-heading" });
  #legend = el("ul", { class: "chart-legend" });
  element = el("div", { class: "chart" }, this.#plot, this.#heading, this.#legend);
  #cursor = svg("g", {});
  /** @type {ChartData | null} */
  #data = null;
  /** The point in focus; null follows the last. @type {number | null} */
  #at = null;
  /** The name of the line that is picked out. @type {string | null} */
  #picked = null;
  #scale = { x: (/** @type {number} */ x) => x, y: (/** @type {number} */ y) => y };

  constructor() {
    new ResizeObserver(() => this.#draw()).observe(this.#plot);
    this.#plot.addEventListener("pointerdown", (event) => this.#point(event));
    this.#plot.addEventListener("pointermove", (event) => this.#point(event));
    this.#plot.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse" && !this.#data?.onFocus) this.#focus(null);
    });
    this.#plot.addEventListener("keydown", (event) => {
      const at = this.#index;
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: Infinity }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      this.#focus(Math.max(to, 0));
    });
  }

  /** @param {ChartData} data */
  show(data) {
    this.#data = data;
    if (!data.series.some(({ name }) => name === this.#picked)) this.#picked = null;
    fill(this.#legend, ...data.series.map((series, index) => this.#key(series, index)));
    this.#draw();
  }

  get #index() {
    const { x = [], series = [] } = this.#data ?? {};
    let last = x.length - 1;
    while (last > 0 && series.every(({ values }) => (values[last] ?? null) === null)) last--;
    return Math.min(this.#at ?? Infinity, last);
  }

  /** @param {Series} series @param {number} index */
  #key(series, index) {
    const line = svg("path", { d: "M0 4H18", "stroke-width": 4, ...pen(series, index) });
    const onclick = () => {
      this.#picked = this.#picked === series.name ? null : series.name;
      this.#draw();
    };
    const swatch = svg("svg", { width: 18, height: 8, "aria-hidden": "true" }, line);
    const name = el("bdi", {}, series.name);
    return el("li", {}, el("button", { type: "button", onclick }, swatch, name, " ", el("b")));
  }

  /** @param {PointerEvent} event */
  #point(event) {
    const left = event.clientX - this.#plot.getBoundingClientRect().left;
    const gaps = this.#data?.x.map((x) => Math.abs(this.#scale.x(x) - left)) ?? [];
    this.#focus(gaps.reduce((best, gap, index) => (gap < gaps[best] ? index : best), 0));
  }

  /** @param {number | null} at */
  #focus(at) {
    this.#at = at !== null && at < (this.#data?.x.length ?? 0) - 1 ? at : null;
    this.#readOut();
  }

  #draw() {
    const data = this.#data;
    const { clientWidth: width, clientHeight: height } = this.#plot;
    if (!data?.x.length || !width) return this.#plot.replaceChildren();
    const values = data.series.flatMap((series) => series.values).filter((y) => y !== null);
    values.push(...(data.yRange ?? []));
    const least = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
    const most = values.reduce((a, b) => Math.max(a, b), least);
    const ys = ticks(least, most, data.yRange ? 5 : height / 45, data.whole);
    const labels = ys.map((y) => (data.formatTick ?? data.formatY ?? number)(y));
    const left = 10 + DIGIT_WIDTH * Math.max(...labels.map((label) => label.length));
    const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
    const [x0, x1, y0, y1] = [data.x[0], data.x[data.x.length - 1], ys[0], ys[ys.length - 1]];
    this.#scale = {
      x: (x) => left + ((x - x0) / (x1 - x0 || 1)) * (right - left),
      y: (y) => bottom - ((y - y0) / (y1 - y0)) * (bottom - MARGIN.top),
    };
    const xs = data.xNames
      ? data.x
      : ticks(x0, x1, (right - left) / 50, data.whole).filter((x) => x >= x0 && x <= x1);
    const { x: toX, y: toY } = this.#scale;
    const picture = svg(
      "svg",
      { width, height, "aria-hidden": "true" },
      svg("text", { x: 0, y: 12 }, data.yLabel),
      svg("text", { x: (left + right) / 2, y: height - 4, class: "middle" }, data.xLabel),
      ...ys.flatMap((y, index) => [
        svg("path", { d: `M${left} ${toY(y)}H${right}`, class: y ? "grid" : "zero" }),
        svg("text", { x: left - 6, y: toY(y) + 4, class: "end" }, labels[index]),
      ]),
      ...(data.xTicks === false ? [] : xs).map((x, index) =>
        svg(
          "text",
          { x: toX(x), y: bottom + 18, class: "middle" },
          data.xNames?.[index] ?? number(x),
        ),
      ),
      ...data.series.map((series, index) => this.#line(data.x, series, index)),
      this.#cursor,
    );
    this.#plot.replaceChildren(picture);
    this.#plot.setAttribute(
      "aria-label",
      data.xNames
        ? t("chart.by_names", { measure: data.yLabel, names: list(data.xNames, "comma") })
        : t("chart.by_axis", { measure: data.yLabel, axis: data.xLabel }),
    );
    this.#readOut();
  }

  /** @param {Series} series */
  #isFaded(series) {
    return this.#picked !== null && this.#picked !== series.name;
  }

  /** @param {number[]} xs @param {Series} series @param {number} index */
  #line(xs, series, index) {
    const steps = series.values.map((y, at) => {
      if (y === null) return "";
      const point = `${this.#scale.x(xs[at]).toFixed(1)} ${this.#scale.y(y).toFixed(1)}`;
      // A step of no length makes a point between two gaps visible.
      return (series.values[at - 1] ?? null) === null ? `M${point}h0` : `L${point}`;
    });
    const kind = this.#isFaded(series) ? "line faded" : "line";
    return svg("path", { d: steps.join(""), class: kind, ...pen(series, index) });
  }

  #readOut() {
    const data = this.#data;
    if (!data?.x.length) return;
    const at = this.#index;
    const x = this.#scale.x(data.x[at]);
    const heading =
      data.describeX?.(data.x[at]) ?? t("chart.point", { axis: data.xLabel, value: data.x[at] });
    const bottom = this.#plot.clientHeight - MARGIN.bottom;
    this.#cursor.replaceChildren(
      svg("path", { d: `M${x} ${MARGIN.top}V${bottom}`, class: "zero" }),
    );
    const spoken = data.series.map((series, index) => {
      const y = series.values[at] ?? null;
      const text = y === null ? "–" : (data.formatY ?? number)(y);
      const key = /** @type {HTMLElement} */ (this.#legend.children[index].firstElementChild);
      const { stroke } = pen(series, index);
      key.lastElementChild?.replaceChildren(text);
      key.setAttribute("aria-pressed", String(this.#picked === series.name));
      style(key, { "--pen": stroke });
      if (y !== null && !this.#isFaded(series))
        this.#cursor.append(svg("circle", { cx: x, cy: this.#scale.y(y), r: 4, fill: stroke }));
      return `${series.name} ${text}`;
    });
    this.#heading.textContent = heading;
    data.onFocus?.(at);
    this.#plot.setAttribute("aria-valuemin", String(data.x[0]));
    this.#plot.setAttribute("aria-valuemax", String(data.x[data.x.length - 1]));
    this.#plot.setAttribute("aria-valuenow", String(data.x[at]));
    this.#plot.setAttribute(
      "aria-valuetext",
      t("chart.read_out", { point: heading, values: list(spoken, "comma") }),
    );
  }
}
