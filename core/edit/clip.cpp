#include "edit/clip.h"

#include "base/error.h"
#include "edit/card_uses.h"
#include "edit/copies.h"
#include "edit/happenings.h"
#include "edit/lane_taking.h"
#include "edit/tile_carrier.h"
#include "model/game_type.h"
#include "model/limits.h"
#include "view/art.h"

namespace hexwright {
namespace {

/// Gives the tiles of one scenario their types in another, which gains each custom type when it is first needed.
class TypeImport {
public:
    TypeImport(std::span<const TileType> from, std::vector<TileType>& to) : m_from(from), m_to(to) {}

    TileTypeIndex operator()(TileTypeIndex type)
    {
        if (type < firstCustomType)
            return type;
        const auto [known, isNew] = m_known.try_emplace(type);
        if (isNew)
            known->second = import(m_from[type - firstCustomType]);
        return known->second;
    }

    /// For the types that effects name. Those go by id alone.
    void importNamedBy(const Scenario& clip)
    {
        for (const TileType& type :
             needsFrom({.tileTypes = m_from}, thingsNamedBy(clip), {.tileTypes = m_to}).tileTypes)
            import(type);
    }

private:
    /// One whose id is taken by another kind of tile gets the first id like it that is free, or that holds its double.
    TileTypeIndex import(const TileType& original)
    {
        for (NameSet tried;;) {
            TileType type = original;
            type.id = freeName(tried, original.id, "-");
            editReferences(type, renaming(ReferenceKind::TileType, original.id, type.id));
            const auto held = std::ranges::find(m_to, type.id, &TileType::id);
            const auto index = static_cast<TileTypeIndex>(firstCustomType + (held - m_to.begin()));
            if (held == m_to.end()) {
                checkTileTypeCount(m_to.size() + 1);
                m_to.push_back(type);
                return index;
            }
            if (*held == type)
                return index;
            tried.insert(type.id);
        }
    }

    std::span<const TileType> m_from;
    std::vector<TileType>& m_to;
    std::map<TileTypeIndex, TileTypeIndex> m_known;
};

/// What the pieces, waves, triggers and tile types name and, for a synthesizer, the drones that it makes.
std::vector<NamedThing> wantedBy(const ScenarioBody& clip, std::span<const Card> stock)
{
    std::vector<NamedThing> wanted = thingsNamedBy(clip);
    if (std::ranges::count(clip.pieces, PieceKind::Synthesizer, &Piece::kind) == 0)
        return wanted;
    for (const Card& card : stock) {
        if (card.kind == CardKind::Drone)
            wanted.emplace_back(ReferenceKind::Card, card.id);
    }
    return wanted;
}

/// So that the clip's built-in tiles look and turn as they did. Pasting brings along only the types of tiles.
void addStandIns(const ScenarioBody& scenario, ScenarioBody& clip)
{
    std::array<bool, firstCustomType> used{};
    clip.tiles.forEach(
        [&](Cell /*cell*/, Tile tile) { used[tile.type < firstCustomType ? tile.type : noTile] = true; });
    for (TileTypeIndex type = 1; type < firstCustomType; ++type) {
        const TileTypeIndex standIn = used[type] ? artTypeOf(scenario.tileTypes, type) : noTile;
        if (standIn != noTile && artTypeOf(clip.tileTypes, type) == noTile)
            clip.tileTypes.emplace_back(scenario.tileTypes[standIn - firstCustomType]).abilities.clear();
    }
}

/// One laying of a clip, with all of its symmetric copies.
class Pasting {
public:
    Pasting(ScenarioBody& target, const Scenario& clip, const Isometry& way, const Symmetry& symmetry)
        : m_target(target), m_clip(clip), m_way(way), m_symmetry(symmetry), m_names(symmetry.count())
    {
    }

