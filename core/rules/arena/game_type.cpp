#include "model/game_type.h"
#include "rules/arena/arena.h"
#include "rules/arena/checks/checks.h"
#include "rules/arena/events.h"
#include "rules/arena/options.h"
#include "rules/arena/spare_tokens.h"

namespace hexwright::arena {

GameType gameType()
{
    using enum CheckWeight;
    using Field = PieceField;
    GameType type{.name = "arena",
                  .title = Message::tr("Arena"),
                  .grid = GridKind::Hex,
                  .playsAsOneTeam = true,
                  .hasChance = true,
                  .hidesState = true};
    type.pieces[PieceKind::Start] = {Field::Card,   Field::Seat,   Field::Team,   Field::Rad,
                                     Field::Facing, Field::Heroes, Field::Loadout};
    type.pieces[PieceKind::Breeder] = {Field::Card, Field::Facing, Field::Flipped, Field::Lane};
    type.pieces[PieceKind::Synthesizer] = {Field::Facing};
    type.pieces[PieceKind::Spawn] = {Field::Facing};
    type.pieces[PieceKind::Unit] = {Field::Card, Field::Seat, Field::Count, Field::Lane};
    type.tileFields = {TileField::Type};
    type.lists = {ScenarioList::Lanes, ScenarioList::Areas, ScenarioList::Waves, ScenarioList::Triggers};
    type.cardKinds = {CardKind::Hero, CardKind::Drone, CardKind::Critter, CardKind::Breeder, CardKind::Equipment,
                      CardKind::Item, CardKind::Event, CardKind::Trap,    CardKind::Loot};
    type.decks[DeckRole::Event] = {.drawnBy = eventsDrawnBy};
    type.decks[DeckRole::Merchant] = {.howDrawn = Message::tr("Nothing is drawn: every copy is on sale from round 1."),
                                      .liesOpen = true};
    type.decks[DeckRole::Trap] = {
        Message::tr("A card is drawn whenever a trap goes off, so the chance goes by draws.")};
    type.decks[DeckRole::Concealed] = {
        Message::tr("A card is drawn whenever a concealed tile goes off, so the chance goes by draws.")};
    type.options = optionTable().specs;
    type.checks = {
        {"piece.no-card", StopsPlay, pieceNoCard, "piece.duplicate-name"},
        {"piece.unused-point", Warning, pieceUnusedPoint, "card.unknown"},
        {"card.no-hp", Error, cardNoHp, "seat.no-start"},
        {"card.spawns-nothing", Warning, cardSpawnsNothing, "seat.no-start"},
        {"card.attack", Warning, cardCannotAttack, "seat.no-start"},
        {"effect.no-target", Warning, effectNoTarget, "seat.no-start"},
        {"trigger.never-fires", Warning, triggerNeverFires, "seat.no-start"},
        {"lane.duplicate-name", Warning, laneDuplicateName, "seat.no-start"},
        {"effect.too-far", StopsPlay, effectTooFar, "wave.unknown-point"},
        {"wave.incomplete", Error, waveIncomplete, "wave.unknown-point"},
    };
    type.checksOfPlayable = {
        {"goal.unreachable", Warning, goalUnreachable},
        {"field.ignored", Warning, optionIdle},
        {"wave.too-late", Warning, waveTooLate},
    };
    type.bots = arenaBots();
    type.changes.push_back({Message::tr("the seed orders what happens at once, and no longer the scenario's lists"),
                            Options{{"tieOrder", std::string("listed")}}});
    type.samples = {"duel.json", "last-light.json", "breeder-hunt.json", "crossroads.json"};
    type.addTokens = addSpareTokens;
    type.events = std::make_shared<EventTable>(eventTable());
    type.makeRules = makeRules;
    return type;
}

} // namespace hexwright::arena
