program Main(output);
var x, y: integer;

  procedure P(n: integer);
  var x: integer;

    procedure Q;
    begin
      y := y + x;
      writeln(y)
    end;

    procedure R;
    var z: integer;

      procedure S;
      var x: integer;
      begin
        x := z + 4;
        if n > 1 then
          P(n - 1)
        else
          Q;
        writeln(x)
      end;

    begin
      z := x * 2;
      S
    end;

  begin
    x := n + 2;
    R
  end;

begin
  x := 9;
  y := 1;
  P(2)
end.
{ run => output: [4, 10, 12] }
{ run --scope dynamic => output: [11, 10, 12] }
{ run --stop 9 => static_links: [null, 0, 1, 2, 0, 4, 5, 4] }
{ run --stop 9 => bases: [0, 5, 10, 14, 18, 23, 27, 31] }
{ run --stop 9 --convention uestc => bases: [0, 6, 10, 14, 19, 23, 27, 31] }
