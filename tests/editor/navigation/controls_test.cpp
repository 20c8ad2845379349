#include "editor/navigation/gestures.h"
#include "support/scratch.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace hexwright {

/// Walks the window, and holds each field, drop-down, pane and column that it meets to what all of its kind do.
class ControlsTest : public QObject {
    Q_OBJECT

    using Items = QList<QPointer<QQuickItem>>;

    static Items usable(QQuickItem& root, const char* type)
    {
        Items found;
        if (!root.isVisible() || !root.isEnabled())
            return found;
        if (root.inherits(type))
            found << &root;
        for (QQuickItem* child : root.childItems())
            found << usable(*child, type);
        return found;
    }

    static Items usable(EditorFixture& editor, const char* type)
    {
        return usable(*editor.window().contentItem(), type);
    }

    /// Calls `visit` on each page.
    static void walk(EditorFixture& editor, const std::function<void(const QString& page)>& visit)
    {
        const auto show = [&](const QString& page, const std::function<void()>& go) {
            if (QTest::currentTestFailed())
                return;
            go();
            editor.settle();
            visit(page);
        };
        Workspace& workspace = editor.workspace();
        show("map", [&] {
            workspace.edit.chooseTool("brush");
            editor.press(Qt::Key_F3);
        });
        show("piece", [&] { workspace.selection.selectPart({.pieces = {0}}); });
        show("deck", [&] { workspace.navigator.showDeck(workspace.outline.decks()->row(0).key); });
        show("cards", [&] { workspace.navigator.showCard({}); });
        show("layouts", [&] { editor.click("openLayouts"); });
        show("lab", [&] { workspace.lab.open(Lab::Sweep); });
        show("play", [&] { editor.click("playMode"); });
        workspace.navigator.showMap();
    }

    /// Without drawing a frame, which would take most of the time.
    static void tap(EditorFixture& editor, Qt::Key key) { QTest::keyClick(&editor.window(), key); }

    static void retype(EditorFixture& editor, QQuickItem& field, const QByteArray& text)
    {
        field.forceActiveFocus();
        QMetaObject::invokeMethod(&field, "selectAll");
        for (const char letter : text)
            QTest::keyClick(&editor.window(), letter);
        tap(editor, Qt::Key_Return);
    }

    static void tryField(EditorFixture& editor, QQuickItem& field)
    {
        const QString shown = field.property("text").toString();
        const QByteArray name = field.objectName().toUtf8();
        const Project before = editor.project();
        for (const char* wrong : {"lots", "99999999999999999999"}) {
            retype(editor, field, wrong);
            QVERIFY2(field.property("text") == wrong && field.hasActiveFocus(), name);
            QVERIFY2(!editor.textOf(field.objectName().replace("field.", "problem.")).isEmpty(), name);
        }
        retype(editor, field, (shown.startsWith('-') ? " " : " +") + shown.toUtf8() + ' ');
        QVERIFY2(field.property("text") == shown && field.property("problem").toString().isEmpty(), name);
        QVERIFY2(editor.project() == before, name);
    }

    static void tryDropDown(EditorFixture& editor, QQuickItem& box)
    {
        const QByteArray name = box.objectName().toUtf8();
        const QStringList titles = box.property("titles").toStringList();
        const auto* list = box.property("popup").value<QObject*>();
        const auto pointed = [&] { return list->property("visible").toBool() ? box.property("pointed").toInt() : -1; };
        const QVariant chosen = box.property("chosen");
        QSet<QQuickItem*> tabStops;
        for (QQuickItem* next = box.nextItemInFocusChain(); !tabStops.contains(next);
             next = next->nextItemInFocusChain())
            tabStops << next;
        QVERIFY2(tabStops.contains(&box), name);
        box.forceActiveFocus(Qt::TabFocusReason);
        tap(editor, Qt::Key_Space);
        tap(editor, Qt::Key_Home);
        QVERIFY2(pointed() == 0, name);
        tap(editor, Qt::Key_End);
        QVERIFY2(pointed() == titles.size() - 1, name);
        QTest::keyClick(&editor.window(), titles.front().front().toLower().toLatin1());
        QVERIFY2(pointed() == 0, name);
        tap(editor, Qt::Key_Down);
        QVERIFY2(pointed() == std::min<qsizetype>(1, titles.size() - 1), name);
        tap(editor, Qt::Key_Escape);
        QVERIFY2(pointed() == -1 && box.hasActiveFocus() && box.property("chosen") == chosen, name);
    }

