#pragma once

#include "forms/form_model.h"
#include "parts/exposed.h"
#include "playback/play_controller.h"

namespace hexwright {

/// Who plays each seat, and with which hero and loadout. It remembers that for each scenario while the editor runs.
class Seating : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QList<QString> players READ players NOTIFY playersChanged)
    /// The briefing, and each seat's hero and loadout.
    Q_PROPERTY(hexwright::FormModel* form MEMBER m_form CONSTANT)

public:
    Seating(Document& document, PlayController& play);

    /// Starts the game on view over with what was last chosen for its scenario, as far as that is still on offer.
    void restore();

    /// In the next games of that scenario, a person has seat 1.
    void seatPersonIn(const std::string& scenario) { m_chosen[{scenario, 1}].player = personPlayer; }

    /// By their names in a GameSetup.
    [[nodiscard]] QStringList players() const { return m_players; }
    static QStringList playersOf(Rules rules);
    static Choices heroesOf(const RuleSet& rules, const SeatInfo& seat);
    Q_INVOKABLE static QString titleOf(const QString& player);
    /// From the game's position on.
    Q_INVOKABLE void setPlayer(int seat, const QString& player);

    /// Runs a new game, in which a person's earlier moves are forgotten.
    Q_INVOKABLE void begin();

signals:
    void playersChanged();

private:
    void followGame();
    [[nodiscard]] Fields describe();
    void addSeatFields(Fields& fields, std::size_t index);
    [[nodiscard]] SeatPick pickOf(std::size_t index) const;
    void setPick(std::size_t index, SeatPick pick);
    void remember();

    PlayController& m_play;
    QStringList m_players;
    Exposed<FormModel> m_form;
    std::map<std::pair<std::string, int>, RecordedSeat> m_chosen; ///< by scenario and seat
};

} // namespace hexwright
