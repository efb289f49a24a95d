import csv
from pathlib import Path


def rows(path, like=None):
    """Those of a CSV file. A later release may add columns, so `like` keeps only the columns of earlier rows."""
    found = list(csv.DictReader(Path(path).read_text("utf-8-sig").splitlines()))
    return [{name: row[name] for name in like[0]} for row in found] if like else found
