#pragma once

#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

/// The editor on a small scenario. Seat 1 stands beside a synthesizer, and seat 2 on an island out of its reach.
class Workshop : public EditorFixture {
public:
    static constexpr Cell synthesizer{0, 0};
    static constexpr Cell home{1, 0};

    Workshop()
    {
        workspace().load(m_files.write("workshop.json", scenarioWith(R"(
            'name': 'Workshop', 'briefing': 'Build a <b>drone</b>.', 'options': {'initiative': 'fixed'},
            'tiles': [{'at': [0, 0]}, {'at': [1, 0]}, {'at': [2, 0]}, {'at': [3, 0]}, {'at': [0, 1]},
                      {'at': [0, 2]}, {'at': [7, -3]}],
            'pieces': [
                {'kind': 'synthesizer', 'at': [0, 0]},
                {'kind': 'start', 'at': [1, 0], 'seat': 1, 'card': 'warden', 'rad': 5, 'heroes': ['warden', 'scout'],
                 'loadout': ['plate', 'purse']},
                {'kind': 'start', 'at': [7, -3], 'seat': 2, 'card': 'warden'}],
            'cards': [
                {'id': 'warden', 'name': 'Warden', 'kind': 'hero', 'hp': 20, 'ap': 4, 'minDamage': 2, 'maxDamage': 2},
                {'id': 'scout', 'name': 'Scout', 'kind': 'hero', 'hp': 12, 'ap': 6, 'minDamage': 1, 'maxDamage': 3},
                {'id': 'plate', 'kind': 'equipment', 'hp': 5},
                {'id': 'purse', 'kind': 'item', 'effects': [{'do': 'rad', 'amount': 2}]},
                {'id': 'lancer', 'name': 'Lancer', 'kind': 'drone', 'text': 'Quick.', 'hp': 5, 'ap': 3, 'cost': 4}])")));
        play().setSpeed(64);
        press(Qt::Key_F5);
    }

    PlayController& play() { return workspace().play; }
    HandPlay& hand() { return workspace().hand; }
    const SeatView& seatOne() { return play().board().seats.front(); }

    /// The card of the unit on a hex, or nothing.
    std::string unitAt(Cell cell)
    {
        for (const Token& token : play().board().tokens) {
            if (token.at == cell && isUnit(token.kind))
                return token.card;
        }
        return {};
    }

    void awaitTurn()
    {
        QTRY_VERIFY(hand().awaited());
        settle();
    }

    void beginByHand()
    {
        choose("player.1", "person");
        click("beginGame");
        awaitTurn();
    }

    void endTurn()
    {
        click("offer.end");
        awaitTurn();
    }

    /// Plays by hand up to round 3, in which the drone has arrived.
    void orderAndWait()
    {
        beginByHand();
        clickCell(synthesizer);
        click("pick.0");
        endTurn();
        QCOMPARE(unitAt(synthesizer), "");
        endTurn();
    }

private:
    Scratch m_files;
};

} // namespace hexwright
