pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// A new table on the left, and the project's tables with their links on the right.
HouseDialog {
    id: dialog

    required property Invitations invitations
    readonly property Connections requests: Connections {
        target: dialog.invitations

        function onProposed() {
            dialog.open();
        }
    }
    readonly property MessageBox closeQuestion: MessageBox {
        parent: dialog.parent
        title: qsTr("Close this table?")
        text: qsTr("Its game is under way. It ends there, and becomes an unfinished playtest. The links stop working for good.")
        confirm.objectName: "confirmCloseTable"
        confirm.text: qsTr("Close the Table")
        defaultButton: dismiss
        onConfirmed: dialog.invitations.closeChosen()
    }
    readonly property HouseDialog codeDialog: HouseDialog {
        parent: dialog.parent
        width: 360
        dismiss.objectName: "closeCode"
        dismiss.text: qsTr("Close")
        defaultButton: dismiss

        LinkCode {
            id: code

            objectName: "linkCode"
            Layout.fillWidth: true
            Layout.preferredHeight: 328
        }
    }

    title: qsTr("Invite people to play in a browser")
    width: 960
    height: Math.min(640, windowHeight - 4 * Theme.gap)
    dismiss.objectName: "closeInvite"
    dismiss.text: qsTr("Done")
    onOpened: (invitations.hosting || !invitations.canOpen ? dismiss : openButton).forceActiveFocus()
    onAboutToHide: invitations.form.commit()

    RowLayout {
        spacing: 2 * Theme.gap

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: 400
            spacing: Theme.gap

            Form {
                objectName: "tableForm"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.leftMargin: -Theme.gap
                Layout.rightMargin: -Theme.gap
                topMargin: 0
                labelShare: 0.28
                form: dialog.invitations.form
            }
            DialogButton {
                id: openButton

                objectName: "openTable"
                Layout.fillWidth: true
                enabled: dialog.invitations.canOpen && !dialog.invitations.job.running
                isDefault: true
                text: qsTr("Save and Open a Table")
                onClicked: dialog.invitations.openTable()
            }
        }
        Rectangle {
            Layout.fillHeight: true
            implicitWidth: 1
            color: Theme.border
        }
        ColumnLayout {
            spacing: Theme.gap

            RowLayout {
                PlainLabel {
                    Layout.fillWidth: true
                    Layout.preferredHeight: 28
                    text: qsTr("This project’s tables")
                    font.bold: true
                }
                TextButton {
                    objectName: "closeTable"
                    visible: tables.count > 0
                    text: qsTr("Close the Table")
                    onClicked: dialog.invitations.chosenIsUnderWay ? dialog.closeQuestion.open() : dialog.invitations.closeChosen()
                }
            }
            PickList {
                id: tables

                objectName: "tables"
                Layout.fillWidth: true
                Layout.preferredHeight: count > 0 ? Math.min(count, 5) * 26 : 80
                model: dialog.invitations.tables
                remark: (dialog.invitations.hosting ? "" : dialog.invitations.status) || qsTr("None yet. A table is one game, with a link for each person. When the game ends, it joins the project’s playtests.")
                Accessible.name: qsTr("This project’s tables")
                onPicked: key => dialog.invitations.choose(key)
            }
            WrappedLabel {
                objectName: "linkAdvice"
                Layout.topMargin: Theme.gap
                visible: links.count > 0
                text: dialog.invitations.reachesOthers ? qsTr("Send each player the link of their seat, and no other.") : qsTr("These links work on this computer only. For others, change who can reach it.")
                color: Theme.mutedText
            }
            ScrollList {
                id: links

                Layout.fillWidth: true
                Layout.fillHeight: true
                spacing: 1.5 * Theme.gap
                model: dialog.invitations.links

                delegate: LinkRow {
                    width: links.width - Theme.gap
                    invitations: dialog.invitations
                    onCodeWanted: {
                        code.url = entry.text;
                        dialog.codeDialog.title = entry.title;
                        dialog.codeDialog.open();
                    }
                }
            }
            WrappedLabel {
                text: qsTr("Links work while this project is open in the editor, or “hexwright serve” runs on it. In between, the games wait.")
                color: Theme.mutedText
            }
        }
    }
    ProblemLabel {
        objectName: "inviteProblem"
        text: dialog.invitations.problem
    }

    extraButtons: [
        DialogButton {
            objectName: "applyReach"
            visible: dialog.invitations.reachDiffers || dialog.invitations.canGoOn
            text: dialog.invitations.hosting ? qsTr("Change Who Can Reach the Tables") : qsTr("Go On Hosting")
            onClicked: dialog.invitations.goOn()
        },
        DialogButton {
            objectName: "stopHosting"
            visible: dialog.invitations.hosting
            text: qsTr("Stop Hosting")
            onClicked: dialog.invitations.stop()
        }
    ]
}
