pragma ComponentBehavior: Bound
import QtQuick
import Hexwright.Features

// One card's cells. Its number and its id stay in view while the others scroll.
Item {
    id: row

    required property int index
    required property sheetLine entry
    required property CardTable table
    required property SheetColumns columns
    required property int gutter
    required property real scrolled
    readonly property bool inBlock: index >= table.block.y && index < table.block.y + table.block.height

    Repeater {
        model: row.table.sheet.columns

        Rectangle {
            id: cell

            required property int index
            required property sheetColumn modelData
            readonly property bool selected: row.inBlock && index >= row.table.block.x && index < row.table.block.x + row.table.block.width
            readonly property bool hints: index === 0 && row.entry.card === ""
            readonly property sheetCell content: row.entry.cell(index)
            readonly property string text: content.text

            objectName: "cards." + row.entry.card + (index === 0 ? "" : "." + modelData.key)
            x: row.gutter + row.columns.edgeOf(index) + (index === 0 ? row.scrolled : 0)
            z: index === 0 ? 1 : 0
            width: row.columns.spanOf(index) - 1
            height: row.height - 1
            color: selected ? Theme.selection : content.unused ? Theme.panel : Theme.field
            border.width: row.inBlock && row.table.cursor.y === row.index && row.table.cursor.x === index ? 2 : 0
            border.color: Theme.accent
            Accessible.role: Accessible.Cell
            Accessible.name: qsTr("%1: %2").arg(modelData.title).arg(text)

            Text {
                x: 6
                width: cell.width - 12
                height: cell.height
                text: cell.hints ? qsTr("New card…") : cell.text
                textFormat: Text.PlainText
                elide: Text.ElideRight
                font.pixelSize: 13
                font.italic: cell.hints || cell.content.overridden
                horizontalAlignment: cell.modelData.alignment
                verticalAlignment: Text.AlignVCenter
                color: cell.hints ? Theme.mutedText : cell.content.overridden ? Theme.warning : Theme.text
            }
        }
    }
    Rectangle {
        x: row.scrolled
        z: 1
        width: row.gutter - 1
        height: row.height - 1
        color: row.inBlock ? Theme.hover : Theme.window

        PlainLabel {
            anchors.fill: parent
            rightPadding: 4
            horizontalAlignment: Text.AlignRight
            text: row.entry.card === "" ? "+" : row.index + 1
            color: Theme.mutedText
            font.pixelSize: 11
        }
    }
    Rectangle {
        x: row.scrolled
        z: 0.5
        width: row.gutter + row.columns.edgeOf(1)
        height: row.height
        color: Theme.border
    }
}
