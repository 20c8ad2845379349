#include "samples/given_rules.h"

#include "base/typed_text.h"
#include "catalog/catalog.h"
#include "edit/resize.h"
#include "grid/connected.h"
#include "model/known_properties.h"
#include "samples/samples.h"
#include "serial/json_writer.h"
#include "validate/validate.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexwright {
namespace {

/// The briefing, options and colours with which an engine's board once shipped as a layout. What differs is the
/// designer's.
QJsonObject formerLayoutOf(const ScenarioBody& sample)
{
    QFile file(QStringLiteral(":/former_layouts.json"));
    file.open(QIODevice::ReadOnly);
    return QJsonDocument::fromJson(file.readAll())[QString::fromStdString(engineOf(sample))].toObject();
}

/// The largest stretch of ground that hangs together.
std::set<Cell> mainGroundOf(const ScenarioBody& board)
{
    std::set<Cell> seen;
    std::vector<CellRegion> regions;
    for (const Cell first : board.tiles.cells())
        growRegion(regions, board.grid, first,
                   [&](Cell cell) { return board.hasGround(cell) && seen.insert(cell).second; });
    const auto largest = std::ranges::max_element(regions, {}, &CellRegion::size);
    return largest == regions.end() ? std::set<Cell>() : std::set(largest->begin(), largest->end());
}

class RuleGiver {
public:
    RuleGiver(const Scenario& layout, const Scenario& sample)
        : m_sample(sample), m_former(formerLayoutOf(sample)), m_board(layout), m_box(layout.tiles.bounds())
    {
    }

    GivenRules run() &&
    {
        m_board.rules = m_sample.rules;
        m_changes.push_back(Message::tr("It now has the %1 rules").arg(m_sample.rules->title));
        fitSample();
        takeCards();
        takeTileTypes();
        takeBareGround();
        m_ground = mainGroundOf(m_board);
        equipOwnPieces();
        takePieces();
        takeObjectives();
        takeOptions();
        takeBriefingAndTargets();
        Message obstacle;
        try {
            makeRuleSet(m_board);
        } catch (const Error& error) {
            obstacle = error.message();
        }
        return {std::move(m_board), std::move(m_changes), std::move(obstacle)};
    }

private:
    /// To the board's size. A piece for which that leaves no room stays where it was, and finds a place later.
    void fitSample()
    {
        checkBoardSize(m_board, boardSizeOf(m_board));
        m_fitted = m_sample;
        try {
            Resized fitted = resized(m_sample, {.size = boardSizeOf(m_board)});
            m_fitted.tiles = fitted.scenario.tiles;
            for (std::size_t index = 0; index < m_fitted.pieces.size(); ++index)
                m_fitted.pieces[index].at = fitted.places.at(index).value_or(m_fitted.pieces[index].at);
        } catch (const Error&) {
            m_fitted.tiles = {};
        }
        m_shift = m_box.min - m_sample.tiles.bounds().min;
    }

    void takeCards()
    {
        int added = 0;
        for (const Card& card : m_sample.cards) {
            const auto own = std::ranges::find(m_board.cards, card.id, &Card::id);
            if (own == m_board.cards.end()) {
                m_board.cards.push_back(card);
                ++added;
            } else if (own->exactKind() != card.exactKind()) {
                *own = card;
                m_changes.push_back(Message::tr("In this scenario, the card “%1” is now the sample’s").arg(card.id));
            }
        }
        if (added > 0)
            m_changes.push_back(Message::tr("Cards added: %1").arg(added));
    }

    /// It keeps the looks that the designer gave it.
    void adopt(TileType& own, const TileType& model)
    {
        const QJsonValue formerColor = m_former.value(u"tileColors")[QString::fromStdString(own.id)];
        if (formerColor == QString::fromStdString(own.color))
            own.color = model.color;
        if (std::exchange(own.behavesAs, model.behavesAs) != model.behavesAs)
            m_changes.push_back(Message::tr("The tiles of “%1” now count in the game").arg(own.title()));
    }

