import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property Revisions revisions
    readonly property Comparison comparison: revisions.comparison
    readonly property Connections choices: Connections {
        target: dialog.revisions

        function onChoiceChanged() {
            list.currentIndex = dialog.revisions.chosen;
            if (!name.activeFocus)
                name.text = dialog.revisions.chosenName;
        }
    }

    title: qsTr("History")
    dismiss.objectName: "closeHistory"
    dismiss.text: qsTr("Close")
    width: Math.min(1600, Overlay.overlay.width - 6 * Theme.gap)
    height: Math.min(900, Overlay.overlay.height - 6 * Theme.gap)
    onOpened: list.forceActiveFocus()
    onClosed: revisions.close()

    RowLayout {
        spacing: 2 * Theme.gap

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: Math.max(220, dialog.width * 0.19)
            spacing: Theme.gap

            PointerList {
                id: list

                objectName: "revisions"
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: dialog.revisions
                detailBelow: true
                Accessible.name: qsTr("Revisions")
                onChosen: row => dialog.revisions.choose(row)
            }
            HouseTextField {
                id: name

                objectName: "field.revisionName"
                Layout.fillWidth: true
                enabled: dialog.revisions.chosenIsSaved
                placeholderText: qsTr("Name this revision")
                Accessible.name: placeholderText
                onEditingFinished: dialog.revisions.nameChosen(text)
                onAccepted: list.forceActiveFocus()
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: Math.max(280, dialog.width * 0.3)
            spacing: Theme.gap

            RowLayout {
                spacing: Theme.gap

                PlainLabel {
                    text: qsTr("Compared with")
                }
                PlainComboBox {
                    objectName: "field.against"
                    Layout.fillWidth: true
                    titles: dialog.revisions.titles
                    chosen: dialog.revisions.against
                    Accessible.name: qsTr("Compared with")
                    onActivated: index => dialog.revisions.compareAgainst(index)
                }
            }
            PointerList {
                objectName: "differences"
                Layout.fillWidth: true
                Layout.fillHeight: true
                model: dialog.comparison
                remark: dialog.comparison.remark
                Accessible.name: qsTr("Differences")
                onChosen: row => dialog.comparison.pointOut(row)
            }
            JobBar {
                job: dialog.comparison.job
            }
        }
        ColumnLayout {
            spacing: Theme.gap

            RowLayout {
                PlainLabel {
                    Layout.fillWidth: true
                    text: dialog.comparison.scenario
                    font.bold: true
                }
                TickOption {
                    objectName: "showBefore"
                    text: qsTr("Before")
                    checked: dialog.comparison.showsBefore
                    onClicked: dialog.comparison.showsBefore = true
                }
                TickOption {
                    text: qsTr("After")
                    checked: !dialog.comparison.showsBefore
                    onClicked: dialog.comparison.showsBefore = false
                }
            }
            ThemedCanvas {
                Layout.fillWidth: true
                Layout.fillHeight: true
                controller: dialog.comparison.board
                Accessible.name: qsTr("The differences on the map")
            }
        }
    }

    extraButtons: DialogButton {
        objectName: "restoreRevision"
        text: qsTr("Restore as a New Revision")
        enabled: dialog.revisions.chosenIsSaved
        onClicked: {
            dialog.close();
            dialog.revisions.restoreChosen();
        }
    }
}
