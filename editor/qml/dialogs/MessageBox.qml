import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

Dialog {
    id: dialog

    property alias text: body.text
    property alias details: detailColumn.data
    property alias buttons: buttonRow.data

    anchors.centerIn: Overlay.overlay
    width: 520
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

        ScrollView {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(body.implicitHeight, 320)
            contentWidth: availableWidth
            clip: true

            // So that a path or a cause can be copied.
            TextArea {
                id: body

                padding: 0
                leftPadding: 0
                readOnly: true
                selectByMouse: true
                activeFocusOnTab: false
                textFormat: TextEdit.PlainText
                wrapMode: TextEdit.Wrap
            }
        }
        ColumnLayout {
            id: detailColumn

            visible: children.length > 0
            spacing: Theme.gap
        }
        Row {
            id: buttonRow

            Layout.alignment: Qt.AlignRight
            spacing: Theme.gap
        }
    }
}
