// A sheet of one side, whose grid for the students' answers takes all the room that is left.

#import "content.typ": typeset
#import "style.typ": blank, data, masthead, paper

#let (sheet,) = data.pages
#show: paper.with(sheet.title, size: 11.5pt)

#masthead(sheet.title, beside: if "beside" in sheet { blank(sheet.beside) })
#typeset(sheet.body)
