// Starts the book's service worker, and passes messages to it.

import type { Ask, Status } from "./messages";

export async function register(address: string): Promise<Ask> {
  const registration = await navigator.serviceWorker.register(address);
  // Not `serviceWorker.ready`, which may give the worker of another book higher up on this host.
  const first = registration.installing ?? registration.waiting;
  while (!registration.active) {
    if (!first || first.state === "redundant") throw new Error("The service worker did not start.");
    await new Promise((changed) => first.addEventListener("statechange", changed, { once: true }));
  }
  return (message) =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<Status | undefined>) => resolve(data);
      registration.active?.postMessage(message, [port2]);
    });
}
