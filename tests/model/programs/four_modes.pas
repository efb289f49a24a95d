program drift(output);
var ix: integer;

procedure work(p, q: integer);
begin
  p := p + 1;
  ix := ix + 1;
  q := q + 1
end;

procedure launch;
var pair: array[0..1] of integer;
begin
  pair[0] := 1;
  pair[1] := 1;
  work(pair[ix], pair[ix]);
  writeln(pair[0], ' ', pair[1])
end;

begin
  ix := 0;
  launch
end.
{ run => output: [1, 1] }
{ run --pass reference => output: [3, 1] }
{ run --pass value-result => output: [2, 1] }
{ run --pass name => output: [2, 2] }
{ run --pass value-result --copy-address return => output: [1, 2] }
