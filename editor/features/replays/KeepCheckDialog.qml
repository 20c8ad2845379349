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

    title: qsTr("Keep this game as a check")
    staysOpen: true
    confirm.objectName: "keepCheck"
    confirm.text: qsTr("Keep")
    onConfirmed: {
        problem.text = keeper.keep(name.text);
        if (problem.text === "")
            close();
    }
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
            Layout.fillWidth: true
            Layout.preferredHeight: 286
            model: dialog.keeper.suggestions

            delegate: RowEntry {
                id: row

                objectName: "suggestion." + index
                leftPadding: 30
                highlighted: false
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
        ProblemLabel {
            id: problem

            objectName: "keepProblem"
        }
    ]
}
