#include "base/hash.h"
#include "edit/copies.h"
#include "edit/happenings.h"
#include "edit/piece_edits.h"
#include "model/parameter_walk.h"
#include "validate/checks/odd_things.h"

#include <limits>
#include <numeric>

namespace hexwright::checks {
namespace {

/// One image of the map, with the twins of the names that are known so far.
struct MapImage {
    const Scenario& scenario;
    const Likeness& likeness;
    std::map<NamedThing, std::optional<std::string>> names;

    /// It clears `found` at a name whose thing has no twin, and gives no name for that.
    [[nodiscard]] Relocation relocation(bool& found) const
    {
        const auto twinName = [this, &found](const NamedThing& thing) {
            const auto known = names.find(thing);
            const std::optional<std::string> twin = known == names.end() ? thing.second : known->second;
            found = found && twin;
            return twin.value_or("");
        };
        return {twinName, likeness.motion, [this](int seat) { return likeness.seatFor(seat); }};
    }
};

/// What a thing's twin would be.
template <typename Thing>
struct Wanted {
    Thing thing;
    bool hasItsNames = true; ///< all that it names have twins
};

// For each sort of thing:
//   wantedTwin    what its twin would be
//   twinKey       the same for things that are alike
//   twinGap       0 for things that are alike, more the more they differ, and `unrelated` if one is no version of the
//   other twinTitle     what a sentence calls it twinCells     where it is putTwin       adds a twin, or makes the
//   thing at `place` one

constexpr int unrelated = std::numeric_limits<int>::max();

template <typename Thing>
concept HasHexes = requires(Thing thing) { thing.hexes; };

template <HasHexes Region>
Wanted<Region> wantedTwin(const Region& region, const MapImage& image)
{
    return {transformed(region, image.likeness.motion, image.scenario.tiling())};
}

/// It needs no sorting, which a large area would make slow.
std::uint64_t twinKey(const HasHexes auto& region)
{
    std::uint64_t sum = 0;
    for (const Cell cell : region.hexes) {
        Hasher hasher;
        hasher.add(cell.q, cell.r);
        sum += hasher.value();
    }
    return sum;
}

template <HasHexes Region>
int twinGap(const Region& wanted, const Region& found)
{
    if (twinKey(wanted) == twinKey(found))
        return 0;
    const std::size_t samples = std::min<std::size_t>(wanted.hexes.size(), 16);
    int missed = 0;
    for (std::size_t sample = 0; sample < samples; ++sample)
        missed += std::ranges::count(found.hexes, wanted.hexes[sample * wanted.hexes.size() / samples]) == 0 ? 1 : 0;
    return std::cmp_less(3 * missed, 2 * samples) ? 1 + missed : unrelated;
}

Message twinTitle(const Lane& lane, int /*index*/)
{
    return Message::tr("the lane “%1”").arg(lane.name);
}

Message twinTitle(const Area& area, int /*index*/)
{
    return Message::tr("the area “%1”").arg(area.name);
}

std::vector<Cell> twinCells(const HasHexes auto& region, const Scenario& /*scenario*/)
{
    return region.hexes;
}

template <HasHexes Region>
void putTwin(ScenarioBody& edited, Region twin, std::optional<int> place)
{
    auto& regions = std::get<std::vector<Region>&>(std::tie(edited.lanes, edited.areas));
    if (!place) {
        addCopy(regions, std::move(twin));
        return;
    }
    twin.name = regions.at(*place).name;
    twin.unknown = regions.at(*place).unknown;
    regions.at(*place) = std::move(twin);
}

Wanted<Piece> wantedTwin(const Piece& piece, const MapImage& image)
{
    Wanted<Piece> twin{transformed(piece, image.likeness.motion)};
    twin.thing.seat = image.likeness.seatFor(piece.seat);
    if (!piece.lane.empty())
        twin.thing.lane = image.relocation(twin.hasItsNames).name({ReferenceKind::Lane, piece.lane});
    return twin;
}

Cell twinKey(const Piece& piece)
{
    return piece.at;
}

int twinGap(const Piece& wanted, const Piece& found)
{
    constexpr int farthest = 3;
    const int steps = std::max(std::abs(wanted.at.q - found.at.q), std::abs(wanted.at.r - found.at.r));
    if (wanted.kind != found.kind)
        return unrelated;
    if (wanted.kind == PieceKind::Start)
        return wanted.seat == found.seat ? steps : unrelated;
    if (steps > (wanted.card == found.card ? farthest : 0))
        return unrelated;
    const auto rest = [](const Piece& piece) {
        return std::tie(piece.card, piece.seat, piece.count, piece.flipped, piece.lane);
    };
    return 2 * steps + (rest(wanted) == rest(found) ? 0 : 1);
}

Message twinTitle(const Piece& piece, int /*index*/)
{
    return describe(piece);
}

std::vector<Cell> twinCells(const Piece& piece, const Scenario& /*scenario*/)
{
    return {piece.at};
}

void putTwin(ScenarioBody& edited, Piece twin, std::optional<int> place)
{
    if (!place) {
        addCopy(edited, std::move(twin));
        return;
    }
    if (const std::optional<Message> cause = whyNotPlace(edited, twin.kind, twin.at, *place))
        throw Error(*cause);
    Piece& piece = edited.pieces.at(*place);
    piece.at = twin.at;
    if (piece.kind != PieceKind::Start)
        std::tie(piece.card, piece.seat, piece.count, piece.flipped, piece.lane) =
            std::tie(twin.card, twin.seat, twin.count, twin.flipped, twin.lane);
}

Wanted<Wave> wantedTwin(const Wave& wave, const MapImage& image)
{
    Wanted<Wave> twin{wave};
    relocate(twin.thing, image.relocation(twin.hasItsNames));
    return twin;
}

std::pair<std::string, int> twinKey(const Wave& wave)
{
    return {wave.point, wave.round};
}

int twinGap(const Wave& wanted, const Wave& found)
{
    const auto differences = static_cast<int>(
        std::ranges::count(std::array{wanted.round == found.round, wanted.card == found.card, wanted.lane == found.lane,
                                      wanted.count == found.count && wanted.grows == found.grows,
                                      wanted.every == found.every && wanted.until == found.until},
                           false));
    return wanted.point == found.point && differences <= 2 ? differences : unrelated;
}

Message twinTitle(const Wave& wave, int index)
{
    return Message::tr("wave %1 at “%2”").arg(index + 1).arg(wave.point);
}

std::vector<Cell> twinCells(const Wave& wave, const Scenario& scenario)
{
    for (const Piece& point : scenario.piecesOf(PieceKind::Spawn)) {
        if (point.name == wave.point)
            return {point.at};
    }
    return {};
}

void putTwin(ScenarioBody& edited, Wave twin, std::optional<int> place)
{
    Wave& wave = place ? edited.waves.at(*place) : edited.waves.emplace_back(twin);
    twin.unknown = wave.unknown;
    wave = std::move(twin);
}

/// One effect on its occasion. Twins may share a trigger or have one each, so triggers are compared by these.
struct TriggerPart {
    Trigger trigger; ///< with that effect alone
    int index = 0;
    int effect = 0;
};

/// Those that belong to a place. Messages are for people, who may be told different things.
std::vector<TriggerPart> partsOfTriggers(const Scenario& scenario)
{
    std::vector<TriggerPart> parts;
    for (int index = 0; index < std::ssize(scenario.triggers); ++index) {
        Trigger occasion = scenario.triggers[index];
        const std::vector<Effect> effects = std::exchange(occasion.effects, {});
        const bool firesAtPlace = !placesOfOccasion(occasion).empty();
        for (int place = 0; place < std::ssize(effects); ++place) {
            if (effects[place].kind != EffectKind::Message && (firesAtPlace || !placesOf(effects[place]).empty()))
                parts.emplace_back(TriggerPart{occasion, index, place}).trigger.effects = {effects[place]};
        }
    }
    return parts;
}

Wanted<TriggerPart> wantedTwin(const TriggerPart& part, const MapImage& image)
{
    Wanted<TriggerPart> twin{part};
    relocate(twin.thing.trigger, image.relocation(twin.hasItsNames));
    return twin;
}

/// Twins may well count under names of their own.
Trigger withoutCounterNames(Trigger trigger)
{
    forEachParameter(trigger, [](auto& part, const auto& parameter) {
        if (parameter.refersTo(ReferenceKind::Counter))
            parameter.textIn(part).clear();
    });
    return trigger;
}

std::pair<int, std::string> twinKey(const TriggerPart& part)
{
    return {part.trigger.number, withoutCounterNames(part.trigger).subject};
}

int twinGap(const TriggerPart& wanted, const TriggerPart& found)
{
    const Trigger a = withoutCounterNames(wanted.trigger);
    const Trigger b = withoutCounterNames(found.trigger);
    const int differences = (sameOccasion(a, b) ? 0 : 1) + (a.effects == b.effects ? 0 : 1);
    const bool areRelated = a.when == b.when && a.subject == b.subject && a.effects[0].kind == b.effects[0].kind &&
                            placesOf(a.effects[0]) == placesOf(b.effects[0]);
    return areRelated && differences < 2 ? differences : unrelated;
}

Message twinTitle(const TriggerPart& part, int /*index*/)
{
    return Message::tr("the effect “%1” of trigger %2")
        .arg(specOf(part.trigger.effects[0].kind).title)
        .arg(part.index + 1);
}

std::vector<Cell> twinCells(const TriggerPart& part, const Scenario& scenario)
{
    const auto area = std::ranges::find(scenario.areas, part.trigger.subject, &Area::name);
    if (part.trigger.when == TriggerKind::Area && area != scenario.areas.end())
        return area->hexes;
    const Effect& effect = part.trigger.effects[0];
    return effect.at ? std::vector{*effect.at} : twinCells(Wave{.point = effect.point}, scenario);
}

/// With a `place`, the twin has the index and the effect of the part that is there.
void putTwin(ScenarioBody& edited, const TriggerPart& twin, std::optional<int> place)
{
    const auto held =
        std::ranges::find_if(edited.triggers, [&](const Trigger& each) { return sameOccasion(each, twin.trigger); });
    if (place)
        edited.triggers.at(twin.index).effects.at(twin.effect) = twin.trigger.effects[0];
    else if (held != edited.triggers.end())
        held->effects.push_back(twin.trigger.effects[0]);
    else
        edited.triggers.push_back(twin.trigger);
}

/// Readies it to take the place of `found`, if there is one. False if that cannot be done by rote.
bool fitTwin(TriggerPart& twin, const TriggerPart* found)
{
    if (found != nullptr) {
        twin.index = found->index;
        twin.effect = found->effect;
    }
    return withoutCounterNames(twin.trigger) == twin.trigger &&
           (found == nullptr || sameOccasion(twin.trigger, found->trigger));
}

bool fitTwin(auto& /*twin*/, const void* /*found*/)
{
    return true;
}

/// What one image makes of a thing.
struct Counterpart {
    std::optional<int> place; ///< of its twin, or of a thing that was meant to be that
    bool isAlike = false;
};

/// The cells that only one of the two has.
std::vector<Cell> cellsApart(const std::vector<Cell>& one, const std::vector<Cell>& other)
{
    std::vector<Cell> apart;
    for (const auto& [cells, without] : {std::pair(&one, &other), std::pair(&other, &one)}) {
        TileMap shared;
        for (const Cell cell : *without)
            shared.set(cell, plainTile);
        std::ranges::copy_if(*cells, std::back_inserter(apart), [&](Cell cell) { return !shared.contains(cell); });
    }
    return apart;
}

/// Pairs the things of one list under each image.
template <typename Thing>
class ListPairer {
public:
    ListPairer(const std::vector<Thing>& things, std::vector<MapImage>& images) : m_things(things), m_images(images) {}

