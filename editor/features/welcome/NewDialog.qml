import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// Starts a project or a scenario from a shape or a template.
HouseDialog {
    id: dialog

    required property ScenarioStarter starter
    property bool nameIsTyped

    function suggestName() {
        if (nameIsTyped)
            return;
        name.text = starter.suggestedName;
        name.selectAll();
    }

    width: 780
    title: starter.newProject ? qsTr("New project") : qsTr("New scenario")
    confirm.objectName: "createNew"
    confirm.text: qsTr("Create")
    onConfirmed: {
        // It has closed first, so that a question about unsaved work gets the focus.
        problem.text = starter.create(name.text);
        if (problem.text !== "") {
            open();
            name.forceActiveFocus();
        }
    }

    component Caption: PlainLabel {
        Layout.minimumWidth: 70
        color: Theme.mutedText
    }

    Connections {
        target: dialog.starter

        function onBegun() {
            dialog.nameIsTyped = false;
            problem.text = "";
            dialog.open();
            name.forceActiveFocus();
            dialog.suggestName();
        }

        function onPreviewChanged() {
            dialog.suggestName();
        }
    }
    RowLayout {
        Layout.preferredHeight: 420
        spacing: 2 * Theme.gap

        Rectangle {
            Layout.preferredWidth: 250
            Layout.fillHeight: true
            color: Theme.field
            border.color: Theme.border

            PickList {
                objectName: "source"
                anchors.fill: parent
                anchors.margins: 1
                model: dialog.starter
                Accessible.name: qsTr("Start from")
                onPicked: key => dialog.starter.source = key
            }
        }
        ColumnLayout {
            spacing: Theme.gap

            GridLayout {
                columns: 2
                rowSpacing: 6
                columnSpacing: Theme.gap

                Caption { text: qsTr("Name") }
                HouseTextField {
                    id: name

                    objectName: "field.newName"
                    Layout.fillWidth: true
                    Accessible.name: qsTr("Name")
                    onTextEdited: {
                        dialog.nameIsTyped = true;
                        problem.text = "";
                    }
                }
                Caption { text: qsTr("Grid"); visible: dialog.starter.hasGrid }
                Row {
                    visible: dialog.starter.hasGrid
                    spacing: Theme.gap

                    TickOption { text: qsTr("Flat tops"); checked: true }
                    TickOption {
                        objectName: "pointyGrid"
                        text: qsTr("Pointy tops")
                        onCheckedChanged: dialog.starter.pointy = checked
                    }
                    TickOption {
                        objectName: "squareGrid"
                        text: qsTr("Squares")
                        onCheckedChanged: dialog.starter.squares = checked
                    }
                }
                Caption { text: widthField.label; visible: dialog.starter.hasWidth }
                SideField {
                    id: widthField

                    visible: dialog.starter.hasWidth
                    key: "newWidth"
                    label: qsTr("Width")
                    value: dialog.starter.width
                    longest: dialog.starter.longestSide
                    onEdited: tiles => dialog.starter.width = tiles
                }
                Caption { text: heightField.label; visible: dialog.starter.hasHeight }
                SideField {
                    id: heightField

                    visible: dialog.starter.hasHeight
                    key: "newHeight"
                    label: qsTr("Height")
                    value: dialog.starter.height
                    longest: dialog.starter.longestSide
                    onEdited: tiles => dialog.starter.height = tiles
                }
            }
            Rectangle {
                Layout.fillWidth: true
                Layout.fillHeight: true
                radius: Theme.radius
                color: Theme.board

                Thumbnail {
                    objectName: "newPreview"
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    board: dialog.starter.preview
                    dark: Theme.dark
                }
            }
            WrappedLabel {
                objectName: "newSummary"
                text: dialog.starter.summary
                maximumLineCount: 4
                elide: Text.ElideRight
                color: Theme.mutedText
            }
            ProblemLabel {
                id: problem

                objectName: "newProblem"
            }
        }
    }
}
