import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Hexwright.Features

// Offers a layout its rules, and then says what they brought. Trying to play the layout asks the same in a dialog.
Pane {
    id: banner

    required property RulesOffer rules
    required property Navigator navigator
    readonly property bool offering: rules.offer !== ""

    visible: offering ? !rules.putOff : rules.report !== ""
    padding: Theme.gap
    background: Rectangle {
        color: Theme.panel
        border.color: Theme.accent
    }
    contentItem: RowLayout {
        spacing: Theme.gap

        WrappedLabel {
            objectName: "rulesNotice"
            text: banner.offering ? banner.rules.offer : banner.rules.report
            maximumLineCount: 4
            elide: Text.ElideRight
            Accessible.role: Accessible.AlertMessage
        }
        DialogButton {
            objectName: "giveRules"
            visible: banner.offering
            text: qsTr("Give It the Rules")
            onClicked: banner.rules.accept()
        }
        DialogButton {
            objectName: "dismissRulesNotice"
            visible: !banner.offering || !banner.navigator.inLab
            text: banner.offering ? qsTr("Not Now") : qsTr("Dismiss")
            onClicked: banner.rules.dismiss()
        }
    }

    MessageBox {
        id: question

        title: qsTr("Give it the rules?")
        text: banner.rules.offer
        confirm.objectName: "confirmGiveRules"
        confirm.text: qsTr("Give It the Rules")
        onConfirmed: banner.rules.accept()
        onOpened: defaultButton.forceActiveFocus()
    }
    Connections {
        target: banner.navigator

        function onRulesWanted() {
            question.open();
        }
    }
}
