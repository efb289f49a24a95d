program shell(output);
var g: integer;

procedure hub;
var p, q, r: integer;

  procedure leaf;
  var p, s: integer;
  begin
    p := q + r { stop }
  end;

  procedure branch(g: integer);
  var q, t: integer;

    procedure twig;
    var r, t: integer;
    begin
      leaf;
      t := q + p { point 2 }
    end;

  begin
    q := 0;
    t := 0;
    twig;
    p := t { point 3 }
  end;

begin
  p := 0;
  q := 0;
  r := 0;
  branch(7)
end;

begin
  hub
end.
{ run => uses: [[10, "p", 0, 3], [10, "q", 1, 4], [10, "r", 1, 5], [20, "t", 0, 4], [20, "q", 1, 4], [20, "p", 2, 3], [27, "p", 1, 3], [27, "t", 0, 5]] }
{ run --stop 10:1 => routines: ["shell", "hub", "branch", "twig", "leaf"] }
{ run --stop 10:1 => static_links: [null, 0, 1, 2, 1] }
