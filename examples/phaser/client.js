// Shows a hex map that Hexwright exported as map.tmj, and says what is on a clicked hex. See docs/tiled.md.
// Export the map into this folder. Here run `npm install` and `python3 -m http.server --bind 127.0.0.1`, and open
// http://127.0.0.1:8000.

const propertiesOf = (thing) => Object.fromEntries((thing.properties ?? []).map(({ name, value }) => [name, value]));

class Board extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON("map", "map.tmj");
  }

  // The map says which pictures it needs: one for each size of tile.
  create() {
    this.tilesets = this.cache.tilemap.get("map").data.tilesets;
    for (const { name, image, tilewidth, tileheight } of this.tilesets) {
      this.load.spritesheet(name, image, { frameWidth: tilewidth, frameHeight: tileheight });
    }
    this.load.once("complete", () => this.show());
    this.load.start();
  }

  // As in Tiled, a tile of any size stands on a lower left corner.
  addTile(gid, left, bottom) {
    const { name, firstgid, tileoffset = { x: 0, y: 0 } } = this.tilesets.findLast((each) => each.firstgid <= gid);
    this.add.image(left + tileoffset.x, bottom + tileoffset.y, name, gid - firstgid).setOrigin(0, 1);
  }

  show() {
    this.map = this.make.tilemap({ key: "map" });
    this.map.setLayer("Tiles");
    this.scale.resize(this.map.width * 45 + 15, this.map.height * 52 + 26);

    const bottomOf = (tile) => (tile.y + 1) * 52 + (tile.x & 1) * 26;
    const tiles = this.map.getLayer("Tiles").data.flat().filter((tile) => tile?.index > 0);
    for (const tile of tiles.sort((a, b) => bottomOf(a) - bottomOf(b))) {
      this.addTile(tile.index, tile.x * 45, bottomOf(tile));
    }

    const lanes = this.add.graphics().lineStyle(3, 0x2c4770);
    for (const { x, y, polygon = [] } of this.map.getObjectLayer("Lanes").objects) {
      if (polygon.length > 0) lanes.strokePoints(polygon.map((corner) => ({ x: x + corner.x, y: y + corner.y })), true);
    }

    this.pieces = this.map.getObjectLayer("Pieces").objects.map((object) => {
      this.addTile(object.gid, object.x, object.y);
      const tile = this.tileAt(object.x + object.width / 2, object.y - object.height / 2);
      return { ...propertiesOf(object), kind: object.type, tile };
    });

    this.input.on("pointerdown", ({ worldX, worldY }) => {
      document.getElementById("status").textContent = this.describe(this.tileAt(worldX, worldY));
    });
  }

  // Columns are 45 pixels apart, and odd ones sit half a hex lower. The nearest centre wins.
  tileAt(x, y) {
    const left = Math.floor((x - 30) / 45);
    const [nearest] = [left, left + 1]
      .map((column) => {
        const top = 26 + (column & 1) * 26;
        const row = Math.round((y - top) / 52);
        return { column, row, away: Math.hypot(30 + column * 45 - x, top + row * 52 - y) };
      })
      .sort((a, b) => a.away - b.away);
    return this.map.getTileAt(nearest.column, nearest.row);
  }

  // Hexwright's own coordinates.
  hexOf(tile) {
    const origin = propertiesOf(this.map);
    return [origin["hexwright:originQ"] + tile.x, origin["hexwright:originR"] + tile.y - (tile.x >> 1)];
  }

  describe(tile) {
    if (!tile) return "No tile.";
    const pieces = this.pieces.filter((piece) => piece.tile === tile).map((piece) => piece.kind);
    return `${this.hexOf(tile)}: ${[tile.properties.tileType, ...pieces].join(", ")}`;
  }
}

const game = new Phaser.Game({ backgroundColor: "#1c2028", scene: Board });
