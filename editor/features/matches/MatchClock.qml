import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// One player of a match: their bank and, while it runs, their turn.
Rectangle {
    id: clock

    required property matchSide side
    readonly property color urgency: side.turnShare < 0.3 ? Theme.error : Theme.accent

    Layout.fillWidth: true
    Layout.preferredWidth: 200
    implicitHeight: 62
    radius: Theme.radius
    color: side.toMove ? Theme.selection : Theme.field
    border.color: side.toMove ? urgency : Theme.border

    GridLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: 4
        columns: 2
        rowSpacing: 0

        PlainLabel {
            Layout.fillWidth: true
            text: clock.side.name
            font.bold: true
        }
        PlainLabel {
            objectName: clock.objectName + ".bank"
            Layout.alignment: Qt.AlignRight
            text: clock.side.bank
            font.bold: true
            font.pixelSize: 20
        }
        PlainLabel {
            objectName: clock.objectName + ".role"
            Layout.fillWidth: true
            text: clock.side.role
            color: Theme.mutedText
        }
        PlainLabel {
            objectName: clock.objectName + ".turn"
            Layout.alignment: Qt.AlignRight
            text: clock.side.toMove ? qsTr("Turn: %1").arg(clock.side.turn) : ""
            color: clock.urgency
        }
    }
    Rectangle {
        anchors.bottom: parent.bottom
        visible: clock.side.toMove
        width: clock.width * clock.side.turnShare
        height: 4
        radius: 2
        color: clock.urgency
    }
}
