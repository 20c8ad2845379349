import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// One row of a SeatList.
Item {
    id: row

    required property Seating seating
    required property int seat
    required property color tint
    required property color ink
    required property string title
    required property int hp
    required property int maxHp
    required property string figures
    required property bool out
    required property string player

    implicitHeight: 48
    opacity: out ? 0.55 : 1

    GridLayout {
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.gap
        width: row.width - 2 * Theme.gap - 4
        columns: 3
        columnSpacing: Theme.gap
        rowSpacing: 1

        PlainLabel {
            Layout.rowSpan: 2
            Layout.preferredWidth: 28
            Layout.preferredHeight: 28
            horizontalAlignment: Text.AlignHCenter
            text: row.seat
            color: row.ink
            font.bold: true
            background: Rectangle {
                radius: 14
                color: row.tint
            }
        }
        PlainLabel {
            Layout.fillWidth: true
            text: row.title
            font.bold: true
            font.strikeout: row.out
        }
        PlayerBox {
            objectName: "field.player." + row.seat
            Layout.alignment: Qt.AlignRight
            seating: row.seating
            player: row.player
            Accessible.name: qsTr("Player of seat %1").arg(row.seat)
            onChosen: player => row.seating.setPlayer(row.seat, player)
        }
        Rectangle {
            Layout.fillWidth: true
            implicitHeight: 6
            opacity: row.maxHp > 0 ? 1 : 0
            radius: 3
            color: Theme.border

            Rectangle {
                width: parent.width * Math.min(1, row.hp / Math.max(1, row.maxHp))
                height: parent.height
                radius: 3
                color: row.tint
            }
        }
        PlainLabel {
            objectName: "seatFigures." + row.seat
            Layout.minimumWidth: 140
            horizontalAlignment: Text.AlignRight
            text: row.out ? qsTr("Out") : row.figures
        }
    }
}
