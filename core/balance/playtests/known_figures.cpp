#include "balance/playtests/known_figures.h"

#include <algorithm>
#include <mutex>

namespace hexwright::balance {
namespace {

struct FigureMemory {
    std::mutex mutex;
    std::vector<KnownFigures> figures;
};

FigureMemory& figureMemory()
{
    static FigureMemory memory;
    return memory;
}

} // namespace

std::optional<std::vector<double>> knownFigures(const std::string& key)
{
    FigureMemory& memory = figureMemory();
    const std::scoped_lock lock(memory.mutex);
    const auto found = std::ranges::find(memory.figures, key, &KnownFigures::key);
    return found == memory.figures.end() ? std::nullopt : std::optional(found->values);
}

void rememberFigures(KnownFigures figures)
{
    constexpr std::size_t mostKept = 500;
    FigureMemory& memory = figureMemory();
    const std::scoped_lock lock(memory.mutex);
    memory.figures.push_back(std::move(figures));
    if (memory.figures.size() > mostKept)
        memory.figures.erase(memory.figures.begin());
}

std::vector<KnownFigures> allKnownFigures()
{
    FigureMemory& memory = figureMemory();
    const std::scoped_lock lock(memory.mutex);
    return memory.figures;
}

} // namespace hexwright::balance
