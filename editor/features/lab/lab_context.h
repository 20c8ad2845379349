#pragma once

#include "lab/meter.h"
#include "lab/plan_fields.h"
#include "lab/result_shelf.h"
#include "playback/play_controller.h"
#include "sim/replay.h"

namespace hexwright {

using SharedBatch = std::shared_ptr<const balance::BatchResult>;

/// What the lab's tabs share.
struct LabContext {
    Document& document;
    FileActions& files;
    Meter& meter;
    std::function<void(const Work<BotGame()>& make, const QString& notice)> watch;
    std::function<void(const Work<Replay()>& make, const QString& notice, int round, std::optional<Cell> at)>
        watchReplay;
    ResultShelf shelf{files};

    /// Buttons that open the shortest, a typical and the longest game as replays.
    void addWatchButtons(Fields& fields, const SharedBatch& result);
    /// Opens it as a replay, with a notice that ends with `about`.
    void watchGame(const std::shared_ptr<const Scenario>& scenario, const ShownGame& game, const Message& about) const;
    /// Opens the playtest with a replay of that id, at the end of a round and with a hex marked.
    void watchPlaytest(const std::string& id, const Message& notice, int round = 0, std::optional<Cell> at = {}) const;
};

} // namespace hexwright
