import QtQuick
import QtQuick.Controls
import Hexwright.Window

// What menus, buttons and keys can do. Each feature's commands bring their dialogs.
Item {
    id: commands

    required property Workspace workspace
    required property BoardCanvas canvas
    readonly property FileActions files: workspace.files
    readonly property Document document: workspace.document
    readonly property bool editing: !workspace.navigator.playing

    readonly property AnalysisCommands analysis: AnalysisCommands {
        parent: commands
        analysis: commands.workspace.analysis
        navigator: commands.workspace.navigator
    }
    readonly property ArtCommands art: ArtCommands {
        parent: commands
        loader: commands.workspace.artLoader
        navigator: commands.workspace.navigator
    }
    readonly property ExportCommands exports: ExportCommands {
        parent: commands
        exports: commands.workspace.exports
        navigator: commands.workspace.navigator
    }
    readonly property GeneratorCommands generator: GeneratorCommands {
        parent: commands
        generator: commands.workspace.generator
        evener: commands.workspace.evener
        navigator: commands.workspace.navigator
    }
    readonly property HistoryCommands history: HistoryCommands {
        parent: commands
        revisions: commands.workspace.revisions
        navigator: commands.workspace.navigator
    }
    readonly property ImportCommands imports: ImportCommands {
        parent: commands
        imports: commands.workspace.imports
        navigator: commands.workspace.navigator
    }
    readonly property InviteCommands invite: InviteCommands {
        parent: commands
        invitations: commands.workspace.invitations
        navigator: commands.workspace.navigator
    }
    readonly property LinkCommands links: LinkCommands {
        parent: commands
        watch: commands.workspace.links
    }
    readonly property LabCommands lab: LabCommands {
        lab: commands.workspace.lab
        navigator: commands.workspace.navigator
    }
    readonly property MatchCommands match: MatchCommands {
        parent: commands
        match: commands.workspace.match
        play: commands.workspace.play
        seating: commands.workspace.seating
        navigator: commands.workspace.navigator
    }
    readonly property PanelCommands panels: PanelCommands {}
    readonly property ProgramCommands program: ProgramCommands {
        parent: commands
        onManualWanted: commands.workspace.manualWanted()
    }
    readonly property RecoveryCommands recovery: RecoveryCommands {
        parent: commands
        recovery: commands.workspace.recovery
    }
    readonly property ReplayCommands replays: ReplayCommands {
        parent: commands
        replays: commands.workspace.replays
        play: commands.workspace.play
        navigator: commands.workspace.navigator
    }
    readonly property ResizeCommands resize: ResizeCommands {
        parent: commands
        resizer: commands.workspace.resizer
        navigator: commands.workspace.navigator
    }
    readonly property ScenarioCommands scenarios: ScenarioCommands {
        outline: commands.workspace.outline
        navigator: commands.workspace.navigator
        onInspectorNeeded: commands.panels.inspector.checked = true
    }
    readonly property SearchCommands search: SearchCommands {
        parent: commands
        search: commands.workspace.search
    }
    readonly property SketchCommands sketch: SketchCommands {
        sketch: commands.workspace.sketch
        navigator: commands.workspace.navigator
    }
    readonly property TimelineCommands timeline: TimelineCommands {
        timeline: commands.workspace.timeline
        navigator: commands.workspace.navigator
    }
    readonly property ToolCommands tools: ToolCommands {
        edit: commands.workspace.edit
        navigator: commands.workspace.navigator
        selectedOnTimeline: commands.workspace.timeline.hasSelection
        copiedOnTimeline: commands.workspace.timeline.ownsClipboard
        onCutOnTimeline: commands.workspace.timeline.cut()
        onCopyOnTimeline: commands.workspace.timeline.copy()
        onPasteOnTimeline: commands.workspace.timeline.paste()
        onDuplicateOnTimeline: commands.workspace.timeline.duplicate()
    }
    readonly property TourCommands tour: TourCommands {
        tour: commands.workspace.tour
    }
    readonly property TrialCommands trials: TrialCommands {
        trials: commands.workspace.trials
    }
    readonly property ViewCommands view: ViewCommands {
        parent: commands
        play: commands.workspace.play
        canvas: commands.canvas
    }
    readonly property WelcomeCommands welcome: WelcomeCommands {
        parent: commands
        welcome: commands.workspace.welcome
        navigator: commands.workspace.navigator
    }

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
        onTriggered: commands.workspace.navigator.setPlaying(commands.editing)
    }

    Binding {
        target: commands.workspace.edit
        property: "showsArt"
        value: commands.view.art.checked
    }
    Connections {
        target: commands.workspace.edit

        function onArtWanted() {
            commands.view.art.checked = true;
        }
    }
    Connections {
        target: commands.workspace.edit.decorations

        function onAdded() {
            commands.view.layers.checked = true;
        }
    }
    Connections {
        target: commands.workspace.timeline

        function onInspectorWanted() {
            commands.panels.inspector.checked = true;
        }
    }
    Shortcut {
        sequence: "Ctrl+Y"
        onActivated: commands.redo.trigger()
    }
}
