pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Window

WideMenu {
    id: menu

    property string chosen: Preferences.value("language", "")

    signal noticed(string text)

    title: qsTr("Language")

    Instantiator {
        model: ["", ...Preferences.languageCodes()]
        onObjectAdded: (index, object) => menu.insertItem(index, object)

        Command {
            id: language

            required property string modelData

            objectName: "language." + modelData
            action: Action {
                text: language.modelData === "" ? qsTr("Same as the System") : Preferences.languageName(language.modelData)
                checked: menu.chosen === language.modelData
                onTriggered: {
                    menu.chosen = language.modelData;
                    Preferences.setValue("language", menu.chosen);
                    menu.noticed(qsTr("The language changes when you next start Hexwright."));
                }
            }
        }
    }
}
