// The worksheet: three tasks to a side.

#import "content.typ": is-kind, typeset
#import "style.typ": blank, data, hairline, masthead, paper

#let (sheet,) = data.pages
#let sections = sheet.body.filter(it => is-kind(it, "section"))
#let questions-in(section) = section.body.filter(it => is-kind(it, "question"))
#show: paper.with(sheet.title)

#masthead(sheet.title, beside: blank[Name])
#typeset(sheet.body.filter(it => not is-kind(it, "section")))
#if data.book.address == "" [
  _This copy has no QR codes, because the book was built without a web address. The live tables are
  under Teach, on the page “#sheet.title”._
] else [
  _Each code opens its task at a live table, with the solution hidden._
]

#for side in sections.map(questions-in).flatten().chunks(3).intersperse(none) {
  if side == none { pagebreak() } else { typeset(side) }
}
#typeset(sections.filter(it => questions-in(it) == ()))
#for _ in range(3) { v(4mm) + line(length: 100%, stroke: hairline) }
