#include "edit/card_cells.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "inspector/forms.h"
#include "inspector/parameter_fields.h"
#include "model/layout_choice.h"
#include "render/card_face.h"

namespace hexwright {
namespace {

Field cardIdField(Document& document, const std::string& id, UnreadSentences& unread)
{
    const auto set = [&document, id, &unread](const std::string& newId) {
        Viewpoint after = document.viewpoint();
        after.card = newId;
        if (!document.apply(renameCard(id, newId), after))
            return;
        for (const std::string& scenario : {std::string(), after.scenario})
            unread[{newId, {}, scenario}].merge(unread[{id, {}, scenario}]);
    };
    return textField("id", idColumn().title, id, set).explain(idColumn().help);
}

/// Tempers follow the abilities, which their many rows would push out of sight.
std::vector<std::reference_wrapper<const CardField>> fieldsInFormOrder(const Card& card)
{
    std::vector<std::reference_wrapper<const CardField>> ordered(fieldsOf(card).begin(), fieldsOf(card).end());
    const auto tempers =
        std::ranges::find_if(ordered, [](const CardField& field) { return field.holds<std::vector<Temper>>(); });
    const auto abilities =
        std::ranges::find_if(ordered, [](const CardField& field) { return field.holds<std::vector<Ability>>(); });
    std::rotate(tempers, tempers + 1, abilities + 1);
    return ordered;
}

void addKindChoice(const Binder<Card>& card, const Message& title, const Project& project)
{
    const std::vector<AnyKind> kinds = kindsOnOffer(project);
    card.choice("kind", title, nameOf(card->exactKind()), kindChoices(kinds),
                [kinds](Card& edited, const std::string& name) { edited.setKind(kindNamed(name, kinds)); });
}

void addStatField(const Binder<Card>& card, const CardField& field, const Project& project)
{
    const auto write = [&field](Card& edited, const OptionValue& value) { field.set(edited, value); };
    if (field.names)
        card.choice(qstring(field.id), field.title, cellOf(*card, field), fieldChoices(field, *project.cards), write);
    else
        card.add(specField(qstring(field.id), *field.stat, field.valueIn(*card), card.changing(field.title, write)));
}

/// Its label leads to the layout.
void addLayoutChoice(const Binder<Card>& card, const Message& title, Document& document)
{
    const std::vector<CardLayout>& layouts = *document.project().layouts;
    const CardLayout* named = findLayout(card->layout, layouts);
    Field& choice =
        card.choice("layout", title, named == nullptr ? card->layout : named->name, layoutChoices(document.project()),
                    [](Card& edited, const std::string& name) { edited.layout = name; });
    choice.open = [&document, id = card->id, name = layoutOf(*card, layouts).name] {
        document.show({document.viewpoint().scenario, Viewpoint::Page::Layouts, {}, id, name});
    };
}

/// Of the box that the card has its picture in, or else of its token.
double aspectOfArt(const Card& card, const Project& project)
{
    const QRectF art =
        card.picture.empty() ? QRectF() : CardFace(card, layoutOf(card, *project.layouts), Glossary()).placeOfArt();
    return art.isEmpty() ? 1 : art.width() / art.height();
}

} // namespace

Fields cardForm(Document& document, const Scope& scope, AbilityDesk& desk)
{
    const std::string id = document.viewpoint().card;
    const std::string scenario = document.viewpoint().scenario;
    const Card* shared = document.project().findCard(id);
    if (shared == nullptr)
        return {noteField("nothing", Message::tr("Click a card to edit it."))};
    const CardUse* use = document.hasScenario() ? findCardUse(*document.heldScenario(), id) : nullptr;
    const bool own = scope.own && use != nullptr;

    std::function<void()> dropOverride;
    if (use != nullptr && !use->overridden.empty()) {
        dropOverride = [&document, id, scenario, original = *shared] {
            document.apply(changeCard(id, scenario, Message::tr("Drop the override"),
                                      [original](Card& edited) { edited = original; }));
        };
    }
    Fields fields;
    addScopeFields(fields, document, scope, use != nullptr, dropOverride);
    fields.push_back(cardIdField(document, id, desk.unread));
    if (own)
        fields.push_back(noteField(
            "idNote", Message::tr("Only the id is the same in every scenario: a new one renames the card in all.")));

    const Card shown = own ? withOverrides(*shared, *use) : *shared;
    const std::optional<std::string> onlyIn = own ? std::optional(scenario) : std::nullopt;
    const Binder<Card> card(fields, shown, [&document, id, onlyIn](const Message& title, const auto& change) {
        document.apply(bringingStatuses(changeCard(id, onlyIn, title, change)));
    });
    const NameChoices choices(document);
    for (const CardField& field : fieldsInFormOrder(shown)) {
        // A value that the kind has no use for still shows, or it could never be cleared.
        if (!field.usedBy(shown.exactKind()) && !field.isSetIn(shown))
            continue;
        const std::size_t first = fields.size();
        if (field.holds<std::vector<Ability>>()) {
            card.add(sectionField("abilities", Message::tr("Abilities (%1)").arg(std::ssize(shown.abilities))));
            addAbilityList(fields, {}, {id, {}, onlyIn.value_or("")}, shown.abilities, choices, desk);
            card.add(buttonField("tryIt", Message::tr("Try it"), [&desk, shown] { desk.tryCard(shown); }));
        } else if (field.id == "kind") {
            addKindChoice(card, field.title, document.project());
        } else if (field.stat != nullptr) {
            addStatField(card, field, document.project());
        } else if (field.id == "layout") {
            addLayoutChoice(card, field.title, document);
        } else if (field.id == "picture") {
            card.picture("picture", field.title, &Card::picture, aspectOfArt(shown, document.project()));
        } else {
            addCardField(card, field, choices);
        }
        if (first < fields.size())
            fields[first].explain(field.help).marked |=
                use != nullptr && std::ranges::count(use->overridden, field.id) > 0;
    }
    return fields;
}

} // namespace hexwright
