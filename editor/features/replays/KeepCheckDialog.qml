pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

MessageBox {
    id: dialog

    required property CheckKeeper keeper
    readonly property Connections proposals: Connections {
        target: dialog.keeper

        function onProposed(suggested: string) {
            name.text = suggested;
            problem.text = "";
            dialog.open();
            name.forceActiveFocus();
            name.selectAll();
        }
    }

    function keep() {
        problem.text = keeper.anyTicked ? keeper.keep(name.text) : qsTr("Tick at least one thing that must hold.");
        if (problem.text === "")
            close();
    }

    defaultButton: keepButton
    title: qsTr("Keep this game as a check")
    text: qsTr("The game up to the end of round %1 is played again after every edit. Tick what must still hold then.").arg(keeper.rounds)

    details: [
        RowLayout {
            spacing: Theme.gap

            PlainLabel {
                text: qsTr("Name")
                color: Theme.mutedText
            }
            TextField {
                id: name

                objectName: "field.checkName"
                Layout.fillWidth: true
                selectByMouse: true
                Accessible.name: qsTr("Name")
            }
        },
        ScrollList {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: 286
            model: dialog.keeper.suggestions

            delegate: ListEntry {
                id: row

                required property listRow entry
                required property int index

                objectName: "suggestion." + index
                width: list.width
                leftPadding: 30
                text: entry.title
                Accessible.checkable: true
                Accessible.checked: entry.current
                onClicked: dialog.keeper.toggle(index)

                TickBox {
                    x: 4
                    y: 4
                    ticked: row.entry.current
                    focused: row.hovered
                }
            }
        },
        PlainLabel {
            id: problem

            objectName: "keepProblem"
            Layout.fillWidth: true
            visible: text !== ""
            wrapMode: Text.Wrap
            color: Theme.error
        }
    ]
    buttons: [
        DialogButton {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        DialogButton {
            id: keepButton

            objectName: "keepCheck"
            text: qsTr("Keep")
            onClicked: dialog.keep()
        }
    ]
}
