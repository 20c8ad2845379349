#include "edit/card_cells.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "inspector/forms.h"

namespace hexwright {
namespace {

void addTemperFields(const Binder<Temper>& temper)
{
    temper.text("name", Message::tr("Name"), &Temper::name);
    temper.number("anger", Message::tr("At anger"), &Temper::anger, 0);
    temper.number("hp", Message::tr("Extra HP"), &Temper::hp, -limits::number);
    const CardField& ap = *findCardField("ap");
    temper.number("ap", Message::tr("Extra AP"), &Temper::ap, ap.min, ap.max);
    temper.number("damage", Message::tr("Extra damage"), &Temper::damage, -limits::number);
}

/// Visits CardField::member, and adds the control that suits its type.
struct CardFieldAdder {
    const Binder<Card>& card;
    const CardField& field;
    const Document& document;
    QString key = qstring(field.id);

    void operator()(int Card::* member) const { card.number(key, field.title, member, field.min, field.max); }
    void operator()(bool Card::* member) const { card.toggle(key, field.title, member); }
    void operator()(CardKind Card::* member) const { card.enumeration(key, field.title, member); }
    void operator()(Picture Card::* member) const { card.picture(key, field.title, member); }
    void operator()(Properties Card::* /*member*/) const { addPropertyFields(card, true); }

    void operator()(std::string Card::* member) const
    {
        if (field.namesCard)
            card.choice(key, field.title, member, withNone(cardChoices(*document.project().cards, {*field.namesCard})));
        else if (member == &Card::text)
            card.longText(key, field.title, member);
        else
            card.text(key, field.title, member);
    }

    void operator()(std::vector<Temper> Card::* member) const
    {
        card.add(sectionField(key, field.title));
        card.list(key, Message::tr("Temper %1"), member, addTemperFields);
        card.appender("addTemper", Message::tr("Add a temper"), key, member,
                      {.anger = card->tempers.empty() ? 1 : card->tempers.back().anger + 1});
    }

    void operator()(std::vector<Effect> Card::* member) const
    {
        card.add(sectionField(key, field.title));
        addEffectList(card, member, ArrivalChoices(document), {.kind = EffectKind::Damage, .amount = 1});
    }
};

Field cardIdField(Document& document, const std::string& id)
{
    Field field = textField("id", idColumn().title, id, [&document, id](const std::string& newId) {
        Viewpoint after = document.viewpoint();
        after.card = newId;
        document.apply(renameCard(id, newId), after);
    });
    field.explain(idColumn().help);
    return field;
}

} // namespace

Fields cardForm(Document& document, const Scope& scope)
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
    fields.push_back(cardIdField(document, id));
    if (own)
        fields.push_back(noteField(
            "idNote", Message::tr("Only the id is the same in every scenario: a new one renames the card in all.")));

    const Card shown = own ? withOverrides(*shared, *use) : *shared;
    const std::optional<std::string> onlyIn = own ? std::optional(scenario) : std::nullopt;
    const Binder<Card> card(fields, shown, [&document, id, onlyIn](const Message& title, const auto& change) {
        document.apply(changeCard(id, onlyIn, title, change));
    });
    for (const CardField& field : cardFields()) {
        // A value that the kind has no use for still shows, or it could never be cleared.
        if (!field.usedBy(shown.kind) && field.sameIn(shown, Card()))
            continue;
        const std::size_t first = fields.size();
        std::visit(CardFieldAdder{card, field, document}, field.member);
        if (first < fields.size())
            fields[first].explain(field.help).marked |=
                use != nullptr && std::ranges::count(use->overridden, field.id) > 0;
    }
    return fields;
}

} // namespace hexwright
