"""Writes a text level as Tiled and LDtk would, in each of their ways."""

import base64
import gzip
import json
import struct
import zlib
from pathlib import Path

GAME = """BasicGame
    SpriteSet
        floor > Immovable hidden=True
        wall > Immovable
        coin > Immovable
        rat > RandomNPC cooldown=3
        avatar > MovingAvatar
    LevelMapping
        . > floor
        A > floor avatar
        c > floor coin
        r > floor rat
        w > wall
    InteractionSet
        avatar wall > stepBack
        rat wall > stepBack
        coin avatar > killSprite scoreChange=1
        avatar rat > killSprite
    TerminationSet
        SpriteCounter stype=avatar limit=0 win=False
        SpriteCounter stype=coin limit=0 win=True
        Timeout limit=80 win=False
"""
LEVEL = "wwwwwwww\nwA..w.cw\nw.w....w\nwc..r..w\nwwwwwwww\n"
ROWS = LEVEL.split()
WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)
TILES = [(x, y, letter) for y, row in enumerate(ROWS) for x, letter in enumerate(row)]
CLASSES = ["Floor", "WALL", "coin", "Rat", "avatar"]
THINGS = {"c": "coin", "r": "Rat", "A": "avatar"}
FLIPPED = 0xE0000000
GROUND = [2 | FLIPPED * (x % 2) if letter == "w" else 1 for x, _, letter in TILES]
TILESET = (
    '<tileset {}name="set" tilewidth="16" tileheight="16" tilecount="6" columns="6">'
    '<image source="set.png" width="96" height="16"/>'
    + "".join(f'<tile id="{place}" type="{name}"/>' for place, name in enumerate(CLASSES))
    + "</tileset>"
)
EMBEDDED = TILESET.format('firstgid="1" ')


def zstd(data):
    """A frame of one raw block."""
    return struct.pack("<IBI", 0xFD2FB528, 0xA0, len(data)) + struct.pack("<I", len(data) << 3 | 1)[:3] + data


PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd}


def packed(ids, compression):
    return base64.b64encode(PACKERS[compression](struct.pack(f"<{len(ids)}I", *ids))).decode()


def layer(ids=GROUND, form="csv", name="Ground", more=""):
    if form == "csv":
        data = f'<data encoding="csv">\n{",".join(map(str, ids))}\n</data>'
    elif form == "xml":
        data = "<data>" + "".join(f'<tile gid="{each}"/>' if each else "<tile/>" for each in ids) + "</data>"
    else:
        data = f'<data encoding="base64" compression="{form}">\n  {packed(ids, form)}\n</data>'
    return f'<layer name="{name}" width="{WIDTH}" height="{HEIGHT}" {more}>{data}</layer>'


def box(kind, x, y):
    return f'<object type="{kind}" x="{16 * x}" y="{16 * y}" width="16" height="16"/>'


def objects(write=box, more=""):
    things = "".join(write(THINGS[letter], x, y) for x, y, letter in TILES if letter in THINGS)
    return f'<objectgroup name="Things" {more}>{things}</objectgroup>'


def tmx(*layers, tileset=EMBEDDED, orientation="orthogonal", infinite=0):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map version="1.8" orientation="{orientation}" width="{WIDTH}" '
        f'height="{HEIGHT}" tilewidth="16" tileheight="16" infinite="{infinite}" nextlayerid="9" nextobjectid="9">\n'
        + "\n".join([tileset, *(layers or [layer(), objects()])])
        + "\n</map>\n"
    )


def tmj(compression=None):
    ground = {"type": "tilelayer", "name": "Ground", "width": WIDTH, "height": HEIGHT, "data": GROUND}
    if compression is not None:
        ground |= {"encoding": "base64", "compression": compression, "data": packed(GROUND, compression)}
    things = [{"class": THINGS[c], "x": 16 * x + 8, "y": 16 * y + 8, "point": True} for x, y, c in TILES if c in THINGS]
    tiles = [{"id": place, "type": name} for place, name in enumerate(CLASSES)]
    return json.dumps(
        {"orientation": "orthogonal", "width": WIDTH, "height": HEIGHT, "tilewidth": 16, "tileheight": 16}
        | {"tilesets": [{"firstgid": 1, "name": "set", "tilewidth": 16, "tileheight": 16, "tiles": tiles}]}
        | {"layers": [ground, {"type": "objectgroup", "name": "Things", "objects": things}]}
    )


def ldtk_level(name, text):
    """Its entities are taller than a tile, and stand on the middle of their lower edge."""
    tiles = [(x, y, letter) for y, row in enumerate(text.split()) for x, letter in enumerate(row)]
    uids = {letter: place + 10 for place, letter in enumerate(THINGS)}
    shared = {"__cWid": WIDTH, "__cHei": HEIGHT, "__gridSize": 16, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0}
    entities = [
        {"__identifier": THINGS[c], "defUid": uids[c], "px": [16 * x + 8, 16 * y + 16], "width": 12, "height": 40}
        for x, y, c in tiles
        if c in THINGS
    ]
    layers = [
        shared | {"__identifier": "Things", "__type": "Entities", "entityInstances": entities},
        shared | {"__identifier": "Solid", "__type": "IntGrid", "intGridCsv": [int(c == "w") for _, _, c in tiles]},
    ]
    return {"identifier": name, "uid": 50, "pxWid": 16 * WIDTH, "pxHei": 16 * HEIGHT, "layerInstances": layers}


def ldtk(*levels):
    entity = {"width": 12, "height": 40, "pivotX": 0.5, "pivotY": 1}
    solid = {"identifier": "Solid", "__type": "IntGrid", "gridSize": 16}
    definitions = {
        "layers": [solid | {"intGridValues": [{"value": 1, "identifier": "Wall"}]}],
        "entities": [entity | {"identifier": name, "uid": place + 10} for place, name in enumerate(THINGS.values())],
    }
    return json.dumps({"defaultGridSize": 16, "nextUid": 99, "defs": definitions, "levels": levels})


def write_samples(folder):
    """For the fuzzer to start from."""
    shapes = '<object gid="3" rotation="9"/><object type="wall"><polygon points="0,0 40,0 9,50"/></object>'
    odd = tmx(f'<group><objectgroup>{shapes}<object template="self"/></objectgroup></group>', infinite=1)
    texts = [tmx(layer(form=form), objects()) for form in ("csv", "xml", *PACKERS)]
    for number, text in enumerate(
        [*texts, odd, odd.replace('template="self"', ""), tmj(), ldtk(ldtk_level("A", LEVEL))]
    ):
        Path(folder, f"map-{number}").write_text(text)
