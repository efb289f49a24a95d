program whose(output);
var mark: integer;

procedure tell;
begin
  writeln(mark)
end;

procedure receiver(procedure job);
var mark: integer;
begin
  mark := 4;
  job
end;

procedure sender;
var mark: integer;
begin
  mark := 3;
  receiver(tell)
end;

begin
  mark := 1;
  sender
end.
{ run => output: [1] }
{ run --scope dynamic --binding shallow => output: [4] }
{ run --scope dynamic => output: [3] }
