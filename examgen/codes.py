"""Paper codes: six characters that people copy by hand, so none looks like another and the last checks the rest."""

from hashlib import sha256

DIGITS = "23456789"
LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
ALPHABET = DIGITS + LETTERS


def derive(secret: str) -> str:
    """A code that tells nothing about the text it comes from.

    It starts with a letter and a digit, so that no spreadsheet takes it for a number or a date.
    """
    choices = LETTERS, DIGITS, ALPHABET, ALPHABET, ALPHABET
    digest = sha256(secret.encode()).digest()
    body = "".join(each[byte % len(each)] for each, byte in zip(choices, digest, strict=False))
    return body + _check_character(body)


def is_well_formed(code: str) -> bool:
    return len(code) == 6 and all(char in ALPHABET for char in code) and code[-1] == _check_character(code[:-1])


def _check_character(body: str) -> str:
    """The body as a polynomial over GF(32), evaluated at x. Any one wrong character, or two swapped, changes it."""
    total = 0
    for char in body:
        total = (total ^ ALPHABET.index(char)) << 1
        if total & 0b100000:
            total ^= 0b100101
    return ALPHABET[total]
