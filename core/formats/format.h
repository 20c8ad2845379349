#pragma once

#include "base/progress.h"
#include "files/files.h"
#include "model/scenario.h"

#include <QStringList>

namespace hexwright {

/// Words for tile types, by their ids: on the way in our types for a foreign map's tiles, and on the way out the
/// client's tiles or assets.
using TileMapping = std::map<std::string, std::string, std::less<>>;

struct ReadRequest {
    QByteArray bytes;
    QString path;     ///< other files that it names are found from here
    QString encoding; ///< of a text that does not say its own; empty for UTF-8
};

struct ReadScenario {
    Scenario scenario;
    Notices notices;
    /// Its own tile types stand for another program's tiles, so the designer may want to say what they are.
    bool foreignTiles = false;
};

/// What the designer chooses for an export.
struct ExportChoices {
    QString format;   ///< its id; empty for the one that the extension implies
    std::string deck; ///< only this deck's cards, where a format writes cards
    Options options;  ///< see Format::options
    TileMapping assets;

    bool operator==(const ExportChoices&) const = default;
};

struct WriteRequest {
    const Scenario& scenario;
    QString name;          ///< of the chosen file, without its folder. Any other file's name should begin with stem()
    ExportChoices choices; ///< the deck is one of the scenario's, and the options are valid
    std::string revision;  ///< to stamp, such as "7 3fa2b1c4"; empty if the source is no saved project
    QString folder;        ///< absolute
    Progress progress;
    std::span<const NamedBytes> pending;    ///< the files of other exports that will be written with this one
    std::span<const std::string> questions; ///< for players, after a game

    [[nodiscard]] QString stem() const;
    /// The name for a file that the chosen one refers to: stem() and `ending`. If an export that differs only in its
    /// extension has taken that, it is `name` and `ending`. Such an export is known by the `mark` in its text.
    [[nodiscard]] QString sideFile(const QString& ending, QByteArrayView mark) const;
    [[nodiscard]] bool isOn(const OptionSpec& option) const { return std::get<bool>(option.valueIn(choices.options)); }
    [[nodiscard]] int number(const OptionSpec& option) const;
    [[nodiscard]] std::string word(const OptionSpec& option) const
    {
        return optionText(option.valueIn(choices.options));
    }
    /// Null if none was chosen.
    [[nodiscard]] const Deck* deck() const;
};

struct WrittenScenario {
    std::vector<NamedBytes> files;
    Notices leftOut; ///< what the format could not hold
};

/// A kind of file. Either function may be null, and both throw an Error with the place and the cause.
struct Format {
    QString id;
    Message title;
    QStringList extensions; ///< without the dot. Where formats share one, it implies the first
    ReadScenario (*read)(const ReadRequest&) = nullptr;
    WrittenScenario (*write)(const WriteRequest&) = nullptr;
    /// Tells its files from those of an earlier format with the same extension.
    bool (*recognises)(const QByteArray& bytes) = nullptr;
    /// Each is a flag of `export`, and a field of the export dialog. A switch is off unless it is given.
    std::vector<OptionSpec> options;
    /// What it takes ExportChoices::assets for. Nothing if it has no use for them.
    std::optional<Message> assetHelp;
    bool takesDeck = false;
};

} // namespace hexwright
