"""Random C signatures and locals, with the names and types that a real program might give them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple, cast

from examgen.model.language.types import Array, Member, Pointer, Primitive
from examgen.model.native.arguments import Signature


def declared(text: str) -> tuple[Member, ...]:
    """The scalars and pointers of a list such as `char *name, long long seed`."""
    members = []
    for each in text.split(", "):
        written, _, name = each.rpartition(" ")
        type_ = cast(Primitive, written)
        members.append(Member(name[1:], Pointer(type_)) if name.startswith("*") else Member(name, type_))
    return tuple(members)


class Library(NamedTuple):
    """Functions on one subject, and the parameters that any of them might take."""

    functions: Sequence[str]
    integers: Sequence[Member]
    """Each takes one integer register on both machines."""
    floats: Sequence[Member]
    wide: Sequence[Member]
    """Of the type `long long`."""

    def signature(self, random: Random, name: str, integers: int, floats: int = 0, wide: int = 0) -> Signature:
        """So many parameters of each class, in a random order."""
        groups = ((self.integers, integers), (self.floats, floats), (self.wide, wide))
        parameters = [each for group, count in groups for each in random.sample(group, count)]
        return Signature(name, tuple(random.sample(parameters, len(parameters))))


def _library(functions: str, *groups: str) -> Library:
    return Library(functions.split(), *map(declared, groups))


LIBRARIES = (
    _library(
        "draw_label draw_button draw_badge draw_banner",
        "char *text, int *pixels, float *matrix, int width, int height, int row, int column, long color, short margin,"
        " short font, char bold",
        "float alpha, float scale, double angle, double blur",
        "long long style, long long pattern",
    ),
    _library(
        "play_clip mix_track fade_track record_clip",
        "short *samples, char *title, float *filter, int rate, int length, int loops, long start, long delay,"
        " short channel, short bits, char muted",
        "float gain, float pan, double pitch, double tempo",
        "long long clock, long long position",
    ),
    _library(
        "send_packet queue_packet relay_packet log_packet",
        "char *data, char *host, double *stats, int socket, int length, int retries, long serial, long window,"
        " short port, char hops, char urgent",
        "double timeout, double backoff, float loss, float jitter",
        "long long stamp, long long session",
    ),
    _library(
        "fit_curve fit_model refine_fit smooth_data",
        "double *points, double *weights, char *method, int count, int degree, int rounds, long stride, long budget,"
        " short folds, short window, char verbose",
        "double epsilon, double penalty, float rate, float decay",
        "long long seed, long long limit",
    ),
    _library(
        "book_order quote_order ship_order bill_order",
        "char *buyer, char *address, double *prices, int item, int count, int days, long account, long coupon,"
        " short depot, short year, char express",
        "double price, double tax, float weight, float discount",
        "long long barcode, long long invoice",
    ),
    _library(
        "spawn_enemy move_enemy aim_turret fire_shot",
        "int *map, char *name, float *path, int health, int level, int target, long score, long tick, short team,"
        " short ammo, char hidden",
        "float speed, float radius, double heading, double range",
        "long long seed, long long mask",
    ),
)
NARROW_LOCALS = declared("char done, char sign, short digit, short code")
WORD_LOCALS = declared("int i, int total, int best, float ratio, int *next, char *cursor, long sum")
DOUBLE_LOCALS = declared("double mean, double error, double factor")
ARRAYS = ("buffer", "seen", "table", "history")


def local_variables(random: Random, length: int, *groups: tuple[Sequence[Member], int]) -> tuple[Member, ...]:
    """So many from each group, in a random order, and before the last an array of `int`, so that its length counts."""
    scalars = [each for group, count in groups for each in random.sample(group, count)]
    random.shuffle(scalars)
    scalars.insert(random.randrange(len(scalars)), Member(random.choice(ARRAYS), Array("int", length)))
    return tuple(scalars)
