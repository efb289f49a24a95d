program twins(output);

procedure level(depth: integer; procedure job);

  procedure tell;
  begin
    writeln(depth) { stop }
  end;

begin
  if depth > 1 then
    job
  else
    level(2, tell)
end;

procedure idle;
begin
end;

begin
  level(1, idle)
end.
{ run => output: [1] }
{ run --binding shallow => output: [2] }
{ run --stop 7:1 => routines: ["twins", "level", "level", "tell"] }
{ run --stop 7:1 => static_links: [null, 0, 0, 1] }
