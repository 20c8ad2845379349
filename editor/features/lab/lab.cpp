#include "lab/lab.h"

#include "edit/scenario_edits.h"
#include "model/limits.h"
#include "model/typed_values.h"
#include "qtbase/text.h"

namespace hexwright {

Lab::Lab(Document& document, FileActions& files, Navigator& navigator)
    : meter(document, files), m_navigator(navigator),
      m_context{document, files, meter, std::bind_front(&Lab::watchRequested, this),
                std::bind_front(&Lab::replayRequested, this)}
{
    connect(&document, &Document::settled, this, &Lab::follow);
    connect(&document, &Document::settled, this, &Lab::wantedMinutesChanged);
    connect(&m_context.shelf, &ResultShelf::listed, this, &Lab::follow);
    connect(&m_context.shelf, &ResultShelf::batchPlayed, this, &Lab::batchPlayed);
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

void Lab::suggest()
{
    open(Suggestions);
    m_suggestions.run();
}

QString Lab::wantedMinutes() const
{
    const std::optional<Band>& band = m_context.document.scenario().targets.minutes;
    if (!band)
        return {};
    const int middle = (band->least + band->most) / 2;
    if (middle > 0 && readBand(std::to_string(middle), limits::number, TypedUnit::Minutes) == *band)
        return QString::number(middle);
    return qstring(shownBand(*band));
}

QString Lab::aimAtMinutes(const QString& typed)
try {
    Document& document = m_context.document;
    const std::string text = typed.trimmed().toStdString();
    const std::optional<Band> band =
        text.empty() ? std::nullopt : std::optional(readBand(text, limits::number, TypedUnit::Minutes));
    // With the pace written down, the command line judges the target as the editor does.
    const std::optional<balance::Pace> pace =
        document.project().playtests->empty() ? balance::assumedPaceOf(document.scenario()) : std::nullopt;
    const auto aim = [band, pace](ProjectScenario& scenario) {
        if (std::exchange(scenario.targets.minutes, band) == band || !band)
            return;
        scenario.targets.rounds.reset();
        if (pace && !pace->exact)
            scenario.options[std::string(scenario.rules->paceOption)] =
                static_cast<std::int64_t>(pace->minutesPerRound.value);
    };
    document.apply(changeScenario(document.scenario().name, Message::tr("Change the wanted length"), aim));
    return {};
} catch (const Error& error) {
    return sentence(error.message());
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
