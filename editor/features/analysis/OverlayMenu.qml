pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

WideMenu {
    id: menu

    required property MapOverlay overlay

    component Choice: Command {
        id: choice

        required property int kind

        action: Action {
            text: menu.overlay.titles[choice.kind]
            shortcut: "Alt+" + choice.kind
            onTriggered: menu.overlay.choose(menu.overlay.kind === choice.kind ? 0 : choice.kind)
        }
    }

    title: qsTr("Overlay")

    Choice { kind: 0 }
    Choice { kind: 1 }
    Choice { kind: 2 }
    Choice { kind: 3 }
    Choice { kind: 4 }
    MenuSeparator {}
    Choice { kind: 5 }
    Choice { kind: 6 }
    Choice { kind: 7 }
    Choice { kind: 8 }
}
