import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property ClashDesk desk
    readonly property bool allSettled: desk.openCount === 0
    readonly property Connections choices: Connections {
        target: dialog.desk

        function onChanged() {
            list.currentIndex = dialog.desk.chosen;
        }
    }

    title: allSettled ? qsTr("Every clash is settled") : qsTr("Both sides changed these parts. All else is merged.")
    dismiss.objectName: "closeClashes"
    dismiss.text: qsTr("Later")
    confirm.objectName: "confirmClashes"
    confirm.text: allSettled ? qsTr("Save") : qsTr("Next Clash")
    confirm.enabled: allSettled || desk.hasNext
    staysOpen: !allSettled
    width: Math.min(1800, Overlay.overlay.width - 4 * Theme.gap)
    height: Math.min(900, Overlay.overlay.height - 4 * Theme.gap)
    onOpened: list.forceActiveFocus()
    onAboutToHide: desk.close()
    onConfirmed: allSettled ? desk.save() : desk.chooseNext()

    RowLayout {
        spacing: 2 * Theme.gap

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: Math.max(220, dialog.width * 0.19)
            spacing: Theme.gap

            PointerList {
                id: list

                objectName: "clashes"
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: dialog.desk
                detailBelow: true
                Accessible.name: qsTr("Clashes")
                onChosen: row => dialog.desk.choose(row)

                Shortcut {
                    sequence: "Ctrl+Z"
                    enabled: dialog.visible
                    onActivated: dialog.desk.undo()
                }
            }
            JobBar {
                job: dialog.desk.job
            }
            DialogButton {
                objectName: "takeAllMine"
                Layout.fillWidth: true
                text: qsTr("Take Mine for All Open Ones")
                enabled: !dialog.allSettled
                onClicked: dialog.desk.settleAll(ClashDesk.Mine)
            }
            DialogButton {
                objectName: "takeAllTheirs"
                Layout.fillWidth: true
                text: qsTr("Take Theirs for All Open Ones")
                enabled: !dialog.allSettled
                onClicked: dialog.desk.settleAll(ClashDesk.Theirs)
            }
        }
        ClashSideView {
            name: "mine"
            heading: qsTr("Mine")
            side: dialog.desk.mine
            showsMap: dialog.desk.onMap

            DialogButton {
                objectName: "takeMine"
                text: qsTr("Take Mine")
                enabled: dialog.desk.hasSides
                onClicked: dialog.desk.settle(ClashDesk.Mine)
            }
        }
        ClashSideView {
            name: "theirs"
            heading: qsTr("Theirs")
            side: dialog.desk.theirs
            showsMap: dialog.desk.onMap

            DialogButton {
                objectName: "takeTheirs"
                text: qsTr("Take Theirs")
                enabled: dialog.desk.hasSides
                onClicked: dialog.desk.settle(ClashDesk.Theirs)
            }
            DialogButton {
                id: both

                objectName: "keepBothVersions"
                visible: dialog.desk.canKeepBoth
                text: qsTr("Keep Both")
                onClicked: dialog.desk.settle(ClashDesk.Both)

                Tip {
                    visible: both.hovered
                    text: qsTr("Takes mine, and adds their whole version with “(2)” after its name")
                }
            }
        }
        ClashSideView {
            name: "result"
            heading: qsTr("Result")
            side: dialog.desk.result
            showsMap: dialog.desk.onMap

            DialogButton {
                objectName: "keepResult"
                text: qsTr("Keep This")
                onClicked: dialog.desk.settle(ClashDesk.AsItIs)
            }
            DialogButton {
                objectName: "editResult"
                text: qsTr("Edit It")
                onClicked: {
                    dialog.desk.edit();
                    dialog.close();
                }
            }
        }
    }
    ProblemLabel {
        text: dialog.desk.problem
    }

    extraButtons: DialogButton {
        objectName: "undoSettling"
        text: qsTr("Undo")
        enabled: dialog.desk.canUndo
        onClicked: dialog.desk.undo()
    }
}