    /// One of the same id or name does what the sample's does.
    void takeTileTypes()
    {
        for (const TileTypeIndex type : allTileTypes({}))
            m_typeOf[type] = type;
        for (TileTypeIndex index = firstCustomType; const TileType& type : m_sample.tileTypes) {
            std::optional<TileTypeIndex> first;
            for (TileTypeIndex place = firstCustomType; TileType & own : m_board.tileTypes) {
                if (own.id == type.id || sameIgnoringCase(own.title(), type.title())) {
                    first = first.value_or(place);
                    adopt(own, type);
                }
                ++place;
            }
            if (!first)
                m_board.tileTypes.push_back(type);
            m_typeOf[index++] =
                first.value_or(static_cast<TileTypeIndex>(firstCustomType + m_board.tileTypes.size() - 1));
        }
    }

    [[nodiscard]] bool isBare(Cell cell) const
    {
        return m_board.tiles.at(cell) == plainTile && !m_board.tiles.details().contains(cell);
    }

    void lay(Cell cell, Tile sampleTile)
    {
        sampleTile.type = m_typeOf.at(sampleTile.type);
        m_board.tiles.set(cell, sampleTile);
    }

    /// A board on which the designer has made nothing gets the sample's ground.
    void takeBareGround()
    {
        bool bare = m_board.pieces.empty() && m_board.layers.empty();
        forEachCellIn(m_box, [&](Cell cell) { bare = bare && isBare(cell); });
        int laid = 0;
        m_fitted.tiles.forEach([&](Cell cell, Tile tile) {
            if (bare && tile != plainTile) {
                lay(cell + m_shift, tile);
                ++laid;
            }
        });
        if (laid > 0)
            m_changes.push_back(
                Message::tr("The board was bare, so %1 tiles of ground come from the sample").arg(laid));
    }

    /// Ties go inwards, and alike from opposite sides, so that a symmetric board stays fair.
    [[nodiscard]] std::optional<Cell> freeCellNear(Cell wanted) const
    {
        const auto fromMiddle = [&](Cell cell) { return cell * 2 - m_box.min - m_box.max; };
        const int side = fromMiddle(wanted) < Cell() ? 1 : -1;
        const auto rank = [&](Cell cell) {
            const Cell off = fromMiddle(cell);
            return std::tuple(!m_board.behaviourAt(cell).isPlain(), distance(m_board.grid, cell, wanted),
                              off.q * off.q + off.r * off.r, off * side);
        };
        std::optional<Cell> best;
        for (const Cell cell : m_ground) {
            if ((!best || rank(cell) < rank(*best)) && std::ranges::count(m_board.pieces, cell, &Piece::at) == 0)
                best = cell;
        }
        return best;
    }

    [[nodiscard]] static const Piece* pieceLike(const ScenarioBody& among, PieceKind kind, int seat)
    {
        const auto found = std::ranges::find_if(
            among.pieces, [&](const Piece& piece) { return piece.kind == kind && piece.seat == seat; });
        return found == among.pieces.end() ? nullptr : &*found;
    }

    /// Where the rules have only starts, or only units, the other marks the same place.
    [[nodiscard]] PieceKind kindFor(const Piece& piece) const
    {
        const Rules rules = m_board.rules;
        if (piece.kind == PieceKind::Start && !rules->reads(PieceKind::Start) && rules->reads(PieceKind::Unit))
            return PieceKind::Unit;
        const bool standsForStart = piece.kind == PieceKind::Unit && !rules->reads(PieceKind::Unit) &&
                                    pieceLike(m_sample, PieceKind::Start, piece.seat) != nullptr &&
                                    pieceLike(m_board, PieceKind::Start, piece.seat) == nullptr;
        return standsForStart ? PieceKind::Start : piece.kind;
    }

