program collide(output);
var t: integer;

procedure fill(p, q: integer);
begin
  p := 17;
  q := 35
end;

begin
  t := 0;
  fill(t, t);
  writeln(t)
end.
{ run --pass result => output: [35] }
{ run --pass result --copy-order right-to-left => output: [17] }
