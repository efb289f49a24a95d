"""A lab: 100 students work through questions at once, against `examgen serve` on this machine's loopback address.

Usage: python benchmarks/lab.py [SECONDS_BETWEEN_ANSWERS]
"""

import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from scale import slowness

STUDENTS, ROUNDS = 100, 15


def student(port: int, pause: float, number: int) -> list[float]:
    """The seconds that each response took. Every other answer is wrong, and the rest give up."""
    random, times, headers = Random(number), [], {"Content-Type": "application/x-www-form-urlencoded"}

    def visit(path: str, form: list[tuple[str, str]] | None = None) -> tuple[str, str]:
        start = time.perf_counter()
        connection.request("POST" if form else "GET", path, urlencode(form) if form else None, headers)
        response = connection.getresponse()
        page = response.read().decode()
        times.append(time.perf_counter() - start)
        assert response.status in (200, 303), response.status
        if cookie := response.getheader("Set-Cookie"):
            headers["Cookie"] = cookie.split(";")[0]
        return visit(response.headers["Location"].split("#")[0]) if response.status == 303 else (path, page)

    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        path, page = "", ""
        for round_ in range(ROUNDS):
            time.sleep(random.uniform(0, 2 * pause))
            form = re.findall(r'name="(token|try)" value="([^"]*)"', page)
            entries = [("entry", str(random.randrange(9))) for _ in range(page.count('name="entry"'))]
            path, page = visit(path, form + ([("skip", "1")] if round_ % 2 else entries)) if form else visit("/next")
    return times


def main() -> None:
    pause = float(sys.argv[1]) if sys.argv[1:] else 1
    with TemporaryDirectory() as data:
        command = [sys.executable, "-m", "examgen", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                port = int(re.findall(r":(\d+)/", server.stderr.readline())[0])
                with ThreadPoolExecutor(STUDENTS) as pool:
                    times = [
                        each for own in pool.map(lambda n: student(port, pause, n), range(STUDENTS)) for each in own
                    ]
            finally:
                server.kill()
    cuts, scale = quantiles(times, n=100), slowness()
    print(f"{len(times)} responses: median {cuts[49] * 1000:.0f} ms, 95% within {cuts[94] * 1000:.0f} ms raw, ", end="")
    print(f"{cuts[94] * 1000 / scale:.0f} ms scaled")


if __name__ == "__main__":
    main()
