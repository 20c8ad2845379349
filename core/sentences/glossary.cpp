#include "sentences/glossary.h"

#include "model/game_type.h"
#include "model/parameter_walk.h"
#include "sentences/tokens.h"

namespace hexwright {

using sentences::spellingOf;
using sentences::withoutEnding;

bool Glossary::Entry::is(ReferenceKind wanted, std::span<const CardKind> cardKinds) const
{
    return kind == wanted && (cardKinds.empty() || std::ranges::count(cardKinds, cardKind) > 0);
}

Glossary::Glossary()
{
    for (const TerrainSpec& terrain : terrainSpecs())
        add({ReferenceKind::TileType, std::string(terrain.id), terrain.title.english()});
}

Glossary::Glossary(std::span<const Card> cards) : Glossary()
{
    add(cards);
}

Glossary::Glossary(const Scenario& scenario) : Glossary(scenario, scenario.cards, scenario.decks) {}

Glossary::Glossary(const ScenarioBody& scenario, std::span<const Card> cards, std::span<const Deck> decks)
    : Glossary(cards)
{
    add(scenario);
    add(decks);
    m_idleFields = scenario.rules->idleCardFields(scenario.options);
    m_openness = Openness::Counters;
}

const Glossary& Glossary::ofAnyName()
{
    static const Glossary open = [] {
        Glossary glossary;
        glossary.m_openness = Openness::All;
        return glossary;
    }();
    return open;
}

void Glossary::add(Entry entry)
{
    if (entry.id.empty() || !m_byId.emplace(std::pair(entry.kind, entry.id), m_entries.size()).second)
        return;
    if (entry.title.empty())
        entry.title = entry.id;
    const std::string byId = withoutEnding(spellingOf(entry.id));
    m_bySpelling.emplace(byId, m_entries.size());
    if (std::string byTitle = withoutEnding(spellingOf(entry.title)); byTitle != byId)
        m_bySpelling.emplace(std::move(byTitle), m_entries.size());
    m_entries.push_back(std::move(entry));
}

void Glossary::addCountersOf(const auto& parts)
{
    forEachParameter(parts, [&](const auto& thing, const auto& parameter) {
        if (parameter.refersTo(ReferenceKind::Counter))
            add({ReferenceKind::Counter, parameter.textIn(thing)});
    });
}

void Glossary::add(std::span<const Card> cards)
{
    const std::vector<int> stages = evolutionStages(cards);
    for (std::size_t index = 0; const Card& card : cards) {
        add({ReferenceKind::Card, card.id, card.name, card.kind, false, stages[index++]});
        if (!card.genus.empty())
            m_genera.emplace(spellingOf(card.genus), card.genus);
        addCountersOf(card.effects);
        addCountersOf(card.abilities);
    }
}

void Glossary::add(std::span<const Deck> decks)
{
    for (const Deck& deck : decks)
        add({ReferenceKind::Deck, deck.name});
}

void Glossary::add(const ScenarioBody& scenario)
{
    for (const TileType& type : scenario.tileTypes) {
        add({ReferenceKind::TileType, type.id, type.name});
        addCountersOf(type.abilities);
    }
    for (const Piece& piece : scenario.pieces)
        add({piece.kind == PieceKind::Spawn ? ReferenceKind::SpawnPoint : ReferenceKind::Piece, piece.name});
    for (const Lane& lane : scenario.lanes)
        add({ReferenceKind::Lane, lane.name});
    for (const Area& area : scenario.areas)
        add({ReferenceKind::Area, area.name});
    addCountersOf(scenario.triggers);
}

void Glossary::prefer(const std::string& card)
{
    if (const auto found = m_byId.find({ReferenceKind::Card, card}); found != m_byId.end())
        m_entries[found->second].isPreferred = true;
}

bool Glossary::mayKnow(const std::string& spelling) const
{
    const auto longer = m_bySpelling.lower_bound(spelling + ' ');
    return m_bySpelling.contains(withoutEnding(spelling)) ||
           (longer != m_bySpelling.end() && longer->first.starts_with(spelling + ' '));
}

bool Glossary::isOpen(ReferenceKind kind) const
{
    if (m_openness == Openness::Counters)
        return kind == ReferenceKind::Counter;
    return m_openness == Openness::All || kind != ReferenceKind::Card;
}

int Glossary::stageOf(const std::string& card) const
{
    const auto found = m_byId.find({ReferenceKind::Card, card});
    return found == m_byId.end() ? 0 : m_entries[found->second].stage;
}

std::string_view Glossary::titleOf(ReferenceKind kind, std::string_view id) const
{
    const auto found = m_byId.find({kind, std::string(id)});
    return found == m_byId.end() ? id : m_entries[found->second].title;
}

std::vector<const Glossary::Entry*> Glossary::meaningsOf(std::string_view name, const Referent& referent) const
{
    const std::string spelling = spellingOf(name);
    std::vector<const Entry*> best;
    std::array<bool, 5> bestFit{};
    const auto [first, last] = m_bySpelling.equal_range(withoutEnding(spelling));
    for (auto each = first; each != last; ++each) {
        const Entry& entry = m_entries[each->second];
        const std::array fit{entry.is(referent.kind, referent.accepted), entry.id == name, entry.title == name,
                             entry.title == name || spellingOf(entry.title) == spelling ||
                                 spellingOf(entry.id) == spelling,
                             entry.isPreferred};
        if (entry.kind != referent.kind || fit < bestFit)
            continue;
        if (fit > bestFit)
            best.clear();
        bestFit = fit;
        best.push_back(&entry);
    }
    return best;
}

} // namespace hexwright
