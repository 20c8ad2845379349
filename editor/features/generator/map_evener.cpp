#include "generator/map_evener.h"

#include "generator/own_map.h"
#include "qtbase/text.h"

namespace hexwright {

MapEvener::MapEvener(Document& document) : m_document(document)
{
    connect(&evening, &Evening::changed, this, &MapEvener::changed);
    connect(&evening, &Evening::ended, this, &MapEvener::showResult);
    connect(&document, &Document::changed, this, [this] {
        if (m_source && *m_source != m_document.scenario()) {
            close();
            m_document.refuse(Message::tr("the project has changed meanwhile; try again"));
        }
    });
}

QString MapEvener::beforeTitle() const
{
    return hasChanges() ? tr("Before, the sides win %1").arg(translated(evening.result()->before.text()))
                        : tr("The map as it is");
}

QString MapEvener::afterTitle() const
{
    return hasChanges() ? tr("After, the sides win %1").arg(translated(evening.result()->after.text())) : QString();
}

void MapEvener::begin()
{
    m_document.interrupt();
    if (const std::optional<Message> obstacle = balance::obstacleToEvening(m_document.scenario())) {
        m_document.refuse(*obstacle);
        return;
    }
    m_source = m_document.scenario();
    before.show(viewOf(*m_source), overlayOfMap(*m_source));
    constexpr std::uint64_t usualSeed = 1;
    evening.start({evenOutKeeping, std::tuple(*m_source, KeptOfMap{guardedLayersOf(m_document)}, usualSeed)});
    emit begun();
    emit before.boardReplaced();
}

void MapEvener::showResult()
{
    if (!hasChanges())
        return;
    const balance::EvenedMap& evened = *evening.result();
    after.show(viewOf(evened.map), overlayOfMap(evened.map, evened.changedCells, m_source->tiles));
    BoardOverlay overlay = overlayOfMap(*m_source, evened.changedCells);
    for (std::size_t index = 0; index < std::min(m_source->pieces.size(), evened.map.pieces.size()); ++index) {
        if (m_source->pieces[index].at != evened.map.pieces[index].at)
            overlay.arrows.push_back({m_source->pieces[index].at, evened.map.pieces[index].at});
    }
    before.show(viewOf(*m_source), overlay);
    emit before.boardReplaced();
    emit after.boardReplaced();
}

void MapEvener::apply()
{
    if (!hasChanges())
        return;
    const Patch patch = replaceMap(Message::tr("Even out"), evening.result()->map);
    close();
    m_document.apply(patch);
}

void MapEvener::close()
{
    if (!std::exchange(m_source, std::nullopt))
        return;
    evening.forget();
    before.show({}, {});
    after.show({}, {});
    emit finished();
}

} // namespace hexwright
