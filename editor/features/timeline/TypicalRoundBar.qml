import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// Stands over the map while it shows a round of a game, so that nobody takes that for the design.
Rectangle {
    id: bar

    required property TypicalRound round

    implicitHeight: Math.max(37, row.implicitHeight)
    visible: round.picked
    color: Theme.selection

    RowLayout {
        id: row

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: bar.width - 2 * Theme.gap
        spacing: Theme.gap

        PlainLabel {
            objectName: "typicalRound"
            text: bar.round.title
            font.bold: true
        }
        WrappedLabel {
            objectName: "typicalRoundNotice"
            text: bar.round.notice
            font.pixelSize: 11
        }
        TextButton {
            text: qsTr("Back (Esc)")
            onClicked: bar.round.leave()
        }
    }
}
