import QtQuick
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property Exports exports
    readonly property Connections requests: Connections {
        target: dialog.exports.form

        function onBegun() {
            dialog.open();
        }
    }
    readonly property ConsentDialog consent: ConsentDialog {
        parent: dialog.parent
        exports: dialog.exports
    }

    width: 560
    title: exports.form.title
    dismiss.objectName: "cancelExport"
    confirm.objectName: "confirmExport"
    confirm.text: qsTr("Export")
    onConfirmed: exports.confirm()
    onOpened: confirm.forceActiveFocus()

    Form {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight + topMargin + bottomMargin, dialog.windowHeight - 180)
        form: dialog.exports.form
    }
}
