import QtQuick
import Hexwright.Kit

// Shows its help, if it has any, while the pointer rests on it.
PlainLabel {
    id: label

    property string help
    property int cursorShape: Qt.ArrowCursor
    readonly property bool hovered: hover.hovered

    HoverHandler {
        id: hover

        cursorShape: label.cursorShape
    }
    Tip {
        text: label.help
        visible: label.hovered && text !== ""
    }
}
