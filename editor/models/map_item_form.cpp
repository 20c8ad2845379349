#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "edit/scenario_edits.h"
#include "models/forms.h"

namespace hexwright {
namespace {

/// A list of cards that a start names.
void addStartCards(const Binder<Piece>& piece, const QString& key, const Message& title,
                   std::vector<std::string> Piece::* list, const Choices& choices)
{
    const std::vector<std::string>& ids = (*piece).*list;
    if (ids.empty() && choices.keys.isEmpty())
        return;
    piece.add(sectionField(key, title));
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const QString name = choices.titles.value(choices.keys.indexOf(qstring(ids[index])), qstring(ids[index]));
        const Message label = Message::verbatim(name.toStdString());
        piece.add(noteField(key + QString::number(index), label)).remove = piece.removing(label, list, index);
    }
    const auto append = [list](Piece& edited, const std::string& id) { (edited.*list).push_back(id); };
    piece.add(adderField(key + ".add", Message::tr("Add…"), choices, piece.changing(title, append)));
}

void addFacingField(const Binder<Piece>& piece, GridKind grid)
{
    const Message label = Message::tr("Facing");
    const auto turn = [](Piece& edited, const std::string& direction) { edited.facing = std::stoi(direction); };
    piece
        .add(choiceField(piece.key("facing"), label, std::to_string(piece->facing), facingChoices(grid),
                         piece.changing(label, turn)))
        .explain(Message::tr("Where a unit that stands here is pushed first when another spawns."));
}

void addPieceFields(Fields& fields, Document& document, int index)
{
    constexpr int largestSwarm = 3;
    const Binder<Piece> piece = scenarioBinder(fields, document).element("pieces", &ScenarioBody::pieces, index);
    const std::vector<Card>& cards = *document.project().cards;
    const Choices ownCards = cardChoices(cards, cardKindsOf(piece->kind));
    piece
        .add(textField("pieceName", Message::tr("Name"), piece->name,
                       [&document, index](const std::string& name) {
                           document.apply(renamePiece(document.viewpoint().scenario, index, name));
                       }))
        .explain(Message::tr("What waves, effects and triggers call it. They follow when it is renamed."));
    switch (piece->kind) {
    case PieceKind::Start:
        piece.number("seat", Message::tr("Seat"), &Piece::seat, 1, limits::seats);
        piece.number("team", Message::tr("Team"), &Piece::team, 0, limits::seats)
            .explain(Message::tr("Seats of one team win together. 0 stands for the seat's own number."));
        piece.choice("card", Message::tr("Hero"), &Piece::card, withNone(ownCards));
        piece.number("rad", Message::tr("Rad"), &Piece::rad, 0).explain(Message::tr("What the seat begins with."));
        break;
    case PieceKind::Breeder:
        piece.choice("card", Message::tr("Card"), &Piece::card, ownCards);
        piece.choice("lane", Message::tr("Lane"), &Piece::lane, laneChoices(document.scenario()))
            .explain(Message::tr("Wild units walk along it before they hunt."));
        piece.toggle("flipped", Message::tr("Flipped"), &Piece::flipped).explain(Message::tr("It is a round ahead."));
        break;
    case PieceKind::Unit:
        piece.choice("card", Message::tr("Card"), &Piece::card, ownCards);
        piece.number("seat", Message::tr("Seat"), &Piece::seat, 0, limits::seats)
            .explain(Message::tr("0 is the wild side."));
        piece.number("count", Message::tr("Count"), &Piece::count, 1, largestSwarm);
        break;
    case PieceKind::Synthesizer:
    case PieceKind::Spawn: break;
    }
    if (piece->kind != PieceKind::Unit)
        addFacingField(piece, document.scenario().grid);
    if (piece->kind == PieceKind::Start) {
        addStartCards(piece, "heroes", Message::tr("Heroes to choose from"), &Piece::heroes, ownCards);
        addStartCards(piece, "loadout", Message::tr("Loadout"), &Piece::loadout,
                      cardChoices(cards, {CardKind::Equipment, CardKind::Item}));
    }
    addPropertyNotes(fields, piece->properties);
}

void addLaneFields(Fields& fields, Document& document, int index)
{
    const Binder<Lane> lane = scenarioBinder(fields, document).element("lanes", &ScenarioBody::lanes, index);
    lane.add(textField("laneName", Message::tr("Name"), lane->name, [&document, index](const std::string& name) {
        document.apply(renameLane(document.viewpoint().scenario, index, name));
    }));
    lane.enumeration("axis", Message::tr("Axis"), &Lane::axis);
    lane.add(noteField("laneHint", Message::tr("To send wild units along it, choose it in a breeder or a wave.")));
}

void addTileFields(Fields& fields, Document& document, Cell cell)
{
    const Scenario& scenario = document.scenario();
    const Tile shown = scenario.tiles.at(cell);
    const auto commit = [&document, cell](const Message& title, const Binder<Tile>::Change& change) {
        document.apply(changeScenario(document.viewpoint().scenario, title, [cell, change](ProjectScenario& edited) {
            Tile tile = edited.tiles.at(cell);
            change(tile);
            edited.tiles.set(cell, tile);
        }));
    };
    const Binder<Tile> tile(fields, shown, commit, "tile.");
    const Message type = Message::tr("Type");
    const auto retype = [&document](Tile& edited, const std::string& id) {
        edited.type = findTileType(document.scenario().tileTypes, id).value_or(edited.type);
    };
    tile.add(choiceField(tile.key("type"), type, tileTypeId(scenario.tileTypes, shown.type), tileTypeChoices(scenario),
                         tile.changing(type, retype)));
    tile.number("level", Message::tr("Level"), &Tile::level, 1, limits::tileLevel);
    tile.number("owner", Message::tr("Owner"), &Tile::owner, 0, limits::seats)
        .explain(Message::tr("A seat, or 0 for nobody."));
    if (const auto details = scenario.tiles.details().find(cell); details != scenario.tiles.details().end())
        addPropertyNotes(fields, details->second.properties);
}

} // namespace

Fields mapItemForm(Document& document, const MapItem& item)
{
    Fields fields;
    switch (item.kind) {
    case MapItem::Kind::Piece: addPieceFields(fields, document, item.index); break;
    case MapItem::Kind::Lane: addLaneFields(fields, document, item.index); break;
    case MapItem::Kind::Tile: addTileFields(fields, document, item.cell); break;
    case MapItem::Kind::None: break;
    }
    return fields;
}

} // namespace hexwright
