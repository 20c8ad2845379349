pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// One line of the fairness table.
Row {
    id: line

    required property list<fairnessCell> cells
    required property string name
    required property RememberedColumns columns
    property bool isHeading
    readonly property list<int> widths: columns.fitted("fairness", cells.length, () => width / cells.length, width)

    signal fitWanted(int column)

    Repeater {
        model: line.cells

        HelpLabel {
            id: label

            required property int index
            required property fairnessCell modelData

            objectName: line.name + "." + index
            z: line.cells.length - index
            width: line.widths[index] ?? 0
            height: line.height
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 9
            text: modelData.text
            help: modelData.help
            color: modelData.outlier ? Theme.warning : Theme.text
            font.bold: modelData.outlier
            font.underline: modelData.outlier
            Accessible.description: help

            Image {
                anchors.centerIn: parent
                source: label.modelData.picture
                sourceSize.width: 22
                sourceSize.height: 22
            }
            ColumnEdge {
                visible: line.isHeading
                columns: line.columns
                column: "fairness." + label.index
                onFitWanted: line.fitWanted(label.index)
            }
        }
    }
}
