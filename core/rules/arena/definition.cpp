#include "rules/arena/definition.h"

#include "base/error.h"
#include "model/limits.h"
#include "model/waves.h"
#include "rules/arena/ability_survey.h"
#include "rules/arena/compiler.h"
#include "sentences/tokens.h"
#include "view/board_view.h"
#include "view/descriptions.h"

namespace hexwright::arena {
namespace {

/// The map's hexes, and those that a `tile` effect can add.
HexGraph graphOf(const Scenario& scenario)
{
    TileMap tiles = scenario.tiles;
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (const std::optional<Cell> hex = hexLaidBy(held.effect))
            tiles.set(*hex, plainTile);
    }
    checkMapSize(GridKind::Hex, tiles);

    std::vector<Cell> cells;
    cells.reserve(tiles.size());
    tiles.forEach([&](Cell cell, Tile /*tile*/) { cells.push_back(cell); });
    return HexGraph(cells);
}

std::vector<int> startsBySeat(const Scenario& scenario)
{
    std::map<int, int> pieceOfSeat;
    for (int index = 0; index < std::ssize(scenario.pieces); ++index) {
        const Piece& piece = scenario.pieces[index];
        if (piece.kind == PieceKind::Start)
            pieceOfSeat.emplace(piece.seat, index);
    }
    std::vector<int> starts;
    starts.reserve(pieceOfSeat.size());
    for (const auto& [seat, piece] : pieceOfSeat)
        starts.push_back(piece);
    return starts;
}

std::vector<bool> countedForGame(const Scenario& scenario, const std::vector<std::string>& counters)
{
    std::vector<bool> counted(counters.size());
    for (const HeldEffect& held : effectsIn(scenario)) {
        if (held.effect.kind == EffectKind::Count && !held.effect.whose)
            counted[std::ranges::lower_bound(counters, held.effect.name) - counters.begin()] = true;
    }
    return counted;
}

void compileAbilities(Definition& definition, Compiler& compile)
{
    definition.tileAbilities.resize(definition.tileBehaviours.size());
    for (const HeldAbility& held : abilitiesIn(definition.scenario)) {
        const AbilityRule& rule = definition.abilities.emplace_back(compile.ability(held));
        AbilityList& list =
            held.card != nullptr
                ? definition.cards[rule.card].abilities
                : definition.tileAbilities[firstCustomType + (held.tileType - definition.scenario.tileTypes.data())];
        list.count = held.position + 1;
        list.first = static_cast<int>(definition.abilities.size()) - list.count;
        list.occasions |= rule.bit();
    }
    definition.survey = surveyAbilities(definition);
}

void applyRestrictions(Definition& definition)
{
    const Restrictions& restrictions = definition.scenario.restrictions;
    if (restrictions.firstByLot)
        definition.settings.initiative = Initiative::Roll;
    for (const Ban& ban : restrictions.bans) {
        const CardIndex index = definition.cardIndex(ban.card);
        if (index == none)
            continue;
        CardRule& card = definition.cards[index];
        if (ban.ability == Ban::wholeCard)
            card.bannedSeats |= 1U << ban.seat;
        else if (ban.ability < card.abilities.count)
            definition.abilities[card.abilities.first + ban.ability].bannedSeats |= 1U << ban.seat;
    }
}

} // namespace

Definition::Definition(Scenario source)
    : scenario(std::move(source)), settings(optionTable().read(scenario.options)), graph(graphOf(scenario)),
      cardIndexes(indexById(scenario.cards)), starts(startsBySeat(scenario)), decks(namesOf(DeckRole{}).size()),
      counters(countersIn(scenario)), isGameCounter(countedForGame(scenario, counters))
{
    if (scenario.grid != GridKind::Hex)
        throw Error(Message::tr("the arena is played on hexes, and this map has squares"));

    tileBehaviours.push_back(behaviourOf({}, noTile));
    for (const TileTypeIndex type : allTileTypes(scenario.tileTypes))
        tileBehaviours.push_back(behaviourOf(scenario.tileTypes, type));

    Compiler compile(*this);
    const std::vector<int> stages = evolutionStages(scenario.cards);
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Drone)
            drones.push_back(static_cast<CardIndex>(cards.size()));
        cards.push_back(compile.card(card, stages[cards.size()]));
    }
    for (int piece = 0; piece < std::ssize(scenario.pieces); ++piece)
        pieces.push_back(compile.piece(piece));
    for (const Wave& wave : scenario.waves) {
        waves.push_back(compile.wave(wave));
        lastWaveRound = std::max(lastWaveRound, lastRoundOf(wave, settings.roundLimit));
    }
    for (const Trigger& trigger : scenario.triggers)
        triggers.push_back(compile.trigger(trigger));
    compileAbilities(*this, compile);
    applyRestrictions(*this);
    for (const Deck& one : scenario.decks) {
        if (one.role != DeckRole::Other)
            addCards(one, decks[static_cast<int>(one.role)]);
    }
    appraise(*this);
}

void Definition::addCards(const Deck& deck, DeckRule& pile) const
{
    if (std::ssize(pile.cards) + deck.copies() > limits::deckCopies)
        throw Error(Message::tr("the decks of the role “%1” together are past the limit of %2 copies")
                        .arg(titleOf(deck.role))
                        .arg(limits::deckCopies));
    pile.shuffle = pile.shuffle || deck.shuffle;
    for (const DeckEntry& entry : deck.cards) {
        if (const CardIndex card = cardIndex(entry.card); card != none)
            pile.cards.insert(pile.cards.end(), entry.copies, card);
    }
}

CardIndex Definition::namedCard(std::string_view id) const
{
    const CardIndex card = cardIndex(id);
    return card == none && !id.empty() ? unknownCard : card;
}

int Definition::abilityLabel(std::string_view name) const
{
    auto found =
        std::ranges::find_if(abilityLabels, [&](const std::string& label) { return sameIgnoringCase(label, name); });
    if (found == abilityLabels.end())
        found = std::ranges::find(abilityLabels, sentences::spellingOf(name), sentences::spellingOf);
    return found == abilityLabels.end() ? none : static_cast<int>(found - abilityLabels.begin());
}

CardIndex Definition::cardIndex(std::string_view id) const
{
    const auto found = cardIndexes.find(id);
    return static_cast<CardIndex>(found == cardIndexes.end() ? none : found->second);
}

} // namespace hexwright::arena
