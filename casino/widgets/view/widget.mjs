// The view as anywidget loads it in a notebook.

function render({ model, el }) {
  // Its own, since a host may put it in a shadow root, where the page's are out of reach.
  el.insertAdjacentHTML("beforeend", model.get("_faces"));
  const root = document.createElement("section");
  root.className = "casino-table";
  el.append(root);
  const table = mountTable(model, root);
  return () => table.close();
}

export default { render };
