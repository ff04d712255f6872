// The cards of the prepared deal on one side, as large as they can be, with a packet to a column.

#import "cards.typ": face
#import "content.typ": typeset
#import "style.typ": data, label, masthead, paper

#let (sheet,) = data.pages
#let (advice, deal) = sheet.body
#show: paper.with(sheet.title)

#masthead(sheet.title)
#typeset(advice)
#grid(
  columns: (1fr,) * deal.rows.len(),
  align: center + bottom,
  row-gutter: 2mm,
  ..deal.rows.map(row => label(row.label)),
  ..deal.rows.map(row => stack(..row.cards.map(card => face(card, 100%)))),
)
