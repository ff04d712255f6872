// The browser's storage.
/* exported shelf, parsed */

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

/** What is not JSON is passed on as it is, to be called damaged. */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
