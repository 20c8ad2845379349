import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Window

ApplicationWindow {
    id: window

    required property Workspace workspace
    readonly property Navigator navigator: workspace.navigator

    function showTileType(type: string) {
        actions.panels.inspector.checked = true;
        workspace.inspector.showTileType(type);
    }

    width: 1280
    height: 720
    minimumWidth: 1000
    minimumHeight: 600
    title: (workspace.document.modified ? qsTr("%1* – Hexwright") : qsTr("%1 – Hexwright")).arg(workspace.files.name)
    color: Theme.panel
    font.pixelSize: 13
    onClosing: close => close.accepted = workspace.files.mayClose()

    palette {
        window: Theme.window
        windowText: Theme.text
        base: Theme.field
        alternateBase: Theme.panel
        text: Theme.text
        placeholderText: Theme.mutedText
        button: Theme.hover
        buttonText: Theme.text
        highlight: Theme.accent
        highlightedText: Theme.accentText
        light: Theme.hover
        mid: Theme.border
        dark: Theme.mutedText
        toolTipBase: Theme.field
        toolTipText: Theme.text
    }

    menuBar: MainMenu {
        commands: actions
        onNoticed: text => toast.say(text, false)
    }
    header: Column {
        enabled: !window.navigator.welcoming
        opacity: enabled ? 1 : 0

        MainToolBar {
            width: parent.width
            workspace: window.workspace
            commands: actions
        }
        TourBar {
            width: parent.width
            tour: window.workspace.tour
            commands: actions.tour
            panels: [actions.panels.tiles, actions.timeline.shown, actions.panels.meter]
            verdict: PlainAnswers { meter: window.workspace.lab.meter }
        }
        DiskBanner {
            width: parent.width
            disk: window.workspace.disk
            document: window.workspace.document
            files: window.workspace.files
            onComparisonWanted: window.workspace.revisions.openOnFileChanges()
        }
        ClashBanner {
            width: parent.width
            desk: window.workspace.clashes
        }
        LinkBanner {
            width: parent.width
            watch: window.workspace.links
            onDetailsWanted: actions.links.linkedFiles.trigger()
        }
        RulesBanner {
            width: parent.width
            rules: window.workspace.rulesOffer
            navigator: window.navigator
        }
        InviteBanner {
            width: parent.width
            invitations: window.workspace.invitations
        }
    }
    footer: StatusBar {
        opacity: window.navigator.welcoming ? 0 : 1
        canvas: mapPage.canvas
        hint: window.workspace.hint
        invitations: window.workspace.invitations
    }

    Commands {
        id: actions

        workspace: window.workspace
        canvas: mapPage.canvas
        onQuitRequested: window.close()
    }
    SearchButton {
        parent: window.menuBar
        x: window.width - width - Theme.gap
        y: (window.menuBar.height - height) / 2
        action: actions.search.find
    }
    FileDialogs {
        files: window.workspace.files
    }
    JobDialog {
        job: window.workspace.document.job
        exclusive: true
    }
    StampDialog {
        tools: actions.tools
    }
    Connections {
        target: window.workspace

        function onNoticed(text: string, warns: bool) {
            toast.say(text, warns);
        }

        function onMapWantsKeys() {
            mapPage.canvas.forceActiveFocus();
        }
    }

    FileDrop {
        anchors.fill: parent
        welcome: window.workspace.welcome
    }
    RememberedSplit {
        anchors.fill: parent
        key: "layout/columns"
        enabled: !window.navigator.welcoming
        onEnabledChanged: {
            if (enabled)
                mapPage.canvas.forceActiveFocus();
        }

        RememberedSplit {
            objectName: "leftColumn"
            key: "layout/leftColumn"
            orientation: Qt.Vertical
            SplitView.preferredWidth: 220
            SplitView.minimumWidth: 200
            visible: !window.navigator.playing && (actions.panels.project.checked || (actions.panels.tiles.checked && !window.navigator.inLab))

            ProjectPanel {
                SplitView.fillHeight: true
                SplitView.minimumHeight: leastHeight
                visible: actions.panels.project.checked
                outline: window.workspace.outline
                navigator: window.navigator
                onTemplateWanted: actions.welcome.newScenario.trigger()
                onTileTypeWanted: type => window.showTileType(type)
            }
            SplitPane {
                SplitView.minimumHeight: 170
                implicitHeight: tilePalette.usualHeight
                visible: actions.panels.tiles.checked && !window.navigator.inLab

                TilePalette {
                    id: tilePalette

                    enabled: window.navigator.onMap
                    edit: window.workspace.edit
                    loadArt: actions.art.loadFiles
                    room: Math.min(0.5 * window.height, window.height - 450)
                    onTypeWanted: window.workspace.inspector.addTileType()
                    onFormWanted: type => window.showTileType(type)
                }
            }
        }
        AbilityPanel {
            implicitWidth: window.width < 1200 ? 200 : 260
            SplitView.minimumWidth: 180
            visible: window.workspace.play.hasNotes
            workspace: window.workspace
        }
        Item {
            SplitView.fillWidth: true
            SplitView.minimumWidth: window.navigator.inLab ? 620 : 400

            MapPage {
                id: mapPage

                anchors.fill: parent
                visible: window.navigator.onMap
                workspace: window.workspace
                commands: actions
                onNoticed: text => toast.say(text, false)
            }
            CardsPage {
                anchors.fill: parent
                visible: window.navigator.onCards
                table: window.workspace.cardTable
                details: window.workspace.cardDetails
                layoutEditor: window.workspace.layoutEditor
                deckForm: window.workspace.inspector.deckForm
                deckStatistics: window.workspace.inspector.deckStatistics
                navigator: window.navigator
                onNewCardWanted: window.workspace.outline.addCard()
            }
            LabPage {
                anchors.fill: parent
                visible: window.navigator.inLab
                lab: window.workspace.lab
            }
            Toast {
                id: toast

                objectName: "toast"
                anchors.horizontalCenter: parent.horizontalCenter
                // Over the board of a game, it could hide a unit.
                y: mapPage.visible && !window.navigator.playing ? mapPage.boardTop + 5 * Theme.gap : parent.height - height - Theme.gap
            }
        }
        StackLayout {
            SplitView.preferredWidth: 320
            SplitView.minimumWidth: 280
            visible: window.navigator.playing || (!window.navigator.inLab && actions.panels.anyOnTheRight)
            currentIndex: window.navigator.playing ? 1 : 0

            RememberedSplit {
                key: "layout/rightColumn"
                orientation: Qt.Vertical

                InspectorPanel {
                    SplitView.fillHeight: true
                    SplitView.minimumHeight: 180
                    visible: actions.panels.inspector.checked
                    workspace: window.workspace
                }
                MeterPanel {
                    SplitView.minimumHeight: 120
                    shown: actions.panels.meter
                    lab: window.workspace.lab
                    navigator: window.navigator
                }
                FairnessPanel {
                    SplitView.minimumHeight: 80
                    shown: actions.panels.fairness
                    analysis: window.workspace.analysis
                    hasStarts: window.workspace.edit.offersStarts
                }
                UndoPanel {
                    SplitView.preferredHeight: 190
                    SplitView.minimumHeight: 80
                    shown: actions.panels.undoSteps
                    steps: window.workspace.undoList
                    document: window.workspace.document
                }
            }
            PlayPanel {
                id: playPanel

                seating: window.workspace.seating
                playMatch: actions.match.propose
                settingUp: window.workspace.play.atStart && window.workspace.replays.notice === ""
                play: window.workspace.play
                onSettingUpChanged: {
                    if (!settingUp && window.workspace.hand.anyPerson)
                        window.workspace.mapWantsKeys();
                }

                ActionPicker {
                    y: playPanel.seatsBottom
                    width: playPanel.width
                    room: playPanel.height - y
                    hand: window.workspace.hand
                }
            }
        }
    }
    WelcomePage {
        anchors.fill: parent
        anchors.topMargin: -window.header.height
        anchors.bottomMargin: -window.footer.height
        welcome: window.workspace.welcome
        navigator: window.navigator
        commands: actions.welcome
        generate: actions.generator.generate
        open: actions.open
    }
}
