import QtQuick
import QtQuick.Controls
import Hexwright.Features

Item {
    id: commands

    required property Imports imports
    required property Navigator navigator

    readonly property Action importFile: Action {
        text: qsTr("Import a Map, Table or Project…")
        shortcut: "Ctrl+I"
        enabled: !commands.navigator.playing
        onTriggered: commands.imports.chooseFile()
    }

    TileMappingDialog { mapper: commands.imports.tiles }
    TableImportDialog { importer: commands.imports.tables }
}
