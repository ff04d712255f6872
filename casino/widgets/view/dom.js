// Small helpers for the page's elements.
/* exported make, makeButton, setAvailable, fill, prefersStill, loadData */

/** An element. Strings among the children stay text. */
function make(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else element.setAttribute(key, value);
  }
  element.append(...children);
  return element;
}

function makeButton(label, onclick, attributes = {}) {
  return make("button", { type: "button", onclick, ...attributes }, label);
}

/** A disabled button would drop the focus, so it is only marked as unavailable. */
function setAvailable(button, available) {
  button.setAttribute("aria-disabled", String(!available));
}

/** Show markup that Python has drawn, with its links led into the book. */
function fill(element, html, book) {
  element.innerHTML = html;
  for (const link of element.querySelectorAll("[data-page]")) {
    link.setAttribute(link.matches("a") ? "href" : "value", book + link.dataset.page);
  }
}

function prefersStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** What a classic script leaves on its element. Unlike fetch, this works from disk. */
function loadData(src) {
  return new Promise((resolve, reject) => {
    const onload = ({ target }) => resolve(target.judged);
    document.head.append(make("script", { src, onload, onerror: reject }));
  });
}
