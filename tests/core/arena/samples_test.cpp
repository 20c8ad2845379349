#include "balance/batch.h"
#include "balance/overview.h"
#include "catalog/catalog.h"
#include "catalog/review.h"
#include "formats/formats.h"
#include "qtbase/text.h"
#include "samples/samples.h"
#include "sim/playback.h"
#include "support/golden.h"
#include "support/scratch.h"

#include <QDir>

using namespace hexwright;

class SamplesTest : public QObject {
    Q_OBJECT

    const Project m_samples = sampleProject();

    void addArenas() const
    {
        QTest::addColumn<QString>("name");
        for (const auto& sample : m_samples.scenarios) {
            if (sample->rules == rulesNamed("arena"))
                QTest::newRow(sample->name.c_str()) << qstring(sample->name);
        }
    }

    [[nodiscard]] Scenario arenaOfRow() const
    {
        return resolve(m_samples, *m_samples.findScenario(QTest::currentDataTag()));
    }

    static void compareGame(const Scenario& scenario, const std::string& bot, const QString& folder)
    {
        Playback game(makeRuleSet(scenario), {1, {bot}});
        QString account;
        for (std::size_t told = 0; game.step(Stride::Round); told = game.log().size()) {
            account += QString("Round %1\n").arg(game.match().moment().round);
            for (const LogEntry& entry : game.log().subspan(told))
                account += "  " + sentence(game.rules().describe(entry.event)) + '\n';
        }
        compareWithGolden(folder + qstring(scenario.name).toLower().replace(' ', '-') + ".txt",
                          account + "Hash " + qstring(hashText(game.gameHash())) + '\n');
    }

private slots:
    void shareTheirCardsAndPassEveryCheck()
    {
        for (const auto& sample : m_samples.scenarios) {
            const std::vector<Finding> findings = review(resolve(m_samples, *sample));
            QVERIFY2(findings.empty(), findings.empty() ? "" : findings.front().message.english().c_str());
            QVERIFY(std::ranges::all_of(sample->cardUses, [](const CardUse& use) { return use.overridden.empty(); }));
        }
    }

    void meetTheirTargets()
    {
        std::vector<Scenario> all = boardCatalogue();
        for (const auto& sample : m_samples.scenarios)
            all.push_back(resolve(m_samples, *sample));
        for (const Scenario& sample : all) {
            // Their games take longer, so only a clear miss can be told.
            const bool isSlow = sample.rules->board && sample.rules->board->stretches;
            const balance::TargetCheck check =
                balance::checkTargets(sample, {.games = isSlow ? 49 : 500}, {}, balance::exactPaceOr(sample, {}));
            const auto isMissed = [&](const balance::Judgement& each) {
                return each.missed() && !(isSlow && each.withinNoise());
            };
            QVERIFY2(check.hasTargets && check.problem.empty() && std::ranges::none_of(check.judgements, isMissed),
                     sample.name.c_str());
        }
    }

    void useEveryAbility_data() { addArenas(); }

    void useEveryAbility()
    {
        const Scenario sample = arenaOfRow();
        const balance::Plan plan{
            .games = 45,
            .lineup = {.heroes = heroesOf(*std::ranges::find(sample.pieces, PieceKind::Start, &Piece::kind)),
                       .rotateHeroes = true}};
        const balance::Ledger ledger =
            balance::runBatch(sample, plan, {.detail = balance::TallyDetail::Full}).tally.ledger;
        for (int index = 0; const HeldAbility& held : abilitiesIn(sample)) {
            QVERIFY2(held.ability.on != Occasion::Use || ledger.abilities.contains(index), held.ability.name.c_str());
            ++index;
        }
    }

    void playAsTheyDid_data() { addArenas(); }

    void playAsTheyDid() { compareGame(arenaOfRow(), "regular", "tests/core/arena/golden/"); }

    void withoutAbilitiesPlayAsTheyDid()
    {
        for (const QFileInfo& file : QDir(sourcePath("tests/data/plain")).entryInfoList({"*.json"}))
            compareGame(readScenarioFile(file.filePath()).scenario, "builder", "tests/core/arena/golden/plain/");
    }
};

HEXWRIGHT_TEST(SamplesTest)
