format: jb-book
root: index
