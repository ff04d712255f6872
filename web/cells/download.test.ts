import { expect, test } from "vitest";

import { withChanges } from "./download";

test("a download has the reader's code, and no output that it may have made untrue", () => {
  const text = { id: "a", cell_type: "markdown", source: "# Lab" };
  const code = { cell_type: "code", source: ["1"], outputs: [{}], execution_count: 1 };
  const notebook = { nbformat: 4, cells: [text, { ...code, id: "b" }, { ...code, id: "c" }] };
  const cleared = { cell_type: "code", outputs: [], execution_count: null };
  expect(withChanges(notebook, new Map([["b", ""]]))).toEqual({
    nbformat: 4,
    cells: [text, { ...cleared, id: "b", source: "" }, { ...cleared, id: "c", source: ["1"] }],
  });
});
