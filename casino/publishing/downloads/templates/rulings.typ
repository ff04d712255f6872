// The sheet on which a group writes down what it had to decide.

#import "cards.typ": places
#import "style.typ": blank, data, hairline, masthead, paper, say

#let title = say("Our decisions")
#show: paper.with(title)

#masthead(title, beside: blank(say("Group")))

#say("Give out these twenty cards, and put the other cards away. You are playing the last round of a pack.")
#say("Seats 1 and 3 are partners, and play against Seats 2 and 4.")
#say("Seat 1 plays first, and then the player on the left. Keep all your cards face up.")
#strong(say("Use only the rules that you find in the text."))

#places(data.rows, 12mm, columns: 3)

#say("Stop whenever you are not sure what is allowed. Decide together, write your decision down, and play on.")
#say("Tick “stated” if the words say it, or “inferred” if the words suggest it.")
#say("Tick “supplied” if the text does not say, so you chose.")

#let head = (
  say("Sentence"),
  say("Our question"),
  say("Our decision"),
  say("Words that helped"),
  say("Tick one"),
)
#let boxes = text(size: 9.5pt)[□ #say("stated") \ □ #say("inferred") \ □ #say("supplied")]
#block(height: 1fr, table(
  columns: (auto, 1fr, 1fr, 1fr, auto),
  rows: (auto,) + (1fr,) * 5,
  stroke: hairline,
  table.header(..head.map(smallcaps)),
  ..(([], [], [], [], align(horizon, boxes)) * 5),
))

#v(3mm)
#grid(
  columns: (1fr, 1fr, 1.3fr),
  column-gutter: 6mm,
  blank(say("Points for Seats 1 and 3:")),
  blank(say("Points for Seats 2 and 4:")),
  blank(say("The most unclear sentence:")),
)
