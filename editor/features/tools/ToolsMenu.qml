pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

WideMenu {
    id: entries

    required property ToolCommands tools
    readonly property SymmetryControl symmetry: tools.edit.symmetry

    title: qsTr("&Tools")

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

        Repeater {
            model: entries.symmetry.kinds

            Command {
                id: kind

                required property listRow entry

                action: Action {
                    text: kind.entry.title
                    enabled: entries.tools.available && !kind.entry.inactive
                    checked: kind.entry.current
                    onTriggered: entries.symmetry.choose(kind.entry.key)
                }
            }
        }
        MenuSeparator {}
        Command { action: entries.tools.moveCentre }
        Command { action: entries.tools.centreOnMap }
        Command { action: entries.tools.turnAxis }
        Command { action: entries.tools.makeSymmetric }
    }
}
