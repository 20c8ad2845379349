import QtQuick
import QtQuick.Controls
import Hexwright

// What menus, buttons and keys can do.
Item {
    id: commands

    required property Workspace workspace
    required property BoardCanvas canvas
    readonly property FileActions files: workspace.files
    readonly property Document document: workspace.document
    readonly property bool editing: !workspace.playing

    readonly property TransferCommands transfers: TransferCommands {
        parent: commands
        workspace: commands.workspace
    }
    readonly property KeepingCommands keeping: KeepingCommands {
        parent: commands
        workspace: commands.workspace
    }
    readonly property GeneratorCommands generator: GeneratorCommands {
        parent: commands
        workspace: commands.workspace
    }
    readonly property MatchCommands match: MatchCommands {
        parent: commands
        workspace: commands.workspace
    }
    readonly property LabCommands lab: LabCommands { workspace: commands.workspace }
    readonly property PanelCommands panels: PanelCommands {}
    readonly property ViewCommands view: ViewCommands { workspace: commands.workspace }
    readonly property ScenarioCommands scenarios: ScenarioCommands {
        workspace: commands.workspace
        onInspectorNeeded: commands.panels.inspector.checked = true
    }
    readonly property DesktopCommands desktop: desktopCommands
    readonly property ToolCommands tools: ToolCommands { workspace: commands.workspace }

    signal quitRequested

    readonly property Action newProject: Action {
        text: qsTr("New Project")
        shortcut: "Ctrl+N"
        onTriggered: commands.files.newProject()
    }
    readonly property Action open: Action {
        text: qsTr("Open…")
        shortcut: "Ctrl+O"
        onTriggered: commands.files.open()
    }
    readonly property Action openSamples: Action {
        text: qsTr("Open the Samples")
        onTriggered: commands.files.openSamples()
    }
    readonly property Action save: Action {
        text: qsTr("Save")
        shortcut: "Ctrl+S"
        onTriggered: commands.files.save()
    }
    readonly property Action saveAs: Action {
        text: qsTr("Save As…")
        shortcut: "Ctrl+Shift+S"
        onTriggered: commands.files.saveAs()
    }
    readonly property Action openReplay: Action {
        text: qsTr("Open Replay…")
        shortcut: "Ctrl+Shift+O"
        onTriggered: commands.workspace.recordings.openReplay()
    }
    readonly property Action saveReplay: Action {
        text: qsTr("Save Replay…")
        shortcut: "Ctrl+Shift+R"
        enabled: !commands.editing && !commands.workspace.play.atStart
        onTriggered: commands.workspace.recordings.saveReplay()
    }
    readonly property Action keepCheck: Action {
        text: qsTr("Keep as Check…")
        shortcut: "Ctrl+K"
        enabled: commands.workspace.keeper.available && !commands.workspace.recordings.foreign
        onTriggered: commands.workspace.keeper.propose()
    }
    readonly property Action quit: Action {
        text: qsTr("Quit")
        shortcut: "Ctrl+Q"
        onTriggered: commands.quitRequested()
    }
    readonly property Action undo: Action {
        text: !commands.editing ? qsTr("Take Back a Move") : commands.document.canUndo ? qsTr("Undo: %1").arg(commands.document.undoText) : qsTr("Undo")
        shortcut: "Ctrl+Z"
        enabled: commands.editing ? commands.document.canUndo : commands.workspace.hand.canTakeBack
        onTriggered: commands.editing ? commands.document.undo() : commands.workspace.hand.takeBack()
    }
    readonly property Action redo: Action {
        text: commands.document.canRedo ? qsTr("Redo: %1").arg(commands.document.redoText) : qsTr("Redo")
        shortcut: "Ctrl+Shift+Z"
        enabled: commands.editing && commands.document.canRedo
        onTriggered: commands.document.redo()
    }
    readonly property Action togglePlay: Action {
        text: commands.editing ? qsTr("Play the Scenario") : qsTr("Back to Editing")
        shortcut: "F5"
        enabled: commands.document.hasScenario || !commands.editing
        onTriggered: commands.workspace.setPlaying(commands.editing)
    }
    readonly property Action zoomIn: Action {
        text: qsTr("Zoom In")
        shortcut: "Ctrl++"
        enabled: commands.canvas.visible
        onTriggered: commands.canvas.zoomIn()
    }
    readonly property Action zoomOut: Action {
        text: qsTr("Zoom Out")
        shortcut: "Ctrl+-"
        enabled: commands.canvas.visible
        onTriggered: commands.canvas.zoomOut()
    }
    readonly property Action fit: Action {
        text: qsTr("Fit to Window")
        shortcut: "Ctrl+0"
        enabled: commands.canvas.visible
        onTriggered: commands.canvas.fit()
    }
    readonly property Action coordinates: RememberedSwitch {
        key: "view/coordinates"
        text: qsTr("Coordinates")
    }
    readonly property Action animate: RememberedSwitch {
        key: "view/animated"
        text: qsTr("Animate Moves and Flips")
        onCheckedChanged: checked => commands.workspace.play.animated = checked
        Component.onCompleted: {
            usual = commands.workspace.play.animated;
            commands.workspace.play.animated = checked;
        }
    }

    DesktopCommands {
        id: desktopCommands

        desktop: commands.workspace.desktop
    }
    Shortcut {
        sequence: "Ctrl+Y"
        onActivated: commands.redo.trigger()
    }
    Shortcut {
        sequence: "Ctrl+="
        onActivated: commands.zoomIn.trigger()
    }
}
