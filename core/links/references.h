#pragma once

#include "model/parameter.h"
#include "model/scenario.h"

#include <functional>

namespace hexwright {

/// What has a reference in it, for going there.
struct Holder {
    enum class Kind { None, Piece, Wave, Trigger, Card, Deck, TileType, Tile };

    Kind kind = Kind::None;
    int index = 0;    ///< of a piece, a wave, a trigger or a tile type
    std::string name; ///< of a card, a deck or a tile type
    int ability = -1; ///< its place among those of the card or the tile type

    bool operator==(const Holder&) const = default;
};

/// A place where one thing names another.
struct Reference {
    ReferenceKind kind;
    /// Who names it, as a sentence's subject without its capital: "wave 2", "the ability “Venom” of the card “asp”".
    std::function<Message()> holderText;
    std::optional<Cell> at;
    /// Whether the holder is incomplete without a name. An empty name that is not required is never visited.
    bool required = false;
    /// The built-in kinds of card that make sense here; empty for any.
    std::vector<CardKind> cardKinds;
    Holder holder;
    /// No game starts while it is wrong. A game can do without some names, such as a wave's lane, but not an ability's.
    bool isVital = false;
    std::string_view ownKind;       ///< the OwnKind::id that a stat asks for
    std::optional<PieceKind> piece; ///< whose own card it is, or one that it offers

    /// The kinds of card that make sense here under these rules; empty for any.
    [[nodiscard]] std::vector<AnyKind> kindsUnder(Rules rules) const;
    [[nodiscard]] bool suits(const Card& card, Rules rules) const;

    /// A tile's config names a card only if that is a unit, and is otherwise the designer's own data.
    [[nodiscard]] bool isConfig() const { return holder.kind == Holder::Kind::Tile; }
};

// The one list of what names what, for checks, for renaming and for finding what a scenario uses.
// The visitors that take a mutable name may change it.
using ReadReference = std::function<void(const std::string& name, const Reference&)>;
using EditReference = std::function<void(std::string& name, const Reference&)>;

void forEachReference(const ScenarioBody& body, const ReadReference& visit);
void forEachReference(const Card& card, const ReadReference& visit);
void forEachReference(const Deck& deck, const ReadReference& visit);
void forEachReference(const TileType& type, const ReadReference& visit);
/// In its body, its cards and its decks.
void forEachReference(const Scenario& scenario, const ReadReference& visit);

/// Saved checks too. The scenario does not depend on what they name, but they must follow a renaming.
void editReferences(ScenarioBody& body, const EditReference& visit);
void editReferences(Card& card, const EditReference& visit);
void editReferences(Deck& deck, const EditReference& visit);
void editReferences(TileType& type, const EditReference& visit);
void editReferences(Scenario& scenario, const EditReference& visit);

/// "the breeder at 4,5"
Message describe(const Piece& piece);
/// "the ability “Venom”" or, for one without a name, "ability 2". `position` counts from 0.
Message describe(const Ability& ability, int position);

} // namespace hexwright
