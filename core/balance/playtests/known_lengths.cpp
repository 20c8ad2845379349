#include "balance/playtests/known_lengths.h"

#include "balance/result.h"

#include <mutex>

namespace hexwright::balance {
namespace {

struct LengthMemory {
    std::mutex mutex;
    std::vector<KnownLength> lengths;
};

LengthMemory& lengthMemory()
{
    static LengthMemory memory;
    return memory;
}

} // namespace

std::string lengthKeyOf(const Batch& batch)
{
    const Lineup& lineup = batch.plan().lineup;
    std::string key = std::to_string(fingerprintOf(batch.rules()->scenario()));
    for (const std::string& bot : lineup.bots)
        key += (lineup.rotateBots ? "\nrotating bot " : "\nbot ") + bot;
    for (const std::string& hero : lineup.heroes)
        key += (lineup.rotateHeroes ? "\nrotating hero " : "\nhero ") + hero;
    return key;
}

std::optional<Estimate> knownLength(const std::string& key)
{
    LengthMemory& memory = lengthMemory();
    const std::scoped_lock lock(memory.mutex);
    const auto found = std::ranges::find(memory.lengths, key, &KnownLength::key);
    return found == memory.lengths.end() ? std::nullopt : std::optional(found->rounds);
}

void rememberLength(KnownLength length)
{
    constexpr std::size_t mostKept = 200;
    LengthMemory& memory = lengthMemory();
    const std::scoped_lock lock(memory.mutex);
    memory.lengths.push_back(std::move(length));
    if (memory.lengths.size() > mostKept)
        memory.lengths.erase(memory.lengths.begin());
}

std::vector<KnownLength> knownLengths()
{
    LengthMemory& memory = lengthMemory();
    const std::scoped_lock lock(memory.mutex);
    return memory.lengths;
}

} // namespace hexwright::balance
