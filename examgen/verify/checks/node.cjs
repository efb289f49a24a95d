// Answers a list of [question, program] from standard input. All parsing and scoping is left to Node.
const { Session } = require("inspector");
const { format } = require("util");
const vm = require("vm");

// What the program prints, when it runs as a script of its own.
function run(program, globals = {}, filename = "watched") {
  let text = "";
  const log = (...values) => void (text += format(...values) + "\n");
  const write = (...values) => void (text += values.map(String).join(""));
  const writeln = (...values) => write(...values, "\n");
  const printers = { console: { log }, print: log, alert: writeln, write, writeln, document: { write, writeln } };
  vm.runInNewContext(program, { ...printers, ...globals }, { filename, timeout: 5000 });
  return text;
}

const output = (program) => run(program).match(/(?<![A-Za-z0-9_])-?[0-9]+/g) ?? [];

// For each program, the name and extent of each function that is called, in the order of the text.
function functionsOf(programs) {
  const session = new Session();
  let scripts;
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true });
  programs.forEach((program, index) => run(`${program}\n;`, {}, `program${index}`));
  session.post("Profiler.takePreciseCoverage", (_, { result }) => (scripts = result));
  session.disconnect();
  return programs.map((program, index) =>
    scripts
      .find(({ url }) => url === `program${index}`)
      .functions.map(({ functionName, ranges: [range] }) => ({ name: functionName, ...range }))
      .filter(({ count, endOffset }) => count && endOffset <= program.length)
      .sort((a, b) => a.startOffset - b.startOffset),
  );
}

// The text up to `end`, with each function inside a `with` that sees every name on its way out of that function.
function watched(program, functions, at, end) {
  let text = "";
  while (functions.length && functions[0].startOffset < end) {
    const { name, startOffset, endOffset } = functions.shift();
    const [heading, own] = /^function\b\s*([^\s(]*)/.exec(program.slice(startOffset, endOffset)) ?? ["", ""];
    const rest = watched(program, functions, startOffset + heading.length, endOffset);
    const entry = `const $new = $enter(${JSON.stringify(name)}, ${JSON.stringify(own)}, $call);`;
    const inner = `with ($new.exit) { const $call = $new; return (${heading && "function"}${rest})(...$given); }`;
    const body = `{ ${entry} try { ${inner} } finally { $new.returned = true; } }`;
    text += `${program.slice(at, startOffset)}${heading}(...$given)${heading ? "" : " =>"} ${body}`;
    at = endOffset;
  }
  return text + program.slice(at, end);
}

// A name that enters a call from an inner function, and does not leave it again, is one of that call's variables.
function outliving(program, functions) {
  const calls = [];
  function $enter(name, own, outer) {
    const call = { name, returned: false, lateUses: 0 };
    const has = (_, key) => {
      if (["$new", "$given", "$enter"].includes(key)) return false;
      if (call.returned) call.lateUses--;
      if (outer.returned && key !== own) outer.lateUses++;
      return false;
    };
    call.exit = new Proxy({}, { has });
    calls.push(call);
    return call;
  }
  run(watched(program, functions, 0, program.length), { $enter, $call: {} });
  return [...new Set(calls.filter((call) => call.lateUses > 0).map((call) => call.name))];
}

const jobs = JSON.parse(require("fs").readFileSync(0, "utf8"));
const sloppy = (program) => program.replace(/(["'])use strict\1/g, '""');
const functions = functionsOf(jobs.filter(([reads]) => reads === "outliving").map(([, program]) => sloppy(program)));
const answers = { output, outliving: (program) => outliving(sloppy(program), functions.shift()) };
console.log(JSON.stringify(jobs.map(([reads, program]) => answers[reads](program))));
