// Which tasks the learner has solved. All tabs share it, and a task once solved stays so.
/* exported Progress */

const FORMAT = 1;

class Progress {
  constructor(book) {
    this.kept = shelf(() => localStorage, `casino-course ${new URL(book).pathname}`);
    this.solved = new Set();
    this.read();
  }

  read() {
    const saved = parsed(this.kept.read());
    this.newer = saved?.format > FORMAT;
    const names = saved?.format === FORMAT && Array.isArray(saved.solved) ? saved.solved : [];
    for (const name of names) this.solved.add(name);
  }

  /** Returns what the learner must be told, if anything. */
  add(name) {
    this.read();
    this.solved.add(name);
    if (this.newer) return "A newer edition has saved your progress. It is left as it is.";
    const written = this.kept.write(JSON.stringify({ format: FORMAT, solved: [...this.solved] }));
    return written ? "" : "This browser cannot save your progress, so a reload will lose it.";
  }
}
