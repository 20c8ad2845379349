import QtQuick
import Hexwright.Board

Rectangle {
    id: view

    required property badge content
    property int fontSize: 11
    property bool bold: true

    implicitWidth: Math.max(22, label.implicitWidth + 10)
    implicitHeight: 20
    radius: height / 2
    color: content.tint

    PlainLabel {
        id: label

        anchors.centerIn: parent
        text: view.content.label
        color: view.content.ink
        font.bold: view.bold
        font.pixelSize: view.fontSize
    }
}
