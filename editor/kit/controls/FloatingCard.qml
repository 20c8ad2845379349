import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// A small panel that lies over the map.
Pane {
    id: card

    property color outline: Theme.border

    padding: 3
    background: Rectangle {
        radius: Theme.radius
        color: Theme.panel
        border.color: card.outline
    }
}
