#include "formats/print/sheet_text.h"

#include "base/word_lists.h"
#include "catalog/catalog.h"
#include "formats/picture/legend.h"
#include "model/game_type.h"
#include "model/tile_config.h"
#include "model/waves.h"
#include "qtbase/text.h"
#include "sentences/sentences.h"
#include "view/descriptions.h"
#include "view/tile_rules.h"

namespace hexwright {
namespace {

/// Facts about one thing, as a line.
class FactLine {
public:
    FactLine& add(bool holds, const Message& fact)
    {
        if (holds)
            m_facts << translated(fact);
        return *this;
    }

    [[nodiscard]] Message text() const { return Message::verbatim(m_facts.join(QStringLiteral(" · ")).toStdString()); }

private:
    QStringList m_facts;
};

std::string listedTitles(const std::vector<std::string>& cards, const CardTitle& titles, const char* between)
{
    std::string list;
    for (const std::string& card : cards)
        list += (list.empty() ? "" : between) + titles(card);
    return list;
}

/// Things that are alike share an entry, which lists their cells.
class PlaceList {
public:
    /// Entries go by their `order`, and then by their words.
    void add(std::pair<int, int> order, const Message& what, const FactLine& facts, Cell at)
    {
        m_cells[{order, translated(what), translated(facts.text())}]
            << translated(Message::tr("(%1)").arg(cellText(at)));
    }

