program sumarg(output);
var u, v: integer;

procedure work(p, q, r: integer);
begin
  q := q + 1;
  r := p + p
end;

begin
  u := 2;
  v := 3;
  work(u + v, u, u);
  writeln(u)
end.
{ run --pass reference => output: [10] }
{ run => output: [2] }
{ run --pass name => output: [12] }
{ run --pass value-result => output: [10] }
{ run --pass value-result --copy-order right-to-left => output: [3] }
