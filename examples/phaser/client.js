// Shows a hex map that Hexwright exported as map.tmj, and says what is on a clicked hex. See docs/tiled.md.
// Export the map into this folder. Here run `npm install` and `python3 -m http.server --bind 127.0.0.1`, and open
// http://127.0.0.1:8000.

const propertiesOf = (thing) => Object.fromEntries((thing.properties ?? []).map(({ name, value }) => [name, value]));

class Board extends Phaser.Scene {
  preload() {
    this.load.tilemapTiledJSON("map", "map.tmj");
    this.load.spritesheet("tiles", "map-hexwright.png", { frameWidth: 60, frameHeight: 52 });
  }

  create() {
    this.map = this.make.tilemap({ key: "map" });
    this.map.createLayer("Tiles", this.map.addTilesetImage("hexwright", "tiles"));
    this.scale.resize(this.map.width * 45 + 15, this.map.height * 52 + 26);

    const lanes = this.add.graphics().lineStyle(3, 0x2c4770);
    for (const { x, y, polygon = [] } of this.map.getObjectLayer("Lanes").objects) {
      if (polygon.length > 0) lanes.strokePoints(polygon.map((corner) => ({ x: x + corner.x, y: y + corner.y })), true);
    }

    // A tile object's position is its lower left corner.
    this.pieces = this.map.getObjectLayer("Pieces").objects.map((object) => {
      const image = this.add.image(object.x + object.width / 2, object.y - object.height / 2, "tiles", object.gid - 1);
      return { ...propertiesOf(object), kind: object.type, tile: this.tileAt(image.x, image.y) };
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
