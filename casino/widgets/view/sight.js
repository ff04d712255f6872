// The result of an action is brought to where the reader is looking, with the least scrolling.
/* exported bringIntoSight, isInSight, gistOf */

function isInSight(element, share = 0.99) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return seen > 0 && seen >= share * height;
}

/** Nothing moves if the result and most of its setting can be seen. If both cannot, the result wins. */
function bringIntoSight(result, ...setting) {
  if (isInSight(result) && setting.every((element) => isInSight(element, 0.7))) return;
  for (const element of [...setting, result]) element.scrollIntoView({ block: "nearest" });
}

/** The words that say what came of an action. */
function gistOf(words) {
  const wanted = [
    ".casino-verdict, [data-stopped] > .casino-said",
    ":scope > .casino-caption, :scope > ul > li",
    ":scope > .casino-heading",
  ];
  return wanted.map((part) => words.querySelector(part)).find(Boolean) ?? words;
}
