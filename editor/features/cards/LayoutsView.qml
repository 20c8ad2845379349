import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// The layouts and the boxes of one of them, beside a card that wears it.
RememberedSplit {
    id: view

    required property LayoutEditor editor
    readonly property bool hasBox: editor.selected >= 0

    key: "layout/layouts"

    RememberedSplit {
        SplitView.preferredWidth: 210
        SplitView.minimumWidth: 160
        key: "layout/layoutLists"
        orientation: Qt.Vertical

        SplitPane {
            PanelHeader {
                title: qsTr("Layouts")

                SmallButton {
                    objectName: "copyLayout"
                    iconName: "duplicate"
                    text: qsTr("Make a new layout from this one")
                    onClicked: view.editor.copyLayout()
                }
                SmallButton {
                    objectName: "deleteLayout"
                    enabled: view.editor.editable
                    iconName: "delete"
                    text: qsTr("Delete the layout")
                    onClicked: view.editor.deleteLayout()
                }
            }
            PickList {
                objectName: "layouts"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 26 * Math.min(count, 8) + Theme.gap
                model: view.editor.layouts
                Accessible.name: qsTr("Layouts")
                onPicked: key => view.editor.showLayout(key)
            }
        }
        SplitPane {
            SplitView.minimumHeight: 124

            PanelHeader {
                title: qsTr("Boxes")

                SmallButton {
                    objectName: "raiseBox"
                    enabled: view.hasBox
                    iconName: "move-up"
                    text: qsTr("Bring forward (Page Up)")
                    onClicked: view.editor.restack(1)
                }
                SmallButton {
                    objectName: "lowerBox"
                    enabled: view.hasBox
                    iconName: "move-down"
                    text: qsTr("Send backward (Page Down)")
                    onClicked: view.editor.restack(-1)
                }
                SmallButton {
                    objectName: "duplicateBox"
                    enabled: view.hasBox
                    iconName: "duplicate"
                    text: qsTr("Duplicate the box (Ctrl+D)")
                    onClicked: view.editor.duplicateBox()
                }
                SmallButton {
                    objectName: "deleteBox"
                    enabled: view.hasBox
                    iconName: "delete"
                    text: qsTr("Delete the box (Del)")
                    onClicked: view.editor.deleteBox()
                }
            }
            PlainComboBox {
                objectName: "field.addBox"
                Layout.fillWidth: true
                Layout.margins: 6
                enabled: view.editor.editable
                muted: !enabled
                titles: view.editor.boxKinds
                displayText: qsTr("Add a box…")
                Accessible.name: displayText
                onActivated: index => {
                    view.editor.addBox(index);
                    canvas.forceActiveFocus();
                }
            }
            PickList {
                objectName: "boxes"
                Layout.fillWidth: true
                Layout.fillHeight: true
                enabled: view.editor.editable
                opacity: enabled ? 1 : 0.5
                model: view.editor.boxes
                Accessible.name: qsTr("Boxes")
                onPicked: key => {
                    view.editor.select(Number(key));
                    if (!activeFocus)
                        canvas.forceActiveFocus();
                }
            }
        }
    }
    Rectangle {
        SplitView.minimumWidth: 230
        color: Theme.board

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 6
            spacing: 0

            RowLayout {
                spacing: 6

                PlainLabel { text: qsTr("Try it on") }
                PlainComboBox {
                    objectName: "field.layoutCard"
                    Layout.fillWidth: true
                    titles: view.editor.cards
                    chosen: view.editor.shownCard
                    Accessible.name: qsTr("Try it on")
                    onActivated: index => view.editor.showCard(index)
                }
                TextButton {
                    objectName: "turnCard"
                    text: view.editor.showsBack ? qsTr("Show the face") : qsTr("Show the back")
                    onClicked: view.editor.showsBack = !view.editor.showsBack
                }
            }
            LayoutCanvas {
                id: canvas

                objectName: "layoutCanvas"
                Layout.fillWidth: true
                Layout.fillHeight: true
                editor: view.editor
                Accessible.role: Accessible.Canvas
                Accessible.name: qsTr("The card in this layout")
            }
            PlainLabel {
                objectName: "layoutRemark"
                Layout.fillWidth: true
                horizontalAlignment: Text.AlignHCenter
                color: view.editor.warning === "" ? Theme.mutedText : Theme.warning
                text: view.editor.warning !== "" || view.editor.editable ? view.editor.warning : qsTr("Make a copy to move its boxes.")
            }
        }
    }
}
