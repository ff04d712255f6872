// Any page of the book, as it stands.

#import "content.typ": typeset
#import "style.typ": data, masthead, paper, say

#let (sheet,) = data.pages
#show: paper.with(sheet.title, size: data.at("size", default: 12) * 1pt, margin: 20mm)

#masthead(sheet.title)
#typeset(sheet.body)
#if sheet.address != "" {
  v(1fr)
  text(size: 10pt, say("This sheet is online, with its links, at {address}", address: link(sheet.address)))
}
