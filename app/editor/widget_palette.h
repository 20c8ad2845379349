#pragma once

#include <QWindow>

namespace hexwright {

/// Gives widgets the theme of the editor's window. It does nothing for another window, or none.
void colourWidgetsLike(const QWindow* editor);

} // namespace hexwright
