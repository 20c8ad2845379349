pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// One line of the fairness table, in columns of one width.
Row {
    id: line

    required property list<fairnessCell> cells
    required property string name

    Repeater {
        model: line.cells

        HelpLabel {
            id: label

            required property int index
            required property fairnessCell modelData

            objectName: line.name + "." + index
            width: line.width / line.cells.length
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
        }
    }
}
