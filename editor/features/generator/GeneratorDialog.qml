pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property MapGenerator generator

    title: generator.again ? qsTr("Generate starts and specials on this map") : qsTr("Generate a map")
    staysOpen: true
    confirm.objectName: "confirmGenerate"
    confirm.text: generator.again ? qsTr("Change the Map") : generator.newProject ? qsTr("Create") : qsTr("Add to the Project")
    confirm.enabled: generator.canApply
    onConfirmed: generator.apply()
    width: Math.min(1600, Overlay.overlay.width - 4 * Theme.gap)
    height: Math.min(960, Overlay.overlay.height - 4 * Theme.gap)
    onOpened: confirm.forceActiveFocus()
    onClosed: generator.close()

    Connections {
        target: dialog.generator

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
            form: dialog.generator.form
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
                    model: [qsTr("1 Layout"), qsTr("2 Starts"), qsTr("3 Rings"), qsTr("4 Specials"), qsTr("5 Even out")]

                    TickOption {
                        required property int index
                        required property string modelData

                        objectName: "generatorStep." + (index + 1)
                        text: modelData
                        enabled: index < dialog.generator.steps
                        checked: dialog.generator.step === index
                        onClicked: dialog.generator.showStep(index)
                    }
                }
            }
            ThemedCanvas {
                Layout.fillWidth: true
                Layout.fillHeight: true
                controller: dialog.generator.board
                Accessible.name: qsTr("The map as it would be")

                JobBar {
                    x: Theme.gap
                    y: Theme.gap
                    width: parent.width - 2 * Theme.gap
                    job: dialog.generator.job
                    titled: false
                }
            }
            WrappedLabel {
                objectName: "generatorSummary"
                font.bold: dialog.generator.problem === ""
                text: dialog.generator.problem || dialog.generator.summary
                color: dialog.generator.problem ? Theme.error : Theme.text
            }
                        Item {
                Layout.fillWidth: true
                implicitHeight: Math.max(72, outcome.implicitHeight)

                EveningView {
                    id: outcome

                    width: parent.width
                    visible: dialog.generator.showsEvening
                    evening: dialog.generator.evening
                }
            }
        }
SeedSheetView {
            Layout.fillWidth: false
            Layout.preferredWidth: Math.round(dialog.width * 0.27)
            generator: dialog.generator
        }
    }

    extraButtons: PlainLabel {
        height: dialog.confirm.height
        objectName: "generatorRemark"
        text: dialog.generator.remark
        color: Theme.warning
    }
}
