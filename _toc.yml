format: jb-book
root: index
meta:
  # Built, but not in the contents. Students reach it by their teacher's link.
  unlisted: [book/tasks.md]
parts:
  - caption: The edition
    chapters:
      - file: book/text
      - file: book/readings
      - file: book/glossary
      - file: book/principles
      - file: book/bibliography
      - file: book/credits
  - caption: Learn the game
    chapters:
      - file: book/course
      - file: book/learn/capture
      - file: book/learn/values
      - file: book/learn/deal
      - file: book/learn/count
      - file: book/learn/advice
      - file: book/learn/partie
      - file: book/learn/pack
      - file: book/learn/building
  - caption: At the table
    chapters:
      - file: book/play
      - file: book/table
      - file: book/experiments
  - caption: History
    chapters:
      - file: book/history/lexikon
      - file: book/history/journey
      - file: book/history/rules
      - file: book/history/novels
  - caption: For a term paper
    chapters:
      - file: book/labs/index
      - file: book/labs/text-as-data
      - file: book/labs/own-player
      - file: book/labs/house-rule
  - caption: Teach
    chapters:
      - file: book/teach/index
      - file: book/teach/lesson-45
        sections:
          - file: book/teach/deal
          - file: book/teach/rules
          - file: book/teach/homework
      - file: book/teach/lesson-90
        sections:
          - file: book/teach/sources
          - file: book/teach/worksheet
      - file: book/teach/tasks
