#include "catalog/catalog.h"
#include "catalog/review.h"
#include "qtbase/text.h"
#include "samples/samples.h"
#include "sim/playback.h"
#include "support/golden.h"

using namespace hexwright;

class SamplesTest : public QObject {
    Q_OBJECT

    const Project m_samples = sampleProject();

private slots:
    void shareTheirCardsAndPassEveryCheck()
    {
        for (const auto& sample : m_samples.scenarios) {
            const std::vector<Finding> findings = review(resolve(m_samples, *sample));
            QVERIFY2(findings.empty(), findings.empty() ? "" : findings.front().message.english().c_str());
            QVERIFY(std::ranges::all_of(sample->cardUses, [](const CardUse& use) { return use.overridden.empty(); }));
        }
    }

    void playAsTheyDid_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& sample : m_samples.scenarios) {
            if (sample->rules == rulesNamed("arena"))
                QTest::newRow(sample->name.c_str()) << qstring(sample->name);
        }
    }

    void playAsTheyDid()
    {
        QFETCH(QString, name);
        Playback game(makeRuleSet(resolve(m_samples, *m_samples.findScenario(name.toStdString()))), {});
        QString account;
        for (std::size_t told = 0; game.step(Stride::Round); told = game.log().size()) {
            account += QString("Round %1\n").arg(game.match().moment().round);
            for (const LogEntry& entry : game.log().subspan(told))
                account += "  " + sentence(game.rules().describe(entry.event)) + '\n';
        }
        compareWithGolden("tests/core/arena/golden/" + name.toLower().replace(' ', '-') + ".txt",
                          account + "Hash " + qstring(hashText(game.gameHash())) + '\n');
    }
};

HEXWRIGHT_TEST(SamplesTest)
