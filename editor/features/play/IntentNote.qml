import QtQuick
import Hexwright.Features

// What the selected unit will do next, edged in the colour of its path on the board.
PlainLabel {
    id: note

    required property string intent

    objectName: "intent"
    visible: intent !== ""
    padding: Theme.gap
    leftPadding: Theme.gap + 4
    wrapMode: Text.Wrap
    text: qsTr("Selected unit: %1").arg(intent)
    background: Rectangle {
        color: Theme.field

        Rectangle {
            width: 4
            height: note.height
            color: "#8b3de8"
        }
    }
}
