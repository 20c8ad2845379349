#pragma once

#include "lab/lab_tab.h"

namespace hexwright {

/// Records the games that people played of the scenario on view, and shows them beside the bots'.
class PlaytestsTab : public LabTab {
    Q_OBJECT

public:
    explicit PlaytestsTab(LabContext& context);

    void leave() override;
    /// For the scenario that it names or, if the project has none such, for the one on view.
    void importReplay(const QString& path);

signals:
    void tableChosen(const QString& path);
    void replayAdded();

private:
    /// A playtest as it is being typed.
    struct Entry {
        std::optional<std::size_t> replaces; ///< its place in the project
        std::string date;
        std::optional<std::string> revision; ///< nothing for the newest
        std::string seats;
        std::string winner;
        std::string rounds;
        std::string minutes;
        std::string notes;
    };

    Fields fields() override;
    void catchUp() override;
    void forget() override;
    void study();
    void beginEntry();
    void edit(std::size_t index);
    void record();
    [[nodiscard]] std::string entryRevision() const;
    void exportTable(const QString& path);

    // In playtest_fields.cpp.
    void addEntryFields(Fields& fields);
    void addPlayedFields(Fields& fields);
    Fields playedGameFields(const QString& key, std::size_t index);
    void addRecordedFields(Fields& fields);
    void addReplayFields(Fields& fields);

    Entry m_entry;
    std::optional<Scenario> m_studied;
    PeoplesGames m_games; ///< that were studied, and that an entry's place refers to
    SharedBatch m_batch;
};

} // namespace hexwright