    void run()
    {
        const LaneTaking taking(m_target);
        const Happenings happenings = withoutPlaces(happeningsOf(m_clip), missingPlaces());
        assignSeats();
        layTiles();
        const auto firstLane = std::ssize(m_target.lanes);
        const auto firstArea = std::ssize(m_target.areas);
        for (int copy = 0; copy < m_symmetry.count(); ++copy) {
            for (const Lane& lane : m_clip.lanes)
                m_names[copy][{ReferenceKind::Lane, lane.name}] =
                    lay(m_target.lanes, firstLane, transformed(lane, wayOf(copy), m_target.tiling()), copy);
            for (const Area& area : m_clip.areas)
                m_names[copy][{ReferenceKind::Area, area.name}] =
                    lay(m_target.areas, firstArea, transformed(area, wayOf(copy), m_target.tiling()), copy);
        }
        for (int copy = 0; copy < m_symmetry.count(); ++copy) {
            for (const Piece& piece : m_clip.pieces)
                layPiece(piece, copy);
        }
        for (int copy = 0; copy < m_symmetry.count(); ++copy)
            layHappenings(happenings, copy);
        taking.finish(m_target);
    }

private:
    [[nodiscard]] Isometry wayOf(int copy) const { return m_way.then(m_symmetry.copies()[copy]); }

    [[nodiscard]] int seatOf(int seat) const
    {
        const auto changed = m_seats.find(seat);
        return changed == m_seats.end() ? seat : changed->second;
    }

    /// A trigger may name what was not copied, and another scenario need not have that.
    [[nodiscard]] PlaceTest missingPlaces() const
    {
        std::set<NamedThing> known = placeNamesOf(m_target);
        known.merge(placeNamesOf(m_clip));
        return [known = std::move(known)](const Place& place) {
            const auto* thing = std::get_if<NamedThing>(&place);
            return thing != nullptr && !known.contains(*thing);
        };
    }

    void assignSeats()
    {
        std::set<int> taken;
        for (const Piece& piece : m_target.piecesOf(PieceKind::Start))
            taken.insert(piece.seat);
        std::set<int> displaced;
        for (const Piece& piece : m_clip.pieces) {
            if (piece.kind == PieceKind::Start && !taken.insert(piece.seat).second)
                displaced.insert(piece.seat);
        }
        int free = 1;
        for (const int seat : displaced) {
            while (!taken.insert(free).second)
                ++free;
            m_seats[seat] = free;
        }
    }

    void layTiles()
    {
        TypeImport typeOf(m_clip.tileTypes, m_target.tileTypes);
        typeOf.importNamedBy(m_clip);
        const int before = m_target.tiles.size();
        std::vector<TileCarrier> carriers;
        carriers.reserve(m_symmetry.count());
        for (int copy = 0; copy < m_symmetry.count(); ++copy)
            carriers.emplace_back(m_clip, m_target, wayOf(copy), std::ref(typeOf));
        // The original comes last, so that it wins on an axis.
        m_clip.tiles.forEach([&](Cell cell, Tile tile) {
            for (int copy = m_symmetry.count() - 1; copy >= 0; --copy)
                carriers[copy].carry(cell, m_symmetry.seatIn(copy, seatOf(tile.owner)));
        });
        for (const Cell cell : sceneryOf(m_clip)) {
            for (const TileCarrier& carrier : std::views::reverse(carriers))
                carrier.carryDecoration(cell);
        }
        if (m_target.tiles.size() > before || !m_clip.layers.empty())
            checkMapAndLayerSizes(m_target);
    }

    /// Returns its name. A copy that falls on one laid since `first` is that one.
    template <typename Region>
    static std::string lay(std::vector<Region>& regions, std::ptrdiff_t first, const Region& region, int copy)
    {
        const auto same = std::find_if(regions.begin() + first, regions.end(),
                                       [&](const Region& laid) { return copy > 0 && sameCourse(laid, region); });
        return same != regions.end() ? same->name : regions[addCopy(regions, region)].name;
    }

    void layPiece(const Piece& original, int copy)
    {
        Piece piece = transformed(original, m_way);
        piece.seat = seatOf(piece.seat);
        if (!m_oldLanes.contains(piece.lane))
            piece.lane.clear();
        piece = symmetricCopy(m_target, piece, m_symmetry, copy);
        if (const auto lane = m_names[copy].find({ReferenceKind::Lane, original.lane}); lane != m_names[copy].end())
            piece.lane = lane->second;
        const auto [laid, isNew] = m_laid.try_emplace({piece.at, piece.kind});
        if (isNew || copy == 0)
            laid->second = addCopy(m_target, std::move(piece)).name;
        m_names[copy].emplace(NamedThing(ReferenceKind::Piece, original.name), laid->second);
    }

