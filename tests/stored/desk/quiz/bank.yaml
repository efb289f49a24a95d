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
    ask:
      - {topic: "parameter-passing:output", modes: [value, reference]}
  - id: ring
    program: |
      roots: p -> A
      A 24: next -> B
      B 16: next -> C
      C 16: next -> B
      p.next = null
    ask:
      - {topic: "garbage-collection:reference-count", answer: {leaked: B C}}
concepts:
  - id: free-keeps-the-pointer
    falsehood: free(p) sets p to NULL.
    why: free gets only a copy of p.
