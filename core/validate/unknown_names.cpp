#include "validate/unknown_names.h"

#include "edit/card_uses.h"
#include "edit/names.h"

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
    useNamedCardsEverywhere(project);
}

Patch respellName(const Scenario& scenario, ReferenceKind kind, const std::string& slip, std::string_view meant)
{
    return {Message::tr("Change “%1” to “%2”").arg(slip).arg(meant),
            [name = scenario.name, kind, respell = renaming(kind, slip, std::string(meant))](Project& project) {
                followRename(project, name, respell);
                if (kind == ReferenceKind::Card)
                    respellInDecks(project, name, respell);
            }};
}

} // namespace

std::vector<Cell> hexesOf(const Reference& reference)
{
    return reference.at ? std::vector{*reference.at} : std::vector<Cell>{};
}

std::vector<std::string> subjectOf(const Reference& reference, const std::string& name)
{
    constexpr auto holders = std::to_array<std::string_view>({"", "piece", "wave", "trigger", "card", "deck"});
    const Holder& holder = reference.holder;
    // A piece is known by its hex, which outlasts its place in the list.
    const bool numbered = holder.kind == Holder::Kind::Wave || holder.kind == Holder::Kind::Trigger;
    return {std::string(holders.at(static_cast<std::size_t>(holder.kind))),
            numbered ? std::to_string(holder.index + 1) : holder.name, name};
}

void reportUnknownNames(const Scenario& scenario, const Report& report, ReferenceKind kind,
                        std::vector<std::string_view> known, const Message& wording, const Message& wordingIfEmpty)
{
    std::ranges::sort(known);
    int suggestionsLeft = 20;                               // each one reads every known name
    std::set<std::pair<std::string, std::string>> reported; // a trigger's effects may all name the same thing
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        if (reference.kind != kind)
            return;
        if (name.empty()) {
            if (!wordingIfEmpty.empty())
                report(Message(wordingIfEmpty).arg(reference.holderText()), hexesOf(reference))
                    .isAbout(subjectOf(reference, name));
        } else if (!std::ranges::binary_search(known, std::string_view(name)) &&
                   reported.emplace(reference.holderText().english(), name).second) {
            Message message = Message(wording).arg(reference.holderText()).arg(name);
            std::optional<Patch> fix;
            if (const auto nearest = suggestionsLeft-- > 0 ? nearestName(name, known) : std::nullopt) {
                message = Message::tr("%1; did you mean “%2”?").arg(std::move(message)).arg(*nearest);
                fix = respellName(scenario, kind, name, *nearest);
            }
            report(std::move(message), hexesOf(reference), std::move(fix)).isAbout(subjectOf(reference, name));
        }
    });
}

} // namespace hexwright::checks
