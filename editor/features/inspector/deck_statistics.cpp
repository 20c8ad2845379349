#include "inspector/forms.h"
#include "measure/deck_odds.h"
#include "model/game_type.h"

#include <QLocale>

namespace hexwright {
namespace {

Field costCurveField(const std::vector<CostBand>& bands)
{
    Field field{
        .control = Field::Control::Curve, .key = "costCurve", .label = translated(Message::tr("Copies by cost"))};
    QList<int> copies;
    for (const CostBand& band : bands) {
        field.choices.add({}, band.from == band.to ? QString::number(band.from) : QStringLiteral("%1+").arg(band.from));
        copies.append(static_cast<int>(band.copies));
        field.max = std::max(field.max, static_cast<int>(band.copies));
    }
    field.value = QVariant::fromValue(copies);
    return field;
}

/// Never 0% or 100% for what is only nearly so.
QString percentage(double chance)
{
    constexpr double leastShown = 0.001;
    const bool certain = chance == 0 || chance == 1;
    const double shown = certain ? chance : std::clamp(chance, leastShown, 1 - leastShown);
    return translated(Message::tr("%1%").arg(QLocale().toString(shown * 100, 'f', certain ? 0 : 1).toStdString()));
}

DeckRule ruleOf(Rules rules, DeckRole role)
{
    const auto found = rules->decks.find(role);
    return found != rules->decks.end()
               ? found->second
               : DeckRule{Message::tr("The rules do not draw from this deck, so the chance goes by draws.")};
}

void addOdds(Fields& fields, const Scenario& scenario, const Deck& deck, const CardTitle& title, int& horizon)
{
    constexpr int farthest = 10'000;
    const DeckRule rule = ruleOf(scenario.rules, deck.role);
    if (rule.liesOpen) {
        fields.push_back(noteField("oddsNote", rule.howDrawn));
        return;
    }
    const bool byRound = rule.drawnBy != nullptr;
    const int draws = byRound ? rule.drawnBy(scenario.options, horizon) : horizon;
    const PileOdds pile(deck, scenario.decks);
    fields.push_back(numberField("horizon", byRound ? Message::tr("By round") : Message::tr("Within draws"), horizon, 1,
                                 farthest, [&horizon](int entered) { horizon = entered; }));
    fields.push_back(noteField(
        "oddsNote", byRound ? Message::tr("Event cards played by then in “%1”: %2.").arg(scenario.name).arg(draws)
                            : rule.howDrawn));
    if (pile.size() != deck.copies())
        fields.push_back(noteField(
            "pileNote",
            Message::tr("With the scenario's other decks of this role, it is one pile of %1.").arg(pile.size())));

    std::set<std::string_view> seen;
    for (const DeckEntry& entry : deck.cards) {
        if (!seen.insert(entry.card).second)
            continue;
        const double chance = pile.chanceWithin(entry.card, draws);
        fields.push_back({.control = Field::Control::Bar,
                          .key = "odds." + qstring(entry.card),
                          .label = qstring(title(entry.card)),
                          .value = chance,
                          .preview = percentage(chance)});
    }
}

} // namespace

Fields deckStatistics(const Document& document, const Deck& deck, int& horizon)
{
    constexpr int mostBands = 11;
    const Scenario& scenario = document.scenario();
    // Where the scenario overrides a card, its cost is the one that is played.
    std::vector<Card> cards = scenario.cards;
    cards.insert(cards.end(), document.project().cards->begin(), document.project().cards->end());

    const std::vector<CostBand> bands = costCurveOf(deck, cards, mostBands);
    if (bands.empty())
        return {noteField("noCopies", Message::tr("Add cards to see the cost curve and the chance of drawing each."))};
    Fields fields{sectionField("costs", Message::tr("Cost curve")), costCurveField(bands),
                  sectionField("odds", Message::tr("Chance of being drawn"))};
    try {
        addOdds(fields, scenario, deck, titlesIn(cards), horizon);
    } catch (const Error& error) {
        fields.push_back(noteField("oddsNote", error.message(), true));
    }
    return fields;
}

} // namespace hexwright
