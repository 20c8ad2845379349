#include "sim/objectives.h"

#include "base/word_lists.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/bearers.h"
#include "rules/arena/presenter.h"
#include "rules/arena/text/phrases.h"
#include "sentences/sentences.h"
#include "view/fact_line.h"

#include <set>

namespace hexwright::arena {
namespace {

using Ending = Objective::Kind;

/// Of the figures that one objective is about. More would crowd out the other objectives.
constexpr std::size_t mostFiguresGauged = 3;

std::optional<Ending> endingBy(std::span<const Effect> effects)
{
    for (const Effect& effect : effects) {
        if (effect.kind == EffectKind::Win || effect.kind == EffectKind::Lose)
            return effect.kind == EffectKind::Win ? Ending::Win : Ending::Loss;
    }
    return std::nullopt;
}

bool isOwnDeath(const HeldEffect& held)
{
    return held.card != nullptr && held.ability != nullptr && held.ability->on == Occasion::Death &&
           !held.ability->watch && held.ability->conditions.empty();
}

/// The area in which a figure's ability goes off as it arrives, or nothing.
std::string destinationOf(const HeldEffect& held)
{
    if (held.card == nullptr || held.ability == nullptr || held.ability->on != Occasion::Enter ||
        held.ability->conditions.size() != 1)
        return {};
    const Condition& there = held.ability->conditions.front();
    return there.reading.of == Quantity::Units && there.atLeast == 1 && there.reading.set.card == held.card->id
               ? there.reading.set.area
               : std::string();
}

/// A tile that counts the wild units which step on it.
bool isGate(const HeldEffect& held)
{
    if (held.tileType == nullptr || held.ability == nullptr || held.ability->on != Occasion::Enter ||
        held.ability->conditions.size() != 1)
        return false;
    const Condition& wild = held.ability->conditions.front();
    return wild.reading.of == Quantity::Seat && wild.atMost == wildSeat;
}

Message fallOf(Ending ending, Message name)
{
    return (ending == Ending::Win ? Message::tr("Defeat %1") : Message::tr("%1 falls")).arg(std::move(name));
}

/// Reads what ends a game off its goal, its triggers and its abilities. A counter is followed back to what counts it,
/// so that a boss or a wagon is named, and not the counter that stands for it.
class ObjectiveReader {
public:
    ObjectiveReader(const State& state, const Glossary& glossary)
        : m_state(state), m_scenario(state.definition->scenario), m_glossary(glossary), m_effects(effectsIn(m_scenario))
    {
        for (const int start : state.definition->starts) {
            const int seat = m_scenario.pieces[start].seat;
            m_teams[state.seats[seat].team].push_back(seat);
        }
    }

    std::vector<Objective> all()
    {
        addGoal();
        for (std::size_t index = 0; index < m_scenario.triggers.size(); ++index) {
            if (const auto ending = endingBy(m_scenario.triggers[index].effects))
                m_found.push_back(ofTrigger(index, *ending));
        }
        for (const HeldEffect& held : m_effects) {
            if (const auto ending = endingBy({&held.effect, 1}); ending && held.trigger == 0)
                m_found.push_back(ofEffect(held, winsForTheWild(held) ? Ending::Loss : *ending));
        }
        if (std::ranges::count(m_found, Ending::Win, &Objective::kind) == 0)
            m_found.push_back({Ending::Win, Message::tr("Nothing wins this scenario")});
        addDefeat();
        if (m_state.settings().goal != Goal::Survive)
            m_found.push_back(roundLimitOf(m_state.round, m_state.settings().roundLimit));
        addOtherCounters();

        std::vector<Objective> sorted;
        for (const Ending ending : {Ending::Win, Ending::Loss, Ending::Limit, Ending::Count})
            std::ranges::copy_if(m_found, std::back_inserter(sorted),
                                 [ending](const Objective& each) { return each.kind == ending; });
        return sorted;
    }

private:
    [[nodiscard]] bool isContest() const { return m_state.settings().goal == Goal::LastStanding && m_teams.size() > 1; }
    [[nodiscard]] Message titleOf(int card) const { return Message::verbatim(cardTitle(*m_state.definition, card)); }

    /// Whether it lets its bearer's side win, and only wild units bear it.
    [[nodiscard]] bool winsForTheWild(const HeldEffect& held) const
    {
        if (held.effect.kind != EffectKind::Win || held.effect.to != Recipients(Party::Self) || held.ability == nullptr)
            return false;
        if (held.card == nullptr)
            return isGate(held);
        const std::string& card = held.card->id;
        const auto isPlaced = [&](bool wild) {
            return std::ranges::any_of(m_scenario.pieces, [&](const Piece& piece) {
                return piece.card == card && (piece.seat == wildSeat) == wild;
            });
        };
        const auto spawns = [&](const HeldEffect& other) {
            return other.effect.kind == EffectKind::Spawn && other.effect.card == card;
        };
        return !isPlaced(false) && (isPlaced(true) || std::ranges::count(m_scenario.waves, card, &Wave::card) > 0 ||
                                    std::ranges::any_of(m_effects, spawns));
    }

