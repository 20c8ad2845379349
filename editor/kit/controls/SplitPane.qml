import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Kit

// A pane of a RememberedSplit, with its children in a column.
// Without a ground of its own to paint, the software backend leaves a hidden handle on the screen.
Rectangle {
    default property alias content: column.data

    SplitView.minimumHeight: Math.min(implicitHeight, 84)
    implicitHeight: column.implicitHeight
    clip: true
    color: Theme.panel

    ColumnLayout {
        id: column

        anchors.fill: parent
        spacing: 0
    }
}
