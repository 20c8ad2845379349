import QtQuick
import QtQuick.Controls
import Hexwright.Kit

// Every SplitView. Its sizes last until the layout is reset, and where they do not fit, all panes give way towards
// their minimum. A pane's usual size is a constant preferred one, or else its implicit one; its maximum is set here.
SplitView {
    id: split

    required property string key
    property var usual
    readonly property bool across: orientation === Qt.Horizontal
    readonly property int thickness: 5
    readonly property Item filling: shownPanes().find(pane => across ? attachedTo(pane).fillWidth : attachedTo(pane).fillHeight) ?? shownPanes().pop() ?? null
    // How much each pane gets of what it wants beyond its minimum.
    readonly property real share: {
        const room = shownPanes().reduce((left, pane) => left - leastOf(pane) - thickness, (across ? width : height) + thickness);
        const wanted = shownPanes().reduce((sum, pane) => sum + (pane === filling ? 0 : slackOf(pane)), 0);
        return wanted > Math.max(room, 0) ? Math.max(room, 0) / wanted : 1;
    }
    readonly property Connections resets: Connections {
        target: Preferences

        function onLayoutReset() {
            split.panes().forEach(pane => split.prefer(pane, undefined));
            split.restoreState(split.usual);
        }
    }

    function panes(): var {
        return Array.from({ "length": count }, (_, index) => itemAt(index));
    }

    function shownPanes(): var {
        return panes().filter(pane => pane && pane.visible);
    }

    function attachedTo(pane: var): var {
        return pane.SplitView;
    }

    function prefer(pane: Item, size: var) {
        attachedTo(pane)[across ? "preferredWidth" : "preferredHeight"] = size;
    }

    function leastOf(pane: Item): real {
        return Math.max(0, across ? attachedTo(pane).minimumWidth : attachedTo(pane).minimumHeight);
    }

    function slackOf(pane: Item): real {
        const preferred = across ? attachedTo(pane).preferredWidth : attachedTo(pane).preferredHeight;
        return Math.max(0, (preferred >= 0 ? preferred : across ? pane.implicitWidth : pane.implicitHeight) - leastOf(pane));
    }

    function mostOf(pane: Item): real {
        return share < 1 && pane !== filling ? leastOf(pane) + Math.floor(share * slackOf(pane)) : 1e6;
    }

    Component.onCompleted: {
        usual = saveState();
        restoreState(Preferences.value(key, usual));
        panes().forEach(pane => attachedTo(pane)[across ? "maximumWidth" : "maximumHeight"] = Qt.binding(() => split.mostOf(pane)));
    }
    onResizingChanged: {
        // A drag begins from the sizes on view.
        if (resizing && share < 1)
            shownPanes().filter(pane => pane !== filling).forEach(pane => prefer(pane, across ? pane.width : pane.height));
        else if (!resizing)
            Preferences.setValue(key, saveState());
    }

    handle: Rectangle {
        id: handle

        readonly property bool upright: height > width
        readonly property bool lit: SplitHandle.hovered || SplitHandle.pressed

        objectName: "splitHandle"
        implicitWidth: 5
        implicitHeight: 5
        color: lit ? Theme.accent : Qt.tint(Theme.window, Qt.alpha(Theme.border, 0.5))
        containmentMask: Item {
            x: handle.upright ? -2 : 0
            y: handle.upright ? 0 : -2
            width: handle.width - 2 * x
            height: handle.height - 2 * y
        }
        // Qt 6.4 measures a drag from the handle before, even if that is hidden.
        onVisibleChanged: {
            if (!visible && parent && parent.visible)
                upright ? x = -width : y = -height;
        }

        Rectangle {
            anchors.centerIn: parent
            width: handle.upright ? 1 : 28
            height: handle.upright ? 28 : 1
            color: handle.lit ? Theme.accentText : Theme.mutedText
        }
    }
}
