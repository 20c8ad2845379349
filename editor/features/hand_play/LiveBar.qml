pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// Above the board while a person plays in real time. Nothing in it moves while the game runs.
Rectangle {
    id: bar

    required property PlayController play
    // The keys of the pace serve one who only watches too.
    required property bool boardOnView
    readonly property LiveCommand command: play.command

    implicitHeight: rows.implicitHeight + Theme.gap
    color: command.commanding && !play.running ? Theme.selection : Theme.panel

    component Key: Shortcut {
        enabled: bar.boardOnView && bar.play.realTime
    }

    Key {
        sequence: "Space"
        autoRepeat: false
        onActivated: bar.play.running = !bar.play.running
    }
    Key {
        sequence: ","
        onActivated: bar.play.speed /= 2
    }
    Key {
        sequence: "."
        onActivated: bar.play.speed *= 2
    }
    Key {
        sequences: ["A", "Ctrl+A"]
        onActivated: bar.command.selectAll()
    }
    Key {
        sequence: "S"
        onActivated: bar.command.stopSelected()
    }
    Shortcut {
        sequence: "Esc"
        enabled: bar.visible && bar.command.selected > 0 && !bar.play.stepper.busy
        onActivated: bar.command.letGo()
    }
    Rectangle {
        visible: bar.command.commanding
        width: 6
        height: bar.height
        color: bar.command.tint
    }
    Column {
        id: rows

        anchors.verticalCenter: parent.verticalCenter
        x: 2 * Theme.gap
        width: bar.width - 3 * Theme.gap
        spacing: 4

        RowLayout {
            width: rows.width
            spacing: 4

            SmallButton {
                objectName: "livePause"
                iconName: bar.play.running ? "game-pause" : "game-run"
                icon.color: Theme.accent
                text: bar.play.running ? qsTr("Pause (Space)") : qsTr("Go on (Space)")
                enabled: bar.command.commanding
                onClicked: bar.play.running = !bar.play.running
            }
            PlainLabel {
                objectName: "liveHint"
                Layout.fillWidth: true
                text: bar.command.hint
                font.bold: !bar.play.running
            }
            TextButton {
                objectName: "slower"
                Layout.preferredWidth: 34
                text: "−"
                help: qsTr("Slower (,)")
                Accessible.name: help
                onClicked: bar.play.speed /= 2
            }
            PlainLabel {
                Layout.preferredWidth: 44
                horizontalAlignment: Text.AlignHCenter
                text: bar.play.pace
            }
            TextButton {
                objectName: "faster"
                Layout.preferredWidth: 34
                text: "+"
                help: qsTr("Faster (.)")
                Accessible.name: help
                onClicked: bar.play.speed *= 2
            }
        }
        Flow {
            width: rows.width
            enabled: bar.command.commanding
            spacing: 4

            TextButton {
                objectName: "selectAllUnits"
                text: qsTr("Select all")
                help: qsTr("Select all your troops (A)")
                onClicked: bar.command.selectAll()
            }
            TextButton {
                objectName: "stopUnits"
                text: qsTr("Stop")
                help: qsTr("The selected units stay where they are (S)")
                enabled: bar.command.selected > 0
                onClicked: bar.command.stopSelected()
            }
            Repeater {
                model: bar.command.buttons

                TextButton {
                    id: order

                    required property int index
                    required property listRow entry

                    objectName: "order." + entry.key
                    text: entry.detail ? qsTr("%1 (%2)").arg(entry.title).arg(entry.detail) : entry.title
                    help: index < 9 ? qsTr("Key %1\n%2").arg(index + 1).arg(entry.text) : entry.text
                    // Not disabled, so that it still tells what it is.
                    opacity: enabled && !entry.inactive ? 1 : 0.4
                    onClicked: bar.command.press(index)

                    Shortcut {
                        sequence: String(order.index + 1)
                        enabled: order.visible && order.index < 9
                        onActivated: order.clicked()
                    }
                }
            }
        }
        RowLayout {
            width: rows.width
            spacing: 2 * Theme.gap

            PlainLabel {
                objectName: "livePoints"
                text: bar.command.points || " "
                font.bold: true
            }
            PlainLabel {
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignRight
                text: bar.command.advice
            }
        }
    }
}
