program series(output);
var t: integer;

function total(counter, first, last, item: integer): integer;
var acc: integer;
begin
  acc := 0;
  counter := first;
  while counter <= last do
  begin
    acc := acc + item;
    counter := counter + 1
  end;
  total := acc
end;

begin
  t := 1;
  writeln(total(t, 1, 10, t * t))
end.
{ run --pass name => output: [385] }
{ run => output: [10] }
{ run --pass reference => output: [10] }
