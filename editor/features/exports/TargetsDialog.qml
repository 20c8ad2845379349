pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property Exports exports

    width: 640
    title: qsTr("Export targets")
    defaultButton: exports.hasTargets ? confirm : dismiss
    dismiss.objectName: "closeTargets"
    dismiss.text: qsTr("Close")
    confirm.text: qsTr("Export All Targets")
    confirm.enabled: exports.hasTargets
    onConfirmed: exports.exportAll()
    onOpened: defaultButton.forceActiveFocus()

    WrappedLabel {
        text: qsTr("To add one, choose File › Export As and tick “Keep as an export target”. Paths count from the project’s folder. In a build script, “hexwright export PROJECT --all” writes them all.")
        color: Theme.mutedText
    }
    ScrollList {
        id: list

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * 32, dialog.windowHeight - 260)
        visible: count > 0
        model: dialog.exports.targets

        delegate: RowLayout {
            id: row

            required property listRow entry

            width: list.width - Theme.gap
            height: 32

            PlainLabel {
                Layout.fillWidth: true
                text: row.entry.title
                elide: Text.ElideLeft
                font.bold: true
            }
            PlainLabel {
                Layout.maximumWidth: list.width / 2
                text: row.entry.detail
                color: Theme.mutedText
            }
            SmallButton {
                objectName: "editTarget." + row.entry.key
                iconName: "rename"
                text: qsTr("Change and export %1").arg(row.entry.title)
                onClicked: dialog.exports.editTarget(row.entry.key)
            }
            SmallButton {
                objectName: "forgetTarget." + row.entry.key
                iconName: "delete"
                text: qsTr("Forget %1").arg(row.entry.title)
                onClicked: dialog.exports.forget(row.entry.key)
            }
        }
    }
}
