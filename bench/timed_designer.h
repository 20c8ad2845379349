#pragma once

#include "grid/hex.h"
#include "timed_hand.h"
#include "window/editor_window.h"

#include <QThread>

#include <ctime>

namespace hexwright {

/// Where the edits press.
struct Spots {
    explicit Spots(int side)
        : middle(hexAtOffset(side / 2 + 1, side / 2 + 1)), first(hexAtOffset(1, 1)),
          last(hexAtOffset(side - 2, side - 2)), rim(hexAtOffset(side / 2 + 1, 4))
    {
    }

    [[nodiscard]] std::array<Cell, 4> all() const { return {middle, first, last, rim}; }

    Cell middle;
    Cell first;
    Cell last;
    Cell rim;
};

/// For how long the window's thread kept from its event loop, in milliseconds.
struct Stall {
    double clock = 0;
    double processor = 0;
};

class Designer;

struct TimedEdit {
    const char* name;
    void (*make)(Designer&);
    bool changesProject = true;
    bool hasOwnView = false; ///< so it is not timed again zoomed in
};

/// Makes edits in the real window, and times every turn of the event loop with the frame that follows it.
class Designer {
public:
    Designer(Workspace& worked, QQuickWindow& window, int side)
        : workspace(worked), at(side), m_window(window), m_hand(window)
    {
        QObject::connect(&window, &QQuickWindow::afterAnimating, &m_listener, [this] { m_drawn = true; });
    }

    /// The longest stall of each step: those of the edit, of what follows it, and of undoing and redoing it.
    std::vector<Stall> time(const TimedEdit& timed, bool awaitsChecks)
    {
        m_steps.clear();
        const Project before = document.project();
        timed.make(*this);
        if (timed.changesProject && document.project() == before)
            qFatal("“%s” changed nothing", timed.name);
        // The minimap waits for a pause.
        const QDeadlineTimer pause(140);
        step([] {}, [&] { return pause.hasExpired() && !(awaitsChecks && workspace.analysis.findings.isBehind()); });
        if (document.canUndo()) {
            step([&] { document.undo(); });
            step([&] { document.redo(); });
            step([&] { document.goTo(0); });
        }
        const QDeadlineTimer refill(40); // of the inspector
        step([&] { edit.clearSelection(); }, [&] { return refill.hasExpired(); });
        step([&] { edit.symmetry()->choose("none"); });
        take("brush");
        return m_steps;
    }

    /// Gives the command, and waits for its job, a sharp picture and `done`.
    void step(const std::function<void()>& command, const std::function<bool()>& done = [] { return true; })
    {
        Stall& worst = m_steps.emplace_back();
        const auto turn = [&](const std::function<void()>& input) {
            const double begun = processorTime();
            QElapsedTimer clock;
            clock.start();
            m_drawn = false;
            input();
            if (!m_drawn)
                m_hand.frameAfter([] {});
            worst.clock = std::max(worst.clock, static_cast<double>(clock.nsecsElapsed()) / 1e6);
            worst.processor = std::max(worst.processor, processorTime() - begun);
        };
        turn(command);
        do {
            if (isSharp())
                QThread::msleep(6);
            turn([] {
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            });
        } while (document.job()->running() || !isSharp() || !workspace.inspector.form()->isComplete() || !done());
    }

    void zoomTo(double least)
    {
        BoardCanvas& canvas = *m_canvases.front();
        const bool fits = std::exchange(m_least, least) == least && m_view == canvas.view();
        step([&] {
            if (!fits)
                canvas.fit();
            while (canvas.zoom() < least)
                canvas.zoomIn();
        });
        m_view = canvas.view();
    }

    void take(const QString& tool, ToolVariant variant = ToolVariant::None)
    {
        step([&] {
            edit.chooseTool(tool);
            if (variant != ToolVariant::None)
                edit.chooseVariant(variant);
        });
    }

    /// Presses on the first cell, and releases on the last.
    void drag(std::initializer_list<Cell> cells, Qt::KeyboardModifiers keys = {})
    {
        const auto pointer = [&](Cell cell, Qt::MouseButton button, Qt::MouseButtons held) {
            return Pointer{cell, button, held, keys, centreOf(document.scenario().tiling(), cell)};
        };
        step([&] { edit.pointerMoved(pointer(*cells.begin(), {}, {})); });
        step([&] { edit.pointerPressed(pointer(*cells.begin(), Qt::LeftButton, Qt::LeftButton)); });
        for (const Cell cell : std::span(cells).subspan(1))
            step([&] { edit.pointerMoved(pointer(cell, {}, Qt::LeftButton)); });
        step([&] { edit.pointerReleased(pointer(std::span(cells).back(), Qt::LeftButton, {})); });
        step([&] { edit.pointerLeft(); });
    }

    void selectAll()
    {
        step([&] { edit.selectAll(); });
    }

    /// Enters a value in the inspector.
    void enter(const QString& key, const QVariant& value)
    {
        const Field field = fieldOf(key);
        const bool isChoice = field.control == Field::Control::Choice;
        step([&] {
            workspace.inspector.form()->set(key, isChoice ? field.choices.keys.indexOf(value.toString()) : value);
        });
    }

    Field fieldOf(const QString& key)
    {
        FormModel& form = *workspace.inspector.form();

        const QDeadlineTimer patience(5000);
        if (form.rowOf(key) < 0)
            step([] {}, [&] { return form.rowOf(key) >= 0 || patience.hasExpired(); });
        if (form.rowOf(key) < 0)
            qFatal("There is no field “%s”", qPrintable(key));
        return form.at<Field>(form.rowOf(key));
    }

    /// Calls a method of the object that is of this QML type.
    void invoke(const char* type, const char* method)
    {
        const QList<QObject*> all = m_window.findChildren<QObject*>();
        const auto found = std::ranges::find_if(
            all, [&](const QObject* each) { return QByteArrayView(each->metaObject()->className()).startsWith(type); });
        step([&] {
            if (found == all.end() || !QMetaObject::invokeMethod(*found, method))
                qFatal("There is no %s", type);
        });
    }

    Workspace& workspace;
    Document& document = workspace.document;
    EditController& edit = workspace.edit;
    Spots at;

private:
    static double processorTime()
    {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    }

    [[nodiscard]] QList<BoardCanvas*> allCanvases() const
    {
        return m_window.findChildren<BoardCanvas*>("canvas") + m_window.findChildren<BoardCanvas*>();
    }

    [[nodiscard]] bool isSharp() const
    {
        return std::ranges::all_of(m_canvases, [](const BoardCanvas* one) {
            return one->isSharp() || !one->isVisible() || one->window() == nullptr;
        });
    }

    QQuickWindow& m_window;
    Hand m_hand;
    QList<BoardCanvas*> m_canvases = allCanvases(); ///< the map's first
    double m_least = -1;
    QRectF m_view;
    std::vector<Stall> m_steps;
    bool m_drawn = false;
    QObject m_listener;
};

} // namespace hexwright
