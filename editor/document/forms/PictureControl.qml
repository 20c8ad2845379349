import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Document

RowLayout {
    id: control

    required property field entry
    required property FormModel form

    Image {
        Layout.preferredWidth: 26
        Layout.preferredHeight: 26
        visible: control.entry.preview !== ""
        source: control.entry.preview
        sourceSize.width: 64
        fillMode: Image.PreserveAspectFit
    }
    Button {
        objectName: "field." + control.entry.key
        Layout.fillWidth: true
        implicitHeight: 26
        focusPolicy: Qt.TabFocus
        text: !control.entry.removable ? qsTr("Choose…") : control.entry.preview === "" ? qsTr("Unreadable…") : qsTr("Replace…")
        Accessible.description: control.entry.label
        onClicked: control.form.pictureWanted(control.entry.key)
    }
}
