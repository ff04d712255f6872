// The rule sheet: one side, in two columns.

#import "content.typ": is-kind, typeset
#import "style.typ": data, masthead, paper

#let (sheet,) = data.pages
#let is-section(it) = is-kind(it, "section")
// Most languages need more room than English.
#show: paper.with(sheet.title, size: if data.language == "en" { 11.5pt } else { 10.8pt }, margin: 16mm)

#masthead(sheet.title)
#typeset(sheet.body.filter(it => not is-section(it)))
#v(2mm)
#columns(2, gutter: 8mm, for section in sheet.body.filter(is-section) {
  block(breakable: false, above: 1.5em, typeset(section))
})
