// The worksheet: three tasks to a side.

#import "content.typ": is-kind, typeset
#import "style.typ": blank, data, hairline, masthead, paper, say

#let (sheet,) = data.pages
#let sections = sheet.body.filter(it => is-kind(it, "section"))
#let questions-in(section) = section.body.filter(it => is-kind(it, "question"))
#show: paper.with(sheet.title)

#masthead(sheet.title, beside: blank(say("Name")))
#typeset(sheet.body.filter(it => not is-kind(it, "section")))
#emph(if data.book.address == "" {
  say(
    "This copy has no QR codes. To play the tasks on a screen, open “{title}” in the book, under Teach.",
    title: sheet.title,
  )
} else {
  say("Scan a QR code to play that task on your phone.")
})

#for side in sections.map(questions-in).flatten().chunks(3).intersperse(none) {
  if side == none { pagebreak() } else { typeset(side) }
}
#typeset(sections.filter(it => questions-in(it) == ()))
#for _ in range(3) { v(4mm) + line(length: 100%, stroke: hairline) }