    static void dragBy(EditorFixture& editor, const QQuickItem& item, QPoint way)
    {
        const QPoint from = item.mapToScene(item.boundingRect().center()).toPoint();
        const QPoint to(std::clamp(from.x() + way.x(), 1, editor.window().width() - 1),
                        std::clamp(from.y() + way.y(), 1, editor.window().height() - 1));
        QTest::mousePress(&editor.window(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&editor.window(), to);
        QTest::mouseRelease(&editor.window(), Qt::LeftButton, {}, to);
        editor.settle();
    }

    static void doubleClick(EditorFixture& editor, const QQuickItem& item)
    {
        QTest::mouseDClick(&editor.window(), Qt::LeftButton, {},
                           item.mapToScene(item.boundingRect().center()).toPoint());
        editor.settle();
    }

    /// Of all panes on view, each of which must lie inside its split.
    static QList<QRectF> paneBoxes(EditorFixture& editor)
    {
        QList<QRectF> boxes;
        for (const QQuickItem* split : usable(editor, "QQuickSplitView")) {
            for (const QQuickItem* pane : split->property("contentItem").value<QQuickItem*>()->childItems()) {
                if (!pane->isVisible())
                    continue;
                boxes << QRectF(pane->position(), pane->size());
                if (!split->boundingRect().adjusted(-1, -1, 1, 1).contains(boxes.back()))
                    QTest::qFail(qPrintable("A pane leaves " + split->property("key").toString()), __FILE__, __LINE__);
            }
        }
        return boxes;
    }

    static void dragEachHandle(EditorFixture& editor, QSet<QQuickItem*>& done, int by)
    {
        for (QQuickItem* handle : usable(editor, "QQuickRectangle")) {
            if (handle != nullptr && handle->objectName() == "splitHandle" && !done.contains(handle)) {
                done << handle;
                dragBy(editor, *handle, {by, by});
                paneBoxes(editor);
            }
        }
    }

private slots:
    /// The walks meet only what is on view.
    void noControlIsBuiltPastTheKit()
    {
        const QRegularExpression bare(R"((?<![A-Za-z])(ComboBox|SpinBox|SplitView|TableView) \{|Validator \{)");
        QStringList found;
        for (QDirIterator files(sourcePath("editor"), {"*.qml"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY(file.open(QFile::ReadOnly));
            if (QString::fromUtf8(file.readAll()).contains(bare))
                found << files.fileName();
        }
        found.sort();
        QCOMPARE(found, QStringList({"PlainComboBox.qml", "RememberedSplit.qml"}));
    }

    void everyNumberIsReadOrRefusedInPlaceAndEveryDropDownTakesKeys()
    {
        EditorFixture editor;
        const QRegularExpression number(R"(^-?\d+(\.\d+)?$)");
        QSet<QString> fields;
        QSet<QString> dropDowns;
        const auto tryAll = [&](const QString& /*page*/) {
            for (QQuickItem* field : usable(editor, "QQuickTextField")) {
                if (field != nullptr && field->property("text").toString().contains(number) &&
                    !fields.contains(field->objectName())) {
                    fields << field->objectName();
                    tryField(editor, *field);
                }
            }
            for (QQuickItem* box : usable(editor, "QQuickComboBox")) {
                if (box != nullptr && !dropDowns.contains(box->objectName())) {
                    dropDowns << box->objectName();
                    tryDropDown(editor, *box);
                }
            }
        };
        walk(editor, tryAll);
        editor.press(Qt::CTRL | Qt::Key_G);
        tryAll("generator");
        QVERIFY(fields.contains({"field.brushSize", "field.games", "field.seed", "field.recipe.width"}));
        QVERIFY(dropDowns.contains({"field.symmetry", "field.cardKind", "field.player.1", "field.recipe.size"}));
    }

    void aDialogWaitsForARefusedField()
    {
        EditorFixture editor;
        const Project before = editor.project();
        editor.press(Qt::CTRL | Qt::Key_T);
        editor.click("source.hexagon");
        editor.enter("newWidth", "2,000");
        VERIFY_CONTAINS(editor.textOf("problem.newWidth"), "to 1024");
        editor.click("createNew");
        QVERIFY(editor.project() == before);
        QCOMPARE(editor.textOf("field.newWidth"), "2,000");
        editor.enter("newWidth", "+5");
        QCOMPARE(editor.scenario().tiles.size(), 19);
    }

    void aRefusalEndsWithEscOrItsSubject()
    {
        EditorFixture editor;
        editor.workspace().selection.selectPart({.pieces = {0}});
        editor.settle();
        const QString key = usable(*editor.find("inspector"), "QQuickTextField").back()->objectName().mid(6);
        const QString shown = editor.textOf("field." + key);
        editor.enter(key, "many");
        editor.press(Qt::Key_Escape);
        QCOMPARE(editor.textOf("field." + key), shown);
        editor.enter(key, "many");
        QVERIFY(editor.find("problem." + key) != nullptr);
        editor.workspace().selection.selectPart({.pieces = {1}});
        editor.settle();
        QVERIFY(editor.find("problem." + key) == nullptr);
    }

    void theSymmetryTakesKeysAndAClickLeavesThemWithTheMap()
    {
        EditorFixture editor;
        editor.press(Qt::Key_B);
        const auto chosen = [&] { return editor.find("field.symmetry")->property("chosen").toInt(); };
        const QStringList titles = editor.find("field.symmetry")->property("titles").toStringList();
        editor.click("field.symmetry");
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        QCOMPARE(chosen(), 1);
        QVERIFY(editor.find("canvas")->hasActiveFocus());
        editor.choose("symmetry", titles[2]);
        editor.press(Qt::Key_E);
        QCOMPARE(editor.workspace().edit.tool(), "eraser");

        editor.find("field.symmetry")->forceActiveFocus(Qt::TabFocusReason);
        editor.press(Qt::Key_End);
        QCOMPARE(chosen(), titles.size() - 1);
        editor.press(Qt::Key_B);
        editor.typeKeys(titles[0].left(1));
        QCOMPARE(chosen(), 0);
        QCOMPARE(editor.workspace().edit.tool(), "eraser");
        editor.press(Qt::Key_Escape);
        editor.press(Qt::Key_B);
        QCOMPARE(editor.workspace().edit.tool(), "brush");
    }

    void everyPaneIsDraggedWithinViewRememberedAndReset()
    {
        const Scratch folder;
        QMap<QString, QList<QRectF>> usual;
        QMap<QString, QList<QRectF>> dragged;
        {
            EditorFixture first(folder.path());
            walk(first, [&](const QString& page) { usual[page] = paneBoxes(first); });
            first.press(Qt::Key_F3);
            QSet<QQuickItem*> handles;
            walk(first, [&](const QString& /*page*/) {
                dragEachHandle(first, handles, handles.size() % 2 == 0 ? 2000 : -2000);
            });
            QVERIFY(handles.size() >= 15);
            first.press(Qt::Key_F3);
            walk(first, [&](const QString& page) { dragged[page] = paneBoxes(first); });
            first.press(Qt::Key_F3);
        }
        EditorFixture editor(folder.path());
        walk(editor, [&](const QString& page) {
            QVERIFY2(dragged[page] != usual[page] && paneBoxes(editor) == dragged[page], qPrintable(page));
            if (page != "map" && page != "lab")
                return;
            const QSize size = editor.window().size();
            editor.window().resize(editor.window().minimumSize());
            editor.settle();
            paneBoxes(editor);
            editor.window().resize(size);
            editor.settle();
        });
        editor.useMenu(Qt::Key_V, {"resetLayout"});
        editor.press(Qt::Key_F4);
        walk(editor, [&](const QString& page) { QCOMPARE(paneBoxes(editor), usual[page]); });
    }

    void columnsAreDraggedFittedRememberedAndReset()
    {
        const Scratch folder;
        const auto width = [](EditorFixture& editor) { return editor.find("column.name")->width(); };
        double usual = 0;
        {
            EditorFixture first(folder.path());
            first.click("allCards");
            usual = width(first);
            dragBy(first, *first.find("columnEdge.name"), {60, 0});
        }
        EditorFixture editor(folder.path());
        editor.click("allCards");
        QCOMPARE(width(editor), usual + 60);
        dragBy(editor, *editor.find("columnEdge.name"), {-2000, 0});
        QVERIFY(width(editor) >= 30);
        doubleClick(editor, *editor.find("columnEdge.name"));
        for (const QQuickItem* cell : usable(*editor.find("cards"), "QQuickText"))
            QVERIFY(!cell->parentItem()->objectName().endsWith(".name") || !cell->property("truncated").toBool());
        dragBy(editor, *editor.find("columnEdge.id"), {2000, 0});
        QVERIFY(editor.find("column.id")->width() < 0.6 * editor.find("cards")->width());
        editor.useMenu(Qt::Key_V, {"resetLayout"});
        QCOMPARE(width(editor), usual);
    }

    void theOtherTablesHaveEdgesToo()
    {
        EditorFixture editor;
        const auto widenFirstColumn = [&](QQuickItem* table) {
            QVERIFY(table != nullptr);
            Items edges = usable(*table, "QQuickMouseArea");
            edges.removeIf([](const QQuickItem* edge) { return !edge->objectName().startsWith("columnEdge."); });
            QVERIFY(edges.size() >= 2);
            const QQuickItem* heading = edges.front()->parentItem();
            const double before = heading->width();
            dragBy(editor, *edges.front(), {20, 0});
            QCOMPARE(heading->width(), before + 20);
            doubleClick(editor, *edges.front());
            QVERIFY(heading->width() != before + 20);
        };
        editor.press(Qt::Key_F3);
        widenFirstColumn(editor.find("fairnessHeading.0")->parentItem());

        editor.workspace().lab.open(Lab::Sweep);
        editor.settle();
        editor.enter("axis.0.values", "0, 1");
        editor.enter("games", "1");
        editor.click("runLab");
        const auto& report = *editor.find("report")->property("report").value<ReportModel*>();
        int headings = 0;
        while (headings < report.rowCount() && report.at<ReportLine>(headings).part != report_part::Kind::TableHeadings)
            ++headings;
        QMetaObject::invokeMethod(editor.find("report"), "positionViewAtIndex", Q_ARG(int, headings), Q_ARG(int, 0));
        editor.settle();
        widenFirstColumn(editor.find("report"));

        const Scratch folder;
        folder.write("bugs.csv", "Qty,Name\n3,Ant\n");
        editor.willChoose(folder.path() + "/bugs.csv");
        editor.press(Qt::CTRL | Qt::Key_I);
        widenFirstColumn(editor.find("columnEdge.Qty")->parentItem()->parentItem());
    }
};

HEXWRIGHT_TEST(ControlsTest)

} // namespace hexwright
