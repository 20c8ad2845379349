import QtQuick
import Hexwright.Features

// Where the card table's columns lie. None is wider than the room that it is seen in.
RememberedColumns {
    required property CardTable table
    required property int room
    readonly property list<int> edges: {
        const found = [0];
        // The first stays in view, and the others scroll past it.
        for (const column of Array.from(table.sheet.columns))
            found.push(found[found.length - 1] + widthOf(column.key, column.width, found.length === 1 ? room / 2 : room - found[1]));
        return found;
    }
    readonly property int total: edgeOf(edges.length)

    // Where a column begins, or for the one after the last, where they end.
    function edgeOf(column: int): int {
        return edges[Math.min(column, edges.length - 1)] ?? 0;
    }

    function spanOf(column: int): int {
        return edgeOf(column + 1) - edgeOf(column);
    }

    function columnAt(x: real): int {
        return Array.from(edges).filter(edge => edge <= x).length - 1;
    }

    key: "layout/cardColumns"
}
