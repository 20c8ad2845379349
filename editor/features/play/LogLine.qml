import QtQuick
import Hexwright.Features

// One row of a PlayLog, under the headings that it opens.
Column {
    id: line

    required property int index
    required property loggedEvent entry

    signal clicked

    PlainLabel {
        visible: line.entry.roundHeading !== ""
        width: line.width
        leftPadding: Theme.gap
        topPadding: Theme.gap + 2
        text: line.entry.roundHeading
        color: Theme.accent
        font.bold: true
    }
    PlainLabel {
        visible: line.entry.phaseHeading !== ""
        width: line.width
        leftPadding: Theme.gap
        topPadding: 4
        bottomPadding: 1
        text: line.entry.phaseHeading
        color: Theme.mutedText
        font.pixelSize: 10
        font.bold: true
        font.capitalization: Font.AllUppercase
    }
    PlainLabel {
        width: line.width
        padding: 2
        leftPadding: 2 * Theme.gap
        rightPadding: 2 * Theme.gap
        text: line.entry.text
        color: line.entry.routine ? Theme.mutedText : Theme.text
        wrapMode: Text.Wrap
        background: Rectangle {
            color: pointer.containsMouse ? Theme.hover : "transparent"

            Rectangle {
                visible: line.entry.latest
                x: Theme.gap
                width: 3
                height: parent.height
                color: Theme.accent
            }
        }

        MouseArea {
            id: pointer

            anchors.fill: parent
            hoverEnabled: true
            onClicked: line.clicked()
        }
    }
}
