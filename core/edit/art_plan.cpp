#include "edit/art_plan.h"

#include "base/spelling.h"
#include "edit/ability_edits.h"
#include "edit/art_edits.h"
#include "edit/names.h"
#include "edit/shared_tile_types.h"
#include "edit/tile_turner.h"
#include "edit/tile_type_edits.h"
#include "model/limits.h"

namespace hexwright {
namespace {

const TileType* readyTypeOfRole(std::string_view role)
{
    const auto& types = readyTileTypes();
    const auto ready = std::ranges::find_if(types, [&](const ReadyTileType& each) { return each.type.id == role; });
    return ready == types.end() ? nullptr : &ready->type;
}

void giveRole(TileType& type, const std::string& role)
{
    const std::string old = roleOf(type);
    if (role == old)
        return;
    const TileType* ready = readyTypeOfRole(role);
    // What the designer has written for it stays, unless a ready-made type brings its own.
    if (ready != nullptr || readyTypeOfRole(old) != nullptr) {
        const TileType rules = ready == nullptr ? TileType() : *ready;
        type.color = rules.color;
        type.blocksSight = rules.blocksSight;
        type.abilities = rules.abilities;
    }
    type.art.decoration = role == decorationRole;
    type.art.standsIn = false;
    if (!type.art.decoration)
        type.behavesAs = ready == nullptr ? fromName<Terrain>(role).value_or(Terrain::Generic) : ready->behavesAs;
}

std::string idOfArtName(std::string_view name)
{
    std::string id;
    for (const char letter : name) {
        const bool isCapital = letter >= 'A' && letter <= 'Z';
        if (isCapital || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || (letter & 0x80) != 0)
            id += isCapital ? static_cast<char>(letter - 'A' + 'a') : letter;
        else if (!id.empty() && id.back() != '-')
            id += '-';
    }
    if (id.ends_with('-'))
        id.pop_back();
    if (id.empty())
        return "type";
    return fromName<Terrain>(id) ? id + "-art" : id;
}

/// Whether the two have the same proportions, so that what the designer made of the one suits the other.
bool isShapedLike(const Box& a, const Box& b)
{
    const std::int64_t one = std::int64_t{a.width} * b.height;
    const std::int64_t other = std::int64_t{b.width} * a.height;
    return !a.empty() && !b.empty() && std::abs(one - other) * 50 <= one;
}

class ArtLoading {
public:
    ArtLoading(const ArtPlan& plan, Project& project)
        : m_plan(plan), m_project(project), m_ids(namesIn(*project.tileTypes, &TileType::id))
    {
    }

    void load(const std::string& name, const std::vector<const ArtPicture*>& pictures)
    {
        const TileType* known = tileTypeCalled(m_project, name);
        TileType type =
            known == nullptr ? TileType{.id = freeName(m_ids, idOfArtName(name), "-"), .name = name} : *known;
        m_ids.insert(type.id);
        const bool isFresh = type.art.variants.empty();
        if (const auto role = m_plan.roles.find(name); role != m_plan.roles.end())
            giveRole(type, role->second);
        std::vector<Sprite> edges;
        for (const ArtPicture* picture : pictures) {
            if (picture->edge)
                edges.push_back(picture->sprite);
            else
                putVariant(type, picture->sprite);
        }
        if (!edges.empty()) {
            putEdges(type, std::move(edges), m_plan.tiling.grid);
        } else if (isFresh && m_plan.blends && !type.art.decoration) {
            // What stands would be smeared over its neighbours.
            type.art.blend = std::ranges::any_of(type.art.variants, standsUpright) ? 0 : usualBlend;
            // Plain ground lies lowest, so that it hides nothing that matters to the rules.
            constexpr int ranksEach = 100;
            type.art.rank =
                1 + ranksEach * static_cast<int>(type.behavesAs) + static_cast<int>(m_ids.size() % ranksEach);
        }
        if (isFresh && !type.art.variants.empty() && !type.art.decoration)
            m_fresh.emplace(name, type.id);
        setSharedTileType(m_project, type);
    }

