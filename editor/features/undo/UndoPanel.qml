import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

ColumnLayout {
    id: panel

    required property UndoList steps
    required property Document document
    required property Action shown

    function showCurrent() {
        list.positionViewAtIndex(steps.current, ListView.Contain);
    }

    visible: shown.checked
    spacing: 0

    PanelHeader {
        title: panel.shown.text

        SmallButton {
            iconName: "remove"
            text: qsTr("Hide the undo steps")
            onClicked: panel.shown.trigger()
        }
    }
    PickList {
        id: list

        objectName: "undoSteps"
        Layout.fillWidth: true
        Layout.fillHeight: true
        model: panel.steps
        Accessible.name: panel.shown.text
        onHeightChanged: panel.showCurrent()
        onPicked: (key, row) => panel.document.goTo(row)
    }
    Connections {
        target: panel.steps

        function onRefreshed() {
            panel.showCurrent();
        }
    }
}