    void layHappenings(Happenings happenings, int copy)
    {
        SymmetricCopier copier(m_target, m_symmetry, copy);
        const auto name = [&](const NamedThing& thing) {
            if (const auto laid = m_names[copy].find(thing); laid != m_names[copy].end())
                return laid->second;
            const bool isLost = thing.first == ReferenceKind::Lane && !m_oldLanes.contains(thing.second);
            return isLost ? std::string() : copier.twinName(thing).value_or(thing.second);
        };
        const Relocation relocation{name, wayOf(copy), [&](int seat) { return m_symmetry.seatIn(copy, seatOf(seat)); }};
        for (Wave& wave : happenings.waves)
            relocate(wave, relocation);
        for (Trigger& trigger : happenings.triggers)
            relocate(trigger, relocation);
        Happenings all = happeningsOf(m_target);
        addLacking(all, std::move(happenings));
        setHappenings(m_target, std::move(all));
    }

    ScenarioBody& m_target;
    const Scenario& m_clip;
    Isometry m_way;
    const Symmetry& m_symmetry;
    std::map<int, int> m_seats;
    NameSet m_oldLanes = namesIn(m_target.lanes, &Lane::name);
    std::vector<std::map<NamedThing, std::string>> m_names; ///< for each copy, what the clip's things are called there
    std::map<std::pair<Cell, PieceKind>, std::string> m_laid;
};

} // namespace

Scenario clipOf(const Scenario& scenario, const MapPart& part, const Isometry& turned)
{
    const Cell middle = cellAt(scenario.tiling(), middleOf(scenario.tiling(), cellsOf(scenario, part)));
    const Isometry way = turned.shiftedToSend(middle, {});
    Scenario clip;
    clip.name = scenario.name;
    clip.grid = scenario.grid;
    clip.pointy = scenario.pointy;
    for (const int piece : part.pieces)
        clip.pieces.push_back(transformed(scenario.pieces[piece], way));
    for (const int lane : part.lanes)
        clip.lanes.push_back(transformed(scenario.lanes[lane], way, scenario.tiling()));
    for (const int area : part.areas)
        clip.areas.push_back(transformed(scenario.areas[area], way, scenario.tiling()));
    setHappenings(clip, happeningsAt(happeningsOf(scenario), placesOn(scenario, part)));
    for (Trigger& trigger : clip.triggers)
        relocate(trigger, {.hex = way});

    TypeImport typeOf(scenario.tileTypes, clip.tileTypes);
    const TileCarrier carrier(scenario, clip, way, std::ref(typeOf));
    for (const Cell cell : part.tiles)
        carrier.carry(cell, scenario.tiles.at(cell).owner);
    for (const Cell cell : part.scenery)
        carrier.carryDecoration(cell);
    std::erase_if(clip.layers, [](const DecorationLayer& layer) { return layer.tiles.empty(); });

    std::vector<NamedThing> wanted = wantedBy(clip, scenario.cards);
    std::ranges::move(unitsChosenIn(clip.tiles, scenario.cards), std::back_inserter(wanted));
    Needs needs = needsFrom({scenario.cards, scenario.decks, scenario.tileTypes}, std::move(wanted),
                            {.tileTypes = clip.tileTypes});
    clip.cards = std::move(needs.cards);
    clip.decks = std::move(needs.decks);
    std::ranges::move(needs.tileTypes, std::back_inserter(clip.tileTypes));
    addStandIns(scenario, clip);
    return clip;
}

Patch pasteClip(std::string scenario, Shared<Scenario> clip, Isometry way, Symmetry symmetry)
{
    return {Message::tr("Paste"), [scenario = std::move(scenario), clip = std::move(clip), way,
                                   symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                if (const auto cause = whyNotPaste(edited, *clip))
                    throw Error(*cause);
                Pasting(edited, *clip, way, symmetry).run();
                const bool readsUnits = edited.rules->reads(TileField::Config);
                bringCards(project, scenario, wantedBy(*clip, clip->cards), {clip->cards, clip->decks});
                if (readsUnits)
                    bringUnits(scenario, clip->cards).change(project);
            }};
}

std::optional<Message> whyNotPaste(const ScenarioBody& scenario, const ScenarioBody& clip)
{
    if (clip.grid != scenario.grid)
        return Message::tr("hexes and squares cannot be pasted into each other");
    if (clip.tiles.empty() && wholeMap(clip).empty())
        return Message::tr("there is nothing to paste");
    return std::nullopt;
}

} // namespace hexwright
