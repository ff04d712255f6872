// Stands in for the widget's model on a page of the book, where there is no widget manager.
// It starts from the frames in the page, and holds the reader's actions until Python arrives.
/* exported PageModel */

class PageModel {
  constructor(state, deliver) {
    this.state = state;
    this.deliver = deliver;
    this.listeners = new Map();
    this.unsaved = {};
  }

  get(name) {
    return this.state[name];
  }

  set(name, value) {
    this.unsaved[name] = value;
    this.receive({ [name]: value });
  }

  on(event, listener) {
    this.listeners.set(event, [...(this.listeners.get(event) ?? []), listener]);
  }

  save_changes() {
    this.deliver({ method: "update", state: this.unsaved });
    this.unsaved = {};
  }

  send(content) {
    this.deliver({ method: "custom", content });
  }

  receive(changes) {
    Object.assign(this.state, changes);
    for (const name of Object.keys(changes)) {
      for (const listener of this.listeners.get(`change:${name}`) ?? []) listener();
    }
  }
}
