#include "balance/explain/explain_report.h"
#include "balance/explain/explain_sections.h"
#include "balance/wording.h"

#include <cmath>

namespace hexwright::balance {
namespace {

struct PricedCard {
    Message title;
    int cost = 0;
    Estimate worth; ///< in points
    bool neverPlayed = false;
};

Message worthText(const Estimate& points)
{
    return Message::tr("%1 (%2 to %3)")
        .arg(signedText(points.value))
        .arg(decimalText(points.low))
        .arg(decimalText(points.high));
}

/// The most worth first.
std::vector<PricedCard> pricedCardsOf(const Explanation& explanation, std::span<const Cause> worths)
{
    const std::vector<Card>& cards = explanation.scenario->cards;
    const std::vector<std::int64_t>& cardGames = explanation.tally.cardGames;
    const std::map<std::string_view, int> places = indexById(cards);
    std::vector<PricedCard> priced;
    for (const Cause& worth : worths) {
        const auto place = places.find(worth.thing.id);
        if (worth.thing.kind != ThingKind::Card || place == places.end())
            continue;
        const Card& card = cards[place->second];
        priced.push_back({Message::verbatim(card.title()), std::max(card.cost, 0), worth.change.times(100),
                          place->second < std::ssize(cardGames) && cardGames[place->second] == 0});
    }
    std::ranges::sort(priced, {},
                      [](const PricedCard& card) { return std::pair(-card.worth.value, card.title.english()); });
    return priced;
}

/// What a Rad buys, over all cards.
class GoingRate {
public:
    explicit GoingRate(std::span<const PricedCard> cards) : m_widening(zForTests(static_cast<int>(cards.size())) / z95)
    {
        for (const PricedCard& card : cards) {
            m_cost += card.cost;
            m_worth += card.worth.value;
            m_squaredDoubt += std::pow(card.worth.margin(), 2);
        }
        m_cost = std::max(m_cost, 1.0);
    }

    [[nodiscard]] double pointsARad() const { return std::max(m_worth / m_cost, 0.0); }

    /// 1 if the card is worth more than its cost buys, -1 if less, and 0 inside the noise of all cards together.
    [[nodiscard]] int judge(const PricedCard& card) const
    {
        const double surplus = card.worth.value - pointsARad() * card.cost;
        const double doubt = std::hypot(card.worth.margin(), std::sqrt(m_squaredDoubt) * card.cost / m_cost);
        if (std::abs(surplus) <= doubt * m_widening)
            return 0;
        return surplus > 0 ? 1 : -1;
    }

private:
    double m_widening;
    double m_cost = 0;
    double m_worth = 0;
    double m_squaredDoubt = 0;
};

std::vector<Statement> priceVerdicts(std::span<const PricedCard> cards, const GoingRate& rate)
{
    std::vector<Message> bargains;
    std::vector<Message> overpriced;
    std::vector<Message> unplayed;
    for (const PricedCard& card : cards) {
        if (card.neverPlayed)
            unplayed.push_back(card.title);
        else if (const int verdict = rate.judge(card); verdict != 0)
            (verdict > 0 ? bargains : overpriced).push_back(card.title);
    }
    std::vector<Statement> verdicts;
    if (!bargains.empty())
        verdicts.push_back({Message::tr("Bargains, which give more than the average for their cost: %1.")
                                .arg(shortListText(bargains))});
    if (!overpriced.empty())
        verdicts.push_back({Message::tr("Overpriced, as they give less than the average for their cost: %1.")
                                .arg(shortListText(overpriced))});
    if (verdicts.empty())
        verdicts.push_back({Message::tr("No card is clearly a bargain, or clearly overpriced.")});
    if (!unplayed.empty())
        verdicts.push_back({Message::tr("Cards never played: %1.").arg(shortListText(unplayed)), Tone::Doubtful});
    return verdicts;
}

} // namespace

std::optional<ReportSection> cardWorthSection(const Explanation& explanation, std::span<const Cause> worths)
{
    const std::vector<PricedCard> cards = pricedCardsOf(explanation, worths);
    if (cards.empty())
        return std::nullopt;
    const GoingRate rate(cards);
    ReportSection section{Message::tr("Worth against cost"), priceVerdicts(cards, rate)};
    section.statements.push_back(
        {Message::tr("A card’s worth is the points of win rate that a side loses if it must buy others instead.")});
    Chart chart{.kind = Chart::Kind::Points,
                .series = {{}},
                .categoryTitle = Message::tr("Cost"),
                .valueTitle = Message::tr("Worth in points")};
    if (rate.pointsARad() > 0)
        chart.slope = rate.pointsARad();
    section.table.headings = {Message::tr("Card"), chart.categoryTitle, chart.valueTitle};
    for (const PricedCard& card : cards) {
        chart.categories.push_back(card.title);
        chart.places.push_back(card.cost);
        chart.series.front().data.push_back(
            {card.worth.value, card.worth.low, card.worth.high,
             Message::tr("%1 at a cost of %2").arg(worthText(card.worth)).arg(card.cost)});
        section.table.rows.push_back({{card.title}, {decimalText(card.cost, 0)}, {worthText(card.worth)}});
    }
    section.chart = std::move(chart);
    section.chartHasTable = true;
    return section;
}

std::optional<ReportSection> abilityWorthSection(const Explanation& explanation, std::span<const Cause> worths)
{
    std::vector<const Cause*> abilities;
    for (const Cause& worth : worths) {
        // A suspect is judged among the causes.
        if (worth.thing.kind == ThingKind::Ability && !worth.thing.isSuspect())
            abilities.push_back(&worth);
    }
    if (abilities.empty())
        return std::nullopt;
    std::ranges::sort(abilities, {}, [](const Cause* worth) { return std::pair(-worth->change.value, worth); });
    const double widening = zForTests(static_cast<int>(abilities.size())) / z95;
    ReportSection section{Message::tr("What abilities are worth")};
    for (const Cause* worth : abilities) {
        if (std::abs(worth->change.value) > worth->change.margin() * widening)
            section.statements.push_back({causeText(explanation, *worth)});
    }
    if (section.statements.empty())
        return std::nullopt;
    if (section.statements.size() < abilities.size()) {
        section.statements.push_back(
            {Message::tr("Abilities tried: %1. The others made no clear difference.").arg(std::ssize(abilities))});
    }
    return section;
}

} // namespace hexwright::balance