    void addTo(RuleSection& section) const
    {
        for (const auto& [thing, cells] : m_cells) {
            const auto& [order, what, facts] = thing;
            section.add(Message::verbatim(what.toStdString()),
                        FactLine()
                            .add(true, Message::tr("On %1").arg(cells.join(", ").toStdString()))
                            .add(!facts.isEmpty(), Message::verbatim(facts.toStdString()))
                            .text());
        }
    }

private:
    std::map<std::tuple<std::pair<int, int>, QString, QString>, QStringList> m_cells;
};

FactLine factsOf(const Piece& piece, const Scenario& scenario, const CardTitle& titles)
{
    const bool start = piece.kind == PieceKind::Start;
    return FactLine()
        .add(!piece.name.empty(), Message::tr("“%1”").arg(piece.name))
        .add(start && scenario.rules->reads(TileField::Level),
             Message::tr("Level %1").arg(std::max<int>(scenario.tiles.at(piece.at).level, 1)))
        .add(start && !heroesOf(piece).empty(), Message::verbatim(listedTitles(heroesOf(piece), titles, " / ")))
        .add(start && piece.team != 0, Message::tr("Team %1").arg(piece.team))
        .add(start && piece.rad != 0, Message::tr("%1 Rad").arg(piece.rad))
        .add(start && !piece.loadout.empty(), Message::tr("Carries %1").arg(listedTitles(piece.loadout, titles, ", ")))
        .add(piece.kind == PieceKind::Unit && piece.seat != wildSeat, Message::tr("Seat %1").arg(piece.seat))
        .add(piece.flipped, Message::tr("Turned over"))
        .add(!piece.lane.empty(), Message::tr("Along “%1”").arg(piece.lane));
}

void addPieceEntries(RuleSection& setUp, const Scenario& scenario, const CardTitle& titles)
{
    const BoardView view = viewOf(scenario);
    PlaceList places;
    for (std::size_t i = 0; i < scenario.pieces.size(); ++i) {
        const Piece& piece = scenario.pieces[i];
        const Message title = titleOf(view.tokens[i]);
        const bool several = piece.kind == PieceKind::Unit && piece.count != 1;
        places.add({static_cast<int>(piece.kind), piece.seat},
                   several ? Message::tr("%1 × %2").arg(piece.count).arg(title) : title,
                   factsOf(piece, scenario, titles), piece.at);
    }
    places.addTo(setUp);
}

void addTileEntries(RuleSection& setUp, const Scenario& scenario)
{
    const UnitIndex units(scenario.cards);
    PlaceList places;
    for (const auto& [cell, details] : scenario.tiles.details()) {
        const Card* unit = units.chosenBy(details.config);
        if (unit == nullptr && details.rule == TileRule::None && details.garrison == 0 && details.stockpile == 0)
            continue;
        places.add({}, tileTypeTitle(scenario.tileTypes, scenario.tiles.at(cell).type),
                   FactLine()
                       .add(details.rule == TileRule::Spawn, Message::tr("Spawns units"))
                       .add(details.rule == TileRule::Produce, Message::tr("Produces resources"))
                       .add(unit != nullptr, Message::tr("Unit: %1").arg(unit == nullptr ? "" : unit->title()))
                       .add(details.garrison != 0, Message::tr("Garrison of %1").arg(details.garrison))
                       .add(details.stockpile != 0, Message::tr("Stockpile of %1").arg(details.stockpile)),
                   cell);
    }
    places.addTo(setUp);
}

RuleSection briefingSection(const Scenario& scenario)
{
    RuleSection section{Message::tr("Briefing")};
    section.addIf(!scenario.briefing.empty(), {}, Message::verbatim(scenario.briefing));
    return section;
}

RuleSection waveSection(const Scenario& scenario, const CardTitle& titles)
{
    std::multimap<int, const Wave*> byRound;
    for (const Wave& wave : scenario.waves)
        byRound.emplace(wave.round, &wave);
    RuleSection section{Message::tr("Waves")};
    for (const auto& [round, wave] : byRound) {
        section.add(
            roundsOf(*wave),
            FactLine()
                .add(true, Message::tr("%1 × %2 at %3").arg(wave->count).arg(titles(wave->card)).arg(wave->point))
                .add(repeats(*wave) && wave->every == 1, Message::tr("Again every round"))
                .add(repeats(*wave) && wave->every > 1, Message::tr("Again every %1 rounds").arg(wave->every))
                .add(repeats(*wave) && wave->grows > 0, Message::tr("%1 more each time").arg(wave->grows))
                .add(!wave->lane.empty(), Message::tr("Along “%1”").arg(wave->lane))
                .text());
    }
    return section;
}

/// For rules that do not word their terrain themselves.
RuleSection tileSection(const Scenario& scenario, const Glossary& glossary)
{
    RuleSection section{Message::tr("Tiles")};
    for (const TileType& type : scenario.tileTypes | std::views::filter(hasOwnRules)) {
        FactLine line;
        line.add(type.behavesAs != Terrain::Generic, Message::tr("Behaves as %1").arg(titleOf(type.behavesAs)));
        for (const Message& rule : groundRulesOf(type))
            line.add(true, rule);
        for (const Ability& ability : type.abilities)
            line.add(true, sentenceOf(ability, glossary));
        section.add(Message::verbatim(type.title()), line.text());
    }
    return section;
}

RuleSection triggerSection(const Scenario& scenario, const Glossary& glossary)
{
    RuleSection section{Message::tr("Triggers")};
    section.addIf(
        !scenario.triggers.empty(), {},
        Message::tr("Play each after the action that meets it, in this order, and only once unless it repeats."));
    section.continueIf(
        std::ranges::count(scenario.triggers, TriggerKind::Cleared, &Trigger::when) > 0,
        Message::tr("The map is cleared when no wave is still to come, and no wild unit or breeder is left."));
    for (const Trigger& trigger : scenario.triggers) {
        FactLine line;
        for (const Effect& effect : trigger.effects)
            line.add(true, phraseOf(effect, glossary));
        const bool byMultiples = trigger.when == TriggerKind::Round || trigger.when == TriggerKind::Kills;
        line.add(trigger.repeat, byMultiples ? Message::tr("Repeats at each multiple") : Message::tr("Repeats"));
        section.add(sentenceOf(trigger, glossary), line.text());
    }
    return section;
}

RuleSection deckSection(const Scenario& scenario, const CardTitle& titles)
{
    RuleSection section{Message::tr("Decks")};
    section.addIf(
        !scenario.decks.empty() && scenario.rules->readsCards(), {},
        Message::tr("Decks for one purpose count as one. A deck that is drawn from starts again when it runs out."));
    for (const Deck& deck : scenario.decks) {
        const auto rule = scenario.rules->decks.find(deck.role);
        FactLine line;
        line.add(deck.role != DeckRole::Other && translated(titleOf(deck.role)) != qstring(deck.name),
                 Message::tr("For “%1”").arg(titleOf(deck.role)));
        line.add(rule == scenario.rules->decks.end() || !rule->second.liesOpen,
                 deck.shuffle ? Message::tr("Shuffled") : Message::tr("In this order from the top"));
        for (const DeckEntry& entry : deck.cards)
            line.add(true, Message::tr("%1 × %2").arg(entry.copies).arg(titles(entry.card)));
        section.add(Message::verbatim(deck.name), line.text());
    }
    return section;
}

Message settingTitle(const OptionSpec& spec, const std::string& value)
{
    if (std::holds_alternative<bool>(spec.defaultValue) && (value == "true" || value == "false"))
        return value == "true" ? Message::tr("Yes") : Message::tr("No");
    const auto choice = std::ranges::find(spec.choices, value);
    return choice == spec.choices.end() ? Message::verbatim(value) : spec.choiceTitles[choice - spec.choices.begin()];
}

/// Those that the rules' own words leave out: all but a board game's have their numbers in place.
RuleSection optionSection(const Scenario& scenario)
{
    const auto& specs = scenario.rules->options;
    RuleSection section{Message::tr("Rule options")};
    for (const auto& [id, value] : scenario.options) {
        const auto spec = std::ranges::find(specs, id, &OptionSpec::id);
        if (spec == specs.end())
            section.add(Message::verbatim(id), Message::verbatim(optionText(value)));
        else if (scenario.rules->addRules == nullptr || scenario.rules->board)
            section.add(spec->title, settingTitle(*spec, optionText(value)));
    }
    return section;
}

/// Rules that have no words for a table still have a few for the screen.
void addPrimer(Rulebook& book, const Scenario& scenario)
{
    RuleSection& section = book.sections.emplace_back(RuleSection{Message::tr("How to play")});
    try {
        for (const Message& paragraph : makeRuleSet(scenario)->presenter().primer())
            section.add({}, paragraph);
    } catch (const Error& error) {
        section.add({}, Message::verbatim(sentence(error.message()).toStdString()));
    }
}

void addNeeds(Rulebook& book)
{
    std::vector<Message> dice;
    dice.reserve(book.dice.size());
    for (const int sides : book.dice)
        dice.push_back(Message::tr("d%1").arg(sides));
    if (!dice.empty()) {
        book.setUp.entries.insert(
            book.setUp.entries.begin(),
            RuleEntry{Message::tr("You need"), Message::tr("A pencil, and dice: %1.").arg(commaSeparated(dice))});
    }
}

} // namespace

SheetText::SheetText(const Scenario& scenario)
{
    const CardTitle titles = titlesIn(scenario.cards);
    const Glossary glossary(scenario);
    Rulebook book;
    if (scenario.rules->addRules != nullptr)
        scenario.rules->addRules(book, scenario);
    else if (scenario.rules->isPlayable())
        addPrimer(book, scenario);
    addNeeds(book);
    addPieceEntries(book.setUp, scenario, titles);
    addTileEntries(book.setUp, scenario);

    sections = {briefingSection(scenario),
                book.goal,
                book.setUp,
                deckSection(scenario, titles),
                waveSection(scenario, titles),
                triggerSection(scenario, glossary)};
    std::ranges::move(book.sections, std::back_inserter(sections));
    if (scenario.rules->addRules == nullptr)
        sections.push_back(tileSection(scenario, glossary));
    sections.push_back(optionSection(scenario));
    std::erase_if(sections, [](const RuleSection& section) { return section.entries.empty(); });
    dice = book.dice;
    rounds = book.rounds;
}

QString leadOf(const RuleEntry& entry, int number)
{
    Message lead = entry.term;
    if (!lead.empty() && !entry.text.empty())
        lead = Message::tr("%1:").arg(lead);
    if (number > 0)
        lead = Message::tr("%1. %2").arg(number).arg(lead);
    return translated(lead);
}

} // namespace hexwright
