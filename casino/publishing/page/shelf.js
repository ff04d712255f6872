// The browser's storage.
/* exported shelf, deskShelf, parsed */

/** Storage may be full or forbidden. */
function shelf(storage, key) {
  const attempt = (deed, otherwise) => {
    try {
      return deed();
    } catch {
      return otherwise;
    }
  };
  return {
    read: () => attempt(() => storage().getItem(key), null),
    write: (text) => attempt(() => storage().setItem(key, text) ?? true, false),
  };
}

function deskShelf(book) {
  return shelf(() => localStorage, `casino-desk ${new URL(book).pathname}`);
}

/** What is not JSON is passed on as it is, to be called damaged. */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
