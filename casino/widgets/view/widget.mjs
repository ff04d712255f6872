// The view as anywidget loads it in a notebook.

function render({ model, el }) {
  if (!document.getElementById("casino-faces")) {
    document.body.insertAdjacentHTML("beforeend", model.get("_faces"));
  }
  const root = document.createElement("section");
  root.className = "casino-table";
  el.append(root);
  const table = mountTable(model, root);
  return () => table.close();
}

export default { render };