    void equipOwnPieces()
    {
        int equipped = 0;
        for (Piece& piece : m_board.pieces) {
            const Piece before = piece;
            piece.kind = kindFor(piece);
            const std::vector<AnyKind> kinds = m_board.rules->kindsOn(piece.kind);
            const auto fits = [&](const Card& card) { return std::ranges::count(kinds, card.exactKind()) > 0; };
            const auto own = std::ranges::find(m_board.cards, piece.card, &Card::id);
            if (m_board.rules->reads(piece.kind, PieceField::Card) && (own == m_board.cards.end() || !fits(*own))) {
                if (const Piece* model = pieceLike(m_sample, piece.kind, piece.seat)) {
                    piece.card = model->card;
                    piece.heroes = model->heroes;
                } else if (const auto first = std::ranges::find_if(m_sample.cards, fits);
                           first != m_sample.cards.end()) {
                    piece.card = first->id;
                }
            }
            equipped += piece == before ? 0 : 1;
        }
        if (equipped > 0)
            m_changes.push_back(Message::tr("Your own pieces that now play as the sample’s do: %1").arg(equipped));
    }

    /// Those of a kind that their seat has none of.
    void takePieces()
    {
        const ScenarioBody own{.pieces = m_board.pieces};
        for (Piece piece : m_fitted.pieces) {
            if (pieceLike(own, piece.kind, piece.seat) != nullptr)
                continue;
            if (const std::optional<Cell> place = freeCellNear(piece.at + m_shift)) {
                piece.at = *place;
                m_board.pieces.push_back(std::move(piece));
            }
        }
        if (const auto added = std::ssize(m_board.pieces) - std::ssize(own.pieces); added > 0)
            m_changes.push_back(Message::tr("Pieces added: %1").arg(added));
    }

    /// What the game is played for, if the board has none of it.
    void takeObjectives()
    {
        if (std::ranges::any_of(m_ground, [&](Cell cell) { return m_board.behaviourAt(cell).objective; }))
            return;
        std::erase_if(m_ground, [&](Cell cell) { return m_board.tiles.at(cell).type != plainType; });
        std::map<TileTypeIndex, int> laid;
        m_fitted.tiles.forEach([&](Cell cell, Tile tile) {
            const auto place = m_fitted.behaviourAt(cell).objective ? freeCellNear(cell + m_shift) : std::nullopt;
            if (place) {
                lay(*place, tile);
                m_ground.erase(*place);
                ++laid[m_typeOf.at(tile.type)];
            }
        });
        for (const auto& [type, tiles] : laid) {
            m_changes.push_back(Message::tr("The game needs “%1”, so %2 plain tiles have become that")
                                    .arg(tileTypeTitle(m_board.tileTypes, type))
                                    .arg(tiles));
        }
    }

    /// Nothing is lost: what the rules cannot use becomes a property.
    void takeOptions()
    {
        const QJsonObject former = m_former[u"options"].toObject();
        const Options own = std::exchange(m_board.options, m_sample.options);
        for (const auto& [id, value] : own) {
            const std::string text = optionText(value);
            const QJsonValue shipped = former[QString::fromStdString(id)];
            if (!shipped.isUndefined() && shipped.toVariant().toString().toStdString() == text)
                continue;
            if (!faultOfOption({.rules = m_board.rules, .options = {{id, value}}}, id)) {
                m_board.options[id] = value;
                continue;
            }
            std::string name = id;
            while (m_board.properties.contains(name))
                name += '_';
            m_board.properties[name] = std::holds_alternative<std::string>(value) ? jsonText(text) : text;
            m_changes.push_back(Message::tr("The rules cannot use %1=%2, so it is now a property").arg(id).arg(text));
        }
    }

