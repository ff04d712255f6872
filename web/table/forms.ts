// The forms under a table. Python draws them, and the browser owns what is typed in them.

import { Idiomorph } from "idiomorph";

import { declared, typedIn, type Action, type Fields } from "../actions";
import { closestTo, fill, findAll, make } from "../common/dom";
import { base64Of } from "../common/files";
import { _ } from "../common/language";

type Box = HTMLInputElement | HTMLTextAreaElement;

const BOX = "form input[type=text][name], form textarea";
/** A choice that is not sent until the reader presses a button. */
const UNSENT_CHOICE = "select:not([data-instant])";
const MOST_UPLOADED = 1_100_000;

/** Turn what the reader does in the forms into actions. */
export function watchForms(root: HTMLElement, send: (action: Action) => void): void {
  root.addEventListener("input", (event) => {
    const box = closestTo<Box>(event, BOX);
    if (box) send({ action: "type", form: box.form?.dataset.form, fields: fieldsOf([box]) });
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const fields = fieldsOf(findAll<Box>(`${UNSENT_CHOICE}, textarea`, form));
    const submitted = !form.querySelector(`input[type=text]:focus`);
    send(declared({ action: form.dataset.form, form: form.dataset.form, fields, submitted }));
  });
  root.addEventListener("change", (event) => {
    const field = event.target as HTMLInputElement;
    const form = field.form?.dataset.form;
    const file = field.matches("[data-upload]") ? field.files?.[0] : undefined;
    if (file) {
      void base64Of(file, MOST_UPLOADED).then((bytes) => {
        field.value = "";
        send({ action: "upload", form, bytes });
      });
    } else if (field.closest("[data-instant]") || field.matches("form input[type=text]")) {
      // It goes alone, since the rest of the form is out of date if Python has yet to answer.
      send(declared({ action: form, form, fields: fieldsOf([field]) }));
    }
  });
}

function fieldsOf(fields: Box[]): Fields {
  return Object.fromEntries(fields.map(({ name, value }) => [name, value]));
}

/** The texts that the browser knows better than Python's markup does, by the name of their box. */
export class OwnTexts {
  private texts: Fields = {};
  private typingIn?: string;
  /** The boxes whose text nobody knows yet, because Python has still to open a link. */
  unknown: string[] = [];

  /** Take over texts that were saved, and show them in the boxes under `root`. */
  restore(texts: Fields, root: HTMLElement): void {
    Object.assign(this.texts, texts);
    this.applyTo(root);
  }

  /** Note an action. Any other than typing, such as Undo, may change the text in a box. */
  sent(action: Action): void {
    const [name, text = ""] = typedIn(action) ?? [];
    if (name) this.texts[name] = text;
    this.typingIn = name;
  }

  /** Leave the boxes to Python, which has now seen them all, except the one being typed in. */
  caughtUp(): void {
    const kept = Object.entries(this.texts).filter(([name]) => name === this.typingIn);
    this.texts = Object.fromEntries(kept);
  }

  applyTo(root: HTMLElement): void {
    for (const box of findAll<Box>(BOX, root)) {
      box.readOnly = this.unknown.includes(box.name);
      box.placeholder = box.readOnly ? _("The link is being opened…") : "";
      const text = box.readOnly ? "" : this.texts[box.name];
      if (text !== undefined && text !== box.value) box.defaultValue = box.value = text;
    }
    for (const words of findAll("[data-text]", root)) {
      words.textContent = this.texts[words.dataset.text ?? ""] ?? words.textContent;
    }
  }
}

/** Update a panel in place, so that the focus, the caret and a phone's keyboard stay. */
export function redraw(panel: HTMLElement, html: string, book: string, own: OwnTexts): void {
  const wanted = make("div");
  fill(wanted, html, book);
  own.applyTo(wanted);
  // By its id, a field is known again wherever it now stands in the form.
  for (const field of findAll<Box>(`${BOX}, select`, wanted)) {
    field.id = `${panel.id}-${field.name.replaceAll(" ", "-")}`;
  }
  const choices = findAll<HTMLSelectElement>(UNSENT_CHOICE, panel).map((select) => ({
    select,
    chosen: select.value,
    drawn: select.dataset.drawn,
  }));
  for (const select of findAll<HTMLSelectElement>(UNSENT_CHOICE, wanted)) {
    select.dataset.drawn = select.value;
  }
  void Idiomorph.morph(panel, [...wanted.childNodes], {
    morphStyle: "innerHTML",
    callbacks: { beforeAttributeUpdated: (name) => name !== "open" },
  });
  // Such a choice is the reader's, until Python draws a different one.
  for (const { select, chosen, drawn } of choices) {
    const stillOffered = [...select.options].some(({ value }) => value === chosen);
    if (select.dataset.drawn === drawn && stillOffered) select.value = chosen;
  }
}
