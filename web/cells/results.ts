// Draws what a cell shows. Text stays text, and HTML loses everything that could run.

import DOMPurify from "dompurify";

import { make, makeButton } from "../common/dom";
import { _ } from "../common/language";
import type { Cell } from "./cell";
import type { Output, Place, TableOutput } from "./messages";

const PASSIVE = {
  FORBID_TAGS: "style form input button select textarea img image audio video".split(" "),
  ALLOW_DATA_ATTR: false,
  SANITIZE_NAMED_PROPS: true,
  RETURN_DOM_FRAGMENT: true as const,
};

/** Add an output to a cell's result. An error may lead to a line in any of the `cells`. */
export function addOutput(cell: Cell, output: Exclude<Output, TableOutput>, cells: Cell[]): void {
  const last = cell.output.lastElementChild;
  if (output.kind === "print" && last?.matches(".stream")) {
    last.querySelector("pre")?.append(output.text);
  } else cell.output.append(draw(output, cell, cells));
}

function draw(output: Exclude<Output, TableOutput>, cell: Cell, cells: Cell[]): HTMLElement {
  switch (output.kind) {
    case "print":
    case "value": {
      const kind = output.kind === "print" ? "stream" : "text_plain";
      const text = make("pre", { tabindex: 0 }, output.text); // A long text scrolls.
      return make("div", { class: `output ${kind} highlight` }, text);
    }
    case "html": {
      const attributes = { class: "output text_html cell-html", "data-text": output.text };
      return make("div", attributes, DOMPurify.sanitize(output.markup, PASSIVE) ?? "");
    }
    case "svg":
      return picture(output.markup, output.text);
    case "notice":
      return make("p", { class: "cell-notice" }, output.text);
    case "error": {
      const places = output.places.map((place) => drawPlace(place, cell, cells));
      const message = make("p", { class: "cell-message" }, output.text);
      return make("div", { class: "cell-error", role: "alert" }, message, ...places);
    }
  }
}

/** An SVG inside an image can neither run a script nor load a file. */
function picture(markup: string, text: string): HTMLElement {
  const svg = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  const label = svg.getAttribute("aria-label") ?? svg.querySelector("title")?.textContent;
  const src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  const kind = svg.classList.contains("pygal-chart") ? "cell-chart" : "cell-picture";
  return make("img", { class: kind, src, alt: label ?? text, "data-text": text });
}

function drawPlace({ cell: id, line, code }: Place, shownIn: Cell, cells: Cell[]): HTMLElement {
  const label =
    id === shownIn.id ? _("Line {line}", { line }) : _("Line {line} of another cell", { line });
  const go = () => cells.find((cell) => cell.id === id)?.goToLine(line);
  return make("p", { class: "cell-place" }, makeButton(label, go), make("code", {}, code));
}
