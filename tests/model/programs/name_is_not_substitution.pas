program capture(output);
var u, v: integer;

procedure work(p: integer);
var u: integer;
begin
  u := 10;
  writeln(p + 10);
  u := 200;
  v := 20;
  writeln(p)
end;

procedure launch;
begin
  work(u + v)
end;

begin
  u := 100;
  v := 5;
  launch
end.
{ run --pass name => output: [115, 120] }
{ run => output: [115, 105] }
