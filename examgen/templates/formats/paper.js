const { code, student } = document.querySelector("main").dataset;
const inputs = [...document.querySelectorAll("input")];
const draft = `examgen ${code}`;

function answerSheet() {
  const typed = (name) => inputs.find((input) => input.name === name)?.value ?? "";
  const lines = [`paper: ${code}`, `student: ${student || typed("student")}`];
  if (typed("name")) lines.push(`name: ${typed("name")}`);
  for (const blanks of document.querySelectorAll(".blanks")) {
    const boxes = [...blanks.querySelectorAll("input")];
    if (boxes[0].name === "name") continue;
    const entries = boxes.map((box) => box.value.trim());
    // A question mark holds the place of an empty box.
    const answer = entries.some(Boolean) ? entries.map((entry) => entry || "?").join(blanks.dataset.separator) : "";
    lines.push(`${boxes[0].name}: ${answer}`);
  }
  return lines.join("\n") + "\n";
}

document.querySelector("#save").addEventListener("click", () => {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([answerSheet()], { type: "text/plain;charset=utf-8" }));
  link.download = `${code}-answers.txt`;
  link.click();
  const status = document.querySelector("#status");
  status.textContent = `${status.dataset.saved} ${link.download}`;
});

// The draft outlives a reload. Some browsers refuse storage to a local file, and the page works without it.
try {
  JSON.parse(localStorage.getItem(draft) ?? "[]").forEach((value, index) => (inputs[index].value = value));
  document.addEventListener("input", () => localStorage.setItem(draft, JSON.stringify(inputs.map((input) => input.value))));
} catch {}
