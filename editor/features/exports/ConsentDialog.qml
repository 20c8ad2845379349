import QtQuick
import Hexwright.Features

// Asks before an export writes where the project has no business of its own.
MessageBox {
    id: dialog

    required property Exports exports
    readonly property Connections requests: Connections {
        target: dialog.exports

        function onConsentNeeded(places: string) {
            dialog.text = qsTr("This would write or replace the following, and any pictures or tables that belong beside them:\n\n%1\n\nAllow it only if you want those files replaced. This machine remembers your answer; the project does not.").arg(places);
            dialog.open();
        }
    }

    objectName: "consentDialog"
    title: qsTr("Export outside the project’s folder, or to hidden files?")
    defaultButton: dismiss
    dismiss.objectName: "refuseOutside"
    confirm.objectName: "allowOutside"
    confirm.text: qsTr("Allow and Export")
    onConfirmed: exports.allowAndExport()
    onOpened: defaultButton.forceActiveFocus()
}
