import { type Child, el } from "./dom";
import { figure } from "./words";

export function card(title: string, ...children: Child[]): HTMLElement {
  return el("section", { class: "card", "aria-label": title }, el("h2", {}, title), ...children);
}

export function part(title: string, ...children: Child[]): HTMLElement {
  return el("div", { class: "stack" }, el("h3", {}, title), ...children);
}

export function pageHeader(kind: string, title: string, entries: [name: string, value: string][]): HTMLElement {
  const name = el("div", {}, el("p", { class: "brand" }, `troupe · ${kind}`), el("h1", {}, title));
  return el("header", {}, name, facts(entries));
}

export function note(...children: Child[]): HTMLElement {
  return el("p", { class: "note" }, ...children);
}

export function facts(entries: [name: string, value: string][]): HTMLElement {
  const items = entries.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));
  return el("dl", { class: "facts" }, ...items);
}

/** A labelled list to choose from. */
export function chooser(label: string, options: string[], chosen: number, choose: (index: number) => void) {
  const select = el("select", { "aria-label": label });
  for (const option of options) select.append(el("option", {}, option));
  select.selectedIndex = chosen;
  select.onchange = () => {
    choose(select.selectedIndex);
  };
  return el("label", { class: "chooser" }, el("span", {}, label), select);
}

/** The first entry of a row is its heading. A table too wide for the window scrolls by itself. */
export function table(label: string, headings: string[], rows: Child[][]): HTMLElement {
  const line = ([first, ...rest]: Child[]) =>
    el("tr", {}, el("th", { scope: "row" }, first), ...rest.map((entry) => el("td", {}, entry)));
  const head = el("thead", {}, el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading))));
  const body = el("tbody", {}, ...rows.map(line));
  return el("div", { class: "scrolls", role: "group", "aria-label": label, tabindex: 0 }, el("table", {}, head, body));
}

/** The contents are made when it is first opened. */
export function folded(summary: Child, contents: () => Child[]): HTMLDetailsElement {
  const heading = el("summary", {}, summary);
  const details = el("details", {}, heading);
  const unfold = () => {
    details.append(el("div", { class: "stack" }, ...contents()));
  };
  details.addEventListener("toggle", unfold, { once: true });
  return details;
}

/** Text for the terminal, with a button that copies it. */
export function copyable(text: string): HTMLElement {
  const code = el("code", {}, ...text.split(/(--\S+)/).map((part, index) => (index % 2 ? el("span", {}, part) : part)));
  const button = el("button", { "aria-live": "polite" }, "Copy");
  button.onclick = async () => {
    getSelection()?.selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected"; // a page served over plain HTTP has no clipboard
    }
  };
  return el("div", { class: "command" }, code, button);
}

/** A bar from `low` to `high` on a track from −1 to 1, with a dot if one is given. */
export function span(low: number, high: number, dot?: number): HTMLElement {
  const percent = (value: number) => 50 + 50 * Math.max(-1, Math.min(1, value));
  return el(
    "span",
    { class: "track", "aria-hidden": "true" },
    el("span", { class: "bar", style: `left:${percent(low)}%;width:${percent(high) - percent(low)}%` }),
    dot !== undefined && el("span", { class: "dot", style: `left:${percent(dot)}%` }),
  );
}

/** Named numbers as bars to either side of zero. One beyond ±1 is on a scale of its own, and gets no bar. */
export function weightBars(weights: Record<string, number>): HTMLElement {
  const rows = Object.entries(weights).flatMap(([name, weight]) => [
    el("dt", {}, name),
    el("dd", {}, Math.abs(weight) <= 1 && span(Math.min(weight, 0), Math.max(weight, 0))),
    el("dd", {}, figure(Number(weight.toFixed(2)))),
  ]);
  return el("dl", { class: "weights" }, ...rows);
}
