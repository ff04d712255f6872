// One section of the shorter lesson plan, for the class, with room for their answers.

#import "content.typ": is-kind, typeset
#import "style.typ": data, hairline, masthead, paper, say

#let sheet = data.pages.first().body.find(it => is-kind(it, "section") and "evidence-sheet" in it.ids)
#let title = typeset(sheet.title)
#show: paper.with(title, size: 12pt)

#masthead(title)
#let (..task, sources) = sheet.body.filter(it => it != ())
#typeset(task)

#block(height: 1fr, table(
  columns: (1fr,) * 3,
  rows: (auto, 1fr),
  stroke: hairline,
  table.header(..(say("We know"), say("We infer"), say("We do not know")).map(smallcaps)),
  [], [], [],
))

#text(size: 9.5pt, typeset(sources))
