pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

WideMenu {
    id: entries

    required property ToolCommands tools
    readonly property SymmetryControl symmetry: tools.edit.symmetry

    title: qsTr("&Tools")

    component SymmetryChoice: Command {
        id: choice

        required property string kind
        property bool allowed: true

        action: Action {
            text: entries.symmetry.titleOf(choice.kind)
            enabled: entries.tools.available && choice.allowed
            checked: entries.symmetry.kind === choice.kind
            onTriggered: entries.symmetry.choose(choice.kind)
        }
    }

    Repeater {
        model: entries.tools.edit.tools

        Command {
            required property int index

            action: entries.tools.actionAt(index)
        }
    }
    MenuSeparator {}
    Command { action: entries.tools.box }
    Command { action: entries.tools.lasso }
    Command { action: entries.tools.same }
    MenuSeparator {}
    Command { action: entries.tools.freehand }
    Command { action: entries.tools.line }
    Command { action: entries.tools.ring }
    Command { action: entries.tools.hexagon }
    Command { action: entries.tools.smaller }
    Command { action: entries.tools.larger }
    MenuSeparator {}
    WideMenu {
        title: qsTr("Symmetry")

        SymmetryChoice { kind: "none" }
        SymmetryChoice { kind: "mirror" }
        SymmetryChoice { kind: "twoMirrors" }
        SymmetryChoice { kind: "turn2" }
        SymmetryChoice { kind: "turn3"; allowed: entries.symmetry.onHexes }
        SymmetryChoice { kind: "turn4"; allowed: !entries.symmetry.onHexes }
        SymmetryChoice { kind: "turn6"; allowed: entries.symmetry.onHexes }
        MenuSeparator {}
        Command { action: entries.tools.moveCentre }
        Command { action: entries.tools.centreOnMap }
        Command { action: entries.tools.turnAxis }
        Command { action: entries.tools.makeSymmetric }
    }
}
