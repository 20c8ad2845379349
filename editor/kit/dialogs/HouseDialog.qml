import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Kit

// The base of every dialog: a title, its children in a column, and a row of buttons, of which one without a text is hidden.
// Esc closes it. Enter presses the button that has the focus, or else `defaultButton`.
Dialog {
    id: dialog

    default property alias content: column.data
    property alias extraButtons: extras.data
    readonly property alias dismiss: dismissButton
    readonly property alias confirm: confirmButton
    property DialogButton defaultButton: confirmButton
    /// Its owner closes it after `confirmed`, which may fail.
    property bool staysOpen
    readonly property real windowHeight: Overlay.overlay ? Overlay.overlay.height : 0

    signal confirmed

    function pressDefault() {
        if (defaultButton && defaultButton.visible && defaultButton.enabled)
            defaultButton.clicked();
    }

    anchors.centerIn: Overlay.overlay
    width: 520
    margins: Theme.gap
    padding: 2 * Theme.gap
    modal: true
    focus: true
    closePolicy: Popup.CloseOnEscape

    Overlay.modal: Rectangle {
        color: "#80000000"
    }
    background: Rectangle {
        radius: 2 * Theme.radius
        color: Theme.panel
        border.color: Theme.border
    }
    header: PlainLabel {
        visible: text !== ""
        padding: dialog.padding
        bottomPadding: 0
        text: dialog.title
        wrapMode: Text.Wrap
        font.bold: true
        font.pixelSize: 15
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 2 * Theme.gap
        Keys.onReturnPressed: dialog.pressDefault()
        Keys.onEnterPressed: dialog.pressDefault()

        ColumnLayout {
            id: column

            spacing: 2 * Theme.gap
        }
        Row {
            Layout.alignment: Qt.AlignRight
            visible: dismissButton.text !== ""
            spacing: Theme.gap

            Row {
                id: extras

                spacing: Theme.gap
            }
            DialogButton {
                id: dismissButton

                text: qsTr("Cancel")
                isDefault: dialog.defaultButton === dismissButton
                onClicked: dialog.closePolicy === Popup.NoAutoClose ? dialog.rejected() : dialog.reject()
            }
            DialogButton {
                id: confirmButton

                visible: text !== ""
                isDefault: dialog.defaultButton === confirmButton
                onClicked: {
                    if (meetsRefusal(column))
                        return;
                    if (!dialog.staysOpen)
                        dialog.close();
                    dialog.confirmed();
                }
            }
        }
    }
}
