<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AbilityList</name>
    <message>
        <source>Those that the acting unit can be told to use are listed here.</source>
        <translation>Hier stehen die Fähigkeiten, die die handelnde Einheit einsetzen kann.</translation>
    </message>
</context>
<context>
    <name>AbilityPanel</name>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>At work on %1</source>
        <translation>Wirkt auf %1</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>Wirkt hier</translation>
    </message>
</context>
<context>
    <name>AboutDialog</name>
    <message>
        <source>Hexwright %1</source>
        <translation>Hexwright %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>An editor for the maps, cards and scenarios of hex games, which can also play them.

Hexwright is free software under the MIT License.

It is built with JSON for Modern C++, Boost, CLI11, SQLite and Qt, which is under the GNU LGPL 3.

The German translation was made by an AI model.</source>
        <translation>Ein Editor für Spielpläne, Karten und Szenarien von Hexfeldspielen, der sie auch spielen kann.

Hexwright ist freie Software unter der MIT-Lizenz.

Es nutzt JSON for Modern C++, Boost, CLI11, SQLite und Qt, das unter der GNU LGPL 3 steht.

Die deutsche Übersetzung stammt von einem KI-Modell.</translation>
    </message>
</context>
<context>
    <name>AcceptDialog</name>
    <message>
        <source>Accept this finding?</source>
        <translation>Diesen Befund hinnehmen?</translation>
    </message>
    <message>
        <source>Why it is meant to be so</source>
        <translation>Warum es so gewollt ist</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Hinnehmen</translation>
    </message>
</context>
<context>
    <name>ActionButton</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ActionPicker</name>
    <message>
        <source>Time left to choose</source>
        <translation>Verbleibende Zeit für die Wahl</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
</context>
<context>
    <name>AnalysisCommands</name>
    <message>
        <source>Mark Findings on the Map</source>
        <translation>Befunde auf dem Spielplan markieren</translation>
    </message>
    <message>
        <source>Stop Solving</source>
        <translation>Lösen beenden</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
</context>
<context>
    <name>ArtCommands</name>
    <message>
        <source>Load Art…</source>
        <translation>Grafik laden…</translation>
    </message>
    <message>
        <source>Load a Folder of Art…</source>
        <translation>Ordner mit Grafik laden…</translation>
    </message>
</context>
<context>
    <name>BarControl</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>L%1</source>
        <comment>a tile&apos;s level</comment>
        <translation>S%1</translation>
    </message>
</context>
<context>
    <name>CardDetailsPane</name>
    <message>
        <source>The card “%1”</source>
        <translation>Die Karte „%1“</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Entwicklung</translation>
    </message>
    <message>
        <source>It is in no chain.</source>
        <translation>Sie gehört zu keiner Kette.</translation>
    </message>
    <message>
        <source>Where it is used</source>
        <translation>Verwendung</translation>
    </message>
    <message>
        <source>No card is chosen.</source>
        <translation>Keine Karte gewählt.</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>Sie wird nirgends verwendet.</translation>
    </message>
    <message>
        <source>Drag the picture to move it, and turn the wheel to zoom.</source>
        <translation>Ziehen Sie das Bild, um es zu verschieben, und zoomen Sie mit dem Mausrad.</translation>
    </message>
</context>
<context>
    <name>CardSheetView</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy with Titles</source>
        <translation>Mit Überschriften kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>CardTableView</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the cards</source>
        <translation>Karten filtern</translation>
    </message>
    <message>
        <source>Kind of card</source>
        <translation>Kartenart</translation>
    </message>
    <message>
        <source>Edit for</source>
        <translation>Ändern für</translation>
    </message>
</context>
<context>
    <name>CardsPage</name>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Neue Karte</translation>
    </message>
    <message>
        <source>Back to the map</source>
        <translation>Zurück zum Spielplan</translation>
    </message>
    <message>
        <source>Card layouts</source>
        <translation>Kartenlayouts</translation>
    </message>
    <message>
        <source>Layouts</source>
        <translation>Layouts</translation>
    </message>
    <message>
        <source>Back to the cards</source>
        <translation>Zurück zu den Karten</translation>
    </message>
</context>
<context>
    <name>CellEditor</name>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
</context>
<context>
    <name>CellNotes</name>
    <message>
        <source>No ability or status is at work here.</source>
        <translation>Hier wirkt keine Fähigkeit und kein Zustand.</translation>
    </message>
    <message>
        <source>Point at a unit or a tile to read its abilities and statuses. Click it to keep them here.</source>
        <translation>Zeigen Sie auf eine Einheit oder eine Kachel, um ihre Fähigkeiten und Zustände zu lesen. Ein Klick hält sie hier fest.</translation>
    </message>
</context>
<context>
    <name>ChoiceControl</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>ColorControl</name>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open the Samples</source>
        <translation>Beispiele öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Take Back a Move</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Play the Scenario</source>
        <translation>Szenario spielen</translation>
    </message>
    <message>
        <source>Back to Editing</source>
        <translation>Zurück zum Bearbeiten</translation>
    </message>
</context>
<context>
    <name>ConsentDialog</name>
    <message>
        <source>This would write or replace the following, and any pictures or tables that belong beside them:

%1

Allow it only if you want those files replaced. This machine remembers your answer; the project does not.</source>
        <translation>Folgendes würde geschrieben oder ersetzt, samt allen Bildern und Tabellen, die dazugehören:

%1

Erlauben Sie das nur, wenn diese Dateien ersetzt werden sollen. Ihre Antwort wird auf diesem Rechner gespeichert, nicht im Projekt.</translation>
    </message>
    <message>
        <source>Export outside the project’s folder, or to hidden files?</source>
        <translation>An einen Ort außerhalb des Projektordners oder in versteckte Dateien exportieren?</translation>
    </message>
    <message>
        <source>Allow and Export</source>
        <translation>Erlauben und exportieren</translation>
    </message>
</context>
<context>
    <name>DecorationPane</name>
    <message>
        <source>Add a layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>For decoration, which the rules ignore.</source>
        <translation>Für Dekoration, die die Regeln übergehen.</translation>
    </message>
    <message>
        <source>Move the layer up</source>
        <translation>Ebene nach oben</translation>
    </message>
    <message>
        <source>Move the layer down, also below the tiles</source>
        <translation>Ebene nach unten, auch unter die Kacheln</translation>
    </message>
    <message>
        <source>Delete the layer</source>
        <translation>Ebene löschen</translation>
    </message>
</context>
<context>
    <name>DiskBanner</name>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Load the Changes</source>
        <translation>Änderungen laden</translation>
    </message>
    <message>
        <source>Save Mine As…</source>
        <translation>Meine speichern unter…</translation>
    </message>
</context>
<context>
    <name>EvenOutDialog</name>
    <message>
        <source>Even out this map</source>
        <translation>Diesen Spielplan ausgleichen</translation>
    </message>
    <message>
        <source>Change the Map</source>
        <translation>Spielplan ändern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>EveningView</name>
    <message>
        <source>The marked hexes have changed. %1</source>
        <translation>Die markierten Felder wurden geändert. %1</translation>
    </message>
</context>
<context>
    <name>ExportCommands</name>
    <message>
        <source>Export Scenario…</source>
        <translation>Szenario exportieren…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation>Erneut exportieren</translation>
    </message>
    <message>
        <source>Export Again to %1</source>
        <translation>Erneut nach %1 exportieren</translation>
    </message>
    <message>
        <source>Export All Targets</source>
        <translation>Alle Ziele exportieren</translation>
    </message>
    <message>
        <source>Export Targets…</source>
        <translation>Exportziele…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Export As</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
</context>
<context>
    <name>FairnessPanel</name>
    <message>
        <source>Overlay</source>
        <translation>Einfärbung</translation>
    </message>
    <message>
        <source>Hide the fairness table</source>
        <translation>Fairness-Tabelle ausblenden</translation>
    </message>
    <message>
        <source>Place some starts to compare their seats.</source>
        <translation>Setzen Sie Starts, um ihre Spieler zu vergleichen.</translation>
    </message>
    <message>
        <source>Show the distances from seat %1</source>
        <translation>Entfernungen von Spieler %1 zeigen</translation>
    </message>
    <message>
        <source>A board game has no starts to compare. The meter shows whom it favours.</source>
        <translation>Ein Brettspiel hat keine Starts, die sich vergleichen ließen. Die Anzeige der Siegquoten zeigt, wen es begünstigt.</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>If you do not save them, they are lost.</source>
        <translation>Ohne Speichern gehen sie verloren.</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Leave “%1”?</source>
        <translation>„%1“ verlassen?</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>FileDrop</name>
    <message>
        <source>Drop a project or replay to open it, or scenarios, tables, playtests or art to import them</source>
        <translation>Legen Sie ein Projekt oder eine Aufzeichnung zum Öffnen ab, oder Szenarien, Tabellen, Testpartien oder Grafiken zum Importieren</translation>
    </message>
</context>
<context>
    <name>FindingRow</name>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Accept it, with a reason…</source>
        <translation>Mit einer Begründung hinnehmen…</translation>
    </message>
    <message>
        <source>Accept it no longer</source>
        <translation>Nicht mehr hinnehmen</translation>
    </message>
</context>
<context>
    <name>FindingsPanel</name>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
</context>
<context>
    <name>FormRow</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
</context>
<context>
    <name>GeneratorCommands</name>
    <message>
        <source>Generate a Map…</source>
        <translation>Spielplan erzeugen…</translation>
    </message>
    <message>
        <source>Generate Starts and Specials…</source>
        <translation>Starts und Sonderkacheln erzeugen…</translation>
    </message>
    <message>
        <source>Add Lanes</source>
        <translation>Bahnen hinzufügen</translation>
    </message>
    <message>
        <source>Even Out…</source>
        <translation>Ausgleichen…</translation>
    </message>
</context>
<context>
    <name>GeneratorDialog</name>
    <message>
        <source>Generate starts and specials on this map</source>
        <translation>Starts und Sonderkacheln auf diesem Spielplan erzeugen</translation>
    </message>
    <message>
        <source>Generate a map</source>
        <translation>Spielplan erzeugen</translation>
    </message>
    <message>
        <source>1 Layout</source>
        <translation>1 Grundriss</translation>
    </message>
    <message>
        <source>2 Starts</source>
        <translation>2 Starts</translation>
    </message>
    <message>
        <source>3 Rings</source>
        <translation>3 Ringe</translation>
    </message>
    <message>
        <source>4 Specials</source>
        <translation>4 Sonderkacheln</translation>
    </message>
    <message>
        <source>The map as it would be</source>
        <translation>Der Spielplan, wie er würde</translation>
    </message>
    <message>
        <source>Change the Map</source>
        <translation>Spielplan ändern</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>5 Even out</source>
        <translation>5 Ausgleich</translation>
    </message>
</context>
<context>
    <name>HistoryCommands</name>
    <message>
        <source>Save a Named Revision…</source>
        <translation>Benannte Revision speichern…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Verlauf…</translation>
    </message>
</context>
<context>
    <name>HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Revisions</source>
        <translation>Revisionen</translation>
    </message>
    <message>
        <source>Name this revision</source>
        <translation>Diese Revision benennen</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>The differences on the map</source>
        <translation>Die Unterschiede auf dem Spielplan</translation>
    </message>
    <message>
        <source>Restore as a New Revision</source>
        <translation>Als neue Revision wiederherstellen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>HouseDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>ImportCommands</name>
    <message>
        <source>Import a Map, Table or Project…</source>
        <translation>Spielplan, Tabelle oder Projekt importieren…</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Duplicate the card</source>
        <translation>Karte duplizieren</translation>
    </message>
    <message>
        <source>Delete the card from the project</source>
        <translation>Karte aus dem Projekt löschen</translation>
    </message>
    <message>
        <source>Delete (Del)</source>
        <translation>Löschen (Entf)</translation>
    </message>
    <message>
        <source>Back to the scenario (Esc)</source>
        <translation>Zurück zum Szenario (Esc)</translation>
    </message>
</context>
<context>
    <name>IntentNote</name>
    <message>
        <source>Selected unit: %1</source>
        <translation>Gewählte Einheit: %1</translation>
    </message>
</context>
<context>
    <name>InviteBanner</name>
    <message>
        <source>Go On Hosting</source>
        <translation>Tische wieder anbieten</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
</context>
<context>
    <name>InviteCommands</name>
    <message>
        <source>Invite…</source>
        <translation>Einladen…</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Close this table?</source>
        <translation>Diesen Tisch schließen?</translation>
    </message>
    <message>
        <source>Its game is under way. It ends there, and becomes an unfinished playtest. The links stop working for good.</source>
        <translation>Seine Partie läuft noch. Sie endet dort und wird zu einer unbeendeten Testpartie. Die Links werden endgültig ungültig.</translation>
    </message>
    <message>
        <source>Close the Table</source>
        <translation>Tisch schließen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Invite people to play in a browser</source>
        <translation>Zum Spielen im Browser einladen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Save and Open a Table</source>
        <translation>Speichern und Tisch eröffnen</translation>
    </message>
    <message>
        <source>This project’s tables</source>
        <translation>Tische dieses Projekts</translation>
    </message>
    <message>
        <source>None yet. A table is one game, with a link for each person. When the game ends, it joins the project’s playtests.</source>
        <translation>Noch keine. Ein Tisch ist eine Partie, mit einem Link für jeden Menschen. Endet die Partie, kommt sie zu den Testpartien des Projekts.</translation>
    </message>
    <message>
        <source>Send each player the link of their seat, and no other.</source>
        <translation>Schicken Sie jedem Spieler seinen eigenen Link und keinen anderen.</translation>
    </message>
    <message>
        <source>These links work on this computer only. For others, change who can reach it.</source>
        <translation>Diese Links funktionieren nur auf diesem Computer. Für andere ändern Sie, wer Zugang hat.</translation>
    </message>
    <message>
        <source>Links work while this project is open in the editor, or “hexwright serve” runs on it. In between, the games wait.</source>
        <translation>Die Links funktionieren, solange dieses Projekt im Editor offen ist oder „hexwright serve“ darauf läuft. Dazwischen warten die Partien.</translation>
    </message>
    <message>
        <source>Change Who Can Reach the Tables</source>
        <translation>Zugang zu den Tischen ändern</translation>
    </message>
    <message>
        <source>Go On Hosting</source>
        <translation>Tische wieder anbieten</translation>
    </message>
    <message>
        <source>Stop Hosting</source>
        <translation>Nicht mehr anbieten</translation>
    </message>
</context>
<context>
    <name>JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>KeepCheckDialog</name>
    <message>
        <source>Keep this game as a check</source>
        <translation>Diese Partie als Prüfung behalten</translation>
    </message>
    <message>
        <source>The game up to the end of round %1 is played again after every edit. Tick what must still hold then.</source>
        <translation>Die Partie wird nach jeder Änderung bis zum Ende von Runde %1 nachgespielt. Kreuzen Sie an, was dann noch gelten muss.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Spielplan</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Zeiger zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Space or middle button, and drag</source>
        <translation>Mit Leertaste oder mittlerer Maustaste ziehen</translation>
    </message>
    <message>
        <source>While playing</source>
        <translation>Beim Spielen</translation>
    </message>
    <message>
        <source>Run or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>An action back or on</source>
        <translation>Eine Aktion zurück oder vor</translation>
    </message>
    <message>
        <source>To the end of the phase</source>
        <translation>Zum Ende der Phase</translation>
    </message>
    <message>
        <source>Shift+→</source>
        <translation>Umschalt+→</translation>
    </message>
    <message>
        <source>A round back or on</source>
        <translation>Eine Runde zurück oder vor</translation>
    </message>
    <message>
        <source>Ctrl+←  Ctrl+→</source>
        <translation>Strg+←  Strg+→</translation>
    </message>
    <message>
        <source>Ten rounds back or on</source>
        <translation>Zehn Runden zurück oder vor</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>To the setup or the end</source>
        <translation>Zum Aufbau oder Ende</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Pos1, Ende</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Next or previous control</source>
        <translation>Nächstes oder voriges Element</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>Open a menu</source>
        <translation>Menü öffnen</translation>
    </message>
    <message>
        <source>Alt and its underlined letter</source>
        <translation>Alt und der unterstrichene Buchstabe</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>LabCommands</name>
    <message>
        <source>Leave the Lab</source>
        <translation>Labor verlassen</translation>
    </message>
    <message>
        <source>Open the Lab</source>
        <translation>Labor öffnen</translation>
    </message>
    <message>
        <source>Play Many Games</source>
        <translation>Viele Partien spielen</translation>
    </message>
    <message>
        <source>Sweep Sizes and Values</source>
        <translation>Größen und Werte durchspielen</translation>
    </message>
    <message>
        <source>Set and Check Targets</source>
        <translation>Ziele setzen und prüfen</translation>
    </message>
    <message>
        <source>Suggest Edits</source>
        <translation>Änderungen vorschlagen</translation>
    </message>
    <message>
        <source>Record Playtests</source>
        <translation>Testpartien erfassen</translation>
    </message>
    <message>
        <source>Compare Kept Results</source>
        <translation>Gespeicherte Ergebnisse vergleichen</translation>
    </message>
    <message>
        <source>Look for Suggestions When Idle</source>
        <translation>Im Leerlauf nach Vorschlägen suchen</translation>
    </message>
    <message>
        <source>Explain Why a Side Wins</source>
        <translation>Erklären, warum eine Seite gewinnt</translation>
    </message>
</context>
<context>
    <name>LabOutcome</name>
    <message>
        <source>These figures are not of the scenario as it is now.</source>
        <translation>Diese Zahlen gelten nicht für den jetzigen Stand des Szenarios.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Spielplan</translation>
    </message>
</context>
<context>
    <name>LabPage</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your own language, for the Language menu.</extracomment>
        <translation>Deutsch (von einem KI-Modell übersetzt)</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when you next start Hexwright.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Hexwright.</translation>
    </message>
</context>
<context>
    <name>LayersCard</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Show and unlock all layers</source>
        <translation>Alle Ebenen einblenden und entsperren</translation>
    </message>
    <message>
        <source>Layers (some are hidden or locked)</source>
        <translation>Ebenen (einige sind ausgeblendet oder gesperrt)</translation>
    </message>
    <message>
        <source>Hide “%1”</source>
        <translation>„%1“ ausblenden</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>„%1“ einblenden</translation>
    </message>
    <message>
        <source>Unlock “%1”</source>
        <translation>„%1“ entsperren</translation>
    </message>
    <message>
        <source>Lock “%1”</source>
        <translation>„%1“ sperren</translation>
    </message>
</context>
<context>
    <name>LayoutsView</name>
    <message>
        <source>Layouts</source>
        <translation>Layouts</translation>
    </message>
    <message>
        <source>Make a new layout from this one</source>
        <translation>Neues Layout aus diesem erstellen</translation>
    </message>
    <message>
        <source>Delete the layout</source>
        <translation>Layout löschen</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Bring forward (Page Up)</source>
        <translation>Nach vorn (Bild auf)</translation>
    </message>
    <message>
        <source>Send backward (Page Down)</source>
        <translation>Nach hinten (Bild ab)</translation>
    </message>
    <message>
        <source>Duplicate the box (Ctrl+D)</source>
        <translation>Box duplizieren (Strg+D)</translation>
    </message>
    <message>
        <source>Delete the box (Del)</source>
        <translation>Box löschen (Entf)</translation>
    </message>
    <message>
        <source>Add a box…</source>
        <translation>Box hinzufügen…</translation>
    </message>
    <message>
        <source>Try it on</source>
        <translation>Ausprobieren an</translation>
    </message>
    <message>
        <source>Show the face</source>
        <translation>Vorderseite zeigen</translation>
    </message>
    <message>
        <source>Show the back</source>
        <translation>Rückseite zeigen</translation>
    </message>
    <message>
        <source>The card in this layout</source>
        <translation>Die Karte in diesem Layout</translation>
    </message>
    <message>
        <source>Make a copy to move its boxes.</source>
        <translation>Erstellen Sie eine Kopie, um die Boxen zu verschieben.</translation>
    </message>
</context>
<context>
    <name>LibraryDialog</name>
    <message>
        <source>Add an Ability</source>
        <translation>Fähigkeit hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Write my own</source>
        <translation>Selbst schreiben</translation>
    </message>
    <message>
        <source>Search: poison, taunt, knockback, summon…</source>
        <translation>Suchen: Gift, taunt, knockback, summon…</translation>
    </message>
    <message>
        <source>Search the abilities</source>
        <translation>Fähigkeiten durchsuchen</translation>
    </message>
    <message>
        <source>None goes by that word. Try another, or write your own.</source>
        <translation>Zu diesem Wort gibt es keine. Versuchen Sie ein anderes, oder schreiben Sie selbst eine.</translation>
    </message>
</context>
<context>
    <name>LineControl</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>LinkBanner</name>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Show All…</source>
        <translation>Alle anzeigen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>LinkCommands</name>
    <message>
        <source>Linked Files…</source>
        <translation>Verknüpfte Dateien…</translation>
    </message>
</context>
<context>
    <name>LinkRow</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>QR Code</source>
        <translation>QR-Code</translation>
    </message>
</context>
<context>
    <name>LinksDialog</name>
    <message>
        <source>Linked Files</source>
        <translation>Verknüpfte Dateien</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>These are read again when they change. What you edit here lasts until the same cell changes there.</source>
        <translation>Diese werden neu gelesen, wenn sie sich ändern. Was Sie hier bearbeiten, bleibt, bis sich dort dieselbe Zelle ändert.</translation>
    </message>
    <message>
        <source>None. Importing a table or choosing a picture links its file.</source>
        <translation>Keine. Wer eine Tabelle importiert oder ein Bild wählt, verknüpft die Datei.</translation>
    </message>
    <message>
        <source>The last reading</source>
        <translation>Das letzte Einlesen</translation>
    </message>
    <message>
        <source>Nothing to tell.</source>
        <translation>Nichts zu berichten.</translation>
    </message>
    <message>
        <source>Allow These Files</source>
        <translation>Diese Dateien erlauben</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verknüpfung lösen</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Neu lesen</translation>
    </message>
</context>
<context>
    <name>LiveBar</name>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Go on (Space)</source>
        <translation>Weiter (Leertaste)</translation>
    </message>
    <message>
        <source>Slower (,)</source>
        <translation>Langsamer (,)</translation>
    </message>
    <message>
        <source>Faster (.)</source>
        <translation>Schneller (.)</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Select all your troops (A)</source>
        <translation>Alle Ihre Truppen auswählen (A)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>The selected units stay where they are (S)</source>
        <translation>Die ausgewählten Einheiten bleiben, wo sie sind (S)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Key %1
%2</source>
        <translation>Taste %1
%2</translation>
    </message>
</context>
<context>
    <name>LoadArtDialog</name>
    <message>
        <source>Load art</source>
        <translation>Grafik laden</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>The pictures on a map</source>
        <translation>Die Bilder auf einem Spielplan</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>%1* – Hexwright</source>
        <translation>%1* – Hexwright</translation>
    </message>
    <message>
        <source>%1 – Hexwright</source>
        <translation>%1 – Hexwright</translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>Spiel&amp;plan</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Seitenleisten</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Balance</source>
        <translation>Ba&amp;lance</translation>
    </message>
</context>
<context>
    <name>MainToolBar</name>
    <message>
        <source>Switch between editing and playing (F5)</source>
        <translation>Zwischen Bearbeiten und Spielen wechseln (F5)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Keep this game with the scenario, to be played again after every edit</source>
        <translation>Diese Partie beim Szenario behalten und nach jeder Änderung nachspielen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Is it fair, and how long does it play? (F6)</source>
        <translation>Ist es fair, und wie lange dauert es? (F6)</translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message>
        <source>Map</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Add the first scenario</source>
        <translation>Erstes Szenario hinzufügen</translation>
    </message>
</context>
<context>
    <name>MatchBar</name>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Lose this game</source>
        <translation>Diese Partie verlieren</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Nächste Partie</translation>
    </message>
    <message>
        <source>Play again…</source>
        <translation>Noch einmal spielen…</translation>
    </message>
    <message>
        <source>Leave match</source>
        <translation>Match verlassen</translation>
    </message>
    <message>
        <source>End the match, and keep this game on view to step through</source>
        <translation>Das Match beenden und diese Partie zum Durchgehen behalten</translation>
    </message>
    <message>
        <source>%1  %2  %3</source>
        <translation>%1  %2  %3</translation>
    </message>
    <message>
        <source>The players change seats, and the clock starts at once</source>
        <translation>Die Plätze werden getauscht, und die Uhr läuft sofort</translation>
    </message>
</context>
<context>
    <name>MatchClock</name>
    <message>
        <source>Turn: %1</source>
        <translation>Zug: %1</translation>
    </message>
</context>
<context>
    <name>MatchCommands</name>
    <message>
        <source>Play a Match…</source>
        <translation>Match spielen…</translation>
    </message>
</context>
<context>
    <name>MatchDialog</name>
    <message>
        <source>Play a match</source>
        <translation>Match spielen</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Uhr starten</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>%1 for you</source>
        <translation>%1 für Sie</translation>
    </message>
    <message>
        <source>%1 for the opponent</source>
        <translation>%1 für den Gegner</translation>
    </message>
    <message>
        <source>The same as yours</source>
        <translation>Wie bei Ihnen</translation>
    </message>
    <message>
        <source>The opponent has seat 1 in the first game</source>
        <translation>Der Gegner ist in der ersten Partie Spieler 1</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>“%1” is not %2</source>
        <translation>„%1“ ist unzulässig; erwartet: %2</translation>
    </message>
    <message>
        <source>the JSON is past the limit of %1 values</source>
        <translation>das JSON überschreitet die Grenze von %1 Werten</translation>
    </message>
    <message>
        <source>this is not Base64</source>
        <translation>dies ist kein Base64</translation>
    </message>
    <message>
        <source>there is no card “%1”</source>
        <translation>es gibt keine Karte „%1“</translation>
    </message>
    <message>
        <source>several cards are called “%1”; give the id of one</source>
        <translation>mehrere Karten heißen „%1“; geben Sie die ID an</translation>
    </message>
    <message>
        <source>“%1” is not a seed</source>
        <translation>„%1“ ist kein Seed</translation>
    </message>
    <message>
        <source>“%1” is no Wesnoth terrain code such as Gg or Hh^Fp</source>
        <translation>„%1“ ist kein Wesnoth-Geländecode wie Gg oder Hh^Fp</translation>
    </message>
    <message>
        <source>the tile type “%1” is written as %2; --map can give it another code</source>
        <translation>der Kacheltyp „%1“ wird als %2 geschrieben; --map kann ihm einen anderen Code geben</translation>
    </message>
    <message>
        <source>--deck prints only cards, so it does not go with --part %1</source>
        <translation>--deck druckt nur Karten und passt daher nicht zu --part %1</translation>
    </message>
    <message>
        <source>the mapping gives “%1” the asset “%2”, which is no path such as /Game/Tiles/Lava</source>
        <translation>die Zuordnung gibt „%1“ das Asset „%2“; das ist kein Pfad wie /Game/Tiles/Lava</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>“%1” is not I/N, with I from 0 to below N, and N up to %2</source>
        <translation>„%1“ hat nicht die Form I/N, mit I von 0 bis unter N und N bis %2</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3, as nothing shows whether the day or the month comes first; write it in one of these ways</source>
        <translation>„%1“ kann %2 oder %3 sein, denn nichts zeigt, ob Tag oder Monat vorn steht; schreiben Sie es auf eine dieser Weisen</translation>
    </message>
    <message>
        <source>“%1” is not a date; write it as 2026-03-14</source>
        <translation>„%1“ ist kein Datum; schreiben Sie es wie 2026-03-14</translation>
    </message>
    <message>
        <source>there is no scenario “%1”; did you mean “%2”?</source>
        <translation>es gibt kein Szenario „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>there is no scenario “%1”</source>
        <translation>es gibt kein Szenario „%1“</translation>
    </message>
    <message>
        <source>there is no scenario “%1”; it has %2</source>
        <translation>es gibt kein Szenario „%1“; vorhanden: %2</translation>
    </message>
    <message>
        <source>the row names no scenario; name it in a column “scenario”, or with --scenario</source>
        <translation>die Zeile nennt kein Szenario; nennen Sie es in einer Spalte „scenario“ oder mit --scenario</translation>
    </message>
    <message>
        <source>a seed</source>
        <translation>ein Seed</translation>
    </message>
    <message>
        <source>a hash of 16 hexadecimal digits</source>
        <translation>ein Hash aus 16 Hexadezimalziffern</translation>
    </message>
    <message>
        <source>result %1 is not as it was kept</source>
        <translation>Ergebnis %1 ist nicht mehr so, wie es gespeichert wurde</translation>
    </message>
    <message>
        <source>the picture has more pixels than the limit of %1 × %2</source>
        <translation>das Bild hat mehr Pixel als die erlaubten %1 × %2</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Schaden zufügen</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Give Rad</source>
        <translation>Rad geben</translation>
    </message>
    <message>
        <source>Give a bonus</source>
        <translation>Bonus geben</translation>
    </message>
    <message>
        <source>Spawn units</source>
        <translation>Einheiten erscheinen lassen</translation>
    </message>
    <message>
        <source>Place a breeder</source>
        <translation>Brutstätte setzen</translation>
    </message>
    <message>
        <source>Evolve critters</source>
        <translation>Kreaturen entwickeln</translation>
    </message>
    <message>
        <source>The most figures that evolve. 0 for all.</source>
        <translation>So viele Figuren entwickeln sich höchstens. 0 für alle.</translation>
    </message>
    <message>
        <source>Change a tile</source>
        <translation>Kachel ändern</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>Nachricht zeigen</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Partie gewinnen</translation>
    </message>
    <message>
        <source>Layout only</source>
        <translation>Nur Spielplan</translation>
    </message>
    <message>
        <source>Action refused</source>
        <translation>Aktion abgelehnt</translation>
    </message>
    <message>
        <source>End of the game</source>
        <translation>Ende der Partie</translation>
    </message>
    <message>
        <source>this is not a count from %1 to %2</source>
        <translation>dies ist keine Anzahl von %1 bis %2</translation>
    </message>
    <message>
        <source>take %1 damage</source>
        <translation>erleide %1 Schaden</translation>
    </message>
    <message>
        <source>take damage equal to %1</source>
        <translation>erleide so viel Schaden wie %1</translation>
    </message>
    <message>
        <source>deal %1 damage to %2</source>
        <translation>teile %1 Schaden an %2 aus</translation>
    </message>
    <message>
        <source>deal damage to %1 equal to %2</source>
        <translation>teile an %1 so viel Schaden aus wie %2</translation>
    </message>
    <message>
        <source>heal %1 HP</source>
        <translation>heile %1 LP</translation>
    </message>
    <message>
        <source>heal HP equal to %1</source>
        <translation>heile so viele LP wie %1</translation>
    </message>
    <message>
        <source>heal %1 by %2 HP</source>
        <translation>heile %1 um %2 LP</translation>
    </message>
    <message>
        <source>heal %1 by %2</source>
        <translation>heile %1 um %2</translation>
    </message>
    <message>
        <source>lose %1 Rad</source>
        <translation>verliere %1 Rad</translation>
    </message>
    <message>
        <source>gain %1 Rad</source>
        <translation>erhalte %1 Rad</translation>
    </message>
    <message>
        <source>gain Rad equal to %1</source>
        <translation>erhalte so viel Rad wie %1</translation>
    </message>
    <message>
        <source>take %1 Rad from %2</source>
        <translation>%2 verliert %1 Rad</translation>
    </message>
    <message>
        <source>give %1 Rad to %2</source>
        <translation>%2 erhält %1 Rad</translation>
    </message>
    <message>
        <source>give Rad to %1 equal to %2</source>
        <translation>%1 erhält so viel Rad wie %2</translation>
    </message>
    <message>
        <source>gain %1</source>
        <translation>erhalte %1</translation>
    </message>
    <message>
        <source>gain extra %1 equal to %2</source>
        <translation>erhalte zusätzlich so viel %1 wie %2</translation>
    </message>
    <message>
        <source>give %1 to %2</source>
        <translation>%2 erhält %1</translation>
    </message>
    <message>
        <source>give extra %1 to %2 equal to %3</source>
        <translation>%2 erhält zusätzlich so viel %1 wie %3</translation>
    </message>
    <message>
        <source>spawn %1 at %2</source>
        <translation>spawne %1 bei %2</translation>
    </message>
    <message>
        <source>place %1 at %2</source>
        <translation>setze %1 auf %2</translation>
    </message>
    <message>
        <source>evolve each wild critter</source>
        <translation>entwickle jede wilde Kreatur</translation>
    </message>
    <message>
        <source>evolve each wild %1</source>
        <translation>entwickle jede wilde %1-Kreatur</translation>
    </message>
    <message>
        <source>evolve %1</source>
        <translation>entwickle %1</translation>
    </message>
    <message>
        <source>lay %1 terrain here</source>
        <translation>lege hier das Gelände %1</translation>
    </message>
    <message>
        <source>lay %1 terrain at %2</source>
        <translation>lege das Gelände %1 auf %2</translation>
    </message>
    <message>
        <source>lay %1 terrain on %2</source>
        <translation>lege das Gelände %1 auf %2</translation>
    </message>
    <message>
        <source>lay %1 terrain at %2 and not on %3</source>
        <translation>lege das Gelände %1 auf %2 und nicht auf %3</translation>
    </message>
    <message>
        <source>say %1</source>
        <translation>sage %1</translation>
    </message>
    <message>
        <source>win the game</source>
        <translation>gewinne die Partie</translation>
    </message>
    <message>
        <source>%1 wins the game</source>
        <translation>%1 gewinnt die Partie</translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation>Partie verlieren</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>verliere die Partie</translation>
    </message>
    <message>
        <source>%1 loses the game</source>
        <translation>%1 verliert die Partie</translation>
    </message>
    <message>
        <source>Give a status</source>
        <translation>Zustand geben</translation>
    </message>
    <message>
        <source>0 lasts until it is cured.</source>
        <translation>0 hält bis zur Heilung.</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>Kurieren</translation>
    </message>
    <message>
        <source>remove every status from %1</source>
        <translation>%1 verliert jeden Zustand</translation>
    </message>
    <message>
        <source>remove %1 from %2</source>
        <translation>%2 verliert %1</translation>
    </message>
    <message>
        <source>Push or pull</source>
        <translation>Stoßen oder ziehen</translation>
    </message>
    <message>
        <source>pull %1 by %2</source>
        <translation>ziehe %1 um %2</translation>
    </message>
    <message>
        <source>push %1 by %2</source>
        <translation>stoße %1 um %2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>move to %1</source>
        <translation>springe auf %1</translation>
    </message>
    <message>
        <source>Swap places</source>
        <translation>Plätze tauschen</translation>
    </message>
    <message>
        <source>swap places with %1</source>
        <translation>tausche den Platz gegen %1</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>attackiere %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>cancel it</source>
        <translation>verhindere das</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Töten</translation>
    </message>
    <message>
        <source>die</source>
        <translation>stirb</translation>
    </message>
    <message>
        <source>kill %1</source>
        <translation>töte %1</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Beschwören</translation>
    </message>
    <message>
        <source>summon %1</source>
        <translation>beschwöre %1</translation>
    </message>
    <message>
        <source>summon %1 at %2</source>
        <translation>beschwöre %1 auf %2</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Verwandeln</translation>
    </message>
    <message>
        <source>become %1</source>
        <translation>werde zu %1</translation>
    </message>
    <message>
        <source>turn %1 into %2</source>
        <translation>verwandle %1 in %2</translation>
    </message>
    <message>
        <source>Take control</source>
        <translation>Kontrolle übernehmen</translation>
    </message>
    <message>
        <source>take control of %1</source>
        <translation>übernimm %1</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>draw from the deck %1</source>
        <translation>ziehe vom Deck %1</translation>
    </message>
    <message>
        <source>draw from the deck %1 for %2</source>
        <translation>ziehe vom Deck %1 für %2</translation>
    </message>
    <message>
        <source>reset %1</source>
        <translation>setze %1 auf 0</translation>
    </message>
    <message>
        <source>subtract %1 from %2</source>
        <translation>senke %2 um %1</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>erhöhe %2 um %1</translation>
    </message>
    <message>
        <source>Give a trait</source>
        <translation>Merkmal geben</translation>
    </message>
    <message>
        <source>Change a counter</source>
        <translation>Zähler ändern</translation>
    </message>
    <message>
        <source>%1 goes with --skills</source>
        <translation>%1 gehört zu --skills</translation>
    </message>
    <message>
        <source>“%1” is none of %2</source>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>--cards does not go with --keep cards</source>
        <translation>--cards passt nicht zu --keep cards</translation>
    </message>
    <message>
        <source>no seat of this replay was played by a person</source>
        <translation>in dieser Aufzeichnung hat kein Mensch mitgespielt</translation>
    </message>
    <message>
        <source>this would put %1 cards on the table, and the limit is %2; try one --deck</source>
        <translation>das wären %1 Karten auf dem Tisch, erlaubt sind %2; versuchen Sie es mit --deck</translation>
    </message>
    <message>
        <source>its data does not hold the %1 cells that its size asks for</source>
        <translation>ihre Daten enthalten nicht die %1 Felder, die ihre Größe verlangt</translation>
    </message>
    <message>
        <source>the file “%1” is missing; it belongs with the scenario, so copy the two together</source>
        <translation>die Datei „%1“ fehlt; sie gehört zum Szenario, kopieren Sie also beide zusammen</translation>
    </message>
    <message>
        <source>“%1” is a link that leads out of the scenario&apos;s folder</source>
        <translation>„%1“ ist ein Link, der aus dem Ordner des Szenarios hinausführt</translation>
    </message>
    <message>
        <source>the file “%1” cannot be read</source>
        <translation>die Datei „%1“ lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>a game of “%1” is kept as a playtest</source>
        <translation>eine Partie „%1“ ist als Testpartie gespeichert</translation>
    </message>
    <message>
        <source>a game is kept in this file, which “hexwright import --playtests” takes</source>
        <translation>eine Partie ist in dieser Datei gespeichert, die „hexwright import --playtests“ annimmt</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>Menus run out of time</source>
        <translation>Menüs haben ein Zeitlimit</translation>
    </message>
    <message>
        <source>This browser cannot keep the game, so it ends if you reload or close the page.</source>
        <translation>Dieser Browser kann die Partie nicht speichern. Sie endet, wenn Sie die Seite neu laden oder schließen.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie beginnen</translation>
    </message>
    <message>
        <source>It is this seat’s turn. Hand the device to its player.</source>
        <translation>Dieser Spieler ist am Zug. Geben Sie das Gerät weiter.</translation>
    </message>
    <message>
        <source>The game is over. Hand the device to this seat’s player for a few questions.</source>
        <translation>Die Partie ist vorbei. Geben Sie das Gerät für ein paar Fragen an diesen Spieler.</translation>
    </message>
    <message>
        <source>I am ready</source>
        <translation>Ich bin bereit</translation>
    </message>
    <message>
        <source>Save the replay</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Please save the replay, and send that file to the game’s designer. It holds the moves, times, names, notes and answers.</source>
        <translation>Bitte speichern Sie die Aufzeichnung und schicken Sie die Datei dem Designer des Spiels. Sie enthält die Züge, Zeiten, Namen, Notizen und Antworten.</translation>
    </message>
    <message>
        <source>No file was saved?</source>
        <translation>Keine Datei gespeichert?</translation>
    </message>
    <message>
        <source>Copy this text, and send that instead.</source>
        <translation>Kopieren Sie diesen Text und schicken Sie ihn stattdessen.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>This game will be gone, unless you have saved its replay.</source>
        <translation>Diese Partie geht verloren, wenn Sie ihre Aufzeichnung nicht gespeichert haben.</translation>
    </message>
    <message>
        <source>The game cannot go on.</source>
        <translation>Die Partie kann nicht weitergehen.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ein Mensch</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Anfänger-Bot</translation>
    </message>
    <message>
        <source>Regular bot</source>
        <translation>Geübter Bot</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Experten-Bot</translation>
    </message>
    <message>
        <source>Bot “%1”</source>
        <translation>Bot „%1“</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the project has no scenario “%1”; name the one that was played with --scenario</source>
        <translation>das Projekt hat kein Szenario „%1“; nennen Sie das gespielte mit --scenario</translation>
    </message>
    <message>
        <source>this game has the rules “%1”, but “%2” has “%3”</source>
        <translation>diese Partie hat die Regeln „%1“, aber „%2“ hat „%3“</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The tag of the language of this translation, such as &quot;de&quot;</extracomment>
        <translation>de</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>der Text hat mehr als %1 Zeichen</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>„%1“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>“%1” is not on offer to both seats, nor is any other</source>
        <translation>„%1“ steht nicht beiden Spielern zur Wahl, und auch nichts anderes</translation>
    </message>
    <message>
        <source>“%1” is not on offer to both seats; these are: %2</source>
        <translation>„%1“ steht nicht beiden Spielern zur Wahl; das tun: %2</translation>
    </message>
    <message>
        <source>Two persons cannot play in real time at one screen.</source>
        <translation>Zwei Menschen können an einem Bildschirm nicht in Echtzeit spielen.</translation>
    </message>
    <message>
        <source>Headquarters</source>
        <translation>Hauptquartier</translation>
    </message>
</context>
<context>
    <name>MeterPanel</name>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>Hide the win rates</source>
        <translation>Siegquoten ausblenden</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Find what causes this</source>
        <translation>Die Ursache dafür finden</translation>
    </message>
</context>
<context>
    <name>MinimapCard</name>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>NameRevisionDialog</name>
    <message>
        <source>Save a named revision</source>
        <translation>Benannte Revision speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A name, such as “After Tuesday&apos;s playtest”</source>
        <translation>Ein Name, etwa „Nach dem Testspiel am Dienstag“</translation>
    </message>
</context>
<context>
    <name>NamedControl</name>
    <message>
        <source>Name of “%1”</source>
        <translation>Name von „%1“</translation>
    </message>
</context>
<context>
    <name>NewDialog</name>
    <message>
        <source>New project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgangspunkt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Flat tops</source>
        <translation>Kante oben</translation>
    </message>
    <message>
        <source>Pointy tops</source>
        <translation>Spitze oben</translation>
    </message>
</context>
<context>
    <name>NumberControl</name>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
</context>
<context>
    <name>OverlayLegend</name>
    <message>
        <source>Remove the overlay</source>
        <translation>Einfärbung entfernen</translation>
    </message>
</context>
<context>
    <name>OverlayMenu</name>
    <message>
        <source>Overlay</source>
        <translation>Einfärbung</translation>
    </message>
</context>
<context>
    <name>PanelCommands</name>
    <message>
        <source>Scenarios and Decks</source>
        <translation>Szenarien und Decks</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Inspector and Checks</source>
        <translation>Inspektor und Prüfungen</translation>
    </message>
    <message>
        <source>Undo Steps</source>
        <translation>Bearbeitungsschritte</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Win Rates</source>
        <translation>Siegquoten</translation>
    </message>
</context>
<context>
    <name>PictureControl</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Unreadable…</source>
        <translation>Nicht lesbar…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Move and zoom the picture</source>
        <translation>Bild verschieben und zoomen</translation>
    </message>
    <message>
        <source>Drag the picture to move it.</source>
        <translation>Ziehen Sie das Bild, um es zu verschieben.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>PlayBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the setup</source>
        <translation>Zurück zum Aufbau</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Take back one action</source>
        <translation>Eine Aktion zurücknehmen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Pause the game</source>
        <translation>Partie anhalten</translation>
    </message>
    <message>
        <source>Let the game run</source>
        <translation>Partie laufen lassen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Play one action, such as a move or an attack</source>
        <translation>Eine Aktion spielen, etwa eine Bewegung oder einen Angriff</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Play to the end of a round</source>
        <translation>Bis zum Ende einer Runde spielen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Actions a second: %1</source>
        <translation>Aktionen pro Sekunde: %1</translation>
    </message>
    <message>
        <source>Play to the end of a phase of the round</source>
        <translation>Bis zum Ende einer Phase der Runde spielen</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Play one tick</source>
        <translation>Einen Takt spielen</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Sekunde</translation>
    </message>
    <message>
        <source>Play to the end of a second</source>
        <translation>Bis zum Ende einer Sekunde spielen</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>Tempo: %1</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>A seed is a whole number from 0 to 18446744073709551615.</source>
        <translation>Ein Seed ist eine ganze Zahl von 0 bis 18446744073709551615.</translation>
    </message>
    <message>
        <source>Start again with a new seed</source>
        <translation>Mit neuem Seed von vorn beginnen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Nothing has happened yet. Step through the game with the buttons under the board.</source>
        <translation>Noch ist nichts geschehen. Mit den Schaltflächen unter dem Spielplan gehen Sie die Partie durch.</translation>
    </message>
    <message>
        <source>Cell %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>Point at a cell to see what is on it. Click it to keep it here.</source>
        <translation>Zeigen Sie auf ein Feld, um zu sehen, was darauf ist. Ein Klick hält es hier fest.</translation>
    </message>
</context>
<context>
    <name>ProgramCommands</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>About Hexwright</source>
        <translation>Über Hexwright</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
</context>
<context>
    <name>ProjectPanel</name>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>New scenario from a shape or template</source>
        <translation>Neues Szenario aus Form oder Vorlage</translation>
    </message>
    <message>
        <source>Duplicate the scenario</source>
        <translation>Szenario duplizieren</translation>
    </message>
    <message>
        <source>Rename the scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>Delete the scenario</source>
        <translation>Szenario löschen</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Add a deck</source>
        <translation>Deck hinzufügen</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Deck löschen</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>Tile types</source>
        <translation>Kacheltypen</translation>
    </message>
</context>
<context>
    <name>RecentMenu</name>
    <message>
        <source>Open Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>RecoveryCommands</name>
    <message>
        <source>Recover Unsaved Work…</source>
        <translation>Ungespeicherte Arbeit retten…</translation>
    </message>
</context>
<context>
    <name>RecoveryDialog</name>
    <message>
        <source>Recover unsaved work?</source>
        <translation>Ungespeicherte Arbeit retten?</translation>
    </message>
    <message>
        <source>Hexwright ended before this work was saved. What you leave for later stays under File › Recover Unsaved Work.</source>
        <translation>Hexwright wurde beendet, bevor diese Arbeit gespeichert war. Was Sie für später lassen, bleibt unter Datei › Ungespeicherte Arbeit retten.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>ReplayCommands</name>
    <message>
        <source>Open Replay…</source>
        <translation>Aufzeichnung öffnen…</translation>
    </message>
    <message>
        <source>Save Replay…</source>
        <translation>Aufzeichnung speichern…</translation>
    </message>
    <message>
        <source>Keep as Check…</source>
        <translation>Als Prüfung behalten…</translation>
    </message>
</context>
<context>
    <name>ReportFinding</name>
    <message>
        <source>Watch a Game</source>
        <translation>Eine Partie ansehen</translation>
    </message>
</context>
<context>
    <name>ResizeCommands</name>
    <message>
        <source>Resize the Map…</source>
        <translation>Größe ändern…</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize the map</source>
        <translation>Größe des Spielplans ändern</translation>
    </message>
    <message>
        <source>Grow</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>All round</source>
        <translation>Rundum</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>By how many</source>
        <translation>Um wie viele</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Weniger</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Strecken</translation>
    </message>
    <message>
        <source>Everything stays on its hex.</source>
        <translation>Alles bleibt auf seinem Feld.</translation>
    </message>
    <message>
        <source>What would be lost</source>
        <translation>Was verloren ginge</translation>
    </message>
    <message>
        <source>Only plain tiles.</source>
        <translation>Nur einfache Kacheln.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>The map as it would be</source>
        <translation>Der Spielplan, wie er würde</translation>
    </message>
    <message>
        <source>Resize and Drop Pieces</source>
        <translation>Ändern und Objekte verwerfen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>To a size</source>
        <translation>Auf eine Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Pieces and holes keep their places in proportion.</source>
        <translation>Objekte und Löcher behalten ihren Platz im Verhältnis.</translation>
    </message>
    <message>
        <source>Terrain, lanes, areas and pieces move and grow in proportion.</source>
        <translation>Gelände, Bahnen, Gebiete und Objekte wandern und wachsen im Verhältnis mit.</translation>
    </message>
</context>
<context>
    <name>RulesBanner</name>
    <message>
        <source>Give It the Rules</source>
        <translation>Regeln übernehmen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Give it the rules?</source>
        <translation>Regeln übernehmen?</translation>
    </message>
</context>
<context>
    <name>ScenarioCommands</name>
    <message>
        <source>Duplicate Scenario</source>
        <translation>Szenario duplizieren</translation>
    </message>
    <message>
        <source>Rename Scenario</source>
        <translation>Szenario umbenennen</translation>
    </message>
    <message>
        <source>Delete Scenario</source>
        <translation>Szenario löschen</translation>
    </message>
</context>
<context>
    <name>SearchCommands</name>
    <message>
        <source>Search Commands…</source>
        <translation>Befehle suchen…</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Search commands, tools and scenarios</source>
        <translation>Befehle, Werkzeuge und Szenarien suchen</translation>
    </message>
    <message>
        <source>Nothing has that name.</source>
        <translation>Nichts trägt diesen Namen.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Out</source>
        <translation>Ausgeschieden</translation>
    </message>
    <message>
        <source>Player of seat %1</source>
        <translation>Wer Spieler %1 spielt</translation>
    </message>
</context>
<context>
    <name>SeedSheetView</name>
    <message>
        <source>Seeds, the fairest first</source>
        <translation>Seeds, faire zuerst</translation>
    </message>
    <message>
        <source>Other Seeds</source>
        <translation>Andere Seeds</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>How the sides share the wins of a few quick games, before the map is evened out.</source>
        <translation>Wie sich die Siege einiger schneller Partien auf die Seiten verteilen, vor dem Ausgleich.</translation>
    </message>
</context>
<context>
    <name>SentenceControl</name>
    <message>
        <source>Discard what I typed</source>
        <translation>Eingabe verwerfen</translation>
    </message>
</context>
<context>
    <name>SetupPane</name>
    <message>
        <source>Before the game</source>
        <translation>Vor der Partie</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Match…</translation>
    </message>
</context>
<context>
    <name>SheetRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>New card…</source>
        <translation>Neue Karte…</translation>
    </message>
</context>
<context>
    <name>SheetTabs</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
</context>
<context>
    <name>SketchBar</name>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Remove the sketch</source>
        <translation>Skizze entfernen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>SketchCommands</name>
    <message>
        <source>Choose a Sketch to Trace…</source>
        <translation>Skizze zum Abpausen wählen…</translation>
    </message>
    <message>
        <source>Move, Size or Remove the Sketch</source>
        <translation>Skizze verschieben, skalieren oder entfernen</translation>
    </message>
</context>
<context>
    <name>SketchFrame</name>
    <message>
        <source>Sketch. The arrow keys move it, + and − size it, and Enter is done</source>
        <translation>Skizze. Die Pfeiltasten verschieben sie, + und − ändern die Größe, die Eingabetaste schließt ab</translation>
    </message>
</context>
<context>
    <name>SolutionBar</name>
    <message>
        <source>Stop solving</source>
        <translation>Lösen beenden</translation>
    </message>
</context>
<context>
    <name>StampDialog</name>
    <message>
        <source>Keep as a stamp, for every project</source>
        <translation>Als Stempel behalten, für alle Projekte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>SwitchControl</name>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>TableImportDialog</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>None of These</source>
        <translation>Keine davon</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Link the file: read it again whenever it changes</source>
        <translation>Datei verknüpfen: bei jeder Änderung neu lesen</translation>
    </message>
</context>
<context>
    <name>TargetsDialog</name>
    <message>
        <source>Export targets</source>
        <translation>Exportziele</translation>
    </message>
    <message>
        <source>To add one, choose File › Export As and tick “Keep as a target”. Paths count from the project’s folder. In a build script, “hexwright export PROJECT --all” writes them all.</source>
        <translation>Um eines hinzuzufügen, wählen Sie Datei › Exportieren als und haken Sie „Als Ziel merken“ an. Pfade gelten ab dem Ordner des Projekts. In einem Build-Skript schreibt „hexwright export PROJEKT --all“ alle.</translation>
    </message>
    <message>
        <source>Change and export %1</source>
        <translation>%1 ändern und exportieren</translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation>%1 vergessen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Export All Targets</source>
        <translation>Alle Ziele exportieren</translation>
    </message>
</context>
<context>
    <name>TileMappingDialog</name>
    <message>
        <source>Which tile of %1 is which type?</source>
        <translation>Welche Kachel aus %1 ist welcher Typ?</translation>
    </message>
    <message>
        <source>Each becomes a type of the scenario’s own, which behaves as you choose. Click one to see where it lies.</source>
        <translation>Jede wird ein eigener Typ des Szenarios, der sich wie gewählt verhält. Ein Klick zeigt, wo sie liegt.</translation>
    </message>
    <message>
        <source>The map as it would be</source>
        <translation>Der Spielplan, wie er würde</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Keep a type for each tile</source>
        <translation>Für jede Kachel einen Typ behalten</translation>
    </message>
    <message>
        <source>Each becomes the type that you choose, and its picture one of that type’s. Click one to see where it lies.</source>
        <translation>Jede wird zu dem Typ, den Sie wählen, und ihr Bild zu einem seiner Bilder. Klicken Sie auf eine, um zu sehen, wo sie liegt.</translation>
    </message>
    <message>
        <source>A tile of a higher layer leaves its hex as the ground has it, unless you choose another type than Generic.</source>
        <translation>Eine Kachel einer höheren Ebene lässt ihr Feld, wie der Boden es hat, außer Sie wählen einen anderen Typ als „Normal“.</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Add a tile type</source>
        <translation>Kacheltyp hinzufügen</translation>
    </message>
    <message>
        <source>Edit the tile type</source>
        <translation>Kacheltyp bearbeiten</translation>
    </message>
    <message>
        <source>Find a tile type</source>
        <translation>Kacheltyp suchen</translation>
    </message>
</context>
<context>
    <name>TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Spielen bis</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Stopp (Esc)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>ToolCommands</name>
    <message>
        <source>Select by Box</source>
        <translation>Mit Rechteck auswählen</translation>
    </message>
    <message>
        <source>Select by Lasso</source>
        <translation>Mit Lasso auswählen</translation>
    </message>
    <message>
        <source>Select the Same Type</source>
        <translation>Gleichen Typ auswählen</translation>
    </message>
    <message>
        <source>Draw Freehand</source>
        <translation>Freihand zeichnen</translation>
    </message>
    <message>
        <source>Draw a Line</source>
        <translation>Linie zeichnen</translation>
    </message>
    <message>
        <source>Draw a Ring</source>
        <translation>Ring zeichnen</translation>
    </message>
    <message>
        <source>Draw a Hexagon</source>
        <translation>Sechseck zeichnen</translation>
    </message>
    <message>
        <source>Draw a Square</source>
        <translation>Quadrat zeichnen</translation>
    </message>
    <message>
        <source>Smaller Brush or Lane</source>
        <translation>Pinsel oder Bahn schmaler</translation>
    </message>
    <message>
        <source>Larger Brush or Lane</source>
        <translation>Pinsel oder Bahn breiter</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Keep as Stamp…</source>
        <translation>Als Stempel behalten…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Turn Clockwise</source>
        <translation>Im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn Anticlockwise</source>
        <translation>Gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Flip Left to Right</source>
        <translation>Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Flip Top to Bottom</source>
        <translation>Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>Turn the Facing Clockwise</source>
        <translation>Blickrichtung im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Turn the Facing Anticlockwise</source>
        <translation>Blickrichtung gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Put the Centre in the Middle of the Map</source>
        <translation>Zentrum in die Mitte des Spielplans legen</translation>
    </message>
    <message>
        <source>Turn the Mirror&apos;s Axis</source>
        <translation>Spiegelachse drehen</translation>
    </message>
    <message>
        <source>Make Symmetric from the Selection</source>
        <translation>Aus der Auswahl symmetrisch machen</translation>
    </message>
    <message>
        <source>Lock Hexes</source>
        <translation>Felder sperren</translation>
    </message>
    <message>
        <source>Unlock Hexes</source>
        <translation>Felder entsperren</translation>
    </message>
    <message>
        <source>Unlock All Hexes</source>
        <translation>Alle Felder entsperren</translation>
    </message>
    <message>
        <source>Add a Decoration Layer</source>
        <translation>Dekorationsebene hinzufügen</translation>
    </message>
</context>
<context>
    <name>ToolsMenu</name>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
</context>
<context>
    <name>TrialBar</name>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Leave (F5)</source>
        <translation>Verlassen (F5)</translation>
    </message>
</context>
<context>
    <name>TrialCommands</name>
    <message>
        <source>Try the Card</source>
        <translation>Karte ausprobieren</translation>
    </message>
</context>
<context>
    <name>TurnBar</name>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Take back the last move that a person made (Ctrl+Z)</source>
        <translation>Den letzten Zug eines Menschen zurücknehmen (Strg+Z)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>UndoPanel</name>
    <message>
        <source>Hide the undo steps</source>
        <translation>Bearbeitungsschritte ausblenden</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>Ins Fenster einpassen</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Animate Moves and Flips</source>
        <translation>Züge und Wenden animieren</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Grid over Art</source>
        <translation>Raster über der Grafik</translation>
    </message>
</context>
<context>
    <name>WelcomeCommands</name>
    <message>
        <source>New From a Shape or Template…</source>
        <translation>Neu aus Form oder Vorlage…</translation>
    </message>
    <message>
        <source>New Scenario…</source>
        <translation>Neues Szenario…</translation>
    </message>
    <message>
        <source>Welcome Page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Show this page at the start</source>
        <translation>Diese Seite beim Start zeigen</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Begin</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Go to the Editor</source>
        <translation>Zum Editor</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Projects that you save or open are listed here.</source>
        <translation>Hier erscheinen die Projekte, die Sie speichern oder öffnen.</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Brettspiele</translation>
    </message>
</context>
<context>
    <name>hexwright::AbilityLibrary</name>
    <message>
        <source>New ability</source>
        <translation>Neue Fähigkeit</translation>
    </message>
</context>
<context>
    <name>hexwright::ArtLoader</name>
    <message numerus="yes">
        <source>%n new tile type(s).</source>
        <translation>
            <numerusform>%n neuer Kacheltyp.</numerusform>
            <numerusform>%n neue Kacheltypen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the project’s will be updated.</source>
        <translation>
            <numerusform>%n des Projekts wird aktualisiert.</numerusform>
            <numerusform>%n des Projekts werden aktualisiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pictures and tilesets</source>
        <translation>Bilder und Kachelsätze</translation>
    </message>
    <message>
        <source>Load Art</source>
        <translation>Grafik laden</translation>
    </message>
    <message>
        <source>Load a Folder of Art</source>
        <translation>Ordner mit Grafik laden</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Die Bilder werden gelesen…</translation>
    </message>
    <message>
        <source>Could not load the art</source>
        <translation>Die Grafik konnte nicht geladen werden</translation>
    </message>
    <message numerus="yes">
        <source>Loaded the art of %n tile type(s)</source>
        <translation>
            <numerusform>Grafik für %n Kacheltyp geladen</numerusform>
            <numerusform>Grafik für %n Kacheltypen geladen</numerusform>
        </translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
</context>
<context>
    <name>hexwright::Autosave</name>
    <message>
        <source>Autosave has failed, so save your work yourself</source>
        <translation>Das automatische Speichern ist fehlgeschlagen; speichern Sie Ihre Arbeit selbst</translation>
    </message>
</context>
<context>
    <name>hexwright::CardDetails</name>
    <message>
        <source>loops back</source>
        <translation>führt im Kreis</translation>
    </message>
    <message>
        <source>%1 HP, cost %2</source>
        <translation>%1 LP, Kosten %2</translation>
    </message>
    <message>
        <source>The scenario “%1”</source>
        <translation>Das Szenario „%1“</translation>
    </message>
</context>
<context>
    <name>hexwright::CardTable</name>
    <message>
        <source>For all scenarios</source>
        <translation>Für alle Szenarien</translation>
    </message>
    <message>
        <source>Only for “%1”</source>
        <translation>Nur für „%1“</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>hexwright::CheckKeeper</name>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Kept “%1” with the scenario</source>
        <translation>„%1“ wird beim Szenario behalten</translation>
    </message>
    <message>
        <source>Tick at least one thing that must hold.</source>
        <translation>Kreuzen Sie mindestens eine Bedingung an.</translation>
    </message>
</context>
<context>
    <name>hexwright::ClipActions</name>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
</context>
<context>
    <name>hexwright::CommandSearch</name>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
</context>
<context>
    <name>hexwright::Comparison</name>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>There is no difference.</source>
        <translation>Es gibt keinen Unterschied.</translation>
    </message>
</context>
<context>
    <name>hexwright::DecorationActions</name>
    <message>
        <source>Decoration</source>
        <translation>Dekoration</translation>
    </message>
</context>
<context>
    <name>hexwright::DiskWatch</name>
    <message>
        <source>%1. Your version is still open here.</source>
        <translation>%1. Ihre Fassung ist hier noch geöffnet.</translation>
    </message>
    <message>
        <source>Another program has replaced %1. Your version is still open here.</source>
        <translation>Ein anderes Programm hat %1 ersetzt. Ihre Fassung ist hier noch geöffnet.</translation>
    </message>
    <message>
        <source>Another program has saved changes to %1.</source>
        <translation>Ein anderes Programm hat Änderungen in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Both versions are kept</source>
        <translation>Beide Fassungen bleiben erhalten</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Could not open the file</source>
        <translation>Die Datei konnte nicht geöffnet werden</translation>
    </message>
</context>
<context>
    <name>hexwright::Evening</name>
    <message>
        <source>Playing games to even out the map…</source>
        <translation>Partien zum Ausgleichen laufen…</translation>
    </message>
    <message>
        <source>The map cannot be evened out. %1</source>
        <translation>Der Spielplan lässt sich nicht ausgleichen. %1</translation>
    </message>
    <message>
        <source>Evening out was cancelled.</source>
        <translation>Das Ausgleichen wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>hexwright::ExportForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
</context>
<context>
    <name>hexwright::Exports</name>
    <message>
        <source>Export Scenario</source>
        <translation>Szenario exportieren</translation>
    </message>
    <message>
        <source>Could not export the scenario</source>
        <translation>Das Szenario konnte nicht exportiert werden</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>Exported “%1” to %2</source>
        <translation>„%1“ nach %2 exportiert</translation>
    </message>
    <message>
        <source>Exporting all targets…</source>
        <translation>Alle Ziele werden exportiert…</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n target(s)</source>
        <translation>
            <numerusform>%n Ziel exportiert</numerusform>
            <numerusform>%n Ziele exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Exported, but not all of it</source>
        <translation>Exportiert, aber nicht vollständig</translation>
    </message>
    <message>
        <source>“%1”, as %2</source>
        <translation>„%1“, als %2</translation>
    </message>
</context>
<context>
    <name>hexwright::FairnessTable</name>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Tiles that are nearer to this seat than to any other</source>
        <translation>Kacheln, die diesem Spieler näher sind als jedem anderen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>The sum of those tiles’ levels</source>
        <translation>Die Summe der Stufen dieser Kacheln</translation>
    </message>
    <message>
        <source>Cost of the walk to the nearest enemy</source>
        <translation>Wegkosten zum nächsten Gegner</translation>
    </message>
    <message>
        <source>Cost of the walk to the nearest synthesizer</source>
        <translation>Wegkosten zum nächsten Synthesizer</translation>
    </message>
    <message>
        <source>Cost of the walk to the nearest breeder</source>
        <translation>Wegkosten zur nächsten Brutstätte</translation>
    </message>
    <message>
        <source>Cost of the walk to the nearest nexus</source>
        <translation>Wegkosten zum nächsten Nexus</translation>
    </message>
</context>
<context>
    <name>hexwright::FileActions</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Opened, with remarks</source>
        <translation>Geöffnet, mit Hinweisen</translation>
    </message>
    <message>
        <source>Could not open the file</source>
        <translation>Die Datei konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Saved %1, together with changes that others had saved to it</source>
        <translation>%1 gespeichert, zusammen mit Änderungen, die andere darin gespeichert hatten</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Could not save the project</source>
        <translation>Das Projekt konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>Saved, with remarks</source>
        <translation>Gespeichert, mit Anmerkungen</translation>
    </message>
    <message>
        <source>Nothing changes with %1</source>
        <translation>Durch %1 ändert sich nichts</translation>
    </message>
    <message>
        <source>Merged with %1. The history shows what has changed.</source>
        <translation>Mit %1 zusammengeführt. Der Verlauf zeigt, was sich geändert hat.</translation>
    </message>
    <message>
        <source>Merged, with clashes</source>
        <translation>Zusammengeführt, mit Konflikten</translation>
    </message>
    <message>
        <source>Merging with %1…</source>
        <translation>Wird mit %1 zusammengeführt…</translation>
    </message>
    <message>
        <source>Could not import the file</source>
        <translation>Die Datei konnte nicht importiert werden</translation>
    </message>
    <message>
        <source>Imported “%1”</source>
        <translation>„%1“ importiert</translation>
    </message>
    <message>
        <source>Imported, with remarks</source>
        <translation>Importiert, mit Hinweisen</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 wird importiert…</translation>
    </message>
    <message>
        <source>A game of “%1” has ended, and is now among the playtests.</source>
        <translation>Eine Partie „%1“ ist zu Ende und steht jetzt bei den Testpartien.</translation>
    </message>
</context>
<context>
    <name>hexwright::Findings</name>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n Befund</numerusform>
            <numerusform>%n Befunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Keine Befunde</translation>
    </message>
    <message numerus="yes">
        <source>%n accepted</source>
        <translation>
            <numerusform>%n hingenommen</numerusform>
            <numerusform>%n hingenommen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1
Accepted: %2</source>
        <translation>%1
Hingenommen: %2</translation>
    </message>
    <message>
        <source>Even out the map…</source>
        <translation>Den Spielplan ausgleichen…</translation>
    </message>
</context>
<context>
    <name>hexwright::HandPlay</name>
    <message>
        <source>The rules are at work</source>
        <translation>Die Regeln werden ausgeführt</translation>
    </message>
    <message>
        <source>Seat %1&apos;s turn</source>
        <translation>Spieler %1 ist am Zug</translation>
    </message>
    <message>
        <source>The time to choose has run out.</source>
        <translation>Die Zeit für die Wahl ist abgelaufen.</translation>
    </message>
    <message>
        <source>Click one of the green cells.</source>
        <translation>Klicken Sie auf eines der grünen Felder.</translation>
    </message>
    <message>
        <source>%1: click a marked hex</source>
        <translation>%1: Klicken Sie auf ein markiertes Feld</translation>
    </message>
    <message>
        <source>These choices stand. Play to go on</source>
        <translation>Diese Wahl steht fest. Spielen Sie ab, um fortzufahren</translation>
    </message>
    <message>
        <source>Choose for cell %1</source>
        <translation>Für Feld %1 wählen</translation>
    </message>
</context>
<context>
    <name>hexwright::Imports</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 wird importiert…</translation>
    </message>
    <message>
        <source>Could not import the file</source>
        <translation>Die Datei konnte nicht importiert werden</translation>
    </message>
    <message>
        <source>Replaced “%1”. Undo brings the earlier one back.</source>
        <translation>„%1“ ersetzt. „Rückgängig“ holt die frühere Fassung zurück.</translation>
    </message>
    <message>
        <source>Imported “%1”</source>
        <translation>„%1“ importiert</translation>
    </message>
    <message>
        <source>Imported, with remarks</source>
        <translation>Importiert, mit Hinweisen</translation>
    </message>
</context>
<context>
    <name>hexwright::Inspector</name>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>Lane of %n hex(es)</source>
        <translation>
            <numerusform>Bahn aus %n Feld</numerusform>
            <numerusform>Bahn aus %n Feldern</numerusform>
        </translation>
    </message>
    <message>
        <source>Tile at %1</source>
        <translation>Kachel auf %1</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) selected</source>
        <translation>
            <numerusform>%n Element ausgewählt</numerusform>
            <numerusform>%n Elemente ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Area of %n hex(es)</source>
        <translation>
            <numerusform>Gebiet aus %n Feld</numerusform>
            <numerusform>Gebiet aus %n Feldern</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::Invitations</name>
    <message>
        <source>through %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>for this computer only</source>
        <translation>nur für diesen Computer</translation>
    </message>
    <message>
        <source>for the local network</source>
        <translation>für das lokale Netz</translation>
    </message>
    <message>
        <source>%1, revision %2</source>
        <translation>%1, Revision %2</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nicht begonnen</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Watchers</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>Hosting %1 · Open games: %2</source>
        <translation>Tische %1 · Offene Partien: %2</translation>
    </message>
    <message>
        <source>Another program, such as “hexwright serve”, hosts this project’s tables. Their games arrive here as they end.</source>
        <translation>Ein anderes Programm, etwa „hexwright serve“, bietet die Tische dieses Projekts an. Ihre Partien kommen hier an, sobald sie enden.</translation>
    </message>
    <message>
        <source>Unfinished tables: %1. They were hosted %2, and can go on under the same links.</source>
        <translation>Unbeendete Tische: %1. Sie wurden %2 angeboten und können unter denselben Links weitergehen.</translation>
    </message>
    <message>
        <source>Place a start for each seat.</source>
        <translation>Setzen Sie für jeden Spieler einen Start.</translation>
    </message>
    <message>
        <source>The scenario cannot be played. %1</source>
        <translation>Das Szenario ist nicht spielbar. %1</translation>
    </message>
    <message>
        <source>Give at least one seat to a person.</source>
        <translation>Mindestens ein Spieler muss ein Mensch sein.</translation>
    </message>
    <message>
        <source>Give the proxy’s address, such as https://play.example.org.</source>
        <translation>Geben Sie die Adresse des Proxys an, etwa https://play.example.org.</translation>
    </message>
    <message>
        <source>Games that are open to players: %1. They are kept, but their links do not work until you open the project again, or run “hexwright serve” on it.</source>
        <translation>Partien, die Spielern offenstehen: %1. Sie bleiben erhalten, aber ihre Links funktionieren erst wieder, wenn Sie das Projekt öffnen oder „hexwright serve“ darauf starten.</translation>
    </message>
</context>
<context>
    <name>hexwright::Job</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>hexwright::LabTab</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Could not export the result</source>
        <translation>Das Ergebnis ließ sich nicht exportieren</translation>
    </message>
    <message>
        <source>Export the Result</source>
        <translation>Ergebnis exportieren</translation>
    </message>
    <message>
        <source>Without the Map</source>
        <translation>Ohne Spielplan</translation>
    </message>
</context>
<context>
    <name>hexwright::LayoutEditor</name>
    <message>
        <source>Scout</source>
        <translation>Späher</translation>
    </message>
    <message>
        <source>A card&apos;s text, with icons such as {hp} and {ap}.</source>
        <translation>Der Text einer Karte, mit Symbolen wie {hp} und {ap}.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Some of this card&apos;s text is cut off.</source>
        <translation>Ein Teil des Texts dieser Karte ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Some of this card&apos;s text has to be smaller than %1 pt.</source>
        <translation>Ein Teil des Texts dieser Karte muss kleiner als %1 pt sein.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Box</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>The whole card</source>
        <translation>Die ganze Karte</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>hexwright::LinkWatch</name>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Reading linked files…</source>
        <translation>Verknüpfte Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>Could not read the linked files</source>
        <translation>Die verknüpften Dateien konnten nicht gelesen werden</translation>
    </message>
    <message>
        <source>The project would read %1.</source>
        <translation>Das Projekt würde %1 lesen.</translation>
    </message>
    <message>
        <source>%1 (%2 more)</source>
        <translation>%1 (%2 weitere)</translation>
    </message>
    <message>
        <source>Read %1 again. %2</source>
        <translation>%1 neu gelesen. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hexwright::LiveCommand</name>
    <message>
        <source>Drag round your units to select them, and right-click to send them.</source>
        <translation>Ziehen Sie einen Rahmen um Ihre Einheiten, und schicken Sie sie mit einem Rechtsklick los.</translation>
    </message>
    <message>
        <source>Selected: %1. Right-click the ground or an enemy.</source>
        <translation>Ausgewählt: %1. Klicken Sie rechts auf den Boden oder einen Feind.</translation>
    </message>
    <message>
        <source>Paused: Space goes on. %1</source>
        <translation>Pause: Weiter mit der Leertaste. %1</translation>
    </message>
</context>
<context>
    <name>hexwright::MapEvener</name>
    <message>
        <source>Before, the sides win %1</source>
        <translation>Vorher gewinnen die Seiten %1</translation>
    </message>
    <message>
        <source>The map as it is</source>
        <translation>Der Spielplan, wie er ist</translation>
    </message>
    <message>
        <source>After, the sides win %1</source>
        <translation>Nachher gewinnen die Seiten %1</translation>
    </message>
</context>
<context>
    <name>hexwright::MapGenerator</name>
    <message>
        <source>Working out the new map…</source>
        <translation>Der neue Spielplan wird berechnet…</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>You get the map as soon as it is evened out.</source>
        <translation>Der Spielplan wird übernommen, sobald er ausgeglichen ist.</translation>
    </message>
    <message>
        <source>The map is not evened out, and may be unfair.</source>
        <translation>Der Spielplan ist nicht ausgeglichen und vielleicht unfair.</translation>
    </message>
    <message>
        <source>The later steps are left out.</source>
        <translation>Die späteren Schritte entfallen.</translation>
    </message>
    <message>
        <source>Playing games to find the size…</source>
        <translation>Partien zur Wahl der Größe laufen…</translation>
    </message>
</context>
<context>
    <name>hexwright::MapOverlay</name>
    <message>
        <source>%1: none on this map</source>
        <translation>%1: keine auf diesem Spielplan</translation>
    </message>
</context>
<context>
    <name>hexwright::MatchPlay</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Best of three, changing seats each game. The games run in real time, so there are no clocks for thinking.</source>
        <translation>Zwei Gewinnpartien, mit Platztausch nach jeder. Die Partien laufen in Echtzeit, daher gibt es keine Bedenkzeit.</translation>
    </message>
    <message>
        <source>Best of three, changing seats each game. Each player has %1 s for a game, and at most %2 s for a turn. The scenario&apos;s options set these clocks.</source>
        <translation>Zwei Gewinnpartien, mit Platztausch nach jeder. Jeder hat %1 s für eine Partie und höchstens %2 s für einen Zug. Die Optionen des Szenarios stellen diese Uhren.</translation>
    </message>
    <message>
        <source>Game %1 is under way.</source>
        <translation>Partie %1 läuft.</translation>
    </message>
</context>
<context>
    <name>hexwright::Message</name>
    <message>
        <source>“%1” is not a whole number from 0 to %2</source>
        <translation>„%1“ ist keine ganze Zahl von 0 bis %2</translation>
    </message>
    <message>
        <source>Print one JSON document in place of text</source>
        <translation>Ein JSON-Dokument statt Text ausgeben</translation>
    </message>
    <message>
        <source>A project file (.hexw)</source>
        <translation>Eine Projektdatei (.hexw)</translation>
    </message>
    <message>
        <source>notice: %1</source>
        <translation>Hinweis: %1</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>the standard output cannot be written</source>
        <translation>die Standardausgabe lässt sich nicht beschreiben</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>One of %1; without it, the extension decides</source>
        <translation>Eines von %1; ohne Angabe entscheidet die Dateiendung</translation>
    </message>
    <message>
        <source>Wrote “%1” to %2</source>
        <translation>„%1“ nach %2 geschrieben</translation>
    </message>
    <message>
        <source>%1 egg</source>
        <translation>%1-Ei</translation>
    </message>
    <message>
        <source>%1, out</source>
        <translation>%1, ausgeschieden</translation>
    </message>
    <message>
        <source>%1, %2/%3 HP, %4 Rad</source>
        <translation>%1, %2/%3 LP, %4 Rad</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Wild</source>
        <translation>Wildnis</translation>
    </message>
    <message>
        <source>At the end of the round</source>
        <translation>Am Ende der Runde</translation>
    </message>
    <message>
        <source>“%1”, with seed %2</source>
        <translation>„%1“, mit Seed %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>%1 (game hash %2)</source>
        <translation>%1 (Hash der Partie: %2)</translation>
    </message>
    <message>
        <source>The scenario&apos;s name in the project, in place of its own</source>
        <translation>Der Name des Szenarios im Projekt, anstelle seines eigenen</translation>
    </message>
    <message>
        <source>%1 has a scenario “%2” too; import one of them alone, with --name</source>
        <translation>auch %1 enthält ein Szenario „%2“; importieren Sie eines davon einzeln, mit --name</translation>
    </message>
    <message>
        <source>--name fits one scenario, and there are %1</source>
        <translation>--name gilt für ein Szenario, es sind aber %1</translation>
    </message>
    <message>
        <source>--name must not be empty</source>
        <translation>--name darf nicht leer sein</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Replaced “%1”; its earlier version stays in the history</source>
        <translation>„%1“ ersetzt; die frühere Fassung bleibt im Verlauf</translation>
    </message>
    <message>
        <source>Added “%1”</source>
        <translation>„%1“ hinzugefügt</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>The project has no scenarios.</source>
        <translation>Das Projekt enthält keine Szenarien.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Name a project&apos;s scenarios and decks</source>
        <translation>Die Szenarien und Decks eines Projekts auflisten</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Print this help and exit</source>
        <translation>Diese Hilfe ausgeben und beenden</translation>
    </message>
    <message>
        <source>Print the version and exit</source>
        <translation>Die Version ausgeben und beenden</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>“%1” was not expected</source>
        <translation>„%1“ wurde nicht erwartet</translation>
    </message>
    <message>
        <source>%1 is required</source>
        <translation>%1 ist erforderlich</translation>
    </message>
    <message>
        <source>%1 can be given only once</source>
        <translation>%1 darf nur einmal angegeben werden</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 braucht einen Wert</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Example: hexwright %1 %2</source>
        <translation>Beispiel: hexwright %1 %2</translation>
    </message>
    <message>
        <source>%1; see “hexwright %2 --help”</source>
        <translation>%1; siehe „hexwright %2 --help“</translation>
    </message>
    <message>
        <source>a command is needed: %1; see “hexwright --help”</source>
        <translation>ein Befehl fehlt: %1; siehe „hexwright --help“</translation>
    </message>
    <message>
        <source>there is no command “%1”; the commands are %2</source>
        <translation>es gibt keinen Befehl „%1“; die Befehle sind %2</translation>
    </message>
    <message>
        <source>Keeps, checks and plays the scenarios of a hex tabletop game.</source>
        <translation>Verwaltet, prüft und spielt die Szenarien eines Hexfeld-Brettspiels.</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>Fill it with the sample scenarios</source>
        <translation>Mit den Beispielszenarien füllen</translation>
    </message>
    <message>
        <source>Created %1</source>
        <translation>%1 erstellt</translation>
    </message>
    <message>
        <source>Create a project, never over an existing file</source>
        <translation>Ein Projekt erstellen, ohne je eine Datei zu überschreiben</translation>
    </message>
    <message>
        <source>A replay, as “simulate --save-replay” or the editor saves it</source>
        <translation>Eine Aufzeichnung, wie „simulate --save-replay“ oder der Editor sie speichert</translation>
    </message>
    <message>
        <source>Every round agrees with the record.</source>
        <translation>Jede Runde stimmt mit der Aufzeichnung überein.</translation>
    </message>
    <message>
        <source>Play a saved game again, and verify each round against its record</source>
        <translation>Eine gespeicherte Partie nachspielen und jede Runde mit der Aufzeichnung vergleichen</translation>
    </message>
    <message>
        <source>Decides every roll and shuffle; 1 unless given</source>
        <translation>Bestimmt jeden Wurf und jedes Mischen; ohne Angabe 1</translation>
    </message>
    <message>
        <source>Stop after this round</source>
        <translation>Nach dieser Runde aufhören</translation>
    </message>
    <message>
        <source>Play every seat from this JSON list of actions</source>
        <translation>Alle Spieler nach dieser JSON-Liste von Aktionen spielen</translation>
    </message>
    <message>
        <source>Keep the game, with its scenario, for “replay” and the editor</source>
        <translation>Die Partie samt Szenario für „replay“ und den Editor speichern</translation>
    </message>
    <message>
        <source>a script plays every seat, so --bots cannot go with --script</source>
        <translation>ein Skript steuert alle Spieler, daher passt --bots nicht zu --script</translation>
    </message>
    <message>
        <source>a person can play only in the editor</source>
        <translation>Menschen können nur im Editor spielen</translation>
    </message>
    <message>
        <source>Play one game and tell what happens in each round</source>
        <translation>Eine Partie spielen und berichten, was in jeder Runde geschieht</translation>
    </message>
    <message>
        <source>the project has no scenario</source>
        <translation>das Projekt enthält kein Szenario</translation>
    </message>
    <message>
        <source>there is no scenario “%1”; it has %2</source>
        <translation>es gibt kein Szenario „%1“; vorhanden: %2</translation>
    </message>
    <message>
        <source>this is the source; it is never overwritten</source>
        <translation>dies ist die Quelle; sie wird nie überschrieben</translation>
    </message>
    <message>
        <source>this command never writes a project or a database; “import” adds a scenario to a project</source>
        <translation>dieser Befehl schreibt nie ein Projekt oder eine Datenbank; „import“ fügt einem Projekt ein Szenario hinzu</translation>
    </message>
    <message>
        <source>the project has several scenarios; pick one with --scenario: %1</source>
        <translation>das Projekt enthält mehrere Szenarien; wählen Sie eines mit --scenario: %1</translation>
    </message>
    <message>
        <source>A project, or any file that can be imported</source>
        <translation>Ein Projekt oder eine beliebige importierbare Datei</translation>
    </message>
    <message>
        <source>Which of a project&apos;s scenarios</source>
        <translation>Welches Szenario des Projekts</translation>
    </message>
    <message>
        <source>“%1” passes every check.</source>
        <translation>„%1“ besteht alle Prüfungen.</translation>
    </message>
    <message>
        <source>Findings in “%1”:</source>
        <translation>Befunde in „%1“:</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Check a scenario, or all of a project&apos;s</source>
        <translation>Ein Szenario oder alle eines Projekts prüfen</translation>
    </message>
    <message>
        <source>Edits and plays Hexwright scenarios.</source>
        <translation>Bearbeitet und spielt Hexwright-Szenarien.</translation>
    </message>
    <message>
        <source>Saves a picture of the window, and exits.</source>
        <translation>Speichert ein Bild des Fensters und beendet das Programm.</translation>
    </message>
    <message>
        <source>A project, a replay, or a file to import.</source>
        <translation>Ein Projekt, eine Aufzeichnung oder eine zu importierende Datei.</translation>
    </message>
    <message>
        <source>only one file can be opened</source>
        <translation>es lässt sich nur eine Datei öffnen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>the %1 rules have no option “%2”; did you mean “%3”?</source>
        <translation>die Regeln „%1“ haben keine Option „%2“; meinten Sie „%3“?</translation>
    </message>
    <message>
        <source>the %1 rules have no option “%2”</source>
        <translation>die Regeln „%1“ haben keine Option „%2“</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>Territory</source>
        <translation>Territorium</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Rundkurs</translation>
    </message>
    <message>
        <source>Breach</source>
        <translation>Durchbruch</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Versteck</translation>
    </message>
    <message>
        <source>Barrage</source>
        <translation>Sperrfeuer</translation>
    </message>
    <message>
        <source>“%1” is a layout without rules, so it cannot be played</source>
        <translation>„%1“ ist ein Spielplan ohne Regeln und daher nicht spielbar</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2</source>
        <translation>„%1“ ist nicht spielbar: %2</translation>
    </message>
    <message>
        <source>“%1” is not of the form OPTION=VALUE</source>
        <translation>„%1“ hat nicht die Form OPTION=WERT</translation>
    </message>
    <message>
        <source>the saved check “%1” fails: %2</source>
        <translation>die gespeicherte Prüfung „%1“ schlägt fehl: %2</translation>
    </message>
    <message>
        <source>the saved checks cannot be played: %1</source>
        <translation>die gespeicherten Prüfungen sind nicht spielbar: %1</translation>
    </message>
    <message>
        <source>a map has at most %1 tiles a side</source>
        <translation>ein Spielplan hat höchstens %1 Kacheln je Seite</translation>
    </message>
    <message>
        <source>there is no card “%1”</source>
        <translation>es gibt keine Karte „%1“</translation>
    </message>
    <message>
        <source>%1 needs the card “%2”</source>
        <translation>%1 braucht die Karte „%2“</translation>
    </message>
    <message>
        <source>scenario “%1”</source>
        <translation>Szenario „%1“</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Karte hinzufügen</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>Use “%1”</source>
        <translation>„%1“ verwenden</translation>
    </message>
    <message>
        <source>Stop using “%1”</source>
        <translation>„%1“ nicht mehr verwenden</translation>
    </message>
    <message>
        <source>Keep the check “%1”</source>
        <translation>Prüfung „%1“ behalten</translation>
    </message>
    <message>
        <source>Rename a check</source>
        <translation>Prüfung umbenennen</translation>
    </message>
    <message>
        <source>there is no deck “%1”</source>
        <translation>es gibt kein Deck „%1“</translation>
    </message>
    <message>
        <source>Add a deck</source>
        <translation>Deck hinzufügen</translation>
    </message>
    <message>
        <source>Draw a lane</source>
        <translation>Bahn zeichnen</translation>
    </message>
    <message>
        <source>Erase lanes</source>
        <translation>Bahnen radieren</translation>
    </message>
    <message>
        <source>Rename a lane</source>
        <translation>Bahn umbenennen</translation>
    </message>
    <message>
        <source>Delete a lane</source>
        <translation>Bahn löschen</translation>
    </message>
    <message>
        <source>the name cannot be empty</source>
        <translation>der Name darf nicht leer sein</translation>
    </message>
    <message>
        <source>the name “%1” is taken</source>
        <translation>der Name „%1“ ist schon vergeben</translation>
    </message>
    <message>
        <source>%1 is in the way</source>
        <translation>%1 ist im Weg</translation>
    </message>
    <message>
        <source>all %1 seats have a start</source>
        <translation>alle %1 Spieler haben schon einen Start</translation>
    </message>
    <message>
        <source>Place %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Move a piece</source>
        <translation>Objekt verschieben</translation>
    </message>
    <message>
        <source>Rename a piece</source>
        <translation>Objekt umbenennen</translation>
    </message>
    <message>
        <source>Delete pieces</source>
        <translation>Objekte löschen</translation>
    </message>
    <message>
        <source>Import “%1”</source>
        <translation>„%1“ importieren</translation>
    </message>
    <message>
        <source>Add a scenario</source>
        <translation>Szenario hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate “%1”</source>
        <translation>„%1“ duplizieren</translation>
    </message>
    <message>
        <source>Paint tiles</source>
        <translation>Kacheln malen</translation>
    </message>
    <message>
        <source>Erase tiles</source>
        <translation>Kacheln radieren</translation>
    </message>
    <message>
        <source>there is no tile at %1; paint one first</source>
        <translation>auf %1 liegt keine Kachel; malen Sie zuerst eine</translation>
    </message>
    <message>
        <source>there is a wall at %1</source>
        <translation>auf %1 steht eine Mauer</translation>
    </message>
    <message>
        <source>the file cannot be written to its end; the disk may be full</source>
        <translation>die Datei lässt sich nicht zu Ende schreiben; vielleicht ist der Datenträger voll</translation>
    </message>
    <message>
        <source>there is no format “%1”; the formats are %2</source>
        <translation>es gibt kein Format „%1“; die Formate sind %2</translation>
    </message>
    <message>
        <source>this is not a kind of scenario file that Hexwright knows; their names end in .%1</source>
        <translation>diese Art von Szenariodatei kennt Hexwright nicht; bekannte Endungen sind .%1</translation>
    </message>
    <message>
        <source>Hexwright scenario</source>
        <translation>Hexwright-Szenario</translation>
    </message>
    <message>
        <source>M0 text map</source>
        <translation>M0-Textplan</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the map has no tiles</source>
        <translation>der Spielplan hat keine Kacheln</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>“%1” does not belong in an M0 map, which has only 0 (no tile), x (a tile) and S (a start)</source>
        <translation>„%1“ gehört nicht in einen M0-Plan, der nur 0 (keine Kachel), x (Kachel) und S (Start) kennt</translation>
    </message>
    <message>
        <source>there are more starts than the limit of %1 seats</source>
        <translation>es gibt mehr Starts als die erlaubten %1 Spieler</translation>
    </message>
    <message>
        <source>this row is %1 long and the first is %2; the file may be cut off, or lack a 0</source>
        <translation>diese Reihe hat die Länge %1, die erste aber %2; vielleicht ist die Datei abgeschnitten, oder eine 0 fehlt</translation>
    </message>
    <message>
        <source>a space ends a row, so the letters of one row must have none between them</source>
        <translation>ein Leerzeichen beendet eine Reihe, daher darf zwischen ihren Zeichen keines stehen</translation>
    </message>
    <message>
        <source>the map is moved by %1, since M0 text counts from 0,0</source>
        <translation>der Spielplan wird um %1 verschoben, weil M0-Text ab 0,0 zählt</translation>
    </message>
    <message>
        <source>M0 text names no rules; it is read as a territory map</source>
        <translation>M0-Text nennt keine Regeln; er wird als Territorium-Plan gelesen</translation>
    </message>
    <message>
        <source>M0 text has no square grid; it is read as hexes</source>
        <translation>M0-Text kennt kein Quadratraster; er wird als Hexfelder gelesen</translation>
    </message>
    <message>
        <source>tile types are left out; walls too become plain tiles</source>
        <translation>Kacheltypen entfallen; auch Mauern werden zu einfachen Kacheln</translation>
    </message>
    <message>
        <source>tiles&apos; levels, owners and other details are left out</source>
        <translation>Stufen, Besitzer und weitere Angaben der Kacheln entfallen</translation>
    </message>
    <message>
        <source>starts keep only their hex, and are numbered in reading order</source>
        <translation>Starts behalten nur ihr Feld und werden in Leserichtung nummeriert</translation>
    </message>
    <message>
        <source>pieces other than starts are left out</source>
        <translation>alle Objekte außer Starts entfallen</translation>
    </message>
    <message>
        <source>rule options are left out</source>
        <translation>Regeloptionen entfallen</translation>
    </message>
    <message>
        <source>the briefing is left out</source>
        <translation>das Briefing entfällt</translation>
    </message>
    <message>
        <source>the scenario&apos;s properties are left out</source>
        <translation>die Eigenschaften des Szenarios entfallen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What players read. Without it, the id.</source>
        <translation>Was die Spieler lesen. Ohne Angabe die ID.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Decides which other fields count.</source>
        <translation>Bestimmt, welche weiteren Angaben zählen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Printed on the card. The rules do not read it.</source>
        <translation>Steht auf der Karte. Die Regeln werten ihn nicht aus.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Shown on the card, and on its figure on the board.</source>
        <translation>Erscheint auf der Karte und auf ihrer Figur auf dem Spielplan.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>LP</translation>
    </message>
    <message>
        <source>Health. On equipment, a bonus.</source>
        <translation>Lebenspunkte. Bei Ausrüstung ein Bonus.</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>Action points a turn. On equipment, a bonus.</source>
        <translation>Aktionspunkte pro Zug. Bei Ausrüstung ein Bonus.</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Taken off each attack&apos;s damage. On equipment, a bonus.</source>
        <translation>Wird vom Schaden jedes Angriffs abgezogen. Bei Ausrüstung ein Bonus.</translation>
    </message>
    <message>
        <source>Min damage</source>
        <translation>Min. Schaden</translation>
    </message>
    <message>
        <source>The lowest roll of its attack, and what it deals to a unit that it spawns on.</source>
        <translation>Der niedrigste Wurf ihres Angriffs, und der Schaden an einer Einheit, auf deren Feld sie erscheint.</translation>
    </message>
    <message>
        <source>Max damage</source>
        <translation>Max. Schaden</translation>
    </message>
    <message>
        <source>The highest roll of its attack. With 0 it has no attack.</source>
        <translation>Der höchste Wurf ihres Angriffs. Bei 0 hat sie keinen Angriff.</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>How many hexes its attack reaches.</source>
        <translation>Wie viele Felder weit ihr Angriff reicht.</translation>
    </message>
    <message>
        <source>Attack AP</source>
        <translation>AP je Angriff</translation>
    </message>
    <message>
        <source>What an attack costs. Less than 1 counts as 1.</source>
        <translation>Was ein Angriff kostet. Weniger als 1 zählt als 1.</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Hexes that its attack throws a survivor, or pulls it if negative.</source>
        <translation>Felder, die ihr Angriff einen Überlebenden wegstößt oder, wenn negativ, heranzieht.</translation>
    </message>
    <message>
        <source>Bounty</source>
        <translation>Kopfgeld</translation>
    </message>
    <message>
        <source>Rad that it drops when a player&apos;s attack kills it.</source>
        <translation>Rad, das sie fallen lässt, wenn der Angriff eines Spielers sie tötet.</translation>
    </message>
    <message>
        <source>Tempers</source>
        <translation>Wutstufen</translation>
    </message>
    <message>
        <source>Bonuses to HP, AP and damage, each gained at some anger.</source>
        <translation>Boni auf LP, AP und Schaden, jeweils ab einer bestimmten Wut.</translation>
    </message>
    <message>
        <source>Genus</source>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>Swarms</source>
        <translation>Bildet Schwärme</translation>
    </message>
    <message>
        <source>Up to three of them merge into one unit.</source>
        <translation>Bis zu drei davon verschmelzen zu einer Einheit.</translation>
    </message>
    <message>
        <source>Evolves to</source>
        <translation>Entwickelt sich zu</translation>
    </message>
    <message>
        <source>The critter that hatches from its egg.</source>
        <translation>Die Kreatur, die aus ihrem Ei schlüpft.</translation>
    </message>
    <message>
        <source>Spawns</source>
        <translation>Brütet</translation>
    </message>
    <message>
        <source>The critter that it breeds.</source>
        <translation>Die Kreatur, die sie ausbrütet.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>What playing it does, in order.</source>
        <translation>Was beim Ausspielen geschieht, der Reihe nach.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>The designer&apos;s own data, kept as it is.</source>
        <translation>Ihre eigenen Daten; sie bleiben unverändert erhalten.</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 for a coordinate</source>
        <translation>%1 überschreitet die Grenze von %2 für eine Koordinate</translation>
    </message>
    <message>
        <source>the map is past the limit of %1 × %1 cells</source>
        <translation>der Spielplan überschreitet die Grenze von %1 × %1 Feldern</translation>
    </message>
    <message>
        <source>there are more cards than the limit of %1</source>
        <translation>es gibt mehr Karten als die erlaubten %1</translation>
    </message>
    <message>
        <source>there are more tile types than the limit of %1</source>
        <translation>es gibt mehr Kacheltypen als die erlaubten %1</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the picture is past the limit of %1 MiB</source>
        <translation>das Bild überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the deck “%1” is past the limit of %2 copies</source>
        <translation>das Deck „%1“ überschreitet die Grenze von %2 Exemplaren</translation>
    </message>
    <message>
        <source>“%1” is not %2</source>
        <translation>„%1“ ist unzulässig; erwartet: %2</translation>
    </message>
    <message>
        <source>option %1</source>
        <translation>Option %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>this is not a PNG or JPEG picture</source>
        <translation>dies ist kein PNG- oder JPEG-Bild</translation>
    </message>
    <message>
        <source>there is no scenario “%1”</source>
        <translation>es gibt kein Szenario „%1“</translation>
    </message>
    <message>
        <source>wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>trigger %1</source>
        <translation>Auslöser %1</translation>
    </message>
    <message>
        <source>the card “%1”</source>
        <translation>Karte „%1“</translation>
    </message>
    <message>
        <source>the deck “%1”</source>
        <translation>Deck „%1“</translation>
    </message>
    <message>
        <source>the saved check “%1”</source>
        <translation>Prüfung „%1“</translation>
    </message>
    <message>
        <source>the start at %1</source>
        <translation>Start auf %1</translation>
    </message>
    <message>
        <source>the breeder at %1</source>
        <translation>Brutstätte auf %1</translation>
    </message>
    <message>
        <source>the synthesizer at %1</source>
        <translation>Synthesizer auf %1</translation>
    </message>
    <message>
        <source>the spawn point at %1</source>
        <translation>Spawnpunkt auf %1</translation>
    </message>
    <message>
        <source>the unit at %1</source>
        <translation>Einheit auf %1</translation>
    </message>
    <message>
        <source>Generic</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Difficult</source>
        <translation>Schwierig</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mauer</translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>Falle</translation>
    </message>
    <message>
        <source>Concealed</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Loot</source>
        <translation>Beute</translation>
    </message>
    <message>
        <source>Nexus</source>
        <translation>Nexus</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is not an ordinary file</source>
        <translation>dies ist keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>there is no folder “%1”</source>
        <translation>es gibt keinen Ordner „%1“</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>die Datei lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>the file cannot be written (%1)</source>
        <translation>die Datei lässt sich nicht schreiben (%1)</translation>
    </message>
    <message>
        <source>the picture has %1 × %2 pixels, and the limit is %3 × %3</source>
        <translation>das Bild hat %1 × %2 Pixel, erlaubt sind %3 × %3</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>das Bild ist beschädigt</translation>
    </message>
    <message>
        <source>Earns Rad, orders and guards drones, buys, evolves, and then fights.</source>
        <translation>Verdient Rad, bestellt und bewacht Drohnen, kauft, entwickelt und kämpft dann.</translation>
    </message>
    <message>
        <source>Goes for the nearest enemy.</source>
        <translation>Geht auf den nächsten Gegner los.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisierung</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>Commanded units</source>
        <translation>Befehligte Einheiten</translation>
    </message>
    <message>
        <source>Wild units</source>
        <translation>Wilde Einheiten</translation>
    </message>
    <message>
        <source>the arena is played on hexes, and this map has squares</source>
        <translation>die Arena wird auf Hexfeldern gespielt, dieser Spielplan hat aber Quadrate</translation>
    </message>
    <message>
        <source>the start of seat %1 does not offer “%2”</source>
        <translation>der Start von Spieler %1 bietet „%2“ nicht an</translation>
    </message>
    <message>
        <source>it will attack %1 at %2. Rule 1: an enemy in range comes first.</source>
        <translation>sie wird %1 auf %2 angreifen. Regel 1: Ein Gegner in Reichweite geht vor.</translation>
    </message>
    <message>
        <source>it will merge with %1. Rule 2: no enemy is in range, and kin is in reach.</source>
        <translation>sie wird mit %1 verschmelzen. Regel 2: Kein Gegner ist in Reichweite, aber Artgenossen sind erreichbar.</translation>
    </message>
    <message>
        <source>it will follow its lane. Lane rule: no enemy is in sight, and no kin in reach.</source>
        <translation>sie wird ihrer Bahn folgen. Bahnregel: Kein Gegner ist in Sicht und kein Artgenosse erreichbar.</translation>
    </message>
    <message>
        <source>it will hunt %1. Rule 3: no enemy is in range, and no kin in reach.</source>
        <translation>sie wird %1 jagen. Regel 3: Kein Gegner ist in Reichweite und kein Artgenosse erreichbar.</translation>
    </message>
    <message>
        <source>%3.</source>
        <translation>%3.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Verschmelzen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Attack with %1</source>
        <translation>Mit %1 angreifen</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>%1 bestellen</translation>
    </message>
    <message>
        <source>Buy %1</source>
        <translation>%1 kaufen</translation>
    </message>
    <message>
        <source>Evolve into %1</source>
        <translation>Zu %1 entwickeln</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Revive</source>
        <translation>Wiederbeleben</translation>
    </message>
    <message>
        <source>Run out of time</source>
        <translation>Zeit verstreichen lassen</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>End turn</source>
        <translation>Zug beenden</translation>
    </message>
    <message>
        <source>it will hatch in the next update.</source>
        <translation>sie schlüpft bei der nächsten Aktualisierung.</translation>
    </message>
    <message>
        <source>it will flip in the next update, and hatch in the one after.</source>
        <translation>sie wird bei der nächsten Aktualisierung gewendet und schlüpft bei der übernächsten.</translation>
    </message>
    <message>
        <source>it will do nothing: it has no AP.</source>
        <translation>sie wird nichts tun: Sie hat keine AP.</translation>
    </message>
    <message>
        <source>Last team standing</source>
        <translation>Als letztes Team bestehen</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Destroy the breeders</source>
        <translation>Brutstätten zerstören</translation>
    </message>
    <message>
        <source>Hold the nexus</source>
        <translation>Nexus halten</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>How a team wins.</source>
        <translation>Wie ein Team gewinnt.</translation>
    </message>
    <message>
        <source>Round limit</source>
        <translation>Rundenlimit</translation>
    </message>
    <message>
        <source>The game stops after this round.</source>
        <translation>Nach dieser Runde endet die Partie.</translation>
    </message>
    <message>
        <source>Rounds to hold</source>
        <translation>Runden zu halten</translation>
    </message>
    <message>
        <source>Round ends in a row on a nexus that win under holdNexus.</source>
        <translation>So viele Rundenenden in Folge auf einem Nexus gewinnen beim Ziel „Nexus halten“.</translation>
    </message>
    <message>
        <source>Rolled</source>
        <translation>Ausgewürfelt</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>The order of the seats: rolled each round, moving on by one, or by number.</source>
        <translation>Die Reihenfolge der Spieler: jede Runde ausgewürfelt, um eins weiterrückend oder nach Nummer.</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Befehlspunkte</translation>
    </message>
    <message>
        <source>How many of a seat&apos;s units, beside its hero, take a turn each round.</source>
        <translation>Wie viele Einheiten eines Spielers neben seinem Helden pro Runde ziehen.</translation>
    </message>
    <message>
        <source>Income</source>
        <translation>Einkommen</translation>
    </message>
    <message>
        <source>Rad for each seat in every update.</source>
        <translation>Rad für jeden Spieler bei jeder Aktualisierung.</translation>
    </message>
    <message>
        <source>Seconds to order</source>
        <translation>Sekunden zum Bestellen</translation>
    </message>
    <message>
        <source>How long a person has to choose an order. 0 is no limit.</source>
        <translation>Wie lange ein Mensch für die Wahl einer Bestellung hat. 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Respawn</source>
        <translation>Rückkehr am Start</translation>
    </message>
    <message>
        <source>By a team-mate</source>
        <translation>Durch Teammitglied</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Rettung</translation>
    </message>
    <message>
        <source>What saves a downed hero: nothing, returning at its start, or a team-mate.</source>
        <translation>Was einen kampfunfähigen Helden rettet: nichts, die Rückkehr am Start oder ein Teammitglied.</translation>
    </message>
    <message>
        <source>Hero lives</source>
        <translation>Heldenleben</translation>
    </message>
    <message>
        <source>Lives under respawn, the first included.</source>
        <translation>Leben bei „Rückkehr am Start“, das erste mitgezählt.</translation>
    </message>
    <message>
        <source>Event every</source>
        <translation>Ereignisabstand</translation>
    </message>
    <message>
        <source>Rounds from one event card to the next, starting in round 2. 0 is never.</source>
        <translation>Runden von einer Ereigniskarte zur nächsten, ab Runde 2. 0 heißt nie.</translation>
    </message>
    <message>
        <source>Trap damage</source>
        <translation>Fallenschaden</translation>
    </message>
    <message>
        <source>What a trap deals where there is no trap deck.</source>
        <translation>Der Schaden einer Falle, wenn es kein Fallendeck gibt.</translation>
    </message>
    <message>
        <source>Loot Rad</source>
        <translation>Rad je Beute</translation>
    </message>
    <message>
        <source>What a hero finds on a loot tile.</source>
        <translation>Was ein Held auf einer Beutekachel findet.</translation>
    </message>
    <message>
        <source>Wild cap</source>
        <translation>Wildnis-Limit</translation>
    </message>
    <message>
        <source>No wild unit spawns that would bring the wild figures above this.</source>
        <translation>Es erscheint keine wilde Einheit, mit der es mehr wilde Figuren wären.</translation>
    </message>
    <message>
        <source>Wild disruption</source>
        <translation>Wilde Brut störbar</translation>
    </message>
    <message>
        <source>Whether an enemy beside an unguarded wild breeder halts it.</source>
        <translation>Ob ein Gegner neben einer unbewachten wilden Brutstätte diese anhält.</translation>
    </message>
    <message>
        <source>Lane sight</source>
        <translation>Sichtweite auf Bahnen</translation>
    </message>
    <message>
        <source>An enemy this near makes a wild unit leave its lane.</source>
        <translation>Ist ein Gegner so nah, verlässt eine wilde Einheit ihre Bahn.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2</source>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>“%1” needs the hex “at”</source>
        <translation>„%1“ braucht das Feld „at“</translation>
    </message>
    <message>
        <source>seat %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>seat %2&apos;s %1</source>
        <translation>%1 von Spieler %2</translation>
    </message>
    <message>
        <source>the %1 egg</source>
        <translation>%1-Ei</translation>
    </message>
    <message>
        <source>seat %2&apos;s %1 egg</source>
        <translation>%1-Ei von Spieler %2</translation>
    </message>
    <message>
        <source>the %1 swarm of %3</source>
        <translation>%1-Schwarm (%3)</translation>
    </message>
    <message>
        <source>seat %2&apos;s %1 swarm of %3</source>
        <translation>%1-Schwarm (%3) von Spieler %2</translation>
    </message>
    <message>
        <source>%1 at %2 flips, and will hatch next round</source>
        <translation>%1 auf %2 wird gewendet und schlüpft nächste Runde</translation>
    </message>
    <message>
        <source>%1 at %2 flips back, ready to hatch</source>
        <translation>%1 auf %2 wird zurückgewendet und ist bereit zu schlüpfen</translation>
    </message>
    <message>
        <source>the breeder at %2 flips, but its card spawns nothing</source>
        <translation>die Brutstätte auf %2 wird gewendet, aber ihre Karte brütet nichts aus</translation>
    </message>
    <message>
        <source>the synthesizer at %2 flips: %4 will arrive next round</source>
        <translation>der Synthesizer auf %2 wird gewendet: %4 trifft nächste Runde ein</translation>
    </message>
    <message>
        <source>the synthesizer at %2 flips back: %4 is ready</source>
        <translation>der Synthesizer auf %2 wird zurückgewendet: %4 ist fertig</translation>
    </message>
    <message>
        <source>the breeder at %2 flips: its %7 will spawn next round</source>
        <translation>die Brutstätte auf %2 wird gewendet: %7 erscheint nächste Runde</translation>
    </message>
    <message>
        <source>the breeder at %2 flips back: its %7 is ready</source>
        <translation>die Brutstätte auf %2 wird zurückgewendet: %7 ist bereit</translation>
    </message>
    <message>
        <source>a wave from spawn point %9 brings %1 to %2</source>
        <translation>eine Welle vom Spawnpunkt %9 bringt %1 nach %2</translation>
    </message>
    <message>
        <source>the breeder spawns %1 at %2</source>
        <translation>die Brutstätte bringt %1 auf %2 hervor</translation>
    </message>
    <message>
        <source>%1 arrives at %2, as ordered</source>
        <translation>%1 trifft wie bestellt auf %2 ein</translation>
    </message>
    <message>
        <source>%1 returns to its start at %2</source>
        <translation>%1 kehrt zum Start auf %2 zurück</translation>
    </message>
    <message>
        <source>%1 appears at %2, from spawn point %9</source>
        <translation>%1 erscheint auf %2, vom Spawnpunkt %9</translation>
    </message>
    <message>
        <source>%1 disrupts the unguarded breeder at %2: it starts over, and rests while that lasts</source>
        <translation>%1 stört die unbewachte Brutstätte auf %2: Sie beginnt von vorn und ruht, solange das anhält</translation>
    </message>
    <message>
        <source>%1 disrupts the unguarded breeder at %2: the order for %4 is lost with its Rad</source>
        <translation>%1 stört die unbewachte Brutstätte auf %2: Die Bestellung für %4 verfällt samt Rad</translation>
    </message>
    <message>
        <source>%1 disrupts the unguarded synthesizer at %2: the order for %4 is lost with its Rad</source>
        <translation>%1 stört den unbewachten Synthesizer auf %2: Die Bestellung für %4 verfällt samt Rad</translation>
    </message>
    <message>
        <source>the trap card is “%7”</source>
        <translation>die Fallenkarte ist „%7“</translation>
    </message>
    <message>
        <source>the concealed card is “%7”</source>
        <translation>die verdeckte Karte ist „%7“</translation>
    </message>
    <message>
        <source>%1 uses “%7”</source>
        <translation>%1 verwendet „%7“</translation>
    </message>
    <message>
        <source>the event card is “%7”</source>
        <translation>die Ereigniskarte ist „%7“</translation>
    </message>
    <message>
        <source>%1 steps to %2, hunting %4</source>
        <translation>%1 zieht nach %2 und jagt %4</translation>
    </message>
    <message>
        <source>%1 steps to %2, to join its kin</source>
        <translation>%1 zieht nach %2, zu den Artgenossen</translation>
    </message>
    <message>
        <source>%1 steps to %2, following the lane %9</source>
        <translation>%1 zieht nach %2 und folgt der Bahn %9</translation>
    </message>
    <message>
        <source>%1 wades to %2 for %5 AP</source>
        <translation>%1 watet für %5 AP nach %2</translation>
    </message>
    <message>
        <source>%1 steps to %2</source>
        <translation>%1 zieht nach %2</translation>
    </message>
    <message>
        <source>%1 is pushed from %3 to %2, to make room for the new %7</source>
        <translation>%1 wird von %3 nach %2 geschoben, um Platz für %7 zu machen</translation>
    </message>
    <message>
        <source>%1 is pulled from %3 to %2</source>
        <translation>%1 wird von %3 nach %2 gezogen</translation>
    </message>
    <message>
        <source>%1 is thrown from %3 to %2</source>
        <translation>%1 wird von %3 nach %2 gestoßen</translation>
    </message>
    <message>
        <source>%1 at %2 waits: it has no enemy to hunt, and no kin in reach</source>
        <translation>%1 auf %2 wartet: kein Gegner zu jagen und kein Artgenosse erreichbar</translation>
    </message>
    <message>
        <source>%1 at %2 waits: no path leads to an enemy</source>
        <translation>%1 auf %2 wartet: Kein Weg führt zu einem Gegner</translation>
    </message>
    <message>
        <source>%1 at %2 waits: other units bar its way</source>
        <translation>%1 auf %2 wartet: Andere Einheiten versperren den Weg</translation>
    </message>
    <message>
        <source>%1 at %2 waits: it has reached an enemy, but has no attack</source>
        <translation>%1 auf %2 wartet: hat einen Gegner erreicht, besitzt aber keinen Angriff</translation>
    </message>
    <message>
        <source>%1 at %2 waits: it has too few AP for what it wants to do</source>
        <translation>%1 auf %2 wartet: Die AP reichen für das Vorhaben nicht</translation>
    </message>
    <message>
        <source>the trap deals %5 to %1, leaving %6 HP</source>
        <translation>die Falle fügt %1 %5 Schaden zu, es bleiben %6 LP</translation>
    </message>
    <message>
        <source>%1 stands in a newcomer&apos;s way at %2 and takes %5, leaving %6 HP</source>
        <translation>%1 steht auf %2 einem Neuankömmling im Weg und erleidet %5 Schaden, es bleiben %6 LP</translation>
    </message>
    <message>
        <source>%1 takes no damage</source>
        <translation>%1 erleidet keinen Schaden</translation>
    </message>
    <message>
        <source>%1 takes %5, leaving %6 HP</source>
        <translation>%1 erleidet %5 Schaden, es bleiben %6 LP</translation>
    </message>
    <message>
        <source>%1 at %2 is crushed by a newcomer</source>
        <translation>%1 auf %2 wird von einem Neuankömmling zerdrückt</translation>
    </message>
    <message>
        <source>%1 at %2 is destroyed</source>
        <translation>%1 auf %2 wird zerstört</translation>
    </message>
    <message>
        <source>%1 at %2 loses a member</source>
        <translation>%1 auf %2 verliert ein Mitglied</translation>
    </message>
    <message>
        <source>%1 at %2 dies: a newcomer takes its hex, and no neighbour is free</source>
        <translation>%1 auf %2 stirbt: Ein Neuankömmling besetzt das Feld, und kein Nachbarfeld ist frei</translation>
    </message>
    <message>
        <source>%1 at %2 dies under a newcomer</source>
        <translation>%1 auf %2 stirbt unter einem Neuankömmling</translation>
    </message>
    <message>
        <source>%1 dies in the trap at %2</source>
        <translation>%1 stirbt in der Falle auf %2</translation>
    </message>
    <message>
        <source>%1 at %2 dies</source>
        <translation>%1 auf %2 stirbt</translation>
    </message>
    <message>
        <source>%1 is downed at %2; a team-mate can revive it until the end of round %6</source>
        <translation>%1 geht auf %2 zu Boden und kann bis zum Ende von Runde %6 von einem Teammitglied wiederbelebt werden</translation>
    </message>
    <message>
        <source>%1 is downed at %2, and will return next round (lives left: %6)</source>
        <translation>%1 geht auf %2 zu Boden und kehrt nächste Runde zurück (übrige Leben: %6)</translation>
    </message>
    <message>
        <source>%1 is downed at %2: a newcomer takes its hex, and no neighbour is free</source>
        <translation>%1 geht auf %2 zu Boden: Ein Neuankömmling besetzt das Feld, und kein Nachbarfeld ist frei</translation>
    </message>
    <message>
        <source>%1 is downed at %2 by a newcomer landing on it</source>
        <translation>%1 geht auf %2 unter einem Neuankömmling zu Boden</translation>
    </message>
    <message>
        <source>%1 is downed at %2</source>
        <translation>%1 geht auf %2 zu Boden</translation>
    </message>
    <message>
        <source>%1 loots %5 Rad at %2</source>
        <translation>%1 erbeutet %5 Rad auf %2</translation>
    </message>
    <message>
        <source>%1 picks up %5 Rad at %2</source>
        <translation>%1 hebt auf %2 %5 Rad auf</translation>
    </message>
    <message>
        <source>%1 loses %9 Rad</source>
        <translation>%1 verliert %9 Rad</translation>
    </message>
    <message>
        <source>%1 gains %5 Rad</source>
        <translation>%1 erhält %5 Rad</translation>
    </message>
    <message>
        <source>for %5 Rad, one of %1 splits off as an egg at %2, to hatch as %7 in two rounds</source>
        <translation>für %5 Rad spaltet %1 auf %2 ein Ei ab, aus dem in zwei Runden %7 schlüpft</translation>
    </message>
    <message>
        <source>one of %1 splits off as an egg at %2, to hatch as %7 in two rounds</source>
        <translation>%1 spaltet auf %2 ein Ei ab, aus dem in zwei Runden %7 schlüpft</translation>
    </message>
    <message>
        <source>for %5 Rad, %1 at %2 becomes an egg, to hatch as %7 in two rounds</source>
        <translation>für %5 Rad wird %1 auf %2 zu einem Ei, aus dem in zwei Runden %7 schlüpft</translation>
    </message>
    <message>
        <source>%1 at %2 becomes an egg, to hatch as %7 in two rounds</source>
        <translation>%1 auf %2 wird zu einem Ei, aus dem in zwei Runden %7 schlüpft</translation>
    </message>
    <message>
        <source>%1 has the initiative</source>
        <translation>%1 hat die Initiative</translation>
    </message>
    <message>
        <source>each seat gets %5 Rad of income</source>
        <translation>jeder Spieler erhält %5 Rad Einkommen</translation>
    </message>
    <message>
        <source>the egg at %2 hatches into %1</source>
        <translation>aus dem Ei auf %2 schlüpft %1</translation>
    </message>
    <message>
        <source>%5 × %8 cannot spawn at %2: the wild side is at its cap</source>
        <translation>%5 × %8 kann auf %2 nicht erscheinen: Die Wildnis hat ihr Limit erreicht</translation>
    </message>
    <message>
        <source>%5 × %8 cannot be placed at %2: there is no room</source>
        <translation>%5 × %8 kann auf %2 nicht gesetzt werden: Es ist kein Platz</translation>
    </message>
    <message>
        <source>a new breeder, %1, erupts at %2</source>
        <translation>eine neue Brutstätte, %1, bricht auf %2 hervor</translation>
    </message>
    <message>
        <source>%1 joins its kin at %2: a swarm of %5, with full health and fresh AP</source>
        <translation>%1 schließt sich auf %2 den Artgenossen an: ein Schwarm aus %5, mit vollen LP und frischen AP</translation>
    </message>
    <message>
        <source>%1 attacks %4 at %2 and rolls %5</source>
        <translation>%1 greift %4 auf %2 an und würfelt %5</translation>
    </message>
    <message>
        <source>%1 attacks %4 at %2 with “%9” and rolls %5</source>
        <translation>%1 greift %4 auf %2 mit „%9“ an und würfelt %5</translation>
    </message>
    <message>
        <source>%1 heals %5, to %6 HP</source>
        <translation>%1 heilt %5 und hat nun %6 LP</translation>
    </message>
    <message>
        <source>the breeder at %2 is destroyed</source>
        <translation>die Brutstätte auf %2 wird zerstört</translation>
    </message>
    <message>
        <source>the breeder at %2 is destroyed, with the order for %4</source>
        <translation>die Brutstätte auf %2 wird zerstört, samt der Bestellung für %4</translation>
    </message>
    <message>
        <source>%4 revives %1</source>
        <translation>%4 belebt %1 wieder</translation>
    </message>
    <message>
        <source>%1 is out: nobody revived its hero</source>
        <translation>%1 scheidet aus: Niemand hat den Helden wiederbelebt</translation>
    </message>
    <message>
        <source>%1 is out, and its units and orders go</source>
        <translation>%1 scheidet aus, samt Einheiten und Bestellungen</translation>
    </message>
    <message>
        <source>%1 sets off the trap at %2</source>
        <translation>%1 löst die Falle auf %2 aus</translation>
    </message>
    <message>
        <source>%1 reveals the concealed tile at %2</source>
        <translation>%1 deckt die verdeckte Kachel auf %2 auf</translation>
    </message>
    <message>
        <source>a bounty of %5 Rad drops at %2</source>
        <translation>ein Kopfgeld von %5 Rad fällt auf %2</translation>
    </message>
    <message>
        <source>%1 reaches %5 anger and turns %9</source>
        <translation>%1 erreicht %5 Wut und wird %9</translation>
    </message>
    <message>
        <source>the %9 of %1 wears off</source>
        <translation>%9 von %1 klingt ab</translation>
    </message>
    <message>
        <source>%1 gets %9</source>
        <translation>%1 erhält %9</translation>
    </message>
    <message>
        <source>%1 orders “%7” at %2 for %5 Rad, due in round %6</source>
        <translation>%1 bestellt „%7“ auf %2 für %5 Rad, fertig in Runde %6</translation>
    </message>
    <message>
        <source>%1 runs out of time at %2: it loses %5 AP, and is locked out until the next update</source>
        <translation>%1 überschreitet auf %2 die Zeit, verliert %5 AP und ist bis zur nächsten Aktualisierung gesperrt</translation>
    </message>
    <message>
        <source>%1 buys “%7” for %5 Rad</source>
        <translation>%1 kauft „%7“ für %5 Rad</translation>
    </message>
    <message>
        <source>%1 at %2 cannot split to evolve: no neighbour is free</source>
        <translation>%1 auf %2 kann sich zum Entwickeln nicht teilen: Kein Nachbarfeld ist frei</translation>
    </message>
    <message>
        <source>the tile at %2 turns into: %9</source>
        <translation>die Kachel auf %2 wird zu: %9</translation>
    </message>
    <message>
        <source>a trigger fires: %9</source>
        <translation>ein Auslöser greift: %9</translation>
    </message>
    <message>
        <source>team %6 holds the nexus (%5 of %9 rounds)</source>
        <translation>Team %6 hält den Nexus (%5 von %9 Runden)</translation>
    </message>
    <message>
        <source>%9</source>
        <translation>%9</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 LP</translation>
    </message>
    <message>
        <source>%1 AP</source>
        <translation>%1 AP</translation>
    </message>
    <message>
        <source>%1 armour</source>
        <translation>%1 Rüstung</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 Schaden</translation>
    </message>
    <message>
        <source>%1 range</source>
        <translation>%1 Reichweite</translation>
    </message>
    <message>
        <source>its round has come</source>
        <translation>seine Runde ist gekommen</translation>
    </message>
    <message>
        <source>a hero has entered “%1”</source>
        <translation>ein Held hat „%1“ betreten</translation>
    </message>
    <message>
        <source>“%1” is destroyed</source>
        <translation>„%1“ ist zerstört</translation>
    </message>
    <message>
        <source>the kills have reached %1</source>
        <translation>die Zahl der Getöteten hat %1 erreicht</translation>
    </message>
    <message>
        <source>%1 × %2 have been killed</source>
        <translation>%1 × %2 wurden getötet</translation>
    </message>
    <message>
        <source>%1 cannot step to %2: %3</source>
        <translation>%1 kann nicht nach %2 ziehen: %3</translation>
    </message>
    <message>
        <source>%1 cannot attack %2: %3</source>
        <translation>%1 kann %2 nicht angreifen: %3</translation>
    </message>
    <message>
        <source>%1 cannot order at %2: %3</source>
        <translation>%1 kann auf %2 nicht bestellen: %3</translation>
    </message>
    <message>
        <source>%1 cannot buy at %2: %3</source>
        <translation>%1 kann auf %2 nicht kaufen: %3</translation>
    </message>
    <message>
        <source>%1 cannot pay for an evolution at %2: %3</source>
        <translation>%1 kann auf %2 keine Entwicklung bezahlen: %3</translation>
    </message>
    <message>
        <source>%1 cannot use an item: %3</source>
        <translation>%1 kann keinen Gegenstand verwenden: %3</translation>
    </message>
    <message>
        <source>%1 cannot revive at %2: %3</source>
        <translation>%1 kann auf %2 nicht wiederbeleben: %3</translation>
    </message>
    <message>
        <source>%1 cannot run out of time at %2: %3</source>
        <translation>%1 kann auf %2 die Zeit nicht verstreichen lassen: %3</translation>
    </message>
    <message>
        <source>%1 cannot end a turn: %3</source>
        <translation>%1 kann keinen Zug beenden: %3</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>die Partie ist vorbei</translation>
    </message>
    <message>
        <source>the seat is not in the game</source>
        <translation>der Spieler nimmt nicht teil</translation>
    </message>
    <message>
        <source>it has no unit at %1</source>
        <translation>auf %1 steht keine eigene Einheit</translation>
    </message>
    <message>
        <source>an egg or a downed hero does nothing</source>
        <translation>ein Ei oder ein kampfunfähiger Held tut nichts</translation>
    </message>
    <message>
        <source>it has no turn left this round</source>
        <translation>die Einheit hat in dieser Runde keinen Zug mehr</translation>
    </message>
    <message>
        <source>the seat has no command point left</source>
        <translation>der Spieler hat keinen Befehlspunkt mehr</translation>
    </message>
    <message>
        <source>it is not its turn</source>
        <translation>die Einheit ist nicht am Zug</translation>
    </message>
    <message>
        <source>only a hero can do that</source>
        <translation>das kann nur ein Held</translation>
    </message>
    <message>
        <source>the scenario has no such card</source>
        <translation>das Szenario hat keine solche Karte</translation>
    </message>
    <message>
        <source>that takes %2 AP, and it has too few left</source>
        <translation>das kostet %2 AP, und es sind zu wenige übrig</translation>
    </message>
    <message>
        <source>that costs %2 Rad, and the seat has too little</source>
        <translation>das kostet %2 Rad, und der Spieler hat zu wenig</translation>
    </message>
    <message>
        <source>that hex is not next to it</source>
        <translation>das Feld ist nicht benachbart</translation>
    </message>
    <message>
        <source>there is no tile</source>
        <translation>dort liegt keine Kachel</translation>
    </message>
    <message>
        <source>it is a wall</source>
        <translation>dort steht eine Mauer</translation>
    </message>
    <message>
        <source>nobody can walk onto a breeder or a synthesizer</source>
        <translation>Brutstätten und Synthesizer kann niemand betreten</translation>
    </message>
    <message>
        <source>another unit stands there</source>
        <translation>dort steht eine andere Einheit</translation>
    </message>
    <message>
        <source>it has no such attack</source>
        <translation>die Einheit hat keinen solchen Angriff</translation>
    </message>
    <message>
        <source>it carries no such card</source>
        <translation>die Einheit trägt keine solche Karte</translation>
    </message>
    <message>
        <source>there is no enemy that it could hurt</source>
        <translation>dort ist kein verwundbarer Gegner</translation>
    </message>
    <message>
        <source>that is out of its range</source>
        <translation>das liegt außer Reichweite</translation>
    </message>
    <message>
        <source>there is no synthesizer or breeder</source>
        <translation>dort ist weder Synthesizer noch Brutstätte</translation>
    </message>
    <message>
        <source>it is working on an order</source>
        <translation>dort läuft schon eine Bestellung</translation>
    </message>
    <message>
        <source>the seat ran out of time there, and must wait for the next update</source>
        <translation>der Spieler hat dort die Zeit überschritten und muss bis zur nächsten Aktualisierung warten</translation>
    </message>
    <message>
        <source>a synthesizer makes only drones, and a breeder only its own young</source>
        <translation>ein Synthesizer baut nur Drohnen, eine Brutstätte liefert nur ihre eigene Brut</translation>
    </message>
    <message>
        <source>only a synthesizer sells things</source>
        <translation>nur ein Synthesizer verkauft etwas</translation>
    </message>
    <message>
        <source>the merchant has no “%3”</source>
        <translation>der Händler führt „%3“ nicht</translation>
    </message>
    <message>
        <source>orders have no time limit in this scenario</source>
        <translation>Bestellungen haben in diesem Szenario kein Zeitlimit</translation>
    </message>
    <message>
        <source>the seat has no critter there</source>
        <translation>der Spieler hat dort keine Kreatur</translation>
    </message>
    <message>
        <source>that unit has nothing to evolve into</source>
        <translation>diese Einheit kann sich zu nichts entwickeln</translation>
    </message>
    <message>
        <source>the swarm has no free neighbour to split onto</source>
        <translation>der Schwarm hat kein freies Nachbarfeld, um sich zu teilen</translation>
    </message>
    <message>
        <source>no team-mate lies downed there</source>
        <translation>dort liegt kein kampfunfähiges Teammitglied</translation>
    </message>
    <message>
        <source>this JSON is not a Hexwright %1, which has &quot;format&quot;: &quot;%2&quot;</source>
        <translation>dieses JSON ist keine Hexwright-Datei der Art „%1“; eine solche enthält &quot;format&quot;: &quot;%2&quot;</translation>
    </message>
    <message>
        <source>this %1 is from a newer Hexwright: it has version %2, and this one reads up to %3</source>
        <translation>diese Datei (%1) stammt aus einem neueren Hexwright: Sie hat Version %2, gelesen wird bis %3</translation>
    </message>
    <message>
        <source>expected a seat, an action and perhaps a card</source>
        <translation>erwartet: ein Spieler, eine Aktion und gegebenenfalls eine Karte</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>„%1“ fehlt</translation>
    </message>
    <message>
        <source>replay</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>the JSON stops before its end; the file may be cut off</source>
        <translation>das JSON bricht vorzeitig ab; vielleicht ist die Datei abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1)</source>
        <translation>dies ist kein gültiges JSON (%1)</translation>
    </message>
    <message>
        <source>the JSON is nested deeper than the limit of %1 levels</source>
        <translation>das JSON ist tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>the unknown key “%1” is ignored</source>
        <translation>der unbekannte Schlüssel „%1“ wird übergangen</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>expected two coordinates, such as [4, 5]</source>
        <translation>erwartet: zwei Koordinaten, etwa [4, 5]</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>the key “%1” is there twice</source>
        <translation>der Schlüssel „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>erwartet: %1</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>erwartet: %1; gefunden: %2</translation>
    </message>
    <message>
        <source>“%1” is there twice</source>
        <translation>„%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>there is no picture “%1”</source>
        <translation>es gibt kein Bild „%1“</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>an option is a number, text, true or false</source>
        <translation>eine Option ist eine Zahl, ein Text, true oder false</translation>
    </message>
    <message>
        <source>expected exactly one of %1</source>
        <translation>erwartet: genau eines von %1</translation>
    </message>
    <message>
        <source>this JSON is not a script, which is a list of actions in [ ]</source>
        <translation>dieses JSON ist kein Skript, also keine Liste von Aktionen in [ ]</translation>
    </message>
    <message>
        <source>there is no tile type “%1”; did you mean “%2”?</source>
        <translation>es gibt keinen Kacheltyp „%1“; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>“%1” is neither in “tileTypes” nor one of %2</source>
        <translation>„%1“ steht weder in „tileTypes“, noch ist es eines von %2</translation>
    </message>
    <message>
        <source>the tile at %1 is there twice</source>
        <translation>die Kachel auf %1 kommt zweimal vor</translation>
    </message>
    <message>
        <source>Takes any legal action.</source>
        <translation>Wählt irgendeine erlaubte Aktion.</translation>
    </message>
    <message>
        <source>Tries 200 futures before each action; search:N tries N.</source>
        <translation>Probiert vor jeder Aktion 200 Verläufe; search:N probiert N.</translation>
    </message>
    <message>
        <source>there is no bot “%1”; these rules have %2</source>
        <translation>es gibt keinen Bot „%1“; diese Regeln haben %2</translation>
    </message>
    <message>
        <source>a swarm of %1 or more</source>
        <translation>ein Schwarm aus mindestens %1</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>an egg</source>
        <translation>ein Ei</translation>
    </message>
    <message>
        <source>a breeder</source>
        <translation>eine Brutstätte</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 of the wild side</source>
        <translation>%1 der Wildnis</translation>
    </message>
    <message>
        <source>%1 of seat %2</source>
        <translation>%1 von Spieler %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>every seat</source>
        <translation>jeder Spieler</translation>
    </message>
    <message>
        <source>a seat</source>
        <translation>ein Spieler</translation>
    </message>
    <message>
        <source>%1 is out</source>
        <translation>%1 ist ausgeschieden</translation>
    </message>
    <message>
        <source>%1 is still in</source>
        <translation>%1 ist noch im Spiel</translation>
    </message>
    <message>
        <source>%1 is without a win</source>
        <translation>%1 ist ohne Sieg</translation>
    </message>
    <message>
        <source>%1 has won</source>
        <translation>%1 hat gewonnen</translation>
    </message>
    <message>
        <source>there has been no “%1” event</source>
        <translation>es gab kein Ereignis „%1“</translation>
    </message>
    <message>
        <source>there have been under %2 “%1” events</source>
        <translation>es gab weniger als %2 Ereignisse „%1“</translation>
    </message>
    <message>
        <source>there have been %2 “%1” events or more</source>
        <translation>es gab mindestens %2 Ereignisse „%1“</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1 ist nicht vorhanden</translation>
    </message>
    <message>
        <source>%1 exists</source>
        <translation>%1 ist vorhanden</translation>
    </message>
    <message>
        <source>round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>its game stops before the end of %1</source>
        <translation>ihre Partie bricht vorher ab: %1</translation>
    </message>
    <message>
        <source>expected in %1</source>
        <translation>erwartet in %1</translation>
    </message>
    <message>
        <source>The game is still open after round %1</source>
        <translation>Die Partie ist nach Runde %1 noch offen</translation>
    </message>
    <message>
        <source>The wild side wins in round %1</source>
        <translation>Die Wildnis gewinnt in Runde %1</translation>
    </message>
    <message>
        <source>A draw in round %1</source>
        <translation>Unentschieden in Runde %1</translation>
    </message>
    <message>
        <source>No winner at the limit, round %1</source>
        <translation>Kein Sieger beim Rundenlimit, Runde %1</translation>
    </message>
    <message>
        <source>Seat %1 wins in round %2</source>
        <translation>Spieler %1 gewinnt in Runde %2</translation>
    </message>
    <message>
        <source>Seats %1 win in round %2</source>
        <translation>Die Spieler %1 gewinnen in Runde %2</translation>
    </message>
    <message>
        <source>the scenario has no start for seat %1</source>
        <translation>das Szenario hat keinen Start für Spieler %1</translation>
    </message>
    <message>
        <source>%1 players are named, but the scenario&apos;s seats number %2</source>
        <translation>es sind %1 Spieler genannt, das Szenario hat aber %2</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>End of round %1</source>
        <translation>Ende von Runde %1</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Runde %1 · %2</translation>
    </message>
    <message>
        <source>a recorded action is refused: %1</source>
        <translation>eine aufgezeichnete Aktion wird abgelehnt: %1</translation>
    </message>
    <message>
        <source>the record has %1 actions, but the round takes %2</source>
        <translation>die Aufzeichnung hat %1 Aktionen, die Runde braucht aber %2</translation>
    </message>
    <message>
        <source>its state has the hash %1, and the record has %2</source>
        <translation>der Spielstand hat den Hash %1, die Aufzeichnung aber %2</translation>
    </message>
    <message>
        <source>“%1” is not an action of these rules</source>
        <translation>„%1“ ist keine Aktion dieser Regeln</translation>
    </message>
    <message>
        <source>the scenario has no card “%1”</source>
        <translation>das Szenario hat keine Karte „%1“</translation>
    </message>
    <message>
        <source>the game is over, but the record goes on</source>
        <translation>die Partie ist vorbei, aber die Aufzeichnung geht weiter</translation>
    </message>
    <message>
        <source>The game leaves its record in round %1: %2</source>
        <translation>Die Partie weicht in Runde %1 von der Aufzeichnung ab: %2</translation>
    </message>
    <message>
        <source>another program has kept the project locked for %1 seconds</source>
        <translation>ein anderes Programm sperrt das Projekt seit %1 Sekunden</translation>
    </message>
    <message>
        <source>the file or its folder is read-only</source>
        <translation>die Datei oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the file, or its journal in the same folder, cannot be opened</source>
        <translation>die Datei oder ihr Journal im selben Ordner lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>the project cannot be read or written (%1)</source>
        <translation>das Projekt lässt sich nicht lesen oder schreiben (%1)</translation>
    </message>
    <message>
        <source>the project is damaged (%1)</source>
        <translation>das Projekt ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>the file is empty, so it is not a Hexwright project</source>
        <translation>die Datei ist leer und daher kein Hexwright-Projekt</translation>
    </message>
    <message>
        <source>this is not a Hexwright project</source>
        <translation>dies ist kein Hexwright-Projekt</translation>
    </message>
    <message>
        <source>the file is cut off after %1 bytes</source>
        <translation>die Datei bricht nach %1 Bytes ab</translation>
    </message>
    <message>
        <source>this is another program&apos;s database, not a Hexwright project</source>
        <translation>dies ist die Datenbank eines anderen Programms, kein Hexwright-Projekt</translation>
    </message>
    <message>
        <source>the file is cut off: it has %1 of its %2 bytes</source>
        <translation>die Datei ist abgeschnitten: Sie hat %1 von %2 Bytes</translation>
    </message>
    <message>
        <source>several revisions answer to “%1”; give the number</source>
        <translation>mehrere Revisionen heißen „%1“; geben Sie die Nummer an</translation>
    </message>
    <message>
        <source>there is no revision “%1”; they are numbered 1 to %2</source>
        <translation>es gibt keine Revision „%1“; sie sind von 1 bis %2 nummeriert</translation>
    </message>
    <message>
        <source>Revision %1, restored</source>
        <translation>Revision %1, wiederhergestellt</translation>
    </message>
    <message>
        <source>the scenario “%1”</source>
        <translation>Szenario „%1“</translation>
    </message>
    <message>
        <source>the picture %1 is not as it was saved</source>
        <translation>das Bild %1 ist nicht mehr so, wie es gespeichert wurde</translation>
    </message>
    <message>
        <source>the file has been moved or deleted since it was opened</source>
        <translation>die Datei wurde seit dem Öffnen verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>Open in the editor when the file was replaced</source>
        <translation>Im Editor geöffnet, als die Datei ersetzt wurde</translation>
    </message>
    <message>
        <source>the file had been replaced; your version is in its history as “%1”</source>
        <translation>die Datei war ersetzt worden; Ihre Fassung steht als „%1“ in ihrem Verlauf</translation>
    </message>
    <message>
        <source>version %1 in %2 is not as it was saved</source>
        <translation>Fassung %1 in %2 ist nicht mehr so, wie sie gespeichert wurde</translation>
    </message>
    <message>
        <source>it has no revision</source>
        <translation>es hat keine Revision</translation>
    </message>
    <message>
        <source>there is no revision %1</source>
        <translation>es gibt keine Revision %1</translation>
    </message>
    <message>
        <source>revision %1 is not as it was saved</source>
        <translation>Revision %1 ist nicht mehr so, wie sie gespeichert wurde</translation>
    </message>
    <message>
        <source>its schema version is %1</source>
        <translation>seine Schemaversion ist %1</translation>
    </message>
    <message>
        <source>this project is from a newer Hexwright: it has version %1, and this one reads up to %2</source>
        <translation>dieses Projekt stammt aus einem neueren Hexwright: Es hat Version %1, gelesen wird bis %2</translation>
    </message>
    <message>
        <source>the tiles near %1 are not as they were saved</source>
        <translation>die Kacheln bei %1 sind nicht mehr so, wie sie gespeichert wurden</translation>
    </message>
    <message>
        <source>a file of this name exists already</source>
        <translation>eine Datei dieses Namens gibt es schon</translation>
    </message>
    <message>
        <source>the card “%1” has a min damage of %2, above its max damage of %3</source>
        <translation>der Mindestschaden der Karte „%1“ liegt mit %2 über ihrem Höchstschaden von %3</translation>
    </message>
    <message>
        <source>the card “%1” evolves back into itself: %2 → %1</source>
        <translation>die Karte „%1“ entwickelt sich wieder zu sich selbst: %2 → %1</translation>
    </message>
    <message>
        <source>%1 names the card “%2”, which is not in the scenario</source>
        <translation>%1 nennt die Karte „%2“, die im Szenario fehlt</translation>
    </message>
    <message>
        <source>%1 names no card</source>
        <translation>%1 nennt keine Karte</translation>
    </message>
    <message>
        <source>%1 names the tile type “%2”, which is not in the scenario</source>
        <translation>%1 nennt den Kacheltyp „%2“, der im Szenario fehlt</translation>
    </message>
    <message>
        <source>%1 names “%2”, a card of the kind %3; what fits there is: %4</source>
        <translation>%1 nennt „%2“, eine Karte der Art %3; dorthin passt: %4</translation>
    </message>
    <message>
        <source>%1 spawn points are named “%2”</source>
        <translation>%1 Spawnpunkte heißen „%2“</translation>
    </message>
    <message>
        <source>%1 is a swarm of %2, but “%3” does not swarm</source>
        <translation>%1 ist ein Schwarm aus %2, aber „%3“ bildet keine Schwärme</translation>
    </message>
    <message>
        <source>%1 has no tile under it</source>
        <translation>%1 steht auf keiner Kachel</translation>
    </message>
    <message>
        <source>%1 stands on a wall</source>
        <translation>%1 steht auf einer Mauer</translation>
    </message>
    <message>
        <source>%1 names the area “%2”, which is not on the map</source>
        <translation>%1 nennt das Gebiet „%2“, das auf dem Spielplan fehlt</translation>
    </message>
    <message>
        <source>%1 names no area</source>
        <translation>%1 nennt kein Gebiet</translation>
    </message>
    <message>
        <source>%1 names the piece “%2”, which is not on the map</source>
        <translation>%1 nennt das Objekt „%2“, das auf dem Spielplan fehlt</translation>
    </message>
    <message>
        <source>%1 names no piece</source>
        <translation>%1 nennt kein Objekt</translation>
    </message>
    <message>
        <source>%1 names the lane “%2”, which is not on the map</source>
        <translation>%1 nennt die Bahn „%2“, die auf dem Spielplan fehlt</translation>
    </message>
    <message>
        <source>%1 names the spawn point “%2”, which is not on the map</source>
        <translation>%1 nennt den Spawnpunkt „%2“, der auf dem Spielplan fehlt</translation>
    </message>
    <message>
        <source>%1 names no spawn point</source>
        <translation>%1 nennt keinen Spawnpunkt</translation>
    </message>
    <message>
        <source>%1; did you mean “%2”?</source>
        <translation>%1; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>the window could not be created; Qt&apos;s messages above name the cause</source>
        <translation>das Fenster konnte nicht erstellt werden; die Meldungen von Qt oben nennen den Grund</translation>
    </message>
    <message>
        <source>All that Hexwright reads</source>
        <translation>Alles, was Hexwright liest</translation>
    </message>
    <message>
        <source>Hexwright project</source>
        <translation>Hexwright-Projekt</translation>
    </message>
    <message>
        <source>Damage %1</source>
        <translation>Schaden %1</translation>
    </message>
    <message>
        <source>Damage %1–%2</source>
        <translation>Schaden %1–%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>%1 Rad</source>
        <translation>%1 Rad</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>At anger</source>
        <translation>Ab Wut</translation>
    </message>
    <message>
        <source>Extra HP</source>
        <translation>Zusätzliche LP</translation>
    </message>
    <message>
        <source>Extra AP</source>
        <translation>Zusätzliche AP</translation>
    </message>
    <message>
        <source>Extra damage</source>
        <translation>Zusatzschaden</translation>
    </message>
    <message>
        <source>Add a temper</source>
        <translation>Wutstufe hinzufügen</translation>
    </message>
    <message>
        <source>Temper %1</source>
        <translation>Wutstufe %1</translation>
    </message>
    <message>
        <source>Add an effect</source>
        <translation>Effekt hinzufügen</translation>
    </message>
    <message>
        <source>Effect %1</source>
        <translation>Effekt %1</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>What files call it, in every scenario. Whatever names the card follows.</source>
        <translation>So heißt sie in Dateien, in jedem Szenario. Verweise auf die Karte werden angepasst.</translation>
    </message>
    <message>
        <source>Click a card to edit it.</source>
        <translation>Klicken Sie auf eine Karte, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>Drop the override</source>
        <translation>Abweichung verwerfen</translation>
    </message>
    <message>
        <source>The wild side</source>
        <translation>Die Wildnis</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>In round</source>
        <translation>In Runde</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Aussage</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>The opposite</source>
        <translation>Das Gegenteil</translation>
    </message>
    <message>
        <source>Check “%1”</source>
        <translation>Prüfung „%1“</translation>
    </message>
    <message>
        <source>Check “%1” passes</source>
        <translation>Prüfung „%1“ bestanden</translation>
    </message>
    <message>
        <source>Check “%1” fails</source>
        <translation>Prüfung „%1“ fehlgeschlagen</translation>
    </message>
    <message>
        <source>Watch its game</source>
        <translation>Partie ansehen</translation>
    </message>
    <message>
        <source>Add an expectation</source>
        <translation>Erwartung hinzufügen</translation>
    </message>
    <message>
        <source>Drone</source>
        <translation>Drohne</translation>
    </message>
    <message>
        <source>Critter</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>Breeder</source>
        <translation>Brutstätte</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>Ausrüstung</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>A unit exists</source>
        <translation>Es gibt eine Einheit</translation>
    </message>
    <message>
        <source>An egg exists</source>
        <translation>Es gibt ein Ei</translation>
    </message>
    <message>
        <source>A breeder exists</source>
        <translation>Es gibt eine Brutstätte</translation>
    </message>
    <message>
        <source>An event has happened</source>
        <translation>Ein Ereignis ist eingetreten</translation>
    </message>
    <message>
        <source>A seat is still in</source>
        <translation>Ein Spieler ist noch im Spiel</translation>
    </message>
    <message>
        <source>A seat has won</source>
        <translation>Ein Spieler hat gewonnen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Merchant&apos;s stock</source>
        <translation>Händlerangebot</translation>
    </message>
    <message>
        <source>Traps</source>
        <translation>Fallen</translation>
    </message>
    <message>
        <source>Concealed tiles</source>
        <translation>Verdeckte Kacheln</translation>
    </message>
    <message>
        <source>Deal damage</source>
        <translation>Schaden zufügen</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>Heilen</translation>
    </message>
    <message>
        <source>Give Rad</source>
        <translation>Rad geben</translation>
    </message>
    <message>
        <source>Give a bonus</source>
        <translation>Bonus geben</translation>
    </message>
    <message>
        <source>Spawn units</source>
        <translation>Einheiten erscheinen lassen</translation>
    </message>
    <message>
        <source>Place a breeder</source>
        <translation>Brutstätte setzen</translation>
    </message>
    <message>
        <source>Evolve critters</source>
        <translation>Kreaturen entwickeln</translation>
    </message>
    <message>
        <source>Change a tile</source>
        <translation>Kachel ändern</translation>
    </message>
    <message>
        <source>Show a message</source>
        <translation>Nachricht zeigen</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Partie gewinnen</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Synthesizer</source>
        <translation>Synthesizer</translation>
    </message>
    <message>
        <source>Spawn point</source>
        <translation>Spawnpunkt</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>North-east</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>South-east</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>South-west</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>North-west</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>Cards and copies (%1 in all)</source>
        <translation>Karten und Exemplare (insgesamt %1)</translation>
    </message>
    <message>
        <source>%1 (no such card)</source>
        <translation>%1 (Karte fehlt)</translation>
    </message>
    <message>
        <source>Add a card…</source>
        <translation>Karte hinzufügen…</translation>
    </message>
    <message>
        <source>Add a card to the deck</source>
        <translation>Karte zum Deck hinzufügen</translation>
    </message>
    <message>
        <source>Used by “%1”</source>
        <translation>In „%1“ verwendet</translation>
    </message>
    <message>
        <source>When the rules draw from it.</source>
        <translation>Wann die Regeln daraus ziehen.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Otherwise cards are drawn in the order below.</source>
        <translation>Sonst werden die Karten in der Reihenfolge unten gezogen.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>At a fixed hex</source>
        <translation>Auf festem Feld</translation>
    </message>
    <message>
        <source>Otherwise, the hex of the unit that set it off.</source>
        <translation>Sonst auf dem Feld der auslösenden Einheit.</translation>
    </message>
    <message>
        <source>Does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>0 lasts for good.</source>
        <translation>0 gilt dauerhaft.</translation>
    </message>
    <message>
        <source>Empty for any.</source>
        <translation>Leer für alle.</translation>
    </message>
    <message>
        <source>The most figures that evolve. 0 for all.</source>
        <translation>So viele Figuren entwickeln sich höchstens. 0 für alle.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>%1 (does not fit)</source>
        <translation>%1 (passt nicht)</translation>
    </message>
    <message>
        <source>All scenarios</source>
        <translation>Alle Szenarien</translation>
    </message>
    <message>
        <source>Only “%1”</source>
        <translation>Nur „%1“</translation>
    </message>
    <message>
        <source>Edit for</source>
        <translation>Ändern für</translation>
    </message>
    <message>
        <source>This is the version that “%1” plays. Other scenarios do not change.</source>
        <translation>Dies ist die Fassung, mit der „%1“ spielt. Andere Szenarien ändern sich nicht.</translation>
    </message>
    <message>
        <source>This is the project&apos;s version, which “%1” overrides with its own.</source>
        <translation>Dies ist die Fassung des Projekts; „%1“ weicht mit einer eigenen davon ab.</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Wild units walk along it before they hunt.</source>
        <translation>Wilde Einheiten folgen ihr, bevor sie jagen.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Where a unit that stands here is pushed first when another spawns.</source>
        <translation>Wohin eine Einheit auf diesem Feld zuerst geschoben wird, wenn eine andere erscheint.</translation>
    </message>
    <message>
        <source>What waves, effects and triggers call it. They follow when it is renamed.</source>
        <translation>So nennen es Wellen, Effekte und Auslöser. Beim Umbenennen werden sie angepasst.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Seats of one team win together. 0 stands for the seat&apos;s own number.</source>
        <translation>Spieler eines Teams gewinnen gemeinsam. 0 steht für die eigene Spielernummer.</translation>
    </message>
    <message>
        <source>Rad</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>What the seat begins with.</source>
        <translation>Womit der Spieler beginnt.</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Gewendet</translation>
    </message>
    <message>
        <source>It is a round ahead.</source>
        <translation>Ist eine Runde voraus.</translation>
    </message>
    <message>
        <source>0 is the wild side.</source>
        <translation>0 ist die Wildnis.</translation>
    </message>
    <message>
        <source>Loadout</source>
        <translation>Startausrüstung</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>A seat, or 0 for nobody.</source>
        <translation>Ein Spieler, oder 0 für niemanden.</translation>
    </message>
    <message>
        <source>Rule options</source>
        <translation>Regeloptionen</translation>
    </message>
    <message>
        <source>Then every</source>
        <translation>Danach alle</translation>
    </message>
    <message>
        <source>Rounds until it comes again. 0 for never.</source>
        <translation>Runden, bis sie wiederkommt. 0 für nie.</translation>
    </message>
    <message>
        <source>A wave needs a spawn point on the map and a critter card.</source>
        <translation>Eine Welle braucht einen Spawnpunkt auf dem Spielplan und eine Kreaturenkarte.</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Welle hinzufügen</translation>
    </message>
    <message>
        <source>Decks in use (%1)</source>
        <translation>Verwendete Decks (%1)</translation>
    </message>
    <message>
        <source>Cards in use (%1)</source>
        <translation>Verwendete Karten (%1)</translation>
    </message>
    <message>
        <source>Synthesizers offer every drone in use. Cards that the scenario names are always in use.</source>
        <translation>Synthesizer bieten jede verwendete Drohne an. Karten, die das Szenario nennt, werden immer verwendet.</translation>
    </message>
    <message>
        <source>Spawn point %1</source>
        <translation>Spawnpunkt %1</translation>
    </message>
    <message>
        <source>Breeder: %1</source>
        <translation>Brutstätte: %1</translation>
    </message>
    <message>
        <source>Egg: %1</source>
        <translation>Ei: %1</translation>
    </message>
    <message>
        <source>%1, a swarm of %2</source>
        <translation>%1, ein Schwarm aus %2</translation>
    </message>
    <message>
        <source>wild</source>
        <translation>wild</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%1 von %2 LP</translation>
    </message>
    <message>
        <source>making %1</source>
        <translation>erzeugt %1</translation>
    </message>
    <message>
        <source>flipped</source>
        <translation>gewendet</translation>
    </message>
    <message>
        <source>disrupted</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>downed</source>
        <translation>kampfunfähig</translation>
    </message>
    <message>
        <source>No tile</source>
        <translation>Keine Kachel</translation>
    </message>
    <message>
        <source>Tile: %1</source>
        <translation>Kachel: %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>lane %1</source>
        <translation>Bahn %1</translation>
    </message>
    <message>
        <source>area %1</source>
        <translation>Gebiet %1</translation>
    </message>
    <message>
        <source>Run until the next flip</source>
        <translation>Bis zum nächsten Wenden spielen</translation>
    </message>
    <message>
        <source>The game ended before another flip.</source>
        <translation>Die Partie endete, bevor wieder etwas gewendet wurde.</translation>
    </message>
    <message>
        <source>A person must play before the next flip.</source>
        <translation>Vor dem nächsten Wenden muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Run until the next merge</source>
        <translation>Bis zum nächsten Verschmelzen spielen</translation>
    </message>
    <message>
        <source>The game ended before another merge.</source>
        <translation>Die Partie endete, bevor wieder etwas verschmolz.</translation>
    </message>
    <message>
        <source>A person must play before the next merge.</source>
        <translation>Vor dem nächsten Verschmelzen muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Run until the next hatching</source>
        <translation>Bis zum nächsten Schlüpfen spielen</translation>
    </message>
    <message>
        <source>The game ended before another hatching.</source>
        <translation>Die Partie endete, bevor wieder etwas schlüpfte.</translation>
    </message>
    <message>
        <source>A person must play before the next hatching.</source>
        <translation>Vor dem nächsten Schlüpfen muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Run until the next disruption</source>
        <translation>Bis zur nächsten Störung spielen</translation>
    </message>
    <message>
        <source>The game ended before another disruption.</source>
        <translation>Die Partie endete vor einer weiteren Störung.</translation>
    </message>
    <message>
        <source>A person must play before the next disruption.</source>
        <translation>Vor der nächsten Störung muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Run until the next death</source>
        <translation>Bis zum nächsten Tod spielen</translation>
    </message>
    <message>
        <source>The game ended before another death.</source>
        <translation>Die Partie endete vor einem weiteren Tod.</translation>
    </message>
    <message>
        <source>A person must play before the next death.</source>
        <translation>Vor dem nächsten Tod muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Tile brush</source>
        <translation>Kachelpinsel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Click to place the next seat&apos;s start, with its hero.</source>
        <translation>Klicken, um den Start des nächsten Spielers samt Held zu setzen.</translation>
    </message>
    <message>
        <source>Click to place a breeder. Left alone, it spawns every second round.</source>
        <translation>Klicken, um eine Brutstätte zu setzen. Ungestört brütet sie jede zweite Runde.</translation>
    </message>
    <message>
        <source>Click to place a synthesizer, where heroes order drones.</source>
        <translation>Klicken, um einen Synthesizer zu setzen, an dem Helden Drohnen bestellen.</translation>
    </message>
    <message>
        <source>Click to place a spawn point, where waves arrive.</source>
        <translation>Klicken, um einen Spawnpunkt zu setzen, an dem Wellen eintreffen.</translation>
    </message>
    <message>
        <source>Click to place a unit that is on the board from the first round.</source>
        <translation>Klicken, um eine Einheit zu setzen, die von der ersten Runde an im Spiel ist.</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Another; without it, two revisions of A are compared</source>
        <translation>Eine zweite Quelle; ohne sie werden zwei Revisionen von A verglichen</translation>
    </message>
    <message>
        <source>diff takes two sources, or a project and --revision once or twice</source>
        <translation>diff erwartet zwei Quellen, oder ein Projekt und ein- oder zweimal --revision</translation>
    </message>
    <message>
        <source>There is no difference.</source>
        <translation>Es gibt keinen Unterschied.</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>Das Projekt</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Tell what differs between two sources, or two revisions of a project</source>
        <translation>Die Unterschiede zwischen zwei Quellen oder zwei Revisionen eines Projekts nennen</translation>
    </message>
    <message>
        <source>Names the newest revision, or the one that --revision picks</source>
        <translation>Benennt die neueste Revision oder die mit --revision gewählte</translation>
    </message>
    <message>
        <source>--revision goes with --name here</source>
        <translation>--revision gilt hier nur zusammen mit --name</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>List a project&apos;s revisions, or name one</source>
        <translation>Die Revisionen eines Projekts auflisten oder eine benennen</translation>
    </message>
    <message>
        <source>Rings of tiles to add, or to remove if negative</source>
        <translation>So viele Ringe aus Kacheln hinzufügen oder, wenn negativ, entfernen</translation>
    </message>
    <message>
        <source>Only north, east, south or west, in place of all round</source>
        <translation>Nur north, east, south oder west statt rundum</translation>
    </message>
    <message>
        <source>this would drop %1</source>
        <translation>es entfiele: %1</translation>
    </message>
    <message>
        <source>this drops %1</source>
        <translation>es entfällt: %1</translation>
    </message>
    <message>
        <source>pieces would be dropped; --stretch moves them, and --force drops them</source>
        <translation>Objekte gingen verloren; --stretch verschiebt sie, --force verwirft sie</translation>
    </message>
    <message>
        <source>Wrote “%1” to %2, with %3 tiles in place of %4</source>
        <translation>„%1“ nach %2 geschrieben, mit %3 statt %4 Kacheln</translation>
    </message>
    <message>
        <source>Grow or shrink a map, and write it to a file</source>
        <translation>Einen Spielplan vergrößern oder verkleinern und in eine Datei schreiben</translation>
    </message>
    <message>
        <source>The newest revision, %1, has the content of revision %2</source>
        <translation>Die neueste Revision, %1, hat den Inhalt von Revision %2</translation>
    </message>
    <message>
        <source>Bring back an earlier revision, as a new one</source>
        <translation>Eine frühere Revision als neue wiederherstellen</translation>
    </message>
    <message>
        <source>A revision&apos;s number, its name, or the start of its id</source>
        <translation>Nummer, Name oder Anfang der ID einer Revision</translation>
    </message>
    <message>
        <source>some detail changes</source>
        <translation>ein Detail ändert sich</translation>
    </message>
    <message>
        <source>the copies of %1 cards</source>
        <translation>die Exemplare von %1 Karten</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hexfelder</translation>
    </message>
    <message>
        <source>Waypoints</source>
        <translation>Wegpunkte</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>%1 changes</source>
        <translation>%1 ändert sich</translation>
    </message>
    <message>
        <source>%1 changes: %2</source>
        <translation>%1 ändert sich: %2</translation>
    </message>
    <message>
        <source>%1 changes its place in the list</source>
        <translation>%1 wechselt den Platz in der Liste</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>the briefing changes</source>
        <translation>das Briefing ändert sich</translation>
    </message>
    <message>
        <source>the scenario&apos;s properties change</source>
        <translation>die Eigenschaften des Szenarios ändern sich</translation>
    </message>
    <message>
        <source>the tile type “%1”</source>
        <translation>Kacheltyp „%1“</translation>
    </message>
    <message>
        <source>the lane “%1”</source>
        <translation>Bahn „%1“</translation>
    </message>
    <message>
        <source>the area “%1”</source>
        <translation>Gebiet „%1“</translation>
    </message>
    <message>
        <source>the scenario&apos;s cards, decks or overrides change</source>
        <translation>Karten, Decks oder Abweichungen des Szenarios ändern sich</translation>
    </message>
    <message>
        <source>the order of the scenarios changes</source>
        <translation>die Reihenfolge der Szenarien ändert sich</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <translation>%1 kommt hinzu</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1 entfällt</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>none</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>%1 %2 → %3</source>
        <translation>%1 %2 → %3</translation>
    </message>
    <message>
        <source>%1 moves to %2</source>
        <translation>%1 rückt nach %2</translation>
    </message>
    <message>
        <source>%2 × %1</source>
        <translation>%2 × %1</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird zu %2</translation>
    </message>
    <message>
        <source>the level, owner or properties change on %1 of the tiles</source>
        <translation>Stufe, Besitzer oder Eigenschaften ändern sich bei %1 der Kacheln</translation>
    </message>
    <message>
        <source>the order of the pieces changes</source>
        <translation>die Reihenfolge der Objekte ändert sich</translation>
    </message>
    <message>
        <source>%1, for want of room</source>
        <translation>%1, aus Platzmangel</translation>
    </message>
    <message>
        <source>%2 × %1 with a level, an owner or properties</source>
        <translation>%2 × %1 mit Stufe, Besitzer oder Eigenschaften</translation>
    </message>
    <message>
        <source>the map has no tile to grow from</source>
        <translation>der Spielplan hat keine Kachel, von der aus er wachsen könnte</translation>
    </message>
    <message>
        <source>shrinking by %1 would leave no tile</source>
        <translation>beim Verkleinern um %1 bliebe keine Kachel übrig</translation>
    </message>
    <message>
        <source>%2 of the hexes of the lane “%1”</source>
        <translation>%2 der Felder der Bahn „%1“</translation>
    </message>
    <message>
        <source>%2 of the hexes of the area “%1”</source>
        <translation>%2 der Felder des Gebiets „%1“</translation>
    </message>
    <message>
        <source>Resize the map</source>
        <translation>Größe des Spielplans ändern</translation>
    </message>
    <message>
        <source>the owner or level of %2 of the tiles round %1</source>
        <translation>Besitzer oder Stufe von %2 der Kacheln um %1</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Bahnen</translation>
    </message>
    <message>
        <source>Areas</source>
        <translation>Gebiete</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Spawn points</source>
        <translation>Spawnpunkte</translation>
    </message>
    <message>
        <source>Breeders and synthesizers</source>
        <translation>Brutstätten und Synthesizer</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>the decks of the role “%1” together are past the limit of %2 copies</source>
        <translation>die Decks der Rolle „%1“ überschreiten zusammen die Grenze von %2 Exemplaren</translation>
    </message>
    <message>
        <source>Flipping</source>
        <translation>Wenden</translation>
    </message>
    <message>
        <source>Hatching</source>
        <translation>Schlüpfen</translation>
    </message>
    <message>
        <source>Spawning</source>
        <translation>Erscheinen</translation>
    </message>
    <message>
        <source>Failed spawning</source>
        <translation>Erscheinen gescheitert</translation>
    </message>
    <message>
        <source>New breeder</source>
        <translation>Neue Brutstätte</translation>
    </message>
    <message>
        <source>Disruption</source>
        <translation>Störung</translation>
    </message>
    <message>
        <source>Card played</source>
        <translation>Karte gespielt</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Healing</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Tod</translation>
    </message>
    <message>
        <source>Breeder destroyed</source>
        <translation>Brutstätte zerstört</translation>
    </message>
    <message>
        <source>Hero downed</source>
        <translation>Held kampfunfähig</translation>
    </message>
    <message>
        <source>Revival</source>
        <translation>Wiederbelebung</translation>
    </message>
    <message>
        <source>Seat out</source>
        <translation>Spieler ausgeschieden</translation>
    </message>
    <message>
        <source>Tile revealed</source>
        <translation>Kachel aufgedeckt</translation>
    </message>
    <message>
        <source>Temper</source>
        <translation>Wutstufe</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Order placed</source>
        <translation>Bestellung</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit überschritten</translation>
    </message>
    <message>
        <source>Purchase</source>
        <translation>Kauf</translation>
    </message>
    <message>
        <source>Evolution</source>
        <translation>Entwicklung</translation>
    </message>
    <message>
        <source>Failed evolution</source>
        <translation>Entwicklung gescheitert</translation>
    </message>
    <message>
        <source>Tile changed</source>
        <translation>Kachel geändert</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Nexus held</source>
        <translation>Nexus gehalten</translation>
    </message>
    <message>
        <source>there has been at least one “%1” event</source>
        <translation>es gab mindestens ein Ereignis „%1“</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>that would change the locked layer “%1”</source>
        <translation>das würde die gesperrte Ebene „%1“ ändern</translation>
    </message>
    <message>
        <source>that would change the hidden layer “%1”</source>
        <translation>das würde die ausgeblendete Ebene „%1“ ändern</translation>
    </message>
    <message>
        <source>the folder cannot be written to</source>
        <translation>in den Ordner lässt sich nicht schreiben</translation>
    </message>
    <message>
        <source>Restore revision %1</source>
        <translation>Revision %1 wiederherstellen</translation>
    </message>
    <message>
        <source>the sketch&apos;s layer is hidden or locked</source>
        <translation>die Ebene der Skizze ist ausgeblendet oder gesperrt</translation>
    </message>
    <message>
        <source>Choose a sketch</source>
        <translation>Skizze wählen</translation>
    </message>
    <message>
        <source>Remove the sketch</source>
        <translation>Skizze entfernen</translation>
    </message>
    <message>
        <source>Move the sketch</source>
        <translation>Skizze verschieben</translation>
    </message>
    <message>
        <source>Size the sketch</source>
        <translation>Skizze skalieren</translation>
    </message>
    <message>
        <source>Fade the sketch</source>
        <translation>Deckkraft der Skizze ändern</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false</source>
        <translation>„%1“ ist weder true noch false</translation>
    </message>
    <message>
        <source>row %1, column “%2”</source>
        <translation>Zeile %1, Spalte „%2“</translation>
    </message>
    <message>
        <source>Change the kind of a piece</source>
        <translation>Art eines Objekts ändern</translation>
    </message>
    <message>
        <source>Reorder the pieces</source>
        <translation>Objekte umordnen</translation>
    </message>
    <message>
        <source>Rename an area</source>
        <translation>Gebiet umbenennen</translation>
    </message>
    <message>
        <source>Change the grid</source>
        <translation>Raster ändern</translation>
    </message>
    <message>
        <source>this can be set on at most %1 tiles at once</source>
        <translation>das lässt sich für höchstens %1 Kacheln zugleich setzen</translation>
    </message>
    <message>
        <source>Add a tile type</source>
        <translation>Kacheltyp hinzufügen</translation>
    </message>
    <message>
        <source>Rename a tile type</source>
        <translation>Kacheltyp umbenennen</translation>
    </message>
    <message>
        <source>“%1” is the id of a built-in tile type</source>
        <translation>„%1“ ist die ID eines eingebauten Kacheltyps</translation>
    </message>
    <message>
        <source>Delete a tile type</source>
        <translation>Kacheltyp löschen</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>overrides %1</source>
        <translation>weicht ab: %1</translation>
    </message>
    <message>
        <source>At anger %1</source>
        <translation>Ab Wut %1</translation>
    </message>
    <message>
        <source>%1, at anger %2</source>
        <translation>%1, ab Wut %2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1: %2 %3</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>From round %1: %2 × %3 at %4</source>
        <translation>Ab Runde %1: %2 × %3 bei %4</translation>
    </message>
    <message>
        <source>Round %1: %2 × %3 at %4</source>
        <translation>Runde %1: %2 × %3 bei %4</translation>
    </message>
    <message>
        <source>Round %1 begins</source>
        <translation>Runde %1 beginnt</translation>
    </message>
    <message>
        <source>A hero enters %1</source>
        <translation>Ein Held betritt %1</translation>
    </message>
    <message>
        <source>%1 falls</source>
        <translation>%1 fällt</translation>
    </message>
    <message>
        <source>Kills reach %1</source>
        <translation>%1 sind getötet</translation>
    </message>
    <message>
        <source>Kills of %1 reach %2</source>
        <translation>%2 × %1 sind getötet</translation>
    </message>
    <message>
        <source>Evolves to %1</source>
        <translation>Entwickelt sich zu %1</translation>
    </message>
    <message>
        <source>Spawns %1</source>
        <translation>Brütet %1 aus</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>“%1” is not the title of a column, or is there twice</source>
        <translation>„%1“ ist keine Spaltenüberschrift oder kommt zweimal vor</translation>
    </message>
    <message>
        <source>the row of titles</source>
        <translation>die Überschriftenzeile</translation>
    </message>
    <message>
        <source>“%1” would lie beyond the last column</source>
        <translation>„%1“ läge hinter der letzten Spalte</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>there is no text to paste</source>
        <translation>es gibt keinen Text zum Einfügen</translation>
    </message>
    <message>
        <source>the text to paste is past the limit of %1 MiB</source>
        <translation>der einzufügende Text überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>Paste cells</source>
        <translation>Zellen einfügen</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>Move “%1” up</source>
        <translation>„%1“ nach oben verschieben</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Otherwise, anywhere.</source>
        <translation>Sonst überall.</translation>
    </message>
    <message>
        <source>Produces</source>
        <translation>Produziert</translation>
    </message>
    <message>
        <source>A round begins</source>
        <translation>Eine Runde beginnt</translation>
    </message>
    <message>
        <source>An area is entered</source>
        <translation>Ein Gebiet wird betreten</translation>
    </message>
    <message>
        <source>A piece falls</source>
        <translation>Ein Objekt fällt</translation>
    </message>
    <message>
        <source>Enough are killed</source>
        <translation>Genug sind getötet</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Copies by cost</source>
        <translation>Exemplare nach Kosten</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>A card is drawn whenever a trap goes off, so the chance goes by draws.</source>
        <translation>Bei jeder ausgelösten Falle wird eine Karte gezogen, daher richtet sich die Chance nach den Ziehungen.</translation>
    </message>
    <message>
        <source>A card is drawn whenever a concealed tile goes off, so the chance goes by draws.</source>
        <translation>Bei jeder aufgedeckten Kachel wird eine Karte gezogen, daher richtet sich die Chance nach den Ziehungen.</translation>
    </message>
    <message>
        <source>The rules do not draw from this deck, so the chance goes by draws.</source>
        <translation>Die Regeln ziehen nicht aus diesem Deck, daher richtet sich die Chance nach den Ziehungen.</translation>
    </message>
    <message>
        <source>By round</source>
        <translation>Bis Runde</translation>
    </message>
    <message>
        <source>Within draws</source>
        <translation>Bis Ziehung</translation>
    </message>
    <message>
        <source>Event cards played by then in “%1”: %2.</source>
        <translation>Bis dahin in „%1“ gespielte Ereigniskarten: %2.</translation>
    </message>
    <message>
        <source>With the scenario&apos;s other decks of this role, it is one pile of %1.</source>
        <translation>Mit den anderen Decks dieser Rolle im Szenario ergibt sich ein Stapel von %1.</translation>
    </message>
    <message>
        <source>Add cards to see the cost curve and the chance of drawing each.</source>
        <translation>Fügen Sie Karten hinzu, um die Kostenkurve und die Ziehchancen zu sehen.</translation>
    </message>
    <message>
        <source>Cost curve</source>
        <translation>Kostenkurve</translation>
    </message>
    <message>
        <source>Chance of being drawn</source>
        <translation>Ziehchance</translation>
    </message>
    <message>
        <source>Nothing is drawn: every copy is on sale from round 1.</source>
        <translation>Es wird nichts gezogen: Jedes Exemplar ist ab Runde 1 käuflich.</translation>
    </message>
    <message>
        <source>Whatever names it follows when it is renamed.</source>
        <translation>Verweise darauf werden beim Umbenennen angepasst.</translation>
    </message>
    <message>
        <source>To send wild units along a lane, choose it in a breeder or a wave.</source>
        <translation>Damit wilde Einheiten einer Bahn folgen, wählen Sie sie in einer Brutstätte oder Welle.</translation>
    </message>
    <message>
        <source>A trigger can fire when a hero enters an area.</source>
        <translation>Ein Auslöser kann greifen, wenn ein Held ein Gebiet betritt.</translation>
    </message>
    <message>
        <source>For the territory rules. The arena does not read these.</source>
        <translation>Für die Territorium-Regeln. Die Arena wertet dies nicht aus.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Stockpile</source>
        <translation>Vorrat</translation>
    </message>
    <message>
        <source>Garrison</source>
        <translation>Garnison</translation>
    </message>
    <message>
        <source>Lanes (%1)</source>
        <translation>Bahnen (%1)</translation>
    </message>
    <message>
        <source>Areas (%1)</source>
        <translation>Gebiete (%1)</translation>
    </message>
    <message>
        <source>Tiles (%1)</source>
        <translation>Kacheln (%1)</translation>
    </message>
    <message>
        <source>%1 (only some)</source>
        <translation>%1 (nur bei einigen)</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Its place among the pieces. Units that come earlier are older, and act first.</source>
        <translation>Der Platz unter den Objekten. Frühere Einheiten sind älter und handeln zuerst.</translation>
    </message>
    <message>
        <source>Starts (%1)</source>
        <translation>Starts (%1)</translation>
    </message>
    <message>
        <source>Breeders (%1)</source>
        <translation>Brutstätten (%1)</translation>
    </message>
    <message>
        <source>Synthesizers (%1)</source>
        <translation>Synthesizer (%1)</translation>
    </message>
    <message>
        <source>Spawn points (%1)</source>
        <translation>Spawnpunkte (%1)</translation>
    </message>
    <message>
        <source>Units (%1)</source>
        <translation>Einheiten (%1)</translation>
    </message>
    <message>
        <source>Kind and place</source>
        <translation>Art und Ort</translation>
    </message>
    <message>
        <source>Properties (%1)</source>
        <translation>Eigenschaften (%1)</translation>
    </message>
    <message>
        <source>Your own data, which goes into exports. A value is text, a number, true, false, or JSON.</source>
        <translation>Ihre eigenen Daten, die mit exportiert werden. Ein Wert ist Text, eine Zahl, true, false oder JSON.</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>These are kept and exported, but the rules do not read them:</source>
        <translation>Diese werden behalten und exportiert, aber von den Regeln nicht ausgewertet:</translation>
    </message>
    <message>
        <source>Add another option</source>
        <translation>Weitere Option hinzufügen</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Every tile keeps its coordinates, so its neighbours change.</source>
        <translation>Jede Kachel behält ihre Koordinaten, daher ändern sich ihre Nachbarn.</translation>
    </message>
    <message>
        <source>Behaves as</source>
        <translation>Verhält sich wie</translation>
    </message>
    <message>
        <source>What the rules take it for. If the type is deleted, its tiles become this.</source>
        <translation>Wofür die Regeln ihn halten. Wird der Typ gelöscht, werden seine Kacheln dazu.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as #c9785f</source>
        <translation>„%1“ ist keine Farbe wie #c9785f</translation>
    </message>
    <message>
        <source>Empty for that of the type that it behaves as.</source>
        <translation>Leer für die Farbe des Typs, wie der er sich verhält.</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Gebiet</translation>
    </message>
    <message>
        <source>Paint an area on the map first.</source>
        <translation>Malen Sie zuerst ein Gebiet auf den Spielplan.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Give a breeder or a unit a name first.</source>
        <translation>Geben Sie zuerst einer Brutstätte oder Einheit einen Namen.</translation>
    </message>
    <message>
        <source>Kills</source>
        <translation>Getötete</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholt sich</translation>
    </message>
    <message>
        <source>It fires each time, or at each multiple of its number.</source>
        <translation>Er greift jedes Mal oder bei jedem Vielfachen seiner Zahl.</translation>
    </message>
    <message>
        <source>Waves (%1)</source>
        <translation>Wellen (%1)</translation>
    </message>
    <message>
        <source>Triggers (%1)</source>
        <translation>Auslöser (%1)</translation>
    </message>
    <message>
        <source>Add a trigger</source>
        <translation>Auslöser hinzufügen</translation>
    </message>
    <message>
        <source>the sketch changes</source>
        <translation>die Skizze ändert sich</translation>
    </message>
    <message>
        <source>Paint an area</source>
        <translation>Gebiet malen</translation>
    </message>
    <message>
        <source>Trim an area</source>
        <translation>Gebiet beschneiden</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>hexes and squares cannot be pasted into each other</source>
        <translation>Hexfelder und Quadrate lassen sich nicht ineinander einfügen</translation>
    </message>
    <message>
        <source>there is nothing to paste</source>
        <translation>es gibt nichts einzufügen</translation>
    </message>
    <message>
        <source>Change a lane&apos;s width</source>
        <translation>Bahnbreite ändern</translation>
    </message>
    <message>
        <source>Make symmetric</source>
        <translation>Symmetrisch machen</translation>
    </message>
    <message>
        <source>choose a symmetry first</source>
        <translation>wählen Sie zuerst eine Symmetrie</translation>
    </message>
    <message>
        <source>Flip the selection</source>
        <translation>Auswahl spiegeln</translation>
    </message>
    <message>
        <source>Turn the selection</source>
        <translation>Auswahl drehen</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Turn a facing</source>
        <translation>Blickrichtung drehen</translation>
    </message>
    <message>
        <source>Delete the selection</source>
        <translation>Auswahl löschen</translation>
    </message>
    <message>
        <source>Erase pieces</source>
        <translation>Objekte radieren</translation>
    </message>
    <message>
        <source>Erase areas</source>
        <translation>Gebiete radieren</translation>
    </message>
    <message>
        <source>Erase everything</source>
        <translation>Alles radieren</translation>
    </message>
    <message>
        <source>Paint levels</source>
        <translation>Stufen malen</translation>
    </message>
    <message>
        <source>Paint owners</source>
        <translation>Besitzer malen</translation>
    </message>
    <message>
        <source>Paint the selected area, or a new one, for triggers to watch. Ctrl takes cells out of it, and Esc lets go of it.</source>
        <translation>Das gewählte oder ein neues Gebiet malen, das Auslöser überwachen können. Strg nimmt Felder heraus, Esc hebt die Auswahl auf.</translation>
    </message>
    <message>
        <source>New area</source>
        <translation>Neues Gebiet</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>choose the area to take cells out of</source>
        <translation>wählen Sie das Gebiet, aus dem Felder entfernt werden sollen</translation>
    </message>
    <message>
        <source>Click or drag to paint, also beyond the edge. Shift+click draws a line, and a right click picks what is there.</source>
        <translation>Klicken oder ziehen, um zu malen, auch über den Rand hinaus. Umschalt+Klick zeichnet eine Linie, ein Rechtsklick nimmt auf, was dort liegt.</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>the clipboard holds no part of a map (%1)</source>
        <translation>die Zwischenablage enthält keinen Teil eines Spielplans (%1)</translation>
    </message>
    <message>
        <source>Duplicate the selection</source>
        <translation>Auswahl duplizieren</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>What is on top</source>
        <translation>Was oben liegt</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to fill the like cells that touch, or a gap. It keeps within the map&apos;s rectangle, and on one side of the selection&apos;s border.</source>
        <translation>Klicken, um zusammenhängende gleiche Felder oder eine Lücke zu füllen. Das bleibt im Rechteck des Spielplans und auf einer Seite des Auswahlrands.</translation>
    </message>
    <message>
        <source>a fill out here would have no end; paint a border first</source>
        <translation>hier draußen hätte das Füllen kein Ende; malen Sie zuerst einen Rand</translation>
    </message>
    <message>
        <source>Click waypoints or drag to draw a lane. Click a lane to reshape it.</source>
        <translation>Wegpunkte klicken oder ziehen, um eine Bahn zu zeichnen. Eine Bahn anklicken, um sie umzuformen.</translation>
    </message>
    <message>
        <source>Click the next waypoint. To finish, click the last one again, right-click or press Esc.</source>
        <translation>Den nächsten Wegpunkt klicken. Zum Abschluss den letzten erneut klicken, rechtsklicken oder Esc drücken.</translation>
    </message>
    <message>
        <source>Drag a waypoint to move it, or the lane to add one. Right-click one to remove it. Click an end to go on from there.</source>
        <translation>Ziehen verschiebt einen Wegpunkt oder fügt auf der Bahn einen ein. Ein Rechtsklick entfernt ihn. Ein Klick auf ein Ende setzt die Bahn fort.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Crosses: %1</source>
        <translation>Kreuzt: %1</translation>
    </message>
    <message>
        <source>Add a waypoint</source>
        <translation>Wegpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Move a waypoint</source>
        <translation>Wegpunkt verschieben</translation>
    </message>
    <message>
        <source>Remove a waypoint</source>
        <translation>Wegpunkt entfernen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Alle drei</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Click where to measure from, and then point. Esc lets go.</source>
        <translation>Klicken Sie auf den Ausgangspunkt und zeigen Sie dann auf ein Feld. Esc löst das Lineal.</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Marks where this many action points lead.</source>
        <translation>Markiert, wohin so viele Aktionspunkte führen.</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Hero or drone</source>
        <translation>Held oder Drohne</translation>
    </message>
    <message>
        <source>Difficult ground costs heroes and drones 2 AP, and critters 1.</source>
        <translation>Schwieriges Gelände kostet Helden und Drohnen 2 AP und Kreaturen 1.</translation>
    </message>
    <message>
        <source>Distance %1 · %2 · %3</source>
        <translation>Abstand %1 · %2 · %3</translation>
    </message>
    <message>
        <source>No way on foot</source>
        <translation>Kein Fußweg</translation>
    </message>
    <message>
        <source>Steps %1, AP %2</source>
        <translation>Schritte %1, AP %2</translation>
    </message>
    <message>
        <source>Sight blocked at %1</source>
        <translation>Sicht verdeckt auf %1</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>Click to select, and again for what lies underneath. Drag to select more, or to move a piece or the selection. Shift adds, Ctrl subtracts.</source>
        <translation>Klicken wählt aus, erneutes Klicken das Darunterliegende. Ziehen wählt mehr aus oder verschiebt. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Click to select every tile of that type, or every piece of that kind. Shift adds, Ctrl subtracts.</source>
        <translation>Klicken wählt alle Kacheln dieses Typs oder alle Objekte dieser Art. Umschalt fügt hinzu, Strg zieht ab.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Take</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Only objects</source>
        <translation>Ohne Kacheln</translation>
    </message>
    <message>
        <source>Only tiles</source>
        <translation>Nur Kacheln</translation>
    </message>
    <message>
        <source>Objects are pieces, lanes and areas.</source>
        <translation>Ohne Kacheln bleiben Objekte, Bahnen und Gebiete.</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempel</translation>
    </message>
    <message>
        <source>Choose a stamp above. To make one, select a part of the map and keep it as a stamp.</source>
        <translation>Wählen Sie oben einen Stempel. Für einen neuen wählen Sie einen Teil des Spielplans aus und behalten ihn als Stempel.</translation>
    </message>
    <message>
        <source>Stamp “%1”</source>
        <translation>Stempel „%1“</translation>
    </message>
    <message>
        <source>Click to lay it. Z turns it and X flips it. Esc or a right click puts it away.</source>
        <translation>Klicken setzt es. Z dreht, X spiegelt. Esc oder ein Rechtsklick legt es weg.</translation>
    </message>
    <message>
        <source>Not kept</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Delete stamp</source>
        <translation>Stempel löschen</translation>
    </message>
    <message>
        <source>choose a stamp first</source>
        <translation>wählen Sie zuerst einen Stempel</translation>
    </message>
    <message>
        <source>Drag from one end of the line to the other. [ and ] change its width.</source>
        <translation>Von einem Ende der Linie zum anderen ziehen. [ und ] ändern die Breite.</translation>
    </message>
    <message>
        <source>Drag from the ring&apos;s centre to its rim. [ and ] change its thickness.</source>
        <translation>Von der Mitte des Rings zum Rand ziehen. [ und ] ändern die Dicke.</translation>
    </message>
    <message>
        <source>Drag from the shape&apos;s centre to its rim.</source>
        <translation>Von der Mitte der Form zum Rand ziehen.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>How many cells across. [ and ] change it.</source>
        <translation>Der Durchmesser in Feldern. [ und ] ändern ihn.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Two mirrors</source>
        <translation>Zwei Spiegel</translation>
    </message>
    <message>
        <source>2-fold turn</source>
        <translation>2-zählige Drehung</translation>
    </message>
    <message>
        <source>3-fold turn</source>
        <translation>3-zählige Drehung</translation>
    </message>
    <message>
        <source>4-fold turn</source>
        <translation>4-zählige Drehung</translation>
    </message>
    <message>
        <source>6-fold turn</source>
        <translation>6-zählige Drehung</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
    <message>
        <source>Move the centre of symmetry</source>
        <translation>Symmetriezentrum verschieben</translation>
    </message>
    <message>
        <source>Click where the centre should be: on a cell, an edge or a corner, as far as this symmetry allows.</source>
        <translation>Klicken Sie dorthin, wo das Zentrum liegen soll: auf ein Feld, eine Kante oder eine Ecke, soweit die Symmetrie es erlaubt.</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>the way from end to end of the lane “%1”</source>
        <translation>der durchgehende Weg auf der Bahn „%1“</translation>
    </message>
    <message>
        <source>“%1” would be taken for a revision&apos;s number; add a word to the name</source>
        <translation>„%1“ würde für die Nummer einer Revision gehalten; ergänzen Sie den Namen um ein Wort</translation>
    </message>
    <message>
        <source>“%2”, which %1 names</source>
        <translation>„%2“, worauf %1 verweist</translation>
    </message>
    <message>
        <source>Only the id is the same in every scenario: a new one renames the card in all.</source>
        <translation>Nur die ID ist in jedem Szenario gleich: Eine neue benennt die Karte in allen um.</translation>
    </message>
    <message>
        <source>Swap min and max damage</source>
        <translation>Mindest- und Höchstschaden tauschen</translation>
    </message>
    <message>
        <source>End the evolution at “%1”</source>
        <translation>Entwicklung bei „%1“ beenden</translation>
    </message>
    <message>
        <source>no walk joins the pieces of the lane “%1”; join the map first</source>
        <translation>kein Weg verbindet die Stücke der Bahn „%1“; zuerst muss der Spielplan verbunden werden</translation>
    </message>
    <message>
        <source>Lead the lane over open ground</source>
        <translation>Bahn über freies Gelände führen</translation>
    </message>
    <message>
        <source>the lane “%1” runs into a wall at %2</source>
        <translation>die Bahn „%1“ stößt bei %2 auf eine Mauer</translation>
    </message>
    <message>
        <source>the lane “%1” runs off the map at %2</source>
        <translation>die Bahn „%1“ verlässt bei %2 den Spielplan</translation>
    </message>
    <message>
        <source>the lane “%1” is in %2 pieces</source>
        <translation>die Bahn „%1“ zerfällt in %2 Stücke</translation>
    </message>
    <message>
        <source>the map should have %1 lanes each way, and has %2 vertical and %3 horizontal</source>
        <translation>der Spielplan sollte %1 Bahnen je Richtung haben, hat aber senkrecht %2 und waagerecht %3</translation>
    </message>
    <message>
        <source>Put a nexus on the crossing</source>
        <translation>Nexus auf die Kreuzung setzen</translation>
    </message>
    <message>
        <source>the lanes “%1” and “%2” cross at %3 without a nexus</source>
        <translation>die Bahnen „%1“ und „%2“ kreuzen sich bei %3 ohne Nexus</translation>
    </message>
    <message>
        <source>spawners shut in a part of the map; move one of them</source>
        <translation>Brutstätten oder Synthesizer schließen einen Teil des Spielplans ein; eines dieser Objekte muss weichen</translation>
    </message>
    <message>
        <source>the map falls into %1 parts: no walk leads from the largest to %2</source>
        <translation>der Spielplan zerfällt in %1 Teile: Vom größten führt kein Weg nach %2</translation>
    </message>
    <message>
        <source>Join the parts with generic tiles</source>
        <translation>Teile mit normalen Kacheln verbinden</translation>
    </message>
    <message>
        <source>Rename all but the first</source>
        <translation>Alle außer dem ersten umbenennen</translation>
    </message>
    <message>
        <source>Make it a single figure</source>
        <translation>Zu einer einzelnen Figur machen</translation>
    </message>
    <message>
        <source>the walk to the nearest enemy is %2 for seat %1, but %4 for seat %3</source>
        <translation>der Weg zum nächsten Gegner hat für Spieler %1 die Länge %2, für Spieler %3 aber %4</translation>
    </message>
    <message>
        <source>the walk to the nearest synthesizer is %2 for seat %1, but %4 for seat %3</source>
        <translation>der Weg zum nächsten Synthesizer hat für Spieler %1 die Länge %2, für Spieler %3 aber %4</translation>
    </message>
    <message>
        <source>the walk to the nearest breeder is %2 for seat %1, but %4 for seat %3</source>
        <translation>der Weg zur nächsten Brutstätte hat für Spieler %1 die Länge %2, für Spieler %3 aber %4</translation>
    </message>
    <message>
        <source>the walk to the nearest nexus is %2 for seat %1, but %4 for seat %3</source>
        <translation>der Weg zum nächsten Nexus hat für Spieler %1 die Länge %2, für Spieler %3 aber %4</translation>
    </message>
    <message>
        <source>seat %1 cannot walk to any enemy, but seat %2 can</source>
        <translation>Spieler %1 kann keinen Gegner erreichen, Spieler %2 aber schon</translation>
    </message>
    <message>
        <source>seat %1 cannot walk to any synthesizer, but seat %2 can</source>
        <translation>Spieler %1 kann keinen Synthesizer erreichen, Spieler %2 aber schon</translation>
    </message>
    <message>
        <source>seat %1 cannot walk to any breeder, but seat %2 can</source>
        <translation>Spieler %1 kann keine Brutstätte erreichen, Spieler %2 aber schon</translation>
    </message>
    <message>
        <source>seat %1 cannot walk to any nexus, but seat %2 can</source>
        <translation>Spieler %1 kann keinen Nexus erreichen, Spieler %2 aber schon</translation>
    </message>
    <message>
        <source>%1 tiles are nearest to seat %2, but only %3 to seat %4</source>
        <translation>%1 Kacheln liegen Spieler %2 am nächsten, aber nur %3 Spieler %4</translation>
    </message>
    <message>
        <source>Open a way at %1</source>
        <translation>Durchgang bei %1 öffnen</translation>
    </message>
    <message>
        <source>%1 is boxed in: nothing can walk to it or away from it</source>
        <translation>%1 ist eingeschlossen: Kein Weg führt hin oder fort</translation>
    </message>
    <message>
        <source>%1 is at the edge of the map: there is no tile at %2</source>
        <translation>%1 liegt am Rand des Spielplans: Bei %2 fehlt eine Kachel</translation>
    </message>
    <message>
        <source>Fill the ring round the start</source>
        <translation>Ring um den Start füllen</translation>
    </message>
    <message>
        <source>%1 needs generic tiles under and round it, but %2 is of the type %3</source>
        <translation>%1 braucht normale Kacheln unter sich und ringsum, aber %2 ist vom Typ %3</translation>
    </message>
    <message>
        <source>Make the start&apos;s ring generic</source>
        <translation>Ring um den Start mit normalen Kacheln belegen</translation>
    </message>
    <message>
        <source>Number the seats from 1</source>
        <translation>Spieler ab 1 durchnummerieren</translation>
    </message>
    <message>
        <source>the start at %1 has no seat</source>
        <translation>der Start auf %1 hat keinen Spieler</translation>
    </message>
    <message>
        <source>seat %1 has %2 starts</source>
        <translation>Spieler %1 hat %2 Starts</translation>
    </message>
    <message>
        <source>seat %1 has a start, but seat %2 has none</source>
        <translation>Spieler %1 hat einen Start, Spieler %2 aber keinen</translation>
    </message>
    <message>
        <source>%1 and %2 are only %3 apart; starts need at least %4</source>
        <translation>%1 und %2 haben nur den Abstand %3; Starts brauchen mindestens %4</translation>
    </message>
    <message>
        <source>the map has no free tile</source>
        <translation>der Spielplan hat keine freie Kachel</translation>
    </message>
    <message>
        <source>Move the piece to the nearest free tile</source>
        <translation>Objekt auf die nächste freie Kachel verschieben</translation>
    </message>
    <message>
        <source>Change “%1” to “%2”</source>
        <translation>„%1“ in „%2“ ändern</translation>
    </message>
    <message>
        <source>Seat %1: out</source>
        <translation>Spieler %1: ausgeschieden</translation>
    </message>
    <message>
        <source>Seat %1: home base %2/%3 HP, tiles: %4, units: %5</source>
        <translation>Spieler %1: Heimatbasis %2/%3 LP, Kacheln: %4, Einheiten: %5</translation>
    </message>
    <message>
        <source>the territory rules are played on hexes, and this map has squares</source>
        <translation>die Territorium-Regeln werden auf Sechsecken gespielt, und dieser Spielplan hat Quadrate</translation>
    </message>
    <message>
        <source>Seat %1 lets %2 lie idle</source>
        <translation>Spieler %1 lässt %2 brachliegen</translation>
    </message>
    <message>
        <source>Seat %1 sets %2 to spawn</source>
        <translation>Spieler %1 lässt %2 Einheiten erzeugen</translation>
    </message>
    <message>
        <source>Seat %1 sets %2 to produce</source>
        <translation>Spieler %1 lässt %2 produzieren</translation>
    </message>
    <message>
        <source>Seat %1 sets a path from %3 to %2</source>
        <translation>Spieler %1 legt einen Pfad von %3 nach %2</translation>
    </message>
    <message>
        <source>Seat %1 clears the path from %2</source>
        <translation>Spieler %1 hebt den Pfad von %2 auf</translation>
    </message>
    <message>
        <source>Seat %1 cannot give an order now</source>
        <translation>Spieler %1 kann jetzt keinen Befehl geben</translation>
    </message>
    <message>
        <source>Seat %1 does not own %3</source>
        <translation>Spieler %1 besitzt %3 nicht</translation>
    </message>
    <message>
        <source>Seat %1 finds no way from %3 to %2</source>
        <translation>Spieler %1 findet keinen Weg von %3 nach %2</translation>
    </message>
    <message>
        <source>Seat %1 has given %3 that order already</source>
        <translation>Spieler %1 hat %3 diesen Befehl schon gegeben</translation>
    </message>
    <message>
        <source>Seat %1 gives an order that these rules do not know</source>
        <translation>Spieler %1 gibt einen Befehl, den diese Regeln nicht kennen</translation>
    </message>
    <message>
        <source>Seat %1 gains the dormant tile %2, at level %4</source>
        <translation>Spieler %1 erhält die ruhende Kachel %2 auf Stufe %4</translation>
    </message>
    <message>
        <source>Seat %1 takes %2, spending a force of %4</source>
        <translation>Spieler %1 erobert %2 und verbraucht dafür einen Trupp der Stärke %4</translation>
    </message>
    <message>
        <source>Seat %1 takes %2 from seat %5, spending a force of %4</source>
        <translation>Spieler %1 erobert %2 von Spieler %5 und verbraucht dafür einen Trupp der Stärke %4</translation>
    </message>
    <message>
        <source>Seat %1&apos;s garrisons grow by %4</source>
        <translation>Die Garnisonen von Spieler %1 wachsen um %4</translation>
    </message>
    <message>
        <source>Seat %1&apos;s tile %2 rises to level %4</source>
        <translation>Die Kachel %2 von Spieler %1 steigt auf Stufe %4</translation>
    </message>
    <message>
        <source>Seat %1 occupies the dormant tile %2: update %4 of %7</source>
        <translation>Spieler %1 besetzt die ruhende Kachel %2: Runde %4 von %7</translation>
    </message>
    <message>
        <source>Seat %1 sends a force of %4 from %3 to %2</source>
        <translation>Spieler %1 schickt einen Trupp der Stärke %4 von %3 nach %2</translation>
    </message>
    <message>
        <source>Seat %1 deals %4 claim damage to %2, which has %6 HP left</source>
        <translation>Spieler %1 fügt %2 %4 Eroberungsschaden zu; es bleiben %6 LP</translation>
    </message>
    <message>
        <source>Seat %1 takes the home base of seat %5 at %2</source>
        <translation>Spieler %1 erobert die Heimatbasis von Spieler %5 auf %2</translation>
    </message>
    <message>
        <source>Seat %1 is out, and its tiles go dormant: %4 in all</source>
        <translation>Spieler %1 scheidet aus, und seine Kacheln ruhen: insgesamt %4</translation>
    </message>
    <message>
        <source>A real match would have lasted about %4 min</source>
        <translation>Eine echte Partie hätte etwa %4 Min. gedauert</translation>
    </message>
    <message>
        <source>Lie idle</source>
        <translation>Brachliegen</translation>
    </message>
    <message>
        <source>Raise units</source>
        <translation>Einheiten erzeugen</translation>
    </message>
    <message>
        <source>Set a path to %1</source>
        <translation>Pfad nach %1 legen</translation>
    </message>
    <message>
        <source>Orders a round</source>
        <translation>Befehle pro Runde</translation>
    </message>
    <message>
        <source>How many rules and paths a seat may set each round.</source>
        <translation>Wie viele Regeln und Pfade ein Spieler pro Runde festlegen darf.</translation>
    </message>
    <message>
        <source>Cost of a level</source>
        <translation>Kosten einer Stufe</translation>
    </message>
    <message>
        <source>A producing tile spends this times its level to rise a level.</source>
        <translation>Eine produzierende Kachel zahlt diesen Wert mal ihre Stufe, um eine Stufe aufzusteigen.</translation>
    </message>
    <message>
        <source>Marching speed</source>
        <translation>Marschtempo</translation>
    </message>
    <message>
        <source>Hexes that units go in a round.</source>
        <translation>Felder, die Einheiten in einer Runde zurücklegen.</translation>
    </message>
    <message>
        <source>Speed on a lane</source>
        <translation>Tempo auf einer Bahn</translation>
    </message>
    <message>
        <source>Hexes that units go in a round while they keep to a lane.</source>
        <translation>Felder, die Einheiten in einer Runde zurücklegen, solange sie auf einer Bahn bleiben.</translation>
    </message>
    <message>
        <source>Claim damage</source>
        <translation>Eroberungsschaden</translation>
    </message>
    <message>
        <source>What one unit takes off a tile&apos;s claim HP.</source>
        <translation>Was eine Einheit von den Eroberungs-LP einer Kachel abzieht.</translation>
    </message>
    <message>
        <source>Claim HP</source>
        <translation>Eroberungs-LP</translation>
    </message>
    <message>
        <source>A tile has this times (1 + … + its level).</source>
        <translation>Eine Kachel hat diesen Wert mal (1 + … + ihre Stufe).</translation>
    </message>
    <message>
        <source>Special tile factor</source>
        <translation>Faktor für Sonderkacheln</translation>
    </message>
    <message>
        <source>Multiplies the claim HP of a tile that is not generic.</source>
        <translation>Vervielfacht die Eroberungs-LP einer Kachel, die nicht gewöhnlich ist.</translation>
    </message>
    <message>
        <source>Nexus factor</source>
        <translation>Faktor für einen Nexus</translation>
    </message>
    <message>
        <source>Multiplies the claim HP of a nexus.</source>
        <translation>Vervielfacht die Eroberungs-LP eines Nexus.</translation>
    </message>
    <message>
        <source>Home base factor</source>
        <translation>Faktor für Heimatbasen</translation>
    </message>
    <message>
        <source>Multiplies the claim HP of a home base.</source>
        <translation>Vervielfacht die Eroberungs-LP einer Heimatbasis.</translation>
    </message>
    <message>
        <source>Rounds to occupy</source>
        <translation>Runden zum Besetzen</translation>
    </message>
    <message>
        <source>Updates in a row that a seat must stand on a dormant tile to gain it.</source>
        <translation>Wie oft in Folge ein Spieler zu Rundenbeginn auf einer ruhenden Kachel stehen muss, um sie zu erhalten.</translation>
    </message>
    <message>
        <source>Minutes a round</source>
        <translation>Minuten pro Runde</translation>
    </message>
    <message>
        <source>Turns rounds into an estimate of a real match&apos;s length.</source>
        <translation>Rechnet Runden in die geschätzte Dauer einer echten Partie um.</translation>
    </message>
    <message>
        <source>the territory rules have no heroes to pick</source>
        <translation>in den Territorium-Regeln gibt es keine Helden zur Wahl</translation>
    </message>
    <message>
        <source>Giving orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Marching</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>Spawns on every tile, takes cheap nexuses, and marches on the nearest home base.</source>
        <translation>Erzeugt auf jeder Kachel Einheiten, erobert günstige Nexus-Kacheln und marschiert auf die nächste Heimatbasis.</translation>
    </message>
    <message>
        <source>How many seats, from 2 to 24; the default is 2</source>
        <translation>Wie viele Spieler, von 2 bis 24; Vorgabe ist 2</translation>
    </message>
    <message>
        <source>small (the default), medium, large, marathon, or WxH</source>
        <translation>small (Vorgabe), medium, large, marathon oder BxH</translation>
    </message>
    <message>
        <source>territory (the default), arena or none</source>
        <translation>territory (Vorgabe), arena oder none</translation>
    </message>
    <message>
        <source>none (the default), mirror or turn2</source>
        <translation>none (Vorgabe), mirror oder turn2</translation>
    </message>
    <message>
        <source>Picks one of the possible maps; the default is 1</source>
        <translation>Wählt einen der möglichen Spielpläne; Vorgabe ist 1</translation>
    </message>
    <message>
        <source>The scenario’s name</source>
        <translation>Der Name des Szenarios</translation>
    </message>
    <message>
        <source>Sets a parameter of the generator or a rule option; may be given several times</source>
        <translation>Setzt einen Parameter des Generators oder eine Regeloption; kann mehrmals angegeben werden</translation>
    </message>
    <message>
        <source>Wrote “%1” to %2, with %3 tiles</source>
        <translation>„%1“ wurde mit %3 Kacheln nach %2 geschrieben</translation>
    </message>
    <message>
        <source>Make a map from a seed, and write it to a file</source>
        <translation>Einen Spielplan aus einem Seed erzeugen und in eine Datei schreiben</translation>
    </message>
    <message>
        <source>an arena needs a sample with a start, a breeder and a wave</source>
        <translation>eine Arena braucht ein Beispiel mit einem Start, einer Brutstätte und einer Welle</translation>
    </message>
    <message>
        <source>the map has no room for every seat’s spawners; choose a larger size</source>
        <translation>der Spielplan hat nicht für die Brutstätten und Synthesizer aller Spieler Platz; wählen Sie einen größeren</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>How many home bases the map has.</source>
        <translation>Wie viele Heimatbasen der Spielplan hat.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>The width of the rectangle that the map is cut from.</source>
        <translation>Die Breite des Rechtecks, aus dem der Spielplan geschnitten wird.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>The height of the rectangle that the map is cut from.</source>
        <translation>Die Höhe des Rechtecks, aus dem der Spielplan geschnitten wird.</translation>
    </message>
    <message>
        <source>An arena also gets spawners, waves and cards.</source>
        <translation>Eine Arena erhält auch Brutstätten, Synthesizer, Wellen und Karten.</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Makes one half of the map a copy of the other.</source>
        <translation>Macht die eine Hälfte des Spielplans zur Kopie der anderen.</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Zerklüftung</translation>
    </message>
    <message>
        <source>How deeply the outline is cut. At 0 it is a rectangle.</source>
        <translation>Wie tief der Umriss eingeschnitten ist. Bei 0 ist er ein Rechteck.</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>How many holes lie between the lanes, and how large they are.</source>
        <translation>Wie viele Löcher zwischen den Bahnen liegen und wie groß sie sind.</translation>
    </message>
    <message>
        <source>Widest lane</source>
        <translation>Breiteste Bahn</translation>
    </message>
    <message>
        <source>Lanes are this wide or one hex narrower. A small map narrows them further.</source>
        <translation>Bahnen sind so breit oder ein Feld schmaler. Auf einem kleinen Spielplan werden sie noch schmaler.</translation>
    </message>
    <message>
        <source>Nexus tiles</source>
        <translation>Nexuskacheln</translation>
    </message>
    <message>
        <source>The most that are drawn for one crossing.</source>
        <translation>Wie viele höchstens für eine Kreuzung gezogen werden.</translation>
    </message>
    <message>
        <source>Specials near bases</source>
        <translation>Sonderkacheln nahe den Basen</translation>
    </message>
    <message>
        <source>Roughly the percentage of special tiles off the lanes, two hexes from a base.</source>
        <translation>Ungefährer Prozentsatz der Sonderkacheln abseits der Bahnen, zwei Felder von einer Basis entfernt.</translation>
    </message>
    <message>
        <source>Specials far from bases</source>
        <translation>Sonderkacheln fern der Basen</translation>
    </message>
    <message>
        <source>Roughly the percentage of special tiles off the lanes, farthest from any base.</source>
        <translation>Ungefährer Prozentsatz der Sonderkacheln abseits der Bahnen, am weitesten von allen Basen entfernt.</translation>
    </message>
    <message>
        <source>Highest level</source>
        <translation>Höchste Stufe</translation>
    </message>
    <message>
        <source>The level of the tiles farthest from any base.</source>
        <translation>Die Stufe der Kacheln, die am weitesten von allen Basen entfernt sind.</translation>
    </message>
    <message>
        <source>the generator has no parameter “%1”; it has %2</source>
        <translation>der Generator hat keinen Parameter „%1“; er hat %2</translation>
    </message>
    <message>
        <source>“%1” is not a size; give one of %2, or one such as 40x30</source>
        <translation>„%1“ ist keine Größe; geben Sie eine von %2 an oder eine wie 40x30</translation>
    </message>
    <message>
        <source>a half turn needs an even number of seats; a mirror takes any</source>
        <translation>eine halbe Drehung braucht eine gerade Zahl von Spielern; eine Spiegelung geht mit jeder</translation>
    </message>
    <message>
        <source>%1 seats and nine crossings do not fit on %2x%3; the smallest square that holds them is %4x%4, and the smallest preset is “%5”</source>
        <translation>%1 Spieler und neun Kreuzungen passen nicht auf %2x%3; das kleinste passende Quadrat ist %4x%4 und die kleinste passende Standardgröße „%5“</translation>
    </message>
    <message>
        <source>the map lacks this symmetry: the tile at %1 has no twin</source>
        <translation>dem Spielplan fehlt diese Symmetrie: Die Kachel auf %1 hat kein Gegenstück</translation>
    </message>
    <message>
        <source>the generator works only on hex maps</source>
        <translation>der Generator arbeitet nur auf Spielplänen aus Sechsecken</translation>
    </message>
    <message>
        <source>this step needs a map with starts</source>
        <translation>dieser Schritt braucht einen Spielplan mit Starts</translation>
    </message>
    <message>
        <source>the start at %1 is locked, and its seat is not one of the %2</source>
        <translation>der Start auf %1 ist gesperrt, und sein Spieler gehört nicht zu den %2</translation>
    </message>
    <message>
        <source>the map has no room for %1 bases, each with two tiles between it and the edge</source>
        <translation>der Spielplan hat keinen Platz für %1 Basen mit je zwei Kacheln Abstand zum Rand</translation>
    </message>
    <message>
        <source>the project has changed meanwhile; try again</source>
        <translation>das Projekt hat sich inzwischen geändert; versuchen Sie es noch einmal</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>hingenommen</translation>
    </message>
    <message>
        <source>other hexes are locked</source>
        <translation>andere Felder sind gesperrt</translation>
    </message>
    <message>
        <source>the thresholds of the checks change</source>
        <translation>die Schwellen der Prüfungen ändern sich</translation>
    </message>
    <message>
        <source>the accepted findings change</source>
        <translation>die hingenommenen Befunde ändern sich</translation>
    </message>
    <message>
        <source>the setting “%1”</source>
        <translation>Einstellung „%1“</translation>
    </message>
    <message>
        <source>Accept a finding</source>
        <translation>Befund hinnehmen</translation>
    </message>
    <message>
        <source>what stops play cannot be accepted</source>
        <translation>was das Spielen verhindert, lässt sich nicht hinnehmen</translation>
    </message>
    <message>
        <source>give a reason</source>
        <translation>geben Sie eine Begründung an</translation>
    </message>
    <message>
        <source>Accept a finding no longer</source>
        <translation>Befund nicht mehr hinnehmen</translation>
    </message>
    <message>
        <source>there is no threshold “%1”</source>
        <translation>es gibt keine Schwelle „%1“</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Entfernung</translation>
    </message>
    <message>
        <source>Seats’ areas</source>
        <translation>Spielerbereiche</translation>
    </message>
    <message>
        <source>Choke points</source>
        <translation>Engstellen</translation>
    </message>
    <message>
        <source>Tile levels</source>
        <translation>Kachelstufen</translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation>Keine Einfärbung</translation>
    </message>
    <message>
        <source>Width of a gap with no short way round</source>
        <translation>Breite einer Lücke ohne kurzen Umweg</translation>
    </message>
    <message>
        <source>The tile’s level</source>
        <translation>Die Stufe der Kachel</translation>
    </message>
    <message>
        <source>Starts apart</source>
        <translation>Abstand der Starts</translation>
    </message>
    <message>
        <source>The least distance between two starts.</source>
        <translation>Der kleinste Abstand zwischen zwei Starts.</translation>
    </message>
    <message>
        <source>Lanes each way</source>
        <translation>Bahnen je Richtung</translation>
    </message>
    <message>
        <source>How many vertical lanes a territory map should have, and how many horizontal ones.</source>
        <translation>Wie viele senkrechte und wie viele waagerechte Bahnen ein Territoriums-Spielplan haben soll.</translation>
    </message>
    <message>
        <source>Unfair above (%)</source>
        <translation>Unfair über (%)</translation>
    </message>
    <message>
        <source>By what share of the smaller figure two seats may differ.</source>
        <translation>Um welchen Anteil des kleineren Werts zwei Spieler abweichen dürfen.</translation>
    </message>
    <message>
        <source>Steps that matter</source>
        <translation>Schritte, die zählen</translation>
    </message>
    <message>
        <source>Walks that differ by less are never unfair.</source>
        <translation>Wege, die weniger abweichen, sind nie unfair.</translation>
    </message>
    <message>
        <source>Tiles that matter</source>
        <translation>Kacheln, die zählen</translation>
    </message>
    <message>
        <source>Seats’ areas that differ by less are never unfair.</source>
        <translation>Spielerbereiche, die weniger abweichen, sind nie unfair.</translation>
    </message>
    <message>
        <source>Thresholds of the checks</source>
        <translation>Schwellen der Prüfungen</translation>
    </message>
    <message>
        <source>Accepted findings (%1)</source>
        <translation>Hingenommene Befunde (%1)</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>%1/%2 HP · %3 Rad</source>
        <translation>%1/%2 LP · %3 Rad</translation>
    </message>
    <message>
        <source>Seat %1, your turn: click a unit to command</source>
        <translation>Spieler %1, Sie sind am Zug: Klicken Sie auf eine Einheit</translation>
    </message>
    <message>
        <source>Rad %1 · Command points %2</source>
        <translation>Rad %1 · Befehlspunkte %2</translation>
    </message>
    <message>
        <source>Seat %1, your turn: %2</source>
        <translation>Spieler %1, Sie sind am Zug: %2</translation>
    </message>
    <message>
        <source>AP %1 · Rad %2 · Command points %3</source>
        <translation>AP %1 · Rad %2 · Befehlspunkte %3</translation>
    </message>
    <message>
        <source>Run until a tile is taken</source>
        <translation>Spielen, bis eine Kachel erobert wird</translation>
    </message>
    <message>
        <source>The game ended before another tile was taken.</source>
        <translation>Die Partie endete, bevor wieder eine Kachel erobert wurde.</translation>
    </message>
    <message>
        <source>A person must play before a tile is taken.</source>
        <translation>Bevor eine Kachel erobert wird, muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Run until a nexus is taken</source>
        <translation>Spielen, bis ein Nexus erobert wird</translation>
    </message>
    <message>
        <source>The game ended before another nexus was taken.</source>
        <translation>Die Partie endete, bevor wieder ein Nexus erobert wurde.</translation>
    </message>
    <message>
        <source>A person must play before a nexus is taken.</source>
        <translation>Bevor ein Nexus erobert wird, muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Run until a tile rises a level</source>
        <translation>Spielen, bis eine Kachel aufsteigt</translation>
    </message>
    <message>
        <source>The game ended before another tile rose a level.</source>
        <translation>Die Partie endete, bevor wieder eine Kachel aufstieg.</translation>
    </message>
    <message>
        <source>A person must play before a tile rises a level.</source>
        <translation>Bevor eine Kachel aufsteigt, muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Run until a dormant tile is gained</source>
        <translation>Spielen, bis eine ruhende Kachel übernommen wird</translation>
    </message>
    <message>
        <source>The game ended before another dormant tile was gained.</source>
        <translation>Die Partie endete, bevor wieder eine ruhende Kachel übernommen wurde.</translation>
    </message>
    <message>
        <source>A person must play before a dormant tile is gained.</source>
        <translation>Bevor eine ruhende Kachel übernommen wird, muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>Run until a seat is out</source>
        <translation>Spielen, bis ein Spieler ausscheidet</translation>
    </message>
    <message>
        <source>The game ended before another seat was out.</source>
        <translation>Die Partie endete, bevor wieder ein Spieler ausschied.</translation>
    </message>
    <message>
        <source>A person must play before a seat is out.</source>
        <translation>Bevor ein Spieler ausscheidet, muss ein Mensch ziehen.</translation>
    </message>
    <message>
        <source>not occupied</source>
        <translation>nicht besetzt</translation>
    </message>
    <message>
        <source>occupied by seat %1, update %2 of %3</source>
        <translation>besetzt von Spieler %1, Runde %2 von %3</translation>
    </message>
    <message>
        <source>Dormant</source>
        <translation>Ruhend</translation>
    </message>
    <message>
        <source>Home base, claim HP %1 of %2</source>
        <translation>Heimatbasis, Eroberungs-LP %1 von %2</translation>
    </message>
    <message>
        <source>Claim HP %1 of %2</source>
        <translation>Eroberungs-LP %1 von %2</translation>
    </message>
    <message>
        <source>Rule: spawn</source>
        <translation>Regel: erzeugen</translation>
    </message>
    <message>
        <source>Rule: produce</source>
        <translation>Regel: produzieren</translation>
    </message>
    <message>
        <source>No rule</source>
        <translation>Keine Regel</translation>
    </message>
    <message>
        <source>Base %1 HP</source>
        <translation>Basis %1 LP</translation>
    </message>
    <message>
        <source>Tiles %1 · Units %2</source>
        <translation>Kacheln %1 · Einh. %2</translation>
    </message>
    <message>
        <source>Tile %2: click where its path should lead</source>
        <translation>Kachel %2: Klicken Sie auf das Pfadziel</translation>
    </message>
    <message>
        <source>Seat %1, your turn: click one of your tiles</source>
        <translation>Spieler %1: Wählen Sie eine eigene Kachel</translation>
    </message>
    <message>
        <source>Orders left: %1 of %2</source>
        <translation>Übrige Befehle: %1 von %2</translation>
    </message>
    <message>
        <source>stockpile %1</source>
        <translation>Vorrat %1</translation>
    </message>
    <message>
        <source>garrison %1</source>
        <translation>Garnison %1</translation>
    </message>
    <message>
        <source>Units to take it: %1</source>
        <translation>Einheiten zum Erobern: %1</translation>
    </message>
    <message>
        <source>path to %1</source>
        <translation>Pfad nach %1</translation>
    </message>
    <message>
        <source>A force of %1, bound for %2</source>
        <translation>Ein Trupp der Stärke %1, unterwegs nach %2</translation>
    </message>
    <message>
        <source>Take the rule off this tile</source>
        <translation>Die Regel dieser Kachel aufheben</translation>
    </message>
    <message>
        <source>Each round, this tile adds its level to its garrison</source>
        <translation>Jede Runde wächst die Garnison dieser Kachel um ihre Stufe</translation>
    </message>
    <message>
        <source>Produce</source>
        <translation>Produzieren</translation>
    </message>
    <message>
        <source>This tile builds up a stockpile, and spends it to rise in level</source>
        <translation>Diese Kachel sammelt einen Vorrat und gibt ihn aus, um aufzusteigen</translation>
    </message>
    <message>
        <source>Clear path</source>
        <translation>Pfad aufheben</translation>
    </message>
    <message>
        <source>New units stay in this tile&apos;s garrison</source>
        <translation>Neue Einheiten bleiben in der Garnison dieser Kachel</translation>
    </message>
    <message>
        <source>Take the other home bases. A tile that spawns raises units, and its path sends them off to take every tile on the way.</source>
        <translation>Erobern Sie die anderen Heimatbasen. Eine Kachel kann Einheiten erzeugen, und ihr Pfad schickt sie los, jede Kachel auf dem Weg zu erobern.</translation>
    </message>
    <message>
        <source>Seat %1, your turn</source>
        <translation>Spieler %1, Sie sind am Zug</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So wird gespielt</translation>
    </message>
    <message>
        <source>the open ground is too small or too narrow for three and three lanes that cross nine times; widen it, or draw the lanes by hand</source>
        <translation>der freie Boden ist zu klein oder zu schmal für drei und drei Bahnen, die sich neunmal kreuzen; verbreitern Sie ihn oder zeichnen Sie die Bahnen von Hand</translation>
    </message>
    <message>
        <source>Lock hexes</source>
        <translation>Felder sperren</translation>
    </message>
    <message>
        <source>Unlock hexes</source>
        <translation>Felder entsperren</translation>
    </message>
    <message>
        <source>Generate again</source>
        <translation>Neu erzeugen</translation>
    </message>
    <message>
        <source>Add lanes</source>
        <translation>Bahnen hinzufügen</translation>
    </message>
    <message>
        <source>the map has lanes already; delete them to have six new ones fitted</source>
        <translation>der Spielplan hat schon Bahnen; löschen Sie sie, um sechs neue einpassen zu lassen</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 40x30</source>
        <translation>„%1“ ist keine Größe wie 40x30</translation>
    </message>
    <message>
        <source>%1 seats and nine crossings do not fit on %2x%3; the smallest square that holds them is %4x%4</source>
        <translation>%1 Spieler und neun Kreuzungen passen nicht auf %2x%3; das kleinste Quadrat dafür ist %4x%4</translation>
    </message>
    <message>
        <source>Set the size “%1”</source>
        <translation>Größe „%1“ festlegen</translation>
    </message>
    <message>
        <source>a project keeps at least one size preset</source>
        <translation>ein Projekt behält mindestens eine Standardgröße</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed and parameters always give the same map.</source>
        <translation>Derselbe Seed und dieselben Parameter ergeben immer denselben Spielplan.</translation>
    </message>
    <message>
        <source>Keep the starts</source>
        <translation>Starts behalten</translation>
    </message>
    <message>
        <source>The project’s size presets</source>
        <translation>Standardgrößen des Projekts</translation>
    </message>
    <message>
        <source>Add this size</source>
        <translation>Diese Größe hinzufügen</translation>
    </message>
    <message>
        <source>Write only this deck’s cards</source>
        <translation>Nur die Karten dieses Decks schreiben</translation>
    </message>
    <message>
        <source>JSON that gives the client’s tile or asset for each tile type</source>
        <translation>JSON, das zu jedem Kacheltyp die Kachel oder das Asset des Clients nennt</translation>
    </message>
    <message>
        <source>Keep this export as a target of the project</source>
        <translation>Diesen Export als Ziel des Projekts merken</translation>
    </message>
    <message>
        <source>Write all of the project’s targets, or none</source>
        <translation>Alle Ziele des Projekts schreiben, oder keines</translation>
    </message>
    <message>
        <source>Drop the target that writes this file</source>
        <translation>Das Ziel vergessen, das diese Datei schreibt</translation>
    </message>
    <message>
        <source>the project has no export target; --remember keeps one</source>
        <translation>das Projekt hat kein Exportziel; --remember merkt sich eines</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>%1 is no longer an export target</source>
        <translation>%1 ist kein Exportziel mehr</translation>
    </message>
    <message>
        <source>give one of -o, --all and --forget; see “hexwright export --help”</source>
        <translation>geben Sie eines von -o, --all und --forget an; siehe „hexwright export --help“</translation>
    </message>
    <message>
        <source>%1 goes only with -o</source>
        <translation>%1 geht nur mit -o</translation>
    </message>
    <message>
        <source>a target cannot keep --set; change the option in the scenario</source>
        <translation>ein Ziel kann sich --set nicht merken; ändern Sie die Option im Szenario</translation>
    </message>
    <message>
        <source>only a project has export targets</source>
        <translation>nur ein Projekt hat Exportziele</translation>
    </message>
    <message>
        <source>Write a scenario or a deck to a file</source>
        <translation>Ein Szenario oder ein Deck in eine Datei schreiben</translation>
    </message>
    <message>
        <source>JSON that says which of a foreign map’s tiles is which type</source>
        <translation>JSON, das sagt, welche Kachel eines fremden Spielplans welcher Typ ist</translation>
    </message>
    <message>
        <source>a card table has no use for %1; --deck names its deck</source>
        <translation>für eine Kartentabelle gilt %1 nicht; --deck benennt ihr Deck</translation>
    </message>
    <message>
        <source>--deck fits one card table, and there are %1 files</source>
        <translation>--deck passt zu einer Kartentabelle, es sind aber %1 Dateien</translation>
    </message>
    <message>
        <source>cards that have no row, and stay in the deck: %1; 0 copies takes one out</source>
        <translation>Karten ohne Zeile, die im Deck bleiben: %1; mit 0 Exemplaren fällt eine heraus</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Copies in the deck “%1”: %2</source>
        <translation>Exemplare im Deck „%1“: %2</translation>
    </message>
    <message>
        <source>Of a table that is not in UTF-8, such as windows-1252</source>
        <translation>Einer Tabelle, die nicht in UTF-8 vorliegt, etwa windows-1252</translation>
    </message>
    <message>
        <source>Card table (CSV)</source>
        <translation>Kartentabelle (CSV)</translation>
    </message>
    <message>
        <source>Card table (tab-separated)</source>
        <translation>Kartentabelle (mit Tabulatoren)</translation>
    </message>
    <message>
        <source>line %1, column “%2”</source>
        <translation>Zeile %1, Spalte „%2“</translation>
    </message>
    <message>
        <source>this row is the total, and is skipped</source>
        <translation>diese Zeile ist die Summe und wird übersprungen</translation>
    </message>
    <message>
        <source>line %1 gives the id “%2” to another card</source>
        <translation>Zeile %1 gibt die ID „%2“ einer anderen Karte</translation>
    </message>
    <message>
        <source>several different cards are called “%1”; each is kept</source>
        <translation>mehrere verschiedene Karten heißen „%1“; jede bleibt erhalten</translation>
    </message>
    <message>
        <source>%1; such cells are skipped</source>
        <translation>%1; solche Zellen werden übersprungen</translation>
    </message>
    <message>
        <source>%1; such cells are kept as properties</source>
        <translation>%1; solche Zellen bleiben als Eigenschaften erhalten</translation>
    </message>
    <message>
        <source>there is no picture %1</source>
        <translation>es gibt kein Bild %1</translation>
    </message>
    <message>
        <source>the deck&apos;s role, and whether it is shuffled, are left out</source>
        <translation>die Rolle des Decks und ob es gemischt wird, werden weggelassen</translation>
    </message>
    <message>
        <source>the map and its pieces are left out</source>
        <translation>der Spielplan und seine Objekte werden weggelassen</translation>
    </message>
    <message>
        <source>“%1” has a stray = or quote</source>
        <translation>„%1“ enthält ein überzähliges = oder Anführungszeichen</translation>
    </message>
    <message>
        <source>“%1” is not a hex such as 4,5</source>
        <translation>„%1“ ist kein Feld wie 4,5</translation>
    </message>
    <message>
        <source>“%1” is a word too many; text of several words needs quotes</source>
        <translation>„%1“ ist ein Wort zu viel; Text aus mehreren Wörtern braucht Anführungszeichen</translation>
    </message>
    <message>
        <source>Keep the export target “%1”</source>
        <translation>Exportziel „%1“ merken</translation>
    </message>
    <message>
        <source>Forget the export target “%1”</source>
        <translation>Exportziel „%1“ vergessen</translation>
    </message>
    <message>
        <source>there is no export target “%1”</source>
        <translation>es gibt kein Exportziel „%1“</translation>
    </message>
    <message>
        <source>the format %1 has no use for --%2</source>
        <translation>das Format %1 kann mit --%2 nichts anfangen</translation>
    </message>
    <message>
        <source>the mapping names “%1”, which is no tile type here</source>
        <translation>die Zuordnung nennt „%1“, was hier kein Kacheltyp ist</translation>
    </message>
    <message>
        <source>lanes are left out</source>
        <translation>Bahnen entfallen</translation>
    </message>
    <message>
        <source>areas are left out</source>
        <translation>Gebiete entfallen</translation>
    </message>
    <message>
        <source>waves are left out</source>
        <translation>Wellen entfallen</translation>
    </message>
    <message>
        <source>triggers are left out</source>
        <translation>Auslöser entfallen</translation>
    </message>
    <message>
        <source>cards are left out</source>
        <translation>Karten entfallen</translation>
    </message>
    <message>
        <source>decks are left out</source>
        <translation>Decks entfallen</translation>
    </message>
    <message>
        <source>what only the editor uses, such as saved checks, locks and the sketch, is left out</source>
        <translation>was nur der Editor nutzt, etwa gespeicherte Prüfungen, Sperren und die Skizze, entfällt</translation>
    </message>
    <message>
        <source>Start of seat %1</source>
        <translation>Start von Spieler %1</translation>
    </message>
    <message>
        <source>Egg</source>
        <translation>Ei</translation>
    </message>
    <message>
        <source>Owned by a seat</source>
        <translation>Gehört einem Spieler</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>The picture’s longer side, in pixels</source>
        <translation>Die längere Seite des Bildes, in Pixeln</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Explain the tiles and pieces under the map</source>
        <translation>Kacheln und Objekte unter dem Spielplan erklären</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Einfärbung</translation>
    </message>
    <message>
        <source>Figures to lay over the map</source>
        <translation>Werte, die über den Spielplan gelegt werden</translation>
    </message>
    <message>
        <source>coordinates are left out, since the cells are too small at this size</source>
        <translation>die Koordinaten entfallen, da die Felder bei dieser Größe zu klein sind</translation>
    </message>
    <message>
        <source>the overlay has nothing to show on this map</source>
        <translation>die Einfärbung hat auf diesem Spielplan nichts zu zeigen</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Write each cell’s coordinates on it</source>
        <translation>Auf jedes Feld seine Koordinaten schreiben</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>there are more columns than the limit of %1</source>
        <translation>es sind mehr Spalten als die erlaubten %1</translation>
    </message>
    <message>
        <source>a quote is unclosed or out of place; put the whole cell in quotes, and double those in it</source>
        <translation>ein Anführungszeichen ist nicht geschlossen oder steht falsch; setzen Sie die ganze Zelle in Anführungszeichen und verdoppeln Sie die darin</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>a quote opens here and is not closed</source>
        <translation>hier beginnt ein Anführungszeichen, das nicht geschlossen wird</translation>
    </message>
    <message>
        <source>“%1” is under no heading; give its column one, or put text that holds the separator in quotes</source>
        <translation>„%1“ steht unter keiner Überschrift; geben Sie der Spalte eine, oder setzen Sie Text mit dem Trennzeichen in Anführungszeichen</translation>
    </message>
    <message>
        <source>there are more rows than the limit of %1</source>
        <translation>es sind mehr Zeilen als die erlaubten %1</translation>
    </message>
    <message>
        <source>there are more cells than the limit of %1</source>
        <translation>es sind mehr Zellen als die erlaubten %1</translation>
    </message>
    <message>
        <source>the table has no header; add a first row that names its columns</source>
        <translation>die Tabelle hat keine Kopfzeile; fügen Sie eine erste Zeile mit den Spaltennamen ein</translation>
    </message>
    <message>
        <source>this is the header; what is above it is skipped</source>
        <translation>dies ist die Kopfzeile; was darüber steht, wird übersprungen</translation>
    </message>
    <message>
        <source>--encoding knows no “%1”; try one such as windows-1252</source>
        <translation>--encoding kennt „%1“ nicht; versuchen Sie etwa windows-1252</translation>
    </message>
    <message>
        <source>this is not text in %1; save it as UTF-8, or name its encoding, as in --encoding windows-1252</source>
        <translation>dies ist kein Text in %1; speichern Sie ihn als UTF-8, oder nennen Sie seine Kodierung, etwa mit --encoding windows-1252</translation>
    </message>
    <message>
        <source>the mapping makes “%1” a “%2”, which is not one of %3, none, or a tile that stays as it is</source>
        <translation>die Zuordnung macht „%1“ zu „%2“; das ist weder eines von %3 noch none noch eine Kachel, die bleibt, wie sie ist</translation>
    </message>
    <message>
        <source>the tiles and pieces have %1 different looks, and a tile sheet holds %2</source>
        <translation>die Kacheln und Objekte haben %1 verschiedene Aussehen, und ein Kachelbogen fasst %2</translation>
    </message>
    <message>
        <source>the XML stops before its end; the file may be cut off</source>
        <translation>das XML bricht vor seinem Ende ab; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid XML (%1)</source>
        <translation>das ist kein gültiges XML (%1)</translation>
    </message>
    <message>
        <source>“%1” should be a number, and is “%2”</source>
        <translation>„%1“ sollte eine Zahl sein, ist aber „%2“</translation>
    </message>
    <message>
        <source>“%1” should be a whole number from %2 to %3</source>
        <translation>„%1“ sollte eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>the map’s properties</source>
        <translation>die Eigenschaften des Spielplans</translation>
    </message>
    <message>
        <source>the layer “%1” is only for show, and is not read</source>
        <translation>die Ebene „%1“ dient nur der Darstellung und wird nicht gelesen</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>object %1, “%2”</source>
        <translation>Objekt %1, „%2“</translation>
    </message>
    <message>
        <source>it is read as a spawn point (%1)</source>
        <translation>es wird als Spawnpunkt gelesen (%1)</translation>
    </message>
    <message>
        <source>this and any other tile object of no known class is a spawn point, without a picture</source>
        <translation>dieses und jedes weitere Kachelobjekt ohne bekannte Klasse wird ein Spawnpunkt ohne Bild</translation>
    </message>
    <message>
        <source>it has no tile of its own, and is left out</source>
        <translation>es hat keine eigene Kachel und wird ausgelassen</translation>
    </message>
    <message>
        <source>no tileset has the tile %1</source>
        <translation>kein Kachelsatz enthält die Kachel %1</translation>
    </message>
    <message>
        <source>tile “%1”</source>
        <translation>Kachel „%1“</translation>
    </message>
    <message>
        <source>cell %1 of its data is no tile number</source>
        <translation>Feld %1 ihrer Daten ist keine Kachelnummer</translation>
    </message>
    <message>
        <source>its %1 data is cut short, damaged or too long</source>
        <translation>ihre %1-Daten sind abgeschnitten, beschädigt oder zu lang</translation>
    </message>
    <message>
        <source>the map’s orientation is “%1”; only hexagonal and orthogonal maps can be read</source>
        <translation>die Ausrichtung des Spielplans ist „%1“; nur hexagonale und orthogonale Spielpläne können gelesen werden</translation>
    </message>
    <message>
        <source>this is a tileset of Tiled; import a map that uses it</source>
        <translation>das ist ein Kachelsatz von Tiled; importieren Sie einen Spielplan, der ihn verwendet</translation>
    </message>
    <message>
        <source>this is not a map of Tiled</source>
        <translation>das ist kein Spielplan von Tiled</translation>
    </message>
    <message>
        <source>the map is read without its tileset or template %1 (%2)</source>
        <translation>der Spielplan wird ohne seinen Kachelsatz oder seine Vorlage %1 gelesen (%2)</translation>
    </message>
    <message>
        <source>the layers have more cells than the limit of %1</source>
        <translation>die Ebenen haben mehr Felder als die Grenze von %1</translation>
    </message>
    <message>
        <source>layer “%1”</source>
        <translation>Ebene „%1“</translation>
    </message>
    <message>
        <source>only the first %1 tile types get a picture</source>
        <translation>nur die ersten %1 Kacheltypen erhalten ein Bild</translation>
    </message>
    <message>
        <source>A tile of your own tileset, such as terrain.tsx#5, or any other text for the property “asset”</source>
        <translation>Eine Kachel Ihres eigenen Kachelsatzes, etwa terrain.tsx#5, oder ein anderer Text für die Eigenschaft „asset“</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Spielplan</translation>
    </message>
    <message>
        <source>Tiled map as JSON</source>
        <translation>Tiled-Spielplan als JSON</translation>
    </message>
    <message>
        <source>Wesnoth map</source>
        <translation>Wesnoth-Spielplan</translation>
    </message>
    <message>
        <source>A terrain code, such as Gg or Hh^Fp</source>
        <translation>Ein Geländecode wie Gg oder Hh^Fp</translation>
    </message>
    <message>
        <source>the map has no tiles inside its border</source>
        <translation>der Spielplan hat innerhalb seines Randes keine Kacheln</translation>
    </message>
    <message>
        <source>line %1, hex %2</source>
        <translation>Zeile %1, Feld %2</translation>
    </message>
    <message>
        <source>this row has %1 hexes and the first has %2</source>
        <translation>diese Zeile hat %1 Felder, die erste aber %2</translation>
    </message>
    <message>
        <source>“%1” is no Wesnoth terrain code such as Gg or Hh^Fp</source>
        <translation>„%1“ ist kein Wesnoth-Geländecode wie Gg oder Hh^Fp</translation>
    </message>
    <message>
        <source>the location “%1” is on the map twice</source>
        <translation>der Ort „%1“ steht zweimal auf dem Spielplan</translation>
    </message>
    <message>
        <source>the map is moved by %1, since a Wesnoth map starts in its corner</source>
        <translation>der Spielplan wird um %1 verschoben, da ein Wesnoth-Spielplan in seiner Ecke beginnt</translation>
    </message>
    <message>
        <source>Wesnoth has no square grid; the same rows and columns become hexes</source>
        <translation>Wesnoth hat kein Quadratraster; dieselben Zeilen und Spalten werden zu Sechsecken</translation>
    </message>
    <message>
        <source>the pictures of tile types are left out</source>
        <translation>die Bilder der Kacheltypen werden weggelassen</translation>
    </message>
    <message>
        <source>starts keep only their seat, and spawn points only their name</source>
        <translation>Starts behalten nur ihren Spieler und Spawnpunkte nur ihren Namen</translation>
    </message>
    <message>
        <source>the checks are catching up with your last edit; try again in a moment</source>
        <translation>die Prüfungen holen Ihre letzte Änderung noch ein; versuchen Sie es gleich noch einmal</translation>
    </message>
    <message>
        <source>The outline, the lanes and locked hexes stay as they are. So do owned tiles, if the starts are kept. All others are drawn anew, walls too.</source>
        <translation>Der Umriss, die Bahnen und gesperrte Felder bleiben, wie sie sind. Bleiben die Starts, dann auch Kacheln mit Besitzer. Alle anderen werden neu ausgelost, auch Mauern.</translation>
    </message>
    <message>
        <source>A deck of this name is updated, or else added.</source>
        <translation>Ein Deck dieses Namens wird aktualisiert oder sonst hinzugefügt.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Zeichensatz</translation>
    </message>
    <message>
        <source>Keep as a target</source>
        <translation>Als Ziel merken</translation>
    </message>
    <message>
        <source>The project remembers this export, for Export All Targets and for build scripts.</source>
        <translation>Das Projekt merkt sich diesen Export, für „Alle Ziele exportieren“ und für Build-Skripte.</translation>
    </message>
    <message>
        <source>A saved project can keep this export as a target.</source>
        <translation>Ein gespeichertes Projekt kann sich diesen Export als Ziel merken.</translation>
    </message>
    <message>
        <source>The client’s own tiles</source>
        <translation>Eigene Kacheln des Clients</translation>
    </message>
    <message>
        <source>the mapping uses the tile set “%1”, so it must give “%2” a tile of that set too</source>
        <translation>die Zuordnung verwendet das Tileset „%1“ und muss daher auch „%2“ eine Kachel daraus geben</translation>
    </message>
    <message>
        <source>the mapping gives “%1” the value “%2”, which is neither a texture such as res://lava.png nor a tile such as %3</source>
        <translation>die Zuordnung gibt „%1“ den Wert „%2“; das ist weder eine Textur wie res://lava.png noch eine Kachel wie %3</translation>
    </message>
    <message>
        <source>Cell width (pixels)</source>
        <translation>Feldbreite (Pixel)</translation>
    </message>
    <message>
        <source>A cell’s width, in pixels</source>
        <translation>Die Breite eines Feldes in Pixeln</translation>
    </message>
    <message>
        <source>Cell height (0 for its true shape)</source>
        <translation>Feldhöhe (0 für die wahre Form)</translation>
    </message>
    <message>
        <source>A cell’s height, in pixels; 0 keeps its true shape</source>
        <translation>Die Höhe eines Feldes in Pixeln; bei 0 behält es seine Form</translation>
    </message>
    <message>
        <source>A texture such as res://lava.png, or a tile of your tile set such as %1</source>
        <translation>Eine Textur wie res://lava.png oder eine Kachel des eigenen Tilesets wie %1</translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation>Szene für Godot 4</translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation>Szene für Godot 3</translation>
    </message>
    <message>
        <source>the map lies too far out for Godot, so %1 becomes its cell 0,0</source>
        <translation>der Spielplan liegt für Godot zu weit außen, daher wird %1 dort zum Feld 0,0</translation>
    </message>
    <message>
        <source>the tiles’ rules, garrisons, stockpiles and properties are left out</source>
        <translation>Regeln, Garnisonen, Vorräte und Eigenschaften der Kacheln entfallen</translation>
    </message>
    <message>
        <source>50 mm when printed at 100%</source>
        <translation>50 mm bei Druck in 100 %</translation>
    </message>
    <message>
        <source>Cut at the left and top marks, and lay it on its neighbours up to their marks.</source>
        <translation>Links und oben an den Marken schneiden und bis zu den Marken auf die Nachbarn legen.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Spielplan %1</translation>
    </message>
    <message>
        <source>“%1” in the deck “%2” is no card, and is left out</source>
        <translation>„%1“ im Deck „%2“ ist keine Karte und entfällt</translation>
    </message>
    <message>
        <source>Tokens, backs</source>
        <translation>Marker, Rückseiten</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>Carries %1</source>
        <translation>Trägt %1</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Bahn %1</translation>
    </message>
    <message>
        <source>Spawns units</source>
        <translation>Erzeugt Einheiten</translation>
    </message>
    <message>
        <source>Produces resources</source>
        <translation>Produziert Rohstoffe</translation>
    </message>
    <message>
        <source>Garrison of %1</source>
        <translation>Garnison: %1</translation>
    </message>
    <message>
        <source>Stockpile of %1</source>
        <translation>Vorrat: %1</translation>
    </message>
    <message>
        <source>Again every round</source>
        <translation>Erneut in jeder Runde</translation>
    </message>
    <message>
        <source>Again every %1 rounds</source>
        <translation>Erneut alle %1 Runden</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>In this order from the top</source>
        <translation>In dieser Reihenfolge von oben</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>this would take more than the limit of %1 pages; try a smaller --hex-size, one --part or one --deck</source>
        <translation>das wären mehr als die erlaubten %1 Seiten; versuchen Sie es mit kleinerer --hex-size, mit --part oder mit --deck</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>Hex size (mm)</source>
        <translation>Feldgröße (mm)</translation>
    </message>
    <message>
        <source>A printed hex’s width from side to side, in millimetres</source>
        <translation>Die Breite eines gedruckten Feldes von Kante zu Kante, in Millimetern</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of the pages</source>
        <translation>Die Größe der Seiten</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Print one part alone</source>
        <translation>Nur einen Teil drucken</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>there is nothing to print in the part “%1”</source>
        <translation>im Teil „%1“ gibt es nichts zu drucken</translation>
    </message>
    <message>
        <source>Print-and-play PDF</source>
        <translation>Print-and-Play-PDF</translation>
    </message>
    <message>
        <source>only %1 of the %2 tokens of “%3” are printed</source>
        <translation>nur %1 der %2 Marker von „%3“ werden gedruckt</translation>
    </message>
    <message>
        <source>Other cards</source>
        <translation>Übrige Karten</translation>
    </message>
    <message>
        <source>Tabletop Simulator object</source>
        <translation>Objekt für Tabletop Simulator</translation>
    </message>
    <message>
        <source>Unreal DataTables</source>
        <translation>DataTables für Unreal</translation>
    </message>
    <message>
        <source>An asset’s path, such as /Game/Tiles/Lava</source>
        <translation>Der Pfad eines Assets, etwa /Game/Tiles/Lava</translation>
    </message>
    <message>
        <source>C++ must be able to include the header; name it with the letters A to Z, digits, spaces, “_”, “-” and “.”</source>
        <translation>C++ muss den Header einbinden können; sein Name darf nur die Buchstaben A bis Z, Ziffern, Leerzeichen, „_“, „-“ und „.“ enthalten</translation>
    </message>
    <message>
        <source>in “%1”: %2</source>
        <translation>in „%1“: %2</translation>
    </message>
    <message>
        <source>the targets “%1” and “%2” both write this file; give one another name</source>
        <translation>die Ziele „%1“ und „%2“ schreiben beide diese Datei; benennen Sie eines um</translation>
    </message>
    <message>
        <source>the pieces’ properties are left out</source>
        <translation>die Eigenschaften der Objekte entfallen</translation>
    </message>
    <message>
        <source>lines skipped as comments, since they begin with #, // or ```: %1</source>
        <translation>als Kommentare übersprungene Zeilen, da sie mit #, // oder ``` beginnen: %1</translation>
    </message>
    <message>
        <source>“%1” has the id %2, and so has “%3”, which is not in this deck; change the id, or call the column “property:id”</source>
        <translation>„%1“ hat die ID %2, ebenso „%3“, das nicht in diesem Deck ist; ändern Sie die ID oder nennen Sie die Spalte „property:id“</translation>
    </message>
    <message>
        <source>the project has “%1” already, and it changes everywhere; give it another name or id to keep both</source>
        <translation>das Projekt hat „%1“ schon, und die Karte ändert sich überall; mit anderem Namen oder anderer ID bleiben beide</translation>
    </message>
    <message>
        <source>rows without copies, such as this one, count as one card each</source>
        <translation>Zeilen ohne Exemplare, wie diese, zählen je als eine Karte</translation>
    </message>
    <message>
        <source>cards without a name get their deck’s, and a number</source>
        <translation>Karten ohne Namen erhalten den ihres Decks und eine Nummer</translation>
    </message>
    <message>
        <source>rows skipped, since they have neither a name nor copies: %1</source>
        <translation>übersprungene Zeilen, da sie weder Namen noch Exemplare haben: %1</translation>
    </message>
    <message>
        <source>a table of playtests has no use for %1</source>
        <translation>eine Tabelle mit Testpartien hat keine Verwendung für %1</translation>
    </message>
    <message>
        <source>Playtests added: %1</source>
        <translation>Hinzugefügte Testpartien: %1</translation>
    </message>
    <message>
        <source>Show what a table would change, and write nothing</source>
        <translation>Zeigen, was eine Tabelle ändern würde, und nichts schreiben</translation>
    </message>
    <message>
        <source>Exits with 1 if a target is missed; without --scenario, checks all of a project</source>
        <translation>Endet mit 1, wenn ein Ziel verfehlt wird; prüft ohne --scenario das ganze Projekt</translation>
    </message>
    <message>
        <source>no target is set, so none can be missed</source>
        <translation>es ist kein Ziel gesetzt, also kann keines verfehlt werden</translation>
    </message>
    <message>
        <source>--slurm does not wait for the games; give --check to “merge” once they are played</source>
        <translation>--slurm wartet nicht auf die Partien; geben Sie --check bei „merge“ an, wenn sie gespielt sind</translation>
    </message>
    <message>
        <source>a shard cannot be checked; give --check to “merge”</source>
        <translation>ein Teil lässt sich nicht prüfen; geben Sie --check bei „merge“ an</translation>
    </message>
    <message>
        <source>Play many games, and tell who wins and how long it takes</source>
        <translation>Viele Partien spielen und sagen, wer gewinnt und wie lange es dauert</translation>
    </message>
    <message>
        <source>the shards did not play a project’s scenario as it was saved, so there is no revision to keep them with</source>
        <translation>die Teile spielten kein Szenario eines Projekts so, wie es gespeichert war; daher gibt es keine Revision, bei der sie sich speichern ließen</translation>
    </message>
    <message>
        <source>kept as result %1</source>
        <translation>als Ergebnis %1 gespeichert</translation>
    </message>
    <message>
        <source>the result was not kept: %1</source>
        <translation>das Ergebnis wurde nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>%1 done, %2; Ctrl+C keeps what is finished</source>
        <translation>%1 erledigt, %2; Strg+C behält, was fertig ist</translation>
    </message>
    <message>
        <source>The .json file of a shard, or a folder of them</source>
        <translation>Die .json-Datei eines Teils oder ein Ordner mit solchen</translation>
    </message>
    <message>
        <source>Keeps the result in the project whose revision was played</source>
        <translation>Speichert das Ergebnis in dem Projekt, dessen Revision gespielt wurde</translation>
    </message>
    <message>
        <source>Exits with 1 if a target is missed, or in a sweep if no point meets them</source>
        <translation>Endet mit 1, wenn ein Ziel verfehlt wird oder kein Punkt einer Reihe die Ziele erreicht</translation>
    </message>
    <message>
        <source>this folder holds no .json file</source>
        <translation>dieser Ordner enthält keine .json-Datei</translation>
    </message>
    <message>
        <source>How many games; 1000 unless given</source>
        <translation>Wie viele Partien; ohne Angabe 1000</translation>
    </message>
    <message>
        <source>Moves “bots”, “heroes” or “bots,heroes” on by one seat each game</source>
        <translation>Rückt „bots“, „heroes“ oder „bots,heroes“ mit jeder Partie um einen Spieler weiter</translation>
    </message>
    <message>
        <source>How many games to play at once; it never changes the result</source>
        <translation>Wie viele Partien gleichzeitig laufen; das Ergebnis ändert sich dadurch nie</translation>
    </message>
    <message>
        <source>Plays only part I of N, counted from 0, for “merge”</source>
        <translation>Spielt nur Teil I von N, ab 0 gezählt, für „merge“</translation>
    </message>
    <message>
        <source>Assumes this pace in place of the playtests’</source>
        <translation>Nimmt dieses Tempo statt dem der Testpartien an</translation>
    </message>
    <message>
        <source>Also writes the result as .json, .csv or .html</source>
        <translation>Schreibt das Ergebnis auch als .json, .csv oder .html</translation>
    </message>
    <message>
        <source>Does not keep the result in the project</source>
        <translation>Speichert das Ergebnis nicht im Projekt</translation>
    </message>
    <message>
        <source>no file can be written there</source>
        <translation>dort lässt sich keine Datei schreiben</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>stopped before every scenario was listed</source>
        <translation>angehalten, bevor alle Szenarien aufgelistet waren</translation>
    </message>
    <message>
        <source>The project has no playtests; “import --playtests” adds a table of them.</source>
        <translation>Das Projekt hat keine Testpartien; „import --playtests“ fügt eine Tabelle davon hinzu.</translation>
    </message>
    <message>
        <source>Play all games of a result again, or one shard of them, with the scenario that it holds</source>
        <translation>Alle Partien eines Ergebnisses oder einen Teil davon noch einmal spielen, mit dem darin enthaltenen Szenario</translation>
    </message>
    <message>
        <source>Tells result N again</source>
        <translation>Zeigt Ergebnis N noch einmal</translation>
    </message>
    <message>
        <source>Tells what changed from one result of “balance” to another</source>
        <translation>Zeigt, was sich von einem Ergebnis von „balance“ zu einem anderen geändert hat</translation>
    </message>
    <message>
        <source>Deletes result N</source>
        <translation>Löscht Ergebnis N</translation>
    </message>
    <message>
        <source>Lists only this revision’s results; given twice, compares the last batch of each</source>
        <translation>Listet nur die Ergebnisse dieser Revision; zweimal angegeben, vergleicht es die jeweils letzte Serie</translation>
    </message>
    <message>
        <source>--show, --compare and --drop go with neither each other, --scenario nor --revision</source>
        <translation>--show, --compare und --drop passen weder zueinander noch zu --scenario oder --revision</translation>
    </message>
    <message>
        <source>a comparison takes two results, as in --compare 1,2, or two revisions</source>
        <translation>ein Vergleich braucht zwei Ergebnisse, etwa --compare 1,2, oder zwei Revisionen</translation>
    </message>
    <message>
        <source>-o goes with --show or a comparison</source>
        <translation>-o gehört zu --show oder zu einem Vergleich</translation>
    </message>
    <message>
        <source>--minutes-per-round goes with --show</source>
        <translation>--minutes-per-round gehört zu --show</translation>
    </message>
    <message>
        <source>“%1” is not the number of a result</source>
        <translation>„%1“ ist nicht die Nummer eines Ergebnisses</translation>
    </message>
    <message>
        <source>revision “%1” has no such result of “balance”</source>
        <translation>Revision „%1“ hat kein solches Ergebnis von „balance“</translation>
    </message>
    <message>
        <source>these revisions have results of several scenarios; pick one with --scenario</source>
        <translation>diese Revisionen haben Ergebnisse mehrerer Szenarien; wählen Sie eines mit --scenario</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>List the results that a project keeps, or show, compare or drop them</source>
        <translation>Die Ergebnisse eines Projekts auflisten, zeigen, vergleichen oder löschen</translation>
    </message>
    <message>
        <source>All is done, and nothing was submitted. The result is in %1</source>
        <translation>Alles ist fertig, und nichts wurde eingereicht. Das Ergebnis steht in %1</translation>
    </message>
    <message>
        <source>Shards finished: %1 of %2</source>
        <translation>Fertige Teile: %1 von %2</translation>
    </message>
    <message>
        <source>Still waiting or running: %1</source>
        <translation>Wartend oder laufend: %1</translation>
    </message>
    <message>
        <source>Submitted as job %1: %2</source>
        <translation>Als Job %1 eingereicht: %2</translation>
    </message>
    <message>
        <source>Job %1 will merge them into %2</source>
        <translation>Job %1 wird sie zu %2 vereinen</translation>
    </message>
    <message>
        <source>--slurm plays all shards; --shards says how many</source>
        <translation>--slurm spielt alle Teile; --shards gibt ihre Anzahl an</translation>
    </message>
    <message>
        <source>%1 goes with --slurm</source>
        <translation>%1 gehört zu --slurm</translation>
    </message>
    <message>
        <source>the shards are submitted, but not their merge; run this again for that: %1</source>
        <translation>die Teile sind eingereicht, ihre Vereinigung aber nicht; führen Sie dazu den Befehl noch einmal aus: %1</translation>
    </message>
    <message>
        <source>Submits the games to Slurm, with their files in DIR; again, it submits only what is missing</source>
        <translation>Reicht die Partien bei Slurm ein, mit den Dateien in DIR; beim nächsten Mal nur, was fehlt</translation>
    </message>
    <message>
        <source>Into how many Slurm tasks the games are split; 16 unless given</source>
        <translation>Auf wie viele Slurm-Aufgaben die Partien verteilt werden; ohne Angabe 16</translation>
    </message>
    <message>
        <source>Passed on to sbatch, as in --sbatch=--time=2:00:00; may be repeated</source>
        <translation>Wird an sbatch weitergegeben, etwa --sbatch=--time=2:00:00; mehrfach möglich</translation>
    </message>
    <message>
        <source>this folder holds other files; give --slurm a new or an empty one</source>
        <translation>dieser Ordner enthält andere Dateien; geben Sie --slurm einen neuen oder leeren</translation>
    </message>
    <message>
        <source>another command is submitting from this folder</source>
        <translation>ein anderer Befehl reicht gerade aus diesem Ordner ein</translation>
    </message>
    <message>
        <source>no folder can be written there</source>
        <translation>dort lässt sich kein Ordner schreiben</translation>
    </message>
    <message>
        <source>the run keeps the targets that it began with</source>
        <translation>der Lauf behält die Ziele, mit denen er begann</translation>
    </message>
    <message>
        <source>its number of shards is %1, not %2</source>
        <translation>seine Anzahl Teile ist %1, nicht %2</translation>
    </message>
    <message>
        <source>this folder holds another run: %1. Give another folder, or finish that run with “hexwright rerun DIR/run.json --slurm DIR”</source>
        <translation>dieser Ordner enthält einen anderen Lauf: %1. Geben Sie einen anderen Ordner an, oder beenden Sie jenen Lauf mit „hexwright rerun DIR/run.json --slurm DIR“</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>sbatch gave no job number; it said “%1”</source>
        <translation>sbatch nannte keine Jobnummer, sondern „%1“</translation>
    </message>
    <message>
        <source>“%1” is not an option, such as --time=2:00:00</source>
        <translation>„%1“ ist keine Option wie --time=2:00:00</translation>
    </message>
    <message>
        <source>Hexwright sets “%1” itself</source>
        <translation>Hexwright setzt „%1“ selbst</translation>
    </message>
    <message>
        <source>%1 is not on the PATH; --slurm needs a machine that can submit to a Slurm cluster</source>
        <translation>%1 ist nicht im PATH; --slurm braucht einen Rechner, der bei einem Slurm-Cluster einreichen kann</translation>
    </message>
    <message>
        <source>How many games at each point; 1000 unless given</source>
        <translation>Wie viele Partien an jedem Punkt; ohne Angabe 1000</translation>
    </message>
    <message>
        <source>Plays each point on N generated maps; 10 unless given, if the size varies</source>
        <translation>Spielt jeden Punkt auf N erzeugten Spielplänen; ohne Angabe 10, wenn die Größe variiert</translation>
    </message>
    <message>
        <source>The target for the mean minutes, in place of the scenario’s</source>
        <translation>Das Ziel für die mittleren Minuten, statt dem des Szenarios</translation>
    </message>
    <message>
        <source>The target for the mean rounds, in place of the scenario’s</source>
        <translation>Das Ziel für die mittleren Runden, statt dem des Szenarios</translation>
    </message>
    <message>
        <source>say what to vary, such as --vary grow=-1..4; see “hexwright sweep --help”</source>
        <translation>geben Sie an, was variieren soll, etwa --vary grow=-1..4; siehe „hexwright sweep --help“</translation>
    </message>
    <message>
        <source>Play games at each size, or each value of anything, and name those that meet the target</source>
        <translation>Partien für jede Größe oder jeden Wert spielen und die nennen, die das Ziel erreichen</translation>
    </message>
    <message>
        <source>“%1” is not a number of seconds above 0</source>
        <translation>„%1“ ist keine Anzahl Sekunden über 0</translation>
    </message>
    <message>
        <source>Wrote the scenario to %1, unchanged</source>
        <translation>Das Szenario wurde unverändert nach %1 geschrieben</translation>
    </message>
    <message>
        <source>Wrote the changed scenario to %1</source>
        <translation>Das geänderte Szenario wurde nach %1 geschrieben</translation>
    </message>
    <message>
        <source>No file was written</source>
        <translation>Es wurde keine Datei geschrieben</translation>
    </message>
    <message>
        <source>Find a small change that brings a scenario to its targets, or makes its seats even</source>
        <translation>Eine kleine Änderung finden, die ein Szenario an seine Ziele bringt oder die Chancen ausgleicht</translation>
    </message>
    <message>
        <source>Exit status: 0 done; 1 a check found an error, a target was missed, or a replay diverged; 2 bad usage or input, with nothing written; 130 stopped early.</source>
        <translation>Exit-Status: 0 fertig; 1 eine Prüfung fand einen Fehler, ein Ziel wurde verfehlt oder eine Aufzeichnung wich ab; 2 falscher Aufruf oder fehlerhafte Eingabe, nichts wurde geschrieben; 130 vorzeitig angehalten.</translation>
    </message>
    <message>
        <source>the scenario has no heroes to rotate</source>
        <translation>das Szenario hat keine Helden, die reihum gehen könnten</translation>
    </message>
    <message>
        <source>the scenario has no heroes</source>
        <translation>das Szenario hat keine Helden</translation>
    </message>
    <message>
        <source>there is no hero “%1”; the scenario has %2</source>
        <translation>es gibt keinen Helden „%1“; das Szenario hat %2</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Wer gewinnt</translation>
    </message>
    <message>
        <source>Wins of its games</source>
        <translation>Siege in seinen Partien</translation>
    </message>
    <message>
        <source>%1 wins more than %2, with the seats shared evenly. That is more than noise.</source>
        <translation>%1 gewinnt öfter als %2, bei gleich verteilten Plätzen. Das ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>The differences between them are inside the noise.</source>
        <translation>Die Unterschiede zwischen ihnen können Zufall sein.</translation>
    </message>
    <message>
        <source>How long it plays</source>
        <translation>Wie lange es dauert</translation>
    </message>
    <message>
        <source>Eight games in ten end in rounds %1 to %2, and all in %3 to %4.</source>
        <translation>Acht von zehn Partien enden in Runde %1 bis %2, alle in %3 bis %4.</translation>
    </message>
    <message>
        <source>First contact</source>
        <translation>Erster Kontakt</translation>
    </message>
    <message>
        <source>Mean round of the first attack between rivals: %1.</source>
        <translation>Mittlere Runde des ersten Angriffs zwischen Gegnern: %1.</translation>
    </message>
    <message>
        <source>Games without an attack between rivals: %1.</source>
        <translation>Partien ohne Angriff zwischen Gegnern: %1.</translation>
    </message>
    <message>
        <source>Who leads, round by round</source>
        <translation>Wer führt, Runde für Runde</translation>
    </message>
    <message>
        <source>Mean a game</source>
        <translation>Mittel je Partie</translation>
    </message>
    <message>
        <source>Swarms formed</source>
        <translation>Gebildete Schwärme</translation>
    </message>
    <message>
        <source>Evolutions</source>
        <translation>Entwicklungen</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Bestellungen</translation>
    </message>
    <message>
        <source>Disruptions</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Purchases</source>
        <translation>Käufe</translation>
    </message>
    <message>
        <source>Traps fired</source>
        <translation>Ausgelöste Fallen</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Never used</source>
        <translation>Nie genutzt</translation>
    </message>
    <message>
        <source>Cards never played: %1.</source>
        <translation>Nie gespielte Karten: %1.</translation>
    </message>
    <message>
        <source>Every card was played.</source>
        <translation>Jede Karte wurde gespielt.</translation>
    </message>
    <message>
        <source>Hexes never visited: %1 of %2.</source>
        <translation>Nie betretene Felder: %1 von %2.</translation>
    </message>
    <message>
        <source>%1 · Revision: %2</source>
        <translation>%1 · Revision: %2</translation>
    </message>
    <message>
        <source>%1 · Shard: %2/%3</source>
        <translation>%1 · Teil: %2/%3</translation>
    </message>
    <message>
        <source>%1 · Stopped before game %2</source>
        <translation>%1 · Vor Partie %2 angehalten</translation>
    </message>
    <message>
        <source>Balance of “%1”</source>
        <translation>Balance von „%1“</translation>
    </message>
    <message>
        <source>No game was finished.</source>
        <translation>Keine Partie wurde beendet.</translation>
    </message>
    <message>
        <source>Which bot wins</source>
        <translation>Welcher Bot gewinnt</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Share of games</source>
        <translation>Anteil der Partien</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Share of the games still going</source>
        <translation>Anteil der noch laufenden Partien</translation>
    </message>
    <message>
        <source>“%1”, not saved</source>
        <translation>„%1“, nicht gespeichert</translation>
    </message>
    <message>
        <source>“%1”, revision %2</source>
        <translation>„%1“, Revision %2</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>Inside the noise</source>
        <translation>Kann Zufall sein</translation>
    </message>
    <message>
        <source>A real change</source>
        <translation>Eine echte Änderung</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Was sich geändert hat</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nachher: %1</translation>
    </message>
    <message>
        <source>Nothing that decides a game differs between the two scenarios.</source>
        <translation>Die beiden Szenarien unterscheiden sich in nichts, was eine Partie entscheidet.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>No winner</source>
        <translation>Ohne Sieger</translation>
    </message>
    <message>
        <source>Mean rounds</source>
        <translation>Runden im Mittel</translation>
    </message>
    <message>
        <source>“%1”, before and after</source>
        <translation>„%1“, vorher und nachher</translation>
    </message>
    <message>
        <source>Games: %1 and %2 · Bots: %3 and %4</source>
        <translation>Partien: %1 und %2 · Bots: %3 und %4</translation>
    </message>
    <message>
        <source>the length of this list must be %1</source>
        <translation>die Länge dieser Liste muss %1 sein</translation>
    </message>
    <message>
        <source>No seat won a game, so nothing can be said of fairness.</source>
        <translation>Kein Spieler gewann eine Partie; über Fairness lässt sich daher nichts sagen.</translation>
    </message>
    <message>
        <source>Win rate of seat %1</source>
        <translation>Siegquote von Spieler %1</translation>
    </message>
    <message>
        <source>Gap between seats, in points</source>
        <translation>Abstand der Spieler, in Punkten</translation>
    </message>
    <message>
        <source>Mean minutes</source>
        <translation>Minuten im Mittel</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Not judged: too few playtests for a pace</source>
        <translation>Nicht beurteilt: zu wenige Testpartien für ein Tempo</translation>
    </message>
    <message>
        <source>Missed, but inside the noise</source>
        <translation>Verfehlt, vielleicht durch Zufall</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Met, but inside the noise</source>
        <translation>Erreicht, vielleicht durch Zufall</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>it varies %1, not %2</source>
        <translation>er variiert %1, nicht %2</translation>
    </message>
    <message>
        <source>its number of maps is %1, not %2</source>
        <translation>seine Anzahl Spielpläne ist %1, nicht %2</translation>
    </message>
    <message>
        <source>its maps are generated in another way</source>
        <translation>seine Spielpläne werden anders erzeugt</translation>
    </message>
    <message>
        <source>it has other seats</source>
        <translation>er hat andere Spieler</translation>
    </message>
    <message>
        <source>it is from “%1”, not from “%2”</source>
        <translation>er stammt von „%1“, nicht von „%2“</translation>
    </message>
    <message>
        <source>it plays another scenario, or another version of it (“%1” %2, not “%3” %4)</source>
        <translation>er spielt ein anderes Szenario oder eine andere Fassung davon („%1“ %2, nicht „%3“ %4)</translation>
    </message>
    <message>
        <source>its seed is %1, not %2</source>
        <translation>sein Seed ist %1, nicht %2</translation>
    </message>
    <message>
        <source>its number of games is %1, not %2</source>
        <translation>seine Anzahl Partien ist %1, nicht %2</translation>
    </message>
    <message>
        <source>its bots are %1, not %2</source>
        <translation>seine Bots sind %1, nicht %2</translation>
    </message>
    <message>
        <source>it seats other heroes</source>
        <translation>er setzt andere Helden ein</translation>
    </message>
    <message>
        <source>this is not of the same run as %1: %2</source>
        <translation>dies gehört nicht zum selben Lauf wie %1: %2</translation>
    </message>
    <message>
        <source>shard %1/%2 is given twice, here and in %3</source>
        <translation>Teil %1/%2 ist zweimal angegeben, hier und in %3</translation>
    </message>
    <message>
        <source>shard %1/%2 was cut short; play it again</source>
        <translation>Teil %1/%2 wurde abgebrochen; spielen Sie ihn noch einmal</translation>
    </message>
    <message>
        <source>there is no shard to merge</source>
        <translation>es gibt keinen Teil zum Vereinen</translation>
    </message>
    <message>
        <source>of the %1 shards, counted from 0, these are missing: %2</source>
        <translation>von den %1 Teilen, ab 0 gezählt, fehlen diese: %2</translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Nicht spielbar</translation>
    </message>
    <message>
        <source>Not played yet</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>No targets</source>
        <translation>Keine Ziele</translation>
    </message>
    <message>
        <source>Every scenario against its targets</source>
        <translation>Alle Szenarien und ihre Ziele</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>Win rates</source>
        <translation>Siegquoten</translation>
    </message>
    <message>
        <source>Targets of “%1”</source>
        <translation>Ziele von „%1“</translation>
    </message>
    <message>
        <source>“%1” is not a number of minutes above 0</source>
        <translation>„%1“ ist keine Anzahl Minuten über 0</translation>
    </message>
    <message>
        <source>this is not a number of minutes</source>
        <translation>dies ist keine Anzahl Minuten</translation>
    </message>
    <message>
        <source>Playtests of earlier versions, left out here: %1.</source>
        <translation>Testpartien früherer Fassungen, hier ausgelassen: %1.</translation>
    </message>
    <message>
        <source>This version has too few playtests, so those of earlier versions count too: %1. A difference from the bots may come from the changes since.</source>
        <translation>Diese Fassung hat zu wenige Testpartien, daher zählen auch die früherer Fassungen: %1. Ein Unterschied zu den Bots kann von den Änderungen seither kommen.</translation>
    </message>
    <message>
        <source>Too few playtests to go by: %1, and it takes at least %2.</source>
        <translation>Zu wenige Testpartien für ein Urteil: %1; nötig sind mindestens %2.</translation>
    </message>
    <message>
        <source>People and bots disagree, by more than noise. %1: %2 of people’s games, and %3 of the bots’.</source>
        <translation>Menschen und Bots weichen mehr als zufällig voneinander ab. %1: %2 der Partien von Menschen und %3 der Partien von Bots.</translation>
    </message>
    <message>
        <source>The difference between people’s and bots’ win rates is inside the noise. The true one could be up to %1 points.</source>
        <translation>Der Unterschied zwischen den Siegquoten von Menschen und Bots kann Zufall sein. Der wahre kann bis zu %1 Punkte betragen.</translation>
    </message>
    <message>
        <source>The difference between people’s and bots’ mean rounds, %1, is inside the noise.</source>
        <translation>Der Unterschied zwischen den mittleren Runden von Menschen und Bots, %1, kann Zufall sein.</translation>
    </message>
    <message>
        <source>People and bots disagree, by more than noise: people take %1 rounds, and bots %2. Minutes worked out from the bots’ rounds may be off by the same share.</source>
        <translation>Menschen und Bots weichen mehr als zufällig voneinander ab: Menschen brauchen %1 Runden, Bots %2. Aus den Runden der Bots errechnete Minuten können um denselben Anteil danebenliegen.</translation>
    </message>
    <message>
        <source>People (games: %1)</source>
        <translation>Menschen (Partien: %1)</translation>
    </message>
    <message>
        <source>Bots (%1; games: %2)</source>
        <translation>Bots (%1; Partien: %2)</translation>
    </message>
    <message>
        <source>Playtests: who wins</source>
        <translation>Testpartien: wer gewinnt</translation>
    </message>
    <message>
        <source>Playtests: how long</source>
        <translation>Testpartien: wie lange</translation>
    </message>
    <message>
        <source>%1 at people’s pace</source>
        <translation>%1 beim Tempo der Menschen</translation>
    </message>
    <message>
        <source>Too few playtests have rounds to compare them with the bots’.</source>
        <translation>Zu wenige Testpartien haben Runden, um sie mit denen der Bots zu vergleichen.</translation>
    </message>
    <message>
        <source>Playtests: pace</source>
        <translation>Testpartien: Tempo</translation>
    </message>
    <message>
        <source>Too few have this number of seats, so playtests with another count too: %1.</source>
        <translation>Zu wenige haben diese Spielerzahl, daher zählen auch Testpartien mit einer anderen: %1.</translation>
    </message>
    <message>
        <source>This scenario has too few of its own, so playtests of other scenarios with the same rules count too: %1.</source>
        <translation>Dieses Szenario hat zu wenige eigene, daher zählen auch Testpartien anderer Szenarien mit denselben Regeln: %1.</translation>
    </message>
    <message>
        <source>Playtests without rounds, measured against the mean length of the version that was played (bots: %1; games: %2): %3.</source>
        <translation>Testpartien ohne Runden, gemessen an der mittleren Länge der gespielten Fassung (Bots: %1; Partien: %2): %3.</translation>
    </message>
    <message>
        <source>Of these, measured against the present scenario, as their revision is not known: %1.</source>
        <translation>Davon am jetzigen Szenario gemessen, da ihre Revision unbekannt ist: %1.</translation>
    </message>
    <message>
        <source>Playtests left out, as they have no rounds and bots cannot play their version with their seats: %1.</source>
        <translation>Ausgelassene Testpartien, da sie keine Runden haben und Bots ihre Fassung mit ihrer Spielerzahl nicht spielen können: %1.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>As now</source>
        <translation>Wie jetzt</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Playtests</source>
        <translation>Testpartien</translation>
    </message>
    <message>
        <source>Playtests of this scenario: %1.</source>
        <translation>Testpartien dieses Szenarios: %1.</translation>
    </message>
    <message>
        <source>Played on an earlier version of the scenario: %1.</source>
        <translation>Mit einer früheren Fassung des Szenarios gespielt: %1.</translation>
    </message>
    <message>
        <source>Of a revision that is not known, and taken for the present one: %1.</source>
        <translation>Mit unbekannter Revision und der jetzigen zugerechnet: %1.</translation>
    </message>
    <message>
        <source>With another number of seats, and left out of the win rates and lengths: %1.</source>
        <translation>Mit anderer Spielerzahl und bei Siegquoten und Längen ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Older revisions that the table leaves out: %1.</source>
        <translation>Ältere Revisionen, die in der Tabelle fehlen: %1.</translation>
    </message>
    <message>
        <source>Too few playtests for a pace: it takes %1 with minutes, and those that can be used number %2.</source>
        <translation>Zu wenige Testpartien für ein Tempo: nötig sind %1 mit Minuten, verwendbar sind %2.</translation>
    </message>
    <message>
        <source>A round takes %1 minutes, fitted to %2 playtests. That interval is wide; more playtests will narrow it.</source>
        <translation>Eine Runde dauert %1 Minuten, ermittelt aus %2 Testpartien. Das Intervall ist breit; mehr Testpartien engen es ein.</translation>
    </message>
    <message>
        <source>A round takes %1 minutes, fitted to %2 playtests.</source>
        <translation>Eine Runde dauert %1 Minuten, ermittelt aus %2 Testpartien.</translation>
    </message>
    <message>
        <source>This scenario has no playtests.</source>
        <translation>Dieses Szenario hat keine Testpartien.</translation>
    </message>
    <message>
        <source>these counts do not add up to the number of games</source>
        <translation>diese Anzahlen ergeben zusammen nicht die Anzahl der Partien</translation>
    </message>
    <message>
        <source>balance result</source>
        <translation>Balance-Ergebnis</translation>
    </message>
    <message>
        <source>“%1” is not a whole number, or a range such as 1..5 or 10..50:10</source>
        <translation>„%1“ ist weder eine ganze Zahl noch ein Bereich wie 1..5 oder 10..50:10</translation>
    </message>
    <message>
        <source>%1 is not from %2 to %3</source>
        <translation>%1 liegt nicht zwischen %2 und %3</translation>
    </message>
    <message>
        <source>there is no size “%1”</source>
        <translation>es gibt keine Größe „%1“</translation>
    </message>
    <message>
        <source>there is no hero “%1”</source>
        <translation>es gibt keinen Helden „%1“</translation>
    </message>
    <message>
        <source>“%1” is neither an axis nor a card’s number, such as CARD.hp</source>
        <translation>„%1“ ist weder eine Achse noch die Zahl einer Karte wie KARTE.hp</translation>
    </message>
    <message>
        <source>that makes at least %1 points, and a sweep can have %2</source>
        <translation>das ergibt mindestens %1 Punkte, und eine Reihe kann %2 haben</translation>
    </message>
    <message>
        <source>it has no values; give some such as 1,2,5 or 1..5</source>
        <translation>sie hat keine Werte; geben Sie welche an, etwa 1,2,5 oder 1..5</translation>
    </message>
    <message>
        <source>axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>“%1” is not a rising range of whole numbers, such as 30..60</source>
        <translation>„%1“ ist kein steigender Bereich ganzer Zahlen wie 30..60</translation>
    </message>
    <message>
        <source>Rings added to the map</source>
        <translation>Zusätzliche Ringe</translation>
    </message>
    <message>
        <source>Size of generated maps</source>
        <translation>Größe erzeugter Spielpläne</translation>
    </message>
    <message>
        <source>Plays this scenario’s rules and cards on several generated maps of each size.</source>
        <translation>Spielt die Regeln und Karten dieses Szenarios auf mehreren erzeugten Spielplänen jeder Größe.</translation>
    </message>
    <message>
        <source>On this map, the first starts play. Generated maps are made for so many.</source>
        <translation>Auf diesem Spielplan spielen die ersten Starts. Erzeugte Spielpläne werden für so viele gemacht.</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>Win rate of each seat</source>
        <translation>Siegquote jedes Spielers</translation>
    </message>
    <message>
        <source>Target · %1.</source>
        <translation>Ziel · %1.</translation>
    </message>
    <message>
        <source>There is no target. With one, such as 30 to 60 minutes, the values that meet it are named here.</source>
        <translation>Es gibt kein Ziel. Mit einem, etwa 30 bis 60 Minuten, stehen hier die Werte, die es erreichen.</translation>
    </message>
    <message>
        <source>Minutes cannot be judged without playtests, or an assumed pace (--minutes-per-round).</source>
        <translation>Minuten lassen sich ohne Testpartien oder ein angenommenes Tempo (--minutes-per-round) nicht beurteilen.</translation>
    </message>
    <message>
        <source>No value meets the target.</source>
        <translation>Kein Wert erreicht das Ziel.</translation>
    </message>
    <message>
        <source>The rest of the target is met by: %1.</source>
        <translation>Das übrige Ziel erreichen: %1.</translation>
    </message>
    <message>
        <source>Met by: %1.</source>
        <translation>Erreicht von: %1.</translation>
    </message>
    <message>
        <source>The rest of the target is met, but inside the noise, by: %1.</source>
        <translation>Das übrige Ziel erreichen, vielleicht durch Zufall: %1.</translation>
    </message>
    <message>
        <source>Met, but inside the noise, by: %1.</source>
        <translation>Erreicht, vielleicht durch Zufall, von: %1.</translation>
    </message>
    <message>
        <source>Missed, but inside the noise, by: %1.</source>
        <translation>Verfehlt, vielleicht durch Zufall, von: %1.</translation>
    </message>
    <message>
        <source>The maps are generated for each number of seats.</source>
        <translation>Die Spielpläne werden für jede Spielerzahl erzeugt.</translation>
    </message>
    <message>
        <source>With fewer seats, the first starts of the drawn map play.</source>
        <translation>Bei weniger Spielern spielen die ersten Starts des gezeichneten Spielplans.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The sweep was stopped, and its finished games are kept. Not finished: %1.</source>
        <translation>Die Reihe wurde angehalten; ihre beendeten Partien bleiben erhalten. Nicht beendet: %1.</translation>
    </message>
    <message>
        <source>Could not be played: %1.</source>
        <translation>Nicht spielbar: %1.</translation>
    </message>
    <message>
        <source>The round limit ended over a tenth of the games, which would have been longer, at: %1.</source>
        <translation>Das Rundenlimit beendete über ein Zehntel der Partien, die sonst länger gewesen wären, bei: %1.</translation>
    </message>
    <message>
        <source>Gap between seats</source>
        <translation>Abstand der Spieler</translation>
    </message>
    <message>
        <source>sweep result</source>
        <translation>Ergebnis einer Reihe</translation>
    </message>
    <message>
        <source>at this size there is no room for %1</source>
        <translation>bei dieser Größe ist kein Platz für %1</translation>
    </message>
    <message>
        <source>a generated map has at least two seats</source>
        <translation>ein erzeugter Spielplan hat mindestens zwei Spieler</translation>
    </message>
    <message>
        <source>the starts of this map number %1; %2 seats need generated maps, as with --maps 10</source>
        <translation>die Anzahl der Starts dieses Spielplans ist %1; %2 Spieler brauchen erzeugte Spielpläne, etwa mit --maps 10</translation>
    </message>
    <message>
        <source>the heroes are varied, so they cannot be named for all points too</source>
        <translation>die Helden variieren und lassen sich daher nicht auch für alle Punkte festlegen</translation>
    </message>
    <message>
        <source>“%1” is not of the form AXIS=VALUES, such as grow=-1..4</source>
        <translation>„%1“ hat nicht die Form ACHSE=WERTE wie grow=-1..4</translation>
    </message>
    <message>
        <source>“%1” is varied twice; list its values together</source>
        <translation>„%1“ wird zweimal variiert; nennen Sie die Werte zusammen</translation>
    </message>
    <message>
        <source>a sweep needs something to vary</source>
        <translation>eine Reihe braucht etwas, das variiert</translation>
    </message>
    <message>
        <source>a point can have 1 to %1 maps, and all points together %2</source>
        <translation>ein Punkt kann 1 bis %1 Spielpläne haben, alle Punkte zusammen %2</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht beurteilt</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Verfehlt: %1</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nicht gespielt</translation>
    </message>
    <message>
        <source>Not played: %1</source>
        <translation>Nicht gespielt: %1</translation>
    </message>
    <message>
        <source>Games so far: %1</source>
        <translation>Partien bisher: %1</translation>
    </message>
    <message>
        <source>Maps left out: %1 (%2)</source>
        <translation>Ausgelassene Spielpläne: %1 (%2)</translation>
    </message>
    <message>
        <source>Each point</source>
        <translation>Jeder Punkt</translation>
    </message>
    <message>
        <source>From map to map</source>
        <translation>Von Spielplan zu Spielplan</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Spielpläne</translation>
    </message>
    <message>
        <source>Best seat’s wins</source>
        <translation>Siege des besten Spielers</translation>
    </message>
    <message>
        <source>The lowest and the highest of any one map, with the noise of its few games. Seats that are even over all maps need not be so on each.</source>
        <translation>Der niedrigste und der höchste Wert eines einzelnen Spielplans, samt dem Zufall seiner wenigen Partien. Was über alle Spielpläne ausgeglichen ist, muss es nicht auf jedem sein.</translation>
    </message>
    <message>
        <source>%1 · Points: %2 · Games planned for each: %3</source>
        <translation>%1 · Punkte: %2 · Geplante Partien je Punkt: %3</translation>
    </message>
    <message>
        <source>Sweep of “%1”</source>
        <translation>Reihe von „%1“</translation>
    </message>
    <message>
        <source>the only target is in minutes, and there are too few playtests for a pace</source>
        <translation>das einzige Ziel ist in Minuten, und für ein Tempo gibt es zu wenige Testpartien</translation>
    </message>
    <message>
        <source>there is nothing to aim for: the scenario has no targets, and no rival seats</source>
        <translation>es gibt nichts anzustreben: das Szenario hat weder Ziele noch gegnerische Spieler</translation>
    </message>
    <message>
        <source>The aim is to meet the targets.</source>
        <translation>Angestrebt werden die Ziele des Szenarios.</translation>
    </message>
    <message>
        <source>The aim is even seats: %1 to %2 of the wins for each side.</source>
        <translation>Angestrebt werden gleiche Chancen: %1 bis %2 der Siege für jede Seite.</translation>
    </message>
    <message>
        <source>the scenario has changed since this suggestion was found</source>
        <translation>das Szenario hat sich geändert, seit dieser Vorschlag gefunden wurde</translation>
    </message>
    <message>
        <source>On fresh seeds it meets the aim.</source>
        <translation>Mit neuen Seeds erreicht es das Ziel.</translation>
    </message>
    <message>
        <source>On fresh seeds it meets the aim, but inside the noise.</source>
        <translation>Mit neuen Seeds erreicht es das Ziel, vielleicht durch Zufall.</translation>
    </message>
    <message>
        <source>On fresh seeds it comes closer. The games are too few to show that it meets the aim.</source>
        <translation>Mit neuen Seeds kommt es näher. Die Partien reichen nicht, um zu zeigen, dass es das Ziel erreicht.</translation>
    </message>
    <message>
        <source>On fresh seeds it comes closer, but falls short of the aim.</source>
        <translation>Mit neuen Seeds kommt es näher, verfehlt aber das Ziel.</translation>
    </message>
    <message>
        <source>The scenario already meets its aim.</source>
        <translation>Das Szenario erreicht sein Ziel schon.</translation>
    </message>
    <message>
        <source>The scenario already meets its aim, but inside the noise.</source>
        <translation>Das Szenario erreicht sein Ziel schon, vielleicht durch Zufall.</translation>
    </message>
    <message>
        <source>A change meets the aim. Edits tried: %1.</source>
        <translation>Eine Änderung erreicht das Ziel. Versuchte Änderungen: %1.</translation>
    </message>
    <message>
        <source>No change was shown to meet the aim, but one comes closer. Edits tried: %1.</source>
        <translation>Keine Änderung erreicht nachweislich das Ziel, aber eine kommt näher. Versuchte Änderungen: %1.</translation>
    </message>
    <message>
        <source>Nothing was shown to help before the run ended. Edits tried: %1.</source>
        <translation>Bis zum Ende des Laufs half nachweislich nichts. Versuchte Änderungen: %1.</translation>
    </message>
    <message>
        <source>Nothing helps. Edits tried: %1.</source>
        <translation>Nichts hilft. Versuchte Änderungen: %1.</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Vorher und nachher</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>It brings a new warning: %1.</source>
        <translation>Es bringt eine neue Warnung: %1.</translation>
    </message>
    <message>
        <source>It leaves an error as it was: %1.</source>
        <translation>Ein Fehler bleibt, wie er war: %1.</translation>
    </message>
    <message>
        <source>Suggestions for “%1”</source>
        <translation>Vorschläge für „%1“</translation>
    </message>
    <message>
        <source>The change</source>
        <translation>Die Änderung</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Jetziger Stand</translation>
    </message>
    <message>
        <source>Move the start of seat %1 from %2 to %3</source>
        <translation>Start von Spieler %1 von %2 nach %3 verschieben</translation>
    </message>
    <message>
        <source>Move the breeder from %1 to %2</source>
        <translation>Brutstätte von %1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Move the synthesizer from %1 to %2</source>
        <translation>Synthesizer von %1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>Move the spawn point “%1” from %2 to %3</source>
        <translation>Spawnpunkt „%1“ von %2 nach %3 verschieben</translation>
    </message>
    <message>
        <source>Move the unit “%1” from %2 to %3</source>
        <translation>Einheit „%1“ von %2 nach %3 verschieben</translation>
    </message>
    <message>
        <source>Stretch the board by %1 to the north</source>
        <translation>Spielplan um %1 nach Norden dehnen</translation>
    </message>
    <message>
        <source>Shrink the board by %1 from the north</source>
        <translation>Spielplan um %1 von Norden stauchen</translation>
    </message>
    <message>
        <source>Stretch the board by %1 to the east</source>
        <translation>Spielplan um %1 nach Osten dehnen</translation>
    </message>
    <message>
        <source>Shrink the board by %1 from the east</source>
        <translation>Spielplan um %1 von Osten stauchen</translation>
    </message>
    <message>
        <source>Stretch the board by %1 to the south</source>
        <translation>Spielplan um %1 nach Süden dehnen</translation>
    </message>
    <message>
        <source>Shrink the board by %1 from the south</source>
        <translation>Spielplan um %1 von Süden stauchen</translation>
    </message>
    <message>
        <source>Stretch the board by %1 to the west</source>
        <translation>Spielplan um %1 nach Westen dehnen</translation>
    </message>
    <message>
        <source>Shrink the board by %1 from the west</source>
        <translation>Spielplan um %1 von Westen stauchen</translation>
    </message>
    <message>
        <source>Stretch the board by %1 all round</source>
        <translation>Spielplan ringsum um %1 dehnen</translation>
    </message>
    <message>
        <source>Shrink the board by %1 all round</source>
        <translation>Spielplan ringsum um %1 stauchen</translation>
    </message>
    <message>
        <source>Change the level at %1 from %2 to %3</source>
        <translation>Stufe auf %1 von %2 zu %3 ändern</translation>
    </message>
    <message>
        <source>Change the tile at %1 from %2 to %3</source>
        <translation>Kachel auf %1 von %2 zu %3 ändern</translation>
    </message>
    <message>
        <source>Change the tiles at %1 to %2</source>
        <translation>Kacheln auf %1 zu %2 ändern</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Never visited</source>
        <translation>Nie betreten</translation>
    </message>
    <message>
        <source>Deaths in 100 games</source>
        <translation>Verluste in 100 Partien</translation>
    </message>
    <message>
        <source>Spawns in 100 games</source>
        <translation>Spawns in 100 Partien</translation>
    </message>
    <message>
        <source>%1 (rotating)</source>
        <translation>%1 (reihum)</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>A number with a decimal sign</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>+%1</source>
        <translation>+%1</translation>
    </message>
    <message>
        <source>Seats %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Games: %1 · Bots: %2 · Seed: %3</source>
        <translation>Partien: %1 · Bots: %2 · Seed: %3</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>noch etwa %1 h</translation>
    </message>
    <message>
        <source>the balance targets change</source>
        <translation>die Balance-Ziele ändern sich</translation>
    </message>
    <message>
        <source>playtests of “%1” removed: %2</source>
        <translation>Testpartien von „%1“ entfernt: %2</translation>
    </message>
    <message>
        <source>playtests of “%1” added: %2</source>
        <translation>Testpartien von „%1“ hinzugefügt: %2</translation>
    </message>
    <message>
        <source>a game that was won needs a winning seat, and no other game has one</source>
        <translation>eine gewonnene Partie braucht einen Sieger, und keine andere Partie hat einen</translation>
    </message>
    <message>
        <source>name each winning seat once, the lowest first</source>
        <translation>nennen Sie jeden siegreichen Spieler einmal, den niedrigsten zuerst</translation>
    </message>
    <message>
        <source>seat %1 cannot have won: the seats are 1 to %2</source>
        <translation>Spieler %1 kann nicht gewonnen haben: die Spieler sind 1 bis %2</translation>
    </message>
    <message>
        <source>that playtest is no longer there</source>
        <translation>diese Testpartie gibt es nicht mehr</translation>
    </message>
    <message>
        <source>“%1” is not a date; write it as 2026-03-14</source>
        <translation>„%1“ ist kein Datum; schreiben Sie es wie 2026-03-14</translation>
    </message>
    <message>
        <source>a game has 1 to %1 seats</source>
        <translation>eine Partie hat 1 bis %1 Spieler</translation>
    </message>
    <message>
        <source>a game has 1 to %1 rounds; leave them empty if it had none</source>
        <translation>eine Partie hat 1 bis %1 Runden; lassen Sie die Angabe leer, wenn sie keine hatte</translation>
    </message>
    <message>
        <source>a game takes from a second to 24 hours; leave the minutes empty if nobody timed it</source>
        <translation>eine Partie dauert von einer Sekunde bis zu 24 Stunden; lassen Sie die Minuten leer, wenn niemand die Zeit nahm</translation>
    </message>
    <message>
        <source>there would be more playtests than the limit of %1</source>
        <translation>es wären mehr Testpartien als die Grenze von %1</translation>
    </message>
    <message>
        <source>Add a playtest</source>
        <translation>Testpartie hinzufügen</translation>
    </message>
    <message>
        <source>Add playtests</source>
        <translation>Testpartien hinzufügen</translation>
    </message>
    <message>
        <source>Change a playtest</source>
        <translation>Testpartie ändern</translation>
    </message>
    <message>
        <source>Remove a playtest</source>
        <translation>Testpartie entfernen</translation>
    </message>
    <message>
        <source>Remove playtests</source>
        <translation>Testpartien entfernen</translation>
    </message>
    <message>
        <source>“%1” could be hours and minutes, or minutes and seconds; write “%1 h” or “%1 min”</source>
        <translation>„%1“ kann Stunden und Minuten oder Minuten und Sekunden bedeuten; schreiben Sie „%1 h“ oder „%1 min“</translation>
    </message>
    <message>
        <source>“%1” is not a winner; write a seat such as 2 or 1+3, a name from the list of players, “draw”, “limit” or “wild”</source>
        <translation>„%1“ ist kein Sieger; schreiben Sie einen Spieler wie 2 oder 1+3, einen Namen aus der Spielerliste, „draw“, „limit“ oder „wild“</translation>
    </message>
    <message>
        <source>“%1” could be a fraction or thousands; write it with two decimals, or with none</source>
        <translation>„%1“ kann ein Bruch oder eine Tausenderzahl sein; schreiben Sie zwei Nachkommastellen oder keine</translation>
    </message>
    <message>
        <source>“%1” is not a length; write minutes as 42, 42.5, “1h 15” or 1:15:00</source>
        <translation>„%1“ ist keine Dauer; schreiben Sie Minuten wie 42, 42,5, „1h 15“ oder 1:15:00</translation>
    </message>
    <message>
        <source>“%1” is neither a number of seats from 1 to %2, nor names with commas between them</source>
        <translation>„%1“ ist weder eine Spielerzahl von 1 bis %2 noch eine Liste von Namen mit Kommas dazwischen</translation>
    </message>
    <message>
        <source>rows skipped, since the project has them: %1</source>
        <translation>übersprungene Zeilen, die das Projekt schon hat: %1</translation>
    </message>
    <message>
        <source>“%1” has day and month the other way round from “%2” in line %3</source>
        <translation>in „%1“ stehen Tag und Monat andersherum als in „%2“ in Zeile %3</translation>
    </message>
    <message>
        <source>games tied to no revision, as the project has never been saved: %1</source>
        <translation>Partien ohne Revision, da das Projekt nie gespeichert wurde: %1</translation>
    </message>
    <message>
        <source>games of a revision that this project does not have: %1</source>
        <translation>Partien einer Revision, die dieses Projekt nicht hat: %1</translation>
    </message>
    <message>
        <source>the table has no games below its header</source>
        <translation>die Tabelle hat unter ihrer Kopfzeile keine Partien</translation>
    </message>
    <message>
        <source>rows skipped as totals or remarks, from this one on: %1</source>
        <translation>als Summen oder Anmerkungen übersprungene Zeilen, ab dieser: %1</translation>
    </message>
    <message>
        <source>As a table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>%1: none.</source>
        <translation>%1: keine.</translation>
    </message>
    <message>
        <source>Where it happens</source>
        <translation>Wo es geschieht</translation>
    </message>
    <message>
        <source>Whiskers, ribbons and ranges in brackets are 95% intervals.</source>
        <translation>Fehlerbalken, Bänder und Bereiche in Klammern sind 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>a result is written as .json, .csv or .html</source>
        <translation>ein Ergebnis wird als .json, .csv oder .html geschrieben</translation>
    </message>
    <message>
        <source>Even share: %1</source>
        <translation>Gleicher Anteil: %1</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>Nichts zu zeigen</translation>
    </message>
    <message>
        <source>a target is two numbers, the lower first, as in [45, 55]</source>
        <translation>ein Ziel besteht aus zwei Zahlen, die kleinere zuerst, wie in [45, 55]</translation>
    </message>
    <message>
        <source>seat %1 has a target already</source>
        <translation>Spieler %1 hat schon ein Ziel</translation>
    </message>
    <message>
        <source>playtests that were also added elsewhere, and now count twice: %1</source>
        <translation>Testpartien, die auch anderswo hinzugefügt wurden und nun doppelt zählen: %1</translation>
    </message>
    <message>
        <source>a playtest may also have been changed elsewhere; both versions are kept</source>
        <translation>eine Testpartie wurde vielleicht auch anderswo geändert; beide Fassungen bleiben erhalten</translation>
    </message>
    <message>
        <source>there is no result %1</source>
        <translation>es gibt kein Ergebnis %1</translation>
    </message>
    <message>
        <source>the project does not have the revision that was played, %1</source>
        <translation>das Projekt hat die gespielte Revision %1 nicht</translation>
    </message>
    <message>
        <source>There are no games to show, as the scenario cannot be played</source>
        <translation>Es gibt keine Partien zu zeigen, da das Szenario nicht spielbar ist</translation>
    </message>
    <message>
        <source>%1 (%2, games: %3)</source>
        <translation>%1 (%2, Partien: %3)</translation>
    </message>
    <message>
        <source>Play the Games</source>
        <translation>Partien spielen</translation>
    </message>
    <message>
        <source>Bots play the scenario many times, to tell who wins and how long it takes.</source>
        <translation>Bots spielen das Szenario viele Male, um zu zeigen, wer gewinnt und wie lange es dauert.</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Es wird gespielt…</translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation>Eine Partie ansehen</translation>
    </message>
    <message>
        <source>The shortest game</source>
        <translation>Die kürzeste Partie</translation>
    </message>
    <message>
        <source>A typical game</source>
        <translation>Eine typische Partie</translation>
    </message>
    <message>
        <source>The longest game</source>
        <translation>Die längste Partie</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>%1 wins %2 of the games.</source>
        <translation>%1 gewinnt %2 der Partien.</translation>
    </message>
    <message>
        <source>%1 The change, %2 ± %3 points, is more than noise.</source>
        <translation>%1 Die Änderung, %2 ± %3 Punkte, ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>%1 The change, %2 ± %3 points, is inside the noise.</source>
        <translation>%1 Die Änderung, %2 ± %3 Punkte, kann Zufall sein.</translation>
    </message>
    <message>
        <source>Rounds: %1</source>
        <translation>Runden: %1</translation>
    </message>
    <message>
        <source>%1 · No winner: %2</source>
        <translation>%1 · Ohne Sieger: %2</translation>
    </message>
    <message>
        <source>Games: %1 · Bots: %2</source>
        <translation>Partien: %1 · Bots: %2</translation>
    </message>
    <message>
        <source>%1. Changes are since the last save; those in brackets are noise.</source>
        <translation>%1. Änderungen gelten seit dem letzten Speichern; die in Klammern können Zufall sein.</translation>
    </message>
    <message>
        <source>%1. Changes are since opening; those in brackets are noise.</source>
        <translation>%1. Änderungen gelten seit dem Öffnen; die in Klammern können Zufall sein.</translation>
    </message>
    <message>
        <source>1,000 games tell a win rate to ±3 points, and 10,000 to ±1.</source>
        <translation>1000 Partien bestimmen eine Siegquote auf ±3 Punkte, 10 000 auf ±1.</translation>
    </message>
    <message>
        <source>The same seed always gives the same games.</source>
        <translation>Derselbe Seed ergibt immer dieselben Partien.</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>The scenario’s usual bots, until you name some.</source>
        <translation>Die üblichen Bots des Szenarios, bis Sie andere nennen.</translation>
    </message>
    <message>
        <source>Bot %1</source>
        <translation>Bot %1</translation>
    </message>
    <message>
        <source>Name a bot…</source>
        <translation>Bot nennen…</translation>
    </message>
    <message>
        <source>Rotate the bots</source>
        <translation>Bots reihum</translation>
    </message>
    <message>
        <source>Each takes every seat in turn, which tells the map’s bias from theirs.</source>
        <translation>Jeder nimmt reihum jeden Platz ein; das trennt ihren Einfluss von dem des Spielplans.</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Correct a playtest</source>
        <translation>Testpartie berichtigen</translation>
    </message>
    <message>
        <source>Record a playtest</source>
        <translation>Testpartie erfassen</translation>
    </message>
    <message>
        <source>The saved version that was played. If that has edits since, save first.</source>
        <translation>Die gespeicherte Fassung, die gespielt wurde. Wurde sie seither geändert, speichern Sie zuerst.</translation>
    </message>
    <message>
        <source>How many played. If empty, as many as the scenario has.</source>
        <translation>Wie viele mitspielten. Ohne Angabe so viele, wie das Szenario hat.</translation>
    </message>
    <message>
        <source>Leave it empty for a real-time game. The bots’ length then stands in.</source>
        <translation>Bei einem Echtzeitspiel leer lassen. Dann gilt die Länge bei den Bots.</translation>
    </message>
    <message>
        <source>Keep the Correction</source>
        <translation>Berichtigung übernehmen</translation>
    </message>
    <message>
        <source>Add the Playtest</source>
        <translation>Testpartie hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Only the latest %1 are listed.</source>
        <translation>Nur die neuesten %1 sind aufgelistet.</translation>
    </message>
    <message>
        <source>Table of playtests</source>
        <translation>Tabelle mit Testpartien</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>Import a Table…</source>
        <translation>Tabelle importieren…</translation>
    </message>
    <message>
        <source>Import Playtests</source>
        <translation>Testpartien importieren</translation>
    </message>
    <message>
        <source>Export as a Table…</source>
        <translation>Als Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Export Playtests</source>
        <translation>Testpartien exportieren</translation>
    </message>
    <message>
        <source>Playtests of “%1”</source>
        <translation>Testpartien von „%1“</translation>
    </message>
    <message>
        <source>a playtest needs its winner, its rounds or its minutes</source>
        <translation>eine Testpartie braucht ihren Sieger, ihre Runden oder ihre Minuten</translation>
    </message>
    <message>
        <source>Could not export the playtests</source>
        <translation>Die Testpartien ließen sich nicht exportieren</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Revision %1 · Sweep · Games: %2 · %3</source>
        <translation>Revision %1 · Reihe · Partien: %2 · %3</translation>
    </message>
    <message>
        <source>Revision %1 · Games: %2 · %3</source>
        <translation>Revision %1 · Partien: %2 · %3</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Games and sweeps are kept in the project’s file with the revision that was played, so that two revisions can be compared.</source>
        <translation>Serien und Reihen werden mit der gespielten Revision in der Projektdatei gespeichert, damit sich zwei Revisionen vergleichen lassen.</translation>
    </message>
    <message>
        <source>Games of unsaved edits are kept once those are saved.</source>
        <translation>Partien mit ungespeicherten Änderungen werden mit diesen gespeichert.</translation>
    </message>
    <message>
        <source>Kept results</source>
        <translation>Gespeicherte Ergebnisse</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Click Again to Delete It for Good</source>
        <translation>Noch einmal klicken: endgültig löschen</translation>
    </message>
    <message>
        <source>Delete This Result</source>
        <translation>Dieses Ergebnis löschen</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Find Suggestions</source>
        <translation>Vorschläge suchen</translation>
    </message>
    <message>
        <source>Apply This Suggestion</source>
        <translation>Diesen Vorschlag anwenden</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Run the Sweep</source>
        <translation>Reihe spielen</translation>
    </message>
    <message>
        <source>At each point</source>
        <translation>An jedem Punkt</translation>
    </message>
    <message>
        <source>Generated maps</source>
        <translation>Erzeugte Spielpläne</translation>
    </message>
    <message>
        <source>With 0 it plays this map or, if the size varies, ten generated ones.</source>
        <translation>Bei 0 wird dieser Spielplan gespielt oder, wenn die Größe variiert, zehn erzeugte.</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>A list such as 1,2,5, or a range such as -1..4 or 10..50:10.</source>
        <translation>Eine Liste wie 1,2,5 oder ein Bereich wie -1..4 oder 10..50:10.</translation>
    </message>
    <message>
        <source>Also vary…</source>
        <translation>Außerdem variieren…</translation>
    </message>
    <message>
        <source>A range such as 30..60. If empty, the scenario’s own target counts.</source>
        <translation>Ein Bereich wie 30..60. Ohne Angabe gilt das Ziel des Szenarios.</translation>
    </message>
    <message>
        <source>The length to aim for</source>
        <translation>Die angestrebte Länge</translation>
    </message>
    <message>
        <source>If empty, it is fitted to the playtests.</source>
        <translation>Ohne Angabe wird es aus den Testpartien ermittelt.</translation>
    </message>
    <message>
        <source>Make a scenario of a point…</source>
        <translation>Szenario aus einem Punkt machen…</translation>
    </message>
    <message>
        <source>Working out the new map…</source>
        <translation>Der neue Spielplan wird berechnet…</translation>
    </message>
    <message>
        <source>Could not make the scenario</source>
        <translation>Das Szenario ließ sich nicht erstellen</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>A win rate for one seat…</source>
        <translation>Siegquote für einen Spieler…</translation>
    </message>
    <message>
        <source>Add a target</source>
        <translation>Ziel hinzufügen</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>Win rate (%)</source>
        <translation>Siegquote (%)</translation>
    </message>
    <message>
        <source>Of each seat that has no target of its own, in percent of all games.</source>
        <translation>Für jeden Spieler ohne eigenes Ziel, in Prozent aller Partien.</translation>
    </message>
    <message>
        <source>Gap (points)</source>
        <translation>Abstand (Punkte)</translation>
    </message>
    <message>
        <source>Between the win rates of the best and the worst seat.</source>
        <translation>Zwischen den Siegquoten des besten und des schlechtesten Spielers.</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>At the pace of the playtests, so it takes at least three of them.</source>
        <translation>Beim Tempo der Testpartien; dafür sind mindestens drei nötig.</translation>
    </message>
    <message>
        <source>No winner (%)</source>
        <translation>Ohne Sieger (%)</translation>
    </message>
    <message>
        <source>Draws, and games that reach the round limit.</source>
        <translation>Unentschiedene Partien und solche, die das Rundenlimit erreichen.</translation>
    </message>
    <message>
        <source>The rules’ default bot, until you name some.</source>
        <translation>Der Standard-Bot der Regeln, bis Sie andere nennen.</translation>
    </message>
    <message>
        <source>Every scenario of the project is played against its targets.</source>
        <translation>Jedes Szenario des Projekts wird gespielt und an seinen Zielen gemessen.</translation>
    </message>
    <message>
        <source>Slurm cannot write its logs to a folder with a backslash in its path</source>
        <translation>Slurm kann seine Protokolle nicht in einen Ordner mit einem Backslash im Pfad schreiben</translation>
    </message>
    <message>
        <source>no point can be played; at %1: %2</source>
        <translation>kein Punkt ist spielbar; bei %1: %2</translation>
    </message>
    <message>
        <source>The most games that it may play; 2000000 unless given</source>
        <translation>Wie viele Partien höchstens gespielt werden; ohne Angabe 2000000</translation>
    </message>
    <message>
        <source>Looks for up to N different changes, and writes the first; 1 unless given</source>
        <translation>Sucht bis zu N verschiedene Änderungen und schreibt die erste; ohne Angabe 1</translation>
    </message>
    <message>
        <source>A longer run may find more.</source>
        <translation>Ein längerer Lauf findet vielleicht mehr.</translation>
    </message>
    <message>
        <source>Card numbers were not allowed to change.</source>
        <translation>Die Zahlen der Karten durften sich nicht ändern.</translation>
    </message>
    <message>
        <source>Or: %1</source>
        <translation>Oder: %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>the balance targets are left out</source>
        <translation>die Balance-Ziele entfallen</translation>
    </message>
    <message>
        <source>Seat %1 fights the garrison of %2</source>
        <translation>Spieler %1 kämpft gegen die Garnison von %2</translation>
    </message>
    <message>
        <source>Seat %1 fights seat %5 at %2</source>
        <translation>Spieler %1 kämpft auf %2 gegen Spieler %5</translation>
    </message>
    <message>
        <source>The garrison of %2 loses a force of %4</source>
        <translation>Die Garnison von %2 verliert eine Stärke von %4</translation>
    </message>
    <message>
        <source>Seat %1 loses a force of %4 at %2</source>
        <translation>Spieler %1 verliert auf %2 eine Stärke von %4</translation>
    </message>
    <message>
        <source>A project or a file with a board game; --mixed can do without</source>
        <translation>Ein Projekt oder eine Datei mit einem Brettspiel; --mixed kommt ohne aus</translation>
    </message>
    <message>
        <source>Agent %1</source>
        <translation>Agent %1</translation>
    </message>
    <message>
        <source>Game %1, %2, opened by agent %3. %4</source>
        <translation>Partie %1, %2, eröffnet von Agent %3. %4</translation>
    </message>
    <message>
        <source>agent %1 wrote: %2</source>
        <translation>Agent %1 schrieb: %2</translation>
    </message>
    <message>
        <source>a match needs two agents: give --agent twice</source>
        <translation>ein Match braucht zwei Agenten: geben Sie --agent zweimal an</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Play a match of a board game between two bots or programs, with the clocks running</source>
        <translation>Ein Match eines Brettspiels zwischen zwei Bots oder Programmen spielen, mit laufenden Uhren</translation>
    </message>
    <message>
        <source>Fill it with the boards of the catalogue</source>
        <translation>Mit den Brettspielen des Katalogs füllen</translation>
    </message>
    <message>
        <source>A board’s new width and height, in place of --grow</source>
        <translation>Neue Breite und Höhe eines Spielplans, anstelle von --grow</translation>
    </message>
    <message>
        <source>give either --grow or --size; see “hexwright resize --help”</source>
        <translation>geben Sie entweder --grow oder --size an; siehe „hexwright resize --help“</translation>
    </message>
    <message>
        <source>--side goes with --grow, and not with --size</source>
        <translation>--side gehört zu --grow und nicht zu --size</translation>
    </message>
    <message>
        <source>pieces would be dropped; --force drops them</source>
        <translation>Objekte würden wegfallen; --force entfernt sie</translation>
    </message>
    <message>
        <source>The longest that it may take; 30 unless given</source>
        <translation>Wie lange es höchstens dauern darf; ohne Angabe 30</translation>
    </message>
    <message>
        <source>estimate: %1</source>
        <translation>Schätzung: %1</translation>
    </message>
    <message>
        <source>A percentage is %1. Simulations for each: %2</source>
        <translation>Ein Prozentwert ist %1. Simulationen für jeden: %2</translation>
    </message>
    <message>
        <source>Find who wins a board game under perfect play, and with which first moves</source>
        <translation>Ermitteln, wer ein Brettspiel bei perfektem Spiel gewinnt und mit welchen ersten Zügen</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Tausche</translation>
    </message>
    <message>
        <source>Size of the board</source>
        <translation>Größe des Spielplans</translation>
    </message>
    <message>
        <source>The number of columns.</source>
        <translation>Die Zahl der Spalten.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The number of rows.</source>
        <translation>Die Zahl der Zeilen.</translation>
    </message>
    <message>
        <source>Each adds 2 to the width and to the height.</source>
        <translation>Jeder vergrößert Breite und Höhe um 2.</translation>
    </message>
    <message>
        <source>a board is resized and not generated, so it takes no number of maps</source>
        <translation>ein Brettspiel wird in der Größe geändert und nicht erzeugt, daher nimmt es keine Zahl von Spielplänen</translation>
    </message>
    <message>
        <source>the size sets both sides; vary either it, or the width and the height</source>
        <translation>die Größe bestimmt beide Seiten; variieren Sie entweder sie oder Breite und Höhe</translation>
    </message>
    <message>
        <source>Move the piece of seat %1 from %2 to %3</source>
        <translation>Die Figur von Spieler %1 von %2 nach %3 versetzen</translation>
    </message>
    <message>
        <source>Resize the board to %1 × %2</source>
        <translation>Den Spielplan auf %1 × %2 bringen</translation>
    </message>
    <message>
        <source>at %1 × %2 the holes would take a whole edge of the board</source>
        <translation>bei %1 × %2 nähmen die Löcher einen ganzen Rand des Spielplans ein</translation>
    </message>
    <message>
        <source>%1 of the holes and special tiles, for want of room</source>
        <translation>%1 der Löcher und besonderen Kacheln, aus Platzmangel</translation>
    </message>
    <message>
        <source>only a board game or a layout of squares takes a size; grow or shrink this map</source>
        <translation>nur ein Brettspiel oder ein Layout aus Quadraten nimmt eine Größe an; lassen Sie diesen Spielplan wachsen oder schrumpfen</translation>
    </message>
    <message>
        <source>this board can have 1 to %1 cells a side, and not %2 × %3</source>
        <translation>dieser Spielplan kann 1 bis %1 Felder je Seite haben, nicht %2 × %3</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 6 or 5x4</source>
        <translation>„%1“ ist keine Größe wie 6 oder 5x4</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Genommen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>a Wesnoth map names no rules; it is read as a layout</source>
        <translation>eine Wesnoth-Karte nennt keine Regeln; sie wird als Layout gelesen</translation>
    </message>
    <message>
        <source>%1 is played on squares, and this map has hexes</source>
        <translation>%1 wird auf Quadraten gespielt, und dieser Spielplan hat Sechsecke</translation>
    </message>
    <message>
        <source>%1 is played on hexes, and this map has squares</source>
        <translation>%1 wird auf Sechsecken gespielt, und dieser Spielplan hat Quadrate</translation>
    </message>
    <message>
        <source>%1 is played on up to %2 × %2 cells, and this board spans %3 × %4</source>
        <translation>%1 wird auf bis zu %2 × %2 Feldern gespielt, und dieser Spielplan misst %3 × %4</translation>
    </message>
    <message>
        <source>Bank %1 s, turn %2 s</source>
        <translation>Bedenkzeit %1 s, Zug %2 s</translation>
    </message>
    <message>
        <source>%1 min in all</source>
        <translation>insgesamt %1 min</translation>
    </message>
    <message>
        <source>%1 s in all</source>
        <translation>insgesamt %1 s</translation>
    </message>
    <message>
        <source>Seat 1 goes</source>
        <translation>Spieler 1 zieht</translation>
    </message>
    <message>
        <source>Seat 2 goes the other way. Unless it is set, the seats go towards each other.</source>
        <translation>Spieler 2 zieht in die Gegenrichtung. Ohne Angabe ziehen die Spieler aufeinander zu.</translation>
    </message>
    <message>
        <source>Towards seat 2</source>
        <translation>Auf Spieler 2 zu</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abwärts</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Aufwärts</translation>
    </message>
    <message>
        <source>Red stone</source>
        <translation>Roter Stein</translation>
    </message>
    <message>
        <source>Blue stone</source>
        <translation>Blauer Stein</translation>
    </message>
    <message>
        <source>Pawn</source>
        <translation>Bauer</translation>
    </message>
    <message>
        <source>Gunner</source>
        <translation>Schütze</translation>
    </message>
    <message>
        <source>“%1” is no bot, and cannot be started: %2</source>
        <translation>„%1“ ist kein Bot und lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>“%1” crashed or was killed</source>
        <translation>„%1“ ist abgestürzt oder wurde beendet</translation>
    </message>
    <message>
        <source>“%1” ended with status %2</source>
        <translation>„%1“ endete mit Status %2</translation>
    </message>
    <message>
        <source>agent %1 failed. %2</source>
        <translation>Agent %1 ist ausgefallen. %2</translation>
    </message>
    <message>
        <source>the match was stopped</source>
        <translation>das Match wurde abgebrochen</translation>
    </message>
    <message>
        <source>an agent is a bot&apos;s name or a command, and cannot be blank</source>
        <translation>ein Agent ist der Name eines Bots oder ein Befehl und darf nicht leer sein</translation>
    </message>
    <message>
        <source>“%1”. %2</source>
        <translation>„%1“. %2</translation>
    </message>
    <message>
        <source>Void: %1</source>
        <translation>Ungültig: %1</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1 wins, as %2 ran out of time</source>
        <translation>%1 gewinnt, da %2 die Zeit überschritten hat</translation>
    </message>
    <message>
        <source>%1 wins, as %2 made an illegal move: %3</source>
        <translation>%1 gewinnt, da %2 einen unerlaubten Zug gemacht hat: %3</translation>
    </message>
    <message>
        <source>%1 wins, as %2 gave up</source>
        <translation>%1 gewinnt, da %2 aufgegeben hat</translation>
    </message>
    <message>
        <source>%1 wins in move %2</source>
        <translation>%1 gewinnt in Zug %2</translation>
    </message>
    <message>
        <source>“%1” is not a board game, so it has no matches</source>
        <translation>„%1“ ist kein Brettspiel und hat daher keine Matches</translation>
    </message>
    <message>
        <source>%1 wins the match, %2 to %3</source>
        <translation>%1 gewinnt das Match mit %2 zu %3</translation>
    </message>
    <message>
        <source>The match is void</source>
        <translation>Das Match ist ungültig</translation>
    </message>
    <message>
        <source>The match is drawn, %1 to %1</source>
        <translation>Das Match endet unentschieden, %1 zu %1</translation>
    </message>
    <message>
        <source>Take turns to move a piece any distance along a free row, column or diagonal. From there it shoots in the same way, and the cell that it hits is blocked for good. Whoever cannot move loses.</source>
        <translation>Ziehen Sie abwechselnd eine Figur beliebig weit über eine freie Zeile, Spalte oder Diagonale. Von dort schießt sie auf dieselbe Weise, und das getroffene Feld bleibt gesperrt. Wer nicht ziehen kann, verliert.</translation>
    </message>
    <message>
        <source>Move to %1, and shoot %2</source>
        <translation>Nach %1 ziehen und auf %2 schießen</translation>
    </message>
    <message>
        <source>This piece cannot move</source>
        <translation>Diese Figur kann nicht ziehen</translation>
    </message>
    <message>
        <source>Seat %1: choose where it goes, and then where it shoots</source>
        <translation>Spieler %1: Wählen Sie, wohin sie zieht, und dann, wohin sie schießt</translation>
    </message>
    <message>
        <source>Seat %1: choose a piece</source>
        <translation>Spieler %1: Wählen Sie eine Figur</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Bank (s)</source>
        <translation>Bedenkzeit (s)</translation>
    </message>
    <message>
        <source>In a match, the seconds that a player has for one whole game.</source>
        <translation>In einem Match die Sekunden, die ein Spieler für eine ganze Partie hat.</translation>
    </message>
    <message>
        <source>Turn (s)</source>
        <translation>Zug (s)</translation>
    </message>
    <message>
        <source>In a match, the most seconds that one turn may take.</source>
        <translation>In einem Match die Sekunden, die ein Zug höchstens dauern darf.</translation>
    </message>
    <message>
        <source>a board game has no heroes to pick</source>
        <translation>ein Brettspiel hat keine Helden zur Wahl</translation>
    </message>
    <message>
        <source>the board has no cell to play on</source>
        <translation>der Spielplan hat kein bespielbares Feld</translation>
    </message>
    <message>
        <source>It is not the turn of seat %1</source>
        <translation>Spieler %1 ist nicht am Zug</translation>
    </message>
    <message>
        <source>There is no cell to play on at %1</source>
        <translation>Auf %1 ist kein bespielbares Feld</translation>
    </message>
    <message>
        <source>The cell at %1 is not free</source>
        <translation>Das Feld %1 ist nicht frei</translation>
    </message>
    <message>
        <source>Only the second action can be a swap, and only if the option is on</source>
        <translation>Nur die zweite Aktion kann ein Tausch sein, und nur wenn die Option eingeschaltet ist</translation>
    </message>
    <message>
        <source>Seat %1 has no piece at %2</source>
        <translation>Spieler %1 hat auf %2 keine Figur</translation>
    </message>
    <message>
        <source>A piece goes one step forward, straight or diagonally</source>
        <translation>Eine Figur geht einen Schritt vor, gerade oder diagonal</translation>
    </message>
    <message>
        <source>A piece captures only diagonally</source>
        <translation>Eine Figur schlägt nur diagonal</translation>
    </message>
    <message>
        <source>No free straight line leads from %1 to %2</source>
        <translation>Von %1 nach %2 führt keine freie gerade Linie</translation>
    </message>
    <message>
        <source>The shot from %1 needs a free straight line</source>
        <translation>Der Schuss von %1 braucht eine freie gerade Linie</translation>
    </message>
    <message>
        <source>These rules have no such action</source>
        <translation>Diese Regeln kennen keine solche Aktion</translation>
    </message>
    <message>
        <source>Seat %1 places a red stone at %2</source>
        <translation>Spieler %1 setzt einen roten Stein auf %2</translation>
    </message>
    <message>
        <source>Seat %1 places a blue stone at %2</source>
        <translation>Spieler %1 setzt einen blauen Stein auf %2</translation>
    </message>
    <message>
        <source>Seat %1 swaps, and is now Red</source>
        <translation>Spieler %1 tauscht und ist jetzt Rot</translation>
    </message>
    <message>
        <source>Seat %1 takes at %2. Cells gone: %3</source>
        <translation>Spieler %1 nimmt bei %2. Entfernte Felder: %3</translation>
    </message>
    <message>
        <source>Seat %1 moves from %2 to %3</source>
        <translation>Spieler %1 zieht von %2 nach %3</translation>
    </message>
    <message>
        <source>Seat %1 loses the piece at %2</source>
        <translation>Spieler %1 verliert die Figur auf %2</translation>
    </message>
    <message>
        <source>Seat %1 shoots, and blocks %2</source>
        <translation>Spieler %1 schießt und sperrt %2</translation>
    </message>
    <message>
        <source>Seat %1 is out of the game</source>
        <translation>Spieler %1 scheidet aus</translation>
    </message>
    <message>
        <source>“%1” needs the cell “%2”</source>
        <translation>„%1“ braucht das Feld „%2“</translation>
    </message>
    <message>
        <source>Take turns to move a piece one step forward, straight or diagonally. It captures only diagonally. Reach the edge in your colour, or leave the other side no move, and you win.</source>
        <translation>Ziehen Sie abwechselnd eine Figur einen Schritt vor, gerade oder diagonal. Sie schlägt nur diagonal. Wer den Rand in seiner Farbe erreicht oder dem Gegner keinen Zug lässt, gewinnt.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 ziehen</translation>
    </message>
    <message>
        <source>Seat %1: choose where it goes</source>
        <translation>Spieler %1: Wählen Sie, wohin sie zieht</translation>
    </message>
    <message>
        <source>Goes down</source>
        <translation>Zieht abwärts</translation>
    </message>
    <message>
        <source>Goes up</source>
        <translation>Zieht aufwärts</translation>
    </message>
    <message>
        <source>Pieces: %1</source>
        <translation>Figuren: %1</translation>
    </message>
    <message>
        <source>Cache has no pieces; remove cells to shape its board</source>
        <translation>Cache hat keine Figuren; entfernen Sie Felder, um den Spielplan zu formen</translation>
    </message>
    <message>
        <source>Take at %1</source>
        <translation>Bei %1 nehmen</translation>
    </message>
    <message>
        <source>Seat %1: take a cell, with all to its right and below</source>
        <translation>Spieler %1: Nehmen Sie ein Feld, mit allem rechts und unterhalb davon</translation>
    </message>
    <message>
        <source>Take turns to take a cell. Every cell that is neither above it nor to its left goes with it. Whoever takes the marked corner, or the last cell, loses.</source>
        <translation>Nehmen Sie abwechselnd ein Feld. Jedes Feld, das weder darüber noch links davon liegt, geht mit. Wer die markierte Ecke oder das letzte Feld nimmt, verliert.</translation>
    </message>
    <message>
        <source>Take turns to put a stone on an empty cell. Red opens. Join the two edges in your colour, and you win.</source>
        <translation>Setzen Sie abwechselnd einen Stein auf ein leeres Feld. Rot eröffnet. Wer die beiden Ränder in seiner Farbe verbindet, gewinnt.</translation>
    </message>
    <message>
        <source>In place of its first stone, seat 2 may swap: it becomes Red, and the opener moves as Blue.</source>
        <translation>Statt seines ersten Steins darf Spieler 2 tauschen: Er wird Rot, und wer eröffnet hat, zieht als Blau.</translation>
    </message>
    <message>
        <source>Swap rule</source>
        <translation>Tauschregel</translation>
    </message>
    <message>
        <source>As the second action, seat 2 may take over the opener’s role and stone.</source>
        <translation>Als zweite Aktion darf Spieler 2 Rolle und Stein des Eröffnenden übernehmen.</translation>
    </message>
    <message>
        <source>Place a stone at %1</source>
        <translation>Einen Stein auf %1 setzen</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>You become Red, with the stone that was played. The opener moves next, as Blue.</source>
        <translation>Sie werden Rot, mit dem gesetzten Stein. Wer eröffnet hat, zieht als Nächstes, als Blau.</translation>
    </message>
    <message>
        <source>Seat %1: place a red stone</source>
        <translation>Spieler %1: Setzen Sie einen roten Stein</translation>
    </message>
    <message>
        <source>Seat %1: place a blue stone</source>
        <translation>Spieler %1: Setzen Sie einen blauen Stein</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Joins top and bottom</source>
        <translation>Verbindet oben und unten</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Joins left and right</source>
        <translation>Verbindet links und rechts</translation>
    </message>
    <message>
        <source>Stone placed</source>
        <translation>Stein gesetzt</translation>
    </message>
    <message>
        <source>Cells taken</source>
        <translation>Felder genommen</translation>
    </message>
    <message>
        <source>Roles swapped</source>
        <translation>Rollen getauscht</translation>
    </message>
    <message>
        <source>Game given up</source>
        <translation>Partie aufgegeben</translation>
    </message>
    <message>
        <source>“%1” is a layout without rules, so it cannot be solved</source>
        <translation>„%1“ ist ein Layout ohne Regeln und lässt sich daher nicht lösen</translation>
    </message>
    <message>
        <source>The game is a draw before anyone moves.</source>
        <translation>Die Partie ist unentschieden, bevor jemand zieht.</translation>
    </message>
    <message>
        <source>Seat %1 has won before anyone moves.</source>
        <translation>Spieler %1 hat gewonnen, bevor jemand zieht.</translation>
    </message>
    <message>
        <source>The winner is unknown: %1 of %2 openings were proved in the time.</source>
        <translation>Der Sieger ist unbekannt: %1 von %2 Eröffnungen wurden in der Zeit bewiesen.</translation>
    </message>
    <message>
        <source>Seat 1 wins under perfect play, with %1 of %2 openings.</source>
        <translation>Spieler 1 gewinnt bei perfektem Spiel, mit %1 von %2 Eröffnungen.</translation>
    </message>
    <message>
        <source>Seat 1 wins under perfect play, with at least %1 of %2 openings.</source>
        <translation>Spieler 1 gewinnt bei perfektem Spiel, mit mindestens %1 von %2 Eröffnungen.</translation>
    </message>
    <message>
        <source>Perfect play is a draw, after %1 of %2 openings.</source>
        <translation>Perfektes Spiel endet unentschieden, nach %1 von %2 Eröffnungen.</translation>
    </message>
    <message>
        <source>Seat 2 wins under perfect play, after any opening.</source>
        <translation>Spieler 2 gewinnt bei perfektem Spiel, nach jeder Eröffnung.</translation>
    </message>
    <message>
        <source>Seat 2 wins under perfect play, by swapping after %1 of %2 openings.</source>
        <translation>Spieler 2 gewinnt bei perfektem Spiel, durch Tausch nach %1 von %2 Eröffnungen.</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>strong: seat 2 swaps and wins</source>
        <translation>stark: Spieler 2 tauscht und gewinnt</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>weak: seat 2 plays on and wins</source>
        <translation>schwach: Spieler 2 spielt weiter und gewinnt</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>not proved</source>
        <translation>nicht bewiesen</translation>
    </message>
    <message>
        <source>the search bot’s estimate for whoever gets that stone, not a proof</source>
        <translation>die Schätzung des Bots search für den, der diesen Stein bekommt, kein Beweis</translation>
    </message>
    <message>
        <source>the search bot’s estimate for seat 1, not a proof</source>
        <translation>die Schätzung des Bots search für Spieler 1, kein Beweis</translation>
    </message>
    <message>
        <source>%1 needs a seat from 1 to 2</source>
        <translation>%1 braucht einen Spieler von 1 bis 2</translation>
    </message>
    <message>
        <source>Give it to seat %1</source>
        <translation>Spieler %1 geben</translation>
    </message>
    <message>
        <source>seat %1 has no piece, and so no move</source>
        <translation>Spieler %1 hat keine Figur und daher keinen Zug</translation>
    </message>
    <message>
        <source>%1 has no use for starts, spawners or spawn points</source>
        <translation>%1 hat keine Verwendung für Starts, Spawner oder Spawnpunkte</translation>
    </message>
    <message>
        <source>%1 is to move</source>
        <translation>%1 ist am Zug</translation>
    </message>
    <message>
        <source>Game %1: %2.</source>
        <translation>Partie %1: %2.</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Player A</source>
        <translation>Spieler A</translation>
    </message>
    <message>
        <source>Player B</source>
        <translation>Spieler B</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Random play says little about good play</source>
        <translation>Zufälliges Spiel sagt wenig über gutes Spiel</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>%1. Change the grid to play it.</source>
        <translation>%1. Ändern Sie das Raster, um es zu spielen.</translation>
    </message>
    <message>
        <source>Click to set a piece that is on the board before the first move.</source>
        <translation>Klicken Sie, um eine Figur zu setzen, die vor dem ersten Zug auf dem Spielplan steht.</translation>
    </message>
    <message>
        <source>man, bash or zsh</source>
        <translation>man, bash oder zsh</translation>
    </message>
    <message>
        <source>there is no form “%1”; the forms are man, bash and zsh</source>
        <translation>es gibt keine Form „%1“; die Formen sind man, bash und zsh</translation>
    </message>
    <message>
        <source>Print the man page, or the completions for a shell</source>
        <translation>Die Manpage oder die Vervollständigungen für eine Shell ausgeben</translation>
    </message>
    <message>
        <source>Every revision is whole</source>
        <translation>Alle Revisionen sind unversehrt</translation>
    </message>
    <message>
        <source>Revision %1 is damaged</source>
        <translation>Revision %1 ist beschädigt</translation>
    </message>
    <message>
        <source>this looks like a table of playtests; add --playtests, or --deck if it holds cards</source>
        <translation>das sieht nach einer Tabelle mit Testpartien aus; fügen Sie --playtests hinzu, oder --deck, falls sie Karten enthält</translation>
    </message>
    <message>
        <source>Hexwright Manual</source>
        <translation>Hexwright-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>The page before</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>no revision is named for %1 of the games, so they are tied to the newest, revision %2</source>
        <translation>für %1 der Partien ist keine Revision genannt, daher gehören sie zur neuesten, Revision %2</translation>
    </message>
    <message>
        <source>the XML is nested more than %1 levels deep</source>
        <translation>das XML ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>another program moved or replaced the file during the save, so it lacks this change</source>
        <translation>ein anderes Programm hat die Datei während des Speicherns verschoben oder ersetzt, daher fehlt ihr diese Änderung</translation>
    </message>
    <message>
        <source>%1 in revision %2. Revision %3 is whole: open the project in the editor, or run “hexwright restore” with --revision %3</source>
        <translation>%1 in Revision %2. Revision %3 ist unversehrt: Öffnen Sie das Projekt im Editor, oder führen Sie „hexwright restore“ mit --revision %3 aus</translation>
    </message>
    <message>
        <source>%1 in revision %2. This is revision %3, the newest that is whole. Saving makes it the newest</source>
        <translation>%1 in Revision %2. Dies ist Revision %3, die neueste unversehrte. Durch Speichern wird sie zur neuesten</translation>
    </message>
    <message>
        <source>%1 in revision %2. Your version is saved after it, and is whole</source>
        <translation>%1 in Revision %2. Ihre Fassung ist danach gespeichert und unversehrt</translation>
    </message>
    <message>
        <source>--column takes HEADING=FIELD, such as Amount=copies, and not “%1”</source>
        <translation>--column erwartet HEADING=FIELD, etwa Amount=copies, und nicht „%1“</translation>
    </message>
    <message>
        <source>there is no column “%1”; it has %2</source>
        <translation>es gibt keine Spalte „%1“; vorhanden sind: %2</translation>
    </message>
    <message>
        <source>Let these exports write outside the project’s folder, now and later on this machine</source>
        <translation>Diesen Exporten erlauben, außerhalb des Projektordners zu schreiben, jetzt und künftig auf diesem Rechner</translation>
    </message>
    <message>
        <source>this would write outside the project’s folder, or to a hidden file: %1. Nothing was written; if you want those files replaced, add --allow-outside</source>
        <translation>dies würde außerhalb des Projektordners oder in eine versteckte Datei schreiben: %1. Es wurde nichts geschrieben; wenn diese Dateien ersetzt werden sollen, ergänzen Sie --allow-outside</translation>
    </message>
    <message>
        <source>Checks the whole file, and exits with 1 if any of it is damaged</source>
        <translation>Prüft die ganze Datei und endet mit 1, wenn etwas darin beschädigt ist</translation>
    </message>
    <message>
        <source>Result %1 is damaged</source>
        <translation>Ergebnis %1 ist beschädigt</translation>
    </message>
    <message>
        <source>The file is damaged: its parts do not fit together, as after a sync or a copy that stopped halfway</source>
        <translation>Die Datei ist beschädigt: Ihre Teile passen nicht zusammen, wie nach einem abgebrochenen Synchronisieren oder Kopieren</translation>
    </message>
    <message>
        <source>Save As in the editor writes a sound file with all that is whole</source>
        <translation>„Speichern unter“ im Editor schreibt eine intakte Datei mit allem, was unversehrt ist</translation>
    </message>
    <message>
        <source>Nothing changes with %1</source>
        <translation>Durch %1 ändert sich nichts</translation>
    </message>
    <message>
        <source>Merged with %1, which changes this:</source>
        <translation>Mit %1 zusammengeführt; dadurch ändert sich Folgendes:</translation>
    </message>
    <message>
        <source>Playtests corrected: %1</source>
        <translation>Korrigierte Testpartien: %1</translation>
    </message>
    <message>
        <source>Says what a table’s column holds, or “ignore”; the project remembers it. May be given several times</source>
        <translation>Gibt an, was eine Tabellenspalte enthält, oder „ignore“; das Projekt merkt es sich. Kann mehrfach angegeben werden</translation>
    </message>
    <message>
        <source>its games will differ. %1</source>
        <translation>die Partien werden anders verlaufen. %1</translation>
    </message>
    <message>
        <source>%1, older rules</source>
        <translation>%1, ältere Regeln</translation>
    </message>
    <message>
        <source>the run in this folder cannot go on; give --slurm another. %1</source>
        <translation>der Lauf in diesem Ordner lässt sich nicht fortsetzen; geben Sie bei --slurm einen anderen Ordner an. %1</translation>
    </message>
    <message>
        <source>Add the games to that folder, as game-1.replay.json and so on</source>
        <translation>Die Partien diesem Ordner hinzufügen, als game-1.replay.json und so weiter</translation>
    </message>
    <message>
        <source>the games are saved as %1</source>
        <translation>die Partien sind gespeichert als %1</translation>
    </message>
    <message>
        <source>Move and scale all that is on the map in proportion</source>
        <translation>Alles auf dem Spielplan im Verhältnis verschieben und skalieren</translation>
    </message>
    <message>
        <source>Drop pieces, ways and walls that no longer fit</source>
        <translation>Objekte, Wege und Wände verwerfen, die nicht mehr passen</translation>
    </message>
    <message>
        <source>at this size the map’s ways would change; --force resizes it anyway</source>
        <translation>bei dieser Größe würden sich die Wege des Spielplans ändern; --force ändert die Größe trotzdem</translation>
    </message>
    <message>
        <source>Mean minutes at %1: %2.</source>
        <translation>Minuten im Mittel, %1: %2.</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>Nicht verglichen</translation>
    </message>
    <message>
        <source>Mean minutes, at a borrowed pace</source>
        <translation>Minuten im Mittel, bei übernommenem Tempo</translation>
    </message>
    <message>
        <source>Missed: the seat has no start</source>
        <translation>Verfehlt: der Spieler hat keinen Start</translation>
    </message>
    <message>
        <source>another version of the rules or bots played it (edition %1, not %2)</source>
        <translation>er wurde mit einer anderen Version der Regeln oder Bots gespielt (Ausgabe %1, nicht %2)</translation>
    </message>
    <message>
        <source>a pace borrowed from other scenarios&apos; playtests</source>
        <translation>bei einem aus Testpartien anderer Szenarien übernommenen Tempo</translation>
    </message>
    <message>
        <source>the pace of the playtests</source>
        <translation>beim Tempo der Testpartien</translation>
    </message>
    <message>
        <source>an assumed pace</source>
        <translation>bei angenommenem Tempo</translation>
    </message>
    <message>
        <source>%1 Play it again for today&apos;s figures.</source>
        <translation>%1 Lassen Sie die Partien für aktuelle Zahlen noch einmal spielen.</translation>
    </message>
    <message>
        <source>Stretches this map, or shrinks it. All that is on it moves and grows in proportion.</source>
        <translation>Dehnt oder staucht diesen Spielplan. Alles darauf wandert und wächst im Verhältnis mit.</translation>
    </message>
    <message>
        <source>Minutes a round, at %1: %2.</source>
        <translation>Minuten je Runde, %1: %2.</translation>
    </message>
    <message>
        <source>the goal is to be the last team standing, but there is only one team</source>
        <translation>das Ziel ist, als letztes Team zu bestehen, aber es gibt nur ein Team</translation>
    </message>
    <message>
        <source>the goal is to hold a nexus, but the map has none</source>
        <translation>das Ziel ist, einen Nexus zu halten, aber der Spielplan hat keinen</translation>
    </message>
    <message>
        <source>the goal is to destroy the breeders, but the map has none</source>
        <translation>das Ziel ist, die Brutstätten zu zerstören, aber der Spielplan hat keine</translation>
    </message>
    <message>
        <source>%1 comes in round %2, but the game ends with round %3</source>
        <translation>%1 kommt in Runde %2, aber die Partie endet mit Runde %3</translation>
    </message>
    <message>
        <source>seat %1 has a target, but no start</source>
        <translation>Spieler %1 hat ein Ziel, aber keinen Start</translation>
    </message>
    <message>
        <source>Remove the target</source>
        <translation>Ziel entfernen</translation>
    </message>
    <message>
        <source>the seats have a target, but there is no start</source>
        <translation>die Spieler haben ein Ziel, aber es gibt keinen Start</translation>
    </message>
    <message>
        <source>the games for the targets cannot be played: %1</source>
        <translation>die Partien zum Prüfen der Ziele lassen sich nicht spielen: %1</translation>
    </message>
    <message>
        <source>the passage at %1</source>
        <translation>der Durchgang bei %1</translation>
    </message>
    <message>
        <source>the barrier between %1 and %2</source>
        <translation>die Trennung zwischen %1 und %2</translation>
    </message>
    <message>
        <source>the way from %1 to %2</source>
        <translation>der Weg von %1 nach %2</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>there are more effects and tempers than the limit of %1</source>
        <translation>es gibt mehr Effekte und Wutstufen als die erlaubten %1</translation>
    </message>
    <message>
        <source>%1, so “%2” cannot be played as it is written; correct the cell, or import the column as a property</source>
        <translation>%1; daher lässt sich „%2“ nicht so spielen, wie es dasteht. Korrigieren Sie die Zelle, oder importieren Sie die Spalte als Eigenschaft</translation>
    </message>
    <message>
        <source>the table’s pictures are larger than the limit of %1 MB; make them smaller, or import their column as a property</source>
        <translation>die Bilder der Tabelle überschreiten die Grenze von %1 MB; verkleinern Sie sie, oder importieren Sie ihre Spalte als Eigenschaft</translation>
    </message>
    <message>
        <source>headings of sections, which become a property of their cards: %1</source>
        <translation>Überschriften von Abschnitten, die zu einer Eigenschaft ihrer Karten werden: %1</translation>
    </message>
    <message>
        <source>this link leads round in a circle</source>
        <translation>diese Verknüpfung führt im Kreis</translation>
    </message>
    <message>
        <source>%1; %2 could not be put back</source>
        <translation>%1; %2 ließ sich nicht wiederherstellen</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB for text in %2; save it as UTF-8</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB für Text in %2; speichern Sie sie als UTF-8</translation>
    </message>
    <message>
        <source>keys that Hexwright does not know are left out</source>
        <translation>Schlüssel, die Hexwright nicht kennt, entfallen</translation>
    </message>
    <message>
        <source>no installed font has letters such as “%1”, so their plain forms or their Unicode numbers stand in</source>
        <translation>keine installierte Schrift hat Zeichen wie „%1“, daher erscheinen stattdessen ihre Grundformen oder ihre Nummern</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>Seat of player %1</source>
        <translation>Platz von Spieler %1</translation>
    </message>
    <message>
        <source>Player %1 won</source>
        <translation>Spieler %1 hat gewonnen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spielernamen</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Startspieler</translation>
    </message>
    <message>
        <source>games that no longer have a row, and stay in the project: %1</source>
        <translation>Partien, die keine Zeile mehr haben und im Projekt bleiben: %1</translation>
    </message>
    <message>
        <source>no column holds “winner”, “rounds” or “minutes”, so this is no table of playtests</source>
        <translation>keine Spalte enthält „winner“, „rounds“ oder „minutes“; dies ist also keine Tabelle mit Testpartien</translation>
    </message>
    <message>
        <source>line %1 corrects a game: %2</source>
        <translation>Zeile %1 korrigiert eine Partie: %2</translation>
    </message>
    <message>
        <source>Import playtests</source>
        <translation>Testpartien importieren</translation>
    </message>
    <message>
        <source>there is no revision “%1”, as the project has never been saved</source>
        <translation>es gibt keine Revision „%1“, da das Projekt nie gespeichert wurde</translation>
    </message>
    <message>
        <source>rows of other games (%1) skipped, from this one on: %2</source>
        <translation>übersprungene Zeilen anderer Spiele (%1), ab dieser: %2</translation>
    </message>
    <message>
        <source>games skipped as not finished, from this one on: %1</source>
        <translation>als nicht beendet übersprungene Partien, ab dieser: %1</translation>
    </message>
    <message>
        <source>“%1” cannot be taken for “%2”, so that stays unknown; cells like it, which go into the notes: %3</source>
        <translation>„%1“ lässt sich nicht als „%2“ lesen, daher bleibt der Wert unbekannt; Zellen dieser Art, die in die Notizen übernommen werden: %3</translation>
    </message>
    <message>
        <source>the column “%1” names these games: %2. Choose yours, as with --column &quot;%1=game:%3&quot;</source>
        <translation>die Spalte „%1“ nennt diese Spiele: %2. Wählen Sie Ihres, etwa mit --column &quot;%1=game:%3&quot;</translation>
    </message>
    <message>
        <source>“%1” could be a time of day; write “%1 h” for a length, or import the column as notes</source>
        <translation>„%1“ könnte eine Uhrzeit sein; schreiben Sie „%1 h“ für eine Dauer, oder importieren Sie die Spalte als Notizen</translation>
    </message>
    <message>
        <source>there are no playtests to write, so this table stays as it is</source>
        <translation>es gibt keine Testpartien zu schreiben, daher bleibt diese Tabelle unverändert</translation>
    </message>
    <message>
        <source>this file holds something that the project does not, so it stays as it is; import it first, or choose another name</source>
        <translation>diese Datei enthält etwas, das dem Projekt fehlt, und bleibt daher unverändert; importieren Sie sie zuerst, oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the text of “%1” does not fit on its card at any size, and is cut off</source>
        <translation>der Text von „%1“ passt in keiner Größe auf die Karte und wird abgeschnitten</translation>
    </message>
    <message>
        <source>the text of “%1” does not fit on its card at %2 pt, and is set at %3 pt</source>
        <translation>der Text von „%1“ passt in %2 pt nicht auf die Karte und wird in %3 pt gesetzt</translation>
    </message>
    <message>
        <source>on the card “%1”, %2</source>
        <translation>auf der Karte „%1“: %2</translation>
    </message>
    <message>
        <source>a column cannot hold “%1”; it can hold %2</source>
        <translation>eine Spalte kann nicht „%1“ enthalten; möglich sind: %2</translation>
    </message>
    <message>
        <source>only one column can hold “%1”</source>
        <translation>nur eine Spalte kann „%1“ enthalten</translation>
    </message>
    <message>
        <source>it is not clear what some columns hold; add those of these options that fit: %1. For any that are none of that, add --column &quot;*=%2&quot;</source>
        <translation>bei einigen Spalten ist unklar, was sie enthalten; ergänzen Sie, was hiervon zutrifft: %1. Für Spalten, auf die nichts davon zutrifft, ergänzen Sie --column &quot;*=%2&quot;</translation>
    </message>
    <message>
        <source>columns: %1</source>
        <translation>Spalten: %1</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a fraction; write it as %2, or as %3</source>
        <translation>„%1“ könnte ein Tausender- oder ein Dezimaltrennzeichen enthalten; schreiben Sie %2 oder %3</translation>
    </message>
    <message>
        <source>there are more control characters than the limit of %1</source>
        <translation>es gibt mehr Steuerzeichen als die erlaubten %1</translation>
    </message>
    <message>
        <source>the headings, counted once for each cell below them, are past the limit of %1 MB</source>
        <translation>die Überschriften, für jede Zelle darunter einmal gezählt, überschreiten die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>the table is larger than the limit of %1 MB</source>
        <translation>die Tabelle überschreitet die Grenze von %1 MB</translation>
    </message>
    <message>
        <source>“%1” is not the address of a folder, such as https://example.org/game</source>
        <translation>„%1“ ist keine Adresse eines Ordners wie etwa https://example.org/game</translation>
    </message>
    <message>
        <source>the pictures have no address, so copy them into the game’s Mods/Images folder; to share them, give --base-url</source>
        <translation>die Bilder haben keine Adresse; kopieren Sie sie daher in den Ordner Mods/Images des Spiels. Um sie mit anderen zu teilen, geben Sie --base-url an</translation>
    </message>
    <message>
        <source>a layer’s data is past the limit of %1 MiB</source>
        <translation>die Daten einer Ebene überschreiten die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the XML declares the entity “%1”, which no map of Tiled does</source>
        <translation>das XML deklariert die Entität „%1“, was in Spielplänen von Tiled nicht vorkommt</translation>
    </message>
    <message>
        <source>the shapes’ outlines are longer than the limit of %1 cells</source>
        <translation>die Umrisse der Formen überschreiten die Grenze von %1 Feldern</translation>
    </message>
    <message>
        <source>the tileset “%1” lacks the picture %2, so plain colours stand in (%3)</source>
        <translation>dem Kachelsatz „%1“ fehlt das Bild %2, daher werden einfache Farben verwendet (%3)</translation>
    </message>
    <message>
        <source>keys of lanes and areas that Hexwright does not know are left out</source>
        <translation>Schlüssel von Bahnen und Gebieten, die Hexwright nicht kennt, entfallen</translation>
    </message>
    <message>
        <source>“%1” is written as it is for Unreal, and a spreadsheet would take it for a formula</source>
        <translation>„%1“ wird für Unreal unverändert geschrieben; eine Tabellenkalkulation hielte es für eine Formel</translation>
    </message>
    <message>
        <source>the hex’s text is past the limit of %1 letters</source>
        <translation>der Text des Feldes überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>“%1” is not in Wesnoth’s own terrain table, so it is a guess that it behaves as %2; a mapping can say otherwise</source>
        <translation>„%1“ steht nicht in Wesnoths eigener Geländetabelle; dass es sich wie %2 verhält, ist daher nur vermutet. Eine Zuordnung kann etwas anderes festlegen</translation>
    </message>
    <message>
        <source>the seed orders what happens at once, and no longer the scenario&apos;s lists</source>
        <translation>die Reihenfolge gleichzeitiger Ereignisse richtet sich nach dem Seed, nicht mehr nach den Listen des Szenarios</translation>
    </message>
    <message>
        <source>the oldest units march first, and no longer those at one end of the map</source>
        <translation>die ältesten Einheiten marschieren zuerst, nicht mehr die an einem Ende des Spielplans</translation>
    </message>
    <message>
        <source>It was played under the rules of a newer Hexwright.</source>
        <translation>Gespielt wurde nach den Regeln eines neueren Hexwright.</translation>
    </message>
    <message>
        <source>It was played under older rules. Since then, %1.</source>
        <translation>Gespielt wurde nach älteren Regeln. Seitdem hat sich dies geändert: %1.</translation>
    </message>
    <message>
        <source>%1 wins, as %2 left the game: %3</source>
        <translation>%1 gewinnt, da %2 die Partie verlassen hat: %3</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>Wie aufgelistet</translation>
    </message>
    <message>
        <source>Tie order</source>
        <translation>Reihenfolge bei Gleichzeitigkeit</translation>
    </message>
    <message>
        <source>The order of what happens at once, such as setup and waves of one round: drawn by the seed, or as the scenario lists it.</source>
        <translation>Die Reihenfolge dessen, was gleichzeitig geschieht, etwa beim Aufbau und bei Wellen derselben Runde: per Seed ausgelost oder wie im Szenario aufgelistet.</translation>
    </message>
    <message>
        <source>the unknown key “%1” is kept, and has no effect</source>
        <translation>der unbekannte Schlüssel „%1“ bleibt erhalten und hat keine Wirkung</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB of text</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB Text</translation>
    </message>
    <message>
        <source>its game leaves the record in round %1: %2</source>
        <translation>die Partie weicht in Runde %1 von der Aufzeichnung ab: %2</translation>
    </message>
    <message>
        <source>from here on, this shows the recorded actions under today&apos;s rules. %1</source>
        <translation>ab hier werden die aufgezeichneten Aktionen nach den heutigen Regeln gezeigt. %1</translation>
    </message>
    <message>
        <source>seat %1 no longer gets to play “%2”</source>
        <translation>Spieler %1 kommt nicht mehr dazu, „%2“ zu spielen</translation>
    </message>
    <message>
        <source>%1 (yours %2, theirs %3)</source>
        <translation>%1 (bei Ihnen %2, auf der anderen Seite %3)</translation>
    </message>
    <message>
        <source>the key “%1”</source>
        <translation>Schlüssel „%1“</translation>
    </message>
    <message>
        <source>the copies of “%1”</source>
        <translation>Exemplare von „%1“</translation>
    </message>
    <message>
        <source>some detail</source>
        <translation>ein Detail</translation>
    </message>
    <message>
        <source>its parts do not fit together, as after a sync or a copy that stopped halfway</source>
        <translation>seine Teile passen nicht zusammen, wie nach einem abgebrochenen Synchronisieren oder Kopieren</translation>
    </message>
    <message>
        <source>the place of %1 in its list</source>
        <translation>Listenplatz von %1</translation>
    </message>
    <message>
        <source>%1 (which one side deleted, and which is kept)</source>
        <translation>%1 (auf einer Seite gelöscht, bleibt aber erhalten)</translation>
    </message>
    <message>
        <source>%1 is kept: one side deleted it while the other changed or used it</source>
        <translation>%1 bleibt erhalten: auf einer Seite gelöscht, auf der anderen aber geändert oder verwendet</translation>
    </message>
    <message>
        <source>both sides added %1</source>
        <translation>beide Seiten haben %1 hinzugefügt</translation>
    </message>
    <message>
        <source>in %1, both sides changed %2</source>
        <translation>in %1 haben beide Seiten Folgendes geändert: %2</translation>
    </message>
    <message>
        <source>%1. Yours stands, and their version is kept as “%2”</source>
        <translation>%1. Ihre Fassung gilt, und die andere bleibt als „%2“ erhalten</translation>
    </message>
    <message>
        <source>both sides changed %1. Yours stands, and theirs stays in the history</source>
        <translation>beide Seiten haben %1 geändert. Ihre Fassung gilt, und die andere bleibt im Verlauf</translation>
    </message>
    <message>
        <source>in the scenario “%1”, the changes of both sides together stop play: %2</source>
        <translation>im Szenario „%1“ verhindern die Änderungen beider Seiten zusammen das Spielen: %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Aus %1</translation>
    </message>
    <message>
        <source>Merged with %1</source>
        <translation>Mit %1 zusammengeführt</translation>
    </message>
    <message>
        <source>your work is saved, but not all of its history: %1</source>
        <translation>Ihre Arbeit ist gespeichert, aber nicht ihr ganzer Verlauf: %1</translation>
    </message>
    <message>
        <source>damaged revisions and results that are left out: %1</source>
        <translation>beschädigte Revisionen und Ergebnisse, die entfallen: %1</translation>
    </message>
    <message>
        <source>the wave “%1”</source>
        <translation>Welle „%1“</translation>
    </message>
    <message>
        <source>the trigger “%1”</source>
        <translation>Auslöser „%1“</translation>
    </message>
    <message>
        <source>a balance target</source>
        <translation>ein Balance-Ziel</translation>
    </message>
    <message>
        <source>the target of seat %1</source>
        <translation>Ziel von Spieler %1</translation>
    </message>
    <message>
        <source>the map, which one side has laid out anew</source>
        <translation>Spielplan (auf einer Seite neu angelegt)</translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>the grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>the briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>the sketch</source>
        <translation>Skizze</translation>
    </message>
    <message>
        <source>the threshold “%1”</source>
        <translation>Schwelle „%1“</translation>
    </message>
    <message>
        <source>the picture %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>the accepted finding “%1”</source>
        <translation>Hinnahme des Befunds „%1“</translation>
    </message>
    <message>
        <source>its own version of the card “%1”</source>
        <translation>Szenariofassung der Karte „%1“</translation>
    </message>
    <message>
        <source>its own version of the deck “%1”</source>
        <translation>Szenariofassung des Decks „%1“</translation>
    </message>
    <message>
        <source>you renamed “%1” to “%2”, and they to “%3”. Yours stands</source>
        <translation>Sie haben „%1“ in „%2“ umbenannt, die andere Seite in „%3“. Es gilt der von Ihnen gewählte Name</translation>
    </message>
    <message>
        <source>the property “%1”</source>
        <translation>Eigenschaft „%1“</translation>
    </message>
    <message>
        <source>the tile at %1</source>
        <translation>Kachel auf %1</translation>
    </message>
    <message>
        <source>further tiles (%1)</source>
        <translation>weitere Kacheln (%1)</translation>
    </message>
    <message>
        <source>%1, which is worse than when it was accepted (reason: %2)</source>
        <translation>%1; das hat sich verschlechtert, seit es hingenommen wurde (%2)</translation>
    </message>
    <message>
        <source>the card “%1” has %2 HP, and so plays with 1</source>
        <translation>die Karte „%1“ hat %2 LP und spielt daher mit 1</translation>
    </message>
    <message>
        <source>Give it 1 HP</source>
        <translation>Auf 1 LP setzen</translation>
    </message>
    <message>
        <source>the breeder card “%1” spawns nothing</source>
        <translation>die Brutstättenkarte „%1“ erzeugt nichts</translation>
    </message>
    <message>
        <source>%1 lays a tile at %2, which would take the map past the limit of %3 × %3 cells</source>
        <translation>%1 legt auf %2 eine Kachel, mit der der Spielplan die Grenze von %3 × %3 Feldern überschreiten würde</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und noch %2</translation>
    </message>
    <message>
        <source>Clear “%1”</source>
        <translation>„%1“ leeren</translation>
    </message>
    <message>
        <source>the %1 rules ignore “%2” on %3</source>
        <translation>die Regeln „%1“ übergehen „%2“ bei %3</translation>
    </message>
    <message>
        <source>the rules ignore “%1” on a card of the kind %2 without “maxDamage”: %3</source>
        <translation>die Regeln übergehen „%1“ auf einer Karte der Art „%2“ ohne „maxDamage“: %3</translation>
    </message>
    <message>
        <source>the rules ignore “%1” on a card of the kind %2: %3</source>
        <translation>die Regeln übergehen „%1“ auf einer Karte der Art „%2“: %3</translation>
    </message>
    <message>
        <source>“%1” means nothing to that kind of effect, in %2</source>
        <translation>„%1“ hat für diese Art von Effekt keine Bedeutung, in %2</translation>
    </message>
    <message>
        <source>the %1 rules ignore %2</source>
        <translation>die Regeln „%1“ übergehen %2</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translation>Diese Objekte löschen</translation>
    </message>
    <message>
        <source>%1 tiles</source>
        <translation>%1 Kacheln</translation>
    </message>
    <message>
        <source>the %1 rules ignore “%2”, of which the scenario has %3</source>
        <translation>die Regeln „%1“ übergehen „%2“; das Szenario hat davon %3</translation>
    </message>
    <message>
        <source>no wave or effect uses %1</source>
        <translation>%1 wird von keiner Welle und keinem Effekt verwendet</translation>
    </message>
    <message>
        <source>wave %1 has no round, and so first comes in round %2</source>
        <translation>Welle %1 hat keine Runde und kommt daher erstmals in Runde %2</translation>
    </message>
    <message>
        <source>wave %1 has no round, and so never comes</source>
        <translation>Welle %1 hat keine Runde und kommt daher nie</translation>
    </message>
    <message>
        <source>Let it come in round %1</source>
        <translation>In Runde %1 kommen lassen</translation>
    </message>
    <message>
        <source>wave %1 has a count of 0, and so brings nothing</source>
        <translation>Welle %1 hat die Anzahl 0 und bringt daher nichts</translation>
    </message>
    <message>
        <source>Cost of the walk from the nearest start</source>
        <translation>Wegkosten vom nächsten Start</translation>
    </message>
    <message>
        <source>Cost of the walk from seat %1</source>
        <translation>Wegkosten von Spieler %1</translation>
    </message>
    <message>
        <source>The seat with the cheapest walk</source>
        <translation>Der Spieler mit den geringsten Wegkosten</translation>
    </message>
    <message>
        <source>Replaced “%1”. Undo brings the earlier one back.</source>
        <translation>„%1“ ersetzt. „Rückgängig“ holt die frühere Fassung zurück.</translation>
    </message>
    <message>
        <source>%1 · Older rules</source>
        <translation>%1 · Ältere Regeln</translation>
    </message>
    <message>
        <source>Marks where this many steps lead.</source>
        <translation>Markiert, wohin so viele Schritte führen.</translation>
    </message>
    <message>
        <source>Marks where this many rounds lead.</source>
        <translation>Markiert, wohin so viele Runden führen.</translation>
    </message>
    <message>
        <source>Steps %1</source>
        <translation>Schritte %1</translation>
    </message>
    <message>
        <source>Steps %1, rounds %2</source>
        <translation>Schritte %1, Runden %2</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Table of</source>
        <translation>Tabelle mit</translation>
    </message>
    <message>
        <source>Which column holds “%1”? It could be: %2</source>
        <translation>Welche Spalte enthält „%1“? Infrage kommen: %2</translation>
    </message>
    <message>
        <source>Drawn by the seed</source>
        <translation>Per Seed ausgelost</translation>
    </message>
    <message>
        <source>the card “%1” has 0 for “%2”, and so plays with 1</source>
        <translation>die Karte „%1“ hat bei „%2“ den Wert 0 und spielt daher mit 1</translation>
    </message>
    <message>
        <source>Make it 1</source>
        <translation>Auf 1 setzen</translation>
    </message>
    <message>
        <source>the attack of “%1” costs %2 AP, but it has %3</source>
        <translation>der Angriff von „%1“ kostet %2 AP, die Karte hat aber %3</translation>
    </message>
    <message>
        <source>%1 evolves the genus “%2”, which no card has</source>
        <translation>%1 entwickelt die Gattung „%2“, die keine Karte hat</translation>
    </message>
    <message>
        <source>trigger %1 never fires: the area “%2” has no hex that a hero can enter</source>
        <translation>Auslöser %1 löst nie aus: Das Gebiet „%2“ hat kein Feld, das ein Held betreten kann</translation>
    </message>
    <message>
        <source>trigger %1 never fires: “%2” cannot be destroyed</source>
        <translation>Auslöser %1 löst nie aus: „%2“ lässt sich nicht zerstören</translation>
    </message>
    <message>
        <source>seat %1 has no start, so its units stand still</source>
        <translation>Spieler %1 hat keinen Start, daher stehen seine Einheiten still</translation>
    </message>
    <message>
        <source>seat %1 has no start, so its tiles are nobody&apos;s</source>
        <translation>Spieler %1 hat keinen Start, daher gehören seine Kacheln niemandem</translation>
    </message>
    <message>
        <source>%1 lanes are named “%2”, and only the first is used</source>
        <translation>%1 Bahnen heißen „%2“, und nur die erste wird benutzt</translation>
    </message>
    <message>
        <source>%1 areas are named “%2”, and only the first is used</source>
        <translation>%1 Gebiete heißen „%2“, und nur das erste wird benutzt</translation>
    </message>
    <message>
        <source>the rules ignore “%1” under this goal</source>
        <translation>die Regeln ignorieren „%1“ bei diesem Ziel</translation>
    </message>
    <message>
        <source>the rules ignore “%1” unless heroes respawn</source>
        <translation>die Regeln ignorieren „%1“, wenn Helden nicht respawnen</translation>
    </message>
    <message>
        <source>the rules ignore “%1” where there is a trap deck</source>
        <translation>die Regeln ignorieren „%1“, wenn es ein Fallendeck gibt</translation>
    </message>
    <message>
        <source>“%1” from %2</source>
        <translation>„%1“ aus %2</translation>
    </message>
    <message>
        <source>in “%1”, the import overrides yours: %2</source>
        <translation>in „%1“ überschreibt der Import Ihre Fassung: %2</translation>
    </message>
    <message>
        <source>in the scenario “%1”, %2 names “%3”, which is no longer there</source>
        <translation>im Szenario „%1“ nennt %2 „%3“, das es nicht mehr gibt</translation>
    </message>
    <message>
        <source>in the scenario “%1”, the card “%2” names the hex %3 of a map that one side has laid out anew</source>
        <translation>im Szenario „%1“ nennt die Karte „%2“ das Feld %3 eines Spielplans, der auf einer Seite neu angelegt wurde</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>“%1” could be a time of day; say what the column holds, with --column &quot;%2=minutes&quot; or --column &quot;%2=notes&quot;</source>
        <translation>„%1“ könnte eine Uhrzeit sein; geben Sie an, was die Spalte enthält, mit --column &quot;%2=minutes&quot; oder --column &quot;%2=notes&quot;</translation>
    </message>
    <message>
        <source>this row could be a card, or count the copies of other rows; for a card write its copies as “%1x”, and otherwise call it “Total” or delete it</source>
        <translation>diese Zeile könnte eine Karte sein oder die Exemplare anderer Zeilen zählen; schreiben Sie bei einer Karte die Exemplare als „%1x“, und nennen Sie die Zeile sonst „Summe“ oder löschen Sie sie</translation>
    </message>
    <message>
        <source>“%1” could be a card or the heading of a section; for a card fill another of its cells, if only with a dash, and for a heading end it with a colon</source>
        <translation>„%1“ könnte eine Karte oder die Überschrift eines Abschnitts sein; füllen Sie bei einer Karte eine weitere Zelle aus, notfalls mit einem Strich, und setzen Sie bei einer Überschrift einen Doppelpunkt ans Ende</translation>
    </message>
    <message>
        <source>this total says %1, but the copies come to %2; it is skipped</source>
        <translation>diese Summe lautet %1, aber die Exemplare ergeben %2; sie wird übersprungen</translation>
    </message>
    <message>
        <source>“%1” is read as %2; write a fraction with more or fewer than three decimals</source>
        <translation>„%1“ wird als %2 gelesen; schreiben Sie eine Dezimalzahl mit mehr oder weniger als drei Nachkommastellen</translation>
    </message>
    <message>
        <source>Says what a card table’s column holds, or “ignore”. May be given several times</source>
        <translation>Gibt an, was eine Spalte einer Kartentabelle enthält, oder „ignore“. Kann mehrfach angegeben werden</translation>
    </message>
    <message>
        <source>only %1 can be solved, and “%2” has the %3 rules</source>
        <translation>nur %1 lassen sich lösen, und „%2“ hat die Regeln %3</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>grow, size, width, height, seats, heroes, an option, CARD.FIELD or CARD.ABILITY.NUMBER, with values such as 1,2,5 or 10..50:10; several give their grid</source>
        <translation>grow, size, width, height, seats, heroes, eine Option, KARTE.FELD oder KARTE.FÄHIGKEIT.ZAHL, mit Werten wie 1,2,5 oder 10..50:10; mehrere ergeben ihr Raster</translation>
    </message>
    <message>
        <source>Sets a rule option, or a number such as warden.hp; may be given several times</source>
        <translation>Setzt eine Regeloption oder eine Zahl wie warden.hp; mehrfach möglich</translation>
    </message>
    <message>
        <source>the game of seed %1</source>
        <translation>die Partie mit Seed %1</translation>
    </message>
    <message>
        <source>the scenario has no counter “%1”</source>
        <translation>das Szenario hat keinen Zähler „%1“</translation>
    </message>
    <message>
        <source>By an effect</source>
        <translation>Durch einen Effekt</translation>
    </message>
    <message>
        <source>Wave of round</source>
        <translation>Welle der Runde</translation>
    </message>
    <message>
        <source>Mean count when it comes</source>
        <translation>Mittlere Anzahl, wenn sie kommt</translation>
    </message>
    <message>
        <source>Brings</source>
        <translation>Bringt</translation>
    </message>
    <message>
        <source>Comes in</source>
        <translation>Kommt in</translation>
    </message>
    <message>
        <source>%1 of games</source>
        <translation>%1 der Partien</translation>
    </message>
    <message>
        <source>Mean count that came from no wave: %1.</source>
        <translation>Mittlere Anzahl, die aus keiner Welle stammt: %1.</translation>
    </message>
    <message>
        <source>The counter “%1”</source>
        <translation>Der Zähler „%1“</translation>
    </message>
    <message>
        <source>The counter “%1”, wave by wave</source>
        <translation>Der Zähler „%1“, Welle für Welle</translation>
    </message>
    <message>
        <source>Mean at the end: %1. It ends from %2 to %3, and at 0 in %4 of games.</source>
        <translation>Mittel am Ende: %1. Er endet bei %2 bis %3, und in %4 der Partien bei 0.</translation>
    </message>
    <message>
        <source>Health left at the end</source>
        <translation>Lebenspunkte am Ende</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Still stands in</source>
        <translation>Steht noch in</translation>
    </message>
    <message>
        <source>Mean health then</source>
        <translation>Dann im Mittel</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Damage dealt and taken</source>
        <translation>Verursachter und erlittener Schaden</translation>
    </message>
    <message>
        <source>Dealt a game</source>
        <translation>Verursacht je Partie</translation>
    </message>
    <message>
        <source>Taken a game</source>
        <translation>Erlitten je Partie</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Tiles, statuses, events and triggers deal %1 a game.</source>
        <translation>Kacheln, Zustände, Ereignisse und Auslöser verursachen %1 je Partie.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Firings a game</source>
        <translation>Auslösungen je Partie</translation>
    </message>
    <message>
        <source>Fires in</source>
        <translation>Löst aus in</translation>
    </message>
    <message>
        <source>Damage a game</source>
        <translation>Schaden je Partie</translation>
    </message>
    <message>
        <source>Left out, as they hold always and never fire: %1.</source>
        <translation>Nicht aufgeführt, da sie immer gelten und nie auslösen: %1.</translation>
    </message>
    <message>
        <source>Abilities never used: %1.</source>
        <translation>Nie genutzte Fähigkeiten: %1.</translation>
    </message>
    <message>
        <source>Abilities never used, on cards that were never played: %1.</source>
        <translation>Nie genutzte Fähigkeiten auf nie gespielten Karten: %1.</translation>
    </message>
    <message>
        <source>Every ability was used.</source>
        <translation>Jede Fähigkeit wurde genutzt.</translation>
    </message>
    <message>
        <source>with the change that was found</source>
        <translation>mit der gefundenen Änderung</translation>
    </message>
    <message>
        <source>Let “%1” read “%2” (%3 was %4)</source>
        <translation>„%1“ soll lauten: „%2“ (%3 war %4)</translation>
    </message>
    <message>
        <source>“%1” → “%2”</source>
        <translation>„%1“ → „%2“</translation>
    </message>
    <message>
        <source>loses “%1”</source>
        <translation>verliert „%1“</translation>
    </message>
    <message>
        <source>gains “%1”</source>
        <translation>erhält „%1“</translation>
    </message>
    <message>
        <source>the order of its abilities</source>
        <translation>die Reihenfolge der Fähigkeiten</translation>
    </message>
    <message>
        <source>there is no tile type “%1”</source>
        <translation>es gibt keinen Kacheltyp „%1“</translation>
    </message>
    <message>
        <source>Move cost</source>
        <translation>Bewegungskosten</translation>
    </message>
    <message>
        <source>Blocks sight</source>
        <translation>Versperrt die Sicht</translation>
    </message>
    <message>
        <source>there is too little open ground round %1</source>
        <translation>um %1 gibt es zu wenig freies Gelände</translation>
    </message>
    <message>
        <source>place a start on the map first, for the hero</source>
        <translation>setzen Sie zuerst einen Start für den Helden auf den Spielplan</translation>
    </message>
    <message>
        <source>the lane “%1” is too short, or is broken</source>
        <translation>die Bahn „%1“ ist zu kurz oder unterbrochen</translation>
    </message>
    <message>
        <source>Lowest roll</source>
        <translation>Niedrigster Wurf</translation>
    </message>
    <message>
        <source>Highest roll</source>
        <translation>Höchster Wurf</translation>
    </message>
    <message>
        <source>%1; there are %2</source>
        <translation>%1; es gibt %2</translation>
    </message>
    <message>
        <source>%1 needs the deck “%2”</source>
        <translation>%1 braucht das Deck „%2“</translation>
    </message>
    <message>
        <source>there is no lane “%1”</source>
        <translation>es gibt keine Bahn „%1“</translation>
    </message>
    <message>
        <source>the lane has no free hex to set out from</source>
        <translation>die Bahn hat kein freies Feld für den Aufbruch</translation>
    </message>
    <message>
        <source>A new one</source>
        <translation>Eine neue</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>One comes every third round.</source>
        <translation>Jede dritte Runde kommt eine.</translation>
    </message>
    <message>
        <source>Figures in each</source>
        <translation>Figuren je Welle</translation>
    </message>
    <message>
        <source>Leaks that lose</source>
        <translation>Durchbrüche bis zur Niederlage</translation>
    </message>
    <message>
        <source>Tower defence</source>
        <translation>Tower Defense</translation>
    </message>
    <message>
        <source>Waves walk down a lane to a gate. Too many leaks lose the game, and a cleared map wins it.</source>
        <translation>Wellen ziehen auf einer Bahn zu einem Tor. Zu viele Durchbrüche bedeuten die Niederlage, ein geräumter Spielplan den Sieg.</translation>
    </message>
    <message>
        <source>Escort</source>
        <translation>Eskorte</translation>
    </message>
    <message>
        <source>A helpless figure must be led along a lane, past an ambush. Its arrival wins the game, and its death loses it.</source>
        <translation>Eine wehrlose Figur muss auf einer Bahn an einem Hinterhalt vorbeigeführt werden. Ihre Ankunft bedeutet den Sieg, ihr Tod die Niederlage.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Reisender</translation>
    </message>
    <message>
        <source>Boss with two phases</source>
        <translation>Boss mit zwei Phasen</translation>
    </message>
    <message>
        <source>A boss waits across the map. When it falls it rises again, twice as fast. Its second fall wins the game.</source>
        <translation>Am anderen Ende des Spielplans wartet ein Boss. Fällt er, erhebt er sich wieder und ist doppelt so schnell. Sein zweiter Fall bedeutet den Sieg.</translation>
    </message>
    <message>
        <source>Boss</source>
        <translation>Boss</translation>
    </message>
    <message>
        <source>In each phase.</source>
        <translation>In jeder Phase.</translation>
    </message>
    <message>
        <source>Set up “%1”</source>
        <translation>„%1“ einrichten</translation>
    </message>
    <message>
        <source>the hex that %1 changes</source>
        <translation>das Feld, das %1 ändert</translation>
    </message>
    <message>
        <source>the cell is not played, and is kept as the property “%2”: %1</source>
        <translation>die Zelle wird nicht gespielt und bleibt als Eigenschaft „%2“ erhalten: %1</translation>
    </message>
    <message>
        <source>further cells that are no abilities, and are kept as properties: %1</source>
        <translation>weitere Zellen, die keine Fähigkeiten sind und als Eigenschaften erhalten bleiben: %1</translation>
    </message>
    <message>
        <source>the tile types’ own move costs, sight and abilities are left out</source>
        <translation>eigene Bewegungskosten, Sicht und Fähigkeiten der Kacheltypen entfallen</translation>
    </message>
    <message>
        <source>Behaves as %1</source>
        <translation>Verhält sich wie %1</translation>
    </message>
    <message>
        <source>ability %1</source>
        <translation>Fähigkeit %1</translation>
    </message>
    <message>
        <source>the ability “%1”</source>
        <translation>Fähigkeit „%1“</translation>
    </message>
    <message>
        <source>What players call it.</source>
        <translation>Wie die Spieler sie nennen.</translation>
    </message>
    <message>
        <source>Happens to</source>
        <translation>Geschieht mit</translation>
    </message>
    <message>
        <source>It fires when this happens to one of these units, and not to its bearer.</source>
        <translation>Sie löst aus, wenn dies mit einer dieser Einheiten geschieht, nicht mit ihrem Träger.</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What it is pointed at, in range and in sight.</source>
        <translation>Worauf sie gerichtet wird, in Reichweite und in Sicht.</translation>
    </message>
    <message>
        <source>Its cost. One that costs no AP works once a turn.</source>
        <translation>Ihre Kosten. Kostet sie keine AP, wirkt sie einmal pro Zug.</translation>
    </message>
    <message>
        <source>Its cost. Wild units have no Rad.</source>
        <translation>Ihre Kosten. Wilde Einheiten haben kein Rad.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>In per cent.</source>
        <translation>In Prozent.</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>Abklingzeit</translation>
    </message>
    <message>
        <source>Updates until it can fire again.</source>
        <translation>Aktualisierungen, bis sie wieder auslösen kann.</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Einsätze</translation>
    </message>
    <message>
        <source>How often in all, for each bearer. 0 is no limit.</source>
        <translation>Wie oft insgesamt, je Träger. 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>All of these must hold when it would fire.</source>
        <translation>All dies muss gelten, wenn sie auslösen würde.</translation>
    </message>
    <message>
        <source>What it does, in order.</source>
        <translation>Was sie tut, der Reihe nach.</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Beim Einsatz</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>On arrival</source>
        <translation>Beim Erscheinen</translation>
    </message>
    <message>
        <source>Each update</source>
        <translation>In jeder Aktualisierung</translation>
    </message>
    <message>
        <source>At turn start</source>
        <translation>Zu Zugbeginn</translation>
    </message>
    <message>
        <source>At turn end</source>
        <translation>Am Zugende</translation>
    </message>
    <message>
        <source>On entering a hex</source>
        <translation>Beim Betreten eines Felds</translation>
    </message>
    <message>
        <source>When an enemy approaches</source>
        <translation>Wenn sich ein Gegner nähert</translation>
    </message>
    <message>
        <source>On merging</source>
        <translation>Beim Verschmelzen</translation>
    </message>
    <message>
        <source>Before attacking</source>
        <translation>Vor dem eigenen Angriff</translation>
    </message>
    <message>
        <source>Before being attacked</source>
        <translation>Vor einem feindlichen Angriff</translation>
    </message>
    <message>
        <source>Before taking damage</source>
        <translation>Vor erlittenem Schaden</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>Bei einem Treffer</translation>
    </message>
    <message>
        <source>When struck</source>
        <translation>Wenn getroffen</translation>
    </message>
    <message>
        <source>On a kill</source>
        <translation>Beim Töten</translation>
    </message>
    <message>
        <source>On death</source>
        <translation>Beim Tod</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>Wessen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>Welche</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Mal</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Anger</source>
        <translation>Wut</translation>
    </message>
    <message>
        <source>Has a status</source>
        <translation>Hat einen Zustand</translation>
    </message>
    <message>
        <source>Tile level</source>
        <translation>Stufe der Kachel</translation>
    </message>
    <message>
        <source>Damage dealt</source>
        <translation>Zugefügter Schaden</translation>
    </message>
    <message>
        <source>Number of units</source>
        <translation>Anzahl der Einheiten</translation>
    </message>
    <message>
        <source>Without a unit, the game&apos;s.</source>
        <translation>Ohne Einheit der Zähler der Partie.</translation>
    </message>
    <message>
        <source>Around</source>
        <translation>Rund um</translation>
    </message>
    <message>
        <source>From where “within” is counted.</source>
        <translation>Von wo aus „Im Umkreis“ zählt.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Im Umkreis</translation>
    </message>
    <message>
        <source>The hexes from 1 to so many away. With 0, that hex alone.</source>
        <translation>Die Felder im Abstand von 1 bis zu dieser Zahl. Bei 0 nur dieses Feld.</translation>
    </message>
    <message>
        <source>With the centre</source>
        <translation>Mit der Mitte</translation>
    </message>
    <message>
        <source>That hex too.</source>
        <translation>Auch dieses Feld.</translation>
    </message>
    <message>
        <source>In a line of</source>
        <translation>In einer Linie von</translation>
    </message>
    <message>
        <source>So many hexes straight from the bearer towards the other, up to the first wall.</source>
        <translation>So viele Felder geradeaus vom Träger zum anderen hin, bis zur ersten Mauer.</translation>
    </message>
    <message>
        <source>In the area</source>
        <translation>Im Gebiet</translation>
    </message>
    <message>
        <source>The bearer is its own ally.</source>
        <translation>Der Träger ist sein eigener Verbündeter.</translation>
    </message>
    <message>
        <source>With the status</source>
        <translation>Mit dem Zustand</translation>
    </message>
    <message>
        <source>Here, the other is each candidate.</source>
        <translation>Hier ist der andere jeweils der Kandidat.</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Of those picked.</source>
        <translation>Der Ausgewählten.</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>that enemy</source>
        <translation>jene feindliche Einheit</translation>
    </message>
    <message>
        <source>the victim</source>
        <translation>das Opfer</translation>
    </message>
    <message>
        <source>the attacker</source>
        <translation>die angreifende Einheit</translation>
    </message>
    <message>
        <source>A family that effects can name.</source>
        <translation>Eine Familie, die Effekte nennen können.</translation>
    </message>
    <message>
        <source>What it can do, and when.</source>
        <translation>Was sie kann, und wann.</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Collision damage</source>
        <translation>Aufprallschaden</translation>
    </message>
    <message>
        <source>To one that is stopped short.</source>
        <translation>Für eine Einheit, die vorher aufgehalten wird.</translation>
    </message>
    <message>
        <source>Falls on</source>
        <translation>Trifft</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>It falls so many updates later, on whoever then stands on those hexes.</source>
        <translation>Er trifft so viele Aktualisierungen später, wer dann auf diesen Feldern steht.</translation>
    </message>
    <message>
        <source>take %1 damage</source>
        <translation>erleide %1 Schaden</translation>
    </message>
    <message>
        <source>take damage equal to %1</source>
        <translation>erleide so viel Schaden wie %1</translation>
    </message>
    <message>
        <source>deal %1 damage to %2</source>
        <translation>teile %1 Schaden an %2 aus</translation>
    </message>
    <message>
        <source>deal damage to %1 equal to %2</source>
        <translation>teile an %1 so viel Schaden aus wie %2</translation>
    </message>
    <message>
        <source>heal %1 HP</source>
        <translation>heile %1 LP</translation>
    </message>
    <message>
        <source>heal HP equal to %1</source>
        <translation>heile so viele LP wie %1</translation>
    </message>
    <message>
        <source>heal %1 by %2 HP</source>
        <translation>heile %1 um %2 LP</translation>
    </message>
    <message>
        <source>heal %1 by %2</source>
        <translation>heile %1 um %2</translation>
    </message>
    <message>
        <source>lose %1 Rad</source>
        <translation>verliere %1 Rad</translation>
    </message>
    <message>
        <source>gain %1 Rad</source>
        <translation>erhalte %1 Rad</translation>
    </message>
    <message>
        <source>gain Rad equal to %1</source>
        <translation>erhalte so viel Rad wie %1</translation>
    </message>
    <message>
        <source>take %1 Rad from %2</source>
        <translation>%2 verliert %1 Rad</translation>
    </message>
    <message>
        <source>give %1 Rad to %2</source>
        <translation>%2 erhält %1 Rad</translation>
    </message>
    <message>
        <source>give Rad to %1 equal to %2</source>
        <translation>%1 erhält so viel Rad wie %2</translation>
    </message>
    <message>
        <source>gain %1</source>
        <translation>erhalte %1</translation>
    </message>
    <message>
        <source>gain extra %1 equal to %2</source>
        <translation>erhalte zusätzlich so viel %1 wie %2</translation>
    </message>
    <message>
        <source>give %1 to %2</source>
        <translation>%2 erhält %1</translation>
    </message>
    <message>
        <source>give extra %1 to %2 equal to %3</source>
        <translation>%2 erhält zusätzlich so viel %1 wie %3</translation>
    </message>
    <message>
        <source>spawn %1 at %2</source>
        <translation>spawne %1 bei %2</translation>
    </message>
    <message>
        <source>place %1 at %2</source>
        <translation>setze %1 auf %2</translation>
    </message>
    <message>
        <source>evolve each wild critter</source>
        <translation>entwickle jede wilde Kreatur</translation>
    </message>
    <message>
        <source>evolve each wild %1</source>
        <translation>entwickle jede wilde %1-Kreatur</translation>
    </message>
    <message>
        <source>evolve %1</source>
        <translation>entwickle %1</translation>
    </message>
    <message>
        <source>lay %1 terrain here</source>
        <translation>lege hier das Gelände %1</translation>
    </message>
    <message>
        <source>lay %1 terrain at %2</source>
        <translation>lege das Gelände %1 auf %2</translation>
    </message>
    <message>
        <source>lay %1 terrain on %2</source>
        <translation>lege das Gelände %1 auf %2</translation>
    </message>
    <message>
        <source>lay %1 terrain at %2 and not on %3</source>
        <translation>lege das Gelände %1 auf %2 und nicht auf %3</translation>
    </message>
    <message>
        <source>say %1</source>
        <translation>sage %1</translation>
    </message>
    <message>
        <source>win the game</source>
        <translation>gewinne die Partie</translation>
    </message>
    <message>
        <source>%1 wins the game</source>
        <translation>%1 gewinnt die Partie</translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation>Partie verlieren</translation>
    </message>
    <message>
        <source>lose the game</source>
        <translation>verliere die Partie</translation>
    </message>
    <message>
        <source>%1 loses the game</source>
        <translation>%1 verliert die Partie</translation>
    </message>
    <message>
        <source>Give a status</source>
        <translation>Zustand geben</translation>
    </message>
    <message>
        <source>0 lasts until it is cured.</source>
        <translation>0 hält bis zur Heilung.</translation>
    </message>
    <message>
        <source>Cure</source>
        <translation>Kurieren</translation>
    </message>
    <message>
        <source>remove every status from %1</source>
        <translation>%1 verliert jeden Zustand</translation>
    </message>
    <message>
        <source>remove %1 from %2</source>
        <translation>%2 verliert %1</translation>
    </message>
    <message>
        <source>Push or pull</source>
        <translation>Stoßen oder ziehen</translation>
    </message>
    <message>
        <source>pull %1 by %2</source>
        <translation>ziehe %1 um %2</translation>
    </message>
    <message>
        <source>push %1 by %2</source>
        <translation>stoße %1 um %2</translation>
    </message>
    <message>
        <source>move to %1</source>
        <translation>springe auf %1</translation>
    </message>
    <message>
        <source>Swap places</source>
        <translation>Plätze tauschen</translation>
    </message>
    <message>
        <source>swap places with %1</source>
        <translation>tausche den Platz gegen %1</translation>
    </message>
    <message>
        <source>attack %1</source>
        <translation>attackiere %1</translation>
    </message>
    <message>
        <source>cancel it</source>
        <translation>verhindere das</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Töten</translation>
    </message>
    <message>
        <source>die</source>
        <translation>stirb</translation>
    </message>
    <message>
        <source>kill %1</source>
        <translation>töte %1</translation>
    </message>
    <message>
        <source>Summon</source>
        <translation>Beschwören</translation>
    </message>
    <message>
        <source>summon %1</source>
        <translation>beschwöre %1</translation>
    </message>
    <message>
        <source>summon %1 at %2</source>
        <translation>beschwöre %1 auf %2</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Verwandeln</translation>
    </message>
    <message>
        <source>become %1</source>
        <translation>werde zu %1</translation>
    </message>
    <message>
        <source>turn %1 into %2</source>
        <translation>verwandle %1 in %2</translation>
    </message>
    <message>
        <source>Take control</source>
        <translation>Kontrolle übernehmen</translation>
    </message>
    <message>
        <source>take control of %1</source>
        <translation>übernimm %1</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>draw from the deck %1</source>
        <translation>ziehe vom Deck %1</translation>
    </message>
    <message>
        <source>draw from the deck %1 for %2</source>
        <translation>ziehe vom Deck %1 für %2</translation>
    </message>
    <message>
        <source>reset %1</source>
        <translation>setze %1 auf 0</translation>
    </message>
    <message>
        <source>subtract %1 from %2</source>
        <translation>senke %2 um %1</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>erhöhe %2 um %1</translation>
    </message>
    <message>
        <source>Give a trait</source>
        <translation>Merkmal geben</translation>
    </message>
    <message>
        <source>A counter is reached</source>
        <translation>Ein Zählerstand ist erreicht</translation>
    </message>
    <message>
        <source>The counter %1 reaches %2</source>
        <translation>Der Zähler %1 erreicht %2</translation>
    </message>
    <message>
        <source>The map is cleared</source>
        <translation>Der Spielplan ist geräumt</translation>
    </message>
    <message>
        <source>sets of units lie within one another past the limit of %1 deep</source>
        <translation>Mengen von Einheiten sind tiefer verschachtelt als die erlaubten %1 Ebenen</translation>
    </message>
    <message>
        <source>only bonuses and traits can hold always</source>
        <translation>nur Boni und Merkmale können immer gelten</translation>
    </message>
    <message>
        <source>a bonus to HP cannot hold always</source>
        <translation>ein Bonus auf Lebenspunkte kann nicht immer gelten</translation>
    </message>
    <message>
        <source>nothing delayed can hold always</source>
        <translation>nichts Verzögertes kann immer gelten</translation>
    </message>
    <message>
        <source>nothing random can hold always</source>
        <translation>nichts Zufälliges kann immer gelten</translation>
    </message>
    <message>
        <source>no tile can make a unit fly</source>
        <translation>keine Kachel kann eine Einheit fliegen lassen</translation>
    </message>
    <message>
        <source>it costs %1 AP, and its bearer has at most %2</source>
        <translation>sie kostet %1 AP, und ihr Träger hat höchstens %2</translation>
    </message>
    <message>
        <source>it costs %1 AP, and even with every bonus its bearer has %2</source>
        <translation>sie kostet %1 AP, und selbst mit jedem Bonus hat ihr Träger nur %2</translation>
    </message>
    <message>
        <source>Let it cost %1 AP</source>
        <translation>%1 AP kosten lassen</translation>
    </message>
    <message>
        <source>it costs Rad, and its bearer is always wild and so has none</source>
        <translation>sie kostet Rad, und ihr Träger ist immer wild und hat daher keines</translation>
    </message>
    <message>
        <source>Let it cost no Rad</source>
        <translation>Kein Rad kosten lassen</translation>
    </message>
    <message>
        <source>a breeder has no turn, and neither moves nor attacks</source>
        <translation>eine Brutstätte hat keinen Zug, bewegt sich nicht und greift nicht an</translation>
    </message>
    <message>
        <source>its bearer has no attack</source>
        <translation>ihr Träger hat keinen Angriff</translation>
    </message>
    <message>
        <source>its bearer does not swarm</source>
        <translation>ihr Träger bildet keine Schwärme</translation>
    </message>
    <message>
        <source>its bearer is only placed in setup, which is no arrival</source>
        <translation>ihr Träger wird nur beim Aufbau gesetzt, und das ist keine Ankunft</translation>
    </message>
    <message>
        <source>its chance is 0</source>
        <translation>ihre Chance ist 0</translation>
    </message>
    <message>
        <source>Make the chance 100%</source>
        <translation>Die Chance auf 100 % setzen</translation>
    </message>
    <message>
        <source>its range is 0</source>
        <translation>ihre Reichweite ist 0</translation>
    </message>
    <message>
        <source>nobody can stand on such a tile</source>
        <translation>auf einer solchen Kachel kann niemand stehen</translation>
    </message>
    <message>
        <source>it watches nobody, since %1</source>
        <translation>sie beobachtet niemanden, denn %1</translation>
    </message>
    <message>
        <source>%1 holds always, and so cannot have “%2”</source>
        <translation>%1 gilt immer und kann daher „%2“ nicht haben</translation>
    </message>
    <message>
        <source>%1 has no effects</source>
        <translation>%1 hat keine Effekte</translation>
    </message>
    <message>
        <source>its bearer is always stunned</source>
        <translation>ihr Träger ist immer betäubt</translation>
    </message>
    <message>
        <source>%1 never holds: %2</source>
        <translation>%1 gilt nie: %2</translation>
    </message>
    <message>
        <source>%1 never fires: %2</source>
        <translation>%1 löst nie aus: %2</translation>
    </message>
    <message>
        <source>%1 plays without its effect “%2”: %3</source>
        <translation>%1 wird ohne ihren Effekt „%2“ gespielt: %3</translation>
    </message>
    <message>
        <source>%1 reads the counter “%2”, which nothing counts</source>
        <translation>%1 liest den Zähler „%2“, den nichts zählt</translation>
    </message>
    <message>
        <source>%1 reads a unit&apos;s own counter “%2”, but only the game&apos;s is counted</source>
        <translation>%1 liest den eigenen Zähler „%2“ einer Einheit, doch gezählt wird nur der der Partie</translation>
    </message>
    <message>
        <source>%1 reads the game&apos;s counter “%2”, but only each unit&apos;s own is counted</source>
        <translation>%1 liest den Zähler „%2“ der Partie, doch gezählt wird nur der eigene jeder Einheit</translation>
    </message>
    <message>
        <source>%1 counts “%2”, which no condition, amount or trigger reads</source>
        <translation>%1 zählt „%2“, doch keine Bedingung, kein Betrag und kein Auslöser liest das</translation>
    </message>
    <message>
        <source>nothing gives the status “%1”</source>
        <translation>nichts verleiht den Zustand „%1“</translation>
    </message>
    <message>
        <source>damage is dealt only on a hit, on a kill, when struck and before taking damage</source>
        <translation>verursachten Schaden gibt es nur bei einem Treffer, beim Töten, nach einem erlittenen Treffer und vor dem Erleiden von Schaden</translation>
    </message>
    <message>
        <source>nothing counts “%1”</source>
        <translation>nichts zählt „%1“</translation>
    </message>
    <message>
        <source>its condition %1 never holds</source>
        <translation>Bedingung %1 gilt nie</translation>
    </message>
    <message>
        <source>%1, since %2</source>
        <translation>%1, denn %2</translation>
    </message>
    <message>
        <source>its condition %1 contradicts an earlier one</source>
        <translation>Bedingung %1 widerspricht einer früheren</translation>
    </message>
    <message>
        <source>no card has the genus “%1”</source>
        <translation>keine Karte hat die Gattung „%1“</translation>
    </message>
    <message>
        <source>no unit fits the set: %1</source>
        <translation>keine Einheit passt zur Auswahl: %1</translation>
    </message>
    <message>
        <source>there is no other unit here</source>
        <translation>hier gibt es keine andere Einheit</translation>
    </message>
    <message>
        <source>its bearer has died by then</source>
        <translation>der Träger ist dann schon tot</translation>
    </message>
    <message>
        <source>it falls on the very unit that does it</source>
        <translation>er trifft die Einheit selbst, die ihn ausführt</translation>
    </message>
    <message>
        <source>a line needs an aim</source>
        <translation>eine Linie braucht ein Ziel</translation>
    </message>
    <message>
        <source>only an attack or damage that is about to come can be cancelled</source>
        <translation>nur ein Angriff oder Schaden, der bevorsteht, lässt sich abwenden</translation>
    </message>
    <message>
        <source>a trait is given only by an ability that holds always, such as a status&apos;s</source>
        <translation>ein Merkmal verleiht nur eine Fähigkeit, die immer gilt, etwa die eines Zustands</translation>
    </message>
    <message>
        <source>its amount is 0</source>
        <translation>sein Betrag ist 0</translation>
    </message>
    <message>
        <source>its amount is always 0, since %1</source>
        <translation>sein Betrag ist immer 0, denn %1</translation>
    </message>
    <message>
        <source>in %1, the effect “%2” does nothing: %3</source>
        <translation>in %1 bewirkt der Effekt „%2“ nichts: %3</translation>
    </message>
    <message>
        <source>the unit that it watches</source>
        <translation>die beobachtete Einheit</translation>
    </message>
    <message>
        <source>Let it fall on %1</source>
        <translation>Auf %1 wirken lassen</translation>
    </message>
    <message>
        <source>in %1, a bonus lasts while the ability holds, whatever its rounds</source>
        <translation>in %1 hält ein Bonus, solange die Fähigkeit gilt, gleich wie viele Runden er hat</translation>
    </message>
    <message>
        <source>in %1, a bonus lasts for that attack alone, whatever its rounds</source>
        <translation>in %1 hält ein Bonus nur für diesen Angriff, gleich wie viele Runden er hat</translation>
    </message>
    <message>
        <source>in %1, condition %2 always holds, since %3</source>
        <translation>in %1 gilt Bedingung %2 immer, denn %3</translation>
    </message>
    <message>
        <source>each “%1” that arrives brings another, without end: see %2</source>
        <translation>jede Ankunft von „%1“ bringt eine weitere, ohne Ende: siehe %2</translation>
    </message>
    <message>
        <source>each draw from the deck “%1” leads to another, without end: see %2</source>
        <translation>jedes Ziehen aus dem Deck „%1“ führt zu einem weiteren, ohne Ende: siehe %2</translation>
    </message>
    <message>
        <source>the delayed draws from the deck “%1” multiply without end: see %2</source>
        <translation>das verzögerte Ziehen aus dem Deck „%1“ vermehrt sich ohne Ende: siehe %2</translation>
    </message>
    <message>
        <source>%1 hands back the AP that set it off, so a turn can go on without end</source>
        <translation>%1 gibt die AP zurück, die sie ausgelöst haben, sodass ein Zug endlos dauern kann</translation>
    </message>
    <message>
        <source>Give it a cooldown of 1</source>
        <translation>Eine Abklingzeit von 1 geben</translation>
    </message>
    <message>
        <source>Remove the ability</source>
        <translation>Die Fähigkeit entfernen</translation>
    </message>
    <message>
        <source>Remove the effect</source>
        <translation>Den Effekt entfernen</translation>
    </message>
    <message>
        <source>trigger %1 never fires: the counter “%2” never rises</source>
        <translation>Auslöser %1 löst nie aus: der Zähler „%2“ steigt nie</translation>
    </message>
    <message>
        <source>the triggers</source>
        <translation>die Auslöser</translation>
    </message>
    <message>
        <source>the game stops in round %1, since one action sets off more than %2 abilities and cards: see %3</source>
        <translation>die Partie bricht in Runde %1 ab, weil eine Aktion mehr als %2 Fähigkeiten und Karten auslöst: siehe %3</translation>
    </message>
    <message>
        <source>the game stops in round %1, since more than %2 delayed effects wait: see %3</source>
        <translation>die Partie bricht in Runde %1 ab, weil mehr als %2 verzögerte Effekte warten: siehe %3</translation>
    </message>
    <message>
        <source>the game stops in round %1, since a turn with abilities has more than %2 actions: see %3</source>
        <translation>die Partie bricht in Runde %1 ab, weil ein Zug mit Fähigkeiten mehr als %2 Aktionen hat: siehe %3</translation>
    </message>
    <message>
        <source>Failed ability</source>
        <translation>Misslungene Fähigkeit</translation>
    </message>
    <message>
        <source>Status given</source>
        <translation>Zustand verliehen</translation>
    </message>
    <message>
        <source>Status resisted</source>
        <translation>Zustand abgewehrt</translation>
    </message>
    <message>
        <source>Status ended</source>
        <translation>Zustand beendet</translation>
    </message>
    <message>
        <source>Counter changed</source>
        <translation>Zähler geändert</translation>
    </message>
    <message>
        <source>Attack or damage cancelled</source>
        <translation>Angriff oder Schaden verhindert</translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation>Verwandlung</translation>
    </message>
    <message>
        <source>Change of seat</source>
        <translation>Seitenwechsel</translation>
    </message>
    <message>
        <source>Delayed effect set</source>
        <translation>Verzögerter Effekt gesetzt</translation>
    </message>
    <message>
        <source>Delayed effect falls</source>
        <translation>Verzögerter Effekt tritt ein</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Any unit</source>
        <translation>Beliebige Einheit</translation>
    </message>
    <message>
        <source>A hero</source>
        <translation>Ein Held</translation>
    </message>
    <message>
        <source>Order guard</source>
        <translation>Wache der Bestellung</translation>
    </message>
    <message>
        <source>Who of its side must stay next to an order, or it is lost: nobody, any unit, or a hero.</source>
        <translation>Wer von ihrer Seite neben einer Bestellung bleiben muss, damit sie nicht verfällt: niemand, eine beliebige Einheit oder ein Held.</translation>
    </message>
    <message>
        <source>“ability” needs the name of an “ability”</source>
        <translation>„ability“ braucht unter „ability“ den Namen einer Fähigkeit</translation>
    </message>
    <message>
        <source>Controlled</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>%8 fires for %1 at %3</source>
        <translation>%8 wird für %1 auf %3 ausgelöst</translation>
    </message>
    <message>
        <source>%1 uses %8</source>
        <translation>%1 setzt %8 ein</translation>
    </message>
    <message>
        <source>%1 aims %8 at %2</source>
        <translation>%1 zielt mit %8 auf %2</translation>
    </message>
    <message>
        <source>%1 uses %8 on %4 at %2</source>
        <translation>%1 setzt %8 auf %4 auf %2 ein</translation>
    </message>
    <message>
        <source>%1 gets “%7” until it is cured</source>
        <translation>%1 erhält „%7“ bis zur Heilung</translation>
    </message>
    <message>
        <source>%1 gets “%7” for one round</source>
        <translation>%1 erhält „%7“ für eine Runde</translation>
    </message>
    <message>
        <source>%1 gets “%7” for %5 rounds</source>
        <translation>%1 erhält „%7“ für %5 Runden</translation>
    </message>
    <message>
        <source>the counter “%8” of %1 goes down by %5</source>
        <translation>der Zähler „%8“ von %1 sinkt um %5</translation>
    </message>
    <message>
        <source>the counter “%8” of %1 goes up by %5</source>
        <translation>der Zähler „%8“ von %1 steigt um %5</translation>
    </message>
    <message>
        <source>the counter “%8” goes down by %5</source>
        <translation>der Zähler „%8“ sinkt um %5</translation>
    </message>
    <message>
        <source>the counter “%8” goes up by %5</source>
        <translation>der Zähler „%8“ steigt um %5</translation>
    </message>
    <message>
        <source>%1 goes back to the wild side</source>
        <translation>%1 kehrt zur Wildnis zurück</translation>
    </message>
    <message>
        <source>%1 goes back to seat %6</source>
        <translation>%1 kehrt zu Spieler %6 zurück</translation>
    </message>
    <message>
        <source>%1 joins the wild side for good</source>
        <translation>%1 wechselt für immer zur Wildnis</translation>
    </message>
    <message>
        <source>%1 joins seat %6 for good</source>
        <translation>%1 wechselt für immer zu Spieler %6</translation>
    </message>
    <message>
        <source>%1 joins the wild side until the next update</source>
        <translation>%1 wechselt bis zur nächsten Aktualisierung zur Wildnis</translation>
    </message>
    <message>
        <source>%1 joins seat %6 until the next update</source>
        <translation>%1 wechselt bis zur nächsten Aktualisierung zu Spieler %6</translation>
    </message>
    <message>
        <source>%1 joins the wild side for %5 rounds</source>
        <translation>%1 wechselt für %5 Runden zur Wildnis</translation>
    </message>
    <message>
        <source>%1 joins seat %6 for %5 rounds</source>
        <translation>%1 wechselt für %5 Runden zu Spieler %6</translation>
    </message>
    <message>
        <source>%1 tries %8, and the roll fails</source>
        <translation>%1 versucht %8, doch der Wurf misslingt</translation>
    </message>
    <message>
        <source>%1 is immune to “%7”</source>
        <translation>%1 ist immun gegen „%7“</translation>
    </message>
    <message>
        <source>%1 is cured of “%7”</source>
        <translation>%1 wird von „%7“ geheilt</translation>
    </message>
    <message>
        <source>“%7” on %1 wears off</source>
        <translation>„%7“ klingt bei %1 ab</translation>
    </message>
    <message>
        <source>the attack of %4 on %1 comes to nothing</source>
        <translation>der Angriff von %4 auf %1 geht ins Leere</translation>
    </message>
    <message>
        <source>%1 is spared %5 damage</source>
        <translation>%1 entgeht %5 Schaden</translation>
    </message>
    <message>
        <source>%1 at %2 turns into “%7”, at full health</source>
        <translation>%1 auf %2 verwandelt sich mit vollen LP in „%7“</translation>
    </message>
    <message>
        <source>a delayed effect (%8) will fall in the next update</source>
        <translation>ein verzögerter Effekt (%8) tritt bei der nächsten Aktualisierung ein</translation>
    </message>
    <message>
        <source>a delayed effect (%8) will fall in %5 rounds</source>
        <translation>ein verzögerter Effekt (%8) tritt in %5 Runden ein</translation>
    </message>
    <message>
        <source>a delayed effect (%8) falls</source>
        <translation>ein verzögerter Effekt (%8) tritt ein</translation>
    </message>
    <message>
        <source>“%1” (%2)</source>
        <translation>„%1“ (%2)</translation>
    </message>
    <message>
        <source>uses left: %1</source>
        <translation>Einsätze übrig: %1</translation>
    </message>
    <message>
        <source>ready in round %1</source>
        <translation>bereit in Runde %1</translation>
    </message>
    <message>
        <source>no AP, once a turn</source>
        <translation>keine AP, einmal pro Zug</translation>
    </message>
    <message>
        <source>copies left: %1</source>
        <translation>Exemplare übrig: %1</translation>
    </message>
    <message>
        <source>that ability&apos;s conditions do not hold</source>
        <translation>die Bedingungen dieser Fähigkeit sind nicht erfüllt</translation>
    </message>
    <message>
        <source>there is nothing to aim it at, in range and in sight</source>
        <translation>in Reichweite und Sicht gibt es kein Ziel dafür</translation>
    </message>
    <message>
        <source>flies</source>
        <translation>fliegt</translation>
    </message>
    <message>
        <source>attacks without sight</source>
        <translation>greift ohne Sicht an</translation>
    </message>
    <message>
        <source>ignores armour</source>
        <translation>ignoriert Rüstung</translation>
    </message>
    <message>
        <source>stunned</source>
        <translation>betäubt</translation>
    </message>
    <message>
        <source>rooted</source>
        <translation>festgesetzt</translation>
    </message>
    <message>
        <source>disarmed</source>
        <translation>entwaffnet</translation>
    </message>
    <message>
        <source>has an immunity</source>
        <translation>hat eine Immunität</translation>
    </message>
    <message>
        <source>cannot be pushed</source>
        <translation>lässt sich nicht stoßen</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>taunts</source>
        <translation>provoziert</translation>
    </message>
    <message>
        <source>holds enemies next to it</source>
        <translation>hält benachbarte Gegner fest</translation>
    </message>
    <message>
        <source>until it is cured</source>
        <translation>bis zur Heilung</translation>
    </message>
    <message>
        <source>until round %1 begins</source>
        <translation>bis Runde %1 beginnt</translation>
    </message>
    <message>
        <source>In effect</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>Falls here when round %1 begins</source>
        <translation>Tritt hier ein, wenn Runde %1 beginnt</translation>
    </message>
    <message>
        <source>it will use “%4”. An ability that it can pay for comes before its rules.</source>
        <translation>sie wird „%4“ einsetzen. Eine Fähigkeit, die sie bezahlen kann, geht ihren Regeln vor.</translation>
    </message>
    <message>
        <source>it will aim “%4” at %2. An ability that it can pay for and aim comes before its rules.</source>
        <translation>sie wird mit „%4“ auf %2 zielen. Eine Fähigkeit, die sie bezahlen kann und die ein Ziel hat, geht ihren Regeln vor.</translation>
    </message>
    <message>
        <source>it will attack at %2. Rule 1: an enemy in range comes first.</source>
        <translation>sie wird auf %2 angreifen. Regel 1: Ein Gegner in Reichweite geht vor.</translation>
    </message>
    <message>
        <source>it will stay: it is rooted, and no enemy is in range.</source>
        <translation>sie bleibt stehen: Sie ist festgesetzt, und kein Gegner ist in Reichweite.</translation>
    </message>
    <message>
        <source>it will stay: an enemy that it has stepped next to holds it for this turn.</source>
        <translation>sie bleibt stehen: Ein Gegner, neben den sie gezogen ist, hält sie für diesen Zug fest.</translation>
    </message>
    <message>
        <source>it will do nothing: it is stunned.</source>
        <translation>sie wird nichts tun: Sie ist betäubt.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>it will do nothing: an ability cuts its turn short.</source>
        <translation>sie wird nichts tun: Eine Fähigkeit beendet ihren Zug vorzeitig.</translation>
    </message>
    <message>
        <source>%1 is summoned to %2</source>
        <translation>%1 wird auf %2 beschworen</translation>
    </message>
    <message>
        <source>the order for %4 at %2 is left without its guard, and is lost with its Rad</source>
        <translation>die Bestellung für %4 auf %2 bleibt ohne Wache und verfällt samt Rad</translation>
    </message>
    <message>
        <source>“%7” is drawn for %1</source>
        <translation>für %1 wird „%7“ gezogen</translation>
    </message>
    <message>
        <source>%1 leaps from %3 to %2</source>
        <translation>%1 springt von %3 nach %2</translation>
    </message>
    <message>
        <source>%1 goes from %3 to %2, trading places with %4</source>
        <translation>%1 wechselt von %3 nach %2 und tauscht den Platz mit %4</translation>
    </message>
    <message>
        <source>%1 at %2 is stunned, and loses its turn</source>
        <translation>%1 auf %2 ist betäubt und setzt aus</translation>
    </message>
    <message>
        <source>%1 at %2 waits: it is rooted, and can attack nobody from there</source>
        <translation>%1 auf %2 wartet: festgesetzt, und von dort ist niemand anzugreifen</translation>
    </message>
    <message>
        <source>%1 at %2 waits: an enemy next to it holds it there</source>
        <translation>%1 auf %2 wartet: von einem benachbarten Gegner festgehalten</translation>
    </message>
    <message>
        <source>%1 is stopped short and takes %5, leaving %6 HP</source>
        <translation>%1 prallt auf und erleidet %5 Schaden, es bleiben %6 LP</translation>
    </message>
    <message>
        <source>%1 at %2 leaves the board: the seat that it would go back to is out</source>
        <translation>%1 auf %2 verlässt den Spielplan: Der frühere Besitzer ist ausgeschieden</translation>
    </message>
    <message>
        <source>%5 × %8 cannot be summoned to %2: the seat&apos;s summoned figures are at their cap</source>
        <translation>%5 × %8 kann auf %2 nicht beschworen werden: Die beschworenen Figuren des Spielers haben ihr Limit erreicht</translation>
    </message>
    <message>
        <source>%1 has lost, and is out</source>
        <translation>%1 hat verloren und scheidet aus</translation>
    </message>
    <message>
        <source>%1 gets %9 for this attack</source>
        <translation>%1 erhält %9 für diesen Angriff</translation>
    </message>
    <message>
        <source>the counter “%1” has reached %2</source>
        <translation>der Zähler „%1“ hat %2 erreicht</translation>
    </message>
    <message>
        <source>the map is cleared</source>
        <translation>der Spielplan ist geräumt</translation>
    </message>
    <message>
        <source>%1 AP for each attack</source>
        <translation>%1 AP je Angriff</translation>
    </message>
    <message>
        <source>%1 Rad on its prices</source>
        <translation>%1 Rad auf alle Preise</translation>
    </message>
    <message>
        <source>%1 cannot use an ability: %3</source>
        <translation>%1 kann keine Fähigkeit einsetzen: %3</translation>
    </message>
    <message>
        <source>a tile or a spawner blocks the line of sight</source>
        <translation>eine Kachel, eine Brutstätte oder ein Synthesizer versperrt die Sicht</translation>
    </message>
    <message>
        <source>it is stunned</source>
        <translation>die Einheit ist betäubt</translation>
    </message>
    <message>
        <source>it is rooted</source>
        <translation>die Einheit ist festgesetzt</translation>
    </message>
    <message>
        <source>an enemy that it has stepped next to holds it for this turn</source>
        <translation>ein Gegner, neben den die Einheit gezogen ist, hält sie für diesen Zug fest</translation>
    </message>
    <message>
        <source>it is disarmed</source>
        <translation>die Einheit ist entwaffnet</translation>
    </message>
    <message>
        <source>that unit is hidden, and can be reached only from the next hex</source>
        <translation>diese Einheit ist verborgen und nur vom Nachbarfeld aus zu erreichen</translation>
    </message>
    <message>
        <source>an enemy in its reach taunts, and must be attacked instead</source>
        <translation>ein Gegner in Reichweite provoziert und muss stattdessen angegriffen werden</translation>
    </message>
    <message>
        <source>it has none of that name to use</source>
        <translation>die Einheit hat keine einsetzbare dieses Namens</translation>
    </message>
    <message>
        <source>that ability is cooling down</source>
        <translation>diese Fähigkeit klingt noch ab</translation>
    </message>
    <message>
        <source>that ability has no uses left</source>
        <translation>diese Fähigkeit hat keine Einsätze mehr</translation>
    </message>
    <message>
        <source>that ability works once a turn</source>
        <translation>diese Fähigkeit wirkt nur einmal pro Zug</translation>
    </message>
    <message>
        <source>that ability must be aimed at %4</source>
        <translation>diese Fähigkeit muss auf %4 zielen</translation>
    </message>
    <message>
        <source>“%3” works only through its abilities</source>
        <translation>„%3“ wirkt nur durch seine Fähigkeiten</translation>
    </message>
    <message>
        <source>its bearer</source>
        <translation>ihren Träger</translation>
    </message>
    <message>
        <source>an ally</source>
        <translation>eine verbündete Einheit</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>eine feindliche Einheit</translation>
    </message>
    <message>
        <source>a free hex</source>
        <translation>ein freies Feld</translation>
    </message>
    <message>
        <source>a hex without a wall</source>
        <translation>ein Feld ohne Mauer</translation>
    </message>
    <message>
        <source>%1 cannot use “%4” at %2: %3</source>
        <translation>%1 kann „%4“ auf %2 nicht einsetzen: %3</translation>
    </message>
    <message>
        <source>there is no “%1” to try</source>
        <translation>es gibt kein „%1“ zum Ausprobieren</translation>
    </message>
    <message>
        <source>Trial of %1</source>
        <translation>Probe: %1</translation>
    </message>
    <message>
        <source>Give %1</source>
        <translation>%1 verleihen</translation>
    </message>
    <message>
        <source>Wound</source>
        <translation>Verwunden</translation>
    </message>
    <message>
        <source>Finish off</source>
        <translation>Erledigen</translation>
    </message>
    <message>
        <source>Summon %1</source>
        <translation>%1 beschwören</translation>
    </message>
    <message>
        <source>Tester</source>
        <translation>Tester</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Sparring dummy</source>
        <translation>Sparringspuppe</translation>
    </message>
    <message>
        <source>Armoured dummy</source>
        <translation>Gepanzerte Puppe</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>Puppe</translation>
    </message>
    <message>
        <source>Frail dummy</source>
        <translation>Morsche Puppe</translation>
    </message>
    <message>
        <source>the card “%1” is not of a kind that fits here</source>
        <translation>die Art der Karte „%1“ passt hier nicht</translation>
    </message>
    <message>
        <source>“%1” may be “%2” or “%3”: write one of those</source>
        <translation>„%1“ kann „%2“ oder „%3“ sein: Schreiben Sie eines davon</translation>
    </message>
    <message>
        <source>“%1” is not understood; did you mean “%2”?</source>
        <translation>„%1“ wird nicht verstanden; meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>the sentence stops too early</source>
        <translation>der Satz endet zu früh</translation>
    </message>
    <message>
        <source>the sentence stops too early; it can go on with %1</source>
        <translation>der Satz endet zu früh; er kann weitergehen mit %1</translation>
    </message>
    <message>
        <source>“%1” is not understood here; the sentence can go on with %2</source>
        <translation>„%1“ wird hier nicht verstanden; der Satz kann weitergehen mit %2</translation>
    </message>
    <message>
        <source>“%1” is no known word or name; put a name that is still to come in quotes</source>
        <translation>„%1“ ist weder als Wort noch als Name bekannt; setzen Sie einen Namen, den es noch nicht gibt, in Anführungszeichen</translation>
    </message>
    <message>
        <source>“%1” is not understood here</source>
        <translation>„%1“ wird hier nicht verstanden</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Nobody walks on it, but all see and shoot across it.</source>
        <translation>Niemand betritt es, aber alle sehen und schießen darüber hinweg.</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>It slows heroes and drones, blocks the sight and gives 1 armour.</source>
        <translation>Er bremst Helden und Drohnen, versperrt die Sicht und gibt 1 Rüstung.</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>Lava</translation>
    </message>
    <message>
        <source>It deals 3 damage to whoever enters it, and 1 in each update.</source>
        <translation>Wer sie betritt, erleidet 3 Schaden, und 1 in jeder Aktualisierung.</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>A turn that starts on it has 1 AP more.</source>
        <translation>Ein Zug, der auf ihr beginnt, hat 1 AP mehr.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Wild units that reach it are gone, and each figure adds 1 to the counter “leaks”.</source>
        <translation>Wilde Einheiten, die es erreichen, verschwinden, und jede Figur erhöht den Zähler „leaks“ um 1.</translation>
    </message>
    <message>
        <source>this number must be from %1 to %2</source>
        <translation>diese Zahl muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
        <source>there is no such unit here: write “this unit”, or which units are meant</source>
        <translation>eine solche Einheit gibt es hier nicht: Schreiben Sie „this unit“ oder welche Einheiten gemeint sind</translation>
    </message>
    <message>
        <source>it is not clear who is meant: write “this unit” or “%1”</source>
        <translation>es ist unklar, wer gemeint ist: Schreiben Sie „this unit“ oder „%1“</translation>
    </message>
    <message>
        <source>a roll is two numbers, the least first</source>
        <translation>ein Wurf besteht aus zwei Zahlen, die kleinere zuerst</translation>
    </message>
    <message>
        <source>a distance is from this unit to another</source>
        <translation>eine Entfernung reicht von dieser Einheit zu einer anderen</translation>
    </message>
    <message>
        <source>an ability with this occasion cannot have that</source>
        <translation>eine Fähigkeit mit diesem Anlass kann das nicht haben</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>„%1“ ist zweimal angegeben</translation>
    </message>
    <message>
        <source>the line is longer than the limit of %1 bytes</source>
        <translation>die Zeile ist länger als die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>a quote is not closed</source>
        <translation>ein Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>brackets lie within one another past the limit of %1 deep</source>
        <translation>Klammern sind tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>, if %1</source>
        <translation>, falls %1</translation>
    </message>
    <message>
        <source>aimed at %1</source>
        <translation>gezielt auf %1</translation>
    </message>
    <message>
        <source>range %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>%1% chance</source>
        <translation>%1 % Chance</translation>
    </message>
    <message>
        <source>cooldown %1</source>
        <translation>Abklingzeit %1</translation>
    </message>
    <message>
        <source>once</source>
        <translation>einmal</translation>
    </message>
    <message>
        <source>%1 uses</source>
        <translation>%1-mal</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>tu nichts</translation>
    </message>
    <message>
        <source>When %1 uses an ability</source>
        <translation>Wenn %1 eine Fähigkeit einsetzt</translation>
    </message>
    <message>
        <source>When %1 arrives</source>
        <translation>Wenn %1 erscheint</translation>
    </message>
    <message>
        <source>Each update, for %1</source>
        <translation>In jeder Aktualisierung, für %1</translation>
    </message>
    <message>
        <source>When %1 starts its turn</source>
        <translation>Wenn %1 ihren Zug beginnt</translation>
    </message>
    <message>
        <source>When %1 ends its turn</source>
        <translation>Wenn %1 ihren Zug beendet</translation>
    </message>
    <message>
        <source>When %1 enters a hex</source>
        <translation>Wenn %1 ein Feld betritt</translation>
    </message>
    <message>
        <source>When an enemy comes within %1 of %2</source>
        <translation>Wenn ein Feind in den Umkreis %1 um %2 kommt</translation>
    </message>
    <message>
        <source>When %1 merges</source>
        <translation>Wenn %1 verschmilzt</translation>
    </message>
    <message>
        <source>Before %1 attacks</source>
        <translation>Bevor %1 angreift</translation>
    </message>
    <message>
        <source>Before %1 is attacked</source>
        <translation>Bevor %1 angegriffen wird</translation>
    </message>
    <message>
        <source>Before %1 takes damage</source>
        <translation>Bevor %1 Schaden erleidet</translation>
    </message>
    <message>
        <source>When %1 hits</source>
        <translation>Wenn %1 trifft</translation>
    </message>
    <message>
        <source>When %1 is struck</source>
        <translation>Wenn %1 getroffen wird</translation>
    </message>
    <message>
        <source>When %1 kills</source>
        <translation>Wenn %1 tötet</translation>
    </message>
    <message>
        <source>When %1 dies</source>
        <translation>Wenn %1 stirbt</translation>
    </message>
    <message>
        <source>Use on %1 within %2</source>
        <translation>Einsatz auf %1 im Umkreis %2</translation>
    </message>
    <message>
        <source>When an enemy comes within %1</source>
        <translation>Wenn ein Feind in den Umkreis %1 kommt</translation>
    </message>
    <message>
        <source>a hex</source>
        <translation>ein Feld</translation>
    </message>
    <message>
        <source>this unit</source>
        <translation>diese Einheit</translation>
    </message>
    <message>
        <source>that unit</source>
        <translation>jene Einheit</translation>
    </message>
    <message>
        <source>it</source>
        <translation>sie</translation>
    </message>
    <message>
        <source>the other</source>
        <translation>das Gegenüber</translation>
    </message>
    <message>
        <source>the bearer</source>
        <translation>die tragende Einheit</translation>
    </message>
    <message>
        <source>each %1</source>
        <translation>jede %1</translation>
    </message>
    <message>
        <source>each of %1</source>
        <translation>jeweils %1</translation>
    </message>
    <message>
        <source>each hex</source>
        <translation>jedes Feld</translation>
    </message>
    <message>
        <source>the nearest hex</source>
        <translation>das nächste Feld</translation>
    </message>
    <message>
        <source>a random hex</source>
        <translation>ein zufälliges Feld</translation>
    </message>
    <message>
        <source>the %1 nearest hexes</source>
        <translation>die %1 nächsten Felder</translation>
    </message>
    <message>
        <source>%1 random hexes</source>
        <translation>%1 zufällige Felder</translation>
    </message>
    <message>
        <source>any %1</source>
        <translation>eine %1</translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation>eine Einheit der Auswahl (%1)</translation>
    </message>
    <message>
        <source>those that are %1</source>
        <translation>Einheiten der Auswahl (%1)</translation>
    </message>
    <message>
        <source>those among %1</source>
        <translation>Einheiten der Auswahl (%1)</translation>
    </message>
    <message>
        <source>the nearest %1</source>
        <translation>die nächste %1</translation>
    </message>
    <message>
        <source>the weakest %1</source>
        <translation>die schwächste %1</translation>
    </message>
    <message>
        <source>a random %1</source>
        <translation>eine zufällige %1</translation>
    </message>
    <message>
        <source>the %1 nearest %2</source>
        <translation>die %1 nächsten %2</translation>
    </message>
    <message>
        <source>the %1 weakest %2</source>
        <translation>die %1 schwächsten %2</translation>
    </message>
    <message>
        <source>%1 random %2</source>
        <translation>%1 zufällige %2</translation>
    </message>
    <message>
        <source>enemy %1</source>
        <translation>Feind-%1</translation>
    </message>
    <message>
        <source>allied %1</source>
        <translation>Freund-%1</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>Feindeinheit</translation>
    </message>
    <message>
        <source>ally</source>
        <translation>Freundeinheit</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>enemies</source>
        <translation>Feindeinheiten</translation>
    </message>
    <message>
        <source>allies</source>
        <translation>Freundeinheiten</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>hero</source>
        <translation>Heldeneinheit</translation>
    </message>
    <message>
        <source>drone</source>
        <translation>Drohne</translation>
    </message>
    <message>
        <source>critter</source>
        <translation>Kreatur</translation>
    </message>
    <message>
        <source>breeder</source>
        <translation>Brutstätte</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1-Einheiten</translation>
    </message>
    <message>
        <source>heroes</source>
        <translation>Helden</translation>
    </message>
    <message>
        <source>drones</source>
        <translation>Drohnen</translation>
    </message>
    <message>
        <source>critters</source>
        <translation>Kreaturen</translation>
    </message>
    <message>
        <source>breeders</source>
        <translation>Brutstätten</translation>
    </message>
    <message>
        <source>of genus %1</source>
        <translation>der Gattung %1</translation>
    </message>
    <message>
        <source>of kind %1</source>
        <translation>der Art %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>(if %1)</source>
        <translation>(falls %1)</translation>
    </message>
    <message>
        <source>at or next to %1</source>
        <translation>im Umkreis 1 um %1 samt Mitte</translation>
    </message>
    <message>
        <source>at or within %1 of %2</source>
        <translation>im Umkreis %1 um %2 samt Mitte</translation>
    </message>
    <message>
        <source>on the hex of %1</source>
        <translation>auf demselben Feld wie %1</translation>
    </message>
    <message>
        <source>next to %1</source>
        <translation>angrenzend an %1</translation>
    </message>
    <message>
        <source>within %1</source>
        <translation>im Umkreis %1</translation>
    </message>
    <message>
        <source>within %1 of %2</source>
        <translation>im Umkreis %1 um %2</translation>
    </message>
    <message>
        <source>in a line of %1</source>
        <translation>in einer Linie der Länge %1</translation>
    </message>
    <message>
        <source>in the area %1</source>
        <translation>im Gebiet %1</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1 %2 hat</translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <translation>%1 %2 nicht hat</translation>
    </message>
    <message>
        <source>%1 is wild</source>
        <translation>%1 wild ist</translation>
    </message>
    <message>
        <source>%1 is not wild</source>
        <translation>%1 nicht wild ist</translation>
    </message>
    <message>
        <source>%1 is wounded</source>
        <translation>%1 verwundet ist</translation>
    </message>
    <message>
        <source>%1 is unhurt</source>
        <translation>%1 unverletzt ist</translation>
    </message>
    <message>
        <source>%1 is next to this unit</source>
        <translation>%1 neben dieser Einheit steht</translation>
    </message>
    <message>
        <source>%1 has %2 %3</source>
        <translation>%1 %2 %3 hat</translation>
    </message>
    <message>
        <source>there is %1</source>
        <translation>es %1 gibt</translation>
    </message>
    <message>
        <source>there are no %1</source>
        <translation>es keine %1 gibt</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 %2 beträgt</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>twice %1</source>
        <translation>zweimal %1</translation>
    </message>
    <message>
        <source>minus %1</source>
        <translation>minus %1</translation>
    </message>
    <message>
        <source>%1 times %2</source>
        <translation>%1-mal %2</translation>
    </message>
    <message>
        <source>the damage dealt</source>
        <translation>die Schadenshöhe</translation>
    </message>
    <message>
        <source>the distance to %1</source>
        <translation>die Entfernung bis an %1</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>die Anzahl %1</translation>
    </message>
    <message>
        <source>the round</source>
        <translation>die Rundenzahl</translation>
    </message>
    <message>
        <source>the presence of %1 on %2</source>
        <translation>das Vorliegen von %1 (%2)</translation>
    </message>
    <message>
        <source>its %1</source>
        <translation>%1 (ihr Wert)</translation>
    </message>
    <message>
        <source>%1&apos;s %2</source>
        <translation>%2 (%1)</translation>
    </message>
    <message>
        <source>seat</source>
        <translation>Spielernummer</translation>
    </message>
    <message>
        <source>tile level</source>
        <translation>Kachelstufe</translation>
    </message>
    <message>
        <source>wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>anger</source>
        <translation>Wut</translation>
    </message>
    <message>
        <source>its counter %1</source>
        <translation>Zähler %1 (ihr eigener)</translation>
    </message>
    <message>
        <source>%1&apos;s counter %2</source>
        <translation>Zähler %2 (%1)</translation>
    </message>
    <message>
        <source>the counter %1</source>
        <translation>Zähler %1</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>AP per attack</source>
        <translation>AP je Angriff</translation>
    </message>
    <message>
        <source>Rad cost</source>
        <translation>Rad-Kosten</translation>
    </message>
    <message>
        <source>1 round</source>
        <translation>1 Runde</translation>
    </message>
    <message>
        <source>%1 rounds</source>
        <translation>%1 Runden</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>1 hex</source>
        <translation>1 Feld</translation>
    </message>
    <message>
        <source>%1 hexes</source>
        <translation>%1 Felder</translation>
    </message>
    <message>
        <source>with %1 collision damage</source>
        <translation>mit %1 Aufprallschaden</translation>
    </message>
    <message>
        <source>%1,%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>along %1</source>
        <translation>entlang %1</translation>
    </message>
    <message>
        <source>(only %1)</source>
        <translation>(nur %1)</translation>
    </message>
    <message>
        <source>(only genus %1)</source>
        <translation>(nur Gattung %1)</translation>
    </message>
    <message>
        <source>(all of them)</source>
        <translation>(alle)</translation>
    </message>
    <message>
        <source>(at most %1)</source>
        <translation>(höchstens %1)</translation>
    </message>
    <message>
        <source>is stunned</source>
        <translation>ist betäubt</translation>
    </message>
    <message>
        <source>is rooted</source>
        <translation>ist festgesetzt</translation>
    </message>
    <message>
        <source>is disarmed</source>
        <translation>ist entwaffnet</translation>
    </message>
    <message>
        <source>is immune to %1</source>
        <translation>ist immun gegen %1</translation>
    </message>
    <message>
        <source>is immune to every status</source>
        <translation>ist immun gegen jeden Zustand</translation>
    </message>
    <message>
        <source>is steady</source>
        <translation>ist standfest</translation>
    </message>
    <message>
        <source>is hidden</source>
        <translation>ist verborgen</translation>
    </message>
    <message>
        <source>holds enemies that step next to it</source>
        <translation>hält Feinde fest, die daneben treten</translation>
    </message>
    <message>
        <source>Its attacks poison.</source>
        <translation>Ihre Angriffe wirken als Gift.</translation>
    </message>
    <message>
        <source>Its attacks may set the victim on fire.</source>
        <translation>Ihre Angriffe können das Opfer in Brand setzen.</translation>
    </message>
    <message>
        <source>Those whom it wounds are hurt by every step.</source>
        <translation>Wen sie verwundet, der blutet bei jedem Schritt.</translation>
    </message>
    <message>
        <source>Now and then, its victim loses a turn.</source>
        <translation>Ab und zu ist ihr Opfer betäubt und verliert einen Zug.</translation>
    </message>
    <message>
        <source>Its victims have less AP.</source>
        <translation>Ihre Opfer sind verlangsamt und haben weniger AP.</translation>
    </message>
    <message>
        <source>It heals by the health that it takes.</source>
        <translation>Lebensraub: Sie heilt um die LP, die sie nimmt.</translation>
    </message>
    <message>
        <source>Its attacks throw the victim back.</source>
        <translation>Rückstoß: Ihre Angriffe werfen das Opfer zurück.</translation>
    </message>
    <message>
        <source>Its attacks also hurt those beside the victim.</source>
        <translation>Ihre Angriffe verletzen auch, wer neben dem Opfer steht.</translation>
    </message>
    <message>
        <source>Each of its attacks is followed by a second.</source>
        <translation>Auf jeden ihrer Angriffe folgt ein zweiter.</translation>
    </message>
    <message>
        <source>Some of its attacks hit much harder.</source>
        <translation>Manche ihrer Angriffe treffen kritisch und viel härter.</translation>
    </message>
    <message>
        <source>It hits harder when it and an ally stand next to the victim.</source>
        <translation>Sie trifft härter, wenn sie und ein Verbündeter neben dem Opfer stehen.</translation>
    </message>
    <message>
        <source>Each step before an attack adds to its damage.</source>
        <translation>Ansturm: Jeder Schritt vor einem Angriff erhöht dessen Schaden.</translation>
    </message>
    <message>
        <source>It finishes off a victim that is nearly dead.</source>
        <translation>Sie gibt einem fast toten Opfer den Rest.</translation>
    </message>
    <message>
        <source>Armour does not help against it.</source>
        <translation>Rüstung hilft nicht gegen sie.</translation>
    </message>
    <message>
        <source>It shoots over walls.</source>
        <translation>Sie schießt über Mauern.</translation>
    </message>
    <message>
        <source>It hits harder once it is hurt.</source>
        <translation>Sie trifft härter, sobald sie verletzt ist.</translation>
    </message>
    <message>
        <source>Each kill makes it stronger for good.</source>
        <translation>Jedes Töten macht sie dauerhaft stärker.</translation>
    </message>
    <message>
        <source>Its kills pay.</source>
        <translation>Jedes Töten bringt ihr Rad ein.</translation>
    </message>
    <message>
        <source>Once a round, it attacks an enemy that moves within its reach.</source>
        <translation>Einmal je Runde greift sie einen Feind an, der sich in ihrer Reichweite bewegt.</translation>
    </message>
    <message>
        <source>It strikes back.</source>
        <translation>Sie schlägt zurück.</translation>
    </message>
    <message>
        <source>It hurts whoever attacks it from the next hex.</source>
        <translation>Dornen verletzen jeden, der sie vom Nachbarfeld aus angreift.</translation>
    </message>
    <message>
        <source>Some attacks miss it.</source>
        <translation>Manchen Angriffen kann sie ausweichen.</translation>
    </message>
    <message>
        <source>It blocks the next damage.</source>
        <translation>Ein Schild fängt den nächsten Schaden ab.</translation>
    </message>
    <message>
        <source>Enemies that could attack it must do so.</source>
        <translation>Spott: Feinde, die sie angreifen könnten, müssen es tun.</translation>
    </message>
    <message>
        <source>Enemies cannot run past it.</source>
        <translation>Feinde können nicht an ihr vorbeilaufen.</translation>
    </message>
    <message>
        <source>It can be attacked only from the next hex.</source>
        <translation>Tarnung: Sie kann nur vom Nachbarfeld aus angegriffen werden.</translation>
    </message>
    <message>
        <source>Nothing pushes or pulls it.</source>
        <translation>Nichts stößt oder zieht sie.</translation>
    </message>
    <message>
        <source>No status takes hold of it.</source>
        <translation>Sie ist immun gegen jeden Zustand.</translation>
    </message>
    <message>
        <source>It heals a little every round.</source>
        <translation>Sie heilt jede Runde ein wenig.</translation>
    </message>
    <message>
        <source>Rough ground and traps do not bother it.</source>
        <translation>Sie fliegt über schwieriges Gelände und Fallen.</translation>
    </message>
    <message>
        <source>It jumps over whatever lies between.</source>
        <translation>Sie springt über alles, was dazwischen liegt.</translation>
    </message>
    <message>
        <source>Now and then, it has a longer turn.</source>
        <translation>Ab und zu hat sie einen längeren Zug.</translation>
    </message>
    <message>
        <source>It trades places with an ally.</source>
        <translation>Sie tauscht den Platz mit einem Verbündeten.</translation>
    </message>
    <message>
        <source>It drags an enemy towards itself.</source>
        <translation>Sie zieht einen Feind zu sich heran.</translation>
    </message>
    <message>
        <source>It throws back the enemies around it.</source>
        <translation>Sie wirft die Feinde um sich herum zurück.</translation>
    </message>
    <message>
        <source>It hurts one enemy from afar, whatever its armour.</source>
        <translation>Sie verletzt einen Feind aus der Ferne, trotz jeder Rüstung.</translation>
    </message>
    <message>
        <source>It hurts everyone around a hex, allies too.</source>
        <translation>Sie verletzt alle um ein Feld herum, auch Verbündete.</translation>
    </message>
    <message>
        <source>It hurts everyone in a line, allies too.</source>
        <translation>Sie verletzt alle in einer Linie, auch Verbündete.</translation>
    </message>
    <message>
        <source>It marks hexes that are hit in the next round.</source>
        <translation>Sie markiert Felder, die in der nächsten Runde getroffen werden.</translation>
    </message>
    <message>
        <source>It hurts one enemy, and two more nearby.</source>
        <translation>Sie verletzt einen Feind und zwei weitere in der Nähe.</translation>
    </message>
    <message>
        <source>It keeps an enemy from moving.</source>
        <translation>Sie hindert einen Feind an der Bewegung.</translation>
    </message>
    <message>
        <source>It keeps an enemy from attacking.</source>
        <translation>Sie hindert einen Feind am Angriff.</translation>
    </message>
    <message>
        <source>It makes an enemy&apos;s attacks weaker.</source>
        <translation>Sie schwächt die Angriffe eines Feinds.</translation>
    </message>
    <message>
        <source>An enemy that is no hero changes sides for a while.</source>
        <translation>Ein Feind, der kein Held ist, wechselt für eine Weile die Seite.</translation>
    </message>
    <message>
        <source>It builds walls.</source>
        <translation>Sie baut Mauern.</translation>
    </message>
    <message>
        <source>It sets traps.</source>
        <translation>Sie stellt Fallen.</translation>
    </message>
    <message>
        <source>It heals an ally.</source>
        <translation>Sie heilt einen Verbündeten.</translation>
    </message>
    <message>
        <source>It rids an ally of every status.</source>
        <translation>Sie befreit einen Verbündeten von jedem Zustand.</translation>
    </message>
    <message>
        <source>Allies next to it hit harder.</source>
        <translation>Verbündete neben ihr treffen härter.</translation>
    </message>
    <message>
        <source>Allies next to it have more armour.</source>
        <translation>Verbündete neben ihr haben mehr Rüstung.</translation>
    </message>
    <message>
        <source>It earns Rad every round.</source>
        <translation>Sie bringt jede Runde Rad ein.</translation>
    </message>
    <message>
        <source>It calls up a helper.</source>
        <translation>Sie kann einen Helfer beschwören.</translation>
    </message>
    <message>
        <source>What does it summon?</source>
        <translation>Was beschwört sie?</translation>
    </message>
    <message>
        <source>When it dies, two others take its place.</source>
        <translation>Wenn sie stirbt, treten zwei andere an ihre Stelle.</translation>
    </message>
    <message>
        <source>What does it split into?</source>
        <translation>In was teilt sie sich?</translation>
    </message>
    <message>
        <source>When it dies, it hurts everyone around it.</source>
        <translation>Wenn sie stirbt, explodiert sie und verletzt alle um sich herum.</translation>
    </message>
    <message>
        <source>Each fallen ally makes it stronger for good.</source>
        <translation>Jeder gefallene Verbündete macht sie dauerhaft stärker.</translation>
    </message>
    <message>
        <source>When it is badly hurt, it turns into another card at full health.</source>
        <translation>Zweite Phase: Schwer verletzt wird sie zu einer anderen Karte mit vollen LP.</translation>
    </message>
    <message>
        <source>What does it become?</source>
        <translation>Zu was wird sie?</translation>
    </message>
    <message>
        <source>Its team loses if it dies.</source>
        <translation>Ihr Team verliert, wenn sie stirbt.</translation>
    </message>
    <message>
        <source>character %1</source>
        <translation>Zeichen %1</translation>
    </message>
    <message>
        <source>line %1, character %2</source>
        <translation>Zeile %1, Zeichen %2</translation>
    </message>
    <message>
        <source>a second ability begins here</source>
        <translation>hier beginnt eine zweite Fähigkeit</translation>
    </message>
    <message>
        <source>a condition needs “atLeast”, “atMost” or both</source>
        <translation>eine Bedingung braucht „atLeast“, „atMost“ oder beides</translation>
    </message>
    <message>
        <source>this can only be true</source>
        <translation>hier ist nur true möglich</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 values, where a field or property counts as %2, a piece or other record as %3, and an ability, effect or condition as %4</source>
        <translation>die Datei überschreitet die Grenze von %1 Werten, wobei ein Datenfeld oder eine Eigenschaft als %2 zählt, ein Objekt oder anderer Datensatz als %3 und eine Fähigkeit, ein Effekt oder eine Bedingung als %4</translation>
    </message>
    <message>
        <source>Stopped in round %1</source>
        <translation>Angehalten in Runde %1</translation>
    </message>
    <message>
        <source>“%1” means nothing to %2, by its occasion or its aim</source>
        <translation>„%1“ hat für %2 keine Bedeutung, nach Anlass oder Ziel</translation>
    </message>
    <message>
        <source>“%1” means nothing to that kind of reading, in %2</source>
        <translation>„%1“ hat für diese Art von Messwert keine Bedeutung, in %2</translation>
    </message>
    <message>
        <source>“%1” means nothing to that kind of set, in %2</source>
        <translation>„%1“ hat für diese Art von Auswahl keine Bedeutung, in %2</translation>
    </message>
    <message>
        <source>%1 names the deck “%2”, which is not in the scenario</source>
        <translation>%1 nennt das Deck „%2“, das im Szenario fehlt</translation>
    </message>
    <message>
        <source>%1 names no deck</source>
        <translation>%1 nennt kein Deck</translation>
    </message>
    <message>
        <source>%1 names no counter</source>
        <translation>%1 nennt keinen Zähler</translation>
    </message>
    <message>
        <source>%1 AP to enter</source>
        <translation>Betreten kostet %1 AP</translation>
    </message>
    <message>
        <source>Open to sight</source>
        <translation>Freie Sicht</translation>
    </message>
    <message>
        <source>a step costs %1</source>
        <translation>ein Schritt kostet %1</translation>
    </message>
    <message>
        <source>Itself</source>
        <translation>Sich selbst</translation>
    </message>
    <message>
        <source>An ally</source>
        <translation>Ein Verbündeter</translation>
    </message>
    <message>
        <source>An enemy</source>
        <translation>Ein Gegner</translation>
    </message>
    <message>
        <source>A free hex</source>
        <translation>Ein freies Feld</translation>
    </message>
    <message>
        <source>Any hex</source>
        <translation>Beliebiges Feld</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Beide Seiten</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Verbündete</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>Die nächsten</translation>
    </message>
    <message>
        <source>The weakest</source>
        <translation>Die schwächsten</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>Needs no sight</source>
        <translation>Braucht keine Sicht</translation>
    </message>
    <message>
        <source>Pierces armour</source>
        <translation>Durchschlägt Rüstung</translation>
    </message>
    <message>
        <source>Is stunned</source>
        <translation>Ist betäubt</translation>
    </message>
    <message>
        <source>Is rooted</source>
        <translation>Ist festgesetzt</translation>
    </message>
    <message>
        <source>Is disarmed</source>
        <translation>Ist entwaffnet</translation>
    </message>
    <message>
        <source>Is immune</source>
        <translation>Ist immun</translation>
    </message>
    <message>
        <source>Cannot be pushed</source>
        <translation>Ist standfest</translation>
    </message>
    <message>
        <source>Is hidden</source>
        <translation>Ist verborgen</translation>
    </message>
    <message>
        <source>Taunts</source>
        <translation>Provoziert</translation>
    </message>
    <message>
        <source>Holds enemies</source>
        <translation>Hält Gegner fest</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Rewrite an ability</source>
        <translation>Fähigkeit umschreiben</translation>
    </message>
    <message>
        <source>The ability in a sentence</source>
        <translation>Die Fähigkeit als Satz</translation>
    </message>
    <message>
        <source>Not applied: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
    <message>
        <source>change it and press Enter</source>
        <translation>ändern Sie den Satz, und drücken Sie die Eingabetaste</translation>
    </message>
    <message>
        <source>Add an ability…</source>
        <translation>Fähigkeit hinzufügen…</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Add an ability</source>
        <translation>Fähigkeit hinzufügen</translation>
    </message>
    <message>
        <source>Abilities (%1)</source>
        <translation>Fähigkeiten (%1)</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>This unit</source>
        <translation>Diese Einheit</translation>
    </message>
    <message>
        <source>That unit</source>
        <translation>Jene Einheit</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>A roll</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Amount from</source>
        <translation>Menge aus</translation>
    </message>
    <message>
        <source>A number, a roll, or something that is read off the game.</source>
        <translation>Eine Zahl, ein Wurf oder ein Wert aus der Partie.</translation>
    </message>
    <message>
        <source>Each candidate</source>
        <translation>Jeder Kandidat</translation>
    </message>
    <message>
        <source>Condition %1</source>
        <translation>Bedingung %1</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>Won: %1</source>
        <translation>Sieg: %1</translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Niederlage: %1</translation>
    </message>
    <message>
        <source>First place a start on the map, for the hero: press S, click a hex and press Esc.</source>
        <translation>Setzen Sie zuerst einen Start für den Helden: S drücken, ein Feld anklicken, Esc drücken.</translation>
    </message>
    <message>
        <source>All starts will play as one team.</source>
        <translation>Alle Starts spielen dann als ein Team.</translation>
    </message>
    <message>
        <source>Set it up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Set up a defence, escort or boss…</source>
        <translation>Verteidigung, Eskorte oder Boss…</translation>
    </message>
    <message>
        <source>a condition needs “At least” or “At most”</source>
        <translation>eine Bedingung braucht „Mindestens“ oder „Höchstens“</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Die Partie</translation>
    </message>
    <message>
        <source>All that fit:</source>
        <translation>Alle passenden:</translation>
    </message>
    <message>
        <source>Any that fits:</source>
        <translation>Jede passende:</translation>
    </message>
    <message>
        <source>Any name makes a counter, which starts at 0. For example: %1</source>
        <translation>Jeder Name ergibt einen Zähler, der bei 0 beginnt. Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>Whoever sets it off</source>
        <translation>Wer es auslöst</translation>
    </message>
    <message>
        <source>As the triggers say</source>
        <translation>Laut den Auslösern</translation>
    </message>
    <message>
        <source>Begin with a name and a full stop.</source>
        <translation>Beginnen Sie mit einem Namen und einem Punkt.</translation>
    </message>
    <message>
        <source>Not finished yet. Tab takes the first of these:</source>
        <translation>Noch nicht fertig. Tab übernimmt den ersten Vorschlag:</translation>
    </message>
    <message>
        <source>The AP that a hero or a drone pays to step onto it. Critters always pay 1.</source>
        <translation>Die AP, die ein Held oder eine Drohne für den Schritt darauf zahlt. Kreaturen zahlen immer 1.</translation>
    </message>
    <message>
        <source>No attack or aimed ability passes through it.</source>
        <translation>Kein Angriff und keine gezielte Fähigkeit geht hindurch.</translation>
    </message>
    <message>
        <source>Whoever stands on such a tile has them.</source>
        <translation>Wer auf einer solchen Kachel steht, hat sie.</translation>
    </message>
    <message>
        <source>Add ready-made terrain…</source>
        <translation>Fertiges Gelände hinzufügen…</translation>
    </message>
    <message>
        <source>Plays the scenario at each size, or each value of an option or a number of a card or an ability, and names those that meet your target.</source>
        <translation>Spielt das Szenario mit jeder Größe oder jedem Wert einer Option oder einer Zahl einer Karte oder Fähigkeit und nennt die, die Ihr Ziel erreichen.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>there are more abilities, effects and conditions than the limit of %1</source>
        <translation>es gibt mehr Fähigkeiten, Effekte und Bedingungen als die erlaubten %1</translation>
    </message>
    <message>
        <source>Change a counter</source>
        <translation>Zähler ändern</translation>
    </message>
    <message>
        <source>“%1” flies and so sets off no tile: %2 will not count it</source>
        <translation>„%1“ fliegt und löst daher keine Kachel aus: %2 zählt diese Einheit nicht</translation>
    </message>
    <message>
        <source>only a use lets the player choose: write “the nearest”, “a random” or “each”</source>
        <translation>nur beim Einsetzen wählt der Spieler: Schreiben Sie „the nearest“, „a random“ oder „each“</translation>
    </message>
    <message>
        <source>a use has one aim: write “the target” here</source>
        <translation>ein Einsatz hat nur ein Ziel: Schreiben Sie hier „the target“</translation>
    </message>
    <message>
        <source>say first when it fires, such as “Always:”, “On hit:” or “When used:”</source>
        <translation>schreiben Sie zuerst, wann sie auslöst, etwa „Always:“, „On hit:“ oder „When used:“</translation>
    </message>
    <message>
        <source>the text is longer than the limit of %1 bytes</source>
        <translation>der Text ist länger als die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>only a hero becomes a hero, and only a breeder a breeder, and neither becomes anything else</source>
        <translation>nur ein Held wird zu einem Helden und nur eine Brutstätte zu einer Brutstätte, und beide werden zu nichts anderem</translation>
    </message>
    <message>
        <source>A bot for each seat, such as novice, expert or rush; regular unless given. A shorter list repeats</source>
        <translation>Ein Bot je Spieler, etwa novice, expert oder rush; ohne Angabe regular. Eine kürzere Liste wird wiederholt</translation>
    </message>
    <message>
        <source>The files are tables of games that people played, or replays of them</source>
        <translation>Die Dateien sind Tabellen mit Partien, die Menschen gespielt haben, oder Aufzeichnungen davon</translation>
    </message>
    <message>
        <source>stopped before every replay was read, so nothing was imported</source>
        <translation>angehalten, bevor alle Aufzeichnungen gelesen waren; nichts wurde importiert</translation>
    </message>
    <message>
        <source>Replays added: %1. “hexwright playtests” tells which skill people play like.</source>
        <translation>Hinzugefügte Aufzeichnungen: %1. „hexwright playtests“ sagt, welcher Spielstärke Menschen ähneln.</translation>
    </message>
    <message>
        <source>The longest that it may take; 50 unless this or --games is given</source>
        <translation>Wie lange es höchstens dauern darf; ohne diese Angabe und ohne --games 50</translation>
    </message>
    <message>
        <source>The most games that one thing gets; 4000 unless given</source>
        <translation>Wie viele Partien ein Ding höchstens bekommt; ohne Angabe 4000</translation>
    </message>
    <message>
        <source>a shard that is cut short cannot be merged; give --games in place of --max-seconds</source>
        <translation>ein abgebrochener Teil lässt sich nicht vereinen; geben Sie --games statt --max-seconds an</translation>
    </message>
    <message>
        <source>Say what decides a scenario, by playing it again without each of its things</source>
        <translation>Sagen, was ein Szenario entscheidet, indem es jeweils ohne eines seiner Dinge erneut gespielt wird</translation>
    </message>
    <message>
        <source>Also plays the games as novices, regular players and experts</source>
        <translation>Spielt die Partien auch als Anfänger, geübte Spieler und Experten</translation>
    </message>
    <message>
        <source>How many games the experts of --skills play; a twentieth of the others’ unless given</source>
        <translation>Wie viele Partien die Experten bei --skills spielen; ohne Angabe ein Zwanzigstel der anderen</translation>
    </message>
    <message>
        <source>the target in minutes of “%1” was not checked: that takes three playtests with minutes, or --minutes-per-round</source>
        <translation>das Ziel in Minuten von „%1“ wurde nicht geprüft: dafür braucht es drei Testpartien mit Minuten oder --minutes-per-round</translation>
    </message>
    <message>
        <source>stopped before the playtests were looked at, so the result leaves them out</source>
        <translation>angehalten, bevor die Testpartien ausgewertet waren; das Ergebnis lässt sie aus</translation>
    </message>
    <message>
        <source>result %1 is from “%2”, and only those of “balance” can be compared</source>
        <translation>Ergebnis %1 stammt von „%2“; vergleichen lassen sich nur Ergebnisse von „balance“</translation>
    </message>
    <message>
        <source>There are no such results; “balance”, “sweep” and “explain” keep theirs in the project.</source>
        <translation>Solche Ergebnisse gibt es nicht; „balance“, „sweep“ und „explain“ speichern ihre im Projekt.</translation>
    </message>
    <message>
        <source>Leaves these as they are: pieces, tiles, size, lanes, cards, decks, waves, triggers, options</source>
        <translation>Lässt diese unverändert: pieces, tiles, size, lanes, cards, decks, waves, triggers, options</translation>
    </message>
    <message>
        <source>May change the numbers of cards, as it does unless they are kept</source>
        <translation>Darf die Zahlen von Karten ändern, wie immer, wenn --keep sie nicht nennt</translation>
    </message>
    <message>
        <source>How often experts play a change, as far as the time allows; 60 unless given</source>
        <translation>Wie oft Experten eine Änderung spielen, soweit die Zeit reicht; ohne Angabe 60</translation>
    </message>
    <message>
        <source>Starts from this result of “explain”, such as one of a cluster</source>
        <translation>Geht von diesem Ergebnis von „explain“ aus, etwa dem eines Clusters</translation>
    </message>
    <message>
        <source>this is not the whole result of “explain”</source>
        <translation>das ist nicht das ganze Ergebnis von „explain“</translation>
    </message>
    <message>
        <source>this explains another scenario, or another version of it</source>
        <translation>das erklärt ein anderes Szenario oder eine andere Fassung davon</translation>
    </message>
    <message>
        <source>--minutes needs a pace: give --minutes-per-round, or record playtests</source>
        <translation>--minutes braucht ein Tempo: --minutes-per-round angeben oder Testpartien erfassen</translation>
    </message>
    <message>
        <source>A bot such as regular or expert, or else a command; give two</source>
        <translation>Ein Bot wie regular oder expert, sonst ein Befehl; geben Sie zwei an</translation>
    </message>
    <message>
        <source>Who wins for %1</source>
        <translation>Wer gewinnt, gemessen für %1</translation>
    </message>
    <message>
        <source>This report holds for %1. Others may fare otherwise: play all three skills to see.</source>
        <translation>Dieser Bericht gilt für %1. Andere können anders abschneiden: Spielen Sie alle drei Spielstärken, um es zu sehen.</translation>
    </message>
    <message>
        <source>%1 · Stopped before all skills had played</source>
        <translation>%1 · Angehalten, bevor alle Spielstärken gespielt hatten</translation>
    </message>
    <message>
        <source>Random play says little about good play: a forced win can look even. Try the bot “regular”.</source>
        <translation>Zufälliges Spiel sagt wenig über gutes Spiel: Ein erzwungener Sieg kann ausgeglichen aussehen. Versuchen Sie den Bot „regular“.</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1, für %2</translation>
    </message>
    <message>
        <source>No drones</source>
        <translation>Ohne Drohnen</translation>
    </message>
    <message>
        <source>No critters</source>
        <translation>Ohne Kreaturen</translation>
    </message>
    <message>
        <source>No gear</source>
        <translation>Ohne Ausrüstung</translation>
    </message>
    <message>
        <source>The team</source>
        <translation>Das Team</translation>
    </message>
    <message>
        <source>Seat %1’s team</source>
        <translation>Das Team von Spieler %1</translation>
    </message>
    <message>
        <source>A typical game in which it mattered</source>
        <translation>Eine typische Partie, in der es darauf ankam</translation>
    </message>
    <message>
        <source>Some things do favour a side, but others may make up for them.</source>
        <translation>Manches begünstigt zwar eine Seite, aber anderes gleicht es womöglich aus.</translation>
    </message>
    <message>
        <source>Things still to be settled: %1 of %2.</source>
        <translation>Noch zu klären: %1 von %2 Dingen.</translation>
    </message>
    <message>
        <source>No cause is left open. The further figures are on their way.</source>
        <translation>Keine Ursache ist mehr offen. Die weiteren Zahlen folgen.</translation>
    </message>
    <message>
        <source>%1 wins %2.</source>
        <translation>%1 gewinnt %2.</translation>
    </message>
    <message>
        <source>%1 wins %2, where an even share would be %3.</source>
        <translation>%1 gewinnt %2; ein gleicher Anteil wäre %3.</translation>
    </message>
    <message>
        <source>The seats look even. None wins more than %1, and the true gap is at most %2 points.</source>
        <translation>Die Spieler wirken gleichauf. Keiner gewinnt mehr als %1, und der wahre Abstand beträgt höchstens %2 Punkte.</translation>
    </message>
    <message>
        <source>%1 wins %2. These games are too few to tell whether that is luck.</source>
        <translation>%1 gewinnt %2. Es sind zu wenige Partien, um zu sagen, ob das Glück ist.</translation>
    </message>
    <message>
        <source>About %1 points of that (%2 to %3) come from %4.</source>
        <translation>Etwa %1 Punkte davon (%2 bis %3) haben diese Ursache: %4.</translation>
    </message>
    <message>
        <source>Another %1 (%2 to %3) come from %4.</source>
        <translation>Weitere %1 (%2 bis %3) haben diese: %4.</translation>
    </message>
    <message>
        <source>Nothing that can be taken away explains that. Look at the map’s shape, at where the seats start, and at the rules.</source>
        <translation>Nichts, was sich wegnehmen lässt, erklärt das. Sehen Sie sich die Form des Spielplans, die Starts und die Regeln an.</translation>
    </message>
    <message>
        <source>Everything that can be taken away is the same for each side.</source>
        <translation>Alles, was sich wegnehmen lässt, ist für jede Seite gleich.</translation>
    </message>
    <message>
        <source>No cause has been found so far.</source>
        <translation>Bisher wurde keine Ursache gefunden.</translation>
    </message>
    <message>
        <source>No cause was found, but so few games could miss one of %1 points. Ask with more games.</source>
        <translation>Es wurde keine Ursache gefunden, aber so wenige Partien könnten eine von %1 Punkten übersehen. Fragen Sie mit mehr Partien.</translation>
    </message>
    <message>
        <source>No single thing explains that: nothing that was tried moves a win rate by more than %1 points. It may be many small things, or the map’s shape.</source>
        <translation>Kein einzelnes Ding erklärt das: Nichts von dem, was versucht wurde, ändert eine Siegquote um mehr als %1 Punkte. Es kann an vielen Kleinigkeiten liegen oder an der Form des Spielplans.</translation>
    </message>
    <message>
        <source>No single thing decides it: nothing that was tried moves a win rate by more than %1 points.</source>
        <translation>Kein einzelnes Ding entscheidet: Nichts von dem, was versucht wurde, ändert eine Siegquote um mehr als %1 Punkte.</translation>
    </message>
    <message>
        <source>Where nearly every game ends alike, taking one thing away seldom turns one. Bring the sides closer, and ask again.</source>
        <translation>Wo fast jede Partie gleich endet, wendet sich selten eine, wenn ein Ding fehlt. Bringen Sie die Seiten näher zusammen und fragen Sie erneut.</translation>
    </message>
    <message>
        <source>That accounts for the lead of %1 points, as far as these games can tell.</source>
        <translation>Das erklärt den Vorsprung von %1 Punkten, soweit diese Partien es zeigen können.</translation>
    </message>
    <message>
        <source>That leaves about %1 points to be explained.</source>
        <translation>Damit bleiben etwa %1 Punkte zu erklären.</translation>
    </message>
    <message>
        <source>That does not explain the lead of %1 points. It may come from many small things, or from the map’s shape.</source>
        <translation>Den Vorsprung von %1 Punkten erklärt das nicht. Er kann von vielen Kleinigkeiten kommen oder von der Form des Spielplans.</translation>
    </message>
    <message>
        <source>That leaves about %1 of the lead’s %2 points, which no single thing explains: causes can stand in for each other, and small ones add up.</source>
        <translation>Damit bleiben etwa %1 der %2 Punkte Vorsprung, die kein einzelnes Ding erklärt: Ursachen können füreinander einspringen, und kleine summieren sich.</translation>
    </message>
    <message>
        <source>That is more than the lead of %1 points, so taking all of it away may favour another side. Change one thing, and ask again.</source>
        <translation>Das ist mehr als der Vorsprung von %1 Punkten; alles wegzunehmen kann also eine andere Seite begünstigen. Ändern Sie eines und fragen Sie erneut.</translation>
    </message>
    <message>
        <source>Not tried, since the scenario cannot be played without: %1.</source>
        <translation>Nicht versucht, da sich das Szenario sonst nicht spielen lässt: %1.</translation>
    </message>
    <message>
        <source>This shard tried only some things. Merge all shards for the answer.</source>
        <translation>Dieser Teil hat nur einige Dinge versucht. Führen Sie alle Teile zusammen, um die Antwort zu erhalten.</translation>
    </message>
    <message>
        <source>Time ran out</source>
        <translation>Die Zeit lief ab</translation>
    </message>
    <message>
        <source>It was stopped</source>
        <translation>Es wurde angehalten</translation>
    </message>
    <message>
        <source>%1 with %2 of %3 things still open, so there may be more causes.</source>
        <translation>%1, als noch %2 von %3 Dingen offen waren; es kann also weitere Ursachen geben.</translation>
    </message>
    <message>
        <source>%1 with no cause left open. The further figures rest on fewer games, and some may be missing.</source>
        <translation>%1, als keine Ursache mehr offen war. Die weiteren Zahlen beruhen auf weniger Partien, und manche können fehlen.</translation>
    </message>
    <message>
        <source>The seats have different bots (%1), which may be the reason.</source>
        <translation>Die Spieler haben verschiedene Bots (%1), was der Grund sein kann.</translation>
    </message>
    <message>
        <source>All this holds for %1. For others it may differ.</source>
        <translation>All das gilt für %1. Für andere kann es anders sein.</translation>
    </message>
    <message>
        <source>%4 gets about %1 points (%2 to %3) from %5.</source>
        <translation>%4 gewinnt etwa %1 Punkte (%2 bis %3) hierdurch: %5.</translation>
    </message>
    <message>
        <source>%4 loses about %1 points (%2 to %3) to %5.</source>
        <translation>%4 verliert etwa %1 Punkte (%2 bis %3) hierdurch: %5.</translation>
    </message>
    <message>
        <source>Who wins, and why</source>
        <translation>Wer gewinnt, und warum</translation>
    </message>
    <message>
        <source>What sets the length</source>
        <translation>Was die Dauer bestimmt</translation>
    </message>
    <message>
        <source>A game lasts %1 rounds on average, or about %2 minutes.</source>
        <translation>Eine Partie dauert im Mittel %1 Runden oder etwa %2 Minuten.</translation>
    </message>
    <message>
        <source>A game lasts %1 rounds on average.</source>
        <translation>Eine Partie dauert im Mittel %1 Runden.</translation>
    </message>
    <message>
        <source>Nothing that was tried changes that by more than noise.</source>
        <translation>Nichts von dem, was versucht wurde, ändert das mehr als der Zufall.</translation>
    </message>
    <message>
        <source>Not everything was tried in full, so there may be more causes.</source>
        <translation>Nicht alles wurde vollständig versucht; es kann also weitere Ursachen geben.</translation>
    </message>
    <message>
        <source>Hero by hero</source>
        <translation>Held für Held</translation>
    </message>
    <message>
        <source>Plan by plan</source>
        <translation>Strategie für Strategie</translation>
    </message>
    <message>
        <source>Plan against plan</source>
        <translation>Strategie gegen Strategie</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>No plan beats all others: each loses to another.</source>
        <translation>Keine Strategie schlägt alle anderen: Jede verliert gegen eine andere.</translation>
    </message>
    <message>
        <source>No plan is shown to beat all others. Not clearly beaten: %1.</source>
        <translation>Von keiner Strategie ist gezeigt, dass sie alle anderen schlägt. Nicht klar geschlagen: %1.</translation>
    </message>
    <message>
        <source>Of these, %1 does best, but it may just be the better bot. Ask with regular players whether one plan beats all others.</source>
        <translation>Von diesen schneidet %1 am besten ab, ist aber vielleicht nur der bessere Bot. Fragen Sie mit geübten Spielern, ob eine Strategie alle anderen schlägt.</translation>
    </message>
    <message>
        <source>No plan beats all others: %1, which keeps to none, does better than each.</source>
        <translation>Keine Strategie schlägt alle anderen: %1 hält sich an keine und schneidet besser ab als jede.</translation>
    </message>
    <message>
        <source>One plan beats all others: %1. That is more than noise.</source>
        <translation>Eine Strategie schlägt alle anderen: %1. Das ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>The share of their games that the row’s side wins, with the seats shared evenly.</source>
        <translation>Der Anteil ihrer Partien, den die Seite der Zeile gewinnt, bei gleich verteilten Plätzen.</translation>
    </message>
    <message>
        <source>A plan is a style of play, or the bot “%1” doing without one kind of spending.</source>
        <translation>Eine Strategie ist ein Spielstil oder der Bot „%1“, der auf eine Art von Ausgaben verzichtet.</translation>
    </message>
    <message>
        <source>When they are behind halfway, the players come back to win %1 of the games.</source>
        <translation>Liegen die Spieler zur Halbzeit zurück, gewinnen sie noch %1 der Partien.</translation>
    </message>
    <message>
        <source>From behind at halfway, a side comes back to win %1 of the games.</source>
        <translation>Nach einem Rückstand zur Halbzeit gewinnt eine Seite noch %1 der Partien.</translation>
    </message>
    <message>
        <source>When it is settled</source>
        <translation>Wann es entschieden ist</translation>
    </message>
    <message>
        <source>That is from %1 games, by the rules’ own estimate of who leads.</source>
        <translation>Das beruht auf %1 Partien und darauf, wen die Regeln selbst in Führung sehen.</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Vorbei</translation>
    </message>
    <message>
        <source>the scenario has no start, so there is no win to explain</source>
        <translation>das Szenario hat keinen Start, also gibt es keinen Sieg zu erklären</translation>
    </message>
    <message>
        <source>the scenario has no such thing</source>
        <translation>so etwas gibt es im Szenario nicht</translation>
    </message>
    <message>
        <source>explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>What decides “%1”</source>
        <translation>Was „%1“ entscheidet</translation>
    </message>
    <message>
        <source>%1 and %2 more places</source>
        <translation>%1 und %2 weiteren Stellen</translation>
    </message>
    <message>
        <source>the synthesizers at %1</source>
        <translation>Synthesizer auf %1</translation>
    </message>
    <message>
        <source>the breeders at %1</source>
        <translation>Brutstätten auf %1</translation>
    </message>
    <message>
        <source>the piece at %1</source>
        <translation>Objekt auf %1</translation>
    </message>
    <message>
        <source>the pieces at %1</source>
        <translation>Objekte auf %1</translation>
    </message>
    <message>
        <source>the unit “%1” at %2</source>
        <translation>Einheit „%1“ auf %2</translation>
    </message>
    <message>
        <source>the units “%1” at %2</source>
        <translation>Einheiten „%1“ auf %2</translation>
    </message>
    <message>
        <source>the gap at %1</source>
        <translation>Lücke bei %1</translation>
    </message>
    <message>
        <source>the tile “%1” at %2</source>
        <translation>Kachel „%1“ auf %2</translation>
    </message>
    <message>
        <source>the tiles “%1” at %2</source>
        <translation>Kacheln „%1“ auf %2</translation>
    </message>
    <message>
        <source>the difficult ground at %1</source>
        <translation>schwieriges Gelände auf %1</translation>
    </message>
    <message>
        <source>the wall at %1</source>
        <translation>Mauer auf %1</translation>
    </message>
    <message>
        <source>the walls at %1</source>
        <translation>Mauern auf %1</translation>
    </message>
    <message>
        <source>the trap at %1</source>
        <translation>Falle auf %1</translation>
    </message>
    <message>
        <source>the traps at %1</source>
        <translation>Fallen auf %1</translation>
    </message>
    <message>
        <source>the concealed tile at %1</source>
        <translation>verdeckte Kachel auf %1</translation>
    </message>
    <message>
        <source>the concealed tiles at %1</source>
        <translation>verdeckte Kacheln auf %1</translation>
    </message>
    <message>
        <source>the loot at %1</source>
        <translation>Beute auf %1</translation>
    </message>
    <message>
        <source>the nexus at %1</source>
        <translation>Nexus auf %1</translation>
    </message>
    <message>
        <source>the tile of level %1 at %2</source>
        <translation>Kachel der Stufe %1 auf %2</translation>
    </message>
    <message>
        <source>the tiles of level %1 at %2</source>
        <translation>Kacheln der Stufe %1 auf %2</translation>
    </message>
    <message>
        <source>the tiles at %1</source>
        <translation>Kacheln auf %1</translation>
    </message>
    <message>
        <source>the waves of “%1” at %2</source>
        <translation>Wellen von „%1“ auf %2</translation>
    </message>
    <message>
        <source>the wave of “%1” at %2 from round %3</source>
        <translation>Welle von „%1“ auf %2 ab Runde %3</translation>
    </message>
    <message>
        <source>the wave of “%1” at %2 in round %3</source>
        <translation>Welle von „%1“ auf %2 in Runde %3</translation>
    </message>
    <message>
        <source>the choice of heroes</source>
        <translation>Wahl der Helden</translation>
    </message>
    <message>
        <source>the pairing of “%1” with “%2”</source>
        <translation>Paarung „%1“ gegen „%2“</translation>
    </message>
    <message>
        <source>%1 of the wild “%2”</source>
        <translation>%1 von „%2“ (wilde Seite)</translation>
    </message>
    <message>
        <source>%1 of “%2”</source>
        <translation>%1 von „%2“</translation>
    </message>
    <message>
        <source>the lanes %1</source>
        <translation>Bahnen %1</translation>
    </message>
    <message>
        <source>triggers %1</source>
        <translation>Auslöser %1</translation>
    </message>
    <message>
        <source>seat %1’s start at %2 rather than %3</source>
        <translation>Start von Spieler %1 auf %2 statt auf %3</translation>
    </message>
    <message>
        <source>%1 of the Rad that seat %2 starts with</source>
        <translation>%1 Rad des Startguthabens von Spieler %2</translation>
    </message>
    <message>
        <source>the card “%1” that seat %2 starts with</source>
        <translation>Startkarte „%1“ von Spieler %2</translation>
    </message>
    <message>
        <source>moving first</source>
        <translation>erster Zug</translation>
    </message>
    <message>
        <source>Bargains, which give more than the average for their cost: %1.</source>
        <translation>Schnäppchen, die für ihre Kosten mehr als der Durchschnitt bringen: %1.</translation>
    </message>
    <message>
        <source>Overpriced, as they give less than the average for their cost: %1.</source>
        <translation>Zu teuer, da sie für ihre Kosten weniger als der Durchschnitt bringen: %1.</translation>
    </message>
    <message>
        <source>No card stands out from the noise as a bargain or as overpriced.</source>
        <translation>Keine Karte hebt sich als Schnäppchen oder als zu teuer vom Zufall ab.</translation>
    </message>
    <message>
        <source>Worth against cost</source>
        <translation>Wert und Kosten</translation>
    </message>
    <message>
        <source>Worth in points</source>
        <translation>Wert in Punkten</translation>
    </message>
    <message>
        <source>What abilities are worth</source>
        <translation>Was Fähigkeiten wert sind</translation>
    </message>
    <message>
        <source>Abilities tried: %1. What the others are worth is inside the noise.</source>
        <translation>Versuchte Fähigkeiten: %1. Was die übrigen wert sind, kann Zufall sein.</translation>
    </message>
    <message>
        <source>No seat has won a game for %1</source>
        <translation>Für %1 hat kein Spieler eine Partie gewonnen</translation>
    </message>
    <message>
        <source>The seats are about even for %1</source>
        <translation>Die Chancen sind für %1 etwa ausgeglichen</translation>
    </message>
    <message>
        <source>Too few games to tell for %1</source>
        <translation>Zu wenige Partien für ein Urteil für %1</translation>
    </message>
    <message>
        <source>%1 is favoured for %2</source>
        <translation>%1 ist im Vorteil, gemessen für %2</translation>
    </message>
    <message>
        <source>%1 are favoured for %2</source>
        <translation>%1 sind im Vorteil, gemessen für %2</translation>
    </message>
    <message>
        <source>%1 only</source>
        <translation>%1 allein</translation>
    </message>
    <message>
        <source>%1, by %2 points over %3. That is more than noise.</source>
        <translation>%1, um %2 Punkte vor %3. Das ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>%1, so nothing can be said of fairness.</source>
        <translation>%1, also lässt sich über Fairness nichts sagen.</translation>
    </message>
    <message>
        <source>%1: the gap between the seats, %2 points, is inside the noise. The true one is at most %3.</source>
        <translation>%1: Der Abstand zwischen den Spielern, %2 Punkte, kann Zufall sein. Der wahre beträgt höchstens %3.</translation>
    </message>
    <message>
        <source>It depends on who plays: the win rate of %1 is %2 for %3, but %4 for %5</source>
        <translation>Es kommt darauf an, wer spielt: Die Siegquote von %1 ist %2 für %3, aber %4 für %5</translation>
    </message>
    <message>
        <source>Mean minutes for %1</source>
        <translation>Minuten im Mittel für %1</translation>
    </message>
    <message>
        <source>%1, at a borrowed pace</source>
        <translation>%1, bei übernommenem Tempo</translation>
    </message>
    <message>
        <source>These verdicts hold for %1.</source>
        <translation>Diese Urteile gelten für %1.</translation>
    </message>
    <message>
        <source>it takes other things away</source>
        <translation>er lässt andere Dinge weg</translation>
    </message>
    <message>
        <source>only one of them plays all three skills</source>
        <translation>nur einer von beiden spielt alle drei Spielstärken</translation>
    </message>
    <message>
        <source>its number of games for experts is %1, not %2</source>
        <translation>seine Anzahl Partien für Experten ist %1, nicht %2</translation>
    </message>
    <message>
        <source>%1; the skills disagree</source>
        <translation>%1; die Spielstärken weichen voneinander ab</translation>
    </message>
    <message>
        <source>Met for %1</source>
        <translation>Erreicht für %1</translation>
    </message>
    <message>
        <source>“%1”: %2.</source>
        <translation>„%1“: %2.</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>„%1“: %2</translation>
    </message>
    <message>
        <source>“%1”, by skill</source>
        <translation>„%1“, nach Spielstärke</translation>
    </message>
    <message>
        <source>People play like %1</source>
        <translation>Menschen spielen wie %1</translation>
    </message>
    <message>
        <source>%1, so the minutes are of that skill&apos;s mean rounds: %2.</source>
        <translation>%1, also gelten die Minuten für die mittleren Runden dieser Spielstärke: %2.</translation>
    </message>
    <message>
        <source>%1, who played these games.</source>
        <translation>%1, und die haben diese Partien gespielt.</translation>
    </message>
    <message>
        <source>%1, who take %2 times the rounds of these bots in the scenario as it is. The minutes allow for that.</source>
        <translation>%1, und die brauchen im jetzigen Szenario %2-mal so viele Runden wie diese Bots. Die Minuten berücksichtigen das.</translation>
    </message>
    <message>
        <source>no person had a choice in this replay</source>
        <translation>in dieser Aufzeichnung hatte kein Mensch eine Wahl</translation>
    </message>
    <message>
        <source>only the rounds before this count. %1</source>
        <translation>nur die Runden davor zählen. %1</translation>
    </message>
    <message>
        <source>People play most like %1. That is more than noise, so minutes use that skill&apos;s rounds.</source>
        <translation>Menschen spielen am ehesten wie %1. Das ist mehr als Zufall, also gelten für Minuten die Runden dieser Spielstärke.</translation>
    </message>
    <message>
        <source>People play like %1 or like %2.</source>
        <translation>Menschen spielen wie %1 oder wie %2.</translation>
    </message>
    <message>
        <source>These replays do not tell which skill people play like.</source>
        <translation>Diese Aufzeichnungen zeigen nicht, welcher Spielstärke Menschen ähneln.</translation>
    </message>
    <message>
        <source>%1 Until more replays settle it, minutes use the rounds of the bots that play.</source>
        <translation>%1 Bis weitere Aufzeichnungen das klären, gelten für Minuten die Runden der Bots, die spielen.</translation>
    </message>
    <message>
        <source>Replays: how well people play</source>
        <translation>Aufzeichnungen: wie gut Menschen spielen</translation>
    </message>
    <message>
        <source>Even the nearest skill chooses as they do clearly less often than it repeats itself, so they have a way of their own, which may be better or worse.</source>
        <translation>Selbst die ähnlichste Spielstärke wählt deutlich seltener wie die Menschen, als sie sich wiederholt. Sie haben also eine eigene Spielweise, die besser oder schlechter sein kann.</translation>
    </message>
    <message>
        <source>Each skill was asked what it would do wherever a person had a choice. Replays: %1. Choices: %2.</source>
        <translation>Jede Spielstärke wurde gefragt, was sie täte, wo ein Mensch die Wahl hatte. Aufzeichnungen: %1. Entscheidungen: %2.</translation>
    </message>
    <message>
        <source>This scenario has no replays, so these are of others with the same rules.</source>
        <translation>Dieses Szenario hat keine Aufzeichnungen, also stammen diese von anderen mit denselben Regeln.</translation>
    </message>
    <message>
        <source>Replays that were compared with another edition of the bots, until you add them again: %1.</source>
        <translation>Aufzeichnungen, die mit einer anderen Fassung der Bots verglichen sind, bis Sie sie erneut hinzufügen: %1.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Spielstärke</translation>
    </message>
    <message>
        <source>Chooses as people did</source>
        <translation>Wählt wie die Menschen</translation>
    </message>
    <message>
        <source>Repeats itself</source>
        <translation>Wiederholt sich</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Am ähnlichsten</translation>
    </message>
    <message>
        <source>Not ruled out</source>
        <translation>Nicht ausgeschlossen</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>these are not the games of “%1” in the result&apos;s seats</source>
        <translation>das sind nicht die Partien von „%1“ mit den Spielern des Ergebnisses</translation>
    </message>
    <message>
        <source>Who wins, by skill</source>
        <translation>Wer gewinnt, nach Spielstärke</translation>
    </message>
    <message>
        <source>%1. That is more than noise.</source>
        <translation>%1. Das ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>The length depends on %1.</source>
        <translation>Die Dauer hängt hiervon ab: %1.</translation>
    </message>
    <message>
        <source>It also depends on %1.</source>
        <translation>Auch hiervon: %1.</translation>
    </message>
    <message>
        <source>The size of the board does much less.</source>
        <translation>Die Größe des Spielplans bewirkt viel weniger.</translation>
    </message>
    <message>
        <source>Nothing that was tried changes the length by more than noise.</source>
        <translation>Nichts, was versucht wurde, ändert die Dauer über den Zufall hinaus.</translation>
    </message>
    <message>
        <source>Numbers and sizes tried: %1.</source>
        <translation>Versuchte Zahlen und Größen: %1.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>%1 of the card %2</source>
        <translation>%1 der Karte %2</translation>
    </message>
    <message>
        <source>%1 of the cards %2</source>
        <translation>%1 der Karten %2</translation>
    </message>
    <message>
        <source>%1 of the tile type %2</source>
        <translation>%1 des Feldtyps %2</translation>
    </message>
    <message>
        <source>%1 in the deck %2</source>
        <translation>%1 im Deck %2</translation>
    </message>
    <message>
        <source>“%1” of wave %2</source>
        <translation>„%1“ von Welle %2</translation>
    </message>
    <message>
        <source>“%1” of the waves %2</source>
        <translation>„%1“ der Wellen %2</translation>
    </message>
    <message>
        <source>“%1” of trigger %2</source>
        <translation>„%1“ von Auslöser %2</translation>
    </message>
    <message>
        <source>%1 of the seats %2</source>
        <translation>%1 der Spieler %2</translation>
    </message>
    <message>
        <source>the option “%1”</source>
        <translation>Option „%1“</translation>
    </message>
    <message>
        <source>Change %1 from %2 to %3</source>
        <translation>%1 von %2 auf %3 ändern</translation>
    </message>
    <message>
        <source>On fresh seeds it mends what was missed, but another figure may have suffered, such as how even the seats are.</source>
        <translation>Mit neuen Seeds behebt es, was verfehlt wurde, aber ein anderer Wert kann gelitten haben, etwa die Ausgeglichenheit der Spieler.</translation>
    </message>
    <message>
        <source>Experts confirm it: it helps them too, and their %1 games show no miss. So few would show only a large one.</source>
        <translation>Experten bestätigen es: Es hilft auch bei ihnen, und ihre %1 Partien zeigen keine Abweichung vom Ziel. So wenige würden nur eine große zeigen.</translation>
    </message>
    <message>
        <source>Experts contradict it, by more than the noise of their %1 games.</source>
        <translation>Experten widerlegen es, über den Zufall ihrer %1 Partien hinaus.</translation>
    </message>
    <message>
        <source>Experts neither confirm nor contradict it. Their games are too few to tell: %1.</source>
        <translation>Experten bestätigen es weder, noch widerlegen sie es. Ihre Partien sind dafür zu wenige: %1.</translation>
    </message>
    <message>
        <source>The run ended before experts could play it.</source>
        <translation>Der Lauf endete, bevor Experten es spielen konnten.</translation>
    </message>
    <message>
        <source>%1 · Before: the first %2</source>
        <translation>%1 · Vorher: die ersten %2</translation>
    </message>
    <message>
        <source>The map is then the same for every side.</source>
        <translation>Der Spielplan ist dann für jede Seite gleich.</translation>
    </message>
    <message>
        <source>It breaks the map’s symmetry, as no change that keeps it was enough.</source>
        <translation>Es bricht die Symmetrie des Spielplans, da keine Änderung genügte, die sie erhält.</translation>
    </message>
    <message>
        <source>The scenario meets its aim for regular players, but its sides are uneven for novices.</source>
        <translation>Das Szenario erreicht sein Ziel für geübte Spieler, aber für Anfänger sind die Seiten nicht ausgeglichen.</translation>
    </message>
    <message>
        <source>Experts contradict the best change that was found. Edits tried: %1.</source>
        <translation>Experten widerlegen die beste gefundene Änderung. Versuchte Änderungen: %1.</translation>
    </message>
    <message>
        <source>As it is, it meets the aim for regular players, but its sides are uneven for %1.</source>
        <translation>Für geübte Spieler erreicht es das Ziel schon, aber für %1 sind die Seiten nicht ausgeglichen.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>%1, and likewise across the map’s symmetry</source>
        <translation>%1, und entsprechend an den symmetrischen Stellen</translation>
    </message>
    <message>
        <source>Add a copy of %1 at %2</source>
        <translation>Kopie auf %2 hinzufügen: %1</translation>
    </message>
    <message>
        <source>Take %1 out of the decks</source>
        <translation>Aus den Decks nehmen: %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Entfernen: %1</translation>
    </message>
    <message>
        <source>Repeat %1 for every side</source>
        <translation>Für jede Seite wiederholen: %1</translation>
    </message>
    <message>
        <source>the size of the board</source>
        <translation>Größe des Spielplans</translation>
    </message>
    <message>
        <source>novices</source>
        <extracomment>These follow “for” or “like”</extracomment>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>regular players</source>
        <translation>geübte Spieler</translation>
    </message>
    <message>
        <source>experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>the bot %1</source>
        <extracomment>These follow “for”</extracomment>
        <translation>den Bot %1</translation>
    </message>
    <message>
        <source>the bots %1</source>
        <translation>die Bots %1</translation>
    </message>
    <message>
        <source>Novices</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Regular players</source>
        <translation>Geübte Spieler</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>Copies of “%1”</source>
        <translation>Exemplare von „%1“</translation>
    </message>
    <message>
        <source>the scenario has no card, tile type, deck, wave, trigger or seat “%1”</source>
        <translation>im Szenario heißt keine Karte, kein Feldtyp, kein Deck, keine Welle, kein Auslöser und kein Spieler „%1“</translation>
    </message>
    <message>
        <source>“%1” has no number “%2”</source>
        <translation>„%1“ hat keine Zahl „%2“</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Welle %1</translation>
    </message>
    <message>
        <source>Trigger %1</source>
        <translation>Auslöser %1</translation>
    </message>
    <message>
        <source>Add a replay</source>
        <translation>Aufzeichnung hinzufügen</translation>
    </message>
    <message>
        <source>Remove a replay</source>
        <translation>Aufzeichnung entfernen</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>no effect lays a wall on a spawner, and a unit goes round ground that it could never pay for</source>
        <translation>kein Effekt legt eine Mauer auf eine Brutstätte oder einen Synthesizer, und eine Einheit umgeht Gelände, das sie nie bezahlen könnte</translation>
    </message>
    <message>
        <source>Plays like someone who knows the game well.</source>
        <translation>Spielt wie jemand, der das Spiel gut kennt.</translation>
    </message>
    <message>
        <source>Plays like someone who has just learnt the rules.</source>
        <translation>Spielt wie jemand, der die Regeln gerade gelernt hat.</translation>
    </message>
    <message>
        <source>Looks further ahead than regular, and takes much longer.</source>
        <translation>Schaut weiter voraus als regular und braucht viel länger.</translation>
    </message>
    <message>
        <source>This board is solved: perfect play is a draw.</source>
        <translation>Dieses Brett ist gelöst: Bei perfektem Spiel endet die Partie unentschieden.</translation>
    </message>
    <message>
        <source>This board is solved: seat %1 wins under perfect play.</source>
        <translation>Dieses Brett ist gelöst: Spieler %1 gewinnt bei perfektem Spiel.</translation>
    </message>
    <message>
        <source>All three skills</source>
        <translation>Alle Spielstärken</translation>
    </message>
    <message>
        <source>Novices, regular players and experts each play the games, to show whether a verdict holds for all of them. Experts take far longer.</source>
        <translation>Anfänger, geübte Spieler und Experten spielen jeweils die Partien, um zu zeigen, ob ein Urteil für alle gilt. Experten brauchen weit länger.</translation>
    </message>
    <message>
        <source>Experts’ games</source>
        <translation>Expertenpartien</translation>
    </message>
    <message>
        <source>A twentieth of the others’ games, until you set it. It takes about 300 to call the seats even.</source>
        <translation>Ein Zwanzigstel der Partien der anderen, bis Sie es festlegen. Es braucht etwa 300, um die Chancen ausgeglichen zu nennen.</translation>
    </message>
    <message>
        <source>With the Map</source>
        <translation>Mit Spielplan</translation>
    </message>
    <message>
        <source>Minutes for %1</source>
        <translation>Minuten für %1</translation>
    </message>
    <message>
        <source>%1 · %2: %3</source>
        <translation>%1 · %2: %3</translation>
    </message>
    <message>
        <source>too slow to play here</source>
        <translation>hier zu langsam</translation>
    </message>
    <message>
        <source>not played yet</source>
        <translation>noch nicht gespielt</translation>
    </message>
    <message>
        <source>%1 ± %2 · Games: %3</source>
        <translation>%1 ± %2 · Partien: %3</translation>
    </message>
    <message>
        <source>Every target is met for %1</source>
        <translation>Alle Ziele sind für %1 erreicht</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>Noch nicht bekannt</translation>
    </message>
    <message>
        <source>%1, for %2: %3</source>
        <translation>%1, für %2: %3</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Aufzeichnungen</translation>
    </message>
    <message>
        <source>Add a Replay…</source>
        <translation>Aufzeichnung hinzufügen…</translation>
    </message>
    <message>
        <source>Hexwright replay</source>
        <translation>Hexwright-Aufzeichnung</translation>
    </message>
    <message>
        <source>Add a Replay</source>
        <translation>Aufzeichnung hinzufügen</translation>
    </message>
    <message>
        <source>A game in which a person played a seat. Their choices tell which skill people play like, and minutes then use that skill’s rounds.</source>
        <translation>Eine Partie, in der ein Mensch mitgespielt hat. Seine Entscheidungen zeigen, welcher Spielstärke Menschen ähneln, und für Minuten gelten dann deren Runden.</translation>
    </message>
    <message>
        <source>%1 · Choices: %2</source>
        <translation>%1 · Entscheidungen: %2</translation>
    </message>
    <message>
        <source>Comparing people’s choices with the bots’…</source>
        <translation>Die Entscheidungen der Menschen werden mit denen der Bots verglichen…</translation>
    </message>
    <message>
        <source>Added, with remarks</source>
        <translation>Hinzugefügt, mit Hinweisen</translation>
    </message>
    <message>
        <source>Could not add the replay</source>
        <translation>Die Aufzeichnung konnte nicht hinzugefügt werden</translation>
    </message>
    <message>
        <source>Revision %1 · Why · Games: %2 · %3</source>
        <translation>Revision %1 · Warum · Partien: %2 · %3</translation>
    </message>
    <message>
        <source>Looks for edits that bring the scenario to its targets or, if it has none, make its seats even. Locked hexes and layers stay as they are.</source>
        <translation>Sucht Änderungen, die das Szenario an seine Ziele bringen oder, wenn es keine hat, die Spieler ausgleichen. Gesperrte Felder und Ebenen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Change cards</source>
        <translation>Karten ändern</translation>
    </message>
    <message>
        <source>The numbers of cards, decks, tile types and their abilities change, for this scenario alone.</source>
        <translation>Die Zahlen von Karten, Decks, Feldtypen und ihren Fähigkeiten ändern sich, nur für dieses Szenario.</translation>
    </message>
    <message>
        <source>Change waves</source>
        <translation>Wellen ändern</translation>
    </message>
    <message>
        <source>The numbers of triggers change too.</source>
        <translation>Auch die Zahlen von Auslösern ändern sich.</translation>
    </message>
    <message>
        <source>Change options</source>
        <translation>Optionen ändern</translation>
    </message>
    <message>
        <source>Games of experts</source>
        <translation>Partien der Experten</translation>
    </message>
    <message>
        <source>Experts play each suggestion so often, as far as the time allows. They are slow.</source>
        <translation>So oft spielen Experten jeden Vorschlag, soweit die Zeit reicht. Sie sind langsam.</translation>
    </message>
    <message>
        <source>Try all three skills</source>
        <translation>Alle Spielstärken</translation>
    </message>
    <message>
        <source>Shows whether novices and experts fare otherwise. Experts take far longer.</source>
        <translation>Zeigt, ob Anfänger und Experten anders abschneiden. Experten brauchen weit länger.</translation>
    </message>
    <message>
        <source>Find the Causes</source>
        <translation>Ursachen finden</translation>
    </message>
    <message>
        <source>Takes each thing away in turn and plays the same games again, to tell what decides the scenario. It also weighs cards, heroes and plans.</source>
        <translation>Nimmt jedes Ding der Reihe nach weg und spielt dieselben Partien noch einmal, um zu zeigen, was das Szenario entscheidet. Auch Karten, Helden und Strategien werden gewogen.</translation>
    </message>
    <message>
        <source>Looking for causes…</source>
        <translation>Ursachen werden gesucht…</translation>
    </message>
    <message>
        <source>Only who wins</source>
        <translation>Nur wer gewinnt</translation>
    </message>
    <message>
        <source>Only the length</source>
        <translation>Nur die Dauer</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Seconds at most</source>
        <translation>Sekunden höchstens</translation>
    </message>
    <message>
        <source>More time finds smaller causes. Stop keeps what has been found.</source>
        <translation>Mehr Zeit findet kleinere Ursachen. „Anhalten“ behält, was gefunden wurde.</translation>
    </message>
    <message>
        <source>Games at most</source>
        <translation>Partien höchstens</translation>
    </message>
    <message>
        <source>For each thing that is tried. One whose answer is clear gets fewer.</source>
        <translation>Für jedes Ding, das versucht wird. Eines, dessen Antwort klar ist, bekommt weniger.</translation>
    </message>
    <message>
        <source>the time was too short for the games that measure the pace, so minutes are left out</source>
        <translation>die Zeit reichte nicht für die Partien, die das Tempo messen, daher fehlen die Minuten</translation>
    </message>
    <message>
        <source>For shards of “tune”: also writes the merged result as JSON</source>
        <translation>Für Teile von „tune“: schreibt auch das vereinte Ergebnis als JSON</translation>
    </message>
    <message>
        <source>%1 does not go with shards of “tune”</source>
        <translation>%1 passt nicht zu Teilen von „tune“</translation>
    </message>
    <message>
        <source>these shards cannot be proven; play them again. %1</source>
        <translation>diese Teile lassen sich nicht bestätigen; spielen Sie sie noch einmal. %1</translation>
    </message>
    <message>
        <source>%1 goes with shards of “tune”</source>
        <translation>%1 gehört zu Teilen von „tune“</translation>
    </message>
    <message>
        <source>Join the shards of a batch, a sweep, an explanation or a tuning into one result</source>
        <translation>Die Teile einer Serie, Reihe, Erklärung oder Vorschlagssuche zu einem Ergebnis vereinen</translation>
    </message>
    <message>
        <source>The .json file of a batch, a sweep, an explanation or a tuning, or a Slurm folder’s run.json</source>
        <translation>Die .json-Datei einer Serie, Reihe, Erklärung oder Vorschlagssuche oder die run.json eines Slurm-Ordners</translation>
    </message>
    <message>
        <source>Its report is in %1</source>
        <translation>Der Bericht steht in %1</translation>
    </message>
    <message>
        <source>The longest that it may take; 55 for each suggestion unless given, and no limit for a shard</source>
        <translation>Wie lange es höchstens dauern darf; ohne Angabe 55 je Vorschlag, für einen Teil unbegrenzt</translation>
    </message>
    <message>
        <source>the time is too short for the games that measure the pace; raise --max-seconds</source>
        <translation>die Zeit reicht nicht für die Partien, die das Tempo messen; erhöhen Sie --max-seconds</translation>
    </message>
    <message>
        <source>a shard of “tune” is written as .json, for “merge”</source>
        <translation>ein Teil von „tune“ wird als .json geschrieben, für „merge“</translation>
    </message>
    <message>
        <source>Also writes the result as .json, .csv or .html, or the scenario that “tune” has changed</source>
        <translation>Schreibt auch das Ergebnis als .json, .csv oder .html oder das Szenario, das „tune“ geändert hat</translation>
    </message>
    <message>
        <source>this is no result of “balance”, “sweep”, “explain” or “tune”</source>
        <translation>dies ist kein Ergebnis von „balance“, „sweep“, „explain“ oder „tune“</translation>
    </message>
    <message>
        <source>it has other targets, or another pace</source>
        <translation>er hat andere Ziele oder ein anderes Tempo</translation>
    </message>
    <message>
        <source>it keeps other parts, locked hexes or saved checks</source>
        <translation>er lässt andere Bestandteile, gesperrte Felder oder gespeicherte Prüfungen unverändert</translation>
    </message>
    <message>
        <source>it differs in --suggestions, --expert-games, --max-seconds or --causes</source>
        <translation>er weicht in --suggestions, --expert-games, --max-seconds oder --causes ab</translation>
    </message>
    <message>
        <source>this change cannot be made in the scenario</source>
        <translation>diese Änderung lässt sich im Szenario nicht vornehmen</translation>
    </message>
    <message>
        <source>So that no game was cut off, these edits were tried with a round limit of %1.</source>
        <translation>Damit keine Partie abgebrochen wurde, wurden diese Änderungen mit einem Rundenlimit von %1 erprobt.</translation>
    </message>
    <message>
        <source>This is only shard %1/%2. “merge” gives the answer of all.</source>
        <translation>Dies ist nur Teil %1/%2. „merge“ gibt die Antwort aller Teile.</translation>
    </message>
    <message>
        <source>Its figures are of seeds that no shard saw.</source>
        <translation>Die Zahlen stammen von Seeds, die kein Teil gesehen hat.</translation>
    </message>
    <message>
        <source>tuning</source>
        <translation>Vorschlagssuche</translation>
    </message>
    <message>
        <source>Wrote the scenario to %1, with its map as it was</source>
        <translation>Szenario nach %1 geschrieben; die Karte ist unverändert</translation>
    </message>
    <message>
        <source>Play a map, and bring its sides’ chances together with small changes</source>
        <translation>Einen Spielplan spielen und die Chancen seiner Seiten mit kleinen Änderungen angleichen</translation>
    </message>
    <message>
        <source>Takes the names of sizes, and the pace for --minutes, from this project</source>
        <translation>Nimmt die Namen der Größen und das Tempo für --minutes aus diesem Projekt</translation>
    </message>
    <message>
        <source>Stop after step N: 1 layout, 2 starts, 3 rings, 4 specials, 5 even out</source>
        <translation>Nach Schritt N aufhören: 1 Grundriss, 2 Starts, 3 Ringe, 4 Sonderkacheln, 5 Ausgleich</translation>
    </message>
    <message>
        <source>%1 goes with %2</source>
        <translation>%1 gehört zu %2</translation>
    </message>
    <message>
        <source>--minutes picks the size, so give either it or a size</source>
        <translation>--minutes wählt die Größe; geben Sie also entweder das oder eine Größe an</translation>
    </message>
    <message>
        <source>Picks the size at which a game lasts about so long, such as 45 or 30..60</source>
        <translation>Wählt die Größe, bei der eine Partie etwa so lange dauert, etwa 45 oder 30..60</translation>
    </message>
    <message>
        <source>%1 done, %2</source>
        <translation>%1 erledigt, %2</translation>
    </message>
    <message>
        <source>stopped, so nothing was written</source>
        <translation>angehalten, daher wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>The start of seat %1 moved from %2 to %3</source>
        <translation>Der Start von Spieler %1 wurde von %2 nach %3 verschoben</translation>
    </message>
    <message>
        <source>%1: %2 laid, %3 cleared</source>
        <translation>%1: %2 gelegt, %3 entfernt</translation>
    </message>
    <message>
        <source>Levels: %1 raised, %2 lowered</source>
        <translation>Stufen: %1 erhöht, %2 gesenkt</translation>
    </message>
    <message>
        <source>%1 The miss is inside the noise.</source>
        <translation>%1 Vielleicht ist das nur Zufall.</translation>
    </message>
    <message>
        <source>Share of the wins</source>
        <translation>Anteil der Siege</translation>
    </message>
    <message>
        <source>The map is fair as it is: the sides win %1.</source>
        <translation>Der Spielplan ist bereits fair: Die Seiten gewinnen %1.</translation>
    </message>
    <message>
        <source>The map is fair now: the sides win %1, and won %2 before.</source>
        <translation>Der Spielplan ist jetzt fair: Die Seiten gewinnen %1, vorher %2.</translation>
    </message>
    <message>
        <source>The map is fairer, but not fair: the sides win %1, and won %2 before.</source>
        <translation>Der Spielplan ist fairer, aber nicht fair: Die Seiten gewinnen %1, vorher %2.</translation>
    </message>
    <message>
        <source>No small change made the map fairer: the sides win %1.</source>
        <translation>Keine kleine Änderung hat den Spielplan fairer gemacht: Die Seiten gewinnen %1.</translation>
    </message>
    <message>
        <source>The map was not evened out, as too few of its games have a winner. A higher round limit may help.</source>
        <translation>Der Spielplan wurde nicht ausgeglichen, da zu wenige Partien einen Sieger haben. Ein höheres Rundenlimit kann helfen.</translation>
    </message>
    <message>
        <source>The map was not evened out, as its games take too long. Fewer seats or a smaller map would help.</source>
        <translation>Der Spielplan wurde nicht ausgeglichen, da seine Partien zu lange dauern. Weniger Spieler oder ein kleinerer Spielplan würden helfen.</translation>
    </message>
    <message>
        <source>%1 Changes were dropped, as a check objects: %2</source>
        <translation>%1 Änderungen wurden verworfen, weil eine Prüfung dagegen spricht: %2</translation>
    </message>
    <message>
        <source>The seed’s own layout was too uneven, so this is that of seed %1. %2</source>
        <translation>Der Grundriss des eigenen Seeds war zu ungleich, daher ist dies der von Seed %1. %2</translation>
    </message>
    <message>
        <source>Evening out “%1”</source>
        <translation>Ausgleich von „%1“</translation>
    </message>
    <message>
        <source>Chances</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Games of regular players: %1</source>
        <translation>Partien geübter Spieler: %1</translation>
    </message>
    <message>
        <source>Games of regular players that the search never saw: %1 before, %2 after</source>
        <translation>Partien geübter Spieler, die die Suche nie gesehen hat: %1 vorher, %2 nachher</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>no winner</source>
        <translation>kein Sieger</translation>
    </message>
    <message>
        <source>a layout without rules cannot be played, so it cannot be evened out</source>
        <translation>ein Spielplan ohne Regeln lässt sich nicht spielen und daher nicht ausgleichen</translation>
    </message>
    <message>
        <source>only territory and arena maps of hexes can be evened out</source>
        <translation>nur Territoriums- und Arena-Spielpläne aus Hexfeldern lassen sich ausgleichen</translation>
    </message>
    <message>
        <source>it takes starts of two sides or more to even out a map</source>
        <translation>zum Ausgleichen braucht ein Spielplan Starts von mindestens zwei Seiten</translation>
    </message>
    <message>
        <source>a map of more than %1 tiles is too large to be evened out</source>
        <translation>ein Spielplan mit mehr als %1 Kacheln ist zu groß zum Ausgleichen</translation>
    </message>
    <message>
        <source>in games of %1, seat %2 wins %3, but seat %4 only %5</source>
        <translation>gemessen für %1 gewinnt Spieler %2 %3 der Partien, Spieler %4 aber nur %5</translation>
    </message>
    <message>
        <source>“%1” and “%2” differ in %3, so the project has no one pace</source>
        <translation>„%1“ und „%2“ unterscheiden sich in %3, daher hat das Projekt kein einheitliches Tempo</translation>
    </message>
    <message>
        <source>the pace that the rules assume</source>
        <translation>dem Tempo, das die Regeln annehmen</translation>
    </message>
    <message>
        <source>the pace that “%1” assumes</source>
        <translation>dem Tempo, das „%1“ annimmt</translation>
    </message>
    <message>
        <source>a map without rules is not played, so it has no length in minutes</source>
        <translation>ein Spielplan ohne Regeln wird nicht gespielt und hat daher keine Dauer in Minuten</translation>
    </message>
    <message>
        <source>the pace of the project’s playtests</source>
        <translation>dem Tempo der Testpartien des Projekts</translation>
    </message>
    <message>
        <source>the %1 rules have no pace of their own; it takes a project with %2 timed playtests of them, or --minutes-per-round on the command line</source>
        <translation>die Regeln %1 haben kein eigenes Tempo; nötig ist ein Projekt mit %2 Testpartien mit Zeitangabe nach diesen Regeln oder --minutes-per-round auf der Kommandozeile</translation>
    </message>
    <message>
        <source>the median game takes about %1 minutes, at %2 (minutes a round: %3)</source>
        <translation>Im Median dauert eine Partie etwa %1 Minuten, bei %2 (Minuten pro Runde: %3)</translation>
    </message>
    <message>
        <source>On maps of %1x%1 %2.</source>
        <translation>Spielpläne von %1x%1: %2.</translation>
    </message>
    <message>
        <source>No size from %1x%1 to %2x%2 gives %3 to %4 minutes for %5 seats. The nearest is %6x%6, where %7.</source>
        <translation>Keine Größe von %1x%1 bis %2x%2 ergibt %3 bis %4 Minuten für %5 Spieler. Am nächsten kommt %6x%6. %7.</translation>
    </message>
    <message>
        <source>the pace that was given</source>
        <translation>dem angegebenen Tempo</translation>
    </message>
    <message>
        <source>Each point plays on %1 generated maps, which are not evened out. Its intervals allow for how they differ.</source>
        <translation>Jeder Punkt spielt auf %1 erzeugten Spielplänen, die nicht ausgeglichen sind. Seine Intervalle berücksichtigen deren Unterschiede.</translation>
    </message>
    <message>
        <source>Each point plays on one generated map, which is not evened out, so its figures say little of others.</source>
        <translation>Jeder Punkt spielt auf einem einzigen erzeugten, nicht ausgeglichenen Spielplan; seine Zahlen sagen daher wenig über andere.</translation>
    </message>
    <message>
        <source>Median rounds</source>
        <translation>Median der Runden</translation>
    </message>
    <message>
        <source>Add the kinds of unit</source>
        <translation>Einheitenarten hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is a kind only in a table with a column of ids or of HP</source>
        <translation>„%1“ ist nur in einer Tabelle mit einer Spalte für IDs oder LP eine Art</translation>
    </message>
    <message>
        <source>Unit: %1</source>
        <translation>Einheit: %1</translation>
    </message>
    <message>
        <source>Rad to order it, buy it or evolve into it. Of a unit, the levels that spawn one.</source>
        <translation>Rad, um sie zu bestellen, zu kaufen oder sich zu ihr zu entwickeln. Bei einer Einheit die Stufen, die eine erzeugen.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>In per cent of the marching speed.</source>
        <translation>In Prozent des Marschtempos.</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Trägt</translation>
    </message>
    <message>
        <source>Stockpile that it picks up on its way, and leaves where its path ends.</source>
        <translation>Vorrat, den sie unterwegs aufnimmt und am Ende ihres Pfads ablegt.</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Baut</translation>
    </message>
    <message>
        <source>What it pays towards a level of the tile where its path ends. It is then spent.</source>
        <translation>Was sie zu einer Stufe der Kachel am Ende ihres Pfads beiträgt. Danach ist sie verbraucht.</translation>
    </message>
    <message>
        <source>Makes for the enemy&apos;s base, and leaves its own open.</source>
        <translation>Zieht zur Basis des Gegners und lässt die eigene offen.</translation>
    </message>
    <message>
        <source>Takes land, nexuses and dormant tiles, and seeks no fight.</source>
        <translation>Nimmt Land, Nexus-Felder und ruhende Felder und sucht keinen Kampf.</translation>
    </message>
    <message>
        <source>Raises the levels of its tiles before they spawn.</source>
        <translation>Hebt die Stufen seiner Felder, bevor sie Einheiten erzeugen.</translation>
    </message>
    <message>
        <source>Guards its base, and meets the forces that come its way.</source>
        <translation>Bewacht seine Basis und stellt sich anrückenden Truppen entgegen.</translation>
    </message>
    <message>
        <source>“%1” is no unit of the scenario, so armies spawn on %2</source>
        <translation>„%1“ ist keine Einheit des Szenarios, daher entstehen hier Armeen: %2</translation>
    </message>
    <message>
        <source>Add an army</source>
        <translation>Eine Armee hinzufügen</translation>
    </message>
    <message>
        <source>no unit is called “%1”, so a tile that spawns another kind can never go back to armies</source>
        <translation>keine Einheit heißt „%1“, daher kann eine Kachel, die eine andere Art erzeugt, nie zu Armeen zurückkehren</translation>
    </message>
    <message>
        <source>Home base taken</source>
        <translation>Heimatbasis erobert</translation>
    </message>
    <message>
        <source>Rise in level</source>
        <translation>Stufenaufstieg</translation>
    </message>
    <message>
        <source>Dormant tile held</source>
        <translation>Ruhende Kachel gehalten</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Rises in level</source>
        <translation>Stufenaufstiege</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>Lieferungen</translation>
    </message>
    <message>
        <source>Seat %1 chooses “%8” as the unit of %2</source>
        <translation>Spieler %1 wählt „%8“ als Einheit von %2</translation>
    </message>
    <message>
        <source>Seat %1 has %2 spawn “%8”</source>
        <translation>Spieler %1 lässt %2 „%8“ erzeugen</translation>
    </message>
    <message>
        <source>Seat %1 sets %2 to produce, and chooses “%8” as its unit</source>
        <translation>Spieler %1 lässt %2 produzieren und wählt dort „%8“ als Einheit</translation>
    </message>
    <message>
        <source>Seat %1 asks for a card that is no unit</source>
        <translation>Spieler %1 verlangt eine Karte, die keine Einheit ist</translation>
    </message>
    <message>
        <source>Seat %1 walks into the trap at %2</source>
        <translation>Spieler %1 läuft in die Falle auf %2</translation>
    </message>
    <message>
        <source>Seat %1 brings %4 to the stockpile of %2</source>
        <translation>Spieler %1 bringt %4 zum Vorrat von %2</translation>
    </message>
    <message>
        <source>No tile rises above this level in play. A low one keeps long games from stalling.</source>
        <translation>Keine Kachel steigt im Spiel über diese Stufe. Eine niedrige verhindert, dass lange Partien stocken.</translation>
    </message>
    <message>
        <source>Loss in a trap</source>
        <translation>Verlust in einer Falle</translation>
    </message>
    <message>
        <source>The per cent of a force that falls on entering a trap that is not its own.</source>
        <translation>Wie viel Prozent einer Truppe fallen, wenn sie eine fremde Falle betritt.</translation>
    </message>
    <message>
        <source>garrison %1, with %2</source>
        <translation>Garnison %1, darunter %2</translation>
    </message>
    <message>
        <source>This tile spawns “%1”: cost %2, HP %3, speed %4%. %5</source>
        <translation>Diese Kachel erzeugt „%1“: Kosten %2, LP %3, Tempo %4 %. %5</translation>
    </message>
    <message>
        <source>unit: %1</source>
        <translation>Einheit: %1</translation>
    </message>
    <message>
        <source>carrying %1</source>
        <translation>trägt %1</translation>
    </message>
    <message>
        <source>the scenario has no unit “%1”</source>
        <translation>das Szenario hat keine Einheit „%1“</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Raises %1</source>
        <translation>Erzeugt %1</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Path from</source>
        <translation>Pfad von</translation>
    </message>
    <message>
        <source>Path to</source>
        <translation>Pfad nach</translation>
    </message>
    <message>
        <source>Claimed</source>
        <translation>Eroberung</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>traps hurt, difficult ground slows, and a tile’s config chooses its units</source>
        <translation>Fallen schaden, schwieriges Gelände bremst, und die Konfiguration einer Kachel wählt ihre Einheiten</translation>
    </message>
    <message>
        <source>the scenario has %1 kinds of unit, counting the army, and these rules take %2</source>
        <translation>das Szenario hat mit der Armee %1 Einheitenarten, und diese Regeln erlauben %2</translation>
    </message>
    <message>
        <source>“%1” is a field of units, and is kept as a property here</source>
        <translation>„%1“ ist ein Feld von Einheiten und bleibt hier als Eigenschaft erhalten</translation>
    </message>
    <message>
        <source>seat %1 will probably win less often than seat %2, as it has less cheap land round its base</source>
        <translation>Spieler %1 wird wohl seltener gewinnen als Spieler %2, da er weniger billiges Land um seine Basis hat</translation>
    </message>
    <message>
        <source>seat %1 will probably win less often than seat %2, as nexuses cost it more to reach and take</source>
        <translation>Spieler %1 wird wohl seltener gewinnen als Spieler %2, da es ihn mehr kostet, einen Nexus zu erreichen und einzunehmen</translation>
    </message>
    <message>
        <source>seat %1 will probably win less often than seat %2, as it is a near target for more enemies</source>
        <translation>Spieler %1 wird wohl seltener gewinnen als Spieler %2, da er für mehr Gegner ein nahes Ziel ist</translation>
    </message>
    <message>
        <source>Even out</source>
        <translation>Ausgleichen</translation>
    </message>
    <message>
        <source>the layer “%1” is locked or hidden</source>
        <translation>die Ebene „%1“ ist gesperrt oder ausgeblendet</translation>
    </message>
    <message>
        <source>or minutes</source>
        <translation>oder Minuten</translation>
    </message>
    <message>
        <source>Picks the size at which a match lasts about so long, such as 45 or 30-60.</source>
        <translation>Wählt die Größe, bei der eine Partie etwa so lange dauert, zum Beispiel 45 oder 30-60.</translation>
    </message>
    <message>
        <source>What it spawns, and what its garrison is made of.</source>
        <translation>Was sie erzeugt und woraus ihre Garnison besteht.</translation>
    </message>
    <message>
        <source>The id of the tile’s unit, or any data of your own.</source>
        <translation>Die ID der Einheit dieser Kachel oder beliebige eigene Daten.</translation>
    </message>
    <message>
        <source>Four cards that you can change: an army, a defender, a gatherer and an engineer.</source>
        <translation>Vier änderbare Karten: eine Armee, ein Verteidiger, ein Sammler und ein Ingenieur.</translation>
    </message>
    <message>
        <source>Files in %1 that belong with it: %2</source>
        <translation>Zugehörige Dateien in %1: %2</translation>
    </message>
    <message>
        <source>--column goes only with a card table</source>
        <translation>--column gibt es nur mit einer Kartentabelle</translation>
    </message>
    <message>
        <source>Added the tile type “%1” (%2). Variants: %3</source>
        <translation>Kacheltyp „%1“ (%2) hinzugefügt. Varianten: %3</translation>
    </message>
    <message>
        <source>Updated the tile type “%1” (%2). Variants: %3</source>
        <translation>Kacheltyp „%1“ (%2) aktualisiert. Varianten: %3</translation>
    </message>
    <message>
        <source>Scenario files, other projects or copies of this one, tables of cards or playtests, or art: pictures, folders of them and tilesets</source>
        <translation>Szenariodateien, andere Projekte oder Kopien von diesem, Tabellen mit Karten oder Testpartien, oder Grafik: Bilder, Ordner mit Bildern und Kachelsätze</translation>
    </message>
    <message>
        <source>art has no use for %1</source>
        <translation>für Grafik gibt es kein %1</translation>
    </message>
    <message>
        <source>Add scenarios, decks, art or playtests to a project: all of them, or none</source>
        <translation>Einem Projekt Szenarien, Decks, Grafik oder Testpartien hinzufügen: alle oder keine</translation>
    </message>
    <message>
        <source>this is no card table (.csv, .tsv, .xlsx or .ods); import it alone, without options for tables</source>
        <translation>dies ist keine Kartentabelle (.csv, .tsv, .xlsx oder .ods); importieren Sie sie allein, ohne Optionen für Tabellen</translation>
    </message>
    <message>
        <source>--deck fits one sheet; choose it with --sheet</source>
        <translation>--deck passt zu einem Blatt; wählen Sie es mit --sheet</translation>
    </message>
    <message>
        <source>The deck that a card table adds or updates; without it, the name of the sheet or the file</source>
        <translation>Das Deck, das eine Kartentabelle hinzufügt oder aktualisiert; sonst der Name des Blatts oder der Datei</translation>
    </message>
    <message>
        <source>Import only this sheet of a workbook. May be given several times</source>
        <translation>Nur dieses Blatt einer Arbeitsmappe importieren. Mehrfach möglich</translation>
    </message>
    <message>
        <source>Do not read these tables or pictures again when they change</source>
        <translation>Diese Tabellen oder Bilder bei Änderungen nicht neu lesen</translation>
    </message>
    <message>
        <source>Give the project what has changed in its linked files</source>
        <translation>Ins Projekt übernehmen, was sich in seinen verknüpften Dateien geändert hat</translation>
    </message>
    <message>
        <source>Let the project read all of its linked files, now and later on this machine</source>
        <translation>Das Projekt alle seine verknüpften Dateien lesen lassen, jetzt und später auf diesem Rechner</translation>
    </message>
    <message>
        <source>Stop reading this file again. May be given several times</source>
        <translation>Diese Datei nicht mehr neu lesen. Mehrfach möglich</translation>
    </message>
    <message>
        <source>the project has no link to this file</source>
        <translation>das Projekt ist mit dieser Datei nicht verknüpft</translation>
    </message>
    <message>
        <source>the project would read this file; if it may, add --allow</source>
        <translation>das Projekt würde diese Datei lesen; wenn es das darf, ergänzen Sie --allow</translation>
    </message>
    <message>
        <source>The project links no file.</source>
        <translation>Das Projekt ist mit keiner Datei verknüpft.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>Liefert</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Nothing was written; --refresh makes these changes.</source>
        <translation>Es wurde nichts geschrieben; --refresh nimmt diese Änderungen vor.</translation>
    </message>
    <message>
        <source>--allow goes only with --refresh</source>
        <translation>--allow gibt es nur mit --refresh</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verknüpfung lösen</translation>
    </message>
    <message>
        <source>Read linked files again</source>
        <translation>Verknüpfte Dateien neu lesen</translation>
    </message>
    <message>
        <source>Show what has changed in a project’s linked tables and pictures, or read them again</source>
        <translation>Zeigen, was sich in den verknüpften Tabellen und Bildern eines Projekts geändert hat, oder sie neu lesen</translation>
    </message>
    <message>
        <source>Remove a variant</source>
        <translation>Variante entfernen</translation>
    </message>
    <message>
        <source>Stands in</source>
        <translation>Vertretung</translation>
    </message>
    <message>
        <source>Merge tile types</source>
        <translation>Kacheltypen zusammenlegen</translation>
    </message>
    <message>
        <source>“%1” cannot become variants of “%2”</source>
        <translation>„%1“ kann nicht zu Varianten von „%2“ werden</translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Dekoration</translation>
    </message>
    <message>
        <source>the tile type “%1” would have more pictures than the limit of %2</source>
        <translation>der Kacheltyp „%1“ hätte mehr Bilder als die erlaubten %2</translation>
    </message>
    <message>
        <source>Load art</source>
        <translation>Grafik laden</translation>
    </message>
    <message>
        <source>there is no layer “%1”</source>
        <translation>es gibt keine Ebene „%1“</translation>
    </message>
    <message>
        <source>Add a layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Move “%1” down</source>
        <translation>„%1“ nach unten verschieben</translation>
    </message>
    <message>
        <source>Erase from “%1”</source>
        <translation>Auf „%1“ radieren</translation>
    </message>
    <message>
        <source>the kinds of card</source>
        <translation>die Kartenarten</translation>
    </message>
    <message>
        <source>the size</source>
        <translation>die Größe</translation>
    </message>
    <message>
        <source>the paper</source>
        <translation>das Papier</translation>
    </message>
    <message>
        <source>the frame</source>
        <translation>der Rahmen</translation>
    </message>
    <message>
        <source>the back</source>
        <translation>die Rückseite</translation>
    </message>
    <message>
        <source>the font</source>
        <translation>die Schrift</translation>
    </message>
    <message>
        <source>the icons</source>
        <translation>die Symbole</translation>
    </message>
    <message>
        <source>the boxes</source>
        <translation>die Boxen</translation>
    </message>
    <message>
        <source>it is shown</source>
        <translation>sie wird eingeblendet</translation>
    </message>
    <message>
        <source>it is hidden</source>
        <translation>sie wird ausgeblendet</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>it is shifted</source>
        <translation>sie wird verschoben</translation>
    </message>
    <message>
        <source>it lies under the tiles</source>
        <translation>sie liegt unter den Kacheln</translation>
    </message>
    <message>
        <source>it lies over the tiles</source>
        <translation>sie liegt über den Kacheln</translation>
    </message>
    <message>
        <source>the hexes get pointy tops</source>
        <translation>die Felder haben nun eine Spitze oben</translation>
    </message>
    <message>
        <source>the hexes get flat tops</source>
        <translation>die Felder haben nun eine Kante oben</translation>
    </message>
    <message>
        <source>the files that it was imported from change</source>
        <translation>die Dateien, aus denen es importiert wurde, ändern sich</translation>
    </message>
    <message>
        <source>the layout “%1”</source>
        <translation>Layout „%1“</translation>
    </message>
    <message>
        <source>the layer “%1”</source>
        <translation>Ebene „%1“</translation>
    </message>
    <message>
        <source>there is no layout “%1”</source>
        <translation>es gibt kein Layout „%1“</translation>
    </message>
    <message>
        <source>Add a layout</source>
        <translation>Layout hinzufügen</translation>
    </message>
    <message>
        <source>Give cards the layout “%1”</source>
        <translation>Karten das Layout „%1“ geben</translation>
    </message>
    <message>
        <source>the variant, turn or flip changes on %1 of the tiles</source>
        <translation>Variante, Drehung oder Spiegelung ändert sich bei %1 der Kacheln</translation>
    </message>
    <message>
        <source>the layer “%1” changes on %2 of its cells</source>
        <translation>die Ebene „%1“ ändert sich auf %2 ihrer Felder</translation>
    </message>
    <message>
        <source>the decoration of %1 of the tiles</source>
        <translation>die Dekoration von %1 der Kacheln</translation>
    </message>
    <message>
        <source>Reset “%1”</source>
        <translation>„%1“ zurücksetzen</translation>
    </message>
    <message>
        <source>Paint on “%1”</source>
        <translation>Auf „%1“ malen</translation>
    </message>
    <message>
        <source>there are more pictures than the limit of %1 at once</source>
        <translation>es sind mehr Bilder als die erlaubten %1 auf einmal</translation>
    </message>
    <message>
        <source>the pictures are past the limit of %1 MiB at once</source>
        <translation>die Bilder sind größer als die erlaubten %1 MiB auf einmal</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Kachel</translation>
    </message>
    <message>
        <source>the picture shows nothing</source>
        <translation>das Bild zeigt nichts</translation>
    </message>
    <message>
        <source>no such tile fits the sheet’s %1 × %2 pixels</source>
        <translation>keine solche Kachel passt in die %1 × %2 Pixel des Bogens</translation>
    </message>
    <message>
        <source>the folder has no PNG or JPEG picture, and no tileset</source>
        <translation>der Ordner enthält kein PNG- oder JPEG-Bild und keinen Kachelsatz</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>it has no heading such as Name or Copies</source>
        <translation>es hat keine Überschrift wie Name oder Copies</translation>
    </message>
    <message>
        <source>it has no cards below its header</source>
        <translation>es hat keine Karten unter seiner Kopfzeile</translation>
    </message>
    <message>
        <source>the art and the decoration layers are left out, since the mapping names your own</source>
        <translation>Grafik und Dekorationsebenen werden ausgelassen, da die Zuordnung Ihre eigenen nennt</translation>
    </message>
    <message>
        <source>the layer “%1” lies too far from the tiles for Godot</source>
        <translation>die Ebene „%1“ liegt für Godot zu weit von den Kacheln entfernt</translation>
    </message>
    <message>
        <source>the art is left out, since its pictures do not fit one texture at this cell width</source>
        <translation>die Grafik wird ausgelassen, da ihre Bilder bei dieser Feldbreite nicht in eine Textur passen</translation>
    </message>
    <message>
        <source>M0 text has no pointy tops; it is read with flat ones</source>
        <translation>M0-Text kennt keine Felder mit der Spitze oben; er wird mit der Kante oben gelesen</translation>
    </message>
    <message>
        <source>decoration layers are left out</source>
        <translation>Dekorationsebenen werden ausgelassen</translation>
    </message>
    <message>
        <source>No grid</source>
        <translation>Kein Raster</translation>
    </message>
    <message>
        <source>Leave out the cells’ outlines over the art</source>
        <translation>Die Umrisse der Felder über der Grafik weglassen</translation>
    </message>
    <message>
        <source>Rules view</source>
        <translation>Regelansicht</translation>
    </message>
    <message>
        <source>Draw plain tiles, without art and decoration</source>
        <translation>Schlichte Kacheln zeichnen, ohne Grafik und Dekoration</translation>
    </message>
    <message>
        <source>the borders between terrains are not drawn</source>
        <translation>die Übergänge zwischen den Geländearten werden nicht gezeichnet</translation>
    </message>
    <message>
        <source>card layouts are left out</source>
        <translation>Kartenlayouts werden ausgelassen</translation>
    </message>
    <message>
        <source>Cards, backs</source>
        <translation>Karten, Rückseiten</translation>
    </message>
    <message>
        <source>Print shop</source>
        <translation>Druckerei</translation>
    </message>
    <message>
        <source>Whose bleed the pictures have. Most other shops take the first, of ⅛ inch</source>
        <translation>Wessen Beschnitt die Bilder haben. Die meisten anderen Druckereien nehmen den ersten, von ⅛ Zoll</translation>
    </message>
    <message>
        <source>The Game Crafter (poker: 825 × 1125)</source>
        <translation>The Game Crafter (Poker: 825 × 1125)</translation>
    </message>
    <message>
        <source>MakePlayingCards (poker: 822 × 1122)</source>
        <translation>MakePlayingCards (Poker: 822 × 1122)</translation>
    </message>
    <message>
        <source>Resolution (dpi)</source>
        <translation>Auflösung (dpi)</translation>
    </message>
    <message>
        <source>Pixels to an inch</source>
        <translation>Pixel je Zoll</translation>
    </message>
    <message>
        <source>there are no cards to make pictures of</source>
        <translation>es gibt keine Karten, von denen sich Bilder machen ließen</translation>
    </message>
    <message>
        <source>%1 cards would take more than the limit of %2 million pixels; try one --deck or a lower --dpi</source>
        <translation>%1 Karten bräuchten mehr als die erlaubten %2 Millionen Pixel; versuchen Sie es mit --deck oder weniger --dpi</translation>
    </message>
    <message>
        <source>Cards for a print shop (a PNG each, and their list)</source>
        <translation>Karten für eine Druckerei (je ein PNG, und ihre Liste)</translation>
    </message>
    <message>
        <source>Cross off the rounds</source>
        <translation>Streichen Sie die Runden ab</translation>
    </message>
    <message>
        <source>Cross off the rounds. The shaded ones bring a wave</source>
        <translation>Streichen Sie die Runden ab. Die schattierten bringen eine Welle</translation>
    </message>
    <message>
        <source>Print at 100% on both sides, flipping on the long edge</source>
        <translation>Mit 100 % beidseitig drucken, an der langen Kante wenden</translation>
    </message>
    <message>
        <source>Print at 100% on both sides, flipping on the short edge</source>
        <translation>Mit 100 % beidseitig drucken, an der kurzen Kante wenden</translation>
    </message>
    <message>
        <source>Print at 100% on one side</source>
        <translation>Mit 100 % einseitig drucken</translation>
    </message>
    <message>
        <source>Blank, for printing on both sides</source>
        <translation>Leer, für den beidseitigen Druck</translation>
    </message>
    <message>
        <source>Scenario sheet</source>
        <translation>Szenariobogen</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>The edge on which your printer flips a sheet, or none to print on one side</source>
        <translation>Die Kante, an der Ihr Drucker ein Blatt wendet, oder none für einseitigen Druck</translation>
    </message>
    <message>
        <source>Flip on the long edge</source>
        <translation>An der langen Kante wenden</translation>
    </message>
    <message>
        <source>Flip on the short edge</source>
        <translation>An der kurzen Kante wenden</translation>
    </message>
    <message>
        <source>None: print on one side</source>
        <translation>Keine: einseitig drucken</translation>
    </message>
    <message>
        <source>Bleed (mm)</source>
        <translation>Beschnitt (mm)</translation>
    </message>
    <message>
        <source>How far a card runs on past its cut, in millimetres</source>
        <translation>Wie weit eine Karte über ihre Schnittkante hinausreicht, in Millimetern</translation>
    </message>
    <message>
        <source>Shift backs right (mm)</source>
        <translation>Rückseiten nach rechts (mm)</translation>
    </message>
    <message>
        <source>Moves the backs to the right by so many millimetres, such as 0.5 or -1</source>
        <translation>Verschiebt die Rückseiten um so viele Millimeter nach rechts, etwa 0.5 oder -1</translation>
    </message>
    <message>
        <source>Shift backs down (mm)</source>
        <translation>Rückseiten nach unten (mm)</translation>
    </message>
    <message>
        <source>Moves the backs down by so many millimetres, such as 0.5 or -1</source>
        <translation>Verschiebt die Rückseiten um so viele Millimeter nach unten, etwa 0.5 oder -1</translation>
    </message>
    <message>
        <source>“%1” is not a number of millimetres from -%2 to %2</source>
        <translation>„%1“ ist keine Zahl von Millimetern zwischen -%2 und %2</translation>
    </message>
    <message>
        <source>there is no layout “%1”, so “%2” has that of its kind</source>
        <translation>es gibt kein Layout „%1“, also hat „%2“ das ihrer Art</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Turned over</source>
        <translation>Gewendet</translation>
    </message>
    <message>
        <source>From round %1</source>
        <translation>Ab Runde %1</translation>
    </message>
    <message>
        <source>%1 × %2 at %3</source>
        <translation>%1 × %2 bei %3</translation>
    </message>
    <message>
        <source>Play each after the action that meets it, in this order, and only once unless it repeats.</source>
        <translation>Führen Sie jeden nach der Aktion aus, die ihn erfüllt, in dieser Reihenfolge und nur einmal, sofern er sich nicht wiederholt.</translation>
    </message>
    <message>
        <source>The map is cleared when no wave is still to come, and no wild unit or breeder is left.</source>
        <translation>Der Spielplan ist geräumt, wenn keine Welle mehr aussteht und keine wilde Einheit oder Brutstätte übrig ist.</translation>
    </message>
    <message>
        <source>Repeats at each multiple</source>
        <translation>Wiederholt sich bei jedem Vielfachen</translation>
    </message>
    <message>
        <source>Decks for one purpose count as one. A deck that is drawn from starts again when it runs out.</source>
        <translation>Decks für denselben Zweck zählen als eines. Ein Deck, von dem gezogen wird, beginnt von vorn, wenn es leer ist.</translation>
    </message>
    <message>
        <source>For “%1”</source>
        <translation>Für „%1“</translation>
    </message>
    <message>
        <source>d%1</source>
        <translation>W%1</translation>
    </message>
    <message>
        <source>You need</source>
        <translation>Sie brauchen</translation>
    </message>
    <message>
        <source>A pencil, and dice: %1.</source>
        <translation>Einen Bleistift und Würfel: %1.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Pictures’ address</source>
        <translation>Adresse der Bilder</translation>
    </message>
    <message>
        <source>Where you will share the pictures, such as https://example.org/game. Without it, copy them into the game’s Mods/Images folder</source>
        <translation>Wo Sie die Bilder bereitstellen werden, etwa https://example.org/game. Ohne Adresse kopieren Sie sie in den Ordner Mods/Images des Spiels</translation>
    </message>
    <message>
        <source>brackets in texts are changed, since the game would read them as markup</source>
        <translation>Klammern in Texten werden geändert, da das Spiel sie als Auszeichnung läse</translation>
    </message>
    <message>
        <source>the pieces are only drawn on the board, since there are more than %1</source>
        <translation>die Objekte werden nur auf den Spielplan gezeichnet, da es mehr als %1 sind</translation>
    </message>
    <message>
        <source>the board has no snap points, since it has more than %1 cells</source>
        <translation>der Spielplan hat keine Einrastpunkte, da er mehr als %1 Felder hat</translation>
    </message>
    <message>
        <source>the notecard stops after %1 pages, and the rest is only in the notebook</source>
        <translation>die Notizkarte endet nach %1 Seiten, der Rest steht nur im Notizbuch</translation>
    </message>
    <message>
        <source>%1 is not the file that was imported, so the map uses a copy of that, %2</source>
        <translation>%1 ist nicht die importierte Datei, also nutzt der Spielplan eine Kopie von jener, %2</translation>
    </message>
    <message>
        <source>the map no longer fits the grid that it had in Tiled, so it is written anew, without what only Tiled knew of it</source>
        <translation>der Spielplan passt nicht mehr in sein Raster aus Tiled und wird neu geschrieben, ohne das, was nur Tiled von ihm wusste</translation>
    </message>
    <message>
        <source>the map is read without its pictures (%1)</source>
        <translation>der Spielplan wird ohne seine Bilder gelesen (%1)</translation>
    </message>
    <message>
        <source>a text is kept for Tiled, and not shown here</source>
        <translation>ein Text wird für Tiled aufbewahrt und hier nicht gezeigt</translation>
    </message>
    <message>
        <source>it covers no tile, and is kept only for Tiled</source>
        <translation>es bedeckt keine Kachel und wird nur für Tiled aufbewahrt</translation>
    </message>
    <message>
        <source>hidden objects are kept for Tiled, and not read: %1</source>
        <translation>ausgeblendete Objekte werden für Tiled aufbewahrt und nicht gelesen: %1</translation>
    </message>
    <message>
        <source>the image layer “%1” is kept for Tiled, and not shown here</source>
        <translation>die Bildebene „%1“ wird für Tiled aufbewahrt und hier nicht gezeigt</translation>
    </message>
    <message>
        <source>the objects of the hidden layer “%1” are kept for Tiled, and not read</source>
        <translation>die Objekte der ausgeblendeten Ebene „%1“ werden für Tiled aufbewahrt und nicht gelesen</translation>
    </message>
    <message>
        <source>the map names more files than the limit of %1</source>
        <translation>der Spielplan nennt mehr Dateien als die erlaubten %1</translation>
    </message>
    <message>
        <source>this is another kind of file</source>
        <translation>dies ist eine andere Art von Datei</translation>
    </message>
    <message>
        <source>the tiles and pieces have more different looks than the limit of %1</source>
        <translation>die Kacheln und Objekte haben mehr verschiedene Ansichten als die erlaubten %1</translation>
    </message>
    <message>
        <source>a tile’s “%1” is not read; change it in Hexwright</source>
        <translation>„%1“ einer Kachel wird nicht gelesen; ändern Sie es in Hexwright</translation>
    </message>
    <message>
        <source>this is not a tileset of Tiled</source>
        <translation>dies ist kein Kachelsatz von Tiled</translation>
    </message>
    <message>
        <source>no tile of it shows anything</source>
        <translation>keine seiner Kacheln zeigt etwas</translation>
    </message>
    <message>
        <source>the location “%1” is off the map, so it gives no piece</source>
        <translation>der Ort „%1“ liegt außerhalb des Spielplans und ergibt daher kein Objekt</translation>
    </message>
    <message>
        <source>the map no longer lies where it was read, so its border is made anew</source>
        <translation>der Spielplan liegt nicht mehr, wo er gelesen wurde, also wird sein Rand neu erstellt</translation>
    </message>
    <message>
        <source>Wesnoth’s hexes have flat tops, so the map is turned by 30°; every hex keeps its neighbours</source>
        <translation>Wesnoths Felder haben eine Kante oben, also wird der Spielplan um 30° gedreht; jedes Feld behält seine Nachbarn</translation>
    </message>
    <message>
        <source>pieces left out: %1; a map holds one start a seat, and spawn points with names of one word</source>
        <translation>ausgelassene Objekte: %1; ein Spielplan fasst einen Start je Spieler und Spawnpunkte mit Namen aus einem Wort</translation>
    </message>
    <message>
        <source>Pointy tops</source>
        <translation>Spitze oben</translation>
    </message>
    <message>
        <source>The hexes lie in rows, with a corner at the top.</source>
        <translation>Die Felder liegen in Reihen, mit einer Ecke oben.</translation>
    </message>
    <message>
        <source>the table’s “%1” of “%2” replaces what the project had been given</source>
        <translation>„%1“ von „%2“ aus der Tabelle ersetzt, was im Projekt eingetragen war</translation>
    </message>
    <message>
        <source>“%1” has no row any longer, and leaves its deck; it stays among the cards, since the project has edited it or names it</source>
        <translation>„%1“ hat keine Zeile mehr und verlässt ihr Deck; sie bleibt bei den Karten, da das Projekt sie bearbeitet hat oder nennt</translation>
    </message>
    <message>
        <source>this table has edits that were never imported, so nothing was written; import it first, delete it, or choose another name</source>
        <translation>diese Tabelle hat Änderungen, die nie importiert wurden, also wurde nichts geschrieben; importieren Sie sie zuerst, löschen Sie sie oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Unlink %1</source>
        <translation>Verknüpfung mit %1 lösen</translation>
    </message>
    <message>
        <source>%1 had the same picture, so it is not clear where this one belongs; choose it again there</source>
        <translation>%1 hatte dasselbe Bild, also ist unklar, wohin dieses gehört; wählen Sie es dort neu</translation>
    </message>
    <message>
        <source>the picture %1 changes</source>
        <translation>das Bild %1 ändert sich</translation>
    </message>
    <message>
        <source>the sheet “%1” is now called “%2”; import it again</source>
        <translation>das Blatt „%1“ heißt jetzt „%2“; importieren Sie es neu</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>not allowed yet</source>
        <translation>noch nicht erlaubt</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>playtests</source>
        <translation>Testpartien</translation>
    </message>
    <message>
        <source>it looks like a table of playtests</source>
        <translation>es sieht aus wie eine Tabelle mit Testpartien</translation>
    </message>
    <message>
        <source>“%1” has %2, and must stay from %3 to %4</source>
        <translation>„%1“ hat %2 und muss zwischen %3 und %4 bleiben</translation>
    </message>
    <message>
        <source>there are more “%1” than the limit of %2</source>
        <translation>es gibt mehr „%1“ als die erlaubten %2</translation>
    </message>
    <message>
        <source>the map and its layers lie farther apart than the limit of %1 cells</source>
        <translation>der Spielplan und seine Ebenen liegen weiter auseinander als die erlaubten %1 Felder</translation>
    </message>
    <message>
        <source>the layers together are past the limit of %1 blocks of %2 × %2 cells</source>
        <translation>die Ebenen sind zusammen größer als die erlaubten %1 Blöcke zu %2 × %2 Feldern</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>How it is printed. Without it, as its kind is.</source>
        <translation>Wie sie gedruckt wird. Ohne Angabe wie ihre Art.</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>Random turns</source>
        <translation>Zufällige Drehung</translation>
    </message>
    <message>
        <source>Rank of its border</source>
        <translation>Rang des Übergangs</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Überblendung</translation>
    </message>
    <message>
        <source>Edge pictures</source>
        <translation>Randbilder</translation>
    </message>
    <message>
        <source>Unknown keys of its art</source>
        <translation>Unbekannte Schlüssel der Grafik</translation>
    </message>
    <message>
        <source>Unknown keys</source>
        <translation>Unbekannte Schlüssel</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>All other numbers</source>
        <translation>Alle übrigen Zahlen</translation>
    </message>
    <message>
        <source>All other rules</source>
        <translation>Alle übrigen Regeln</translation>
    </message>
    <message>
        <source>Kind and genus</source>
        <translation>Art und Gattung</translation>
    </message>
    <message>
        <source>this is not a TrueType or OpenType font</source>
        <translation>dies ist keine TrueType- oder OpenType-Schrift</translation>
    </message>
    <message>
        <source>Spent</source>
        <translation>Verbraucht</translation>
    </message>
    <message>
        <source>Any step costs it 1 AP, and it sets off no tile. It crosses no wall.</source>
        <translation>Jeder Schritt kostet sie 1 AP, und sie löst keine Kachel aus. Wände überquert sie nicht.</translation>
    </message>
    <message>
        <source>It attacks without sight.</source>
        <translation>Sie greift ohne Sicht an.</translation>
    </message>
    <message>
        <source>Its attacks ignore armour.</source>
        <translation>Ihre Angriffe ignorieren Rüstung.</translation>
    </message>
    <message>
        <source>It does nothing, and its abilities work only always, each update or on death.</source>
        <translation>Sie tut nichts, und ihre Fähigkeiten wirken nur dauerhaft, in jeder Aktualisierung oder beim Tod.</translation>
    </message>
    <message>
        <source>It takes no step.</source>
        <translation>Sie macht keinen Schritt.</translation>
    </message>
    <message>
        <source>It makes no attack.</source>
        <translation>Sie greift nicht an.</translation>
    </message>
    <message>
        <source>No push, pull or swap moves it.</source>
        <translation>Kein Stoß, Zug oder Tausch bewegt sie.</translation>
    </message>
    <message>
        <source>An enemy can attack it or aim at it only from the next hex.</source>
        <translation>Ein Gegner kann sie nur vom Nachbarfeld aus angreifen oder anvisieren.</translation>
    </message>
    <message>
        <source>An enemy whose attack could reach it must attack no other.</source>
        <translation>Ein Gegner, dessen Angriff sie erreichen könnte, darf niemand anderen angreifen.</translation>
    </message>
    <message>
        <source>An enemy that has stepped next to it takes no more steps in that turn.</source>
        <translation>Ein Gegner, der neben sie getreten ist, macht in diesem Zug keinen Schritt mehr.</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Put its marker on the unit, and read its card. Count its rounds down in each update; without any, it lasts until it is cured. Given twice, it is there once, for the longer time. Skip the first count if it came too late for the unit’s turn in that round.</source>
        <translation>Legen Sie den Marker auf die Einheit und lesen Sie die Karte. Zählen Sie die Runden in jeder Aktualisierung herunter; ohne Runden bleibt er, bis er geheilt wird. Zweimal verliehen gilt er einmal, mit der längeren Dauer. Lassen Sie das erste Zählen aus, wenn er für den Zug der Einheit in jener Runde zu spät kam.</translation>
    </message>
    <message>
        <source>Bonuses</source>
        <translation>Boni</translation>
    </message>
    <message>
        <source>Note them. They add up, and their rounds count down in each update. More HP and AP count at once, and more damage raises both ends of the roll.</source>
        <translation>Notieren Sie sie. Sie addieren sich, und ihre Runden laufen in jeder Aktualisierung ab. Mehr LP und AP zählen sofort, und mehr Schaden hebt beide Enden des Wurfs.</translation>
    </message>
    <message>
        <source>It takes wounds away, and never raises a unit above its HP.</source>
        <translation>Es entfernt Wunden und hebt eine Einheit nie über ihre LP.</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Each starts at 0. Keep the game’s markers beside the board, and a unit’s with it.</source>
        <translation>Jeder beginnt bei 0. Die Marker der Partie liegen neben dem Spielplan, die einer Einheit bei ihr.</translation>
    </message>
    <message>
        <source>Summoning</source>
        <translation>Beschwören</translation>
    </message>
    <message>
        <source>The figures take the nearest free hexes, are of the summoner’s seat, and act from the next round.</source>
        <translation>Die Figuren nehmen die nächsten freien Felder ein, gehören dem Spieler des Beschwörers und handeln ab der nächsten Runde.</translation>
    </message>
    <message>
        <source>Transforming</source>
        <translation>Verwandeln</translation>
    </message>
    <message>
        <source>Swap the token. The unit is at full health, and keeps its age, statuses and bonuses.</source>
        <translation>Tauschen Sie das Plättchen. Die Einheit hat volle LP und behält Alter, Zustände und Boni.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Mark the unit. It goes back when the time is up or its new seat is out. No hero can be controlled.</source>
        <translation>Markieren Sie die Einheit. Sie kehrt zurück, wenn die Zeit um ist oder ihr neuer Spieler ausscheidet. Helden lassen sich nicht kontrollieren.</translation>
    </message>
    <message>
        <source>Delays</source>
        <translation>Verzögerungen</translation>
    </message>
    <message>
        <source>Mark the hexes and fix the amount at once. Count down in each update; at 0 it falls on whoever stands there then.</source>
        <translation>Markieren Sie die Felder und legen Sie die Stärke sofort fest. Zählen Sie in jeder Aktualisierung herunter; bei 0 trifft es, wer dann dort steht.</translation>
    </message>
    <message>
        <source>Reading the cards</source>
        <translation>Die Karten lesen</translation>
    </message>
    <message>
        <source>Unless it names others, an effect falls on the unit that used the card or set it off. Where there is none, as with an event, it falls on each hero. An effect on all units within a distance needs no sight, and armour does not help against it.</source>
        <translation>Nennt ein Effekt niemand anderen, trifft er die Einheit, die die Karte benutzt oder ausgelöst hat. Gibt es keine, wie bei einem Ereignis, trifft er jeden Helden. Ein Effekt auf alle Einheiten in einem Umkreis braucht keine Sicht, und Rüstung hilft nicht dagegen.</translation>
    </message>
    <message>
        <source>A unit has those of its card, its gear, its statuses and the tile under it. Each fires at most once for one action. Finish one before any that it sets off; of several units, the one longest on the board goes first.</source>
        <translation>Eine Einheit hat die ihrer Karte, ihrer Ausrüstung, ihrer Zustände und der Kachel unter ihr. Jede wirkt höchstens einmal je Aktion. Führen Sie eine zu Ende, bevor die folgen, die sie auslöst; von mehreren Einheiten beginnt die, die am längsten auf dem Spielplan steht.</translation>
    </message>
    <message>
        <source>An item is spent when one of its abilities fires.</source>
        <translation>Ein Gegenstand ist verbraucht, wenn eine seiner Fähigkeiten wirkt.</translation>
    </message>
    <message>
        <source>Cooldowns</source>
        <translation>Abklingzeiten</translation>
    </message>
    <message>
        <source>After a use, mark the cooldown, and count it down in each update. At 0 the ability is ready again.</source>
        <translation>Markieren Sie nach dem Einsatz die Abklingzeit und zählen Sie sie in jeder Aktualisierung herunter. Bei 0 ist die Fähigkeit wieder bereit.</translation>
    </message>
    <message>
        <source>In a fight</source>
        <translation>Im Kampf</translation>
    </message>
    <message>
        <source>First come abilities on attacking, then those on being attacked, the roll, those just before damage, and the damage. Then come those on a hit, on being struck or dying, and on a kill.</source>
        <translation>Zuerst kommen die Fähigkeiten beim Angreifen, dann die beim Angegriffenwerden, der Wurf, die kurz vor dem Schaden und der Schaden. Danach folgen die bei einem Treffer, beim Getroffenwerden oder Sterben und beim Töten.</translation>
    </message>
    <message>
        <source>Roll a d10 for each digit of %1, with 10 as 0, and again if the number is above that. Add it to the lowest value.</source>
        <translation>Würfeln Sie für jede Ziffer von %1 einen W10, mit 10 als 0, und erneut, wenn die Zahl darüber liegt. Zählen Sie sie zum niedrigsten Wert.</translation>
    </message>
    <message>
        <source>Roll a d%1, take off 1, and add that to the lowest value.</source>
        <translation>Würfeln Sie einen W%1, ziehen Sie 1 ab und zählen Sie das zum niedrigsten Wert.</translation>
    </message>
    <message>
        <source>+%1 on %2</source>
        <translation>+%1 bei %2</translation>
    </message>
    <message>
        <source>Roll a d%1: the lowest value on %2, %3.</source>
        <translation>Würfeln Sie einen W%1: der niedrigste Wert bei %2, %3.</translation>
    </message>
    <message>
        <source>%1 Roll again on %2.</source>
        <translation>%1 Würfeln Sie bei %2 erneut.</translation>
    </message>
    <message>
        <source>It works on %1 of a d%2.</source>
        <translation>Es gelingt bei %1 auf einem W%2.</translation>
    </message>
    <message>
        <source>Roll a d10 for the tens and again for the ones, with 10 as 0. It works below %1.</source>
        <translation>Würfeln Sie einen W10 für die Zehner und einen für die Einer, mit 10 als 0. Es gelingt unter %1.</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>%1. For how it counts, see %2.</source>
        <translation>%1. Wie es zählt, steht unter %2.</translation>
    </message>
    <message>
        <source>To win</source>
        <translation>Zum Sieg</translation>
    </message>
    <message>
        <source>Be the last team in the game. If the last ones fall together, it is a draw.</source>
        <translation>Bleiben Sie als letztes Team in der Partie. Fallen die letzten zugleich, endet sie unentschieden.</translation>
    </message>
    <message>
        <source>Still be in the game at the end of round %1.</source>
        <translation>Seien Sie am Ende von Runde %1 noch in der Partie.</translation>
    </message>
    <message>
        <source>Destroy the last breeder. Every team that is still in then wins.</source>
        <translation>Zerstören Sie die letzte Brutstätte. Jedes Team, das dann noch dabei ist, gewinnt.</translation>
    </message>
    <message>
        <source>Be the only team with a hero on a nexus at the end of a round, so many times in a row: %1.</source>
        <translation>Haben Sie am Ende einer Runde als einziges Team einen Helden auf einem Nexus, so oft in Folge: %1.</translation>
    </message>
    <message>
        <source>Won when</source>
        <translation>Gewonnen, wenn</translation>
    </message>
    <message>
        <source>Lost when</source>
        <translation>Verloren, wenn</translation>
    </message>
    <message>
        <source>Seats %1 win together, and their team is in while one of them is.</source>
        <translation>Die Spieler %1 gewinnen gemeinsam, und ihr Team ist dabei, solange einer von ihnen es ist.</translation>
    </message>
    <message>
        <source>It leaves the board and loses one life of %1. With one left, it arrives on its start before the next round’s waves, at full health and with all that it had gained. Otherwise its seat is out, and its units and orders leave the board.</source>
        <translation>Er verlässt den Spielplan und verliert eines von %1 Leben. Bleibt ihm eines, erscheint er vor den Wellen der nächsten Runde auf seinem Start, mit vollen LP und allem, was er erworben hatte. Sonst scheidet sein Spieler aus, und dessen Einheiten und Bestellungen verlassen den Spielplan.</translation>
    </message>
    <message>
        <source>Turn its token over. It lies there, safe from harm, to the end of the second round after. If no team-mate has revived it by then, or none is standing, its seat is out, and its units and orders leave the board.</source>
        <translation>Wenden Sie sein Plättchen. Er liegt dort unverwundbar bis zum Ende der übernächsten Runde. Hat ihn bis dahin kein Mitspieler wiederbelebt oder steht keiner mehr, scheidet sein Spieler aus, und dessen Einheiten und Bestellungen verlassen den Spielplan.</translation>
    </message>
    <message>
        <source>Its seat is out, and its units and orders leave the board.</source>
        <translation>Sein Spieler scheidet aus, und dessen Einheiten und Bestellungen verlassen den Spielplan.</translation>
    </message>
    <message>
        <source>A hero at 0 HP</source>
        <translation>Ein Held bei 0 LP</translation>
    </message>
    <message>
        <source>When every seat is out, all have lost.</source>
        <translation>Sind alle Spieler ausgeschieden, haben alle verloren.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>If nobody has won by the end of round %1, nobody does.</source>
        <translation>Hat bis zum Ende von Runde %1 niemand gewonnen, gewinnt niemand.</translation>
    </message>
    <message>
        <source>Each player takes one: its hero’s token goes on its start, and the player takes the hero’s card, the Rad (the money) and what it carries. Where heroes are listed with slashes, choose one.</source>
        <translation>Jeder übernimmt einen: Das Plättchen des Helden kommt auf den Start, und der Spieler nimmt die Heldenkarte, das Rad (das Geld) und was der Held trägt. Wo Helden mit Schrägstrichen aufgeführt sind, wählen Sie einen.</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>Der Rest</translation>
    </message>
    <message>
        <source>Put out the pieces below. Keep the other tokens as a supply, and the cards that are in no deck open for reference.</source>
        <translation>Stellen Sie die Objekte unten auf. Die übrigen Plättchen bilden den Vorrat, und Karten ohne Deck liegen zum Nachsehen offen.</translation>
    </message>
    <message>
        <source>Lay the decks face down.</source>
        <translation>Legen Sie die Decks verdeckt bereit.</translation>
    </message>
    <message>
        <source>Spread the merchant’s stock face up.</source>
        <translation>Legen Sie das Händlerangebot offen aus.</translation>
    </message>
    <message>
        <source>Each seat rolls a d6, and again on a tie. The highest goes first in this round.</source>
        <translation>Jeder Spieler würfelt einen W6, bei Gleichstand erneut. Der höchste Wurf beginnt in dieser Runde.</translation>
    </message>
    <message>
        <source>Seats go by their numbers, and each round the next one begins.</source>
        <translation>Die Spieler folgen ihren Nummern, und in jeder Runde beginnt der nächste.</translation>
    </message>
    <message>
        <source>Seats go by their numbers.</source>
        <translation>Die Spieler folgen ihren Nummern.</translation>
    </message>
    <message>
        <source>Skip this in round 1.</source>
        <translation>Entfällt in Runde 1.</translation>
    </message>
    <message>
        <source>Play the abilities of each update.</source>
        <translation>Führen Sie die Fähigkeiten aus, die in jeder Aktualisierung wirken.</translation>
    </message>
    <message>
        <source>Count down all that lasts some rounds.</source>
        <translation>Zählen Sie alles herunter, was einige Runden dauert.</translation>
    </message>
    <message>
        <source>Take away the bounty that has lain since the round before last.</source>
        <translation>Entfernen Sie das Kopfgeld, das seit der vorletzten Runde liegt.</translation>
    </message>
    <message>
        <source>Turn over every spawner that is at work. One that is face up again is done, and its unit arrives: first the ordered ones, then the wild ones.</source>
        <translation>Wenden Sie jede Brutstätte und jeden Synthesizer in Arbeit. Was wieder offen liegt, ist fertig, und seine Einheit erscheint: zuerst die bestellten, dann die wilden.</translation>
    </message>
    <message>
        <source>Turn over every egg. One that is face up again hatches, before any other unit arrives.</source>
        <translation>Wenden Sie jedes Ei. Eines, das wieder offen liegt, schlüpft, bevor andere Einheiten erscheinen.</translation>
    </message>
    <message>
        <source>Each seat gets %1 Rad.</source>
        <translation>Jeder Spieler erhält %1 Rad.</translation>
    </message>
    <message>
        <source>A round</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>Those of this round arrive.</source>
        <translation>Die dieser Runde erscheinen.</translation>
    </message>
    <message>
        <source>Play those of this round.</source>
        <translation>Führen Sie die dieser Runde aus.</translation>
    </message>
    <message>
        <source>From round %1 on, play the top event card.</source>
        <translation>Spielen Sie ab Runde %1 die oberste Ereigniskarte.</translation>
    </message>
    <message>
        <source>In round %1, and then every %2 rounds, play the top event card.</source>
        <translation>Spielen Sie in Runde %1 und dann alle %2 Runden die oberste Ereigniskarte.</translation>
    </message>
    <message>
        <source>Order of play</source>
        <translation>Spielreihenfolge</translation>
    </message>
    <message>
        <source>Each takes a turn.</source>
        <translation>Jeder macht einen Zug.</translation>
    </message>
    <message>
        <source>The seats’ other units</source>
        <translation>Die übrigen Einheiten der Spieler</translation>
    </message>
    <message>
        <source>The seats go round in the same order. Each gives one more of its units a turn, or passes for this round. A seat may do so for %1 of them a round.</source>
        <translation>Die Spieler sind in derselben Folge reihum dran. Jeder zieht mit einer weiteren seiner Einheiten oder passt für diese Runde. Das darf ein Spieler je Runde mit %1 von ihnen.</translation>
    </message>
    <message>
        <source>They are of no seat, and the enemies of all. Any player moves them, by the list below. Each takes a turn, the one longest on the board first. A unit that has arrived before the heroes’ turns acts in the same round.</source>
        <translation>Sie gehören keinem Spieler und sind Gegner aller. Irgendjemand zieht sie nach der Liste unten. Jede macht einen Zug, zuerst die, die am längsten auf dem Spielplan steht. Eine Einheit, die vor den Zügen der Helden erschienen ist, handelt in derselben Runde.</translation>
    </message>
    <message>
        <source>Order, %1 AP</source>
        <translation>Bestellen, %1 AP</translation>
    </message>
    <message>
        <source>A hero next to a spawner that has no order pays a unit’s cost in Rad, and lays its token by the spawner, which is face up and now at work. The unit arrives there in the second update, and is that seat’s.</source>
        <translation>Ein Held neben einer Brutstätte oder einem Synthesizer ohne Bestellung zahlt die Kosten einer Einheit in Rad und legt ihr Plättchen daneben. Die Stätte liegt offen und ist nun in Arbeit. Die Einheit erscheint dort in der zweiten Aktualisierung und gehört diesem Spieler.</translation>
    </message>
    <message>
        <source>A synthesizer makes any drone.</source>
        <translation>Ein Synthesizer baut jede Drohne.</translation>
    </message>
    <message>
        <source>A breeder makes what it spawns.</source>
        <translation>Eine Brutstätte erzeugt, was sie brütet.</translation>
    </message>
    <message>
        <source>Choose within %1 seconds, or lose the AP and that spawner for this round.</source>
        <translation>Wählen Sie binnen %1 Sekunden, oder Sie verlieren die AP und diese Stätte für diese Runde.</translation>
    </message>
    <message>
        <source>Buy, no AP</source>
        <translation>Kaufen, ohne AP</translation>
    </message>
    <message>
        <source>A hero next to a synthesizer that has no order pays a card’s cost in Rad, and takes it from the merchant’s stock.</source>
        <translation>Ein Held neben einem Synthesizer ohne Bestellung zahlt die Kosten einer Karte in Rad und nimmt sie aus dem Händlerangebot.</translation>
    </message>
    <message>
        <source>Use an item, no AP</source>
        <translation>Gegenstand benutzen, ohne AP</translation>
    </message>
    <message>
        <source>A hero plays an item that it carries, and discards it.</source>
        <translation>Ein Held spielt einen Gegenstand, den er trägt, und legt ihn ab.</translation>
    </message>
    <message>
        <source>Evolve, no AP</source>
        <translation>Entwickeln, ohne AP</translation>
    </message>
    <message>
        <source>In its hero’s turn, a seat picks a critter of its own, anywhere, and pays the cost of what that evolves to.</source>
        <translation>Im Zug seines Helden wählt ein Spieler irgendwo eine eigene Kreatur und zahlt die Kosten dessen, wozu sie sich entwickelt.</translation>
    </message>
    <message>
        <source>Revive, %1 AP</source>
        <translation>Wiederbeleben, %1 AP</translation>
    </message>
    <message>
        <source>A hero restores a downed team-mate next to it to full health.</source>
        <translation>Ein Held bringt einen kampfunfähigen Mitspieler neben sich auf volle LP.</translation>
    </message>
    <message>
        <source>A turn</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>A unit has one turn a round. It spends its action points (AP) on these, in any order and as often as it can pay. What is left is lost.</source>
        <translation>Eine Einheit hat einen Zug je Runde. Sie gibt ihre Aktionspunkte (AP) hierfür aus, in beliebiger Folge und so oft sie zahlen kann. Der Rest verfällt.</translation>
    </message>
    <message>
        <source>Step, 1 AP</source>
        <translation>Schritt, 1 AP</translation>
    </message>
    <message>
        <source>Onto a free hex next to it: one without a wall, a unit or a spawner.</source>
        <translation>Auf ein freies Nachbarfeld: eines ohne Wand, Einheit, Brutstätte oder Synthesizer.</translation>
    </message>
    <message>
        <source>For the AP of its attack, at an enemy in range and in sight. All who are not of its team are enemies.</source>
        <translation>Für die AP ihres Angriffs, auf einen Gegner in Reichweite und Sicht. Gegner sind alle, die nicht zu ihrem Team gehören.</translation>
    </message>
    <message>
        <source>Use an ability</source>
        <translation>Fähigkeit einsetzen</translation>
    </message>
    <message>
        <source>For the AP and Rad that it names. Its aim must be in range and in sight. One that costs no AP can be tried once a turn.</source>
        <translation>Für die AP und das Rad, die sie nennt. Ihr Ziel muss in Reichweite und Sicht sein. Eine, die keine AP kostet, darf einmal je Zug versucht werden.</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Range and sight</source>
        <translation>Reichweite und Sicht</translation>
    </message>
    <message>
        <source>Count the hexes to the target, and draw a line from centre to centre. Walls and spawners block it; units and gaps in the map do not. A line along an edge needs only one open side.</source>
        <translation>Zählen Sie die Felder bis zum Ziel und ziehen Sie eine Linie von Mitte zu Mitte. Wände, Brutstätten und Synthesizer versperren sie, Einheiten und Lücken im Spielplan nicht. Einer Linie entlang einer Kante genügt eine freie Seite.</translation>
    </message>
    <message>
        <source>An attack always hits. Roll its damage, and mark that as wounds. A unit dies when its wounds reach its HP.</source>
        <translation>Ein Angriff trifft immer. Würfeln Sie den Schaden und markieren Sie ihn als Wunden. Eine Einheit stirbt, wenn ihre Wunden ihre LP erreichen.</translation>
    </message>
    <message>
        <source>Armour comes off each attack’s roll, and off no other damage.</source>
        <translation>Rüstung wird vom Wurf jedes Angriffs abgezogen, aber von keinem anderen Schaden.</translation>
    </message>
    <message>
        <source>It adds its HP, AP and armour to its hero. If it has an attack, the hero may make that in place of its own.</source>
        <translation>Sie gibt ihrem Helden ihre LP, AP und Rüstung dazu. Hat sie einen Angriff, darf der Held ihn statt des eigenen ausführen.</translation>
    </message>
    <message>
        <source>It throws a survivor straight back by so many hexes, or pulls it, and stops before a hex that is not free. Only the hex where it lands has an effect.</source>
        <translation>Er wirft einen Überlebenden um so viele Felder gerade zurück oder zieht ihn heran, und endet vor einem Feld, das nicht frei ist. Nur das Feld, auf dem er landet, wirkt.</translation>
    </message>
    <message>
        <source>An enemy that a seat’s unit kills leaves its bounty on its hex, in Rad. Any hero that enters takes it. It is gone in the second update.</source>
        <translation>Ein Gegner, den die Einheit eines Spielers tötet, lässt sein Kopfgeld in Rad auf seinem Feld. Jeder Held, der es betritt, nimmt es. In der zweiten Aktualisierung verschwindet es.</translation>
    </message>
    <message>
        <source>A hero gains one for each enemy that it kills. It has the bonuses of each temper on its card from the moment that it reaches that anger.</source>
        <translation>Ein Held erhält einen Punkt für jeden Gegner, den er tötet. Er hat die Boni jeder Wutstufe seiner Karte, sobald er diese Wut erreicht.</translation>
    </message>
    <message>
        <source>Swarm critters of one card and side stack, up to %1. A stack moves and attacks like one figure. Damage goes to its most wounded member, and none carries over. A step onto a partner that is not on a spawner merges them: all are healed, and the turn goes on with full AP, at most twice a turn.</source>
        <translation>Schwarmkreaturen derselben Karte und Seite stapeln sich, bis zu %1. Ein Stapel zieht und greift an wie eine Figur. Schaden trifft das am schwersten verwundete Mitglied, und nichts davon geht weiter. Ein Schritt auf einen Partner, der auf keiner Brutstätte und keinem Synthesizer steht, verschmilzt sie: Alle werden geheilt, und der Zug geht mit vollen AP weiter, höchstens zweimal je Zug.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>Where the rules leave several hexes or targets that are equally good, and no player has the choice, roll for it.</source>
        <translation>Wo die Regeln mehrere gleich gute Felder oder Ziele lassen und kein Spieler die Wahl hat, würfeln Sie.</translation>
    </message>
    <message>
        <source>Roll too for the order of units that arrive together.</source>
        <translation>Würfeln Sie auch die Reihenfolge der Einheiten aus, die zugleich erscheinen.</translation>
    </message>
    <message>
        <source>Units that arrive together come in the order of this sheet.</source>
        <translation>Einheiten, die zugleich erscheinen, kommen in der Reihenfolge dieses Bogens.</translation>
    </message>
    <message>
        <source>A wild unit’s turn: again and again, the first that applies</source>
        <translation>Der Zug einer wilden Einheit: immer wieder das Erste, das zutrifft</translation>
    </message>
    <message>
        <source>The first that it can pay and aim, and each once a turn. It picks a unit as for an attack, and a hex at or nearest to the nearest enemy. It has no Rad.</source>
        <translation>Die erste, die sie zahlen und ausrichten kann, und jede einmal je Zug. Sie wählt eine Einheit wie für einen Angriff, und ein Feld beim nächsten Gegner oder möglichst nah an ihm. Sie hat kein Rad.</translation>
    </message>
    <message>
        <source>An enemy unit in range and in sight: the nearest, and of those the one with the least health left. If it cannot pay, its turn is over.</source>
        <translation>Eine gegnerische Einheit in Reichweite und Sicht: die nächste, und davon die mit den wenigsten LP. Kann sie nicht zahlen, ist ihr Zug vorbei.</translation>
    </message>
    <message>
        <source>A step towards a swarm partner that its AP can reach: the nearest, and of those the largest.</source>
        <translation>Ein Schritt zu einem Schwarmpartner, den ihre AP erreichen: zum nächsten, und davon zum größten.</translation>
    </message>
    <message>
        <source>March</source>
        <translation>Marschieren</translation>
    </message>
    <message>
        <source>If it came with a lane, a step to that lane and along it, round whatever stands there, towards the end that is farther from where it arrived. It stops marching for good at that end, without a way on, or once an enemy is within a distance of %1.</source>
        <translation>Kam sie mit einer Bahn, ein Schritt zu dieser Bahn und auf ihr entlang, um alles herum, was dort steht, zu dem Ende, das von ihrem Ankunftsort weiter entfernt ist. Sie marschiert nie wieder, wenn sie dieses Ende erreicht, kein Weg weiterführt oder ein Gegner höchstens %1 entfernt ist.</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Jagen</translation>
    </message>
    <message>
        <source>A step along the shortest way to a hex from which it could attack an enemy. If units block every way, it walks up to them.</source>
        <translation>Ein Schritt auf dem kürzesten Weg zu einem Feld, von dem aus sie einen Gegner angreifen könnte. Versperren Einheiten jeden Weg, geht sie bis zu ihnen.</translation>
    </message>
    <message>
        <source>Spawners</source>
        <translation>Brutstätten und Synthesizer</translation>
    </message>
    <message>
        <source>Breeders</source>
        <translation>Brutstätten</translation>
    </message>
    <message>
        <source>Without an order, a breeder is wild and always at work: it spawns one wild figure on its own hex in every second update. An order wipes its progress. An enemy can attack it while no unit stands on it, and at 0 HP it is destroyed, with any order.</source>
        <translation>Ohne Bestellung ist eine Brutstätte wild und immer in Arbeit: Sie erzeugt in jeder zweiten Aktualisierung eine wilde Figur auf ihrem Feld. Eine Bestellung löscht ihren Fortschritt. Ein Gegner kann sie angreifen, solange keine Einheit auf ihr steht, und bei 0 LP ist sie zerstört, samt Bestellung.</translation>
    </message>
    <message>
        <source>While a seat’s unit is next to a wild breeder, and no wild unit is on it or next to it, turn it face up, and it rests.</source>
        <translation>Solange die Einheit eines Spielers neben einer wilden Brutstätte steht und keine wilde Einheit auf oder neben ihr, liegt sie offen und ruht.</translation>
    </message>
    <message>
        <source>Synthesizers</source>
        <translation>Synthesizer</translation>
    </message>
    <message>
        <source>They are at work only on an order, and cannot be destroyed.</source>
        <translation>Sie arbeiten nur auf Bestellung und lassen sich nicht zerstören.</translation>
    </message>
    <message>
        <source>Losing an order</source>
        <translation>Eine Bestellung verlieren</translation>
    </message>
    <message>
        <source>It is lost, with its Rad, the moment that an enemy is next to the spawner and no unit of the payer’s team is on it or next to it. Turn the spawner face up.</source>
        <translation>Sie geht samt ihrem Rad verloren, sobald ein Gegner neben der Stätte steht und keine Einheit aus dem Team des Bestellers auf oder neben ihr. Legen Sie die Stätte offen hin.</translation>
    </message>
    <message>
        <source>Without such a guard it is lost even with no enemy near.</source>
        <translation>Ohne eine solche Wache geht sie auch verloren, wenn kein Gegner nah ist.</translation>
    </message>
    <message>
        <source>It is also lost the moment that no hero of that team is on it or next to it.</source>
        <translation>Sie geht auch verloren, sobald kein Held dieses Teams auf oder neben der Stätte steht.</translation>
    </message>
    <message>
        <source>Arriving</source>
        <translation>Erscheinen</translation>
    </message>
    <message>
        <source>Making room</source>
        <translation>Platz machen</translation>
    </message>
    <message>
        <source>A newcomer always gets its hex. Whoever stands there takes the newcomer’s lowest damage, and is pushed to the first free neighbour, clockwise from the arrow on this sheet’s map. With none free, that unit dies.</source>
        <translation>Ein Neuling bekommt immer sein Feld. Wer dort steht, erleidet den niedrigsten Schaden des Neulings und wird auf das erste freie Nachbarfeld gestoßen, im Uhrzeigersinn ab dem Pfeil auf dem Plan dieses Bogens. Ist keines frei, stirbt diese Einheit.</translation>
    </message>
    <message>
        <source>The first unit takes the spawn point, and the others the nearest free hexes. Arriving sets off no tile.</source>
        <translation>Die erste Einheit nimmt den Spawnpunkt ein, die anderen die nächsten freien Felder. Das Erscheinen löst keine Kachel aus.</translation>
    </message>
    <message>
        <source>Swarm critters come in stacks of %1, and do not merge as they arrive.</source>
        <translation>Schwarmkreaturen kommen in Stapeln zu %1 und verschmelzen beim Erscheinen nicht.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>A wild unit stays away if there would be more than %1 wild figures.</source>
        <translation>Eine wilde Einheit bleibt fort, wenn es sonst mehr als %1 wilde Figuren gäbe.</translation>
    </message>
    <message>
        <source>Evolving</source>
        <translation>Entwickeln</translation>
    </message>
    <message>
        <source>The critter becomes an egg, which hatches as its next form in the second update, at full health. An egg cannot act or guard, and any damage destroys it.</source>
        <translation>Die Kreatur wird zum Ei, aus dem in der zweiten Aktualisierung ihre nächste Form mit vollen LP schlüpft. Ein Ei kann weder handeln noch wachen, und jeder Schaden zerstört es.</translation>
    </message>
    <message>
        <source>A swarm evolves figure by figure: the most wounded goes to a free neighbour first, and the last stays. With no free neighbour, nothing happens.</source>
        <translation>Ein Schwarm entwickelt sich Figur für Figur: Die am schwersten verwundete geht zuerst auf ein freies Nachbarfeld, und die letzte bleibt. Ohne freies Nachbarfeld geschieht nichts.</translation>
    </message>
    <message>
        <source>nothing happens</source>
        <translation>geschieht nichts</translation>
    </message>
    <message>
        <source>play the top card of the deck for “%1” on it</source>
        <translation>spielen Sie die oberste Karte des Decks für „%1“ auf die Einheit</translation>
    </message>
    <message>
        <source>it takes %1 damage</source>
        <translation>erleidet die Einheit %1 Schaden</translation>
    </message>
    <message>
        <source>When a hero or a drone enters, or a critter is forced there, %1. Then mark the tile as spent.</source>
        <translation>Wenn ein Held oder eine Drohne sie betritt oder eine Kreatur dorthin gezwungen wird, %1. Markieren Sie die Kachel dann als verbraucht.</translation>
    </message>
    <message>
        <source>Nobody enters.</source>
        <translation>Niemand betritt sie.</translation>
    </message>
    <message>
        <source>A step onto it costs heroes and drones %1 AP, and critters 1.</source>
        <translation>Ein Schritt auf sie kostet Helden und Drohnen %1 AP, Kreaturen 1.</translation>
    </message>
    <message>
        <source>It blocks sight.</source>
        <translation>Sie versperrt die Sicht.</translation>
    </message>
    <message>
        <source>It does not block sight.</source>
        <translation>Sie versperrt die Sicht nicht.</translation>
    </message>
    <message>
        <source>A hero that enters gets %1 Rad. Then mark the tile as spent.</source>
        <translation>Ein Held, der sie betritt, erhält %1 Rad. Markieren Sie die Kachel dann als verbraucht.</translation>
    </message>
    <message>
        <source>Hold it to win.</source>
        <translation>Halten Sie sie, um zu gewinnen.</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>armour %1</source>
        <translation>Rüstung %1</translation>
    </message>
    <message>
        <source>%1 damage at range %2 for %3 AP</source>
        <translation>%1 Schaden mit Reichweite %2 für %3 AP</translation>
    </message>
    <message>
        <source>push %1</source>
        <translation>Stoß %1</translation>
    </message>
    <message>
        <source>cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>bounty %1</source>
        <translation>Kopfgeld %1</translation>
    </message>
    <message>
        <source>swarm</source>
        <translation>Schwarm</translation>
    </message>
    <message>
        <source>spawns %1</source>
        <translation>brütet %1</translation>
    </message>
    <message>
        <source>evolves to %1</source>
        <translation>entwickelt sich zu %1</translation>
    </message>
    <message>
        <source>The numbers on the cards</source>
        <translation>Die Zahlen auf den Karten</translation>
    </message>
    <message>
        <source>Leave the other side no move.</source>
        <translation>Lassen Sie der anderen Seite keinen Zug.</translation>
    </message>
    <message>
        <source>Move one piece any distance along a row, a column or a diagonal, over empty cells only.</source>
        <translation>Ziehen Sie eine Figur beliebig weit entlang einer Reihe, Spalte oder Diagonale, nur über leere Felder.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>From where it stops, it must shoot in the same way, and may hit the cell that it left. Mark that cell as blocked: no piece and no shot enters it again.</source>
        <translation>Von dort, wo sie hält, muss sie ebenso schießen und darf das Feld treffen, das sie verlassen hat. Markieren Sie das getroffene Feld als gesperrt: Keine Figur und kein Schuss kommt mehr hinein.</translation>
    </message>
    <message>
        <source>Two play. Seat 1 begins, and then they take turns. Nobody may pass.</source>
        <translation>Gespielt wird zu zweit. Spieler 1 beginnt, dann geht es abwechselnd. Niemand darf passen.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>They are no part of the board, like a gap in it.</source>
        <translation>Sie gehören nicht zum Spielplan, wie eine Lücke darin.</translation>
    </message>
    <message>
        <source>Bring a piece to the far row, whose edge has your colour, or leave the other side no move.</source>
        <translation>Bringen Sie eine Figur in die ferne Reihe, deren Rand Ihre Farbe hat, oder lassen Sie der anderen Seite keinen Zug.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Seat 1 goes down the map, and seat 2 up.</source>
        <translation>Spieler 1 zieht auf dem Spielplan nach unten, Spieler 2 nach oben.</translation>
    </message>
    <message>
        <source>Seat 1 goes up the map, and seat 2 down.</source>
        <translation>Spieler 1 zieht auf dem Spielplan nach oben, Spieler 2 nach unten.</translation>
    </message>
    <message>
        <source>Move one piece one step forward, straight or diagonally, onto an empty cell.</source>
        <translation>Ziehen Sie eine Figur einen Schritt vorwärts, gerade oder schräg, auf ein leeres Feld.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Schlagen</translation>
    </message>
    <message>
        <source>Or step diagonally forward onto an enemy piece, which leaves the board. Nobody captures straight ahead, and nobody has to capture.</source>
        <translation>Oder ziehen Sie schräg vorwärts auf eine gegnerische Figur, die den Spielplan verlässt. Geradeaus wird nicht geschlagen, und niemand muss schlagen.</translation>
    </message>
    <message>
        <source>Make the other side take the marked corner, or else the last cell.</source>
        <translation>Zwingen Sie die andere Seite, die markierte Ecke oder sonst das letzte Feld zu nehmen.</translation>
    </message>
    <message>
        <source>Choose a cell that is not taken. Mark it as taken, with every cell that is neither above it nor to its left.</source>
        <translation>Wählen Sie ein Feld, das nicht genommen ist. Markieren Sie es als genommen, samt jedem Feld, das weder über ihm noch links von ihm liegt.</translation>
    </message>
    <message>
        <source>Join the two edges in your colour with a chain of your stones: Red the top and the bottom, and Blue the left and the right. A full board without such a chain is a draw.</source>
        <translation>Verbinden Sie die beiden Ränder Ihrer Farbe mit einer Kette Ihrer Steine: Rot oben und unten, Blau links und rechts. Ein voller Spielplan ohne solche Kette ist ein Unentschieden.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Put a stone of your colour on any empty cell. Stones never move. Seat 1 opens as Red.</source>
        <translation>Setzen Sie einen Stein Ihrer Farbe auf ein leeres Feld. Steine ziehen nie. Spieler 1 eröffnet als Rot.</translation>
    </message>
    <message>
        <source>In place of its first stone, seat 2 may become Red, with the stone that has been placed. Seat 1 then moves as Blue.</source>
        <translation>Statt seinen ersten Stein zu setzen, darf Spieler 2 Rot werden, mit dem gesetzten Stein. Spieler 1 zieht dann als Blau.</translation>
    </message>
    <message>
        <source>Each player takes one, with its tokens. Its start is its home base, and it owns the tiles with its colour and number. A tile is of level 1 unless the board shows another, as “L3”.</source>
        <translation>Jeder übernimmt einen, mit dessen Plättchen. Der Start ist seine Heimatbasis, und ihm gehören die Kacheln mit seiner Farbe und Nummer. Eine Kachel hat Stufe 1, sofern der Spielplan keine andere zeigt, etwa „L3“.</translation>
    </message>
    <message>
        <source>Units have a side for the march, and one for a garrison. Markers overrule the board. Tally markers count what is unfinished: steps, units, wounds and updates.</source>
        <translation>Einheiten haben eine Seite für den Marsch und eine für die Garnison. Marker gehen dem Spielplan vor. Strichmarker zählen Angefangenes: Schritte, Einheiten, Wunden und Aktualisierungen.</translation>
    </message>
    <message>
        <source>Be the last team with a home base. A seat that loses its own is out.</source>
        <translation>Seien Sie das letzte Team mit einer Heimatbasis. Ein Spieler, der seine verliert, scheidet aus.</translation>
    </message>
    <message>
        <source>Seats %1 win together. Their units cross each other’s tiles, and join each other’s garrisons.</source>
        <translation>Die Spieler %1 gewinnen gemeinsam. Ihre Einheiten überqueren die Kacheln der anderen und treten deren Garnisonen bei.</translation>
    </message>
    <message>
        <source>Also in round 1. A home base, and an owned tile that spawns, adds as many units to its garrison as its level. An owned tile that produces adds its level to its stockpile; if that holds %1 × its level, it spends so much and rises one level, up to %2. A home base that produces still spawns.</source>
        <translation>Auch in Runde 1. Eine Heimatbasis und eine eigene Kachel, die Einheiten erzeugt, fügen ihrer Garnison so viele hinzu, wie ihre Stufe beträgt. Eine eigene Kachel, die produziert, fügt ihrem Vorrat ihre Stufe hinzu; enthält er %1 × ihre Stufe, gibt sie so viel aus und steigt um eine Stufe, bis %2. Eine Heimatbasis, die produziert, erzeugt weiter Einheiten.</translation>
    </message>
    <message>
        <source>An owned nexus always does both.</source>
        <translation>Ein eigener Nexus tut immer beides.</translation>
    </message>
    <message>
        <source>Seat by seat, each gives up to %1.</source>
        <translation>Spieler für Spieler gibt jeder bis zu %1.</translation>
    </message>
    <message>
        <source>Seat by seat, the whole garrison of every tile with a path sets out, and all its forces move, those that set out first before the others.</source>
        <translation>Spieler für Spieler bricht die ganze Garnison jeder Kachel mit einem Pfad auf, und alle seine Truppen ziehen, die zuerst aufgebrochenen vor den anderen.</translation>
    </message>
    <message>
        <source>Orders, each for a tile of your own</source>
        <translation>Befehle, jeder für eine eigene Kachel</translation>
    </message>
    <message>
        <source>Set it to spawn, to produce or to do nothing.</source>
        <translation>Lassen Sie sie Einheiten erzeugen, produzieren oder nichts tun.</translation>
    </message>
    <message>
        <source>The same order may choose the kind of unit that it spawns.</source>
        <translation>Derselbe Befehl darf die Art der Einheit wählen, die sie erzeugt.</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Lead its one path to any tile, with two markers of one letter. It takes the quickest way, whatever lies on it; roll among equal ones. It stays until it is changed or its tile is lost.</source>
        <translation>Führen Sie ihren einen Pfad zu einer beliebigen Kachel, mit zwei Markern desselben Buchstabens. Er nimmt den schnellsten Weg, was auch darauf liegt; unter gleichen wird gewürfelt. Er bleibt, bis er geändert wird oder seine Kachel verloren geht.</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Clear its path. Forces keep to the way that they set out on.</source>
        <translation>Entfernen Sie ihren Pfad. Truppen bleiben auf dem Weg, auf dem sie aufgebrochen sind.</translation>
    </message>
    <message>
        <source>Hexes a round: %1.</source>
        <translation>Felder je Runde: %1.</translation>
    </message>
    <message>
        <source>A force that starts on a lane and keeps to it goes %1.</source>
        <translation>Eine Truppe, die auf einer Bahn beginnt und auf ihr bleibt, zieht %1.</translation>
    </message>
    <message>
        <source>A force that enters a tile which is not its team’s trades one for one with the enemy forces there, and then with the garrison, even an unowned one.</source>
        <translation>Eine Truppe, die eine Kachel betritt, die nicht ihrem Team gehört, tauscht eins zu eins mit den gegnerischen Truppen dort und dann mit der Garnison, auch einer herrenlosen.</translation>
    </message>
    <message>
        <source>Claiming</source>
        <translation>Erobern</translation>
    </message>
    <message>
        <source>Those left are spent on the tile until it falls, and the rest go on. If they are too few, mark them as claimed: that never heals, and counts for whoever comes next. A taken tile is yours at level 1, without its rule, stockpile and path.</source>
        <translation>Die Übrigen werden für die Kachel verbraucht, bis sie fällt, und der Rest zieht weiter. Sind es zu wenige, markieren Sie sie als Eroberung: Die heilt nie und zählt für den, der als Nächster kommt. Eine eroberte Kachel gehört Ihnen auf Stufe 1, ohne Regel, Vorrat und Pfad.</translation>
    </message>
    <message>
        <source>Where its path ends, a force joins the garrison. Forces of one kind on one hex with one goal become one.</source>
        <translation>Wo ihr Pfad endet, tritt eine Truppe der Garnison bei. Truppen einer Art auf einem Feld mit demselben Ziel werden eine.</translation>
    </message>
    <message>
        <source>%2 at L%1</source>
        <translation>%2 auf L%1</translation>
    </message>
    <message>
        <source>Units that it takes to claim a tile</source>
        <translation>Einheiten, die die Eroberung einer Kachel kostet</translation>
    </message>
    <message>
        <source>Plain ground</source>
        <translation>Gewöhnlicher Boden</translation>
    </message>
    <message>
        <source>Special ground</source>
        <translation>Besonderer Boden</translation>
    </message>
    <message>
        <source>Home base</source>
        <translation>Heimatbasis</translation>
    </message>
    <message>
        <source>Other levels</source>
        <translation>Andere Stufen</translation>
    </message>
    <message>
        <source>(1 + … + level) × %1 ÷ %2, times %3 on special ground, %4 on a nexus and %5 on a home base, rounded up.</source>
        <translation>(1 + … + Stufe) × %1 ÷ %2, mal %3 auf besonderem Boden, %4 auf einem Nexus und %5 auf einer Heimatbasis, aufgerundet.</translation>
    </message>
    <message>
        <source>It counts as a nexus.</source>
        <translation>Sie zählt als Nexus.</translation>
    </message>
    <message>
        <source>Special ground.</source>
        <translation>Besonderer Boden.</translation>
    </message>
    <message>
        <source>A step onto it counts as %1 hexes; keep what is left for the next round.</source>
        <translation>Ein Schritt auf sie zählt als %1 Felder; der Rest bleibt für die nächste Runde.</translation>
    </message>
    <message>
        <source>Unless it is its team’s, it kills %1% of a force that enters, rounded up, before any fight.</source>
        <translation>Gehört sie nicht deren Team, tötet sie vor jedem Kampf %1 % einer Truppe, die sie betritt, aufgerundet.</translation>
    </message>
    <message>
        <source>Kinds of unit</source>
        <translation>Arten von Einheiten</translation>
    </message>
    <message>
        <source>Cost %1, %2 HP, speed %3%.</source>
        <translation>Kosten %1, %2 LP, Tempo %3 %.</translation>
    </message>
    <message>
        <source>A tile spawns these unless it has chosen others.</source>
        <translation>Eine Kachel erzeugt diese, sofern sie keine anderen gewählt hat.</translation>
    </message>
    <message>
        <source>Each picks up %1 stockpile from its seat’s tiles on the way, and leaves it where its path ends.</source>
        <translation>Jede nimmt unterwegs %1 Vorrat von den Kacheln ihres Spielers auf und lässt ihn, wo ihr Pfad endet.</translation>
    </message>
    <message>
        <source>Where its path ends, each is spent for %1 stockpile, and the tile rises as far as that pays for.</source>
        <translation>Wo ihr Pfad endet, wird jede für %1 Vorrat verbraucht, und die Kachel steigt, so weit das reicht.</translation>
    </message>
    <message>
        <source>A tile pays a unit’s cost out of its level, and keeps the rest for the next update, as a force keeps part of a step. Fights and traps go by HP, and in a garrison the toughest fight first. Wounds never heal, and each unit claims as one.</source>
        <translation>Eine Kachel zahlt die Kosten einer Einheit aus ihrer Stufe und behält den Rest für die nächste Aktualisierung, wie eine Truppe den Teil eines Schritts behält. Kämpfe und Fallen gehen nach LP, und in einer Garnison kämpfen die Zähesten zuerst. Wunden heilen nie, und jede Einheit erobert als eine.</translation>
    </message>
    <message>
        <source>When a seat is out</source>
        <translation>Wenn ein Spieler ausscheidet</translation>
    </message>
    <message>
        <source>Its units and paths leave the board, and its tiles go dormant: they do nothing, and are crossed freely. Such a tile goes, with its level, rule and stockpile, to the seat whose units stand on it in so many updates in a row: %1.</source>
        <translation>Seine Einheiten und Pfade verlassen den Spielplan, und seine Kacheln ruhen: Sie tun nichts und werden frei überquert. Eine solche Kachel geht mit Stufe, Regel und Vorrat an den Spieler, dessen Einheiten in so vielen Aktualisierungen in Folge auf ihr stehen: %1.</translation>
    </message>
    <message>
        <source>expected left, top, width and height, such as [0, 0, 64, 56]</source>
        <translation>erwartet werden links, oben, Breite und Höhe, etwa [0, 0, 64, 56]</translation>
    </message>
    <message>
        <source>“%1” has another meaning now (%2), so this is kept as “%3”</source>
        <translation>„%1“ hat jetzt eine andere Bedeutung (%2), also wird dies als „%3“ aufbewahrt</translation>
    </message>
    <message>
        <source>“%1” must be a path down from the scenario&apos;s folder, such as art/grass.png, and no part of it may begin with a dot</source>
        <translation>„%1“ muss ein Pfad vom Ordner des Szenarios abwärts sein, etwa art/grass.png, und kein Teil davon darf mit einem Punkt beginnen</translation>
    </message>
    <message>
        <source>“%1” is neither a PNG or JPEG picture nor a font</source>
        <translation>„%1“ ist weder ein PNG- oder JPEG-Bild noch eine Schrift</translation>
    </message>
    <message>
        <source>pictures in files of their own are left out here</source>
        <translation>Bilder in eigenen Dateien werden hier ausgelassen</translation>
    </message>
    <message>
        <source>a piece&apos;s “picture” names none of “pictures”, so it is kept as “%1”</source>
        <translation>„picture“ eines Objekts nennt keines aus „pictures“, also wird es als „%1“ aufbewahrt</translation>
    </message>
    <message>
        <source>the file “%1” cannot be read</source>
        <translation>die Datei „%1“ lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>a look has no keys but %1</source>
        <translation>ein Aussehen hat keine Schlüssel außer %1</translation>
    </message>
    <message>
        <source>the box “%1”</source>
        <translation>Box „%1“</translation>
    </message>
    <message>
        <source>the font “%1”</source>
        <translation>Schrift „%1“</translation>
    </message>
    <message>
        <source>the icon “%1”</source>
        <translation>Symbol „%1“</translation>
    </message>
    <message>
        <source>the files that it was imported from</source>
        <translation>die Dateien, aus denen es importiert wurde</translation>
    </message>
    <message>
        <source>%1; such cells count as empty</source>
        <translation>%1; solche Zellen gelten als leer</translation>
    </message>
    <message>
        <source>cell %1</source>
        <translation>Zelle %1</translation>
    </message>
    <message>
        <source>%1, column “%2”</source>
        <translation>%1, Spalte „%2“</translation>
    </message>
    <message>
        <source>cells under no heading, such as this one, are left out</source>
        <translation>Zellen ohne Überschrift, wie diese, werden ausgelassen</translation>
    </message>
    <message>
        <source>the sheet is empty</source>
        <translation>das Blatt ist leer</translation>
    </message>
    <message>
        <source>the formula has no stored value; open the workbook in a spreadsheet program, have it calculated, and save it</source>
        <translation>die Formel hat keinen gespeicherten Wert; öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation, lassen Sie sie berechnen und speichern Sie sie</translation>
    </message>
    <message>
        <source>the cell has the error %1</source>
        <translation>die Zelle enthält den Fehler %1</translation>
    </message>
    <message>
        <source>the file has no sheet with a table</source>
        <translation>die Datei hat kein Blatt mit einer Tabelle</translation>
    </message>
    <message>
        <source>only a workbook has sheets</source>
        <translation>nur eine Arbeitsmappe hat Blätter</translation>
    </message>
    <message>
        <source>there is no sheet “%1”; it has %2</source>
        <translation>es gibt kein Blatt „%1“; sie hat %2</translation>
    </message>
    <message>
        <source>the sheet “%1” is left out: %2</source>
        <translation>das Blatt „%1“ wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>there are more sheets than the limit of %1</source>
        <translation>es sind mehr Blätter als die erlaubten %1</translation>
    </message>
    <message>
        <source>the workbook’s text is past the limit of %1 MB</source>
        <translation>der Text der Arbeitsmappe ist größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>this kind of workbook cannot be read; save it as .xlsx, .ods or CSV</source>
        <translation>diese Art von Arbeitsmappe lässt sich nicht lesen; speichern Sie sie als .xlsx, .ods oder CSV</translation>
    </message>
    <message>
        <source>the workbook is damaged or incomplete; open it in your spreadsheet program, and save it again</source>
        <translation>die Arbeitsmappe ist beschädigt oder unvollständig; öffnen Sie sie in Ihrer Tabellenkalkulation und speichern Sie sie erneut</translation>
    </message>
    <message>
        <source>the workbook has a password; save a copy without one</source>
        <translation>die Arbeitsmappe hat ein Passwort; speichern Sie eine Kopie ohne</translation>
    </message>
    <message>
        <source>unpacked, the workbook is larger than the limit of %1 MB</source>
        <translation>entpackt ist die Arbeitsmappe größer als die erlaubten %1 MB</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>That of its kind</source>
        <translation>Das ihrer Art</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>Could not use the picture</source>
        <translation>Das Bild konnte nicht verwendet werden</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>All pictures</source>
        <translation>Alle Bilder</translation>
    </message>
    <message>
        <source>Blend the borders</source>
        <translation>Übergänge überblenden</translation>
    </message>
    <message>
        <source>New types that have no edge pictures fade into their neighbours.</source>
        <translation>Neue Typen ohne Randbilder gehen weich in ihre Nachbarn über.</translation>
    </message>
    <message>
        <source>Click a picture to say what it is. Ctrl and Shift select several, and Ctrl+A all.</source>
        <translation>Klicken Sie auf ein Bild, um zu sagen, was es ist. Strg und Umschalt wählen mehrere, Strg+A alle.</translation>
    </message>
    <message>
        <source>%1 pictures</source>
        <translation>%1 Bilder</translation>
    </message>
    <message>
        <source>Tile type</source>
        <translation>Kacheltyp</translation>
    </message>
    <message>
        <source>Pictures of one name are variants of one type.</source>
        <translation>Bilder desselben Namens sind Varianten eines Typs.</translation>
    </message>
    <message>
        <source>What the rules take the whole type for. They ignore decoration.</source>
        <translation>Wofür die Regeln den ganzen Typ halten. Dekoration übergehen sie.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>Verwenden als</translation>
    </message>
    <message>
        <source>An edge is drawn on the type’s neighbours.</source>
        <translation>Ein Rand wird auf die Nachbarn des Typs gezeichnet.</translation>
    </message>
    <message>
        <source>Make them variants of one type</source>
        <translation>Zu Varianten eines Typs machen</translation>
    </message>
    <message>
        <source>Make it a type of its own</source>
        <translation>Zu einem eigenen Typ machen</translation>
    </message>
    <message>
        <source>Make each a type of its own</source>
        <translation>Jedes zu einem eigenen Typ machen</translation>
    </message>
    <message>
        <source>A sheet of tiles</source>
        <translation>Ein Bogen mit Kacheln</translation>
    </message>
    <message>
        <source>Tile width</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>Tile height</source>
        <translation>Kachelhöhe</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Turn the map to suit</source>
        <translation>Spielplan passend drehen</translation>
    </message>
    <message>
        <source>These hexes have flat tops, and the map has pointy ones. They are cut to fit, unless the map is turned by 30°.</source>
        <translation>Diese Felder haben eine Kante oben, der Spielplan eine Spitze. Sie werden zugeschnitten, sofern er nicht um 30° gedreht wird.</translation>
    </message>
    <message>
        <source>These hexes have pointy tops, and the map has flat ones. They are cut to fit, unless the map is turned by 30°.</source>
        <translation>Diese Felder haben eine Spitze oben, der Spielplan eine Kante. Sie werden zugeschnitten, sofern er nicht um 30° gedreht wird.</translation>
    </message>
    <message>
        <source>The same on every card</source>
        <translation>Auf jeder Karte gleich</translation>
    </message>
    <message>
        <source>Property “%1”</source>
        <translation>Eigenschaft „%1“</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>On a card that has nothing to show here, the box vanishes.</source>
        <translation>Auf einer Karte, die hier nichts zu zeigen hat, verschwindet die Box.</translation>
    </message>
    <message>
        <source>Without one</source>
        <translation>Ersatzbild</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>The one that the card names</source>
        <translation>Das, das die Karte nennt</translation>
    </message>
    <message>
        <source>A number shows as so many icons.</source>
        <translation>Eine Zahl erscheint als so viele Symbole.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>The layout&apos;s</source>
        <translation>Die des Layouts</translation>
    </message>
    <message>
        <source>Size (pt)</source>
        <translation>Größe (pt)</translation>
    </message>
    <message>
        <source>Text that does not fit is set smaller.</source>
        <translation>Text, der nicht passt, wird kleiner gesetzt.</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Schriftfarbe</translation>
    </message>
    <message>
        <source>What reads best</source>
        <translation>Was am besten lesbar ist</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Left (mm)</source>
        <translation>Links (mm)</translation>
    </message>
    <message>
        <source>Top (mm)</source>
        <translation>Oben (mm)</translation>
    </message>
    <message>
        <source>Width (mm)</source>
        <translation>Breite (mm)</translation>
    </message>
    <message>
        <source>Height (mm)</source>
        <translation>Höhe (mm)</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>Fließt</translation>
    </message>
    <message>
        <source>Boxes that flow are one column. Long text takes room from the picture among them, or pushes the others up, and an empty box gives its room away.</source>
        <translation>Fließende Boxen bilden eine Spalte. Langer Text nimmt dem Bild unter ihnen Platz oder schiebt die anderen hoch, und eine leere Box gibt ihren Platz ab.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Rounded</source>
        <translation>Abgerundet</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Move the picture</source>
        <translation>Bild verschieben</translation>
    </message>
    <message>
        <source>Delete a box</source>
        <translation>Box löschen</translation>
    </message>
    <message>
        <source>Reorder the boxes</source>
        <translation>Boxen umordnen</translation>
    </message>
    <message>
        <source>This layout comes with Hexwright. To change it, or to give it to a kind of card, make a copy.</source>
        <translation>Dieses Layout gehört zu Hexwright. Um es zu ändern oder einer Kartenart zu geben, erstellen Sie eine Kopie.</translation>
    </message>
    <message>
        <source>Make my own copy</source>
        <translation>Eigene Kopie erstellen</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>Box hinzufügen</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>Box verschieben</translation>
    </message>
    <message>
        <source>Resize a box</source>
        <translation>Größe einer Box ändern</translation>
    </message>
    <message>
        <source>Give it to a kind…</source>
        <translation>Einer Art geben…</translation>
    </message>
    <message>
        <source>Every kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Poker</source>
        <translation>Poker</translation>
    </message>
    <message>
        <source>Poker, on its side</source>
        <translation>Poker, quer</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Bridge</translation>
    </message>
    <message>
        <source>Mini</source>
        <translation>Mini</translation>
    </message>
    <message>
        <source>Tarot</source>
        <translation>Tarot</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrat</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>The usual</source>
        <translation>Die übliche</translation>
    </message>
    <message>
        <source>%1 (%2 files)</source>
        <translation>%1 (%2 Dateien)</translation>
    </message>
    <message>
        <source>Add a font</source>
        <translation>Schrift hinzufügen</translation>
    </message>
    <message>
        <source>Add a font file…</source>
        <translation>Schriftdatei hinzufügen…</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Schriften</translation>
    </message>
    <message>
        <source>Choose a Font</source>
        <translation>Schrift wählen</translation>
    </message>
    <message>
        <source>Could not use the font</source>
        <translation>Die Schrift konnte nicht verwendet werden</translation>
    </message>
    <message>
        <source>Any text can have %1, and the layout&apos;s own.</source>
        <translation>Jeder Text kann %1 und die Symbole des Layouts enthalten.</translation>
    </message>
    <message>
        <source>Add an icon</source>
        <translation>Symbol hinzufügen</translation>
    </message>
    <message>
        <source>Add an icon…</source>
        <translation>Symbol hinzufügen…</translation>
    </message>
    <message>
        <source>Give it to “%1”</source>
        <translation>„%1“ geben</translation>
    </message>
    <message>
        <source>Give it to a deck…</source>
        <translation>Einem Deck geben…</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>It is stretched over the card, and the card&apos;s picture shows where it is transparent.</source>
        <translation>Er wird über die Karte gespannt, und ihr Bild scheint durch, wo er durchsichtig ist.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Without a picture, the back has a pattern and the deck&apos;s name.</source>
        <translation>Ohne Bild trägt die Rückseite ein Muster und den Namen des Decks.</translation>
    </message>
    <message>
        <source>Back&apos;s colour</source>
        <translation>Farbe der Rückseite</translation>
    </message>
    <message>
        <source>Cards that have it</source>
        <translation>Karten, die es haben</translation>
    </message>
    <message>
        <source>Icons</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>The kind&apos;s colour</source>
        <translation>Die Farbe der Art</translation>
    </message>
    <message>
        <source>The kind&apos;s, light</source>
        <translation>Die der Art, hell</translation>
    </message>
    <message>
        <source>The kind&apos;s, dark</source>
        <translation>Die der Art, dunkel</translation>
    </message>
    <message>
        <source>Opacity (%)</source>
        <translation>Deckkraft (%)</translation>
    </message>
    <message>
        <source>Any with serifs</source>
        <translation>Irgendeine mit Serifen</translation>
    </message>
    <message>
        <source>%1 (this computer&apos;s)</source>
        <translation>%1 (von diesem Rechner)</translation>
    </message>
    <message>
        <source>the linked file is gone; the project keeps what it has read</source>
        <translation>die verknüpfte Datei ist fort; das Projekt behält, was es gelesen hat</translation>
    </message>
    <message>
        <source>Read %1 again</source>
        <translation>%1 neu lesen</translation>
    </message>
    <message>
        <source>the workbook’s sheets have changed meanwhile; import it again</source>
        <translation>die Blätter der Arbeitsmappe haben sich inzwischen geändert; importieren Sie sie neu</translation>
    </message>
    <message>
        <source>The sheet “%1” is not ready.</source>
        <translation>Das Blatt „%1“ ist nicht bereit.</translation>
    </message>
    <message>
        <source>only the link, and what the project remembers of the table</source>
        <translation>nur die Verknüpfung, und was sich das Projekt zur Tabelle merkt</translation>
    </message>
    <message>
        <source>Scenarios share the project&apos;s cards, decks and tile types, but one can override them.</source>
        <translation>Szenarien teilen die Karten, Decks und Kacheltypen des Projekts, aber eines kann davon abweichen.</translation>
    </message>
    <message>
        <source>Shown on this piece alone, in place of its icon or its card&apos;s picture.</source>
        <translation>Nur auf diesem Objekt gezeigt, statt seines Symbols oder des Bilds seiner Karte.</translation>
    </message>
    <message>
        <source>Turns the board by 30°, so that its hexes lie in rows. Coordinates and rules stay as they are.</source>
        <translation>Dreht den Spielplan um 30°, sodass seine Felder in Reihen liegen. Koordinaten und Regeln bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Tile types (%1)</source>
        <translation>Kacheltypen (%1)</translation>
    </message>
    <message>
        <source>Add art</source>
        <translation>Grafik hinzufügen</translation>
    </message>
    <message>
        <source>Some pictures were left out</source>
        <translation>Einige Bilder wurden ausgelassen</translation>
    </message>
    <message>
        <source>Choose Pictures</source>
        <translation>Bilder wählen</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Die Bilder werden gelesen…</translation>
    </message>
    <message>
        <source>Could not load the art</source>
        <translation>Die Grafik konnte nicht geladen werden</translation>
    </message>
    <message>
        <source>the picture would reach too far from its cell</source>
        <translation>das Bild würde zu weit über sein Feld hinausreichen</translation>
    </message>
    <message>
        <source>Cut to the cell</source>
        <translation>Auf das Feld zuschneiden</translation>
    </message>
    <message>
        <source>In per cent of a cell.</source>
        <translation>In Prozent eines Felds.</translation>
    </message>
    <message>
        <source>Size (%)</source>
        <translation>Größe (%)</translation>
    </message>
    <message>
        <source>Shift right (%)</source>
        <translation>Nach rechts (%)</translation>
    </message>
    <message>
        <source>Shift up (%)</source>
        <translation>Nach oben (%)</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>All variants</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Click a picture to edit it alone, and again to edit all.</source>
        <translation>Klicken Sie auf ein Bild, um nur dieses zu bearbeiten, und noch einmal für alle.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>How often chance picks it, beside the others. At 0 it never does.</source>
        <translation>Wie oft der Zufall sie neben den anderen wählt. Bei 0 nie.</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Its border lies over each neighbour of a lower rank.</source>
        <translation>Sein Übergang liegt über jedem Nachbarn von niedrigerem Rang.</translation>
    </message>
    <message>
        <source>Blend (%)</source>
        <translation>Überblendung (%)</translation>
    </message>
    <message>
        <source>How far its picture fades out over them, in per cent of a cell.</source>
        <translation>Wie weit sein Bild über ihnen ausläuft, in Prozent eines Felds.</translation>
    </message>
    <message>
        <source>Edge %1</source>
        <translation>Rand %1</translation>
    </message>
    <message>
        <source>Remove the edge pictures</source>
        <translation>Randbilder entfernen</translation>
    </message>
    <message>
        <source>Choose edge pictures…</source>
        <translation>Randbilder wählen…</translation>
    </message>
    <message>
        <source>One that is turned to every side, or one for each side.</source>
        <translation>Eines, das zu jeder Seite gedreht wird, oder eines für jede Seite.</translation>
    </message>
    <message>
        <source>Add art…</source>
        <translation>Grafik hinzufügen…</translation>
    </message>
    <message>
        <source>Pictures for the art view. Each becomes a variant.</source>
        <translation>Bilder für die Grafikansicht. Jedes wird eine Variante.</translation>
    </message>
    <message>
        <source>A variant that chance picks is turned by chance too.</source>
        <translation>Eine zufällig gewählte Variante wird auch zufällig gedreht.</translation>
    </message>
    <message>
        <source>The brush puts it on a decoration layer, which the rules ignore.</source>
        <translation>Der Pinsel legt ihn auf eine Dekorationsebene, die die Regeln übergehen.</translation>
    </message>
    <message>
        <source>Stands in for %1</source>
        <translation>Vertritt %1</translation>
    </message>
    <message>
        <source>Tiles of that built-in type look like it, on generated maps too.</source>
        <translation>Kacheln dieses eingebauten Typs sehen aus wie er, auch auf erzeugten Spielplänen.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>What files call it, in every scenario. Effects that lay it follow.</source>
        <translation>Wie Dateien ihn nennen, in jedem Szenario. Effekte, die ihn legen, folgen.</translation>
    </message>
    <message>
        <source>In the rules view</source>
        <translation>In der Regelansicht</translation>
    </message>
    <message>
        <source>For the plain rules view, in place of that of the type that it behaves as.</source>
        <translation>Für die schlichte Regelansicht, statt des Bilds des Typs, wie der er sich verhält.</translation>
    </message>
    <message>
        <source>Make it variants of…</source>
        <translation>Zu Varianten machen von…</translation>
    </message>
    <message>
        <source>Its pictures and its tiles go to that type, in every scenario.</source>
        <translation>Seine Bilder und Kacheln gehen an jenen Typ, in jedem Szenario.</translation>
    </message>
    <message>
        <source>Hide “%1”</source>
        <translation>„%1“ ausblenden</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>„%1“ einblenden</translation>
    </message>
    <message>
        <source>Click to erase the piece, or else the lane, the area, the decoration or the tile. A drag keeps to the kind of thing that it began on.</source>
        <translation>Klicken Sie, um das Objekt zu radieren, sonst die Bahn, das Gebiet, die Dekoration oder die Kachel. Ziehen bleibt bei der Art, auf der es begann.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>The rules ignore what is on a decoration layer.</source>
        <translation>Die Regeln übergehen, was auf einer Dekorationsebene liegt.</translation>
    </message>
    <message>
        <source>this file is not from an earlier export for a print shop, so nothing was written; choose another name</source>
        <translation>diese Datei stammt nicht aus einem früheren Export für eine Druckerei, also wurde nichts geschrieben; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>these pictures from outside the map’s folder are kept in the scenario: %1</source>
        <translation>diese Bilder von außerhalb des Ordners des Spielplans werden im Szenario aufbewahrt: %1</translation>
    </message>
    <message>
        <source>it has another size now, so it no longer fits “%1”; load it as art again</source>
        <translation>es hat jetzt eine andere Größe und passt nicht mehr zu „%1“; laden Sie es erneut als Grafik</translation>
    </message>
    <message>
        <source>other scenarios have tiles of this type, so it has left only this one; remove it again to delete it from all</source>
        <translation>andere Szenarien haben Kacheln dieses Typs, also hat er nur dieses verlassen; entfernen Sie ihn noch einmal, um ihn aus allen zu löschen</translation>
    </message>
    <message>
        <source>other scenarios have lost their tiles of this type too; Undo brings them back</source>
        <translation>auch andere Szenarien haben ihre Kacheln dieses Typs verloren; Rückgängig bringt sie zurück</translation>
    </message>
    <message>
        <source>Replace a card table or a map even if it has been edited</source>
        <translation>Eine Kartentabelle oder einen Spielplan auch dann ersetzen, wenn sie bearbeitet wurden</translation>
    </message>
    <message>
        <source>this map has edits that were never imported, so nothing was written; import it first, delete it, or choose another name</source>
        <translation>dieser Spielplan hat Änderungen, die nie importiert wurden, also wurde nichts geschrieben; importieren Sie ihn zuerst, löschen Sie ihn oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Also writes the playtests as .csv, or one scenario’s report as .html</source>
        <translation>Schreibt auch die Testpartien als .csv oder den Bericht eines Szenarios als .html</translation>
    </message>
    <message>
        <source>Only writes that game’s replay, to the .json file that -o names</source>
        <translation>Schreibt nur die Aufzeichnung dieser Partie in die .json-Datei, die -o nennt</translation>
    </message>
    <message>
        <source>Only shows what players are asked after a game</source>
        <translation>Zeigt nur, was Spieler nach einer Partie gefragt werden</translation>
    </message>
    <message>
        <source>Asks this in place of the present questions; up to three times</source>
        <translation>Fragt dies statt der bisherigen Fragen; bis zu dreimal</translation>
    </message>
    <message>
        <source>Players are asked nothing.</source>
        <translation>Spieler werden nichts gefragt.</translation>
    </message>
    <message>
        <source>there is no game “%1”; “hexwright playtests” lists their ids</source>
        <translation>es gibt keine Partie „%1“; „hexwright playtests“ nennt ihre IDs</translation>
    </message>
    <message>
        <source>several games’ ids begin with “%1”; --json has them whole</source>
        <translation>die IDs mehrerer Partien beginnen mit „%1“; --json zeigt sie ganz</translation>
    </message>
    <message>
        <source>--game needs -o with a file such as game.replay.json</source>
        <translation>--game braucht -o mit einer Datei wie game.replay.json</translation>
    </message>
    <message>
        <source>a report is of one scenario; name it with --scenario</source>
        <translation>ein Bericht gilt einem Szenario; nennen Sie es mit --scenario</translation>
    </message>
    <message>
        <source>playtests are written as .csv or .html</source>
        <translation>Testpartien werden als .csv oder .html geschrieben</translation>
    </message>
    <message>
        <source>the questions have no use for %1</source>
        <translation>%1 hat für die Fragen keine Bedeutung</translation>
    </message>
    <message>
        <source>List the games that people played, with their pace, notes and answers, beside the bots’</source>
        <translation>Die Partien von Menschen mit Tempo, Notizen und Antworten neben denen der Bots auflisten</translation>
    </message>
    <message>
        <source>“human” or a bot for each seat, such as human,regular; all human unless given. A shorter list repeats</source>
        <translation>„human“ oder ein Bot für jeden Spieler, etwa human,regular; ohne Angabe nur Menschen. Eine kürzere Liste wiederholt sich</translation>
    </message>
    <message>
        <source>The port, or 0 for a free one; that of the last run or 8437 unless given</source>
        <translation>Der Port, oder 0 für einen freien; ohne Angabe der des letzten Laufs oder 8437</translation>
    </message>
    <message>
        <source>Such as 0.0.0.0, to let other computers in; only this one unless given</source>
        <translation>Etwa 0.0.0.0, um andere Computer zuzulassen; ohne Angabe nur dieser</translation>
    </message>
    <message>
        <source>The public address of a proxy in front, for the links</source>
        <translation>Die öffentliche Adresse eines vorgeschalteten Proxys, für die Links</translation>
    </message>
    <message>
        <source>Decides every roll and shuffle; drawn by chance unless given</source>
        <translation>Bestimmt jeden Wurf und jedes Mischen; ohne Angabe zufällig</translation>
    </message>
    <message>
        <source>Holds people to the rules’ time limit for an order</source>
        <translation>Bindet Menschen an das Zeitlimit der Regeln für eine Bestellung</translation>
    </message>
    <message>
        <source>How many games to host at once; 1 unless given</source>
        <translation>Wie viele Partien zugleich angeboten werden; ohne Angabe 1</translation>
    </message>
    <message>
        <source>Opens a new table even if the last is unfinished</source>
        <translation>Eröffnet einen neuen Tisch, auch wenn der letzte unbeendet ist</translation>
    </message>
    <message>
        <source>Ends all tables of SOURCE and their links, keeps their games as they stand, and exits</source>
        <translation>Schließt alle Tische von SOURCE und ihre Links, behält ihre Partien, wie sie stehen, und endet</translation>
    </message>
    <message>
        <source>the scenario has changed, but the game under way goes on as it began. --new opens a table with the changes</source>
        <translation>das Szenario hat sich geändert, aber die laufende Partie geht weiter, wie sie begann. --new eröffnet einen Tisch mit den Änderungen</translation>
    </message>
    <message>
        <source>To watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>The links work on this computer only; --listen 0.0.0.0 lets in others on its network.</source>
        <translation>Die Links funktionieren nur auf diesem Computer; --listen 0.0.0.0 lässt andere in seinem Netz zu.</translation>
    </message>
    <message>
        <source>Ctrl+C stops the host. Start it again, and the same links go on.</source>
        <translation>Strg+C beendet den Server. Nach einem Neustart gelten dieselben Links weiter.</translation>
    </message>
    <message>
        <source>Tables closed: %1</source>
        <translation>Geschlossene Tische: %1</translation>
    </message>
    <message>
        <source>Host a game that people play in their browsers, and keep it as a playtest</source>
        <translation>Eine Partie zum Spielen im Browser anbieten und als Testpartie behalten</translation>
    </message>
    <message>
        <source>Playtests: people against bots</source>
        <translation>Testpartien: Menschen gegen Bots</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Menschen</translation>
    </message>
    <message>
        <source>People win</source>
        <translation>Menschen gewinnen</translation>
    </message>
    <message>
        <source>Only the latest %1 of %2 replays count here.</source>
        <translation>Hier zählen nur die letzten %1 von %2 Aufzeichnungen.</translation>
    </message>
    <message>
        <source>%1 · Games: %2</source>
        <translation>%1 · Partien: %2</translation>
    </message>
    <message>
        <source>Replays left out, as they do not play to their end under today’s rules: %1.</source>
        <translation>Ausgelassene Aufzeichnungen, die unter den heutigen Regeln nicht bis zum Ende laufen: %1.</translation>
    </message>
    <message>
        <source>Playtests: cards and abilities</source>
        <translation>Testpartien: Karten und Fähigkeiten</translation>
    </message>
    <message>
        <source>No card or ability differs between people’s games and the bots’ by more than noise.</source>
        <translation>Bei keiner Karte oder Fähigkeit unterscheiden sich Menschen und Bots um mehr als Zufall.</translation>
    </message>
    <message>
        <source>Card or ability</source>
        <translation>Karte oder Fähigkeit</translation>
    </message>
    <message>
        <source>In people’s games</source>
        <translation>In Partien von Menschen</translation>
    </message>
    <message>
        <source>In the bots’</source>
        <translation>In denen der Bots</translation>
    </message>
    <message>
        <source>Only in people’s games: %1.</source>
        <translation>Nur in Partien von Menschen: %1.</translation>
    </message>
    <message>
        <source>Only in the bots’ games: %1.</source>
        <translation>Nur in Partien der Bots: %1.</translation>
    </message>
    <message>
        <source>The table has only those that differ by more than noise.</source>
        <translation>Die Tabelle zeigt nur, was sich um mehr als Zufall unterscheidet.</translation>
    </message>
    <message>
        <source>Playtests: where they go</source>
        <translation>Testpartien: wohin sie gehen</translation>
    </message>
    <message>
        <source>Finished replays: %1. Games of bots in the people’s seats: %2.</source>
        <translation>Beendete Aufzeichnungen: %1. Partien von Bots anstelle der Menschen: %2.</translation>
    </message>
    <message>
        <source>%1: people</source>
        <translation>%1: Menschen</translation>
    </message>
    <message>
        <source>%1: bots</source>
        <translation>%1: Bots</translation>
    </message>
    <message>
        <source>“%1” · %2</source>
        <translation>„%1“ · %2</translation>
    </message>
    <message>
        <source>“%1” · %2, earlier version</source>
        <translation>„%1“ · %2, frühere Version</translation>
    </message>
    <message>
        <source>Older ones that are left out here: %1.</source>
        <translation>Ältere, die hier fehlen: %1.</translation>
    </message>
    <message>
        <source>Players’ notes</source>
        <translation>Notizen der Spieler</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Antworten: %1</translation>
    </message>
    <message>
        <source>Watch the game</source>
        <translation>Partie ansehen</translation>
    </message>
    <message>
        <source>Playtests: %1</source>
        <translation>Testpartien: %1</translation>
    </message>
    <message>
        <source>With bots in some seats, and left out of people’s wins, lengths and pace: %1.</source>
        <translation>Mit Bots als Mitspielern, daher nicht in Siegen, Längen und Tempo der Menschen: %1.</translation>
    </message>
    <message>
        <source>Unfinished, and left out of the wins, lengths and pace: %1.</source>
        <translation>Unbeendet, daher nicht in Siegen, Längen und Tempo: %1.</translation>
    </message>
    <message>
        <source>Median seconds of a player</source>
        <translation>Sekunden eines Spielers im Median</translation>
    </message>
    <message>
        <source>%1 (%2 s)</source>
        <translation>%1 (%2 s)</translation>
    </message>
    <message>
        <source>The rounds that take a player longest, by the median: %1.</source>
        <translation>Die Runden, für die ein Spieler im Median am längsten braucht: %1.</translation>
    </message>
    <message>
        <source>Playtests: thinking times</source>
        <translation>Testpartien: Bedenkzeiten</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Entscheidungen</translation>
    </message>
    <message>
        <source>Median seconds</source>
        <translation>Sekunden im Median</translation>
    </message>
    <message>
        <source>Nine in ten within</source>
        <translation>Neun von zehn binnen</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Längste</translation>
    </message>
    <message>
        <source>%1 s for “%2” in round %3 · %4</source>
        <translation>%1 s für „%2“ in Runde %3 · %4</translation>
    </message>
    <message>
        <source>playtests of “%1” changed: %2</source>
        <translation>Testpartien von „%1“ geändert: %2</translation>
    </message>
    <message>
        <source>Who plays unless the player chooses otherwise, such as human,expert; by default only the first is human</source>
        <translation>Wer spielt, wenn der Spieler nichts anderes wählt, etwa human,expert; ohne Angabe ist nur der erste ein Mensch</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Let the arena’s menus run out of time, unless the player chooses otherwise</source>
        <translation>Den Menüs der Arena ein Zeitlimit geben, wenn der Spieler nichts anderes wählt</translation>
    </message>
    <message>
        <source>This game needs a browser of 2023 or later.</source>
        <translation>Dieses Spiel braucht einen Browser von 2023 oder später.</translation>
    </message>
    <message>
        <source>Game for a browser</source>
        <translation>Spiel für den Browser</translation>
    </message>
    <message>
        <source>%1; in Hexwright’s sources, run scripts/build-web-engine</source>
        <translation>%1; führen Sie in den Quellen von Hexwright scripts/build-web-engine aus</translation>
    </message>
    <message>
        <source>the engine for browsers is missing from %1</source>
        <translation>die Engine für Browser fehlt in %1</translation>
    </message>
    <message>
        <source>the engine for browsers in %1 was built from other sources than this program</source>
        <translation>die Engine für Browser in %1 wurde aus anderen Quellen gebaut als dieses Programm</translation>
    </message>
    <message>
        <source>another program has port %1, which the links of unfinished games have. End it, or choose another port</source>
        <translation>ein anderes Programm belegt Port %1, der in den Links unbeendeter Partien steht. Beenden Sie es oder wählen Sie einen anderen Port</translation>
    </message>
    <message>
        <source>port %1 of %2 is taken, or not ours to use</source>
        <translation>Port %1 von %2 ist belegt oder nicht erlaubt</translation>
    </message>
    <message>
        <source>another program has port %1, so earlier links now need port %2</source>
        <translation>ein anderes Programm belegt Port %1, daher brauchen frühere Links jetzt Port %2</translation>
    </message>
    <message>
        <source>at most %1 tables may be unfinished; close some first</source>
        <translation>höchstens %1 Tische dürfen unbeendet sein; schließen Sie zuerst einige</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>“%1” is no IP address; 0.0.0.0 stands for all that this computer has</source>
        <translation>„%1“ ist keine IP-Adresse; 0.0.0.0 steht für alle dieses Computers</translation>
    </message>
    <message>
        <source>this computer does not have the address %1</source>
        <translation>dieser Computer hat die Adresse %1 nicht</translation>
    </message>
    <message>
        <source>“%1” is not an address such as https://example.org/play</source>
        <translation>„%1“ ist keine Adresse wie https://example.org/play</translation>
    </message>
    <message>
        <source>a table of “%1” cannot go on: %2</source>
        <translation>ein Tisch von „%1“ kann nicht weitergehen: %2</translation>
    </message>
    <message>
        <source>games wait, as their moves cannot be stored: %1</source>
        <translation>Partien warten, da ihre Züge nicht gespeichert werden können: %1</translation>
    </message>
    <message>
        <source>a game has not been saved yet, and is kept until it can be: %1</source>
        <translation>eine Partie ist noch nicht gespeichert und wird aufbewahrt, bis das gelingt: %1</translation>
    </message>
    <message>
        <source>a request’s body may have %1 bytes at most</source>
        <translation>der Inhalt einer Anfrage darf höchstens %1 Bytes haben</translation>
    </message>
    <message>
        <source>only GET and POST are answered</source>
        <translation>nur GET und POST werden beantwortet</translation>
    </message>
    <message>
        <source>the address is too long</source>
        <translation>die Adresse ist zu lang</translation>
    </message>
    <message>
        <source>a request’s body may not be compressed</source>
        <translation>der Inhalt einer Anfrage darf nicht komprimiert sein</translation>
    </message>
    <message>
        <source>the request cannot be read</source>
        <translation>die Anfrage ist nicht lesbar</translation>
    </message>
    <message>
        <source>the host has failed to answer</source>
        <translation>der Server konnte nicht antworten</translation>
    </message>
    <message>
        <source>the host has too many connections</source>
        <translation>der Server hat zu viele Verbindungen</translation>
    </message>
    <message>
        <source>a request’s headers may have %1 bytes at most</source>
        <translation>die Header einer Anfrage dürfen höchstens %1 Bytes haben</translation>
    </message>
    <message>
        <source>no table has this link. It may be cut short, or its table has been closed</source>
        <translation>kein Tisch hat diesen Link. Vielleicht ist er unvollständig, oder sein Tisch wurde geschlossen</translation>
    </message>
    <message>
        <source>too many requests; try again in a moment</source>
        <translation>zu viele Anfragen; versuchen Sie es gleich noch einmal</translation>
    </message>
    <message>
        <source>this table cannot go on. Its host has been told why</source>
        <translation>dieser Tisch kann nicht weitergehen. Der Gastgeber kennt den Grund</translation>
    </message>
    <message>
        <source>the host does not go by this name. Behind a proxy it needs its public URL</source>
        <translation>der Server hat diesen Namen nicht. Hinter einem Proxy braucht er seine öffentliche URL</translation>
    </message>
    <message>
        <source>pages from elsewhere may not call this host</source>
        <translation>fremde Seiten dürfen diesen Server nicht aufrufen</translation>
    </message>
    <message>
        <source>these tables are from a newer Hexwright</source>
        <translation>diese Tische stammen von einem neueren Hexwright</translation>
    </message>
    <message>
        <source>line %1 of its journal is missing</source>
        <translation>Zeile %1 seines Protokolls fehlt</translation>
    </message>
    <message>
        <source>What did you enjoy most?</source>
        <translation>Was hat Ihnen am besten gefallen?</translation>
    </message>
    <message>
        <source>What was confusing, or felt unfair?</source>
        <translation>Was war verwirrend oder wirkte unfair?</translation>
    </message>
    <message>
        <source>What one thing would you change?</source>
        <translation>Was würden Sie als Erstes ändern?</translation>
    </message>
    <message>
        <source>players are asked at most %1 questions</source>
        <translation>Spielern werden höchstens %1 Fragen gestellt</translation>
    </message>
    <message>
        <source>a question has at most %1 characters</source>
        <translation>eine Frage hat höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>Change the questions</source>
        <translation>Fragen ändern</translation>
    </message>
    <message>
        <source>With bots</source>
        <translation>Mit Bots</translation>
    </message>
    <message>
        <source>rows skipped, since bots played in them: %1</source>
        <translation>übersprungene Zeilen, in denen Bots mitspielten: %1</translation>
    </message>
    <message>
        <source>Click a tile of yours, then set its rule or click where its path should lead. Orders a round: %1.</source>
        <translation>Klicken Sie auf eine Ihrer Kacheln, und wählen Sie dann ihre Regel oder klicken Sie auf das Ziel ihres Pfads. Befehle pro Runde: %1.</translation>
    </message>
    <message>
        <source>a “%1” is longer than the limit of %2 bytes</source>
        <translation>ein „%1“ überschreitet die Grenze von %2 Bytes</translation>
    </message>
    <message>
        <source>a game&apos;s “id” consists of letters, digits, “-” and “_”</source>
        <translation>die „id“ einer Partie besteht aus Buchstaben, Ziffern, „-“ und „_“</translation>
    </message>
    <message>
        <source>seat %1 is not of this game, or has two players</source>
        <translation>Spieler %1 gehört nicht zu dieser Partie oder ist doppelt besetzt</translation>
    </message>
    <message>
        <source>The way leads onto harmful ground.</source>
        <translation>Der Weg führt auf gefährlichen Boden.</translation>
    </message>
    <message>
        <source>The rules below are worded for a table. Here the program rolls the dice, draws the cards, keeps every count, and moves all that no seat gives orders to.</source>
        <translation>Die folgenden Regeln sind für den Spieltisch formuliert. Hier würfelt das Programm, zieht die Karten, zählt alles mit und bewegt alles, dem kein Spieler Befehle gibt.</translation>
    </message>
    <message>
        <source>This game is a playtest. Every move is recorded, with how long it took, and any name, notes and answers that you type. All of it goes to the designer who invited you. The other players and anyone who watches see your name and your moves, but neither your notes nor your answers.</source>
        <translation>Dies ist eine Testpartie. Jeder Zug wird mit seiner Dauer aufgezeichnet, ebenso Name, Notizen und Antworten, die Sie eingeben. All das geht an den Designer, der Sie eingeladen hat. Mitspieler und Zuschauer sehen Ihren Namen und Ihre Züge, aber weder Ihre Notizen noch Ihre Antworten.</translation>
    </message>
    <message>
        <source>This game is a playtest. Every move is recorded, with how long it took, and any name, notes and answers that you type. All of it stays in this browser. The designer gets it only if you save the replay and send it.</source>
        <translation>Dies ist eine Testpartie. Jeder Zug wird mit seiner Dauer aufgezeichnet, ebenso Name, Notizen und Antworten, die Sie eingeben. All das bleibt in diesem Browser. Der Designer erhält es nur, wenn Sie die Aufzeichnung speichern und verschicken.</translation>
    </message>
    <message>
        <source>“%1” is not a time in milliseconds</source>
        <translation>„%1“ ist keine Zeit in Millisekunden</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sie sind am Zug</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>To play: %1</source>
        <translation>Am Zug: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>The bot “%1” plays this seat.</source>
        <translation>Hier spielt der Bot „%1“.</translation>
    </message>
    <message>
        <source>On one team with: %1</source>
        <translation>In einem Team mit: %1</translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>S%1</translation>
    </message>
    <message>
        <source>More on winning and losing</source>
        <translation>Mehr zu Sieg und Niederlage</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Der Spielplan</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Was geschehen ist</translation>
    </message>
    <message>
        <source>Earlier lines</source>
        <translation>Frühere Zeilen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Show the whole board</source>
        <translation>Ganzen Spielplan zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>Keine Verbindung. Neuer Versuch…</translation>
    </message>
    <message>
        <source>This link leads to no game. It may have been closed.</source>
        <translation>Dieser Link führt zu keiner Partie. Vielleicht wurde sie geschlossen.</translation>
    </message>
    <message>
        <source>You play seat %1</source>
        <translation>Sie sind Spieler %1</translation>
    </message>
    <message>
        <source>You are watching this game.</source>
        <translation>Sie schauen dieser Partie zu.</translation>
    </message>
    <message>
        <source>Your name (optional)</source>
        <translation>Ihr Name (freiwillig)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Briefing and your name</source>
        <translation>Einführung und Ihr Name</translation>
    </message>
    <message>
        <source>How to use this page</source>
        <translation>So bedienen Sie diese Seite</translation>
    </message>
    <message>
        <source>On your turn, click what is marked in green to choose it or to go there, or in red to attack.</source>
        <translation>Klicken Sie in Ihrem Zug auf Grünes, um es zu wählen oder dorthin zu gehen, oder auf Rotes, um anzugreifen.</translation>
    </message>
    <message>
        <source>On your turn, tap what is marked in green to choose it or to go there. Tap red twice to attack.</source>
        <translation>Tippen Sie in Ihrem Zug auf Grünes, um es zu wählen oder dorthin zu gehen. Zweimal auf Rotes tippen greift an.</translation>
    </message>
    <message>
        <source>Point at anything on the board to read about it. Drag to move the board, and scroll to zoom.</source>
        <translation>Zeigen Sie auf etwas auf dem Spielplan, um darüber zu lesen. Ziehen verschiebt den Spielplan, Scrollen zoomt.</translation>
    </message>
    <message>
        <source>Touch and hold anything on the board to read about it. Drag to move the board, and pinch to zoom.</source>
        <translation>Berühren Sie etwas auf dem Spielplan länger, um darüber zu lesen. Ziehen verschiebt den Spielplan, zwei Finger zoomen.</translation>
    </message>
    <message>
        <source>You can undo your actions until something hidden has been shown, such as a roll of the dice.</source>
        <translation>Sie können Ihre Aktionen zurücknehmen, bis etwas Verborgenes gezeigt wurde, etwa ein Würfelwurf.</translation>
    </message>
    <message>
        <source>Keys: the arrows move over the board, N goes to the next mark, and Enter acts there. 1 to 9 choose an ability, Esc lets go, E ends the turn, and Ctrl+Z undoes. +, − and 0 zoom.</source>
        <translation>Tasten: Die Pfeile wandern über den Spielplan, N springt zur nächsten Markierung, die Eingabetaste handelt dort. 1 bis 9 wählen eine Fähigkeit, Esc lässt los, E beendet den Zug, Strg+Z nimmt zurück. +, − und 0 zoomen.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Select this one instead</source>
        <translation>Stattdessen dies auswählen</translation>
    </message>
    <message>
        <source>Click to see what you can do here</source>
        <translation>Klicken Sie, um zu sehen, was Sie hier tun können</translation>
    </message>
    <message>
        <source>%1: choose a marked target</source>
        <translation>%1: ein markiertes Ziel wählen</translation>
    </message>
    <message>
        <source>Choose one of the marked targets.</source>
        <translation>Wählen Sie eines der markierten Ziele.</translation>
    </message>
    <message>
        <source>This way leads over harmful ground.</source>
        <translation>Dieser Weg führt über gefährlichen Boden.</translation>
    </message>
    <message>
        <source>%1 s left</source>
        <translation>noch %1 s</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>A note on round %1</source>
        <translation>Eine Notiz zu Runde %1</translation>
    </message>
    <message>
        <source>Tell the designer what is unclear, unfair or fun.</source>
        <translation>Sagen Sie dem Designer, was unklar oder unfair ist oder Spaß macht.</translation>
    </message>
    <message>
        <source>Pin to a place</source>
        <translation>An eine Stelle heften</translation>
    </message>
    <message>
        <source>Choose the place that your note is about</source>
        <translation>Wählen Sie die Stelle, um die es in Ihrer Notiz geht</translation>
    </message>
    <message>
        <source>Pinned to %1 on the board</source>
        <translation>An %1 auf dem Spielplan geheftet</translation>
    </message>
    <message>
        <source>Save note</source>
        <translation>Notiz speichern</translation>
    </message>
    <message>
        <source>Your note is saved.</source>
        <translation>Ihre Notiz ist gespeichert.</translation>
    </message>
    <message>
        <source>This will be sent as soon as the game can be reached.</source>
        <translation>Dies wird gesendet, sobald die Partie erreichbar ist.</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Partie verlassen</translation>
    </message>
    <message>
        <source>If you leave, you resign. This cannot be undone.</source>
        <translation>Wenn Sie gehen, geben Sie auf. Das lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>If you leave, the game ends for everyone, without a winner. This cannot be undone.</source>
        <translation>Wenn Sie gehen, endet die Partie für alle ohne Sieger. Das lässt sich nicht zurücknehmen.</translation>
    </message>
    <message>
        <source>For a break, just close this page. Your link brings you back to the same place.</source>
        <translation>Für eine Pause schließen Sie einfach diese Seite. Ihr Link bringt Sie an dieselbe Stelle zurück.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Result and questions</source>
        <translation>Ergebnis und Fragen</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Sie gewinnen!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Sie verlieren</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Die Partie ist vorbei</translation>
    </message>
    <message>
        <source>See the board</source>
        <translation>Spielplan ansehen</translation>
    </message>
    <message>
        <source>The designer would like to know:</source>
        <translation>Der Designer wüsste gern:</translation>
    </message>
    <message>
        <source>Send answers</source>
        <translation>Antworten senden</translation>
    </message>
    <message>
        <source>Change my answers</source>
        <translation>Meine Antworten ändern</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Thank you for playing! The designer has your game.</source>
        <translation>Danke fürs Spielen! Der Designer hat Ihre Partie erhalten.</translation>
    </message>
    <message>
        <source>one call takes at most %1 actions</source>
        <translation>ein Aufruf nimmt höchstens %1 Aktionen</translation>
    </message>
    <message>
        <source>there is nothing that you can take back</source>
        <translation>es gibt nichts, was Sie zurücknehmen können</translation>
    </message>
    <message>
        <source>your seat is out, and the others play on</source>
        <translation>Sie sind ausgeschieden, und die anderen spielen weiter</translation>
    </message>
    <message>
        <source>a note needs some words</source>
        <translation>eine Notiz braucht Text</translation>
    </message>
    <message>
        <source>the map has no tile at %1</source>
        <translation>der Spielplan hat auf %1 keine Kachel</translation>
    </message>
    <message>
        <source>a seat can leave at most %1 notes</source>
        <translation>ein Spieler kann höchstens %1 Notizen hinterlassen</translation>
    </message>
    <message>
        <source>the questions are for the end of the game</source>
        <translation>die Fragen sind für das Ende der Partie</translation>
    </message>
    <message>
        <source>there are more answers than questions</source>
        <translation>es gibt mehr Antworten als Fragen</translation>
    </message>
    <message>
        <source>the game has moved on</source>
        <translation>die Partie ist inzwischen weiter</translation>
    </message>
    <message>
        <source>it is not your turn</source>
        <translation>Sie sind nicht am Zug</translation>
    </message>
    <message>
        <source>a seat can change its name and answers at most %1 times</source>
        <translation>ein Spieler kann Namen und Antworten höchstens %1-mal ändern</translation>
    </message>
    <message>
        <source>this link is only for watching</source>
        <translation>dieser Link ist nur zum Zuschauen</translation>
    </message>
    <message>
        <source>a call takes at most %1 KiB</source>
        <translation>ein Aufruf nimmt höchstens %1 KiB</translation>
    </message>
    <message>
        <source>there is no such call</source>
        <translation>diesen Aufruf gibt es nicht</translation>
    </message>
    <message>
        <source>it does not fit the game so far; the scenario or the rules may have changed</source>
        <translation>sie passt nicht zur bisherigen Partie; vielleicht haben sich Szenario oder Regeln geändert</translation>
    </message>
    <message>
        <source>line %1 of the journal</source>
        <translation>Zeile %1 des Protokolls</translation>
    </message>
    <message>
        <source>expected two coordinates, such as 4,5</source>
        <translation>zwei Koordinaten erwartet, etwa 4,5</translation>
    </message>
    <message>
        <source>the game cannot answer that</source>
        <translation>die Partie kann das nicht beantworten</translation>
    </message>
    <message>
        <source>that could not be stored, and so has not happened; try again</source>
        <translation>das konnte nicht gespeichert werden und ist daher nicht geschehen; versuchen Sie es noch einmal</translation>
    </message>
    <message>
        <source>the map has %1 tiles, and a game in a browser takes at most %2</source>
        <translation>der Spielplan hat %1 Kacheln, und eine Partie im Browser nimmt höchstens %2</translation>
    </message>
    <message>
        <source>Broken off in round %1</source>
        <translation>Abgebrochen in Runde %1</translation>
    </message>
    <message>
        <source>that is not allowed now</source>
        <translation>das ist jetzt nicht erlaubt</translation>
    </message>
    <message>
        <source>the tables cannot be read or written (%1)</source>
        <translation>die Tische können nicht gelesen oder geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>another Hexwright is hosting these tables; stop that one, and its links go on in this one</source>
        <translation>ein anderes Hexwright bietet diese Tische an; beenden Sie jenes, dann gelten seine Links in diesem weiter</translation>
    </message>
    <message>
        <source>the playtest %1</source>
        <translation>die Testpartie %1</translation>
    </message>
    <message>
        <source>the replay of the game %1 is not as it was saved</source>
        <translation>die Aufzeichnung der Partie %1 ist nicht so, wie sie gespeichert wurde</translation>
    </message>
    <message>
        <source>Who plays “%1”</source>
        <translation>Wer „%1“ spielt</translation>
    </message>
    <message>
        <source>%1 s to order</source>
        <translation>%1 s zum Bestellen</translation>
    </message>
    <message>
        <source>The rules’ timer. Without it, players take as long as they like.</source>
        <translation>Das Zeitlimit der Regeln. Ohne es nehmen sich Spieler so viel Zeit, wie sie wollen.</translation>
    </message>
    <message>
        <source>Who can reach it</source>
        <translation>Wer Zugang hat</translation>
    </message>
    <message>
        <source>Open to</source>
        <translation>Offen für</translation>
    </message>
    <message>
        <source>It holds for all tables of this project. Whoever has a seat’s link can play that seat.</source>
        <translation>Das gilt für alle Tische dieses Projekts. Wer den Link eines Spielers hat, kann für ihn spielen.</translation>
    </message>
    <message>
        <source>Not encrypted, so use a network that you trust.</source>
        <translation>Nicht verschlüsselt; nutzen Sie also ein Netz, dem Sie vertrauen.</translation>
    </message>
    <message>
        <source>Its address</source>
        <translation>Seine Adresse</translation>
    </message>
    <message>
        <source>What players open, such as https://play.example.org. The proxy runs on this computer, and passes them on to the port below.</source>
        <translation>Was Spieler öffnen, etwa https://play.example.org. Der Proxy läuft auf diesem Computer und leitet sie an den Port unten weiter.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>If empty, that of the project’s links, or else the usual one. 0 takes a free one.</source>
        <translation>Wenn leer, der aus den Links des Projekts oder sonst der übliche. 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>Questions after the game</source>
        <translation>Fragen nach der Partie</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Broken off</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Choices: %1. Half took up to %2 s, and the longest %3 s.</source>
        <translation>Entscheidungen: %1. Die Hälfte dauerte bis zu %2 s, die längste %3 s.</translation>
    </message>
    <message>
        <source>Round %1, at %2: %3</source>
        <translation>Runde %1, auf %2: %3</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>Played in a browser</source>
        <translation>Im Browser gespielt</translation>
    </message>
    <message>
        <source>A playtest of “%1”: %2</source>
        <translation>Eine Testpartie von „%1“: %2</translation>
    </message>
    <message>
        <source>Watch the Game</source>
        <translation>Partie ansehen</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>Correct the Playtest</source>
        <translation>Testpartie berichtigen</translation>
    </message>
    <message>
        <source>Invite people to play in a browser with Play › Invite, record their games here, or import a table of them. From three with their minutes on, lengths are given in minutes too. Replays of their games tell how well they play.</source>
        <translation>Laden Sie mit Spielen › Einladen zum Spielen im Browser ein, tragen Sie Partien hier ein oder importieren Sie eine Tabelle davon. Ab drei mit Minuten werden Längen auch in Minuten angegeben. Aufzeichnungen der Partien zeigen, wie gut gespielt wird.</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>At %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>The file to write, in place of changing a project</source>
        <translation>Die Datei, die geschrieben wird, statt ein Projekt zu ändern</translation>
    </message>
    <message>
        <source>no scenario is a layout for an engine of the catalogue</source>
        <translation>kein Szenario ist ein bloßer Spielplan für eine Engine des Katalogs</translation>
    </message>
    <message>
        <source>a file holds one scenario; pick one with --scenario</source>
        <translation>eine Datei enthält ein Szenario; wählen Sie eines mit --scenario</translation>
    </message>
    <message>
        <source>Give the rules</source>
        <translation>Regeln übernehmen</translation>
    </message>
    <message>
        <source>only a project is changed in place; name the file to write with -o</source>
        <translation>nur ein Projekt wird an Ort und Stelle geändert; nennen Sie die Zieldatei mit -o</translation>
    </message>
    <message>
        <source>Give a layout the rules of its engine, and keep what you have made of it</source>
        <translation>Einem bloßen Spielplan die Regeln seiner Engine geben und behalten, was Sie daraus gemacht haben</translation>
    </message>
    <message>
        <source>For each seat a hero, or what else its start offers; a shorter list repeats</source>
        <translation>Für jeden Spieler ein Held oder was sein Start sonst anbietet; eine kürzere Liste wiederholt sich</translation>
    </message>
    <message>
        <source>Play each game on another engine, which the seed draws</source>
        <translation>Jede Partie auf einer anderen Engine spielen, die der Seed auslost</translation>
    </message>
    <message>
        <source>What each agent brings, such as a nation; may be given several times</source>
        <translation>Was jeder Agent mitbringt, etwa eine Nation; darf mehrmals angegeben werden</translation>
    </message>
    <message>
        <source>Decides the bots’ secret choices; where a command plays, it is drawn afresh unless given</source>
        <translation>Bestimmt die geheime Wahl der Bots; spielt ein Befehl mit, wird er ohne Angabe neu ausgelost</translation>
    </message>
    <message>
        <source>give one for each of the two agents</source>
        <translation>geben Sie für jeden der beiden Agenten eines an</translation>
    </message>
    <message>
        <source>%1 (%2 against %3)</source>
        <translation>%1 (%2 gegen %3)</translation>
    </message>
    <message>
        <source>Game %1, %2, with agent %3 in seat 1. %4</source>
        <translation>Partie %1, %2, mit Agent %3 als Spieler 1. %4</translation>
    </message>
    <message>
        <source>“%1” is a layout, and there are now rules for it; “hexwright give-rules” adds them</source>
        <translation>„%1“ ist ein bloßer Spielplan, für den es jetzt Regeln gibt; „hexwright give-rules“ fügt sie hinzu</translation>
    </message>
    <message>
        <source>at most %1 can take turns, and these are %2</source>
        <translation>höchstens %1 können sich abwechseln, und dies sind %2</translation>
    </message>
    <message>
        <source>The seats have different bots or cards. Rotate them to tell the map&apos;s bias from theirs.</source>
        <translation>Die Spieler haben verschiedene Bots oder Karten. Lassen Sie sie rotieren, um deren Einfluss von dem des Spielplans zu trennen.</translation>
    </message>
    <message>
        <source>%1: %2. Median: %3.</source>
        <translation>%1: %2. Median: %3.</translation>
    </message>
    <message>
        <source>Eight games in ten end from %1 to %2, and all from %3 to %4.</source>
        <translation>Acht von zehn Partien enden zwischen %1 und %2, alle zwischen %3 und %4.</translation>
    </message>
    <message>
        <source>Mean actions of both seats: %1.</source>
        <translation>Aktionen beider Spieler im Mittel: %1.</translation>
    </message>
    <message>
        <source>Mean time of the first attack between rivals: %1.</source>
        <translation>Zeit des ersten Angriffs zwischen Gegnern im Mittel: %1.</translation>
    </message>
    <message>
        <source>Who leads, second by second</source>
        <translation>Wer führt, Sekunde für Sekunde</translation>
    </message>
    <message>
        <source>By the rules&apos; own estimate of each seat&apos;s prospects. Where the colours do not fill the height, no seat is ahead.</source>
        <translation>Nach der Schätzung der Regeln für die Aussichten jedes Spielers. Wo die Farben die Höhe nicht füllen, liegt niemand vorn.</translation>
    </message>
    <message>
        <source>Squares never visited: %1 of %2.</source>
        <translation>Nie betretene Felder: %1 von %2.</translation>
    </message>
    <message>
        <source>%1 against the field</source>
        <translation>%1 gegen alle anderen</translation>
    </message>
    <message>
        <source>Mean seconds</source>
        <translation>Sekunden im Mittel</translation>
    </message>
    <message>
        <source>They were not played by the same bots and cards, so a change need not be the scenario&apos;s.</source>
        <translation>Sie wurden nicht mit denselben Bots und Karten gespielt, eine Änderung muss also nicht am Szenario liegen.</translation>
    </message>
    <message>
        <source>Games are about %1 longer because of %2.</source>
        <translation>Die Partien sind wegen %2 etwa %1 länger.</translation>
    </message>
    <message>
        <source>Games are about %1 shorter because of %2.</source>
        <translation>Die Partien sind wegen %2 etwa %1 kürzer.</translation>
    </message>
    <message>
        <source>%1 seconds (%2 to %3)</source>
        <translation>%1 Sekunden (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 rounds (%2 to %3)</source>
        <translation>%1 Runden (%2 bis %3)</translation>
    </message>
    <message>
        <source>A game lasts %1 on average.</source>
        <translation>Eine Partie dauert im Mittel %1.</translation>
    </message>
    <message>
        <source>%1 against each other</source>
        <translation>%1 gegeneinander</translation>
    </message>
    <message>
        <source>None beats all others: each loses to another.</source>
        <translation>Nichts schlägt alle anderen: Jedes verliert gegen ein anderes.</translation>
    </message>
    <message>
        <source>None is shown to beat all others. Not clearly beaten: %1.</source>
        <translation>Für keines ist gezeigt, dass es alle anderen schlägt. Nicht klar geschlagen: %1.</translation>
    </message>
    <message>
        <source>%1 beats all others. That is more than noise.</source>
        <translation>%1 schlägt alle anderen. Das ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>The winner is usually settled by %1: in three games of four, the lead does not change hands after that. Three of four are over by %2.</source>
        <translation>Der Sieger steht meist bis %1 fest: In drei von vier Partien wechselt die Führung danach nicht mehr. Drei von vier sind bis %2 vorbei.</translation>
    </message>
    <message>
        <source>A card’s worth is the points of win rate that a side loses if it must buy others instead.</source>
        <translation>Der Wert einer Karte sind die Punkte an Siegquote, die eine Seite verliert, wenn sie stattdessen andere kaufen muss.</translation>
    </message>
    <message>
        <source>%1 at a cost of %2</source>
        <translation>%1 bei Kosten von %2</translation>
    </message>
    <message>
        <source>Wins against the others</source>
        <translation>Siege gegen die anderen</translation>
    </message>
    <message>
        <source>In the %1 games with the same on both sides, the first seat wins %2, and the second %3.</source>
        <translation>In den %1 Partien mit gleicher Wahl auf beiden Seiten gewinnt der erste Spieler %2 und der zweite %3.</translation>
    </message>
    <message>
        <source>%1 : %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>It takes more games for each pair to meet both ways round.</source>
        <translation>Es braucht mehr Partien, damit jedes Paar in beiden Reihenfolgen antritt.</translation>
    </message>
    <message>
        <source>The share of their games that the row’s side wins, to within %1 points. Against itself, the shares of the two seats.</source>
        <translation>Der Anteil ihrer Partien, den die Seite der Zeile gewinnt, auf %1 Punkte genau. Gegen sich selbst die Anteile der beiden Spieler.</translation>
    </message>
    <message>
        <source>What a side does in a game</source>
        <translation>Was eine Seite in einer Partie tut</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1 built</source>
        <translation>%1 gebaut</translation>
    </message>
    <message>
        <source>The best against the field</source>
        <translation>Am besten gegen alle anderen</translation>
    </message>
    <message>
        <source>The worst against the field</source>
        <translation>Am schlechtesten gegen alle anderen</translation>
    </message>
    <message>
        <source>Not judged: they did not take turns</source>
        <translation>Nicht beurteilt: Sie haben sich nicht abgewechselt</translation>
    </message>
    <message>
        <source>Damage a game that no card deals: %1.</source>
        <translation>Schaden je Partie, den keine Karte verursacht: %1.</translation>
    </message>
    <message>
        <source>in real time people do not choose at the same moments as bots, so the two cannot be compared</source>
        <translation>in Echtzeit wählen Menschen nicht zu denselben Zeitpunkten wie Bots, daher sind beide nicht vergleichbar</translation>
    </message>
    <message>
        <source>People take %1, and bots %2. That is inside the noise.</source>
        <translation>Menschen brauchen %1, Bots %2. Das liegt im Rahmen des Zufalls.</translation>
    </message>
    <message>
        <source>People take %1, and bots %2. That is more than noise.</source>
        <translation>Menschen brauchen %1, Bots %2. Das ist mehr als Zufall.</translation>
    </message>
    <message>
        <source>People’s busiest tiles</source>
        <translation>Meistbetretene Kacheln der Menschen</translation>
    </message>
    <message>
        <source>The bots’ busiest tiles</source>
        <translation>Meistbetretene Kacheln der Bots</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <extracomment>&quot;Round 3&quot; or a time, and a cell</extracomment>
        <translation>%1, bei %2</translation>
    </message>
    <message>
        <source>The game runs in real time, so its minutes need no pace.</source>
        <translation>Das Spiel läuft in Echtzeit, seine Minuten brauchen also kein Tempo.</translation>
    </message>
    <message>
        <source>Such as 4..8, or 5x4,6x4. Pieces and tiles keep their places in proportion.</source>
        <translation>Etwa 4..8 oder 5x4,6x4. Objekte und Kacheln behalten ihren Platz im Verhältnis.</translation>
    </message>
    <message>
        <source>%1 in pairs</source>
        <translation>%1 paarweise</translation>
    </message>
    <message>
        <source>One for each seat, joined by “+”. “all” is every pair, both ways round.</source>
        <translation>Eines je Spieler, verbunden mit „+“. „all“ ist jedes Paar in beiden Reihenfolgen.</translation>
    </message>
    <message>
        <source>The share of their games that the row’s side wins, over all points.</source>
        <translation>Der Anteil ihrer Partien, den die Seite der Zeile gewinnt, über alle Punkte.</translation>
    </message>
    <message>
        <source>Some pairs sit only one way round, so the map’s bias is in these figures. Rotate them to take it out.</source>
        <translation>Manche Paare treten nur in einer Reihenfolge an, daher steckt der Einfluss des Spielplans in diesen Zahlen. Lassen Sie sie rotieren, um ihn herauszunehmen.</translation>
    </message>
    <message>
        <source>Each against the field</source>
        <translation>Jeweils gegen alle anderen</translation>
    </message>
    <message>
        <source>Median time</source>
        <translation>Median der Zeit</translation>
    </message>
    <message>
        <source>Mean actions</source>
        <translation>Aktionen im Mittel</translation>
    </message>
    <message>
        <source>Steps onto a tile in 100 games</source>
        <translation>Schritte auf eine Kachel in 100 Partien</translation>
    </message>
    <message>
        <source>Tiles that nothing entered</source>
        <translation>Kacheln, die nichts betreten hat</translation>
    </message>
    <message>
        <source>%1 · Every pairing of: %2</source>
        <translation>%1 · Jede Paarung von: %2</translation>
    </message>
    <message>
        <source>%1 · Playing as: %2</source>
        <translation>%1 · Gespielt als: %2</translation>
    </message>
    <message>
        <source>Mean time</source>
        <translation>Zeit im Mittel</translation>
    </message>
    <message>
        <source>a way between walls</source>
        <translation>ein Weg zwischen Mauern</translation>
    </message>
    <message>
        <source>a card of the kind %1 has no “%2”</source>
        <translation>eine Karte der Art %1 hat kein „%2“</translation>
    </message>
    <message>
        <source>What a step onto it costs.</source>
        <translation>Was ein Schritt darauf kostet.</translation>
    </message>
    <message>
        <source>the column “%1” is kept as a property; for it to set the cards’ “%2”, give the table the columns Id and Kind</source>
        <translation>die Spalte „%1“ wird als Eigenschaft behalten; damit sie „%2“ der Karten setzt, geben Sie der Tabelle die Spalten Id und Kind</translation>
    </message>
    <message>
        <source>Level %1, the top</source>
        <translation>Stufe %1, die Spitze</translation>
    </message>
    <message>
        <source>Built up to level %1</source>
        <translation>Bis Stufe %1 gebaut</translation>
    </message>
    <message>
        <source>what the starts offer and hold is left out</source>
        <translation>was die Starts anbieten und enthalten, entfällt</translation>
    </message>
    <message>
        <source>more than %1 actions in one turn</source>
        <translation>mehr als %1 Aktionen in einem Zug</translation>
    </message>
    <message>
        <source>Drawn, as both ran out of time at once</source>
        <translation>Unentschieden, da beiden zugleich die Zeit ausging</translation>
    </message>
    <message>
        <source>%1 wins in round %2</source>
        <translation>%1 gewinnt in Runde %2</translation>
    </message>
    <message>
        <source>%1 wins at %2</source>
        <translation>%1 gewinnt bei %2</translation>
    </message>
    <message>
        <source>“%1” must follow a “move” of the same round</source>
        <translation>„%1“ muss auf ein „move“ derselben Runde folgen</translation>
    </message>
    <message>
        <source>Lower to level %1</source>
        <translation>Auf Stufe %1 senken</translation>
    </message>
    <message>
        <source>the tower ends at level %1, so a higher tile counts as that</source>
        <translation>der Turm endet bei Stufe %1, eine höhere Kachel zählt daher als diese</translation>
    </message>
    <message>
        <source>the climber at %1 begins on the top, which ends the game at once</source>
        <translation>der Kletterer auf %1 beginnt auf der Spitze, was die Partie sofort beendet</translation>
    </message>
    <message>
        <source>Cell raised</source>
        <translation>Feld erhöht</translation>
    </message>
    <message>
        <source>Climber undermined</source>
        <translation>Kletterer untergraben</translation>
    </message>
    <message>
        <source>Lifted by rubble</source>
        <translation>Vom Schutt gehoben</translation>
    </message>
    <message>
        <source>Top reached</source>
        <translation>Spitze erreicht</translation>
    </message>
    <message>
        <source>Cells raised</source>
        <translation>Erhöhte Felder</translation>
    </message>
    <message>
        <source>Mines spent</source>
        <translation>Verbrauchte Minen</translation>
    </message>
    <message>
        <source>Wins on the top</source>
        <translation>Siege auf der Spitze</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Each cell begins at the level that it shows. When that changes, put a marker with the new level on it.</source>
        <translation>Jedes Feld beginnt auf der Stufe, die es zeigt. Ändert sie sich, legen Sie einen Marker mit der neuen Stufe darauf.</translation>
    </message>
    <message>
        <source>Citadel</source>
        <translation>Citadel</translation>
    </message>
    <message>
        <source>Climber</source>
        <translation>Kletterer</translation>
    </message>
    <message>
        <source>The first to stand on this level wins. The ground is level 1.</source>
        <translation>Wer zuerst auf dieser Stufe steht, gewinnt. Der Boden ist Stufe 1.</translation>
    </message>
    <message>
        <source>Climb</source>
        <translation>Aufstieg</translation>
    </message>
    <message>
        <source>The most levels that one step may go up.</source>
        <translation>Um wie viele Stufen ein Schritt höchstens hinaufführen darf.</translation>
    </message>
    <message>
        <source>A climber can raise a cell that is at most so many levels above its own.</source>
        <translation>Ein Kletterer kann ein Feld erhöhen, das höchstens so viele Stufen über seinem liegt.</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>How often each side may undermine in a game.</source>
        <translation>Wie oft jede Seite in einer Partie untergraben darf.</translation>
    </message>
    <message>
        <source>Lead to undermine</source>
        <translation>Vorsprung zum Untergraben</translation>
    </message>
    <message>
        <source>A rival can be undermined from at least so many levels below.</source>
        <translation>Ein Gegner lässt sich von mindestens so vielen Stufen unter ihm untergraben.</translation>
    </message>
    <message>
        <source>Be the first to step onto level %1. A side that has no turn to play loses.</source>
        <translation>Betreten Sie zuerst Stufe %1. Wer keinen Zug mehr hat, verliert.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step with one climber to a free cell beside it, also diagonally. It may go up by %1 at most, and down by any number of levels.</source>
        <translation>Ziehen Sie einen Kletterer auf ein freies Nachbarfeld, auch diagonal. Er darf um höchstens %1 steigen und beliebig viele Stufen hinab.</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>Erhöhen</translation>
    </message>
    <message>
        <source>Then raise a free cell beside that climber by one level. The cell may be at most %1 above the climber’s own, and none rises past the top.</source>
        <translation>Erhöhen Sie dann ein freies Feld neben diesem Kletterer um eine Stufe. Es darf höchstens %1 über seinem eigenen liegen, und keines wächst über die Spitze hinaus.</translation>
    </message>
    <message>
        <source>Undermine</source>
        <translation>Untergraben</translation>
    </message>
    <message>
        <source>Or spend one of your mines to undermine a rival beside it who stands at least %1 above it. The rival sinks one level, and your climber rises one on the rubble. Mines for the whole game: %2.</source>
        <translation>Oder untergraben Sie mit einer Ihrer Minen einen Gegner daneben, der mindestens %1 höher steht. Der Gegner sinkt um eine Stufe, und Ihr Kletterer steigt auf dem Schutt um eine. Minen für die ganze Partie: %2.</translation>
    </message>
    <message>
        <source>Seat %1 raises %2 to level %3</source>
        <translation>Spieler %1 erhöht %2 auf Stufe %3</translation>
    </message>
    <message>
        <source>Seat %1 undermines the climber at %2, who sinks to level %3</source>
        <translation>Spieler %1 untergräbt den Kletterer auf %2, der auf Stufe %3 sinkt</translation>
    </message>
    <message>
        <source>The rubble lifts the climber at %1 to level %2</source>
        <translation>Der Schutt hebt den Kletterer auf %1 auf Stufe %2</translation>
    </message>
    <message>
        <source>Seat %1 stands on the top</source>
        <translation>Spieler %1 steht auf der Spitze</translation>
    </message>
    <message>
        <source>A climber steps to a cell beside it</source>
        <translation>Ein Kletterer zieht auf ein Nachbarfeld</translation>
    </message>
    <message>
        <source>The cell at %1 is too high: a step goes up by %2 at most</source>
        <translation>Das Feld %1 ist zu hoch: Ein Schritt führt höchstens um %2 hinauf</translation>
    </message>
    <message>
        <source>After a step to %1, the climber must be able to raise or undermine</source>
        <translation>Nach einem Schritt auf %1 muss der Kletterer erhöhen oder untergraben können</translation>
    </message>
    <message>
        <source>A step onto the top ends the game, so nothing follows it</source>
        <translation>Ein Schritt auf die Spitze beendet die Partie, es folgt also nichts</translation>
    </message>
    <message>
        <source>Only a free cell beside %1 can be raised, if it is at most %2 higher and below the top</source>
        <translation>Nur ein freies Feld neben %1 lässt sich erhöhen, wenn es höchstens %2 höher und unter der Spitze liegt</translation>
    </message>
    <message>
        <source>Undermining takes a mine, and a rival beside %1 who stands at least %2 higher</source>
        <translation>Zum Untergraben braucht es eine Mine und einen Gegner neben %1, der mindestens %2 höher steht</translation>
    </message>
    <message>
        <source>Level %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>Mines: %1</source>
        <translation>Minen: %1</translation>
    </message>
    <message>
        <source>Seat %1: step, then raise or undermine</source>
        <translation>Spieler %1: ziehen, dann erhöhen oder untergraben</translation>
    </message>
    <message>
        <source>Seat %1: choose a climber</source>
        <translation>Spieler %1: einen Kletterer wählen</translation>
    </message>
    <message>
        <source>Mines: %1 · Your rival is one step from the top</source>
        <translation>Minen: %1 · Ihr Gegner ist einen Schritt von der Spitze entfernt</translation>
    </message>
    <message>
        <source>Step onto the top, and win</source>
        <translation>Auf die Spitze steigen und gewinnen</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Step to %1, and raise %2</source>
        <translation>Nach %1 ziehen und %2 erhöhen</translation>
    </message>
    <message>
        <source>Step to %1, and undermine %2</source>
        <translation>Nach %1 ziehen und %2 untergraben</translation>
    </message>
    <message>
        <source>seat %1 begins with %2 troops, and a battle allows %3</source>
        <translation>Spieler %1 beginnt mit %2 Truppen, und eine Schlacht erlaubt %3</translation>
    </message>
    <message>
        <source>the scenario has no troop “%1”</source>
        <translation>das Szenario hat keine Truppe „%1“</translation>
    </message>
    <message>
        <source>Real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>A battle: both sides act at once, and orders stand until they are changed.</source>
        <translation>Eine Schlacht: Beide Seiten handeln zugleich, und Befehle gelten, bis sie geändert werden.</translation>
    </message>
    <message>
        <source>Time limit (s)</source>
        <translation>Zeitlimit (s)</translation>
    </message>
    <message>
        <source>A battle ends after this much game time, and the side with more morale wins.</source>
        <translation>Eine Schlacht endet nach so viel Spielzeit, und die Seite mit mehr Moral gewinnt.</translation>
    </message>
    <message>
        <source>Ticks a second</source>
        <translation>Takte je Sekunde</translation>
    </message>
    <message>
        <source>How often a battle takes orders and moves on.</source>
        <translation>Wie oft eine Schlacht Befehle annimmt und weiterläuft.</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>What a side begins a battle with. Each second it loses 1 for each ore tile that the other side holds.</source>
        <translation>Womit eine Seite eine Schlacht beginnt. Jede Sekunde verliert sie 1 für jede Erzkachel der anderen Seite.</translation>
    </message>
    <message>
        <source>Time to take a mine (s)</source>
        <translation>Zeit zum Einnehmen einer Mine (s)</translation>
    </message>
    <message>
        <source>In a battle, how long troops must be alone at a mine to take it.</source>
        <translation>Wie lange Truppen in einer Schlacht allein an einer Mine sein müssen, um sie einzunehmen.</translation>
    </message>
    <message>
        <source>Time between payments (s)</source>
        <translation>Zeit zwischen Auszahlungen (s)</translation>
    </message>
    <message>
        <source>In a battle, ore is paid this often.</source>
        <translation>In einer Schlacht wird Erz in diesem Abstand ausgezahlt.</translation>
    </message>
    <message>
        <source>Reserves</source>
        <translation>Reserven</translation>
    </message>
    <message>
        <source>In a battle, the ore that each payment adds for every 100 morale that a side has lost more than the other.</source>
        <translation>Das Erz, das jede Auszahlung in einer Schlacht je 100 Moral hinzufügt, die eine Seite mehr verloren hat als die andere.</translation>
    </message>
    <message>
        <source>Most troops</source>
        <translation>Höchstzahl der Truppen</translation>
    </message>
    <message>
        <source>In a battle, a side that has so many builds no more.</source>
        <translation>In einer Schlacht baut eine Seite mit so vielen keine weiteren.</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Zähigkeit</translation>
    </message>
    <message>
        <source>In a battle, troops have this many times the health of their cards.</source>
        <translation>In einer Schlacht haben Truppen dieses Vielfache der Lebenspunkte ihrer Karten.</translation>
    </message>
    <message>
        <source>Headquarters’ attack</source>
        <translation>Angriff des Hauptquartiers</translation>
    </message>
    <message>
        <source>In a battle, the damage that a headquarters shoots each second.</source>
        <translation>Der Schaden, den ein Hauptquartier in einer Schlacht je Sekunde schießt.</translation>
    </message>
    <message>
        <source>Seat %1 can give no order now</source>
        <translation>Spieler %1 kann jetzt keinen Befehl geben</translation>
    </message>
    <message>
        <source>Seat %1 has no troop at %2</source>
        <translation>Spieler %1 hat keine Truppe auf %2</translation>
    </message>
    <message>
        <source>%1 is not on the battlefield</source>
        <translation>%1 liegt nicht auf dem Schlachtfeld</translation>
    </message>
    <message>
        <source>There is no enemy at %1</source>
        <translation>Auf %1 steht kein Feind</translation>
    </message>
    <message>
        <source>Seat %1 cannot build that troop</source>
        <translation>Spieler %1 kann diese Truppe nicht bauen</translation>
    </message>
    <message>
        <source>Seat %1 has too little ore</source>
        <translation>Spieler %1 hat zu wenig Erz</translation>
    </message>
    <message>
        <source>A side may have only %1 troops</source>
        <translation>Eine Seite darf nur %1 Truppen haben</translation>
    </message>
    <message>
        <source>%1: sent at the enemy at %2</source>
        <translation>%1: gegen den Feind auf %2 geschickt</translation>
    </message>
    <message>
        <source>%1: called home to %2</source>
        <translation>%1: heimgerufen nach %2</translation>
    </message>
    <message>
        <source>%1: new troops gather at %2</source>
        <translation>%1: neue Truppen sammeln sich auf %2</translation>
    </message>
    <message>
        <source>%1: sent to %2</source>
        <translation>%1: nach %2 geschickt</translation>
    </message>
    <message>
        <source>new troops gather at %1</source>
        <translation>neue Truppen sammeln sich auf %1</translation>
    </message>
    <message>
        <source>retreats</source>
        <translation>zieht sich zurück</translation>
    </message>
    <message>
        <source>hunts the enemy at %1</source>
        <translation>jagt den Feind auf %1</translation>
    </message>
    <message>
        <source>guards %1</source>
        <translation>bewacht %1</translation>
    </message>
    <message>
        <source>marches to %1</source>
        <translation>marschiert nach %1</translation>
    </message>
    <message>
        <source>A free mine</source>
        <translation>Eine freie Mine</translation>
    </message>
    <message>
        <source>A mine of seat %1</source>
        <translation>Eine Mine von Spieler %1</translation>
    </message>
    <message>
        <source>drains %1 morale a second</source>
        <translation>zehrt %1 Moral je Sekunde auf</translation>
    </message>
    <message>
        <source>seat %1 needs %2 s more to take it</source>
        <translation>Spieler %1 braucht noch %2 s, um sie einzunehmen</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: von %2 nach %3</translation>
    </message>
    <message>
        <source>%1: %2 damage from %3, %4 left</source>
        <translation>%1: %2 Schaden durch %3, es bleiben %4</translation>
    </message>
    <message>
        <source>Seat %1 has %2 morale, and loses %3 a second</source>
        <translation>Spieler %1 hat %2 Moral und verliert %3 je Sekunde</translation>
    </message>
    <message>
        <source>The army of seat %1 breaks</source>
        <translation>Das Heer von Spieler %1 bricht zusammen</translation>
    </message>
    <message>
        <source>Both armies break: morale stands at %1 to %2</source>
        <translation>Beide Heere brechen zusammen: Die Moral steht %1 zu %2</translation>
    </message>
    <message>
        <source>Time is up: morale stands at %1 to %2</source>
        <translation>Die Zeit ist um: Die Moral steht %1 zu %2</translation>
    </message>
    <message>
        <source>%1 morale</source>
        <translation>%1 Moral</translation>
    </message>
    <message>
        <source>−%1/s</source>
        <translation>−%1/s</translation>
    </message>
    <message>
        <source>The battle is even. Take mines to drain the other side’s morale.</source>
        <translation>Die Schlacht ist ausgeglichen. Nehmen Sie Minen ein, um die Moral der anderen Seite aufzuzehren.</translation>
    </message>
    <message>
        <source>Hold your mines, and you win at %1.</source>
        <translation>Halten Sie Ihre Minen, und Sie gewinnen bei %1.</translation>
    </message>
    <message>
        <source>Take more mines, or you lose at %1.</source>
        <translation>Nehmen Sie mehr Minen ein, sonst verlieren Sie bei %1.</translation>
    </message>
    <message>
        <source>%1 ore</source>
        <translation>%1 Erz</translation>
    </message>
    <message>
        <source>+%1 in %2 s</source>
        <translation>+%1 in %2 s</translation>
    </message>
    <message>
        <source>%1 of %2 troops</source>
        <translation>%1 von %2 Truppen</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Retreat and heal</source>
        <translation>Zurückziehen und heilen</translation>
    </message>
    <message>
        <source>Gather new troops here</source>
        <translation>Neue Truppen hier sammeln</translation>
    </message>
    <message>
        <source>Give up</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>The battle</source>
        <translation>Die Schlacht</translation>
    </message>
    <message>
        <source>Ore tiles that touch are one mine. Troops take it by being within %1 squares for %2 seconds while no enemy is, and it stays yours when they leave.</source>
        <translation>Aneinandergrenzende Erzkacheln sind eine Mine. Truppen nehmen sie ein, wenn sie %2 Sekunden lang höchstens %1 Felder entfernt sind und kein Feind es ist. Sie bleibt Ihre, wenn sie abziehen.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Every %1 seconds you gain %2 ore, and %3 for each ore tile that you hold. A new troop appears at your headquarters and walks to its rally point. You may have %4.</source>
        <translation>Alle %1 Sekunden erhalten Sie %2 Erz und %3 für jede Ihrer Erzkacheln. Eine neue Truppe erscheint an Ihrem Hauptquartier und läuft zu dessen Sammelpunkt. Sie dürfen %4 haben.</translation>
    </message>
    <message>
        <source>Reserves add %1 ore for every 100 morale that you have lost more than the other side.</source>
        <translation>Reserven bringen %1 Erz je 100 Moral, die Sie mehr verloren haben als die andere Seite.</translation>
    </message>
    <message>
        <source>Both sides act at once, and an order stands until it is changed. A troop that is sent to a place fights the enemies ahead of it, and then guards the place. One that is sent at an enemy hunts it.</source>
        <translation>Beide Seiten handeln zugleich, und ein Befehl gilt, bis er geändert wird. Eine Truppe, die an einen Ort geschickt wird, bekämpft die Feinde vor sich und bewacht dann den Ort. Wird sie gegen einen Feind geschickt, jagt sie ihn.</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Rückzug</translation>
    </message>
    <message>
        <source>A troop that is sent to its own headquarters runs there at %1% of its speed, and does not fight on the way. Within %2 squares of it, a troop heals fully in %3 seconds, while no enemy is as near to it.</source>
        <translation>Eine Truppe, die zum eigenen Hauptquartier geschickt wird, läuft mit %1 % ihres Tempos dorthin und kämpft unterwegs nicht. Bis %2 Felder davon entfernt heilt sie in %3 Sekunden ganz, solange kein Feind so nah ist.</translation>
    </message>
    <message>
        <source>A troop deals its attack, and %1% more to one that it beats, less armour. Walls stop shots. Slow ground, such as woods, halves their damage. A headquarters shoots for %2 a second.</source>
        <translation>Eine Truppe verursacht ihren Angriff, und %1 % mehr gegen eine, die sie schlägt, abzüglich Rüstung. Mauern halten Schüsse auf. Langsamer Boden wie Wald halbiert deren Schaden. Ein Hauptquartier schießt %2 je Sekunde.</translation>
    </message>
    <message>
        <source>attack %1 every %2.%3 s</source>
        <translation>Angriff %1 alle %2,%3 s</translation>
    </message>
    <message>
        <source>speed %1</source>
        <translation>Tempo %1</translation>
    </message>
    <message>
        <source>shoots %1 squares</source>
        <translation>schießt %1 Felder weit</translation>
    </message>
    <message>
        <source>%1 to a headquarters</source>
        <translation>%1 gegen ein Hauptquartier</translation>
    </message>
    <message>
        <source>reloads after a step</source>
        <translation>lädt nach einem Schritt nach</translation>
    </message>
    <message>
        <source>Its troops are %1% faster</source>
        <translation>Ihre Truppen sind %1 % schneller</translation>
    </message>
    <message>
        <source>Its troops regain %1 health in %2 seconds, wherever they are</source>
        <translation>Ihre Truppen heilen überall %1 Lebenspunkte in %2 Sekunden</translation>
    </message>
    <message>
        <source>Its new troops appear at its safe mine nearest to the rally point</source>
        <translation>Ihre neuen Truppen erscheinen an ihrer sicheren Mine, die dem Sammelpunkt am nächsten liegt</translation>
    </message>
    <message>
        <source>Its troops have %1% of the usual health</source>
        <translation>Ihre Truppen haben %1 % der üblichen Lebenspunkte</translation>
    </message>
    <message>
        <source>It begins with %1% of the usual morale</source>
        <translation>Sie beginnt mit %1 % der üblichen Moral</translation>
    </message>
    <message>
        <source>Break the other side’s morale of %1: each second it loses 1 for each ore tile that you hold. Or destroy its headquarters, which has %2 health.</source>
        <translation>Brechen Sie die Moral der anderen Seite von %1: Jede Sekunde verliert sie 1 für jede Ihrer Erzkacheln. Oder zerstören Sie ihr Hauptquartier, das %2 Lebenspunkte hat.</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>At %1, or if both sides lose at once, the side with more morale wins. Equal morale is a draw.</source>
        <translation>Bei %1, oder wenn beide Seiten zugleich verlieren, gewinnt die Seite mit mehr Moral. Gleiche Moral ist ein Unentschieden.</translation>
    </message>
    <message>
        <source>Two play, in real time. Each start is a headquarters, and each side has %1 ore.</source>
        <translation>Zwei spielen in Echtzeit. Jeder Start ist ein Hauptquartier, und jede Seite hat %1 Erz.</translation>
    </message>
    <message>
        <source>The damage that it deals.</source>
        <translation>Der Schaden, den sie verursacht.</translation>
    </message>
    <message>
        <source>Steps over plain ground for one order.</source>
        <translation>Schritte über ebenen Boden für einen Befehl.</translation>
    </message>
    <message>
        <source>Beats</source>
        <translation>Schlägt</translation>
    </message>
    <message>
        <source>It deals the counter bonus to this troop, and to those that count as it.</source>
        <translation>Gegen diese Truppe und alle, die als sie zählen, erhält sie den Konterbonus.</translation>
    </message>
    <message>
        <source>Counts as</source>
        <translation>Zählt als</translation>
    </message>
    <message>
        <source>What beats that troop beats this one too.</source>
        <translation>Was jene Truppe schlägt, schlägt auch diese.</translation>
    </message>
    <message>
        <source>Siege (%)</source>
        <translation>Belagerung (%)</translation>
    </message>
    <message>
        <source>Per cent of its attack that it deals to a headquarters.</source>
        <translation>Prozent ihres Angriffs, die sie einem Hauptquartier zufügt.</translation>
    </message>
    <message>
        <source>Sets up</source>
        <translation>Muss aufbauen</translation>
    </message>
    <message>
        <source>It cannot attack after a move, and never strikes back.</source>
        <translation>Sie kann nach einer Bewegung nicht angreifen und schlägt nie zurück.</translation>
    </message>
    <message>
        <source>Nation</source>
        <translation>Nation</translation>
    </message>
    <message>
        <source>Only this nation builds it. Without one, every side does.</source>
        <translation>Nur diese Nation baut sie. Ohne Angabe tut es jede Seite.</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Pikeniere</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>Catapult</source>
        <translation>Katapult</translation>
    </message>
    <message>
        <source>Crossbows</source>
        <translation>Armbrustschützen</translation>
    </message>
    <message>
        <source>Horse archers</source>
        <translation>Berittene Schützen</translation>
    </message>
    <message>
        <source>Rangers</source>
        <translation>Waldläufer</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Äxte</translation>
    </message>
    <message>
        <source>Shield guards</source>
        <translation>Schildwachen</translation>
    </message>
    <message>
        <source>Swords</source>
        <translation>Schwerter</translation>
    </message>
    <message>
        <source>Militia</source>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>Its icon, unless it has a picture.</source>
        <translation>Ihr Symbol, sofern sie kein Bild hat.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Nachladen</translation>
    </message>
    <message>
        <source>In real time, the tenths of a second between its blows.</source>
        <translation>In Echtzeit die Zehntelsekunden zwischen ihren Schlägen.</translation>
    </message>
    <message>
        <source>Mining</source>
        <translation>Bergbau</translation>
    </message>
    <message>
        <source>More ore from each ore tile that it holds.</source>
        <translation>Mehr Erz aus jeder ihrer Erzkacheln.</translation>
    </message>
    <message>
        <source>Steps that its troops go farther when they do not attack.</source>
        <translation>Schritte, die ihre Truppen weiter ziehen, wenn sie nicht angreifen.</translation>
    </message>
    <message>
        <source>Mending</source>
        <translation>Heilung</translation>
    </message>
    <message>
        <source>Health that its troops regain each turn.</source>
        <translation>Lebenspunkte, die ihre Truppen in jedem Zug zurückgewinnen.</translation>
    </message>
    <message>
        <source>Plunder (%)</source>
        <translation>Plündern (%)</translation>
    </message>
    <message>
        <source>Per cent of the cost of each troop that it destroys, which it gains as ore.</source>
        <translation>Prozent der Kosten jeder von ihr zerstörten Truppe, die sie als Erz erhält.</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Less damage to its troops on ore or on slow ground.</source>
        <translation>Weniger Schaden für ihre Truppen auf Erz oder langsamem Boden.</translation>
    </message>
    <message>
        <source>Flanking</source>
        <translation>Flankieren</translation>
    </message>
    <message>
        <source>More damage to a troop that has another of this nation’s troops beside it.</source>
        <translation>Mehr Schaden gegen eine Truppe, neben der eine weitere Truppe dieser Nation steht.</translation>
    </message>
    <message>
        <source>Outposts</source>
        <translation>Außenposten</translation>
    </message>
    <message>
        <source>It also builds on the ore that it holds.</source>
        <translation>Sie baut auch auf ihrem Erz.</translation>
    </message>
    <message>
        <source>Morale (%)</source>
        <translation>Moral (%)</translation>
    </message>
    <message>
        <source>In real time, per cent of the usual morale to begin with.</source>
        <translation>In Echtzeit Prozent der üblichen Moral zu Beginn.</translation>
    </message>
    <message>
        <source>Drill (%)</source>
        <translation>Drill (%)</translation>
    </message>
    <message>
        <source>In real time, per cent of its troops’ usual health.</source>
        <translation>In Echtzeit Prozent der üblichen Lebenspunkte ihrer Truppen.</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Truppe</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Ore to build it.</source>
        <translation>Erz, um sie zu bauen.</translation>
    </message>
    <message>
        <source>Health.</source>
        <translation>Lebenspunkte.</translation>
    </message>
    <message>
        <source>Taken off each blow, which still deals at least 1.</source>
        <translation>Wird von jedem Schlag abgezogen, der aber mindestens 1 verursacht.</translation>
    </message>
    <message>
        <source>How many steps its attack reaches, from 1 to 8.</source>
        <translation>Wie viele Schritte weit ihr Angriff reicht, von 1 bis 8.</translation>
    </message>
    <message>
        <source>In real time, 100 is one cell a second.</source>
        <translation>In Echtzeit ist 100 ein Feld je Sekunde.</translation>
    </message>
    <message>
        <source>Nations</source>
        <translation>Nationen</translation>
    </message>
    <message>
        <source>the board has no ore, so neither side has a reason to leave home: paint tiles that behave as a nexus</source>
        <translation>der Spielplan hat kein Erz, daher hat keine Seite Grund auszurücken: Malen Sie Kacheln, die sich wie ein Nexus verhalten</translation>
    </message>
    <message>
        <source>seat %1 cannot build: its headquarters has no ground beside it</source>
        <translation>Spieler %1 kann nicht bauen: Neben seinem Hauptquartier ist kein Boden</translation>
    </message>
    <message>
        <source>seat %1 cannot build: no card is a troop that it may have</source>
        <translation>Spieler %1 kann nicht bauen: Keine Karte ist eine Truppe, die er haben darf</translation>
    </message>
    <message>
        <source>the unit on %1 must be a troop of seat 1 or 2, on ground of its own</source>
        <translation>die Einheit auf %1 muss eine Truppe von Spieler 1 oder 2 sein und ein Feld für sich haben</translation>
    </message>
    <message>
        <source>%1: countered for %2 damage, %3 left</source>
        <translation>%1: gekontert mit %2 Schaden, es bleiben %3</translation>
    </message>
    <message>
        <source>%1: struck back for %2 damage, %3 left</source>
        <translation>%1: %2 Schaden durch Gegenschlag, es bleiben %3</translation>
    </message>
    <message>
        <source>%1: %2 damage, %3 left</source>
        <translation>%1: %2 Schaden, es bleiben %3</translation>
    </message>
    <message>
        <source>Troop built</source>
        <translation>Truppe gebaut</translation>
    </message>
    <message>
        <source>Ore taken</source>
        <translation>Erz eingenommen</translation>
    </message>
    <message>
        <source>Plunder</source>
        <translation>Plünderung</translation>
    </message>
    <message>
        <source>Headquarters drained</source>
        <translation>Hauptquartier geschwächt</translation>
    </message>
    <message>
        <source>Headquarters fallen</source>
        <translation>Hauptquartier gefallen</translation>
    </message>
    <message>
        <source>Decided at the round limit</source>
        <translation>Am Rundenlimit entschieden</translation>
    </message>
    <message>
        <source>Morale lost</source>
        <translation>Moral verloren</translation>
    </message>
    <message>
        <source>Army routed</source>
        <translation>Heer geschlagen</translation>
    </message>
    <message>
        <source>Time up</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Run until ore is taken</source>
        <translation>Spielen, bis Erz eingenommen wird</translation>
    </message>
    <message>
        <source>The game ended before more ore was taken.</source>
        <translation>Die Partie endete, bevor weiteres Erz eingenommen wurde.</translation>
    </message>
    <message>
        <source>A person must play before ore is taken.</source>
        <translation>Ein Mensch muss ziehen, bevor Erz eingenommen wird.</translation>
    </message>
    <message>
        <source>Run until a troop falls</source>
        <translation>Spielen, bis eine Truppe fällt</translation>
    </message>
    <message>
        <source>The game ended before another troop fell.</source>
        <translation>Die Partie endete, bevor eine weitere Truppe fiel.</translation>
    </message>
    <message>
        <source>A person must play before a troop falls.</source>
        <translation>Ein Mensch muss ziehen, bevor eine Truppe fällt.</translation>
    </message>
    <message>
        <source>Troops built</source>
        <translation>Gebaute Truppen</translation>
    </message>
    <message>
        <source>Headquarters of seat %1</source>
        <translation>Hauptquartier von Spieler %1</translation>
    </message>
    <message>
        <source>%1: attack on %2 at %3</source>
        <translation>%1: Angriff auf %2 auf %3</translation>
    </message>
    <message>
        <source>%1: destroyed at %2</source>
        <translation>%1: zerstört auf %2</translation>
    </message>
    <message>
        <source>%1: built at %2 for %3 ore</source>
        <translation>%1: gebaut auf %2 für %3 Erz</translation>
    </message>
    <message>
        <source>Seat %1 takes the ore at %2</source>
        <translation>Spieler %1 nimmt das Erz auf %2 ein</translation>
    </message>
    <message>
        <source>Seat %1 mines %2 ore, and has %3</source>
        <translation>Spieler %1 fördert %2 Erz und hat %3</translation>
    </message>
    <message>
        <source>Seat %1 plunders %2 ore, and has %3</source>
        <translation>Spieler %1 plündert %2 Erz und hat %3</translation>
    </message>
    <message>
        <source>%1: mended by %2</source>
        <translation>%1: um %2 geheilt</translation>
    </message>
    <message>
        <source>Seat %1 holds less ore: its headquarters loses %2, and has %3 left</source>
        <translation>Spieler %1 hält weniger Erz: Sein Hauptquartier verliert %2, es bleiben %3</translation>
    </message>
    <message>
        <source>The headquarters of seat %1 falls</source>
        <translation>Das Hauptquartier von Spieler %1 fällt</translation>
    </message>
    <message>
        <source>Seat %1 gives up</source>
        <translation>Spieler %1 gibt auf</translation>
    </message>
    <message>
        <source>The last round is over, and the headquarters have %1 and %2 health</source>
        <translation>Die letzte Runde ist vorbei, und die Hauptquartiere haben %1 und %2 Lebenspunkte</translation>
    </message>
    <message>
        <source>The last round is over with equal headquarters, and troops and ore worth %1 and %2</source>
        <translation>Die letzte Runde endet mit gleichen Hauptquartieren, und Truppen und Erz sind %1 und %2 wert</translation>
    </message>
    <message>
        <source>Ore held</source>
        <translation>Gehaltenes Erz</translation>
    </message>
    <message>
        <source>Frontline</source>
        <translation>Frontline</translation>
    </message>
    <message>
        <source>seat %1 needs a start, which is its headquarters</source>
        <translation>Spieler %1 braucht einen Start, der sein Hauptquartier ist</translation>
    </message>
    <message>
        <source>Headquarters’ health</source>
        <translation>Lebenspunkte des Hauptquartiers</translation>
    </message>
    <message>
        <source>A side loses when its headquarters has none left.</source>
        <translation>Eine Seite verliert, wenn ihr Hauptquartier keine mehr hat.</translation>
    </message>
    <message>
        <source>Starting ore</source>
        <translation>Erz zu Beginn</translation>
    </message>
    <message>
        <source>What each side begins with.</source>
        <translation>Womit jede Seite beginnt.</translation>
    </message>
    <message>
        <source>Base income</source>
        <translation>Grundeinkommen</translation>
    </message>
    <message>
        <source>The ore that a headquarters yields each time that ore is paid.</source>
        <translation>Das Erz, das ein Hauptquartier bei jeder Auszahlung bringt.</translation>
    </message>
    <message>
        <source>Ore income</source>
        <translation>Einkommen aus Erz</translation>
    </message>
    <message>
        <source>What each ore tile that a side holds adds to that.</source>
        <translation>Was jede Erzkachel einer Seite hinzufügt.</translation>
    </message>
    <message>
        <source>Counter bonus (%)</source>
        <translation>Konterbonus (%)</translation>
    </message>
    <message>
        <source>How much more damage a troop deals to one that it beats.</source>
        <translation>Wie viel mehr Schaden eine Truppe einer zufügt, die sie schlägt.</translation>
    </message>
    <message>
        <source>Orders a turn</source>
        <translation>Befehle je Zug</translation>
    </message>
    <message>
        <source>Each builds a troop, or lets one move and then attack.</source>
        <translation>Jeder baut eine Truppe oder lässt eine ziehen und dann angreifen.</translation>
    </message>
    <message>
        <source>Strike back (%)</source>
        <translation>Gegenschlag (%)</translation>
    </message>
    <message>
        <source>Per cent of its damage that a surviving troop deals to an attacker beside it.</source>
        <translation>Prozent ihres Schadens, die eine überlebende Truppe einem Angreifer neben ihr zufügt.</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Zermürbung</translation>
    </message>
    <message>
        <source>The health that a headquarters loses each round for each ore tile that the other side holds more.</source>
        <translation>Die Lebenspunkte, die ein Hauptquartier jede Runde für jede Erzkachel verliert, die die andere Seite mehr hält.</translation>
    </message>
    <message>
        <source>After this round of a game of turns, the healthier headquarters wins.</source>
        <translation>Nach dieser Runde eines Spiels in Zügen gewinnt das Hauptquartier mit mehr Lebenspunkten.</translation>
    </message>
    <message>
        <source>Ore for moving second</source>
        <translation>Erz für den Nachziehenden</translation>
    </message>
    <message>
        <source>In a game of turns, more ore for the side that moves second to begin with.</source>
        <translation>In einem Spiel in Zügen zusätzliches Erz zu Beginn für die Seite, die als zweite zieht.</translation>
    </message>
    <message>
        <source>it is not this seat’s turn</source>
        <translation>dieser Spieler ist nicht am Zug</translation>
    </message>
    <message>
        <source>it has no troop there</source>
        <translation>er hat dort keine Truppe</translation>
    </message>
    <message>
        <source>this troop has had its order in this turn, or is newly built</source>
        <translation>diese Truppe hatte in diesem Zug schon ihren Befehl oder ist neu gebaut</translation>
    </message>
    <message>
        <source>no order is left in this turn</source>
        <translation>in diesem Zug ist kein Befehl mehr übrig</translation>
    </message>
    <message>
        <source>that square is not free</source>
        <translation>dieses Feld ist nicht frei</translation>
    </message>
    <message>
        <source>this troop cannot get there with one order</source>
        <translation>diese Truppe kommt mit einem Befehl nicht dorthin</translation>
    </message>
    <message>
        <source>no enemy stands there</source>
        <translation>dort steht kein Feind</translation>
    </message>
    <message>
        <source>that is out of this troop’s reach or sight</source>
        <translation>das liegt außerhalb der Reichweite oder Sicht dieser Truppe</translation>
    </message>
    <message>
        <source>this troop cannot attack after such a move</source>
        <translation>diese Truppe kann nach einer solchen Bewegung nicht angreifen</translation>
    </message>
    <message>
        <source>this side cannot build that</source>
        <translation>diese Seite kann das nicht bauen</translation>
    </message>
    <message>
        <source>troops are built on a free square beside the headquarters</source>
        <translation>Truppen werden auf einem freien Feld neben dem Hauptquartier gebaut</translation>
    </message>
    <message>
        <source>there is not enough ore to build a troop</source>
        <translation>das Erz reicht für keine Truppe</translation>
    </message>
    <message>
        <source>Deals %1, and destroys it</source>
        <translation>Verursacht %1 und zerstört sie</translation>
    </message>
    <message>
        <source>Deals %1</source>
        <translation>Verursacht %1</translation>
    </message>
    <message>
        <source>with the counter bonus</source>
        <translation>mit dem Konterbonus</translation>
    </message>
    <message>
        <source>takes %1 back, and is destroyed</source>
        <translation>erleidet %1 und wird zerstört</translation>
    </message>
    <message>
        <source>takes %1 back</source>
        <translation>erleidet %1</translation>
    </message>
    <message>
        <source>moves to %1 first</source>
        <translation>zieht zuerst nach %1</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>%1 angreifen</translation>
    </message>
    <message>
        <source>Seat %1 cannot do that: %2</source>
        <translation>Spieler %1 kann das nicht tun: %2</translation>
    </message>
    <message>
        <source>Wear the other headquarters down: by holding more ore, or by force.</source>
        <translation>Zermürben Sie das andere Hauptquartier: mit mehr Erz oder mit Gewalt.</translation>
    </message>
    <message>
        <source>%1 HP (−%2)</source>
        <translation>%1 LP (−%2)</translation>
    </message>
    <message>
        <source>%1 ore (+%2)</source>
        <translation>%1 Erz (+%2)</translation>
    </message>
    <message>
        <source>%1, for %2 ore</source>
        <translation>%1, für %2 Erz</translation>
    </message>
    <message>
        <source>Seat %1: pick a troop or headquarters</source>
        <translation>Spieler %1: Truppe oder Hauptquartier wählen</translation>
    </message>
    <message>
        <source>Seat %1: attack, or end the turn</source>
        <translation>Spieler %1: angreifen oder den Zug beenden</translation>
    </message>
    <message>
        <source>Seat %1: choose its target</source>
        <translation>Spieler %1: ihr Ziel wählen</translation>
    </message>
    <message>
        <source>Seat %1: move it, or attack</source>
        <translation>Spieler %1: ziehen oder angreifen</translation>
    </message>
    <message>
        <source>Seat %1: choose where to build</source>
        <translation>Spieler %1: Bauplatz wählen</translation>
    </message>
    <message>
        <source>Orders: %1 · Ore: %2</source>
        <translation>Befehle: %1 · Erz: %2</translation>
    </message>
    <message>
        <source>%1 HP · %2</source>
        <translation>%1 LP · %2</translation>
    </message>
    <message>
        <source>Move, and take the ore</source>
        <translation>Ziehen und das Erz einnehmen</translation>
    </message>
    <message>
        <source>this troop has nowhere to go</source>
        <translation>diese Truppe kann nirgendwohin</translation>
    </message>
    <message>
        <source>First turn</source>
        <translation>Erster Zug</translation>
    </message>
    <message>
        <source>Second turn</source>
        <translation>Zweiter Zug</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message>
        <source>moves or attacks, and never strikes back</source>
        <translation>zieht oder greift an und schlägt nie zurück</translation>
    </message>
    <message>
        <source>strong against %1</source>
        <translation>stark gegen %1</translation>
    </message>
    <message>
        <source>weak against %1</source>
        <translation>schwach gegen %1</translation>
    </message>
    <message>
        <source>Each ore tile yields %1 more</source>
        <translation>Jede Erzkachel bringt %1 mehr</translation>
    </message>
    <message>
        <source>Its troops move %1 farther, but cannot attack once they are farther off than their own move</source>
        <translation>Ihre Truppen ziehen %1 weiter, können aber nicht angreifen, wenn sie weiter als ihre eigene Bewegung gezogen sind</translation>
    </message>
    <message>
        <source>Its troops regain %1 health as its turn begins</source>
        <translation>Ihre Truppen heilen zu Beginn ihres Zugs %1 Lebenspunkte</translation>
    </message>
    <message>
        <source>It gains %1% of the cost of each troop that it destroys</source>
        <translation>Sie erhält %1 % der Kosten jeder Truppe, die sie zerstört</translation>
    </message>
    <message>
        <source>Its troops take %1 less damage on ore or slow ground</source>
        <translation>Ihre Truppen erleiden auf Erz oder langsamem Boden %1 Schaden weniger</translation>
    </message>
    <message>
        <source>Its attacks deal %1 more to a troop that another of its troops stands beside</source>
        <translation>Ihre Angriffe verursachen %1 mehr gegen eine Truppe, neben der eine weitere ihrer Truppen steht</translation>
    </message>
    <message>
        <source>It also builds on the ore that it holds</source>
        <translation>Sie baut auch auf ihrem Erz</translation>
    </message>
    <message>
        <source>Bring the other headquarters from %1 health to none.</source>
        <translation>Bringen Sie das andere Hauptquartier von %1 Lebenspunkten auf null.</translation>
    </message>
    <message>
        <source>Attack it, or hold more ore: as a side’s turn ends, its headquarters loses %1 for each ore tile that the other side holds more.</source>
        <translation>Greifen Sie es an, oder halten Sie mehr Erz: Am Ende des Zugs einer Seite verliert ihr Hauptquartier %1 für jede Erzkachel, die die andere Seite mehr hält.</translation>
    </message>
    <message>
        <source>After round %1 the healthier headquarters wins; if they are equal, the side whose troops and ore are worth more; and then the side that moves second.</source>
        <translation>Nach Runde %1 gewinnt das Hauptquartier mit mehr Lebenspunkten; bei Gleichstand die Seite, deren Truppen und Erz mehr wert sind; und dann die Seite, die als zweite zieht.</translation>
    </message>
    <message>
        <source>Two play, and seat 1 begins. Each start is a headquarters, and each side has %1 ore.</source>
        <translation>Zwei spielen, und Spieler 1 beginnt. Jeder Start ist ein Hauptquartier, und jede Seite hat %1 Erz.</translation>
    </message>
    <message>
        <source>Seat 2 has %1 more.</source>
        <translation>Spieler 2 hat %1 mehr.</translation>
    </message>
    <message>
        <source>Give up to %1 orders a turn. Each builds a troop beside your headquarters, or lets one troop move and then attack. A troop takes one order a turn, and none in the turn that it is built.</source>
        <translation>Geben Sie bis zu %1 Befehle je Zug. Jeder baut eine Truppe neben Ihrem Hauptquartier oder lässt eine Truppe ziehen und dann angreifen. Eine Truppe nimmt einen Befehl je Zug an, und keinen in dem Zug, in dem sie gebaut wird.</translation>
    </message>
    <message>
        <source>Ore</source>
        <translation>Erz</translation>
    </message>
    <message>
        <source>A troop that stops on ore takes it, and it stays yours until an enemy stops there. From round 2, your turn begins with %1 ore, and %2 for each tile that you hold.</source>
        <translation>Eine Truppe, die auf Erz anhält, nimmt es ein, und es bleibt Ihres, bis dort ein Feind anhält. Ab Runde 2 beginnt Ihr Zug mit %1 Erz und %2 für jede Ihrer Kacheln.</translation>
    </message>
    <message>
        <source>Moving</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Steps go along rows and columns, and past your own troops. Slow ground counts as its move cost, but a single step is always allowed.</source>
        <translation>Schritte gehen entlang der Reihen und Spalten, auch an eigenen Truppen vorbei. Langsamer Boden zählt mit seinen Wegkosten, aber ein einzelner Schritt ist immer erlaubt.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>A troop deals its attack, and %1% more to one that it beats. Armour takes its points off, down to 1. Range is counted in steps, and one of the shortest ways must be clear of walls.</source>
        <translation>Eine Truppe verursacht ihren Angriff, und %1 % mehr gegen eine, die sie schlägt. Rüstung zieht ihre Punkte ab, bis auf 1. Die Reichweite zählt in Schritten, und einer der kürzesten Wege muss frei von Mauern sein.</translation>
    </message>
    <message>
        <source>A surviving troop strikes back at an attacker beside it, with %1% of its damage. All shares are rounded down.</source>
        <translation>Eine überlebende Truppe schlägt gegen einen Angreifer neben ihr mit %1 % ihres Schadens zurück. Alle Anteile werden abgerundet.</translation>
    </message>
    <message>
        <source>Closes in, and hits whenever it has the stamina.</source>
        <translation>Rückt heran und schlägt zu, sooft die Ausdauer reicht.</translation>
    </message>
    <message>
        <source>Always guards.</source>
        <translation>Geht immer in Deckung.</translation>
    </message>
    <message>
        <source>Gives ground whenever it can.</source>
        <translation>Weicht zurück, sooft es geht.</translation>
    </message>
    <message>
        <source>seat %1 needs a start with a gladiator</source>
        <translation>Spieler %1 braucht einen Start mit einem Gladiator</translation>
    </message>
    <message>
        <source>the start of seat %1 offers “%2”, which is no gladiator</source>
        <translation>der Start von Spieler %1 bietet „%2“ an, was kein Gladiator ist</translation>
    </message>
    <message>
        <source>no way leads from one start to the other</source>
        <translation>von einem Start führt kein Weg zum anderen</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>Ground given</source>
        <translation>Zurückgewichen</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Hieb</translation>
    </message>
    <message>
        <source>Heavy blow</source>
        <translation>Wuchtschlag</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>Own move</source>
        <translation>Eigenes Manöver</translation>
    </message>
    <message>
        <source>Step stopped</source>
        <translation>Schritt gestoppt</translation>
    </message>
    <message>
        <source>Secret choice</source>
        <translation>Geheime Wahl</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Wurf</translation>
    </message>
    <message>
        <source>Throw against a wall</source>
        <translation>Wurf gegen eine Mauer</translation>
    </message>
    <message>
        <source>Loss of balance</source>
        <translation>Gleichgewicht verloren</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Start of a round</source>
        <translation>Beginn einer Runde</translation>
    </message>
    <message>
        <source>End of a round</source>
        <translation>Ende einer Runde</translation>
    </message>
    <message>
        <source>Run until a gladiator is thrown against a wall</source>
        <translation>Spielen, bis ein Gladiator gegen eine Mauer geworfen wird</translation>
    </message>
    <message>
        <source>The game ended before another gladiator was thrown against a wall.</source>
        <translation>Die Partie endete, bevor wieder ein Gladiator gegen eine Mauer geworfen wurde.</translation>
    </message>
    <message>
        <source>A person must play before a gladiator is thrown against a wall.</source>
        <translation>Ein Mensch muss ziehen, bevor ein Gladiator gegen eine Mauer geworfen wird.</translation>
    </message>
    <message>
        <source>Run until a gladiator falls</source>
        <translation>Spielen, bis ein Gladiator fällt</translation>
    </message>
    <message>
        <source>The game ended before another gladiator fell.</source>
        <translation>Die Partie endete, bevor wieder ein Gladiator fiel.</translation>
    </message>
    <message>
        <source>A person must play before a gladiator falls.</source>
        <translation>Ein Mensch muss ziehen, bevor ein Gladiator fällt.</translation>
    </message>
    <message>
        <source>Advances</source>
        <translation>Schritte vor</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>Schritte zurück</translation>
    </message>
    <message>
        <source>Strikes</source>
        <translation>Hiebe</translation>
    </message>
    <message>
        <source>Heavy blows</source>
        <translation>Wuchtschläge</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Deckungen</translation>
    </message>
    <message>
        <source>Dodges</source>
        <translation>Ausweichmanöver</translation>
    </message>
    <message>
        <source>Own moves</source>
        <translation>Eigene Manöver</translation>
    </message>
    <message>
        <source>Times thrown against a wall</source>
        <translation>Würfe gegen eine Mauer</translation>
    </message>
    <message>
        <source>Falls</source>
        <translation>Niederschläge</translation>
    </message>
    <message>
        <source>What its own move is called.</source>
        <translation>Wie sein eigenes Manöver heißt.</translation>
    </message>
    <message>
        <source>Stamina</source>
        <translation>Ausdauer</translation>
    </message>
    <message>
        <source>What it begins a round with, and the most that it can have.</source>
        <translation>Womit er eine Runde beginnt, und wie viel er höchstens haben kann.</translation>
    </message>
    <message>
        <source>The damage of its strike.</source>
        <translation>Der Schaden seines Hiebs.</translation>
    </message>
    <message>
        <source>The damage of its heavy blow.</source>
        <translation>Der Schaden seines Wuchtschlags.</translation>
    </message>
    <message>
        <source>Move&apos;s cost</source>
        <translation>Kosten des Manövers</translation>
    </message>
    <message>
        <source>The stamina that its own move takes.</source>
        <translation>Die Ausdauer, die sein eigenes Manöver kostet.</translation>
    </message>
    <message>
        <source>Move&apos;s steps</source>
        <translation>Schritte des Manövers</translation>
    </message>
    <message>
        <source>The cells that it goes with its own move, in a straight line.</source>
        <translation>Die Felder, die er mit seinem eigenen Manöver in gerader Linie zieht.</translation>
    </message>
    <message>
        <source>Move&apos;s reach</source>
        <translation>Reichweite des Manövers</translation>
    </message>
    <message>
        <source>How many steps away its own move hits. With 0 it is no blow.</source>
        <translation>Wie viele Schritte weit sein eigenes Manöver trifft. Mit 0 ist es kein Schlag.</translation>
    </message>
    <message>
        <source>Move&apos;s damage</source>
        <translation>Schaden des Manövers</translation>
    </message>
    <message>
        <source>The damage of its own move.</source>
        <translation>Der Schaden seines eigenen Manövers.</translation>
    </message>
    <message>
        <source>Move&apos;s throw</source>
        <translation>Wurf des Manövers</translation>
    </message>
    <message>
        <source>The cells that its own move throws the rival back, or pulls if negative.</source>
        <translation>Die Felder, die sein eigenes Manöver den Gegner zurückwirft oder, wenn negativ, heranzieht.</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Its own move lands before the steps, and stops a slow blow.</source>
        <translation>Sein eigenes Manöver trifft vor den Schritten und stoppt einen langsamen Schlag.</translation>
    </message>
    <message>
        <source>Breaks a guard</source>
        <translation>Bricht Deckung</translation>
    </message>
    <message>
        <source>No guard blocks its own move.</source>
        <translation>Keine Deckung blockt sein eigenes Manöver.</translation>
    </message>
    <message>
        <source>Unbalances</source>
        <translation>Bringt ins Wanken</translation>
    </message>
    <message>
        <source>Its own move leaves the rival off balance.</source>
        <translation>Sein eigenes Manöver bringt den Gegner aus dem Gleichgewicht.</translation>
    </message>
    <message>
        <source>Its own move also blocks, as a guard does.</source>
        <translation>Sein eigenes Manöver blockt auch, wie eine Deckung.</translation>
    </message>
    <message>
        <source>Its own move is also a dodge.</source>
        <translation>Sein eigenes Manöver weicht auch aus.</translation>
    </message>
    <message>
        <source>Gladiator</source>
        <translation>Gladiator</translation>
    </message>
    <message>
        <source>Gladiators</source>
        <translation>Gladiatoren</translation>
    </message>
    <message>
        <source>Its health at the start of each round.</source>
        <translation>Seine Lebenspunkte zu Beginn jeder Runde.</translation>
    </message>
    <message>
        <source>How many steps away its strike and its heavy blow hit.</source>
        <translation>Wie viele Schritte weit sein Hieb und sein Wuchtschlag treffen.</translation>
    </message>
    <message>
        <source>Give ground</source>
        <translation>Zurückweichen</translation>
    </message>
    <message>
        <source>card “%1”</source>
        <translation>Karte „%1“</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Gladius</source>
        <translation>Gladius</translation>
    </message>
    <message>
        <source>Seat %1 has nothing to choose now</source>
        <translation>Spieler %1 hat jetzt nichts zu wählen</translation>
    </message>
    <message>
        <source>This experiment forbids it</source>
        <translation>Dieses Experiment verbietet es</translation>
    </message>
    <message>
        <source>Off balance, you can only guard or step</source>
        <translation>Aus dem Gleichgewicht können Sie nur decken oder ziehen</translation>
    </message>
    <message>
        <source>It takes %1 stamina</source>
        <translation>Das kostet %1 Ausdauer</translation>
    </message>
    <message>
        <source>Out of reach: the rival is %1 steps away</source>
        <translation>Außer Reichweite: Der Gegner ist %1 Schritte entfernt</translation>
    </message>
    <message>
        <source>A step goes to a free cell beside you, and never diagonally</source>
        <translation>Ein Schritt führt auf ein freies Nachbarfeld, nie diagonal</translation>
    </message>
    <message>
        <source>There is no room for such steps</source>
        <translation>Für solche Schritte ist kein Platz</translation>
    </message>
    <message>
        <source>Your gladiator stands elsewhere</source>
        <translation>Ihr Gladiator steht woanders</translation>
    </message>
    <message>
        <source>%1: %2 goes through the guard</source>
        <translation>%1: %2 durchbricht die Deckung</translation>
    </message>
    <message>
        <source>%1: %2 is blocked</source>
        <translation>%1: %2 wird geblockt</translation>
    </message>
    <message>
        <source>%1: %2 is dodged</source>
        <translation>%1: %2 geht ins Leere</translation>
    </message>
    <message>
        <source>%1: %2 is stopped by the quicker blow</source>
        <translation>%1: %2 wird vom schnelleren Schlag gestoppt</translation>
    </message>
    <message>
        <source>%1: %2 falls short after the steps</source>
        <translation>%1: %2 reicht nach den Schritten nicht mehr hin</translation>
    </message>
    <message>
        <source>%1: %2 hits</source>
        <translation>%1: %2 trifft</translation>
    </message>
    <message>
        <source>%1 wins the round. It stands %2 : %3</source>
        <translation>%1 gewinnt die Runde. Es steht %2 : %3</translation>
    </message>
    <message>
        <source>The beats run out, and %1 is the healthier. It stands %2 : %3</source>
        <translation>Die Takte sind um, und %1 ist weniger verletzt. Es steht %2 : %3</translation>
    </message>
    <message>
        <source>Health is level, and %1 wins the round on stamina. It stands %2 : %3</source>
        <translation>Beide sind gleich verletzt, und %1 gewinnt die Runde nach Ausdauer. Es steht %2 : %3</translation>
    </message>
    <message>
        <source>Health and stamina are level, so the round is drawn. It stands %2 : %3</source>
        <translation>Lebenspunkte und Ausdauer sind gleich, die Runde endet unentschieden. Es steht %2 : %3</translation>
    </message>
    <message>
        <source>Seat %1&apos;s %2</source>
        <translation>%2 von Spieler %1</translation>
    </message>
    <message>
        <source>%1 advances to %2</source>
        <translation>%1 rückt nach %2 vor</translation>
    </message>
    <message>
        <source>%1 gives ground to %2</source>
        <translation>%1 weicht nach %2 zurück</translation>
    </message>
    <message>
        <source>%1 guards, and regains %2 stamina</source>
        <translation>%1 geht in Deckung und gewinnt %2 Ausdauer</translation>
    </message>
    <message>
        <source>%1 guards</source>
        <translation>%1 geht in Deckung</translation>
    </message>
    <message>
        <source>%1 dodges</source>
        <translation>%1 weicht aus</translation>
    </message>
    <message>
        <source>%1 makes for %2, but so does the rival, with no less stamina</source>
        <translation>%1 will nach %2, doch der Gegner auch, mit nicht weniger Ausdauer</translation>
    </message>
    <message>
        <source>%1 makes for %2, too late</source>
        <translation>%1 will nach %2, zu spät</translation>
    </message>
    <message>
        <source>%1 chooses in secret: %2</source>
        <translation>%1 wählt geheim: %2</translation>
    </message>
    <message>
        <source>%1 leaps to %2</source>
        <translation>%1 springt nach %2</translation>
    </message>
    <message>
        <source>%1 takes %2, leaving %3 HP</source>
        <translation>%1 erleidet %2 Schaden, es bleiben %3 LP</translation>
    </message>
    <message>
        <source>%1 is thrown to %2</source>
        <translation>%1 wird nach %2 geworfen</translation>
    </message>
    <message>
        <source>%1 hits the wall and takes %2, leaving %3 HP</source>
        <translation>%1 prallt gegen die Mauer und erleidet %2 Schaden, es bleiben %3 LP</translation>
    </message>
    <message>
        <source>%1 is off balance, and can only guard or step</source>
        <translation>%1 ist aus dem Gleichgewicht und kann nur decken oder ziehen</translation>
    </message>
    <message>
        <source>Both take their places, fresh and unhurt</source>
        <translation>Beide nehmen frisch und unverletzt ihre Plätze ein</translation>
    </message>
    <message>
        <source>A duel is the best of so many.</source>
        <translation>Ein Duell geht über höchstens so viele; die Mehrheit gewinnt.</translation>
    </message>
    <message>
        <source>Beats a round</source>
        <translation>Takte je Runde</translation>
    </message>
    <message>
        <source>After so many, a round goes to the healthier gladiator.</source>
        <translation>Nach so vielen geht eine Runde an den weniger verletzten Gladiator.</translation>
    </message>
    <message>
        <source>Cost of a strike</source>
        <translation>Kosten eines Hiebs</translation>
    </message>
    <message>
        <source>The stamina that a strike takes.</source>
        <translation>Die Ausdauer, die ein Hieb kostet.</translation>
    </message>
    <message>
        <source>Cost of a heavy blow</source>
        <translation>Kosten eines Wuchtschlags</translation>
    </message>
    <message>
        <source>The stamina that a heavy blow takes.</source>
        <translation>Die Ausdauer, die ein Wuchtschlag kostet.</translation>
    </message>
    <message>
        <source>Cost of a dodge</source>
        <translation>Kosten des Ausweichens</translation>
    </message>
    <message>
        <source>The stamina that a dodge takes.</source>
        <translation>Die Ausdauer, die das Ausweichen kostet.</translation>
    </message>
    <message>
        <source>Cost of giving ground</source>
        <translation>Kosten des Zurückweichens</translation>
    </message>
    <message>
        <source>The stamina that a step away from the rival takes.</source>
        <translation>Die Ausdauer, die ein Schritt vom Gegner weg kostet.</translation>
    </message>
    <message>
        <source>Rest on guard</source>
        <translation>Erholung in Deckung</translation>
    </message>
    <message>
        <source>The stamina that a guard gives back, unless it is broken.</source>
        <translation>Die Ausdauer, die eine Deckung zurückgibt, sofern sie nicht gebrochen wird.</translation>
    </message>
    <message>
        <source>Rest on advancing</source>
        <translation>Erholung beim Vorrücken</translation>
    </message>
    <message>
        <source>The stamina that a step towards the rival gives back, unless a blow hits.</source>
        <translation>Die Ausdauer, die ein Schritt auf den Gegner zu zurückgibt, sofern kein Schlag trifft.</translation>
    </message>
    <message>
        <source>Throw of a heavy blow</source>
        <translation>Wurf eines Wuchtschlags</translation>
    </message>
    <message>
        <source>The cells that a heavy blow throws the rival back.</source>
        <translation>Die Felder, die ein Wuchtschlag den Gegner zurückwirft.</translation>
    </message>
    <message>
        <source>Wall damage</source>
        <translation>Mauerschaden</translation>
    </message>
    <message>
        <source>What a gladiator loses on being thrown against a wall or the floor&apos;s edge.</source>
        <translation>Was ein Gladiator verliert, der gegen eine Mauer oder den Rand geworfen wird.</translation>
    </message>
    <message>
        <source>%1 of %2 stamina</source>
        <translation>%1 von %2 Ausdauer</translation>
    </message>
    <message>
        <source>On each beat both choose in secret. A strike stops a heavy blow, a heavy blow breaks a guard, and a guard blocks a strike. A dodge escapes any blow, and leaves the rival off balance.</source>
        <translation>In jedem Takt wählen beide geheim. Ein Hieb stoppt einen Wuchtschlag, ein Wuchtschlag bricht eine Deckung, und eine Deckung blockt einen Hieb. Wer ausweicht, entgeht jedem Schlag und bringt den Gegner aus dem Gleichgewicht.</translation>
    </message>
    <message>
        <source>Blows, dodges and steps back take stamina. Guarding and advancing give it back. Keep your back from the wall: being thrown against it hurts.</source>
        <translation>Schläge, Ausweichen und Schritte zurück kosten Ausdauer. Deckung und Vorrücken geben sie zurück. Halten Sie den Rücken frei: Ein Wurf gegen die Mauer tut weh.</translation>
    </message>
    <message>
        <source>A round ends when one falls, or goes to the healthier after %1 beats. The duel is the best of %2.</source>
        <translation>Eine Runde endet, wenn einer fällt, oder geht nach %1 Takten an den weniger Verletzten. Das Duell gewinnt die Mehrheit von %2.</translation>
    </message>
    <message>
        <source>%1 HP · %2 stamina</source>
        <translation>%1 LP · %2 Ausdauer</translation>
    </message>
    <message>
        <source>rounds won: %1</source>
        <translation>gewonnene Runden: %1</translation>
    </message>
    <message>
        <source>off balance</source>
        <translation>aus dem Gleichgewicht</translation>
    </message>
    <message>
        <source>Last beat: %1</source>
        <translation>Letzter Takt: %1</translation>
    </message>
    <message>
        <source>Seat %1, off balance: guard or step</source>
        <translation>Spieler %1, aus dem Gleichgewicht: decken oder ziehen</translation>
    </message>
    <message>
        <source>Seat %1: choose a move, or step</source>
        <translation>Spieler %1: Manöver wählen oder ziehen</translation>
    </message>
    <message>
        <source>Beat %1 of %2</source>
        <translation>Takt %1 von %2</translation>
    </message>
    <message>
        <source>%1 apart</source>
        <translation>Abstand %1</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Choose a blow, a guard or a dodge from the list of moves</source>
        <translation>Wählen Sie aus der Liste einen Schlag, eine Deckung oder das Ausweichen</translation>
    </message>
    <message>
        <source>Beat %1</source>
        <translation>Takt %1</translation>
    </message>
    <message>
        <source>Blocks like a guard.</source>
        <translation>Blockt wie eine Deckung.</translation>
    </message>
    <message>
        <source>Dodges any blow.</source>
        <translation>Weicht jedem Schlag aus.</translation>
    </message>
    <message>
        <source>A quick blow.</source>
        <translation>Ein schneller Schlag.</translation>
    </message>
    <message>
        <source>A slow blow.</source>
        <translation>Ein langsamer Schlag.</translation>
    </message>
    <message>
        <source>Then goes up to %1 in a line.</source>
        <translation>Zieht dann bis zu %1 in gerader Linie.</translation>
    </message>
    <message>
        <source>First goes up to %1 in a line.</source>
        <translation>Zieht zuerst bis zu %1 in gerader Linie.</translation>
    </message>
    <message>
        <source>No guard blocks it.</source>
        <translation>Keine Deckung blockt ihn.</translation>
    </message>
    <message>
        <source>Leaves the rival off balance.</source>
        <translation>Bringt den Gegner aus dem Gleichgewicht.</translation>
    </message>
    <message>
        <source>A beat</source>
        <translation>Ein Takt</translation>
    </message>
    <message>
        <source>Both choose in secret, show their choices, and pay the stamina. A blow can be chosen only if it would reach the rival as things stand. Reach counts steps, round walls and never diagonally.</source>
        <translation>Beide wählen geheim, decken auf und zahlen die Ausdauer. Ein Schlag ist nur wählbar, wenn er den Gegner nach jetzigem Stand erreicht. Die Reichweite zählt Schritte, um Mauern herum und nie diagonal.</translation>
    </message>
    <message>
        <source>Quick blows</source>
        <translation>Schnelle Schläge</translation>
    </message>
    <message>
        <source>They land now, even on a rival who means to step away.</source>
        <translation>Sie treffen jetzt, auch einen Gegner, der zurückweichen will.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Both step at once. A cell that both want goes to whoever had more stamina, or to neither.</source>
        <translation>Beide ziehen zugleich. Ein Feld, das beide wollen, bekommt, wer mehr Ausdauer hatte, oder keiner.</translation>
    </message>
    <message>
        <source>Slow blows</source>
        <translation>Langsame Schläge</translation>
    </message>
    <message>
        <source>They land if the rival is still in reach, and has not landed a quick blow.</source>
        <translation>Sie treffen, wenn der Gegner noch in Reichweite ist und keinen schnellen Schlag gelandet hat.</translation>
    </message>
    <message>
        <source>Throws</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>A throw goes away from the rival, along the longer axis or else diagonally. Whoever meets a wall or the edge loses %1 HP more.</source>
        <translation>Ein Wurf führt vom Gegner weg, entlang der längeren Achse oder sonst diagonal. Wer auf eine Mauer oder den Rand trifft, verliert weitere %1 LP.</translation>
    </message>
    <message>
        <source>Rest</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Whoever was not hit regains the stamina that their choice gives.</source>
        <translation>Wer nicht getroffen wurde, gewinnt die Ausdauer zurück, die seine Wahl gibt.</translation>
    </message>
    <message>
        <source>The choices</source>
        <translation>Zur Wahl</translation>
    </message>
    <message>
        <source>Off balance</source>
        <translation>Aus dem Gleichgewicht</translation>
    </message>
    <message>
        <source>For one beat, that gladiator can only guard or step.</source>
        <translation>Einen Takt lang kann dieser Gladiator nur decken oder ziehen.</translation>
    </message>
    <message>
        <source>+%1 stamina</source>
        <translation>+%1 Ausdauer</translation>
    </message>
    <message>
        <source>−%1 stamina</source>
        <translation>−%1 Ausdauer</translation>
    </message>
    <message>
        <source>reach %1</source>
        <translation>Reichweite %1</translation>
    </message>
    <message>
        <source>throws %1</source>
        <translation>wirft %1</translation>
    </message>
    <message>
        <source>pulls %1</source>
        <translation>zieht %1 heran</translation>
    </message>
    <message>
        <source>A step towards the rival.</source>
        <translation>Ein Schritt auf den Gegner zu.</translation>
    </message>
    <message>
        <source>A step away. It can escape a slow blow, but not a quick one.</source>
        <translation>Ein Schritt weg. Er kann einem langsamen Schlag entgehen, einem schnellen nicht.</translation>
    </message>
    <message>
        <source>Quick: it stops a slow blow.</source>
        <translation>Schnell: Er stoppt einen langsamen Schlag.</translation>
    </message>
    <message>
        <source>Slow, but it breaks a guard.</source>
        <translation>Langsam, aber er bricht eine Deckung.</translation>
    </message>
    <message>
        <source>Blocks a strike, not a heavy blow.</source>
        <translation>Blockt einen Hieb, keinen Wuchtschlag.</translation>
    </message>
    <message>
        <source>Any blow misses, and leaves the rival off balance.</source>
        <translation>Jeder Schlag geht fehl und bringt den Gegner aus dem Gleichgewicht.</translation>
    </message>
    <message>
        <source>Win the best of %1 rounds.</source>
        <translation>Gewinnen Sie die Mehrheit von %1 Runden.</translation>
    </message>
    <message>
        <source>It ends when a gladiator falls, or after %1 beats. Whoever has the larger share of their health left wins it, or else whoever has more stamina, or else nobody.</source>
        <translation>Sie endet, wenn ein Gladiator fällt, oder nach %1 Takten. Es gewinnt, wem der größere Anteil seiner Lebenspunkte bleibt, sonst wer mehr Ausdauer hat, sonst niemand.</translation>
    </message>
    <message>
        <source>Two play, and each picks a gladiator. Every round begins on the starts, with full health and stamina. Choose by laying one of your markers face down, turned the way you go.</source>
        <translation>Zwei spielen, und jeder wählt einen Gladiator. Jede Runde beginnt auf den Starts, mit vollen Lebenspunkten und voller Ausdauer. Wählen Sie, indem Sie einen Ihrer Marker verdeckt legen, in Ihre Zugrichtung gedreht.</translation>
    </message>
    <message>
        <source>%1 HP and %2 stamina.</source>
        <translation>%1 LP und %2 Ausdauer.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>It now has the %1 rules</source>
        <translation>Es hat jetzt die Regeln %1</translation>
    </message>
    <message>
        <source>In this scenario, the card “%1” is now the sample’s</source>
        <translation>In diesem Szenario ist die Karte „%1“ jetzt die des Beispiels</translation>
    </message>
    <message>
        <source>Cards added: %1</source>
        <translation>Hinzugefügte Karten: %1</translation>
    </message>
    <message>
        <source>The tiles of “%1” now count in the game</source>
        <translation>Die Kacheln von „%1“ zählen jetzt im Spiel</translation>
    </message>
    <message>
        <source>The board was bare, so %1 tiles of ground come from the sample</source>
        <translation>Der Spielplan war leer, daher kommen %1 Kacheln Boden aus dem Beispiel</translation>
    </message>
    <message>
        <source>Your own pieces that now play as the sample’s do: %1</source>
        <translation>Eigene Objekte, die jetzt wie die des Beispiels spielen: %1</translation>
    </message>
    <message>
        <source>Pieces added: %1</source>
        <translation>Hinzugefügte Objekte: %1</translation>
    </message>
    <message>
        <source>The game needs “%1”, so %2 plain tiles have become that</source>
        <translation>Das Spiel braucht „%1“, daher sind %2 einfache Kacheln dazu geworden</translation>
    </message>
    <message>
        <source>The rules cannot use %1=%2, so it is now a property</source>
        <translation>Die Regeln können %1=%2 nicht verwenden, daher ist es jetzt eine Eigenschaft</translation>
    </message>
    <message>
        <source>The briefing is new</source>
        <translation>Das Briefing ist neu</translation>
    </message>
    <message>
        <source>Your briefing no longer says that it cannot be played</source>
        <translation>Ihr Briefing sagt nicht mehr, dass es nicht spielbar ist</translation>
    </message>
    <message>
        <source>It has the sample’s targets</source>
        <translation>Es hat die Ziele des Beispiels</translation>
    </message>
    <message>
        <source>“%1” has rules already</source>
        <translation>„%1“ hat schon Regeln</translation>
    </message>
    <message>
        <source>“%1” is no layout for an engine of the catalogue</source>
        <translation>„%1“ ist kein bloßer Spielplan für eine Engine des Katalogs</translation>
    </message>
    <message>
        <source>The game is still open at %1</source>
        <translation>Die Partie ist bei %1 noch offen</translation>
    </message>
    <message>
        <source>The wild side wins at %1</source>
        <translation>Die Wildnis gewinnt bei %1</translation>
    </message>
    <message>
        <source>A draw at %1</source>
        <translation>Unentschieden bei %1</translation>
    </message>
    <message>
        <source>No winner at the limit, %1</source>
        <translation>Kein Sieger am Limit, %1</translation>
    </message>
    <message>
        <source>Seat %1 wins at %2</source>
        <translation>Spieler %1 gewinnt bei %2</translation>
    </message>
    <message>
        <source>Seats %1 win at %2</source>
        <translation>Die Spieler %1 gewinnen bei %2</translation>
    </message>
    <message>
        <source>Stopped at %1</source>
        <translation>Angehalten bei %1</translation>
    </message>
    <message>
        <source>two persons cannot play in real time at one screen; give one seat to a bot</source>
        <translation>zwei Menschen können an einem Bildschirm nicht in Echtzeit spielen; geben Sie einen Platz einem Bot</translation>
    </message>
    <message>
        <source>Drag round your units to select them, or click one; Shift adds. Then click the ground or an enemy, with either button. Scroll to zoom, and drag with the middle button to move the board.</source>
        <translation>Ziehen Sie einen Rahmen um Ihre Einheiten, oder klicken Sie eine an; die Umschalttaste fügt hinzu. Klicken Sie dann mit einer der beiden Tasten auf den Boden oder einen Feind. Das Rad zoomt, und die mittlere Taste verschiebt den Spielplan.</translation>
    </message>
    <message>
        <source>Drag round your units to select them, or tap one. Then tap the ground or an enemy. Two fingers move and zoom the board.</source>
        <translation>Ziehen Sie einen Rahmen um Ihre Einheiten, oder tippen Sie eine an. Tippen Sie dann auf den Boden oder einen Feind. Zwei Finger verschieben und zoomen den Spielplan.</translation>
    </message>
    <message>
        <source>The game runs in real time, and begins paused. You can give orders in a pause too.</source>
        <translation>Das Spiel läuft in Echtzeit und beginnt mit einer Pause. Auch in der Pause können Sie Befehle geben.</translation>
    </message>
    <message>
        <source>Keys: Space pauses, and comma and full stop change the speed. A selects all, S stops the selected units, Esc lets go, and 1 to 9 press a button. The arrows move over the board, and Enter clicks there.</source>
        <translation>Tasten: Die Leertaste hält an, Komma und Punkt ändern das Tempo. A wählt alle aus, S hält die ausgewählten Einheiten an, Esc hebt die Auswahl auf, und 1 bis 9 drücken eine Schaltfläche. Die Pfeile wandern über den Spielplan, und die Eingabetaste klickt dort.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Paused. %1</source>
        <translation>Pause. %1</translation>
    </message>
    <message>
        <source>Drag round units to select them</source>
        <translation>Einheiten mit einem Rahmen auswählen</translation>
    </message>
    <message>
        <source>Selected: %1. Where to?</source>
        <translation>Ausgewählt: %1. Wohin?</translation>
    </message>
    <message>
        <source>%1 has paused</source>
        <translation>%1 hat angehalten</translation>
    </message>
    <message>
        <source>%1 is not here, so the game waits</source>
        <translation>%1 ist nicht da, daher wartet die Partie</translation>
    </message>
    <message>
        <source>Paused. %1 is waiting for you</source>
        <translation>Pause. %1 wartet auf Sie</translation>
    </message>
    <message>
        <source>Now choose one of the marked cells</source>
        <translation>Wählen Sie nun eines der markierten Felder</translation>
    </message>
    <message>
        <source>A note at %1</source>
        <translation>Eine Notiz bei %1</translation>
    </message>
    <message>
        <source>this game is played in turns</source>
        <translation>dieses Spiel wird in Zügen gespielt</translation>
    </message>
    <message>
        <source>Broken off at %1</source>
        <translation>Abgebrochen bei %1</translation>
    </message>
    <message>
        <source>Place a start for seat %1</source>
        <translation>Einen Start für Spieler %1 setzen</translation>
    </message>
    <message>
        <source>%1 is played by %2 seats, so %3 is one too many</source>
        <translation>%1 wird von %2 Spielern gespielt, daher ist %3 zu viel</translation>
    </message>
    <message>
        <source>seat %1 has no start</source>
        <translation>Spieler %1 hat keinen Start</translation>
    </message>
    <message>
        <source>no walk leads from %1 to %2</source>
        <translation>von %1 führt kein Weg nach %2</translation>
    </message>
    <message>
        <source>no walk leads to the tile “%1” at %2</source>
        <translation>zur Kachel „%1“ auf %2 führt kein Weg</translation>
    </message>
    <message>
        <source>%1 cannot share a tile with %2</source>
        <translation>%1 kann sich keine Kachel mit %2 teilen</translation>
    </message>
    <message>
        <source>done for this turn</source>
        <translation>in diesem Zug fertig</translation>
    </message>
    <message>
        <source>level %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>%1 to choose from</source>
        <translation>%1 zur Wahl</translation>
    </message>
    <message>
        <source>Until it has rules, a layout can be edited and exported, but not played.</source>
        <translation>Solange er keine Regeln hat, lässt sich ein Spielplan bearbeiten und exportieren, aber nicht spielen.</translation>
    </message>
    <message>
        <source>Cards that the scenario names are always in use.</source>
        <translation>Karten, die das Szenario nennt, sind immer in Gebrauch.</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Zeit: %1</translation>
    </message>
    <message>
        <source>%1 take turns, as a target asks, until you name some.</source>
        <translation>%1 wechseln sich ab, wie ein Ziel verlangt, bis Sie welche nennen.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>%1 take turns</source>
        <translation>%1 wechseln sich ab</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>%1 (%)</source>
        <translation>%1 (%)</translation>
    </message>
    <message>
        <source>The win rate of each against the others. With this target, they take turns.</source>
        <translation>Die Siegquote eines jeden gegen die anderen. Mit diesem Ziel wechseln sie sich ab.</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Click to place the next seat&apos;s start.</source>
        <translation>Klicken Sie, um den Start des nächsten Spielers zu setzen.</translation>
    </message>
    <message>
        <source>“%1” is not among those of the plan</source>
        <translation>„%1“ gehört nicht zu denen des Plans</translation>
    </message>
    <message>
        <source>the card “%1” has “%2” at %3, and so plays with %4</source>
        <translation>die Karte „%1“ hat bei „%2“ den Wert %3 und spielt daher mit %4</translation>
    </message>
</context>
<context>
    <name>hexwright::Meter</name>
    <message>
        <source>Usual bots</source>
        <translation>Übliche Bots</translation>
    </message>
    <message>
        <source>The project has no scenario.</source>
        <translation>Das Projekt hat kein Szenario.</translation>
    </message>
    <message>
        <source>Place a start for each seat, and their win rates appear here.</source>
        <translation>Setzen Sie für jeden Spieler einen Start, dann erscheinen hier die Siegquoten.</translation>
    </message>
</context>
<context>
    <name>hexwright::Navigator</name>
    <message>
        <source>Setting up the game…</source>
        <translation>Die Partie wird aufgebaut…</translation>
    </message>
    <message>
        <source>The scenario cannot be played</source>
        <translation>Das Szenario ist nicht spielbar</translation>
    </message>
</context>
<context>
    <name>hexwright::Outline</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>overridden</source>
        <translation>abweichend</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Decoration</source>
        <translation>Dekoration</translation>
    </message>
</context>
<context>
    <name>hexwright::PlayController</name>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
</context>
<context>
    <name>hexwright::PlayLog</name>
    <message>
        <source>Setup</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Seat %1 has chosen</source>
        <translation>Spieler %1 hat gewählt</translation>
    </message>
</context>
<context>
    <name>hexwright::PlaytestsTab</name>
    <message>
        <source>The game is among the playtests of “%1”.</source>
        <translation>Die Partie steht bei den Testpartien von „%1“.</translation>
    </message>
</context>
<context>
    <name>hexwright::RecentFiles</name>
    <message>
        <source>not found</source>
        <translation>nicht gefunden</translation>
    </message>
</context>
<context>
    <name>hexwright::Recovery</name>
    <message>
        <source>“%1”, in a project that was never saved</source>
        <translation>„%1“, in einem nie gespeicherten Projekt</translation>
    </message>
    <message>
        <source>A recovery file that cannot be read</source>
        <translation>Eine nicht lesbare Rettungsdatei</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zu retten.</translation>
    </message>
    <message>
        <source>Recovering…</source>
        <translation>Wird gerettet…</translation>
    </message>
    <message>
        <source>The work is recovered. Save it to keep it.</source>
        <translation>Die Arbeit ist gerettet. Speichern Sie sie, um sie zu behalten.</translation>
    </message>
</context>
<context>
    <name>hexwright::Replays</name>
    <message>
        <source>Every round agrees with the record.</source>
        <translation>Jede Runde stimmt mit der Aufzeichnung überein.</translation>
    </message>
    <message>
        <source>Replay %1. %2</source>
        <translation>Aufzeichnung %1. %2</translation>
    </message>
    <message>
        <source>Opened, with remarks</source>
        <translation>Geöffnet, mit Hinweisen</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Could not open the replay</source>
        <translation>Die Aufzeichnung konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Hexwright replay</source>
        <translation>Hexwright-Aufzeichnung</translation>
    </message>
    <message>
        <source>Open Replay</source>
        <translation>Aufzeichnung öffnen</translation>
    </message>
    <message>
        <source>Save Replay</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Could not save the replay</source>
        <translation>Die Aufzeichnung konnte nicht gespeichert werden</translation>
    </message>
    <message>
        <source>Setting up the game…</source>
        <translation>Die Partie wird aufgebaut…</translation>
    </message>
    <message>
        <source>The scenario cannot be played</source>
        <translation>Das Szenario ist nicht spielbar</translation>
    </message>
    <message>
        <source>The game of the saved check “%1”.</source>
        <translation>Die Partie der gespeicherten Prüfung „%1“.</translation>
    </message>
    <message>
        <source>The check cannot be played</source>
        <translation>Die Prüfung ist nicht spielbar</translation>
    </message>
</context>
<context>
    <name>hexwright::Resizer</name>
    <message>
        <source>Working out the new map…</source>
        <translation>Der neue Spielplan wird berechnet…</translation>
    </message>
    <message>
        <source>Tiles: %L1 → %L2</source>
        <translation>Kacheln: %L1 → %L2</translation>
    </message>
</context>
<context>
    <name>hexwright::Revisions</name>
    <message>
        <source>The history begins with the project&apos;s first save.</source>
        <translation>Der Verlauf beginnt mit dem ersten Speichern des Projekts.</translation>
    </message>
    <message>
        <source>Reading the history…</source>
        <translation>Der Verlauf wird gelesen…</translation>
    </message>
    <message>
        <source>Could not read the history</source>
        <translation>Der Verlauf konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Revision %1</source>
        <translation>Revision %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor geöffnet</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Could not name the revision</source>
        <translation>Die Revision konnte nicht benannt werden</translation>
    </message>
    <message>
        <source>Revision %1 is restored, as the newest.</source>
        <translation>Revision %1 ist als neueste wiederhergestellt.</translation>
    </message>
    <message>
        <source>Restoring revision %1…</source>
        <translation>Revision %1 wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>Could not restore the revision</source>
        <translation>Die Revision konnte nicht wiederhergestellt werden</translation>
    </message>
</context>
<context>
    <name>hexwright::RulesOffer</name>
    <message>
        <source>“%1” is a layout, and Hexwright now has rules for %2. With them you can play it and use the lab. What you have made stays, and the cards and pieces that it lacks are added.</source>
        <translation>„%1“ ist ein bloßer Spielplan, und Hexwright hat jetzt Regeln für %2. Damit können Sie ihn spielen und das Labor nutzen. Was Sie gemacht haben, bleibt, und fehlende Karten und Objekte kommen hinzu.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>hexwright::ScenarioStarter</name>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>sample</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>this project</source>
        <translation>dieses Projekt</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Rhombus</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>board</source>
        <translation>Brettspiel</translation>
    </message>
    <message>
        <source>%1. To play on squares, choose %2 as the rules.</source>
        <translation>%1. Wählen Sie %2 als Regeln, um auf Quadraten zu spielen.</translation>
    </message>
</context>
<context>
    <name>hexwright::Seating</name>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Bot: %1</source>
        <translation>Bot: %1</translation>
    </message>
</context>
<context>
    <name>hexwright::SeedSheet</name>
    <message>
        <source>Comparing seeds…</source>
        <translation>Seeds werden verglichen…</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Seed %1</translation>
    </message>
    <message numerus="yes">
        <source>Seed %1: the sides win %2 in %n game(s)</source>
        <translation>
            <numerusform>Seed %1: Die Seiten gewinnen %2 in %n Partie</numerusform>
            <numerusform>Seed %1: Die Seiten gewinnen %2 in %n Partien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::SketchPlacer</name>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Choose a Sketch</source>
        <translation>Skizze wählen</translation>
    </message>
    <message>
        <source>Could not read the picture</source>
        <translation>Das Bild konnte nicht gelesen werden</translation>
    </message>
</context>
<context>
    <name>hexwright::SolutionOverlay</name>
    <message>
        <source>Solving…</source>
        <translation>Wird gelöst…</translation>
    </message>
    <message>
        <source>Looking further…</source>
        <translation>Suche geht weiter…</translation>
    </message>
</context>
<context>
    <name>hexwright::Stepper</name>
    <message>
        <source>The game goes no further until seat %1 has played.</source>
        <translation>Die Partie geht erst weiter, wenn Spieler %1 gezogen hat.</translation>
    </message>
</context>
<context>
    <name>hexwright::SuggestionsTab</name>
    <message>
        <source>Suggestions: %1</source>
        <translation>Vorschläge: %1</translation>
    </message>
    <message>
        <source>Looking for suggestions…</source>
        <translation>Vorschläge werden gesucht…</translation>
    </message>
    <message>
        <source>Trying edits…</source>
        <translation>Änderungen werden versucht…</translation>
    </message>
</context>
<context>
    <name>hexwright::Swatches</name>
    <message>
        <source>%1: decoration</source>
        <translation>%1: Dekoration</translation>
    </message>
    <message>
        <source>%1: behaves as %2</source>
        <translation>%1: verhält sich wie %2</translation>
    </message>
    <message>
        <source>Any variant, at random</source>
        <translation>Eine zufällige Variante</translation>
    </message>
    <message>
        <source>Variant %1</source>
        <translation>Variante %1</translation>
    </message>
</context>
<context>
    <name>hexwright::TableForm</name>
    <message>
        <source>This computer only</source>
        <translation>Nur diesen Computer</translation>
    </message>
    <message>
        <source>The local network</source>
        <translation>Das lokale Netz</translation>
    </message>
    <message>
        <source>Through a proxy</source>
        <translation>Über einen Proxy</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Wie üblich</translation>
    </message>
</context>
<context>
    <name>hexwright::TableImporter</name>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
</context>
<context>
    <name>hexwright::TileMapper</name>
    <message>
        <source>No tile</source>
        <translation>Keine Kachel</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hexwright::TimelineStrip</name>
    <message>
        <source>Play on to round %1</source>
        <translation>Bis Runde %1 weiterspielen</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>End of round %1</source>
        <translation>Ende von Runde %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Play on to %1</source>
        <translation>Bis %1 weiterspielen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>hexwright::Trials</name>
    <message>
        <source>It cannot be tried yet</source>
        <translation>Das lässt sich noch nicht ausprobieren</translation>
    </message>
</context>
<context>
    <name>hexwright::UndoList</name>
    <message>
        <source>Before any change</source>
        <translation>Vor allen Änderungen</translation>
    </message>
    <message>
        <source>saved</source>
        <translation>gespeichert</translation>
    </message>
</context>
<context>
    <name>hexwright::Welcome</name>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>No clocks</source>
        <translation>Ohne Uhren</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n Spieler</numerusform>
            <numerusform>%n Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A plain board of %n tile(s).</source>
        <translation>
            <numerusform>Ein schlichter Spielplan mit %n Kachel.</numerusform>
            <numerusform>Ein schlichter Spielplan mit %n Kacheln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project is not there</source>
        <translation>Das Projekt ist nicht zu finden</translation>
    </message>
    <message>
        <source>%1 has been moved or deleted, or its drive is not connected. It stays among the recent projects until you remove it on the welcome page.</source>
        <translation>%1 wurde verschoben oder gelöscht, oder das Laufwerk ist nicht verbunden. Das Projekt bleibt in der Liste, bis Sie es auf der Startseite entfernen.</translation>
    </message>
    <message>
        <source>Could not take the files</source>
        <translation>Die Dateien konnten nicht übernommen werden</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer.</source>
        <translation>%1 ist keine Datei auf diesem Computer.</translation>
    </message>
    <message>
        <source>Drop one project, or any number of other files.</source>
        <translation>Legen Sie ein Projekt ab oder beliebig viele andere Dateien.</translation>
    </message>
</context>
<context>
    <name>hexwright::Workspace</name>
    <message>
        <source>Playing never changes the scenario. F5 returns to editing.</source>
        <translation>Spielen ändert das Szenario nie. F5 führt zurück zum Bearbeiten.</translation>
    </message>
    <message>
        <source>Drag the sketch to move it, and its corner to size it.</source>
        <translation>Ziehen Sie die Skizze, um sie zu verschieben, und ihre Ecke, um die Größe zu ändern.</translation>
    </message>
    <message>
        <source>Every figure comes from games that bots have played. F6 returns to the map.</source>
        <translation>Jede Zahl stammt aus Partien, die Bots gespielt haben. F6 führt zum Spielplan zurück.</translation>
    </message>
    <message>
        <source>Click a card&apos;s name to edit it.</source>
        <translation>Klicken Sie auf den Namen einer Karte, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>Type to change a cell. Blocks of cells can be copied to and from a spreadsheet.</source>
        <translation>Tippen ändert eine Zelle. Zellblöcke lassen sich in eine Tabellenkalkulation und zurück kopieren.</translation>
    </message>
    <message>
        <source>Keys 1 to 9 choose an ability, Up and Down a marked hex, and Enter acts there. The Partner can wound or kill any unit.</source>
        <translation>Die Tasten 1 bis 9 wählen eine Fähigkeit, Auf und Ab ein markiertes Feld, und Eingabe handelt dort. Der Partner kann jede Einheit verwunden oder töten.</translation>
    </message>
    <message>
        <source>Drag a box or its handles, or use the arrow keys. With Shift it does not snap.</source>
        <translation>Ziehen Sie eine Box oder ihre Griffe, oder nutzen Sie die Pfeiltasten. Mit Umschalt rastet sie nicht ein.</translation>
    </message>
    <message>
        <source>People&apos;s games stand beside the bots&apos;. F6 returns to the map.</source>
        <translation>Die Partien von Menschen stehen neben denen der Bots. F6 führt zum Spielplan zurück.</translation>
    </message>
</context>
</TS>
