#include "links/references.h"
#include "edit/card_uses.h"
#include "edit/names.h"
#include "validate/checks.h"
#include "view/descriptions.h"

#include <set>

namespace hexwright::checks {
namespace {

void respellInDecks(Project& project, const std::string& scenario, const EditReference& respell)
{
    for (DeckUse& use : project.editScenario(scenario).deckUses) {
        if (use.own) {
            editReferences(*use.own, respell);
            continue;
        }
        std::vector<Deck>& decks = project.decks.edit();
        if (const auto shared = std::ranges::find(decks, use.name, &Deck::name); shared != decks.end())
            editReferences(*shared, respell);
    }
}

Patch respellName(const Scenario& scenario, ReferenceKind kind, const std::string& slip, std::string_view meant)
{
    return {Message::tr("Change “%1” to “%2”").arg(slip).arg(meant),
            [name = scenario.name, kind, respell = renaming(kind, slip, std::string(meant))](Project& project) {
                followRename(project, name, respell);
                if (kind == ReferenceKind::Card)
                    respellInDecks(project, name, respell);
                useNamedCardsEverywhere(project);
            }};
}

/// The hexes to mark for a finding about a reference.
std::vector<Cell> hexesOf(const Reference& reference)
{
    return reference.at ? std::vector{*reference.at} : std::vector<Cell>{};
}

/// What such a finding is about.
std::vector<std::string> subjectOf(const Reference& reference, const std::string& name)
{
    constexpr auto holders =
        std::to_array<std::string_view>({"", "piece", "wave", "trigger", "card", "deck", "tile type", "tile"});
    const Holder& holder = reference.holder;
    // A piece is known by its hex, which outlasts its place in the list.
    const bool numbered = holder.kind == Holder::Kind::Wave || holder.kind == Holder::Kind::Trigger;
    return {std::string(holders.at(static_cast<std::size_t>(holder.kind))),
            numbered ? std::to_string(holder.index + 1) : holder.name, name};
}

/// Which references a check is about.
enum class Vital { Either, Yes, No };

bool isAmong(Vital vital, const Reference& reference)
{
    return vital == Vital::Either || reference.isVital == (vital == Vital::Yes);
}

struct MissingName {
    Message unknown; ///< takes the holder as %1 and the name as %2
    Message absent;  ///< takes the holder; without it, an empty name is not reported
};

MissingName wordingsOf(ReferenceKind kind, const Scenario& scenario)
{
    switch (kind) {
    case ReferenceKind::Card:
        // A map whose rules have no cards may hold a breeder without saying what it breeds.
        return {Message::tr("%1 names the card “%2”, which is not in the scenario"),
                scenario.rules->readsFigures() ? Message::tr("%1 names no card") : Message()};
    case ReferenceKind::SpawnPoint:
        return {Message::tr("%1 names the spawn point “%2”, which is not on the map"),
                Message::tr("%1 names no spawn point")};
    case ReferenceKind::Lane: return {Message::tr("%1 names the lane “%2”, which is not on the map")};
    case ReferenceKind::Area:
        return {Message::tr("%1 names the area “%2”, which is not on the map"), Message::tr("%1 names no area")};
    case ReferenceKind::Piece:
        return {Message::tr("%1 names the piece “%2”, which is not on the map"), Message::tr("%1 names no piece")};
    case ReferenceKind::TileType: return {Message::tr("%1 names the tile type “%2”, which is not in the scenario")};
    case ReferenceKind::Deck:
        return {Message::tr("%1 names the deck “%2”, which is not in the scenario"), Message::tr("%1 names no deck")};
    case ReferenceKind::Counter: break;
    }
    return {.absent = Message::tr("%1 names no counter")};
}

void reportUnknownNames(const Scenario& scenario, const Report& report, ReferenceKind kind, Vital vital = Vital::Either)
{
    const MissingName wordings = wordingsOf(kind, scenario);
    const NameSet names = namesOfKind(scenario, kind);
    const auto isKnown = [&](const std::string& name) {
        return kind == ReferenceKind::Counter || names.contains(name) ||
               (kind == ReferenceKind::TileType && fromName<Terrain>(name));
    };
    const std::vector<std::string_view> known(names.begin(), names.end());
    int suggestionsLeft = 20;                               // each one reads every known name
    std::set<std::pair<std::string, std::string>> reported; // a trigger's effects may all name the same thing
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        if (reference.kind != kind || reference.isConfig() || !isAmong(vital, reference))
            return;
        if (name.empty()) {
            if (!wordings.absent.empty())
                report(Message(wordings.absent).arg(reference.holderText()), hexesOf(reference))
                    .isAbout(subjectOf(reference, name))
                    .holder = reference.holder;
        } else if (!isKnown(name) && reported.emplace(reference.holderText().english(), name).second) {
            Message message = Message(wordings.unknown).arg(reference.holderText()).arg(name);
            std::optional<Patch> fix;
            if (const auto nearest = suggestionsLeft-- > 0 ? nearestName(name, known) : std::nullopt) {
                message = Message::tr("%1; did you mean “%2”?").arg(std::move(message)).arg(*nearest);
                fix = respellName(scenario, kind, name, *nearest);
            }
            report(std::move(message), hexesOf(reference), std::move(fix)).isAbout(subjectOf(reference, name)).holder =
                reference.holder;
        }
    });
}

