program target(output);
var
  pick: integer;
  row: array[0..50] of integer;

procedure fill(p, q: integer);
begin
  p := 17;
  q := 42
end;

begin
  row[21] := 0;
  row[42] := 0;
  pick := 21;
  fill(row[pick], pick);
  writeln(row[21], ' ', row[42])
end.
{ run --pass result => output: [17, 0] }
{ run --pass result --copy-address return --copy-order right-to-left => output: [0, 17] }
{ run --pass result --copy-address return => output: [17, 0] }
