import QtQuick
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property Findings findings
    readonly property Connections requests: Connections {
        target: dialog.findings

        function onReasonWanted(finding: string) {
            subject.text = finding;
            reason.clear();
            dialog.open();
        }
    }

    title: qsTr("Accept this finding?")
    confirm.text: qsTr("Accept")
    confirm.enabled: reason.text.trim() !== ""
    onConfirmed: findings.accept(reason.text)
    onOpened: reason.forceActiveFocus()

    WrappedLabel {
        id: subject
    }
    HouseTextField {
        id: reason

        objectName: "field.acceptReason"
        Layout.fillWidth: true
        placeholderText: qsTr("Why this is intended")
        Accessible.name: placeholderText
    }
}
