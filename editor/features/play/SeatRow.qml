import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// How one seat of a game stands.
Item {
    id: row

    required property Seating seating
    required property seatEntry entry

    implicitHeight: 48
    opacity: entry.out ? 0.55 : 1

    GridLayout {
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.gap
        width: row.width - 2 * Theme.gap - 4
        columns: 3
        columnSpacing: Theme.gap
        rowSpacing: 1

        BadgeView {
            Layout.rowSpan: 2
            Layout.preferredWidth: 28
            Layout.preferredHeight: 28
            content: row.entry.badge
            fontSize: 13
        }
        PlainLabel {
            Layout.fillWidth: true
            text: row.entry.title
            font.bold: true
            font.strikeout: row.entry.out
        }
        PlayerBox {
            objectName: "field.player." + row.entry.seat
            Layout.alignment: Qt.AlignRight
            seating: row.seating
            player: row.entry.player
            Accessible.name: qsTr("Player of seat %1").arg(row.entry.seat)
            onPicked: player => row.seating.setPlayer(row.entry.seat, player)
        }
        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 6
            opacity: row.entry.health >= 0 ? 1 : 0
            radius: 3
            color: Theme.border

            Rectangle {
                width: parent.width * row.entry.health
                height: parent.height
                radius: 3
                color: row.entry.badge.tint
            }
        }
        PlainLabel {
            objectName: "seatFigures." + row.entry.seat
            Layout.minimumWidth: 140
            Layout.maximumWidth: Math.max(140, row.width - 130)
            horizontalAlignment: Text.AlignRight
            text: row.entry.out ? qsTr("Out") : row.entry.figures
        }
    }
}
