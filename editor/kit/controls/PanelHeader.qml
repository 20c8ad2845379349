import QtQuick
import QtQuick.Layouts
import Hexwright.Kit

// A panel's title, with its buttons as children.
Rectangle {
    id: header

    property string title
    default property alias buttons: row.data

    Layout.fillWidth: true
    implicitHeight: 32
    color: Theme.window

    RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: 2
        spacing: 0

        PlainLabel {
            Layout.fillWidth: true
            text: header.title
            font.bold: true
        }
    }
}
