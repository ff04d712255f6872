// The worksheet's answers, as the engine finds them.

#import "style.typ": data, masthead, paper

#let title = data.pages.first().title + ": the key"
#show: paper.with(title, size: 12pt)

#let outcome(found) = {
  if found.solutions == () {
    let tried = if found.legal == 1 [The only legal move fails.] else if found.legal == 2 [
      Both legal moves fail.] else [All #found.legal legal moves fail.]
    par[*It cannot be done.* #tried]
  }
  for solution in found.solutions {
    par[*#solution.move.* #solution.reasons.join(" ") \ #text(size: 0.84em, emph(solution.grounds))]
  }
  if found.failure != none { par[_The first answer now fails:_ #found.failure] }
}

#masthead(title)
The engine has tried every legal move in each position, under the edition’s readings and under the
other one. Every move that meets the goal is listed; s8 is sentence 8.

#for (number, answer) in data.answers.enumerate(start: 1) {
  block(breakable: false, above: 1.6em, {
    heading(level: 2)[#number. #answer.title]
    grid(
      columns: (1fr, 1fr),
      column-gutter: 8mm,
      inset: (y: 0.45em),
      answer.goal, [Suppose: “#answer.supposition”.],
      grid.hline(stroke: 0.4pt),
      outcome(answer.ours), outcome(answer.other),
    )
  })
}

== Looking back
No engine can answer this one. The book’s chapter “What the text leaves open” gives the evidence on
each side.
