"""How students name the main program."""

from collections.abc import Sequence

SPELLINGS = ("main program", "global", "主程序", "主函数", "全局", "全局变量")


def main_aliases(main: str, routines: Sequence[str]) -> dict[str, str]:
    """Other spellings of the main program's name, apart from any that a routine has taken."""
    taken = {name.lower() for name in routines}
    return {spelling: main for spelling in ("main", *SPELLINGS) if spelling not in taken}
