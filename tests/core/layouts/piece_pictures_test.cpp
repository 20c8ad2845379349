#include "catalog/catalog.h"
#include "render/painter.h"
#include "samples/samples.h"
#include "support/test.h"
#include "view/token_supply.h"

#include <QBuffer>

namespace hexwright {

class PiecePicturesTest : public QObject {
    Q_OBJECT

    static Picture plainPicture(int red)
    {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(QColor(red, 0, 255));
        QBuffer file;
        image.save(&file, "PNG");
        return Picture::fromBytes(file.data().toStdString());
    }

private slots:
    void everyPieceShowsItsOwnWhileEditingInPlayAndInPrint()
    {
        const Project samples = sampleProject();
        std::set<PieceKind> kinds;
        for (const auto& held : samples.scenarios) {
            Scenario scenario = resolve(samples, *held);
            if (!scenario.rules->readsFigures() || !scenario.rules->isPlayable())
                continue;
            for (int red = 0; Piece & piece : scenario.pieces)
                piece.picture = plainPicture(red++);
            const BoardView designed = viewOf(scenario);
            const std::shared_ptr<const RuleSet> rules = makeRuleSet(scenario);
            const BoardView played = rules->start(1, {})->view();
            Notices notices;
            const std::vector<TokenSort> printed = TokenSupply(scenario).sorts(notices);
            for (std::size_t index = 0; const Piece& piece : scenario.pieces) {
                const Token& token = designed.tokens.at(index++);
                QCOMPARE(tokenImage(token, 64).pixelColor(32, 26), QColor(static_cast<int>(index) - 1, 0, 255));
                QCOMPARE(std::ranges::count(played.tokens, piece.picture, &Token::picture), 1);
                // Starts and spawn points are printed on the board.
                if (piece.kind != PieceKind::Start && piece.kind != PieceKind::Spawn)
                    QVERIFY(std::ranges::any_of(
                        printed, [&](const TokenSort& sort) { return sort.front.picture == piece.picture; }));
                kinds.insert(piece.kind);
            }
        }
        QCOMPARE(kinds.size(), namesOf(PieceKind{}).size());
    }
};

HEXWRIGHT_TEST(PiecePicturesTest)

} // namespace hexwright
