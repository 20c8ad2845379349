#include "base/spelling.h"
#include "edit/names.h"
#include "rules/arena/checks/foresight.h"

#include <set>

namespace hexwright::arena {
namespace {

/// Each counter, with the first site that does so.
struct CounterUses {
    std::map<Foresight::Counter, const Site*> counted;
    std::map<Foresight::Counter, const Site*> read;
};

CounterUses counterUsesIn(std::span<const Site> sites)
{
    CounterUses uses;
    for (const Site& site : sites) {
        site.forEachOwnPart([&]<typename Part>(const Part& part) {
            if constexpr (std::is_same_v<Part, Effect>) {
                if (part.kind == EffectKind::Count)
                    uses.counted.try_emplace({part.name, part.whose.has_value()}, &site);
            } else if constexpr (std::is_same_v<Part, Reading>) {
                if (part.of == Quantity::Counter)
                    uses.read.try_emplace({part.name, part.whose.has_value()}, &site);
            } else if constexpr (std::is_same_v<Part, Trigger>) {
                if (part.when == TriggerKind::Counter)
                    uses.read.try_emplace({part.subject, false}, &site);
            }
        });
    }
    // A missing name is another check's finding.
    for (auto* list : {&uses.counted, &uses.read})
        std::erase_if(*list, [](const auto& use) { return use.first.first.empty(); });
    return uses;
}

/// For each counter that is read and never counted, the one that may be meant: its namesake of the other sort, or one
/// that is spelled much like it.
std::map<Foresight::Counter, std::optional<Foresight::Counter>> uncountedIn(const CounterUses& uses)
{
    std::array<std::vector<std::string_view>, 2> names;
    for (const auto& [counter, site] : uses.counted)
        names.at(counter.second ? 1 : 0).push_back(counter.first);
    std::map<Foresight::Counter, std::optional<Foresight::Counter>> uncounted;
    int suggestionsLeft = 20; // each one reads every known name
    for (const auto& [counter, site] : uses.read) {
        const auto& [name, isOwn] = counter;
        if (uses.counted.contains(counter))
            continue;
        std::optional<Foresight::Counter>& meant = uncounted[counter];
        if (uses.counted.contains({name, !isOwn}))
            meant = {name, !isOwn};
        else if (const auto nearest = suggestionsLeft-- > 0 ? nearestName(name, names.at(isOwn ? 1 : 0)) : std::nullopt)
            meant = {*nearest, isOwn};
    }
    return uncounted;
}

} // namespace

void counterNeverCounted(const Scenario& scenario, const Report& report)
{
    const std::vector<Site> sites = sitesIn(scenario);
    const CounterUses uses = counterUsesIn(sites);
    for (const auto& [counter, meant] : uncountedIn(uses)) {
        const Site& site = *uses.read.at(counter);
        const std::string name(counter.first);
        Message wording = Message::tr("%1 reads the counter “%2”, which nothing counts");
        if (meant && meant->first == name) {
            wording = counter.second
                          ? Message::tr("%1 reads a unit's own counter “%2”, but only the game's is counted")
                          : Message::tr("%1 reads the game's counter “%2”, but only each unit's own is counted");
        }
        Finding& finding = reportAt(report, site, std::move(wording).arg(site.title()).arg(name), name);
        if (!meant || meant->first == name)
            continue;
        finding.message = Message::tr("%1; did you mean “%2”?").arg(finding.message).arg(meant->first);
        finding.fix =
            Patch{Message::tr("Change “%1” to “%2”").arg(name).arg(meant->first),
                  [in = scenario.name, respell = renaming(ReferenceKind::Counter, name, std::string(meant->first))](
                      Project& project) { followRename(project, in, respell); }};
    }
}

void counterMissesFlier(const Scenario& scenario, const Report& report)
{
    const auto counts = [](const Effect& effect) { return effect.kind == EffectKind::Count && !effect.whose; };
    const auto flies = [](const Effect& effect) {
        return effect.kind == EffectKind::Trait && effect.trait == Trait::Flies && fallsOn(effect, Party::Self);
    };
    std::set<TileTypeIndex> laid;
    scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) { laid.insert(tile.type); });
    const std::vector<Site> sites = sitesIn(scenario);
    const auto gate = std::ranges::find_if(sites, [&](const Site& site) {
        const auto type = site.tileType == nullptr ? std::nullopt : findTileType(scenario.tileTypes, site.tileType->id);
        return type && laid.contains(*type) && std::ranges::any_of(site.effects, counts);
    });
    if (gate == sites.end())
        return;
    for (const Site& site : sites) {
        const auto flight = std::ranges::find_if(site.effects, flies);
        if (!site.isOf(CardKind::Critter) || !site.firesOn({Occasion::Always}) || flight == site.effects.end())
            continue;
        reportAt(report, site,
                 Message::tr("“%1” flies and so sets off no tile: %2 will not count it")
                     .arg(site.card->title())
                     .arg(gate->title()),
                 "flies",
                 site.effects.size() == 1 ? removalOfAbility(scenario, site)
                                          : removalOfEffect(scenario, site, *flight));
    }
}

void counterUnused(const Scenario& scenario, const Report& report)
{
    const std::vector<Site> sites = sitesIn(scenario);
    CounterUses uses = counterUsesIn(sites);
    // Those are another check's findings, and may well mean one of these.
    for (const auto& [counter, meant] : uncountedIn(uses))
        uses.counted.erase(meant.value_or(counter));
    for (const auto& [counter, site] : uses.counted) {
        if (!uses.read.contains(counter)) {
            reportAt(report, *site,
                     Message::tr("%1 counts “%2”, which no condition, amount or trigger reads")
                         .arg(site->title())
                         .arg(counter.first),
                     std::string(counter.first));
        }
    }
}

void statusUnused(const Scenario& scenario, const Report& report)
{
    const Foresight foresight(scenario, sitesIn(scenario));
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Status && !foresight.isGiven(card.id))
            report(Message::tr("nothing gives the status “%1”").arg(card.id), {}).isAbout({card.id}).holder =
                holderOf(card);
    }
}

} // namespace hexwright::arena
