#include "store/schema.h"

#include "store/file_header.h"

namespace hexwright {
namespace {

// docs/project-file.md describes these tables. SQLite keeps the comments, for those who look into a file.
constexpr const char* firstSchema = R"(
CREATE TABLE revisions (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    parent TEXT REFERENCES revisions (id),
    saved_at TEXT NOT NULL, -- UTC
    name TEXT,
    hash TEXT NOT NULL -- of the whole content
) STRICT;

CREATE TABLE card_versions (
    version INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE,
    id TEXT NOT NULL, name TEXT NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL, cost INTEGER NOT NULL,
    hp INTEGER NOT NULL, ap INTEGER NOT NULL, armour INTEGER NOT NULL, minDamage INTEGER NOT NULL,
    maxDamage INTEGER NOT NULL, range INTEGER NOT NULL, attackAp INTEGER NOT NULL, push INTEGER NOT NULL,
    bounty INTEGER NOT NULL, genus TEXT NOT NULL, swarm INTEGER NOT NULL, evolvesTo TEXT NOT NULL, spawns TEXT NOT NULL,
    json TEXT NOT NULL -- the other fields
) STRICT;

CREATE TABLE deck_versions (
    version INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL, role TEXT NOT NULL, shuffle INTEGER NOT NULL
) STRICT;

CREATE TABLE deck_version_cards (
    version INTEGER NOT NULL REFERENCES deck_versions, position INTEGER NOT NULL,
    card TEXT NOT NULL, copies INTEGER NOT NULL,
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE scenario_versions (
    version INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL, rules TEXT NOT NULL, tiles INTEGER NOT NULL,
    json TEXT NOT NULL -- scenario JSON of all that has no table
) STRICT;

CREATE TABLE setting_versions (
    version INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL, value TEXT NOT NULL,
    scenario TEXT NOT NULL, deck TEXT NOT NULL -- what it is about, or empty
) STRICT;

CREATE TABLE pictures (hash TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;

CREATE TABLE tile_chunks (hash TEXT PRIMARY KEY, tiles BLOB NOT NULL) STRICT;

CREATE TABLE scenario_version_chunks (
    version INTEGER NOT NULL REFERENCES scenario_versions, position INTEGER NOT NULL,
    q INTEGER NOT NULL, r INTEGER NOT NULL, chunk TEXT NOT NULL REFERENCES tile_chunks,
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE scenario_version_pieces (
    version INTEGER NOT NULL REFERENCES scenario_versions, position INTEGER NOT NULL,
    kind TEXT NOT NULL, q INTEGER NOT NULL, r INTEGER NOT NULL, name TEXT NOT NULL, card TEXT NOT NULL,
    seat INTEGER NOT NULL, count INTEGER NOT NULL,
    json TEXT NOT NULL, -- the whole piece
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE scenario_version_cards (
    version INTEGER NOT NULL REFERENCES scenario_versions, position INTEGER NOT NULL,
    card TEXT NOT NULL,
    overridden TEXT NOT NULL, -- names of fields, parted by commas
    json TEXT NOT NULL, -- their values, unless they are the defaults
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE scenario_version_decks (
    version INTEGER NOT NULL REFERENCES scenario_versions, position INTEGER NOT NULL,
    deck TEXT NOT NULL,
    json TEXT NOT NULL, -- the scenario's own deck of that name, or null
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE revision_scenarios (
    revision INTEGER NOT NULL REFERENCES revisions, position INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES scenario_versions,
    PRIMARY KEY (revision, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE revision_cards (
    revision INTEGER NOT NULL REFERENCES revisions, position INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES card_versions,
    PRIMARY KEY (revision, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE revision_decks (
    revision INTEGER NOT NULL REFERENCES revisions, position INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES deck_versions,
    PRIMARY KEY (revision, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE revision_settings (
    revision INTEGER NOT NULL REFERENCES revisions, position INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES setting_versions,
    PRIMARY KEY (revision, position)
) STRICT, WITHOUT ROWID;

CREATE VIEW settings AS SELECT position, v.* FROM revision_settings JOIN setting_versions v USING (version)
    WHERE revision = (SELECT max(number) FROM revisions) ORDER BY position;

CREATE VIEW scenarios AS SELECT position, v.* FROM revision_scenarios JOIN scenario_versions v USING (version)
    WHERE revision = (SELECT max(number) FROM revisions) ORDER BY position;

CREATE VIEW cards AS SELECT position, v.* FROM revision_cards JOIN card_versions v USING (version)
    WHERE revision = (SELECT max(number) FROM revisions) ORDER BY position;

CREATE VIEW decks AS SELECT position, v.* FROM revision_decks JOIN deck_versions v USING (version)
    WHERE revision = (SELECT max(number) FROM revisions) ORDER BY position;

CREATE VIEW pieces AS SELECT s.name AS scenario, p.* FROM scenarios s JOIN scenario_version_pieces p USING (version);

CREATE VIEW scenario_cards AS SELECT s.name AS scenario, c.* FROM scenarios s
    JOIN scenario_version_cards c USING (version);

CREATE VIEW scenario_decks AS SELECT s.name AS scenario, d.* FROM scenarios s
    JOIN scenario_version_decks d USING (version);

CREATE VIEW deck_cards AS SELECT d.name AS deck, c.* FROM decks d JOIN deck_version_cards c USING (version))";

constexpr const char* playtestsAndResults = R"(
CREATE TABLE playtest_versions ( -- a block of up to 100 playtests
    version INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE,
    games INTEGER NOT NULL
) STRICT;

CREATE TABLE playtest_version_games (
    version INTEGER NOT NULL REFERENCES playtest_versions, position INTEGER NOT NULL,
    date TEXT NOT NULL, scenario TEXT NOT NULL,
    revision TEXT NOT NULL, -- the number and the start of the hash of the one that was played, or empty
    seats INTEGER,
    ending TEXT NOT NULL, -- win, loss, draw, limit or unknown
    winner TEXT NOT NULL, -- seats, as 2 or 1+3
    rounds INTEGER, seconds INTEGER, notes TEXT NOT NULL,
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE revision_playtests (
    revision INTEGER NOT NULL REFERENCES revisions, position INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES playtest_versions,
    PRIMARY KEY (revision, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE results ( -- beside the revisions, so that keeping one does not make another
    number INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL REFERENCES revisions,
    scenario TEXT NOT NULL, kind TEXT NOT NULL, games INTEGER NOT NULL, bots TEXT NOT NULL,
    kept_at TEXT NOT NULL, -- UTC
    hash TEXT NOT NULL, -- of the json
    json TEXT NOT NULL, -- as --json prints it
    UNIQUE (revision, hash)
) STRICT;

CREATE VIEW playtests AS SELECT b.position * 100 + g.position AS position, date, scenario, g.revision AS revision,
    seats, ending, winner, rounds, seconds / 60.0 AS minutes, notes
    FROM revision_playtests b JOIN playtest_version_games g USING (version)
    WHERE b.revision = (SELECT max(number) FROM revisions) ORDER BY 1)";

constexpr const char* mergesAndUnknownKeys = R"(
CREATE TABLE revision_merges (
    revision INTEGER PRIMARY KEY REFERENCES revisions,
    merged TEXT NOT NULL REFERENCES revisions (id) -- its second parent
) STRICT;

CREATE TABLE deck_version_json ( -- only of a deck with unknown keys
    version INTEGER NOT NULL REFERENCES deck_versions, position INTEGER NOT NULL,
    json TEXT NOT NULL, -- the whole deck
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID)";

constexpr const char* artAndLayouts = R"(
CREATE TABLE scenario_version_layer_chunks ( -- a chunk may also have its tiles' looks from here on
    version INTEGER NOT NULL REFERENCES scenario_versions, position INTEGER NOT NULL,
    layer INTEGER NOT NULL, -- its place among the layers in the scenario's json, from 0
    q INTEGER NOT NULL, r INTEGER NOT NULL, chunk TEXT NOT NULL REFERENCES tile_chunks,
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE tile_type_versions (
    version INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE,
    id TEXT NOT NULL, name TEXT NOT NULL, behavesAs TEXT NOT NULL,
    json TEXT NOT NULL -- the whole type
) STRICT;

CREATE TABLE layout_versions (
    version INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, -- in tenths of a millimetre
    json TEXT NOT NULL -- the whole layout
) STRICT;

CREATE TABLE revision_tile_types (
    revision INTEGER NOT NULL REFERENCES revisions, position INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES tile_type_versions,
    PRIMARY KEY (revision, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE revision_layouts (
    revision INTEGER NOT NULL REFERENCES revisions, position INTEGER NOT NULL,
    version INTEGER NOT NULL REFERENCES layout_versions,
    PRIMARY KEY (revision, position)
) STRICT, WITHOUT ROWID;

CREATE VIEW tile_types AS SELECT position, v.* FROM revision_tile_types JOIN tile_type_versions v USING (version)
    WHERE revision = (SELECT max(number) FROM revisions) ORDER BY position;
CREATE VIEW layouts AS SELECT position, v.* FROM revision_layouts JOIN layout_versions v USING (version)
    WHERE revision = (SELECT max(number) FROM revisions) ORDER BY position)";

// json_extract, as SQLite 3.37 could not read a file whose views have "->>".
constexpr const char* replaysOfPlaytests = R"(
CREATE TABLE replay_texts (hash TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

CREATE TABLE playtest_version_replays ( -- only of the playtests that have one
    version INTEGER NOT NULL REFERENCES playtest_versions, position INTEGER NOT NULL,
    game INTEGER NOT NULL, -- its position in playtest_version_games
    id TEXT NOT NULL,
    scenario TEXT NOT NULL REFERENCES replay_texts, moves TEXT NOT NULL REFERENCES replay_texts,
    account TEXT NOT NULL REFERENCES replay_texts,
    PRIMARY KEY (version, position)
) STRICT, WITHOUT ROWID;

CREATE VIEW played_games AS SELECT b.position * 100 + r.game AS position, r.id AS game, date, g.scenario AS scenario,
    g.revision AS revision, json_extract(a.json, '$.seats') AS seats, json_extract(a.json, '$.account') AS account,
    m.json AS moves
    FROM revision_playtests b JOIN playtest_version_replays r USING (version)
    JOIN playtest_version_games g ON g.version = r.version AND g.position = r.game
    JOIN replay_texts a ON a.hash = r.account JOIN replay_texts m ON m.hash = r.moves
    WHERE b.revision = (SELECT max(number) FROM revisions);

CREATE VIEW player_notes AS SELECT position, game, date, scenario, revision,
    json_extract(n.value, '$.seat') AS seat, json_extract(n.value, '$.round') AS round,
    json_extract(n.value, '$.at[0]') AS q, json_extract(n.value, '$.at[1]') AS r,
    json_extract(n.value, '$.text') AS text
    FROM played_games, json_each(account, '$.notes') n;

CREATE VIEW player_answers AS SELECT position, game, date, scenario, revision,
    json_extract(p.value, '$.seat') AS seat, json_extract(p.value, '$.name') AS name,
    json_extract(a.value, '$.question') AS question, json_extract(a.value, '$.text') AS text
    FROM played_games, json_each(account, '$.players') p, json_each(p.value, '$.answers') a)";

/// Step n takes a file from schema version n to n + 1. A released step never changes, and each only creates things.
constexpr std::array migrations{firstSchema, playtestsAndResults, mergesAndUnknownKeys, artAndLayouts,
                                replaysOfPlaytests};

} // namespace

int schemaVersionOf(Database& database)
{
    const int version = database.value("PRAGMA user_version").toInt();
    if (version < 0)
        throw damaged(Message::tr("its schema version is %1").arg(version));
    if (version > std::ssize(migrations)) {
        throw Error(
            Message::tr("this project is from a newer Hexwright: it has version %1, and this one reads up to %2")
                .arg(version)
                .arg(std::ssize(migrations)));
    }
    return version;
}

int newestSchemaVersion()
{
    return std::ssize(migrations);
}

bool hasTablesOfItsVersion(Database& database)
{
    const int version = schemaVersionOf(database);
    for (int step = 0; step < std::ssize(migrations); ++step) {
        for (const QString& statement : QString(migrations.at(step)).split(';')) {
            const QString name = statement.section(' ', 2, 2);
            if (database.value("SELECT 1 FROM main.sqlite_schema WHERE name = ?", {name}).isValid() != (step < version))
                return false;
        }
    }
    return true;
}

void migrateForReading(Database& database)
{
    for (int version = std::max(schemaVersionOf(database), 1); version < std::ssize(migrations); ++version) {
        for (QString statement : QString(migrations.at(version)).split(';'))
            database.run(statement.replace("CREATE ", "CREATE TEMP "));
    }
}

void migrate(Database& database)
{
    for (int version = schemaVersionOf(database); version < std::ssize(migrations); ++version) {
        for (const QString& statement : QString(migrations.at(version)).split(';'))
            database.run(statement);
        database.run(QStringLiteral("PRAGMA application_id = %1").arg(projectApplicationId));
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(version + 1));
    }
}

} // namespace hexwright
