import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Under the board during a match: the clocks, the score, and what comes next.
Rectangle {
    id: bar

    required property MatchPlay match
    required property Action playAgain

    implicitHeight: rows.implicitHeight + 2 * Theme.gap
    color: Theme.panel

    EdgeLine {}
    ColumnLayout {
        id: rows

        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

        RowLayout {
            visible: !bar.match.live
            spacing: 2 * Theme.gap

            MatchClock {
                objectName: "clock.1"
                side: bar.match.first
            }
            PlainLabel {
                objectName: "matchScore"
                text: bar.match.score
                font.bold: true
                font.pixelSize: 26
            }
            MatchClock {
                objectName: "clock.2"
                side: bar.match.second
            }
        }
        RowLayout {
            spacing: 4

            // Far from where Next game comes, so that a double click loses nothing.
            TextButton {
                objectName: "giveUp"
                Layout.rightMargin: Theme.gap
                visible: !bar.match.paused && !bar.match.over
                enabled: bar.match.canGiveUp
                text: qsTr("Give up")
                help: qsTr("Lose this game")
                onClicked: bar.match.giveUp()
            }
            PlainLabel {
                objectName: "liveScore"
                Layout.rightMargin: Theme.gap
                visible: bar.match.live
                text: qsTr("%1  %2  %3").arg(bar.match.first.name).arg(bar.match.score).arg(bar.match.second.name)
                font.bold: true
            }
            WrappedLabel {
                objectName: "matchStatus"
                Layout.minimumHeight: 36
                text: bar.match.status
                font.bold: bar.match.paused || bar.match.over
                color: bar.match.over ? Theme.accent : Theme.text
            }
            TextButton {
                objectName: "nextGame"
                visible: bar.match.paused
                font.bold: true
                text: qsTr("Next game")
                help: qsTr("The players change seats, and the clock starts at once")
                onClicked: bar.match.nextGame()
            }
            TextButton {
                objectName: "playAgain"
                visible: bar.match.over
                text: qsTr("Play again…")
                onClicked: bar.playAgain.trigger()
            }
            TextButton {
                objectName: "leaveMatch"
                text: qsTr("Leave match")
                help: qsTr("End the match, and keep this game on view to step through")
                onClicked: bar.match.leave()
            }
        }
    }
}