    [[nodiscard]] Gauge roundsUpTo(int last) const
    {
        return {Message::tr("Round %1 of %2").arg(m_state.round).arg(last), m_state.round, last};
    }

    void addGoal()
    {
        const Settings& settings = m_state.settings();
        switch (settings.goal) {
        case Goal::LastStanding:
            if (isContest())
                m_found.push_back({Ending::Win, Message::tr("Be the last side standing"), sidesStanding()});
            break;
        case Goal::Survive:
            m_found.push_back({Ending::Win, Message::tr("Survive until round %1 ends").arg(settings.roundLimit),
                               std::vector{roundsUpTo(settings.roundLimit)}});
            break;
        case Goal::DestroyBreeders:
            m_found.push_back({Ending::Win, Message::tr("Destroy every breeder"), std::vector{breedersLeft()}});
            break;
        case Goal::HoldNexus:
            m_found.push_back({Ending::Win, Message::tr("Hold the nexus alone, round after round"), nexusHeld()});
            break;
        }
    }

    static std::uint32_t bitsOf(std::span<const int> seats)
    {
        std::uint32_t bits = 0;
        for (const int seat : seats)
            bits |= seatBit(seat);
        return bits;
    }

    [[nodiscard]] Gauge heroesOf(std::span<const int> seats) const
    {
        const bool byLives = m_state.settings().recovery == Recovery::Respawn;
        const int each = byLives ? m_state.settings().heroLives : 1;
        int left = 0;
        for (const int seat : seats) {
            const Unit* hero = m_state.heroOf(seat);
            if (!m_state.seats[seat].out && (hero == nullptr || !hero->downed))
                left += byLives ? m_state.seats[seat].lives : 1;
        }
        const int most = each * static_cast<int>(seats.size());
        return {(byLives ? Message::tr("Lives left: %1 of %2") : Message::tr("Heroes standing: %1 of %2"))
                    .arg(left)
                    .arg(most),
                left, most};
    }

    [[nodiscard]] std::vector<Gauge> sidesStanding() const
    {
        std::vector<Gauge> gauges;
        for (const auto& [team, seats] : m_teams) {
            const Unit* hero = m_state.heroOf(seats.front());
            const bool hasOneLife = seats.size() == 1 && m_state.settings().recovery != Recovery::Respawn;
            gauges.push_back(hasOneLife && hero != nullptr
                                 ? healthGauge(titleOf(hero->card), hero->hp[0], hero->profile.maxHp)
                                 : heroesOf(seats));
            gauges.back().seats = bitsOf(seats);
        }
        return gauges;
    }

    [[nodiscard]] Gauge breedersLeft() const
    {
        const auto most = static_cast<int>(std::ranges::count_if(m_state.spawners, [](const Spawner& spawner) {
            return spawner.isBreeder() || spawner.origin.hex == noHex;
        }));
        return {Message::tr("Breeders left: %1 of %2").arg(m_state.breedersLeft).arg(most), m_state.breedersLeft, most};
    }

    /// Only one side can be on its way.
    [[nodiscard]] std::vector<Gauge> nexusHeld() const
    {
        const auto holder = m_teams.find(m_state.nexusTeam);
        const bool held = holder != m_teams.end();
        const int rounds = held ? m_state.nexusRounds : 0;
        const int needed = m_state.settings().holdRounds;
        const Gauge gauge{Message::tr("Nexus held: %1 of %2 rounds").arg(rounds).arg(needed), rounds, needed,
                          held ? bitsOf(holder->second) : 0};
        return {gauge};
    }

    void addDefeat()
    {
        if (isContest() || m_teams.empty())
            return;
        Objective defeat{Ending::Loss, m_teams.size() > 1 ? Message::tr("Your side has no hero left")
                                                          : Message::tr("No hero is left")};
        for (const auto& [team, seats] : m_teams) {
            defeat.gauges.push_back(heroesOf(seats));
            defeat.gauges.back().seats = m_teams.size() > 1 ? bitsOf(seats) : 0;
        }
        m_found.push_back(std::move(defeat));
    }

