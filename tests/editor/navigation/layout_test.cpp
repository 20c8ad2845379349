#include "editor/navigation/gestures.h"
#include "support/scratch.h"

#include <QPalette>

namespace hexwright {

class LayoutTest : public QObject {
    Q_OBJECT

    static int leftWidth(EditorFixture& editor) { return qRound(editor.find("leftColumn")->width()); }

private slots:
    void theLayoutOutlivesTheRunUntilItIsReset()
    {
        const Scratch folder;
        int usualWidth = 0;
        QSize usualSize;
        {
            EditorFixture first(folder.path());
            usualWidth = leftWidth(first);
            usualSize = first.window().size();
            const QPoint handle(usualWidth + 1, 300);
            QTest::mouseMove(&first.window(), handle);
            QTest::mousePress(&first.window(), Qt::LeftButton, {}, handle);
            QTest::mouseMove(&first.window(), handle + QPoint(60, 0));
            first.settle();
            QTest::mouseRelease(&first.window(), Qt::LeftButton, {}, handle + QPoint(60, 0));
            first.press(Qt::CTRL | Qt::ALT | Qt::Key_Z);
            first.useMenu(Qt::Key_V, {"menu.Theme", "darkTheme"});
            searchFor(first, "coordinates");
            first.press(Qt::Key_Return);
            first.window().setGeometry(20, 30, 1100, 650);
            first.settle();
            first.press(Qt::CTRL | Qt::Key_Q);
        }
        EditorFixture editor(folder.path());
        QCOMPARE(editor.window().geometry(), QRect(20, 30, 1100, 650));
        QCOMPARE(leftWidth(editor), usualWidth + 60);
        QVERIFY(editor.find("undoSteps") != nullptr);
        QVERIFY(editor.find("canvas")->property("showCoordinates").toBool());
        QVERIFY(themeOf(editor).property("dark").toBool());

        editor.useMenu(Qt::Key_V, {"resetLayout"});
        QCOMPARE(editor.window().size(), usualSize);
        QCOMPARE(leftWidth(editor), usualWidth);
        QVERIFY(editor.find("undoSteps") == nullptr);
        QVERIFY(themeOf(editor).property("dark").toBool());
    }

    void aDamagedFileOrALostScreenGivesTheUsualLayout()
    {
        const Scratch folder;
        QVERIFY(QDir(folder.path()).mkdir("Hexwright"));
        folder.write("Hexwright/editor.ini", "language=xx\ntheme=7\nrecentFiles=@Size(1 2)\n"
                                             "[layout]\ngeometry=@Rect(9000 9000 1100 650)\n");
        EditorFixture editor(folder.path());
        QCOMPARE(editor.window().size(), QSize(1280, 720));
        QCOMPARE(editor.textOf("editMode"), "Edit");
    }

    void aChosenLanguageIsThereAtTheNextStart()
    {
        const Scratch folder;
        {
            EditorFixture first(folder.path());
            first.useMenu(Qt::Key_V, {"menu.Language"});
            VERIFY_CONTAINS(first.textOf("language.de"), "KI-Modell");
            first.click("language.de");
            VERIFY_CONTAINS(first.textOf("toast"), "next start");
        }
        EditorFixture editor(folder.path());
        QCOMPARE(editor.textOf("editMode"), "Bearbeiten");
        QCOMPARE(editor.textOf("tile.wall"), "Mauer");
        searchFor(editor, "offnen");
        QCOMPARE(editor.find("command.Öffnen…")->property("detail"), "Strg+O");
    }

    void theThemeFollowsTheSystemAtFirst()
    {
        const QPalette usual = QGuiApplication::palette();
        const auto restore = qScopeGuard([&] { QGuiApplication::setPalette(usual); });
        for (const bool dark : {true, false}) {
            QGuiApplication::setPalette(QPalette(dark ? Qt::black : Qt::white));
            EditorFixture editor;
            QCOMPARE(editor.window().color().lightness() < 128, dark);
        }
    }
};

HEXWRIGHT_TEST(LayoutTest)

} // namespace hexwright
