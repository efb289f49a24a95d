"""Sentences from `templates/wording/LANG/*.yaml`, filled in with a question's own values.

A sentence may hold `code`, **strong**, $variable$, ~subscript~ and ^superscript^, and these gaps:

    {name}              the value
    {name:word}         a small number spelled out; also :ordinal
    {name|one|many}     the first text if the value is 1, else the second
    {static_link}       a term of the convention; also {static_links}, {a_static_link} and {Static_link}

A key with a leading dot is looked up under the wording's scope, which `within` sets.

Values go in after the sentence is split, so nothing in them is ever read as markup.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from examgen.document import Paragraph, Rule, Span, Style, Styled, Text, Value, as_text, join, plain
from examgen.errors import Message, filled

FOLDER = Path(__file__).parent / "templates" / "wording"
LANGUAGES = ("en", "zh")
MARKS: dict[str, Style] = {"`": "code", "**": "strong", "$": "variable", "~": "subscript", "^": "superscript"}
STYLED = re.compile(r"(`|\*\*|\$|~|\^)(.+?)\1")
GAP = re.compile(r"\{(\w+)(?::(\w+)|\|([^|}]*)\|([^|}]*))?\}")
FOLDED_CHINESE = re.compile(r"(?<=[，。；：、？！）]) |(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff（])")


class Gap(Struct, frozen=True):
    name: str
    spelling: str | None = None
    one: str | None = None
    many: str | None = None


class Stretch(Struct, frozen=True):
    """A part of a sentence that has one style: some text, and then each gap with the text after it."""

    style: Style | None
    opening: str
    gaps: list[tuple[Gap, str]]


class Wording:
    """The sentences of some files in one language. A later file's sentence replaces an earlier one's."""

    def __init__(self, lang: str, *files: str, terms: Mapping[str, str] | None = None) -> None:
        self.lang, self._files, self._scope = lang, files, ""
        self._known: Mapping[str, Value] = {}
        self._sentences = {key: text for file in ("common", *files) for key, text in sentences(lang, file).items()}
        self._terms = dict(_inflect({**sentences(lang, "terms"), **(terms or {})}, lang))
        self._split: dict[str, list[Stretch]] = {}
        self._fixed: dict[str, Text] = {}

    def __contains__(self, key: str) -> bool:
        return self._whole(key) in self._sentences

    def within(self, scope: str) -> "Wording":
        return self._view(_scope=scope)

    def knowing(self, facts: Mapping[str, Value]) -> "Wording":
        """The same wording, which fills from the facts each gap for which it is given no value."""
        assert self._terms.keys().isdisjoint(facts), "a fact has the name of a term"
        return self._view(_known={**self._known, **facts}) if facts else self

    def _view(self, **changed: object) -> "Wording":
        view = object.__new__(type(self))
        view.__dict__ = self.__dict__ | changed
        return view

    @property
    def _sources(self) -> str:
        return " or ".join(f"{self.lang}/{file}.yaml" for file in self._files)

    def _whole(self, key: str) -> str:
        return self._scope + key if key[0] == "." else key

    def __call__(self, key: str, /, **values: Value) -> Text:
        """The sentence with its gaps filled."""
        key = self._whole(key)
        if key in self._fixed:
            return self._fixed[key]
        if (stretches := self._split.get(key)) is None:
            assert self._terms.keys().isdisjoint(values), f"a value of {key} has the name of a term"
            if key not in self._sentences:
                raise KeyError(f"no sentence is called {key} in {self._sources}")
            stretches = self._split[key] = list(self._stretches(self._sentences[key]))
        spans: list[Span] = []
        for stretch in stretches:
            style, text = stretch.style, stretch.opening
            for gap, after in stretch.gaps:
                given = values if gap.name in values else self._known
                if gap.name not in given:
                    raise KeyError(f"{key}, in {self._sources}, is given nothing for {{{gap.name}}}")
                value = given[gap.name]
                if gap.spelling or gap.one is not None:
                    value = self._worded(gap, value)
                if not isinstance(value, tuple):
                    text = f"{text}{value}{after}"
                elif style:
                    text += plain(value) + after
                else:
                    spans += (text, *value) if text else value
                    text = after
            if text:
                spans.append(Styled(style, text) if style else text)
        if not any(stretch.gaps for stretch in stretches):
            self._fixed[key] = tuple(spans)
        return tuple(spans)

    def spellings(self, key: str) -> list[str]:
        """The ways to write something in any language. Each language lists its own under the key, parted by `|`."""
        listed = (sentences(lang, file).get(self._whole(key), "") for lang in LANGUAGES for file in self._files)
        return [spelling.strip() for each in listed if each for spelling in each.split("|")]

    def term(self, name: str) -> str:
        """The convention's term for something, such as `static-link`."""
        return self._terms[name.replace("-", "_")]

    def paragraph(self, key: str, /, **values: Value) -> Paragraph:
        return Paragraph(self(key, **values))

    def plain(self, key: str, /, **values: Value) -> str:
        return plain(self(key, **values))

    def prose(self, *sentences: Text) -> Paragraph:
        """A paragraph of the sentences that are not empty."""
        return Paragraph(join(self._sentences["space"], filter(None, sentences)))

    def rule(self, name: str, /, *sentences: Text, **values: Value) -> Rule:
        """The rule titled `rule-titles.NAME`. It says the sentences, or without any the sentence `rules.NAME`."""
        text = self.prose(*sentences).text if sentences else self(f"rules.{name}", **values)
        return Rule(text, self(f"rule-titles.{name}"))

    def stopped(self, text: Text) -> Text:
        """With a full stop after it."""
        return (*text, self._sentences["full-stop"])

    def commas(self, items: Iterable[Value]) -> Text:
        """a, b, c"""
        return join(self._sentences["comma"], items)

    def series(self, items: Iterable[Value]) -> Text:
        """a, b and c"""
        *others, last = items
        return self("and", others=self.commas(others), last=last) if others else as_text(last)

    def _stretches(self, sentence: str) -> Iterator[Stretch]:
        before, *marked = STYLED.split(sentence)
        yield self._stretch(None, before)
        for mark, inside, after in zip(marked[::3], marked[1::3], marked[2::3], strict=True):
            yield self._stretch(MARKS[mark], inside)
            yield self._stretch(None, after)

    def _stretch(self, style: Style | None, text: str) -> Stretch:
        """Terms are known already, so they go in as text."""
        opening, *pieces = GAP.split(text)
        texts, gaps = [opening], []
        for name, spelling, one, many, after in zip(*[iter(pieces)] * 5, strict=True):
            if name in self._terms:
                texts[-1] += self._terms[name] + after
            else:
                gaps.append(Gap(name, spelling, self._terms.get(one, one), self._terms.get(many, many)))
                texts.append(after)
        return Stretch(style, texts[0], list(zip(gaps, texts[1:], strict=True)))

    def _worded(self, gap: Gap, value: Value) -> str:
        if gap.one is not None:
            return gap.one if value == 1 else gap.many or ""
        spelled = f"{gap.spelling}.{value}"
        return self._sentences.get(spelled) or self._sentences[f"{gap.spelling}.other"].format(n=value)


