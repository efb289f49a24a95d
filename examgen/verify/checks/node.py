"""The check `node`: what a JavaScript program prints, and whose variables it uses after their call has returned."""

import json
import re
from collections.abc import Iterator, Sequence

from examgen.verify.cases import Answered, Case, Finding, Unchecked
from examgen.verify.tools import in_batches, run_tool, scratch

NAME = "Node.js"
HEADING = re.compile(r"( *).*\bfunction (\w+)\((.*)\) \{")
DECLARATION = re.compile(r"^( *)(?:let|const) |(?<=for \()var ")
RUNNER = """
const programs = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(programs.map((program) => {
  const output = [], outliving = new Set();
  function enter(name, own) {
    const call = { own, returned: false };
    const used = () => call.returned && outliving.add(name);
    call.variables = new Proxy(own, {
      get: (_, key) => (used(), own[key]),
      set: (_, key, value) => (used(), Reflect.set(own, key, value)),
    });
    return call;
  }
  new Function("console", "$enter", program)({ log: (...values) => output.push(...values.map(String)) }, enter);
  return { output, outliving: [...outliving] };
})));
"""


def confirm(cases: Sequence[Case]) -> Iterator[Finding]:
    """A probe `reads` either `output` or `outliving`."""
    programs = [case.program if case.input["reads"] == "output" else watched(case.program) for case in cases]
    for case, result in zip(cases, in_batches(_together, programs), strict=True):
        yield result if isinstance(result, Unchecked) else Answered(NAME, result[case.input["reads"]])


def _together(programs: Sequence[str]) -> list[dict[str, list[str]]]:
    with scratch({"batch.cjs": RUNNER}) as folder:
        return list(json.loads(run_tool(["node", "batch.cjs"], folder, json.dumps(programs))))


def watched(program: str) -> str:
    """The program with each call's variables in an object that sees every use. `with` leaves the scoping to node."""
    lines: list[str] = []
    closings: list[str] = []
    for line in program.split("\n"):
        if closings:
            line = DECLARATION.sub(r"\1$call.own.", re.sub(r"\blet (\w+);", r"let \1 = undefined;", line))
        if heading := HEADING.fullmatch(line):
            closings.append(heading[1] + "}")
            line += f' const $call = $enter("{heading[2]}", {{{heading[3]}}}); try {{ with ($call.variables) {{'
        elif closings and line.startswith(closings[-1]):
            closings.pop()
            line = "} } finally { $call.returned = true; }" + line
        lines.append(line)
    return "\n".join(lines)
