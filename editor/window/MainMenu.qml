pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Window

// The command search and the list of keys are made from these menus.
MenuBar {
    id: bar

    required property Commands commands

    signal noticed(string text)

    background: Rectangle {
        color: Theme.window
    }

    // The style's own stays lit after Esc has closed its menu.
    delegate: MenuBarItem {
        id: item

        palette.highlightedText: Theme.text
        background: Rectangle {
            color: item.menu && item.menu.visible ? Theme.selection : item.hovered ? Theme.hover : "transparent"
        }
    }

    WideMenu {
        title: qsTr("&File")

        Command { action: bar.commands.newProject }
        Command { action: bar.commands.welcome.newProjectFrom }
        Command { action: bar.commands.open }
        RecentMenu { welcome: bar.commands.workspace.welcome }
        Command { action: bar.commands.openSamples }
        MenuSeparator {}
        Command { action: bar.commands.save }
        Command { action: bar.commands.saveAs }
        Command { action: bar.commands.history.saveNamed }
        Command { action: bar.commands.history.history }
        Command { action: bar.commands.recovery.recover }
        MenuSeparator {}
        Command { action: bar.commands.imports.importFile }
        Command { action: bar.commands.art.loadFiles }
        Command { objectName: "loadFolderEntry"; action: bar.commands.art.loadFolder }
        Command { objectName: "linkedFilesEntry"; action: bar.commands.links.linkedFiles }
        Command { action: bar.commands.exports.exportScenario }
        ExportMenu {
            enabled: bar.commands.exports.exportScenario.enabled
            exports: bar.commands.workspace.exports
        }
        Command { action: bar.commands.exports.exportAgain }
        Command { action: bar.commands.exports.exportAll }
        Command { objectName: "targetsEntry"; action: bar.commands.exports.targets }
        MenuSeparator {}
        Command { action: bar.commands.replays.open }
        Command { action: bar.commands.replays.save }
        MenuSeparator {}
        Command { action: bar.commands.quit }
    }
    WideMenu {
        title: qsTr("&Edit")

        Command { action: bar.commands.undo }
        Command { action: bar.commands.redo }
        MenuSeparator {}
        Command { action: bar.commands.tools.cut }
        Command { action: bar.commands.tools.copy }
        Command { action: bar.commands.tools.paste }
        Command { action: bar.commands.tools.duplicate }
        Command { action: bar.commands.tools.remove }
        Command { action: bar.commands.tools.keepStamp }
        MenuSeparator {}
        Command { action: bar.commands.tools.selectAll }
        Command { action: bar.commands.tools.deselect }
        MenuSeparator {}
        Command { action: bar.commands.tools.turnRight }
        Command { action: bar.commands.tools.turnLeft }
        Command { action: bar.commands.tools.flipAcross }
        Command { action: bar.commands.tools.flipOver }
        Command { action: bar.commands.tools.faceRight }
        Command { action: bar.commands.tools.faceLeft }
    }
    ToolsMenu {
        tools: bar.commands.tools
    }
    WideMenu {
        title: qsTr("&Map")

        Command { action: bar.commands.generator.generate }
        Command { action: bar.commands.generator.generateAgain }
        Command { objectName: "evenOutEntry"; action: bar.commands.generator.evenOut }
        Command { objectName: "addLanesEntry"; action: bar.commands.generator.addLanes }
        MenuSeparator {}
        Command { action: bar.commands.timeline.addWave }
        Command { action: bar.commands.timeline.addBoss }
        Command { action: bar.commands.timeline.addTrigger }
        MenuSeparator {}
        Command { action: bar.commands.tools.lock }
        Command { action: bar.commands.tools.unlock }
        Command { objectName: "unlockAllEntry"; action: bar.commands.tools.unlockAll }
        MenuSeparator {}
        Command { action: bar.commands.resize.resize }
        Command { objectName: "addLayerEntry"; action: bar.commands.tools.addLayer }
        MenuSeparator {}
        Command { action: bar.commands.welcome.newScenario }
        Command { objectName: "duplicateScenarioEntry"; action: bar.commands.scenarios.duplicate }
        Command { action: bar.commands.scenarios.rename }
        Command { objectName: "deleteScenarioEntry"; action: bar.commands.scenarios.remove }
        MenuSeparator {}
        Command { objectName: "chooseSketch"; action: bar.commands.sketch.choose }
        Command { objectName: "placeSketch"; action: bar.commands.sketch.place }
    }
    WideMenu {
        title: qsTr("&View")

        Command { action: bar.commands.view.zoomIn }
        Command { action: bar.commands.view.zoomOut }
        Command { action: bar.commands.view.fit }
        MenuSeparator {}
        Command { action: bar.commands.view.art }
        Command { action: bar.commands.view.gridOverArt }
        Command { action: bar.commands.view.coordinates }
        Command { action: bar.commands.view.layers }
        Command { action: bar.commands.view.minimap }
        Command { objectName: "timelineEntry"; action: bar.commands.timeline.shown }
        Command { action: bar.commands.timeline.pressure }
        Command { action: bar.commands.analysis.markFindings }
        OverlayMenu { overlay: bar.commands.workspace.analysis.overlay }
        Command { objectName: "animateEntry"; action: bar.commands.view.animate }
        MenuSeparator {}
        WideMenu {
            title: qsTr("Panels")

            Command { action: bar.commands.panels.project }
            Command { objectName: "tilesEntry"; action: bar.commands.panels.tiles }
            Command { action: bar.commands.panels.inspector }
            Command { action: bar.commands.panels.meter }
            Command { action: bar.commands.panels.fairness }
            Command { action: bar.commands.panels.undoSteps }
        }
        Command { objectName: "resetLayout"; action: bar.commands.panels.reset }
        WideMenu {
            title: qsTr("Theme")

            Command { action: bar.commands.program.systemTheme }
            Command { action: bar.commands.program.lightTheme }
            Command { objectName: "darkTheme"; action: bar.commands.program.darkTheme }
        }
        LanguageMenu { onNoticed: text => bar.noticed(text) }
    }
    WideMenu {
        title: qsTr("&Play")

        Command { action: bar.commands.togglePlay }
        Command { objectName: "tryCardEntry"; action: bar.commands.trials.tryCard }
        Command { action: bar.commands.match.propose }
        Command { action: bar.commands.replays.keepCheck }
        MenuSeparator {}
        Command { objectName: "inviteEntry"; action: bar.commands.invite.invite }
    }
    WideMenu {
        title: qsTr("&Balance")

        Command { action: bar.commands.lab.toggle }
        Command { action: bar.commands.analysis.solve }
        MenuSeparator {}
        Command { action: bar.commands.lab.games }
        Command { objectName: "whyEntry"; action: bar.commands.lab.why }
        Command { action: bar.commands.lab.sweep }
        Command { action: bar.commands.lab.targets }
        Command { objectName: "suggestionsEntry"; action: bar.commands.lab.suggestions }
        Command { action: bar.commands.lab.playtests }
        Command { action: bar.commands.lab.results }
        MenuSeparator {}
        Command { action: bar.commands.lab.whenIdle }
    }
    WideMenu {
        title: qsTr("&Help")

        Command { action: bar.commands.program.manual }
        Command { action: bar.commands.search.find }
        Command { action: bar.commands.search.keys }
        Command { objectName: "welcomeEntry"; action: bar.commands.welcome.showPage }
        MenuSeparator {}
        Command { objectName: "tourEntry"; action: bar.commands.tour.toggle }
        Command { action: bar.commands.tour.next }
        Command { action: bar.commands.tour.back }
        MenuSeparator {}
        Command { objectName: "aboutEntry"; action: bar.commands.program.about }
    }
}
