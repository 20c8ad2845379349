import QtQuick
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    required property Revisions revisions

    title: qsTr("Save a named revision")
    confirm.text: qsTr("Save")
    confirm.enabled: name.text.trim() !== ""
    onConfirmed: revisions.saveNamed(name.text)
    onOpened: {
        name.clear();
        name.forceActiveFocus();
    }

    HouseTextField {
        id: name

        objectName: "field.newRevisionName"
        Layout.fillWidth: true
        placeholderText: qsTr("A name, such as “After Tuesday's playtest”")
        Accessible.name: qsTr("Name")
    }
}
