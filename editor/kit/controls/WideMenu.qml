import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// A menu of Commands, as wide as its longest.
Menu {
    function fitEntries() {
        let widest = 220;
        for (let i = 0; i < count; ++i)
            widest = Math.max(widest, itemAt(i).implicitWidth);
        width = Math.min(widest + 2 * padding, 520);
    }

    padding: 1
    delegate: Command {}
    background: Rectangle {
        implicitWidth: 220
        color: Theme.panel
        border.color: Theme.border
    }
    onAboutToShow: fitEntries()
}