    /// Ground with rules of its own comes last, and is never taken for plain ground.
    void chooseStandIns(const std::vector<std::string>& names)
    {
        std::set<Terrain> served;
        for (const TileType& type : *m_project.tileTypes) {
            if (type.art.standsIn && !type.art.variants.empty())
                served.insert(type.behavesAs);
        }
        for (const bool plainOnly : {true, false}) {
            for (const std::string& name : names) {
                const auto fresh = m_fresh.find(name);
                if (fresh == m_fresh.end())
                    continue;
                TileType type = *findSharedTileType(m_project, fresh->second);
                const bool isPlain = behaviourOf({&type, 1}, firstCustomType) == specOf(type.behavesAs).behaviour;
                const bool suits = isPlain || (!plainOnly && type.behavesAs != Terrain::Generic);
                if (!suits || !served.insert(type.behavesAs).second)
                    continue;
                type.art.standsIn = true;
                setSharedTileType(m_project, type);
            }
        }
    }

private:
    static constexpr int usualBlend = 30;

    const ArtPlan& m_plan;
    Project& m_project;
    NameSet m_ids;
    std::map<std::string, std::string> m_fresh; ///< the ids of ground that had no art before, by name
};

} // namespace

std::vector<ArtRole> artRolesUnder(Rules rules)
{
    std::vector<ArtRole> roles;
    for (const TerrainSpec& terrain : terrainSpecs())
        roles.push_back({std::string(terrain.id), terrain.title});
    for (const ReadyTileType& ready : readyTileTypes()) {
        if (playsAbilities(rules))
            roles.push_back({ready.type.id, ready.title});
    }
    roles.push_back({std::string(decorationRole), Message::tr("Decoration")});
    return roles;
}

std::string roleOf(const TileType& type)
{
    if (type.art.decoration)
        return std::string(decorationRole);
    for (const ReadyTileType& ready : readyTileTypes()) {
        if (type.behavesAs == ready.type.behavesAs && type.blocksSight == ready.type.blocksSight &&
            type.abilities == ready.type.abilities)
            return ready.type.id;
    }
    return std::string(nameOf(type.behavesAs));
}

const TileType* tileTypeCalled(const Project& project, std::string_view name)
{
    const auto type = std::ranges::find_if(*project.tileTypes,
                                           [&](const TileType& each) { return sameIgnoringCase(each.title(), name); });
    return type == project.tileTypes->end() ? findSharedTileType(project, idOfArtName(name)) : &*type;
}

std::vector<std::string> typeNamesIn(const ArtPlan& plan)
{
    std::vector<std::string> names;
    NameSet seen;
    for (const ArtPicture& picture : plan.pictures) {
        if (!picture.leftOut && seen.insert(picture.type).second)
            names.push_back(picture.type);
    }
    return names;
}

void putVariant(TileType& type, Sprite sprite)
{
    std::vector<Sprite>& variants = type.art.variants;
    const auto old = std::ranges::find_if(variants, [&](const Sprite& each) {
        return (!each.origin.empty() && each.origin == sprite.origin) ||
               (each.picture.key() == sprite.picture.key() && each.part == sprite.part);
    });
    if (old == variants.end()) {
        if (variants.size() >= TileArt::mostVariants) {
            throw Error(Message::tr("the tile type “%1” would have more pictures than the limit of %2")
                            .arg(type.title())
                            .arg(TileArt::mostVariants));
        }
        variants.push_back(std::move(sprite));
    } else if (old->picture.key() != sprite.picture.key() || old->part != sprite.part ||
               !(old->place.empty() || sprite.place.empty() || isShapedLike(old->place, sprite.place))) {
        old->picture = sprite.picture;
        old->part = sprite.part;
        old->place = isShapedLike(old->place, sprite.place) ? old->place : sprite.place;
    }
}

Patch loadArt(ArtPlan plan, std::string scenario)
{
    return bringingStatuses(
        {Message::tr("Load art"), [plan = std::move(plan), scenario = std::move(scenario)](Project& project) {
             shareAllTileTypes(project);
             std::map<std::string, std::vector<const ArtPicture*>> pictures;
             for (const ArtPicture& picture : plan.pictures) {
                 if (!picture.leftOut)
                     pictures[picture.type].push_back(&picture);
             }
             ArtLoading loading(plan, project);
             std::vector<std::string> names = plan.typical;
             for (const std::string& name : typeNamesIn(plan)) {
                 loading.load(name, pictures[name]);
                 names.push_back(name);
             }
             checkTileTypeCount(project.tileTypes->size());
             loading.chooseStandIns(names);
             if (const ProjectScenario* shown = project.findScenario(scenario)) {
                 if (shown->tiling() != plan.tiling)
                     project.editScenario(scenario).pointy = plan.tiling.pointy;
                 spreadStandIns(project, scenario);
             }
         }});
}

} // namespace hexwright
