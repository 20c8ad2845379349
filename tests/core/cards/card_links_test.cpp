#include "core/edit/two_scenarios.h"
#include "edit/card_edits.h"
#include "links/card_links.h"
#include "render/card_painter.h"
#include "sentences/sentences.h"
#include "support/test.h"
#include "view/descriptions.h"

#include <QPainter>

using namespace hexwright;

class CardLinksTest : public QObject {
    Q_OBJECT

    static QString chainOf(const Project& project, const char* id)
    {
        const EvolutionChain chain = evolutionChainOf(*project.cards, id);
        QStringList ids;
        for (const Card* stage : chain.stages)
            ids << QString::fromStdString(stage->id);
        return ids.join('>') + (chain.loops ? " loops" : "");
    }

private slots:
    void aChainRunsBothWaysAndALoopEnds()
    {
        Project project = twoScenarios();
        QCOMPARE(chainOf(project, "spider"), "spider>widow");
        QCOMPARE(chainOf(project, "widow"), "spider>widow");
        QCOMPARE(chainOf(project, "nest"), "nest");
        project.cards.edit()[2].evolvesTo = "spider";
        QCOMPARE(chainOf(project, "widow"), "widow>spider loops");
    }

    void everyMentionIsListedWithItsScenario()
    {
        Project project = twoScenarios();
        applyPatch(project, changeCard("spider", "Two", {}, [](Card& card) { card.hp = card.ap = 9; }));
        QStringList lines;
        for (const CardMention& mention : mentionsOfCard(project, "spider"))
            lines << QString::fromStdString(mention.scenario + ':' + mention.what.english());
        QCOMPARE(lines.join(" | "),
                 ":the card “nest” | :the card “ambush” | One:wave 1 | Two:wave 1 | Two:overrides HP, AP");
    }

    void effectsAndTempersReadAsOneLine()
    {
        const Project project = twoScenarios();
        QCOMPARE(phraseOf(project.findCard("ambush")->effects[0], Glossary(resolved(project, "One"))).english(),
                 "spawn spider at A along West");
        QCOMPARE(summaryOf(Temper{"Cross", 2, 0, -1, 3}).english(), "Cross, at anger 2: -1 AP, +3 Damage");
    }

    void aFaceStaysOnItsCardHoweverLongItsText()
    {
        const Card card{
            .id = std::string(300, 'W'), .kind = CardKind::Event, .text = std::string(5000, 'W') + "\n\n\nend"};
        QImage page(300, 300, QImage::Format_RGB32);
        page.fill(Qt::white);
        const QImage blank = page.copy();
        QPainter painter(&page);
        const QRect face(100, 100, 63, 88);
        paintCard(painter, card, layoutOf(card, {}), Glossary(), face);
        QVERIFY(page != blank);
        painter.fillRect(face, Qt::white);
        QCOMPARE(page, blank);
    }
};

HEXWRIGHT_TEST(CardLinksTest)
