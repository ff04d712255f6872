// The numbered text and translation, with no notes.

#import "content.typ": emended, parallel, variant
#import "style.typ": data, masthead, paper, source

#show: paper.with("Text and translation", size: 12pt)

#masthead[Casino]
#source.
#v(2mm)
#parallel(data.sentences)

#v(1fr)
#set text(size: 9.5pt)
#let mended = for sentence in data.sentences {
  let emendations = sentence.variants.filter(it => it.kind == "emendation")
  emendations.map(it => [*#sentence.number*~#variant(it)])
}
Edited from Zeno.org’s transcription (_Z_). The sentence numbers are ours. We have mended the
#emended[words marked so]: #mended.join[; ].
