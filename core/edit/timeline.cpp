#include "edit/timeline.h"

#include "edit/map_part.h"
#include "edit/names.h"
#include "model/game_type.h"
#include "model/parameter.h"
#include "model/waves.h"
#include "sentences/sentences.h"

namespace hexwright {
namespace {

int roundsOnTimeline(const ScenarioBody& scenario)
{
    constexpr int withoutLimit = 50;
    const OptionSpec* limit = roundLimitOption(scenario);
    try {
        return limit == nullptr ? withoutLimit : limit->numberIn(scenario.options);
    } catch (const Error&) {
        return limit->numberIn({}); // the checks name the option
    }
}

/// Each entry goes on the top line that is free from its first round on.
void addTimelineRow(TimelineLayout& layout, TimelineRow row, std::vector<TimelineEntry> entries)
{
    row.firstLine = static_cast<int>(layout.lines.size());
    const auto number = static_cast<int>(layout.rows.size());
    layout.lines.push_back({number});
    std::set<int> free{row.firstLine};
    std::multimap<int, int> busyUntil;
    std::ranges::sort(entries, {}, [](const TimelineEntry& entry) { return std::pair(entry.wave.round, entry.index); });
    for (TimelineEntry& entry : entries) {
        while (!busyUntil.empty() && busyUntil.begin()->first < entry.wave.round)
            free.insert(busyUntil.extract(busyUntil.begin()).mapped());
        if (free.empty()) {
            free.insert(static_cast<int>(layout.lines.size()));
            layout.lines.push_back({number});
        }
        const int line = free.extract(free.begin()).value();
        const int last = lastArrivalOf(entry.wave, layout.rounds);
        busyUntil.emplace(last, line);
        layout.latest = std::max(layout.latest, entry.wave.round);
        layout.largestCount = std::max(layout.largestCount, entry.wave.countIn(last));
        layout.tokens.try_emplace(entry.wave.card, Token{.kind = TokenKind::Critter});
        layout.lines[line].entries.push_back(std::move(entry));
    }
    layout.rows.push_back(std::move(row));
}

/// A scenario's cards by their ids.
class TimelineCards {
public:
    explicit TimelineCards(std::span<const Card> cards) : m_cards(cards), m_places(indexById(cards)) {}

    [[nodiscard]] const Card* find(const std::string& id) const
    {
        const auto place = m_places.find(id);
        return place == m_places.end() ? nullptr : &m_cards[place->second];
    }

    [[nodiscard]] Message title(const std::string& id) const
    {
        const Card* card = find(id);
        return Message::verbatim(card == nullptr ? id : card->title());
    }

private:
    std::span<const Card> m_cards;
    std::map<std::string_view, int> m_places;
};

void addRowsOfWaves(TimelineLayout& layout, const Scenario& scenario, const TimelineCards& cards)
{
    std::map<std::string_view, int> pieces;
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        if (scenario.pieces[index].kind == PieceKind::Spawn && !scenario.pieces[index].name.empty())
            pieces.emplace(scenario.pieces[index].name, index);
    }
    std::map<std::string_view, std::vector<TimelineEntry>> entries;
    for (int index = 0; Wave wave : scenario.waves) {
        wave.round = std::max(wave.round, 1); // or one without a round could not be picked and mended
        entries[scenario.waves[index].point].push_back({TimelineKind::Wave, index, wave, cards.title(wave.card)});
        ++index;
    }
    for (const std::string& point : wavePointsOf(scenario)) {
        const bool exists = pieces.contains(point);
        const Message title = exists ? Message::verbatim(point) : Message::tr("“%1” is not on the map").arg(point);
        addTimelineRow(layout, {TimelineKind::Wave, exists ? pieces[point] : -1, point, title},
                       std::move(entries[point]));
    }
    layout.points = static_cast<int>(layout.rows.size());
}

void addRowsOfBreeders(TimelineLayout& layout, const Scenario& scenario, const TimelineCards& cards)
{
    constexpr int flips = 2;
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        const Piece& piece = scenario.pieces[index];
        if (piece.kind != PieceKind::Breeder)
            continue;
        std::vector<TimelineEntry> young;
        if (const Card* card = cards.find(piece.card)) {
            const Wave wave{.round = piece.flipped ? flips : flips + 1, .every = flips, .card = card->spawns};
            if (!wave.card.empty() && wave.round <= layout.rounds)
                young.push_back({TimelineKind::Breeder, index, wave, cards.title(wave.card)});
        }
        const Message title = piece.name.empty() ? cards.title(piece.card) : Message::verbatim(piece.name);
        addTimelineRow(layout, {TimelineKind::Breeder, index, {}, title}, std::move(young));
    }
}

TimelineEntry entryOfTrigger(const Trigger& trigger, int index, const Glossary& glossary)
{
    TimelineEntry entry{TimelineKind::Trigger, index};
    if (trigger.when == TriggerKind::Round)
        entry.wave = {.round = trigger.number, .every = trigger.repeat ? trigger.number : 0};
    for (const Effect& effect : trigger.effects) {
        const Message phrase = phraseOf(effect, glossary);
        entry.caption = entry.caption.empty() ? phrase : Message::tr("%1, then %2").arg(entry.caption).arg(phrase);
        if (effect.kind == EffectKind::Spawn && entry.wave.card.empty()) {
            entry.wave.card = effect.card;
            entry.wave.count = effect.count.value_or(1);
        }
    }
    return entry;
}

