import QtQuick
import Hexwright.Kit

FieldBackground {
    id: box

    required property bool ticked
    property bool mixed

    implicitWidth: 18
    implicitHeight: 18
    color: ticked ? Theme.accent : Theme.field
    border.color: focused || ticked ? Theme.accent : Theme.mutedText

    PlainLabel {
        anchors.centerIn: parent
        visible: box.ticked || box.mixed
        text: box.mixed ? "–" : "✓"
        color: box.mixed ? Theme.text : Theme.accentText
        font.bold: true
    }
}