    /// Of the things at these places. With `namedAs`, the images learn their names.
    std::optional<TwinCount> compare(const std::vector<int>& places, std::optional<ReferenceKind> namedAs)
    {
        for (MapImage& image : m_images) {
            if (!pairUnder(image, places))
                return std::nullopt;
            if (namedAs)
                teachNames(image, places, *namedAs);
        }
        // Those that most of their twins agree with are the models.
        std::set<std::pair<std::ptrdiff_t, int>> odd;
        for (const int place : places) {
            const auto gaps = std::ranges::count_if(m_found, [&](const auto& found) { return !found[place].isAlike; });
            if (gaps > 0)
                odd.emplace(gaps, place);
        }
        TwinCount count{static_cast<int>(places.size() - odd.size())};
        std::set<int> told;
        for (const auto& [gaps, model] : odd) {
            if (!told.insert(model).second)
                continue;
            for (const std::vector<Counterpart>& found : m_found)
                told.insert(found[model].place.value_or(model));
            count.odd.push_back(oddThingOf(model));
        }
        return count;
    }

private:
    using Twin = std::pair<Thing, std::optional<int>>; ///< for putTwin()

    bool pairUnder(const MapImage& image, const std::vector<int>& places)
    {
        constexpr std::size_t mostUnpaired = 64;
        std::vector<Counterpart>& found = m_found.emplace_back(m_things.size());
        std::multimap<decltype(twinKey(m_things.front())), int> free;
        for (const int place : places)
            free.emplace(twinKey(m_things[place]), place);
        std::vector<std::pair<int, Thing>> unpaired;
        for (const int place : places) {
            Wanted<Thing> wanted = wantedTwin(m_things[place], image);
            const auto [first, last] = free.equal_range(twinKey(wanted.thing));
            const auto twin = std::find_if(
                first, last, [&](const auto& each) { return twinGap(wanted.thing, m_things[each.second]) == 0; });
            if (twin != last && wanted.hasItsNames) {
                found[place] = {twin->second, true};
                free.erase(twin);
            } else if (unpaired.emplace_back(place, std::move(wanted.thing)); unpaired.size() > mostUnpaired) {
                return false;
            }
        }
        // Of the rest, the nearest pairs go first. Only what has a shape can be a flawed twin of itself.
        std::set<std::tuple<int, int, int>> pairs;
        for (const auto& [place, wanted] : unpaired) {
            for (const auto& [key, other] : free) {
                if (const int gap = twinGap(wanted, m_things[other]);
                    gap != unrelated && (other != place || HasHexes<Thing>))
                    pairs.emplace(gap, place, other);
            }
        }
        std::set<int> taken;
        for (const auto& [gap, place, other] : pairs) {
            if (!found[place].place && taken.insert(other).second)
                found[place].place = other;
        }
        return true;
    }

