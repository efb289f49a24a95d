// A file field takes no dropped folder, so this gives it the files inside, each named by its path.
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((done, fail) => entry.file(done, fail));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise((done, fail) => reader.readEntries(done, fail))).length; ) {
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
  return files;
}

document.addEventListener("drop", async (event) => {
  const field = event.target;
  if (!field.matches("[data-folders] .drop input")) return;
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return;
  event.preventDefault();
  const chosen = new DataTransfer();
  for (const file of (await Promise.all(entries.map(filesIn))).flat()) chosen.items.add(file);
  field.files = chosen.files;
  field.form.requestSubmit();
});
