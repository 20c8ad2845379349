#include "edit/field_edits.h"
#include "edit/part_edits.h"
#include "edit/piece_edits.h"
#include "inspector/forms.h"
#include "model/known_properties.h"
#include "view/rule_words.h"

namespace hexwright {
namespace {

/// A list of cards that a start names. Of several starts it shows what any has, and changes all.
void addStartCards(const Binder<Piece>& piece, const QString& key, const Message& title,
                   std::vector<std::string> Piece::* list, const Choices& choices)
{
    std::multiset<std::string> ids;
    for (const Piece* each : piece.all()) {
        for (const std::string& id : each->*list) {
            if (std::cmp_less(ids.count(id), std::ranges::count(each->*list, id)))
                ids.insert(id);
        }
    }
    if (ids.empty() && choices.keys.isEmpty())
        return;
    piece.add(headingField(key, title));
    const bool alike = !piece.differ(list);
    for (int index = 0; const std::string& id : alike ? (*piece).*list : std::vector(ids.begin(), ids.end())) {
        const std::string name = choices.titles.value(choices.keys.indexOf(qstring(id)), qstring(id)).toStdString();
        const bool inAll = !piece.differ([&](const Piece& each) { return std::ranges::count(each.*list, id); });
        const Message label = inAll ? Message::verbatim(name) : Message::tr("%1 (only some)").arg(name);
        piece.add(noteField(key + QString::number(index++), label)).remove =
            piece.action(Message::tr("Remove “%1”").arg(name), [list, id](Piece& edited) {
                if (const auto held = std::ranges::find(edited.*list, id); held != (edited.*list).end())
                    (edited.*list).erase(held);
            });
    }
    const auto append = [list](Piece& edited, const std::string& id) { (edited.*list).push_back(id); };
    piece.add(adderField(key + ".add", Message::tr("Add…"), choices, piece.changing(title, append)));
}

/// Nothing calls such a piece by name, or cares for its age, and it can be of no other kind.
bool isGamePiece(const ScenarioBody& scenario, const Piece& piece)
{
    return scenario.rules->board && (piece.kind == PieceKind::Unit || scenario.rules->reads(piece.kind)) &&
           piece.name.empty();
}

void addTeamField(const Binder<Piece>& piece, const ScenarioBody& scenario)
{
    const auto join = [](Piece& start, const std::string& team) {
        start.team = std::stoi(team) == start.seat ? 0 : std::stoi(team);
    };
    piece.choice("team", Message::tr("Team"), std::to_string(piece->teamOrSeat()), teamChoices(scenario), join)
        .mixIf(piece.differ(&Piece::teamOrSeat))
        .explain(Message::tr("Seats of one team win together."));
}

void addMembersOfKind(const Binder<Piece>& piece, const Document& document, const QString& listPrefix)
{
    using enum PieceKind;
    constexpr int largestSwarm = 3;
    const Rules rules = document.scenario().rules;
    const bool plain = piece->kind == Unit && hasPlainUnits(document.scenario());
    // A value that the kind has no use for still shows, or it could never be cleared.
    const auto shows = [&](auto member, PieceField field, std::initializer_list<PieceKind> kinds) {
        const bool isOfKind =
            rules->board ? rules->reads(piece->kind, field) : !plain && std::ranges::count(kinds, piece->kind) > 0;
        return isOfKind || piece.differ(member) || (*piece).*member != Piece().*member;
    };
    const bool isStart = piece->kind == Start;
    const std::vector<Card>& cards = *document.project().cards;
    const Choices ownCards = cardChoices(cards, rules->kindsOn(piece->kind));
    if (shows(&Piece::card, PieceField::Card, {Start, Breeder, Unit})) {
        piece.choice("card", isStart ? titleUnder(rules, CardKind::Hero) : Message::tr("Card"), &Piece::card,
                     piece->kind == Breeder || piece->kind == Unit ? ownCards : withNone(ownCards));
    }
    if (plain || (rules->board && rules->reads(piece->kind, PieceField::Seat)))
        piece.numberChoice("side", Message::tr("Side"), &Piece::seat, sideChoices(rules));
    else if (isStart)
        piece.number("seat", Message::tr("Seat"), &Piece::seat, 1, limits::seats);
    else if (shows(&Piece::seat, PieceField::Seat, {Unit}))
        piece.numberChoice("side", Message::tr("Side"), &Piece::seat, seatChoices(rules, Message::tr("The wild side")));
    if (shows(&Piece::team, PieceField::Team, {Start}))
        addTeamField(piece, document.scenario());
    if (shows(&Piece::rad, PieceField::Rad, {Start}))
        piece.number("rad", Message::tr("Rad"), &Piece::rad, 0).explain(Message::tr("What the seat begins with."));
    if (shows(&Piece::count, PieceField::Count, {Unit}))
        piece.number("count", Message::tr("Count"), &Piece::count, 1, largestSwarm);
    if (shows(&Piece::lane, PieceField::Lane, {Breeder, Unit})) {
        piece.choice("lane", Message::tr("Lane"), &Piece::lane, withNone(laneChoices(document.scenario())))
            .explain(Message::tr("Wild units walk along it before they hunt."));
    }
    if (shows(&Piece::flipped, PieceField::Flipped, {Breeder}))
        piece.toggle("flipped", Message::tr("Flipped"), &Piece::flipped)
            .explain(Message::tr("It begins flipped, and so spawns a round sooner."));
    if (shows(&Piece::facing, PieceField::Facing, {Start, Breeder, Synthesizer, Spawn})) {
        piece.numberChoice("facing", Message::tr("Facing"), &Piece::facing, facingChoices(document.scenario().tiling()))
            .explain(Message::tr("The direction in which a unit that stands here is pushed when another spawns."));
    }
    piece.picture("picture", Message::tr("Picture"), &Piece::picture)
        .explain(Message::tr("Shown on this piece alone, in place of its icon or its card's picture."));
    if (shows(&Piece::heroes, PieceField::Heroes, {Start})) {
        addStartCards(piece, listPrefix + "heroes", Message::tr("%1 to choose from").arg(heroesTitleUnder(rules)),
                      &Piece::heroes, cardChoices(cards, rules->kindsOn(Start)));
    }
    if (shows(&Piece::loadout, PieceField::Loadout, {Start})) {
        addStartCards(piece, listPrefix + "loadout", Message::tr("Loadout"), &Piece::loadout,
                      cardChoices(cards, {CardKind::Equipment, CardKind::Item}));
    }
}

/// Each change reaches their twins too.
Binder<Piece> pieceBinder(Fields& fields, Document& document, const QString& key, const std::vector<int>& indices)
{
    std::vector<const Piece*> pieces;
    pieces.reserve(indices.size());
    for (const int index : indices)
        pieces.push_back(&document.scenario().pieces[index]);
    const auto commit = [&document, indices = Shared(indices)](const Message& title,
                                                               const Binder<Piece>::Change& change) {
        document.apply(changePieces(document.viewpoint().scenario, *indices, title, change, document.symmetry()));
    };
    return {fields, std::move(pieces), commit, key + u'.'};
}

Field pieceKindField(Document& document, const QString& key, const std::vector<int>& pieces)
{
    const auto convert = [&document, pieces](const std::string& word) {
        const MapPart all = withTwins(document.scenario(), {.pieces = pieces}, document.symmetry());
        document.apply(
            {Message::tr("Change “%1”").arg(Message::tr("Kind")), [&](Project& project) {
                 for (const int piece : all.pieces)
                     changePieceKind(document.viewpoint().scenario, piece, *fromName<PieceKind>(word)).change(project);
             }});
    };
    return choiceField(key, Message::tr("Kind"), nameOf(document.scenario().pieces[pieces.front()].kind),
                       enumChoices<PieceKind>(), convert);
}

void addPlaceFields(const Binder<Piece>& piece, Document& document, int index)
{
    for (const auto& [name, axis] : axesOf(document.scenario().grid)) {
        const auto move = [&document, index, axis = axis, from = piece->at](int value) {
            Cell to = from;
            to.*axis = value;
            document.apply(movePart(document.viewpoint().scenario, {.pieces = {index}},
                                    {.grid = document.scenario().grid, .shift = to - from}, document.symmetry()));
        };
        piece.add(numberField(piece.key(axis == &Cell::q ? "q" : "r"), name, piece->at.*axis, -limits::coordinate,
                              limits::coordinate, move));
    }
}

Field pieceOrderField(Document& document, Selection& selection, int index)
{
    const auto count = static_cast<int>(document.scenario().pieces.size());
    const auto set = [&document, &selection, index](int place) {
        if (document.apply(reorderPiece(document.viewpoint().scenario, index, place - 1)))
            selection.selectPart({.pieces = {place - 1}});
    };
    return numberField("pieceOrder", Message::tr("Order"), index + 1, 1, count, set)
        .explain(Message::tr("Its place among the pieces. Units that come earlier are older, and act first."));
}

Message groupTitle(PieceKind kind)
{
    switch (kind) {
    case PieceKind::Start: return Message::tr("Starts (%1)");
    case PieceKind::Breeder: return Message::tr("Breeders (%1)");
    case PieceKind::Synthesizer: return Message::tr("Synthesizers (%1)");
    case PieceKind::Spawn: return Message::tr("Spawn points (%1)");
    case PieceKind::Unit: break;
    }
    return Message::tr("Units (%1)");
}

Field pieceNameField(Document& document, const QString& key, int index)
{
    const auto set = [&document, index](const std::string& name) {
        document.apply(renamePiece(document.viewpoint().scenario, index, name));
    };
    return textField(key, Message::tr("Name"), document.scenario().pieces[index].name, set)
        .explain(Message::tr("What waves, effects and triggers call it. They follow when it is renamed."));
}

} // namespace

void addPieceFields(Fields& fields, Document& document, Selection& selection)
{
    const Scenario& scenario = document.scenario();
    if (const MapItem alone = selection.item(); alone.kind == MapItem::Kind::Piece) {
        const Binder<Piece> piece =
            pieceBinder(fields, document, QStringLiteral("pieces.%1").arg(alone.index), {alone.index});
        if (isGamePiece(scenario, *piece)) {
            addMembersOfKind(piece, document, {});
            addPlaceFields(piece, document, alone.index);
            addPropertyFields(piece, true);
            return;
        }
        piece.add(pieceNameField(document, "pieceName", alone.index));
        addMembersOfKind(piece, document, {});
        piece.add(sectionField("place", Message::tr("Kind and place"), false));
        piece.add(pieceKindField(document, piece.key("kind"), {alone.index}));
        addPlaceFields(piece, document, alone.index);
        piece.add(pieceOrderField(document, selection, alone.index));
        addPropertyFields(piece, true);
        return;
    }
    std::map<PieceKind, std::vector<int>> byKind;
    for (const int index : selection.part().pieces)
        byKind[scenario.pieces[index].kind].push_back(index);
    for (const auto& [kind, indices] : byKind) {
        const QString name = qstring(nameOf(kind));
        const Binder<Piece> group = pieceBinder(fields, document, name, indices);
        group.add(sectionField(name, groupTitle(kind).arg(std::ssize(indices))));
        const bool gamePieces = isGamePiece(scenario, *group);
        if (indices.size() == 1 && !gamePieces)
            group.add(pieceNameField(document, group.key("name"), indices.front()));
        if (!gamePieces)
            group.add(pieceKindField(document, group.key("kind"), indices));
        addMembersOfKind(group, document, group.key({}));
        addPropertyFields(group, false);
    }
}

} // namespace hexwright
