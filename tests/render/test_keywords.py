import pytest

from examgen.render.keywords import runs


@pytest.mark.parametrize(
    ("language", "text", "bold"),
    [
        ("pascal", "for i := 1 to n do { stop here for the second time }", "for to do"),
        ("pascal", "writeln('if and only if') (* not to end *) end", "end"),
        ("pascal", "BEGIN with p^ do Case k of", "BEGIN with do Case of"),
        ("pascal", "{ left open to the\nbegin", "begin"),
        ("c", 'printf("for \\" if %d", sizeof(int)); /* do it */ return; // else', "sizeof int return"),
        ("c", "typedef struct node *new; int var, function;", "typedef struct int"),
        ("c", 'if (c == \'"\') break; else puts("do");', "if break else"),
        ("cpp", "class B : public A { virtual void f(); };", "class public virtual void"),
        ("javascript", "let int = `for ${long}`;", "let"),
        ("text", "if then else", ""),
    ],
)
def test_only_a_languages_own_keywords_are_bold_and_none_in_a_comment_or_a_string(language, text, bold):
    pieces = list(runs(text, language))
    assert [piece for piece, is_keyword in pieces if is_keyword] == bold.split()
    assert "".join(piece for piece, _ in pieces) == text
