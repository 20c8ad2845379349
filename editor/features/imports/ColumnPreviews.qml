pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

// A table's columns side by side: what each holds, above its heading and its first cells.
ListView {
    id: list

    required property FormModel columns
    /// The first column that is in doubt, or -1.
    required property int questioned

    function showQuestioned() {
        if (questioned < 0 || width <= 0)
            return;
        forceLayout();
        positionViewAtBeginning();
        positionViewAtIndex(questioned, ListView.Contain);
    }

    implicitHeight: 156
    orientation: ListView.Horizontal
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    cacheBuffer: 0
    spacing: 4
    model: columns
    onQuestionedChanged: showQuestioned()
    onWidthChanged: resized.restart()

    // The columns take their new width first.
    Timer {
        id: resized

        interval: 0
        onTriggered: list.showQuestioned()
    }

    ScrollBar.horizontal: ScrollBar {
        policy: list.contentWidth > list.width ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    }
    delegate: Rectangle {
        id: column

        required property field entry
        required property int index

        width: Math.max(156, Math.floor((list.width + list.spacing) / list.count) - list.spacing)
        height: list.height - 16
        radius: Theme.radius
        color: Theme.field
        border.color: entry.marked ? Theme.warning : Theme.border
        border.width: entry.marked ? 2 : 1

        Column {
            anchors.fill: parent
            anchors.margins: 5
            spacing: 4

            ChoiceControl {
                width: parent.width
                entry: column.entry
                form: list.columns
                onActiveFocusChanged: if (activeFocus)
                    list.positionViewAtIndex(column.index, ListView.Contain)
            }
            PlainLabel {
                width: parent.width
                text: column.entry.label
                font.bold: true
            }
            Repeater {
                model: column.entry.previewLines

                PlainLabel {
                    required property string modelData

                    width: column.width - 10
                    text: modelData || " "
                    color: Theme.mutedText
                }
            }
        }
    }
}
