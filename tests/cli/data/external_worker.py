"""A worker for the tests of external searches: external_worker.py [MANNER]

It notes its pid in pids, and each request in requests. While a file named fault holds "N CODE", it runs that Python
code before its Nth answer. The code may change `answer`.
"""

import json
import os
import random
import signal
import sys
import time
from pathlib import Path

manner = sys.argv[1] if len(sys.argv) > 1 else ""


def note(name, text):
    with open(name, "a") as file:
        print(text, file=file)


def say(data, stream=sys.stdout):
    stream.buffer.write(data)
    stream.flush()


def breed():
    """Leaves a stubborn child, and a stubborn orphan in another session. Both hold the pipes."""
    for detached in False, True:
        ready, tell = os.pipe()
        if os.fork() == 0:
            if detached:
                os.setsid()
                if os.fork():
                    os._exit(0)
            for each in signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
                signal.signal(each, signal.SIG_IGN)
            note("pids", os.getpid())
            os.write(tell, b".")
            time.sleep(300)
            os._exit(0)
        os.read(ready, 1)


if manner == "engine" and os.fork():
    os._exit(0)  # as a launcher does
note("pids", os.getpid())
if manner == "breeder":
    breed()
if manner == "engine":
    say(b"\xef\xbb\xbfEngine v4.2 - {not an answer}\r\n\r\n\xff\xfe" + b"." * 100_000 + b"\r\n")
    say(b"{ shader warning\n" * 10_000, sys.stderr)
when, code = Path("fault").read_text().split(" ", 1) if Path("fault").exists() else (-1, "")
if int(when) == 0:
    exec(code)

for count, line in enumerate(sys.stdin, 1):
    note("requests", line.strip())
    request = json.loads(line)
    x, n, tiny = request["genome"].values()
    dice = random.Random(request["seed"])
    stats = {"a": x + dice.random() / 4, "b": n, "cost": tiny * 1e4 + dice.random()}
    if manner == "names":
        stats = dict(zip(sys.argv[2:], stats.values()))
    answer = json.dumps({"id": request["id"], "stats": stats})
    if count == int(when):
        exec(code)
    if manner == "engine":
        answer = json.dumps({"Stats": stats | {"note": "unasked"}, "Id": float(request["id"])})
        say(b"Loading level\r\n\xef\xbb\xbf " + answer[:9].encode())
        say(answer[9:].encode() + b"\r\nUnloading")
        say(b" assets\r\n")
    else:
        print(answer, flush=True)

note("ended", os.getpid())
if manner == "breeder":
    time.sleep(300)
