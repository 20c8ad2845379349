#include "balance/tune/chain_json.h"

#include "balance/tune/proposals.h"
#include "balance/tune/search.h"
#include "edit/named_numbers.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright::balance {
namespace {

/// Enough to find it again among the scenario's.
JsonLine keyOfThing(const Thing& thing)
{
    JsonLine line;
    line.add("what", thing.kind).add("id", thing.id).add("at", thing.at).add("places", thing.places);
    return line.add("twins", thing.twins);
}

std::string proposalJson(const Proposal& edit)
{
    return JsonLine()
        .add("kind", edit.kind)
        .unlessDefault("subject", edit.subject)
        .unlessDefault("detail", edit.detail)
        .unlessDefault("value", edit.value)
        .unlessDefault("cells", edit.cells)
        .unlessDefault("paths", edit.paths)
        .raw("things", jsonList(edit.things, [](const Thing& thing) { return keyOfThing(thing).json(); }))
        .unlessDefault("rest", edit.dial.rest)
        .add("reach", edit.reach)
        .json();
}

Thing readThingAmong(const JsonValue& value, const std::vector<Thing>& things)
{
    JsonFields fields(value);
    Thing key{fields.require("what").keyword<ThingKind>()};
    fields.read("id", key.id);
    fields.read("at", key.at);
    fields.read("places", key.places);
    fields.read("twins", key.twins);
    const auto found =
        std::ranges::find(things, keyOfThing(key).json(), [](const Thing& each) { return keyOfThing(each).json(); });
    if (found == things.end())
        value.fail(Message::tr("the scenario has no such thing"));
    return *found;
}

/// It has all that makeTweaks() takes for granted.
bool isWellFormed(const Proposal& edit, const Scenario& scenario)
{
    const auto hasTwins = [&](const std::string& path) {
        const HolderKind holder = numberAt(scenario, path).holder.kind;
        return holder == HolderKind::Wave || holder == HolderKind::Start;
    };
    switch (edit.kind) {
    case TweakKind::MovePiece:
    case TweakKind::AddPiece: return !edit.cells.empty();
    case TweakKind::ChangeTile:
        return !edit.cells.empty() &&
               (edit.detail == 1 ? edit.value >= 1 && edit.value <= limits::tileLevel
                                 : std::ranges::count(allTileTypes(scenario.tileTypes), edit.value) > 0);
    case TweakKind::Stretch: return edit.subject < std::ssize(namesOf(Side{}));
    case TweakKind::Remove: return !edit.things.empty() && std::ranges::all_of(edit.things, isRemovable);
    case TweakKind::Twin: return !edit.things.empty() && std::ranges::all_of(edit.things, liesOnMap);
    case TweakKind::CardNumber:
    case TweakKind::Number: break;
    }
    return edit.reach != Reach::Twins || std::ranges::all_of(edit.paths, hasTwins);
}

Proposal readProposal(const JsonValue& value, const Scenario& scenario)
{
    JsonFields fields(value);
    Proposal edit{fields.require("kind").keyword<TweakKind>()};
    fields.read("subject", edit.subject);
    fields.read("detail", edit.detail, 0, 1);
    fields.read("value", edit.value, -limits::number);
    fields.read("cells", edit.cells);
    fields.read("paths", edit.paths);
    fields.read("rest", edit.dial.rest, -limits::number);
    fields.read("reach", edit.reach);
    if (edit.kind == TweakKind::Remove || edit.kind == TweakKind::Twin) {
        std::vector<Thing> things = thingsIn(scenario);
        std::ranges::move(oddThingsOf(scenario, nearestSymmetryOf(scenario)), std::back_inserter(things));
        fields.readList("things", edit.things, [&](const JsonValue& item) { return readThingAmong(item, things); });
    }
    return edit;
}

} // namespace

std::string chainJson(const Chain& chain)
{
    return jsonList(chain, proposalJson);
}

Chain readChain(const JsonValue& list, Scenario scenario, const KeptParts& kept)
{
    const Message cannotBeMade = Message::tr("this change cannot be made in the scenario");
    Chain chain;
    for (const JsonValue item : list.items()) {
        if (chain.size() == ChainSearch::longestChain)
            item.fail(cannotBeMade);
        const Proposal& edit = chain.emplace_back(readProposal(item, scenario));
        item.check([&] {
            if (!isWellFormed(edit, scenario) || !makeTweaks(scenario, {edit}, kept))
                throw Error(cannotBeMade);
        });
    }
    if (chain.empty())
        list.fail(cannotBeMade);
    return chain;
}

} // namespace hexwright::balance
