import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Window

// The board, with the tools and the timeline round it while editing and the game's controls while playing.
ColumnLayout {
    id: page

    required property Workspace workspace
    required property Commands commands
    readonly property BoardCanvas canvas: boardCanvas
    readonly property real boardTop: middle.y
    readonly property bool hasTimeline: workspace.timeline.exists && !workspace.navigator.playing
    // Not bound: the typical round signals as the meter starts and stops, which this decides.
    property bool roundIsPicked

    signal noticed(string text)

    spacing: 0

    Binding {
        target: page.workspace.lab.meter
        property: "pressureWanted"
        value: page.commands.timeline.available && ((timeline.showsPressure && timeline.visible) || page.roundIsPicked)
    }
    Connections {
        target: page.workspace.timeline.typicalRound

        function onChanged() {
            page.roundIsPicked = page.workspace.timeline.typicalRound.picked;
        }
    }
    WrappedLabel {
        objectName: "recordingNotice"
        visible: text !== ""
        padding: Theme.gap
        text: page.workspace.replays.notice
        color: page.workspace.replays.diverges ? Theme.error : Theme.text
    }
    TrialBar {
        trials: page.workspace.trials
        navigator: page.workspace.navigator
    }
    WrappedLabel {
        objectName: "haltCause"
        visible: text !== ""
        padding: Theme.gap
        text: page.workspace.play.haltCause
        color: Theme.error
    }
    TurnBar {
        Layout.fillWidth: true
        visible: page.workspace.hand.anyPerson && !page.workspace.play.realTime
        hand: page.workspace.hand
        takeBack: page.commands.undo
        refereed: page.workspace.play.refereed
    }
    LiveBar {
        Layout.fillWidth: true
        visible: command.anyPerson
        play: page.workspace.play
        boardOnView: page.visible
    }
    TypicalRoundBar {
        id: typicalRound

        Layout.fillWidth: true
        round: page.workspace.timeline.typicalRound
    }
    ToolSettings {
        Layout.fillWidth: true
        visible: !page.workspace.navigator.playing && !typicalRound.round.picked
        tools: page.commands.tools
    }
    RowLayout {
        id: middle

        spacing: 0

        ToolStrip {
            Layout.fillHeight: true
            visible: !page.workspace.navigator.playing
            tools: page.commands.tools
        }
        RememberedSplit {
            Layout.fillWidth: true
            Layout.fillHeight: true
            key: "layout/mapAndTimeline"
            orientation: Qt.Vertical

            ThemedCanvas {
                id: boardCanvas

                objectName: "canvas"
                SplitView.fillHeight: true
                SplitView.minimumHeight: 160
                controller: page.workspace.board
                showEmptyGrid: !page.workspace.navigator.playing
                showArt: page.commands.view.art.checked
                showGridOverArt: page.commands.view.gridOverArt.checked
                showCoordinates: page.commands.view.coordinates.checked
                layers: page.workspace.navigator.playing ? null : page.workspace.document.layers
                activeFocusOnTab: true
                Accessible.role: Accessible.Canvas
                Accessible.name: qsTr("Map")
                Keys.forwardTo: [handKeys]

                HandKeys {
                    id: handKeys

                    hand: page.workspace.hand
                }
                FocusFrame {
                    visible: boardCanvas.activeFocus
                    opacity: 0.5
                }
                OverTheMap {
                    anchors.fill: parent
                    workspace: page.workspace
                    canvas: boardCanvas
                    commands: page.commands.view
                }
                Button {
                    anchors.centerIn: parent
                    visible: !page.workspace.navigator.hasScenario && !page.workspace.navigator.playing
                    padding: 2 * Theme.gap
                    text: qsTr("Add the first scenario")
                    onClicked: page.workspace.outline.addScenario()
                }
            }
            TimelinePanel {
                id: timeline

                objectName: "timelinePanel"
                SplitView.preferredHeight: 198
                SplitView.minimumHeight: 110
                visible: page.hasTimeline && page.commands.timeline.shown.checked
                commands: page.commands.timeline
                onSpawnPointWanted: page.workspace.edit.chooseTool("spawn")
            }
        }
    }
    TimelineHeader {
        Layout.fillWidth: true
        visible: page.hasTimeline && !shown.checked
        shown: page.commands.timeline.shown
    }
    MatchBar {
        Layout.fillWidth: true
        visible: page.workspace.match.active
        match: page.workspace.match
        playAgain: page.commands.match.propose
    }
    SolutionBar {
        Layout.fillWidth: true
        visible: solution.shown && page.workspace.navigator.hasScenario && !page.workspace.navigator.playing
        solution: page.workspace.analysis.solution
    }
    PlayBar {
        Layout.fillWidth: true
        visible: page.workspace.navigator.playing && !page.workspace.match.active
        play: page.workspace.play
    }
    RoundSliderBar {
        Layout.fillWidth: true
        visible: page.workspace.navigator.playing && !page.workspace.match.active && page.workspace.trials.title === ""
        play: page.workspace.play
        onNoticed: text => page.noticed(text)
    }
}
