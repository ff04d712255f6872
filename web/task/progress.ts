// Shows which tasks are done: as a row of dots above the screen, and on the links of the map.

import { make } from "../common/dom";
import { _, ngettext } from "../common/language";

export interface TaskState {
  link: HTMLElement;
  done: boolean;
  current: boolean;
}

function mark(element: HTMLElement, { done, current }: TaskState): HTMLElement {
  element.toggleAttribute("data-done", done);
  element.toggleAttribute("data-current", current);
  return element;
}

export class ProgressDots {
  readonly element = make("div", { class: "casino-dots", role: "img" });

  /** Mark the links of all `tasks`, and draw a dot for each of those that are `counted`. */
  update(tasks: TaskState[], counted = tasks): void {
    for (const task of tasks) {
      mark(task.link, task);
      task.link.setAttribute("aria-current", task.current ? "step" : "false");
      task.link.title = task.done ? _("Solved") : "";
    }
    const dots = counted.map((task) => mark(make("span"), task));
    this.element.replaceChildren(...dots);
    const solved = counted.filter(({ done }) => done).length;
    const label = ngettext(
      "{solved} of {count} task solved",
      "{solved} of {count} tasks solved",
      counted.length,
      { solved },
    );
    this.element.setAttribute("aria-label", label);
  }
}
