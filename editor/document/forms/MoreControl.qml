import QtQuick
import Hexwright.Document

// Names the rows that are left out, and adds the one that is chosen.
ChoiceControl {
    id: control

    implicitHeight: 22
    displayText: "+ " + entry.preview
    indicator: null

    contentItem: PlainLabel {
        text: control.displayText
        color: Theme.accent
        font.pixelSize: 12
    }
    background: Rectangle {
        radius: Theme.radius
        color: control.hovered ? Theme.hover : "transparent"
        border.color: control.visualFocus ? Theme.accent : "transparent"
    }
}
