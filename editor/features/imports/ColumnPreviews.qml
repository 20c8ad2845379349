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
    readonly property RememberedColumns widths: RememberedColumns {
        key: "layout/importColumns"
        least: 80
    }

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

    // The list's own count can change while a column takes its width, which would then depend on itself.
    Repeater {
        id: counted

        model: list.columns

        Item {}
    }
    FontMetrics {
        id: metrics

        font.pixelSize: 13
        font.bold: true
    }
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
        id: preview

        required property field entry
        required property int index

        z: list.count - index
        width: list.widths.widthOf(entry.label, Math.max(156, Math.floor((list.width + list.spacing) / counted.count) - list.spacing), list.width)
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
                entry: preview.entry
                form: list.columns
                onActiveFocusChanged: if (activeFocus)
                    list.positionViewAtIndex(preview.index, ListView.Contain)
            }
            PlainLabel {
                width: parent.width
                text: preview.entry.label
                font.bold: true
            }
            Repeater {
                model: preview.entry.previewLines

                PlainLabel {
                    required property string modelData

                    width: preview.width - 10
                    text: modelData || " "
                    color: Theme.mutedText
                }
            }
        }
        ColumnEdge {
            columns: list.widths
            column: preview.entry.label
            onFitWanted: fit(12 + Math.max(metrics.advanceWidth(column), ...Array.from(preview.entry.previewLines, line => metrics.advanceWidth(line))))
        }
    }
}
