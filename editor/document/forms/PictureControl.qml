pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Document

RowLayout {
    id: control

    required property field entry
    required property FormModel form

    spacing: 4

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
    SmallButton {
        id: opener

        objectName: "frame." + control.entry.key
        visible: control.entry.preview !== "" && control.entry.aspect > 0
        iconName: "fit"
        text: qsTr("Move and zoom the picture")
        onClicked: framing.open()

        // Not in the form itself, where the wheel scrolls.
        Popup {
            id: framing

            x: opener.width - width
            y: opener.height
            margins: Theme.gap
            focus: true
            onOpened: framer.forceActiveFocus()

            ColumnLayout {
                PictureFramer {
                    id: framer

                    objectName: "framer." + control.entry.key
                    Layout.preferredWidth: 280
                    Layout.preferredHeight: 280
                    activeFocusOnTab: true
                    entry: control.entry
                    form: control.form
                    Accessible.role: Accessible.Graphic
                    Accessible.name: hint.text
                    Keys.onShortcutOverride: event => event.accepted = event.key >= Qt.Key_Left && event.key <= Qt.Key_Down
                }
                PlainLabel {
                    id: hint

                    Layout.maximumWidth: 280
                    text: qsTr("Drag the picture to move it.")
                    color: Theme.mutedText
                }
                RowLayout {
                    HouseSlider {
                        Layout.fillWidth: true
                        Layout.preferredWidth: 100
                        from: 100
                        to: framer.mostZoom
                        stepSize: 10
                        value: framer.zoom
                        Accessible.name: qsTr("Zoom")
                        onMoved: framer.zoomTo(value)
                    }
                    TextButton {
                        objectName: "resetFraming." + control.entry.key
                        text: qsTr("Reset")
                        onClicked: framer.resetFraming()
                    }
                }
            }
        }
    }
}
