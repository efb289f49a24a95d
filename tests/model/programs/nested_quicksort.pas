program order(output);
var
  cell: array[0..10] of integer;
  t: integer;

procedure trade(p, q: integer);
begin
  t := cell[p]; { stop }
  cell[p] := cell[q];
  cell[q] := t
end;

procedure arrange(lo, hi: integer);
var cut, pivot: integer;

  function split(first, last: integer): integer;
  var edge, scan: integer;
  begin
    pivot := cell[last];
    edge := first;
    for scan := first to last - 1 do
      if cell[scan] < pivot then
        edge := edge + 1;
    trade(edge, last);
    split := edge
  end;

begin
  if lo < hi then
  begin
    cut := split(lo, hi);
    arrange(lo, cut - 1);
    arrange(cut + 1, hi)
  end
end;

begin
  cell[1] := 3; cell[2] := 2; cell[3] := 1;
  cell[4] := 9; cell[5] := 5; cell[6] := 6;
  cell[7] := 7; cell[8] := 8; cell[9] := 4;
  arrange(1, 9)
end.
{ run --stop 8:2 => routines: ["order", "arrange", "arrange", "split", "trade"] }
{ run --stop 8:2 => static_links: [null, 0, 0, 2, 0] }
