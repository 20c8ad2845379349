import QtQuick
import QtQuick.Controls
import Hexwright.Window

// Commands about the program itself.
Item {
    id: commands

    signal manualWanted

    component ThemeChoice: Action {
        required property string choice

        checked: Theme.choice === choice
        onTriggered: Theme.choose(choice)
    }

    readonly property Action manual: Action {
        text: qsTr("Manual")
        shortcut: "F1"
        onTriggered: commands.manualWanted()
    }
    readonly property Action about: Action {
        text: qsTr("About Hexwright")
        onTriggered: aboutDialog.open()
    }
    readonly property Action systemTheme: ThemeChoice { choice: "system"; text: qsTr("Same as the System") }
    readonly property Action lightTheme: ThemeChoice { choice: "light"; text: qsTr("Light") }
    readonly property Action darkTheme: ThemeChoice { choice: "dark"; text: qsTr("Dark") }

    AboutDialog { id: aboutDialog }
}
