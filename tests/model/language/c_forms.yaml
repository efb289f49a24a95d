# Programs in the forms that textbooks and exam papers use, with what they write. The answers were worked step by step.
# gcc confirms those under `real`. Under `loose`, each key but `text` is a scope, a binding or a mode to run with.
real:
  recursive main with a static:
    text: |
      int main() { static int n = 3; printf("%d ", n--); if (n) main(); return 0; }
    output: [3, 2, 1]
  static counter in a recursion:
    text: |
      int f(int n) { static int r = 0; if (n <= 0) return 1; if (n > 3) { r = n; return f(n - 2) + 2; } return f(n - 1) + r; }
      int main(void) { printf("%d\n", f(5)); }
    output: [18]
  two statics of one name:
    text: |
      int n;
      int a() { static int n; return ++n; }
      int b() { static int n = 10; return n += 5; }
      int main() { a(); b(); n--; printf("%d ", a()); printf("%d %d\n", b(), n); }
    output: [2, 20, -1]
  pointers as references:
    text: |
      void swap(int *, int *);
      void twice(int *p) { *p *= 2; (*p)++; }
      void both(int *p, int *q) { swap(p, q); twice(q); }
      int main(int argc, char *argv[]) { int x = 1, a[2] = {4, 5}; both(&x, &a[1]); printf("%d %d", x, a[1]); }
      void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }
    output: [5, 3]
  arrays by reference:
    text: |
      #define N 4
      int sum(int a[], int n) { int s = 0; while (n--) s += a[n]; return s; }
      void bump(int *a) { a[1] = *a + 10; }
      int main() { int v[N] = {1, 2}, u[] = {7, 8, 9}; bump(v); printf("%d %d\n", sum(v, N), sum(u, 3)); }
    output: [12, 24]
  rows of first values:
    text: |
      int g[3];
      int main() { int m[2][3] = {{1}, {4, 5}}, f[2][2] = {1, 2, 3}; printf("%d %d %d %d", m[0][1], m[1][1], f[1][0], g[2]); }
    output: [0, 5, 3, 0]
  break and continue through blocks:
    text: |
      int main() {
        int i, s = 0;
        for (i = 0; i < 10; i++) { int d = i * 2; if (i % 2) continue; { int e = d; if (e > 10) break; } s += d; }
        printf("%d %d\n", s, i);
      }
    output: [12, 6]
  return from loops and blocks:
    text: |
      int find(int k) { for (int i = 1; i <= 5; i++) for (int j = 1; j <= 5; j++) { int p = i * j; if (p == k) return 10 * i + j; } return -1; }
      int main() { printf("%d\n", 100 + find(12) + find(7)); }
    output: [133]
  a limit that a call moves:
    text: |
      int n = 5, i;
      void shrink() { n--; }
      void show() { printf("%d ", i); }
      int main() { for (i = 0; i <= n; i++) shrink(); show(); }
    output: [3]
  do and the comma:
    text: |
      int main() { int i, j, n = 0; for (i = 0, j = 5; i < j; i++, j--) n++; do { n += 2; if (n == 5) continue; n++; } while (n < 7); printf("%d", n); }
    output: [8]
  numbers as truth values:
    text: |
      int main() { int a = 0, b = 5; bool t = b; int c = a++ && b++; printf("%d %d %d %d %d %d", c, a && b, !b, t + 1, (a < b) + 1, b ? 010 : 0x10); }
    output: [0, 1, 0, 2, 2, 8]
  a declaration after a use of the outer name:
    text: |
      int x = 1;
      int main() { printf("%d ", x); int x = 2; { x++; int x = 7; printf("%d ", x); } printf("%d", x); }
    output: [1, 7, 3]
  an array sized at run time:
    text: |
      int main() { int n = 2; n++; int a[n]; a[2] = -7; printf("%d %d", a[2] / 2, a[2] % 2); }
    output: [-3, -1]
  routines as parameters:
    text: |
      int square(int x) { return x * x; }
      int apply(int (*f)(int), int g(int), int x) { return (*f)(g(x)); }
      int main() { const int k = 3; printf("%3d%%\n", apply(&square, square, k)); }
    output: [81]
  a call that writes inside printf:
    text: |
      int f(int x) { printf("%d ", x); return x + 1; }
      int main() { int a, b; a = b = 4; printf("%d %d", a, f(b)); }
    output: [4, 4, 5]
  a subscript that is stepped once:
    text: |
      int main() { int a[3] = {1, 1, 1}, i = 0; a[i++] += 5; a[++i]--; printf("%d %d %d %d", a[0], a[1], a[2], i); }
    output: [6, 1, 0, 2]
  mutual recursion:
    text: |
      typedef int number;
      int odd(int n);
      int even(number n) { return n == 0 ? 1 : odd(n - 1); }
      int odd(int n) { if (n == 0) return 0; else return even(n - 1); }
      main() { printf("%d\n", even(7)); }
    output: [0]
loose:
  untyped routines:
    text: |
      int a = 3;
      void n(x) { x = x * a; print(x); }
      void m(y) { a = 1; int a = 4; n(y); print(a); }
      main() { m(a); }
    static: [3, 4]
    dynamic: [12, 4]
  only statements:
    text: |
      int x = 2;
      procedure add(n) { x := x + n; }
      function next(n) { return n + 1; }
      P(int y) { int x = 10; add(y); print x; }
      P(next(2)); ...
      print x, x + 1;
    static: [10, 5, 6]
    dynamic: [13, 2, 3]
  one outer block with a passed function:
    text: |
      { int x = 1;
        int f(int y) { return x + y; }
        int g(int h(int b)) { int x = 2; return h(3) + x; }
        { int x = 4; int z = g(f); write(z); }
      }
    static: [6]
    dynamic: [9]
    dynamic shallow: [7]
  mode words:
    text: |
      { int i = 1; int A[1..3] = {10, 20, 30};
        void fie(value-result int v, name int e, reference int r, out int result) { r++; v++; result = e; }
        int name;
        fie(A[i], A[i], i, name); write(A[1], name, i);
      }
    static: [11, 20, 2]
  the mode of the run:
    text: |
      void swap(int a, int b) { int temp; temp = a; a = b; b = temp; }
      void main() { int value = 2, list[5] = {1, 3, 4, 7, 9}; swap(value, list[value]); print(value, list[2], list[4]); }
    static: [2, 4, 9]
    reference: [4, 2, 9]
    name: [4, 4, 2]
  a return that still copies back:
    text: |
      void f(in out int x) { for (int i = 0; ; i++) { x += i; if (i == 3) return; } }
      int y = 1; f(y); write(y);
    static: [7]
  a name parameter that is stepped once:
    text: |
      void bump(name int e) { e += 5; }
      int a[2], i; bump(a[i++]); write(a[0], a[1], i);
    static: [5, 0, 1]
  streams:
    text: |
      #include <iostream>
      using namespace std;
      int f(int &x, int c) { c = c - 1; if (c == 0) return 1; x = x + 1; int r = f(x, c); return r * x; }
      int main() { int p = 3; cout << p << " " << f(p, p) << " " << p << endl; }
    static: [3, 25, 5]
  a numbered margin and full-width punctuation:
    text: |
      (1) int 总数 = 2；
      (2) void main（） ｛
      (3)   print（总数 * 3）；
      (4) ｝
    static: [6]
