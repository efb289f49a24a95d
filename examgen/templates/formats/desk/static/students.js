// The list narrows as a name is typed.
function narrow(typed) {
  const sought = typed.toLowerCase().split(/\s+/);
  const rows = [...document.querySelectorAll("[data-words]")];
  for (const row of rows) row.hidden = !sought.every((word) => row.dataset.words.includes(word));
  document.getElementById("nobody").hidden = rows.some((row) => !row.hidden);
}

document.addEventListener("input", ({ target }) => target.id === "q" && loaded.then(() => narrow(target.value)));
