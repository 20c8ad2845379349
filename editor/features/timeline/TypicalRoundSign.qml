import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// Frames the map while it shows a round of a game, so that nobody takes that for the design.
Rectangle {
    id: sign

    required property TypicalRound round

    visible: round.picked
    color: "transparent"
    border.color: Theme.accent
    border.width: 3

    FloatingCard {
        x: Theme.gap
        y: Theme.gap
        width: Math.min(190, sign.width - 2 * Theme.gap)
        padding: Theme.gap
        outline: Theme.accent

        ColumnLayout {
            width: parent.width
            spacing: 4

            WrappedLabel {
                objectName: "typicalRound"
                text: sign.round.title
                font.bold: true
            }
            WrappedLabel {
                objectName: "typicalRoundNotice"
                text: sign.round.notice
                color: Theme.mutedText
                font.pixelSize: 12
            }
            TextButton {
                text: qsTr("Back to editing (Esc)")
                onClicked: sign.round.leave()
            }
        }
    }
}
