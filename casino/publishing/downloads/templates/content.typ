// Sets the content that contents.py, apparatus.py and sheets.py describe.

#import "cards.typ": packets, question
#import "style.typ": blank, hairline, ruled-table, say, small-capitals

#let german(words) = text(lang: "de", region: none, words)
#let emended(words) = underline(stroke: (thickness: 0.7pt, dash: "dotted"), offset: 2.2pt, words)

// Each of Pierer's sentences, level with what stands beside it. A row is (number, German, beside).
// Ragged, because modern hyphenation would break the old spellings in the wrong places.
#let parallel(rows) = grid(
  columns: (5mm, 1fr, 1fr),
  column-gutter: (2.5mm, 7mm),
  row-gutter: 1em,
  ..rows
    .map(((number, words, beside)) => (
      align(right, strong(str(number))),
      par(justify: false, text(hyphenate: false, words)),
      par(justify: false, beside),
    ))
    .flatten()
    .map(grid.cell.with(breakable: false)),
)

#let form(it) = block(height: 1fr, table(
  columns: it.columns.map(column => if column.narrow { auto } else { 1fr }),
  rows: (auto,) + (1fr,) * it.rows,
  stroke: hairline,
  table.header(..it.columns.map(column => small-capitals(column.head))),
  ..it.columns.map(column => align(horizon, text(
    size: 9.5pt,
    column.ticks.map(tick => [□ #tick]).join(linebreak()),
  ))) * it.rows,
))

#let typeset(it) = {
  if type(it) == str { return text(it) }
  if type(it) == array { return it.map(typeset).sum(default: []) }
  let body = typeset(it.at("body", default: ()))
  let kinds = (
    paragraph: () => parbreak() + body + parbreak(),
    emphasis: () => emph(body),
    strong: () => strong(body),
    literal: () => raw(it.body.join()),
    quotation: () => pad(x: 1.5em, body),
    german: () => emph(german(body)),
    emendation: () => emended(body),
    page-break: () => [ |#super(str(it.page))],
    authority: () => box(text(size: 0.84em, style: "italic", body)),
    source: () => footnote(body),
    link: () => link(it.address, body),
    section: () => heading(level: 2, typeset(it.title)) + body,
    bullets: () => list(..it.items.map(typeset)),
    numbered: () => enum(..it.items.map(typeset)),
    definitions: () => for (term, meaning) in it.items {
      block(sticky: true, above: 1.15em, below: 0.6em, strong(typeset(term)))
      pad(left: 1.2em, typeset(meaning))
    },
    table: () => {
      set par(justify: false)
      set text(size: 0.95em)
      let widths = if it.widths != () { it.widths.map(width => width * 1fr) } else {
        (auto,) + (1fr,) * (it.head.len() - 1)
      }
      ruled-table(widths, it.head.map(typeset), it.rows.map(row => row.map(typeset)))
    },
    stack: () => packets(it),
    question: () => question(it),
    small: () => text(size: 0.87em, body),
    small-print: () => parbreak() + text(size: 9.5pt, body) + parbreak(),
    parallel: () => parallel(it.sentences.map(one => (
      one.number,
      german(typeset(one.german)),
      typeset(one.beside),
    ))),
    form: () => form(it),
    blanks: () => v(3mm) + block(it.prompts.map(blank).join(h(4mm))) + v(1mm),
    lines: () => for _ in range(it.count) { v(4mm) + line(length: 100%, stroke: hairline) },
  )
  kinds.at(it.kind)()
}

#let is-kind(it, kind) = type(it) == dictionary and it.kind == kind

#let variant(it) = {
  [#german(it.lemma)\] ]
  if it.kind == "emendation" [#german(it.other)~_Z_] else {
    emph(say("perhaps {word}", word: emph(german(it.other))))
  }
}
