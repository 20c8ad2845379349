#include "serial/read_budget.h"

#include "model/limits.h"

namespace hexwright {
namespace {

constexpr std::size_t valuesInAField = 7;
constexpr std::size_t valuesInARecord = 20;
constexpr std::size_t valuesInARulePart = 100;
constexpr std::size_t textBytesInAValue = 10;
constexpr std::size_t pictureBytesInAValue = 100;

} // namespace

void ReadBudget::addValues(std::size_t count)
{
    m_values += count;
    if (m_values + m_text / textBytesInAValue > limits::values) {
        throw Error(Message::tr("the file is past the limit of %1 values, where a field or property counts as %2, "
                                "a piece or other record as %3, and an ability, effect or condition as %4")
                        .arg(limits::values)
                        .arg(valuesInAField)
                        .arg(valuesInARecord)
                        .arg(valuesInARulePart));
    }
}

void ReadBudget::addFields(std::size_t count)
{
    addValues(count * valuesInAField);
}

void ReadBudget::addRecords(std::size_t count)
{
    addValues(count * valuesInARecord);
}

void ReadBudget::addRuleParts(std::size_t count)
{
    addValues(count * valuesInARulePart);
}

void ReadBudget::addText(std::size_t bytes)
{
    m_text += bytes;
    if (m_text > limits::textBytes)
        throw tooMuchText();
    addValues(0);
}

void ReadBudget::addPictureData(std::size_t bytes)
{
    addValues(bytes / pictureBytesInAValue);
}

void ReadBudget::addFileBytes(std::int64_t bytes)
{
    checkFileSize(m_fileBytes + bytes);
    m_fileBytes += bytes;
}

Error tooMuchText()
{
    return Error(Message::tr("the file is past the limit of %1 MiB of text").arg(limits::textBytes >> 20U));
}

} // namespace hexwright
