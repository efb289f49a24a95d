"""Steps of familiar algorithms, called with an expression as the first argument."""

from random import Random

from examgen.generator.programs.building import Operand, assign, binary
from examgen.generator.topics.parameter_passing.job import Job
from examgen.model.language import syntax as s


def draw(random: Random) -> Job:
    """The last parameter is set before it is read, so it can be a result.

    What a job does with a passed variable under its second name shows in two of the printed numbers.
    """
    return random.choice((_recurrence, _withdrawal, _bisection, _growth, _transfer, _pay_rise, _leak))(random)


def _recurrence(random: Random) -> Job:
    """The next term of a recurrence, with a running sum."""
    a, b = sorted(random.sample(range(2, 16), 2))
    term = random.choice((binary("a", "+", "b"), binary("a", "+", binary(2, "*", "b")), binary(2, "*", "a")))
    body = (assign("older", "newer"), assign("newer", binary("term", "+", "a")), _change("sum", "+", "b"))
    arguments: dict[str, Operand] = {"term": term, "newer": "b", "older": "a"}
    return Job("Advance", arguments, body, {"a": a, "b": b, "sum": a + b}, ("a", "b", "sum"))


def _withdrawal(random: Random) -> Job:
    """A fee is charged, a share of an account is paid out, and the rest earns interest."""
    share = random.randint(2, 4)
    body = (
        _change("savings", "-", share * random.randint(2, 5)),
        _change("account", "-", "amount"),
        assign("interest", binary("savings", "div", random.choice((5, 10)))),
    )
    arguments: dict[str, Operand] = {"amount": binary("savings", "div", share), "account": "savings", "interest": "due"}
    return Job("Withdraw", arguments, body, {"savings": share * random.randint(20, 45), "due": 0}, ("savings", "due"))


def _bisection(random: Random) -> Job:
    """A binary search keeps one half of its range, and picks the next place to look."""
    low, length = random.randint(1, 20), 4 * random.randint(3, 10)
    moved, beyond = random.choice((("low", "+"), ("high", "-")))
    body = (
        assign("bound", random.choice(("middle", binary("middle", beyond, 1)))),
        assign("width", binary("high", "-", "low")),
        assign("probe", binary("middle", beyond, binary("width", "div", 2))),
    )
    middle = binary(binary("low", "+", "high"), "div", 2)
    arguments: dict[str, Operand] = {"middle": middle, "bound": moved, "width": "size"}
    return Job("Narrow", arguments, body, {"low": low, "high": low + length, "size": 0}, (moved, "size", "probe"))


def _growth(random: Random) -> Job:
    """A buffer is enlarged, and the start of its new part is marked."""
    share = random.randint(2, 4)
    size = share * random.randint(6, 20)
    results = [assign("spare", binary("size", "-", "used")), assign("mark", binary("size", "-", "extra"))]
    body = (_change("limit", "+", "extra"), *random.sample(results, 2))
    arguments: dict[str, Operand] = {"extra": binary("size", "div", share), "limit": "size", "spare": "room"}
    start = {"size": size, "used": size - random.randint(2, 7), "room": 0}
    return Job("Grow", arguments, body, start, ("size", "room", "mark"))


def _transfer(random: Random) -> Job:
    """Money is moved, for a fee, from an account to itself."""
    share = random.randint(2, 5)
    body = (
        _change("payer", "-", "amount"),
        assign("payee", binary(binary("payee", "+", "amount"), "-", random.randint(1, 5))),
        assign("spare", binary("payer", "-", random.choice((10, 15, 20)))),
    )
    amount = binary("cash", "div", share)
    arguments: dict[str, Operand] = {"amount": amount, "payer": "cash", "payee": "cash", "spare": "rest"}
    return Job("Move", arguments, body, {"cash": share * random.randint(22, 40), "rest": 0}, ("cash", "rest"))


def _pay_rise(random: Random) -> Job:
    """A bonus lifts a wage into a higher band of tax, so the modes take different branches."""
    share, bonus = random.randint(2, 4), 2 * random.randint(6, 20)
    band = binary("pay", ">", share * bonus + random.randint(2, 10))
    body = (
        _change("wage", "+", "bonus"),
        s.If(band, (assign("tax", binary("bonus", "div", 2)),), (assign("tax", random.randint(2, 5)),)),
        _change("wage", "-", "tax"),
    )
    arguments: dict[str, Operand] = {"bonus": binary("pay", "div", share), "wage": "pay", "tax": "owed"}
    return Job("Reward", arguments, body, {"pay": share * bonus, "owed": 0}, ("pay", "owed"))


def _leak(random: Random) -> Job:
    """A tank is drained while it also leaks, so the modes go round the loop a different number of times."""
    step, leak = random.randint(8, 20), random.randint(3, 7)
    enough = random.randint(3 * step - 2 * leak, 3 * step - 1)
    turn = (_change("level", "-", "step"), _change("tank", "-", leak), _change("turns", "+", 1))
    body = (assign("turns", 0), s.While(binary("level", ">", enough), turn))
    arguments: dict[str, Operand] = {"step": binary("tank", "div", 5), "level": "tank", "turns": "count"}
    return Job("Drain", arguments, body, {"tank": 5 * step, "count": 0}, ("tank", "count"))


def _change(name: str, operator: str, operand: Operand) -> s.Assign:
    return assign(name, binary(name, operator, operand))
