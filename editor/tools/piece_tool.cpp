#include "edit/card_uses.h"
#include "edit/piece_edits.h"
#include "models/choices.h"
#include "qtbase/text.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

Tool::Info pieceToolInfo(PieceKind kind)
{
    const auto info = [kind](const char* key, Message hint) {
        return Tool::Info{qstring(nameOf(kind)), choiceTitle(kind), key, std::move(hint)};
    };
    switch (kind) {
    case PieceKind::Start: return info("S", Message::tr("Click to place the next seat's start, with its hero."));
    case PieceKind::Breeder:
        return info("N", Message::tr("Click to place a breeder. Left alone, it spawns every second round."));
    case PieceKind::Synthesizer:
        return info("Y", Message::tr("Click to place a synthesizer, where heroes order drones."));
    case PieceKind::Spawn: return info("P", Message::tr("Click to place a spawn point, where waves arrive."));
    case PieceKind::Unit: break;
    }
    return info("U", Message::tr("Click to place a unit that is on the board from the first round."));
}

class PieceTool : public Tool {
public:
    PieceTool(ToolContext& context, PieceKind kind) : Tool(context, pieceToolInfo(kind)), m_kind(kind) {}

    void preview(const Pointer& pointer, bool /*dragging*/, BoardOverlay& overlay) const override
    {
        if (!whyNotPlace(scenario(), m_kind, pointer.cell)) {
            overlay.marks.push_back({pointer.cell, MarkKind::Preview});
            overlay.ghostTokens.push_back(tokenFor(pieceFor(pointer.cell), card()));
        } else if (pointer.cell != m_placedAt) {
            overlay.marks.push_back({pointer.cell, MarkKind::Problem});
        }
    }

    void press(const Pointer& pointer) override
    {
        m_placedAt.reset();
        if (!apply(placePiece(scenario().name, pieceFor(pointer.cell), context().stock)))
            return;
        m_placedAt = pointer.cell;
        context().selection.select({MapItem::Kind::Piece, static_cast<int>(scenario().pieces.size()) - 1});
    }

    Fields settings() override
    {
        const Card* chosen = card();
        if (chosen == nullptr)
            return {};
        Choices choices;
        for (const Card* offered : offer())
            choices.add(offered->id, qstring(offered->title()));
        return {choiceField("toolCard", Message::tr("Card"), chosen->id, choices,
                            [this](const std::string& id) { m_card = id; })};
    }

private:
    [[nodiscard]] std::vector<const Card*> offer() const
    {
        const Document& document = context().document;
        // Other rules' starts have no hero.
        if (!document.hasScenario() || (m_kind == PieceKind::Start && scenario().rules != Rules::Arena))
            return {};
        return cardsOnOffer(document.project(), *document.heldScenario(), cardKindsOf(m_kind), *context().stock);
    }

    [[nodiscard]] const Card* card() const
    {
        const std::vector<const Card*> cards = offer();
        if (cards.empty())
            return nullptr;
        const auto chosen = std::ranges::find(cards, m_card, &Card::id);
        return chosen == cards.end() ? cards.front() : *chosen;
    }

    [[nodiscard]] Piece pieceFor(Cell cell) const
    {
        Piece piece = nextPiece(scenario(), m_kind, cell);
        if (const Card* chosen = card())
            piece.card = chosen->id;
        return piece;
    }

    PieceKind m_kind;
    std::string m_card;
    std::optional<Cell> m_placedAt; ///< not marked as refused, which would look as if the click had failed
};

} // namespace

std::unique_ptr<Tool> makePieceTool(ToolContext& context, PieceKind kind)
{
    return std::make_unique<PieceTool>(context, kind);
}

Token tokenFor(const Piece& piece, const Card* card)
{
    Scenario alone;
    alone.pieces = {piece};
    if (card != nullptr)
        alone.cards = {*card};
    return viewOf(alone).tokens.front();
}

} // namespace hexwright
