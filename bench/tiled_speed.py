#!/usr/bin/env python3
"""Compares Hexwright's CPU time with Tiled's on the same maps. Usage: tiled_speed.py HEXWRIGHT [SIDE [RUNS]]"""

import base64
import json
import os
import random
import resource
import statistics
import struct
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

PIXELS = 2048


def cpu_seconds(command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def write_maps(hexwright, side):
    """A generated map as Hexwright writes it, and noise of seven tiles as Tiled compresses it."""
    cpu_seconds([hexwright, "generate", "--steps", "4", "--players", "8", "--size", f"{side}x{side}", "-o", "generated.json"])
    cpu_seconds([hexwright, "export", "generated.json", "-o", "generated.tmx"])
    width, height = png_size("generated-hexwright.png")
    gids = random.Random(1).choices(range(1, 8), k=side * side)
    data = base64.b64encode(zlib.compress(struct.pack(f"<{len(gids)}I", *gids))).decode()
    Path("foreign.tmx").write_text(f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="hexagonal" width="{side}" height="{side}" tilewidth="60" tileheight="52"
     hexsidelength="30" staggeraxis="x" staggerindex="odd">
 <tileset firstgid="1" name="land" tilewidth="60" tileheight="52">
  <image source="generated-hexwright.png" width="{width}" height="{height}"/>
 </tileset>
 <layer id="1" name="Ground" width="{side}" height="{side}"><data encoding="base64" compression="zlib">{data}</data></layer>
</map>
""")
    return ["generated.tmx", "foreign.tmx"]


def png_size(path):
    return struct.unpack(">II", Path(path).read_bytes()[16:24])


def tile_count(path):
    layer = json.loads(Path(path).read_text())["layers"][0]
    gids = layer["data"]
    if isinstance(gids, str):
        gids = memoryview(zlib.decompress(base64.b64decode(gids))).cast("I")
    return sum(gid != 0 for gid in gids)


def compare(job, ours, theirs, runs):
    """The two take turns, after one run each that does not count."""
    times = [(cpu_seconds(ours), cpu_seconds(theirs)) for _ in range(runs + 1)][1:]
    our_time, their_time = (statistics.median(column) for column in zip(*times))
    print(f"{job:28} {our_time * 1000:7.0f} ms {their_time * 1000:7.0f} ms {our_time / their_time:6.2f}", flush=True)


def main(hexwright, side="512", runs="9"):
    hexwright = os.path.abspath(hexwright)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(QT_QPA_PLATFORM="offscreen", HOME=folder, XDG_CONFIG_HOME=folder, XDG_RUNTIME_DIR=folder)
        print(f"{'':28} {'Hexwright':>10} {'Tiled':>10} {'ratio':>6}")
        for tmx in write_maps(hexwright, int(side)):
            compare(f"{tmx} to TMJ", [hexwright, "export", tmx, "-o", "ours.tmj"],
                    ["tiled", "--export-map", "json", tmx, "theirs.tmj"], int(runs))
            if tile_count("ours.tmj") != tile_count("theirs.tmj"):
                sys.exit("The two maps differ in their number of tiles.")
            compare(f"{tmx} to PNG", [hexwright, "export", tmx, "-o", "ours.png", "--size", str(PIXELS)],
                    ["tmxrasterizer", "--size", str(PIXELS), tmx, "theirs.png"], int(runs))
            if any(abs(max(png_size(png)) - PIXELS) > 1 for png in ("ours.png", "theirs.png")):
                sys.exit("A picture is not of the size that was asked for.")


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
