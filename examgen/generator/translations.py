"""What a teacher writes for students to read: one text for every paper, or one for each language."""

from msgspec import Struct


class Translations(Struct, frozen=True):
    en: str = ""
    zh: str = ""


Localised = str | Translations


def texts_in(lang: str, written: Localised) -> list[str]:
    """The text for a paper in that language, or two for `both`. Either language stands in for the other."""
    en, zh = (written, written) if isinstance(written, str) else (written.en, written.zh)
    wanted = {"en": [en or zh], "zh": [zh or en], "both": [en, zh]}[lang]
    return [text.strip() for text in dict.fromkeys(wanted) if text]


def text_in(lang: str, written: Localised, separator: str = " / ") -> str:
    return separator.join(texts_in(lang, written))
