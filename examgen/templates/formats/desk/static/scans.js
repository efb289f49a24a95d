// The arrow keys move among a screenful's boxes, typing replaces a proposal, and a key that is held confirms once.
function neighbour(box, key, boxes) {
  if (key === "ArrowLeft" || key === "ArrowRight") return boxes[boxes.indexOf(box) + (key === "ArrowLeft" ? -1 : 1)];
  const row = box.closest(".runs")[key === "ArrowUp" ? "previousElementSibling" : "nextElementSibling"];
  const away = (other) => Math.abs(other.getBoundingClientRect().x - box.getBoundingClientRect().x);
  return boxes.filter((each) => row?.contains(each)).sort((one, other) => away(one) - away(other))[0];
}

document.addEventListener("keydown", (event) => {
  const boxes = [...document.querySelectorAll(".run [type=checkbox]")];
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  if (event.key === "Escape" && !event.isComposing) event.target.blur();
  if (boxes.length && event.key.startsWith("Arrow") && !event.altKey && !event.metaKey) {
    event.preventDefault();
    (boxes.includes(event.target) ? neighbour(event.target, event.key, boxes) : boxes[0])?.focus();
  }
});

// In a small window, no row is confirmed before it has been in view.
const rows = () => [...document.querySelectorAll(".runs")];
const seen = new Set();
const watcher = new IntersectionObserver(
  (entries) => entries.filter((each) => each.intersectionRatio > 0.8).forEach((each) => seen.add(each.target)),
  { threshold: 0.85 },
);

document.addEventListener("submit", (event) => {
  const row = rows().find((each) => !seen.has(each) && each.getBoundingClientRect().bottom > innerHeight);
  if (!row || !event.target.contains(row)) return;
  event.preventDefault();
  row.scrollIntoView();
  seen.add(row);
}, true);

loaded.then(() => {
  rows().forEach((row) => watcher.observe(row));
  const first = document.querySelector(".entry [autofocus]");
  first?.focus();
  first?.select();
});
