#include "cards/layout_canvas.h"
#include "editor/cards/den_fixture.h"

namespace hexwright {

class LayoutEditorTest : public QObject {
    Q_OBJECT

    static void makeLayout(DenFixture& editor)
    {
        editor.click("allCards");
        editor.click("cards.spider");
        editor.click("openLayouts");
        editor.click("field.copy");
        editor.enter("name", "Mine");
    }

    static const CardLayout& mine(DenFixture& editor) { return editor.project().layouts->at(0); }

    static QPoint onCard(DenFixture& editor, QPointF place)
    {
        const auto* canvas = qobject_cast<LayoutCanvas*>(editor.find("layoutCanvas"));
        return canvas->mapToScene(canvas->cardToItem().map(place)).toPoint();
    }

    static void dragMouse(DenFixture& editor, QPoint from, QPoint to)
    {
        QTest::mousePress(&editor.window(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&editor.window(), (from + to) / 2);
        QTest::mouseMove(&editor.window(), to);
        QTest::mouseRelease(&editor.window(), Qt::LeftButton, {}, to);
        editor.settle();
    }

    static QPoint middleOf(DenFixture& editor, const QString& name)
    {
        const QQuickItem* item = editor.find(name);
        return item->mapToScene(item->boundingRect().center()).toPoint();
    }

private slots:
    void aBoxIsDraggedInOneStep()
    {
        DenFixture editor;
        makeLayout(editor);
        const auto name = [&] { return mine(editor).boxes.at(2).place; };
        const Box before = name();
        dragMouse(editor, onCard(editor, {200, 70}), onCard(editor, {196, 270}));
        QCOMPARE(editor.textOf("field.box.left"), "3");
        QVERIFY(name().top > 200 && name().width == before.width);
        editor.undo();
        QVERIFY(name() == before);

        dragMouse(editor, onCard(editor, QPoint(before.left + before.width, before.top + before.height / 2)),
                  onCard(editor, {626, 300}));
        QVERIFY(name() == Box({before.left, before.top, 630 - before.left, before.height}));
        editor.press(Qt::Key_Down);
        editor.press(Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(name().top, before.top + 6);
        editor.press(Qt::Key_Delete);
        QCOMPARE(mine(editor).boxes.size(), 7U);

        editor.click("backToMap");
        editor.undo();
        QVERIFY(editor.find("layoutCanvas") != nullptr);
        QCOMPARE(mine(editor).boxes.size(), 8U);
    }

    void escapeEndsADrag()
    {
        DenFixture editor;
        makeLayout(editor);
        const int before = mine(editor).boxes.at(2).place.top;
        QTest::mousePress(&editor.window(), Qt::LeftButton, {}, onCard(editor, {200, 70}));
        QTest::mouseMove(&editor.window(), onCard(editor, {200, 270}));
        editor.press(Qt::Key_Escape);
        const CardLayout dropped = mine(editor);
        QVERIFY(dropped.boxes.at(2).place.top > before);
        QTest::mouseMove(&editor.window(), onCard(editor, {200, 470}));
        QTest::mouseRelease(&editor.window(), Qt::LeftButton, {}, onCard(editor, {200, 470}));
        editor.settle();
        QVERIFY(mine(editor) == dropped);
    }

    void aBoxIsAddedBoundAndColoured()
    {
        DenFixture editor;
        makeLayout(editor);
        editor.choose("addBox", "Text");
        editor.choose("box.field", "Evolves to");
        editor.enter("box.size", "7,5");
        editor.choose("box.fill", "My own");
        editor.enter("box.fill.own", "#ff0000");
        QCOMPARE(mine(editor).boxes.back().size, 75);
        const auto colorOfBox = [&] { return editor.window().grabWindow().pixelColor(onCard(editor, {175, 440})); };
        QCOMPARE(colorOfBox(), QColor(Qt::red));
        editor.choose("layoutCard", "widow");
        QVERIFY(colorOfBox() != QColor(Qt::red));
        editor.click("lowerBox");
        QCOMPARE(mine(editor).boxes.at(7).field, "evolvesTo");
    }

    void aLayoutGetsItsFilesAndItsCards()
    {
        DenFixture editor;
        makeLayout(editor);
        editor.choose("size", "Mini");
        editor.willChoosePicture(Qt::green);
        editor.click("field.back");
        editor.click("turnCard");
        QCOMPARE(editor.colorIn("layoutCanvas", {0.5, 0.5}), QColor(Qt::green));
        editor.willChoosePicture(Qt::red);
        editor.click("field.addIcon");
        editor.enter("icons.0.name", "{fire}");
        QCOMPARE(mine(editor).icons.at(0).name, "fire");
        editor.willChoose(editor.path("picture.png"));
        editor.click("field.addFont");
        VERIFY_CONTAINS(editor.takeReport(), "picture.png: this is not a TrueType or OpenType font");

        editor.choose("giveToDeck", "Events");
        editor.choose("giveToKind", "Critter");
        QCOMPARE(editor.card("ambush").layout, "Mine");
        QCOMPARE(editor.scenario().layouts.at(0).width, 440);
        editor.click("deleteLayout");
        QVERIFY(editor.project().layouts->empty() && editor.card("ambush").layout.empty());
    }

    void aPictureIsMovedOnTheCardAndInItsField()
    {
        DenFixture editor;
        QImage tall(20, 80, QImage::Format_RGB32);
        tall.fill(Qt::blue);
        QVERIFY(tall.save(editor.path("tall.png")));
        editor.click("allCards");
        editor.click("cards.nest");
        editor.willChoose(editor.path("tall.png"));
        editor.click("field.picture");
        const auto framing = [&] { return editor.card("nest").picture.framing; };

        const QPoint art = middleOf(editor, "cardPreview") - QPoint(0, 20);
        dragMouse(editor, art, art - QPoint(0, 60));
        QVERIFY(framing().y > Framing().y);
        editor.undo();
        QVERIFY(framing() == Framing());

        QWheelEvent wheel(art, editor.window().mapToGlobal(art), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&editor.window(), &wheel);
        QCOMPARE(framing().zoom, 110);

        editor.click("frame.picture");
        const QPoint middle = middleOf(editor, "framer.picture");
        dragMouse(editor, middle, middle + QPoint(100, 0));
        QCOMPARE(framing().x, 0);
        editor.click("resetFraming.picture");
        QVERIFY(framing() == Framing());
    }
};

HEXWRIGHT_TEST(LayoutEditorTest)

} // namespace hexwright
