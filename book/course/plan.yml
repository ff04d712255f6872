# The stages of the course, and the records in each. docs/examples.md explains the keys.
Capture:
  pair:
    quote: s10e
    glosses: [Augen]
  sum:
    quote: s10e
    glosses: [Augen]
  groups:
    quote: s10b
    glosses: [heben]
High cards:
  ace:
    quote: s8d
    glosses: [Aß]
  little-casino:
    quote: s8b
    glosses: [Pique]
  great-casino:
    quote: s8a
    glosses: [Carreau, Augen]
    reading: great_casino
Score points:
  table-nette:
    quote: s18a
    glosses: [1 angelegt]
  honours:
    quote: s17a
    glosses: [marquirt man 2]
  safe-trail:
    quote: s12c
    glosses: [C., Augen]
    lead: Avoid a card that, with those on the table,
Plan ahead:
  prepare:
    quote: s11a s11b
    glosses: [heben, herauslegen]
    hints:
      10D takes QS 6H: ♦10 can count 18. Two cards on the table now add up to 18.
  leftovers:
    quote: s7b
    glosses: [Stich, Table nette]
    lead: The cards left over
    hints:
      QS takes 7C 5D: Your opponent has no card left, so capture now. Which two cards make 12 for ♠Q?
  partie:
    quote: s9b
    glosses: [marquirt]
    hints:
      5S: Now prepare the capture. The king counts 13, and ♦10 needs 18. Which card should you trail?
      10D takes KD 5S: ♦10 scores the two points that you need. Which two cards make 18?
Extra tasks on building:
  build:
    quote: build
    hints:
      9S takes 7H 2C: ♥7 and ♣2 are now a build of nine. Pick your ♠9, and then the build.
  raise:
    quote: raise
    hints:
      10C takes AH 7C 2S: The build now counts 10. Which of your cards can capture it?
  double:
    quote: double
    hints:
      7S takes AS 6D 5H 2C: A double build of seven still counts 7. One card captures the whole build.
