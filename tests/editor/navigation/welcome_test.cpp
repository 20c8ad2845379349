#include "editor/lab/picture.h"
#include "support/scratch.h"

#include <QMimeData>

namespace hexwright {
namespace {

void dropOn(EditorFixture& editor, const QList<QUrl>& urls)
{
    QMimeData files;
    files.setUrls(urls);
    const QPoint at(600, 300);
    QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&editor.window(), &enter);
    QVERIFY(editor.find("dropHint") != nullptr);
    QDropEvent drop(at, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&editor.window(), &drop);
    editor.settle();
}

} // namespace

class WelcomeTest : public QObject {
    Q_OBJECT

private slots:
    void aStarterIsOpenedByAKeyAndPlayedByAClick()
    {
        EditorFixture editor;
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        picture(editor, "welcome.png");
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.project().scenarios.size(), 1U);
        QCOMPARE(editor.scenario().name, "Skirmish");

        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        editor.click("playStarter.tower-defence");
        QCOMPARE(editor.scenario().name, "Tower defence");
        QTRY_VERIFY_WITH_TIMEOUT(editor.workspace().hand.awaited(), 60'000);

        editor.press(Qt::Key_F5);
        editor.press(Qt::CTRL | Qt::Key_T);
        editor.click("source.starter.conquest");
        editor.click("createNew");
        QCOMPARE(editor.project().scenarios.size(), 2U);
        QCOMPARE(editor.scenario().name, "Conquest");
    }

    void noTextOfACardIsCutOff()
    {
        EditorFixture editor;
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        for (const QSize size : {QSize(1000, 600), QSize(1280, 720), QSize(1920, 1080)}) {
            editor.window().resize(size);
            editor.settle();
            std::vector open{editor.find("welcomeShelves")};
            int labels = 0;
            while (!open.empty()) {
                const QQuickItem* item = open.back();
                open.pop_back();
                std::ranges::copy(item->childItems(), std::back_inserter(open));
                if (!item->inherits("QQuickText"))
                    continue;
                ++labels;
                const bool fits = item->property("contentHeight").toDouble() <= item->height() + 1;
                QVERIFY2(fits && !item->property("truncated").toBool(), qPrintable(item->property("text").toString()));
            }
            QVERIFY(labels > 90);
        }
    }

    void aSampleIsOneClickOrKeyAway()
    {
        EditorFixture editor;
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        VERIFY_CONTAINS(editor.textOf("briefing.Crossroads"), "Four heroes want one hex");
        const QQuickItem* card = editor.find("sample.Crossroads");
        const QRect box = card->mapRectToScene(card->boundingRect()).toRect();
        const QImage shown = editor.window().grabWindow().copy(box);
        QVERIFY(shown.pixel(box.width() / 4, box.height() / 2) != shown.pixel(3, box.height() / 2));
        editor.click("sample.Crossroads");
        QVERIFY(editor.find("welcome") == nullptr);
        QCOMPARE(editor.scenario().name, "Crossroads");

        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        editor.find("sample.Duel")->forceActiveFocus();
        editor.press(Qt::Key_Tab);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.scenario().name, editor.project().scenarios[1]->name);
        editor.press(Qt::Key_E);
        QCOMPARE(editor.workspace().edit.tool(), "eraser");
    }

    void recentProjectsOutliveTheRunAndAMissingOneIsExplained()
    {
        const Scratch folder;
        {
            EditorFixture first(folder.path());
            first.saveAs(folder.path("gone.hexw"));
            first.saveAs(folder.path("samples.hexw"));
            first.press(Qt::CTRL | Qt::Key_N);
            first.saveAs(folder.path("kept, too.hexw"));
        }
        QVERIFY(QFile::remove(folder.path("gone.hexw")));
        EditorFixture editor(folder.path());
        editor.useMenu(Qt::Key_H, {"welcomeEntry"});
        QCOMPARE(editor.find("recent.gone.hexw")->property("detail"), "not found");
        editor.click("recent.gone.hexw");
        VERIFY_CONTAINS(editor.takeReport(), "moved or deleted");
        editor.click("forget.gone.hexw");
        QVERIFY(editor.find("recent.gone.hexw") == nullptr);
        editor.click("recent.kept, too.hexw");
        QCOMPARE(editor.workspace().files.name(), "kept, too.hexw");
        QVERIFY(editor.find("welcome") == nullptr);

        editor.useMenu(Qt::Key_F, {"menu.Open Recent", "reopen.samples.hexw"});
        QTRY_COMPARE(editor.workspace().files.name(), "samples.hexw");
        QCOMPARE(editor.workspace().welcome.recent()->row(0).title, "samples.hexw");
    }

    void droppedFilesAreOpenedOrImported()
    {
        EditorFixture editor;
        const auto source = [](const char* name) { return QUrl::fromLocalFile(sourcePath(name)); };
        const QUrl project = QUrl::fromLocalFile(editor.path("a #1.hexw"));
        const QUrl replay = QUrl::fromLocalFile(editor.path("game.replay.json"));
        editor.saveAs(project.toLocalFile());
        editor.press(Qt::Key_F5);
        editor.click("stepRoundButton");
        editor.willChoose(replay.toLocalFile());
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        editor.press(Qt::CTRL | Qt::Key_N);

        dropOn(editor, {source("scenarios/duel.json"), source("scenarios/crossroads.json")});
        QCOMPARE(editor.project().scenarios.size(), 3U);
        const Project imported = editor.project();
        dropOn(editor, {project, replay});
        VERIFY_CONTAINS(editor.takeReport(), "one project");
        dropOn(editor, {source("LICENSE")});
        VERIFY_CONTAINS(editor.takeReport(), "LICENSE");
        dropOn(editor, {replay});
        VERIFY_CONTAINS(editor.textOf("recordingNotice"), "game.replay.json");
        dropOn(editor, {project});
        QVERIFY(editor.project() == imported);
        editor.click("discardAnswer");
        QCOMPARE(editor.workspace().files.name(), "a #1.hexw");
    }
};

HEXWRIGHT_TEST(WelcomeTest)

} // namespace hexwright