bool comesBetween(const Wave& wave, int first, int last, int rounds)
{
    const int latest = lastArrivalOf(wave, std::min(last, rounds));
    return latest >= first && latest <= last;
}

template <typename Thing>
std::vector<int> indicesNamed(const std::vector<Thing>& things, const NameSet& names)
{
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(things); ++index) {
        if (!things[index].name.empty() && names.contains(things[index].name))
            indices.push_back(index);
    }
    return indices;
}

} // namespace

bool TimelineEntry::isIn(const TimelinePart& part) const
{
    return kind != TimelineKind::Breeder &&
           std::ranges::binary_search(kind == TimelineKind::Wave ? part.waves : part.triggers, index);
}

void TimelineEntry::putIn(TimelinePart& part, bool wanted) const
{
    if (kind == TimelineKind::Breeder || isIn(part) == wanted)
        return;
    std::vector<int>& list = kind == TimelineKind::Wave ? part.waves : part.triggers;
    const auto place = std::ranges::lower_bound(list, index);
    if (wanted)
        list.insert(place, index);
    else
        list.erase(place);
}

TimelineLayout::TimelineLayout(const Scenario& scenario) : rounds(roundsOnTimeline(scenario)), latest(rounds)
{
    const TimelineCards cards(scenario.cards);
    addRowsOfWaves(*this, scenario, cards);
    addRowsOfBreeders(*this, scenario, cards);
    // It is slow to make of many cards, and this follows every edit.
    const Glossary glossary = scenario.triggers.empty() ? Glossary() : Glossary(scenario);
    for (int index = 0; const Trigger& trigger : scenario.triggers) {
        addTimelineRow(*this, {.kind = TimelineKind::Trigger, .title = sentenceOf(trigger, glossary)},
                       {entryOfTrigger(trigger, index++, glossary)});
    }
    const std::vector<int> stages = evolutionStages(scenario.cards);
    for (std::size_t index = 0; index < scenario.cards.size(); ++index) {
        const Card& card = scenario.cards[index];
        if (const auto token = tokens.find(card.id); token != tokens.end())
            token->second = {.kind = tokenKindOf(card.kind), .stage = stages[index], .picture = card.picture};
    }
}

const TimelineRow* TimelineLayout::rowAt(int line) const
{
    return line >= 0 && line < std::ssize(lines) ? &rows[lines[line].row] : nullptr;
}

const TimelineEntry* TimelineLayout::entryAt(int line, int round) const
{
    if (rowAt(line) == nullptr)
        return nullptr;
    const auto& entries = lines[line].entries;
    const auto next = std::ranges::upper_bound(entries, round, {}, [](const auto& entry) { return entry.wave.round; });
    if (next == entries.begin())
        return nullptr;
    const TimelineEntry& entry = *std::prev(next);
    return entry.wave.round <= 0 || comesBetween(entry.wave, round, round, rounds) ? &entry : nullptr;
}

TimelinePart TimelineLayout::partIn(int firstLine, int lastLine, int firstRound, int lastRound) const
{
    TimelinePart part;
    for (int line = std::max(firstLine, 0); line <= lastLine && line < std::ssize(lines); ++line) {
        for (const TimelineEntry& entry : lines[line].entries) {
            if (comesBetween(entry.wave, firstRound, lastRound, rounds))
                entry.putIn(part);
        }
    }
    return part;
}

bool hasTimeline(const ScenarioBody& scenario)
{
    return scenario.rules->reads(ScenarioList::Waves) || scenario.rules->reads(ScenarioList::Triggers) ||
           !scenario.waves.empty() || !scenario.triggers.empty();
}

const OptionSpec* roundLimitOption(const ScenarioBody& scenario)
{
    return findParameter(scenario.rules->options, "roundLimit");
}

std::vector<std::string> wavePointsOf(const ScenarioBody& scenario)
{
    std::vector<std::string> points;
    NameSet known;
    for (const Piece& point : scenario.piecesOf(PieceKind::Spawn)) {
        if (!point.name.empty() && known.insert(point.name).second)
            points.push_back(point.name);
    }
    for (const Wave& wave : scenario.waves) {
        if (known.insert(wave.point).second)
            points.push_back(wave.point);
    }
    return points;
}

int lastArrivalOf(const Wave& wave, int rounds)
{
    return std::max(wave.round, lastRoundOf(wave, rounds));
}

MapPart placesOf(const ScenarioBody& scenario, const TimelinePart& part)
{
    NameSet pieces;
    NameSet lanes;
    NameSet areas;
    for (const int index : part.waves) {
        pieces.insert(scenario.waves.at(index).point);
        lanes.insert(scenario.waves[index].lane);
    }
    for (const int index : part.triggers) {
        const Trigger& trigger = scenario.triggers.at(index);
        if (trigger.when == TriggerKind::Area)
            areas.insert(trigger.subject);
        else if (trigger.when == TriggerKind::Destroyed)
            pieces.insert(trigger.subject);
        for (const Effect& effect : trigger.effects) {
            pieces.insert(effect.point);
            lanes.insert(effect.lane);
        }
    }
    return {{},
            indicesNamed(scenario.pieces, pieces),
            indicesNamed(scenario.lanes, lanes),
            indicesNamed(scenario.areas, areas)};
}

} // namespace hexwright
