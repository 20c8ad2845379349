pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Above the board while a person has a seat: whose turn it is, and the actions that need no hex.
Rectangle {
    id: bar

    required property HandPlay hand
    required property Action takeBack
    required property bool refereed

    implicitHeight: buttons.y + Math.max(buttons.implicitHeight, points.implicitHeight, 28) + 4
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
    PlainLabel {
        id: prompt

        objectName: "turnPrompt"
        x: 2 * Theme.gap
        y: 4
        width: Math.min(implicitWidth, bar.width - 3 * Theme.gap)
        wrapMode: Text.Wrap
        text: bar.hand.prompt
        font.bold: bar.hand.awaited
        color: bar.hand.awaited ? Theme.text : Theme.mutedText
    }
    PlainLabel {
        objectName: "clickPreview"
        anchors.left: prompt.right
        anchors.right: parent.right
        anchors.leftMargin: 2 * Theme.gap
        anchors.rightMargin: Theme.gap
        y: prompt.y
        horizontalAlignment: Text.AlignRight
        text: bar.hand.clickPreview
        color: Theme.accent
        font.bold: true
    }
    PlainLabel {
        id: points

        objectName: "turnPoints"
        anchors.verticalCenter: buttons.verticalCenter
        x: prompt.x
        width: Math.min(330, bar.width * 0.55)
        wrapMode: Text.Wrap
        visible: bar.hand.awaited
        text: bar.hand.points
    }
    Flow {
        id: buttons

        anchors.left: points.right
        anchors.right: parent.right
        anchors.rightMargin: Theme.gap
        y: prompt.y + prompt.height + 2
        layoutDirection: Qt.RightToLeft
        spacing: 4

        TextButton {
            objectName: "takeBack"
            visible: !bar.refereed
            text: qsTr("Take back")
            help: qsTr("Take back the last move or walk that a person made (Ctrl+Z)")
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
