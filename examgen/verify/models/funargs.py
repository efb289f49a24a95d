"""The four choices of scope and binding in Perl, by the method of Lisp's funargs, which searches no chain of frames.

Every variable is `local`, so each name has one binding at a time. An environment is a reference to each of those, and a
routine that runs in one binds the names to them again. Under static scope, each declaration has a name of its own.
"""

from examgen.model.language import syntax as s
from examgen.verify.models.perl import Translation


class DynamicDeep(Translation):
    """A routine takes along the environment in which it is named as an argument."""

    def program(self) -> list[str]:
        declared = [each for routine in self.subs for each in self.declared(routine)]
        scalars = dict.fromkeys(map(self.declaring, declared))
        references, globs = (", ".join(each.replace("$", sign) for each in scalars) for sign in ("\\$", "*"))
        return [
            f"sub environment {{ [{references}] }}",
            f"sub within {{ my ($environment, $code, @given) = @_; local ({globs}) = @$environment; $code->(@given) }}",
            *super().program(),
        ]

    def passed(self, routine: s.Routine) -> str:
        return f"do {{ my $kept = environment(); sub {{ within($kept, \\&{self.subs[routine]}, @_) }} }}"


class StaticDeep(DynamicDeep):
    def declaring(self, declared: s.Parameter | s.Variable) -> str:
        return f"{super().declaring(declared)}_of_{self.subs[self.names.owner(declared)]}"

    def using(self, name: s.Name) -> str:
        declared = self.names.meaning(name)
        return self.declaring(declared) if isinstance(declared, s.Parameter | s.Variable) else super().using(name)


class StaticShallow(StaticDeep):
    """A passed routine runs in the environment of the newest activation of its parent."""

    def entry(self, routine: s.Routine) -> str:
        return f"{super().entry(routine)} local $newest_{self.subs[routine]} = environment();"

    def passed(self, routine: s.Routine) -> str:
        return f"sub {{ within($newest_{self.subs[self.names.owner(routine)]}, \\&{self.subs[routine]}, @_) }}"


WAYS: dict[str, type[Translation]] = {
    "static-deep": StaticDeep,
    "static-shallow": StaticShallow,
    "dynamic-deep": DynamicDeep,
    "dynamic-shallow": Translation,
}
