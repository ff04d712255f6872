format: jb-book
root: index
parts:
  - caption: The edition
    chapters:
      - file: book/text
      - file: book/readings
      - file: book/glossary
      - file: book/principles
      - file: book/bibliography
  - caption: At the table
    chapters:
      - file: book/play
      - file: book/table
