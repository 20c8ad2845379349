import QtQuick
import Hexwright.Features

// A person's keys, for the board to forward its own to.
Item {
    id: keys

    required property HandPlay hand

    Keys.enabled: hand.awaited
    Keys.onUpPressed: hand.pointAtNext(-1)
    Keys.onDownPressed: hand.pointAtNext(1)
    Keys.onReturnPressed: hand.clickAtPointer()
    Keys.onEnterPressed: hand.clickAtPointer()
    Keys.onPressed: event => {
        if (event.key >= Qt.Key_1 && event.key <= Qt.Key_9 && !event.isAutoRepeat) {
            keys.hand.chooseAbility(event.key - Qt.Key_1);
            event.accepted = true;
        }
    }
}
