// Finds what `?embed` asks for, by what the page holds and never by the page's path.

import { findAll } from "../common/dom";

const WHOLE = '.casino-course, [data-kind="partie"], [data-kind="sandbox"]';

/** The example or task of this name. With no name, the course, set, Partie or own table. */
export function partNamed(name: string): HTMLElement | null {
  if (!name) return document.querySelector(WHOLE);
  const [example, task] = [`example-${name}`, `task-${name}`].map((id) =>
    document.getElementById(id),
  );
  // A heading can have such an id too. A task of the course needs the course's screen.
  const table = [example, task].find((one) => one?.matches(".casino-table"));
  return table ?? task?.closest<HTMLElement>(".casino-course") ?? null;
}

/** What must stay with a part: the cards' faces, and the title and progress of a row of tasks. */
export function companionsOf(part: HTMLElement, name: string): HTMLElement[] {
  const isRowOfTasks = !name && part.matches(".casino-course");
  return findAll(isRowOfTasks ? "#casino-faces, article h1, .casino-dots" : "#casino-faces");
}
