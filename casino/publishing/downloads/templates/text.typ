// The numbered text and translation, with no notes.

#import "content.typ": german, parallel
#import "style.typ": data, masthead, paper, say, source

#show: paper.with(say("Text and translation"), size: 11.5pt)

#masthead[Casino]
#source
#v(2mm)
#parallel(data.sentences)

#v(4mm)
#v(1fr)
#set text(size: 9.5pt)
#let corrections = for sentence in data.sentences {
  let emendations = sentence.variants.filter(it => it.kind == "emendation")
  emendations.map(it => say(
    "In sentence {number} we print “{word}” where our copy has “{other}”.",
    number: sentence.number,
    word: german(it.lemma),
    other: german(it.other),
  ))
}
#say("Our copy of the German text comes from the website Zeno.org. We added the sentence numbers.")
#say("A dotted line shows a word that we have corrected.")
#corrections.join[ ]
