import QtQuick
import Hexwright.Document

SectionControl {
    id: control

    tip: ""
    leftPadding: 0

    contentItem: PlainLabel {
        text: (control.entry.isOn ? "▾ " : "▸ ") + control.text

        Tip {
            text: control.text
            visible: control.hovered && (control.contentItem as PlainLabel).truncated
        }
    }
    background: Rectangle {
        radius: Theme.radius
        color: control.hovered ? Theme.hover : "transparent"
        border.color: control.visualFocus ? Theme.accent : "transparent"
    }
}
