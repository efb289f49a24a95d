program slide(output);
var
  pick: integer;
  row: array[0..4] of integer;

procedure work(p, q: integer);
begin
  p := p + 1;
  q := 1
end;

begin
  pick := 1;
  row[1] := 4;
  row[2] := 0;
  work(pick, row[pick]);
  writeln(pick, ' ', row[1], ' ', row[2])
end.
{ run --pass value-result => output: [2, 1, 0] }
{ run --pass name => output: [2, 4, 1] }
{ run --pass reference => output: [2, 1, 0] }
{ run --pass value-result --copy-address return => output: [2, 4, 1] }
