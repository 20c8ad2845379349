pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// The choices on one hex, beside the board so that they hide none of it.
// Once it is closed, its title stays for as long as the count goes on.
Rectangle {
    id: picker

    required property HandPlay hand
    required property real room
    readonly property bool open: hand.pickerTitle !== ""

    height: content.implicitHeight + 2
    visible: open || hand.secondsLeft > 0
    color: Theme.panel
    border.color: Theme.accent

    Shortcut {
        sequence: "Esc"
        enabled: picker.open
        onActivated: picker.hand.closePicker()
    }
    // Keeps clicks from what lies below.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
    ColumnLayout {
        id: content

        x: 1
        y: 1
        width: picker.width - 2
        spacing: 0

        PanelHeader {
            title: picker.open ? picker.hand.pickerTitle : qsTr("Time left to choose")

            PlainLabel {
                objectName: "secondsLeft"
                visible: picker.hand.secondsLeft > 0
                rightPadding: Theme.gap
                text: qsTr("%1 s").arg(picker.hand.secondsLeft)
                color: picker.hand.secondsLeft <= 10 ? Theme.error : Theme.warning
                font.bold: true
            }
            SmallButton {
                objectName: "closePicker"
                visible: picker.open
                iconName: "remove"
                text: qsTr("Close (Esc)")
                onClicked: picker.hand.closePicker()
            }
        }
        ScrollList {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, picker.room - 40)
            visible: picker.open
            model: picker.hand.picker

            delegate: RowEntry {
                id: choice

                objectName: "pick." + index
                implicitHeight: implicitContentHeight + 12
                verticalPadding: 6
                onClicked: picker.hand.choose(entry.key)

                contentItem: GridLayout {
                    columns: 2
                    rowSpacing: 2

                    PlainLabel {
                        Layout.fillWidth: true
                        text: choice.text
                        font.bold: true
                    }
                    PlainLabel {
                        text: choice.entry.detail
                        color: Theme.warning
                    }
                    WrappedLabel {
                        objectName: "pickFacts." + choice.index
                        Layout.columnSpan: 2
                        visible: text !== ""
                        text: choice.entry.text
                        color: Theme.mutedText
                    }
                }
            }
        }
    }
}
