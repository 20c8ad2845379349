#pragma once

#include "edit/art_edits.h"
#include "edit/ready_goals.h"
#include "forms/binder.h"
#include "inspector/ability_form.h"
#include "project/selection.h"

namespace hexwright {

/// Why a saved check fails, by its index. Null while that is not known.
using CheckFailures = std::function<const std::vector<Message>*(std::size_t)>;

/// What the scenario's form needs for its saved checks.
struct CheckAccess {
    CheckFailures failuresOf;
    std::function<void(std::size_t)> watch;
};

/// A ready-made goal whose questions are being answered.
struct GoalDraft {
    const ReadyGoal* goal = nullptr;
    GoalPlan plan;
    Shared<std::vector<Card>> stock;
};

/// What the tile types' forms remember and ask for. Its maps are by id.
struct TileTypeDesk {
    std::map<std::string, bool> editsOwn; ///< where the designer has said whose version is edited
    std::map<std::string, int> variant;
    std::function<void(const TileTypeVersion&, bool asEdges)> choosePictures;
};

/// What the forms need besides the document. It outlives their fields.
struct FormAids {
    CheckAccess checks;
    AbilityDesk abilities;
    TileTypeDesk tileTypes;
    GoalDraft goal;
};

// The editor's forms, each for what the document has on view.

Fields scenarioForm(Document& document, Selection& selection, FormAids& aids);
Fields selectionForm(Document& document, Selection& selection);
/// Of the selected waves, or else the trigger.
Fields timelineForm(Document& document, Selection& selection);

/// Which version of a card, deck or tile type is edited: the project's, or the one that only the scenario on view sees.
struct Scope {
    bool own = false;
    std::function<void(bool own)> choose;
};

Fields cardForm(Document& document, const Scope& scope, AbilityDesk& desk);
Fields deckForm(Document& document, const Scope& scope);
/// The cost curve, and the chances by the round or the draw `horizon`, which one of its fields sets.
Fields deckStatistics(const Document& document, const Deck& deck, int& horizon);

// Parts of forms.

void addPieceFields(Fields& fields, Document& document, Selection& selection);
/// Those of the scenario on view, and then the rest of the project's. Their forms are numbered in this order.
std::vector<const TileType*> listedTileTypes(const Document& document);
Fields tileTypeFields(Document& document, FormAids& aids);
void addTileArtFields(const Binder<TileType>& type, Document& document, const TileTypeVersion& version,
                      TileTypeDesk& desk);
/// The variant and the turn of tiles that show art.
void addLookFields(const Binder<Tile>& tile, const ScenarioBody& scenario);
void appendTileType(Document& document);
/// A button that brings the shipped kinds of unit, if the rules play such cards and the scenario has none.
void offerUnitCards(Fields& fields, Document& document);

/// The option that stands with the endings and the ready-made goals, and not among the others.
constexpr std::string_view goalOption = "goal";
/// Its own goal can then never be met.
bool isWonByTriggersAlone(const ScenarioBody& scenario);
/// The triggers that end the game, and the ready-made goals.
void addGoalFields(Fields& fields, Document& document, Selection& selection, FormAids& aids);

void addCheckFields(const Binder<ProjectScenario>& scenario, Document& document, const CheckAccess& access);

/// Says whose version is being edited, and lets the designer switch or drop the scenario's own.
void addScopeFields(Fields& fields, const Document& document, const Scope& scope, bool used,
                    const std::function<void()>& dropOverride, const QString& keyPrefix = {});

/// A switch for whether there is a place, and then its two numbers.
void addOptionalPlace(const Binder<std::optional<Cell>>& place, GridKind grid, const Message& otherwise);

/// The designer's own data, under a section or a heading with this key, less those that have fields elsewhere.
void addPropertyRows(const Binder<Properties>& properties, const QString& key, bool asSection,
                     const NameSet& elsewhere = {});

template <typename Owner>
void addPropertyFields(const Binder<Owner>& holder, bool asSection)
{
    addPropertyRows(holder.inside("properties", &Owner::properties), holder.key("properties"), asSection);
}

/// The options that the rules do not declare.
void addOtherOptionRows(const Binder<Options>& options, std::span<const OptionSpec> declared);

} // namespace hexwright
