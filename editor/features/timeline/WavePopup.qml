import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// A wave's form, above its place on the timeline.
Popup {
    id: popup

    required property WaveMaker maker
    required property rect cell

    y: -height - 2
    width: 320
    margins: Theme.gap
    padding: 2
    focus: true
    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside
    onClosed: maker.close()
    background: Rectangle {
        radius: 2 * Theme.radius
        color: Theme.panel
        border.color: Theme.accent
    }

    FocusScope {
        id: scope

        anchors.fill: parent
        implicitHeight: column.implicitHeight
        focus: true
        Keys.onReturnPressed: popup.maker.confirm()
        Keys.onEnterPressed: popup.maker.confirm()
        Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
        Keys.onEscapePressed: popup.close()
        // A field takes Esc for itself, and gives up the keys.
        Keys.onReleased: event => {
            const holder = scope.Window.activeFocusItem;
            if (event.key === Qt.Key_Escape && !(holder instanceof TextField || holder instanceof ComboBox))
                popup.close();
        }

        Connections {
            target: popup.maker

            function onOpened(key: string) {
                popup.x = popup.cell.x + (popup.cell.width - popup.width) / 2;
                popup.open();
                fields.focusRow(key, true);
            }

            function onClosed() {
                popup.close();
            }
        }
        ColumnLayout {
            id: column

            width: parent.width
            spacing: 0

            PlainLabel {
                Layout.margins: Theme.gap
                Layout.bottomMargin: 0
                text: popup.maker.title
                font.bold: true
            }
            Form {
                id: fields

                objectName: "waveForm"
                Layout.fillWidth: true
                Layout.preferredHeight: contentHeight + topMargin + bottomMargin
                labelShare: 0.5
                form: popup.maker.form
            }
            Row {
                Layout.alignment: Qt.AlignRight
                Layout.margins: Theme.gap
                Layout.topMargin: 0
                spacing: Theme.gap

                DialogButton {
                    visible: popup.maker.isNew
                    text: qsTr("Cancel")
                    onClicked: popup.close()
                }
                DialogButton {
                    objectName: "confirmWave"
                    isDefault: true
                    text: popup.maker.isNew ? qsTr("Add") : qsTr("Done")
                    onClicked: popup.maker.confirm()
                }
            }
        }
    }
}