    void addOtherCounters()
    {
        const Definition& definition = *m_state.definition;
        Facts counts;
        for (std::size_t counter = 0; counter < definition.counters.size(); ++counter) {
            if (definition.isGameCounter[counter] && !m_countersTold.contains(static_cast<int>(counter)))
                counts.push_back(
                    Message::tr("%1: %2").arg(definition.counters[counter]).arg(m_state.counters[counter]));
        }
        if (!counts.empty())
            m_found.push_back({Ending::Count, factLine(counts)});
    }

    /// The units and breeders on the board for which `fits` holds, by their hexes: a lot has decided their ages.
    [[nodiscard]] std::vector<Spot> figuresWhere(const std::function<bool(const Spot&)>& fits) const
    {
        std::vector<Spot> found;
        for (int unit = 0; unit < std::ssize(m_state.units); ++unit) {
            if (m_state.units[unit].onBoard() && fits(unitSpot(unit)))
                found.push_back(unitSpot(unit));
        }
        for (int index = 0; index < std::ssize(m_state.spawners); ++index) {
            const Spawner& spawner = m_state.spawners[index];
            if (spawner.isBreeder() && spawner.origin.hex != noHex && fits(breederSpot(m_state, index)))
                found.push_back(breederSpot(m_state, index));
        }
        std::ranges::sort(found, {},
                          [this](const Spot& spot) { return std::pair(hexOf(m_state, spot), spot.spawner); });
        return found;
    }

    [[nodiscard]] std::vector<Spot> figuresOf(const Card& card) const
    {
        const CardIndex index = m_state.definition->cardIndex(card.id);
        return figuresWhere([&](const Spot& spot) { return cardOf(m_state, spot) == index; });
    }

    [[nodiscard]] Gauge healthOfFigure(const Spot& figure, Message title) const
    {
        return healthGauge(std::move(title), healthOf(m_state, figure), fullHealthOf(m_state, figure));
    }

    /// The cards that a figure is on its way to `last`, the first first.
    [[nodiscard]] std::vector<const Card*> phasesOf(const Card& last) const
    {
        std::vector<const Card*> phases{&last};
        for (;;) {
            const auto earlier = std::ranges::find_if(m_effects, [&](const HeldEffect& held) {
                const bool becomes = held.effect.kind == EffectKind::Transform &&
                                     held.effect.to == Recipients(Party::Self) && held.ability != nullptr;
                return (becomes || (held.effect.kind == EffectKind::Summon && isOwnDeath(held))) &&
                       held.card != nullptr && held.effect.card == phases.front()->id &&
                       std::ranges::count(phases, held.card) == 0;
            });
            if (earlier == m_effects.end())
                return phases;
            phases.insert(phases.begin(), earlier->card);
        }
    }

    /// Of a figure that is not on the board.
    [[nodiscard]] Message whereIs(const Card& card) const
    {
        const int next =
            m_state.round + (m_state.stage == Stage::BetweenRounds || m_state.stage > Stage::Waves ? 1 : 0);
        for (int round = next; round <= m_state.definition->lastWaveRound; ++round) {
            if (std::ranges::any_of(m_scenario.waves,
                                    [&](const Wave& wave) { return wave.card == card.id && wave.isDue(round); }))
                return Message::tr("%1 comes in round %2").arg(card.title()).arg(round);
        }
        for (const HeldEffect& held : m_effects) {
            if (held.trigger == 0 || held.effect.card != card.id || m_state.triggers[held.trigger - 1].fired)
                continue;
            const Trigger& trigger = m_scenario.triggers[held.trigger - 1];
            return trigger.when == TriggerKind::Round && trigger.conditions.empty()
                       ? Message::tr("%1 comes in round %2").arg(card.title()).arg(trigger.number)
                       : Message::tr("%1 is still to come").arg(card.title());
        }
        return Message::tr("%1 is not on the map").arg(card.title());
    }

    /// Adds the health of whoever is on the way to falling as `last`. Returns the name that it begins with.
    Message addBoss(const Card& last, std::vector<Gauge>& gauges) const
    {
        const std::vector<const Card*> phases = phasesOf(last);
        const std::size_t before = gauges.size();
        for (int number = 1; const Card* phase : phases) {
            for (const Spot& figure : figuresOf(*phase)) {
                Gauge& gauge = gauges.emplace_back(healthOfFigure(figure, Message::verbatim(phase->title())));
                if (phases.size() > 1)
                    gauge.text = Message::tr("Phase %1 of %2: %3 of %4 HP")
                                     .arg(number)
                                     .arg(std::ssize(phases))
                                     .arg(gauge.value)
                                     .arg(gauge.most);
            }
            ++number;
        }
        if (gauges.size() == before)
            gauges.push_back({whereIs(*phases.front())});
        return Message::verbatim(phases.front()->title());
    }

