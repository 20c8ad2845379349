import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// On the right edge of a column's heading, which should lie above the next. It is dragged, or double-clicked to fit.
MouseArea {
    id: edge

    required property RememberedColumns columns
    required property string column
    property real columnWidth: parent.width
    property real origin

    // To be answered with fit().
    signal fitWanted

    function fit(width: real) {
        columns.resize(column, width);
    }

    objectName: "columnEdge." + column
    x: parent.width - 6
    width: 11
    height: parent.height
    hoverEnabled: true
    preventStealing: true
    cursorShape: Qt.SplitHCursor
    ToolTip.visible: containsMouse && !pressed
    ToolTip.delay: 600
    ToolTip.text: qsTr("Drag to size the column, or double-click to fit it.")
    onPressed: mouse => origin = mapToItem(null, mouse.x, 0).x - columnWidth
    onPositionChanged: mouse => {
        if (pressed)
            columns.resize(column, mapToItem(null, mouse.x, 0).x - origin);
    }
    onDoubleClicked: fitWanted()
    onReleased: columns.keep(column)

    Rectangle {
        readonly property bool lit: edge.containsMouse || edge.pressed

        anchors.horizontalCenter: parent.horizontalCenter
        width: lit ? 3 : 1
        height: edge.height
        color: lit ? Theme.accent : Theme.border
    }
}
