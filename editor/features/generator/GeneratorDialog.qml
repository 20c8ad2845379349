pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property MapMaker maker

    title: maker.again ? qsTr("Generate starts and specials on this map") : qsTr("Generate a map")
    staysOpen: true
    confirm.objectName: "confirmGenerate"
    confirm.text: maker.again ? qsTr("Change the Map") : maker.newProject ? qsTr("Create") : qsTr("Add to the Project")
    confirm.enabled: maker.ready || maker.job.running
    onConfirmed: maker.apply()
    width: Math.min(1600, Overlay.overlay.width - 4 * Theme.gap)
    height: Math.min(960, Overlay.overlay.height - 4 * Theme.gap)
    onOpened: confirm.forceActiveFocus()
    onClosed: maker.close()

    Connections {
        target: dialog.maker

        function onBegun() {
            dialog.open();
        }

        function onFinished() {
            dialog.close();
        }
    }
    RowLayout {
        spacing: 2 * Theme.gap

        Form {
            Layout.preferredWidth: 290
            Layout.fillHeight: true
            form: dialog.maker.form
            // Enter in a field shows the change, and leaves the dialog open.
            Keys.onReturnPressed: event => event.accepted = true
            Keys.onEnterPressed: event => event.accepted = true
        }
        ColumnLayout {
            spacing: Theme.gap

            Flow {
                Layout.fillWidth: true
                spacing: Theme.gap

                Repeater {
                    model: [qsTr("1 Layout"), qsTr("2 Starts"), qsTr("3 Rings"), qsTr("4 Specials")]

                    TickOption {
                        required property int index
                        required property string modelData

                        objectName: "generatorStep." + (index + 1)
                        text: modelData
                        checked: dialog.maker.step === index
                        onClicked: dialog.maker.showStep(index)
                    }
                }
            }
            PreviewCanvas {
                Layout.fillWidth: true
                Layout.fillHeight: true
                controller: dialog.maker.board
                Accessible.name: qsTr("The map as it would be")

                JobBar {
                    x: Theme.gap
                    y: Theme.gap
                    width: parent.width - 2 * Theme.gap
                    job: dialog.maker.job
                    titled: false
                }
            }
            WrappedLabel {
                objectName: "generatorSummary"
                font.bold: dialog.maker.problem === ""
                text: dialog.maker.problem || dialog.maker.summary
                color: dialog.maker.problem ? Theme.error : Theme.text
            }
            Flow {
                Layout.fillWidth: true
                Layout.minimumHeight: 40
                spacing: 4

                Repeater {
                    model: dialog.maker.spreads

                    PlainLabel {
                        required property listRow entry

                        rightPadding: 2 * Theme.gap
                        text: qsTr("%1: %2").arg(entry.title).arg(entry.detail)
                        color: Theme.mutedText
                    }
                }
            }
        }
        SeedSheetView {
            Layout.fillWidth: false
            Layout.preferredWidth: Math.round(dialog.width * 0.27)
            maker: dialog.maker
        }
    }

    extraButtons: PlainLabel {
        height: dialog.confirm.height
        visible: dialog.maker.step < 3
        text: qsTr("The later steps are left out.")
        color: Theme.warning
    }
}
