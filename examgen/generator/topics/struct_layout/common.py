"""What the three kinds say alike: the rules, a struct's worked layout, and the part that asks for its size."""

import re
from collections.abc import Iterable, Sequence

from examgen.document import Block, Figure, Listing, Table, Text, Value, code, table
from examgen.exam import Aligned, Probe
from examgen.generator.kind import NUMBER, Ask, Blank, Earlier, Setting
from examgen.generator.topics.struct_layout.own import Own
from examgen.generator.topics.struct_layout.records import definitions, type_name
from examgen.model.language.abi import Abi
from examgen.model.language.packing import Packer, Placed
from examgen.model.language.types import Array, Record, Type
from examgen.model.native.structs import Path, leaves, scalars_in, selections
from examgen.views.bytes import bytes_figure
from examgen.wording import Wording

MOST_BYTES, WIDEST = 128, 110
"""Of a figure of a teacher's struct or frame, in bytes and in columns. A larger one is left out."""
ALIKE = {
    "unsigned": r"\b(?:un)?signed\b",
    "bool": r"\b(?:bool|_Bool)\b",
    "enum": r"\benum\b",
    "exact": r"\bu?int\d+_t\b",
    "size": r"\b(?:s?size|ptrdiff|u?intptr)_t\b",
}
"""The types that have no column of their own, each under the sentence that says which one it goes by."""


def abi_name(abi: Abi, words: Wording) -> Text:
    return words(f"abi.{abi.target}")


def rules(abi: Abi, types: Iterable[Type], setting: Setting, own: Own | None, words: Wording) -> list[Block]:
    """The general rules unless the student is to know them, and what the ABI says of the types in use."""
    alike = [words(f"alike.{name}") for name, word in ALIKE.items() if own and re.search(word, own.source.text)]
    return [
        *([words.rule("general")] if setting.given else []),
        words.prose(words("target", abi=abi_name(abi, words)), *alike),
        scalars_table(abi, types, words),
    ]


def scalars_table(abi: Abi, types: Iterable[Type], words: Wording) -> Table:
    held = {scalar for type_ in types for scalar in scalars_in(type_)}
    used = [scalar for scalar in abi.scalars if scalar in held]
    return table(
        [words("column.type"), *(words("pointer") if scalar == "pointer" else code(scalar) for scalar in used)],
        [words("column.extent"), *("{} / {}".format(*abi.scalars[scalar]) for scalar in used)],
    )


def source(record: Record) -> str:
    return "\n\n".join(each.definition() for each in definitions(record))


def listing(record: Record, own: Own | None, *after: str) -> Listing:
    return Listing(own.source.text if own else "\n\n".join([source(record), *after]), "c")


def for_compiler(packer: Packer, own: Own | None, record: Record) -> dict[str, str]:
    return {"target": packer.abi.target, "definitions": own.definitions if own else source(record)}


def probe(packer: Packer, record: Record, own: Own | None, *expressions: str) -> Probe:
    return Probe("structs", {**for_compiler(packer, own, record), "expressions": expressions})


def members_table(packer: Packer, record: Record, words: Wording) -> Table:
    rows: list[list[Value]] = []
    end = 0
    for each in packer.upward(record.members):
        rows.append([code(str(each.member)), *packer.extent(each.member.type), end, each.address - end, each.address])
        end = each.end
    return table([words(f"column.{each}") for each in ("member", "size", "alignment", "free", "gap", "offset")], *rows)


def size_working(packer: Packer, record: Record, words: Wording) -> Text:
    size, alignment = packer.extent(record)
    last = packer.upward(record.members)[-1]
    return words(
        "tail.padded" if last.end < size else "tail.exact",
        struct=type_name(record),
        last=last.member.name,
        at=last.address,
        bytes=last.size,
        end=last.end,
        alignment=alignment,
        size=size,
    )


def struct_figure(packer: Packer, record: Record, words: Wording) -> list[Figure]:
    caption = words("caption", struct=type_name(record), abi=abi_name(packer.abi, words))
    return drawn(leaves(packer, packer.upward(record.members)), range(packer.extent(record).size), caption)


def drawn(placed: Iterable[Placed], addresses: range, caption: Text, base: str = "") -> list[Figure]:
    """The bytes as a figure, unless it would not fit on a page."""
    if len(addresses) > MOST_BYTES:
        return []
    figure = bytes_figure(placed, addresses, caption, base)
    return [figure] if figure.columns <= WIDEST else []


def worked_size(packer: Packer, record: Record, words: Wording) -> list[Block]:
    """The layout of the struct, after that of each struct inside it."""
    return [
        block
        for each in definitions(record)
        for block in (members_table(packer, each, words), words.prose(size_working(packer, each, words)))
    ]


def size_ask(
    packer: Packer,
    record: Record,
    own: Own | None,
    working: Sequence[Block],
    moves_with: Sequence[Earlier] = (),
    follows: Aligned | None = None,
) -> Ask:
    struct = type_name(record)
    return Ask(
        NUMBER,
        [Blank(moves_with=moves_with)],
        {"struct": struct, "what": code(f"sizeof({struct})")},
        working,
        follows=follows,
        probe=probe(packer, record, own, f"sizeof({struct})"),
    )


def path_working(packer: Packer, type_: Type, path: Path, words: Wording) -> tuple[Text, str]:
    """What each step of the path adds, in words and as a sum."""
    said, distances = [], []
    for selector, within, distance in selections(packer, type_, path):
        distances.append(str(distance))
        if isinstance(within, Array):
            size = packer.extent(within.element).size
            said.append(words("step.element", index=selector, size=size, distance=distance))
        elif isinstance(within, Record):
            said.append(words("step.member", name=selector, struct=type_name(within), distance=distance))
    return words.prose(*said).text, " + ".join(distances)
