import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

// One field: its label, the control that it names, and perhaps a button that removes it.
Item {
    id: row

    required property field entry
    required property FormModel form
    property real labelShare: 0.42
    readonly property string control: entry.control
    readonly property bool labelled: control !== "Section" && control !== "Button" && control !== "Adder"
    readonly property bool labelOnly: control === "Heading" || control === "Note"

    function takeFocus() {
        const input = loader.item as Item;
        input.forceActiveFocus();
        if (input instanceof TextField)
            (input as TextField).selectAll();
    }

    function loadControl() {
        loader.setSource(labelOnly ? "" : control + "Control.qml", {
            "entry": Qt.binding(() => row.entry),
            "form": form
        });
    }

    Component.onCompleted: loadControl()
    implicitHeight: layout.implicitHeight + (control === "Section" || control === "Heading" ? 4 : 0)

    GridLayout {
        id: layout

        x: Theme.gap
        width: row.width - 2 * Theme.gap - 4
        anchors.bottom: parent.bottom
        columns: row.control === "Paragraph" ? 1 : 3
        columnSpacing: 6
        rowSpacing: 0

        PlainLabel {
            objectName: "label." + row.entry.key
            visible: row.labelled
            Layout.fillWidth: row.labelOnly || row.control === "Paragraph"
            Layout.preferredWidth: Math.round(layout.width * row.labelShare)
            Layout.minimumHeight: 24
            text: row.entry.label
            wrapMode: Text.Wrap
            font.bold: row.control === "Heading" || row.entry.isOpen
            font.underline: row.entry.opens && hover.hovered
            color: row.entry.marked ? Theme.warning : row.entry.opens ? Theme.accent : row.control === "Heading" ? Theme.text : Theme.mutedText

            HoverHandler {
                id: hover

                cursorShape: row.entry.opens ? Qt.PointingHandCursor : Qt.ArrowCursor
            }
            TapHandler {
                enabled: row.entry.opens
                onTapped: row.form.open(row.entry.key)
            }
            Tip {
                text: row.entry.help
                visible: hover.hovered && text !== ""
            }
        }
        Loader {
            id: loader

            visible: !row.labelOnly
            Layout.fillWidth: true
            Layout.preferredWidth: 1
        }
        SmallButton {
            objectName: "remove." + row.entry.key
            visible: row.entry.removable
            iconName: "remove"
            text: qsTr("Remove")
            onClicked: row.form.remove(row.entry.key)
        }
    }
}
