pragma Singleton
import QtQuick
import Hexwright.Kit

// Every text colour has a contrast of at least 4.5 on every surface, which a test holds it to.
QtObject {
    /// "system", "light" or "dark".
    property string choice: Preferences.value("theme", "system")
    readonly property bool dark: choice === "dark" || (choice !== "light" && Preferences.systemIsDark)

    readonly property color window: dark ? "#22262d" : "#eef0f3"
    readonly property color panel: dark ? "#2a2f38" : "#f8f9fb"
    readonly property color field: dark ? "#1b1e24" : "#ffffff"
    readonly property color board: dark ? "#15181d" : "#dde1e7"
    readonly property color border: dark ? "#3d4450" : "#c9ced6"
    readonly property color hover: dark ? "#363d49" : "#e1e5ec"
    readonly property color selection: dark ? "#284367" : "#cfe2fb"
    readonly property color text: dark ? "#e6e9ee" : "#1d2229"
    readonly property color mutedText: dark ? "#abb4c1" : "#5b6472"
    readonly property color accent: dark ? "#76b8ff" : "#125cb4"
    readonly property color accentText: dark ? "#0d1420" : "#ffffff"
    readonly property color error: dark ? "#ff978c" : "#b3261e"
    readonly property color good: dark ? "#7fd69a" : "#17662f"
    readonly property color warning: dark ? "#f2c14e" : "#805300"

    readonly property int gap: 8
    readonly property int radius: 4
    readonly property int iconSize: 20

    function choose(wanted: string) {
        choice = wanted;
        Preferences.setValue("theme", wanted);
    }
}
