// On every page: starts the service worker, and offers to keep the whole book.

import { book } from "../common/book";
import { findAll } from "../common/dom";
import { addKeepButton } from "../offline/keep-button";
import { PYTHON_FETCHED, type Status } from "../offline/messages";
import { register } from "../offline/registering";

const address = `${book}service-worker.js`;
const page = location.href.replace(/#.*/, "");

/** On the page that stands in for one that was not kept, link to those that were. */
function listKeptPages({ addresses }: Status): void {
  const list = document.querySelector("#kept-pages");
  if (!list) return;
  for (const link of findAll<HTMLAnchorElement>("a", list)) {
    if (!addresses.includes(link.href)) link.parentElement?.remove();
  }
  list.toggleAttribute("hidden", !list.querySelector("a"));
}

async function start(): Promise<void> {
  const isControlled = navigator.serviceWorker.controller?.scriptURL === address;
  const loaded = new Promise((resolve) => addEventListener("load", resolve));
  const registered = loaded.then(() => register(address));
  const report = (files: string[]) =>
    registered.then((ask) => ask({ kind: "fetched", page, files })).catch(() => undefined);

  if (!isControlled) {
    // On a first visit, the page and some of its files arrive before the service worker does.
    const observer = new PerformanceObserver((list) => {
      void report(list.getEntries().map(({ name }) => name));
    });
    observer.observe({ type: "resource", buffered: true });
    addEventListener(
      PYTHON_FETCHED,
      (event) => void report([(event as CustomEvent<string>).detail]),
    );
  }
  addEventListener("appinstalled", () => void report([book])); // The app opens at the front page.

  const ask = await registered;
  const status = await (isControlled ? ask({ kind: "status" }) : report([]));
  if (!status) return;
  addKeepButton(ask, status);
  listKeptPages(status);
}

// From disk, over plain HTTP and in some private windows, the book works without a service worker.
start().catch(() => undefined);
