// The reader's actions go to Python one at a time and in order, so that none is lost or overtaken.
/* exported Actions */

class Actions {
  constructor(model) {
    this.model = model;
    this.waiting = [];
  }

  add(action) {
    const field = ({ action: name, fields }) => name === "type" && Object.keys(fields)[0];
    const last = this.waiting.length > 1 && this.waiting.at(-1);
    // Of a run of typing that has yet to be sent, only the latest text matters.
    if (last && field(last) && field(last) === field(action)) this.waiting.pop();
    if (this.waiting.push(action) === 1) this.model.send(action);
  }

  answered() {
    this.waiting.shift();
    if (this.waiting.length) this.model.send(this.waiting[0]);
  }
}
