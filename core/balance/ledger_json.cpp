#include "balance/ledger_json.h"

#include "balance/count_json.h"
#include "balance/ledger_figures.h"
#include "balance/result_json.h"

namespace hexwright::balance {
namespace {

JsonLine abilityLine(const AbilityFigures& ability)
{
    JsonLine line;
    line.add(ability.held.card != nullptr ? "card" : "tileType", ability.held.holderId()).add("name", ability.name());
    return line;
}

std::string counterJson(const CounterFigures& counter)
{
    const auto waveJson = [](const CounterFigures::OfWave& wave) {
        return JsonLine()
            .add("round", wave.round)
            .add("count", wave.counted)
            .raw("mean", realJson(meanOf(wave.counted, wave.came.games)))
            .json();
    };
    return JsonLine()
        .add("name", counter.name)
        .raw("mean", realJson(counter.atTheEnd->mean().value))
        .raw("counts", jsonList(counter.atTheEnd->counts(),
                                [](const auto& entry) { return countsJson({entry.first, entry.second}); }))
        .raw("byWave", jsonList(counter.waves, waveJson))
        .json();
}

std::string happeningJson(std::string_view key, const std::pair<const Ledger::Pair, std::int64_t>& entry)
{
    return JsonLine().add(key, entry.first.first).add("round", entry.first.second).add("games", entry.second).json();
}

class LedgerReader {
public:
    explicit LedgerReader(const BatchResult& result)
        : m_scenario(*result.scenario), m_games(result.tally.games), m_cards(indexById(m_scenario.cards)),
          m_counters(countersIn(m_scenario))
    {
    }

    void readAbilities(const JsonValue& list)
    {
        for (int index = 0; const JsonValue& item : partsOf(list, abilitiesIn(m_scenario).size())) {
            JsonFields fields(item);
            const AbilityCounts counts{readCount(fields.require("firings")),
                                       readCount(fields.require("games"), m_games),
                                       readCount(fields.require("damage"))};
            if (counts != AbilityCounts{})
                ledger.abilities[index] = counts;
            ++index;
        }
    }

    void readDamage(JsonFields& fields)
    {
        const auto card = fields.find("card");
        ledger.damage[{fields.require("seat").integer(0, limits::seats), card ? cardOf(*card) : Ledger::nobody}] = {
            readCount(fields.require("dealt")), readCount(fields.require("taken"))};
    }

    void readWave(JsonFields& fields)
    {
        ledger.waves[roundIn(fields)] = {readCount(fields.require("games"), m_games),
                                         readCount(fields.require("figures"))};
    }

    void readCounter(JsonFields& fields)
    {
        const JsonValue name = fields.require("name");
        const auto found = std::ranges::lower_bound(m_counters, name.text());
        if (found == m_counters.end() || *found != name.text())
            name.fail(Message::tr("the scenario has no counter “%1”").arg(name.text()));
        const auto counter = static_cast<int>(found - m_counters.begin());
        const JsonValue counts = fields.require("counts");
        for (const JsonValue entry : counts.items()) {
            const std::vector<JsonValue> row = partsOf(entry, 2);
            ledger.counters[counter].add(row[0].integer(-Ledger::mostCounted, Ledger::mostCounted),
                                         readCount(row[1], m_games));
        }
        if (ledger.counters[counter].total() != m_games)
            counts.fail(Message::tr("these counts do not add up to the number of games"));
        for (const JsonValue item : fields.require("byWave").items()) {
            JsonFields wave(item);
            if (const std::int64_t counted = readCount(wave.require("count"), mostCount, -mostCount); counted != 0)
                ledger.countedByWave[{counter, roundIn(wave)}] = counted;
        }
    }

    void readHealth(JsonFields& fields)
    {
        const Ledger::Pair key(fields.require("piece").integer(0, static_cast<int>(m_scenario.pieces.size()) - 1),
                               cardOf(fields.require("card")));
        if (const std::int64_t games = readCount(fields.require("games"), m_games); games > 0)
            ledger.survivors[key] = {games, readCount(fields.require("health")),
                                     readCount(fields.require("fullHealth"))};
    }

    void readRound(JsonFields& fields)
    {
        const JsonValue round = fields.require("round");
        if (round.integer(1, Ledger::mostRounds) != std::ssize(ledger.rounds) + 1)
            round.fail(Message::tr("the rounds must follow one another from 1"));
        const std::int64_t games = readCount(fields.require("games"), m_games);
        ledger.rounds.push_back({games, readCount(fields.require("lost"), games),
                                 readCount(fields.require("wildFigures")), readCount(fields.require("wildHealth")),
                                 readCount(fields.require("healthLost"))});
    }

    void readTriggered(JsonFields& fields)
    {
        readHappening(fields, "trigger", m_scenario.triggers.size(), ledger.triggered);
    }
    void readBred(JsonFields& fields) { readHappening(fields, "piece", m_scenario.pieces.size(), ledger.bred); }

