import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Kit

ItemDelegate {
    id: row

    property string detail
    property bool marked
    property bool faint

    implicitHeight: 26
    leftPadding: Theme.gap
    rightPadding: Theme.gap + 4
    verticalPadding: 0
    focusPolicy: Qt.TabFocus

    contentItem: RowLayout {
        spacing: Theme.gap

        PlainLabel {
            Layout.fillWidth: true
            text: row.text
            color: row.faint ? Theme.mutedText : Theme.text
            font.italic: row.faint || row.font.italic
        }
        PlainLabel {
            Layout.maximumWidth: row.availableWidth * 0.55
            text: row.detail
            color: row.marked ? Theme.warning : Theme.mutedText
            font.pixelSize: 11
        }
    }
    background: Rectangle {
        color: row.highlighted ? Theme.selection : row.hovered ? Theme.hover : "transparent"
        border.color: row.visualFocus ? Theme.accent : "transparent"
    }
}
