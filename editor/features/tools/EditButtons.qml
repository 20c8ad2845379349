pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// What holds for every tool: the clipboard, and the symmetry.
RowLayout {
    id: row

    required property ToolCommands tools

    spacing: 2

    ActionButton { iconName: "cut"; action: row.tools.cut }
    ActionButton { iconName: "copy"; action: row.tools.copy }
    ActionButton { iconName: "paste"; action: row.tools.paste }
    ActionButton { iconName: "duplicate"; action: row.tools.duplicate }
    ActionButton { iconName: "delete"; action: row.tools.remove }
    Repeater {
        model: row.tools.edit.symmetry.form

        ToolField {
            enabled: row.tools.available
            labelled: false
            form: row.tools.edit.symmetry.form
        }
    }
    ActionButton { iconName: "centre"; action: row.tools.moveCentre }
    ActionButton { iconName: "turn-axis"; action: row.tools.turnAxis }
    ActionButton { iconName: "make-symmetric"; action: row.tools.makeSymmetric }
}
