import QtQuick
import Hexwright.Features

// Shows itself only while part of the board is out of view.
Rectangle {
    id: card

    required property BoardCanvas canvas
    required property bool wanted

    width: 172
    height: 132
    visible: wanted && minimap.useful
    radius: Theme.radius
    color: Theme.panel
    border.color: Theme.border

    Minimap {
        id: minimap

        objectName: "minimap"
        anchors.fill: parent
        anchors.margins: 6
        canvas: card.wanted ? card.canvas : null
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("Minimap")

        Rectangle {
            x: minimap.frame.x - 2
            y: minimap.frame.y - 2
            width: minimap.frame.width + 4
            height: minimap.frame.height + 4
            visible: minimap.frame.width > 0
            color: "transparent"
            border.color: "#1f7ff0"
            border.width: 2
        }
    }
}
