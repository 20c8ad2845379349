#include "model/parameter_walk.h"
#include "sentences/library.h"
#include "sentences/sentences.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QRegularExpression>

#include <set>

using namespace hexwright;

/// Holds docs/abilities.md to the grammar.
class AbilityGuideTest : public QObject {
    Q_OBJECT

    /// The page's sentences, and one round each example of its tables.
    static QStringList sentencesOfGuide()
    {
        const std::map<QString, QString> frames{{"When", "%1: die."},
                                                {"Limit", "When used (%1): die."},
                                                {"Effect", "When used: %1."},
                                                {"Whom", "When used: attack %1."},
                                                {"Condition", "When used, if %1: die."},
                                                {"Amount", "When used: take damage equal to %1."}};
        QStringList sentences;
        QString frame;
        bool isInBlock = false;
        for (const QString& line : QString(bytesOfFile(sourcePath("docs/abilities.md"))).split('\n')) {
            const QString cell = line.section('|', 1, 1).trimmed();
            if (line.startsWith("```"))
                isInBlock = !isInBlock;
            else if (isInBlock)
                sentences << line;
            else if (frames.contains(cell))
                frame = frames.at(cell);
            for (const QRegularExpressionMatch& example : QRegularExpression("`(.*?)`").globalMatch(cell))
                sentences << frame.arg(example.captured(1));
        }
        return sentences;
    }

    static Glossary namesOfGuide()
    {
        Glossary glossary(readyStatuses());
        glossary.add({ReferenceKind::Card, "mite", "Mite", CardKind::Critter});
        glossary.add({ReferenceKind::Card, "nest", "Nest", CardKind::Breeder});
        glossary.add({ReferenceKind::SpawnPoint, "North"});
        glossary.add({ReferenceKind::Lane, "West"});
        glossary.add({ReferenceKind::Area, "Keep"});
        glossary.add({ReferenceKind::Deck, "Events"});
        return glossary;
    }

private slots:
    void itsExamplesAreAsPrintedAndShowEveryKind()
    {
        const Glossary glossary = namesOfGuide();
        std::vector<Ability> abilities;
        for (const QString& sentence : sentencesOfGuide()) {
            abilities.push_back(readAbility(sentence.toStdString(), glossary));
            QCOMPARE(QString::fromStdString(sentenceOf(abilities.back(), glossary).english()), sentence);
        }
        std::set<Occasion> occasions;
        std::set<EffectKind> effects;
        std::set<Trait> traits;
        std::set<Quantity> quantities;
        std::set<std::string_view> keysOfSets;
        forEachParameter(abilities, [&]<typename Thing>(const Thing& thing, const auto& parameter) {
            if constexpr (std::is_same_v<Thing, Reading>)
                quantities.insert(thing.of);
            if (std::is_same_v<Thing, UnitSet> && parameter.isSetIn(thing))
                keysOfSets.insert(parameter.id);
        });
        for (const Ability& ability : abilities) {
            occasions.insert(ability.on);
            for (const Effect& effect : ability.effects) {
                effects.insert(effect.kind);
                if (effect.kind == EffectKind::Trait)
                    traits.insert(effect.trait);
            }
        }
        QCOMPARE(occasions.size(), namesOf(Occasion{}).size());
        QCOMPARE(effects.size(), namesOf(EffectKind{}).size());
        QCOMPARE(traits.size(), namesOf(Trait{}).size());
        QCOMPARE(quantities.size(), namesOf(Quantity{}).size());
        QCOMPARE(keysOfSets.size(), setParameters().size());
    }
};

HEXWRIGHT_TEST(AbilityGuideTest)
