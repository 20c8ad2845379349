import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// How long the scenario plays, and how long the designer wants it to.
RowLayout {
    id: row

    required property Lab lab
    readonly property MeterFace face: lab.meter.face

    visible: face.minutes !== "" || wanted.activeFocus
    spacing: 4

    PlainLabel {
        objectName: "meterMinutes"
        Layout.fillWidth: true
        opacity: row.lab.meter.outdated ? 0.45 : 1
        text: row.face.minutes
        font.bold: true

        HoverHandler { id: hover }
        Tip {
            text: row.face.minutesHelp
            visible: hover.hovered && text !== ""
        }
    }
    PlainLabel {
        text: qsTr("Wanted")
        color: Theme.mutedText
    }
    TypedField {
        id: wanted

        key: "wantedMinutes"
        value: row.lab.wantedMinutes
        implicitWidth: 66
        implicitHeight: 24
        horizontalAlignment: Text.AlignRight
        Accessible.name: qsTr("Wanted length in minutes")
        onEntered: typed => problem = row.lab.aimAtMinutes(typed)
    }
    PlainLabel {
        text: qsTr("min")
        color: Theme.mutedText
    }
}
