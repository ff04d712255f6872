// The row of tools under a table, of which one is open at a time.
/* exported Tools */

class Tools {
  constructor(model, ...extras) {
    this.model = model;
    this.tools = new Map();
    this.bar = make("div", { class: "casino-toolbar" });
    this.element = make("div", { class: "casino-tools" }, this.bar);
    const { tools = [], share } = model.get("_panels");
    for (const tool of tools) this.add(tool);
    if (share) {
      this.share = new SharePanel(model);
      this.add({ name: "share", label: "Link and cite" }).append(this.share.element);
    }
    this.bar.append(...extras);
    this.show(tools.find((tool) => tool.open)?.name);
  }

  add({ name, label }) {
    const panel = make("div", { class: "casino-panel", role: "group", "aria-label": label });
    const button = makeButton(label, () => this.show(this.open === name ? undefined : name));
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
    this.update();
  }

  /** `notice` is Python's answer to an action, if that is what brought the change. */
  update(notice) {
    for (const { name, html } of this.model.get("_panels").tools ?? []) {
      const tool = this.tools.get(name);
      const accepted = notice?.form === name && !notice.refused ? notice.fields : undefined;
      if ((tool.html !== html || accepted) && (name === this.open || tool.html)) {
        refill(tool.panel, (tool.html = html), this.model.get("_book"), accepted);
      }
    }
    if (this.open === "share") this.share.update();
  }

  /** Show an answer inside the form that asked. False if it has no place there. */
  answer(notice) {
    const { panel } = this.tools.get(notice.form) ?? {};
    const place = panel?.querySelector(".casino-notice");
    if (!place) return false;
    if (notice.action === "upload" && notice.refused && "record" in notice.fields) {
      panel.querySelector("textarea").value = notice.fields.record;
    }
    fill(place, notice.html, this.model.get("_book"));
    place.toggleAttribute("data-refused", notice.refused);
    return true;
  }
}
