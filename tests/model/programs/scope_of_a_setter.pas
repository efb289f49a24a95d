program setter(output);
var slot: integer;

procedure store(k: integer);
begin
  slot := k
end;

procedure show;
begin
  writeln(slot)
end;

procedure bare;
begin
  store(1);
  show
end;

procedure masked;
var slot: integer;
begin
  store(2);
  show
end;

begin
  store(0);
  bare;
  show;
  masked;
  show
end.
{ run => output: [1, 1, 2, 2] }
{ run --scope dynamic => output: [1, 1, 2, 1] }
