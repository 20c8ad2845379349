#include "base/random.h"
#include "samples/samples.h"
#include "support/test.h"
#include "tools/edit_controller.h"

namespace hexwright {
namespace {

/// Uses every tool and command at random, in the middle of drags too.
class RestlessDesigner {
public:
    RestlessDesigner(EditController& edit, Document& document, int seed)
        : m_edit(edit), m_document(document), m_random(seed)
    {
    }

    void act()
    {
        const CellBox& box = m_box;
        m_pointer.cell = m_random.below(3) > 0
                             ? Cell{m_random.between(box.min.q, box.max.q), m_random.between(box.min.r, box.max.r)}
                             : m_pointer.cell;
        m_pointer.point = centreOf(m_document.scenario().tiling(), m_pointer.cell);
        m_pointer.modifiers = oneOf<Qt::KeyboardModifier>({{}, {}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
        switch (m_random.below(12)) {
        case 0: changeTool(); break;
        case 1:
        case 2: command(); break;
        case 3: changeSetting(); break;
        case 4:
        case 5:
        case 6: m_edit.pointerPressed(m_pointer); break;
        case 7:
        case 8: m_edit.pointerMoved(m_pointer); break;
        default: m_edit.pointerMoved(m_pointer); m_edit.pointerReleased(m_pointer);
        }
    }

private:
    template <typename Item>
    Item oneOf(const QList<Item>& items)
    {
        return items[m_random.below(static_cast<int>(items.size()))];
    }

    void changeTool()
    {
        m_edit.chooseTool(oneOf<QString>({"select", "select", "select", "brush", "fill", "eraser", "area", "lane",
                                          "lane", "start", "breeder", "synthesizer", "spawn", "unit", "centre"}));
        if (const QList<ToolVariant> variants = m_edit.inHand().variants; !variants.isEmpty())
            m_edit.chooseVariant(oneOf(variants));
    }

    void changeSetting()
    {
        FormModel& form = m_random.below(4) == 0 ? *m_edit.symmetry()->form() : *m_edit.settings();
        if (form.rowCount({}) == 0 || m_edit.tool() == u"stamp")
            return;
        const auto field = form.at<Field>(m_random.below(form.rowCount()));
        form.set(field.key,
                 m_random.below(field.choices.keys.isEmpty() ? 4 : static_cast<int>(field.choices.keys.size())));
    }

    void command()
    {
        switch (m_random.below(15)) {
        case 0: m_edit.deleteSelection(); break;
        case 1: m_document.undo(); break;
        case 2: m_document.redo(); break;
        case 3: m_edit.clips()->cut(); break;
        case 4: m_edit.clips()->paste(); break;
        case 5: m_edit.clips()->duplicate(); break;
        case 6: m_edit.turn(1); break;
        case 7: m_edit.flip(m_random.below(2) == 0); break;
        case 8: m_edit.turnFacing(-1); break;
        case 9: m_edit.symmetry()->makeSymmetric(); break;
        case 10: m_edit.symmetry()->turnAxis(); break;
        case 11: m_edit.cancel(); break;
        case 12: m_edit.chooseTileType(oneOf<QString>({"generic", "difficult", "wall", "loot"})); break;
        case 13: m_edit.resize(m_random.between(-1, 1)); break;
        default: m_edit.pointerPressed({m_pointer.cell, Qt::RightButton, Qt::RightButton});
        }
    }

    EditController& m_edit;
    Document& m_document;
    Random m_random;
    CellBox m_box = m_document.scenario().tiles.bounds();
    Pointer m_pointer{{}, Qt::LeftButton, Qt::LeftButton};
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void editsOfEveryKindAllUndoAndRedo()
    {
        QStringList titles;
        for (int seed = 1; seed <= 24; ++seed) {
            Document document;
            Selection selection(document);
            EditController edit(document, selection);
            Project first = sampleProject();
            std::ranges::rotate(first.scenarios, first.scenarios.begin() + seed % std::ssize(first.scenarios));
            if (seed % 5 == 0)
                first.scenarios.front().edit().grid = GridKind::Square;
            document.reset(first, false);

            RestlessDesigner designer(edit, document, seed);
            for (int step = 0; step < 800; ++step)
                designer.act();
            while (document.canRedo())
                document.redo();
            const Project last = document.project();
            for (; document.canUndo(); document.undo())
                titles << document.undoText();
            QVERIFY(document.project() == first);
            while (document.canRedo())
                document.redo();
            QVERIFY(document.project() == last);
        }
        for (const char* kind : {"Paint tiles",
                                 "Paint levels",
                                 "Paint owners",
                                 "Fill",
                                 "Erase tiles",
                                 "Erase lanes",
                                 "Paint an area",
                                 "Trim an area",
                                 "Draw a lane",
                                 "Add a waypoint",
                                 "Change a lane's width",
                                 "Place the start",
                                 "Move the selection",
                                 "Rotate the selection",
                                 "Flip the selection",
                                 "Rotate a facing",
                                 "Delete the selection",
                                 "Cut",
                                 "Paste",
                                 "Duplicate",
                                 "Make symmetric"})
            QVERIFY2(!titles.filter(kind).isEmpty(), kind);
    }
};

HEXWRIGHT_TEST(RandomEditsTest)

} // namespace hexwright
