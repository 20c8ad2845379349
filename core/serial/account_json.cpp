#include "serial/account_json.h"

#include "serial/json_keys.h"

#include <limits>
#include <set>

namespace hexwright {

void listKeys(const KeysOf<PlayerNote> auto& json)
{
    json.required("seat", &PlayerNote::seat, 0, limits::seats);
    json.stated("round", &PlayerNote::round);
    json.optional("at", &PlayerNote::at);
    json.required("text", &PlayerNote::text);
}

void listKeys(const KeysOf<PlayerAnswer> auto& json)
{
    json.required("question", &PlayerAnswer::question);
    json.stated("text", &PlayerAnswer::text);
}

void listKeys(const KeysOf<PlayerAccount> auto& json)
{
    json.required("seat", &PlayerAccount::seat, 1, limits::seats);
    json.optional("name", &PlayerAccount::name);
    json.optional("answers", &PlayerAccount::answers);
    json.optional("thinking", &PlayerAccount::thinking, 0, std::numeric_limits<int>::max());
}

void listKeys(const KeysOf<GameAccount> auto& json)
{
    json.required("id", &GameAccount::id);
    json.optional("date", &GameAccount::date);
    json.optional("revision", &GameAccount::revision);
    json.stated("seconds", &GameAccount::seconds, 0, std::numeric_limits<int>::max());
    json.stated("notes", &GameAccount::notes);
    json.stated("players", &GameAccount::players);
}

namespace {

void checkAccountText(const std::string& text, std::size_t most, std::string_view key)
{
    if (text.size() > most) {
        throw Error(
            Message::tr("a “%1” is longer than the limit of %2 bytes").arg(key).arg(static_cast<std::int64_t>(most)));
    }
}

void checkAccountList(std::size_t size, std::size_t most, std::string_view key)
{
    if (size > most)
        throw Error(
            Message::tr("there are more “%1” than the limit of %2").arg(key).arg(static_cast<std::int64_t>(most)));
}

void checkAccountId(const std::string& id)
{
    const auto fits = [](char letter) {
        return std::string_view("abcdefghijklmnopqrstuvwxyz0123456789-_").find(lowered(letter)) !=
               std::string_view::npos;
    };
    if (id.empty() || !std::ranges::all_of(id, fits))
        throw Error(Message::tr("a game's “id” consists of letters, digits, “-” and “_”"));
    checkAccountText(id, limits::accountId, "id");
}

void checkAccount(const GameAccount& account, const RecordedGame& game)
{
    checkAccountId(account.id);
    checkAccountText(account.revision, limits::accountId, "revision");
    std::set<int> seats;
    for (const PlayerAccount& player : account.players) {
        if (std::ranges::count(game.seats, player.seat, &RecordedSeat::seat) == 0 || !seats.insert(player.seat).second)
            throw Error(Message::tr("seat %1 is not of this game, or has two players").arg(player.seat));
        checkAccountText(player.name, limits::accountName, "name");
        checkAccountList(player.answers.size(), limits::questions, "answers");
        for (const PlayerAnswer& answer : player.answers) {
            checkAccountText(answer.question, limits::accountText, "question");
            checkAccountText(answer.text, limits::accountText, "text");
        }
    }
    checkAccountList(account.notes.size(), limits::accountNotes, "notes");
    for (const PlayerNote& note : account.notes)
        checkAccountText(note.text, limits::accountText, "text");
}

} // namespace

std::string accountJson(const GameAccount& account)
{
    return objectJson(account);
}

GameAccount readAccount(const JsonValue& value)
{
    return readObject<GameAccount>(value);
}

GameAccount readCheckedAccount(const JsonValue& value, const RecordedGame& game)
{
    GameAccount account = readAccount(value);
    value.check([&] { checkAccount(account, game); });
    return account;
}

} // namespace hexwright
