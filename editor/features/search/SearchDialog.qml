pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property CommandSearch search
    property int chosen

    function run(row: int) {
        if (!search.canRun(row))
            return;
        close();
        search.run(row);
    }

    function choose(row: int) {
        chosen = Math.max(0, Math.min(row, list.count - 1));
        list.positionViewAtIndex(chosen, ListView.Contain);
    }

    width: 620
    dismiss.text: ""
    padding: Theme.gap
    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside
    onAboutToShow: {
        words.clear();
        choose(0);
        words.forceActiveFocus();
    }

    TextField {
        id: words

        objectName: "field.search"
        Layout.fillWidth: true
        implicitHeight: 32
        placeholderText: qsTr("Find a command, card, deck, scenario or something on a map")
        selectByMouse: true
        background: FieldBackground { focused: true }
        Accessible.name: placeholderText
        onTextEdited: {
            dialog.search.find(text);
            dialog.choose(0);
        }
        Keys.onReturnPressed: dialog.run(dialog.chosen)
        Keys.onEnterPressed: dialog.run(dialog.chosen)
        Keys.onUpPressed: dialog.choose(dialog.chosen - 1)
        Keys.onDownPressed: dialog.choose(dialog.chosen + 1)
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown;
            if (event.accepted)
                dialog.choose(dialog.chosen + (event.key === Qt.Key_PageUp ? -12 : 12));
        }
    }
    ScrollList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: 13 * 28
        Layout.topMargin: -Theme.gap
        model: dialog.search

        delegate: CommandRow {
            highlighted: index === dialog.chosen
            onClicked: dialog.run(index)
        }

        PlainLabel {
            objectName: "nothingFound"
            anchors.centerIn: parent
            visible: list.count === 0
            text: qsTr("Nothing has that name.")
            color: Theme.mutedText
        }
    }
    PlainLabel {
        objectName: "searchRemark"
        Layout.fillWidth: true
        Layout.topMargin: -Theme.gap
        leftPadding: Theme.gap
        text: dialog.search.leftOut > 0 ? qsTr("Type more to narrow the list. Not shown: %1").arg(dialog.search.leftOut) : qsTr("Up and Down choose, and Enter goes there.")
        color: Theme.mutedText
        font.pixelSize: 11
    }
}
