program factor(output);
var m, res: integer;

function times(k: integer): integer;
begin
  times := m * k
end;

procedure apply(function op(k: integer): integer);
var m: integer;
begin
  m := 7;
  res := op(3) + m
end;

procedure region;
var m: integer;
begin
  m := 5;
  apply(times)
end;

begin
  m := 4;
  res := 0;
  region;
  writeln(res)
end.
{ run => output: [19] }
{ run --binding shallow => output: [19] }
{ run --scope dynamic => output: [22] }
{ run --scope dynamic --binding shallow => output: [28] }
