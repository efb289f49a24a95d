program Operators(output);
const low = -2; high = low + 5;
type Row = array[low..high] of integer;
var r: Row; grid: array[1..2, 1..3] of integer; i, j: integer; done: boolean;

function Odd2(n: integer): boolean; forward;
function Even2(n: integer): boolean;
begin if n = 0 then Even2 := true else Even2 := Odd2(n - 1) end;
function Odd2;
begin if n = 0 then Odd2 := false else Odd2 := Even2(n - 1) end;

procedure Spoil(copy: Row; var original: Row);
begin copy[0] := 50; original[1] := copy[0] + copy[-2] end;

begin (* the sign belongs to the whole term, and mod is never negative *)
  writeln(-7 mod 3, ' ', (-7) mod 3, ' ', (-7) div 2, ' ', 2 + 3 * 4 - 1);
  for i := low to high do r[i] := i * i;
  Spoil(r, r);
  writeln(r[0]:4, r[1]:4);
  for i := 2 downto 1 do for j := 1 to 3 do grid[i, j] := 10 * i + j;
  writeln(grid[2][1], ' ', grid[1, 3]);
  for i := 1 to 0 do writeln(99);
  i := 0; done := false;
  while not done do begin i := i + 2; done := (i > 4) or (i div (6 - i) > 9) end;
  repeat i := i - 5 until i < 0;
  if Even2(7) and (1 div (i + 4) = 1) then if done then writeln(1) else writeln(2);
  writeln(i, ' ', Odd2(7))
end.
{ run => output: [-1, 2, -3, 13, 0, 54, 21, 13, -4, true] }