    [[nodiscard]] Gauge wayOf(const Unit& unit, const Area& area) const
    {
        const auto distanceFrom = [&](Cell cell) {
            int least = anyDistance;
            for (const Cell each : area.hexes)
                least = std::min(least, hexDistance(cell, each));
            return least;
        };
        const int left = distanceFrom(m_state.cellOf(unit.hex));
        const int piece = unit.hero ? m_state.seats[unit.seat].start : unit.portrait;
        const int whole = std::max({piece == none ? 0 : distanceFrom(m_scenario.pieces[piece].at), left, 1});
        return {Message::tr("Hexes to go: %1 of %2").arg(left).arg(whole), whole - left, whole, seatBit(unit.seat)};
    }

    [[nodiscard]] std::vector<Gauge> waysTo(const std::string& name, std::span<const Spot> figures) const
    {
        const auto area = std::ranges::find(m_scenario.areas, name, &Area::name);
        std::vector<Gauge> gauges;
        for (const Spot& figure : figures) {
            if (figure.unit != none && area != m_scenario.areas.end() && !area->hexes.empty())
                gauges.push_back(wayOf(m_state.units[figure.unit], *area));
        }
        std::ranges::sort(gauges, {},
                          [](const Gauge& gauge) { return std::tuple(gauge.seats, gauge.most, gauge.value); });
        return gauges;
    }

    [[nodiscard]] Objective ofArrival(const HeldEffect& held, Ending ending) const
    {
        const std::string area = destinationOf(held);
        Message text = ending == Ending::Win ? Message::tr("Bring %1 to %2") : Message::tr("%1 reaches %2");
        std::vector<Gauge> gauges = waysTo(area, figuresOf(*held.card));
        if (gauges.empty())
            gauges.push_back({whereIs(*held.card)});
        return {ending, std::move(text).arg(held.card->title()).arg(area), std::move(gauges)};
    }

    /// Of a card or an ability that ends the game by itself.
    [[nodiscard]] Objective ofEffect(const HeldEffect& held, Ending ending) const
    {
        // The killer wins, or the fallen loses.
        if (isOwnDeath(held) && held.effect.to == Recipients(ending == Ending::Win ? Party::Other : Party::Self)) {
            Objective fall{ending};
            fall.text = fallOf(ending, addBoss(*held.card, fall.gauges));
            fall.gauges.resize(std::min(fall.gauges.size(), mostFiguresGauged));
            return fall;
        }
        if (!destinationOf(held).empty())
            return ofArrival(held, ending);
        const std::string& holder = held.card != nullptr ? held.card->title() : held.tileType->title();
        return {ending, held.ability == nullptr
                            ? Message::tr("The card %1 is played").arg(holder)
                            : Message::tr("%1: %2").arg(holder).arg(rulesOf(*held.ability, m_glossary))};
    }

    /// Its text is empty where the trigger's own sentence says it best.
    Objective ofCounter(const Trigger& trigger, int counter, Ending ending)
    {
        m_countersTold.insert(counter);
        std::vector<HeldEffect> sources;
        for (const HeldEffect& held : m_effects) {
            if (held.effect.kind == EffectKind::Count && held.effect.name == trigger.subject && !held.effect.whose)
                sources.push_back(held);
        }
        const int count = m_state.counters[counter];
        const Gauge counted{Message::tr("%1: %2 of %3").arg(trigger.subject).arg(count).arg(trigger.number), count,
                            trigger.number};
        const auto countsOneDeath = [](const HeldEffect& held) {
            return isOwnDeath(held) && held.effect.amount == Amount(1);
        };
        if (!sources.empty() && std::ranges::all_of(sources, countsOneDeath))
            return ofDeaths(sources, counted, ending);
        if (sources.size() == 1 && trigger.number == 1 && !destinationOf(sources.front()).empty())
            return ofArrival(sources.front(), ending);
        if (sources.size() != 1 || !isGate(sources.front()))
            return {ending, {}, {counted}};
        Message text = trigger.number == 1 ? Message::tr("An enemy reaches %1") : Message::tr("%2 enemies reach %1");
        return {ending, std::move(text).arg(sources.front().tileType->title()).arg(trigger.number), {counted}};
    }

