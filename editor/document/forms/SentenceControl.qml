import QtQuick
import QtQuick.Controls
import Hexwright.Document

// A sentence that is read while it is typed. One that is not understood stays as typed, above the cause.
FocusScope {
    id: control

    required property field entry
    required property FormModel form
    // TextArea has no signal for the user's edits alone.
    property bool showing: true
    property bool helping
    property typingHelp help

    function askForHelp() {
        helper.stop();
        help = form.helpWith(entry.key, input.text, input.cursorPosition);
        helping = true;
        offers.chosen = -1;
    }

    function take(offer: int) {
        const cursor = help.cursorAfter(offer);
        input.text = help.textAfter(offer);
        input.cursorPosition = cursor;
        askForHelp();
    }

    function moveToEnd() {
        input.cursorPosition = input.length;
    }

    function finish() {
        helper.stop();
        if (offers.visible && offers.chosen >= 0) {
            take(offers.chosen);
            return;
        }
        helping = false;
        form.commit();
        if (!entry.marked)
            focus = false;
    }

    implicitHeight: column.implicitHeight

    Column {
        id: column

        width: control.width
        spacing: 2

        TextArea {
            id: input

            objectName: "field." + control.entry.key
            width: control.width
            focus: true
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            selectByMouse: true
            leftPadding: 6
            Accessible.name: control.entry.label
            Accessible.description: control.helping ? control.help.reading : control.entry.preview
            background: FieldBackground {
                focused: input.activeFocus
                border.color: focused ? Theme.accent : control.entry.marked ? Theme.error : Theme.border
            }
            onTextChanged: {
                if (control.showing || !activeFocus)
                    return;
                control.form.draft(control.entry.key, text);
                helper.restart();
            }
            onCursorPositionChanged: {
                if (offers.visible)
                    helper.restart();
            }
            onActiveFocusChanged: {
                control.helping = false;
                control.form.commit();
            }
            Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
            Keys.onEscapePressed: {
                if (offers.visible)
                    control.helping = false;
                else
                    control.focus = false;
            }
            Keys.onReturnPressed: control.finish()
            Keys.onEnterPressed: control.finish()
            Keys.onDownPressed: event => event.accepted = offers.step(1)
            Keys.onUpPressed: event => event.accepted = offers.step(-1)
            Keys.onSpacePressed: event => {
                event.accepted = (event.modifiers & Qt.ControlModifier) !== 0;
                if (event.accepted)
                    control.askForHelp();
            }
            Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
            Keys.onTabPressed: {
                if (helper.running)
                    control.askForHelp();
                if (offers.visible && (offers.chosen >= 0 || !control.help.understood) && control.help.offers.length > 0)
                    control.take(Math.max(0, offers.chosen));
                else
                    nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason);
            }

            Rectangle {
                id: underline

                readonly property rect first: input.positionToRectangle(Math.min(control.help.faultStart, input.length))
                readonly property rect last: input.positionToRectangle(Math.min(control.help.faultEnd, input.length))

                visible: offers.visible && control.help.isWrong
                x: first.x
                y: first.y + first.height - 1
                width: (last.y === first.y ? last.x : input.width - input.rightPadding) - x
                height: 2
                color: Theme.error
            }
        }
        PlainLabel {
            objectName: "remark." + control.entry.key
            width: control.width
            visible: text !== ""
            text: control.entry.preview
            wrapMode: Text.Wrap
            font.pixelSize: 12
            color: control.entry.marked ? Theme.error : Theme.mutedText
        }
        TextButton {
            objectName: "discard." + control.entry.key
            implicitHeight: 24
            visible: control.entry.marked
            text: qsTr("Discard what I typed")
            onClicked: control.form.set(control.entry.key, "")
        }
    }
    // The cursor moves after the text has changed.
    Timer {
        id: helper

        interval: 0
        onTriggered: control.askForHelp()
    }
    TypingPopup {
        id: offers

        parent: input
        help: control.help
        visible: control.helping && input.activeFocus
        onTaken: offer => control.take(offer)
    }
    ValueWatcher {
        form: control.form
        value: control.entry.text
        onShow: value => {
            control.showing = true;
            control.helping = false;
            input.text = value;
            control.showing = false;
        }
    }
}
