import QtQuick
import QtQuick.Layouts
import Hexwright.Features

// Against whom a match is played, with which nations or the like, and who opens.
MessageBox {
    id: dialog

    required property MatchPlay match
    required property Seating seating
    property string opponent: "regular"
    readonly property bool offersHeroes: match.heroes.length > 1

    component Caption: PlainLabel {
        color: Theme.mutedText
    }

    title: qsTr("Play a match")
    confirm.objectName: "startMatch"
    confirm.text: match.live ? qsTr("Begin") : qsTr("Start the clock")
    confirm.enabled: obstacle.text === ""
    onConfirmed: match.start(opponent, opponentOpens.checked, ownHero.chosen, opponentsHero.chosen - 1)
    text: match.terms
    onAboutToShow: {
        if (!match.over) {
            ownHero.chosen = match.heroOnView();
            opponentsHero.chosen = 0;
        }
    }
    onOpened: defaultButton.forceActiveFocus()

    details: [
        GridLayout {
            columns: 2
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Caption {
                text: qsTr("Opponent")
            }
            PlayerBox {
                objectName: "field.opponent"
                Layout.fillWidth: true
                Layout.preferredHeight: 26
                seating: dialog.seating
                player: dialog.opponent
                Accessible.name: qsTr("Opponent")
                onPicked: player => dialog.opponent = player
            }
            Caption {
                id: ownCaption

                visible: dialog.offersHeroes
                text: qsTr("%1 for you").arg(dialog.match.heroKind)
            }
            PlainComboBox {
                id: ownHero

                objectName: "field.ownHero"
                Layout.fillWidth: true
                visible: dialog.offersHeroes
                titles: dialog.match.heroes
                Accessible.name: ownCaption.text
                onActivated: index => chosen = index
            }
            Caption {
                id: opponentsCaption

                visible: dialog.offersHeroes
                text: qsTr("%1 for the opponent").arg(dialog.match.heroKind)
            }
            PlainComboBox {
                id: opponentsHero

                objectName: "field.opponentsHero"
                Layout.fillWidth: true
                visible: dialog.offersHeroes
                titles: Array.of(qsTr("The same as yours")).concat(Array.from(dialog.match.heroes))
                Accessible.name: opponentsCaption.text
                onActivated: index => chosen = index
            }
        },
        TickOption {
            id: opponentOpens

            objectName: "opponentOpens"
            autoExclusive: false
            text: qsTr("The opponent has seat 1 in the first game")
        },
        WrappedLabel {
            id: obstacle

            objectName: "matchObstacle"
            visible: text !== ""
            text: dialog.visible ? dialog.match.whyNotAgainst(dialog.opponent) : ""
            color: Theme.error
        }
    ]
}
