export const worker = self as unknown as ServiceWorkerGlobalScope;

/** The book's address, ending in a slash. It is in each cache's name: a host may have two books. */
export const book = worker.registration.scope;
