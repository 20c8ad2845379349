pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Ways to begin: a kind of game, a sample, a board, a recent project, or something new.
Rectangle {
    id: page

    required property Welcome welcome
    required property Navigator navigator
    required property WelcomeCommands commands
    required property Action generate
    required property Action open

    function takeFocus() {
        if (visible)
            starters.itemAt(0).forceActiveFocus();
    }

    objectName: "welcome"
    visible: navigator.welcoming
    color: Theme.panel
    onVisibleChanged: takeFocus()
    Component.onCompleted: takeFocus()
    Keys.onEscapePressed: navigator.welcoming = false

    component Heading: PlainLabel {
        Layout.topMargin: 2 * Theme.gap
        font.bold: true
        font.pixelSize: 15
    }
    component Link: IconButton {
        display: AbstractButton.TextBesideIcon
        rightPadding: 12
        spacing: Theme.gap
        tip: ""
        icon.color: Theme.accent
        Keys.onReturnPressed: action.trigger()
    }
    component Shelf: GridLayout {
        width: parent.width
        columns: 4
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap
    }
    component ShelfHeading: Heading {
        topPadding: Theme.gap
    }

    RowLayout {
        anchors.centerIn: parent
        width: Math.min(page.width - 4 * Theme.gap, 1560)
        height: page.height - 4 * Theme.gap
        spacing: 3 * Theme.gap

        ColumnLayout {
            Layout.fillWidth: false
            Layout.preferredWidth: page.width < 1400 ? 230 : 300
            spacing: 2

            RowLayout {
                spacing: Theme.gap

                Image {
                    source: "qrc:/icons/hexwright.svg"
                    sourceSize.width: 44
                    sourceSize.height: 44
                }
                PlainLabel {
                    text: "Hexwright"
                    font.pixelSize: 26
                }
            }
            Heading { text: qsTr("Other ways to begin") }
            Link { objectName: "welcomeNew"; iconName: "new"; action: page.commands.newProjectFrom; text: qsTr("New Project…") }
            Link { objectName: "welcomeGenerate"; iconName: "dice"; action: page.generate }
            Link { iconName: "open"; action: page.open }
            Link {
                objectName: "leaveWelcome"
                iconName: "rename"
                action: Action {
                    text: qsTr("Go to the Editor")
                    onTriggered: page.navigator.welcoming = false
                }
            }
            Heading { text: qsTr("Recent projects") }
            WrappedLabel {
                visible: recent.count === 0
                padding: Theme.gap
                text: qsTr("Projects that you save or open are listed here.")
                color: Theme.mutedText
            }
            ScrollList {
                id: recent

                Layout.fillWidth: true
                Layout.fillHeight: true
                model: page.welcome.recent

                delegate: RowEntry {
                    id: file

                    objectName: "recent." + entry.title
                    implicitHeight: 30
                    rightPadding: forget.width + 4
                    onClicked: page.welcome.openRecent(entry.key)
                    Keys.onReturnPressed: clicked()

                    Tip {
                        text: file.entry.key
                        visible: file.hovered && !forget.hovered
                    }
                    SmallButton {
                        id: forget

                        objectName: "forget." + file.entry.title
                        anchors.right: parent.right
                        anchors.verticalCenter: parent.verticalCenter
                        iconName: "remove"
                        text: qsTr("Remove from the list")
                        onClicked: page.welcome.recent.forget(file.entry.key)
                    }
                }
            }
            CheckBox {
                id: atStart

                objectName: "welcomeAtStart"
                action: page.commands.showAtStart
                indicator: TickBox {
                    y: (atStart.height - height) / 2
                    ticked: atStart.checked
                    focused: atStart.visualFocus || atStart.hovered
                }
            }
        }
        Flickable {
            id: view

            readonly property Item focused: Window.activeFocusItem

            objectName: "welcomeShelves"
            Layout.fillWidth: true
            Layout.fillHeight: true
            contentHeight: shelves.height
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            onFocusedChanged: {
                if (focused instanceof WelcomeCard) {
                    const top = focused.mapToItem(shelves, 0, 0).y;
                    contentY = Math.max(0, Math.min(contentY, top - 60), top + focused.height - height);
                }
            }
            ScrollBar.vertical: ScrollBar {
                policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
            }

            Column {
                id: shelves

                width: view.width - 2 * Theme.gap
                spacing: 6

                ShelfHeading {
                    text: qsTr("What do you want to make?")
                    font.pixelSize: 20
                }
                Shelf {
                    Repeater {
                        id: starters

                        model: page.welcome.starters

                        StarterCard {
                            onClicked: page.welcome.openStarter(entry.key, false)
                            onPlayWanted: page.welcome.openStarter(entry.key, true)
                        }
                    }
                }
                ShelfHeading { text: qsTr("Finished samples") }
                Shelf {
                    columns: shelves.width < 900 ? 3 : 4

                    Repeater {
                        model: page.welcome.samples

                        SampleCard {
                            onClicked: page.welcome.openSample(entry.key)
                        }
                    }
                }
                ShelfHeading { text: qsTr("Abstract boards") }
                Shelf {
                    columns: Math.max(3, Math.floor(shelves.width / 225))

                    Repeater {
                        model: page.welcome.boards

                        BoardCard {
                            onClicked: page.welcome.openBoard(entry.key)
                        }
                    }
                }
            }
        }
    }
}
