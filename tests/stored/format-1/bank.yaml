format: 1
programs:
  - id: alias
    program: |
      program Main(output);
      var g: integer;
        procedure Grow(x: integer);
        begin
          x := x + 3;
          g := g * 2
        end;
      begin
        g := 4;
        Grow(g);
        writeln(g)
      end.
    vary: {names: true}
    ask:
      - topic: parameter-passing:output
        modes: [value, reference, value-result]
        answer: {value-output: 8, reference-output: 14, value-result-output: 7}
