pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

HouseDialog {
    id: dialog

    required property AbilityLibrary library

    width: 640
    title: qsTr("Add an Ability")
    confirm.objectName: "addChosenAbility"
    confirm.text: qsTr("Add")
    confirm.enabled: list.count > 0
    onAboutToShow: {
        words.clear();
        words.forceActiveFocus();
    }
    onConfirmed: library.addChosen()

    extraButtons: DialogButton {
        objectName: "addOwnAbility"
        text: qsTr("Write my own")
        onClicked: {
            dialog.close();
            dialog.library.addOwn();
        }
    }

    Connections {
        target: dialog.library

        function onOpened() {
            dialog.open();
        }

        function onChanged() {
            list.positionViewAtIndex(dialog.library.chosen, ListView.Contain);
        }
    }
    HouseTextField {
        id: words

        objectName: "field.librarySearch"
        Layout.fillWidth: true
        implicitHeight: 32
        placeholderText: qsTr("Search: poison, taunt, knockback, summon…")
        Accessible.name: qsTr("Search the abilities")
        onTextEdited: dialog.library.find(text)
        Keys.onUpPressed: dialog.library.chosen -= 1
        Keys.onDownPressed: dialog.library.chosen += 1
    }
    ScrollList {
        id: list

        objectName: "library"
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(420, dialog.windowHeight - 250) - (needed.visible ? needed.height + 2 * Theme.gap : 0)
        Layout.topMargin: -Theme.gap
        model: dialog.library.rows
        remark: qsTr("No ability matches that word. Try another, or write your own.")

        delegate: RowEntry {
            id: row

            objectName: "library." + entry.key
            implicitHeight: implicitContentHeight + 10
            verticalPadding: 5
            focusPolicy: Qt.NoFocus
            highlighted: index === dialog.library.chosen
            Accessible.description: entry.text
            onClicked: dialog.library.chosen = index
            onDoubleClicked: dialog.pressDefault()

            contentItem: GridLayout {
                columns: 2
                rowSpacing: 1

                PlainLabel {
                    text: row.text
                    font.bold: true
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: row.detail
                    color: Theme.mutedText
                    font.pixelSize: 12
                }
                WrappedLabel {
                    Layout.columnSpan: 2
                    text: row.entry.text
                }
            }
        }

        FieldBackground {
            z: -1
            parent: list
            anchors.fill: parent
            focused: false
        }
    }
    RowLayout {
        id: needed

        visible: dialog.library.question !== ""

        WrappedLabel {
            text: dialog.library.question
        }
        PlainComboBox {
            objectName: "field.libraryFigure"
            Layout.preferredWidth: 220
            titles: dialog.library.figures
            chosen: dialog.library.figure
            Accessible.name: dialog.library.question
            onActivated: index => dialog.library.figure = index
        }
    }
}
