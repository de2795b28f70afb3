"""Reads a report.html and its replays, by the rules of docs/reports.md."""

import base64
import io
import json
import struct
import zlib
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = []
        self.texts = {}  # by the id or the tag of their element
        self.inside = None
        self.feed(html.decode())
        self.data = json.loads(self.texts["data"])

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.inside = dict(attributes).get("id", tag)

    def handle_endtag(self, tag):
        self.inside = None

    def handle_data(self, data):
        self.texts[self.inside] = self.texts.get(self.inside, "") + data


def frames(footage, scene):
    """For the start and each tick: the figures, and the score."""
    stream = io.BytesIO(zlib.decompress(base64.b64decode(footage["frames"], validate=True)))

    def whole():
        (byte,) = stream.read(1)
        return byte if byte < 128 else byte - 128 + 128 * whole()

    def signed():
        number = whole()
        return -(number + 1) // 2 if number % 2 else number // 2

    def named_slots():
        slot = 0
        for _ in range(whole()):
            slot += whole()
            yield slot

    slots, score, shown = list(scene["figures"]), 0, []
    for _ in range(footage["shown"] + 1):
        for slot in named_slots():
            slots[slot] = None
        for slot in named_slots():
            kind, x, y = slots[slot]
            slots[slot] = [kind, x + signed(), y + signed()]
        slots += [[whole(), signed(), signed()] for _ in range(whole())]
        if whole():
            (score,) = struct.unpack("<d", stream.read(8))
        shown.append(([figure for figure in slots if figure], score))
    assert stream.read() == b""
    return shown
