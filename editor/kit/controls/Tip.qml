import QtQuick
import QtQuick.Controls
import Hexwright.Kit

ToolTip {
    id: tip

    delay: 600
    width: Math.min(implicitWidth, 320)
    contentItem: PlainLabel {
        text: tip.text
        wrapMode: Text.Wrap
    }
}
