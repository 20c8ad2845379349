import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property Revisions revisions

    title: qsTr("Save a named revision")
    defaultButton: save
    onOpened: {
        name.clear();
        name.forceActiveFocus();
    }

    TextField {
        id: name

        objectName: "field.newRevisionName"
        Layout.fillWidth: true
        placeholderText: qsTr("A name, such as “After Tuesday's playtest”")
        selectByMouse: true
        background: FieldBackground { focused: name.activeFocus }
        Accessible.name: qsTr("Name")
    }

    buttons: [
        DialogButton {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        DialogButton {
            id: save

            text: qsTr("Save")
            enabled: name.text.trim() !== ""
            onClicked: {
                dialog.close();
                dialog.revisions.saveNamed(name.text);
            }
        }
    ]
}
