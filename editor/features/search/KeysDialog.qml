import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// Every shortcut of the menus and tools, and the keys that belong to the board.
HouseDialog {
    id: dialog

    required property CommandSearch search

    width: 880
    title: qsTr("Keys")
    dismiss.objectName: "closeKeys"
    dismiss.text: qsTr("Close")
    defaultButton: dismiss
    onOpened: list.forceActiveFocus()

    component Heading: PlainLabel {
        Layout.columnSpan: 2
        topPadding: 6
        font.bold: true
    }
    component Does: WrappedLabel {
        Layout.preferredWidth: 1
    }
    component Key: Does {
        color: Theme.mutedText
    }

    RowLayout {
        Layout.preferredHeight: Math.max(400, dialog.windowHeight - 200)
        spacing: 3 * Theme.gap

        ScrollList {
            id: list

            Layout.fillWidth: true
            Layout.fillHeight: true
            model: dialog.search.withKeys
            activeFocusOnTab: true
            Accessible.name: dialog.title
            Keys.onUpPressed: flick(0, 700)
            Keys.onDownPressed: flick(0, -700)

            delegate: CommandRow { faint: false }
        }
        GridLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillWidth: false
            Layout.preferredWidth: 350
            columns: 2

            Heading { text: qsTr("On the board") }
            Does { text: qsTr("Zoom at the pointer") }
            Key { text: qsTr("Wheel") }
            Does { text: qsTr("Pan") }
            Key { text: qsTr("Space or middle button, and drag") }
            Heading { text: qsTr("While playing") }
            Does { text: qsTr("Run or pause") }
            Key { text: "P" }
            Does { text: qsTr("An action back or on") }
            Key { text: "←  →" }
            Does { text: qsTr("To the end of the phase") }
            Key { text: qsTr("Shift+→") }
            Does { text: qsTr("A round back or on") }
            Key { text: qsTr("Ctrl+←  Ctrl+→") }
            Does { text: qsTr("Ten rounds back or on") }
            Key { text: qsTr("Page Up, Page Down") }
            Does { text: qsTr("To the setup or the end") }
            Key { text: qsTr("Home, End") }
            Heading { text: qsTr("Everywhere") }
            Does { text: qsTr("Next or previous control") }
            Key { text: qsTr("Tab, Shift+Tab") }
            Does { text: qsTr("Open a menu") }
            Key { text: qsTr("Alt and its underlined letter") }
        }
    }
}