    void takeBriefingAndTargets()
    {
        const QString former = m_former[u"briefing"].toString();
        QString briefing = QString::fromStdString(m_board.briefing);
        if (briefing.isEmpty() || (!former.isEmpty() && briefing.contains(former))) {
            const QString fresh = QString::fromStdString(m_sample.briefing);
            m_board.briefing = (briefing.isEmpty() ? fresh : briefing.replace(former, fresh)).toStdString();
            m_changes.push_back(Message::tr("The briefing is new"));
        } else if (const QString lastSentence = former.section(QStringLiteral(". "), -1);
                   !former.isEmpty() && briefing.contains(lastSentence)) {
            m_board.briefing = briefing.remove(lastSentence).trimmed().toStdString();
            m_changes.push_back(Message::tr("Your briefing no longer says that it cannot be played"));
        }
        if (m_board.targets.empty() && !m_sample.targets.empty()) {
            m_board.targets = m_sample.targets;
            m_changes.push_back(Message::tr("It has the sample’s targets"));
        }
        m_board.thresholds.insert(m_sample.thresholds.begin(), m_sample.thresholds.end());
    }

    const Scenario& m_sample;
    QJsonObject m_former;
    Scenario m_board;
    CellBox m_box;
    Scenario m_fitted;                               ///< the sample, at the board's size
    Cell m_shift;                                    ///< from its cells to the board's
    std::map<TileTypeIndex, TileTypeIndex> m_typeOf; ///< the board's for each of the sample's
    std::set<Cell> m_ground;                         ///< where things may go
    std::vector<Message> m_changes;
};

/// Null unless the board names an engine of the catalogue, and has its grid.
const Scenario* sampleOfEngine(const ScenarioBody& board)
{
    static const std::vector<Scenario> catalogue = boardCatalogue();
    const auto likeness = [&](const Scenario& sample) {
        return std::pair(sample.grid == board.grid && engineOf(sample) == engineOf(board), sample.name == board.name);
    };
    const Scenario& nearest = *std::ranges::max_element(catalogue, {}, likeness);
    return likeness(nearest).first ? &nearest : nullptr;
}

} // namespace

const Scenario* sampleForLayout(const ScenarioBody& layout)
{
    return isEngineLayout(layout) ? sampleOfEngine(layout) : nullptr;
}

GivenRules withRulesGiven(const Scenario& layout)
{
    const Scenario* sample = sampleForLayout(layout);
    if (sample == nullptr) {
        throw Error((layout.rules->isPlayable() ? Message::tr("“%1” has rules already")
                                                : Message::tr("“%1” is no layout for an engine of the catalogue"))
                        .arg(layout.name));
    }
    return RuleGiver(layout, *sample).run();
}

std::optional<Scenario> readiedForItsRules(Scenario scenario)
{
    if (!scenario.rules->board || (!scenario.pieces.empty() && !obstacleToPlay(scenario)))
        return std::nullopt;
    const Scenario* ofEngine = sampleOfEngine(scenario);
    const Scenario sample =
        ofEngine != nullptr && ofEngine->rules == scenario.rules ? *ofEngine : sampleFor(scenario.rules);
    if (sample.pieces.empty())
        return std::nullopt;
    const auto [width, height] = boardSizeOf(scenario);
    if (scenario.grid != sample.grid || scenario.tiles.empty() || std::max(width, height) > longestSideOf(scenario)) {
        bool untouched = scenario.pieces.empty() && scenario.layers.empty() && scenario.lanes.empty() &&
                         scenario.areas.empty() && scenario.tiles.details().empty();
        scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) { untouched = untouched && tile == plainTile; });
        if (!untouched)
            return std::nullopt;
        scenario.grid = sample.grid;
        scenario.pointy = false;
        scenario.tiles = {};
        forEachCellIn(sample.tiles.bounds(), [&](Cell cell) { scenario.tiles.set(cell, plainTile); });
    }
    return RuleGiver(scenario, sample).run().scenario;
}

} // namespace hexwright