    void teachNames(MapImage& image, const std::vector<int>& places, ReferenceKind kind) const
    {
        if constexpr (requires(Thing thing) { thing.name; }) {
            for (const int place : places) {
                const std::optional<int> twin = m_found.back()[place].place;
                if (!m_things[place].name.empty())
                    image.names.try_emplace({kind, m_things[place].name},
                                            twin ? std::optional(m_things[*twin].name) : std::nullopt);
            }
        }
    }

    [[nodiscard]] Message wordsFor(int model, const Twin& twin) const
    {
        const auto& [wanted, place] = twin;
        const Message title = twinTitle(m_things[model], model);
        const std::vector<Cell> cells = twinCells(wanted, m_images.front().scenario);
        const bool isOnOneCell = cells.size() == 1;
        if (!place)
            return isOnOneCell ? Message::tr("%1 has no twin at %2").arg(title).arg(cellText(cells.front()))
                               : Message::tr("%1 has no twin").arg(title);
        if (*place == model)
            return Message::tr("%1 is lopsided").arg(title);
        const Message other = twinTitle(m_things[*place], *place);
        if (std::is_same_v<Thing, Piece> && cells != twinCells(m_things[*place], m_images.front().scenario))
            return Message::tr("%1 belongs at %2, as the twin of %3")
                .arg(other)
                .arg(cellText(cells.front()))
                .arg(title);
        return Message::tr("%1 differs from its twin, %2").arg(other).arg(title);
    }

