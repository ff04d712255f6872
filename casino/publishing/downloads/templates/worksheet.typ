// The worksheet: three tasks to a side.

#import "content.typ": is-kind, typeset
#import "style.typ": blank, data, masthead, paper

#let (sheet,) = data.pages
#let sections = sheet.body.filter(it => is-kind(it, "section"))
#let questions-in(section) = section.body.filter(it => is-kind(it, "question"))
#show: paper.with(sheet.title)

#masthead(sheet.title, beside: blank(sheet.beside))
#typeset(sheet.body.filter(it => not (is-kind(it, "section") or is-kind(it, "lines"))))

#for side in sections.map(questions-in).flatten().chunks(3).intersperse(none) {
  if side == none { pagebreak() } else { typeset(side) }
}
#typeset(sections.filter(it => questions-in(it) == ()))
#typeset(sheet.body.filter(it => is-kind(it, "lines")))
