// A transcript gives its frames to the live table, and is filled out again for printing.
/* exported takeFrames */

const HOOKS = ["data-card", "data-pick", "data-seat", "data-place"];

/** The cards that count are those of the live table. */
function unhook(transcript) {
  for (const hook of HOOKS) {
    for (const element of transcript.querySelectorAll(`[${hook}]`)) element.removeAttribute(hook);
  }
}

function takeFrames(root) {
  const transcript = root.querySelector(".casino-transcript");
  const waiting = [...transcript.querySelectorAll("noscript")];
  const frames = waiting.map((step) => step.textContent);
  const fillOut = () => {
    for (const step of waiting.splice(0)) step.outerHTML = step.textContent;
    showCourts(transcript);
    unhook(transcript);
  };
  const printing = matchMedia("print");
  printing.addEventListener("change", fillOut);
  addEventListener("beforeprint", fillOut);
  if (printing.matches) fillOut();
  return frames;
}
