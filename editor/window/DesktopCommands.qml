import QtQuick
import QtQuick.Controls
import Hexwright

// Commands about the program itself, with their dialogs.
Item {
    id: commands

    required property Welcome desktop

    function openListing(dialog: HouseDialog) {
        desktop.search.collect(ApplicationWindow.menuBar);
        dialog.open();
    }

    component ThemeChoice: Action {
        required property string choice

        checked: Theme.choice === choice
        onTriggered: Theme.choose(choice)
    }

    readonly property Action newProjectFrom: Action {
        text: qsTr("New From a Shape or Template…")
        shortcut: "Ctrl+Shift+N"
        onTriggered: commands.desktop.starter.begin(true)
    }
    readonly property Action welcome: Action {
        text: qsTr("Welcome Page")
        onTriggered: commands.desktop.welcoming = true
    }
    readonly property Action welcomeAtStart: RememberedSwitch {
        key: "welcomeAtStart"
        text: qsTr("Show this page at the start")
        usual: true
    }
    readonly property Action search: Action {
        text: qsTr("Search Commands…")
        shortcut: "Ctrl+Shift+P"
        onTriggered: commands.openListing(searchDialog)
    }
    readonly property Action manual: Action {
        text: qsTr("Manual")
        shortcut: "F1"
        onTriggered: commands.desktop.manualWanted()
    }
    readonly property Action keys: Action {
        text: qsTr("Keys")
        shortcut: "Shift+F1"
        onTriggered: commands.openListing(keysDialog)
    }
    readonly property Action about: Action {
        text: qsTr("About Hexwright")
        onTriggered: aboutDialog.open()
    }
    readonly property Action systemTheme: ThemeChoice { choice: "system"; text: qsTr("As the System") }
    readonly property Action lightTheme: ThemeChoice { choice: "light"; text: qsTr("Light") }
    readonly property Action darkTheme: ThemeChoice { choice: "dark"; text: qsTr("Dark") }

    NewDialog { starter: commands.desktop.starter }
    SearchDialog { id: searchDialog; search: commands.desktop.search }
    KeysDialog { id: keysDialog; search: commands.desktop.search }
    AboutDialog { id: aboutDialog }
}