def _inflect(terms: Mapping[str, str], lang: str) -> Iterator[tuple[str, str]]:
    """Each term as it is, in the plural and with its article, and each of those with a capital."""
    for key, term in terms.items():
        name = key.replace("-", "_")
        forms = {name: term, f"{name}s": term, f"a_{name}": term}
        if lang == "en":
            forms[f"{name}s"] = re.sub(r"(?<=[^aeiou])y$", "ie", term) + "s"
            forms[f"a_{name}"] = ("an " if term[:1].lower() in "aeiou" else "a ") + term
        for gap, form in forms.items():
            yield gap, form
            yield gap.capitalize(), form[:1].upper() + form[1:] if lang == "en" else form


@cache
def sentences(lang: str, file: str) -> dict[str, str]:
    """The sentences of one file, under dotted keys."""
    tree = yaml.load((FOLDER / lang / f"{file}.yaml").read_bytes(), yaml.CBaseLoader)
    # YAML folds a line break into a space, which Chinese does not have.
    return {key: FOLDED_CHINESE.sub("", text) if lang == "zh" else text for key, text in _flatten(tree, "")}


def _flatten(tree: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def translated(text: str, lang: str) -> str:
    """A message in the language. Other text, such as a user's own or the operating system's, stays as it is."""
    if lang != "zh" or not isinstance(text, Message):
        return str(text)
    values = {name: translated(each, lang) if isinstance(each, Message) else each for name, each in text.values.items()}
    return filled(messages(lang).get(text.template, text.template), values)


@cache
def messages(lang: str) -> dict[str, str]:
    """Each message's template in the language, under the English one."""
    files = sorted((FOLDER / lang / "messages").glob("*.yaml"))
    return {key: text for file in files for key, text in yaml.load(file.read_bytes(), yaml.CBaseLoader).items()}


class Bilingual(Wording):
    """Says each sentence in English and then in Chinese."""

    def __init__(self, *files: str) -> None:
        super().__init__("en", *files)
        self._english, self._chinese = Wording("en", *files), Wording("zh", *files)

    def __call__(self, key: str, /, **values: Value) -> Text:
        return side_by_side(self._english(key, **values), self._chinese(key, **values))


def side_by_side(english: Text, chinese: Text) -> Text:
    return english if english == chinese else join(" / ", (english, chinese))


@cache
def wording_for(lang: str, *files: str) -> Wording:
    """The wording of what surrounds the questions on a paper in `lang`, which may be `both`."""
    return Bilingual(*files) if lang == "both" else Wording(lang, *files)
