import QtQuick
import Hexwright.Kit

// The widths that a table's columns have been dragged to by a ColumnEdge, until the layout is reset.
QtObject {
    id: columns

    required property string key
    property int least: 32
    property var dragged: ({})
    readonly property Connections resets: Connections {
        target: Preferences

        function onLayoutReset() {
            columns.dragged = {};
        }
    }

    function keyOf(column: string): string {
        return key + "/_" + encodeURIComponent(column);
    }

    // 0 for one that has not been dragged.
    function chosenFor(column: string): int {
        const width = dragged[keyOf(column)] ?? Preferences.value(keyOf(column), 0);
        return width > 0 ? Math.max(least, width) : 0;
    }

    // For a table that scrolls sideways.
    function widthOf(column: string, usual: int, most: int): int {
        return Math.min(chosenFor(column) || usual, Math.max(least, most));
    }

    // For one that does not, whose columns are called "table.0" and so on. Those that were dragged give way last.
    function fitted(table: string, count: int, usualOf: var, room: real): var {
        const sum = numbers => numbers.reduce((all, each) => all + each, 0);
        const chosen = Array.from({ "length": count }, (_, index) => chosenFor(table + "." + index));
        let widths = chosen.map((width, index) => width || usualOf(index));
        for (const ofDragged of [false, true]) {
            const slack = widths.map((width, index) => (chosen[index] > 0) === ofDragged ? Math.max(0, width - least) : 0);
            const share = Math.min(1, Math.max(0, sum(widths) - room) / Math.max(1, sum(slack)));
            widths = widths.map((width, index) => Math.floor(width - share * slack[index]));
        }
        return widths;
    }

    function resize(column: string, width: real) {
        dragged = Object.assign({}, dragged, { [keyOf(column)]: Math.max(least, Math.ceil(width)) });
    }

    function keep(column: string) {
        Preferences.setValue(keyOf(column), chosenFor(column));
    }
}
