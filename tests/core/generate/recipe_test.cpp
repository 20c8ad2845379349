#include "maps.h"
#include "support/golden.h"

namespace hexwright::generate {
namespace {

/// Each hex as its type's initial and its level, and then the lanes' ends and the pieces.
QString pictureOf(const Scenario& map, const Recipe& recipe)
{
    std::string text;
    for (int row = 0; row < recipe.height; ++row) {
        for (int column = 0; column < recipe.width; ++column) {
            const Tile tile = map.tiles.at(hexAtOffset(column, row));
            text += tile.exists() ? tileTypeId({}, tile.type).front() + std::to_string(tile.level) : "..";
        }
        text += '\n';
    }
    for (const Lane& lane : map.lanes)
        text += lane.name + ' ' + cellText(lane.hexes.front()) + ' ' + cellText(lane.hexes.back()) + '\n';
    for (const Piece& piece : map.pieces)
        text += std::string(nameOf(piece.kind)) + ' ' + cellText(piece.at) + '\n';
    return QString::fromStdString(text);
}

class RecipeTest : public QObject {
    Q_OBJECT

private slots:
    void theStreamMatchesUnrealsVectors()
    {
        const auto firstFive = [](UnrealRandom stream) {
            QList<int> draws(5);
            std::ranges::generate(draws, [&] { return stream.between(0, 99); });
            return draws;
        };
        QCOMPARE(firstFive(UnrealRandom(0)), (QList{21, 61, 95, 96, 26}));
        QCOMPARE(firstFive(streamOf(12345, Step::Layout)), (QList{47, 66, 57, 95, 2}));
    }

    void goldenMapsPinTheOrderOfDraws()
    {
        const std::map<QString, Recipe> recipes{
            {"small-2", {1}},
            {"medium-4-arena", {2, 4, 31, 31, rulesNamed("arena"), SymmetryKind::Turn2}},
            {"marathon-24", {3, 24, 65, 65}}};
        for (const auto& [name, recipe] : recipes)
            compareWithGolden("tests/core/generate/golden/" + name + ".txt",
                              pictureOf(generatedWithSample(recipe), recipe));
    }

    void aMapRemembersItsRecipe()
    {
        const Recipe recipe{~std::uint64_t{0}, 6, 30, 25, Rules(), SymmetryKind::Mirror, 1, 2, 4, 5, 7, 8, 9};
        Scenario map = generateMap(recipe);
        QVERIFY(storedRecipe(map) == recipe);
        QVERIFY(generateMap(*storedRecipe(map)) == map);
        QVERIFY(!storedRecipe(Scenario()));
        map.properties["generator.seed"] = "true";
        QCOMPARE(errorOf([&] { storedRecipe(map); }), "generator.seed: “true” is not a seed");
    }

    void aMapTakesTheCardsAndOptionsOfItsRules()
    {
        const Scenario m0 = sampleFor(rulesNamed("territory"));
        const Scenario duel = sampleFor(rulesNamed("arena"));
        const Scenario map = generateMap({1, 2, 30, 20}, m0);
        QVERIFY(map.cards.size() == 4 && map.cards == m0.cards);
        QVERIFY(map.options == (Options{{"highestLevel", 8}, {"roundLimit", 600}}));
        QCOMPARE(optionText(generateMap({.topLevel = 12}).options.at("highestLevel")), "12");
        QVERIFY(generateMap({}, duel).cards.empty());

        const Scenario arena = generateMap({1, 2, 30, 20, duel.rules}, duel);
        QVERIFY(arena.cards == duel.cards && !arena.options.contains("highestLevel"));
        QCOMPARE(optionText(arena.options.at("roundLimit")), "70");
        const Scenario layout = generateMap({.rules = Rules()}, sampleFor(Rules()));
        QVERIFY(layout.cards.empty() && layout.options.empty());
    }

    void whatCannotFitIsRefusedWithTheSmallestSize()
    {
        VERIFY_CONTAINS(errorOf([] { generateMap({1, 24, 34, 34}); }), "is 35x35, and the smallest preset is “large”");
        VERIFY_CONTAINS(errorOf([] { generateMap({1, 2, 14, 60}); }), "is 15x15, and the smallest preset is “small”");
        VERIFY_CONTAINS(errorOf([] { generateMap({1, 25, 65, 65}); }), "from 2 to 24");
        VERIFY_CONTAINS(errorOf([] { generateMap({1, 3, 21, 21, Rules(), SymmetryKind::Turn2}); }), "even number");
    }

    void theManualListsEveryParameter()
    {
        QFile manual(HEXWRIGHT_SOURCE_DIR "/docs/generating.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString text = manual.readAll();
        for (const OptionSpec& spec : parameterSpecs()) {
            std::string range = spec.choices.empty() ? "true, false" : joined(spec.choices);
            if (spec.min < spec.max)
                range = std::to_string(spec.min) + " to " + std::to_string(spec.max);
            const std::string row = "| `" + std::string(spec.id) + "` | " + optionText(spec.defaultValue) + " | " +
                                    range + " | " + spec.help.english() + " |";
            QVERIFY2(text.contains(QString::fromStdString(row)), row.c_str());
        }
    }
};

} // namespace

HEXWRIGHT_TEST(RecipeTest)

} // namespace hexwright::generate
