import QtQuick
import Hexwright.Features

// One row of a PlayLog, under the headings that it opens.
Column {
    id: entry

    required property int index
    required property string line
    required property string roundHeading
    required property string phaseHeading
    required property bool latest
    required property bool routine

    signal clicked

    PlainLabel {
        visible: entry.roundHeading !== ""
        width: entry.width
        leftPadding: Theme.gap
        topPadding: Theme.gap + 2
        text: entry.roundHeading
        color: Theme.accent
        font.bold: true
    }
    PlainLabel {
        visible: entry.phaseHeading !== ""
        width: entry.width
        leftPadding: Theme.gap
        topPadding: 4
        bottomPadding: 1
        text: entry.phaseHeading
        color: Theme.mutedText
        font.pixelSize: 10
        font.bold: true
        font.capitalization: Font.AllUppercase
    }
    PlainLabel {
        width: entry.width
        padding: 2
        leftPadding: 2 * Theme.gap
        rightPadding: 2 * Theme.gap
        text: entry.line
        color: entry.routine ? Theme.mutedText : Theme.text
        wrapMode: Text.Wrap
        background: Rectangle {
            color: pointer.containsMouse ? Theme.hover : "transparent"

            Rectangle {
                visible: entry.latest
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
            onClicked: entry.clicked()
        }
    }
}