    /// Both twins or, of two shapes, where they differ on each side.
    [[nodiscard]] std::vector<Cell> marksFor(int model, const Thing& wanted, std::optional<int> place,
                                             const MapImage& image) const
    {
        std::vector<Cell> own = twinCells(m_things[model], image.scenario);
        std::vector<Cell> marks = twinCells(wanted, image.scenario);
        const std::vector<Cell> found = place ? twinCells(m_things[*place], image.scenario) : std::vector<Cell>();
        if (HasHexes<Thing> && place) {
            marks = cellsApart(found, marks);
            own = transformed(marks, image.likeness.motion.inverse());
        } else {
            marks.insert(marks.end(), found.begin(), found.end());
        }
        marks.insert(marks.end(), own.begin(), own.end());
        return marks;
    }

    [[nodiscard]] OddThing oddThingOf(int model) const
    {
        OddThing odd{.isOneOff = true};
        std::vector<Twin> twins;
        bool canMend = true;
        for (std::size_t image = 0; image < m_images.size(); ++image) {
            const auto [place, isAlike] = m_found[image][model];
            odd.isOneOff = odd.isOneOff && place.value_or(model) == model;
            Wanted<Thing> wanted = wantedTwin(m_things[model], m_images[image]);
            // Two images take a thing on an axis to the same place.
            if (isAlike ||
                std::ranges::any_of(twins, [&](const Twin& twin) { return twinGap(twin.first, wanted.thing) == 0; }))
                continue;
            canMend = fitTwin(wanted.thing, place ? &m_things[*place] : nullptr) && canMend && wanted.hasItsNames &&
                      place != model;
            std::ranges::copy(marksFor(model, wanted.thing, place, m_images[image]), std::back_inserter(odd.at));
            twins.emplace_back(std::move(wanted.thing), place);
        }
        odd.at = sortedCells(std::move(odd.at));
        odd.what = wordsFor(model, twins.front());
        if constexpr (std::is_same_v<Thing, Wave>)
            odd.holder = {Holder::Kind::Wave, twins.front().second.value_or(model)};
        if constexpr (std::is_same_v<Thing, TriggerPart>)
            odd.holder = {Holder::Kind::Trigger, twins.front().first.index};
        if (canMend) {
            odd.mend = [twins = std::move(twins)](ScenarioBody& edited) {
                for (const auto& [twin, place] : twins)
                    putTwin(edited, twin, place);
            };
        }
        return odd;
    }

