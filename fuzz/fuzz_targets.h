#pragma once

#include <QByteArray>
#include <QStringList>

namespace hexwright {

QStringList fuzzTargetNames();

/// Gives the bytes to one of our readers, and what that accepts to whatever would come next: the checks, a game, a
/// save. False if they are refused with an Error. Any other exception is a fault.
bool runFuzzTarget(const QString& name, const QByteArray& bytes);

} // namespace hexwright
