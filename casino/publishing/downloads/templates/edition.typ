// The whole edition: principles, text and apparatus, notes, glossary, works cited.

#import "content.typ": german, is-kind, parallel, typeset, variant
#import "style.typ": data, hairline, label, masthead, notice, paper, say

#let (principles, works) = data.pages
#show: paper.with(data.book.title, margin: 22mm)
#set par(justify: true)

#let part(title) = pagebreak(weak: true) + masthead(title)
#let sources(item) = if item.sources != () { text(size: 0.88em)[ #item.sources.join("; ").] }

#page(footer: none, {
  set align(center)
  set par(justify: false)
  let (name, subtitle) = data.book.title.split(": ")
  v(2fr)
  text(size: 48pt, tracking: 0.12em, upper(name))
  block(above: 9mm, text(size: 18pt, emph(subtitle)))
  block(spacing: 11mm, text(size: 13pt, tracking: 0.7em)[♠♥♦♣])
  block(width: 135mm, text(size: 13pt)[
    #typeset(data.source)

    #say("Edited and translated, with notes and a glossary.")
  ])
  v(2fr)
  block(width: 80mm, outline(title: none, depth: 1))
  v(2fr)
  set text(size: 10pt)
  [#data.book.author · ]
  say("Version {version} ({year})", version: data.book.version, year: data.book.year)
  linebreak()
  if data.book.address != "" [#link(data.book.address) \ ]
  say("The German text is out of copyright. The translation and notes are under CC BY 4.0.")
  linebreak()
  notice
})

#part(principles.title)
#{
  set text(size: 12pt)
  let for-the-screen(it) = is-kind(it, "section") and "citing-and-reusing" in it.ids
  typeset(principles.body.filter(it => not for-the-screen(it)))
}

#part(say("Text and translation"))
#text(size: 10pt)[
  #say("We have corrected a few words of the German. A dotted line shows each of them.")
  #say("An upright bar shows where a new page of the lexicon begins.")
  #say("Each footnote gives the number of a sentence, then our word, then a bracket.")
  #say("After the bracket comes the word in our copy, the online text at Zeno.org (Z).")
  #say("A word after “perhaps” is a possible correction that we have not made.")
]
#v(2mm)

// The apparatus is keyed by sentence, so its notes need no marks in the text.
#set footnote(numbering: _ => none)
#set footnote.entry(separator: line(length: 25%, stroke: hairline), indent: 0pt, gap: 0.55em)
#show footnote.entry: set text(size: 10pt)
#{
  set text(size: 11.5pt)
  let apparatus(sentence) = if sentence.variants != () {
    footnote[*#sentence.number*#h(0.6em)#sentence.variants.map(variant).join(h(1.5em))]
  }
  parallel(data.sentences.map(one => (
    one.number,
    german(typeset(one.german)) + apparatus(one),
    one.english,
  )))
}

#part(say("Notes"))
#set text(size: 11pt)
#columns(2, gutter: 8mm, for sentence in data.commentary {
  heading(level: 2, say("Sentence {number}", number: sentence.number))
  for note in sentence.notes {
    par[*#german(note.lemma)*\] #label(note.kind). #typeset(note.body)#sources(note)]
  }
})

#part(say("Glossary"))
#set text(size: 10pt)
#columns(2, gutter: 8mm, for entry in data.glossary {
  par(hanging-indent: 1em)[*#german(entry.headword)*, #entry.english (#entry.in.join(", ")).
    #typeset(entry.body)#sources(entry)]
})

#part(say("Works cited"))
#set par(justify: false, spacing: 0.6em)
#columns(2, gutter: 8mm, for entries in works.body.filter(it => is-kind(it, "definitions")) {
  for (shorthand, details) in entries.items {
    block(breakable: false, spacing: 1.1em, {
      strong(typeset(shorthand))
      pad(left: 1em, typeset(details))
    })
  }
})