    Ledger ledger;

private:
    void readHappening(JsonFields& fields, std::string_view key, std::size_t things,
                       std::map<Ledger::Pair, std::int64_t>& games) const
    {
        const int thing = fields.require(key).integer(0, static_cast<int>(things) - 1);
        const int round = fields.require("round").integer(1, static_cast<int>(ledger.rounds.size()));
        games[{thing, round}] = readCount(fields.require("games"), ledger.rounds[round - 1].games);
    }

    static int roundIn(JsonFields& fields) { return fields.require("round").integer(1, limits::number); }

    [[nodiscard]] int cardOf(const JsonValue& id) const
    {
        const auto found = m_cards.find(id.text());
        if (found == m_cards.end())
            id.fail(Message::tr("the scenario has no card “%1”").arg(id.text()));
        return found->second;
    }

    const Scenario& m_scenario;
    std::int64_t m_games;
    std::map<std::string_view, int> m_cards;
    std::vector<std::string> m_counters;
};

} // namespace

void writeLedger(JsonLines& lines, const BatchResult& result)
{
    const Scenario& scenario = *result.scenario;
    const auto list = [&](std::string_view key, const auto& items, const auto& toJson) {
        if (items.empty())
            return;
        lines.field(key, "[");
        for (const auto& item : items)
            lines.item(toJson(item));
        lines.endList();
    };
    const auto perGame = [&](std::int64_t sum) { return realJson(meanOf(sum, result.tally.games)); };

    const std::vector<AbilityFigures> abilities = abilityFiguresOf(result);
    list("abilities", abilities, [&](const AbilityFigures& ability) {
        const auto& [firings, games, damage] = ability.counts;
        return abilityLine(ability)
            .add("on", ability.held.ability.on)
            .add("firings", firings)
            .add("games", games)
            .add("damage", damage)
            .raw("perGame", perGame(firings))
            .raw("share", perGame(games))
            .json();
    });
    std::vector<AbilityFigures> unused;
    std::ranges::copy_if(abilities, std::back_inserter(unused), &AbilityFigures::neverUsed);
    if (!abilities.empty())
        lines.field("neverUsed",
                    jsonList(unused, [](const AbilityFigures& ability) { return abilityLine(ability).json(); }));
    list("damage", result.tally.ledger.damage, [&](const auto& entry) {
        const auto [seat, card] = entry.first;
        return JsonLine()
            .add("seat", seat)
            .unlessDefault("card", card == Ledger::nobody ? std::string() : scenario.cards[card].id)
            .add("dealt", entry.second.dealt)
            .add("taken", entry.second.taken)
            .json();
    });
    list("waves", result.tally.ledger.waves, [](const auto& entry) {
        return JsonLine()
            .add("round", entry.first)
            .add("games", entry.second.games)
            .add("figures", entry.second.figures)
            .json();
    });
    list("counters", counterFiguresOf(result), counterJson);
    list("healthLeft", healthFiguresOf(result), [&](const HealthFigures& figures) {
        const auto& [piece, card, left] = figures;
        return JsonLine()
            .add("piece", static_cast<int>(piece - scenario.pieces.data()))
            .unlessDefault("name", piece->name)
            .add("seat", piece->seat)
            .add("card", card->id)
            .add("games", left.games)
            .add("health", left.health)
            .add("fullHealth", left.fullHealth)
            .json();
    });
    const Ledger& ledger = result.tally.ledger;
    list("pressure", ledger.rounds, [&](const RoundCounts& round) {
        return JsonLine()
            .add("round", static_cast<int>(&round - ledger.rounds.data()) + 1)
            .add("games", round.games)
            .add("lost", round.lost)
            .add("wildFigures", round.wildFigures)
            .add("wildHealth", round.wildHealth)
            .add("healthLost", round.healthLost)
            .json();
    });
    list("triggered", ledger.triggered, std::bind_front(happeningJson, "trigger"));
    list("bred", ledger.bred, std::bind_front(happeningJson, "piece"));
}

Ledger readLedger(JsonFields& fields, const BatchResult& result)
{
    LedgerReader reader(result);
    if (const auto abilities = fields.find("abilities"))
        reader.readAbilities(*abilities);
    for (const auto& [key, read] : {std::pair("damage", &LedgerReader::readDamage),
                                    {"waves", &LedgerReader::readWave},
                                    {"counters", &LedgerReader::readCounter},
                                    {"healthLeft", &LedgerReader::readHealth},
                                    {"pressure", &LedgerReader::readRound},
                                    {"triggered", &LedgerReader::readTriggered},
                                    {"bred", &LedgerReader::readBred}}) {
        const auto list = fields.find(key);
        if (!list)
            continue;
        for (const JsonValue item : list->items()) {
            JsonFields entry(item);
            (reader.*read)(entry);
        }
    }
    return std::move(reader.ledger);
}

} // namespace hexwright::balance