    const std::vector<Thing>& m_things;
    std::vector<MapImage>& m_images;
    std::vector<std::vector<Counterpart>> m_found; ///< by image and place
};

} // namespace

std::optional<std::vector<TwinCount>> compareTwinLists(const Scenario& scenario, const MapImages& images,
                                                       bool withPlayersPieces)
{
    std::vector<MapImage> named;
    for (const Likeness& likeness : images)
        named.push_back({scenario, likeness});
    std::vector<TwinCount> counts;
    const auto add = [&]<typename Thing>(const std::vector<Thing>& things, std::optional<ReferenceKind> namedAs) {
        std::vector<int> places(things.size());
        std::iota(places.begin(), places.end(), 0);
        if constexpr (std::is_same_v<Thing, Piece>)
            std::erase_if(places, [&](int place) { return !withPlayersPieces && things[place].seat != wildSeat; });
        std::optional<TwinCount> count = ListPairer(things, named).compare(places, namedAs);
        if (count)
            counts.push_back(std::move(*count));
        return count.has_value();
    };
    // Each comes after those that it may name.
    const bool fewDiffer = add(scenario.lanes, ReferenceKind::Lane) && add(scenario.areas, ReferenceKind::Area) &&
                           add(scenario.pieces, ReferenceKind::Piece) && add(scenario.waves, std::nullopt) &&
                           add(partsOfTriggers(scenario), std::nullopt);
    return fewDiffer ? std::optional(std::move(counts)) : std::nullopt;
}

} // namespace hexwright::checks
