pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// Every drop-down. It shows its titles as they were typed, and leaves it to its owner what is chosen.
// Reached by Tab, it keeps the keys. Clicked, it only borrows them while it is open.
ComboBox {
    id: control

    property list<string> titles
    property int chosen: -1
    property bool muted
    property int pointed: -1 // in the open list
    property bool openedByKey
    property bool steeredByKey
    property Item lender

    function widestTitle(): real {
        let widest = 0;
        for (let index = 0; index < titles.length; ++index)
            widest = Math.max(widest, metrics.advanceWidth(titles[index]));
        return widest;
    }

    function isInDialog(): bool {
        let outer = parent;
        while (outer && outer !== Overlay.overlay)
            outer = outer.parent;
        return outer !== null;
    }

    function openAt(index: int) {
        if (!popup.visible) {
            openedByKey = true;
            popup.open();
        }
        steeredByKey = true;
        pointed = index;
        (popup.contentItem as ListView).positionViewAtIndex(index, ListView.Contain);
    }

    // False for a key that is left to what lies round it.
    function press(key: int, text: string): bool {
        const isOpen = popup.visible;
        const isEnter = key === Qt.Key_Return || key === Qt.Key_Enter;
        const index = moves.target(key, text, isOpen ? pointed : chosen);
        if (index >= 0) {
            // With nothing chosen it is a list of deeds, which a mere arrow must not do.
            if (isOpen || chosen < 0)
                openAt(index);
            else if (index !== chosen)
                activated(index);
        } else if (!isOpen && (isEnter || key === Qt.Key_Escape) && isInDialog()) {
            return false;
        } else if (key === Qt.Key_Escape) {
            isOpen ? popup.close() : focus = false;
        } else if (!isEnter && key !== Qt.Key_Space) {
            return key !== Qt.Key_Tab && key !== Qt.Key_Backtab;
        } else if (isOpen) {
            popup.close();
            if (pointed >= 0)
                activated(pointed);
        } else {
            openAt(Math.max(chosen, 0));
        }
        return true;
    }

    function giveKeysBack() {
        const wouldKeepThem = lender instanceof TextInput || lender instanceof TextEdit || lender instanceof ComboBox;
        if (lender && (!wouldKeepThem || isInDialog()))
            lender.forceActiveFocus();
        else
            focus = false;
    }

    implicitHeight: 26
    focusPolicy: Qt.TabFocus
    popup.y: height
    popup.width: popup.visible ? Math.max(width, Math.min(widestTitle() + 4 * Theme.gap, 420)) : width
    popup.leftMargin: 0
    popup.rightMargin: 0
    model: titles
    displayText: titles[chosen] ?? ""
    onModelChanged: currentIndex = chosen
    onChosenChanged: currentIndex = chosen
    onHighlighted: index => pointed = index
    Component.onCompleted: currentIndex = chosen
    Keys.onShortcutOverride: event => event.accepted = moves.claims(event.key, event.modifiers) && (event.key !== Qt.Key_Escape || popup.visible || !isInDialog())
    Keys.onPressed: event => {
        if (event.key === Qt.Key_Down && event.modifiers === Qt.AltModifier)
            event.accepted = press(Qt.Key_Space, "");
        else
            event.accepted = moves.claims(event.key, event.modifiers) && press(event.key, event.text);
    }
    // The style would act on these once more.
    Keys.onReleased: event => event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key)

    contentItem: PlainLabel {
        leftPadding: 6
        text: control.displayText
        color: control.muted ? Theme.mutedText : Theme.text
    }
    delegate: ChoiceEntry {
        highlighted: control.pointed === index
        // Or a resting pointer would take over as the keys scroll the list.
        hoverEnabled: !control.steeredByKey
    }

    ChoiceKeys {
        id: moves

        titles: control.titles
    }
    Connections {
        target: control.popup

        function onAboutToShow() {
            control.currentIndex = control.pointed = control.chosen;
            if (control.openedByKey)
                return;
            control.lender = control.Window.activeFocusItem;
            control.forceActiveFocus(Qt.MouseFocusReason);
        }

        function onAboutToHide() {
            if (!control.openedByKey && control.activeFocus)
                control.giveKeysBack();
            control.openedByKey = control.steeredByKey = false;
            moves.typed = "";
        }
    }
    FontMetrics {
        id: metrics

        font: control.font
    }
}
