program knuth(output);
var trial: integer;

function plus: integer;
begin
  plus := 1
end;

function minus: integer;
begin
  minus := -1
end;

function nought: integer;
begin
  nought := 0
end;

function outer(fuel: integer; function fa: integer; function fb: integer;
               function fc: integer; function fd: integer;
               function fe: integer): integer;
var part: integer;

  function inner: integer;
  begin
    fuel := fuel - 1;
    inner := outer(fuel, inner, fa, fb, fc, fd)
  end;

begin
  if fuel <= 0 then
  begin
    part := fd;
    outer := part + fe
  end
  else
    outer := inner
end;

begin
  for trial := 0 to 10 do
    writeln(outer(trial, plus, minus, minus, plus, nought))
end.
{ run => output: [1, 0, -2, 0, 1, 0, 1, -1, -10, -30, -67] }
