#pragma once

#include "document/selection.h"
#include "models/binder.h"

namespace hexwright {

/// What the scenario's form needs for its saved checks, each given by its index.
struct CheckAccess {
    std::function<const std::vector<Message>*(std::size_t)> failuresOf; ///< null while that is not known
    std::function<void(std::size_t)> watch;
};

// The editor's forms, each for what the document has on view.

Fields scenarioForm(Document& document, const CheckAccess& checks);
Fields mapItemForm(Document& document, const MapItem& item);

/// Which version of a card or deck is edited: the project's, or the one that only the scenario on view sees.
struct Scope {
    bool own = false;
    std::function<void(bool own)> choose;
};

Fields cardForm(Document& document, const Scope& scope);
Fields deckForm(Document& document, const Scope& scope);

// Parts that several forms share.

Binder<ProjectScenario> scenarioBinder(Fields& fields, Document& document);

void addCheckFields(const Binder<ProjectScenario>& scenario, Document& document, const CheckAccess& access);

/// Says whose version is being edited, and lets the designer switch or drop the scenario's own.
void addScopeFields(Fields& fields, const Document& document, const Scope& scope, bool used,
                    const std::function<void()>& dropOverride);

/// What effects and waves can name.
struct ArrivalChoices {
    explicit ArrivalChoices(const Document& document);

    Choices figures;
    Choices breeders;
    Choices critters;
    Choices points;
    Choices lanes;
    Choices tileTypes;
};

/// For a wave, or an effect that spawns as one.
template <typename Arrival>
void addArrivalFields(const Binder<Arrival>& arrival, const Choices& cards, const ArrivalChoices& choices)
{
    arrival.choice("card", Message::tr("Card"), &Arrival::card, cards);
    arrival.choice("point", Message::tr("Spawn point"), &Arrival::point, choices.points);
    arrival.choice("lane", Message::tr("Lane"), &Arrival::lane, choices.lanes)
        .explain(Message::tr("Wild units walk along it before they hunt."));
}

void addEffectFields(const Binder<Effect>& effect, const ArrivalChoices& choices);

/// Shows the designer's own data, which the editor keeps as it is.
void addPropertyNotes(Fields& fields, const Properties& properties);

} // namespace hexwright
