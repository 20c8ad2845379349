pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Above the board while a person has a seat: whose turn it is, and the actions that need no hex.
Rectangle {
    id: bar

    required property HandPlay hand
    required property Action takeBack
    required property bool refereed

    implicitHeight: Math.max(48, buttons.implicitHeight + Theme.gap)
    color: hand.awaited ? Theme.selection : Theme.panel

    Shortcut {
        sequence: "Esc"
        enabled: bar.hand.canLetGo
        onActivated: bar.hand.letGo()
    }
    Rectangle {
        visible: bar.hand.awaited
        width: 6
        height: bar.height
        color: bar.hand.tint
    }
    ColumnLayout {
        id: words

        anchors.verticalCenter: parent.verticalCenter
        x: 2 * Theme.gap
        width: Math.min(330, bar.width * 0.55)
        spacing: 0

        PlainLabel {
            objectName: "turnPrompt"
            Layout.fillWidth: true
            text: bar.hand.prompt
            font.bold: bar.hand.awaited
            color: bar.hand.awaited ? Theme.text : Theme.mutedText
        }
        PlainLabel {
            objectName: "turnPoints"
            Layout.fillWidth: true
            visible: bar.hand.awaited
            text: bar.hand.points
        }
    }
    Flow {
        id: buttons

        anchors.left: words.right
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        layoutDirection: Qt.RightToLeft
        spacing: 4

        TextButton {
            objectName: "takeBack"
            visible: !bar.refereed
            text: qsTr("Take back")
            help: qsTr("Take back the last move that a person made (Ctrl+Z)")
            enabled: bar.takeBack.enabled
            onClicked: bar.takeBack.trigger()
        }
        Repeater {
            model: bar.hand.buttons

            TextButton {
                required property listRow entry

                objectName: "offer." + entry.key
                text: entry.detail ? qsTr("%1 (%2)").arg(entry.title).arg(entry.detail) : entry.title
                help: entry.text
                onClicked: bar.hand.choose(entry.key)
            }
        }
    }
}
