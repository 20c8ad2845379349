#include "catalog/catalog.h"
#include "catalog/trial.h"
#include "random_abilities.h"
#include "support/test.h"
#include "table.h"

using namespace hexwright;

class TrialTest : public QObject {
    Q_OBJECT

    /// As far as a person's first choice.
    static Playback begun(const Scenario& source, const TrialSubject& subject)
    {
        Playback game(makeRuleSet(trialOf({}, source, subject)), {1, {std::string(personPlayer)}});
        game.step(Stride::Round);
        return game;
    }

    static void play(Playback& game, const QStringList& actions)
    {
        for (const QString& action : actions) {
            const auto refusal = game.play(game.rules().parseAction(1, action.toStdString()).value());
            QVERIFY2(!refusal, refusal.value_or(Message()).english().c_str());
            while (game.stepOnce()) {
            }
        }
    }

private slots:
    void everyOccasionCanBeBroughtAbout()
    {
        Scenario source = scenarioOf({});
        Card& spider = *std::ranges::find(source.cards, "spider", &Card::id);
        spider.ap = 4;
        spider.hp = 9;
        spider.evolvesTo.clear();
        // The wild twin must not stand in for it.
        const Condition ownSeat{{.of = Quantity::Seat}, 1};
        for (std::size_t on = 0; on < namesOf(Occasion{}).size(); ++on) {
            if (const auto occasion = static_cast<Occasion>(on); occasion != Occasion::Always)
                spider.abilities.push_back(
                    {std::string(nameOf(occasion)),
                     occasion,
                     {Effect{.kind = EffectKind::Count, .amount = 1, .name = std::string(nameOf(occasion))}},
                     occasion == Occasion::Death ? std::vector<Condition>() : std::vector{ownSeat}});
        }

        Playback game = begun(source, {"spider"});
        play(game, {"ability 0,0 0,0 use", "attack 0,0 1,0", "end", "end"});
        QCOMPARE(game.match().moment().round, 2);
        play(game, {"move -1,0 0,0", "end", "ability -1,1 -2,1 \"Summon spider\"", "ability -1,1 -2,1 \"Finish off\""});
        const BoardView view = game.match().view();
        QCOMPARE(view.counters.size(), 15U);
        for (const CounterView& counter : view.counters)
            QVERIFY2(counter.value > 0, counter.name.c_str());
    }

    void whatItNamesComesAlong()
    {
        Scenario source = scenarioOf({{"."}, "", R"(
            'cards': [
                {'id': 'dummy', 'kind': 'item', 'abilities': [{'name': 'All', 'on': 'use', 'rad': 70, 'effects': [
                    {'do': 'spawn', 'card': 'spider', 'count': 1, 'point': 'Gate', 'lane': 'Road'}, {'do': 'draw', 'deck': 'Luck'},
                    {'do': 'tile', 'type': 'goo', 'at': [900, 0]}, {'do': 'damage', 'amount': 3, 'to': {'area': 'Pit'}}]}]},
                {'id': 'gift', 'kind': 'event', 'effects': [{'do': 'rad', 'amount': 1}]}],
            'decks': [{'name': 'Luck', 'role': 'event', 'cards': [{'card': 'gift'}]}],
            'tileTypes': [{'id': 'unused'}, {'id': 'goo'}])"});
        Playback game = begun(source, {"dummy"});
        QCOMPARE(game.rules().scenario().tileTypes.size(), 1U);
        QCOMPARE(std::ranges::count(game.rules().scenario().cards, "lancer", &Card::id), 0);
        play(game, {"ability 0,0 0,0 All", "end", "end"});
        QCOMPARE(countOf(game, "spawn"), 1);
        QCOMPARE(countOf(game, "card"), 1);
        QCOMPARE(game.match().view().tiles.at({2, 1}).type, firstCustomType);
        const BoardView view = game.match().view();
        QCOMPARE(std::ranges::find(view.tokens, "Armoured dummy", &Token::label)->hp, 17);
    }

    void anyBearerOfAnyAbilitiesCanBeTried()
    {
        Random random(3);
        for (int number = 0; number < 12; ++number) {
            const Scenario source = randomScenarioWithAbilities(random);
            std::vector<TrialSubject> subjects;
            for (const Card& card : source.cards) {
                if (!card.abilities.empty())
                    subjects.push_back({card.id});
            }
            for (const TileType& type : source.tileTypes)
                subjects.push_back({.tileType = type.id});
            QVERIFY(!subjects.empty());
            for (const TrialSubject& subject : subjects)
                QCOMPARE(errorOf([&] { begun(source, subject); }), "");
        }
        QCOMPARE(errorOf([] { begun(scenarioOf({}), {"ghost"}); }), "there is no “ghost” to try");
    }
};

HEXWRIGHT_TEST(TrialTest)
