pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Beside the board during a game: the goal, the seed, the seats, one hex and the log.
Rectangle {
    id: panel

    required property PlayController play
    required property Seating seating
    required property Action playMatch
    required property bool settingUp
    // What lies below may be covered for a while.
    readonly property real seatsBottom: seatPane.y + seatPane.height

    implicitWidth: 320
    color: Theme.panel

    RememberedSplit {
        anchors.fill: parent
        key: "layout/game"
        orientation: Qt.Vertical

        ScrollList {
            id: goals

            property real headingWidth

            objectName: "goals"
            SplitView.minimumHeight: Math.min(implicitHeight, 48)
            implicitHeight: Math.min(contentHeight + 6, panel.height * 0.42)
            Accessible.name: qsTr("Goal")
            model: panel.play.goals
            delegate: GoalRow {
                width: Math.max(goals.width, 200)
                headingWidth: goals.headingWidth
                onMeasured: wanted => goals.headingWidth = Math.max(goals.headingWidth, wanted)
            }
        }
        SplitPane {
            id: seatPane

            PanelHeader {
                title: qsTr("Game")
                enabled: !panel.play.refereed

                PlainLabel {
                    rightPadding: Theme.gap
                    text: qsTr("Seed")
                    color: Theme.mutedText
                }
                TypedField {
                    Layout.preferredWidth: 110
                    Layout.preferredHeight: 24
                    key: "seed"
                    value: panel.play.seed
                    // A bot's secret choices follow from it.
                    echoMode: panel.play.refereed ? TextInput.NoEcho : TextInput.Normal
                    Accessible.name: qsTr("Seed")
                    onEntered: typed => {
                        if (panel.play.active && !panel.play.useSeed(typed))
                            problem = qsTr("A seed is a whole number from 0 to 18446744073709551615.");
                    }
                }
                SmallButton {
                    objectName: "rollSeedButton"
                    iconName: "dice"
                    text: qsTr("Start again with a new seed")
                    onClicked: panel.play.rollSeed()
                }
            }
            ScrollList {
                id: seats

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: Math.min(contentHeight, panel.height * 0.31)
                enabled: !panel.play.refereed
                model: panel.play.seats
                delegate: SeatRow {
                    width: seats.width
                    seating: panel.seating
                }
            }
        }
        SplitPane {
            PanelHeader {
                title: panel.play.cellName ? qsTr("Cell %1").arg(panel.play.cellName) : qsTr("Cell")
            }
            WrappedLabel {
                property real tallest: 68

                objectName: "cellDescription"
                // It never shrinks, which keeps the log still while the pointer crosses the board.
                Layout.fillHeight: true
                Layout.preferredHeight: tallest
                padding: Theme.gap
                clip: true
                verticalAlignment: Text.AlignTop
                text: panel.play.cellDescription || qsTr("Point at a cell to see what is on it. Click it to keep it here.")
                color: panel.play.cellDescription ? Theme.text : Theme.mutedText
                onImplicitHeightChanged: tallest = Math.max(tallest, Math.min(implicitHeight, 160))
                onVisibleChanged: tallest = 68
            }
            IntentNote {
                Layout.fillWidth: true
                intent: panel.play.intent
            }
        }
        SplitPane {
            SplitView.minimumHeight: 84

            SetupPane {
                visible: panel.settingUp
                seating: panel.seating
                playMatch: panel.playMatch
            }
            PanelHeader {
                visible: !panel.settingUp
                title: qsTr("Log")
            }
            ScrollList {
                id: log

                property real lastHeight

                objectName: "log"
                visible: !panel.settingUp
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: panel.play.log
                remark: panel.play.refereed ? "" : qsTr("Nothing has happened yet. Step through the game with the buttons under the board.")
                onCountChanged: follow.restart()
                onHeightChanged: {
                    if (contentY + lastHeight >= originY + contentHeight - 1)
                        follow.restart();
                    lastHeight = height;
                }
                delegate: LogLine {
                    id: logLine

                    // Before the list's first layout, lines of no width would have no height, and all would be built.
                    width: Math.max(log.width, 100)
                    onClicked: panel.play.showLine(logLine.index)
                }
                bottomMargin: Theme.gap

                // The view is still taking in the new rows when its count changes.
                Timer {
                    id: follow

                    interval: 0
                    onTriggered: log.positionViewAtEnd()
                }
            }
        }
    }
}
