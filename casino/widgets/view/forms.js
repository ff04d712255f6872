// Python draws the forms. Here they are sent, and redrawn without losing what the reader typed.
/* exported watchForms, refill */

// Enough for Python to see that a file is over its limit, and to say so.
const MOST_BYTES_READ = 1_100_000;
const TYPED = "input[type=text], textarea, select";

function watchForms(root, send) {
  const submit = (form) => send({ action: form.dataset.form, fields: fieldsOf(form) });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(event.target);
  });
  root.addEventListener("change", async ({ target }) => {
    if (target.matches("[data-upload]") && target.files.length) {
      const bytes = await base64Of(target.files[0]);
      target.value = "";
      send({ action: "upload", form: target.form.dataset.form, bytes, fields: {} });
    } else if (target.closest('[data-instant="alone"]')) {
      // The rest of the form may be out of date, if Python has yet to answer the last change.
      send({ action: target.form.dataset.form, fields: { [target.name]: target.value } });
    } else if (target.matches("[data-instant]")) {
      submit(target.form);
    }
  });
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-lay]");
    if (!button) return;
    layCard(button.form, button.dataset.lay);
    submit(button.form);
  });
}

function fieldsOf(form) {
  return Object.fromEntries(
    [...new FormData(form)].filter(([, value]) => typeof value === "string"),
  );
}

function base64Of(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file.slice(0, MOST_BYTES_READ));
  });
}

/** Put a card in the chosen place, moving it from another; or take it away if it is there. */
function layCard(form, card) {
  for (const field of form.querySelectorAll("[data-holds-cards]")) {
    const words = field.value.split(/\s+/).filter(Boolean);
    const others = words.filter((word) => word !== card);
    if (field.name === form.elements.place.value && !words.includes(card)) others.push(card);
    if (others.length !== words.length) field.value = others.join(" ");
  }
}

/** Redraw a panel. A field keeps what was typed, unless that is what Python has just accepted. */
function refill(panel, html, book, accepted) {
  const typed = [...panel.querySelectorAll(TYPED)].filter(
    (field) => field.value !== field.dataset.drawn && field.value !== accepted?.[field.name],
  );
  const unfolded = [...panel.querySelectorAll("details")].map((details) => details.open);
  const controls = () => [...panel.querySelectorAll("input, textarea, select, button, summary")];
  const identity = (control) =>
    [
      control.name,
      control.type === "radio" && control.value,
      control.name || control.textContent,
    ].join();
  const focused = controls().includes(document.activeElement) && identity(document.activeElement);

  fill(panel, html, book);
  for (const field of panel.querySelectorAll(TYPED)) {
    field.dataset.drawn = field.value;
    field.value = typed.find((old) => old.name === field.name)?.value ?? field.value;
  }
  panel.querySelectorAll("details").forEach((details, n) => (details.open = unfolded[n] ?? false));
  controls()
    .find((control) => identity(control) === focused)
    ?.focus({ preventScroll: true });
}
