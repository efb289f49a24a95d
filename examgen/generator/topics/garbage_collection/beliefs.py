"""The collectors as students misremember them. Each class changes one rule."""

from collections.abc import Collection, Sequence

from examgen.model.native.garbage.graph import Graph, Pointer
from examgen.model.native.garbage.mutator import ReferenceCounter
from examgen.model.native.garbage.tracing import Cheney, Compactor, FreeBlock, Marker, MinorCollector, Sweeper


class NoCascade(ReferenceCounter):
    def free(self, name: str) -> None:
        self.freed.append(name)


class CycleFreed(ReferenceCounter):
    def reclaimed(self) -> list[str]:
        return self.graph.garbage()


class OldTargetKept(ReferenceCounter):
    def overwritten(self, old: str | None, new: str | None) -> None:
        self.increment(new)


class DecrementFirst(ReferenceCounter):
    def overwritten(self, old: str | None, new: str | None) -> None:
        self.decrement(old)
        self.increment(new)


class VariablesNotCounted(ReferenceCounter):
    def count(self, name: str) -> int:
        return super().count(name) - self.graph.targets(None).count(name)


class OneLevel(Marker):
    def successors(self, name: str) -> list[str]:
        return super().successors(name) if name in self.roots() else []


class Backwards(Marker):
    def successors(self, name: str) -> list[str]:
        holders = [holder for holder, fields in self.graph.objects.items() if name in fields.values()]
        return super().successors(name) + holders


class CycleKept(Marker):
    def roots(self) -> list[str]:
        return super().roots() + ReferenceCounter(self.graph).leaked()


class BreadthFirst(Marker):
    def run(self) -> list[str]:
        return list(self.graph.paths())


class NoMerging(Sweeper):
    def merges(self, block: FreeBlock, address: int) -> bool:
        return False


class InMarkingOrder(Compactor):
    def in_order(self, marked: Sequence[str]) -> Sequence[str]:
        return marked


class NotUpdated(Compactor):
    def updated(self, pointer: Pointer, target: str) -> int:
        return self.graph.addresses()[target]


class OnlyRootsUpdated(Compactor):
    def updated(self, pointer: Pointer, target: str) -> int:
        return self.graph.addresses()[target] if pointer.holder else super().updated(pointer, target)


class DepthFirst(Cheney):
    def copy(self, name: str) -> None:
        super().copy(name)
        self.scan_pointers(name)


class CopiedTwice(Cheney):
    def needs_copy(self, name: str) -> bool:
        """On a cycle, a student notices that the copying would never end."""
        below = Graph(self.graph.objects[name], self.graph.objects)
        return super().needs_copy(name) or (self.copies.count(name) == 1 and name not in below.paths())


class ScanBehind(Cheney):
    def scan_and_free(self, scanned: int) -> tuple[int, int]:
        return self.rounds[scanned - 1].scan, self.rounds[scanned].free


class UpdatedEarly(Cheney):
    def held(self, holder: str | None, target: str, scanned: int) -> int:
        return self.forwarding[target]


class OldToYoungIgnored(MinorCollector):
    def roots(self) -> list[str]:
        return self.young_targets(None)


class DeadOldIgnored(MinorCollector):
    def remembered(self) -> list[str]:
        reachable = self.graph.paths()
        return [name for name in super().remembered() if name in reachable]


class TargetsRemembered(MinorCollector):
    def remembered(self) -> list[str]:
        targets = {target for name in self.old for target in self.young_targets(name)}
        return [name for name in self.graph.objects if name in targets]


class NotTracedOn(MinorCollector):
    def successors(self, name: str) -> list[str]:
        return []


class PromotedForgotten(MinorCollector):
    def remembered_next(self, aged: Collection[str]) -> list[str]:
        return [name for name in super().remembered_next(aged) if name in self.old]
