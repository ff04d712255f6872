// Links and files, on their way in and out. rendering/school/handouts.py draws the buttons.
/* exported base64Of, copyFrom, saveFile, watchHandouts */

/** `most` is enough for Python to see that a file is over its limit, and to say so. */
function base64Of(file, most) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result?.split(",")[1] ?? "");
    reader.readAsDataURL(file.slice(0, most));
  });
}

async function copyFrom(field, status) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    status.textContent = "Copied.";
  } catch {
    status.textContent = "It is selected: copy it with your keyboard or menu.";
  }
  bringIntoSight(status);
}

function saveFile(name, text, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function watchHandouts(root, whenReady, showCode) {
  root.addEventListener("click", ({ target }) => {
    const { hand } = target.dataset;
    const place = hand && target.closest(".casino-handout").parentElement;
    if (!place) return;
    whenReady(() => {
      const handout = place.querySelector(".casino-handout");
      if (!handout) return;
      const link = handout.querySelector("input");
      const download = () => saveFile(handout.dataset.file, `${handout.dataset.note}\n\n${link.value}\n`);
      if (hand === "copy") copyFrom(link, handout.querySelector("[role=status]"));
      else if (hand === "file") download();
      else showCode(link.value, download);
    });
  });
}
