// The worksheet's answers, as the engine finds them.

#import "style.typ": data, masthead, paper, say

#let title = say("Answers to the worksheet")
#show: paper.with(title, size: 12pt)

#let outcome(found) = {
  if found.solutions == () {
    par[*#say("The goal cannot be reached.")* #found.tried]
  }
  for solution in found.solutions {
    par[*#solution.move.* #solution.reasons.join(" ") \ #text(size: 0.84em, emph(solution.grounds))]
  }
  if found.failure != none {
    par[#emph(say("The answer on the left no longer works.")) #found.failure]
  }
}

#masthead(title)
#say("The computer has tried every legal move in each task, and lists all the moves that reach the goal.")
#say("The left column follows the rule sheet. The right column follows the other reading.")

#say("Under each answer are the sentences that it depends on. For example, s8 is sentence 8.")
#say("“Stated” means that the words say it, and “inferred” means that the words suggest it.")
#say("“Supplied” means that the text does not say, so we chose.")

#for (number, answer) in data.answers.enumerate(start: 1) {
  block(breakable: false, above: 1.6em, {
    heading(level: 2)[#number. #answer.title]
    grid(
      columns: (1fr, 1fr),
      column-gutter: 8mm,
      inset: (y: 0.45em),
      answer.goal, say("Other reading: “{reading}”.", reading: answer.supposition),
      grid.hline(stroke: 0.4pt),
      outcome(answer.ours), outcome(answer.other),
    )
  })
}

== #say("Looking back")
#say("The last question has no single right answer.")
#say("The chapter “What the text leaves open” gives the evidence for each reading.")
