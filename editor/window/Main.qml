import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright

ApplicationWindow {
    id: window

    required property Workspace workspace
    readonly property bool welcoming: workspace.desktop.welcoming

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
        enabled: !window.welcoming
        opacity: enabled ? 1 : 0

        MainToolBar {
            width: parent.width
            workspace: window.workspace
            commands: actions
        }
        DiskBanner {
            width: parent.width
            workspace: window.workspace
        }
    }
    footer: StatusBar {
        opacity: window.welcoming ? 0 : 1
        canvas: mapPage.canvas
        hint: window.workspace.hint
    }

    Commands {
        id: actions

        workspace: window.workspace
        canvas: mapPage.canvas
        onQuitRequested: window.close()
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
    AcceptDialog {
        findings: window.workspace.findings
    }
    KeepCheckDialog {
        keeper: window.workspace.keeper
    }
    Connections {
        target: window.workspace.keeper

        function onKept(text: string) {
            toast.say(text, false);
        }
    }
    Connections {
        target: window.workspace.hand

        function onRefused(cause: string) {
            toast.say(cause, true);
        }
    }
    Connections {
        target: window.workspace.files

        function onCloseAgreed() {
            window.close();
        }

        function onDone(text: string) {
            toast.say(text, false);
        }
    }
    Connections {
        target: window.workspace.document

        function onRefused(cause: string) {
            toast.say(cause, true);
        }
    }

    // Keys go back to the tools, from whatever field or menu had them.
    Connections {
        target: window.workspace.edit

        function onToolChanged() {
            mapPage.canvas.forceActiveFocus();
        }
    }

    Connections {
        target: window.workspace

        function onPlayingChanged() {
            mapPage.canvas.forceActiveFocus();
        }
    }

    FileDrop {
        anchors.fill: parent
        desktop: window.workspace.desktop
    }
    RememberedSplit {
        anchors.fill: parent
        key: "layout/columns"
        enabled: !window.welcoming
        onEnabledChanged: {
            if (enabled)
                mapPage.canvas.forceActiveFocus();
        }

        ColumnLayout {
            objectName: "leftColumn"
            SplitView.preferredWidth: 220
            SplitView.minimumWidth: 200
            visible: !window.workspace.playing && (actions.panels.project.checked || (actions.panels.tiles.checked && !window.workspace.outline.inLab))
            spacing: 0

            ProjectPanel {
                visible: actions.panels.project.checked
                workspace: window.workspace
            }
            TilePalette {
                visible: actions.panels.tiles.checked && !window.workspace.outline.inLab
                Layout.fillHeight: false
                enabled: window.workspace.outline.onMap
                edit: window.workspace.edit
                onTypeWanted: window.workspace.inspector.addTileType()
            }
        }
        Item {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 400

            MapPage {
                id: mapPage

                anchors.fill: parent
                visible: window.workspace.outline.onMap
                workspace: window.workspace
                commands: actions
                onNoticed: text => toast.say(text, false)
            }
            CardsPage {
                anchors.fill: parent
                visible: window.workspace.outline.onCards
                workspace: window.workspace
            }
            LabPage {
                anchors.fill: parent
                visible: window.workspace.outline.inLab
                lab: window.workspace.lab
            }
            Toast {
                id: toast

                objectName: "toast"
                anchors.horizontalCenter: parent.horizontalCenter
                y: mapPage.visible ? mapPage.canvas.parent.y + 5 * Theme.gap : parent.height - height - 2 * Theme.gap
            }
        }
        StackLayout {
            SplitView.preferredWidth: 320
            SplitView.minimumWidth: 280
            visible: window.workspace.playing || (!window.workspace.outline.inLab && actions.panels.anyOnTheRight)
            currentIndex: window.workspace.playing ? 1 : 0

            RememberedSplit {
                key: "layout/rightColumn"
                orientation: Qt.Vertical

                // Without a ground of its own to paint, the software backend leaves a hidden handle on the screen.
                Rectangle {
                    SplitView.fillHeight: true
                    SplitView.minimumHeight: 200
                    visible: actions.panels.inspector.checked
                    color: Theme.panel

                    InspectorPanel {
                        anchors.fill: parent
                        workspace: window.workspace
                    }
                }
                MeterPanel {
                    SplitView.minimumHeight: 120
                    shown: actions.panels.meter
                    workspace: window.workspace
                }
                FairnessPanel {
                    SplitView.minimumHeight: 90
                    shown: actions.panels.fairness
                    workspace: window.workspace
                }
                UndoPanel {
                    SplitView.preferredHeight: 190
                    SplitView.minimumHeight: 90
                    shown: actions.panels.undoSteps
                    workspace: window.workspace
                }
            }
            PlayPanel {
                seating: window.workspace.seating
                playMatch: actions.match.propose
                settingUp: window.workspace.play.atStart && window.workspace.recordings.notice === ""
                play: window.workspace.play
            }
        }
    }
    WelcomePage {
        anchors.fill: parent
        anchors.topMargin: -window.header.height
        anchors.bottomMargin: -window.footer.height
        desktop: window.workspace.desktop
        commands: actions
    }
}
