pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// One line of the fairness table, in columns of one width.
Row {
    id: line

    required property var cells
    required property string name

    Repeater {
        model: line.cells.length

        PlainLabel {
            id: label

            required property int index
            readonly property var cell: line.cells[index] ?? {"text": "", "help": "", "picture": "", "outlier": false}

            objectName: line.name + "." + index
            width: line.width / line.cells.length
            height: line.height
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 9
            text: cell.text
            color: cell.outlier ? Theme.warning : Theme.text
            font.bold: cell.outlier
            font.underline: cell.outlier
            Accessible.description: cell.help

            Image {
                anchors.centerIn: parent
                source: label.cell.picture
                sourceSize.width: 22
                sourceSize.height: 22
            }
            HoverHandler {
                id: hover
            }
            Tip {
                text: label.cell.help
                visible: hover.hovered
            }
        }
    }
}
