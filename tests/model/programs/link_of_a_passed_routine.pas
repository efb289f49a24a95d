program courier(output);

procedure run(procedure job);
begin
  job
end;

procedure home;
var secret: integer;

  procedure tell;
  begin
    writeln(secret) { stop }
  end;

begin
  secret := 2;
  run(tell)
end;

begin
  home
end.
{ run --stop 13:1 => routines: ["courier", "home", "run", "tell"] }
{ run --stop 13:1 => static_links: [null, 0, 0, 1] }
{ run => output: [2] }
