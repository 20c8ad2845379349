pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Document

// A bar for each count, with the count above it and its title below.
Item {
    id: control

    required property field entry
    required property FormModel form
    readonly property int tallest: 48

    implicitHeight: tallest + 42
    Accessible.role: Accessible.Chart
    Accessible.name: entry.label

    component Figure: PlainLabel {
        width: parent ? parent.width : 0
        height: 18
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: 11
    }

    Repeater {
        id: bars

        model: control.entry.choices.length

        Column {
            id: bar

            required property int index
            readonly property int count: control.entry.countAt(index)

            x: index * width
            y: control.height - height
            width: Math.min(56, control.width / Math.max(1, bars.count))

            Figure {
                objectName: "bar." + bar.index
                text: bar.count > 0 ? "×" + bar.count : ""
            }
            Rectangle {
                x: 2
                width: bar.width - 4
                height: Math.max(1, control.tallest * bar.count / Math.max(1, control.entry.max))
                color: bar.count > 0 ? Theme.accent : Theme.border
            }
            Figure {
                text: control.entry.choices[bar.index] ?? ""
                color: Theme.mutedText
            }
        }
    }
}
