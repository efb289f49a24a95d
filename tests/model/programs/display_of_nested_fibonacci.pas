program nestfib(output);

function top(k: integer): integer;

  function mid(k: integer): integer;
  var u, v: integer;

    function low(k: integer): integer;
    var u, v: integer;
    begin
      u := mid(k - 1);
      v := mid(k - 2);
      low := u + v
    end;

  begin
    if k >= 4 then
      mid := low(k)
    else
    begin
      u := top(k - 1);
      v := top(k - 2);
      mid := u + v
    end
  end;

begin
  if k >= 2 then
    top := mid(k)
  else
    top := 1 { stop }
end;

begin
  writeln(top(4))
end.
{ run --stop 31:1 => routines: ["nestfib", "top", "mid", "low", "mid", "top", "mid", "top"] }
{ run --stop 31:1 => static_links: [null, 0, 1, 2, 1, 0, 5, 0] }
{ run --stop 31:1 => display: [0, 7] }
{ run --stop 31:1 => saved_display: [null, null, null, null, 2, 1, 4, 5] }
{ run => output: [5] }
