#pragma once

#include "base/error.h"

namespace hexwright {

namespace limits {
/// Of a file, weighed as a ReadBudget does.
constexpr std::size_t values = 8'000'000;
/// Of all of a file's texts together.
constexpr std::size_t textBytes = std::size_t{32} << 20U;
} // namespace limits

/// Weighs what a reader keeps of one file. Its size does not bound that: "{}," is three bytes, and becomes hundreds.
/// The weights follow what each thing costs until it is saved in a project, so that any mix within the limit fits 1 GB.
/// Each function throws an Error that names the limit.
class ReadBudget {
public:
    void addValues(std::size_t count);
    /// Keys, attributes and properties.
    void addFields(std::size_t count);
    /// Pieces, waves and their like; the elements of a Tiled map.
    void addRecords(std::size_t count);
    /// Abilities, effects and conditions, each of which has room for sets of units.
    void addRuleParts(std::size_t count);
    void addText(std::size_t bytes);
    void addPictureData(std::size_t bytes);
    /// Of the file, those that it names, and what is unpacked from them.
    void addFileBytes(std::int64_t bytes);

private:
    std::size_t m_values = 0;
    std::size_t m_text = 0;
    std::int64_t m_fileBytes = 0;
};

Error tooMuchText();

} // namespace hexwright
