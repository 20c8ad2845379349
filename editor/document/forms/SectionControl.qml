import QtQuick
import Hexwright.Document

IconButton {
    id: control

    required property field entry
    required property FormModel form

    objectName: "field." + entry.key
    implicitHeight: 26
    text: entry.label
    tip: entry.help
    onClicked: form.set(entry.key, !entry.isOn)

    contentItem: PlainLabel {
        text: (control.entry.isOn ? "▾ " : "▸ ") + control.text
        color: control.entry.marked ? Theme.warning : Theme.text
        font.bold: true
    }
    background: Rectangle {
        radius: Theme.radius
        color: control.hovered ? Theme.hover : Theme.window
        border.color: control.visualFocus ? Theme.accent : "transparent"
    }
}
