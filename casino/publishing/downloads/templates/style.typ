// The page and the type that all papers share. Black only.

#let data = json(bytes(sys.inputs.data))

// A message from the catalogue, with its {parts} filled in. A part may be content.
// Write the message as one plain string in the call, so that the extractor finds it.
#let say(message, ..parts) = {
  for (place, piece) in data.messages.at(message).split(regex("[{}]")).enumerate() {
    if calc.even(place) { piece } else [#parts.named().at(piece)]
  }
}

#let hairline = 0.4pt + black
// In the regular weight, the font's small capital for f is a lower-case letter. The one for F is right.
#let small-capitals(words) = smallcaps({
  show "f": smallcaps(all: true)[F]
  words
})
#let label(words) = small-capitals(text(tracking: 0.04em, lower(words)))
#let notice = data.notice

#let paper(title, size: 11pt, margin: 18mm, body) = {
  set document(title: title, author: data.book.author, date: none)
  // As narrow as A4 and as short as Letter, so that it prints on either unscaled.
  set page(
    width: 210mm,
    height: 11in,
    margin: (x: margin, top: 17mm, bottom: 21mm),
    footer: context {
      set text(size: 8.5pt)
      let (this, last) = (counter(page).get().first(), counter(page).final().first())
      // A picture by others leaves a <credit>, for the foot of the page on which it stands.
      let pictures = query(<credit>).filter(it => it.location().page() == here().page())
      for credit in pictures.map(it => it.value).dedup() { place(dy: -1.25em, credit) }
      [#emph(data.book.title) · CC~BY~4.0]
      h(1fr)
      if last > 1 {
        if title != data.book.title [#title · ]
        say("Page {page} of {pages}", page: this, pages: last)
      }
      linebreak()
      notice
    },
  )
  // EB Garamond has no suits; Typst's own Libertinus has.
  set text(font: ("EB Garamond", "Libertinus Serif"), size: size, lang: data.language)
  // English words are short enough to leave whole in a ragged line.
  set text(region: "gb") if data.language == "en"
  set text(hyphenate: true) if data.language != "en"
  set text(number-type: "lining")
  set par(leading: 0.56em, spacing: 0.9em)
  set strong(delta: 200)
  set list(spacing: 0.75em)
  set enum(spacing: 0.75em)
  show regex("[♠♥♦♣](10|[2-9]|\\p{Lu})"): box
  show heading: set text(weight: "regular", hyphenate: false)
  show heading.where(level: 1): set text(size: 22pt)
  show heading.where(level: 1): set block(below: 0.65em)
  show heading.where(level: 2): set text(size: 1.02 * size, weight: "semibold", tracking: 0.04em)
  show heading.where(level: 2): set block(above: 1.5em, below: 0.75em)
  show heading.where(level: 2): smallcaps
  body
}

#let masthead(title, beside: none) = {
  grid(columns: (auto, 1fr), column-gutter: 12mm, align: bottom, heading(title), beside)
  block(above: 9pt, below: 11pt, line(length: 100%, stroke: 0.8pt))
}

// A line to write on, after its prompt.
#let blank(prompt) = [#prompt #box(width: 1fr, baseline: 2pt, line(length: 100%, stroke: hairline))]

#let ruled-table(widths, head, rows) = block(stroke: (y: 0.8pt), table(
  columns: widths,
  stroke: (_, y) => if y > 0 { (top: if y == 1 { 0.5pt } else { 0.25pt }) },
  inset: (x, _) => (left: if x > 0 { 10pt } else { 0pt }, y: 0.42em),
  table.header(..head.map(small-capitals)),
  ..rows.flatten().map(table.cell.with(breakable: false)),
))
