// Tells the reader when work is not being saved, and why.

import { make, makeButton } from "../common/dom";
import { _, N_, translate } from "../common/language";
import { bringIntoSight } from "../common/scrolling";
import type { Store } from "./store";

const WARNINGS = {
  progress: {
    unsaved: N_(
      "This browser cannot save your progress. If you reload the page, you will lose it.",
    ),
    unopened: N_("Your saved progress cannot be opened."),
  },
  work: {
    unsaved: N_("This browser cannot save your work. If you reload the page, you will lose it."),
    unopened: N_("Your saved work cannot be opened."),
  },
  partie: {
    unsaved: N_("This browser cannot save your Partie. If you reload the page, you will lose it."),
    unopened: N_("Your saved Partie cannot be opened."),
  },
  results: {
    unsaved: N_("This browser cannot save your wins and losses."),
    unopened: N_("Your saved wins and losses cannot be opened."),
  },
  table: {
    unsaved: N_("This browser cannot save your table. If you reload the page, you will lose it."),
    unopened: N_("Your saved table cannot be opened."),
  },
  drafts: {
    unsaved: N_(
      "This browser cannot save your set of tasks or your essay. If you reload the page, you will lose them.",
    ),
    unopened: N_("Your saved set or essay cannot be opened."),
  },
  code: {
    unsaved: N_("This browser cannot save your code. If you reload the page, you will lose it."),
    unopened: N_("Your saved code cannot be opened."),
  },
  pasted: {
    unsaved: N_(
      "This browser cannot save your pasted text. If you reload the page, you will lose it.",
    ),
    unopened: N_("The text that you pasted earlier cannot be opened."),
  },
  collection: {
    unsaved: N_(
      "This browser cannot save your collection of answers. If you reload the page, you will lose it.",
    ),
    unopened: N_("Your saved collection of answers cannot be opened."),
  },
};
const CAUSES = {
  damaged: N_("The saved copy is damaged."),
  newer: N_("The copy was saved by a newer edition of this book."),
};

/** Make the warning for a store that holds this kind of work. It is hidden while all is well. */
export function saveWarning<Value>(
  store: Store<Value>,
  kind: keyof typeof WARNINGS,
  advice = "",
): HTMLElement {
  const warning = make("p", { class: "casino-warning", role: "alert" });
  const draw = () => {
    const { problem } = store;
    warning.hidden = !problem;
    if (!problem) warning.replaceChildren();
    else if (problem === "unwritable") {
      warning.textContent = `${translate(WARNINGS[kind].unsaved)} ${advice}`;
    } else {
      const words = [
        translate(WARNINGS[kind].unopened),
        translate(CAUSES[problem]),
        _("We have not changed that copy, so what you do now is not being saved."),
      ].join(" ");
      const overwrite = makeButton(_("Save this one in its place"), () => store.overwrite());
      warning.replaceChildren(make("span", {}, words), overwrite);
    }
  };
  draw();
  store.on("problem", () => {
    draw();
    if (store.problem) bringIntoSight(warning);
  });
  return warning;
}
