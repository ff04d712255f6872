// What a page says while Python is loading, or cannot be loaded.

import { _ } from "../common/language";

export const DOWNLOAD_MB = 8;

export function loadingNotice(): string {
  return _("Python, which runs the game, is loading (about {size}\u00a0MB, the first time only).", {
    size: DOWNLOAD_MB,
  });
}

/** What the reader can do if Python does not load. */
export function advice(): string {
  return location.protocol === "file:"
    ? _(
        "Python cannot start when the book is opened from disk. See “Without a network” under Teach.",
      )
    : _("Reload the page to try again.");
}
