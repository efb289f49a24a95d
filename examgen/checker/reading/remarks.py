"""The student's own words round an answer. They are passed over only if they offer no other answer."""

import re
from contextlib import suppress

from examgen.checker.reading.labels import labels_of
from examgen.checker.reading.typed import Habits, Scanner, Unreadable
from examgen.checker.reading.working import value_of
from examgen.exam import Answer, Form

REMARK = re.compile(
    r"//|#(?!\d)|/\*|-- |\. (?=\D)|\((?=[^()]*\)$)"
    r"|(?=(?:because|since|i (?:think|guess|believe)|(?:but )?not)\b|因为|由于)",
    re.IGNORECASE,
)
DOUBT = re.compile(
    r"\bline ?\d+|第 ?\d+ ?行|\bnot (?:\w+ )?(?:sure|certain)|\bno idea|不太?确定|不会|不知道", re.IGNORECASE
)
"""What looks like a denial or a number, and is no answer."""
OFFER = re.compile(
    r"\b(?:n?or|either|else|otherwise|alternative\w*|instead|also|too|but|unless|except|not?|non|never|wrong|ignore"
    r"|rather|plus|minus|negative|more|less|least|most|over|under|above|below|about|approx\w*|half|double|twice"
    r"|revers\w+|backwards?|swap\w*|opposite|others?|rest|all|none|nothing|empty|zero|one|two|three|four|five|six"
    r"|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)\b"
    r"|n[\"']t\b|[或也还不非除加减负反错约无空零一二两三四五六七八九十百千±]|其[他余]|全部|至[少多]|[大小]于",
    re.IGNORECASE,
)
EXCLUSIONS = [
    re.compile(each, re.IGNORECASE)
    for each in (
        r"(?:(?:but )?not |不(?:含|包括|是) ?)(?P<entries>.+?)\.?",
        r"(?P<entries>.+?)(?: (?:cannot|can[\"']t|(?:is|are|do|does|has|have)(?: not|n[\"']t))"
        r"| ?不(?:可以|行|是|算))\.?",
    )
]
BEFORE_IT = re.compile(
    r"(\d{1,9}) [a-z]+s? (?:(?:comes?|lies?|is|are) before|precedes?) it\b|[它其]?(?:前面|之前)有 ?(\d{1,9}) ?个",
    re.IGNORECASE,
)
WORD_START = re.compile(
    r"(?<![a-z\d])(?!(?-i:I [a-z]|a (?!is|was|may|might|can|could|would)[a-z]{3}))\S", re.IGNORECASE
)
"""The words `I` and `a` are not the names I and A."""
PIECE = r"(?:line ?\d+|第 ?\d+ ?行|[*&$%]?[a-z_]\w*+(?:[.-][a-z]\w*+|[(\[][^=:;]{0,40}?[)\]]+)*|[\u4e00-\u9fff])"
NAMING = re.compile(rf"{PIECE}(?: ?{PIECE}){{0,11}}", re.IGNORECASE | re.ASCII)
LONGEST_NAMING = 80


def is_harmless(remark: str, answer: Answer, form: Form, scan: Scanner) -> bool:
    """Whether the remark holds no entry, unless it is the answer again, and no word that changes the answer."""
    if answer and _only_excludes(remark, answer, form, scan):
        return True
    remark = DOUBT.sub(" ", _without_count(remark, answer, form))
    if OFFER.search(remark) or labels_of(form.labels).occur_in(re.sub(r"\b(?:I|a) (?=[a-z]{3})", "", remark)):
        return False
    sides = {str(value_of(side, Habits())) for side in re.sub(r"^\D*?(?=[-(]?\d)|[ .]+$", "", remark).split("=")}
    if form.entry in ("number", "address") and sides == set(answer):
        return True
    if form.entry != "name" and re.search(r"\d", remark):
        return False
    return _entries_in(remark, scan) <= (set(answer) if form.shape == "one" else set())


def _only_excludes(remark: str, answer: Answer, form: Form, scan: Scanner) -> bool:
    """As in `P Q (not Main)`. It says nothing more, and of no entry of the answer."""
    if form.shape == "sequence" or form.entry not in ("name", "location"):
        return False
    for found in filter(None, (each.fullmatch(remark) for each in EXCLUSIONS)):
        words = re.split(r" and | ?[,和] ?| ", found["entries"], flags=re.IGNORECASE)
        excluded = [[entries for entries, end in scan(word, 0) if end == len(word)] for word in words]
        if all(each and set(each[0]).isdisjoint(answer) for each in excluded):
            return True
    return False


def _without_count(remark: str, answer: Answer, form: Form) -> str:
    """`104 (11 elements come before it)` gives a reason. In `12 (11 elements come before it)`, either may be meant."""
    found = BEFORE_IT.search(remark)
    if found and form.entry in ("number", "address") and form.shape == "one" and answer:
        count = int(found[1] or found[2])
        if answer[0] not in (str(count - 1), str(count + 1)):
            return remark.replace(found[0], " ")
    return remark


def is_naming(words: str, form: Form, scan: Scanner) -> bool:
    """Whether the words only say what is being given, as `size`, `a[i, j]` or `the output` do."""
    if len(words) > LONGEST_NAMING or not NAMING.fullmatch(words) or OFFER.search(words):
        return False
    if form.entry == "formula":
        return not _is_all_entries(words, scan)
    if form.entry in ("number", "address") or not _entries_in(words, scan):
        return True
    # In `P: Q R` and `t1: rbp-16` the word is what the entries are about. In `$a0:$a1` it is half of one.
    return form.shape != "one" and not form.labels and " " not in words and not re.match(r"[$%]|[af]\d", words)


def _entries_in(text: str, scan: Scanner) -> set[str]:
    """Those that make up a whole word, alone or run together, and any that is not spelled in Latin letters."""
    found: set[str] = set()
    for start in WORD_START.finditer(text):
        word = re.compile(r"[*$%]?[a-z\d_]+(?:[-.][a-z]+)*|\S{1,12}", re.IGNORECASE).match(text, start.start())
        found.update(_run_together(word[0], scan) if word else ())
    return found


def _is_all_entries(text: str, scan: Scanner) -> bool:
    return bool(_run_together(text, scan))


def _run_together(word: str, scan: Scanner) -> list[str]:
    entries: list[str] = []
    at = 0
    with suppress(Unreadable):
        while found := max(scan(word, at), key=lambda each: each[1], default=None):
            entries += found[0]
            at = found[1]
            if at == len(word) or not word[:at].isascii() or not word[at].isascii():
                return entries
    return []
