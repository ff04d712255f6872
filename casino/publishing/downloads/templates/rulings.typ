// The sheet on which a group writes down what it had to decide.

#import "cards.typ": places
#import "style.typ": blank, data, hairline, masthead, paper

#show: paper.with("Our rulings")

#masthead([Our rulings], beside: blank[Group])

Give out these twenty cards and put the rest away: this is the last dealing of a pack. Seats 1 and 3
are partners, against 2 and 4. Seat 1 begins, and you go round to the left. Play with your cards
face up, *by the text alone*.

#places(data.rows, 12mm, columns: 3)

Whenever you cannot tell what is allowed, stop, agree on a ruling, write it down and play on. Is it
*stated* (the text says so), *inferred* (it follows from the text) or *supplied* (the text is silent,
and you chose)?

#block(height: 1fr, table(
  columns: (auto, 1fr, 1fr, 1fr, auto),
  rows: (auto,) + (1fr,) * 5,
  stroke: hairline,
  table.header(..([Sentence], [Our question], [Our ruling], [The words we rely on], [Standing])
    .map(smallcaps)),
  ..(([], [], [], [], align(horizon, text(size: 9.5pt)[□ stated \ □ inferred \ □ supplied])) * 5),
))

#v(3mm)
#grid(
  columns: (1fr, 1fr, 1.5fr),
  column-gutter: 6mm,
  blank[Seats 1 and 3 marked], blank[Seats 2 and 4 marked], blank[We are least sure of sentence],
)
