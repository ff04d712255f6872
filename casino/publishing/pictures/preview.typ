// The book's title beside a card table.

#let given = sys.inputs
#set page(
  width: int(given.width) * 1pt,
  height: int(given.height) * 1pt,
  margin: 45pt,
  fill: rgb("#fbf7ee"),
)
#set text(font: "EB Garamond", fill: rgb("#26201b"), number-type: "lining")
#grid(
  columns: (1fr, 600pt),
  rows: 100%,
  column-gutter: 40pt,
  align: center + horizon,
  stack(
    spacing: 36pt,
    text(size: 120pt, tracking: 0.05em, fill: rgb("#7d1f24"), smallcaps(given.name)),
    text(size: 46pt, style: "italic", given.subtitle),
  ),
  image(bytes(given.table), format: "svg", width: 100%, height: 100%, fit: "contain"),
)
