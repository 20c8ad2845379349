#include "controls/typed_number_reader.h"

#include "base/error.h"
#include "base/typed_numbers.h"
#include "qtbase/text.h"

namespace hexwright {

QString TypedNumberReader::whyNotWhole(const QString& text, int from, int to)
try {
    readWhole(text.toStdString(), from, to);
    return {};
} catch (const Error& error) {
    return sentence(error.message());
}

int TypedNumberReader::whole(const QString& text)
{
    return typedWhole(text.toStdString()).value_or(0);
}

} // namespace hexwright
