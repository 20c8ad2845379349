import QtQuick
import QtQuick.Controls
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
    defaultButton: agree
    onOpened: reason.forceActiveFocus()

    PlainLabel {
        id: subject

        Layout.fillWidth: true
        wrapMode: Text.Wrap
    }
    TextField {
        id: reason

        objectName: "field.acceptReason"
        Layout.fillWidth: true
        placeholderText: qsTr("Why it is meant to be so")
        selectByMouse: true
        background: FieldBackground { focused: reason.activeFocus }
        Accessible.name: placeholderText
    }

    buttons: [
        DialogButton {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        DialogButton {
            id: agree

            text: qsTr("Accept")
            enabled: reason.text.trim() !== ""
            onClicked: {
                dialog.close();
                dialog.findings.accept(reason.text);
            }
        }
    ]
}