void reportWrongKinds(const Scenario& scenario, const Report& report, Vital vital)
{
    const auto indexOfCard = indexById(scenario.cards);
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        const auto index = indexOfCard.find(name);
        if (reference.kind != ReferenceKind::Card || index == indexOfCard.end() || !isAmong(vital, reference))
            return;
        const Card& card = scenario.cards[index->second];
        if (reference.suits(card, scenario.rules))
            return;
        Message fitting;
        for (const AnyKind each : reference.kindsUnder(scenario.rules))
            fitting = fitting.empty() ? titleOf(each) : Message::tr("%1 or %2").arg(fitting).arg(titleOf(each));
        report(Message::tr("%1 names “%2”, a card of the kind %3; what fits there is: %4")
                   .arg(reference.holderText())
                   .arg(name)
                   .arg(titleOf(card.exactKind()))
                   .arg(fitting),
               hexesOf(reference))
            .isAbout(subjectOf(reference, name))
            .holder = reference.holder;
    });
}

} // namespace

void cardUnknown(const Scenario& scenario, const Report& report)
{
    reportUnknownNames(scenario, report, ReferenceKind::Card);
}

void abilityUnknownName(const Scenario& scenario, const Report& report)
{
    using enum ReferenceKind;
    for (const ReferenceKind kind : {Area, Lane, TileType, Deck, Counter})
        reportUnknownNames(scenario, report, kind, Vital::Yes);
}

void abilityWrongKind(const Scenario& scenario, const Report& report)
{
    reportWrongKinds(scenario, report, Vital::Yes);
}

void cardWrongKind(const Scenario& scenario, const Report& report)
{
    reportWrongKinds(scenario, report, Vital::No);
}

void cardUnknownTileType(const Scenario& scenario, const Report& report)
{
    reportUnknownNames(scenario, report, ReferenceKind::TileType, Vital::No);
}

void waveUnknownPoint(const Scenario& scenario, const Report& report)
{
    reportUnknownNames(scenario, report, ReferenceKind::SpawnPoint);
}

void waveUnknownLane(const Scenario& scenario, const Report& report)
{
    reportUnknownNames(scenario, report, ReferenceKind::Lane, Vital::No);
}

void triggerUnknownSubject(const Scenario& scenario, const Report& report)
{
    reportUnknownNames(scenario, report, ReferenceKind::Area, Vital::No);
    reportUnknownNames(scenario, report, ReferenceKind::Piece);
}

} // namespace hexwright::checks
