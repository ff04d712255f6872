// The row of tools under a table, of which one is open at a time.
/* exported Tools */

class Tools {
  constructor(model, showCode, ...extras) {
    this.model = model;
    this.tools = new Map();
    this.bar = make("div", { class: "casino-toolbar" });
    this.element = make("div", { class: "casino-tools" }, this.bar);
    const { tools = [], share } = model.get("_panels");
    for (const tool of tools) this.add(tool);
    if (share) {
      this.share = new SharePanel(model, showCode);
      this.add({ name: "share", label: "Link and cite" }).append(this.share.element);
    }
    this.bar.append(...extras);
    this.show(tools.find((tool) => tool.open)?.name);
  }

  add({ name, label }) {
    const panel = make("div", { class: "casino-panel", role: "group", "aria-label": label });
    const button = makeButton(label, () => {
      this.show(this.open === name ? undefined : name);
      if (this.open) bringIntoSight(panel.querySelector("label") ?? panel);
    });
    this.tools.set(name, { panel, button });
    this.bar.append(button);
    this.element.append(panel);
    return panel;
  }

  show(name) {
    this.open = name;
    for (const [key, { panel, button }] of this.tools) {
      panel.hidden = key !== name;
      button.setAttribute("aria-expanded", key === name);
    }
    this.update(this.state);
  }

  /** A form is left alone while Python has yet to hear what was typed in it. */
  update({ unanswered, failed, answer } = {}) {
    this.state = { unanswered, failed };
    this.due ||= Boolean(answer);
    for (const { name, html } of this.model.get("_panels").tools ?? []) {
      const tool = this.tools.get(name);
      const stale = !unanswered && (tool.html !== html || this.due);
      if (tool.html ? stale : name === this.open) {
        const wanted = make("div");
        fill(wanted, (tool.html = html), this.model.get("_book"));
        redraw(tool.panel, wanted);
      }
    }
    if (!unanswered) this.due = false;
    // Without Python a choice changes nothing, and must not look as if it had.
    for (const radio of failed ? this.element.querySelectorAll("[type=radio]") : []) {
      radio.checked = radio.defaultChecked;
    }
    if (this.open === "share") this.share.update(this.state);
  }

  /** Where a form shows the answers to it, if it has such a place. */
  noticeOf(form) {
    return this.element.querySelector(`form[data-form="${form}"] .casino-notice`) ?? undefined;
  }
}
