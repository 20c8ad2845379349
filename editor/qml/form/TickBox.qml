import QtQuick
import Hexwright

FieldBackground {
    id: box

    required property bool ticked

    implicitWidth: 18
    implicitHeight: 18
    color: ticked ? Theme.accent : Theme.field

    PlainLabel {
        anchors.centerIn: parent
        visible: box.ticked
        text: "✓"
        color: Theme.accentText
        font.bold: true
    }
}
