"""The ready conventions, and a course's own that changes every key."""

from examgen.files.yaml_file import YamlFile
from examgen.model.stack.convention import convention_names, load_convention, read_convention

FILE = """
header: [parameter-count, machine-status, return-value, dynamic-link, return-address]
main-depth: 1
ip: running
plus-one: in-f
parameters: below-header
temporaries: 10
descriptor: [bounds, address]
display: copied
terms: {en: {frame: activation record, offset: displacement}}
"""
OURS = read_convention(YamlFile(FILE, "ours.yaml"))
CONVENTIONS = {name: load_convention(name) for name in convention_names()} | {"ours": OURS}
