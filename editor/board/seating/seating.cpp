#include "seating/seating.h"

#include "playback/card_facts.h"
#include "qtbase/text.h"
#include "sim/bots.h"
#include "sim/offers.h"
#include "view/rule_words.h"

#include <set>

namespace hexwright {
namespace {

constexpr QLatin1String searchBot("search");
constexpr std::array searchStrengths{50, 200, 1000, 5000};

/// For each card that the seat is offered, whether it is taken. A card can be offered more than once.
std::vector<bool> takenCards(const SeatInfo& seat, const SeatPick& pick)
{
    const std::vector<std::string>& wanted = pick.loadout ? *pick.loadout : seat.loadout;
    std::multiset<std::string_view> left(wanted.begin(), wanted.end());
    std::vector<bool> taken;
    taken.reserve(seat.loadout.size());
    for (const std::string& card : seat.loadout)
        taken.push_back(!left.extract(card).empty());
    return taken;
}

SeatPick withCards(const SeatInfo& seat, SeatPick pick, const std::vector<bool>& taken)
{
    std::vector<std::string> cards;
    for (std::size_t index = 0; index < taken.size(); ++index) {
        if (taken[index])
            cards.push_back(seat.loadout[index]);
    }
    pick.loadout = cards == seat.loadout ? std::nullopt : std::optional(cards);
    return pick;
}

} // namespace

Seating::Seating(Document& document, PlayController& play)
    : m_play(play), m_form(document, [this] { return describe(); })
{
    connect(&play, &PlayController::gameReplaced, this, &Seating::followGame);
}

void Seating::restore()
{
    const RuleSet& rules = *m_play.rules();
    std::vector<std::string> players = m_play.game()->setup().players;
    std::vector<SeatPick> picks(players.size());
    for (std::size_t index = 0; index < players.size(); ++index) {
        const SeatInfo& seat = rules.seats()[index];
        const auto chosen = m_chosen.find({rules.scenario().name, seat.seat});
        if (chosen == m_chosen.end())
            continue;
        if (m_players.contains(qstring(chosen->second.player)))
            players[index] = chosen->second.player;
        picks[index] = withCards(seat, chosen->second.pick, takenCards(seat, chosen->second.pick));
        if (std::ranges::count(seat.heroes, picks[index].hero) == 0)
            picks[index].hero.clear();
    }
    m_play.restart(std::move(players), std::move(picks));
}

QString Seating::titleOf(const QString& player)
{
    if (player == qstring(personPlayer))
        return tr("Person");
    return tr("Bot: %1").arg(player);
}

void Seating::setPlayer(int seat, const QString& player)
{
    const bool runs = m_play.running() || (player == qstring(personPlayer) && !m_play.atStart());
    const bool wasAwaited = m_play.game()->awaitsPerson();
    const bool wasRunning = m_play.running();
    m_play.intervene([&](Playback& game) { game.setPlayer(seat, player.toStdString()); });
    if (m_play.atStart() && choosesInSecret(*m_play.rules()))
        m_play.restart(m_play.game()->setup().players, m_play.game()->setup().picks);
    m_play.setRunning(m_play.realTime() ? wasRunning && player != qstring(personPlayer)
                                        : (runs || wasAwaited) && !m_play.game()->awaitsPerson());
    remember();
}

void Seating::begin()
{
    m_play.restart(m_play.game()->setup().players, m_play.game()->setup().picks);
    m_play.begin();
}

QStringList Seating::playersOf(Rules rules)
{
    QStringList players{qstring(personPlayer)};
    for (const BotInfo& bot : botsFor(rules)) {
        if (qstring(bot.name) != searchBot) {
            players.append(qstring(bot.name));
            continue;
        }
        for (const int strength : searchStrengths)
            players.append(QStringLiteral("%1:%2").arg(searchBot).arg(strength));
    }
    return players;
}

Choices Seating::heroesOf(const RuleSet& rules, const SeatInfo& seat)
{
    Choices heroes;
    for (const std::string& id : seat.heroes)
        heroes.add(id, qstring(std::ranges::find(rules.scenario().cards, id, &Card::id)->title()));
    return heroes;
}

void Seating::followGame()
{
    const QStringList players = playersOf(m_play.rules()->scenario().rules);
    if (std::exchange(m_players, players) != players)
        emit playersChanged();
    m_form.refresh();
}

Fields Seating::describe()
{
    Fields fields;
    if (!m_play.active())
        return fields;
    if (const std::string& briefing = m_play.rules()->scenario().briefing; !briefing.empty()) {
        fields.push_back(sectionField("briefingSection", Message::tr("Briefing")));
        fields.push_back(noteField("briefing", Message::verbatim(briefing)));
    }
    for (std::size_t index = 0; index < m_play.rules()->seats().size(); ++index)
        addSeatFields(fields, index);
    const std::vector<Message> primer = m_play.rules()->presenter().primer();
    if (!primer.empty())
        fields.push_back(sectionField("primerSection", Message::tr("How to play")));
    for (std::size_t index = 0; index < primer.size(); ++index)
        fields.push_back(noteField(QStringLiteral("primer.%1").arg(index), primer[index]));
    return fields;
}

void Seating::addSeatFields(Fields& fields, std::size_t index)
{
    const SeatInfo seat = m_play.rules()->seats()[index];
    if (seat.heroes.empty())
        return;
    const std::vector<Card>& cards = m_play.rules()->scenario().cards;
    const auto cardOf = [&](const std::string& id) -> const Card& { return *std::ranges::find(cards, id, &Card::id); };
    const QString key = QStringLiteral("seat.%1.").arg(seat.seat);
    const SeatPick pick = pickOf(index);
    fields.push_back(sectionField(key + "section", Message::tr("Seat %1").arg(seat.seat)));

    const std::string hero = pick.hero.empty() ? seat.heroes.front() : pick.hero;
    fields.push_back(choiceField(key + "hero", titleUnder(m_play.rules()->scenario().rules, CardKind::Hero), hero,
                                 heroesOf(*m_play.rules(), seat),
                                 [this, index, pick](const std::string& id) { setPick(index, {id, pick.loadout}); }));
    fields.push_back(
        noteField(key + "facts", Message::verbatim(cardFacts(cardOf(hero), m_play.glossary()).toStdString())));

    const std::vector<bool> taken = takenCards(seat, pick);
    for (std::size_t place = 0; place < taken.size(); ++place) {
        const Card& card = cardOf(seat.loadout[place]);
        std::vector<bool> toggled = taken;
        toggled[place].flip();
        const auto toggle = [this, index, next = withCards(seat, pick, toggled)](bool /*on*/) { setPick(index, next); };
        fields.push_back(switchField(key + QStringLiteral("loadout.%1").arg(place), Message::verbatim(card.title()),
                                     taken[place], toggle));
        fields.back().help = cardFacts(card, m_play.glossary());
    }
}

SeatPick Seating::pickOf(std::size_t index) const
{
    const std::vector<SeatPick>& picks = m_play.game()->setup().picks;
    return index < picks.size() ? picks[index] : SeatPick{};
}

void Seating::setPick(std::size_t index, SeatPick pick)
{
    GameSetup setup = m_play.game()->setup();
    setup.picks.resize(setup.players.size());
    setup.picks[index] = std::move(pick);
    m_play.restart(std::move(setup.players), std::move(setup.picks));
    remember();
}

void Seating::remember()
{
    const RuleSet& rules = *m_play.rules();
    for (std::size_t index = 0; index < rules.seats().size(); ++index) {
        const int seat = rules.seats()[index].seat;
        m_chosen[{rules.scenario().name, seat}] = {seat, m_play.game()->setup().players[index], pickOf(index)};
    }
}

} // namespace hexwright
