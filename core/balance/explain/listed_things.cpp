#include "balance/explain/thing_lists.h"
#include "model/game_type.h"

namespace hexwright::balance {
namespace {

/// The same for two triggers that differ only in where they are and what they tell.
Trigger withoutPlaces(Trigger trigger)
{
    if (trigger.when == TriggerKind::Area || trigger.when == TriggerKind::Destroyed)
        trigger.subject.clear();
    std::erase_if(trigger.effects, [](const Effect& effect) { return effect.kind == EffectKind::Message; });
    for (Effect& effect : trigger.effects) {
        effect.point.clear();
        effect.lane.clear();
        effect.at.reset();
    }
    return trigger;
}

class ThingLister {
public:
    explicit ThingLister(const Scenario& scenario) : m_scenario(scenario), m_goal(scenario)
    {
        for (const Piece& piece : scenario.pieces) {
            if (!piece.name.empty())
                m_namedPieces.emplace(piece.name, piece.at);
        }
    }

    std::vector<PlacedThing> run() &&
    {
        const Rules rules = m_scenario.rules;
        for (int place = 0; place < std::ssize(m_scenario.pieces); ++place)
            addPiece(place);
        for (int place = 0; rules->reads(ScenarioList::Waves) && place < std::ssize(m_scenario.waves); ++place)
            addWave(place);
        for (int place = 0; rules->walkUnit == WalkUnit::Rounds && place < std::ssize(m_scenario.lanes); ++place)
            addLane(place);
        for (int place = 0; rules->reads(ScenarioList::Triggers) && place < std::ssize(m_scenario.triggers); ++place)
            addTrigger(place);
        return std::move(m_placed);
    }

private:
    void addPiece(int place)
    {
        const Piece& piece = m_scenario.pieces[place];
        if (!m_scenario.rules->reads(piece.kind) || piece.kind == PieceKind::Start || piece.kind == PieceKind::Spawn ||
            m_goal.has(piece))
            return;
        const std::string kind(nameOf(piece.kind));
        const std::string& card = piece.card.empty() ? kind : piece.card;
        const int seat = piece.kind == PieceKind::Unit ? piece.seat : wildSeat;
        m_placed.push_back({Thing{ThingKind::Piece, piece.name.empty() ? card : piece.name, {piece.at}, {place}},
                            (seat == wildSeat ? kind : "own") + ' ' + card,
                            {piece.count, piece.flipped ? 1 : 0},
                            seat,
                            hexesOf(m_scenario.lanes, piece.lane)});
    }

    void addWave(int place)
    {
        const Wave& wave = m_scenario.waves[place];
        const auto point = m_namedPieces.find(wave.point);
        if (point == m_namedPieces.end() || m_goal.hasCard(wave.card))
            return;
        m_placed.push_back({Thing{ThingKind::Wave, wave.point, {point->second}, {place}},
                            wave.card,
                            {wave.round, wave.every, wave.count, wave.until, wave.grows},
                            wildSeat,
                            hexesOf(m_scenario.lanes, wave.lane)});
    }

    void addLane(int place)
    {
        const Lane& lane = m_scenario.lanes[place];
        const std::set<Cell> hexes(lane.hexes.begin(), lane.hexes.end());
        if (!hexes.empty())
            m_placed.push_back({Thing{ThingKind::Lane, lane.name, {hexes.begin(), hexes.end()}, {place}}});
    }

    void addTrigger(int place)
    {
        const Trigger& trigger = m_scenario.triggers[place];
        const Trigger bare = withoutPlaces(trigger);
        if (bare.effects.empty() || m_goal.has(trigger.effects))
            return;
        std::set<Cell> at;
        std::vector<Cell> lanes;
        const auto addPiece = [&](const std::string& name) {
            if (const auto piece = m_namedPieces.find(name); piece != m_namedPieces.end())
                at.insert(piece->second);
        };
        if (trigger.when == TriggerKind::Area)
            std::ranges::copy(hexesOf(m_scenario.areas, trigger.subject), std::inserter(at, at.end()));
        if (trigger.when == TriggerKind::Destroyed)
            addPiece(trigger.subject);
        for (const Effect& effect : trigger.effects) {
            addPiece(effect.point);
            std::ranges::copy(hexesOf(m_scenario.lanes, effect.lane), std::back_inserter(lanes));
            if (effect.at)
                at.insert(*effect.at);
        }
        const auto sort = std::ranges::find(m_sortsOfTrigger, bare) - m_sortsOfTrigger.begin();
        if (sort == std::ssize(m_sortsOfTrigger))
            m_sortsOfTrigger.push_back(bare);
        m_placed.push_back({Thing{ThingKind::Trigger, std::to_string(place + 1), {at.begin(), at.end()}, {place}},
                            std::to_string(sort),
                            {},
                            wildSeat,
                            lanes});
    }

    /// Of a lane or an area.
    template <typename Named>
    static std::vector<Cell> hexesOf(const std::vector<Named>& list, const std::string& name)
    {
        const auto found = name.empty() ? list.end() : std::ranges::find(list, name, &Named::name);
        return found == list.end() ? std::vector<Cell>() : found->hexes;
    }

    const Scenario& m_scenario;
    GoalParts m_goal;
    std::map<std::string, Cell> m_namedPieces;

    std::vector<Trigger> m_sortsOfTrigger;
    std::vector<PlacedThing> m_placed;
};

} // namespace

std::vector<PlacedThing> piecesAndLists(const Scenario& scenario)
{
    return ThingLister(scenario).run();
}

} // namespace hexwright::balance
