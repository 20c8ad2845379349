#include "canvas/ghost.h"
#include "edit/card_uses.h"
#include "edit/piece_edits.h"
#include "forms/choices.h"
#include "model/known_properties.h"
#include "qtbase/text.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

Tool::Info pieceToolInfo(PieceKind kind)
{
    const auto info = [kind](Message hint) {
        return Tool::Info{.id = qstring(nameOf(kind)),
                          .title = titleOf(kind),
                          .hint = std::move(hint),
                          .placesFacing = kind != PieceKind::Unit};
    };
    switch (kind) {
    case PieceKind::Start: return info(Message::tr("Click to place the next seat's start, with its hero."));
    case PieceKind::Breeder:
        return info(Message::tr("Click to place a breeder. Left alone, it spawns every second round."));
    case PieceKind::Synthesizer: return info(Message::tr("Click to place a synthesizer, where heroes order drones."));
    case PieceKind::Spawn: return info(Message::tr("Click to place a spawn point, where waves arrive."));
    case PieceKind::Unit: break;
    }
    return info(Message::tr("Click to place a unit that is on the board from the first round."));
}

class PieceTool : public Tool {
public:
    PieceTool(ToolContext& context, PieceKind kind) : Tool(context, pieceToolInfo(kind)), m_kind(kind) {}

    [[nodiscard]] Message hint() const override
    {
        if (m_kind == PieceKind::Start && scenario().rules->board)
            return Message::tr("Click to place the next seat's start.");
        return placesBoardPiece() ? Message::tr("Click to set a piece that is on the board before the first move.")
                                  : Tool::hint();
    }

    void preview(const Pointer& pointer, bool /*dragging*/, BoardOverlay& overlay) override
    {
        if (pointer.cell != m_placedAt)
            m_placedAt.reset();
        const std::optional<Scenario> after = foresee(patchFor(pointer.cell));
        if (after)
            showNewPieces(*after, scenario().pieces.size(), overlay);
        for (const Cell cell : m_placedAt ? std::vector<Cell>() : symmetry().spread(std::array{pointer.cell}))
            overlay.marks.push_back({cell, after ? MarkKind::Preview : MarkKind::Problem});
    }

    void press(const Pointer& pointer) override
    {
        m_placedAt.reset();
        const auto index = static_cast<int>(scenario().pieces.size());
        if (!apply(patchFor(pointer.cell)))
            return;
        m_placedAt = pointer.cell;
        context().selection.selectPart({.pieces = {index}});
    }

    /// While the pointer is still on the piece that it has just placed, that turns too.
    bool turnFacing(int turns) override
    {
        if (!faces())
            return false;
        m_facing = Isometry{scenario().grid, false, turns}.facing(m_facing);
        return !m_placedAt;
    }

    bool turn(const Isometry& way) override
    {
        m_facing = way.facing(m_facing);
        return !m_placedAt;
    }

    void adopt(const Piece& piece) override
    {
        m_card = piece.card;
        m_side = std::max(piece.seat, 1);
        m_facing = piece.facing;
        m_placedAt = piece.at;
    }

    Fields settings() override
    {
        Fields fields;
        if (const Card* chosen = card()) {
            Choices choices;
            for (const Card* offered : offer())
                choices.add(offered->id, qstring(offered->title()));
            fields.push_back(choiceField("toolCard",
                                         chosen->ownKind == nullptr ? Message::tr("Card") : chosen->ownKind->title,
                                         chosen->id, choices, [this](const std::string& id) { m_card = id; }));
        }
        if (placesBoardPiece()) {
            fields.push_back(choiceField("toolSide", Message::tr("Side"), std::to_string(side()),
                                         sideChoices(scenario().rules),
                                         [this](const std::string& seat) { m_side = std::stoi(seat); }));
        }
        if (faces()) {
            fields.push_back(choiceField("toolFacing", Message::tr("Facing"), std::to_string(facing()),
                                         facingChoices(scenario().tiling()),
                                         [this](const std::string& direction) { m_facing = std::stoi(direction); }));
        }
        return fields;
    }

private:
    [[nodiscard]] bool placesBoardPiece() const { return m_kind == PieceKind::Unit && isCatalogueBoard(scenario()); }
    [[nodiscard]] bool faces() const { return m_kind != PieceKind::Unit && !scenario().rules->board; }
    [[nodiscard]] int side() const { return std::min(m_side, scenario().rules->mostSeats()); }

    /// The last map may have had more directions.
    [[nodiscard]] int facing() const { return faces() ? Isometry{scenario().grid}.facing(m_facing) : 0; }

    [[nodiscard]] std::vector<const Card*> offer() const
    {
        const Document& document = context().document;
        if (!document.hasScenario() || (m_kind == PieceKind::Unit && hasPlainUnits(scenario())) ||
            (m_kind == PieceKind::Start && !scenario().rules->reads(m_kind, PieceField::Card)))
            return {};
        return cardsOnOffer(document.project(), *document.heldScenario(), scenario().rules->kindsOn(m_kind),
                            *context().stock);
    }

    [[nodiscard]] const Card* card() const
    {
        const std::vector<const Card*> cards = offer();
        if (cards.empty())
            return nullptr;
        const auto chosen = std::ranges::find(cards, m_card, &Card::id);
        return chosen == cards.end() ? cards.front() : *chosen;
    }

    [[nodiscard]] Patch patchFor(Cell cell) const
    {
        Piece piece = nextPiece(scenario(), m_kind, cell);
        if (const Card* chosen = card())
            piece.card = chosen->id;
        std::erase(piece.heroes, piece.card);
        if (placesBoardPiece())
            piece.seat = side();
        piece.facing = facing();
        return placePiece(scenario().name, std::move(piece), context().stock, symmetry());
    }

    PieceKind m_kind;
    std::string m_card;
    int m_side = 1;
    int m_facing = 0;
    std::optional<Cell> m_placedAt; ///< not marked as refused, which would look as if the click had failed
};

} // namespace

std::unique_ptr<Tool> makeStartTool(ToolContext& context)
{
    return std::make_unique<PieceTool>(context, PieceKind::Start);
}

std::unique_ptr<Tool> makeBreederTool(ToolContext& context)
{
    return std::make_unique<PieceTool>(context, PieceKind::Breeder);
}

std::unique_ptr<Tool> makeSynthesizerTool(ToolContext& context)
{
    return std::make_unique<PieceTool>(context, PieceKind::Synthesizer);
}

std::unique_ptr<Tool> makeSpawnTool(ToolContext& context)
{
    return std::make_unique<PieceTool>(context, PieceKind::Spawn);
}

std::unique_ptr<Tool> makeUnitTool(ToolContext& context)
{
    return std::make_unique<PieceTool>(context, PieceKind::Unit);
}

} // namespace hexwright
