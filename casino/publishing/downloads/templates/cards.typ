// Cards, with the faces that they have on screen, in black and white.

#import "style.typ": blank, hairline, label, say

#let face(card, width) = {
  if card.credit != "" [#metadata(card.credit) <credit>]
  image(bytes(card.svg), format: "svg", width: width, alt: card.name)
}

#let cards(row, width, gap: 1mm) = if row.cards == () { emph(say("no cards")) } else {
  stack(dir: ltr, spacing: gap, ..row.cards.map(card => face(card, width)))
}

#let places(rows, width, columns: auto, gutter: 7mm) = grid(
  columns: if columns == auto { rows.len() } else { columns },
  column-gutter: gutter,
  row-gutter: 3.5mm,
  ..rows.map(row => stack(spacing: 1.8mm, label(row.label), cards(row, width))),
)

#let packets(deal) = block(breakable: false, places(deal.rows, 12mm, columns: 3))

#let task-number = counter("task")

#let question(task) = block(breakable: false, width: 100%, above: 1fr, {
  set block(spacing: 3.2mm)
  task-number.step()
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    {
      heading(level: 2, context [#task-number.display(). #task.title])
      par[#strong(task.goal) #task.standing]
      places(task.rows, 12.5mm)
    },
    if task.code != "" {
      let code = image(bytes(task.code), format: "svg", width: 25mm, alt: task.address)
      pad(top: 4mm, link(task.address, code))
    },
  )
  v(3mm)
  par(blank(task.prompt))
  v(1mm)
  par(task.then)
  v(4mm)
  line(length: 100%, stroke: hairline)
})
