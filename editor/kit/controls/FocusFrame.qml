import QtQuick
import Hexwright.Kit

// Shows that its parent has the keys.
Rectangle {
    anchors.fill: parent
    color: "transparent"
    border.color: Theme.accent
}
