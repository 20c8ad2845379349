#include "editor/navigation/gestures.h"

#include <QQmlContext>
#include <QQmlProperty>

#include <cmath>

namespace hexwright {
namespace {

void gatherObjects(QObject& object, QSet<QObject*>& all)
{
    if (all.contains(&object))
        return;
    all.insert(&object);
    for (QObject* child : object.children())
        gatherObjects(*child, all);
    if (const auto* item = qobject_cast<QQuickItem*>(&object)) {
        for (QQuickItem* child : item->childItems())
            gatherObjects(*child, all);
    }
}

QSet<QObject*> objectsOf(EditorFixture& editor)
{
    QSet<QObject*> all;
    gatherObjects(editor.window(), all);
    return all;
}

bool isInteractive(const QQuickItem& item)
{
    const std::array controls{"QQuickAbstractButton", "QQuickTextField", "QQuickTextArea",
                              "QQuickComboBox",       "QQuickSlider",    "QQuickSpinBox"};
    for (const QQuickItem* outer = item.parentItem(); outer != nullptr; outer = outer->parentItem()) {
        if (outer->inherits("QQuickComboBox") || outer->inherits("QQuickSpinBox"))
            return false;
    }
    return item.activeFocusOnTab() || std::ranges::any_of(controls, [&](auto* type) { return item.inherits(type); });
}

/// Where the visible controls without an accessible name are declared. Qt names a button after its text.
QStringList namelessControls(EditorFixture& editor)
{
    QStringList nameless;
    for (QObject* object : objectsOf(editor)) {
        auto* item = qobject_cast<QQuickItem*>(object);
        if (item == nullptr || !item->isVisible() || item->window() == nullptr || !isInteractive(*item))
            continue;
        const bool hasText = item->inherits("QQuickAbstractButton") && !item->property("text").toString().isEmpty();
        if (!hasText &&
            QQmlProperty::read(item, "Accessible.name", qmlContext(&editor.window())).toString().isEmpty()) {
            nameless.append(
                QStringLiteral("%1 %2 in %3")
                    .arg(item->metaObject()->className(), item->objectName(), qmlContext(item)->baseUrl().fileName()));
        }
    }
    return nameless;
}

/// The keys that more than one enabled shortcut, command or menu answers to. Qt then gives them to none.
QStringList contestedKeys(EditorFixture& editor)
{
    QStringList claimed;
    for (const QObject* object : objectsOf(editor)) {
        if (!object->property("enabled").toBool())
            continue;
        QVariantList keys;
        if (object->inherits("QQuickShortcut"))
            keys = object->property("sequences").toList() << object->property("sequence");
        else if (object->inherits("QQuickAction"))
            keys = {object->property("shortcut")};
        else if (object->inherits("QQuickMenuBarItem"))
            keys = {QKeySequence::mnemonic(object->property("text").toString()).toString()};
        for (const QVariant& each : keys)
            claimed.append(QKeySequence(each.toString()).toString());
    }
    claimed.removeAll(QString());
    if (claimed.size() < 15)
        return {"the shortcuts were not found"};
    QStringList contested;
    std::ranges::copy_if(claimed, std::back_inserter(contested), [&](auto& keys) { return claimed.count(keys) > 1; });
    return contested;
}

/// As WCAG defines it.
double contrastOf(const QColor& one, const QColor& other)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

    static void inspect(EditorFixture& editor, const QString& place, QStringList& faults)
    {
        for (const QString& control : namelessControls(editor))
            faults.append(QStringLiteral("%1: no name for %2").arg(place, control));
        for (const QString& keys : contestedKeys(editor))
            faults.append(QStringLiteral("%1: %2 is claimed twice").arg(place, keys));
    }

private slots:
    void everyPageNamesItsControlsAndClaimsNoKeyTwice()
    {
        EditorFixture editor;
        QStringList faults;
        editor.click("duplicateScenario");
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_Z);
        for (const char* tool : {"select", "brush", "fill", "eraser", "stamp", "start", "unit", "lane", "area"}) {
            editor.workspace().edit.chooseTool(tool);
            editor.settle();
            inspect(editor, tool, faults);
        }
        editor.press(Qt::Key_R);
        editor.clickCell(editor.scenario().pieces.front().at);
        inspect(editor, "a piece", faults);
        for (const QString& page : {"decks." + editor.workspace().outline.decks()->row(0).key, QString("allCards"),
                                    QString("playMode"), QString("stepRoundButton")}) {
            editor.click(page);
            inspect(editor, page, faults);
        }
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        inspect(editor, "welcome", faults);
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void noTranslationGivesTwoMenusOneMnemonic()
    {
        for (const QString& code : Preferences::languageCodes()) {
            const Translations translations(code);
            EditorFixture editor;
            QCOMPARE(contestedKeys(editor), QStringList());
        }
    }

    void everyDialogNamesItsControls()
    {
        EditorFixture editor;
        editor.workspace().welcome.starter()->begin(false);
        editor.press(Qt::Key_Escape);
        QStringList nameless;
        int dialogs = 0;
        for (QObject* dialog : editor.window().findChildren<QObject*>()) {
            if (!dialog->inherits("QQuickDialog"))
                continue;
            ++dialogs;
            if (dialog->property("title").toString().isEmpty())
                dialog->setProperty("title", "Title");
            QMetaObject::invokeMethod(dialog, "open");
            editor.settle();
            nameless += namelessControls(editor);
            QMetaObject::invokeMethod(dialog, "close");
        }
        QVERIFY(dialogs >= 7);
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join('\n')));
    }

    void tabGoesRoundTheWindowFromLeftToRight()
    {
        EditorFixture editor;
        editor.find("scenarios")->forceActiveFocus();
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.scenario().name, editor.project().scenarios[1]->name);
        const QStringList landmarks{"decks", "tile.wall", "canvas", "field.scenarioName", "playMode", "scenarios"};
        QStringList met;
        for (int presses = 0; presses < 400 && !met.contains("scenarios"); ++presses) {
            QTest::keyClick(&editor.window(), Qt::Key_Tab);
            if (const QString name = editor.window().activeFocusItem()->objectName(); landmarks.contains(name))
                met.append(name);
        }
        QCOMPARE(met, landmarks);
    }

    void textHasTheContrastOfWcagAa()
    {
        EditorFixture editor;
        QObject& theme = themeOf(editor);
        const auto contrast = [&](const char* text, const char* surface) {
            return contrastOf(theme.property(text).value<QColor>(), theme.property(surface).value<QColor>());
        };
        for (const char* choice : {"light", "dark"}) {
            theme.setProperty("choice", choice);
            QVERIFY(contrast("accentText", "accent") >= 4.5);
            for (const char* text : {"text", "mutedText", "accent", "error", "good", "warning"}) {
                for (const char* surface : {"window", "panel", "field", "board", "hover", "selection"})
                    QVERIFY2(contrast(text, surface) >= 4.5,
                             qPrintable(QStringList({choice, text, surface}).join(' ')));
            }
        }
    }
};

HEXWRIGHT_TEST(AccessTest)

} // namespace hexwright
