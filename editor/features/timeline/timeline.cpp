#include "timeline/timeline.h"

#include "base/typed_numbers.h"
#include "forms/wave_fields.h"
#include "qtbase/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include <numeric>

namespace hexwright {
namespace {

struct TimelineClip : QMimeData {
    TimelineClip(Scenario from, TimelinePart copied) : source(std::move(from)), part(std::move(copied))
    {
        // A clipboard does not keep what has no format.
        setData(QStringLiteral("application/x-hexwright-timeline"), "1");
    }

    Scenario source;
    TimelinePart part;
};

const TimelineClip* timelineClip()
{
    return dynamic_cast<const TimelineClip*>(QGuiApplication::clipboard()->mimeData());
}

std::vector<int> indicesFromTo(std::size_t first, std::size_t end)
{
    std::vector<int> indices(end - first);
    std::iota(indices.begin(), indices.end(), static_cast<int>(first));
    return indices;
}

} // namespace

Timeline::Timeline(Document& document, Selection& selection, FileActions& files)
    : gauge(document, files), typicalRound(document, selection, gauge), maker(document, selection),
      m_document(document), m_selection(selection)
{
    connect(&document, &Document::scenarioReplaced, this, [this] {
        m_cursor = {};
        emit replaced();
    });
    connect(&document, &Document::settled, this, &Timeline::refresh);
    connect(&selection, &Selection::changed, this, &Timeline::followSelection);
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, &Timeline::clipboardChanged);
}

bool Timeline::ownsClipboard()
{
    return timelineClip() != nullptr;
}

void Timeline::refresh()
{
    m_layout = exists() ? TimelineLayout(m_document.scenario()) : TimelineLayout();
    m_cursor.line = std::clamp(m_cursor.line, TimelineCell::ruler, std::max<int>(std::ssize(m_layout.lines) - 1, 0));
    followSelection();
}

/// The cursor keeps to what is selected, wherever an edit or another panel has put that.
void Timeline::followSelection()
{
    emit changed();
    const TimelineEntry* here = m_layout.entryAt(m_cursor.line, m_cursor.round);
    if (selected().size() != 1 || (here != nullptr && here->isIn(selected())))
        return;
    for (int line = 0; line < std::ssize(m_layout.lines); ++line) {
        for (const TimelineEntry& entry : m_layout.lines[line].entries) {
            if (entry.isIn(selected()))
                setCursor({line, entry.wave.round > 0 ? entry.wave.round : m_cursor.round});
        }
    }
}

void Timeline::setCursor(TimelineCell cell)
{
    m_cursor = {std::clamp<int>(cell.line, TimelineCell::ruler, std::ssize(m_layout.lines) - 1),
                std::clamp(cell.round, 1, std::max(m_layout.latest, 1))};
    emit cursorMoved();
}

void Timeline::setHint(const QString& hint)
{
    if (std::exchange(m_hint, hint) != hint)
        emit hintChanged();
}

std::string Timeline::pointOf(int line) const
{
    const TimelineRow* row = m_layout.rowAt(line);
    return row == nullptr ? std::string() : row->point;
}

void Timeline::openAtCursor()
{
    const TimelineRow* row = m_layout.rowAt(m_cursor.line);
    const TimelineEntry* entry = m_layout.entryAt(m_cursor.line, m_cursor.round);
    if (row == nullptr) {
        m_selection.selectRound(m_selection.round() == m_cursor.round ? 0 : m_cursor.round);
    } else if (row->kind != TimelineKind::Wave) {
        selectRow(m_cursor.line);
        emit inspectorWanted();
    } else if (entry == nullptr) {
        beginWave();
    } else {
        if (!entry->isIn(selected()))
            m_selection.selectOnTimeline({.waves = {entry->index}});
        maker.showSelected();
    }
}

void Timeline::toggleAtCursor()
{
    if (const TimelineEntry* entry = m_layout.entryAt(m_cursor.line, m_cursor.round)) {
        TimelinePart part = selected();
        entry->putIn(part, !entry->isIn(part));
        m_selection.selectOnTimeline(std::move(part));
    } else if (m_cursor.line == TimelineCell::ruler) {
        openAtCursor();
    }
}

void Timeline::selectRow(int line)
{
    const TimelineRow* row = m_layout.rowAt(line);
    if (row != nullptr && row->piece >= 0) {
        const int piece = row->piece;
        m_selection.selectPart({.pieces = {piece}});
        emit revealRequested(m_document.scenario().pieces.at(piece).at);
    } else if (row != nullptr) {
        TimelinePart part;
        for (const TimelineEntry& entry : m_layout.lines[line].entries)
            entry.putIn(part);
        m_selection.selectOnTimeline(std::move(part));
    }
}