    [[nodiscard]] Objective ofDeaths(std::span<const HeldEffect> sources, const Gauge& counted, Ending ending) const
    {
        Objective falls{ending};
        std::vector<Message> names;
        for (const HeldEffect& held : sources)
            names.push_back(addBoss(*held.card, falls.gauges));
        falls.text = counted.most == std::ssize(sources)
                         ? fallOf(ending, commaSeparated(names))
                         : Message::tr("%1 of these fall: %2").arg(counted.most).arg(commaSeparated(names));
        const bool done = counted.value >= counted.most;
        if (done || falls.gauges.size() > mostFiguresGauged)
            falls.gauges.clear();
        if (counted.most > 1 || falls.gauges.empty())
            falls.gauges.push_back(
                {Message::tr("Fallen: %1 of %2").arg(counted.value).arg(counted.most), counted.value, counted.most});
        return falls;
    }

    [[nodiscard]] Objective ofPiece(const Trigger& trigger, int name, Ending ending) const
    {
        const auto isNamed = [&](const Spot& spot) {
            return name != none && (spot.unit != none ? std::ranges::count(m_state.units[spot.unit].names, name) > 0
                                                      : m_state.spawners[spot.spawner].name == name);
        };
        Objective fall{ending, fallOf(ending, Message::verbatim(trigger.subject))};
        for (const Spot& figure : figuresWhere(isNamed))
            fall.gauges.push_back(healthOfFigure(figure, Message::verbatim(trigger.subject)));
        if (fall.gauges.empty())
            fall.gauges.push_back({Message::tr("%1 is not on the map").arg(trigger.subject)});
        fall.gauges.resize(std::min(fall.gauges.size(), mostFiguresGauged));
        return fall;
    }

    [[nodiscard]] Objective ofKills(const Trigger& trigger, int kills, Ending ending) const
    {
        Objective fall{ending};
        const auto boss = std::ranges::find(m_scenario.cards, trigger.subject, &Card::id);
        if (trigger.number == 1 && boss != m_scenario.cards.end())
            fall.text = fallOf(ending, addBoss(*boss, fall.gauges));
        if (kills > 0 || fall.gauges.empty() || fall.gauges.size() > mostFiguresGauged)
            fall.gauges = {{Message::tr("Fallen: %1 of %2").arg(kills).arg(trigger.number), kills, trigger.number}};
        return fall;
    }

    [[nodiscard]] Gauge enemiesLeft() const
    {
        int waves = 0;
        int come = 0;
        for (int round = 1; round <= m_state.definition->lastWaveRound; ++round) {
            if (std::ranges::none_of(m_scenario.waves, [round](const Wave& wave) { return wave.isDue(round); }))
                continue;
            ++waves;
            come += round <= m_state.round ? 1 : 0;
        }
        Message text = waves > 0 ? Message::tr("Wave %2 of %3 · enemies: %1") : Message::tr("Enemies left: %1");
        return {std::move(text).arg(m_state.wildFigures + m_state.breedersLeft).arg(come).arg(waves), come, waves};
    }

    Objective ofTrigger(std::size_t index, Ending ending)
    {
        const Trigger& trigger = m_scenario.triggers[index];
        const int subject = m_state.definition->triggers[index].subject;
        const bool wins = ending == Ending::Win;
        Objective found{ending};
        switch (trigger.when) {
        case TriggerKind::Round:
            found.text = wins ? Message::tr("Hold out until round %1").arg(trigger.number) : Message();
            found.gauges.push_back(roundsUpTo(trigger.number));
            break;
        case TriggerKind::Area:
            found.text = wins ? Message::tr("Bring a hero to %1").arg(trigger.subject) : Message();
            found.gauges = waysTo(trigger.subject, figuresWhere([this](const Spot& spot) {
                                      return spot.unit != none && m_state.units[spot.unit].hero;
                                  }));
            break;
        case TriggerKind::Destroyed: found = ofPiece(trigger, subject, ending); break;
        case TriggerKind::Kills: found = ofKills(trigger, m_state.triggers[index].kills, ending); break;
        case TriggerKind::Counter: found = ofCounter(trigger, subject, ending); break;
        case TriggerKind::Cleared:
            found.text = wins ? Message::tr("Clear the map of enemies") : Message();
            found.gauges.push_back(enemiesLeft());
            break;
        }
        if (found.text.empty() || !trigger.conditions.empty())
            found.text = sentenceOf(trigger, m_glossary);
        return found;
    }

    const State& m_state;
    const Scenario& m_scenario;
    const Glossary& m_glossary;
    std::vector<HeldEffect> m_effects;
    std::map<int, std::vector<int>> m_teams; ///< the seats of each
    std::set<int> m_countersTold;
    std::vector<Objective> m_found;
};

} // namespace

std::vector<Objective> ArenaPresenter::objectives(const Match& match) const
{
    return ObjectiveReader(ArenaMatch::stateOf(match), m_sheet.glossary()).all();
}

} // namespace hexwright::arena
