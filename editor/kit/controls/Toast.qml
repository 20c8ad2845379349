import QtQuick
import Hexwright.Kit

// A passing remark, such as why a click was refused.
Rectangle {
    id: toast

    property alias text: label.text
    property bool warns

    function say(remark: string, warning: bool) {
        text = remark;
        warns = warning;
        timer.restart();
    }

    width: Math.min(label.implicitWidth, parent.width - 4 * Theme.gap)
    height: label.implicitHeight
    visible: timer.running
    radius: Theme.radius
    color: Theme.panel
    border.color: warns ? Theme.warning : Theme.border

    PlainLabel {
        id: label

        width: toast.width
        padding: Theme.gap
        wrapMode: Text.Wrap
        color: toast.warns ? Theme.warning : Theme.text
    }
    Timer {
        id: timer

        interval: 2000 + 50 * toast.text.length
    }
}
