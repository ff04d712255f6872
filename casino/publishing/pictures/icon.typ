// The card stays inside the circle to which a phone may cut the icon.

#let given = sys.inputs
#set page(
  width: int(given.width) * 1pt,
  height: int(given.height) * 1pt,
  margin: 0pt,
  fill: rgb(given.felt),
)
#place(center + horizon, image(bytes(given.card), format: "svg", height: 66%))
