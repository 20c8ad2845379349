pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// The scenario's waves, breeders and triggers, round by round.
Rectangle {
    id: panel

    required property TimelineCommands commands
    readonly property Timeline timeline: commands.timeline
    readonly property bool showsPressure: commands.pressure.checked && timeline.hasEntries

    signal spawnPointWanted

    component AddButton: SmallButton {
        required property Action command

        implicitWidth: implicitContentWidth + 14
        display: AbstractButton.TextBesideIcon
        spacing: 2
        iconName: "add"
        icon.width: 12
        icon.height: 12
        tip: command.text
        onClicked: command.trigger()
    }
    component Key: RowLayout {
        id: key

        required property color color
        required property string text
        required property string help

        visible: panel.showsPressure && panel.timeline.gauge.known
        Layout.fillWidth: false
        spacing: 4

        Rectangle {
            implicitWidth: 10
            implicitHeight: 10
            color: panel.timeline.gauge.stale ? Theme.border : key.color
        }
        HelpLabel {
            text: key.text
            help: key.help
            font.pixelSize: 11
        }
    }
    component Scroller: ScrollBar {
        policy: size < 0.999 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        minimumSize: 0.05
        padding: 1
        contentItem: Rectangle {
            implicitWidth: 6
            implicitHeight: 6
            radius: 3
            color: Theme.mutedText
            opacity: 0.5
        }
    }

    color: Theme.panel
    clip: true

    Connections {
        target: panel.commands.shown

        function onToggled() {
            if (panel.commands.shown.checked)
                grid.forceActiveFocus();
        }
    }
    TimelineHeader {
        id: header

        width: parent.width
        shown: panel.commands.shown

        AddButton {
            objectName: "addWave"
            command: panel.commands.addWave
            text: qsTr("Wave")
        }
        AddButton {
            objectName: "addBoss"
            command: panel.commands.addBoss
            text: qsTr("Boss")
        }
        AddButton {
            objectName: "addTrigger"
            command: panel.commands.addTrigger
            text: qsTr("Trigger")
        }
        PlainLabel {
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            rightPadding: 6
            horizontalAlignment: Text.AlignRight
            text: limit.visible ? limit.Accessible.name : ""
            color: Theme.mutedText
        }
        TypedField {
            id: limit

            key: "timelineRounds"
            Layout.preferredWidth: 52
            Layout.preferredHeight: 22
            Layout.rightMargin: 4
            visible: panel.timeline.hasLimit
            topPadding: 0
            bottomPadding: 0
            verticalAlignment: TextInput.AlignVCenter
            value: panel.timeline.rounds
            Accessible.name: qsTr("Round limit")
            onEntered: typed => problem = panel.timeline.enterRounds(typed)
            onDismissed: grid.forceActiveFocus()
        }
        Row {
            visible: panel.width > 520

            SmallButton {
                iconName: "zoom-out"
                text: qsTr("Show more rounds")
                onClicked: grid.zoomOut()
            }
            SmallButton {
                iconName: "zoom-in"
                text: qsTr("Show fewer rounds")
                onClicked: grid.zoomIn()
            }
            SmallButton {
                objectName: "fitTimeline"
                iconName: "fit"
                text: qsTr("Show all rounds")
                onClicked: grid.fit()
            }
        }
    }
    TimelineGrid {
        id: grid

        objectName: "timeline"
        anchors.top: header.bottom
        anchors.bottom: across.top
        width: parent.width
        timeline: panel.timeline
        showsPressure: panel.showsPressure
        ink: Theme.text
        muted: Theme.mutedText
        accent: Theme.accent
        ground: Theme.field
        activeFocusOnTab: true
        Accessible.role: Accessible.Table
        Accessible.name: panel.commands.shown.text

        Scroller {
            x: parent.width - width
            y: grid.body.y
            height: grid.body.height
            orientation: Qt.Vertical
            size: grid.view.height
            position: grid.view.y
            onPositionChanged: {
                if (pressed)
                    grid.scrollTo(grid.view.x, position);
            }
        }
        Tip {
            x: grid.tipAt.x - width / 2
            y: Math.min(grid.tipAt.y - 20, 0) - height - 2
            visible: grid.tip !== "" && !popup.visible
            closePolicy: Popup.NoAutoClose
            delay: grid.dragging ? 0 : 400
            text: grid.tip
        }
        WavePopup {
            id: popup

            maker: panel.timeline.maker
            cell: grid.cursorBox
        }
    }
    Scroller {
        id: across

        x: grid.body.x
        anchors.bottom: legend.top
        width: grid.body.width
        opacity: panel.timeline.hasRows ? 1 : 0
        orientation: Qt.Horizontal
        size: grid.view.width
        position: grid.view.x
        onPositionChanged: {
            if (pressed)
                grid.scrollTo(position, grid.view.y);
        }
    }
    RowLayout {
        id: legend

        x: Theme.gap
        width: parent.width - 2 * Theme.gap
        height: 22
        anchors.bottom: parent.bottom
        visible: panel.timeline.hasRows
        spacing: 1.5 * Theme.gap

        TickOption {
            objectName: "showPressure"
            implicitHeight: 22
            verticalPadding: 0
            autoExclusive: false
            focusPolicy: Qt.TabFocus
            checked: panel.commands.pressure.checked
            text: qsTr("Pressure")
            font.pixelSize: 11
            onToggled: panel.commands.pressure.trigger()
        }
        Key {
            color: Qt.rgba(grid.pressureColor.r, grid.pressureColor.g, grid.pressureColor.b, 0.5)
            text: qsTr("Health of all wild units on the board")
            help: qsTr("The taller the bar behind a round, the more the players face in it. Point at a round's number for the figures.")
        }
        Key {
            color: grid.lossColor
            text: qsTr("Games lost")
            help: qsTr("A mark under a round's number shows that the players lost games in that round.")
        }
        PlainLabel {
            objectName: "pressureBasis"
            Layout.fillWidth: true
            Layout.preferredWidth: 0
            horizontalAlignment: Text.AlignRight
            text: panel.showsPressure ? panel.timeline.gauge.basis : panel.timeline.hasEntries ? "" : qsTr("Click a round in a spawn point's row to send a wave.")
            color: Theme.mutedText
            font.pixelSize: 11
        }
    }
    Column {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: header.height / 2
        visible: !panel.timeline.hasRows
        spacing: Theme.gap

        PlainLabel {
            width: Math.min(implicitWidth, panel.width - 4 * Theme.gap)
            text: qsTr("Enemies arrive in waves at spawn points. Each spawn point on the map gets a row here.")
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            color: Theme.mutedText
        }
        TextButton {
            objectName: "placeSpawnPoint"
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Place a spawn point")
            onClicked: panel.spawnPointWanted()
        }
    }
}
