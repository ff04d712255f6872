// The numbered text with its translation or its glosses, and no notes.

#import "content.typ": typeset
#import "style.typ": data, masthead, paper

#let (sheet,) = data.pages
#let (source, sentences, remarks) = sheet.body
#show: paper.with(sheet.title, size: 11.5pt)

#masthead(sheet.heading)
#typeset(source)
#v(2mm)
#typeset(sentences)
#v(4mm)
#v(1fr)
#typeset(remarks)