void Timeline::selectAll()
{
    m_selection.selectOnTimeline({.waves = indicesFromTo(0, m_document.scenario().waves.size())});
}

void Timeline::move(TimelineShift shift, bool copies)
{
    m_document.interrupt();
    const Scenario& scenario = m_document.scenario();
    shift = clampedShift(scenario, selected(), shift, m_layout.latest);
    if (shift == TimelineShift())
        return;
    if (copies)
        add(copyOnTimeline(scenario.name, selected(), shift, m_document.symmetry()));
    else
        m_selection.applyOnTimeline(moveOnTimeline(scenario.name, selected(), shift, m_document.symmetry()));
}

void Timeline::changeSelected(const Message& title, const std::function<void(Wave&)>& change)
{
    m_document.interrupt();
    changeSelectedWaves(m_document, m_selection, title, change);
}

void Timeline::begin(bool isBoss)
{
    if (!hasPoints()) {
        m_document.refuse(Message::tr("waves need a spawn point, so place one on the map first"));
        return;
    }
    if (pointOf(m_cursor.line).empty())
        setCursor({0, m_cursor.round});
    // Unless an empty round has been chosen for it, a boss follows the waves.
    if (isBoss && (m_cursor.round == 1 || hasSelection())) {
        constexpr int earliestUsualRound = 10;
        const Scenario& scenario = m_document.scenario();
        const int last = spanOf(scenario, {indicesFromTo(0, scenario.waves.size())}, rounds()).second;
        setCursor({m_cursor.line, std::max(last + usualWaveGap, earliestUsualRound)});
    }
    emit cursorMoved();
    maker.beginWave(pointOf(m_cursor.line), m_cursor.round, isBoss);
}

void Timeline::add(const Patch& patch)
{
    const std::size_t waves = m_document.scenario().waves.size();
    const std::size_t triggers = m_document.scenario().triggers.size();
    if (!m_document.apply(patch))
        return;
    const Scenario& scenario = m_document.scenario();
    const TimelinePart added{indicesFromTo(waves, scenario.waves.size()),
                             indicesFromTo(triggers, scenario.triggers.size())};
    m_selection.selectOnTimeline(leadersOf(scenario, added, m_document.symmetry()));
}

void Timeline::addTrigger()
{
    m_document.interrupt();
    add(hexwright::addTrigger(m_document.viewpoint().scenario,
                              {.number = m_cursor.round, .effects = {{.kind = EffectKind::Message}}},
                              m_document.symmetry()));
    emit inspectorWanted();
}

void Timeline::setRounds(int rounds)
{
    m_document.interrupt();
    if (rounds != m_layout.rounds)
        m_document.apply(setRoundLimit(m_document.viewpoint().scenario, rounds));
}

QString Timeline::enterRounds(const QString& typed)
try {
    if (const OptionSpec* limit = roundLimitOption(m_document.scenario()))
        setRounds(readWhole(typed.toStdString(), limit->min, limit->max));
    return {};
} catch (const Error& error) {
    return sentence(error.message());
}

void Timeline::cut()
{
    copy();
    m_selection.remove(m_document.symmetry());
}

void Timeline::copy()
{
    m_document.interrupt();
    QGuiApplication::clipboard()->setMimeData(new TimelineClip(m_document.scenario(), selected()));
}

void Timeline::paste()
{
    m_document.interrupt();
    const TimelineCell cell = m_pointer.value_or(m_cursor);
    if (!exists())
        m_document.refuse(Message::tr("the clipboard holds waves or triggers, and these rules have none"));
    else if (const TimelineClip* clip = timelineClip())
        add(pasteOnTimeline(m_document.viewpoint().scenario, clip->source, clip->part, pointOf(cell.line),
                            std::clamp(cell.round, 1, m_layout.latest), m_document.symmetry()));
}

void Timeline::duplicate()
{
    m_document.interrupt();
    const Scenario& scenario = m_document.scenario();
    const auto [first, last] = spanOf(scenario, selected(), m_layout.rounds);
    const TimelineShift shift = clampedShift(scenario, selected(), {.rounds = last - first + 1}, m_layout.latest);
    add(copyOnTimeline(scenario.name, selected(), shift, m_document.symmetry()));
}

} // namespace hexwright
