pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Features

// Taking up tools, and what acts on the selection or on what a tool holds.
QtObject {
    id: commands

    required property EditController edit
    required property Navigator navigator
    readonly property bool available: navigator.editingMap
    readonly property bool lockable: available && !navigator.welcoming
    readonly property bool selected: available && edit.hasSelection
    readonly property bool turnable: selected || (available && (edit.holdsClip || edit.holdsArt))

    /// The clipboard's commands serve the timeline too, while the selection or what was copied is there.
    property bool selectedOnTimeline
    property bool copiedOnTimeline
    readonly property bool anySelected: selected || (available && selectedOnTimeline)

    signal stampNameWanted
    signal cutOnTimeline
    signal copyOnTimeline
    signal pasteOnTimeline
    signal duplicateOnTimeline

    // By its place in EditController.tools.
    function actionAt(index: int): Action {
        return index < listed.count ? listed.objectAt(index) as Action : null;
    }

    component ToolAction: Action {
        required property listRow entry

        text: entry.title
        shortcut: entry.detail
        enabled: commands.available && !entry.inactive
        checked: entry.current
        onTriggered: commands.edit.chooseTool(entry.key)
    }
    component VariantAction: Action {
        required property int variant

        enabled: commands.available
        checked: commands.edit.inHand.variant === variant
        onTriggered: commands.edit.chooseVariant(variant)
    }

    readonly property Instantiator listed: Instantiator {
        model: commands.edit.tools
        delegate: ToolAction {}
    }

    readonly property Action box: VariantAction { variant: ToolVariant.Box; text: qsTr("Select by Box") }
    readonly property Action lasso: VariantAction { variant: ToolVariant.Lasso; text: qsTr("Select by Lasso"); shortcut: "Q" }
    readonly property Action same: VariantAction { variant: ToolVariant.SameType; text: qsTr("Select the Same Type"); shortcut: "W" }
    readonly property Action freehand: VariantAction { variant: ToolVariant.Freehand; text: qsTr("Draw Freehand") }
    readonly property Action line: VariantAction { variant: ToolVariant.Line; text: qsTr("Draw a Line"); shortcut: "I" }
    readonly property Action ring: VariantAction { variant: ToolVariant.Ring; text: qsTr("Draw a Ring"); shortcut: "O" }
    readonly property Action hexagon: VariantAction {
        variant: ToolVariant.Hexagon
        text: commands.edit.symmetry.onHexes ? qsTr("Draw a Hexagon") : qsTr("Draw a Square")
        shortcut: "H"
    }
    readonly property Action smaller: Action {
        text: qsTr("Smaller Brush or Lane")
        shortcut: "["
        enabled: commands.available
        onTriggered: commands.edit.resize(-1)
    }
    readonly property Action larger: Action {
        text: qsTr("Larger Brush or Lane")
        shortcut: "]"
        enabled: commands.available
        onTriggered: commands.edit.resize(1)
    }

    readonly property Action cut: Action {
        text: qsTr("Cut")
        shortcut: "Ctrl+X"
        enabled: commands.anySelected
        onTriggered: commands.selectedOnTimeline ? commands.cutOnTimeline() : commands.edit.clips.cut()
    }
    readonly property Action copy: Action {
        text: qsTr("Copy")
        shortcut: "Ctrl+C"
        enabled: commands.anySelected
        onTriggered: commands.selectedOnTimeline ? commands.copyOnTimeline() : commands.edit.clips.copy()
    }
    readonly property Action paste: Action {
        text: qsTr("Paste")
        shortcut: "Ctrl+V"
        enabled: commands.available
        onTriggered: commands.copiedOnTimeline ? commands.pasteOnTimeline() : commands.edit.clips.paste()
    }
    readonly property Action duplicate: Action {
        text: qsTr("Duplicate")
        shortcut: "Ctrl+D"
        enabled: commands.anySelected
        onTriggered: commands.selectedOnTimeline ? commands.duplicateOnTimeline() : commands.edit.clips.duplicate()
    }
    readonly property Action keepStamp: Action {
        text: qsTr("Keep as Stamp…")
        enabled: commands.selected || (commands.available && commands.edit.holdsClip)
        onTriggered: commands.stampNameWanted()
    }
    readonly property Action remove: Action {
        text: qsTr("Delete")
        shortcut: "Del"
        enabled: commands.anySelected
        onTriggered: commands.edit.deleteSelection()
    }
    readonly property Action selectAll: Action {
        text: qsTr("Select All")
        shortcut: "Ctrl+A"
        enabled: commands.available
        onTriggered: commands.edit.selectAll()
    }
    readonly property Action deselect: Action {
        text: qsTr("Deselect")
        shortcut: "Esc"
        enabled: commands.available
        onTriggered: commands.edit.cancel()
    }

    readonly property Action turnRight: Action {
        text: qsTr("Rotate Clockwise")
        shortcut: "Z"
        enabled: commands.turnable
        onTriggered: commands.edit.turn(1)
    }
    readonly property Action turnLeft: Action {
        text: qsTr("Rotate Anticlockwise")
        shortcut: "Shift+Z"
        enabled: commands.turnable
        onTriggered: commands.edit.turn(-1)
    }
    readonly property Action flipAcross: Action {
        text: qsTr("Flip Left to Right")
        shortcut: "X"
        enabled: commands.turnable
        onTriggered: commands.edit.flip(false)
    }
    readonly property Action flipOver: Action {
        text: qsTr("Flip Top to Bottom")
        shortcut: "Shift+X"
        enabled: commands.turnable
        onTriggered: commands.edit.flip(true)
    }
    readonly property Action faceRight: Action {
        text: qsTr("Rotate the Facing Clockwise")
        shortcut: "T"
        enabled: commands.available && (commands.edit.hasPieces || commands.edit.inHand.placesFacing)
        onTriggered: commands.edit.turnFacing(1)
    }
    readonly property Action faceLeft: Action {
        text: qsTr("Rotate the Facing Anticlockwise")
        shortcut: "Shift+T"
        enabled: commands.faceRight.enabled
        onTriggered: commands.edit.turnFacing(-1)
    }

    readonly property Action lock: Action {
        text: qsTr("Lock Hexes")
        shortcut: "K"
        enabled: commands.lockable && commands.edit.hasSelection
        onTriggered: commands.edit.locks.setLocked(true)
    }
    readonly property Action unlock: Action {
        text: qsTr("Unlock Hexes")
        shortcut: "Shift+K"
        enabled: commands.lock.enabled && commands.edit.locks.any
        onTriggered: commands.edit.locks.setLocked(false)
    }
    readonly property Action unlockAll: Action {
        text: qsTr("Unlock All Hexes")
        enabled: commands.lockable && commands.edit.locks.any
        onTriggered: commands.edit.locks.unlockAll()
    }

    readonly property Action addLayer: Action {
        text: qsTr("Add a Decoration Layer")
        enabled: commands.lockable
        onTriggered: commands.edit.decorations.add()
    }

    readonly property Action moveCentre: ToolAction {
        entry: commands.edit.centreTool
        enabled: commands.available && commands.edit.symmetry.active
    }
    readonly property Action centreOnMap: Action {
        text: qsTr("Put the Centre in the Middle of the Map")
        enabled: commands.moveCentre.enabled
        onTriggered: commands.edit.symmetry.centreOnMap()
    }
    readonly property Action turnAxis: Action {
        text: qsTr("Rotate the Mirror's Axis")
        shortcut: "Shift+C"
        enabled: commands.available && commands.edit.symmetry.hasAxis
        onTriggered: commands.edit.symmetry.turnAxis()
    }
    readonly property Action makeSymmetric: Action {
        text: qsTr("Make Symmetric from the Selection")
        enabled: commands.selected && commands.edit.symmetry.active
        onTriggered: commands.edit.symmetry.makeSymmetric()
    }
}
