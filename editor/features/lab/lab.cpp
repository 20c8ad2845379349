#include "lab/lab.h"

namespace hexwright {

Lab::Lab(Document& document, FileActions& files, Navigator& navigator)
    : meter(document, files), m_navigator(navigator),
      m_context{document, files, meter, std::bind_front(&Lab::watchRequested, this),
                std::bind_front(&Lab::replayRequested, this)}
{
    connect(&document, &Document::settled, this, &Lab::follow);
    connect(&m_context.shelf, &ResultShelf::listed, this, &Lab::follow);
    connect(&m_playtests, &PlaytestsTab::tableChosen, this, &Lab::playtestTableChosen);
    connect(&m_playtests, &PlaytestsTab::replayAdded, this, [this] { open(Playtests); });
    connect(&files, &FileActions::gamesArrived, this, &Lab::follow);
    connect(&files, &FileActions::adopted, this, [this] {
        for (LabTab* each : m_tabs)
            each->reset();
    });
}

QStringList Lab::titles() const
{
    QStringList titles;
    for (const LabTab* each : m_tabs)
        titles << each->title();
    return titles;
}

void Lab::choose(int tab)
{
    m_context.document.commitDraft();
    m_current = tab;
    follow();
    emit tabChanged();
}

void Lab::open(int tab)
{
    choose(tab);
    m_navigator.showLab();
}

void Lab::explainMeter()
{
    open(Why);
    m_why.explainMeter();
}

void Lab::wait()
{
    meter.wait();
    while (m_context.shelf.job()->running() || (m_onView != nullptr && m_onView->job()->running())) {
        m_context.shelf.job()->wait();
        if (m_onView != nullptr)
            m_onView->job()->wait();
    }
}

void Lab::follow()
{
    LabTab* const wanted = m_context.document.viewpoint().page == Viewpoint::Page::Lab ? tab() : nullptr;
    LabTab* const left = std::exchange(m_onView, wanted);
    if (left != nullptr && left != wanted)
        left->leave();
    if (wanted == nullptr)
        return;
    wanted->followProject();
    if (left != wanted)
        m_context.shelf.list();
}

} // namespace hexwright
